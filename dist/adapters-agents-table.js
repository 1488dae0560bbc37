import {
  parse
} from "./package-jsonc-parser.js";
import {
  attempt
} from "./adapters-process-paths.js";
import {
  amount,
  fields,
  list,
  parseFields,
  sum,
  text
} from "./content-text-fields.js";
import {
  decodeText
} from "./content-text-decode.js";
import {
  UsageError
} from "./core-errors.js";

// src/adapters/gateway/apis.ts
var APIS = {
  anthropic: {
    address: "https://api.anthropic.com",
    prefix: "",
    provider: "anthropic",
    paid: [[/^\/v1\/messages$/, "default"]],
    free: /^(?:POST \/v1\/messages\/count_tokens|GET \/v1\/models(?:\/[\w.:-]+)?)$/
  },
  openai: {
    address: "https://api.openai.com/v1",
    prefix: "/v1",
    provider: "openai",
    paid: [
      [/^\/v1\/responses(?:\/compact)?$/, "responses"],
      [/^\/v1\/chat\/completions$/, "chat"]
    ],
    free: /^(?:POST \/v1\/responses\/input_tokens|GET \/v1\/models(?:\/[\w.:-]+)?)$/
  },
  gemini: {
    address: "https://generativelanguage.googleapis.com",
    prefix: "",
    provider: "google",
    paid: [[/^\/v1(?:alpha|beta)?\/models\/([\w.-]+):(?:generateContent|streamGenerateContent)$/, "default"]],
    free: /^(?:POST \/v1(?:alpha|beta)?\/models\/[\w.-]+:countTokens|GET \/v1(?:alpha|beta)?\/models(?:\/[\w.-]+)?)$/
  }
};
function routeOf(api, method, path) {
  if (APIS[api].free.test(`${method} ${path}`)) return { paid: false };
  const [pattern, shape] = APIS[api].paid.find(([paid]) => method === "POST" && paid.test(path)) ?? [];
  return pattern && shape ? { paid: true, shape, model: pattern.exec(path)?.[1] } : void 0;
}
function upstreamUrl(api, upstream, { pathname, search }) {
  const url = new URL(upstream);
  url.pathname = url.pathname.replace(/\/+$/, "") + pathname.slice(APIS[api].prefix.length);
  url.search = [url.search, search].map((query) => query.slice(1)).filter(Boolean).join("&");
  return url;
}
var REFUSED = "Ralph's gateway refused the request";
function errorBody(status, message) {
  const type = status === 401 ? "authentication_error" : status >= 500 ? "api_error" : "invalid_request_error";
  return JSON.stringify({ type: "error", error: { type, code: status, message } });
}

// src/adapters/agents/clis/claude.ts
import { writeFile } from "node:fs/promises";
import { join as join2 } from "node:path";

// src/adapters/agents/adapter.ts
function flag(name, value) {
  return value ? [name, value] : [];
}

// src/adapters/agents/home.ts
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
function inHome(env, path) {
  return join(env.HOME || homedir(), path);
}
function readConfigFile(path) {
  return attempt(() => decodeText(readFileSync(path))) ?? "";
}
function valueIn(config, name) {
  return new RegExp(`^(?:export +)?${name} *[=:] *["']?([^\\s"'#]+)`, "m").exec(config)?.[1];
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
var REGION = "[a-z][a-z]-*([a-z-])-[0-9]";
var HOSTS_BY_KEYS = {
  "ANTHROPIC_*": ["api.anthropic.com"],
  "OPENAI_*": ["api.openai.com"],
  "OPENROUTER_*": ["openrouter.ai"],
  "GEMINI_*": ["generativelanguage.googleapis.com"],
  "AWS_*": [
    `{bedrock,bedrock-runtime,sts,portal.sso}.${REGION}.amazonaws.com`,
    `bedrock-mantle.${REGION}.api.aws`,
    "sts.amazonaws.com"
  ],
  "GOOGLE_*": ["*aiplatform", "oauth2", "sts", "iamcredentials"].map((name) => `${name}.googleapis.com`),
  "AZURE_*": ["*.openai.azure.com", "*.services.ai.azure.com", "login.microsoftonline.com"]
};
function hostsOfKeys(keys) {
  return Object.entries(HOSTS_BY_KEYS).flatMap(([pattern, hosts]) => keys.includes(pattern) ? hosts : []);
}
function withoutVersion(url) {
  return url.trim().replace(/(?:\/v1(?:beta)?)?\/*$/, "");
}
function upstreamOf(api, url) {
  return api === "openai" ? url : withoutVersion(url);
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
  access,
  finalStatus: 402,
  hosts: ["claude.ai", "platform.claude.com", "console.anthropic.com"],
  optionalHosts: ["*.anthropic.com", "*.claude.ai", "*.datadoghq.com", "*.sentry.io"],
  projectFolders: [".claude"],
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
var KEYS = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"];
function access(_spec, env) {
  const settings = userSettings(env);
  const set = fields(settings.env);
  if (cloudKeys(env).length > 0) return { direct: "it uses a cloud's login" };
  if (env.CLAUDE_CODE_CLIENT_CERT || set.CLAUDE_CODE_CLIENT_CERT) return { direct: "it has a client certificate" };
  if (settings.apiKeyHelper || KEYS.some((name) => set[name])) return { direct: "its settings.json gives it a key" };
  const upstream = withoutVersion(text(set.ANTHROPIC_BASE_URL) || env.ANTHROPIC_BASE_URL || APIS.anthropic.address);
  return { api: "anthropic", upstream, keys: KEYS, spare: ["CLAUDE_CODE_OAUTH_TOKEN"] };
}
async function invoke({ spec, role, budgetUsd, env, gateway, scratch }) {
  const settings = {
    // Even the base's hooks may run scripts that the worker has edited.
    ...role === "reviewer" && { disableAllHooks: true },
    // The user's settings beat the environment, and these beat them.
    ...gateway && fields(userSettings(env).env).ANTHROPIC_BASE_URL ? { env: { ANTHROPIC_BASE_URL: gateway } } : {}
  };
  return {
    args: [
      ...["-p", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
      "--dangerously-skip-permissions",
      ...flag("--model", spec.model),
      ...flag("--max-budget-usd", budgetUsd === void 0 ? void 0 : dollars(budgetUsd)),
      ...flag("--settings", Object.keys(settings).length > 0 ? JSON.stringify(settings) : void 0)
    ],
    env: {
      DISABLE_AUTOUPDATER: "1",
      // Its usual folder in /tmp is shared with the user's own conversations, and read-only in the sandbox.
      CLAUDE_CODE_TMPDIR: scratch,
      ...gateway && { ANTHROPIC_BASE_URL: gateway },
      ...role === "reviewer" && { CLAUDE_ENV_FILE: await keepPath(env, scratch) },
      // Without this it refuses to skip permissions as root, which is what container jobs run as.
      ...process.getuid?.() === 0 && { IS_SANDBOX: "1" }
    },
    keys: ["ANTHROPIC_*", "CLAUDE_*", ...cloudKeys(env)]
  };
}
async function keepPath({ CLAUDE_ENV_FILE: own }, scratch) {
  const script = join2(scratch, "path.sh");
  await writeFile(script, `export PATH="\${RALPH_PATH:-$PATH}"
${own ? readConfigFile(own) : ""}`);
  return script;
}
function userSettings(env) {
  return fields(parse(readConfigFile(join2(env.CLAUDE_CONFIG_DIR || inHome(env, ".claude"), "settings.json"))));
}
function cloudKeys(env) {
  const variables = { ...env, ...fields(userSettings(env).env) };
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

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
  let lines = string.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
  let lines = string.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse2(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED = !!"".isWellFormed;

// src/adapters/agents/clis/codex.ts
var codex = {
  programs: ["codex"],
  release: { package: "@openai/codex", version: "0.177.3", bin: "bin/codex.js" },
  installHint: "with `npm install -g @openai/codex`",
  reports: "tokens",
  homePaths: { login: [".codex/auth.json"], settings: [".codex/config.toml", ".codex/AGENTS.md", ".codex/skills"] },
  credentials: (spec) => choosesProvider(spec.args.join("\n")) ? void 0 : { usual: "OPENAI_API_KEY", others: ["CODEX_API_KEY", "CODEX_ACCESS_TOKEN", "OPENAI_BASE_URL", "CODEX_HOME"] },
  access: access2,
  hosts: ["chatgpt.com", "auth.openai.com"],
  optionalHosts: ["chatgpt.com", "*.chatgpt.com"],
  projectFolders: [".codex"],
  invoke: invoke2,
  createReader: (transcript) => ({ event: (event) => readEvent(event, transcript) })
};
function setupOf(spec, env) {
  const home = env.CODEX_HOME || inHome(env, ".codex");
  const file = readConfigFile(join3(home, "config.toml"));
  const baseUrl = choosesProvider([file, ...spec.args].join("\n")) ? void 0 : env.OPENAI_BASE_URL;
  const usesLogin = existsSync(join3(home, "auth.json")) && !baseUrl;
  return { file, baseUrl, keys: ["CODEX_API_KEY", ...usesLogin ? [] : ["OPENAI_API_KEY"]] };
}
function choiceIn(file) {
  const config = attempt(() => parse2(file));
  if (!config || config.profile) return { url: "" };
  const name = text(config.model_provider) || "openai";
  if (name === "openai") return { url: text(config.openai_base_url) || APIS.openai.address };
  const { base_url: url, env_key: key } = fields(fields(config.model_providers)[name]);
  return text(key) && /^[\w-]+$/.test(name) ? { name, url: text(url), key: text(key) } : { url: "" };
}
function access2(spec, env) {
  const { file, baseUrl, keys } = setupOf(spec, env);
  const { url, key } = choiceIn(file);
  const upstream = baseUrl || url;
  if (!upstream || choosesProvider(spec.args.join("\n")))
    return { direct: "its settings choose a profile or a provider that Ralph cannot follow" };
  const spare = ["OPENAI_API_KEY", "CODEX_API_KEY", "CODEX_ACCESS_TOKEN"];
  return { api: "openai", upstream, keys: key ? [key] : keys, spare };
}
function invoke2({ spec, env, gateway, isClosed }) {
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
    ...isClosed ? ["features.plugins=false"] : [],
    ...name ? [`model_providers.${name}.base_url="${baseUrl}"`] : baseUrl ? providerAt(baseUrl, key) : []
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
      ...[...config.matchAll(/\benv_key\s*=\s*["']?(\w+)/g)].map(([, name2 = ""]) => name2),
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
    'model_providers.ralph.env_http_headers={OpenAI-Organization="OPENAI_ORGANIZATION",OpenAI-Project="OPENAI_PROJECT"}',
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
  access: () => ({ direct: "it is a command" }),
  invoke: ({ spec }) => ({
    // Extra arguments follow as the shell's own, so that it does not interpret them.
    args: spec.args.length > 0 ? ["-c", `${spec.command} "$@"`, "ralph"] : ["-c", spec.command ?? ""],
    keys: "all"
  })
};

// src/adapters/agents/clis/copilot.ts
import { lstat, readFile } from "node:fs/promises";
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
  access: access3,
  hosts: ["api.github.com", "*.githubcopilot.com"],
  projectFolders: [".copilot", ".github/copilot", ".github/hooks"],
  invoke: ({ spec, env, gateway, scratch }) => ({
    args: [
      ...["--output-format", "json", "--no-ask-user", "--no-auto-update", "--allow-all"],
      ...["--usage-output-file", join4(scratch, USAGE_FILE)],
      ...flag("--model", spec.model)
    ],
    ...gateway && { env: { COPILOT_PROVIDER_BASE_URL: gateway + APIS[apiOf(env) ?? "openai"].prefix } },
    keys: ["COPILOT_*"]
  }),
  createReader: createReader2
};
function apiOf(env) {
  const type = env.COPILOT_PROVIDER_TYPE?.trim().toLowerCase() || "openai";
  return type === "openai" || type === "anthropic" ? type : void 0;
}
function access3(_spec, env) {
  const [api, url] = [apiOf(env), env.COPILOT_PROVIDER_BASE_URL];
  if (!url) return { direct: "it uses a subscription" };
  if (!api) return { direct: "it uses a cloud's login" };
  if (env.COPILOT_PROVIDER_API_KEY_COMMAND) return { direct: "a command gives it its key" };
  const keys = ["COPILOT_PROVIDER_API_KEY", "COPILOT_PROVIDER_BEARER_TOKEN"];
  return { api, upstream: upstreamOf(api, url), keys, spare: ["COPILOT_GITHUB_TOKEN"] };
}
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
    return file.isFile() && file.size <= MAX_USAGE_BYTES && parseFields(await readFile(path, "utf8")) || {};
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
  hosts: ["*.cursor.sh", "cursor.com", "*.cursor.com"],
  projectFolders: [".cursor"],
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
import { writeFile as writeFile2 } from "node:fs/promises";
import { join as join5 } from "node:path";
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
  access: access4,
  hosts: ["*.factory.ai", "api.workos.com"],
  projectFolders: [".factory"],
  invoke: invoke3,
  createReader: (transcript) => ({ event: (event) => readEvent3(event, transcript) })
};
var API_OF_PROVIDER = /* @__PURE__ */ new Map([
  ["anthropic", "anthropic"],
  ["openai", "openai"],
  ["generic-chat-completion-api", "openai"]
]);
function customModels(env) {
  return SETTINGS.flatMap((name) => list(fields(parse(readConfigFile(inHome(env, name)))).customModels));
}
function variableOf({ apiKey }) {
  return /^\$\{(\w+)\}$/.exec(text(apiKey))?.[1];
}
function chosenModel(spec, env) {
  return customModels(env).find(({ id, model }) => spec.model && [id, `custom:${text(model)}`].includes(spec.model));
}
function access4(spec, env) {
  const model = chosenModel(spec, env) ?? {};
  const [api, key, url] = [API_OF_PROVIDER.get(model.provider), variableOf(model), text(model.baseUrl)];
  if (!api || !key) return { direct: "its model is not a custom one with a key in a variable" };
  const spare = customModels(env).flatMap((other) => variableOf(other) ?? []);
  return { api, upstream: upstreamOf(api, url), keys: [key], spare };
}
async function invoke3({ spec, env, gateway, scratch }) {
  const model = gateway ? chosenModel(spec, env) : void 0;
  const settings = model && join5(scratch, "settings.json");
  if (settings) {
    const baseUrl = `${gateway}${APIS[API_OF_PROVIDER.get(model.provider) ?? "openai"].prefix}`;
    await writeFile2(settings, JSON.stringify({ customModels: [{ ...model, baseUrl }] }));
  }
  return {
    args: [
      ...flag("--settings", settings),
      ...["exec", "--output-format", "stream-json", "--skip-permissions-unsafe", ...flag("-m", spec.model)]
    ],
    env: { FACTORY_DROID_AUTO_UPDATE_ENABLED: "false" },
    keys: ["FACTORY_*", ...customModels(env).flatMap((custom) => variableOf(custom) ?? [])]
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
import { mkdir, writeFile as writeFile3 } from "node:fs/promises";
import { join as join6 } from "node:path";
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
  access: access5,
  hosts: ["cloudcode-pa.googleapis.com", "oauth2.googleapis.com", "www.googleapis.com"],
  optionalHosts: ["play.googleapis.com"],
  projectFolders: [".gemini"],
  invoke: invoke4,
  createReader: createReader3
};
function setupOf2(env) {
  const own = env.GEMINI_CLI_HOME ? join6(env.GEMINI_CLI_HOME, ".gemini") : inHome(env, ".gemini");
  const settings = fields(parse(readConfigFile(join6(own, "settings.json"))));
  const chosen = fields(fields(settings.security).auth).selectedType;
  const switched = isOn(env.GOOGLE_GENAI_USE_VERTEXAI) || isOn(env.GOOGLE_GENAI_USE_GCA);
  const usesKey = chosen ? chosen === "gemini-api-key" : Boolean(env.GEMINI_API_KEY) && !switched;
  return { own, settings, chosen, usesKey };
}
function access5(_spec, env) {
  const { own, usesKey } = setupOf2(env);
  if (!usesKey) return { direct: "it uses a login" };
  const url = env.GOOGLE_GEMINI_BASE_URL || valueIn(readConfigFile(join6(own, ".env")), "GOOGLE_GEMINI_BASE_URL");
  const spare = ["GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"];
  return { api: "gemini", upstream: url || APIS.gemini.address, keys: ["GEMINI_API_KEY"], spare };
}
async function invoke4({ spec, env, gateway, scratch }) {
  const { own, settings, chosen, usesKey } = setupOf2(env);
  const needsSelecting = usesKey && !chosen && (gateway || env.GOOGLE_GEMINI_BASE_URL);
  return {
    args: ["-o", "stream-json", "--skip-trust", "--approval-mode", "yolo", ...flag("-m", spec.model)],
    env: {
      ...gateway && { GOOGLE_GEMINI_BASE_URL: gateway },
      ...needsSelecting && await selectKey(settings, own, scratch),
      ...await keepVariables(env, scratch)
    },
    keys: [...GEMINI_KEYS, ...usesKey ? ["GOOGLE_GEMINI_*"] : GOOGLE_CLOUD_KEYS]
  };
}
async function selectKey(settings, own, home) {
  const security = fields(settings.security);
  const auth = { ...fields(security.auth), selectedType: "gemini-api-key" };
  const copy = join6(home, ".gemini");
  await mkdir(copy);
  await writeFile3(join6(copy, "settings.json"), JSON.stringify({ ...settings, security: { ...security, auth } }));
  await writeFile3(join6(copy, "GEMINI.md"), readConfigFile(join6(own, "GEMINI.md")));
  return { GEMINI_CLI_HOME: home };
}
var RESTORE_SHA = `export GITHUB_SHA="$RALPH_GITHUB_SHA" BASH_ENV="$RALPH_BASH_ENV"
if [ -f "$BASH_ENV" ]; then . "$BASH_ENV"; fi
`;
async function keepVariables(env, scratch) {
  if (!env.GITHUB_SHA) return {};
  const script = join6(scratch, "restore.sh");
  await writeFile3(script, RESTORE_SHA);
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
import { dirname, join as join7 } from "node:path";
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
  access: access6,
  finalStatus: 402,
  projectFolders: [".agents"],
  invoke: invoke5,
  createReader: (transcript) => ({ event: (event) => readEvent4(event, transcript) })
};
function settingIn(env, ...names) {
  const config = readConfigFile(join7(env.XDG_CONFIG_HOME || inHome(env, ".config"), "goose/config.yaml"));
  return [...names.map((name) => env[name]), ...names.map((name) => valueIn(config, name))].find(Boolean);
}
function providerOf(spec, env) {
  return splitModel(spec.model).provider ?? settingIn(env, "GOOSE_PROVIDER");
}
function access6(spec, env) {
  if (spec.recipe) return { direct: "a recipe may choose its own provider" };
  const setting = settingIn.bind(void 0, env);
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
      spare: ["GOOGLE_GENERATIVE_AI_API_KEY"]
    };
  }
  if (provider !== "openai") return { direct: "its provider is not anthropic, openai or google" };
  if (!/^\/?v1\/[a-z/]+$/.test(setting("OPENAI_BASE_PATH") ?? "v1/responses"))
    return { direct: "OPENAI_BASE_PATH is set" };
  const url = setting("OPENAI_HOST", "OPENAI_BASE_URL") ?? APIS.openai.address;
  return { api: "openai", upstream: `${withoutVersion(url)}/v1`, keys: ["OPENAI_API_KEY"] };
}
function invoke5({ spec, env, gateway }) {
  const { provider, model } = splitModel(spec.model);
  const keys = keysOfProvider(providerOf(spec, env));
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
      ...provider === "google" && env.GEMINI_API_KEY && !env.GOOGLE_API_KEY && { GOOGLE_API_KEY: env.GEMINI_API_KEY },
      ...gateway && { ANTHROPIC_HOST: gateway, OPENAI_HOST: gateway, GOOGLE_HOST: gateway }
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
    } else if (part.notificationType === "creditsExhausted") {
      transcript.fail({ status: "key-refused", message: text(part.msg) });
    } else if (part.type === "text" && !fromModel && OWN_FAILURE.test(text(part.text))) {
      transcript.fail(text(part.text));
    } else if (part.type === "text") {
      transcript.sayMore(text(message.id), text(part.text));
    }
  }
}

// src/adapters/agents/clis/opencode.ts
import { join as join8 } from "node:path";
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
  access: access7,
  hosts: ["opencode.ai"],
  optionalHosts: ["models.dev", "*.opencode.ai"],
  projectFolders: [".opencode"],
  invoke: invoke6,
  createReader: createReader4
};
var KEYED = {
  anthropic: { api: "anthropic", keys: ["ANTHROPIC_API_KEY"], url: "ANTHROPIC_BASE_URL", path: "/v1" },
  openai: { api: "openai", keys: ["OPENAI_API_KEY"], url: "OPENAI_BASE_URL", path: "/v1" },
  google: {
    api: "gemini",
    keys: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_API_KEY"],
    path: "/v1beta"
  }
};
function configsOf(env) {
  const folder = join8(env.XDG_CONFIG_HOME || inHome(env, ".config"), "opencode");
  const files = [env.OPENCODE_CONFIG ?? "", join8(folder, "opencode.jsonc"), join8(folder, "opencode.json")];
  return [env.OPENCODE_CONFIG_CONTENT ?? "", ...files.map(readConfigFile)].map((json) => fields(parse(json)));
}
function loginsOf(env) {
  const file = join8(env.XDG_DATA_HOME || inHome(env, ".local/share"), "opencode/auth.json");
  return Object.keys(fields(parse(readConfigFile(file))));
}
function providerOf2(spec, env) {
  const model = spec.model ?? configsOf(env).map((config) => text(config.model)).find(Boolean);
  if (model) return splitModel(model).provider;
  const keyed = Object.entries(KEYED).filter(([, { keys }]) => keys.some((name) => env[name]));
  return keyed.length === 1 && loginsOf(env).length === 0 ? keyed[0]?.[0] : void 0;
}
function access7(spec, env) {
  const provider = providerOf2(spec, env) ?? "";
  const keyed = Object.hasOwn(KEYED, provider) ? KEYED[provider] : void 0;
  if (!keyed) return { direct: "its model does not start with anthropic/, openai/ or google/" };
  if (loginsOf(env).includes(provider)) return { direct: "it uses a login" };
  const options = configsOf(env).map((config) => fields(fields(fields(config.provider)[provider]).options));
  const option = (name) => options.map((one) => text(one[name])).find(Boolean) ?? "";
  const variable = /^\{env:(\w+)\}$/.exec(option("apiKey"))?.[1];
  if (option("apiKey") && !variable) return { direct: "its settings give it a key" };
  const set = option("baseURL").replace(/\{env:(\w+)\}/g, (_, name) => env[name] ?? "");
  const url = set || env[keyed.url ?? ""] || APIS[keyed.api].address;
  const upstream = upstreamOf(keyed.api, url);
  return { api: keyed.api, upstream, keys: variable ? [variable] : keyed.keys, spare: keyed.keys };
}
function inlineConfig({ spec, role, env, gateway }) {
  if (!gateway && role !== "reviewer") return {};
  const config = { ...configsOf(env)[0] };
  if (role === "reviewer") Object.assign(config, { lsp: false, formatter: false, snapshot: false });
  const name = providerOf2(spec, env) ?? "";
  if (gateway) {
    const provider = fields(fields(config.provider)[name]);
    const options = { ...fields(provider.options), baseURL: `${gateway}${KEYED[name]?.path}` };
    config.provider = { ...fields(config.provider), [name]: { ...provider, options } };
  }
  return { OPENCODE_CONFIG_CONTENT: JSON.stringify(config) };
}
function invoke6(request) {
  const { spec, env, gateway } = request;
  const provider = gateway ? providerOf2(spec, env) : splitModel(spec.model).provider;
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
      ...inlineConfig(request),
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
import { writeFile as writeFile4 } from "node:fs/promises";
import { join as join9 } from "node:path";
var qwen = {
  programs: ["qwen"],
  release: { package: "@qwen-code/qwen-code", version: "0.24.4", bin: "cli-entry.js" },
  installHint: "with `npm install -g @qwen-code/qwen-code`",
  reports: "tokens",
  homePaths: { login: [".qwen/oauth_creds.json"], settings: [".qwen/settings.json", ".qwen/.env", ".qwen/QWEN.md"] },
  credentials: (spec) => choosesAuth(spec.args) ? void 0 : { usual: "OPENAI_API_KEY", others: ["OPENAI_BASE_URL", "DASHSCOPE_API_KEY", "QWEN_API_KEY"] },
  access: access8,
  hosts: ["chat.qwen.ai", "portal.qwen.ai", "dashscope.aliyuncs.com", "dashscope-intl.aliyuncs.com"],
  optionalHosts: ["*.rum.aliyuncs.com"],
  projectFolders: [".qwen"],
  invoke: invoke7,
  createReader: (transcript) => ({ event: (event) => readEvent5(event, transcript) })
};
var DEFAULTS = {
  // It costs a further request after each answer, and nothing of an iteration should be remembered.
  memory: { enableManagedAutoMemory: false },
  // It retries a 429 in silence, for longer than a phase lasts. This leaves only its inner retries, of about a minute.
  model: { generationConfig: { maxRetries: 0 } }
};
function hasOwnAuth(spec, env) {
  return choosesAuth(spec.args) || readConfigFile(inHome(env, ".qwen/settings.json")).includes('"selectedType"');
}
function access8(spec, env) {
  if (hasOwnAuth(spec, env)) return { direct: "its settings choose how it signs in" };
  if (!env.OPENAI_BASE_URL) return { direct: "OPENAI_BASE_URL is not set" };
  const spare = ["DASHSCOPE_API_KEY", "QWEN_API_KEY"];
  return { api: "openai", upstream: env.OPENAI_BASE_URL, keys: ["OPENAI_API_KEY"], spare };
}
async function invoke7({ spec, env, gateway, scratch }) {
  const chosen = hasOwnAuth(spec, env);
  const defaults = join9(scratch, "defaults.json");
  await writeFile4(defaults, JSON.stringify(DEFAULTS));
  return {
    args: [
      ...["-o", "stream-json", "--chat-recording=false", "--approval-mode", "yolo"],
      ...flag("--auth-type", !chosen && env.OPENAI_API_KEY ? "openai" : void 0),
      ...flag("-m", spec.model)
    ],
    env: {
      QWEN_CODE_SYSTEM_DEFAULTS_PATH: env.QWEN_CODE_SYSTEM_DEFAULTS_PATH || defaults,
      ...gateway && { OPENAI_BASE_URL: `${gateway}/v1` }
    },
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
function agentFacts(usesGateway) {
  return Object.fromEntries(Object.entries(ADAPTERS).map(([name, { reports }]) => [name, { reports, usesGateway }]));
}
var AGENT_FACTS = agentFacts(({ name }) => "access" in adapterFor(name));
var CLI_NAMES = Object.keys(ADAPTERS).filter((name) => name !== "command");
function adapterFor(name) {
  const adapter = Object.hasOwn(ADAPTERS, name) ? ADAPTERS[name] : void 0;
  if (adapter) return adapter;
  throw new UsageError(`There is no agent called "${name}". Choose from: ${Object.keys(ADAPTERS).join(", ")}.`);
}

export {
  APIS,
  routeOf,
  upstreamUrl,
  REFUSED,
  errorBody,
  inHome,
  readConfigFile,
  hostsOfKeys,
  classify,
  rateLimited,
  agentFacts,
  AGENT_FACTS,
  CLI_NAMES,
  adapterFor
};
/*! Bundled license information:

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
