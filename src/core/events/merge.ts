/** What became of a pull request on the base. */
import * as z from "zod/mini";
import { gitId, strings } from "./fields.js";

export const Merge = z.object({
  /** The commit that it became. After a rebase merge, the last of them. */
  commit: gitId,
  /** After a rebase merge, the commit that came before them all. */
  base: z.optional(gitId),
  /** Set when Ralph asked for the merge, and heard the answer. */
  byRalph: z.optional(z.boolean()),
  /** An App outside GitHub Actions checked the pull request. */
  appChecks: z.optional(z.boolean()),
});
export type Merge = z.infer<typeof Merge>;

/** Why the merge is not known to be the cause. */
export const DOUBTS = ["no-earlier-result", "not-rerun", "far-behind", "still-red"] as const;
export type Doubt = (typeof DOUBTS)[number];

/** CI is red on the base since a merge. The runs that report it, revert it and try again each begin with this. */
export const Broke = z.object({
  pull: z.number(),
  commit: gitId,
  /** The pull request's. */
  title: z.string(),
  checks: z.array(z.object({ name: z.string(), id: z.string() })),
  log: z.string(),
  link: z.optional(z.string()),
  /** Why the run begins by asking a person, if it does. */
  code: z.optional(z.enum([...DOUBTS, "report", "not-own", "conflict", "twice"])),
  /** With a conflict, the files. */
  paths: z.optional(strings),
  /** The pull request that has undone it. */
  revertedBy: z.optional(z.number()),
  /** It was itself a second try, after a revert. */
  again: z.optional(z.boolean()),
});
export type Broke = z.infer<typeof Broke>;

/** Something was red on the merge, through no fault of its own. No sweep looks at it again. */
export const Cleared = z.object({
  type: z.literal("cleared"),
  code: z.enum(["green", "red-before", "green-since", "gone"]),
});
export type Cleared = z.infer<typeof Cleared>;
