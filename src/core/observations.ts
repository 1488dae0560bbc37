import type { Story, StoryState, Task, Thread, Unread } from "./events.js";
import type { HoldFacts } from "./hold-facts.js";

/** What the driver has seen of the world. A part that is absent has not been looked at, or is out of date. */
export interface Observations {
  now: number;
  job: JobLimits;
  people?: People;
  /** When `people` was last read. */
  listenedAt: number;
  /** It is dropped whenever `people` is read again. */
  holds?: HoldFacts;
  /** The protected paths that the change touches. */
  protectedPaths?: string[];
  pull?: PullFacts;
  base?: BaseFacts;
  /** Of the run, or of its parent. */
  stories?: StoriesFacts;
  landing: Landing;
}

export interface StoriesFacts {
  states: StoryState[];
  /** Once all are done: the open sub-issues that writers have added, and that are none of them. */
  others: number[];
  /** What counts towards `max-total-cost`: the parent's calls and all of theirs. */
  costUsd: number;
}

export interface JobLimits {
  startedAt: number;
  endsAt?: number;
  /** A job gives its runner back rather than wait for long. A terminal waits. */
  parks: boolean;
  /** When this job called agents for other runs. */
  earlierCalls: number[];
}

/** A label or command from someone with write access. */
export interface Command {
  id: string;
  name: "label" | "revise" | "resume" | "plan" | "stop" | "help" | "unknown";
  by: string;
  at: string;
  /** The issue or pull request where it was given. */
  on?: number;
  /** The review thread where it was given, by its first comment. */
  thread?: number;
  /** It came with a request for changes that still stands. If it is `implied`, that is all: nobody typed a command. */
  requestedChanges?: boolean;
  implied?: boolean;
  words?: string;
  threads?: Thread[];
  task?: Task;
  /** With a label: the open sub-issues that writers have written and attached. */
  stories?: Story[];
  /** It comes from this parent, whose story the run is from now on. */
  parent?: number;
}

export interface People {
  /** Oldest first. */
  commands: Command[];
  issue?: { open: boolean; labelled: boolean; hasComments?: boolean };
  pull?: "open" | "closed" | "merged";
  mergeCommit?: string;
  parentStopped?: boolean;
  /** When the comment with the proposed plan was made, if it is there. */
  planPostedAt?: number;
  /** Of the issue and its parent, or of a person's pull request. */
  labels?: string[];
  /** Of Ralph's own pull request. */
  pullLabels?: string[];
  /** The pull request's title, if a person has edited it. */
  title?: string;
  unread?: Omit<Unread, "type">;
  /** Where the run's branch is now. */
  tip?: string;
}

export interface Check {
  name: string;
  /** A `held` workflow run waits for a writer's approval. `action-required` is an App's own request. */
  state: "passed" | "skipped" | "pending" | "failed" | "inconclusive" | "held" | "action-required";
  /** GitHub's own word for the state. */
  detail: string;
  /** Changes when the check is run again. */
  key: string;
  url?: string;
  /** The check run and its workflow run, where it has them. */
  id?: number;
  runId?: number;
  /** Other jobs of its workflow run are still going. */
  runUnfinished?: boolean;
  /** Set if it was skipped for an event of the pull request, which may have been a draft then. */
  skip?: Skip;
}

export interface Skip {
  /** When its workflow run was created, by GitHub's clock. */
  at: number;
  /** No earlier run of its workflow is on this commit. */
  isFirstRun: boolean;
  /** The check is shown as failed, for it did in an earlier run, which was created at this time. */
  failedAt?: number;
  workflow?: { path: string; name: string };
  /** What the workflow's file says. */
  testsDraft?: boolean;
  ignoresPushes?: boolean;
}

/** A rule of the base branch, by its type in a ruleset, and what it names: environments, tools, a count. */
export interface BranchRule {
  type: string;
  names: string[];
}

export interface QueueFacts {
  /** GitHub runs no CI for what the job's own token puts in a queue. */
  startsCi: boolean;
  /** Absent unless the pull request is in the queue. */
  entry?: "waiting" | "leaving";
  /** How often it has left the queue, and how it last did, unless it is back in it. */
  removals: number;
  removal?: QueueRemoval;
}

export interface QueueRemoval {
  why: "merged" | "person" | "failed" | "conflict" | "timeout" | "other";
  /** GitHub's own word for it. */
  detail: string;
  by: string;
  /** It was Ralph's account, which a personal token shares with its owner. */
  byMe: boolean;
  at: number;
  /** What failed on the queue's commit. */
  failed: Check[];
}

export interface PullFacts {
  state: "open" | "closed" | "merged";
  mergeCommit?: string;
  head: string;
  baseBranch: string;
  draft: boolean;
  mergeable: "yes" | "unknown" | "conflicts" | "behind" | "blocked";
  checks: Check[];
  requiredChecks: string[];
  approvalsMissing: number;
  /** Where it is `blocked`: the rules that it is not known to meet. */
  unmet?: BranchRule[];
  /** The base requires signed commits. GitHub's words for what is wrong with these, if Ralph has a key. */
  unsigned?: string[];
  /** When it was last marked ready, by GitHub's clock. Read only where a check was skipped. */
  readyAt?: number;
  /** Set where the base takes changes through a merge queue. */
  queue?: QueueFacts;
  /** Writers whose latest review asks for changes. */
  vetoes: string[];
}

export interface BaseFacts {
  tip: string;
  /** Whether the head already contains the tip. */
  contained: boolean;
  /** The tip no longer contains the commit that the change is measured from. */
  rewritten: boolean;
  /** The protected paths that a merge into the tip would change, where that is not the commit it is measured from. */
  protectedPaths: string[];
  /** The names of the checks that fail on the tip. Read only when the head has a failing check. */
  red: string[];
  /** For a revert: whether the checks that broke have passed since, or may be about to. */
  mended?: "yes" | "perhaps";
}

export interface MergeRefusal {
  kind: "again" | "person" | "signatures" | "queue" | "method" | "other";
  message: string;
}

/** How far this job has got with merging the present head. */
export interface Landing {
  /** When it first looked at CI, and when what it saw last changed. */
  since?: number;
  changedAt?: number;
  /** What it saw then. */
  lastPull?: string;
  /** Since when it has waited for the merge lock. */
  queuedAt?: number;
  lock?: "held" | "busy";
  baseTries: number;
  refusals: MergeRefusal[];
}
