import { revertMessage } from "./broken-base-reasons.js";
import type { Started } from "./events.js";
import type { Folds, Run } from "./run.js";
import { traitsOf } from "./subjects.js";

export const BROKEN_BASE_FOLDS = {
  cleared(run) {
    run.cleared = true;
  },
} satisfies Partial<Folds>;

/** A run that follows a red merge goes on under the same label, for the same person. */
export function followMerge(run: Run, { broke }: Started, before: Run | undefined): Run {
  if (!broke || !before) return run;
  const { labelledAt, startedBy, stoppedBy } = before;
  const { issue, reverts } = traitsOf(run);
  Object.assign(run, { broke, labelledAt, startedBy, stoppedBy, reportsOnly: broke.code !== undefined });
  run.callsOfEarlierRuns = [...(before.callsOfEarlierRuns ?? []), ...before.calls];
  if (issue !== undefined && !broke.revertedBy) run.outbox.push({ kind: "reopen", key: `reopen-${broke.commit}` });
  if (reverts) {
    run.outbox.push({ kind: "reverting", key: `reverting-${broke.commit}` });
    Object.assign(run, { needsWork: false, message: revertMessage(broke), commentsRead: before.commentsRead });
  } else {
    run.feedback = { from: "base", text: broke.log };
    // The base may have moved by the time that a person answers.
    run.baseAtFault = run.reportsOnly;
  }
  return run;
}
