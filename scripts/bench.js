// Measures the built bundles with instant agents, each figure beside its baseline. `npm run bench -- NAME…` picks some.
import { cpus, totalmem } from "node:os";
import { floods, hostedIterations, greenToMerge, paidCalls, requests, waitingHour } from "./bench/action.js";
import { gateway } from "./bench/gateway.js";
import { finishedRuns, history, idleMonth, parkedRuns, sweeps } from "./bench/idle.js";
import { flatness, iterations } from "./bench/iterations.js";
import { parsers } from "./bench/parsers.js";
import { startUp } from "./bench/start-up.js";
import { threeIterations } from "./bench/three-iterations.js";

const MEASURES = {
  iterations,
  hostedIterations,
  flatness,
  startUp,
  requests,
  threeIterations,
  waitingHour,
  greenToMerge,
  sweeps,
  parkedRuns,
  history,
  finishedRuns,
  idleMonth,
  floods,
  gateway,
  paidCalls,
  parsers,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = chosen.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  console.error(`There is no measure "${unknown}". Choose from: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(2);
}

console.log(
  `${cpus().length} cores (${cpus()[0].model}), ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}\n`,
);
console.log("| Measure | Ralph | Baseline | Target | Met |\n|---|---|---|---|---|");
for (const name of chosen) {
  for await (const { measure, figure, baseline = "", target = "", met } of MEASURES[name]()) {
    console.log(
      `| ${measure} | ${figure} | ${baseline} | ${target} | ${met === undefined ? "" : met ? "yes" : "**no**"} |`,
    );
  }
}
