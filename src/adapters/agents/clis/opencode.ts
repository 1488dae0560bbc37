import { join } from "node:path";
import { parse } from "jsonc-parser";
import type { AgentSpec } from "../../../core/agent.js";
import { type ApiName, APIS } from "../../gateway/apis.js";
import type { Env } from "../../process/options.js";
import { flag, type Adapter, type Invocation, type KeyAccess, type Reader, type Request } from "../adapter.js";
import { inHome, readConfigFile } from "../home.js";
import { findProvider, keysOfProvider, splitModel, upstreamOf } from "../providers.js";
import { classify } from "../stream/failure.js";
import { amount, fields, sum, text, type Fields } from "../../../content/text/fields.js";
import type { Transcript } from "../stream/transcript.js";

export const opencode: Adapter = {
  programs: ["opencode"],
  release: { package: `opencode-${process.platform}-${process.arch}`, version: "1.19.5", bin: "bin/opencode" },
  installHint: "with `npm install -g opencode-ai`",
  reports: "cost",
  homePaths: {
    login: [".local/share/opencode/auth.json"],
    settings: ["opencode.json", "opencode.jsonc", "AGENTS.md"].map((name) => `.config/opencode/${name}`),
  },
  credentials: (spec, env) =>
    env.OPENCODE_CONFIG || env.OPENCODE_CONFIG_CONTENT ? undefined : findProvider(splitModel(spec.model).provider),
  access,
  hosts: ["opencode.ai"],
  optionalHosts: ["models.dev", "*.opencode.ai"],
  projectFolders: [".opencode"],
  invoke,
  createReader,
};

/** `path` is what its SDK wants after the server's name. */
const KEYED: Record<string, { api: ApiName; keys: string[]; url?: string; path: string }> = {
  anthropic: { api: "anthropic", keys: ["ANTHROPIC_API_KEY"], url: "ANTHROPIC_BASE_URL", path: "/v1" },
  openai: { api: "openai", keys: ["OPENAI_API_KEY"], url: "OPENAI_BASE_URL", path: "/v1" },
  google: {
    api: "gemini",
    keys: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_API_KEY"],
    path: "/v1beta",
  },
};

/** The user's own, strongest first. */
function configsOf(env: Env): Fields[] {
  const folder = join(env.XDG_CONFIG_HOME || inHome(env, ".config"), "opencode");
  const files = [env.OPENCODE_CONFIG ?? "", join(folder, "opencode.jsonc"), join(folder, "opencode.json")];
  return [env.OPENCODE_CONFIG_CONTENT ?? "", ...files.map(readConfigFile)].map((json) => fields(parse(json)));
}

function loginsOf(env: Env): string[] {
  const file = join(env.XDG_DATA_HOME || inHome(env, ".local/share"), "opencode/auth.json");
  return Object.keys(fields(parse(readConfigFile(file))));
}

/** With no model named, it takes the provider that it has a key for. */
function providerOf(spec: AgentSpec, env: Env): string | undefined {
  const model =
    spec.model ??
    configsOf(env)
      .map((config) => text(config.model))
      .find(Boolean);
  if (model) return splitModel(model).provider;
  const keyed = Object.entries(KEYED).filter(([, { keys }]) => keys.some((name) => env[name]));
  return keyed.length === 1 && loginsOf(env).length === 0 ? keyed[0]?.[0] : undefined;
}

function access(spec: AgentSpec, env: Env): KeyAccess | { direct: string } {
  const provider = providerOf(spec, env) ?? "";
  const keyed = Object.hasOwn(KEYED, provider) ? KEYED[provider] : undefined;
  if (!keyed) return { direct: "its model does not start with anthropic/, openai/ or google/" };
  if (loginsOf(env).includes(provider)) return { direct: "it uses a login" };
  const options = configsOf(env).map((config) => fields(fields(fields(config.provider)[provider]).options));
  const option = (name: string): string => options.map((one) => text(one[name])).find(Boolean) ?? "";
  const variable = /^\{env:(\w+)\}$/.exec(option("apiKey"))?.[1];
  if (option("apiKey") && !variable) return { direct: "its settings give it a key" };
  const set = option("baseURL").replace(/\{env:(\w+)\}/g, (_, name: string) => env[name] ?? "");
  const url = set || env[keyed.url ?? ""] || APIS[keyed.api].address;
  const upstream = upstreamOf(keyed.api, url);
  return { api: keyed.api, upstream, keys: variable ? [variable] : keyed.keys, spare: keyed.keys };
}

/** Laid over the user's own inline settings. These beat the project's. */
function inlineConfig({ spec, role, env, gateway }: Request): Record<string, string> {
  if (!gateway && role !== "reviewer") return {};
  const config = { ...configsOf(env)[0] };
  // It would start the project's own linters and formatters beside itself, and they are the worker's code.
  if (role === "reviewer") Object.assign(config, { lsp: false, formatter: false, snapshot: false });
  const name = providerOf(spec, env) ?? "";
  if (gateway) {
    const provider = fields(fields(config.provider)[name]);
    const options = { ...fields(provider.options), baseURL: `${gateway}${KEYED[name]?.path}` };
    config.provider = { ...fields(config.provider), [name]: { ...provider, options } };
  }
  return { OPENCODE_CONFIG_CONTENT: JSON.stringify(config) };
}

function invoke(request: Request): Invocation {
  const { spec, env, gateway } = request;
  const provider = gateway ? providerOf(spec, env) : splitModel(spec.model).provider;
  const keys = keysOfProvider(provider);
  const anthropicUrl = env.ANTHROPIC_BASE_URL?.replace(/\/$/, "");
  const googleKey = provider === "google" && (env.GOOGLE_GENERATIVE_AI_API_KEY || env.GEMINI_API_KEY);
  return {
    args: [
      // A title saves the request that would make one up.
      ...["run", "--format", "json", "--auto", "--title", "Ralph"],
      // Only its log shows that it is retrying.
      ...["--print-logs", "--log-level", "ERROR"],
      ...flag("-m", spec.model),
    ],
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      ...inlineConfig(request),
      // Claude Code wants this address without `/v1` and OpenCode with it, and one variable must serve both.
      ...(anthropicUrl && !anthropicUrl.endsWith("/v1") && { ANTHROPIC_BASE_URL: `${anthropicUrl}/v1` }),
      ...(googleKey && { GOOGLE_GENERATIVE_AI_API_KEY: googleKey }),
    },
    keys: keys ? ["OPENCODE_*", ...keys] : "all",
  };
}

const FAILED_REQUEST = /^timestamp=\S+ level=ERROR \S+ message="stream error" .* small=false .* error\.error="(.*)"/;

/** There is no closing event: the answer is a step that stops without having called a tool. */
function createReader(transcript: Transcript): Reader {
  let calledTool = false;

  function finishStep(step: Fields): void {
    const tokens = fields(step.tokens);
    const cache = fields(tokens.cache);
    transcript.addUsage({
      input: sum(tokens.input, cache.read, cache.write),
      cached: cache.read,
      output: sum(tokens.output, tokens.reasoning),
      // It writes 0 for a model whose price it does not know.
      costUsd: amount(step.cost) || undefined,
    });
    if (step.reason === "stop" && !calledTool) transcript.finish();
    calledTool = false;
  }

  return {
    event(event) {
      const part = fields(event.part);
      if (event.type === "step_start") {
        transcript.resume();
      } else if (event.type === "text") {
        transcript.resume();
        transcript.sayMore(text(part.messageID), `${text(part.text)}\n`);
      } else if (event.type === "tool_use") {
        calledTool = true;
        transcript.useTool(part.tool, fields(part.state).input);
      } else if (event.type === "step_finish") {
        finishStep(part);
      } else if (event.type === "error") {
        const { name, data } = fields(event.error);
        const status = name === "ProviderAuthError" ? 401 : amount(fields(data).statusCode);
        transcript.fail(classify(text(fields(data).message) || text(name), status));
      }
    },
    stderr(line) {
      const report = FAILED_REQUEST.exec(line)?.[1];
      if (report && !transcript.finished) transcript.retry(classify(report));
    },
  };
}
