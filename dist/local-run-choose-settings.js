import {
  shellLine
} from "./local-run-briefing.js";
import {
  confirm
} from "./local-terminal-questions.js";
import {
  proposeChecks
} from "./local-init-gates.js";
import {
  agentFactsIn
} from "./adapters-tools.js";
import {
  findAgent,
  findKey,
  installedAgents
} from "./adapters-agents-find.js";
import {
  CLI_NAMES
} from "./adapters-agents-table.js";
import {
  layersOf,
  settingsFrom,
  warningsOf
} from "./config-config.js";
import {
  mergeLayers
} from "./config-layers.js";
import {
  UsageError
} from "./core-errors.js";

// src/local/run/ask-to-start.ts
var DECLINED = {
  code: "declined",
  why: "Nothing was started.",
  next: "To start, answer y, or add --yes."
};
async function askToStart(signal, yes = false) {
  const agreed = yes || await confirm("Start?", signal);
  if (signal.aborted) return "waiting";
  if (agreed === void 0) {
    throw new UsageError("There is no terminal in which to ask before spending. Add --yes to start without asking.");
  }
  return agreed ? void 0 : "stopped";
}

// src/local/run/choose-settings.ts
async function chooseSettings(sources, { workTree, env }) {
  const given = mergeLayers(layersOf(sources));
  const stated = settingsFrom(sources, agentFactsIn(env));
  const proposed = given.gates === void 0 ? (await proposeChecks(workTree)).gates : [];
  const choices = chooseAgents(given, stated, env);
  if (choices.worker && choices.reviewer && proposed.length > 0) choices.gates = proposed;
  const settings = settingsFrom({ ...sources, defaults: [choices, ...sources.defaults ?? []] }, agentFactsIn(env));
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
function chooseAgents(given, stated, env) {
  const [hasWorker, hasReviewer] = [given.worker !== void 0, given.reviewer !== void 0];
  if (hasWorker && hasReviewer) return {};
  const lacksKey = (name) => Number(findKey({ id: name, name, args: [] }, env).status === "missing");
  const candidates = installedAgents(env).sort((a, b) => lacksKey(a) - lacksKey(b));
  if (candidates.length === 0) {
    throw new UsageError(
      `No coding agent is on PATH. Install one of ${CLI_NAMES.join(", ")}, or give --worker and --reviewer as "command:SHELL LINE".`
    );
  }
  if (hasWorker) return { reviewer: [otherAgent(stated.workers[0]?.id, candidates, "reviewer")] };
  if (hasReviewer) return { worker: [otherAgent(stated.reviewers[0]?.id, candidates, "worker")] };
  const worker = otherAgent(void 0, candidates, "worker");
  return { worker: [worker], reviewer: [otherAgent(worker, candidates, "reviewer")] };
}
function otherAgent(other, candidates, role) {
  const name = candidates.find((candidate) => candidate !== other?.split(":")[0]) ?? candidates[0] ?? "";
  if (name !== "claude") return name;
  const [usual, spare] = role === "worker" ? ["claude:sonnet", "claude:opus"] : ["claude:opus", "claude:sonnet"];
  return usual === other ? spare : usual;
}

export {
  DECLINED,
  askToStart,
  chooseSettings,
  chooseAgents
};
