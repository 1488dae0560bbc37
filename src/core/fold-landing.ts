import { finishPhase, moveHead } from "./fold-phases.js";
import { type Folds, initialHeadStatus, type Run } from "./run.js";

export const LANDING_FOLDS = {
  moved(run, event, at) {
    // The push that a person made counts for `ci-settle` like any other.
    if (run.branch && event.why !== "tick") Object.assign(run.branch, { tip: event.tip, pushedAt: at });
    if (event.why === "person") run.pushedAfter = run.restedAt;
    moveHead(run, event, at);
    if (!run.seen.has(event.head.tree) && !event.head.merging) run.seen.set(event.head.tree, run.iterations.length);

    if (event.why === "tick") run.headStatus.ticked = true;
    if (event.why !== "person" && event.why !== "base") return;

    if (run.branch && event.why === "person") run.branch.shared = true;
    const gateWasRed =
      event.why === "base" && run.feedback?.from === "gate" && run.iterations.at(-1)?.status === "done";
    if (event.why === "base") {
      run.baseAtFault = false;
      // What was true of the old base says nothing about this one.
      for (const { gates } of run.iterations) if (gates) gates.failsOnBase = undefined;
    }
    // A check failed on a commit that is no longer the head, and the new one may be the cure.
    // The merge queue, though, has tried it with the base already.
    const triedWithBase = event.why === "base" && run.feedback?.from === "ci" && run.feedback.inQueue;
    const conflictIsGone = event.why === "base" && run.feedback?.from === "conflict";
    if (
      (run.headStatus.red || gateWasRed || conflictIsGone) &&
      !triedWithBase &&
      !run.instructions.some(({ fresh }) => fresh)
    ) {
      run.needsWork = false;
      run.feedback = undefined;
    }
    if (run.feedback?.from === "ci" && run.feedback.beforeWork) run.feedback = undefined;
    run.headStatus = initialHeadStatus();
    run.reviews.clear();
    if (event.dropped) requireWork(run, { from: "rewrite" });
    else if (event.head.merging) requireWork(run, { from: "conflict", paths: event.head.merging.paths });
  },

  "base-tried"(run, event, at) {
    finishPhase(run, event.ms);
    moveHead(run, event, at);
    if (event.head?.merging || event.failure) {
      run.headStatus = initialHeadStatus();
      if (event.failure) requireWork(run, { from: "gate", failure: event.failure, afterMerge: true });
      else requireWork(run, { from: "conflict", paths: event.head?.merging?.paths ?? [] });
      return;
    }
    run.headStatus.baseChecked = event.baseTip;
    if (!event.head) return;
    run.headStatus.updates++;
    // Where the plan conflicts, the base's copy wins, and the tick has to be made again.
    Object.assign(run.headStatus, { rerun: undefined, queued: undefined, baseWasRed: false, ticked: false });
  },

  "ci-failed"(run, event) {
    if (event.beforeWork) return requireWork(run, { from: "ci", text: event.feedback, beforeWork: true });
    const iteration = run.iterations.at(-1);
    if (iteration) iteration.redChecks = event.checks;
    run.headStatus.red = { commit: run.head.commit, ships: run.headStatus.ships };
    run.headStatus.ships = [];
    run.headStatus.queued = undefined;
    // What failed in the queue had the base merged in, so the worker needs that too.
    run.baseAtFault ||= event.inQueue;
    requireWork(run, { from: "ci", text: event.feedback, inQueue: event.inQueue });
  },

  enqueued(run, { removals, baseTip }) {
    run.headStatus.queued = { removals, baseTip };
    run.resumedAt = undefined;
  },

  dequeued(run, { removal }) {
    run.headStatus.queued = undefined;
    run.ownRemoval = removal;
    run.outbox.push({ kind: "dequeue", key: `dequeue-${removal}` });
  },

  opened(run, { number, url, draft, template }) {
    run.pull = { number, url, template };
    run.hasDrafts = draft !== false;
    run.ready = false;
  },

  readied(run, { ready }, at) {
    if (ready && run.ready === false && run.hasDrafts) run.leftDraftAt = at;
    run.ready = ready;
    if (ready) run.readyAt = at;
  },

  reran(run, { checks }, at) {
    run.headStatus.rerun = { at, checks };
  },
} satisfies Partial<Folds>;

function requireWork(run: Run, feedback: Run["feedback"]): void {
  // The head had its SHIP, so no blocker of an earlier round stands.
  if (!run.needsWork) for (const finding of run.findings) finding.open &&= !finding.blocker;
  run.needsWork = true;
  run.feedback = feedback;
}
