import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findKey } from "../../agents/find.js";
import { AGENT_FACTS } from "../../agents/table.js";
import { RalphError, UsageError, messageOf } from "../../loop/errors.js";
import { CATALOGUE } from "../../settings/catalogue.js";
import { readSettings } from "../../settings/settings.js";
import { type Source, Values } from "../../settings/values.js";
import { decodeText } from "../../text/decode.js";
import { settingsSource } from "../flags.js";
import { print } from "../print.js";
import { proposeChecks } from "./gates.js";
import { openProject, repositoryTop } from "./project.js";
import { type Blanks, ISSUE_TEMPLATE, PLACEHOLDER_ACTION, workflowText } from "./templates.js";
import { readWorkflows, type Workflow } from "./workflows.js";

export type InitOptions = { action?: string; force?: boolean };

const WORKFLOW = ".github/workflows/ralph.yml";
const TEMPLATE = ".github/ISSUE_TEMPLATE/ralph.md";

/** By the program that a gate or setup starts with. */
const INSTALLS: Record<string, string> = {
  pnpm: "corepack enable",
  yarn: "corepack enable",
  bun: "npm install --global bun # zizmor: ignore[adhoc-packages] the package manager itself",
  uv: "pipx install uv",
  poetry: "pipx install poetry",
};

export async function init(options: InitOptions): Promise<void> {
  const top = repositoryTop(process.cwd());
  const workflows = await readWorkflows(await openProject(top));
  const blanks = await fillIn(top, workflows, options);
  // Two workflows would start two runners for every event.
  const other = workflows.find(({ ralph, path }) => ralph && path !== WORKFLOW);
  const wrote =
    other && !options.force
      ? tell(`Kept ${other.path}, which already runs Ralph. Add --force to write ${WORKFLOW} as well.`, false)
      : write(top, { path: WORKFLOW, text: workflowText(blanks) }, options);
  write(top, { path: TEMPLATE, text: ISSUE_TEMPLATE }, options);
  if (wrote) print(["", "Next:", ...nextSteps(blanks).map((step, index) => `  ${index + 1}. ${step}`)]);
}

async function fillIn(top: string, workflows: Workflow[], options: InitOptions): Promise<Blanks> {
  const action = options.action ?? workflows.find(({ ralph }) => ralph)?.ralph?.uses ?? PLACEHOLDER_ACTION;
  if (!/^(?:[\w.-]+(?:\/[\w.-]+)+@[\w./-]+|\.\/[\w./-]*)$/.test(action)) {
    throw new UsageError(`--action takes OWNER/REPOSITORY@REF, such as ${PLACEHOLDER_ACTION}.`);
  }
  // Variables describe this terminal, and not what the repository's workflow should do.
  const source: Source = settingsSource(options, {});
  const { workers, reviewers, label, ...given } = readSettings(source, AGENT_FACTS);
  if (given.gates.some((gate) => /[\r\n]/.test(gate))) {
    throw new UsageError("In a workflow each gate is one line. Join the commands with &&, or repeat --gate.");
  }
  if (JSON.stringify(options).includes("${{")) {
    throw new UsageError(
      "The runner would take ${{ for an expression. Leave it out, and edit the workflow afterwards.",
    );
  }
  const proposed = await proposeChecks(top);
  const gates = source("gates") === undefined ? proposed.gates : given.gates;
  const setup = [(source("setup") === undefined ? proposed.setup : given.setup) ?? []].flat();
  const programs = [...setup, ...gates].flatMap((line) => line.split("&&").map((part) => part.trim().split(" ")[0]));
  const agents = (role: "worker" | "reviewer"): string[] => (source(role) ? new Values(source).list(role) : []);
  const keys = [...workers, ...reviewers].map((spec) => findKey(spec, {}));
  return {
    action,
    label,
    ci: [...new Set(workflows.filter(({ isCi }) => isCi).map(({ name }) => name))],
    installs: [...new Set(Object.entries(INSTALLS).flatMap(([name, line]) => (programs.includes(name) ? [line] : [])))],
    inputs: {
      ...{ worker: agents("worker"), reviewer: agents("reviewer"), setup, gates },
      label: label === CATALOGUE.label.default ? [] : [label],
    },
    keys: [...new Set(keys.flatMap((key) => (key.status === "missing" ? [key.variable] : [])))],
  };
}

/** Returns whether the file was written. */
function write(top: string, { path, text }: { path: string; text: string }, { force }: InitOptions): boolean {
  const file = join(top, path);
  try {
    const found = lstatSync(file, { throwIfNoEntry: false });
    if (found?.isFile() && decodeText(readFileSync(file)) === text) return tell(`${path} is up to date.`, false);
    if (found && !force) return tell(`Kept ${path}, which already exists. Add --force to replace it.`, false);
    mkdirSync(dirname(file), { recursive: true });
    // Removed first, so that a link is replaced and not followed.
    if (found) rmSync(file);
    writeFileSync(file, text, { flag: "wx" });
    return tell(`${found ? "Replaced" : "Wrote"} ${path}`, true);
  } catch (error) {
    throw new RalphError(`Ralph cannot write ${path}: ${messageOf(error)}. Mend that, and run \`ralph init\` again.`);
  }
}

function tell(line: string, wrote: boolean): boolean {
  print([line]);
  return wrote;
}

function nextSteps({ action, ci, inputs, keys, label }: Blanks): string[] {
  const gates = inputs.gates ?? [];
  return [
    action === PLACEHOLDER_ACTION && `In the workflow, replace ${action} with your copy of Ralph and a tag or commit.`,
    gates.length > 0
      ? `Check that the gates are right: ${gates.join("; ")}`
      : "No gates were found. Set `gates` in the workflow to the project's test and lint commands.",
    ci.length === 0 &&
      "No CI for pull requests was found, and Ralph does not merge without. Add some and name it under `workflow_run`, or set `require-ci: false`.",
    ...keys.map((key) => `Store the model's key: gh secret set ${key}`),
    "Store a personal access token, or a person must approve each CI run: gh secret set RALPH_TOKEN",
    "Push the files to the default branch, and run `ralph doctor`.",
    `Give an issue the label \`${label}\`.`,
  ].filter((step) => step !== false);
}
