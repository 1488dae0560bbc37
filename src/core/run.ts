import type { Role } from "./agent.js";
import type {
  AgentCalled,
  Broke,
  Ended,
  Event,
  Examination,
  Finding,
  GateFailure,
  GatesOnBase,
  Parked,
  Phase,
  Reason,
  Review,
  Started,
  Story,
  StoryState,
  Subject,
  Task,
  Thread,
  Trial,
  Unread,
  Worked,
} from "./events.js";
import type { Head, Refusal } from "./head.js";
import type { BotClaim } from "./hold-facts.js";

export const MAX_REFUSED_HOSTS = 10;

/** A run as its journal tells it. Times are in milliseconds since the epoch. A function asks for the parts that it reads. */
export interface Run extends Assignment, Change, Progress, Reviews, Spending, Conversation, Splitting, Lifecycle {}

/** What the run was asked to do. */
export interface Assignment {
  subject: Subject;
  task: Task;
  instructions: Instruction[];
  /** The last run's merge turned the base red. */
  broke?: Broke;
}

/** The work as git and GitHub have it. */
export interface Change {
  head: Head;
  /** The worker's latest commit message. Not yet defused. */
  message?: string;
  /** `tip` is where Ralph last saw or put the branch. `shared` says that it may hold commits that are not Ralph's. */
  branch?: { name: string; base: string; tip?: string; pushedAt: number; shared: boolean };
  pull?: { number: number; url: string; template?: string };
  /** Absent when a person may have changed it since. */
  ready?: boolean;
  readyAt: number;
  /** When Ralph last turned a draft into a ready pull request. Never, where the repository has no drafts. */
  leftDraftAt?: number;
  hasDrafts?: boolean;
  /** The head was pushed no sooner than this. A person's push may be noticed long after it was made. */
  pushedAfter?: number;
  /** Which of the pull request's removals from the merge queue was the last that Ralph asked for. */
  ownRemoval?: number;
}

/** How far the loop has got. */
export interface Progress {
  /** The newest hosts that a closed network has refused, since a person last told the run to go on. */
  refusedHosts: string[];
  iterations: Iteration[];
  /** Whether a worker has something to do before the head can go further. */
  needsWork: boolean;
  feedback?: Feedback;
  notes: string;
  headStatus: HeadStatus;
  /** Each tree that an iteration ended on, with the first that did; 0 for the start. */
  seen: Map<string, number>;
  /** The run last ended for what a change to the base could mend, and has done nothing since. */
  baseAtFault?: boolean;
  /** `key` is that of the gates that ran there. */
  onBase?: GatesOnBase & { key: string };
}

/** What has been found so far. `reviews` and `trials` are by tree. */
export interface Reviews {
  reviews: Map<string, ReviewRecord[]>;
  findings: TrackedFinding[];
  trials: Map<string, Trial>;
}

export interface Spending {
  calls: Call[];
  /** Those of the runs that this one follows after a red merge. They still count towards `max-total-cost`. */
  callsOfEarlierRuns?: Call[];
  /** Time spent in phases, waiting aside. */
  ms: number;
  /** What had been used when a person last renewed the budget. */
  renewed: { iterations: number; calls: number; ms: number; at: number };
  /** Each agent's newest rate limit. */
  limits: Map<string, { until: number; exact: boolean; at: number }>;
}

/** What people have said, and what Ralph has yet to say. */
export interface Conversation {
  trigger?: Started["trigger"];
  heard: Set<string>;
  needsLabel: boolean;
  /** When the newest label that it has heard was given. */
  labelledAt: number;
  stoppedBy?: string;
  /** When a writer last said to go on, unless Ralph has queued the pull request since. */
  resumedAt?: number;
  /** What the status says will keep the work from merging. */
  warning?: string;
  /** People's review threads, to be answered once the work that they asked for has its SHIP. */
  unanswered: UnansweredThread[];
  /** Those who requested changes, to be asked for another review then. */
  toAskAgain: ReviewRequest[];
  /** When a typed `/ralph revise` last took all that writers had said in reviews. */
  reviewsTakenAt?: number;
  /** The newest comment of each thread, as of the rounds that were asked to deal with it. */
  threadsHeard: Set<number>;
  /** Writers' comments, by key, that a reviewer has `shipped` with, or asked with until a writer `settled` that. */
  commentsRead: Map<string, "shipped" | "settled">;
  unread: Omit<Unread, "type">;
  imagesLeftOut?: string[];
  /** Who is mentioned when the run needs a person, whether that has been done, and whether the label may be on. */
  startedBy?: string;
  notified?: boolean;
  mayHaveLabel?: boolean;
  outbox: Post[];
  /** Whether the status comment may not tell of the ending yet. */
  statusOutdated?: boolean;
}

/** `id` is `T1`, `T2`, …, by which a worker answers it. The body of a review has none. */
export type NamedThread = Thread & { id?: string };

export interface UnansweredThread {
  key: string;
  thread: NamedThread;
  /** How many iterations came before it. */
  since: number;
}

export interface ReviewRequest {
  key: string;
  reviewer: string;
  /** When they requested changes. */
  at: string;
}

/** A plan, and then the stories that it becomes. A run with stories changes no file itself. */
export interface Splitting {
  /** A writer has asked for a plan, so no edit is taken in its place. */
  planWanted?: boolean;
  /** What the last worker made instead of a change. The head's reviews are then of this. */
  plan?: Story[];
  proposedAt?: number;
  planApproved?: boolean;
  stories: Story[];
  storyStates: StoryState[];
  /** The head is the base with all of them in it. */
  storiesDone?: boolean;
  /** A story has been added for what the whole was missing, and no person has asked for more since. */
  addedMissing?: boolean;
  /** When a writer last asked for the stories to be worked on. */
  storiesAskedAt: number;
  /** Calls since then count towards `max-total-cost`. */
  totalSince: number;
}

/** Whether the run is in a phase, waiting or over. */
export interface Lifecycle {
  startedAt: number;
  updatedAt: number;
  inFlight?: { phase: Phase; agent?: string; at: number };
  /** How often a job has died in the present phase. */
  deaths: number;
  parked?: Parked;
  /** When it last parked or ended on what it had just seen. */
  restedAt?: number;
  /** Since when it has waited for something other than a person. */
  waitingSince?: number;
  ending?: Ended;
  endedAt?: number;
  /** It only reports what `broke`, until a person says to go on. */
  reportsOnly?: boolean;
  /** CI on the base was red on its merge, through no fault of that. */
  cleared?: boolean;
}

/** What each type of event does to a run that has started. */
export type Folds = {
  [Type in Exclude<Event["type"], "started">]: (run: Run, event: Extract<Event, { type: Type }>, at: number) => void;
};

/** All that a reviewer is told of a change. It needs no run behind it. */
export interface Submission
  extends
    Assignment,
    Pick<Change, "head" | "message">,
    Pick<Reviews, "findings">,
    Partial<Pick<Splitting, "plan" | "stories" | "storyStates">> {
  iteration: number;
  summary?: string;
  claimsDone?: boolean;
  examination?: Examination;
  /** What writers have said since the work was asked for. */
  comments?: { by: string; text: string }[];
  claims?: BotClaim[];
  /** A person wants only a verdict on their own pull request. */
  secondOpinion?: boolean;
}

/** A plan meets none yet. */
export function criteriaToMeet({ task, plan }: Submission): string[] {
  return plan ? [] : task.criteria;
}

export function submissionOf(run: Run): Submission {
  const { summary, claimsDone } = run.iterations.at(-1) ?? {};
  return { ...run, iteration: run.iterations.length, summary, claimsDone, examination: run.headStatus.examination };
}

export interface Iteration extends Pick<Worked, "status" | "summary" | "problem" | "claimsDone" | "head" | "message"> {
  number: number;
  worker: string;
  notices: string[];
  /** Set when it made no progress, to what it repeated. */
  repeats?: string;
  reworded?: boolean;
  squashed?: boolean;
  planned?: boolean;
  gates?: { passed: string[]; failure?: GateFailure; failsOnBase?: boolean };
  examination?: Examination;
  reviews: ReviewRecord[];
  redChecks?: string[];
  ms: number;
}

export interface Call extends AgentCalled {
  role: Role;
  at: number;
  /** Whether it ran to its end, and so had the chance to report its cost. */
  whole: boolean;
}

export interface ReviewRecord {
  agent: string;
  iteration: number;
  commit: string;
  review: Review;
}

export interface TrackedFinding extends Finding {
  open: boolean;
  /** The reviewer who last raised it. */
  raisedBy: string;
}

export interface Instruction {
  /** The reviewer's question, which this answers. */
  question?: string;
  words?: string;
  threads: NamedThread[];
  /** Whether no worker has finished an iteration with it yet. */
  fresh: boolean;
}

/** What the present head has earned. New work starts it over. */
export interface HeadStatus {
  gatesKey?: string;
  examination?: Examination;
  /** The reviewers who said SHIP. */
  ships: string[];
  /** What a reviewer has asked, until a person says to go on. */
  question?: string;
  /** The keys of the comments that it had before it. */
  askedWith?: string[];
  /** Why each reviewer since the last verdict did not answer. */
  noAnswers: string[];
  /** Whether Ralph may have review threads of its own to resolve. */
  threadsOpen?: boolean;
  ticked?: boolean;
  rerun?: { at: number; checks: string[] };
  /** CI failed on this commit, after these reviewers had said SHIP. */
  red?: { commit: string; ships: string[] };
  /** CI was red on the base too. */
  baseWasRed?: boolean;
  /** The tip of the base on whose merge the gates passed. */
  baseChecked?: string;
  /** Ralph has asked for it to be put in the merge queue, where it may still be. */
  queued?: { removals: number; baseTip: string };
  /** How often the base has been merged in and pushed. */
  updates: number;
}

export function initialHeadStatus(): HeadStatus {
  return { ships: [], noAnswers: [], updates: 0 };
}

/** The reviews that make up the head's SHIP. */
export function shipReviews({ iterations, headStatus }: Progress): Review[] {
  const reviews = iterations.flatMap(({ reviews }) => reviews);
  return headStatus.ships.flatMap((agent) => reviews.findLast((record) => record.agent === agent)?.review ?? []);
}

/** The gate that failed when the gates last ran, if it fails on the base too. */
export function redOnBase({ iterations }: Progress): string | undefined {
  const gates = iterations.findLast(({ gates }) => gates)?.gates;
  return gates?.failsOnBase ? gates.failure?.command : undefined;
}

/** What these gates did on the head's base, if they have run there. */
export function knownOfBase({ onBase, head }: Change & Progress, gatesKey: string): GatesOnBase | undefined {
  return onBase?.commit === head.base && onBase.key === gatesKey ? onBase : undefined;
}

/** The merged pull requests that a run follows. People go on talking there. */
export function earlierPulls({ broke }: Assignment): number[] {
  return [broke?.pull, broke?.revertedBy].filter((number) => number !== undefined);
}

/** An empty change makes no branch, but one that has been emptied since must still be pushed. */
export function needsPush(run: Change, head: Head): boolean {
  if (!run.branch || head.commit === run.branch.tip) return false;
  return !head.empty || run.pull !== undefined;
}

export const STATUS_KEY = "status";
export const RESOLVE_THREADS = { kind: "resolve-threads", key: "resolve-threads" } as const;

/** The newest reason for another iteration. */
export type Feedback =
  | { from: "gate"; failure: GateFailure; afterMerge?: boolean; failsOnBase?: boolean }
  | { from: "review"; review: Review }
  | { from: "ci"; text: string; inQueue?: boolean; beforeWork?: boolean }
  | { from: "base"; text: string }
  | { from: "conflict"; paths: string[] }
  | { from: "refusal"; refusal: Refusal }
  | { from: "blocked"; problem: string }
  | { from: "plan"; problem: string }
  | { from: "rewrite" };

/** A review as it is posted. `lead` takes the place of the line that names the iteration. */
export interface Verdict {
  record: ReviewRecord;
  base: string;
  examination?: Examination;
  lead?: string;
}

/** Something recorded that has yet to be said or done on GitHub. `key` goes in its marker. */
export type Post = { key: string } & (
  | ({ kind: "review" } & Verdict)
  | { kind: "reply"; on: number; thread?: number; text: string }
  | ({ kind: "answer" } & UnansweredThread)
  | ({ kind: "request-review" } & ReviewRequest)
  | { kind: "needs-you"; reason: Reason }
  | { kind: "needs-nobody" }
  | { kind: "patch"; patch: string }
  | { kind: "plan"; stories: Story[] }
  | { kind: "close-pull"; number: number }
  | { kind: "reopen" }
  | { kind: "reverting" }
  | { kind: "resolve-threads" }
  | { kind: "dequeue" }
  | { kind: "clean-up" }
);
