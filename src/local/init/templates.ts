import { posix } from "node:path";
import { stringify } from "yaml";
import { type SettingName, settingOf } from "../../config/table.js";
import { EVENTS_WORKFLOW, NEEDS_YOU_LABEL } from "../../core/names.js";
import type { JobStep } from "./ci/actions.js";
import type { Proposed } from "./propose.js";
import { asPattern } from "./workflows.js";

export interface WorkflowValues {
  /** Those of a settings file that is kept. They count only in a trial. */
  allowedHosts: string[];
  action: string;
  label: string;
  /** The names of the workflows whose end wakes a parked run. */
  ci: string[];
  definition: Proposed;
  /** Settings, with an item a line. An empty one is left out. */
  inputs: Record<string, string[]>;
  /** The variables that hold model keys. */
  keys: string[];
}

const PERMISSIONS = {
  contents: "write",
  issues: "write",
  "pull-requests": "write",
  actions: "write",
  checks: "read",
  statuses: "read",
};

export const PLACEHOLDER_ACTION = "your-org/ralph@v1";

/**
 * A test holds this to examples/ralph.yml. It is in block style with no needless quotes, which formatters leave alone
 * whatever their width and taste: a gate that checks the formatting would otherwise fail on this very file.
 */
export function workflowText({ action, label, ci, definition, inputs, keys }: WorkflowValues): string {
  const names = [...(ci.length > 0 ? ci : ["CI"]).map(asPattern), EVENTS_WORKFLOW];
  const unpinned = /@[0-9a-f]{40}$/.test(action)
    ? ""
    : " # zizmor: ignore[unpinned-uses] your own copy of this repository";
  const lines = [
    "name: Ralph",
    "on: # zizmor: ignore[dangerous-triggers] workflow_run only wakes a run that a writer started",
    ...["  issues:", "    types: [labeled, closed]", "  issue_comment:", "    types: [created]"],
    ...[
      "  workflow_run:",
      "    types: [completed]",
      "    workflows: # your CI's name, and the workflow that hears reviews",
    ],
    ...entry(4, "workflows", names).slice(1),
    ...["  schedule:", "    - cron: 17 * * * *"],
    "  workflow_dispatch:",
    "jobs:",
    "  ralph: # zizmor: ignore[secrets-outside-env] free private repositories have no environments",
    ...conditionLines([
      "!github.event.issue && !github.event.workflow_run",
      `github.event.label.name == '${label.replaceAll("'", "''")}'`,
      "startsWith(github.event.comment.body, '/ralph')",
      `github.event.action == 'closed' && contains(github.event.issue.labels.*.name, '${NEEDS_YOU_LABEL}')`,
      `github.event.workflow_run.name == '${EVENTS_WORKFLOW}' && github.event.workflow_run.conclusion != 'skipped'`,
      `github.event.workflow_run.name != '${EVENTS_WORKFLOW}' && startsWith(github.event.workflow_run.head_branch, 'ralph/')`,
      "startsWith(github.event.workflow_run.head_branch, 'gh-readonly-queue/')",
      "github.event.workflow_run.event == 'push' && github.event.workflow_run.conclusion == 'failure'\n&& github.event.workflow_run.head_branch == github.event.repository.default_branch",
    ]),
    "    runs-on: ubuntu-latest",
    ...entry(4, "permissions", PERMISSIONS),
    ...(definition.services.length > 0
      ? entry(4, "services", Object.fromEntries(definition.services.map(({ value }) => value)))
      : []),
    "    steps:",
    "      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2",
    ...["        with:", "          persist-credentials: false"],
    ...definition.checkout.map(({ value }) => `          ${value.join(": ")}`),
    ...definition.steps.flatMap(({ value }) => stepLines(value)),
    `      - uses: ${action}${unpinned}`,
    "        with:",
    "          github-token: ${{ secrets.RALPH_TOKEN || github.token }}",
    ...Object.entries(inputs).flatMap(([name, items]) => (items.length > 0 ? entry(10, name, items.join("\n")) : [])),
    ...(keys.length > 0 ? ["        env:", ...keys.map((key) => `          ${key}: \${{ secrets.${key} }}`)] : []),
  ];
  return `${lines.join("\n")}\n`;
}

/**
 * A review runs the pull request's own copy of a workflow, whoever reviews. So this one has nothing to give away, and
 * its end wakes Ralph's, which runs from the default branch. Each run is billed, so it starts only for what may matter.
 */
export const EVENTS_WORKFLOW_TEXT = `${[
  `name: ${EVENTS_WORKFLOW}`,
  "on:",
  ...["  pull_request_review:", "    types: [submitted, dismissed]"],
  ...["  pull_request_review_comment:", "    types: [created]"],
  "permissions: {}",
  "jobs:",
  "  ralph-events:",
  ...conditionLines([
    "startsWith(github.event.review.body, '/ralph')",
    "startsWith(github.event.comment.body, '/ralph')",
    "github.event.review && startsWith(github.event.pull_request.head.ref, 'ralph/')\n&& github.event.sender.type != 'Bot' && !contains(github.event.review.body, '<!-- ralph:review-')",
  ]),
  "    runs-on: ubuntu-latest",
  "    steps:",
  "      - run: echo The end of this run wakes Ralph.",
].join("\n")}\n`;

/** `settings` have an item a line. An empty one is left out. */
export function configText(action: string, settings: Record<string, string[]>): string {
  const [, repository, folder = "", ref] = /^([\w-][\w.-]*\/[\w.-]+)(\/[^@]+)?@(.+)$/.exec(action) ?? [];
  const schema = repository
    ? `https://raw.githubusercontent.com/${repository}/${ref}${folder}/config.schema.json`
    : posix.join("..", action, "config.schema.json");
  const valueOf = (name: string, items: string[]): unknown =>
    settingOf(name as SettingName).list ? items : items.join("\n");
  const lines = [
    `# yaml-language-server: $schema=${schema}`,
    "# Ralph's settings, for GitHub and the terminal. An input or a flag beats them.",
    ...Object.entries(settings).flatMap(([name, items]) =>
      items.length > 0 ? entry(0, name, valueOf(name, items)) : [],
    ),
  ];
  return `${lines.join("\n")}\n`;
}

/** It sets no label: a template would apply one for anybody, and Ralph heeds only a writer's. */
export const ISSUE_TEMPLATE = `---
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

/** A literal block, which no formatter folds. The runner reads it as one expression. */
function conditionLines(alternatives: string[]): string[] {
  const lines = alternatives.join("\n|| ").split("\n");
  return ["    if: |-", ...lines.map((line) => `      ${line}`)];
}

function stepLines(step: JobStep): string[] {
  const [key, value, comment] = "uses" in step ? ["uses", step.uses, step.release] : ["run", step.run, step.note];
  const [first = "", ...rest] = entry(8, key, value);
  const inputs = "uses" in step ? Object.entries(step.with) : [];
  return [
    `      - ${first.trimStart()}${comment ? ` # ${comment}` : ""}`,
    ...rest,
    ...(inputs.length > 0 ? ["        with:", ...inputs.flatMap(([name, input]) => entry(10, name, input))] : []),
  ];
}

function entry(indent: number, key: string, value: unknown): string[] {
  // These read back as the same text, and so need no quotes.
  const isPlain = typeof value === "string" && /^(?:true|false|[1-9]\d{0,5}(?:\.\d?[1-9])?)$/.test(value);
  const options = { lineWidth: 0, version: "1.1", aliasDuplicateObjects: false } as const;
  const lines = stringify({ [key]: isPlain ? (JSON.parse(value) as unknown) : value }, options).split("\n");
  return lines.slice(0, -1).map((line) => " ".repeat(indent) + line);
}
