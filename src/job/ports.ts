import type { Settings } from "../config/settings.js";
import type { BaseCheck } from "../core/broken-base.js";
import type { Event, Merge, Started, Story, Task, Thread } from "../core/events.js";
import type { Source } from "../core/fingerprint.js";
import type { Command } from "../core/observations.js";
import type { Run, Verdict } from "../core/run.js";
import type { Images, Journal, Ports, Workspace } from "../engine/ports.js";

/** An account, as REST or GraphQL gives one. */
export type Author = { login: string; __typename?: string; type?: string } | null | undefined;

/** GitHub gives a pull request as an issue too. */
export interface Issue {
  number: number;
  title: string;
  body?: string | null;
  user?: Author;
  /** How many it has. */
  comments?: number;
  state?: string;
  labels?: (string | { name?: string } | null)[];
  created_at?: string;
  updated_at: string;
  pull_request?: unknown;
  issue_dependencies_summary?: { blocked_by: number; total_blocked_by?: number };
  sub_issues_summary?: { total: number };
  parent_issue_url?: string | null;
}

export interface PullRequest {
  number: number;
  url: string;
  title: string;
  body: string;
  author: Author;
  state: "open" | "closed" | "merged";
  head: string;
  branch: string;
  base: string;
  isFork: boolean;
}

/** Issues and pull requests, before a run has them. */
export interface Issues {
  /** The account that owns the repository. */
  readonly owner: string;
  /** Nothing, if it has been deleted or the token cannot see it. */
  find(number: number): Promise<Issue | undefined>;
  pullRequest(number: number): Promise<PullRequest>;
  /** The number of the pull request from a branch of this repository, or of a fork: an open one, or else the newest. */
  pullFrom(branch: string, forkOwner?: string): Promise<number | undefined>;
  canWrite(author: Author): Promise<boolean>;
  /** The issue as a writer saw it at that time. Nothing, if a stranger has changed it since. */
  taskAt(issue: Issue, at: string): Promise<Task | undefined>;
  /** The issue of this repository that it may be a story of. With `ask`, it may cost a request. */
  parentOf(issue: Issue, options: { ask: boolean }): Promise<number | undefined>;
  storyTask(issue: Issue, story: Story): Promise<Task>;
  /** The numbers of those that are open. */
  writersSubIssues(issue: Issue): Promise<number[]>;
  /** Someone who may triage may close an issue too. */
  wasClosedByStranger(number: number): Promise<boolean>;
  ensureStories(run: Run): Promise<number[]>;
  withLinks(task: Task, own: { number: number; at: string }): Promise<Task>;
  /** The images in a text that was written in one of these places. */
  images(places: { issue?: number; pull?: number }, text: string): Promise<Images>;
  /** A writer's label as a command, with the task as it read then. `edited`: a stranger has changed that text since. */
  labelOn(issue: Issue): Promise<Command | "unlabelled" | "edited">;
  isLabelled(issue: Issue): Promise<boolean>;
  /** All its labels, and the `wanted` ones that it would have if only writers had added and removed any. */
  labelsOn(
    number: number,
    wanted: (label: string) => boolean,
  ): Promise<{ present: string[]; byWriters: string[]; events: number }>;
  /** What these issues wait for. Making it costs no request. */
  dependencies(issues: Issue[]): Dependencies;
}

/** `unseen`: it is in a repository that the token cannot read, or that does not exist. */
export type DependencyState = "open" | "closed" | "unseen";

/** An issue or a pull request is named `#12`, or `owner/repo#12` in another repository. Asking again is free. */
export interface Dependencies {
  /** What an open one waits for, by its text and by GitHub's "blocked by" links. Links that are all closed are read only with `closedLinks`. */
  namedBy(name: string, options?: { closedLinks: boolean }): Promise<string[]>;
  stateOf(name: string): Promise<DependencyState>;
  markClosed(number: number): void;
}

/** `ask` and `review` are answered apart from any run. */
export interface GivenCommand extends Omit<Command, "name"> {
  name: Command["name"] | "ask" | "review";
  on: number;
  /** What takes Ralph's reaction. The body of a review takes none. */
  post?: Reactable;
  /** It is the body of a review, whose threads go with it. */
  inReview?: boolean;
}

export type Wanted = (command: GivenCommand) => boolean;
export type Reactable = { issue: number } | { comment: number } | { reviewComment: number };
export type Place = { number: number; isPull: boolean };

/** What is said while no run's lock is held. Every write may be repeated without harm. */
export interface Comments {
  /** The commands that writers gave there, that `wanted` accepts, and that Ralph has not replied to. */
  commandsOn(place: Place, wanted: Wanted): Promise<GivenCommand[]>;
  /** Shows that a label or a command has been seen. */
  acknowledge(what: Reactable | undefined): Promise<void>;
  /** What writers have said in the review thread where it was given, if it was given in one. */
  threadOf(command: GivenCommand): Promise<Thread | undefined>;
  reply(command: GivenCommand, text: string): Promise<void>;
  /** Replies with a review. */
  review(command: GivenCommand, verdict: Verdict): Promise<void>;
  /** Says what keeps a run from starting or going on. With `withNoticeLock`, it waits for any other job that is posting. */
  announce(number: number, text: string, options?: { withNoticeLock: boolean }): Promise<void>;
  /** The same, never as the status comment. */
  notice(number: number, text: string): Promise<void>;
}

export type Labelled = { issue: Issue; by: Author; at: string };

/** The whole repository at once, for a sweep. */
export interface Listings {
  /** The open issues with the label, oldest first. */
  labelledIssues(): Promise<Issue[]>;
  /** Who last gave each of them the label, and when. */
  labellings(issues: Issue[]): AsyncIterable<Labelled>;
  /** As `commandsOn`, for the recent comments everywhere. Nothing, where GitHub does not give that list. */
  recentCommands(wanted: Wanted): Promise<GivenCommand[] | undefined>;
  /** The same for reviews and their threads. Where GitHub does not give that list, the `pulls` are read one by one. */
  recentReviewCommands(wanted: Wanted, pulls: number[]): Promise<GivenCommand[]>;
  /** The closed issues and pull requests that still say that Ralph needs a person. */
  closedNeedingYou(): Promise<number[]>;
  /** Text that changes when the run's issue, its pull request or one of `sources` does. A `listed` issue costs no request. */
  stateOf(run: Run, sources: Source[], listed: Issue[]): Promise<string>;
}

/** CI on the base, after Ralph's merges. */
export interface BaseCi {
  /** The commits of those merges, given oldest first, on which something may have failed. */
  suspects(merges: Merge[]): Promise<string[]>;
  /** The checks that ran for a commit when it came onto the base. */
  checksOn(commit: string, base: string): Promise<BaseCheck[]>;
  /** Those that ran for the head of a pull request. */
  jobsOnPull(commit: string): Promise<BaseCheck[]>;
  /** False if the token may not run them again. */
  rerun(checks: BaseCheck[]): Promise<boolean>;
  explain(checks: BaseCheck[]): Promise<string>;
}

export interface Branches {
  defaultBranch(): Promise<string>;
  /** Fetches a branch into the workspace's git directory, and returns its tip if it exists. */
  fetch(branch: string): Promise<string | undefined>;
  /** As `fetch`, without fetching. */
  tip(branch: string): Promise<string | undefined>;
}

/** A journal as it was read from the server, without its lock. */
export interface Stored {
  key: string;
  commit?: string;
  text: string;
  events: Event[];
  /** Present while a job holds it, or died holding it. */
  lock?: string;
  /** Of all that could end its run's wait, as the last job left it. */
  fingerprint?: string;
}

export interface ReadJournals {
  stored: Stored[];
  unreadable: { key: string; error: Error }[];
}

/** Which commands a run would still take. */
export interface Listener {
  heard: string[];
  /** When it was asked for. */
  since?: string;
  /** Whether a request for changes is for Ralph. */
  takesRequests: boolean;
}

/** All that a sweep needs to know of the newest run in one commit of a journal. */
export interface Summary extends Listener {
  key: string;
  commit?: string;
  /** The issue or pull request that has its status comment. */
  place?: number;
  pull?: number;
  earlierPulls: number[];
  outcome?: string;
  mayHaveLabel?: boolean;
  labelledAt: number;
  /** Its merge, while CI on the base may still turn red on it. */
  watched?: { merge: Merge; base: string; at: number };
}

/** The summaries of finished journals, kept on the server. */
export interface Index {
  summaries: Summary[];
  /** It does nothing if the token may not push, or another job was quicker. */
  save(summaries: Summary[]): Promise<void>;
}

/** None of this costs an API request. */
export interface Journals {
  read(key: string): Promise<Stored>;
  /** Each journal's commit, by its key. */
  list(): Promise<Map<string, string>>;
  /** Those keys must be among the listed. */
  readEach(keys: string[]): Promise<ReadJournals>;
  readIndex(): Promise<Index>;
  /** Fetches the commits that a journal keeps into the workspace's git directory. */
  fetchKeptWork(key: string): Promise<void>;
  /**
   * Nothing, if another job holds the journal or has written to it since it was read. `withFirstWrite` saves a push:
   * it is then the first write that finds this out.
   */
  take(stored: Stored, options?: { withFirstWrite: boolean }): Promise<Journal | undefined>;
  /** Nothing, if another job is answering that command. */
  lockQuestion(commandId: string): Promise<QuestionLock | undefined>;
}

export interface QuestionLock {
  /** How often earlier jobs began to spend on it. */
  tries: number;
  count: (tries?: number) => Promise<void>;
  /** With `forget`, nothing is left on the server. */
  release(options: { forget: boolean }): Promise<void>;
}

/** The work tree, which one run after another uses. */
export interface JobWorkspace extends Pick<
  Workspace,
  "headAt" | "startOver" | "merge" | "squash" | "contains" | "firstParents" | "readFile"
> {
  /** Names the files, such as a plan, whose edits by a worker are undone. */
  pinFiles(paths: string[]): void;
  /** Names the branch that the run merges into, for the `git` of agents and gates. */
  setBaseBranch(name: string): void;
  /** Removes all that was not there at the start, ignored files too. */
  reset(): Promise<void>;
}

/** All that a job can do to a repository. */
export interface Repository {
  issues: Issues;
  comments: Comments;
  listings: Listings;
  branches: Branches;
  baseCi: BaseCi;
  journals: Journals;
  workspace: JobWorkspace;
  /** The driver's ports on GitHub, new for each run. `commands` came another way than by comment. */
  portsForRun(run: {
    settings: Settings;
    commands: Command[];
    startAfresh: (label: Command) => Promise<Started>;
    fetchHistory: () => Promise<void>;
  }): Pick<Ports, "inbox" | "pullRequests">;
}
