/** What happens to the branch, its pull request and its checks. */
import * as z from "zod/mini";
import { gitId, NewHead, strings } from "./fields.js";
import { GateFailure } from "./phases.js";

/** The head changed by another hand than the worker's. `person` and `base` void the gates and the SHIP. */
export const Moved = z.extend(NewHead, {
  type: z.literal("moved"),
  why: z.enum(["person", "tick", "push", "base"]),
  /** Where the person left the branch. */
  tip: z.optional(gitId),
  /** The person rewrote the branch, so Ralph's unpushed work no longer applies. */
  dropped: z.optional(z.boolean()),
  /** The base was force-pushed, and not merely moved. */
  rebased: z.optional(z.boolean()),
});
export type Moved = z.infer<typeof Moved>;

/** The head was merged with a base that had moved. There is a `head` when that merge becomes the run's. */
export const BaseTried = z.extend(z.partial(NewHead), {
  type: z.literal("base-tried"),
  baseTip: gitId,
  ms: z.number(),
  failure: z.optional(GateFailure),
});
export type BaseTried = z.infer<typeof BaseTried>;

export const Opened = z.object({
  type: z.literal("opened"),
  number: z.number(),
  url: z.string(),
  /** False where the repository has no drafts. */
  draft: z.optional(z.boolean()),
  /** The base's pull request template, so that a later job can edit the description without fetching the base. */
  template: z.optional(z.string()),
});

export const Readied = z.object({ type: z.literal("readied"), ready: z.boolean() });

export const Posted = z.object({ type: z.literal("posted"), key: z.string() });

/** `checks` are the failed ones that will be replaced. There are none when the token may not re-run them. */
export const Reran = z.object({ type: z.literal("reran"), checks: strings });

export const CiFailed = z.object({
  type: z.literal("ci-failed"),
  checks: strings,
  feedback: z.string(),
  inQueue: z.optional(z.boolean()),
  /** It was red on a person's pull request when Ralph was asked, so no SHIP came before it. */
  beforeWork: z.optional(z.boolean()),
});

/** Stored before GitHub is asked, so that no entry in the merge queue is unknown. `removals` is how often it had left before. */
export const Enqueued = z.object({ type: z.literal("enqueued"), removals: z.number(), baseTip: gitId });

/** Also stored first, so that Ralph never takes its own removal, which has this number, for a person's. */
export const Dequeued = z.object({ type: z.literal("dequeued"), removal: z.number() });
export type Dequeued = z.infer<typeof Dequeued>;
