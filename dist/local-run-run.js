import {
  doWork,
  finishedPlan,
  savedRequest
} from "./local-run-do-work.js";
import {
  NOTHING_RUNS,
  UserGit
} from "./local-commit-user-git.js";
import {
  withView
} from "./local-run-with-view.js";
import {
  unfinishedRunOf,
  withLocalContext
} from "./local-run-run-task.js";
import "./local-run-steering.js";
import {
  readTask,
  taskFiles
} from "./local-run-task.js";
import "./local-terminal-interrupt.js";
import {
  DECLINED,
  askToStart,
  chooseSettings
} from "./local-run-choose-settings.js";
import {
  briefing,
  howToResume,
  shellLine
} from "./local-run-briefing.js";
import {
  PlanFile
} from "./local-plan-plan-file.js";
import "./local-terminal-questions.js";
import "./local-init-gates.js";
import {
  folderAbove
} from "./local-nearest-run.js";
import {
  findFolder,
  requireFree,
  runningIn,
  withLock
} from "./local-folder.js";
import "./local-terminal-views-create.js";
import "./package-picocolors.js";
import "./local-terminal-terminal.js";
import "./content-reports-results.js";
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
import "./adapters-git-trees.js";
import "./adapters-git-paths.js";
import "./adapters-workspace-json-file.js";
import {
  readConfigFile,
  terminalSources
} from "./local-config-file.js";
import {
  newestRun
} from "./local-history-runs.js";
import {
  repositoryTop
} from "./local-init-project.js";
import "./config-file.js";
import "./core-commands.js";
import "./adapters-clock.js";
import "./adapters-agents-find.js";
import "./package-zod.js";
import {
  spawnGit
} from "./adapters-git-git.js";
import "./core-fold.js";
import "./core-run.js";
import "./adapters-agents-table.js";
import "./package-jsonc-parser.js";
import "./core-spending.js";
import "./adapters-git-isolation.js";
import "./config-config.js";
import "./config-layers.js";
import "./content-text-digest.js";
import {
  CONFIG_FILE
} from "./core-protected.js";
import "./package-picomatch.js";
import "./core-names.js";
import "./adapters-process-supervise.js";
import "./adapters-process-tail.js";
import "./adapters-process-scratch.js";
import "./package-execa.js";
import "./adapters-process-paths.js";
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
  RalphError,
  UsageError
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/run/run.ts
import { relative as relative2, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";

// src/local/run/worktree.ts
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
var MAX_NAMESAKES = 100;
async function requireCommit({ workTree, ownEnv: env }) {
  if ((await spawnGit(["rev-parse", "--verify", "--quiet", "HEAD"], { cwd: workTree, env })).code === 0) return;
  throw new UsageError("--worktree needs a git repository with a commit. Commit something, or leave it out.");
}
async function openWorktree(from, { title, isUnfinished }) {
  const top = repositoryTop(from.workTree);
  const slug = (title.toLowerCase().match(/[a-z0-9]+/g) ?? ["task"]).slice(0, 6).join("-").slice(0, 40);
  const git = (...args) => spawnGit([...NOTHING_RUNS, ...args], { cwd: top, env: from.ownEnv });
  for (let count = 1; count <= MAX_NAMESAKES; count++) {
    const name = count === 1 ? slug : `${slug}-${count}`;
    const [root, branch] = [join(`${top}.worktrees`, name), `ralph/local-${name}`];
    const dir = join(root, relative(top, from.workTree));
    if (existsSync(root)) {
      const folder = existsSync(dir) ? findFolder(from.env, dir) : void 0;
      if (folder && runningIn(folder) === void 0 && isUnfinished(folder)) return { folder, branch, isNew: false };
      continue;
    }
    const made = await git("branch", "--no-track", branch, "HEAD");
    if (made.code !== 0 && (await git("rev-parse", "--verify", "--quiet", `refs/heads/${branch}`)).code === 0) continue;
    const added = made.code === 0 ? await git("worktree", "add", "--quiet", root, branch) : made;
    if (added.code !== 0) {
      if (made.code === 0) await git("branch", "-D", branch);
      throw new RalphError(
        `The worktree ${root} could not be made: ${added.stderr.trim()}
Mend that, or leave out --worktree.`
      );
    }
    mkdirSync(dir, { recursive: true });
    return { folder: findFolder(from.env, dir), branch, isNew: true };
  }
  throw new UsageError(`There are too many branches named ralph/local-${slug}. Delete those that you no longer need.`);
}
function planIn(to, from, path, { copy }) {
  const inside = relative(repositoryTop(from.workTree), path);
  if (inside.startsWith("../") || isAbsolute(inside)) return path;
  const there = join(repositoryTop(to.workTree), inside);
  if (copy) {
    mkdirSync(dirname(there), { recursive: true });
    copyFileSync(path, there);
  }
  return there;
}

// src/local/run/run.ts
function run(given, checkFlags) {
  return withView(given, async (view, signal) => {
    checkFlags();
    const start = given.pr ? (await import("./local-pr-run.js")).runOnGitHub : runInFolder;
    return start({ ...given, view }, signal);
  });
}
async function runInFolder(request, signal) {
  const { task: given, args, terminal, view, worktree } = request;
  const work = given === void 0 ? new PlanFile(request.plan ?? "") : { task: readTask(given), pinned: taskFiles(given).map((path) => resolve(path)) };
  const here = worktree ? findFolder(terminal.env) : folderFor(work, request);
  if (work instanceof PlanFile && !work.read().next) return finishedPlan(work, view);
  if (work instanceof PlanFile) work.requireWritable();
  const file = readConfigFile(here.workTree);
  const { sources, warnings } = terminalSources(file, request);
  const { chosen, ...found } = await chooseSettings(sources, here);
  const how = given === "-" ? "run `ralph resume`" : howToResume("ralph", args);
  const settings = { ...found.settings, howToResume: how };
  if (worktree) await requireCommit(here);
  const commit = request.commit || worktree && await UserGit.forCommitting(here).then(
    () => true,
    () => false
  );
  if (commit) await UserGit.forCommitting(here);
  if (!worktree) requireFree(here);
  const shown = work instanceof PlanFile ? work : work.task;
  for (const line of briefing({ work: shown, folder: here, settings, sources, commit, worktree })) view.tell(line);
  const dropped = worktree ? [] : droppedLimits(work, here, settings);
  for (const warning of [...warnings, ...found.warnings, ...dropped]) view.warn(warning);
  const declined = await askToStart(signal, request.yes);
  if (declined) {
    view.tell(DECLINED.why);
    return { outcome: declined, reason: DECLINED };
  }
  const place = worktree ? await inWorktree(work, here, request) : { folder: here, work };
  const { folder } = place;
  return withLock(
    folder,
    () => withLocalContext({ folder, settings, view, signal }, async (context) => {
      if (!isDeepStrictEqual(readConfigFile(here.workTree), file)) {
        throw new UsageError(`${CONFIG_FILE} has changed since it was read. Look at it, and run the command again.`);
      }
      return doWork(context, place.work, { chosen, commit });
    })
  );
}
function folderFor(work, { terminal: { env } }) {
  const above = folderAbove(env);
  return above && (runningIn(above) !== void 0 || isUnfinishedIn(work, above)) ? above : findFolder(env);
}
function isUnfinishedIn(work, folder) {
  if (work instanceof PlanFile) return newestRun(folder)?.task.plan === relative2(folder.workTree, work.path);
  return unfinishedRunOf(work, newestRun(folder)) !== void 0;
}
function droppedLimits(work, folder, { gates, maxCost }) {
  const had = savedRequest(folder)?.settings ?? {};
  const lost = [gates.length === 0 && Boolean(had.gates?.length) && "gates", !maxCost && had["max-cost"] && "max-cost"];
  const names = lost.filter(Boolean).join(" and ");
  return names && isUnfinishedIn(work, folder) ? [`This goes on without the ${names} that it had. To keep them, run \`ralph resume\`.`] : [];
}
async function inWorktree(work, from, { view }) {
  const isPlan = work instanceof PlanFile;
  const workIn = (folder2, copy = false) => (
    // The person may edit the task's file meanwhile, and the worktree's copy is not what the run is known by.
    isPlan ? new PlanFile(planIn(folder2, from, work.path, { copy })) : { task: work.task }
  );
  const { folder, branch, isNew } = await openWorktree(from, {
    title: isPlan ? work.name.replace(/\.\w+$/, "") : work.task.title,
    isUnfinished(other) {
      const there = workIn(other);
      return there instanceof PlanFile ? savedRequest(other)?.plan === there.name && there.isOpen() : isUnfinishedIn(there, other);
    }
  });
  view.tell(`Working on the branch ${branch}. To follow it: ${shellLine(["cd", folder.workTree])}`);
  return { folder, work: workIn(folder, isNew) };
}
export {
  run
};
