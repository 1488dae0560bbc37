import type { AgentCall, AgentResult } from "../../engine/ports.js";
import type { Usage } from "../../core/agent.js";
import { oneLine } from "../../content/text/cap.js";
import { REFUSED } from "../gateway/apis.js";
import { Gateway } from "../gateway/gateway.js";
import type { Meter, Refusal } from "../gateway/meter.js";
import type { Env } from "../process/options.js";
import type { KeyAccess } from "./adapter.js";
import type { ViaGateway } from "./call.js";
import { adapterFor } from "./table.js";

/** Makes one call with a gateway of its own. `start` runs the agent, which is told only of that gateway. */
export async function throughGateway(
  call: AgentCall,
  { access, env, warn }: { access: KeyAccess; env: Env; warn: (line: string) => void },
  start: (via: ViaGateway) => Promise<AgentResult>,
): Promise<AgentResult> {
  const { spec, price, budgetUsd, isLimited = false } = call;
  const refused = new AbortController();
  const gateway = new Gateway({
    ...{ ...access, env, price, budgetUsd },
    needsPrice: isLimited && adapterFor(spec.name).reports !== "cost",
    finalStatus: adapterFor(spec.name).finalStatus,
    onRefusal: (refusal) => refused.abort(refusal),
  });
  const address = await gateway.open();
  const standIns = Object.fromEntries(access.keys.map((name) => [name, gateway.keys.issue(env[name] ?? "")]));
  const withheld = [...access.keys, ...(access.spare ?? [])].flatMap((name) => env[name]?.trim() || []);
  const result = await start({
    ...{ address, withheld, refused: refused.signal },
    env: { ...standIns, ...pastProxy(env) },
  }).finally(() => gateway.close());

  const { meter, wasUsed } = gateway;
  for (const model of budgetUsd === undefined ? [] : meter.unpriced) {
    warn(
      `No price is known for ${nameOf(model)}, so max-cost is soft for ${spec.id}: it rests on the CLI's own figure. Give the price in \`prices\`.`,
    );
  }
  const usage = usageOf(meter, result);
  const refusal = refused.signal.reason as Refusal | undefined;
  // An answer that came in spite of a refusal has been paid for. Some CLIs print the refusal as if it were one.
  const stands = result.status === "aborted" || (result.status === "answered" && !result.reply.includes(REFUSED));
  if (refusal && !stands) {
    if (refusal.why === "over-budget") return { status: "over-budget", reply: "", usage };
    return { status: "no-price", message: nameOf(refusal.model), reply: "", usage };
  }
  if (result.status !== "key-refused" || wasUsed) return { ...result, usage };
  const cause =
    "It never called Ralph's gateway, so its own settings may name another address. Give that address in a variable, or set `gateway: off`.";
  return { ...result, usage, message: `${result.message}\n${cause}` };
}

/** The provider's figures, unless they are not whole. Then the CLI's own serve, and never for less. */
function usageOf({ usage, unpriced }: Meter, { usage: own, status }: AgentResult): Usage {
  if (!usage) return own;
  if (unpriced.size === 0 && status !== "over-budget") return usage;
  const { costUsd = 0, ...tokens } = usage;
  if (own.costUsd) return { ...tokens, costUsd: Math.max(own.costUsd, costUsd) };
  // A call that was cut short must not lose what it is known to have cost. A whole one's would pass for all of it.
  return status === "answered" ? tokens : usage;
}

/** The machine's proxy cannot reach the gateway. */
function pastProxy(env: Env): Record<string, string> {
  if (!Object.keys(env).some((name) => /^(?:https?|all)_proxy$/i.test(name) && env[name])) return {};
  const exceptions = env.no_proxy || env.NO_PROXY;
  const all = exceptions === "*" ? "*" : [exceptions, "127.0.0.1"].filter(Boolean).join(",");
  return { no_proxy: all, NO_PROXY: all };
}

/** The agent chose the name. */
function nameOf(model: string): string {
  return `the model "${oneLine(model.replace(/[^\w@.:/+-]/g, "?"), 80)}"`;
}
