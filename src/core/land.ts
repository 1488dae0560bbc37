import { noTimeForGates } from "./budget.js";
import { blockedBy } from "./branch-rules.js";
import { awaitCi, type LandingState, waitOrPark } from "./ci.js";
import type { Reason } from "./events.js";
import { afterForcePush } from "./force-push.js";
import { awaitPeople, parkIfHeld } from "./holds.js";
import { afterRemoval, enqueue, heldByRemoval, whileQueued } from "./merge-queue.js";
import type { MergeRefusal, Observations } from "./observations.js";
import { awaitPersonsCi } from "./persons-pull.js";
import { stops } from "./reasons.js";
import { unlessMended } from "./after-merge.js";
import type { Rules } from "./rules.js";
import { RESOLVE_THREADS, type Run, shipReviews } from "./run.js";
import { shipped } from "./shipped.js";
import { end, endMerged, look, park, type Step } from "./steps.js";
import { traitsOf } from "./subjects.js";
import { vetoOf } from "./veto.js";
import { waits } from "./waits.js";

const MAX_UPDATES = 3;
const MAX_BASE_TRIES = 8;
const MAX_REFUSALS = 5;
/** GitHub's view of a pull request lags behind its checks and its branch by a few seconds. */
const LAG_MS = 5_000;

/** The steps from a SHIP to the merge, as ordered guards. The merge is what is left when none objects. */
export function land(run: Run, rules: Rules, seen: Observations): Step {
  const { ticks, ownsChange } = traitsOf(run);
  const waived = shipReviews(run).flatMap(({ criteria }) => criteria.filter(({ waived }) => waived));
  const leave = (reason: Reason): Step => end("shipped", shipped.alsoWaived(reason, waived));
  if (!run.branch) return end("shipped", shipped.inFolder(waived));
  if (ticks && !run.headStatus.ticked) return { do: "tick" };
  if (!run.pull || run.head.empty) return end("shipped", shipped.nothingLeft(run));

  if (run.headStatus.threadsOpen) return { do: "post", post: RESOLVE_THREADS };
  const [answer] = run.unanswered;
  if (answer) return { do: "post", post: { kind: "answer", ...answer } };
  if (!ownsChange) return awaitPersonsCi(run, rules, seen, leave);
  // Every way to a merge, with the base or into it, looks at the base first and so comes past here.
  const rebase = afterForcePush(run, rules, seen.base);
  if (rebase) return rebase;
  if (!run.ready) return { do: "set-ready", ready: true };
  const [request] = run.toAskAgain;
  if (request) return { do: "post", post: { kind: "request-review", ...request } };
  if (run.head.withheld) return leave(shipped.workflowsWithheld());
  // That look takes the repository's history, so a run that is parked leaves it until its wait is over.
  const lookAtPaths = seen.protectedPaths ? undefined : look("paths");
  if (lookAtPaths && (!run.parked || run.headStatus.queued)) return lookAtPaths;
  // A merge follows the base's renames, which may lead an edit to a protected path.
  const protectedPaths = [...new Set([...(seen.protectedPaths ?? []), ...(seen.base?.protectedPaths ?? [])])];
  if (protectedPaths.length > 0) return leave(shipped.protectedPaths(protectedPaths));
  if (waived.length > 0) return end("shipped", shipped.waived(waived));
  if ((rules.profileBase ?? run.branch.base) !== run.branch.base) return end("shipped", shipped.otherBase(run, rules));
  if (rules.merge === "none") return end("shipped", shipped.mergeOff());

  // People are asked before CI, so that no job waits or pays for a change that is held, and again once it is green.
  const asksFirst = seen.landing.since === undefined && !run.headStatus.queued;
  const held = asksFirst ? parkIfHeld(run, rules, seen) : undefined;
  if (held) return held;
  if (!seen.pull) return look("pull");
  const state: LandingState = { run, rules, seen, pull: seen.pull, held: () => parkIfHeld(run, rules, seen) };
  const update = (): Step => tryBase(state, true);
  return (
    awaitPull(state) ??
    heldByRemoval(state) ??
    whileQueued(state) ??
    (seen.holds && awaitPeople(run, rules, seen)) ??
    awaitConflicts(state) ??
    afterRemoval(state, update) ??
    awaitCi(state, update) ??
    awaitPeople(run, rules, seen) ??
    awaitApproval(state) ??
    afterRefusal(state, seen.landing.refusals) ??
    lookAtPaths ??
    awaitBase(state) ??
    unlessMended(state) ??
    enqueue(state) ?? { do: "merge", method: rules.merge }
  );
}

function awaitPull(state: LandingState): Step | undefined {
  const { run, pull } = state;
  if (pull.state === "merged") return endMerged(run, pull.mergeCommit);
  if (pull.state === "closed") return end("stopped", stops.pullClosed(run));
  if (pull.baseBranch !== run.branch?.base) return end("shipped", shipped.retargeted(pull.baseBranch));
  if (pull.head !== run.head.commit) return undecided(state, "The pull request still shows an earlier commit.");
  return undefined;
}

/** A pull request with conflicts gets no CI, so there is nothing to wait for. */
function awaitConflicts(state: LandingState): Step | undefined {
  const { run, pull } = state;
  if (pull.mergeable !== "conflicts") return undefined;
  const held = state.held?.();
  if (held) return held;
  if (!state.seen.base) return look("base");
  const { tip, contained } = state.seen.base;
  if (contained) return undecided(state, "GitHub reports a conflict that git does not find.");
  return tryBase(state, run.headStatus.baseChecked === tip);
}

/** With CI green: what people and the branch's rules say. */
function awaitApproval(state: LandingState): Step | undefined {
  const { run, seen, pull } = state;
  const link = run.pull?.url;
  const lagging = seen.now - (seen.landing.changedAt ?? seen.now) < LAG_MS;
  const veto = vetoOf(run, pull);
  if (veto) return park("person", veto);
  if (pull.draft) return lagging ? lookAgain(seen) : park("person", waits.draft(link));
  if (pull.unsigned) return end("shipped", shipped.unsigned(pull.unsigned));
  if (pull.queue?.startsCi === false) return end("shipped", shipped.mergeQueue());
  if (pull.mergeable === "unknown") return undecided(state, "GitHub is still working out whether it has conflicts.");
  // A merge is never tried: an administrator's token would get past the rule. A queue is, as it may itself be the rule.
  const refused = seen.landing.refusals.some(({ kind }) => kind === "person" || kind === "other");
  if (pull.mergeable !== "blocked" || (pull.queue && !refused)) return undefined;
  return lagging ? lookAgain(seen) : park("person", blockedBy(pull.unmet, link));
}

function afterRefusal({ run, rules, pull }: LandingState, refusals: MergeRefusal[]): Step | undefined {
  const refusal = refusals.at(-1);
  switch (refusal?.kind) {
    case undefined:
      return undefined;
    case "again":
      return refusals.length < MAX_REFUSALS ? undefined : park("ci", waits.undecided(refusal.message, run.pull?.url));
    case "person":
      return park("person", waits.reviewRefused(refusal.message, run.pull?.url));
    case "signatures":
      return end("shipped", shipped.unsigned([refusal.message]));
    case "queue":
      if (pull.queue && refusals.length < MAX_REFUSALS) return undefined;
      return end("shipped", shipped.mergeRefused(refusal.message, rules));
    case "method":
      return end("shipped", shipped.mergeMethod(refusal.message, rules));
    case "other":
      return end("shipped", shipped.mergeRefused(refusal.message, rules));
  }
}

/** Under the lock, so that no other job of Ralph's moves the base between this look and the merge. */
function awaitBase(state: LandingState): Step | undefined {
  const { run, seen, pull } = state;
  if (seen.landing.lock === "busy") return park("time", waits.busy());
  if (seen.landing.lock !== "held") return { do: "lock" };
  if (!seen.base) return look("base");
  if (pull.mergeable === "behind" && !seen.base.contained) return tryBase(state, true);
  if (pull.mergeable === "behind") return undecided(state, "GitHub says that an up-to-date branch is behind.");
  if (seen.base.contained) return undefined;
  return run.headStatus.baseChecked === seen.base.tip ? undefined : tryBase(state, false);
}

function tryBase({ run, rules, seen }: LandingState, push: boolean): Step {
  if (push && run.headStatus.updates >= MAX_UPDATES) return end("shipped", shipped.alwaysBehind(rules));
  if (seen.landing.baseTries >= MAX_BASE_TRIES) return park("time", waits.busy());
  return noTimeForGates(rules, seen) ?? { do: "try-base", push };
}

function undecided(state: LandingState, detail: string): Step {
  return waitOrPark(state, waits.undecided(detail, state.run.pull?.url), { brief: true });
}

function lookAgain({ now }: Observations): Step {
  return { do: "wait", until: now + 1_000, for: "GitHub is catching up.", keepLock: true };
}
