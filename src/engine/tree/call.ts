import { priced } from "../../core/spending.js";
import { capMiddle } from "../../content/text/cap.js";
import { formatDuration } from "../../content/text/duration.js";
import { priceOf } from "../../config/prices.js";
import type { AgentCall, AgentResult } from "../ports.js";
import { type CommandContext, notingHosts } from "./commands.js";

/** Masked and priced. `problem` says what went wrong, when the agent ended without an answer. */
export type Called = AgentResult & { problem?: string };

const PROBLEM_BYTES = 4_000;

export async function callAgent(
  context: CommandContext,
  call: Omit<AgentCall, "timeoutMs" | "onActivity">,
): Promise<Called> {
  const { ports, settings } = context;
  const timeoutMs = call.role === "worker" ? settings.workTimeout : settings.reviewTimeout;
  const onActivity = (line: string): void => ports.observer.activity(ports.mask(line));
  const price = priceOf(call.spec, settings.prices);
  const isLimited = (settings.maxCost ?? settings.maxTotalCost) !== undefined;
  const result = await notingHosts(context, (onRefusedHost) =>
    ports.agents.call({ ...call, timeoutMs, price, isLimited, onActivity, onRefusedHost }),
  );
  const usage = priced(result.usage, price);
  const called: Called = { ...result, reply: ports.mask(result.reply), usage };
  if ("message" in result) called.problem = capMiddle(ports.mask(result.message), PROBLEM_BYTES);
  if (result.status === "timed-out") called.problem = `The ${call.role} timed out after ${formatDuration(timeoutMs)}.`;
  if (result.status === "no-price") called.problem = `No price is known for ${called.problem}.`;
  if (result.status === "over-budget") called.problem = `The ${call.role} used what was left of max-cost.`;
  return called;
}
