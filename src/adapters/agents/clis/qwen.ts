import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { AgentSpec } from "../../../core/agent.js";
import type { Env } from "../../process/options.js";
import { flag, type Adapter, type Invocation, type KeyAccess, type Request } from "../adapter.js";
import { inHome, readConfigFile } from "../home.js";
import { fields, type Fields } from "../../../content/text/fields.js";
import { answerOf, errorOf, readAssistant } from "../stream/messages.js";
import type { Figures, Transcript } from "../stream/transcript.js";

export const qwen: Adapter = {
  programs: ["qwen"],
  release: { package: "@qwen-code/qwen-code", version: "0.24.4", bin: "cli-entry.js" },
  installHint: "with `npm install -g @qwen-code/qwen-code`",
  reports: "tokens",
  homePaths: { login: [".qwen/oauth_creds.json"], settings: [".qwen/settings.json", ".qwen/.env", ".qwen/QWEN.md"] },
  credentials: (spec) =>
    choosesAuth(spec.args)
      ? undefined
      : { usual: "OPENAI_API_KEY", others: ["OPENAI_BASE_URL", "DASHSCOPE_API_KEY", "QWEN_API_KEY"] },
  access,
  hosts: ["chat.qwen.ai", "portal.qwen.ai", "dashscope.aliyuncs.com", "dashscope-intl.aliyuncs.com"],
  optionalHosts: ["*.rum.aliyuncs.com"],
  projectFolders: [".qwen"],
  invoke,
  createReader: (transcript) => ({ event: (event) => readEvent(event, transcript) }),
};

/** These rank below the user's own settings. */
const DEFAULTS = {
  // It costs a further request after each answer, and nothing of an iteration should be remembered.
  memory: { enableManagedAutoMemory: false },
  // It retries a 429 in silence, for longer than a phase lasts. This leaves only its inner retries, of about a minute.
  model: { generationConfig: { maxRetries: 0 } },
};

function hasOwnAuth(spec: AgentSpec, env: Env): boolean {
  return choosesAuth(spec.args) || readConfigFile(inHome(env, ".qwen/settings.json")).includes('"selectedType"');
}

function access(spec: AgentSpec, env: Env): KeyAccess | { direct: string } {
  if (hasOwnAuth(spec, env)) return { direct: "its settings choose how it signs in" };
  if (!env.OPENAI_BASE_URL) return { direct: "OPENAI_BASE_URL is not set" };
  const spare = ["DASHSCOPE_API_KEY", "QWEN_API_KEY"];
  return { api: "openai", upstream: env.OPENAI_BASE_URL, keys: ["OPENAI_API_KEY"], spare };
}

async function invoke({ spec, env, gateway, scratch }: Request): Promise<Invocation> {
  const chosen = hasOwnAuth(spec, env);
  const defaults = join(scratch, "defaults.json");
  await writeFile(defaults, JSON.stringify(DEFAULTS));
  return {
    args: [
      ...["-o", "stream-json", "--chat-recording=false", "--approval-mode", "yolo"],
      ...flag("--auth-type", !chosen && env.OPENAI_API_KEY ? "openai" : undefined),
      ...flag("-m", spec.model),
    ],
    env: {
      QWEN_CODE_SYSTEM_DEFAULTS_PATH: env.QWEN_CODE_SYSTEM_DEFAULTS_PATH || defaults,
      ...(gateway && { OPENAI_BASE_URL: `${gateway}/v1` }),
    },
    keys: chosen ? "all" : ["OPENAI_*", "QWEN_*", "DASHSCOPE_*"],
  };
}

function choosesAuth(args: string[]): boolean {
  return args.some((arg) => arg.startsWith("--auth-type"));
}

function readEvent(event: Fields, transcript: Transcript): void {
  if (transcript.finished) return;
  if (event.type === "assistant") {
    transcript.addUsage(usageOf(fields(event.message).usage));
    readAssistant(event, transcript);
  } else if (event.type === "result" && !event.parent_tool_use_id) {
    transcript.setUsage(usageOf(event.usage));
    if (event.is_error) transcript.fail(errorOf(event));
    else transcript.finish(answerOf(event));
  }
}

/** The names are Anthropic's, but here `input_tokens` includes the cached ones. */
function usageOf(value: unknown): Figures {
  const usage = fields(value);
  return { input: usage.input_tokens, cached: usage.cache_read_input_tokens, output: usage.output_tokens };
}
