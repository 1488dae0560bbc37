import { MINUTE } from "./clock.js";

const PATIENCE_MS = 2 * MINUTE;

/**
 * Holds up the first job that is ready to merge until a second is, so that only the merge lock keeps them apart. By
 * chance alone, two hardly ever come within a request of each other. Faults begin only then, or few pairs would get so far.
 */
export function neckAndNeck({ clock, dice }) {
  const met = new AbortController();
  let first;
  dice.waiting = true;
  return {
    deciding({ job, step }) {
      if (step.do !== "lock" || met.signal.aborted) return;
      if (first?.heldUp && first !== job) return met.abort();
      first = job;
      dice.waiting = false;
      job.heldUp = clock.sleep(PATIENCE_MS, met.signal);
    },
  };
}
