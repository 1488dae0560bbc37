import { posix } from "node:path";
import { stringify } from "yaml";
import { type SettingName, settingOf } from "../../config/table.js";
import { COMMIT_AUTHOR } from "../../core/author.js";
import { EVENTS_WORKFLOW } from "../../core/names.js";
import type { JobStep } from "./ci/actions.js";
import type { Proposed } from "./propose.js";
import { asPattern } from "./workflows.js";

export interface WorkflowValues {
  /** Those of a settings file that is kept. They count only in a trial. */
  allowedHosts: string[];
  action: string;
  label: string;
  /** Those of every profile. */
  holdLabels: string[];
  /** The branches that settings name for Ralph to merge into. */
  bases: string[];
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

const RUN = "github.event.workflow_run";

export const PLACEHOLDER_ACTION = "your-org/ralph@v1";

/**
 * A test holds this to examples/ralph.yml. It is in block style with no needless quotes, which formatters leave alone
 * whatever their width and taste: a gate that checks the formatting would otherwise fail on this very file.
 */
export function workflowText(values: WorkflowValues): string {
  const { action, label, holdLabels, bases, ci, definition, inputs, keys } = values;
  const names = [...(ci.length > 0 ? ci : ["CI"]).map(asPattern), EVENTS_WORKFLOW];
  const unpinned = /@[0-9a-f]{40}$/.test(action)
    ? ""
    : " # zizmor: ignore[unpinned-uses] your own copy of this repository";
  const lines = [
    "name: Ralph",
    "on: # zizmor: ignore[dangerous-triggers] workflow_run only wakes a run that a writer started",
    ...["  issues:", "    types: [labeled, unlabeled, closed]", "  issue_comment:", "    types: [created]"],
    ...[
      "  workflow_run:",
      "    types: [completed]",
      "    workflows: # your CI's name, and the workflow that hears pull requests",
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
        `${RUN}.pull_requests[0] && ${RUN}.head_commit.author.name == '${COMMIT_AUTHOR.name}'`,
      ])}`,
      `${RUN}.event == 'push'\n&& (${RUN}.conclusion == 'failure' || ${RUN}.conclusion == 'timed_out')\n&& ${anyOf(
        ["github.event.repository.default_branch", ...bases.map(literal)].map(
          (base) => `${RUN}.head_branch == ${base}`,
        ),
      )}`,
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
 * An event on a pull request runs its own copy of a workflow, whoever causes it. So this one has nothing to give away, and
 * its end wakes Ralph's, which runs from the default branch. Each run is billed, so it starts only for what may matter.
 */
export function eventsWorkflowText({ holdLabels }: Pick<WorkflowValues, "holdLabels">): string {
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
      `github.event.review && ${isRalphs}\n&& github.event.sender.type != 'Bot' && !contains(github.event.review.body, '<!-- ralph:review-')`,
      ...holdTakenOff(holdLabels).map((condition) => `${isRalphs} && ${condition}`),
      // The merge of one of Ralph's closes its issue, which starts a job.
      `github.event.action == 'closed'\n&& !(github.event.pull_request.merged && ${isRalphs})`,
    ]),
    "    runs-on: ubuntu-latest",
    "    steps:",
    "      - run: echo The end of this run wakes Ralph.",
  ];
  return `${lines.join("\n")}\n`;
}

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

/**
 * A hold label has many spellings, such as `Do Not Merge/legal`, and an `if` has no patterns. So this goes by a name's first
 * and last words. A label that it lets through wrongly costs a short job, and one that it missed would cost a day.
 */
function holdTakenOff(holdLabels: string[]): string[] {
  const tests = holdLabels.map((name) => {
    const [first = literal(name), ...rest] =
      name
        .toLowerCase()
        .match(/[^\s_/:{}-]+/g)
        ?.map(literal) ?? [];
    const last = rest.slice(-1).map((word) => `contains(github.event.label.name, ${word})`);
    return [`startsWith(github.event.label.name, ${first})`, ...last].join(" && ");
  });
  return tests.length > 0 ? [`github.event.action == 'unlabeled' && ${anyOf([...new Set(tests)])}`] : [];
}

function anyOf(alternatives: string[]): string {
  return alternatives.length > 1 ? `(\n  ${alternatives.join("\n  || ")}\n)` : alternatives.join("");
}

function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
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
