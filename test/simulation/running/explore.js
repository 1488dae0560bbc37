import { Worker } from "node:worker_threads";
import { withBundle } from "./bundle.js";

/**
 * Runs `seeds` seeds and gives `{seeds, counts, failures}`, with one shrunk failure of each kind. `edits` are made to a
 * copy of the source, and a thread stops early once promise number `until` is broken.
 */
export function explore({ from = 1, seeds, threads = 1, edits = [], until }) {
  return withBundle(edits, async (bundle) => {
    const share = (_, index) => inThread(bundle, { from: from + index, to: from + seeds, stride: threads, until });
    return (await Promise.all(Array.from({ length: threads }, share))).reduce(combine);
  });
}

/** One seed with its trace. With a `script`, only those faults strike, and `missed` lists any that did not. */
export function replay({ seed, script, edits = [] }) {
  return withBundle(edits, (bundle) => inThread(bundle, { replay: { seed, script } }));
}

function inThread(bundle, workerData) {
  return new Promise((resolve, reject) => {
    // A seed makes much garbage and keeps none, so a roomy nursery saves most of the collecting.
    new Worker(bundle, { workerData, resourceLimits: { maxYoungGenerationSizeMb: 96 } })
      .once("message", resolve)
      .once("error", reject)
      .once("exit", () => reject(new Error("The simulation's thread ended without a result.")));
  });
}

function combine(all, { seeds, counts, failures }) {
  all.seeds += seeds;
  for (const [name, count] of counts) all.counts.set(name, (all.counts.get(name) ?? 0) + count);
  for (const found of failures) {
    const known = all.failures.find(({ failure }) => failure.message === found.failure.message);
    if (known) known.seeds += found.seeds;
    else all.failures.push(found);
  }
  return all;
}
