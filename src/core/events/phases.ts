/** How any phase begins or is cut short, and what the worker and the gates did. */
import * as z from "zod/mini";
import { Call, gitId, NewHead, stories, strings, time } from "./fields.js";

export const Began = z.object({
  type: z.literal("began"),
  phase: z.enum(["work", "gates", "examine", "review", "base"]),
  iteration: z.number(),
  agent: z.optional(z.string()),
  /** What will keep the work from merging, where that is known before it begins. */
  warning: z.optional(z.string()),
  /** The images and files of the task that the worker does not get, and why. */
  leftOut: z.optional(strings),
  /** The job before died here. That it had begun is not on record, since a phase without an agent gets no push for that. */
  afterDeath: z.optional(z.boolean()),
});
export type Began = z.infer<typeof Began>;
export type Phase = Began["phase"];

export const Limited = z.extend(Call, {
  type: z.literal("limited"),
  ...z.partial(NewHead).shape,
  role: z.enum(["worker", "reviewer"]),
  until: time,
  /** Whether the agent itself gave the time. A guess holds only for the job that made it. */
  exact: z.boolean(),
});
export type Limited = z.infer<typeof Limited>;

/** A phase was cut short and uses up no iteration. A run fails once three of its jobs were cancelled or killed. */
export const Abandoned = z.extend(z.partial(Call), {
  type: z.literal("abandoned"),
  ...z.partial(NewHead).shape,
  why: z.enum(["person", "cancelled", "error"]),
});
export type Abandoned = z.infer<typeof Abandoned>;

/** A closed network kept an agent, a gate or `setup` from these, each written as a line of `allowed-hosts`. */
export const HostsRefused = z.object({ type: z.literal("hosts-refused"), hosts: strings });

/** Why a worker's edits were left in the work tree and not committed. */
const Refusal = z.object({
  why: z.enum(["secret", "conflict-markers", "too-large", "server"]),
  paths: strings,
  /** What the server said, if it was the server that refused them. */
  message: z.optional(z.string()),
});
export type Refusal = z.infer<typeof Refusal>;

/** The server refused the content of a push. The event before this one has a head without the refused commit. */
export const Refused = z.object({ type: z.literal("refused"), refusal: Refusal });
export type Refused = z.infer<typeof Refused>;

export const Worked = z.extend(Call, {
  type: z.literal("worked"),
  ...NewHead.shape,
  status: z.enum(["done", "blocked", "failed"]),
  summary: z.string(),
  /** The worker's reasons when it is blocked; the error when it failed. */
  problem: z.optional(z.string()),
  /** Present when they changed. */
  notes: z.optional(z.string()),
  claimsDone: z.boolean(),
  /** The worker's commit message, when it changed. */
  message: z.optional(z.string()),
  /** A check had refused the change, and its commits or its title now have new words. */
  reworded: z.optional(z.boolean()),
  /** The change is now one commit, which waits for the gates and then replaces those on the branch. */
  squashed: z.optional(z.boolean()),
  refusal: z.optional(Refusal),
  notices: z.optional(strings),
  /** The worker's plan, in working order, or what is wrong with it. Its edits were dropped. */
  plan: z.optional(stories),
  badPlan: z.optional(z.string()),
});
export type Worked = z.infer<typeof Worked>;

export const GateFailure = z.object({
  command: z.string(),
  output: z.string(),
  /** A digest of the output without times and the like. */
  fingerprint: z.string(),
  /** The command is `setup`, which failed before any gate ran. */
  setup: z.optional(z.boolean()),
});
export type GateFailure = z.infer<typeof GateFailure>;

const GatesOnBase = z.object({
  commit: gitId,
  /** `missing` is the program that a gate did not find. */
  failed: z.array(z.object({ command: z.string(), missing: z.optional(z.string()) })),
});
export type GatesOnBase = z.infer<typeof GatesOnBase>;

export const Gated = z.object({
  type: z.literal("gated"),
  iteration: z.number(),
  ms: z.number(),
  /** A digest of the list of gates, so that a pass no longer counts once the list has changed. */
  key: z.string(),
  passed: strings,
  failure: z.optional(GateFailure),
  /** Present when the failure made Ralph run the gates on the base. */
  onBase: z.optional(GatesOnBase),
});
export type Gated = z.infer<typeof Gated>;
