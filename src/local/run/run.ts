import { relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../core/errors.js";
import { CONFIG_FILE } from "../../core/protected.js";
import type { Settings } from "../../config/settings.js";
import { readConfigFile, terminalSources } from "../config-file.js";
import { findFolder, type Folder, requireFree, runningIn, withLock } from "../folder.js";
import { newestRun } from "../history/runs.js";
import { folderAbove } from "../nearest-run.js";
import { type Ending, withLocalContext } from "./context.js";
import { briefing } from "./briefing.js";
import { chooseSettings } from "./choose-settings.js";
import { howToResume, shellLine } from "./how-to-resume.js";
import { PlanFile } from "../plan/plan-file.js";
import { unfinishedRunOf } from "./run-task.js";
import { finishedPlan } from "../plan/stories.js";
import { savedRequest } from "./saved-request.js";
import { readTask, taskFiles } from "./task.js";
import { UserGit } from "../commit/user-git.js";
import { askToStart, DECLINED } from "./ask-to-start.js";
import { doWork, type Work } from "./do-work.js";
import type { RunRequest } from "./request.js";
import { withView } from "./with-view.js";
import { openWorktree, planIn, requireCommit } from "./worktree.js";

/** `ralph run`. Returns the exit code. `checkFlags` throws for flags that do not go together. */
export function run(given: Omit<RunRequest, "view">, checkFlags: () => void): Promise<number> {
  return withView(given, async (view, signal) => {
    checkFlags();
    const start = given.pr ? (await import("../pr/run.js")).runOnGitHub : runInFolder;
    return start({ ...given, view }, signal);
  });
}

async function runInFolder(request: RunRequest, signal: AbortSignal): Promise<Ending> {
  const { task: given, args, terminal, view, worktree } = request;
  const work: Work =
    given === undefined
      ? new PlanFile(request.plan ?? "")
      : { task: readTask(given), pinned: taskFiles(given).map((path) => resolve(path)) };
  const here = worktree ? findFolder(terminal.env) : folderFor(work, request);
  if (work instanceof PlanFile && !work.read().next) return finishedPlan(work, view);
  if (work instanceof PlanFile) work.requireWritable();

  const file = readConfigFile(here.workTree);
  const { sources, warnings } = terminalSources(file, request);
  const { chosen, ...found } = await chooseSettings(sources, here);
  const how = given === "-" ? "run `ralph resume`" : howToResume("ralph", args);
  const settings = { ...found.settings, howToResume: how };
  if (worktree) await requireCommit(here);
  // A branch is of no use without commits, so it gets them wherever git knows who to name.
  const commit =
    request.commit ||
    (worktree &&
      (await UserGit.forCommitting(here).then(
        () => true,
        () => false,
      )));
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
  return withLock(folder, () =>
    withLocalContext({ folder, settings, view, signal }, async (context) => {
      // Opening the folder undoes what the worker of a killed run had written there.
      if (!isDeepStrictEqual(readConfigFile(here.workTree), file)) {
        throw new UsageError(`${CONFIG_FILE} has changed since it was read. Look at it, and run the command again.`);
      }
      return doWork(context, place.work, { chosen, commit });
    }),
  );
}

/** This folder, unless the work is unfinished in one above, or Ralph is at work there. */
function folderFor(work: Work, { terminal: { env } }: RunRequest): Folder {
  const above = folderAbove(env);
  return above && (runningIn(above) !== undefined || isUnfinishedIn(work, above)) ? above : findFolder(env);
}

function isUnfinishedIn(work: Work, folder: Folder): boolean {
  if (work instanceof PlanFile) return newestRun(folder)?.task.plan === relative(folder.workTree, work.path);
  return unfinishedRunOf(work, newestRun(folder)) !== undefined;
}

function droppedLimits(work: Work, folder: Folder, { gates, maxCost }: Settings): string[] {
  const had = savedRequest(folder)?.settings ?? {};
  const lost = [gates.length === 0 && Boolean(had.gates?.length) && "gates", !maxCost && had["max-cost"] && "max-cost"];
  const names = lost.filter(Boolean).join(" and ");
  return names && isUnfinishedIn(work, folder)
    ? [`This goes on without the ${names} that it had. To keep them, run \`ralph resume\`.`]
    : [];
}

async function inWorktree(work: Work, from: Folder, { view }: RunRequest): Promise<{ folder: Folder; work: Work }> {
  const isPlan = work instanceof PlanFile;
  const workIn = (folder: Folder, copy = false): Work =>
    // The person may edit the task's file meanwhile, and the worktree's copy is not what the run is known by.
    isPlan ? new PlanFile(planIn(folder, from, work.path, { copy })) : { task: work.task };
  const { folder, branch, isNew } = await openWorktree(from, {
    title: isPlan ? work.name.replace(/\.\w+$/, "") : work.task.title,
    isUnfinished(other) {
      const there = workIn(other);
      return there instanceof PlanFile
        ? savedRequest(other)?.plan === there.name && there.isOpen()
        : isUnfinishedIn(there, other);
    },
  });
  view.tell(`Working on the branch ${branch}. To follow it: ${shellLine(["cd", folder.workTree])}`);
  return { folder, work: workIn(folder, isNew) };
}
