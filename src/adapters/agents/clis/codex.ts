import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import type { AgentSpec } from "../../../core/agent.js";
import { APIS } from "../../gateway/apis.js";
import type { Env } from "../../process/options.js";
import { attempt } from "../../process/paths.js";
import { flag, type Adapter, type Invocation, type KeyAccess, type Request } from "../adapter.js";
import { inHome, readConfigFile } from "../home.js";
import { AWS_KEYS } from "../providers.js";
import { classify } from "../stream/failure.js";
import { fields, list, text, type Fields } from "../../../content/text/fields.js";
import type { Transcript } from "../stream/transcript.js";

export const codex: Adapter = {
  programs: ["codex"],
  release: { package: "@openai/codex", version: "0.177.3", bin: "bin/codex.js" },
  installHint: "with `npm install -g @openai/codex`",
  reports: "tokens",
  homePaths: { login: [".codex/auth.json"], settings: [".codex/config.toml", ".codex/AGENTS.md", ".codex/skills"] },
  credentials: (spec) =>
    choosesProvider(spec.args.join("\n"))
      ? undefined
      : { usual: "OPENAI_API_KEY", others: ["CODEX_API_KEY", "CODEX_ACCESS_TOKEN", "OPENAI_BASE_URL", "CODEX_HOME"] },
  access,
  hosts: ["chatgpt.com", "auth.openai.com"],
  optionalHosts: ["chatgpt.com", "*.chatgpt.com"],
  projectFolders: [".codex"],
  invoke,
  createReader: (transcript) => ({ event: (event) => readEvent(event, transcript) }),
};

/** Codex ignores OPENAI_API_KEY and OPENAI_BASE_URL. Ralph makes them work, unless the user has chosen otherwise. */
function setupOf(spec: AgentSpec, env: Env): { file: string; baseUrl?: string; keys: string[] } {
  const home = env.CODEX_HOME || inHome(env, ".codex");
  const file = readConfigFile(join(home, "config.toml"));
  const baseUrl = choosesProvider([file, ...spec.args].join("\n")) ? undefined : env.OPENAI_BASE_URL;
  const usesLogin = existsSync(join(home, "auth.json")) && !baseUrl;
  return { file, baseUrl, keys: ["CODEX_API_KEY", ...(usesLogin ? [] : ["OPENAI_API_KEY"])] };
}

/** What config.toml chooses: a provider of the user's own, or another address for the built-in one. */
function choiceIn(file: string): { name?: string; url: string; key?: string } {
  const config = attempt(() => parse(file));
  if (!config || config.profile) return { url: "" };
  const name = text(config.model_provider) || "openai";
  if (name === "openai") return { url: text(config.openai_base_url) || APIS.openai.address };
  const { base_url: url, env_key: key } = fields(fields(config.model_providers)[name]);
  return text(key) && /^[\w-]+$/.test(name) ? { name, url: text(url), key: text(key) } : { url: "" };
}

function access(spec: AgentSpec, env: Env): KeyAccess | { direct: string } {
  const { file, baseUrl, keys } = setupOf(spec, env);
  const { url, key } = choiceIn(file);
  const upstream = baseUrl || url;
  if (!upstream || choosesProvider(spec.args.join("\n")))
    return { direct: "its settings choose a profile or a provider that Ralph cannot follow" };
  const spare = ["OPENAI_API_KEY", "CODEX_API_KEY", "CODEX_ACCESS_TOKEN"];
  return { api: "openai", upstream, keys: key ? [key] : keys, spare };
}

function invoke({ spec, env, gateway, isClosed }: Request): Invocation {
  const { file, keys, ...chosen } = setupOf(spec, env);
  const config = [file, ...spec.args].join("\n");
  const baseUrl = gateway ? `${gateway}/v1` : chosen.baseUrl;
  const { name } = gateway ? choiceIn(file) : {};
  const key = keys.map((variable) => env[variable]).find(Boolean);
  const overrides = [
    // With analytics on, it waits five seconds before it exits.
    "analytics.enabled=false",
    // Debian's /etc/profile resets PATH, so a login shell loses the toolchains that earlier steps installed.
    "allow_login_shell=false",
    // It would fetch a list of them from GitHub, and the refusal would pass for the project's.
    ...(isClosed ? ["features.plugins=false"] : []),
    ...(name ? [`model_providers.${name}.base_url="${baseUrl}"`] : baseUrl ? providerAt(baseUrl, key) : []),
  ];
  return {
    args: [
      ...["exec", "--json", "--ephemeral", "--skip-git-repo-check", "--dangerously-bypass-approvals-and-sandbox"],
      ...flag("-m", spec.model),
      ...overrides.flatMap((override) => ["-c", override]),
      "-",
    ],
    env: key ? { CODEX_API_KEY: key } : {},
    keys: [
      ...["OPENAI_*", "CODEX_*"],
      ...[...config.matchAll(/\benv_key\s*=\s*["']?(\w+)/g)].map(([, name = ""]) => name),
      ...(/^[^#\n]*\bmodel_provider\s*=\s*["']?amazon-bedrock/m.test(config) ? AWS_KEYS : []),
    ],
  };
}

function choosesProvider(config: string): boolean {
  return /^[ \t]*(?:(?:model_provider|openai_base_url)[ \t]*=|--oss$|--profile\b|-p$)/m.test(config);
}

/** A provider of its own, because the built-in one spends seconds on WebSockets, which few proxies speak. */
function providerAt(baseUrl: string, key: string | undefined): string[] {
  return [
    'model_provider="ralph"',
    'model_providers.ralph.name="OPENAI_BASE_URL"',
    `model_providers.ralph.base_url=${JSON.stringify(baseUrl)}`,
    'model_providers.ralph.env_http_headers={OpenAI-Organization="OPENAI_ORGANIZATION",OpenAI-Project="OPENAI_PROJECT"}',
    ...(key ? ['model_providers.ralph.env_key="CODEX_API_KEY"'] : []),
  ];
}

function readEvent(event: Fields, transcript: Transcript): void {
  if (transcript.finished) return;
  const item = fields(event.item);
  if (event.type === "item.completed" && item.type === "agent_message") {
    transcript.say(text(item.text));
  } else if (event.type === "item.completed" && item.type === "file_change") {
    for (const change of list(item.changes)) transcript.useTool(change.kind, change);
  } else if (event.type === "item.started" && item.type !== "file_change") {
    transcript.useTool(item.type === "command_execution" ? "shell" : (item.tool ?? item.type), item);
  } else if (event.type === "error") {
    // Runs that succeed have these too. Only `turn.failed` is final.
    transcript.retry(classify(text(event.message)));
  } else if (event.type === "turn.failed") {
    transcript.fail(text(fields(event.error).message));
  } else if (event.type === "turn.completed") {
    const usage = fields(event.usage);
    transcript.addUsage({
      input: usage.input_tokens,
      cached: usage.cached_input_tokens,
      output: usage.output_tokens,
    });
    transcript.finish();
  }
}
