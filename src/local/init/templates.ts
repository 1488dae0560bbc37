import { stringify } from "yaml";
import type { JobStep } from "./ci/actions.js";
import type { Proposed } from "./propose.js";
import { asPattern } from "./workflows.js";

export interface WorkflowValues {
  action: string;
  label: string;
  /** The names of the workflows whose end wakes a parked run. */
  ci: string[];
  definition: Proposed;
  /** Inputs of Ralph's step, with an item a line. An empty one is left out. */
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
  const names = (ci.length > 0 ? ci : ["CI"]).map(asPattern);
  const filter = `!github.event.issue || github.event.label.name == '${label.replaceAll("'", "''")}' || startsWith(github.event.comment.body, '/ralph')`;
  const unpinned = /@[0-9a-f]{40}$/.test(action)
    ? ""
    : " # zizmor: ignore[unpinned-uses] your own copy of this repository";
  const lines = [
    "name: Ralph",
    "on: # zizmor: ignore[dangerous-triggers] workflow_run only wakes a run that a writer started",
    ...["  issues:", "    types: [labeled]", "  issue_comment:", "    types: [created]"],
    ...["  workflow_run:", "    types: [completed]", "    workflows: # your CI's name"],
    ...entry(4, "workflows", names).slice(1),
    ...["    branches: [ralph/**, gh-readonly-queue/**]", "  schedule:", "    - cron: 17 * * * *"],
    "  workflow_dispatch:",
    "jobs:",
    "  ralph: # zizmor: ignore[secrets-outside-env] free private repositories have no environments",
    ...entry(4, "if", `\${{ ${filter} }}`),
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
  const isPlain = typeof value === "string" && /^(?:true|false|[1-9]\d{0,5})$/.test(value);
  const options = { lineWidth: 0, version: "1.1", aliasDuplicateObjects: false } as const;
  const lines = stringify({ [key]: isPlain ? (JSON.parse(value) as unknown) : value }, options).split("\n");
  return lines.slice(0, -1).map((line) => " ".repeat(indent) + line);
}
