import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import type { AgentSpec } from "../../../core/agent.js";
import { type ApiName, APIS } from "../../gateway/apis.js";
import type { Env } from "../../process/options.js";
import { flag, type Adapter, type Invocation, type KeyAccess, type Request } from "../adapter.js";
import { inHome, readConfigFile } from "../home.js";
import { fields, list, text, type Fields } from "../../../content/text/fields.js";
import { upstreamOf } from "../providers.js";
import { anthropicUsage } from "../stream/messages.js";
import type { Transcript } from "../stream/transcript.js";

const SETTINGS = [".factory/settings.json", ".factory/settings.local.json", ".factory/config.json"];

export const droid: Adapter = {
  programs: ["droid"],
  release: { package: `@factory/cli-${process.platform}-${process.arch}`, version: "0.215.0", bin: "bin/droid" },
  installHint: "with `npm install -g @factory/cli`",
  reports: "tokens",
  homePaths: {
    login: ["auth.json", "auth.v2.file", "auth.v2.key", "auth.v2.keyring"].map((name) => `.factory/${name}`),
    settings: [...SETTINGS, ".factory/AGENTS.md"],
  },
  credentials: () => ({ usual: "FACTORY_API_KEY", others: [] }),
  access,
  hosts: ["*.factory.ai", "api.workos.com"],
  projectFolders: [".factory"],
  invoke,
  createReader: (transcript) => ({ event: (event) => readEvent(event, transcript) }),
};

const API_OF_PROVIDER = new Map<unknown, ApiName>([
  ["anthropic", "anthropic"],
  ["openai", "openai"],
  ["generic-chat-completion-api", "openai"],
]);

function customModels(env: Env): Fields[] {
  return SETTINGS.flatMap((name) => list(fields(parse(readConfigFile(inHome(env, name)))).customModels));
}

/** A custom model's key may be given as `${NAME}`. */
function variableOf({ apiKey }: Fields): string | undefined {
  return /^\$\{(\w+)\}$/.exec(text(apiKey))?.[1];
}

function chosenModel(spec: AgentSpec, env: Env): Fields | undefined {
  return customModels(env).find(({ id, model }) => spec.model && [id, `custom:${text(model)}`].includes(spec.model));
}

function access(spec: AgentSpec, env: Env): KeyAccess | { direct: string } {
  const model = chosenModel(spec, env) ?? {};
  const [api, key, url] = [API_OF_PROVIDER.get(model.provider), variableOf(model), text(model.baseUrl)];
  if (!api || !key) return { direct: "its model is not a custom one with a key in a variable" };
  const spare = customModels(env).flatMap((other) => variableOf(other) ?? []);
  return { api, upstream: upstreamOf(api, url), keys: [key], spare };
}

async function invoke({ spec, env, gateway, scratch }: Request): Promise<Invocation> {
  const model = gateway ? chosenModel(spec, env) : undefined;
  const settings = model && join(scratch, "settings.json");
  if (settings) {
    const baseUrl = `${gateway}${APIS[API_OF_PROVIDER.get(model.provider) ?? "openai"].prefix}`;
    await writeFile(settings, JSON.stringify({ customModels: [{ ...model, baseUrl }] }));
  }
  return {
    args: [
      ...flag("--settings", settings),
      ...["exec", "--output-format", "stream-json", "--skip-permissions-unsafe", ...flag("-m", spec.model)],
    ],
    env: { FACTORY_DROID_AUTO_UPDATE_ENABLED: "false" },
    keys: ["FACTORY_*", ...customModels(env).flatMap((custom) => variableOf(custom) ?? [])],
  };
}

function readEvent(event: Fields, transcript: Transcript): void {
  if (transcript.finished) return;
  if (event.type === "message" && event.role === "assistant") {
    transcript.say(text(event.text));
  } else if (event.type === "tool_call") {
    transcript.useTool(event.toolName, event.parameters);
  } else if (event.type === "error") {
    transcript.fail(text(event.message));
  } else if (event.type === "completion") {
    transcript.setUsage(anthropicUsage(event.usage));
    transcript.finish(text(event.finalText));
  }
}
