/** Landing where the base takes changes through a merge queue, which merges while no job of Ralph's is running. */
import { asFeedback, type LandingState, waitOrPark } from "./ci.js";
import { checksSinceReady } from "./draft-skips.js";
import { awaitPeople } from "./holds.js";
import type { Observations, QueueRemoval } from "./observations.js";
import type { Run } from "./run.js";
import { endMerged, look, park, type Step } from "./steps.js";
import { vetoOf } from "./veto.js";
import { waits } from "./waits.js";

/** In place of the merge, once nothing else objects. */
export function enqueue({ pull: { queue }, seen: { base } }: LandingState): Step | undefined {
  return queue && base && { do: "enqueue", removals: queue.removals, baseTip: base.tip };
}

export function whileQueued(state: LandingState): Step | undefined {
  const { run, rules, seen, pull } = state;
  if (!pull.queue?.entry) return undefined;
  const veto = vetoOf(run, pull);
  const held = veto ? park("person", veto) : awaitPeople(run, rules, seen);
  if (held) return held;
  // The queue minds only required checks. Ralph deals with any that turns red, as it would have before it queued.
  if (run.headStatus.queued && checksSinceReady(run, pull).some(({ state }) => state === "failed")) return undefined;
  // The queue would merge back what a force push has taken out of the base.
  if (!seen.base) return look("base");
  const reason = waits.inQueue(run.pull?.url);
  const brief = pull.queue.entry === "leaving";
  return brief || !seen.job.parks ? waitOrPark(state, reason, { brief }) : park("ci", reason);
}

/** A person's removal holds, whoever had queued the pull request and whatever has been pushed since. */
export function heldByRemoval({ run, pull: { queue } }: LandingState): Step | undefined {
  const removal = queue?.removal;
  if (removal?.why !== "person" || isAnswered(removal, run)) return undefined;
  // Ralph has since had leave to queue it again, and GitHub has yet to take it.
  if (run.headStatus.queued?.removals === queue?.removals) return undefined;
  if (removal.byMe && run.ownRemoval === queue?.removals) return undefined;
  return park("person", waits.takenOutOfQueue(removal.by, run.pull?.url));
}

/** The queue has let go of the head that Ralph put there. With no step, it is queued again. */
export function afterRemoval(state: LandingState, update: () => Step): Step | undefined {
  const { run, seen, pull } = state;
  const { queued } = run.headStatus;
  const removal = queued && pull.queue && pull.queue.removals > queued.removals ? pull.queue.removal : undefined;
  if (!removal || removal.why === "person") return undefined;
  // GitHub may tell of the removal before it tells of the merge.
  if (removal.why === "merged") return waitOrPark(state, waits.inQueue(run.pull?.url), { brief: true });
  if (removal.why === "failed") {
    const step = asFeedback(removal.failed, state, update);
    return step.do === "read-failures" ? { ...step, inQueue: true } : step;
  }
  if (isAnswered(removal, run)) return undefined;
  const dropped = waits.droppedFromQueue(removal, run.pull?.url);
  if (removal.why !== "conflict") return park("person", dropped);
  if (!seen.base) return look("base");
  return seen.base.tip === queued?.baseTip ? park("ci", dropped) : undefined;
}

/** The queue goes on without Ralph, so whatever else the run would do begins with leaving it. */
export function dequeueBefore(step: Step, run: Run, { pull }: Observations): Step | undefined {
  if (!run.headStatus.queued || staysQueued(step)) return undefined;
  if (!pull) return look("pull");
  if (pull.state === "merged") return endMerged(run, pull.mergeCommit);
  if (!pull.queue?.entry) return undefined;
  return { do: "record", payload: { type: "dequeued", removal: pull.queue.removals + 1 } };
}

function staysQueued(step: Step): boolean {
  if (step.do === "set-ready") return step.ready;
  if (step.do !== "record") return ["look", "wait", "post", "lock", "enqueue"].includes(step.do);
  const { payload } = step;
  if (payload.type === "parked") return ["in-queue", "not-mergeable-yet"].includes(payload.reason.code);
  return payload.type === "ended" && payload.outcome === "merged";
}

function isAnswered({ at }: QueueRemoval, { resumedAt }: Run): boolean {
  return resumedAt !== undefined && resumedAt >= at;
}
