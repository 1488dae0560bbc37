import type { AgentSpec } from "../../core/agent.js";
import { UsageError } from "../../core/errors.js";
import type { KnownAgents } from "../../config/parsers.js";
import type { Adapter } from "./adapter.js";
import { claude } from "./clis/claude.js";
import { codex } from "./clis/codex.js";
import { command } from "./clis/command.js";
import { copilot } from "./clis/copilot.js";
import { cursor } from "./clis/cursor.js";
import { droid } from "./clis/droid.js";
import { gemini } from "./clis/gemini.js";
import { goose } from "./clis/goose.js";
import { opencode } from "./clis/opencode.js";
import { qwen } from "./clis/qwen.js";

/** In the order in which Ralph suggests them. */
export const ADAPTERS: Readonly<Record<string, Adapter>> = {
  claude,
  codex,
  goose,
  opencode,
  gemini,
  qwen,
  copilot,
  cursor,
  droid,
  command,
};

/** What settings need to know about each agent. */
export function agentFacts(usesGateway: (spec: AgentSpec) => boolean): KnownAgents {
  return Object.fromEntries(Object.entries(ADAPTERS).map(([name, { reports }]) => [name, { reports, usesGateway }]));
}

/** For away from the machine that will run an agent: there it may have an API key. */
export const AGENT_FACTS = agentFacts(({ name }) => "access" in adapterFor(name));

/** Those that are a program to install. */
export const CLI_NAMES = Object.keys(ADAPTERS).filter((name) => name !== "command");

export function adapterFor(name: string): Adapter {
  const adapter = Object.hasOwn(ADAPTERS, name) ? ADAPTERS[name] : undefined;
  if (adapter) return adapter;
  throw new UsageError(`There is no agent called "${name}". Choose from: ${Object.keys(ADAPTERS).join(", ")}.`);
}
