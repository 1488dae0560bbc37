import {
  digest
} from "./content-text-digest.js";
import {
  parseDuration
} from "./content-text-duration.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  UsageError
} from "./core-errors.js";

// src/config/parsers.ts
var SettingError = class extends UsageError {
  constructor(setting2, message) {
    super(message);
    this.setting = setting2;
  }
  setting;
};
var LONGEST_MS = 20 * 24 * 36e5;
var text = (given) => given.text;
var items = (given) => given.items;
var boolean = withSchema(
  { type: "boolean" },
  (given) => choice("true", "false")(given) === "true"
);
function choice(...choices) {
  return withSchema(
    { enum: choices },
    ({ name, text: text2 }) => choices.find((candidate) => candidate === text2.toLowerCase()) ?? refuse(name, text2, `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`)
  );
}
function count(least, most = 1e9) {
  const range = most < 1e9 ? `from ${least} to ${most}` : `of ${least} or more`;
  return withSchema({ type: "integer", minimum: least, maximum: most }, ({ name, text: text2 }) => {
    const count2 = /^#?\d+$/.test(text2) ? Number(text2.replace("#", "")) : NaN;
    return count2 >= least && count2 <= most ? count2 : refuse(name, text2, `a whole number ${range}`);
  });
}
function dollars({ name, text: text2 }) {
  return parseDollars(text2) || refuse(name, text2, "an amount of US dollars above 0, such as 5 or 2.50");
}
function duration({ mayBeZero = false } = {}) {
  return ({ name, text: text2 }) => {
    const ms = parseDuration(text2);
    if (ms !== void 0 && ms <= LONGEST_MS && (ms > 0 || mayBeZero)) return ms;
    return refuse(name, text2, `a duration${mayBeZero ? "" : " above 0"} and up to 480h, such as 90s, 30m or 1h30m`);
  };
}
function bytes({ name, text: text2 }) {
  const [, amount, unit = "m"] = /^(\d{1,9}(?:\.\d{1,9})?) ?(?:([kmg])i?b?)?$/i.exec(text2) ?? [];
  const bytes2 = Math.round(Number(amount) * 1024 ** ("kmg".indexOf(unit.toLowerCase()) + 1));
  return bytes2 > 0 ? bytes2 : refuse(name, text2, "a size above 0, such as 500KB, 25MB or 1GB");
}
function orNone(parse) {
  const schema = parse.schema && { anyOf: [parse.schema, { const: "none" }] };
  return withSchema(schema, (given) => given.text.toLowerCase() === "none" ? void 0 : parse(given));
}
function orZero(parse) {
  return withSchema(parse.schema, (given) => parse(given) || void 0);
}
function parseDollars(text2) {
  return /^\$?(\d{1,9}(\.\d{0,9})?|\.\d{1,9})$/.test(text2) ? Number(text2.replace("$", "")) : void 0;
}
function refuse(name, value, accepts) {
  throw new SettingError(name, `The setting ${name} cannot be "${oneLine(value, 80)}". It accepts ${accepts}.`);
}
function withSchema(schema, parse) {
  return Object.assign(parse, { schema });
}

// src/config/names.ts
function branch({ name, text: text2 }) {
  const branch2 = text2.replace(/^refs\/heads\//, "");
  return isRefName(branch2) ? branch2 : refuse(name, branch2, "the name of a branch");
}
function refPrefix({ name, text: text2 }) {
  const prefix = (text2.startsWith("refs/") ? text2 : `refs/heads/${text2}`).replace(/\/$/, "");
  if (isRefName(prefix) && !/^refs(\/heads(\/ralph)?|\/(pull|tags)(\/.*)?)?$/.test(prefix)) return prefix;
  refuse(name, text2, "a ref prefix such as refs/ralph, or a branch prefix other than ralph, such as ralph-journal");
}
function isRefName(name) {
  return name.split("/").every((part) => /^(?![.-])[^\p{Cc} ~^:?*[\\]+$/u.test(part) && !/\.\.|@\{|\.lock$|\.$/.test(part));
}
function repositoryPath({ name, text: text2 }) {
  const path = text2.replace(/^\.\//, "");
  if (/^\/|(^|\/)\.\.(\/|$)|\n/.test(path)) refuse(name, path, "a path inside the repository, such as docs/plan.md");
  return path;
}
function globs({ name, items: items2 }) {
  return items2.flatMap((glob) => {
    if (glob.startsWith("!")) refuse(name, glob, "globs to add; nothing can be taken off the list");
    const bare = glob.replace(/\/$/, "");
    const pattern = bare.includes("/") ? bare.replace(/^\.?\//, "") : `**/${bare}`;
    return [pattern, `${pattern}/**`];
  });
}
function labelNames({ text: text2, items: items2 }) {
  if (text2.toLowerCase() === "none") return [];
  return items2.flatMap((line) => line.split(",").map((name) => name.trim())).filter(Boolean);
}
function logins({ name, text: text2, items: items2 }) {
  if (text2.toLowerCase() === "none") return [];
  const logins2 = items2.flatMap(wordsOf).map((login) => login.replace(/^@/, ""));
  const wrong = logins2.find((login) => !/^[\w-]{1,100}(\[bot\])?$/i.test(login));
  return wrong ? refuse(name, wrong, "logins, such as coderabbitai[bot] or Copilot") : logins2;
}
function hosts({ name, items: items2 }) {
  const entries = items2.flatMap((line) => wordsOf(line.replace(/(^|\s)#.*/, "")));
  return entries.map((entry) => {
    const bare = entry.toLowerCase().replace(/^https?:\/\/|\/$/g, "");
    const [, host = "", port = 1] = /^(\[[\da-f:.]+\]|[\w*-]+(?:\.[\w*-]+)*)\.?(?::(\d{1,5}))?$/.exec(bare) ?? [];
    if (/[^*.]/.test(host) && Number(port) > 0 && Number(port) < 65536) return bare;
    return refuse(
      name,
      entry.replace(/^.*@/, "\u2026@"),
      "hosts without a path, such as example.com, *.example.com or localhost:5432"
    );
  });
}
function variableNames({ name, items: items2 }) {
  const variables = items2.flatMap(wordsOf);
  const wrong = variables.find((variable) => !/^[\w*?]+$/.test(variable));
  return wrong ? refuse(name, wrong.replace(/=.*/, "=\u2026"), "names or globs of variables, without values") : variables;
}
function wordsOf(line) {
  return line.split(/[\s,]+/).filter(Boolean);
}

// node_modules/string-argv/index.js
function parseArgsStringToArgv(value, env, file) {
  const myArray = [];
  if (env) {
    myArray.push(env);
  }
  if (file) {
    myArray.push(file);
  }
  let current = "";
  let inQuote = null;
  let hasToken = false;
  let i = 0;
  while (i < value.length) {
    const char = value[i];
    if (inQuote) {
      if (char === inQuote) {
        inQuote = null;
      } else {
        current += char;
      }
    } else {
      if (char === '"' || char === "'") {
        inQuote = char;
        hasToken = true;
      } else if (/\s/.test(char)) {
        if (hasToken) {
          myArray.push(current);
          current = "";
          hasToken = false;
        }
      } else {
        current += char;
        hasToken = true;
      }
    }
    i++;
  }
  if (hasToken) {
    myArray.push(current);
  }
  return myArray;
}

// src/config/agents.ts
function agents(given) {
  if (given.items.length === 0) refuse(given.name, given.text, "one agent a line");
  return given.items.map((line) => parseSpec(line, given));
}
function agentArgs({ name, items: items2, known }) {
  return items2.map((line) => {
    const [first = "", ...args] = parseArgsStringToArgv(line);
    const agent = first.replace(/:$/, "");
    const [cli = ""] = agent.toLowerCase().split(":");
    const unclosed = /["']/.test(line.replace(/"[^"]*"|'[^']*'/g, ""));
    if (unclosed || !Object.hasOwn(known, cli) || cli === "command" || args.length === 0) {
      refuse(name, line, 'an agent and then its arguments, with every quote closed, such as "claude --max-turns 40"');
    }
    return { agent, args: args.map((arg) => arg.replace(/^(-[\w-]+=)(["'])(.*)\2$/, "$1$3")) };
  });
}
function refersTo(agent, { id, name }) {
  return [id.toLowerCase(), name].includes(agent.toLowerCase());
}
function parseSpec(line, { name: role, known }) {
  const colon = line.indexOf(":");
  const name = (colon < 0 ? line : line.slice(0, colon)).trim().toLowerCase();
  const rest = colon < 0 ? void 0 : line.slice(colon + 1).trim();
  if (name === "command" && rest) return { id: `command:${digest(rest).slice(0, 6)}`, name, command: rest, args: [] };
  const isModel = rest === void 0 || /^[\w@][\w@.:/[\]+=-]{0,199}$/.test(rest);
  if (name === "command" || !Object.hasOwn(known, name) || !isModel) {
    const choices = Object.keys(known).filter((choice2) => choice2 !== "command");
    refuse(role, line, `NAME, NAME:MODEL or command:SHELL LINE, where NAME is one of ${choices.join(", ")}`);
  }
  return { id: rest ? `${name}:${rest}` : name, name, model: rest, args: [] };
}

// src/config/prices.ts
function prices({ name, items: items2, known }) {
  return items2.map((line) => {
    const [agent = "", ...figures] = line.split(/\s+/);
    const [input, output, cached] = figures.map(parseDollars);
    const isAgent = Object.hasOwn(known, agent.toLowerCase().split(":")[0] ?? "");
    if (!isAgent || input === void 0 || output === void 0 || figures.length !== (cached === void 0 ? 2 : 3)) {
      refuse(name, line, 'an agent, then dollars for a million input and output tokens, such as "codex 1.25 10"');
    }
    return { agent: agent.replace(/:$/, ""), input, output, cached };
  });
}
function priceOf(spec, prices2) {
  const fitting = prices2.filter(({ agent }) => refersTo(agent, spec));
  return fitting.find(({ agent }) => agent.includes(":")) ?? fitting[0];
}
function requireCountable(limit, settings, known) {
  const { workers, reviewers, prices: prices2, gateway } = settings;
  for (const spec of [...workers, ...reviewers]) {
    const reports = known[spec.name]?.reports;
    if (reports === "nothing") {
      throw new SettingError(
        limit,
        `The setting ${limit} cannot be kept: a ${spec.name} agent reports neither cost nor tokens. Remove it, and limit the run with max-iterations or max-duration.`
      );
    }
    if (reports === "tokens" && !priceOf(spec, prices2) && !(gateway === "auto" && known[spec.name]?.usesGateway?.(spec))) {
      throw new SettingError(
        limit,
        `The setting ${limit} cannot be kept: ${spec.id} reports tokens but no cost, and does not go through the gateway. Give its price in the setting prices, such as "${spec.id} 1.25 10" (dollars for a million input and output tokens).`
      );
    }
  }
}

// src/config/table.ts
var RUN = { terminal: "always", per: "run" };
var JOB = { terminal: "always", per: "job" };
var GITHUB_RUN = { terminal: "pr", per: "run" };
var GITHUB_JOB = { terminal: "pr", per: "job" };
var SEVERAL_RUNS = { terminal: "plan", per: "job" };
var ACTION = { terminal: "never", per: "job" };
var SETTINGS = {
  worker: setting(RUN, agents, {
    list: true,
    default: "claude:sonnet",
    foundInTerminal: true,
    about: "Agents that do the work; several rotate by iteration."
  }),
  reviewer: setting(RUN, agents, {
    list: true,
    default: "claude:opus",
    foundInTerminal: true,
    about: "Agents that judge the work; several rotate by iteration."
  }),
  gates: setting(RUN, items, { list: true, singular: "gate", about: "Shell commands that must pass before a review." }),
  setup: setting(RUN, text, { about: "A shell command that prepares a fresh tree." }),
  "max-iterations": setting(RUN, count(1), { default: "10", about: "The most iterations of one run." }),
  "max-cost": setting(RUN, orNone(dollars), {
    about: "The most that one run spends, in US dollars. Behind the gateway, one request can pass it."
  }),
  "max-duration": setting(RUN, orNone(duration()), { about: "The most time that one run spends in its phases." }),
  "max-calls-per-hour": setting(RUN, orZero(count(0)), {
    default: "100",
    about: "The most agent calls in any hour; 0 for no limit."
  }),
  prices: setting(RUN, prices, {
    list: true,
    about: "AGENT INPUT OUTPUT [CACHED], in dollars a million tokens, in place of the price list."
  }),
  "min-score": setting(RUN, orNone(count(0, 100)), {
    about: "The lowest score, out of 100, with which a SHIP counts."
  }),
  approvals: setting(RUN, count(1), { default: "1", about: "How many different reviewers must SHIP the same tree." }),
  "cross-examine": setting(RUN, boolean, {
    default: "true",
    about: "Run the new tests on the old code, and the old tests on the new."
  }),
  "agent-args": setting(RUN, agentArgs, {
    list: true,
    about: "AGENT ARGUMENTS: extra arguments for an agent's command line."
  }),
  "worker-rules": setting(RUN, text, {
    about: "Text added to the worker's prompt, beside the base's .ralph/worker.md."
  }),
  "reviewer-rules": setting(RUN, text, {
    about: "Text added to the reviewer's prompt, beside the base's .ralph/reviewer.md."
  }),
  "work-timeout": setting(RUN, duration(), { default: "30m", about: "How long one worker may run." }),
  "review-timeout": setting(RUN, duration(), { default: "15m", about: "How long one reviewer may run." }),
  "gate-timeout": setting(RUN, duration(), { default: "15m", about: "How long one gate, or setup, may run." }),
  sandbox: setting(JOB, choice("required", "auto", "off"), {
    default: "required",
    terminalDefault: "auto",
    about: "required, auto (warns without one) or off."
  }),
  gateway: setting(JOB, choice("auto", "off"), {
    default: "auto",
    about: "auto keeps API keys from agents and makes max-cost hard; off hands agents their keys."
  }),
  network: setting(JOB, choice("open", "closed"), {
    default: "open",
    about: "open, or closed: agents, gates and setup reach only models, package registries and allowed-hosts."
  }),
  "allowed-hosts": setting(JOB, hosts, {
    list: true,
    about: "Further hosts for a closed network, such as example.com, *.example.com or localhost:5432."
  }),
  "writable-paths": setting(JOB, items, {
    list: true,
    about: "Further paths that agents and gates may write in the sandbox. Toolchains need none."
  }),
  "agent-env": setting(JOB, variableNames, {
    list: true,
    about: "Names or globs of secret-looking variables that agents may see."
  }),
  "gate-env": setting(JOB, variableNames, {
    list: true,
    about: "Names or globs of secret-looking variables that gates and setup may see."
  }),
  label: setting(GITHUB_JOB, text, { default: "ralph", notInFile: true, about: "The label that starts a run." }),
  "base-branch": setting(GITHUB_RUN, branch, {
    about: "The branch to merge into; by default the repository's default branch."
  }),
  merge: setting(GITHUB_RUN, choice("squash", "merge", "rebase", "none"), {
    default: "squash",
    about: "squash, merge, rebase, or none to stop at ready."
  }),
  "on-broken-base": setting(ACTION, choice("report", "revert", "off"), {
    default: "report",
    about: "When CI on the base fails after Ralph's merge: report it, also revert it and try once more, or off."
  }),
  split: setting(GITHUB_RUN, choice("off", "ask", "auto"), {
    default: "off",
    about: "Whether a worker may split a large issue into sub-issues: ask (once a writer approves), auto or off."
  }),
  "ci-wait": setting(GITHUB_RUN, duration({ mayBeZero: true }), {
    default: "30m",
    about: "How long this job waits for CI before it parks the run."
  }),
  "ci-settle": setting(GITHUB_RUN, duration({ mayBeZero: true }), {
    default: "30s",
    about: "No merge until this long after the last push and after marking ready."
  }),
  "require-ci": setting(GITHUB_RUN, boolean, {
    default: "true",
    about: "When no check has succeeded: true leaves the merge to a person, false merges."
  }),
  "protected-paths": setting(GITHUB_RUN, globs, {
    list: true,
    about: "Globs, added to the default, whose change a person must merge."
  }),
  "hold-labels": setting(GITHUB_RUN, labelNames, {
    list: true,
    default: "do-not-merge, hold, wip, blocked, needs-discussion",
    about: "Labels that hold a run until a writer takes them off, or none."
  }),
  "hold-on-comments": setting(GITHUB_RUN, boolean, {
    default: "false",
    about: "A writer's comment holds the merge until an approval or /ralph resume, instead of going to the reviewer."
  }),
  "review-bots": setting(GITHUB_RUN, logins, {
    list: true,
    about: "Bots whose unresolved review comments go to the reviewer, as claims to check."
  }),
  "max-change-size": setting(GITHUB_JOB, bytes, {
    default: "25MB",
    about: "A change that adds more than this is not pushed, and the worker is told which files."
  }),
  "sign-off": setting(GITHUB_RUN, boolean, {
    default: "false",
    about: "Add a Signed-off-by line to Ralph's commits, for a DCO check."
  }),
  "job-time": setting(GITHUB_JOB, duration(), {
    default: "5h30m",
    about: "Park rather than start a phase that cannot end within this time."
  }),
  "journal-refs": setting(GITHUB_JOB, refPrefix, {
    default: "refs/ralph",
    about: "Where journals are pushed: a ref prefix or a branch prefix."
  }),
  issue: setting(ACTION, orNone(count(1)), { about: "Work on this issue alone." }),
  "max-issues": setting(ACTION, count(0), { default: "5", about: "How many issues a sweep starts." }),
  "max-total-cost": setting(SEVERAL_RUNS, orNone(dollars), {
    about: "Start no further issue, story or step after spending this, in US dollars. A split issue counts across jobs."
  }),
  "max-total-duration": setting(SEVERAL_RUNS, orNone(duration()), {
    about: "Start no further issue, story or step after running this long."
  }),
  mode: setting(ACTION, choice("run", "list"), {
    default: "run",
    notInFile: true,
    about: "run, or list to output the backlog of issues for a job matrix and do nothing else."
  }),
  task: setting(ACTION, text, { about: "A standing task, done as one small pull request after another." }),
  "task-file": setting(ACTION, repositoryPath, { about: "A file on the base branch that holds the standing task." }),
  plan: setting(ACTION, repositoryPath, {
    about: "A plan file on the base branch; each story becomes a pull request."
  }),
  "max-prs": setting(ACTION, count(1), {
    default: "5",
    about: "How many pull requests one job makes for a standing task or a plan."
  })
};
var SETTING_NAMES = Object.keys(SETTINGS);
function settingOf(name) {
  return SETTINGS[name];
}
function setting(scope, parse, details) {
  return { scope, parse, ...details };
}

// src/config/layers.ts
function layerOf(valueOf) {
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, valueOf(name)]));
}
function mergeLayers(layers) {
  return layerOf((name) => layers.findLast((layer) => layer[name] !== void 0)?.[name]);
}
function itemsOf(value = []) {
  const items2 = Array.isArray(value) ? value : value.split(/\r\n?|\n/);
  return items2.map((item) => item.trim()).filter((item) => item !== "" && !/^#[^\n]*$/.test(item));
}

export {
  SettingError,
  refuse,
  refersTo,
  isRefName,
  priceOf,
  requireCountable,
  SETTINGS,
  SETTING_NAMES,
  settingOf,
  layerOf,
  mergeLayers,
  itemsOf
};
