import type { Event, Started } from "./events.js";
import { BROKEN_BASE_FOLDS, followMerge } from "./fold-broken-base.js";
import { LANDING_FOLDS } from "./fold-landing.js";
import { PEOPLE_FOLDS } from "./fold-people.js";
import { PHASE_FOLDS } from "./fold-phases.js";
import { SPLIT_FOLDS } from "./fold-split.js";
import { type Folds, initialHeadStatus, type Run } from "./run.js";
import { traitsOf } from "./subjects.js";

const FOLDS: Folds = { ...PHASE_FOLDS, ...PEOPLE_FOLDS, ...LANDING_FOLDS, ...SPLIT_FOLDS, ...BROKEN_BASE_FOLDS };

const LEAVE_PARKED = new Set<Event["type"]>(["parked", "posted", "heard", "unread", "stories-seen"]);

/** The journal's newest run, if it has one. */
export function fold(events: readonly Event[]): Run | undefined {
  return events.reduce<Run | undefined>(apply, undefined);
}

/** Adds one event. It changes `run` in place, so that a step costs the same however long the journal is. */
export function apply(run: Run | undefined, event: Event): Run {
  const at = Date.parse(event.at);
  if (event.type === "started") return followMerge(start(event, at, run), event, run);
  if (!run) throw new Error(`A journal begins with "started", not "${event.type}".`);

  run.updatedAt = at;
  if (!LEAVE_PARKED.has(event.type)) {
    run.parked = undefined;
    // Running into the same limit again is not progress.
    if (event.type !== "began" && event.type !== "limited") run.waitingSince = undefined;
  }
  (FOLDS[event.type] as (run: Run, event: Event, at: number) => void)(run, event, at);
  return run;
}

function start(event: Started, at: number, before: Run | undefined): Run {
  const onIssue = traitsOf(event).issue !== undefined;
  const heard = new Set(before?.heard);
  // A command that starts a run still has to be obeyed in it. A label has done all that it does.
  if (event.trigger && onIssue && !event.trigger.id.startsWith("comment-")) heard.add(event.trigger.id);
  const leftByRalph = before?.branch?.shared === false && before.branch.tip === event.branch?.tip;
  return {
    subject: event.subject,
    task: event.task,
    trigger: event.trigger,
    startedAt: at,
    updatedAt: at,
    head: event.head,
    branch: event.branch && { ...event.branch, pushedAt: at, shared: event.branch.tip !== undefined && !leftByRalph },
    pull: event.pull,
    readyAt: 0,
    iterations: [],
    calls: [],
    renewed: { iterations: 0, calls: 0, ms: 0, at },
    ms: 0,
    needsWork: true,
    refusedHosts: [],
    instructions: [],
    unanswered: [],
    toAskAgain: [],
    unread: { bots: [], followUps: 0 },
    startedBy: event.trigger?.by,
    mayHaveLabel: before?.mayHaveLabel,
    threadsHeard: new Set(),
    commentsRead: new Map(),
    notes: event.notes ?? "",
    headStatus: initialHeadStatus(),
    seen: new Map([[event.head.tree, 0]]),
    reviews: new Map(),
    findings: [],
    trials: new Map(),
    deaths: 0,
    limits: new Map(),
    heard,
    needsLabel: onIssue && event.labelled !== false,
    // A story's task is read when it starts, long after its parent's label.
    labelledAt: traitsOf(event).parent ? at : event.trigger ? Date.parse(event.trigger.at) : 0,
    stories: event.stories ?? [],
    storyStates: [],
    storiesAskedAt: at,
    totalSince: at,
    outbox: before?.outbox.filter((post) => post.kind === "reply") ?? [],
  };
}
