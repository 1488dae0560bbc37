/** An issue is split into stories, each a run of its own, and is judged as a whole once they are done. */
import * as z from "zod/mini";
import { Head, stories } from "./fields.js";

/** The plan has its SHIP, and is put to a person. */
export const Proposed = z.object({ type: z.literal("proposed") });
export type Proposed = z.infer<typeof Proposed>;

/** These are to become sub-issues: the plan's stories, or one for what the whole is `missing`. */
export const Split = z.object({ type: z.literal("split"), stories, missing: z.optional(z.boolean()) });
export type Split = z.infer<typeof Split>;

/** The numbers of the stories that had none, in their order. */
export const StoriesOpened = z.object({ type: z.literal("stories-opened"), numbers: z.array(z.number()) });

const StoryState = z.object({
  number: z.number(),
  /** A job may take up one that is `ready` or `going`. One that is `held` needs a person. */
  status: z.enum(["waiting", "ready", "going", "held", "done"]),
  /** In Ralph's own words. */
  text: z.string(),
  pull: z.optional(z.number()),
  costUsd: z.optional(z.number()),
});
export type StoryState = z.infer<typeof StoryState>;

/** How the stories stand, for the status comment. */
export const StoriesSeen = z.object({ type: z.literal("stories-seen"), states: z.array(StoryState) });
export type StoriesSeen = z.infer<typeof StoriesSeen>;

/** Every story is done, and `head` is the base that the reviewer is to judge. */
export const StoriesDone = z.object({ type: z.literal("stories-done"), head: Head });
