import { RALPH } from "../world/github.js";

/** A queue merges while no job is running, so Ralph must leave nothing in it that it would not merge itself. */
export function queuesOnlyWhatMayMerge(world, broken) {
  return {
    deciding({ job, step, parked }) {
      // A wait that has not changed is not recorded again.
      const { type, outcome, reason } = (step.do === "rest" ? parked : step.payload) ?? {};
      if (step.do !== "work" && type !== "parked" && (type !== "ended" || outcome === "merged")) return;
      const pull = world.github.openPullFrom(job.target.branch);
      if (pull?.entry?.by !== RALPH || job.outlivedItsLocks) return;
      if (reason?.code === "in-queue") world.tell("leavingQueued", { target: job.target, pull });
      else if (reason?.code !== "not-mergeable-yet") broken("Ralph left in the merge queue what it would not merge.");
    },
  };
}
