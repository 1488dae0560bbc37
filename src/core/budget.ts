import type { AgentSpec } from "./agent.js";
import type { Reason } from "./events.js";
import type { Observations } from "./observations.js";
import { stops } from "./reasons.js";
import type { Rules } from "./rules.js";
import type { Call, Spending } from "./run.js";
import { charged, dollars } from "./spending.js";
import { end, park, type Step } from "./steps.js";
import { waits } from "./waits.js";

const HOUR = 3_600_000;

/** Ends the run if it may not pay for another call. */
export function overBudget(run: Spending, rules: Rules): Step | undefined {
  if (rules.maxCost !== undefined) {
    const calls = run.calls.slice(run.renewed.calls);
    const costUsd = charged(calls, run.calls);
    if (costUsd >= rules.maxCost) return end("exhausted", stops.cost(costUsd, rules));
    const uncounted = calls.find(({ whole, usage }) => whole && usage.costUsd === undefined);
    if (uncounted) return end("failed", stops.uncounted(uncounted.agent, rules));
  }
  const overTime = rules.maxDuration !== undefined && run.ms - run.renewed.ms >= rules.maxDuration;
  return overTime ? end("exhausted", stops.duration(rules)) : undefined;
}

export function budgetLeft(run: Spending, rules: Rules): number | undefined {
  if (rules.maxCost === undefined) return undefined;
  return rules.maxCost - charged(run.calls.slice(run.renewed.calls), run.calls);
}

/** Which limit on several runs together has been reached, with words to follow "the job has" or "the plan has". */
export function totalReached(
  { maxTotalCost = Infinity, maxTotalDuration = Infinity }: { maxTotalCost?: number; maxTotalDuration?: number },
  used: { calls: readonly Call[]; ms: number },
): { code: string; done: string } | undefined {
  const costUsd = charged(used.calls, used.calls);
  if (costUsd >= maxTotalCost) {
    return { code: "max-total-cost", done: `spent ${dollars(costUsd)}, which reaches \`max-total-cost\`` };
  }
  return used.ms >= maxTotalDuration ? { code: "max-total-duration", done: "run for `max-total-duration`" } : undefined;
}

export function totalIsSpent(
  { maxTotalCost = Infinity }: Pick<Rules, "maxTotalCost">,
  { costUsd }: { costUsd: number },
): boolean {
  return costUsd >= maxTotalCost;
}

/** Parks rather than start a phase that the job's end could cut short. */
export function outOfJobTime({ now, job }: Observations, phaseMs: number): Step | undefined {
  return job.endsAt !== undefined && now + phaseMs > job.endsAt ? park("time", waits.jobTime()) : undefined;
}

/** A long list of gates could all but time out and fit in no job at all, so it is never given more than half of one. */
export function noTimeForGates(rules: Rules, seen: Observations, rounds = 1): Step | undefined {
  const { startedAt, endsAt = Infinity } = seen.job;
  const longest = rounds * rules.gates.length * rules.gateTimeout;
  return outOfJobTime(seen, Math.min(longest, Math.max(rules.gateTimeout, (endsAt - startedAt) / 2)));
}

/** The first of `candidates` that may be called now, or the step that waits until one may. */
export function firstFree(
  candidates: AgentSpec[],
  { run, rules, seen }: { run: Spending; rules: Rules; seen: Observations },
): { agent: AgentSpec } | { step: Step } {
  const freeAt = ({ id }: AgentSpec): number => {
    const limit = run.limits.get(id);
    return limit && (limit.exact || limit.at >= seen.job.startedAt) ? limit.until : 0;
  };
  const agent = candidates.find((candidate) => freeAt(candidate) <= seen.now);
  if (!agent) {
    const until = Math.min(...candidates.map(freeAt));
    return { step: pause(seen, until, waits.rateLimit(candidates, until)) };
  }

  const lastHour = [...seen.job.earlierCalls, ...run.calls.map(({ at }) => at)].filter((at) => at > seen.now - HOUR);
  const limit = rules.maxCallsPerHour ?? Infinity;
  if (lastHour.length < limit) return { agent };
  const until = (lastHour.sort((a, b) => a - b).at(-limit) ?? seen.now) + HOUR;
  return { step: pause(seen, until, waits.callsPerHour(limit, until)) };
}

function pause({ job }: Observations, until: number, reason: Reason): Step {
  return job.parks ? park("time", reason) : { do: "wait", until, for: reason.why };
}
