import {
  plural
} from "./content-reports-figures.js";
import {
  dollars
} from "./core-spending.js";
import {
  oneLine
} from "./content-text-cap.js";

// src/content/reports/track-record-text.ts
var RESULTS = {
  mergedWithoutHelp: "Merged with no help",
  mergedAfterHelp: "Merged after help",
  notMerged: "Not merged",
  unfinished: "Working or waiting"
};
var RESULT_NAMES = Object.keys(RESULTS);
var HELP_MEANS = "Help is a `/ralph` command, a new label, a request for changes, a push, or merging by hand.";
function resultText(record, name) {
  const share = `${record[name]} (${Math.round(100 * record[name] / record.runs)}%)`;
  const { mergedByHandUnchanged: unchanged } = record;
  return name === "mergedAfterHelp" && unchanged > 0 ? `${share}; ${unchanged} only merged by hand, unchanged` : share;
}
function mergeFigures(tally) {
  return {
    Reverted: String(tally.reverted),
    "Broke the base": String(tally.brokeBase),
    ...tally.redOnBase > 0 && { "Red on the base, cause unknown": String(tally.redOnBase) },
    "Median cost": medianCost(tally),
    "Median iterations": String(tally.medianIterations ?? "none")
  };
}
function whyNotRows({ whyNotMerged }) {
  return whyNotMerged.map(({ outcome, code, why, runs }) => [
    plural(runs, "run"),
    oneLine(code === outcome ? outcome : `${outcome} (${code})`, 60),
    `${runs > 1 ? "Such as: " : ""}${oneLine(why, 120)}`
  ]);
}
function agentRows(role, agents) {
  const rows = agents.map((one) => [
    oneLine(one.agent, 60),
    ...[one.runs, one.mergedWithoutHelp, one.mergedAfterHelp, one.notMerged, one.reverted, one.brokeBase].map(String),
    ...[medianCost(one), String(one.medianIterations ?? "none")]
  ]);
  return [[role, "Runs", "No help", "Helped", "Not merged", "Reverted", "Broke", "Cost", "Iterations"], ...rows];
}
function medianCost({ medianCostUsd, medianIterations }) {
  return medianIterations === null ? "none" : medianCostUsd === null ? "unknown" : dollars(medianCostUsd);
}

export {
  RESULTS,
  RESULT_NAMES,
  HELP_MEANS,
  resultText,
  mergeFigures,
  whyNotRows,
  agentRows
};
