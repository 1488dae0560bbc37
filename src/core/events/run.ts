/** How a run begins, is steered, and stops. */
import * as z from "zod/mini";
import { gitId, Head, stories, strings, time } from "./fields.js";
import { Broke, Merge } from "./merge.js";

export const Task = z.object({
  title: z.string(),
  body: z.string(),
  criteria: strings,
  /** The plan file that the task is a story of. */
  plan: z.optional(z.string()),
  /** The issues and pull requests that it names. One has its `text` if a writer wrote that. */
  links: z.optional(z.array(z.object({ number: z.number(), title: z.string(), text: z.optional(z.string()) }))),
  /** What of the issue is not in it and why, in Ralph's own words. */
  leftOut: z.optional(strings),
});
export type Task = z.infer<typeof Task>;

/** `pull` is a person's pull request, `increment` one PR of a standing task. An issue with a `parent` is a story of that. */
const Work = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("issue"),
    number: z.number(),
    parent: z.optional(z.number()),
    /** Its parent had finished when this run began. */
    formerParent: z.optional(z.number()),
  }),
  z.object({ kind: z.literal("pull"), number: z.number() }),
  z.object({ kind: z.literal("story"), plan: z.string(), story: z.string() }),
  z.object({ kind: z.literal("increment"), sequence: z.number() }),
  z.object({ kind: z.literal("local") }),
]);
/** What a run is for: some work, or undoing the merge `of` that work. */
const Subject = z.discriminatedUnion("kind", [Work, z.object({ kind: z.literal("revert"), of: Work })]);
export type Subject = z.infer<typeof Subject>;

/** A run begins. A later `started` in the same journal begins another. */
export const Started = z.object({
  type: z.literal("started"),
  subject: Subject,
  task: Task,
  head: Head,
  /** The label or command that asked for it. Comments older than `at` are not for this run. */
  trigger: z.optional(z.object({ id: z.string(), by: z.string(), at: time })),
  /** Absent in a terminal. `tip` is where the branch was, if it existed. */
  branch: z.optional(z.object({ name: z.string(), base: z.string(), tip: z.optional(gitId) })),
  /** A person's pull request, which the run improves. */
  pull: z.optional(z.object({ number: z.number(), url: z.string() })),
  /** False when an issue was started without the label, whose absence then does not stop it. */
  labelled: z.optional(z.boolean()),
  /** Notes carried over from the run before. */
  notes: z.optional(z.string()),
  /** The sub-issues that the issue already has. */
  stories: z.optional(stories),
  broke: z.optional(Broke),
});
export type Started = z.infer<typeof Started>;

/** A person's review comment, to be dealt with and answered. */
const Thread = z.object({
  /** The comment to reply to. Absent for the body of a review. */
  commentId: z.optional(z.number()),
  /** The newest of the writers' comments that `text` holds. */
  lastCommentId: z.optional(z.number()),
  path: z.optional(z.string()),
  line: z.optional(z.number()),
  text: z.string(),
});
export type Thread = z.infer<typeof Thread>;

/** A writer's command or label was read. `effect` is what it did to the run. */
export const Heard = z.object({
  type: z.literal("heard"),
  id: z.string(),
  by: z.string(),
  givenAt: time,
  effect: z.enum(["renew", "steer", "stop", "none"]),
  words: z.optional(z.string()),
  threads: z.optional(z.array(Thread)),
  /** A new label brings the task as it is then. */
  task: z.optional(Task),
  stories: z.optional(stories),
  parent: z.optional(z.number()),
  /** It asks for a plan, or approves the one that was proposed. */
  plan: z.optional(z.enum(["wanted", "approved"])),
  /** Whether the issue had the label then. If not, its absence does not stop the run. */
  labelled: z.optional(z.boolean()),
  /** Ralph's answer, for the issue, pull request or review thread where the command was given. */
  reply: z.optional(z.object({ on: z.number(), thread: z.optional(z.number()), text: z.string() })),
  /** It came as a request for changes, whose author is asked to review again. */
  requestedChanges: z.optional(z.boolean()),
});
export type Heard = z.infer<typeof Heard>;

/** What is on the issue and the pull request now that no agent is shown: bots' reviews, the reporter's later comments. */
export const Unread = z.object({ type: z.literal("unread"), bots: strings, followUps: z.number() });
export type Unread = z.infer<typeof Unread>;

/** Why a run stopped or parked, and what a person should do about it. */
const Reason = z.object({
  /** A stable name for scripts, such as `ci-held`. */
  code: z.string(),
  why: z.string(),
  next: z.string(),
  /** Words of an agent, a gate or GitHub, shown as a quotation. */
  detail: z.optional(z.string()),
  link: z.optional(z.string()),
});
export type Reason = z.infer<typeof Reason>;

/** Whoever started the run is to be told in a new comment. */
const notify = z.optional(z.boolean());

/** Waiting for a person never expires. */
export const Parked = z.object({
  type: z.literal("parked"),
  on: z.enum(["person", "ci", "time"]),
  reason: Reason,
  notify,
});
export type Parked = z.infer<typeof Parked>;

export const Ended = z.object({
  type: z.literal("ended"),
  outcome: z.enum(["merged", "shipped", "stopped", "blocked", "stuck", "exhausted", "failed"]),
  reason: Reason,
  notify,
  merge: z.optional(Merge),
});
export type Ended = z.infer<typeof Ended>;
export type Outcome = Ended["outcome"] | "waiting" | "skipped";
