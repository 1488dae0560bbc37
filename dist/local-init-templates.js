import {
  fields,
  isFields,
  parsed,
  text,
  texts
} from "./local-init-gates.js";
import {
  STATE_DIR
} from "./local-folder.js";
import {
  accessOf,
  createTools,
  directNotice,
  ensureSandbox
} from "./adapters-tools.js";
import {
  logExcerpt,
  refusedHostsLine
} from "./content-text-logs.js";
import {
  findAgent,
  findKey,
  installedAgents
} from "./adapters-agents-find.js";
import {
  MAX_REFUSED_HOSTS
} from "./core-run.js";
import {
  CLI_NAMES
} from "./adapters-agents-table.js";
import {
  COMMIT_AUTHOR
} from "./adapters-git-isolation.js";
import {
  settingOf
} from "./config-layers.js";
import {
  require_picomatch
} from "./package-picomatch.js";
import {
  EVENTS_WORKFLOW
} from "./core-names.js";
import {
  execa
} from "./package-execa.js";
import {
  require_dist
} from "./content-text-yaml.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  messageOf
} from "./core-errors.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/local/doctor/check.ts
function ok(text2) {
  return { status: "ok", text: text2 };
}
function warning(text2, cure) {
  return { status: "warning", text: text2, cure };
}
function problem(text2, cure) {
  return { status: "problem", text: text2, cure };
}
function fromSentences(status, message) {
  const [, text2 = message, cure] = /^(.*?\.) ([A-Z].*)$/s.exec(message) ?? [];
  return { status, text: text2, cure };
}
function linesOfCheck({ status, text: text2, cure }) {
  const lines = [...text2.split("\n"), ...cure ? [`\u2192 ${cure}`] : []];
  return lines.map((line, index) => `  ${(index === 0 ? status : "").padEnd(8)} ${line}`);
}

// src/local/doctor/machine.ts
async function checkAgents(chosen, settings, { dir, env }) {
  const specs = chosen.length > 0 ? chosen : installedAgents(env).map((name) => ({ id: name, name, args: [] }));
  if (specs.length === 0) {
    const cure = `Install one of ${CLI_NAMES.join(", ")}, or name your own with --worker "command:\u2026" and --reviewer "command:\u2026".`;
    return [problem("No agent CLI is on PATH.", cure)];
  }
  const distinct = [...new Map(specs.map((spec) => [spec.id, spec])).values()];
  const checks = await Promise.all(distinct.map((spec) => checkAgent(spec, dir, env)));
  return [...checks, ...distinct.map((spec) => checkGateway(spec, settings, env))];
}
function checkGateway(spec, { gateway }, env) {
  const access = accessOf(spec, env, gateway);
  if ("direct" in access) return ok(directNotice(spec, access.direct));
  return ok(`${spec.id} goes through the gateway to ${new URL(access.upstream).host}, and is not given its key.`);
}
async function checkSandbox({ sandbox: mode, network }, env) {
  try {
    const found = await ensureSandbox({ mode, network, env, onGitHubHostedRunner: false, say: () => void 0 });
    if ("program" in found) return [ok(`bubblewrap works (${found.program}).`)];
    if (network === "closed")
      return [problem(found.off, "A closed network needs the sandbox. Provide one, or set network to open.")];
    if (mode === "off") return [warning(found.off, "Set sandbox to auto or required.")];
    return [fromSentences("warning", found.off)];
  } catch (error) {
    return [fromSentences("problem", messageOf(error))];
  }
}
async function checkCommand(line, dir, env) {
  const bash = (...args) => execa("bash", args, { cwd: dir, env: { PATH: env.PATH }, extendEnv: false, stdin: "ignore", reject: false });
  const shown = `\`${oneLine(line, 100)}\``;
  const syntax = await bash("-n", "-c", "--", line);
  if (syntax.failed) {
    const why = oneLine(syntax.stderr || "bash did not start", 200);
    return problem(`bash cannot read ${shown}: ${why}`, "Mend the command.");
  }
  const program = /^(?:\w+=[^\s"'$`]*\s+)*([\w./+-]+)(?:\s|$)/.exec(line)?.[1];
  if (program && !/\bPATH=/.test(line) && (await bash("-c", 'command -v -- "$0"', program)).failed) {
    return problem(`${shown} starts ${program}, which was not found.`, `Install ${program}, or change the command.`);
  }
  return ok(`${shown} can be started.`);
}
async function checkAgent(spec, dir, env) {
  if (spec.command) return checkCommand(spec.command, dir, env);
  const [program, key] = [findAgent(spec.name, env), findKey(spec, env)];
  if ("missing" in program) return fromSentences("problem", `${spec.id}: ${program.missing}`);
  const found = `${spec.id} is installed (${program.path})`;
  if (key.status === "found") return ok(`${found}, with a key or login in ${key.source}.`);
  if (key.status === "unknown") return ok(`${found}. Ralph cannot tell which key it needs.`);
  const cure = `Set ${key.variable} or log in, unless a keychain holds the login.`;
  return warning(`${found}, but no key or login was found.`, cure);
}

// src/local/doctor/gates.ts
import { tmpdir } from "node:os";
import { join } from "node:path";
var INTERRUPTED = "was interrupted.";
async function checkGates(settings, place) {
  const { gates, setup } = settings;
  if (gates.length === 0) {
    const cure = "Give --gate the project's test and lint commands, or set `gates` in .ralph/config.yml.";
    return [warning("No gates are set and none were found, so only the reviewer checks the work.", cure)];
  }
  const lines = [...setup ? [setup] : [], ...gates];
  if (place.run) return runAll(lines, settings, place);
  const checks = await Promise.all(lines.map((line) => checkCommand(line, place.dir, place.env)));
  return [...checks, { status: "skipped", text: "The gates were not run.", cure: "Add --run-gates to run them." }];
}
async function runAll(lines, settings, { dir, env }) {
  const quiet = () => void 0;
  const tools = createTools({
    ...{ settings, env, scratchRoot: tmpdir(), workTree: dir, stateDir: join(dir, STATE_DIR), place: "terminal" },
    ...{ secrets: () => [], hidden: [], readOnly: [], note: quiet, warn: quiet }
  });
  const stop = new AbortController();
  const abort = () => stop.abort();
  process.on("SIGINT", abort).on("SIGTERM", abort);
  try {
    const checks = [];
    for (const command of lines) {
      if (stop.signal.aborted) break;
      checks.push(await runOne(tools.shell, { command, timeoutMs: settings.gateTimeout, signal: stop.signal }));
    }
    return checks;
  } finally {
    process.off("SIGINT", abort).off("SIGTERM", abort);
    await tools.close();
  }
}
async function runOne(shell, call) {
  const refused = /* @__PURE__ */ new Set();
  const onRefusedHost = (host) => refused.size < MAX_REFUSED_HOSTS && refused.add(host);
  const { status, output } = await shell.run({ ...call, onActivity: () => void 0, onRefusedHost });
  const shown = `\`${call.command}\``;
  if (status === "passed") return ok(`${shown} passes.`);
  if (status === "aborted") return problem(`${shown} ${INTERRUPTED}`, "Run the doctor again.");
  if (status === "timed-out")
    return problem(`${shown} did not end in time.`, "Raise gate-timeout, or turn off its watch mode.");
  if (status === "needs-docker")
    return problem(`${shown} needs Docker.`, "Leave those tests to CI, or set sandbox to off.");
  const cure = refused.size > 0 ? refusedHostsLine([...refused]) : "Mend it, unless that is the task: nothing is reviewed until every gate passes.";
  return problem(`${shown} fails before any change.
${logExcerpt(output, 1e3)}`.trim(), cure);
}

// src/local/init/workflows.ts
var import_picomatch = __toESM(require_picomatch(), 1);
async function readWorkflows(project) {
  const folder = await (await project.folder(".github")).folder("workflows");
  const names = folder.names.filter((name) => /\.ya?ml$/.test(name));
  return Promise.all(names.map(async (name) => describe(`.github/workflows/${name}`, parsed(await folder.read(name)))));
}
function asPattern(name) {
  return name.replace(/[\\*?+![\]]/g, "\\$&");
}
function describe(path, workflow) {
  const on = isFields(workflow.on) ? workflow.on : Object.fromEntries(texts(workflow.on).map((name) => [name, {}]));
  const jobs = Object.values(fields(workflow.jobs)).map(fields);
  const [ralph] = jobs.flatMap(
    (job) => [job.steps].flat().map(fields).filter(runsRalph).map((step) => ({
      uses: text(step.uses),
      inputs: Object.fromEntries(Object.entries(fields(step.with)).map(([key, value]) => [key, text(value)])),
      permissions: job.permissions ?? workflow.permissions,
      wokenBy: texts(fields(on.workflow_run).workflows)
    }))
  );
  const types = "pull_request" in on ? texts(fields(on.pull_request).types ?? "synchronize") : [];
  const onPulls = types.some((type) => ["opened", "synchronize", "ready_for_review"].includes(type));
  const skipsDrafts = jobs.some((job) => /pull_request\.draft\b/.test(text(job.if)));
  return {
    path,
    ralph,
    on,
    name: text(workflow.name).trim() || path,
    unreadable: jobs.length === 0,
    isCi: !ralph && (onPulls || "push" in on && coversRalphsBranches(fields(on.push))),
    missesReady: onPulls && skipsDrafts && !types.includes("ready_for_review")
  };
}
function runsRalph(step) {
  const inputs = fields(step.with);
  const hasToken = text(inputs["github-token"]).includes("RALPH_TOKEN");
  return /^[^/]+\/[^/@]*ralph[^/@]*@/i.test(text(step.uses)) || hasToken || "gates" in inputs || "worker" in inputs;
}
function coversRalphsBranches(push) {
  const matches = (glob) => glob !== "" && import_picomatch.default.isMatch("ralph/issue-1", glob);
  if (push.branches) {
    const last = texts(push.branches).findLast((glob) => matches(glob.replace(/^!/, "")));
    return last !== void 0 && !last.startsWith("!");
  }
  if (push["branches-ignore"]) return !texts(push["branches-ignore"]).some(matches);
  return !push.tags && !push["tags-ignore"];
}

// src/local/init/templates.ts
var import_yaml = __toESM(require_dist(), 1);
import { posix } from "node:path";
var PERMISSIONS = {
  contents: "write",
  issues: "write",
  "pull-requests": "write",
  actions: "write",
  checks: "read",
  statuses: "read"
};
var RUN = "github.event.workflow_run";
var PLACEHOLDER_ACTION = "your-org/ralph@v1";
function workflowText(values) {
  const { action, label, holdLabels, bases, ci, definition, inputs, keys } = values;
  const names = [...(ci.length > 0 ? ci : ["CI"]).map(asPattern), EVENTS_WORKFLOW];
  const unpinned = /@[0-9a-f]{40}$/.test(action) ? "" : " # zizmor: ignore[unpinned-uses] your own copy of this repository";
  const lines = [
    "name: Ralph",
    "on: # zizmor: ignore[dangerous-triggers] workflow_run only wakes a run that a writer started",
    ...["  issues:", "    types: [labeled, unlabeled, closed]", "  issue_comment:", "    types: [created]"],
    ...[
      "  workflow_run:",
      "    types: [completed]",
      "    workflows: # your CI's name, and the workflow that hears pull requests"
    ],
    ...entry(4, "workflows", names).slice(1),
    ...["  schedule:", "    - cron: 17 3 * * *"],
    "  workflow_dispatch:",
    "jobs:",
    "  ralph: # zizmor: ignore[secrets-outside-env] free private repositories have no environments",
    ...conditionLines([
      "!github.event.issue && !github.event.workflow_run",
      `github.event.action == 'labeled' && github.event.label.name == ${literal(label)}`,
      ...holdTakenOff(holdLabels),
      // An `if` cannot tell whether another issue depends on this one.
      "github.event.action == 'closed'",
      "startsWith(github.event.comment.body, '/ralph')",
      `${RUN}.name == '${EVENTS_WORKFLOW}' && ${RUN}.conclusion != 'skipped'`,
      `${RUN}.name != '${EVENTS_WORKFLOW}' && ${anyOf([
        `startsWith(${RUN}.head_branch, 'ralph/')`,
        `startsWith(${RUN}.head_branch, 'gh-readonly-queue/')`,
        // A person's pull request that Ralph is repairing.
        `${RUN}.pull_requests[0] && ${RUN}.head_commit.author.name == '${COMMIT_AUTHOR.name}'`
      ])}`,
      `${RUN}.event == 'push'
&& (${RUN}.conclusion == 'failure' || ${RUN}.conclusion == 'timed_out')
&& ${anyOf(
        ["github.event.repository.default_branch", ...bases.map(literal)].map(
          (base) => `${RUN}.head_branch == ${base}`
        )
      )}`
    ]),
    "    runs-on: ubuntu-latest",
    ...entry(4, "permissions", PERMISSIONS),
    ...definition.services.length > 0 ? entry(4, "services", Object.fromEntries(definition.services.map(({ value }) => value))) : [],
    "    steps:",
    "      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2",
    ...["        with:", "          persist-credentials: false"],
    ...definition.checkout.map(({ value }) => `          ${value.join(": ")}`),
    ...definition.steps.flatMap(({ value }) => stepLines(value)),
    `      - uses: ${action}${unpinned}`,
    "        with:",
    "          github-token: ${{ secrets.RALPH_TOKEN || github.token }}",
    ...Object.entries(inputs).flatMap(([name, items]) => items.length > 0 ? entry(10, name, items.join("\n")) : []),
    ...keys.length > 0 ? ["        env:", ...keys.map((key) => `          ${key}: \${{ secrets.${key} }}`)] : []
  ];
  return `${lines.join("\n")}
`;
}
function eventsWorkflowText({ holdLabels }) {
  const isRalphs = "startsWith(github.event.pull_request.head.ref, 'ralph/')";
  const lines = [
    `name: ${EVENTS_WORKFLOW}`,
    "on:",
    ...["  pull_request:", "    types: [unlabeled, closed]"],
    ...["  pull_request_review:", "    types: [submitted, dismissed]"],
    ...["  pull_request_review_comment:", "    types: [created]"],
    "permissions: {}",
    "jobs:",
    "  ralph-events:",
    ...conditionLines([
      "startsWith(github.event.review.body, '/ralph')",
      "startsWith(github.event.comment.body, '/ralph')",
      `github.event.review && ${isRalphs}
&& github.event.sender.type != 'Bot' && !contains(github.event.review.body, '<!-- ralph:review-')`,
      ...holdTakenOff(holdLabels).map((condition) => `${isRalphs} && ${condition}`),
      // The merge of one of Ralph's closes its issue, which starts a job.
      `github.event.action == 'closed'
&& !(github.event.pull_request.merged && ${isRalphs})`
    ]),
    "    runs-on: ubuntu-latest",
    "    steps:",
    "      - run: echo The end of this run wakes Ralph."
  ];
  return `${lines.join("\n")}
`;
}
function configText(action, settings) {
  const [, repository, folder = "", ref] = /^([\w-][\w.-]*\/[\w.-]+)(\/[^@]+)?@(.+)$/.exec(action) ?? [];
  const schema = repository ? `https://raw.githubusercontent.com/${repository}/${ref}${folder}/config.schema.json` : posix.join("..", action, "config.schema.json");
  const valueOf = (name, items) => settingOf(name).list ? items : items.join("\n");
  const lines = [
    `# yaml-language-server: $schema=${schema}`,
    "# Ralph's settings, for GitHub and the terminal. An input or a flag beats them.",
    ...Object.entries(settings).flatMap(
      ([name, items]) => items.length > 0 ? entry(0, name, valueOf(name, items)) : []
    )
  ];
  return `${lines.join("\n")}
`;
}
var ISSUE_TEMPLATE = `---
name: Task for Ralph
about: A change that an agent can make and a reviewer can check
---

## What should change

<!-- What happens now, what should happen instead, and where. Ralph does not read comments such as this one. -->

## Acceptance criteria

<!-- One checkable statement a box, such as: \`parse("")\` returns an empty list, and a test shows it. -->

- [ ] First criterion
- [ ] Second criterion

## Out of scope

<!-- What must stay as it is, and when the worker should give up and say why. -->
`;
function conditionLines(alternatives) {
  const lines = alternatives.join("\n|| ").split("\n");
  return ["    if: |-", ...lines.map((line) => `      ${line}`)];
}
function holdTakenOff(holdLabels) {
  const tests = holdLabels.map((name) => {
    const [first = literal(name), ...rest] = name.toLowerCase().match(/[^\s_/:{}-]+/g)?.map(literal) ?? [];
    const last = rest.slice(-1).map((word) => `contains(github.event.label.name, ${word})`);
    return [`startsWith(github.event.label.name, ${first})`, ...last].join(" && ");
  });
  return tests.length > 0 ? [`github.event.action == 'unlabeled' && ${anyOf([...new Set(tests)])}`] : [];
}
function anyOf(alternatives) {
  return alternatives.length > 1 ? `(
  ${alternatives.join("\n  || ")}
)` : alternatives.join("");
}
function literal(text2) {
  return `'${text2.replaceAll("'", "''")}'`;
}
function stepLines(step) {
  const [key, value, comment] = "uses" in step ? ["uses", step.uses, step.release] : ["run", step.run, step.note];
  const [first = "", ...rest] = entry(8, key, value);
  const inputs = "uses" in step ? Object.entries(step.with) : [];
  return [
    `      - ${first.trimStart()}${comment ? ` # ${comment}` : ""}`,
    ...rest,
    ...inputs.length > 0 ? ["        with:", ...inputs.flatMap(([name, input]) => entry(10, name, input))] : []
  ];
}
function entry(indent, key, value) {
  const isPlain = typeof value === "string" && /^(?:true|false|[1-9]\d{0,5}(?:\.\d?[1-9])?)$/.test(value);
  const options = { lineWidth: 0, version: "1.1", aliasDuplicateObjects: false };
  const lines = (0, import_yaml.stringify)({ [key]: isPlain ? JSON.parse(value) : value }, options).split("\n");
  return lines.slice(0, -1).map((line) => " ".repeat(indent) + line);
}

export {
  ok,
  warning,
  problem,
  fromSentences,
  linesOfCheck,
  checkAgents,
  checkSandbox,
  INTERRUPTED,
  checkGates,
  readWorkflows,
  asPattern,
  PLACEHOLDER_ACTION,
  workflowText,
  eventsWorkflowText,
  configText,
  ISSUE_TEMPLATE
};
