/** Ending and parking. Work that has not passed the gates goes on the branch first, where a person can see it. */
import type { Ended, Parked } from "../../core/events.js";
import { needsPull } from "../../core/pushing.js";
import { needsPush } from "../../core/run.js";
import type { RunContext } from "../run-context.js";
import { lacksCommits } from "./commits.js";
import { pushHead } from "./publish.js";

/** With `canWait`, the decision will be made again, so a person's push that has come in the way is merged first. */
export async function endOrPark(context: RunContext, stop: Parked | Ended, { canWait = false } = {}): Promise<void> {
  const { run, seen } = context;
  await showWork(context, stop);
  if (canWait && !isStop(stop) && !run.ending && needsPush(run, run.head) && !seen.people) return;
  // A push that GitHub refuses has ended the run, with what to do about that. A person's stop must still count.
  if (!context.run.ending || isStop(stop)) await context.journal.record(stop);
}

export async function showWork(context: RunContext, stop: Parked | Ended): Promise<void> {
  const { run, seen } = context;
  const isMerged = stop.type === "ended" && stop.outcome === "merged";
  if (!run.branch || isMerged || run.stories.length > 0) return;
  // Whoever has pushed since may have taken the work over.
  if (seen.people && seen.people.tip !== run.branch.tip) return;
  if (needsPush(run, run.head)) {
    await context.pullRequests.fetchHistory();
    if (!(await lacksCommits(context))) await pushHead(context, { isLast: true });
  }
  if (needsPull(run) && !run.ending && !isStop(stop)) await openPull(context);
}

/** Another job would find the pull request, so the event gets no push of its own. */
export async function openPull({ run, journal, pullRequests }: RunContext): Promise<void> {
  journal.defer({ type: "opened", ...(await pullRequests.ensurePull(run)) });
}

function isStop(stop: Parked | Ended): boolean {
  return stop.type === "ended" && stop.outcome === "stopped";
}
