import { agentFactsIn } from "../../adapters/agents/access.js";
import { findAgent } from "../../adapters/agents/find.js";
import { layersOf, settingsFrom, type Sources } from "../../config/config.js";
import { mergeLayers } from "../../config/layers.js";
import { resolveSetting, type Settings } from "../../config/settings.js";
import { UsageError } from "../../core/errors.js";
import type { Folder } from "../folder.js";
import { proposeChecks } from "../init/gates.js";
import { chooseAgents } from "../run/choose-settings.js";
import { shellLine } from "../run/how-to-resume.js";

/** Those of a run in this folder, with no worker, and with each reviewer judging alone. */
export async function calibrationSettings(sources: Sources, { workTree, env }: Folder): Promise<Settings> {
  const [layers, known] = [layersOf(sources), agentFactsIn(env)];
  const given = mergeLayers(layers);
  if (resolveSetting("gates", layers).length === 0) throw new UsageError(await noGate(workTree));
  const reviewer = given.reviewer ?? chooseAgents(given, settingsFrom(sources, known), env).reviewer;

  const reviewers = resolveSetting("reviewer", [{ reviewer }], known);
  const uncounted = reviewers.find(({ name }) => known[name]?.reports === "nothing");
  if (uncounted && resolveSetting("max-cost", layers)) {
    throw new UsageError(
      `The setting max-cost cannot be kept: a ${uncounted.name} reviewer reports neither cost nor tokens. Remove it, and limit the calls with --commits.`,
    );
  }
  for (const { name } of reviewers) {
    const program = findAgent(name, env);
    if ("missing" in program) throw new UsageError(program.missing);
  }

  // The profile goes among the given layers, or it would beat this one.
  const alone = { reviewer, worker: reviewer, approvals: "1" };
  const settings = settingsFrom(
    { ...sources, profile: undefined, given: [...sources.given, layers.at(-1) ?? {}, alone] },
    known,
  );
  return { ...settings, reviewers: [...new Map(settings.reviewers.map((agent) => [agent.id, agent])).values()] };
}

async function noGate(workTree: string): Promise<string> {
  const { gates } = await proposeChecks(workTree);
  const flags = shellLine(gates.flatMap((gate) => ["--gate", gate]));
  return `No gate is set, and only the tests can prove that a case is bad. Give the command that runs them with --gate, or set gates in .ralph/config.yml.${flags && ` This project suggests: ${flags}`}`;
}
