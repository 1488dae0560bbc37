/** Whether a merge broke the base, judged from the checks on it and on the commits around it. */
import type { Cleared, Doubt } from "./events.js";
import type { Check } from "./observations.js";
import type { Run } from "./run.js";
import { traitsOf } from "./subjects.js";

/** A check that ran for a commit of the base. */
export interface BaseCheck extends Check {
  /** The same on every commit. Two workflows may each have a job of one name. */
  identity: string;
  /** Its workflow, and how often that has been run on this commit. */
  workflow?: { id: number; name: string; attempt: number };
}

export interface MergeFacts {
  /** The checks on the merge. */
  own: BaseCheck[];
  /** Those on its parent, and then on the commits before that. */
  earlier: BaseCheck[][];
  /** Those on the commits since. `farBehind` is set if there are more. */
  later: BaseCheck[][];
  farBehind: boolean;
  /** The jobs that ran on the pull request, and were not skipped. */
  onPull: BaseCheck[];
  ageMs: number;
}

export type Finding =
  | { is: "green" | "undecided" }
  | { is: "cleared"; code: Cleared["code"] }
  | { is: "to-rerun" | "broken"; checks: BaseCheck[] }
  | { is: "red"; checks: BaseCheck[]; doubt: Doubt };

/** How long after a merge its CI is looked at. */
export const WATCH_MS = 7 * 24 * 3_600_000;
/** GitHub ends a job after this long, so a check of another commit that is still pending then may never end. */
const PENDING_MS = 6 * 3_600_000;
/** A job that deploys a preview for a pull request deploys for real on the base. What follows a bracket is a matrix's values. */
const SHIPS = /^[^(]*(?:deploy|release|publish)/i;

export function isWatched(run: Run, now: number): boolean {
  const { ownsChange, reverts } = traitsOf(run);
  // Its issue must have been closed before it is reopened.
  const isOver = run.ending?.merge !== undefined && run.outbox.length === 0;
  return isOver && ownsChange && !reverts && !run.cleared && now - (run.endedAt ?? 0) < WATCH_MS;
}

export function failedOf(checks: BaseCheck[]): BaseCheck[] {
  return checks.filter(({ state }) => state === "failed");
}

/** Whether it passed or failed among these. A check that was skipped or cancelled says neither. */
export function resultIn(checks: BaseCheck[], identity: string): "passed" | "failed" | undefined {
  const { state } = checks.find((check) => check.identity === identity) ?? {};
  return state === "passed" || state === "failed" ? state : undefined;
}

/** A job that waits for another is not listed until that one ends, so any pending check may stand for it. */
export function mayYetRun(checks: BaseCheck[], identity: string): boolean {
  return !resultIn(checks, identity) && checks.some(({ state }) => state === "pending");
}

export function judgeMerge(facts: MergeFacts): Finding {
  const { own, earlier, later, farBehind } = facts;
  const failed = failedOf(own);
  if (failed.length === 0) return { is: own.some(({ state }) => state === "pending") ? "undecided" : "green" };
  const before = ({ identity }: BaseCheck): string | undefined =>
    earlier.map((checks) => resultIn(checks, identity)).find(Boolean);
  const since = ({ identity }: BaseCheck): string[] => later.flatMap((checks) => resultIn(checks, identity) ?? []);

  const fresh = failed.filter((check) => before(check) !== "failed");
  const standing = fresh.filter((check) => !since(check).includes("passed"));
  const mayWait = facts.ageMs < PENDING_MS;
  if (standing.length === 0) {
    // Another of its checks may yet fail.
    if (mayWait && own.some(({ state }) => state === "pending")) return { is: "undecided" };
    return { is: "cleared", code: fresh.length > 0 ? "green-since" : "red-before" };
  }

  // Once a later commit has failed too, a busy base must not put the answer off for ever.
  const others = (check: BaseCheck): BaseCheck[][] => [earlier[0] ?? [], ...(since(check).length > 0 ? [] : later)];
  const isAwaited = (check: BaseCheck): boolean => others(check).some((checks) => mayYetRun(checks, check.identity));
  if (standing.some((check) => check.runUnfinished || isAwaited(check)) && mayWait) return { is: "undecided" };

  const safe = standing.filter((check) => isSafeToRerun(check, facts));
  const once = safe.filter(({ workflow }) => workflow?.attempt === 1);
  if (once.length > 0) return { is: "to-rerun", checks: once };
  if (safe.length === 0) return { is: "red", checks: standing, doubt: "not-rerun" };
  const proven = safe.filter(({ identity }) => resultIn(earlier[0] ?? [], identity) === "passed");
  if (proven.length === 0) return { is: "red", checks: standing, doubt: "no-earlier-result" };
  return farBehind ? { is: "red", checks: standing, doubt: "far-behind" } : { is: "broken", checks: proven };
}

/** A re-run also starts the jobs that need the failed one, so each job of the workflow must have run on the pull request. */
function isSafeToRerun({ workflow, runId }: BaseCheck, { own, onPull }: MergeFacts): boolean {
  if (!workflow || SHIPS.test(workflow.name)) return false;
  const ranOnPull = ({ name }: BaseCheck): boolean =>
    onPull.some((other) => other.name === name && other.workflow?.id === workflow.id && other.state !== "skipped");
  return own.filter((job) => job.runId === runId).every((job) => ranOnPull(job) && !SHIPS.test(job.name));
}
