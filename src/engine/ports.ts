import type { AgentSpec, Role, Usage } from "../core/agent.js";
import type { BaseCheck } from "../core/broken-base.js";
import type { Event, Started } from "../core/events.js";
import type { Awaited } from "../core/fingerprint.js";
import type { Diff, FileChange, Head, Refusal } from "../core/head.js";
import type { HoldFacts } from "../core/hold-facts.js";
import type { Check, Command, MergeRefusal, People, PullFacts, StoriesFacts } from "../core/observations.js";
import type { MergeMethod } from "../core/rules.js";
import type { Post, Run } from "../core/run.js";
import type { Price } from "../core/spending.js";

export interface AgentCall {
  spec: AgentSpec;
  role: Role;
  iteration: number;
  prompt: string;
  timeoutMs: number;
  /** What is left of `max-cost`. */
  budgetUsd?: number;
  /** Whether any limit needs this call's cost, and the user's own price for the agent. */
  isLimited?: boolean;
  price?: Price;
  signal: AbortSignal;
  /** One line on what the agent is doing. It is the agent's own text: neither masked nor defused. */
  onActivity(line: string): void;
  /** Each line that it prints, as it is. */
  onOutput?: (line: string) => void;
  /** Each time that a closed network refuses a connection, with the line of `allowed-hosts` that would allow it. */
  onRefusedHost?: (host: string) => void;
}

/** `reply` is the agent's last message, without any echo of the prompt. */
export type AgentResult = { reply: string; usage: Usage } & (
  | { status: "answered" | "timed-out" | "aborted" | "over-budget" }
  /** With `no-price`, the message names the model. */
  | { status: "error" | "key-refused" | "no-price"; message: string }
  /** `exact` is true when the CLI gave the reset as a timestamp, and false when it was read from words. */
  | { status: "rate-limited"; message: string; reset?: { at: number; exact: boolean } }
);

export interface Agents {
  /** Makes every agent ready to run, or throws a RalphError that names the missing program or key. */
  prepare(specs: AgentSpec[]): Promise<void>;
  /** Runs one agent in a new process. Nothing that it started is alive when this returns. */
  call(call: AgentCall): Promise<AgentResult>;
}

export interface ShellCall {
  command: string;
  timeoutMs: number;
  signal: AbortSignal;
  onActivity(line: string): void;
  onRefusedHost?: AgentCall["onRefusedHost"];
}

export interface ShellResult {
  status: "passed" | "failed" | "timed-out" | "aborted" | "needs-docker";
  exitCode?: number;
  /** Both streams, interleaved; the middle is cut when it is long. */
  output: string;
}

/** Runs gates and `setup` in the work tree. */
export interface Shell {
  run(call: ShellCall): Promise<ShellResult>;
  /**
   * Says whose code the next commands run, and drops what gates have written outside the work tree: in the home, the
   * tool cache and /tmp. They find what `setup` left there. What it left while it ran on the change is not for the base.
   */
  useHomeOf(code: "base" | "change"): Promise<void>;
  /** Drops all that `setup`, gates and agents have written outside the work tree. */
  reset(): Promise<void>;
}

export interface Capture {
  head: Head;
  refusal?: Refusal;
  /** Sentences for the next worker, such as that its edits inside a submodule were left out. */
  notices: string[];
}

/** The work tree and the private git directory behind it. Revisions are commit or tree ids. */
export interface Workspace extends WorkTree, Commits, Revisions, StateFiles {}

/** The files that agents and gates find on disk. */
export interface WorkTree {
  /** Makes the work tree hold `head`, undoing whatever was done to it, ignored files aside. */
  show(head: Head): Promise<void>;
  /**
   * Shows `tree` (the head's own by default) until the next `show`. After a crash, `head` is put back.
   * Another tree is shown without the head's ignored build output, and what is built on it is dropped.
   */
  checkOutTemporarily(head: Head, tree?: string): Promise<void>;
  /** As `checkOutTemporarily`, for a tree with the base's code. True if `setup` must run on it, as its output was made from the change. */
  checkOutBase(head: Head, tree: string): Promise<boolean>;
  /** As `checkOutTemporarily`, with the base's agent instructions and config in place of the worker's, and its `also` too. */
  checkOutForReview(head: Head, also?: string[]): Promise<void>;
  /** Puts each submodule that is in use at the commit that the shown tree records. False if one cannot be had: it is then empty. */
  updateSubmodules(): Promise<boolean>;
  /** Throws if `updateSubmodules` could not get one, and `setup` has not fetched it since. */
  requireSubmodules(): Promise<void>;
  /** Whether two revisions record different submodules, or different commits for one. */
  submodulesDiffer(from: string, to: string): Promise<boolean>;
  /** Undoes all that runs have done to the files, ignored ones too. A person's own folder is left as it is. */
  reset(): Promise<void>;
  /** Call it after `setup`. The files that are untracked now count as ignored, and what is in `.git` is kept. */
  ignoreUntracked(): Promise<void>;
  /** Snapshots the work tree as a child of `from`. With nothing new to commit, the commit stays `from`'s. */
  capture(from: Head, message: string): Promise<Capture>;
}

/** Makes heads, without touching the work tree. */
export interface Commits {
  /** The head for a commit as it stands, measured from its merge base with `baseTip`. */
  headAt(commit: string, baseTip: string): Promise<Head>;
  /** A head with the files of `baseTip` that also descends from `old`, so that starting afresh needs no force push. */
  startOver(old: string, baseTip: string, message: string): Promise<Head>;
  /** Merges `other` into the head. On a conflict the result has `merging`. */
  merge(head: Head, other: { commit: string; baseTip: string; message: string }): Promise<Head>;
  /** Commits new content for one file. */
  rewrite(head: Head, file: { path: string; content: Uint8Array; message: string }): Promise<Head>;
  /** The head as one commit on its base. */
  squash(head: Head, message: string): Promise<Head>;
  /** The head with its commits since `tip` made again, and signed. Without a key it stays as it is. */
  sign(head: Head, tip: string | undefined): Promise<Head>;
}

export type Range = { since: string } | { count: number };

/** Reads and compares what is stored. */
export interface Revisions {
  /** The tree `onto`, with `paths` as they are in `from`; those that `from` lacks are removed. */
  overlay(onto: string, from: string, paths: string[]): Promise<string>;
  contains(commit: string, ancestor: string): Promise<boolean>;
  changes(from: string, to: string): Promise<FileChange[]>;
  /** A unified diff with three lines of context, or the `whole` of each file. No attribute of the worker's can hide text from it. */
  diff(from: string, to: string, options: { maxBytes: number; paths?: string[]; whole?: boolean }): Promise<Diff>;
  /** The messages of a commit and its ancestors, newest first, without merges. */
  messages(commit: string, range: Range): Promise<string[]>;
  /** A commit and those that were the branch's tip before it, newest first. */
  firstParents(commit: string, range: Range): Promise<{ commit: string; message: string }[]>;
  /** The files directly in these folders, each of which is "" or ends in a slash. */
  list(revision: string, folders: string[]): Promise<string[]>;
  /** A regular file's content at a revision. */
  readFile(revision: string, path: string): Promise<Uint8Array | undefined>;
}

/** The folder through which Ralph and an agent pass files. */
export interface StateFiles {
  /** Relative to the work tree. */
  readonly stateDir: string;
  /** Replaces all that is in the state folder with these files. */
  writeState(files: Record<string, string | Uint8Array>): Promise<void>;
  /** A state file's text. `unreadable` says why one that exists was not read: it is not a regular file, or too large. */
  readState(name: string): Promise<{ text: string } | { unreadable: string } | undefined>;
}

export interface Delivery {
  /** Moves the run's branch in the same push, if it is still at `expected` (absent: if it does not exist). */
  branch?: { name: string; commit: string; expected?: string };
  /** A commit that is on no branch, to be kept reachable from the journal. */
  keep?: string;
  /** The events take the place of all that are stored. The ref's history goes, and every commit that was kept there. */
  purge?: boolean;
  /** Lets go of the merge lock in the same push. */
  unlocksMerges?: boolean;
}

/** Unless it is `recorded`, nothing was written. */
export type Appended = { status: "recorded" | "branch-moved" } | { status: "refused"; message: string };

/** A run's journal, while this process holds its lock. */
export interface Journal {
  /** What it held when the lock was taken. */
  readonly events: readonly Event[];
  /** The job before this one died while it held the lock. */
  readonly wasLeftLocked?: boolean;
  /** Stores all of the events or none. Throws LockLostError if another job has taken over. */
  append(events: Event[], delivery?: Delivery): Promise<Appended>;
  /** Lets go of the lock, storing `events` in the same write. A `fingerprint` lasts until the lock is next taken. */
  release(events?: Event[], fingerprint?: string): Promise<void>;
}

export interface Clock {
  now(): number;
  /** Returns early, without an error, when `signal` aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

/** `name` is its file's in the state folder. */
export interface Image {
  name: string;
  url: string;
  bytes: Uint8Array;
}

export interface Images {
  files: Image[];
  /** What could not be had and why, a line of Markdown each. */
  leftOut: string[];
}

/** Where people's commands arrive: comments on GitHub, `ralph steer` in a terminal. */
export interface Inbox {
  listen(run: Run): Promise<People>;
  /** Only on GitHub. */
  conversation?: {
    comments(run: Run): Promise<Pick<HoldFacts, "comments" | "claims">>;
    images(run: Run): Promise<Images>;
    holds(run: Run, holdLabels: string[]): Promise<HoldFacts>;
  };
}

/**
 * Where pull requests live. Every write may be repeated without harm, because a job can die between doing a thing and
 * recording it. A service that is down is an OutageError; a refusal that a person must mend is a RalphError.
 */
export interface PullRequests {
  /** The account that owns the repository. */
  readonly owner: string;
  /** Throws if the token lacks what the run will need, as far as GitHub tells without a write. It asks once a job. */
  requireAccess(run: Run, needs: { toCi: boolean }): Promise<void>;
  /** Whether the run's base requires signed commits, and this job has no key. */
  lacksSigningKey(run: Run): Promise<boolean>;

  /** Fetches a branch into the workspace's git directory, and returns its tip if it exists. */
  fetch(branch: string): Promise<string | undefined>;
  /** Fetches the base, the run's branch and the work that its journal keeps, unless this job has done so. */
  fetchHistory(): Promise<void>;
  /** Why this branch could not be made, if another's name is in its way. */
  clashWith(branch: string): Promise<string | undefined>;
  /** Whether the workspace's git directory has this commit. */
  holds(commit: string): Promise<boolean>;
  /** The first event of a new run for a label that came after the pull request was merged or closed. */
  startAfresh(label: Command): Promise<Started>;

  ensurePull(run: Run): Promise<{ number: number; url: string; draft?: boolean; template?: string }>;
  /** Gives the pull request the run's title, unless a person has edited it. */
  ensureTitle(run: Run): Promise<void>;
  ensureReady(run: Run, ready: boolean): Promise<void>;
  ensurePosted(run: Run, post: Post): Promise<void>;
  /** `isFirst` says that its issue has just been seen without a comment. */
  ensureStatus(run: Run, known?: { isFirst: boolean }): Promise<void>;

  lookAtPull(run: Run): Promise<PullFacts>;
  /** The names of the checks that fail on a commit. */
  failingOn(commit: string): Promise<string[]>;
  /** The checks that ran for a commit when it came onto the base. */
  checksOnBase(commit: string, base: string): Promise<BaseCheck[]>;
  /** Runs failed checks again, and returns those that it could. */
  rerun(checks: Check[]): Promise<Check[]>;
  /** What the failed checks said, for the worker. */
  explain(checks: Check[]): Promise<string>;

  /** Takes the repository's merge lock, if no other job holds it. */
  lockMerges(): Promise<boolean>;
  unlockMerges(): Promise<void>;
  /** Merges the run's head, and no other commit. It gives the commit that this made. */
  merge(run: Run, method: MergeMethod): Promise<MergeRefusal | { commit: string }>;
  /** Puts the run's head in the merge queue, and no other commit. */
  enqueue(run: Run): Promise<MergeRefusal | undefined>;
}

/** The sub-issues of an issue that is split. */
export interface Stories {
  /** Those of the run, or of its parent. */
  look(run: Run): Promise<StoriesFacts>;
  /** Makes a sub-issue of each story that has no number, once however often it is asked, and returns their numbers. */
  ensureOpened(run: Run): Promise<number[]>;
}

/** A view of the run as it goes. All text that it is given has been masked. */
export interface Observer {
  event(event: Event, run: Run): void;
  /** A line from an agent or a gate. */
  activity(line: string): void;
  /** Something that Ralph is doing between events, such as waiting. */
  note(line: string): void;
  warn(line: string): void;
}

/** All that the driver can do to the world. There are no pull requests in a terminal. */
export interface Ports {
  agents: Agents;
  shell: Shell;
  workspace: Workspace;
  journal: Journal;
  inbox: Inbox;
  pullRequests?: PullRequests;
  stories?: Stories;
  /** Reads how the things stand that a parked run waits for. */
  fingerprint?: (run: Run, awaited: Awaited) => Promise<string>;
  clock: Clock;
  observer: Observer;
  /** Hides secrets. */
  mask: (text: string) => string;
  /** Hides known secrets, and leaves what only looks like one. */
  maskKnown: (text: string) => string;
}

/** The part that gates and agents need to run on a tree. */
export interface TreePorts extends Pick<Ports, "agents" | "shell" | "clock" | "mask" | "maskKnown"> {
  workspace: WorkTree & Revisions & StateFiles;
  observer: Omit<Observer, "event">;
}
