import { dirname, join } from "node:path";
import type { AgentSpec } from "../../../core/agent.js";
import { APIS } from "../../gateway/apis.js";
import type { Env } from "../../process/options.js";
import { flag, type Adapter, type Invocation, type KeyAccess, type Request } from "../adapter.js";
import { inHome, readConfigFile, valueIn } from "../home.js";
import { findProvider, keysOfProvider, splitModel, withoutVersion } from "../providers.js";
import { fields, list, text, type Fields } from "../../../content/text/fields.js";
import type { Transcript } from "../stream/transcript.js";

export const goose: Adapter = {
  programs: ["goose"],
  release: { package: `@aaif/goose-binary-${process.platform}-${process.arch}`, version: "1.52.0", bin: "bin/goose" },
  installHint: "as the goose project describes, and run `goose configure`",
  reports: "cost",
  homePaths: {
    login: [".config/goose/secrets.yaml"],
    settings: ["config.yaml", "custom_providers", "recipes", ".goosehints"].map((name) => `.config/goose/${name}`),
  },
  credentials: (spec, env) => findProvider(splitModel(spec.model).provider ?? env.GOOSE_PROVIDER),
  access,
  finalStatus: 402,
  projectFolders: [".agents"],
  invoke,
  createReader: (transcript) => ({ event: (event) => readEvent(event, transcript) }),
};

/** The first of these that is set, in a variable or else in its config. */
function settingIn(env: Env, ...names: string[]): string | undefined {
  const config = readConfigFile(join(env.XDG_CONFIG_HOME || inHome(env, ".config"), "goose/config.yaml"));
  return [...names.map((name) => env[name]), ...names.map((name) => valueIn(config, name))].find(Boolean);
}

function providerOf(spec: AgentSpec, env: Env): string | undefined {
  return splitModel(spec.model).provider ?? settingIn(env, "GOOSE_PROVIDER");
}

function access(spec: AgentSpec, env: Env): KeyAccess | { direct: string } {
  if (spec.recipe) return { direct: "a recipe may choose its own provider" };
  const setting = settingIn.bind(undefined, env);
  const provider = providerOf(spec, env);
  if (provider === "anthropic") {
    const upstream = withoutVersion(setting("ANTHROPIC_HOST", "ANTHROPIC_BASE_URL") ?? APIS.anthropic.address);
    return { api: "anthropic", upstream, keys: ["ANTHROPIC_API_KEY"], spare: ["ANTHROPIC_AUTH_TOKEN"] };
  }
  if (provider === "google") {
    const upstream = withoutVersion(setting("GOOGLE_HOST") ?? APIS.gemini.address);
    return {
      api: "gemini",
      upstream,
      keys: ["GOOGLE_API_KEY", "GEMINI_API_KEY"],
      spare: ["GOOGLE_GENERATIVE_AI_API_KEY"],
    };
  }
  if (provider !== "openai") return { direct: "its provider is not anthropic, openai or google" };
  if (!/^\/?v1\/[a-z/]+$/.test(setting("OPENAI_BASE_PATH") ?? "v1/responses"))
    return { direct: "OPENAI_BASE_PATH is set" };
  const url = setting("OPENAI_HOST", "OPENAI_BASE_URL") ?? APIS.openai.address;
  return { api: "openai", upstream: `${withoutVersion(url)}/v1`, keys: ["OPENAI_API_KEY"] };
}

function invoke({ spec, env, gateway }: Request): Invocation {
  const { provider, model } = splitModel(spec.model);
  const keys = keysOfProvider(providerOf(spec, env));
  const task = spec.recipe
    ? ["--recipe", spec.recipe]
    : ["-i", "-", ...flag("--provider", provider), ...flag("--model", model)];
  return {
    args: ["run", ...task, "--no-session", "-q", "--output-format", "stream-json"],
    env: {
      // In any other mode it skips tool calls, or stops at the first to ask.
      GOOSE_MODE: "auto",
      GOOSE_DISABLE_SESSION_NAMING: "true",
      ...(provider && { GOOSE_PROVIDER: provider }),
      ...(model && { GOOSE_MODEL: model }),
      ...(env.ANTHROPIC_BASE_URL && !env.ANTHROPIC_HOST && { ANTHROPIC_HOST: env.ANTHROPIC_BASE_URL }),
      ...(provider === "google" && env.GEMINI_API_KEY && !env.GOOGLE_API_KEY && { GOOGLE_API_KEY: env.GEMINI_API_KEY }),
      ...(gateway && { ANTHROPIC_HOST: gateway, OPENAI_HOST: gateway, GOOGLE_HOST: gateway }),
    },
    // A recipe may name a provider of its own.
    keys: keys && !spec.recipe ? ["GOOSE_*", ...keys] : "all",
    ...(spec.recipe && { withoutPrompt: true, readable: [dirname(spec.recipe)] }),
  };
}

/** goose reports most failures as an assistant's message, and then exits 0. */
const OWN_FAILURE = /^(?:Ran into this error:|Network error:|I've reached the maximum number of actions)/;

function readEvent(event: Fields, transcript: Transcript): void {
  if (event.type === "complete") {
    const { input_tokens: input, cache_read_input_tokens: cached, output_tokens: output } = event;
    transcript.setUsage({ input, cached, output, costUsd: event.cost_usd });
    transcript.finish();
  } else if (transcript.finished) return;
  else if (event.type === "error") transcript.fail(text(event.error));
  else if (fields(event.message).role === "assistant") readMessage(fields(event.message), transcript);
}

function readMessage(message: Fields, transcript: Transcript): void {
  const fromModel = fields(message.metadata).inference !== undefined;
  for (const part of list(message.content)) {
    if (part.type === "toolRequest") {
      const call = fields(fields(part.toolCall).value);
      transcript.useTool(call.name, call.arguments);
    } else if (part.type === "error") {
      transcript.fail(text(part.message));
    } else if (part.notificationType === "creditsExhausted") {
      transcript.fail({ status: "key-refused", message: text(part.msg) });
    } else if (part.type === "text" && !fromModel && OWN_FAILURE.test(text(part.text))) {
      transcript.fail(text(part.text));
    } else if (part.type === "text") {
      transcript.sayMore(text(message.id), text(part.text));
    }
  }
}
