import {
  PlanFile
} from "./local-plan-plan-file.js";
import {
  MAX_LISTED,
  planLines
} from "./content-reports-plan.js";
import {
  shellQuote
} from "./content-text-shell.js";
import {
  plural
} from "./content-reports-figures.js";
import {
  commandLines
} from "./local-config-file.js";
import {
  dollars
} from "./core-spending.js";
import {
  oneLine
} from "./content-text-cap.js";

// src/local/run/briefing.ts
function briefing(intent) {
  const { work, settings, sources } = intent;
  const rows = {
    ..."folder" in intent ? inFolder(intent) : onGitHub(intent),
    Profile: settings.profile ? [settings.profile] : [],
    Worker: settings.workers.map(agentLine),
    Reviewer: settings.reviewers.map(agentLine),
    Setup: settings.setup ? [settings.setup] : [],
    Gates: "draft" in intent ? [] : settings.gates.length > 0 ? settings.gates : ["none"]
  };
  return [
    ...rowLines(rows),
    ...sources ? commandLines(sources) : [],
    costWarning(settings, work instanceof PlanFile ? " a story" : "")
  ];
}
function rowLines(rows) {
  return Object.entries(rows).flatMap(
    ([name, values]) => values.map((value, index) => `${(index === 0 ? `${name}:` : "").padEnd(10)}${oneLine(value, 300)}`)
  );
}
function inFolder({ work, folder, commit, worktree, draft }) {
  const how = worktree ? "a new branch and worktree from its last commit" : "edited in place";
  return {
    ...work instanceof PlanFile ? { Plan: planRows(work) } : { Task: [work.title] },
    Folder: [
      `${folder.workTree} (${draft ? `read in a copy; only ${draft} is written` : `${how}; ${commit ? "what ships" : "nothing"} is committed`})`
    ]
  };
}
function onGitHub({ work, address, login, base, settings: { merge } }) {
  return {
    ..."issue" in work ? { Issue: [`#${work.issue.number} ${work.issue.title}`] } : { Task: [`${work.task.title} (as a new issue)`] },
    GitHub: [`${address.owner}/${address.repo}, as ${login}`, `from ${base} as it is there; this folder is not used`],
    Merge: [
      merge === "none" ? "none: the pull request is left ready" : `${merge} into ${base}, after SHIP and green CI`
    ]
  };
}
function planRows(file) {
  const plan = file.read();
  const next = plan.next ? `; next is "${plan.next.title}"` : "";
  return [`${file.name}, ${plan.done} of ${plan.total} done${next}`, ...planLines(plan, MAX_LISTED)];
}
function agentLine({ id, command, recipe }) {
  if (command) return `command:${command}`;
  return recipe ? `${id}, with ${recipe}` : id;
}
function costWarning({ maxIterations, maxCost, maxTotalCost }, each) {
  const limits = [
    maxCost && `stopping once past ${dollars(maxCost)}${each}`,
    maxTotalCost && `starting no story once past ${dollars(maxTotalCost)} in all`
  ];
  const limit = limits.filter(Boolean).join(" and ") || "with no limit on cost";
  return `This costs money: up to ${plural(maxIterations, "iteration")}${each}, each calling both agents, ${limit}.`;
}

// src/local/run/how-to-resume.ts
var LONGEST = 600;
function howToResume(program, args) {
  const line = shellLine([program, ...args]);
  if (line.length <= LONGEST && !/[\p{Cc}`]/u.test(line)) return `run \`${line}\``;
  return `run the same \`${program === "ralph" ? "ralph run" : program}\` command again`;
}
function shellLine(words) {
  return words.map((word) => /^[\w@%+=:,./-]+$/.test(word) ? word : shellQuote(word)).join(" ");
}

export {
  briefing,
  rowLines,
  agentLine,
  howToResume,
  shellLine
};
