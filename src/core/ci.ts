import { blockedBy } from "./branch-rules.js";
import { skippedOnDraft, checksSinceReady } from "./draft-skips.js";
import type { Reason } from "./events.js";
import type { Check, Observations, PullFacts } from "./observations.js";
import type { Rules } from "./rules.js";
import type { Run } from "./run.js";
import { shipped } from "./shipped.js";
import { end, look, park, type Step } from "./steps.js";
import { traitsOf } from "./subjects.js";
import { vetoOf } from "./veto.js";
import { waits } from "./waits.js";

/** A run that has its SHIP, and what was just seen of its pull request. */
export interface LandingState {
  run: Run;
  rules: Rules;
  seen: Observations;
  pull: PullFacts;
  /** The step that waits, if someone holds the merge. */
  held?: () => Step | undefined;
}

const POLL_MS = 3_000;
/** What only takes GitHub a moment is waited for this long even when `ci-wait` is shorter. */
const BRIEF_WAIT_MS = 15_000;
/** How long a re-run may take to replace the failure that it is for. */
const RERUN_LAG_MS = 60_000;
/** A run does not end for want of CI sooner than this after being marked ready, however short `ci-settle` is. */
const ABSENT_CI_MS = 8_000;

/** Nothing, once CI is green and has had time to register every check. `update` merges the base in and pushes. */
export function awaitCi(state: LandingState, update: () => Step): Step | undefined {
  const { run, rules, seen, pull } = state;
  const checks = checksSinceReady(run, pull).map((check) => asPending(check, state));
  const having = (state: Check["state"]): Check[] => checks.filter((check) => check.state === state);

  if (having("held").length > 0) return park("person", waits.held(having("held")));
  if (having("failed").length > 0) return onRed(having("failed"), state, update);
  if (having("action-required").length > 0) return park("person", waits.actionRequired(having("action-required")));
  if (pull.approvalsMissing > 0)
    return park("person", vetoOf(run, pull) ?? waits.approval(pull.approvalsMissing, run.pull?.url));
  if (having("pending").length > 0) return waitOrPark(state, waits.running(having("pending")));

  const quietSince = Math.max(run.branch?.pushedAt ?? 0, run.readyAt);
  const green = having("passed").length > 0;
  const notRun = skippedOnDraft(run, pull);
  const needsCi = notRun.length > 0 || (!green && (rules.requireCi || checks.length > 0));
  const settledAt = quietSince + Math.max(rules.ciSettle, needsCi ? Math.min(ABSENT_CI_MS, rules.ciWait) : 0);
  if (seen.now < settledAt) {
    if (settledAt > (seen.job.endsAt ?? Infinity)) return park("time", waits.jobTime());
    return poll(state, "Checks may still register.", settledAt);
  }

  if (having("inconclusive").length > 0) return park("ci", waits.inconclusive(having("inconclusive")));
  if (notRun.length > 0) return park("person", waits.skippedOnDraft(notRun));
  const missing = pull.requiredChecks.filter((required) => !checks.some(({ name }) => name === required));
  if (missing.length > 0) return waitOrPark(state, waits.missing(missing, run.pull?.url));
  if (green || !rules.requireCi) return undefined;
  if (pull.mergeable === "blocked" && !pull.unsigned) return park("person", blockedBy(pull.unmet, run.pull?.url));
  return end("shipped", shipped.noCi(checks.length > 0));
}

/** Polls for as long as this job may wait, and then parks. */
export function waitOrPark(state: LandingState, reason: Reason, { brief = false } = {}): Step {
  const { now, job, landing } = state.seen;
  const maxWait = Math.max(state.rules.ciWait, brief ? BRIEF_WAIT_MS : 0);
  // A sweep must not spend its night waiting again for what each parked run has long been waiting for.
  const parkedSince = !brief && state.run.parked?.reason.code === reason.code ? state.run.waitingSince : undefined;
  const deadline = Math.min((parkedSince ?? landing.since ?? now) + maxWait, job.endsAt ?? Infinity);
  if (now >= deadline) return park("ci", reason);
  return poll(state, reason.why, brief ? Math.min(deadline, now + 1_000) : deadline);
}

function poll({ run, seen }: LandingState, why: string, deadline: number): Step {
  // Whoever brought a branch up to date keeps the lock while CI runs again, or rivals would leave it behind each time.
  return { do: "wait", until: Math.min(seen.now + POLL_MS, deadline), for: why, keepLock: run.headStatus.updates > 0 };
}

/** A failure is not final while its workflow run is going, or while it is about to be replaced by a re-run. */
function asPending(check: Check, { run, seen }: LandingState): Check {
  if (check.state !== "failed") return check;
  const { rerun } = run.headStatus;
  const replaced = rerun !== undefined && rerun.checks.includes(check.key) && seen.now - rerun.at < RERUN_LAG_MS;
  if (replaced) return { ...check, state: "pending", detail: "failed, and is being run again" };
  return check.runUnfinished ? { ...check, state: "pending", detail: "failed, and its run is still going" } : check;
}

function onRed(failed: Check[], state: LandingState, update: () => Step): Step {
  const mayRerun = !state.run.headStatus.rerun && failed.some(({ runId }) => runId !== undefined);
  return mayRerun ? { do: "rerun", checks: failed } : asFeedback(failed, state, update);
}

/** No worker is paid for a change that is held, or for what fails on the base too. */
export function asFeedback(failed: Check[], { run, seen, held }: LandingState, update: () => Step): Step {
  const hold = held?.();
  if (hold) return hold;
  // That the base fails too is why there is a revert.
  if (traitsOf(run).reverts) return { do: "read-failures", checks: failed };
  if (!seen.base) return look("base");
  const { red, contained } = seen.base;
  const ours = failed.filter(({ name }) => !red.includes(name));
  if (ours.length === 0) return park("person", waits.baseRed(failed));
  return run.headStatus.baseWasRed && !contained ? update() : { do: "read-failures", checks: ours };
}
