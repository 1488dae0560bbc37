/** When the branch moves. Each push starts the repository's CI, so work waits in the journal until it has passed the gates. */
import type { EventPayload } from "./events.js";
import type { Head } from "./head.js";
import type { Rules } from "./rules.js";
import { needsPush, type Run } from "./run.js";
import { traitsOf } from "./subjects.js";

export type WithHead = Extract<EventPayload, { head?: Head }> & { head: Head };

export function isFitForCi(run: Run, rules: Rules): boolean {
  return !hasGates(run, rules) || run.headStatus.gatesKey === rules.gatesKey;
}

/** Whether the head that this event brings will have to pass the gates before it is pushed. */
export function waitsForGates(payload: WithHead, run: Run, rules: Rules): boolean {
  if (!hasGates(run, rules)) return false;
  if (payload.type === "moved" && payload.why === "push") return !isFitForCi(run, rules);
  if (payload.type === "moved") return payload.why === "person" || payload.why === "base";
  if (payload.type === "base-tried") return payload.failure !== undefined;
  return payload.head.tree !== run.head.tree || !isFitForCi(run, rules);
}

export function needsPull(run: Run): boolean {
  return run.branch !== undefined && !run.pull && !run.head.empty && !needsPush(run, run.head);
}

/** Ralph may replace the branch's commits with its squashed ones, unless a person has a part in them. */
export function mayForcePush({ branch, iterations }: Run): boolean {
  return branch?.shared === false && iterations.some(({ squashed }) => squashed);
}

function hasGates(run: Run, { gates }: Rules): boolean {
  return gates.length > 0 && !traitsOf(run).reverts;
}
