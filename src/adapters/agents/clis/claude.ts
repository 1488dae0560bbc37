import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import type { AgentSpec } from "../../../core/agent.js";
import { APIS } from "../../gateway/apis.js";
import type { Env } from "../../process/options.js";
import { flag, type Adapter, type Invocation, type KeyAccess, type Reader, type Request } from "../adapter.js";
import { inHome, readConfigFile } from "../home.js";
import { AWS_KEYS, AZURE_KEYS, GOOGLE_CLOUD_KEYS, isOn, withoutVersion } from "../providers.js";
import { classify, rateLimited, type Failure } from "../stream/failure.js";
import { amount, fields, list, sum, text, type Fields } from "../../../content/text/fields.js";
import { answerOf, anthropicUsage, errorOf, readAssistant } from "../stream/messages.js";
import type { Figures, Transcript } from "../stream/transcript.js";

export const claude: Adapter = {
  programs: ["claude"],
  release: {
    package: `@anthropic-ai/claude-code-${process.platform}-${process.arch}`,
    version: "2.1.358",
    bin: "claude",
  },
  installHint: "with `npm install -g @anthropic-ai/claude-code`",
  reports: "cost",
  homePaths: {
    login: [".claude/.credentials.json"],
    settings: [".claude.json", ".claude/settings.json", ".claude/CLAUDE.md", ".claude/agents", ".claude/skills"],
  },
  credentials: () => ({
    usual: "ANTHROPIC_API_KEY",
    others: [
      "CLAUDE_CODE_OAUTH_TOKEN",
      "ANTHROPIC_AUTH_TOKEN",
      "ANTHROPIC_BASE_URL",
      "CLAUDE_CODE_USE_*",
      "CLAUDE_CONFIG_DIR",
    ],
  }),
  access,
  finalStatus: 402,
  hosts: ["claude.ai", "platform.claude.com", "console.anthropic.com"],
  optionalHosts: ["*.anthropic.com", "*.claude.ai", "*.datadoghq.com", "*.sentry.io"],
  projectFolders: [".claude"],
  invoke,
  createReader,
};

/** The variables that send its requests to a cloud, and the login that it then needs. */
const CLOUD_SWITCHES = {
  CLAUDE_CODE_USE_BEDROCK: AWS_KEYS,
  CLAUDE_CODE_USE_MANTLE: AWS_KEYS,
  CLAUDE_CODE_USE_ANTHROPIC_AWS: AWS_KEYS,
  CLAUDE_CODE_USE_VERTEX: GOOGLE_CLOUD_KEYS,
  CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD: GOOGLE_CLOUD_KEYS,
  CLAUDE_CODE_USE_FOUNDRY: AZURE_KEYS,
};

const KEYS = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"];

function access(_spec: AgentSpec, env: Env): KeyAccess | { direct: string } {
  const settings = userSettings(env);
  const set = fields(settings.env);
  if (cloudKeys(env).length > 0) return { direct: "it uses a cloud's login" };
  if (env.CLAUDE_CODE_CLIENT_CERT || set.CLAUDE_CODE_CLIENT_CERT) return { direct: "it has a client certificate" };
  if (settings.apiKeyHelper || KEYS.some((name) => set[name])) return { direct: "its settings.json gives it a key" };
  const upstream = withoutVersion(text(set.ANTHROPIC_BASE_URL) || env.ANTHROPIC_BASE_URL || APIS.anthropic.address);
  return { api: "anthropic", upstream, keys: KEYS, spare: ["CLAUDE_CODE_OAUTH_TOKEN"] };
}

async function invoke({ spec, role, budgetUsd, env, gateway, scratch }: Request): Promise<Invocation> {
  const settings = {
    // Even the base's hooks may run scripts that the worker has edited.
    ...(role === "reviewer" && { disableAllHooks: true }),
    // The user's settings beat the environment, and these beat them.
    ...(gateway && fields(userSettings(env).env).ANTHROPIC_BASE_URL ? { env: { ANTHROPIC_BASE_URL: gateway } } : {}),
  };
  return {
    args: [
      ...["-p", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
      "--dangerously-skip-permissions",
      ...flag("--model", spec.model),
      ...flag("--max-budget-usd", budgetUsd === undefined ? undefined : dollars(budgetUsd)),
      ...flag("--settings", Object.keys(settings).length > 0 ? JSON.stringify(settings) : undefined),
    ],
    env: {
      DISABLE_AUTOUPDATER: "1",
      // Its usual folder in /tmp is shared with the user's own conversations, and read-only in the sandbox.
      CLAUDE_CODE_TMPDIR: scratch,
      ...(gateway && { ANTHROPIC_BASE_URL: gateway }),
      ...(role === "reviewer" && { CLAUDE_ENV_FILE: await keepPath(env, scratch) }),
      // Without this it refuses to skip permissions as root, which is what container jobs run as.
      ...(process.getuid?.() === 0 && { IS_SANDBOX: "1" }),
    },
    keys: ["ANTHROPIC_*", "CLAUDE_*", ...cloudKeys(env)],
  };
}

/** A reviewer's commands have another home, so it misses its snapshot of the shell, and starts login shells, which reset PATH. */
async function keepPath({ CLAUDE_ENV_FILE: own }: Env, scratch: string): Promise<string> {
  const script = join(scratch, "path.sh");
  await writeFile(script, `export PATH="\${RALPH_PATH:-$PATH}"\n${own ? readConfigFile(own) : ""}`);
  return script;
}

/** The project's do not count, because a worker can edit them. */
function userSettings(env: Env): Fields {
  return fields(parse(readConfigFile(join(env.CLAUDE_CONFIG_DIR || inHome(env, ".claude"), "settings.json"))));
}

function cloudKeys(env: Env): string[] {
  const variables: Fields = { ...env, ...fields(userSettings(env).env) };
  return Object.entries(CLOUD_SWITCHES).flatMap(([name, keys]) => (isOn(variables[name]) ? keys : []));
}

/** It refuses a budget of zero. */
function dollars(budgetUsd: number): string {
  return String(Math.max(Number(budgetUsd.toFixed(4)), 0.0001));
}

function createReader(transcript: Transcript): Reader {
  let countedMessage: unknown;
  let resetsAt: number | undefined;

  function failureOf(message: string, kind: unknown, status: unknown): Failure {
    if (kind === "authentication_failed" || kind === "billing_error") return { status: "key-refused", message };
    const failure = classify(message, kind === "rate_limit" ? 429 : amount(status));
    if (failure.status !== "rate-limited" || resetsAt === undefined) return failure;
    return rateLimited(message, { at: resetsAt * 1000, exact: true });
  }

  function readMessage(event: Fields): void {
    const { id, usage, content } = fields(event.message);
    if (text(event.error) && !event.parent_tool_use_id) {
      // The CLI's own report, dressed as a message. It may yet recover from one that is not about a key or a limit.
      const report = text(fields(fields(content)[0]).text) || text(event.error);
      const failure = failureOf(report, event.error, event.api_error_status);
      if (failure.status !== "error") transcript.fail(failure);
      return;
    }
    // Each block of a message is an event, and each repeats the message's usage.
    if (id !== countedMessage) transcript.addUsage(anthropicUsage(usage));
    countedMessage = id;
    transcript.throttled = undefined;
    readAssistant(event, transcript);
  }

  function readLimit(limit: Fields): void {
    const rejected = limit.status === "rejected" && limit.isUsingOverage !== true;
    resetsAt = rejected ? amount(limit.resetsAt) : undefined;
    const delayMs = resetsAt === undefined ? 0 : resetsAt * 1000 - Date.now();
    if (rejected) transcript.retry(failureOf("usage limit reached", "rate_limit", 429), delayMs);
  }

  /** There may be several. Each has the cost of the whole call so far. */
  function readResult(event: Fields): void {
    transcript.setUsage({ ...totalUsage(event), costUsd: amount(event.total_cost_usd) });
    if (event.subtype === "error_max_budget_usd") transcript.fail({ status: "over-budget" });
    // A failed request has `subtype: "success"` too.
    else if (event.is_error || text(event.subtype).startsWith("error")) {
      transcript.fail(failureOf(errorOf(event), undefined, event.api_error_status));
    } else {
      transcript.finish(answerOf(event));
      for (const command of transcript.background.values()) transcript.show(`waiting for: ${command}`);
    }
  }

  return {
    event(event) {
      if (event.type === "system") readBackground(event, transcript);
      // When a background command ends, it begins another turn.
      if (event.subtype === "init" || (event.type === "assistant" && !event.parent_tool_use_id)) transcript.resume();
      if (event.type === "result") readResult(event);
      else if (transcript.finished) return;
      else if (event.type === "assistant") readMessage(event);
      else if (event.type === "rate_limit_event") readLimit(fields(event.rate_limit_info));
      else if (event.subtype === "api_retry") {
        const status = amount(event.error_status);
        const message = `${text(event.error)} (${status ? `HTTP ${status}` : "no response"})`;
        transcript.retry(failureOf(message, event.error, status), amount(event.retry_delay_ms));
      }
    },
  };
}

/** Follows the `system` events in which it tells what it runs in the background. */
function readBackground(event: Fields, { background }: Transcript): void {
  const add = (task: Fields) => background.set(text(task.task_id), text(task.description));
  if (event.subtype === "background_tasks_changed") {
    background.clear();
    for (const task of list(event.tasks)) add(task);
  } else if (event.subtype === "task_started" && event.is_backgrounded !== false) {
    add(event);
  } else if (event.subtype === "task_notification") {
    background.delete(text(event.task_id));
  }
}

/** `usage` leaves out subagents, and the call that broke a budget. `modelUsage` has everything. */
function totalUsage(result: Fields): Figures {
  const models = Object.values(fields(result.modelUsage)).map(fields);
  if (models.length === 0) return anthropicUsage(result.usage);
  const total = (name: string): number | undefined =>
    models.reduce<number | undefined>((soFar, model) => sum(soFar, model[name]), undefined);
  return {
    input: sum(total("inputTokens"), total("cacheReadInputTokens"), total("cacheCreationInputTokens")),
    cached: total("cacheReadInputTokens"),
    output: total("outputTokens"),
  };
}
