import type { Usage } from "./agent.js";
import type { Call, Run } from "./run.js";

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  cached?: number;
}

export interface Spent {
  /** The sum of the known costs. Absent when calls were made and nothing is known to have been paid. */
  costUsd?: number;
  /** Whether some call's cost is unknown, so that `costUsd` is only a lower bound. */
  partial: boolean;
  inputTokens?: number;
  outputTokens?: number;
}

export function spent(calls: readonly Pick<Call, "usage">[]): Spent {
  const sum = (figure: keyof Usage): number | undefined => {
    const known = calls.map(({ usage }) => usage[figure]).filter((value) => value !== undefined);
    return known.length > 0 ? known.reduce((a, b) => a + b) : undefined;
  };
  const partial = calls.some(({ usage }) => usage.costUsd === undefined);
  // Rounded, so that ten calls of 0.1 reach a limit of 1.
  const cost = Math.round((sum("costUsd") ?? 0) * 1e9) / 1e9;
  return {
    costUsd: partial && cost === 0 ? undefined : cost,
    partial,
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens"),
  };
}

/** A run's calls so far. One that is still going, or that died with its job, has cost something that nobody knows. */
export function callsSoFar({ calls, inFlight }: Pick<Run, "calls" | "inFlight">): Pick<Call, "usage">[] {
  return inFlight?.agent ? [...calls, { usage: {} }] : calls;
}

/**
 * What counts against a limit. A call that was cut short has told its tokens but not its cost, and is often the dearest,
 * so it is charged at the rate of its agent's other calls among `all`.
 */
export function charged(calls: readonly Call[], all: readonly Call[]): number {
  const tokensOf = ({ usage }: Call): number => (usage.inputTokens ?? 0) + (usage.outputTokens ?? 0);
  const estimates = calls
    .filter((call) => call.usage.costUsd === undefined && tokensOf(call) > 0)
    .map((call) => {
      const known = all.filter(({ agent, usage }) => agent === call.agent && usage.costUsd !== undefined);
      const tokens = known.reduce((sum, other) => sum + tokensOf(other), 0);
      return tokens > 0 ? ((spent(known).costUsd ?? 0) * tokensOf(call)) / tokens : 0;
    });
  return estimates.reduce((sum, estimate) => sum + estimate, spent(calls).costUsd ?? 0);
}

export function chargedSince(since: number, all: readonly Call[]): number {
  return charged(
    all.filter(({ at, ms }) => at + ms >= since),
    all,
  );
}

/** Fills in the cost of a call whose agent reported only tokens. */
export function priced(usage: Usage, price: Price | undefined): Usage {
  const { inputTokens, outputTokens = 0, cachedTokens = 0 } = usage;
  if (usage.costUsd || !price || inputTokens === undefined) return usage;
  const input = (inputTokens - cachedTokens) * price.input + cachedTokens * (price.cached ?? price.input);
  return { ...usage, costUsd: (input + outputTokens * price.output) / 1e6 };
}

export function dollars(amount: number): string {
  return `$${amount > 0 && amount < 0.01 ? amount.toPrecision(1) : amount.toFixed(2)}`;
}
