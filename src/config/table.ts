import { agentArgs, agents } from "./agents.js";
import {
  boolean,
  bytes,
  choice,
  count,
  dollars,
  duration,
  items,
  orNone,
  orZero,
  type Parser,
  text,
} from "./parsers.js";
import { branch, globs, hosts, labelNames, logins, refPrefix, repositoryPath, variableNames } from "./names.js";
import { prices } from "./prices.js";

interface Scope {
  /** The action takes every setting. A terminal takes it always, with `--pr`, with `--plan` or never. */
  terminal: "always" | "pr" | "plan" | "never";
  /** A job's setting is needed before any run is known, or by something that all its runs share. */
  per: "job" | "run";
}

interface Details {
  /** One item a line in a workflow, a repeated flag in a terminal. */
  list?: true;
  /** The flag's name, where that names one item of the list. */
  singular?: string;
  default?: string;
  terminalDefault?: string;
  /** A terminal finds a value for itself, so its help shows no default. */
  foundInTerminal?: true;
  /** It is needed before the settings file can be read. */
  notInFile?: true;
  /** What it means, in one line: for action.yml, `--help` and the docs. */
  about: string;
}

const RUN = { terminal: "always", per: "run" } as const;
const JOB = { terminal: "always", per: "job" } as const;
const GITHUB_RUN = { terminal: "pr", per: "run" } as const;
const GITHUB_JOB = { terminal: "pr", per: "job" } as const;
const SEVERAL_RUNS = { terminal: "plan", per: "job" } as const;
/** These choose a workflow's work. In a terminal the command's own arguments do. */
const ACTION = { terminal: "never", per: "job" } as const;

/**
 * Every setting, under its name as an input. Its flag, its variable and its field of `Settings` follow from the row.
 * After a change, `npm run settings` rewrites action.yml, config.schema.json and docs/settings.md.
 */
export const SETTINGS = {
  worker: setting(RUN, agents, {
    list: true,
    default: "claude:sonnet",
    foundInTerminal: true,
    about: "Agents that do the work; several rotate by iteration.",
  }),
  reviewer: setting(RUN, agents, {
    list: true,
    default: "claude:opus",
    foundInTerminal: true,
    about: "Agents that judge the work; several rotate by iteration.",
  }),
  gates: setting(RUN, items, { list: true, singular: "gate", about: "Shell commands that must pass before a review." }),
  setup: setting(RUN, text, { about: "A shell command that prepares a fresh tree." }),
  "max-iterations": setting(RUN, count(1), { default: "10", about: "The most iterations of one run." }),
  "max-cost": setting(RUN, orNone(dollars), {
    about: "The most that one run spends, in US dollars. Behind the gateway, one request can pass it.",
  }),
  "max-duration": setting(RUN, orNone(duration()), { about: "The most time that one run spends in its phases." }),
  "max-calls-per-hour": setting(RUN, orZero(count(0)), {
    default: "100",
    about: "The most agent calls in any hour; 0 for no limit.",
  }),
  prices: setting(RUN, prices, {
    list: true,
    about: "AGENT INPUT OUTPUT [CACHED], in dollars a million tokens, in place of the price list.",
  }),
  "min-score": setting(RUN, orNone(count(0, 100)), {
    about: "The lowest score, out of 100, with which a SHIP counts.",
  }),
  approvals: setting(RUN, count(1), { default: "1", about: "How many different reviewers must SHIP the same tree." }),
  "cross-examine": setting(RUN, boolean, {
    default: "true",
    about: "Run the new tests on the old code, and the old tests on the new.",
  }),
  "agent-args": setting(RUN, agentArgs, {
    list: true,
    about: "AGENT ARGUMENTS: extra arguments for an agent's command line.",
  }),
  "worker-rules": setting(RUN, text, {
    about: "Text added to the worker's prompt, beside the base's .ralph/worker.md.",
  }),
  "reviewer-rules": setting(RUN, text, {
    about: "Text added to the reviewer's prompt, beside the base's .ralph/reviewer.md.",
  }),
  "work-timeout": setting(RUN, duration(), { default: "30m", about: "How long one worker may run." }),
  "review-timeout": setting(RUN, duration(), { default: "15m", about: "How long one reviewer may run." }),
  "gate-timeout": setting(RUN, duration(), { default: "15m", about: "How long one gate, or setup, may run." }),
  sandbox: setting(JOB, choice("required", "auto", "off"), {
    default: "required",
    terminalDefault: "auto",
    about: "required, auto (warns without one) or off.",
  }),
  gateway: setting(JOB, choice("auto", "off"), {
    default: "auto",
    about: "auto keeps API keys from agents and makes max-cost hard; off hands agents their keys.",
  }),
  network: setting(JOB, choice("open", "closed"), {
    default: "open",
    about: "open, or closed: agents, gates and setup reach only models, package registries and allowed-hosts.",
  }),
  "allowed-hosts": setting(JOB, hosts, {
    list: true,
    about: "Further hosts for a closed network, such as example.com, *.example.com or localhost:5432.",
  }),
  "writable-paths": setting(JOB, items, {
    list: true,
    about: "Further paths that agents and gates may write in the sandbox. Toolchains need none.",
  }),
  "agent-env": setting(JOB, variableNames, {
    list: true,
    about: "Names or globs of secret-looking variables that agents may see.",
  }),
  "gate-env": setting(JOB, variableNames, {
    list: true,
    about: "Names or globs of secret-looking variables that gates and setup may see.",
  }),

  label: setting(GITHUB_JOB, text, { default: "ralph", notInFile: true, about: "The label that starts a run." }),
  "base-branch": setting(GITHUB_RUN, branch, {
    about: "The branch to merge into; by default the repository's default branch.",
  }),
  merge: setting(GITHUB_RUN, choice("squash", "merge", "rebase", "none"), {
    default: "squash",
    about: "squash, merge, rebase, or none to stop at ready.",
  }),
  "on-broken-base": setting(ACTION, choice("report", "revert", "off"), {
    default: "report",
    about: "When CI on the base fails after Ralph's merge: report it, also revert it and try once more, or off.",
  }),
  split: setting(GITHUB_RUN, choice("off", "ask", "auto"), {
    default: "off",
    about: "Whether a worker may split a large issue into sub-issues: ask (once a writer approves), auto or off.",
  }),
  "ci-wait": setting(GITHUB_RUN, duration({ mayBeZero: true }), {
    default: "30m",
    about: "How long this job waits for CI before it parks the run.",
  }),
  "ci-settle": setting(GITHUB_RUN, duration({ mayBeZero: true }), {
    default: "30s",
    about: "No merge until this long after the last push and after marking ready.",
  }),
  "require-ci": setting(GITHUB_RUN, boolean, {
    default: "true",
    about: "When no check has succeeded: true leaves the merge to a person, false merges.",
  }),
  "protected-paths": setting(GITHUB_RUN, globs, {
    list: true,
    about: "Globs, added to the default, whose change a person must merge.",
  }),
  "hold-labels": setting(GITHUB_RUN, labelNames, {
    list: true,
    default: "do-not-merge, hold, wip, blocked, needs-discussion",
    about: "Labels that hold a run until a writer takes them off, or none.",
  }),
  "hold-on-comments": setting(GITHUB_RUN, boolean, {
    default: "false",
    about: "A writer's comment holds the merge until an approval or /ralph resume, instead of going to the reviewer.",
  }),
  "review-bots": setting(GITHUB_RUN, logins, {
    list: true,
    about: "Bots whose unresolved review comments go to the reviewer, as claims to check.",
  }),
  "max-change-size": setting(GITHUB_JOB, bytes, {
    default: "25MB",
    about: "A change that adds more than this is not pushed, and the worker is told which files.",
  }),
  "sign-off": setting(GITHUB_RUN, boolean, {
    default: "false",
    about: "Add a Signed-off-by line to Ralph's commits, for a DCO check.",
  }),
  "job-time": setting(GITHUB_JOB, duration(), {
    default: "5h30m",
    about: "Park rather than start a phase that cannot end within this time.",
  }),
  "journal-refs": setting(GITHUB_JOB, refPrefix, {
    default: "refs/ralph",
    about: "Where journals are pushed: a ref prefix or a branch prefix.",
  }),
  issue: setting(ACTION, orNone(count(1)), { about: "Work on this issue alone." }),
  "max-issues": setting(ACTION, count(0), { default: "5", about: "How many issues a sweep starts." }),
  "max-total-cost": setting(SEVERAL_RUNS, orNone(dollars), {
    about:
      "Start no further issue, story or step after spending this, in US dollars. A split issue counts across jobs.",
  }),
  "max-total-duration": setting(SEVERAL_RUNS, orNone(duration()), {
    about: "Start no further issue, story or step after running this long.",
  }),
  mode: setting(ACTION, choice("run", "list"), {
    default: "run",
    notInFile: true,
    about: "run, or list to output the backlog of issues for a job matrix and do nothing else.",
  }),
  task: setting(ACTION, text, { about: "A standing task, done as one small pull request after another." }),
  "task-file": setting(ACTION, repositoryPath, { about: "A file on the base branch that holds the standing task." }),
  plan: setting(ACTION, repositoryPath, {
    about: "A plan file on the base branch; each story becomes a pull request.",
  }),
  "max-prs": setting(ACTION, count(1), {
    default: "5",
    about: "How many pull requests one job makes for a standing task or a plan.",
  }),
};

export type SettingName = keyof typeof SETTINGS;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

/** The row, with every optional column in its type. */
export function settingOf(name: SettingName): Details & { scope: Scope; parse: Parser<unknown> } {
  return SETTINGS[name];
}

function setting<S extends Scope, T, D extends Details>(scope: S, parse: Parser<T>, details: D) {
  return { scope, parse, ...details };
}
