import type { AgentSpec } from "./agent.js";

export type MergeMethod = "squash" | "merge" | "rebase";

/** The settings that decisions depend on. They are read live, never from the journal. Times are in milliseconds. */
export interface Rules {
  workers: AgentSpec[];
  reviewers: AgentSpec[];
  approvals: number;
  gates: string[];
  /** A digest of `gates`. */
  gatesKey: string;
  crossExamine: boolean;
  maxIterations: number;
  maxCost?: number;
  maxTotalCost?: number;
  split: "off" | "ask" | "auto";
  maxDuration?: number;
  maxCallsPerHour?: number;
  workTimeout: number;
  reviewTimeout: number;
  gateTimeout: number;
  merge: MergeMethod | "none";
  onBrokenBase: "report" | "revert" | "off";
  ciWait: number;
  ciSettle: number;
  requireCi: boolean;
  holdLabels: string[];
  holdOnComments: boolean;
  reviewBots: string[];
  /** The profile that these settings come from, and the base branch that it names. */
  profile?: string;
  profileBase?: string;
  /** The base branches that any profile names. */
  profileBases?: string[];
  /** The profile labels that the issue had when they were resolved. Absent where no label can pick one. */
  profileLabels?: string;
  /** How often one had been added or taken off. */
  profileEvents?: number;
  /** When a change with no files in it goes to the reviewer: if the worker claims to be done, or always. */
  reviewEmpty: "claimed" | "always";
  /** How a person goes on with this run, as the end of a sentence: "comment `/ralph resume`". */
  howToResume: string;
}
