import { AGENT_FACTS } from "../../adapters/agents/table.js";
import { fixedToken } from "../../adapters/github/credentials.js";
import { isRefusal } from "../../adapters/github/errors.js";
import { connect } from "../../adapters/github/client.js";
import { useProxies } from "../../adapters/network/proxy.js";
import { readRepository } from "../../adapters/github/repository.js";
import { messageOf } from "../../core/errors.js";
import type { Env } from "../../adapters/process/options.js";
import { plural } from "../../content/reports/figures.js";
import type { SettingName } from "../../config/table.js";
import { layersOf, settingsFrom } from "../../config/config.js";
import type { Settings } from "../../config/settings.js";
import { type Layer, layerOf, mergeLayers } from "../../config/layers.js";
import { commandLines, ignoredWarning, readConfigFile, terminalSources } from "../config-file.js";
import { findRepository, findToken, NO_REPOSITORY, noToken, refusedAccess } from "../github-access.js";
import type { CommandRequest } from "../terminal/terminal.js";
import { checkGates } from "./gates.js";
import { checkAgents, checkSandbox } from "./machine.js";
import { checkRepository } from "./repository.js";
import { checkWorkflows } from "./workflows.js";
import { type Check, fromSentences, linesOfCheck, problem } from "./check.js";
import { proposeChecks } from "../init/gates.js";
import { openProject, repositoryTop } from "../init/project.js";
import { readWorkflows, type Workflow } from "../init/workflows.js";

/** The workflow's other inputs describe the runner, and not this machine. */
const FROM_WORKFLOW: readonly SettingName[] = [
  "gates",
  "label",
  "base-branch",
  "merge",
  "require-ci",
  "on-broken-base",
];

/** Exits with 1 if anything would stop a run or a merge. */
export async function doctor(
  request: CommandRequest & { json?: boolean; runGates?: boolean; profile?: string },
): Promise<void> {
  const { env, print, printJson } = request.terminal;
  const dir = process.cwd();
  const workflows = await readWorkflows(await openProject(repositoryTop(dir)));
  const { sources, warnings: ignored } = terminalSources(readConfigFile(dir), request);
  sources.defaults?.unshift({ gates: (await proposeChecks(dir)).gates });
  sources.given.unshift(workflowLayer(workflows));
  const [given, settings] = [mergeLayers(layersOf(sources)), settingsFrom(sources, AGENT_FACTS)];
  const shown = request.runGates ? commandLines(sources) : [];
  if (shown.length > 0) process.stderr.write(`${request.terminal.safe(shown.join("\n"))}\n\n`);
  const chosen = [...(given.worker ? settings.workers : []), ...(given.reviewer ? settings.reviewers : [])];
  const notTracked = await ignoredWarning(repositoryTop(dir), env);

  const sections: Record<string, Check[]> = {
    Agents: await checkAgents(chosen, settings, { dir, env }),
    Sandbox: [...(await checkSandbox(settings, env)), ...ignored.map((line) => fromSentences("skipped", line))],
    Gates: await checkGates(settings, { dir, env, run: request.runGates === true }).catch(unfinished),
    Workflows: [...checkWorkflows(workflows), ...(notTracked ? [fromSentences("warning", notTracked)] : [])],
    GitHub: await checkGitHub(dir, env, settings, workflows).catch(unfinished),
  };
  const checks = Object.entries(sections).flatMap(([section, all]) => all.map((check) => ({ section, ...check })));
  const count = (wanted: Check["status"]): number => checks.filter(({ status }) => status === wanted).length;
  const [problems, warnings] = [count("problem"), count("warning")];
  if (request.json) printJson([{ ok: problems === 0, checks }]);
  else {
    print(Object.entries(sections).flatMap(([section, all]) => [section, ...all.flatMap(linesOfCheck), ""]));
    print([`${plural(problems, "problem")}, ${plural(warnings, "warning")}.`]);
  }
  process.exitCode = problems > 0 ? 1 : 0;
}

/** An input that holds an expression has its value only on the runner. */
function workflowLayer(workflows: Workflow[]): Layer {
  const inputs = workflows.find(({ ralph }) => ralph)?.ralph?.inputs ?? {};
  return layerOf((name) => (FROM_WORKFLOW.includes(name) && !inputs[name]?.includes("${{") ? inputs[name] : undefined));
}

async function checkGitHub(dir: string, env: Env, settings: Settings, workflows: Workflow[]): Promise<Check[]> {
  const address = await findRepository(dir, env);
  if (!address) return [fromSentences("skipped", NO_REPOSITORY)];
  const token = await findToken(address, env);
  if (!token) return [fromSentences("skipped", noToken(address, env))];
  await useProxies(env);
  const client = connect(address, fixedToken(token), { mask: (text) => text, warn: () => undefined });
  try {
    return checkRepository(await readRepository(client, settings), settings, workflows);
  } catch (error) {
    if (!isRefusal(error, 401, 404)) throw error;
    return [fromSentences("problem", refusedAccess(address, error.status))];
  }
}

function unfinished(error: unknown): Check[] {
  return [problem(`These checks could not be made: ${messageOf(error)}`, "Mend that, and run the doctor again.")];
}
