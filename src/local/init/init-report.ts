import type { Sourced } from "./ci/job-definition.js";
import type { Proposed } from "./propose.js";
import { type WorkflowValues, PLACEHOLDER_ACTION } from "./templates.js";
import type { Workflow } from "./workflows.js";

/** Each step, command and gate, under the place that it came from. */
export function originLines({ checkout, services, steps, setup, gates, left }: Proposed): string[] {
  const rows = <T>(kind: string, all: Sourced<T>[], show: (value: T) => string = String): Sourced<string>[] =>
    all.map(({ value, source }) => ({ source, value: `  ${kind.padEnd(9)} ${show(value)}` }));
  const all = [
    ...rows("checkout", checkout, (option) => option.join(": ")),
    ...rows("service", services, ([name]) => name),
    ...rows("step", steps, (step) => ("uses" in step ? step.uses : step.run)),
    ...rows("setup", setup),
    ...rows("gate", gates),
    ...rows("left out", left),
  ];
  return [...new Set(all.map(({ source }) => source))].flatMap((source) => [
    "",
    `From ${source}:`,
    ...all.filter((row) => row.source === source).map(({ value }) => value),
  ]);
}

export function warningLines({ inputs, definition }: WorkflowValues, workflows: Workflow[]): string[] {
  const warnings = [
    ...workflows.map(
      ({ path, unreadable }) =>
        unreadable && `${path} is not a workflow that can be read, so nothing was taken from it. Check its YAML.`,
    ),
    definition.gates.length === 0
      ? "No gates were found, so only the reviewer checks the work. Set `gates` in .ralph/config.yml to the project's test and lint commands."
      : !definition.hasTests &&
        "No gate seems to run a test. Add the project's test command to `gates` in .ralph/config.yml.",
    definition.steps.some(({ value }) => "uses" in value && /^v?1?\d\b/.test(value.with["node-version"] ?? "")) &&
      "The agent CLIs need Node 20 or later, and this CI uses an older one. Raise `node-version` in the workflow.",
    inputs["max-cost"]?.length === 0 &&
      "Ralph cannot count what these agents cost, so the settings have `max-duration` and no `max-cost`. For an agent that reports tokens, give --prices.",
  ];
  return warnings.flatMap((warning) => (warning ? ["", `Warning: ${warning}`] : []));
}

/** For a trial that passed on a closed network. */
export function closedLines({ inputs, definition }: WorkflowValues, isWritten: boolean): string[] {
  const hasCommand = [inputs.worker, inputs.reviewer].flat().some((agent) => /^command:/i.test(agent ?? ""));
  const lines = [
    isWritten
      ? "They pass on a closed network, so .ralph/config.yml now has `network: closed`."
      : "They pass on a closed network. To keep agents and gates to it, add `network: closed` to .ralph/config.yml.",
    hasCommand && "Add the provider of a `command:` agent to `allowed-hosts`, such as api.anthropic.com.",
    definition.services.length > 0 &&
      "If the gates use the workflow's services, add each to `allowed-hosts`, such as localhost:5432.",
  ];
  return lines.filter((line) => line !== false);
}

export function nextSteps({ action, ci, inputs, keys, label }: WorkflowValues): string[] {
  const [cost] = inputs["max-cost"] ?? [];
  const steps = [
    action === PLACEHOLDER_ACTION && `In the workflow, replace ${action} with your copy of Ralph and a tag or commit.`,
    Boolean(inputs.gates?.length) && "Check the gates in .ralph/config.yml.",
    cost !== undefined && `Check \`max-cost\`, which stops a run once it has spent ${cost} US dollars.`,
    ci.length === 0 &&
      "No CI for pull requests was found, and Ralph does not merge without. Add some and name it under `workflow_run`, or set `require-ci: false`.",
    ...keys.map((key) => `Store the model's key: gh secret set ${key}`),
    "Store a personal access token, or a person must approve each CI run: gh secret set RALPH_TOKEN",
    "Push the files to the default branch, and run `ralph doctor`.",
    `Give an issue the label \`${label}\`.`,
  ].filter((step) => step !== false);
  return ["", "Next:", ...steps.map((step, index) => `  ${index + 1}. ${step}`)];
}
