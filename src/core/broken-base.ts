/** Whether a merge broke the base, judged from the checks on it and on the commits around it. */
import type { Cleared, Doubt } from "./events.js";
import type { Check } from "./observations.js";
import type { Run } from "./run.js";
import { traitsOf } from "./subjects.js";

/** A check that ran for a commit of the base. */
export interface BaseCheck extends Check {
  /** The same on every commit. Two workflows may each have a job of one name. */
  identity: string;
  workflow?: { id: number; name: string };
  /** It has failed on this commit before. */
  failedAgain?: boolean;
  /** When it last showed a sign of life. */
  updatedAt: number;
}

export interface MergeFacts {
  /** The checks on the merge. */
  own: BaseCheck[];
  /** Those on its parent, and then on the commits before that. */
  earlier: BaseCheck[][];
  /** Those on the commits since. `farBehind` is set if there are more. */
  later: BaseCheck[][];
  farBehind: boolean;
  /** The checks on the pull request. */
  onPull: BaseCheck[];
  /** The identities of the checks that this merge was to mend. */
  toMend: string[];
}

export type Judgement =
  | { is: "green" | "undecided" }
  | { is: "cleared"; code: Cleared["code"] }
  | { is: "to-rerun" | "broken"; checks: BaseCheck[] }
  | { is: "red"; checks: BaseCheck[]; doubt: Doubt };

/** How long after a merge its CI is looked at. */
export const WATCH_MS = 7 * 24 * 3_600_000;
/** How many later commits are read. Each costs three requests. */
export const MAX_LATER = 20;
/** GitHub ends a job after this long, so a check that is still pending then may never end. */
const PENDING_MS = 6 * 3_600_000;
/** A job that deploys a preview for a pull request deploys for real on the base. What follows a bracket is a matrix's values. */
const DEPLOYS = /^[^(]*(?:deploy|release|publish)/i;

export function isWatched(run: Run, now: number): boolean {
  const { ownsChange, reverts } = traitsOf(run);
  // Its issue must have been closed before it is reopened.
  const isOver = run.ending?.merge !== undefined && run.outbox.length === 0;
  return isOver && ownsChange && !reverts && !run.cleared && now - (run.endedAt ?? 0) < WATCH_MS;
}

/** Gives up on what has been pending for too long, counted from `since` at the earliest. */
export function withoutStuck(checks: BaseCheck[], { since, now }: { since: number; now: number }): BaseCheck[] {
  return checks.map((check) =>
    now - Math.max(check.updatedAt, since) < PENDING_MS
      ? check
      : { ...check, state: check.state === "pending" ? "inconclusive" : check.state, runUnfinished: false },
  );
}

/** Whether these checks have passed on commits since the merge, given newest first, or may be about to. */
export function mendedIn(later: BaseCheck[][], identities: string[]): "yes" | "perhaps" | undefined {
  const left = identities.filter((id) => !later.some((checks) => resultIn(checks, id) === "passed"));
  const mayPass = (id: string): boolean => {
    const newest = later.find((checks) => resultIn(checks, id) ?? mayYetRun(checks, id));
    return newest !== undefined && mayYetRun(newest, id);
  };
  return left.length === 0 ? "yes" : left.every(mayPass) ? "perhaps" : undefined;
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
function mayYetRun(checks: BaseCheck[], identity: string): boolean {
  return !resultIn(checks, identity) && checks.some(({ state }) => state === "pending");
}

export function judgeMerge(facts: MergeFacts): Judgement {
  const { own, earlier, later, farBehind, toMend } = facts;
  const failed = failedOf(own);
  const isRunning = own.some(({ state }) => state === "pending");
  if (failed.length === 0) return { is: isRunning ? "undecided" : "green" };
  const before = ({ identity }: BaseCheck): string | undefined =>
    earlier.map((checks) => resultIn(checks, identity)).find(Boolean);
  const since = ({ identity }: BaseCheck): string[] => later.flatMap((checks) => resultIn(checks, identity) ?? []);
  const stillRed = failed.filter((check) => !since(check).includes("passed"));
  const standing = stillRed.filter((check) => before(check) !== "failed");

  // Once a later commit has failed too, a busy base must not put the answer off for ever.
  const others = (check: BaseCheck): BaseCheck[][] => [earlier[0] ?? [], ...(since(check).length > 0 ? [] : later)];
  const isAwaited = (check: BaseCheck): boolean => others(check).some((checks) => mayYetRun(checks, check.identity));
  if (standing.some((check) => check.runUnfinished || isAwaited(check))) return { is: "undecided" };

  const safe = standing.filter((check) => isSafeToRerun(check, facts));
  const once = safe.filter(({ failedAgain }) => !failedAgain);
  if (once.length > 0) return { is: "to-rerun", checks: once };
  const proven = safe.filter(({ identity }) => resultIn(earlier[0] ?? [], identity) === "passed");
  if (proven.length > 0 && !farBehind) return { is: "broken", checks: proven };

  // Any answer ends the watch, and another of its checks may yet give the proof.
  if (isRunning) return { is: "undecided" };
  const doubt = safe.length === 0 ? "not-rerun" : proven.length === 0 ? "no-earlier-result" : "far-behind";
  if (standing.length > 0) return { is: "red", checks: standing, doubt };
  const unmended = stillRed.filter(({ identity }) => toMend.includes(identity));
  if (unmended.length > 0) return { is: "red", checks: unmended, doubt: "still-red" };
  // What failed further back may yet pass on the parent.
  if (stillRed.some(({ identity }) => mayYetRun(earlier[0] ?? [], identity))) return { is: "undecided" };
  return { is: "cleared", code: stillRed.length > 0 ? "red-before" : "green-since" };
}

/** A re-run also starts the jobs that need the failed one, so each job of the workflow must have run on the pull request. */
function isSafeToRerun({ workflow, runId }: BaseCheck, { own, onPull }: MergeFacts): boolean {
  if (!workflow || DEPLOYS.test(workflow.name)) return false;
  const ranOnPull = ({ name }: BaseCheck): boolean =>
    onPull.some((other) => other.name === name && other.workflow?.id === workflow.id && other.state !== "skipped");
  return own.filter((job) => job.runId === runId).every((job) => ranOnPull(job) && !DEPLOYS.test(job.name));
}
