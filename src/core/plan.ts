/** When a worker may write a plan in place of a change, and what becomes of one that has its SHIP. */
import type { Command, People } from "./observations.js";
import type { Rules } from "./rules.js";
import type { Run } from "./run.js";
import { splits } from "./split-reasons.js";
import { end, park, type Step } from "./steps.js";
import { traitsOf } from "./subjects.js";

export type Planning = "wanted" | "allowed" | undefined;

/** Only before there is a change, so that a small issue costs no call more and no work is thrown away. */
export function planningOf(run: Run, { split }: Rules): Planning {
  if (run.planWanted) return "wanted";
  const { mayPlan, issue } = traitsOf(run);
  const isUntouched = !run.pull && run.head.empty && !run.head.withheld;
  return run.plan || (split !== "off" && mayPlan && issue !== undefined && isUntouched) ? "allowed" : undefined;
}

export function afterPlanShips(run: Run, rules: Rules): Step | undefined {
  if (!run.plan) return undefined;
  if (!run.branch) return end("shipped", splits.drafted(run.plan));
  if (rules.split === "auto") return { do: "record", payload: { type: "split", stories: run.plan } };
  if (!run.proposedAt) return { do: "record", payload: { type: "proposed" } };
  return park("person", splits.proposed(run.plan, rules));
}

/** A `/ralph resume` that was given before there was this plan to read approves nothing. GitHub's times are whole seconds. */
export function approves(
  { name, at }: Command,
  { proposedAt, needsWork, outbox }: Run,
  { planPostedAt }: People,
): boolean {
  if (name !== "resume" || needsWork || proposedAt === undefined) return false;
  // On a locked issue it went to the log.
  const shownAt = planPostedAt ?? (outbox.some(({ kind }) => kind === "plan") ? Infinity : proposedAt);
  return Date.parse(at) >= Math.floor(shownAt / 1_000) * 1_000;
}

export function planKey({ startedAt, iterations }: Run): string {
  return `plan-${startedAt}-${iterations.length}`;
}
