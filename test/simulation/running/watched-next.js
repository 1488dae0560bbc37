import { next as decide } from "../../../src/core/next.js";

/** The bundle gives the driver this in place of `next`: the real decision, with the simulation told of each step. */
export function next(run, rules, seen) {
  const step = decide(run, rules, seen);
  rules.onStep({ step, commit: run.head.commit, parked: run.ending ? undefined : run.parked });
  return step;
}
