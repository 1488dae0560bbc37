import { lstat, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { AgentSpec } from "../../../core/agent.js";
import { APIS } from "../../gateway/apis.js";
import type { Env } from "../../process/options.js";
import { flag, type Adapter, type KeyAccess, type Reader } from "../adapter.js";
import { upstreamOf } from "../providers.js";
import { classify } from "../stream/failure.js";
import { amount, fields, parseFields, text, type Fields } from "../../../content/text/fields.js";
import type { Transcript } from "../stream/transcript.js";

const USAGE_FILE = "usage.json";
const MAX_USAGE_BYTES = 1024 * 1024;

export const copilot: Adapter = {
  programs: ["copilot"],
  release: { package: `@github/copilot-${process.platform}-${process.arch}`, version: "1.0.102", bin: "copilot" },
  installHint: "with `npm install -g @github/copilot`",
  reports: "tokens",
  homePaths: {
    login: [],
    settings: [".copilot/config.json", ".copilot/settings.json", ".copilot/copilot-instructions.md"],
  },
  // It would also take GITHUB_TOKEN, which no agent is ever given.
  credentials: () => ({ usual: "COPILOT_GITHUB_TOKEN", others: ["COPILOT_PROVIDER_*", "COPILOT_HOME"] }),
  access,
  hosts: ["api.github.com", "*.githubcopilot.com"],
  projectFolders: [".copilot", ".github/copilot", ".github/hooks"],
  invoke: ({ spec, env, gateway, scratch }) => ({
    args: [
      ...["--output-format", "json", "--no-ask-user", "--no-auto-update", "--allow-all"],
      ...["--usage-output-file", join(scratch, USAGE_FILE)],
      ...flag("--model", spec.model),
    ],
    ...(gateway && { env: { COPILOT_PROVIDER_BASE_URL: gateway + APIS[apiOf(env) ?? "openai"].prefix } }),
    keys: ["COPILOT_*"],
  }),
  createReader,
};

function apiOf(env: Env): "openai" | "anthropic" | undefined {
  const type = env.COPILOT_PROVIDER_TYPE?.trim().toLowerCase() || "openai";
  return type === "openai" || type === "anthropic" ? type : undefined;
}

function access(_spec: AgentSpec, env: Env): KeyAccess | { direct: string } {
  const [api, url] = [apiOf(env), env.COPILOT_PROVIDER_BASE_URL];
  if (!url) return { direct: "it uses a subscription" };
  if (!api) return { direct: "it uses a cloud's login" };
  if (env.COPILOT_PROVIDER_API_KEY_COMMAND) return { direct: "a command gives it its key" };
  const keys = ["COPILOT_PROVIDER_API_KEY", "COPILOT_PROVIDER_BEARER_TOKEN"];
  return { api, upstream: upstreamOf(api, url), keys, spare: ["COPILOT_GITHUB_TOKEN"] };
}

function createReader(transcript: Transcript): Reader {
  // It may recover from a session error, so only its closing event makes one final.
  let lastError = "";
  return {
    event(event) {
      if (transcript.finished) return;
      const data = fields(event.data);
      if (event.type === "assistant.message" && !data.parentToolCallId) {
        transcript.say(text(data.content));
      } else if (event.type === "tool.execution_start") {
        transcript.useTool(data.toolName, data.arguments);
      } else if (event.type === "model.call_failure") {
        transcript.retry(classify(text(data.errorMessage), amount(data.statusCode)));
      } else if (event.type === "session.error") {
        lastError = text(data.message);
        const failure = classify(lastError, data.errorType === "authentication" ? 401 : amount(data.statusCode));
        if (failure.status !== "error") transcript.fail(failure);
      } else if (event.type === "result") {
        if (event.exitCode) transcript.fail({ status: "error", message: lastError || "it gave no reason" });
        else transcript.finish();
      }
    },
    async exited({ scratch }) {
      const { modelMetrics } = await readUsage(join(scratch, USAGE_FILE));
      for (const model of Object.values(fields(modelMetrics))) {
        const usage = fields(fields(model).usage);
        transcript.addUsage({ input: usage.inputTokens, cached: usage.cacheReadTokens, output: usage.outputTokens });
      }
    },
  };
}

/** The agent could have left anything at this path, such as a pipe that never ends. */
async function readUsage(path: string): Promise<Fields> {
  try {
    const file = await lstat(path);
    return (file.isFile() && file.size <= MAX_USAGE_BYTES && parseFields(await readFile(path, "utf8"))) || {};
  } catch {
    return {};
  }
}
