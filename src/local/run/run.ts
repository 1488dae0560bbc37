import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../core/errors.js";
import { CONFIG_FILE } from "../../core/protected.js";
import { exitCodeOf } from "../../content/reports/results.js";
import { readConfigFile, terminalSources } from "../config-file.js";
import { findFolder, withLock } from "../folder.js";
import { type Ending, withLocalContext } from "./context.js";
import { briefing } from "./briefing.js";
import { chooseSettings } from "./choose-settings.js";
import { commitRun } from "../commit/commit.js";
import { howToResume } from "./how-to-resume.js";
import { listenForInterrupt } from "../terminal/interrupt.js";
import { PlanFile } from "../plan/plan-file.js";
import { runTask } from "./run-task.js";
import { finishedPlan, runStories } from "../plan/stories.js";
import { readTask, taskFiles } from "./task.js";
import { uncommittedPaths, warnOfChangesTo } from "../commit/uncommitted.js";
import { UserGit } from "../commit/user-git.js";
import { createView, showFailure } from "../terminal/views/create.js";
import { askToStart, DECLINED } from "./ask-to-start.js";
import type { RunRequest } from "./request.js";

/** `ralph run`. Returns the exit code. `checkFlags` throws for flags that do not go together. */
export async function run(given: Omit<RunRequest, "view">, checkFlags: () => void): Promise<number> {
  const view = createView(given.terminal, given);
  try {
    checkFlags();
    const start = given.pr ? (await import("../pr/run.js")).runOnGitHub : runInFolder;
    const interrupt = listenForInterrupt(view);
    const { outcome, reason } = await start({ ...given, view }, interrupt.signal);
    view.finish({ outcome, reason });
    return outcome === "waiting" ? interrupt.exitCode() : exitCodeOf(outcome);
  } catch (error) {
    showFailure(view, error);
    throw error;
  }
}

async function runInFolder(request: RunRequest, signal: AbortSignal): Promise<Ending> {
  const { task: given, args, terminal, view } = request;
  const folder = findFolder(terminal.env);
  const work = given === undefined ? new PlanFile(request.plan ?? "") : readTask(given);
  if (work instanceof PlanFile && !work.read().next) return finishedPlan(work, view);
  if (work instanceof PlanFile) work.requireWritable();

  const file = readConfigFile(folder.workTree);
  const { sources, warnings } = terminalSources(file, request);
  const chosen = await chooseSettings(sources, folder);
  const settings = { ...chosen.settings, howToResume: howToResume("ralph", args) };
  const repository = request.commit ? await UserGit.forCommitting(folder) : undefined;

  return withLock(folder, async () => {
    for (const line of briefing({ work, folder, settings, sources, commit: repository !== undefined })) view.tell(line);
    for (const warning of [...warnings, ...chosen.warnings]) view.warn(warning);
    const declined = await askToStart(signal, request.yes);
    if (declined) {
      view.tell(DECLINED.why);
      return { outcome: declined, reason: DECLINED };
    }

    return withLocalContext({ folder, settings, view, signal }, async (context) => {
      // Opening the folder undoes what the worker of a killed run had written there.
      if (!isDeepStrictEqual(readConfigFile(folder.workTree), file)) {
        throw new UsageError(`${CONFIG_FILE} has changed since it was read. Look at it, and run the command again.`);
      }
      if (work instanceof PlanFile) return runStories(work, context, repository);
      const uncommitted = await uncommittedPaths(folder);
      const ending = await runTask(context, { task: work, pinned: taskFiles(given ?? "") });
      await warnOfChangesTo(uncommitted, context);
      if (repository && ending.outcome === "shipped") await commitRun(context, repository);
      return ending;
    });
  });
}
