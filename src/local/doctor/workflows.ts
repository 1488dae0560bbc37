import { EVENTS_WORKFLOW } from "../../core/names.js";
import { type Check, ok, problem, warning } from "./check.js";
import { PLACEHOLDER_ACTION } from "../init/templates.js";
import { asPattern, type Workflow } from "../init/workflows.js";

const NEEDED = {
  contents: "write",
  issues: "write",
  "pull-requests": "write",
  checks: "read",
  statuses: "read",
  actions: "read",
};

/** What the files in `.github/workflows` show, with no token. */
export function checkWorkflows(workflows: Workflow[]): Check[] {
  const own = workflows.find(({ ralph }) => ralph);
  const ci = workflows.filter(({ isCi }) => isCi);
  const faults: Check[] = [];
  for (const { path } of workflows.filter(({ unreadable }) => unreadable)) {
    faults.push(warning(`${path} is not a workflow that can be read.`, "Check its YAML."));
  }
  for (const { path } of ci.filter(({ missesReady }) => missesReady)) {
    const cure = "Give its pull_request trigger `types: [opened, synchronize, reopened, ready_for_review]`.";
    faults.push(problem(`${path} skips drafts, and does not run when Ralph marks its pull request ready.`, cure));
  }
  if (!own?.ralph) {
    return [{ status: "skipped", text: "No workflow runs Ralph.", cure: "`ralph init` writes one." }, ...faults];
  }

  const { uses, wokenBy } = own.ralph;
  if (uses === PLACEHOLDER_ACTION) {
    const cure = "Replace that with your copy of Ralph and a tag or commit.";
    faults.push(problem(`${own.path} still uses ${uses}.`, cure));
  }
  const lacking = lackingPermissions(own.ralph);
  if (lacking.length > 0) {
    const cure = "Add them under the job's `permissions`.";
    faults.push(problem(`${own.path} does not grant ${lacking.join(", ")}.`, cure));
  }
  const unlisted = ci.filter(
    ({ name }) => !wokenBy.some((pattern) => [name, asPattern(name), "*", "**"].includes(pattern)),
  );
  if (unlisted.length > 0) {
    const names = unlisted.map(({ name }) => JSON.stringify(asPattern(name))).join(", ");
    const text = "Some CI does not wake Ralph when it ends, so a parked run waits for the next sweep.";
    faults.push(warning(text, `Add ${names} to \`workflow_run.workflows\` in ${own.path}.`));
  }
  if (!workflows.some(({ name }) => name === EVENTS_WORKFLOW)) {
    const text = `No workflow is named "${EVENTS_WORKFLOW}", so reviews wait for the next sweep.`;
    faults.push(warning(text, "`ralph init` writes it."));
  } else if (!wokenBy.some((pattern) => [EVENTS_WORKFLOW, "*", "**"].includes(pattern))) {
    const text = "Reviews do not wake Ralph, so they wait for the next sweep.";
    faults.push(warning(text, `Add "${EVENTS_WORKFLOW}" to \`workflow_run.workflows\` in ${own.path}.`));
  }
  return [ok(`${own.path} runs Ralph.`), ...faults];
}

/** Whether Ralph acts with the job's own token. With `secrets.X || github.token`, that depends on the secret. */
export function usesJobToken(inputs: Record<string, string> = {}): "yes" | "perhaps" | "no" {
  const token = inputs["github-token"] ?? "github.token";
  if (inputs["app-id"] || !/github\.token|secrets\.GITHUB_TOKEN/i.test(token)) return "no";
  return token.includes("||") ? "perhaps" : "yes";
}

function lackingPermissions({ inputs, permissions }: NonNullable<Workflow["ralph"]>): string[] {
  if (usesJobToken(inputs) === "no" || permissions === "write-all") return [];
  const granted = (permissions ?? {}) as Record<string, unknown>;
  return Object.entries(NEEDED)
    .filter(([name, level]) => granted[name] !== level && granted[name] !== "write")
    .map(([name, level]) => `\`${name}: ${level}\``);
}
