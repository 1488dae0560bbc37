import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { accessOf } from "../../adapters/agents/access.js";
import { findKey } from "../../adapters/agents/find.js";
import { AGENT_FACTS, agentFacts } from "../../adapters/agents/table.js";
import { hasPrice } from "../../adapters/gateway/prices.js";
import type { AgentSpec } from "../../core/agent.js";
import { RalphError, UsageError, messageOf } from "../../core/errors.js";
import { CONFIG_FILE } from "../../core/protected.js";
import { layersOf, type Sources } from "../../config/config.js";
import { type SettingName, SETTINGS } from "../../config/table.js";
import { requireCountable } from "../../config/prices.js";
import { resolveSetting, resolveSettings, type Settings } from "../../config/settings.js";
import { itemsOf, type Layer, mergeLayers } from "../../config/layers.js";
import { decodeText } from "../../content/text/decode.js";
import { ignoredWarning, readConfigFile, terminalSources } from "../config-file.js";
import { confirm } from "../terminal/questions.js";
import type { Terminal } from "../terminal/terminal.js";
import { linesOfCheck } from "../doctor/check.js";
import { closedLines, nextSteps, originLines, warningLines } from "./init-report.js";
import { openProject, repositoryTop } from "./project.js";
import { propose, setupCommand } from "./propose.js";
import {
  configText,
  eventsWorkflowText,
  type WorkflowValues,
  ISSUE_TEMPLATE,
  PLACEHOLDER_ACTION,
  workflowText,
} from "./templates.js";
import { tryOnce } from "./try-once.js";
import { readWorkflows, type Workflow } from "./workflows.js";

interface Init {
  options: { action?: string; force?: boolean; try?: boolean };
  /** What the workflow is to do. */
  flags: Layer[];
  /** These describe this machine, so they count only in a trial. */
  variables: Layer[];
  terminal: Terminal;
}

const WORKFLOW = ".github/workflows/ralph.yml";
const EVENTS = ".github/workflows/ralph-events.yml";
const TEMPLATE = ".github/ISSUE_TEMPLATE/ralph.md";

/** In US dollars: enough for several iterations of an ordinary issue. */
const MAX_COST = "10";
/** The limit for agents whose cost cannot be counted. */
const MAX_DURATION = "2h";

export async function init(request: Init): Promise<void> {
  const { options, terminal } = request;
  const top = repositoryTop(process.cwd());
  const workflows = await readWorkflows(await openProject(top));
  // A settings file that is kept decides which keys the workflow needs.
  const { sources } = terminalSources(options.force ? undefined : readConfigFile(top), { layers: request.flags });
  const values = await fillIn(top, workflows, { sources, options });
  // Two workflows would start two runners for every event.
  const other = workflows.find(({ ralph, path }) => ralph && path !== WORKFLOW);
  const kept = other && !options.force;
  if (kept) terminal.print([`Kept ${other.path}, which already runs Ralph. Add --force to write ${WORKFLOW} as well.`]);
  const { label = [], ...settings } = values.inputs;
  const workflow = workflowText({ ...values, inputs: { ...notInFile(settings, sources), label } });
  const wrote = !kept && write(top, { path: WORKFLOW, text: workflow }, request);
  write(top, { path: EVENTS, text: eventsWorkflowText(values) }, request);
  // A workflow that is kept has settings of its own, and a file must not add a limit or a command to them.
  const isOurs = wrote || (!kept && textOf(join(top, WORKFLOW)) === workflow);
  const config = (more = {}): string => configText(values.action, isOurs ? { ...settings, ...more } : {});
  const closed = config({ network: ["closed"] });
  write(top, { path: CONFIG_FILE, text: textOf(join(top, CONFIG_FILE)) === closed ? closed : config() }, request);
  write(top, { path: TEMPLATE, text: ISSUE_TEMPLATE }, request);
  if (wrote || options.try) terminal.print([...originLines(values.definition), ...warningLines(values, workflows)]);
  const ignored = await ignoredWarning(top, terminal.env);
  if (ignored) terminal.print(["", `Warning: ${ignored}`]);
  const isTried = values.definition.gates.length > 0 && (options.try ?? wrote);
  if (isTried && (await offerToTry(top, values, request)) && sources.config?.values.network === undefined) {
    const isUnedited = isOurs && textOf(join(top, CONFIG_FILE)) === config();
    if (isUnedited) writeFileSync(join(top, CONFIG_FILE), closed);
    terminal.print(closedLines(values, isUnedited));
  }
  if (wrote) terminal.print(nextSteps(values));
}

/** A settings file that is kept is not edited, so what it lacks, or a flag overrules, goes in the workflow. */
function notInFile(settings: WorkflowValues["inputs"], { config, given }: Sources): WorkflowValues["inputs"] {
  if (!config) return {};
  const flags = mergeLayers(given);
  const isLacking = ([key, items]: [string, string[]]): boolean => {
    const name = key as SettingName;
    const inFile = config.values[name];
    return inFile === undefined || (flags[name] !== undefined && itemsOf(inFile).join("\n") !== items.join("\n"));
  };
  return Object.fromEntries(Object.entries(settings).filter(isLacking));
}

/** Only a terminal is asked: in a script, standard input may be the rest of the script. True if all passed on a closed network. */
async function offerToTry(
  top: string,
  { inputs, definition, allowedHosts }: WorkflowValues,
  { options, variables, terminal }: Init,
): Promise<boolean> {
  const { print } = terminal;
  if (!options.try && !process.stdin.isTTY) {
    print(["", "Nothing was run. To try setup and the gates once, run `ralph init --try`."]);
    return false;
  }
  const lacking = definition.steps.length + definition.services.length > 0;
  print(["", ...(lacking ? ["A trial runs no step or service: it uses this machine's tools and servers."] : [])]);
  if (!options.try && !(await confirm("Try setup and the gates once, in a copy of this folder?"))) return false;
  print(["Trying setup and the gates in a copy of this folder."]);
  const commands = { gates: inputs.gates ?? [], setup: inputs.setup?.[0] ?? "", "allowed-hosts": allowedHosts };
  const { checks, isClosed } = await tryOnce(top, resolveSettings([...variables, commands], AGENT_FACTS), terminal);
  print(checks.flatMap(linesOfCheck));
  if (checks.some(({ status }) => status === "problem")) process.exitCode = 1;
  return isClosed;
}

async function fillIn(
  top: string,
  workflows: Workflow[],
  { options, sources }: { options: Init["options"]; sources: Sources },
): Promise<WorkflowValues> {
  const action = options.action ?? workflows.find(({ ralph }) => ralph)?.ralph?.uses ?? PLACEHOLDER_ACTION;
  if (!/^(?:[\w.-]+(?:\/[\w.-]+)+@[\w./-]+|\.\/[\w./-]*)$/.test(action)) {
    throw new UsageError(`--action takes OWNER/REPOSITORY@REF, such as ${PLACEHOLDER_ACTION}.`);
  }
  const layers = layersOf(sources);
  const [typed, given] = [mergeLayers(layers), resolveSettings(layers, AGENT_FACTS)];
  const { workers, reviewers, label } = given;
  const byFlag = mergeLayers(sources.given);
  if (byFlag.gates !== undefined && given.gates.some((gate) => /[\r\n]/.test(gate))) {
    throw new UsageError("A gate is one line here. Join the commands with &&, or repeat --gate.");
  }
  if (JSON.stringify(byFlag).includes("${{")) {
    throw new UsageError("${{ is an expression only in a workflow. Leave it out, and edit the workflow afterwards.");
  }

  const definition = await propose(top, workflows, {
    gates: typed.gates === undefined ? undefined : given.gates,
    setup: typed.setup === undefined ? undefined : [given.setup ?? []].flat(),
    byFlag,
  });
  const isCounted = canCountCost(given);
  const keys = [...workers, ...reviewers].map((spec) => findKey(spec, {}));
  const profiles = [...(sources.config?.profiles.keys() ?? [])];
  const variants = [layers, ...profiles.map((profile) => layersOf({ ...sources, profile }))];
  return {
    action,
    label,
    holdLabels: variants.flatMap((each) => resolveSetting("hold-labels", each)),
    bases: [...new Set(variants.flatMap((each) => resolveSetting("base-branch", each) ?? []))],
    allowedHosts: given.allowedHosts,
    ci: [...new Set(workflows.filter(({ isCi }) => isCi).map(({ name }) => name))],
    definition,
    inputs: {
      ...{ worker: itemsOf(typed.worker), reviewer: itemsOf(typed.reviewer) },
      ...{ setup: setupCommand(definition.setup), gates: definition.gates.map(({ value }) => value) },
      "max-cost": isCounted ? [String(given.maxCost ?? MAX_COST)] : [],
      "max-duration": isCounted ? [] : [MAX_DURATION],
      prices: itemsOf(typed.prices),
      split: [itemsOf(typed.split)[0] ?? "ask"],
      label: label === SETTINGS.label.default ? [] : [label],
    },
    keys: [...new Set(keys.flatMap((key) => (key.status === "missing" ? [key.variable] : [])))],
  };
}

/** A run would refuse a `max-cost` that it cannot keep. The gateway can count only a model that has a price. */
function canCountCost(settings: Settings): boolean {
  const usesGateway = (spec: AgentSpec): boolean => {
    const key = findKey(spec, {});
    const access = accessOf(
      spec,
      { HOME: devNull, ...(key.status === "missing" && { [key.variable]: "set" }) },
      "auto",
    );
    return "api" in access && hasPrice(access, spec.model ?? "");
  };
  try {
    requireCountable("max-cost", settings, agentFacts(usesGateway));
    return true;
  } catch {
    return false;
  }
}

/** Returns whether the file was written. */
function write(top: string, { path, text }: { path: string; text: string }, { options, terminal }: Init): boolean {
  const tell = (line: string, wrote: boolean): boolean => {
    terminal.print([line]);
    return wrote;
  };
  const file = join(top, path);
  try {
    const found = lstatSync(file, { throwIfNoEntry: false });
    if (textOf(file) === text) return tell(`${path} is up to date.`, false);
    if (found && !options.force) return tell(`Kept ${path}, which already exists. Add --force to replace it.`, false);
    mkdirSync(dirname(file), { recursive: true });
    // Removed first, so that a link is replaced and not followed.
    if (found) rmSync(file);
    writeFileSync(file, text, { flag: "wx" });
    return tell(`${found ? "Replaced" : "Wrote"} ${path}`, true);
  } catch (error) {
    throw new RalphError(`Ralph cannot write ${path}: ${messageOf(error)}. Mend that, and run \`ralph init\` again.`);
  }
}

function textOf(file: string): string | undefined {
  return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? decodeText(readFileSync(file)) : undefined;
}
