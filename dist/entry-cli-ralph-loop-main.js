import {
  package_default,
  terminalLayers
} from "./entry-cli-flags.js";
import {
  runTask,
  withLocalContext
} from "./local-run-run-task.js";
import "./local-run-steering.js";
import {
  readTask,
  taskFiles
} from "./local-run-task.js";
import {
  listenForInterrupt
} from "./local-terminal-interrupt.js";
import {
  briefing,
  howToResume
} from "./local-run-briefing.js";
import "./local-plan-plan-file.js";
import {
  Questions,
  isYes
} from "./local-terminal-questions.js";
import "./local-nearest-run.js";
import {
  GOOSE_STATE_DIR,
  findFolder,
  withLock
} from "./local-folder.js";
import {
  createView
} from "./local-terminal-views-create.js";
import "./package-picocolors.js";
import {
  openTerminal
} from "./local-terminal-terminal.js";
import "./job-drive-run.js";
import "./content-reports-commits.js";
import "./content-tasks-text.js";
import "./engine-tree-review.js";
import "./content-prompts-limits.js";
import "./content-reports-plan.js";
import "./content-text-outgoing.js";
import "./content-text-blocks.js";
import "./adapters-tools.js";
import "./content-text-json.js";
import "./content-text-shell.js";
import "./adapters-transcripts.js";
import "./content-reports-lines.js";
import "./content-prompts-feedback.js";
import "./content-text-triggers.js";
import "./content-reports-figures.js";
import "./content-text-logs.js";
import "./adapters-network-hosts.js";
import {
  isStateAside
} from "./adapters-workspace-state-folder.js";
import "./adapters-workspace-disk.js";
import "./adapters-git-paths.js";
import "./adapters-workspace-json-file.js";
import "./local-config-file.js";
import "./local-history-runs.js";
import "./local-init-project.js";
import "./config-file.js";
import "./core-commands.js";
import "./adapters-clock.js";
import "./adapters-agents-find.js";
import "./package-zod.js";
import "./adapters-git-git.js";
import "./core-fold.js";
import "./core-run.js";
import {
  AGENT_FACTS
} from "./adapters-agents-table.js";
import "./package-jsonc-parser.js";
import "./core-spending.js";
import "./adapters-git-isolation.js";
import {
  resolveSettings
} from "./config-config.js";
import "./config-layers.js";
import "./content-text-digest.js";
import "./core-protected.js";
import "./package-picomatch.js";
import "./core-names.js";
import "./adapters-process-supervise.js";
import "./adapters-process-tail.js";
import "./adapters-process-scratch.js";
import "./package-execa.js";
import {
  expandPath
} from "./adapters-process-paths.js";
import "./content-text-fields.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import "./content-text-yaml.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import {
  UsageError
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/ralph-loop/loop.ts
import { existsSync } from "node:fs";
import { join } from "node:path";

// src/local/ralph-loop/interview.ts
var MODELS = [
  { question: "Worker model", variable: "RALPH_WORKER_MODEL", otherwise: "GOOSE_MODEL" },
  { question: "Worker provider", variable: "RALPH_WORKER_PROVIDER", otherwise: "GOOSE_PROVIDER" },
  { question: "Reviewer model", variable: "RALPH_REVIEWER_MODEL" },
  { question: "Reviewer provider", variable: "RALPH_REVIEWER_PROVIDER" }
];
var PIPED_ANSWER_MS = 300;
async function interview(given) {
  const { task, argument, folder, view, signal, settingsFrom } = given;
  const asks = MODELS.some(({ variable }) => !folder.env[variable]?.trim());
  const questions = new Questions(signal);
  try {
    const env = asks ? { ...folder.env, ...await askForVariables(questions, folder.env, signal) } : folder.env;
    if (signal.aborted) return void 0;
    const settings = { ...settingsFrom(env), howToResume: howToResume("ralph-loop", [argument]) };
    if (settings.workers[0]?.id === settings.reviewers[0]?.id) {
      view.warn("The same model is both worker and reviewer, and is likely to miss its own mistakes.");
      if (asks && !isYes(await questions.ask("Use it for both? [y/N] "))) return void 0;
    }
    for (const line of briefing({ work: task, folder, settings })) view.tell(line);
    if (asks) return isYes(await questions.ask("Continue? [y/N] ")) ? settings : void 0;
    const unasked = questions.interactive ? void 0 : await questions.listen(PIPED_ANSWER_MS);
    return /^no?$/i.test(unasked ?? "") ? void 0 : settings;
  } finally {
    questions.close();
  }
}
async function askForVariables(questions, env, signal) {
  const answers = {};
  let silent = false;
  const all = [
    ...MODELS.map((one) => ({ ...one, usual: env[one.variable]?.trim() || env[one.otherwise ?? ""]?.trim() })),
    { question: "Most iterations", variable: "RALPH_MAX_ITERATIONS", usual: env.RALPH_MAX_ITERATIONS?.trim() || "10" }
  ];
  for (const { question, variable, usual } of all) {
    const prompt = `${question}${usual ? ` [${usual}]` : ""}: `;
    const given = silent ? void 0 : await questions.ask(prompt);
    if (signal.aborted) break;
    silent = given === void 0;
    const answer = given || usual;
    if (!answer) throw new UsageError(`${question} is required. Answer that question, or set ${variable}.`);
    answers[variable] = answer;
  }
  if (silent)
    throw new UsageError(`The questions were not answered. Set ${MODELS.map((one) => one.variable).join(", ")}.`);
  return answers;
}

// src/local/ralph-loop/loop.ts
async function loop(argument, terminal, settingsFrom) {
  const task = readTask(argument);
  const folder = findFolder(terminal.env);
  const afresh = !existsSync(join(folder.workTree, GOOSE_STATE_DIR)) && !isStateAside(folder.privateDir);
  const view = createView(terminal);
  const interrupt = listenForInterrupt(view);
  const { signal } = interrupt;
  return withLock(folder, async () => {
    const settings = await interview({ task, argument, folder, view, signal, settingsFrom });
    if (!settings) {
      view.tell("Nothing was started.");
      return interrupt.exitCode() || 1;
    }
    const recipes = settings.reviewers.flatMap(({ recipe }) => recipe ?? []);
    const pinned = [...recipes.filter((recipe) => recipe.startsWith(`${folder.workTree}/`)), ...taskFiles(argument)];
    const ending = await withLocalContext(
      { folder, settings, view, signal, stateDir: GOOSE_STATE_DIR },
      (context) => runTask(context, { task, afresh, pinned })
    );
    view.finish(ending);
    return ending.outcome === "shipped" ? 0 : interrupt.exitCode() || 1;
  });
}

// src/entry/cli/ralph-loop/settings.ts
import { existsSync as existsSync2 } from "node:fs";
import { homedir } from "node:os";
import { join as join2 } from "node:path";
function loopSettings(env) {
  const spec = (role) => [
    `goose:${env[`RALPH_${role}_PROVIDER`]?.trim()}/${env[`RALPH_${role}_MODEL`]?.trim()}`
  ];
  const layers = terminalLayers({ worker: spec("WORKER"), reviewer: spec("REVIEWER") }, env);
  const settings = resolveSettings(layers, AGENT_FACTS);
  const where = { workTree: process.cwd(), home: env.HOME || homedir() };
  const recipes = expandPath(env.RALPH_RECIPE_DIR || "~/.config/goose/recipes", where);
  const withRecipe = (name) => (agent) => existsSync2(join2(recipes, name)) ? { ...agent, recipe: join2(recipes, name) } : agent;
  return {
    ...settings,
    workers: settings.workers.map(withRecipe("ralph-work.yaml")),
    reviewers: settings.reviewers.map(withRecipe("ralph-review.yaml")),
    // A task may change no file, and goose's script reviews every iteration.
    reviewEmpty: "always"
  };
}

// src/entry/cli/ralph-loop/main.ts
var USAGE = 'Usage: ralph-loop "TASK" or ralph-loop FILE';
var HELP = `${USAGE}

A goose worker edits this folder and another model reviews, until it says SHIP.

  RALPH_WORKER_MODEL, RALPH_WORKER_PROVIDER       Set all four to skip the questions.
  RALPH_REVIEWER_MODEL, RALPH_REVIEWER_PROVIDER
  RALPH_MAX_ITERATIONS                            Default: 10.
  RALPH_RECIPE_DIR                                Default: ~/.config/goose/recipes.

The same task, unfinished, resumes. To start afresh, delete ${GOOSE_STATE_DIR}.`;
async function loopMain(args) {
  const terminal = openTerminal(process.env);
  const [first = ""] = args;
  if (["--help", "-h", "--version"].includes(first)) {
    console.log(first === "--version" ? package_default.version : HELP);
    return 0;
  }
  try {
    if (args.length !== 1 || !first.trim() || /^--?[a-z][\w=-]*$/i.test(first)) {
      throw new UsageError(`Give one task in quotes, or one file. ${USAGE}`);
    }
    return await loop(first, terminal, loopSettings);
  } catch (error) {
    terminal.complain("ralph-loop", error);
    return 1;
  }
}
export {
  loopMain
};
