/** The track record in words, for the terminal and the HTML report alike. */
import { dollars } from "../../core/spending.js";
import { oneLine } from "../text/cap.js";
import { plural } from "./figures.js";
import type { Tally, TrackRecord } from "./track-record.js";

/** They add up to the runs. */
export const RESULTS = {
  mergedWithoutHelp: "Merged with no help",
  mergedAfterHelp: "Merged after help",
  notMerged: "Not merged",
  unfinished: "Working or waiting",
} as const;

export type ResultName = keyof typeof RESULTS;
export const RESULT_NAMES = Object.keys(RESULTS) as ResultName[];

export const HELP_MEANS = "Help is a `/ralph` command, a new label, a request for changes, a push, or merging by hand.";

export function resultText(record: TrackRecord, name: ResultName): string {
  const share = `${record[name]} (${Math.round((100 * record[name]) / record.runs)}%)`;
  const { mergedByHandUnchanged: unchanged } = record;
  return name === "mergedAfterHelp" && unchanged > 0 ? `${share}; ${unchanged} only merged by hand, unchanged` : share;
}

/** Of the merged runs. */
export function mergeFigures(tally: Tally): Record<string, string> {
  return {
    Reverted: String(tally.reverted),
    "Broke the base": String(tally.brokeBase),
    ...(tally.redOnBase > 0 && { "Red on the base, cause unknown": String(tally.redOnBase) }),
    "Median cost": medianCost(tally),
    "Median iterations": String(tally.medianIterations ?? "none"),
  };
}

export function whyNotRows({ whyNotMerged }: TrackRecord): string[][] {
  return whyNotMerged.map(({ outcome, code, why, runs }) => [
    plural(runs, "run"),
    oneLine(code === outcome ? outcome : `${outcome} (${code})`, 60),
    `${runs > 1 ? "Such as: " : ""}${oneLine(why, 120)}`,
  ]);
}

/** With a heading row. */
export function agentRows(role: string, agents: TrackRecord["byWorker"]): string[][] {
  const rows = agents.map((one) => [
    oneLine(one.agent, 60),
    ...[one.runs, one.mergedWithoutHelp, one.mergedAfterHelp, one.notMerged, one.reverted, one.brokeBase].map(String),
    ...[medianCost(one), String(one.medianIterations ?? "none")],
  ]);
  return [[role, "Runs", "No help", "Helped", "Not merged", "Reverted", "Broke", "Cost", "Iterations"], ...rows];
}

function medianCost({ medianCostUsd, medianIterations }: Tally): string {
  return medianIterations === null ? "none" : medianCostUsd === null ? "unknown" : dollars(medianCostUsd);
}
