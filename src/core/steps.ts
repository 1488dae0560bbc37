import type { AgentSpec } from "./agent.js";
import type { Dequeued, Ended, Heard, Parked, Proposed, Reason, Split, StoriesSeen, Unread } from "./events.js";
import type { Check, Command } from "./observations.js";
import { stops } from "./reasons.js";
import type { MergeMethod } from "./rules.js";
import type { Post, Run } from "./run.js";

/** A step that only fills in a part of the observations. */
export interface LookStep {
  do: "look";
  at: "people" | "holds" | "paths" | "pull" | "base" | "stories";
}

export type Step =
  | LookStep
  | { do: "record"; payload: Heard | Parked | Ended | Dequeued | Unread | Proposed | Split | StoriesSeen }
  | { do: "start-afresh"; label: Command }
  | { do: "post"; post: Post }
  | { do: "sync" }
  | { do: "push" }
  | { do: "update-branch"; baseTip: string }
  | { do: "rebase"; baseTip: string }
  | { do: "work"; agent: AgentSpec; iteration: number; budgetUsd?: number }
  | { do: "open-pull" }
  | { do: "gates" }
  | { do: "examine" }
  /** `forComments` says that the head has its SHIP, and only what has been said since is to be read. */
  | { do: "review"; agent: AgentSpec; budgetUsd?: number; forComments?: boolean }
  | { do: "open-stories" }
  | { do: "take-base"; baseTip: string }
  | { do: "tick" }
  | { do: "set-ready"; ready: boolean }
  | { do: "wait"; until: number; for: string; keepLock?: boolean }
  | { do: "rerun"; checks: Check[] }
  | { do: "read-failures"; checks: Check[]; inQueue?: boolean; beforeWork?: boolean }
  | { do: "lock" }
  /** `push` makes a clean merge that passes the gates the run's head. */
  | { do: "try-base"; push: boolean }
  | { do: "merge"; method: MergeMethod }
  | { do: "enqueue"; removals: number; baseTip: string }
  /** The run has ended or parked, and all has been said. */
  | { do: "rest" };

/** Whether the step runs an agent or gates on the head. */
export function isPhase(step: Step): boolean {
  return ["work", "gates", "examine", "review"].includes(step.do);
}

/** Whether the step reads or makes commits. A job that only answers, or goes on waiting, fetches none. */
export function needsHistory(step: Step): boolean {
  if (step.do === "post") return step.post.kind === "review";
  return !["record", "wait", "set-ready", "rerun", "read-failures", "open-stories"].includes(step.do);
}

export function look(at: LookStep["at"]): LookStep {
  return { do: "look", at };
}

export function end(outcome: Ended["outcome"], reason: Reason): Step {
  return { do: "record", payload: { type: "ended", outcome, reason } };
}

export function endMerged(run: Run, commit: string | undefined): Step {
  const merge = commit ? { commit } : undefined;
  return { do: "record", payload: { type: "ended", outcome: "merged", reason: stops.merged(run), merge } };
}

export function park(on: Parked["on"], reason: Reason): Step {
  return { do: "record", payload: { type: "parked", on, reason } };
}
