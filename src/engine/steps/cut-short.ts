import type { Role } from "../../core/agent.js";
import type { Abandoned, AgentCalled, Ended, Limited } from "../../core/events.js";
import { stops } from "../../core/reasons.js";
import type { Spending } from "../../core/run.js";
import type { RunContext } from "../run-context.js";
import type { Called } from "../tree/call.js";

const FIRST_BACKOFF_MS = 60_000;
const LONGEST_BACKOFF_MS = 30 * 60_000;
/** A reset that has already passed must not turn the wait into a busy loop. */
const SHORTEST_WAIT_MS = 1_000;

/** What to record instead of an iteration or a verdict, when the call must use up neither. */
export function cutShort(
  context: RunContext,
  called: Called,
  { role, ...call }: AgentCalled & { role: Role },
): [Limited | Abandoned] | [Abandoned, Ended] | undefined {
  if (called.status === "aborted") return [{ ...abandoned(context), ...call }];
  if (called.status === "key-refused" || called.status === "no-price") {
    const stop = called.status === "key-refused" ? stops.keyRefused : stops.noPrice;
    const reason = stop(call.agent, called.problem ?? "", context.settings);
    return [
      { type: "abandoned", why: "error", ...call },
      { type: "ended", outcome: "failed", reason },
    ];
  }
  if (called.status !== "rate-limited") return undefined;
  const now = context.ports.clock.now();
  const reset = called.reset && called.reset.at > now ? called.reset : undefined;
  const until = new Date(Math.max(reset?.at ?? now + backoff(context.run, call.agent), now + SHORTEST_WAIT_MS));
  return [{ type: "limited", role, ...call, until: until.toISOString(), exact: reset?.exact ?? false }];
}

/** A job's cancellation may recur unattended, so it counts as a death. */
export function abandoned({ signal, seen }: RunContext): Abandoned {
  return { type: "abandoned", why: signal.aborted && seen.job.parks ? "cancelled" : "person" };
}

/** Twice the last wait, if the agent is still limited after it. */
function backoff({ limits, calls }: Spending, id: string): number {
  const last = limits.get(id);
  if (!last || calls.some(({ agent, at, whole }) => agent === id && whole && at >= last.at)) return FIRST_BACKOFF_MS;
  return Math.min(Math.max(2 * (last.until - last.at), FIRST_BACKOFF_MS), LONGEST_BACKOFF_MS);
}
