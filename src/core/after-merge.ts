/** What the runs that follow a red merge have in common. */
import { brokenBase } from "./broken-base-reasons.js";
import { type LandingState, waitOrPark } from "./ci.js";
import type { Run } from "./run.js";
import { end, type Step } from "./steps.js";
import { traitsOf } from "./subjects.js";

/** The revert is merged, and the next run has yet to begin. */
export function isReverted(run: Run): boolean {
  return run.ending?.outcome === "merged" && traitsOf(run).reverts !== undefined;
}

/** A command must find the issue reopened and the report made. Once a revert is merged, it is for the run that follows. */
export function beforeCommands(run: Run): Step | undefined {
  const [post] = run.outbox;
  if (isReverted(run)) return post ? { do: "post", post } : { do: "rest" };
  if (run.ending || !run.broke) return undefined;
  if (post && run.outbox.some(({ kind }) => kind === "reopen")) return { do: "post", post };
  return run.reportsOnly ? end("stopped", brokenBase.reported(run, run.broke)) : undefined;
}

/** The last look before a revert merges: someone may have mended the base while it waited. */
export function unlessMended(state: LandingState): Step | undefined {
  const { run, seen } = state;
  if (seen.base?.mended === "perhaps") return waitOrPark(state, brokenBase.mayBeMended(run));
  return seen.base?.mended === "yes" ? end("stopped", brokenBase.mended(run)) : undefined;
}
