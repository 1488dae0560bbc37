import type { AgentSpec } from "../../core/agent.js";
import type { Task } from "../../core/events.js";
import { dollars } from "../../core/spending.js";
import { plural } from "../../content/reports/figures.js";
import { MAX_LISTED, planLines } from "../../content/reports/plan.js";
import type { Sources } from "../../config/config.js";
import type { Settings } from "../../config/settings.js";
import { oneLine } from "../../content/text/cap.js";
import type { Address } from "../../adapters/github/api.js";
import { commandLines } from "../config-file.js";
import type { Folder } from "../folder.js";
import { PlanFile } from "../plan/plan-file.js";
import type { Work } from "../pr/argument.js";

type InFolder = {
  work: Task | PlanFile;
  folder: Folder;
  settings: Settings;
  commit?: boolean;
  worktree?: boolean;
  draft?: string;
};
type OnGitHub = { work: Work; address: Address; login: string; base: string; settings: Settings };
type Rows = Record<string, string[]>;

/** What Ralph is about to do and what that may cost, for a person who is asked whether to start. */
export function briefing(intent: (InFolder | OnGitHub) & { sources?: Sources }): string[] {
  const { work, settings, sources } = intent;
  const rows: Rows = {
    ...("folder" in intent ? inFolder(intent) : onGitHub(intent)),
    Profile: settings.profile ? [settings.profile] : [],
    Worker: settings.workers.map(agentLine),
    Reviewer: settings.reviewers.map(agentLine),
    Setup: settings.setup ? [settings.setup] : [],
    Gates: "draft" in intent ? [] : settings.gates.length > 0 ? settings.gates : ["none"],
  };
  return [
    ...rowLines(rows),
    ...(sources ? commandLines(sources) : []),
    costWarning(settings, work instanceof PlanFile ? " a story" : ""),
  ];
}

export function rowLines(rows: Rows): string[] {
  return Object.entries(rows).flatMap(([name, values]) =>
    values.map((value, index) => `${(index === 0 ? `${name}:` : "").padEnd(10)}${oneLine(value, 300)}`),
  );
}

function inFolder({ work, folder, commit, worktree, draft }: InFolder): Rows {
  const how = worktree ? "a new branch and worktree from its last commit" : "edited in place";
  return {
    ...(work instanceof PlanFile ? { Plan: planRows(work) } : { Task: [work.title] }),
    Folder: [
      `${folder.workTree} (${draft ? `read in a copy; only ${draft} is written` : `${how}; ${commit ? "what ships" : "nothing"} is committed`})`,
    ],
  };
}

function onGitHub({ work, address, login, base, settings: { merge } }: OnGitHub): Rows {
  return {
    ...("issue" in work
      ? { Issue: [`#${work.issue.number} ${work.issue.title}`] }
      : { Task: [`${work.task.title} (as a new issue)`] }),
    GitHub: [`${address.owner}/${address.repo}, as ${login}`, `from ${base} as it is there; this folder is not used`],
    Merge: [
      merge === "none" ? "none: the pull request is left ready" : `${merge} into ${base}, after SHIP and green CI`,
    ],
  };
}

function planRows(file: PlanFile): string[] {
  const plan = file.read();
  const next = plan.next ? `; next is "${plan.next.title}"` : "";
  return [`${file.name}, ${plan.done} of ${plan.total} done${next}`, ...planLines(plan, MAX_LISTED)];
}

export function agentLine({ id, command, recipe }: AgentSpec): string {
  if (command) return `command:${command}`;
  return recipe ? `${id}, with ${recipe}` : id;
}

function costWarning({ maxIterations, maxCost, maxTotalCost }: Settings, each: string): string {
  const limits = [
    maxCost && `stopping once past ${dollars(maxCost)}${each}`,
    maxTotalCost && `starting no story once past ${dollars(maxTotalCost)} in all`,
  ];
  const limit = limits.filter(Boolean).join(" and ") || "with no limit on cost";
  return `This costs money: up to ${plural(maxIterations, "iteration")}${each}, each calling both agents, ${limit}.`;
}
