import { totalReached } from "../core/budget.js";
import type { Reason } from "../core/events.js";
import { redOnBase } from "../core/run.js";
import { exitCodeOf, type Result } from "../content/reports/results.js";
import type { JobContext } from "./drive-run.js";
import { skips } from "./reasons.js";

/** Why this job may start no further run, if there is a reason. */
export function limitReached({ settings, calls, startedAt, signal, ports }: JobContext): Reason | undefined {
  const ms = ports.clock.now() - startedAt;
  const total = totalReached(settings, { calls, ms });
  if (signal.aborted) return skips.notStarted("the job was cancelled");
  if (total) return skips.notStarted(`the job has ${total.done}`);
  return ms >= settings.jobTime ? skips.notStarted("the job has run for `job-time`") : undefined;
}

/** The next issue would pay to fail on the same gate. */
export function redBase(results: Result[]): Reason | undefined {
  const red = results.some(({ outcome, run }) => run && exitCodeOf(outcome) !== 0 && redOnBase(run) !== undefined);
  return red ? skips.notStarted("the base is red", "Mend the base, and the next sweep starts it.") : undefined;
}
