/** Editing the status comment notifies nobody, so a run that needs a person unexpectedly also says so in a new one. */
import type { Ended, EventPayload, Parked } from "./events.js";
import type { People } from "./observations.js";
import type { Rules } from "./rules.js";
import type { Post, Run } from "./run.js";
import { traitsOf } from "./subjects.js";

export const NEEDS_YOU_KEY = "needs-you";
export const NEEDS_NOBODY = { kind: "needs-nobody", key: "needs-nobody" } as const;

/** Whoever did these knows that the run waits for them, and a story says so itself. */
const HOLDS = /^(hold-.*|stories-held|changes-requested|draft)$/;

/** The event says so itself, so that a run which ended under an earlier release notifies nobody now. */
export function withNotice(payload: EventPayload, run: Run | undefined, rules: Rules): EventPayload {
  if (payload.type !== "parked" && payload.type !== "ended") return payload;
  return run && placeOf(run) !== undefined && isUnexpected(payload, run, rules)
    ? { ...payload, notify: true }
    : payload;
}

/** What has yet to be posted or taken back. */
export function noticeDue(run: Run, people: People | undefined): Post | undefined {
  const stop = run.ending ?? run.parked;
  if (!stop?.notify || isClosed(people)) return run.mayHaveLabel ? NEEDS_NOBODY : undefined;
  return run.notified ? undefined : { kind: "needs-you", key: keyOf(stop, run), reason: stop.reason };
}

/** The issue or pull request that gets the comment and the label. */
export function placeOf(run: Run): number | undefined {
  return traitsOf(run).number ?? run.pull?.number ?? run.broke?.pull;
}

function isUnexpected(stop: Parked | Ended, run: Run, { merge }: Rules): boolean {
  // "Thanks!" holds a revert, which its author cannot know.
  if (traitsOf(run).reverts && stop.reason.code === "hold-comment") return true;
  if (stop.type === "parked") return stop.on === "person" && !HOLDS.test(stop.reason.code);
  if (stop.outcome === "shipped") return merge !== "none" && traitsOf(run).ownsChange;
  return stop.outcome !== "merged" && (stop.outcome !== "stopped" || run.reportsOnly === true);
}

/** The same obstacle on the same commit is one cause. A run that was told to go on and fails again is news. */
function keyOf(stop: Parked | Ended, { startedAt, renewed, head }: Run): string {
  const since = stop.type === "ended" && stop.outcome !== "shipped" ? renewed.at : startedAt;
  return `${NEEDS_YOU_KEY}-${stop.reason.code}-${since}-${head.commit.slice(0, 12)}`;
}

function isClosed({ issue, pull = "open" }: Partial<People> = {}): boolean {
  return issue ? !issue.open || pull === "merged" : pull !== "open";
}
