import type { AgentSpec } from "../core/agent.js";
import type { Price } from "../core/spending.js";
import { refersTo } from "./agents.js";
import { type Given, type KnownAgents, parseDollars, refuse, SettingError } from "./parsers.js";

type Prices = (Price & { agent: string })[];

interface Spenders {
  workers: AgentSpec[];
  reviewers: AgentSpec[];
  prices: Prices;
  gateway: "auto" | "off";
}

export function prices({ name, items, known }: Given): Prices {
  return items.map((line) => {
    const [agent = "", ...figures] = line.split(/\s+/);
    const [input, output, cached] = figures.map(parseDollars);
    const isAgent = Object.hasOwn(known, agent.toLowerCase().split(":")[0] ?? "");
    if (!isAgent || input === undefined || output === undefined || figures.length !== (cached === undefined ? 2 : 3)) {
      refuse(name, line, 'an agent, then dollars for a million input and output tokens, such as "codex 1.25 10"');
    }
    return { agent: agent.replace(/:$/, ""), input, output, cached };
  });
}

/** A line for the agent with its model wins over one for the agent alone. */
export function priceOf(spec: AgentSpec, prices: Prices): Price | undefined {
  const fitting = prices.filter(({ agent }) => refersTo(agent, spec));
  return fitting.find(({ agent }) => agent.includes(":")) ?? fitting[0];
}

/** A limit that cannot be counted would only look like one. */
export function requireCountable(limit: string, settings: Spenders, known: KnownAgents): void {
  const { workers, reviewers, prices, gateway } = settings;
  for (const spec of [...workers, ...reviewers]) {
    const reports = known[spec.name]?.reports;
    if (reports === "nothing") {
      throw new SettingError(
        limit,
        `The setting ${limit} cannot be kept: a ${spec.name} agent reports neither cost nor tokens. Remove it, and limit the run with max-iterations or max-duration.`,
      );
    }
    if (
      reports === "tokens" &&
      !priceOf(spec, prices) &&
      !(gateway === "auto" && known[spec.name]?.usesGateway?.(spec))
    ) {
      throw new SettingError(
        limit,
        `The setting ${limit} cannot be kept: ${spec.id} reports tokens but no cost, and does not go through the gateway. Give its price in the setting prices, such as "${spec.id} 1.25 10" (dollars for a million input and output tokens).`,
      );
    }
  }
}
