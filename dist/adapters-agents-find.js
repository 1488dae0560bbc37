import {
  parse
} from "./package-jsonc-parser.js";
import {
  attempt,
  findProgram
} from "./adapters-process-paths.js";
import {
  amount,
  fields,
  list,
  parseFields,
  sum,
  text
} from "./adapters-agents-stream-fields.js";
import {
  decodeText
} from "./content-text-decode.js";
import {
  UsageError
} from "./core-errors.js";

// src/adapters/agents/clis/claude.ts
import { join as join2 } from "node:path";

// src/adapters/agents/adapter.ts
function flag(name, value) {
  return value ? [name, value] : [];
}

// src/adapters/agents/home.ts
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
function inHome(env, path) {
  return join(env.HOME || homedir(), path);
}
function readConfigFile(path) {
  return readFile(path).then(decodeText, () => "");
}

// src/adapters/agents/providers.ts
var AWS_KEYS = ["AWS_*"];
var GOOGLE_CLOUD_KEYS = ["GOOGLE_*", "GCLOUD_*", "CLOUDSDK_*", "CLOUD_ML_REGION", "VERTEX_*"];
var AZURE_KEYS = ["AZURE_*"];
var GEMINI_KEYS = ["GEMINI_*", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_*"];
function isOn(value) {
  return /^(?:1|true|yes|on)$/i.test(String(value).trim());
}
var PROVIDERS = {
  anthropic: {
    usual: "ANTHROPIC_API_KEY",
    others: ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL", "ANTHROPIC_HOST"],
    keys: ["ANTHROPIC_*"]
  },
  openai: { usual: "OPENAI_API_KEY", others: ["OPENAI_BASE_URL", "OPENAI_HOST"], keys: ["OPENAI_*"] },
  openrouter: { usual: "OPENROUTER_API_KEY", others: ["OPENROUTER_HOST"], keys: ["OPENROUTER_*"] },
  google: {
    usual: "GEMINI_API_KEY",
    others: ["GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_HOST"],
    keys: GEMINI_KEYS
  }
};
function findProvider(name = "") {
  return Object.hasOwn(PROVIDERS, name) ? PROVIDERS[name] : void 0;
}
var CLOUD_PROVIDERS = [
  [/^(?:amazon-bedrock|aws_bedrock)$/, AWS_KEYS],
  [/^(?:google-vertex(?:-anthropic)?|gcp_vertex_ai)$/, GOOGLE_CLOUD_KEYS],
  [/^(?:azure|azure_openai)$/, AZURE_KEYS]
];
function keysOfProvider(name) {
  return findProvider(name)?.keys ?? CLOUD_PROVIDERS.find(([pattern]) => pattern.test(name ?? ""))?.[1];
}
function splitModel(name = "") {
  const slash = name.indexOf("/");
  if (slash === -1) return { model: name || void 0 };
  return { provider: name.slice(0, slash) || void 0, model: name.slice(slash + 1) || void 0 };
}

// src/adapters/agents/stream/reset.ts
var DAY_MS = 864e5;
var UNIT_MS = { d: DAY_MS, h: 36e5, m: 6e4, s: 1e3 };
var MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
var LEAD = String.raw`(?:resets?|try again|retry)`;
var SPAN = String.raw`(\d+(?:\.\d+)?) ?(ms|d|h|m|s)[a-z]*`;
var EPOCH = /\|(\d{10}|\d{13})\b/;
var TIMESTAMP = new RegExp(String.raw`${LEAD} (?:at |on )?(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d))`, "i");
var DELAY = new RegExp(String.raw`${LEAD} (?:in|after) ((?:${SPAN}(?:,? (?:and )?)?)+)`, "i");
var CLOCK = new RegExp(
  String.raw`${LEAD} (?:at |on )?(?:(?<month>${MONTHS.join("|")})[a-z]* (?<day>\d{1,2})[a-z]*,? (?:\d{4},? )?(?:at )?)?` + String.raw`(?<hour>\d{1,2})(?=:\d\d| ?[ap]m)(?::(?<minute>\d\d))? ?(?<half>[ap]m)?(?: ?\((?<zone>[\w/+-]+)\)| (?<utc>UTC))?`,
  "i"
);
function readReset(message, now) {
  const epoch = EPOCH.exec(message)?.[1];
  if (epoch) return { at: Number(epoch.padEnd(13, "0")), exact: true };
  const timestamp = Date.parse(TIMESTAMP.exec(message)?.[1] ?? "");
  if (!Number.isNaN(timestamp)) return { at: timestamp, exact: true };
  const at = afterDelay(message, now) ?? atClockTime(message, now);
  return at !== void 0 && Number.isSafeInteger(at) ? { at, exact: false } : void 0;
}
function afterDelay(message, now) {
  const delay = DELAY.exec(message)?.[1]?.toLowerCase();
  if (!delay) return void 0;
  const spans = [...delay.matchAll(new RegExp(SPAN, "g"))];
  return Math.ceil(spans.reduce((at, [, count, unit = ""]) => at + Number(count) * (UNIT_MS[unit] ?? 1), now));
}
function atClockTime(message, now) {
  const { month, day, hour, minute = "0", half, zone, utc } = CLOCK.exec(message)?.groups ?? {};
  if (hour === void 0 || Number(hour) > 23 || Number(minute) > 59) return void 0;
  const offsetAt = zoneOffset(zone ?? utc);
  if (!offsetAt) return void 0;
  const hours = half ? Number(hour) % 12 + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hour);
  const today = new Date(now + offsetAt(now));
  const year = today.getUTCFullYear();
  const dates = month ? [0, 1].map((years) => Date.UTC(year + years, MONTHS.indexOf(month.toLowerCase()), Number(day))) : [0, 1].map((days) => Date.UTC(year, today.getUTCMonth(), today.getUTCDate() + days));
  const earliest = month ? now - 30 * DAY_MS : now;
  return dates.map((date) => date + (hours * 60 + Number(minute)) * 6e4).map((wallTime) => wallTime - offsetAt(wallTime - offsetAt(wallTime))).find((at) => at > earliest);
}
function zoneOffset(timeZone) {
  const format = attempt(() => new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }));
  if (!format) return void 0;
  return (at) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(at)) ?? [];
    return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 6e4;
  };
}

// src/adapters/agents/stream/failure.ts
var NO_CREDIT = /insufficient_quota|credit balance is too low|insufficient credits/i;
var BAD_KEY = /(?:invalid|incorrect|missing)[ _](?:x-)?api[ _-]key|api[ _]key[ _](?:not valid|invalid|is (?:missing|invalid))|authentication[ _](?:error|failed|required)|not logged in/i;
var LIMIT = /rate[ _-]?limit|usage limit|hit your [\w ]{0,20}limit|too many requests|resource_exhausted|(?<!disk )quota/i;
var STATUS = /(?:status|code|error|http)\W{1,3}([45]\d\d)\b|^([45]\d\d)\b/i;
function classify(report, httpStatus) {
  const message = report.trim().slice(0, 4e3) || (httpStatus ? `HTTP ${httpStatus}` : "it gave no reason");
  const status = httpStatus ?? statusIn(message);
  if (status !== void 0 && status >= 500) return { status: "error", message };
  if (status === 401 || status === 402 || NO_CREDIT.test(message)) return { status: "key-refused", message };
  if (status === 429 || LIMIT.test(message)) return rateLimited(message);
  if (status === 403 || BAD_KEY.test(message)) return { status: "key-refused", message };
  return { status: "error", message };
}
function rateLimited(message, reset = readReset(message, Date.now())) {
  return { status: "rate-limited", message, ...reset && { reset } };
}
function statusIn(message) {
  const match = STATUS.exec(message);
  return match ? Number(match[1] ?? match[2]) : void 0;
}

// src/adapters/agents/stream/messages.ts
function readAssistant(event, transcript) {
  const { id, content } = fields(event.message);
  const blocks = list(content);
  const words = blocks.filter((block) => block.type === "text").map((block) => text(block.text));
  if (event.parent_tool_use_id) transcript.show(words.join(" "));
  else if (text(id)) transcript.sayMore(text(id), words.map((block) => `${block}
`).join(""));
  else transcript.say(words.join("\n"));
  for (const block of blocks) if (block.type === "tool_use") transcript.useTool(block.name, block.input);
}
function answerOf(result) {
  const words = text(result.result).trimEnd();
  const value = result.structured_output ?? result.structured_result ?? void 0;
  const json = attempt(() => JSON.stringify(value)) ?? "";
  return words.endsWith(json) ? words : `${words}
${json}`;
}
function errorOf(result) {
  const errors = Array.isArray(result.errors) ? result.errors.map(text).join("; ") : "";
  return text(fields(result.error).message) || errors || text(result.result) || text(result.subtype);
}
function anthropicUsage(value) {
  const usage = fields(value);
  return {
    input: sum(usage.input_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens),
    cached: usage.cache_read_input_tokens,
    output: usage.output_tokens
  };
}

// src/adapters/agents/clis/claude.ts
var claude = {
  programs: ["claude"],
  release: {
    package: `@anthropic-ai/claude-code-${process.platform}-${process.arch}`,
    version: "2.1.358",
    bin: "claude"
  },
  installHint: "with `npm install -g @anthropic-ai/claude-code`",
  reports: "cost",
  homePaths: {
    login: [".claude/.credentials.json"],
    settings: [".claude.json", ".claude/settings.json", ".claude/CLAUDE.md", ".claude/agents", ".claude/skills"]
  },
  credentials: () => ({
    usual: "ANTHROPIC_API_KEY",
    others: [
      "CLAUDE_CODE_OAUTH_TOKEN",
      "ANTHROPIC_AUTH_TOKEN",
      "ANTHROPIC_BASE_URL",
      "CLAUDE_CODE_USE_*",
      "CLAUDE_CONFIG_DIR"
    ]
  }),
  invoke,
  createReader
};
var CLOUD_SWITCHES = {
  CLAUDE_CODE_USE_BEDROCK: AWS_KEYS,
  CLAUDE_CODE_USE_MANTLE: AWS_KEYS,
  CLAUDE_CODE_USE_ANTHROPIC_AWS: AWS_KEYS,
  CLAUDE_CODE_USE_VERTEX: GOOGLE_CLOUD_KEYS,
  CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD: GOOGLE_CLOUD_KEYS,
  CLAUDE_CODE_USE_FOUNDRY: AZURE_KEYS
};
async function invoke({ spec, role, budgetUsd, env, scratch }) {
  return {
    args: [
      ...["-p", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
      "--dangerously-skip-permissions",
      ...flag("--model", spec.model),
      ...flag("--max-budget-usd", budgetUsd === void 0 ? void 0 : dollars(budgetUsd)),
      // Even the base's hooks may run scripts that the worker has edited.
      ...role === "reviewer" ? ["--settings", JSON.stringify({ disableAllHooks: true })] : []
    ],
    env: {
      DISABLE_AUTOUPDATER: "1",
      // Its usual folder in /tmp is shared with the user's own conversations, and read-only in the sandbox.
      CLAUDE_CODE_TMPDIR: scratch,
      // Without this it refuses to skip permissions as root, which is what container jobs run as.
      ...process.getuid?.() === 0 && { IS_SANDBOX: "1" }
    },
    keys: ["ANTHROPIC_*", "CLAUDE_*", ...await cloudKeys(env)]
  };
}
async function cloudKeys(env) {
  const settings = await readConfigFile(join2(env.CLAUDE_CONFIG_DIR || inHome(env, ".claude"), "settings.json"));
  const variables = { ...env, ...fields(fields(parse(settings)).env) };
  return Object.entries(CLOUD_SWITCHES).flatMap(([name, keys]) => isOn(variables[name]) ? keys : []);
}
function dollars(budgetUsd) {
  return String(Math.max(Number(budgetUsd.toFixed(4)), 1e-4));
}
function createReader(transcript) {
  let countedMessage;
  let resetsAt;
  function failureOf(message, kind, status) {
    if (kind === "authentication_failed" || kind === "billing_error") return { status: "key-refused", message };
    const failure = classify(message, kind === "rate_limit" ? 429 : amount(status));
    if (failure.status !== "rate-limited" || resetsAt === void 0) return failure;
    return rateLimited(message, { at: resetsAt * 1e3, exact: true });
  }
  function readMessage2(event) {
    const { id, usage, content } = fields(event.message);
    if (text(event.error) && !event.parent_tool_use_id) {
      const report = text(fields(fields(content)[0]).text) || text(event.error);
      const failure = failureOf(report, event.error, event.api_error_status);
      if (failure.status !== "error") transcript.fail(failure);
      return;
    }
    if (id !== countedMessage) transcript.addUsage(anthropicUsage(usage));
    countedMessage = id;
    transcript.throttled = void 0;
    readAssistant(event, transcript);
  }
  function readLimit(limit) {
    const rejected = limit.status === "rejected" && limit.isUsingOverage !== true;
    resetsAt = rejected ? amount(limit.resetsAt) : void 0;
    const delayMs = resetsAt === void 0 ? 0 : resetsAt * 1e3 - Date.now();
    if (rejected) transcript.retry(failureOf("usage limit reached", "rate_limit", 429), delayMs);
  }
  function readResult(event) {
    transcript.setUsage({ ...totalUsage(event), costUsd: amount(event.total_cost_usd) });
    if (event.subtype === "error_max_budget_usd") transcript.fail({ status: "over-budget" });
    else if (event.is_error || text(event.subtype).startsWith("error")) {
      transcript.fail(failureOf(errorOf(event), void 0, event.api_error_status));
    } else {
      transcript.finish(answerOf(event));
      for (const command2 of transcript.background.values()) transcript.show(`waiting for: ${command2}`);
    }
  }
  return {
    event(event) {
      if (event.type === "system") readBackground(event, transcript);
      if (event.subtype === "init" || event.type === "assistant" && !event.parent_tool_use_id) transcript.resume();
      if (event.type === "result") readResult(event);
      else if (transcript.finished) return;
      else if (event.type === "assistant") readMessage2(event);
      else if (event.type === "rate_limit_event") readLimit(fields(event.rate_limit_info));
      else if (event.subtype === "api_retry") {
        const status = amount(event.error_status);
        const message = `${text(event.error)} (${status ? `HTTP ${status}` : "no response"})`;
        transcript.retry(failureOf(message, event.error, status), amount(event.retry_delay_ms));
      }
    }
  };
}
function readBackground(event, { background }) {
  const add = (task) => background.set(text(task.task_id), text(task.description));
  if (event.subtype === "background_tasks_changed") {
    background.clear();
    for (const task of list(event.tasks)) add(task);
  } else if (event.subtype === "task_started" && event.is_backgrounded !== false) {
    add(event);
  } else if (event.subtype === "task_notification") {
    background.delete(text(event.task_id));
  }
}
function totalUsage(result) {
  const models = Object.values(fields(result.modelUsage)).map(fields);
  if (models.length === 0) return anthropicUsage(result.usage);
  const total = (name) => models.reduce((soFar, model) => sum(soFar, model[name]), void 0);
  return {
    input: sum(total("inputTokens"), total("cacheReadInputTokens"), total("cacheCreationInputTokens")),
    cached: total("cacheReadInputTokens"),
    output: total("outputTokens")
  };
}

// src/adapters/agents/clis/codex.ts
import { existsSync } from "node:fs";
import { join as join3 } from "node:path";
var codex = {
  programs: ["codex"],
  release: { package: "@openai/codex", version: "0.177.3", bin: "bin/codex.js" },
  installHint: "with `npm install -g @openai/codex`",
  reports: "tokens",
  homePaths: { login: [".codex/auth.json"], settings: [".codex/config.toml", ".codex/AGENTS.md", ".codex/skills"] },
  credentials: (spec) => choosesProvider(spec.args.join("\n")) ? void 0 : { usual: "OPENAI_API_KEY", others: ["CODEX_API_KEY", "CODEX_ACCESS_TOKEN", "OPENAI_BASE_URL", "CODEX_HOME"] },
  invoke: invoke2,
  createReader: (transcript) => ({ event: (event) => readEvent(event, transcript) })
};
async function invoke2({ spec, env }) {
  const home = env.CODEX_HOME || inHome(env, ".codex");
  const config = [await readConfigFile(join3(home, "config.toml")), ...spec.args].join("\n");
  const loggedIn = existsSync(join3(home, "auth.json"));
  const baseUrl = choosesProvider(config) ? void 0 : env.OPENAI_BASE_URL;
  const key = env.CODEX_API_KEY || (loggedIn && !baseUrl ? void 0 : env.OPENAI_API_KEY);
  const overrides = [
    // With analytics on, it waits five seconds before it exits.
    "analytics.enabled=false",
    // Debian's /etc/profile resets PATH, so a login shell loses the toolchains that earlier steps installed.
    "allow_login_shell=false",
    ...baseUrl ? providerAt(baseUrl, key) : []
  ];
  return {
    args: [
      ...["exec", "--json", "--ephemeral", "--skip-git-repo-check", "--dangerously-bypass-approvals-and-sandbox"],
      ...flag("-m", spec.model),
      ...overrides.flatMap((override) => ["-c", override]),
      "-"
    ],
    env: key ? { CODEX_API_KEY: key } : {},
    keys: [
      ...["OPENAI_*", "CODEX_*"],
      ...[...config.matchAll(/\benv_key\s*=\s*["']?(\w+)/g)].map(([, name = ""]) => name),
      .../^[^#\n]*\bmodel_provider\s*=\s*["']?amazon-bedrock/m.test(config) ? AWS_KEYS : []
    ]
  };
}
function choosesProvider(config) {
  return /^[ \t]*(?:(?:model_provider|openai_base_url)[ \t]*=|--oss$|--profile\b|-p$)/m.test(config);
}
function providerAt(baseUrl, key) {
  return [
    'model_provider="ralph"',
    'model_providers.ralph.name="OPENAI_BASE_URL"',
    `model_providers.ralph.base_url=${JSON.stringify(baseUrl)}`,
    ...key ? ['model_providers.ralph.env_key="CODEX_API_KEY"'] : []
  ];
}
function readEvent(event, transcript) {
  if (transcript.finished) return;
  const item = fields(event.item);
  if (event.type === "item.completed" && item.type === "agent_message") {
    transcript.say(text(item.text));
  } else if (event.type === "item.completed" && item.type === "file_change") {
    for (const change of list(item.changes)) transcript.useTool(change.kind, change);
  } else if (event.type === "item.started" && item.type !== "file_change") {
    transcript.useTool(item.type === "command_execution" ? "shell" : item.tool ?? item.type, item);
  } else if (event.type === "error") {
    transcript.retry(classify(text(event.message)));
  } else if (event.type === "turn.failed") {
    transcript.fail(text(fields(event.error).message));
  } else if (event.type === "turn.completed") {
    const usage = fields(event.usage);
    transcript.addUsage({
      input: usage.input_tokens,
      cached: usage.cached_input_tokens,
      output: usage.output_tokens
    });
    transcript.finish();
  }
}

// src/adapters/agents/clis/command.ts
var command = {
  programs: ["bash", "sh"],
  installHint: "with your system's package manager",
  reports: "nothing",
  credentials: () => void 0,
  invoke: ({ spec }) => ({
    // Extra arguments follow as the shell's own, so that it does not interpret them.
    args: spec.args.length > 0 ? ["-c", `${spec.command} "$@"`, "ralph"] : ["-c", spec.command ?? ""],
    keys: "all"
  })
};

// src/adapters/agents/clis/copilot.ts
import { lstat, readFile as readFile2 } from "node:fs/promises";
import { join as join4 } from "node:path";
var USAGE_FILE = "usage.json";
var MAX_USAGE_BYTES = 1024 * 1024;
var copilot = {
  programs: ["copilot"],
  release: { package: `@github/copilot-${process.platform}-${process.arch}`, version: "1.0.102", bin: "copilot" },
  installHint: "with `npm install -g @github/copilot`",
  reports: "tokens",
  homePaths: {
    login: [],
    settings: [".copilot/config.json", ".copilot/settings.json", ".copilot/copilot-instructions.md"]
  },
  // It would also take GITHUB_TOKEN, which no agent is ever given.
  credentials: () => ({ usual: "COPILOT_GITHUB_TOKEN", others: ["COPILOT_PROVIDER_*", "COPILOT_HOME"] }),
  invoke: ({ spec, scratch }) => ({
    args: [
      ...["--output-format", "json", "--no-ask-user", "--no-auto-update", "--allow-all"],
      ...["--usage-output-file", join4(scratch, USAGE_FILE)],
      ...flag("--model", spec.model)
    ],
    keys: ["COPILOT_*"]
  }),
  createReader: createReader2
};
function createReader2(transcript) {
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
      const { modelMetrics } = await readUsage(join4(scratch, USAGE_FILE));
      for (const model of Object.values(fields(modelMetrics))) {
        const usage = fields(fields(model).usage);
        transcript.addUsage({ input: usage.inputTokens, cached: usage.cacheReadTokens, output: usage.outputTokens });
      }
    }
  };
}
async function readUsage(path) {
  try {
    const file = await lstat(path);
    return file.isFile() && file.size <= MAX_USAGE_BYTES && parseFields(await readFile2(path, "utf8")) || {};
  } catch {
    return {};
  }
}

// src/adapters/agents/clis/cursor.ts
var cursor = {
  programs: ["cursor-agent", "agent"],
  installHint: "as https://cursor.com/docs/cli describes",
  reports: "tokens",
  homePaths: { login: [".config/cursor/auth.json"], settings: [".cursor/cli-config.json"] },
  credentials: () => ({ usual: "CURSOR_API_KEY", others: ["CURSOR_AUTH_TOKEN"] }),
  invoke: ({ spec }) => ({
    args: ["-p", "--output-format", "stream-json", "--force", "--trust", ...flag("--model", spec.model)],
    keys: ["CURSOR_*"]
  }),
  createReader: (transcript) => ({ event: (event) => readEvent2(event, transcript) })
};
function readEvent2(event, transcript) {
  if (transcript.finished) return;
  if (event.type === "assistant") {
    readAssistant(event, transcript);
  } else if (event.type === "tool_call" && event.subtype === "started") {
    const [name = "", call] = Object.entries(fields(event.tool_call))[0] ?? [];
    transcript.useTool(name.replace(/ToolCall$/, ""), fields(call).args);
  } else if (event.type === "result") {
    const usage = fields(event.usage);
    transcript.setUsage({
      input: sum(usage.inputTokens, usage.cacheReadTokens, usage.cacheWriteTokens),
      cached: usage.cacheReadTokens,
      output: usage.outputTokens
    });
    if (event.is_error) transcript.fail(errorOf(event));
    else transcript.finish(transcript.reply || answerOf(event));
  }
}

// src/adapters/agents/clis/droid.ts
var SETTINGS = [".factory/settings.json", ".factory/settings.local.json", ".factory/config.json"];
var droid = {
  programs: ["droid"],
  release: { package: `@factory/cli-${process.platform}-${process.arch}`, version: "0.215.0", bin: "bin/droid" },
  installHint: "with `npm install -g @factory/cli`",
  reports: "tokens",
  homePaths: {
    login: ["auth.json", "auth.v2.file", "auth.v2.key", "auth.v2.keyring"].map((name) => `.factory/${name}`),
    settings: [...SETTINGS, ".factory/AGENTS.md"]
  },
  credentials: () => ({ usual: "FACTORY_API_KEY", others: [] }),
  invoke: invoke3,
  createReader: (transcript) => ({ event: (event) => readEvent3(event, transcript) })
};
async function invoke3({ spec, env }) {
  const settings = await Promise.all(SETTINGS.map((name) => readConfigFile(inHome(env, name))));
  const named = [...settings.join("\n").matchAll(/"apiKey"\s*:\s*"\$\{(\w+)\}"/g)].map(([, name = ""]) => name);
  return {
    args: ["exec", "--output-format", "stream-json", "--skip-permissions-unsafe", ...flag("-m", spec.model)],
    env: { FACTORY_DROID_AUTO_UPDATE_ENABLED: "false" },
    keys: ["FACTORY_*", ...named]
  };
}
function readEvent3(event, transcript) {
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

// src/adapters/agents/clis/gemini.ts
import { mkdir, writeFile } from "node:fs/promises";
import { join as join5 } from "node:path";
var gemini = {
  programs: ["gemini"],
  release: { package: "@google/gemini-cli", version: "0.72.0", bin: "bundle/gemini.js" },
  installHint: "with `npm install -g @google/gemini-cli`",
  reports: "tokens",
  homePaths: {
    login: [".gemini/oauth_creds.json", ".gemini/google_accounts.json"],
    settings: [".gemini/settings.json", ".gemini/.env", ".gemini/GEMINI.md"]
  },
  credentials: () => ({
    usual: "GEMINI_API_KEY",
    others: ["GOOGLE_API_KEY", "GOOGLE_GENAI_USE_*", "GOOGLE_GEMINI_BASE_URL", "GEMINI_CLI_HOME"]
  }),
  invoke: invoke4,
  createReader: createReader3
};
async function invoke4({ spec, env, scratch }) {
  const own = env.GEMINI_CLI_HOME ? join5(env.GEMINI_CLI_HOME, ".gemini") : inHome(env, ".gemini");
  const settings = fields(parse(await readConfigFile(join5(own, "settings.json"))));
  const chosen = fields(fields(settings.security).auth).selectedType;
  const switched = isOn(env.GOOGLE_GENAI_USE_VERTEXAI) || isOn(env.GOOGLE_GENAI_USE_GCA);
  const usesKey = chosen ? chosen === "gemini-api-key" : Boolean(env.GEMINI_API_KEY) && !switched;
  const needsSelecting = usesKey && !chosen && env.GOOGLE_GEMINI_BASE_URL;
  return {
    args: ["-o", "stream-json", "--skip-trust", "--approval-mode", "yolo", ...flag("-m", spec.model)],
    env: { ...needsSelecting && await selectKey(settings, own, scratch), ...await keepVariables(env, scratch) },
    keys: [...GEMINI_KEYS, ...usesKey ? [] : GOOGLE_CLOUD_KEYS]
  };
}
async function selectKey(settings, own, home) {
  const security = fields(settings.security);
  const auth = { ...fields(security.auth), selectedType: "gemini-api-key" };
  const copy = join5(home, ".gemini");
  await mkdir(copy);
  await writeFile(join5(copy, "settings.json"), JSON.stringify({ ...settings, security: { ...security, auth } }));
  await writeFile(join5(copy, "GEMINI.md"), await readConfigFile(join5(own, "GEMINI.md")));
  return { GEMINI_CLI_HOME: home };
}
var RESTORE_SHA = `export GITHUB_SHA="$RALPH_GITHUB_SHA" BASH_ENV="$RALPH_BASH_ENV"
if [ -f "$BASH_ENV" ]; then . "$BASH_ENV"; fi
`;
async function keepVariables(env, scratch) {
  if (!env.GITHUB_SHA) return {};
  const script = join5(scratch, "restore.sh");
  await writeFile(script, RESTORE_SHA);
  return { GITHUB_SHA: "", RALPH_GITHUB_SHA: env.GITHUB_SHA, BASH_ENV: script, RALPH_BASH_ENV: env.BASH_ENV ?? "" };
}
var STATUS_BY_EXIT_CODE = /* @__PURE__ */ new Map([
  [41, 401],
  [401 % 256, 401],
  [403 % 256, 403],
  [429 % 256, 429]
]);
function createReader3(transcript) {
  let report = "";
  return {
    event(event) {
      if (transcript.finished) return;
      if (event.type === "message" && event.role === "assistant") {
        transcript.sayMore("", text(event.content));
      } else if (event.type === "tool_use") {
        transcript.useTool(event.tool_name, event.parameters);
      } else if (event.type === "result") {
        const stats = fields(event.stats);
        const [input, output] = [amount(stats.input_tokens), amount(stats.output_tokens)];
        transcript.setUsage({
          input,
          cached: stats.cached,
          // Thinking is billed as output, and is only in the total.
          output: output === void 0 ? void 0 : Math.max(output, (amount(stats.total_tokens) ?? 0) - (input ?? 0))
        });
        report = text(fields(event.error).message);
        if (event.status === "success") transcript.finish();
        else transcript.fail(report);
      }
    },
    stderr(line) {
      if (/^Attempt \d+ failed/.test(line)) transcript.retry(classify(line));
    },
    exited({ code = 0 }) {
      const status = STATUS_BY_EXIT_CODE.get(code);
      if (status) transcript.fail(classify(report || (code === 41 ? "it has no key or login" : ""), status));
    }
  };
}

// src/adapters/agents/clis/goose.ts
import { dirname } from "node:path";
var goose = {
  programs: ["goose"],
  release: { package: `@aaif/goose-binary-${process.platform}-${process.arch}`, version: "1.52.0", bin: "bin/goose" },
  installHint: "as the goose project describes, and run `goose configure`",
  reports: "cost",
  homePaths: {
    login: [".config/goose/secrets.yaml"],
    settings: ["config.yaml", "custom_providers", "recipes", ".goosehints"].map((name) => `.config/goose/${name}`)
  },
  credentials: (spec, env) => findProvider(splitModel(spec.model).provider ?? env.GOOSE_PROVIDER),
  invoke: invoke5,
  createReader: (transcript) => ({ event: (event) => readEvent4(event, transcript) })
};
function invoke5({ spec, env }) {
  const { provider, model } = splitModel(spec.model);
  const keys = keysOfProvider(provider ?? env.GOOSE_PROVIDER);
  const task = spec.recipe ? ["--recipe", spec.recipe] : ["-i", "-", ...flag("--provider", provider), ...flag("--model", model)];
  return {
    args: ["run", ...task, "--no-session", "-q", "--output-format", "stream-json"],
    env: {
      // In any other mode it skips tool calls, or stops at the first to ask.
      GOOSE_MODE: "auto",
      GOOSE_DISABLE_SESSION_NAMING: "true",
      ...provider && { GOOSE_PROVIDER: provider },
      ...model && { GOOSE_MODEL: model },
      ...env.ANTHROPIC_BASE_URL && !env.ANTHROPIC_HOST && { ANTHROPIC_HOST: env.ANTHROPIC_BASE_URL },
      ...provider === "google" && env.GEMINI_API_KEY && !env.GOOGLE_API_KEY && { GOOGLE_API_KEY: env.GEMINI_API_KEY }
    },
    // A recipe may name a provider of its own.
    keys: keys && !spec.recipe ? ["GOOSE_*", ...keys] : "all",
    ...spec.recipe && { withoutPrompt: true, readable: [dirname(spec.recipe)] }
  };
}
var OWN_FAILURE = /^(?:Ran into this error:|Network error:|I've reached the maximum number of actions)/;
function readEvent4(event, transcript) {
  if (event.type === "complete") {
    const { input_tokens: input, cache_read_input_tokens: cached, output_tokens: output } = event;
    transcript.setUsage({ input, cached, output, costUsd: event.cost_usd });
    transcript.finish();
  } else if (transcript.finished) return;
  else if (event.type === "error") transcript.fail(text(event.error));
  else if (fields(event.message).role === "assistant") readMessage(fields(event.message), transcript);
}
function readMessage(message, transcript) {
  const fromModel = fields(message.metadata).inference !== void 0;
  for (const part of list(message.content)) {
    if (part.type === "toolRequest") {
      const call = fields(fields(part.toolCall).value);
      transcript.useTool(call.name, call.arguments);
    } else if (part.type === "error") {
      transcript.fail(text(part.message));
    } else if (part.type === "text" && !fromModel && OWN_FAILURE.test(text(part.text))) {
      transcript.fail(text(part.text));
    } else if (part.type === "text") {
      transcript.sayMore(text(message.id), text(part.text));
    }
  }
}

// src/adapters/agents/clis/opencode.ts
var opencode = {
  programs: ["opencode"],
  release: { package: `opencode-${process.platform}-${process.arch}`, version: "1.19.5", bin: "bin/opencode" },
  installHint: "with `npm install -g opencode-ai`",
  reports: "cost",
  homePaths: {
    login: [".local/share/opencode/auth.json"],
    settings: ["opencode.json", "opencode.jsonc", "AGENTS.md"].map((name) => `.config/opencode/${name}`)
  },
  credentials: (spec, env) => env.OPENCODE_CONFIG || env.OPENCODE_CONFIG_CONTENT ? void 0 : findProvider(splitModel(spec.model).provider),
  invoke: invoke6,
  createReader: createReader4
};
function invoke6({ spec, env }) {
  const { provider } = splitModel(spec.model);
  const keys = keysOfProvider(provider);
  const anthropicUrl = env.ANTHROPIC_BASE_URL?.replace(/\/$/, "");
  const googleKey = provider === "google" && (env.GOOGLE_GENERATIVE_AI_API_KEY || env.GEMINI_API_KEY);
  return {
    args: [
      // A title saves the request that would make one up.
      ...["run", "--format", "json", "--auto", "--title", "Ralph"],
      // Only its log shows that it is retrying.
      ...["--print-logs", "--log-level", "ERROR"],
      ...flag("-m", spec.model)
    ],
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      // Claude Code wants this address without `/v1` and OpenCode with it, and one variable must serve both.
      ...anthropicUrl && !anthropicUrl.endsWith("/v1") && { ANTHROPIC_BASE_URL: `${anthropicUrl}/v1` },
      ...googleKey && { GOOGLE_GENERATIVE_AI_API_KEY: googleKey }
    },
    keys: keys ? ["OPENCODE_*", ...keys] : "all"
  };
}
var FAILED_REQUEST = /^timestamp=\S+ level=ERROR \S+ message="stream error" .* small=false .* error\.error="(.*)"/;
function createReader4(transcript) {
  let calledTool = false;
  function finishStep(step) {
    const tokens = fields(step.tokens);
    const cache = fields(tokens.cache);
    transcript.addUsage({
      input: sum(tokens.input, cache.read, cache.write),
      cached: cache.read,
      output: sum(tokens.output, tokens.reasoning),
      // It writes 0 for a model whose price it does not know.
      costUsd: amount(step.cost) || void 0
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
        transcript.sayMore(text(part.messageID), `${text(part.text)}
`);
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
    }
  };
}

// src/adapters/agents/clis/qwen.ts
import { writeFile as writeFile2 } from "node:fs/promises";
import { join as join6 } from "node:path";
var qwen = {
  programs: ["qwen"],
  release: { package: "@qwen-code/qwen-code", version: "0.24.4", bin: "cli-entry.js" },
  installHint: "with `npm install -g @qwen-code/qwen-code`",
  reports: "tokens",
  homePaths: { login: [".qwen/oauth_creds.json"], settings: [".qwen/settings.json", ".qwen/.env", ".qwen/QWEN.md"] },
  credentials: (spec) => choosesAuth(spec.args) ? void 0 : { usual: "OPENAI_API_KEY", others: ["OPENAI_BASE_URL", "DASHSCOPE_API_KEY", "QWEN_API_KEY"] },
  invoke: invoke7,
  createReader: (transcript) => ({ event: (event) => readEvent5(event, transcript) })
};
var DEFAULTS = {
  // It costs a further request after each answer, and nothing of an iteration should be remembered.
  memory: { enableManagedAutoMemory: false },
  // It retries a 429 in silence, for longer than a phase lasts. This leaves only its inner retries, of about a minute.
  model: { generationConfig: { maxRetries: 0 } }
};
async function invoke7({ spec, env, scratch }) {
  const settings = await readConfigFile(inHome(env, ".qwen/settings.json"));
  const chosen = choosesAuth(spec.args) || settings.includes('"selectedType"');
  const defaults = join6(scratch, "defaults.json");
  await writeFile2(defaults, JSON.stringify(DEFAULTS));
  return {
    args: [
      ...["-o", "stream-json", "--chat-recording=false", "--approval-mode", "yolo"],
      ...flag("--auth-type", !chosen && env.OPENAI_API_KEY ? "openai" : void 0),
      ...flag("-m", spec.model)
    ],
    env: { QWEN_CODE_SYSTEM_DEFAULTS_PATH: env.QWEN_CODE_SYSTEM_DEFAULTS_PATH || defaults },
    keys: chosen ? "all" : ["OPENAI_*", "QWEN_*", "DASHSCOPE_*"]
  };
}
function choosesAuth(args) {
  return args.some((arg) => arg.startsWith("--auth-type"));
}
function readEvent5(event, transcript) {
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
function usageOf(value) {
  const usage = fields(value);
  return { input: usage.input_tokens, cached: usage.cache_read_input_tokens, output: usage.output_tokens };
}

// src/adapters/agents/table.ts
var ADAPTERS = {
  claude,
  codex,
  goose,
  opencode,
  gemini,
  qwen,
  copilot,
  cursor,
  droid,
  command
};
var AGENT_FACTS = ADAPTERS;
var CLI_NAMES = Object.keys(ADAPTERS).filter((name) => name !== "command");
function adapterFor(name) {
  const adapter = Object.hasOwn(ADAPTERS, name) ? ADAPTERS[name] : void 0;
  if (adapter) return adapter;
  throw new UsageError(`There is no agent called "${name}". Choose from: ${Object.keys(ADAPTERS).join(", ")}.`);
}

// src/adapters/agents/find.ts
import { existsSync as existsSync2 } from "node:fs";
import { delimiter, isAbsolute } from "node:path";
function installedAgents(env) {
  return CLI_NAMES.filter((name) => findProgram2(adapterFor(name).programs, env));
}
function findAgent(name, env) {
  const { programs, installHint } = adapterFor(name);
  const path = findProgram2(programs, env);
  return path ? { path } : { missing: `The program \`${programs[0]}\` is not on PATH. Install it ${installHint}.` };
}
function findProgram2(names, env) {
  const folders = (env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  return names.map((name) => findProgram(name, folders.join(delimiter))).find(Boolean);
}
function findKey(spec, env) {
  const adapter = adapterFor(spec.name);
  const credentials = adapter.credentials(spec, env);
  if (!credentials) return { status: "unknown" };
  const { login = [], settings = [] } = adapter.homePaths ?? {};
  const configs = settings.filter((path) => /\.(?:jsonc?|toml|yaml|env)$/.test(path));
  const source = expandNames([credentials.usual, ...credentials.others], env).find((name) => env[name]?.trim()) ?? [...login, ...configs].map((path) => inHome(env, path)).find((path) => existsSync2(path));
  return source ? { status: "found", source } : { status: "missing", variable: credentials.usual };
}
function expandNames(patterns, env) {
  return patterns.flatMap(
    (pattern) => pattern.endsWith("*") ? Object.keys(env).filter((name) => name.startsWith(pattern.slice(0, -1))) : [pattern]
  );
}

export {
  classify,
  rateLimited,
  AGENT_FACTS,
  CLI_NAMES,
  adapterFor,
  installedAgents,
  findAgent,
  findProgram2 as findProgram,
  findKey
};
