import {
  PlanFile,
  readUpTo
} from "./local-plan-plan-file.js";
import {
  MAX_TASK_BYTES,
  taskFromText
} from "./job-drive-run.js";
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
  decodeText
} from "./content-text-decode.js";
import {
  withLf
} from "./content-text-lines.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  UsageError
} from "./core-errors.js";

// src/local/run/briefing.ts
function briefing(intent) {
  const { work, settings, sources } = intent;
  const rows = {
    ..."folder" in intent ? inFolder(intent) : onGitHub(intent),
    Profile: settings.profile ? [settings.profile] : [],
    Worker: settings.workers.map(agentLine),
    Reviewer: settings.reviewers.map(agentLine),
    Setup: settings.setup ? [settings.setup] : [],
    Gates: settings.gates.length > 0 ? settings.gates : ["none"]
  };
  const table = Object.entries(rows).flatMap(
    ([name, values]) => values.map((value, index) => `${(index === 0 ? `${name}:` : "").padEnd(10)}${oneLine(value, 300)}`)
  );
  return [
    ...table,
    ...sources ? commandLines(sources) : [],
    costWarning(settings, work instanceof PlanFile ? " a story" : "")
  ];
}
function inFolder({ work, folder, commit }) {
  return {
    ...work instanceof PlanFile ? { Plan: [planLine(work)] } : { Task: [work.title] },
    Folder: [`${folder.workTree} (edited in place; ${commit ? "what ships" : "nothing"} is committed)`]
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
function planLine(file) {
  const { total, done, next } = file.read();
  return `${file.name}, ${done} of ${total} done; next is "${next?.title}"`;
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
  return words.map((word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}

// src/local/run/task.ts
import { existsSync, statSync } from "node:fs";
var DOCUMENT = /\.(md|markdown|mdx|txt|text|rst|org|json|ya?ml)$/i;
function readTask(argument) {
  if (argument === "-" || existsSync(argument)) return taskFromText(fileText(argument));
  if (looksLikePath(argument)) {
    throw new UsageError(
      `There is no file ${oneLine(argument, 200)}. Check its name, or give the task itself as a sentence in quotes.`
    );
  }
  return taskFromText(withLf(argument));
}
function taskFiles(argument) {
  return existsSync(argument) && statSync(argument).isFile() && !/^\/(dev|proc)\//.test(argument) ? [argument] : [];
}
function looksLikePath(text) {
  if (!/\s/.test(text)) return text.includes("/") || DOCUMENT.test(text);
  return /^(\.{0,2}|~)\/.*$|^[^\s/]+\/\S* \S+$/.test(text) && DOCUMENT.test(text);
}
function fileText(path) {
  const most = 4 * MAX_TASK_BYTES + 2;
  const text = decodeText(readUpTo(path, most + 1, "task"));
  if (text.includes("\0")) throw new UsageError(`The task ${path} is not text. Save it as plain text or Markdown.`);
  return text;
}

export {
  briefing,
  howToResume,
  shellLine,
  readTask,
  taskFiles
};
