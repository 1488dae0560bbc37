import { agentFactsIn } from "../../adapters/agents/access.js";
import { findAgent, findKey, installedAgents } from "../../adapters/agents/find.js";
import { CLI_NAMES } from "../../adapters/agents/table.js";
import type { Role } from "../../core/agent.js";
import { UsageError } from "../../core/errors.js";
import type { Env } from "../../adapters/process/options.js";
import { layersOf, settingsFrom, type Sources } from "../../config/config.js";
import { type Layer, mergeLayers } from "../../config/layers.js";
import { type Settings, warningsOf } from "../../config/settings.js";
import type { Folder } from "../folder.js";
import { proposeChecks } from "../init/gates.js";
import { shellLine } from "./how-to-resume.js";

/** The given settings, with installed agents for roles that have none. Whoever names no agent gets gates proposed too. */
export async function chooseSettings(
  sources: Sources,
  { workTree, env }: Folder,
): Promise<{ settings: Settings; warnings: string[]; chosen: Layer }> {
  const given = mergeLayers(layersOf(sources));
  const stated = settingsFrom(sources, agentFactsIn(env));
  const proposed = given.gates === undefined ? (await proposeChecks(workTree)).gates : [];
  const choices = chooseAgents(given, stated, env);
  if (choices.worker && choices.reviewer && proposed.length > 0) choices.gates = proposed;

  const settings = settingsFrom({ ...sources, defaults: [choices, ...(sources.defaults ?? [])] }, agentFactsIn(env));
  for (const spec of [...settings.workers, ...settings.reviewers]) {
    const program = findAgent(spec.name, env);
    if ("missing" in program) throw new UsageError(program.missing);
  }

  const warnings = warningsOf(settings);
  if (proposed.length > 0 && !choices.gates) {
    warnings.push(`This project suggests: ${shellLine(proposed.flatMap((gate) => ["--gate", gate]))}`);
  }
  return { settings, warnings, chosen: mergeLayers([choices, given]) };
}

export function chooseAgents(given: Layer, stated: Settings, env: Env): Layer {
  const [hasWorker, hasReviewer] = [given.worker !== undefined, given.reviewer !== undefined];
  if (hasWorker && hasReviewer) return {};

  // Those with no key or login in sight come last, since a keychain may still hold one.
  const lacksKey = (name: string): number => Number(findKey({ id: name, name, args: [] }, env).status === "missing");
  const candidates = installedAgents(env).sort((a, b) => lacksKey(a) - lacksKey(b));
  if (candidates.length === 0) {
    throw new UsageError(
      `No coding agent is on PATH. Install one of ${CLI_NAMES.join(", ")}, or give --worker and --reviewer as "command:SHELL LINE".`,
    );
  }
  if (hasWorker) return { reviewer: [otherAgent(stated.workers[0]?.id, candidates, "reviewer")] };
  if (hasReviewer) return { worker: [otherAgent(stated.reviewers[0]?.id, candidates, "worker")] };
  const worker = otherAgent(undefined, candidates, "worker");
  return { worker: [worker], reviewer: [otherAgent(worker, candidates, "reviewer")] };
}

/** Another CLI than the one in the other role, or else another model. */
function otherAgent(other: string | undefined, candidates: string[], role: Role): string {
  const name = candidates.find((candidate) => candidate !== other?.split(":")[0]) ?? candidates[0] ?? "";
  if (name !== "claude") return name;
  const [usual, spare] = role === "worker" ? ["claude:sonnet", "claude:opus"] : ["claude:opus", "claude:sonnet"];
  return usual === other ? spare : usual;
}
