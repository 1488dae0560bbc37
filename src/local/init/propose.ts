import type { Layer } from "../../config/layers.js";
import { CONFIG_FILE } from "../../core/protected.js";
import type { JobStep } from "./ci/actions.js";
import { definitionFromCi } from "./ci/choose-jobs.js";
import { runsTests } from "./ci/purpose.js";
import type { JobDefinition, Sourced } from "./ci/job-definition.js";
import { linesOf } from "./ci/script.js";
import { proposeChecks } from "./gates.js";
import { openProject, type Project } from "./project.js";
import type { Workflow } from "./workflows.js";

/** What the flags and the settings file say. */
export interface Given {
  gates?: string[];
  setup?: string[];
  byFlag?: Layer;
}

export type Proposed = JobDefinition & { hasTests: boolean };

const MANIFESTS = "the project's files";

/** What a hosted runner lacks, by the program that a gate or setup starts with. */
const INSTALLS: Record<string, { run: string; note?: string }> = {
  pnpm: { run: "corepack enable" },
  yarn: { run: "corepack enable" },
  bun: { run: "npm install --global bun", note: "zizmor: ignore[adhoc-packages] the package manager itself" },
  uv: { run: "pipx install uv" },
  poetry: { run: "pipx install poetry" },
};

/** A flag beats CI, and CI beats a guess from the manifests. */
export async function propose(top: string, workflows: Workflow[], given: Given): Promise<Proposed> {
  const project = await openProject(top);
  const ci = await definitionFromCi(project, workflows);
  const guess = await proposeChecks(top);
  const from = (source: string, values: string[]): Sourced<string>[] => values.map((value) => ({ value, source }));
  const guessedGates = from(MANIFESTS, guess.gates);
  const guessedSetup = from(MANIFESTS, guess.setup ? [guess.setup] : []);
  const isEnough = (await thatTest(ci.gates, project)).length > 0;
  const more = isEnough ? [] : ci.gates.length > 0 ? await thatTest(guessedGates, project) : guessedGates;
  const gates = given.gates
    ? from(given.byFlag?.gates === undefined ? CONFIG_FILE : "--gate", given.gates)
    : [...ci.gates, ...more];
  // CI may install packages with an action, or not at all if it only lints.
  const lacksSetup =
    ci.setup.length === 0 && (!isEnough || gates.some(({ value }) => /^(?:npm|npx|pnpm|yarn|bun) /.test(value)));
  const setup = given.setup
    ? from(given.byFlag?.setup === undefined ? CONFIG_FILE : "--setup", given.setup)
    : lacksSetup
      ? guessedSetup
      : [...ci.setup.map((line) => withoutNewLock(line, project)), ...impliedSetup(ci)];

  const steps = [...ci.steps, ...lackingPrograms([...setup, ...gates], ci)];
  return { ...ci, steps, setup, gates, hasTests: (await thatTest(gates, project)).length > 0 };
}

/** `setup` is one command, and a part that changes its folder or variables must not change the next part's. */
export function setupCommand(parts: Sourced<string>[]): string[] {
  const all = parts.map(({ value }) => value);
  if (all.length < 2) return all;
  const isPlain = (part: string): boolean =>
    linesOf(part)?.every(
      ({ shape, commands: [first] }) => shape === "simple" && first && !/^(?:cd|export|source|\.) /.test(first),
    ) ?? false;
  const wrapped = all.map((part) => (isPlain(part) ? part : `(${part})`));
  return [wrapped.join(all.some((part) => part.includes("; ")) ? "; " : " && ")];
}

function lackingPrograms(commands: Sourced<string>[], ci: JobDefinition): Sourced<JobStep>[] {
  const programs = commands
    .flatMap(({ value }) => linesOf(value) ?? [])
    .flatMap((line) => line.commands.map((words) => words.split(" ")[0]));
  const steps = JSON.stringify(ci.steps.map(({ value }) => value));
  const used = [...ci.setup, ...ci.gates].map(({ value }) => value).join(" ");
  const isPresent = (name: string): boolean =>
    new RegExp(`\\b${name}\\b|${INSTALLS[name]?.run}|mise-action`).test(steps) ||
    // A runner has the first Yarn, and CI shows whether that is enough.
    (name === "yarn" && /\byarn\b/.test(used));
  const lacking = Object.entries(INSTALLS).filter(([name]) => programs.includes(name) && !isPresent(name));
  return lacking
    .filter(([, { run }], index) => lacking.findIndex(([, other]) => other.run === run) === index)
    .map(([name, value]) => ({ value, source: `the use of ${name}` }));
}

/** `uv run` installs as it goes. Done as `setup` too, a worker finds the packages there before any gate has run. */
function impliedSetup({ setup, gates }: JobDefinition): Sourced<string>[] {
  const implied = gates.flatMap(({ value, source }) => {
    const [, folder = "", flags] =
      /^(cd \S+ && )?(?:\w+=\S* )*uv run((?: --(?:group|extra) \S+| --(?:locked|frozen|no-default-groups|all-extras|all-groups))*) [a-z]/.exec(
        value,
      ) ?? [];
    return flags === undefined ? [] : [{ value: `${folder}uv sync${flags}`, source }];
  });
  return setup.length > 0 ? [] : implied.slice(-1);
}

async function thatTest(gates: Sourced<string>[], project: Project): Promise<Sourced<string>[]> {
  const found = await Promise.all(gates.map(({ value }) => runsTests(value, project)));
  return gates.filter((_, index) => found[index]);
}

/** CI throws its checkout away. In Ralph's, a lock file that npm made would be proposed as part of the change. */
function withoutNewLock(line: Sourced<string>, project: Project): Sourced<string> {
  if (project.has("package-lock.json", "npm-shrinkwrap.json")) return line;
  return { ...line, value: line.value.replace(/^npm (?:i|install)$/, "npm install --no-package-lock") };
}
