/** The cross-examination and the reviewer's verdict. */
import * as z from "zod/mini";
import { Call, gitId, strings } from "./fields.js";
import { VERDICTS } from "./verdicts.js";

/** The gates' result on a tree made for the cross-examination. */
const Trial = z.object({ tree: gitId, failure: z.optional(z.object({ command: z.string(), output: z.string() })) });
export type Trial = z.infer<typeof Trial>;

const weakening = z.enum(["deleted", "removed", "skipped", "assertions", "rewritten"]);

export const Examination = z.object({
  /** The base with the new tests. */
  newTests: z.optional(Trial),
  /** The new code with the base's tests and gate configuration. */
  oldTests: z.optional(Trial),
  weakened: z.array(z.object({ path: z.string(), how: weakening, name: z.optional(z.string()) })),
});
export type Examination = z.infer<typeof Examination>;

export const Examined = z.object({
  type: z.literal("examined"),
  iteration: z.number(),
  ms: z.number(),
  examination: Examination,
});

const Finding = z.object({
  /** `F1`, `F2`, …: the same in every round that raises it. */
  id: z.string(),
  blocker: z.boolean(),
  text: z.string(),
  path: z.optional(z.string()),
  line: z.optional(z.number()),
});
export type Finding = z.infer<typeof Finding>;

const Criterion = z.object({
  text: z.string(),
  /** Absent when the reviewer did not answer it. */
  met: z.optional(z.boolean()),
  /** No change could show it, so it is left to a person. `evidence` says why. */
  waived: z.optional(z.boolean()),
  evidence: z.string(),
});
export type Criterion = z.infer<typeof Criterion>;

const Review = z.object({
  verdict: z.enum(VERDICTS),
  /** With ASK, what a person must decide. */
  question: z.optional(z.string()),
  score: z.optional(z.number()),
  summary: z.string(),
  findings: z.array(Finding),
  criteria: z.array(Criterion),
  /** Why Ralph did not count the answer as a SHIP, when the reviewer did not plainly say REVISE. */
  overruled: z.optional(z.string()),
});
export type Review = z.infer<typeof Review>;

export const Reviewed = z.extend(Call, {
  type: z.literal("reviewed"),
  review: Review,
  /** The keys of the writers' and bots' comments that the reviewer was shown. */
  commentKeys: z.optional(strings),
});

/** The reviewer was silent, or ended in an error. */
export const Unanswered = z.extend(Call, { type: z.literal("unanswered"), problem: z.string() });
