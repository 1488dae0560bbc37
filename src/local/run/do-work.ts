import type { Layer } from "../../config/layers.js";
import { commitRun } from "../commit/commit.js";
import { uncommittedPaths, warnOfChangesTo } from "../commit/uncommitted.js";
import { UserGit } from "../commit/user-git.js";
import { PlanFile } from "../plan/plan-file.js";
import { runStories } from "../plan/stories.js";
import type { Ending, LocalContext } from "./context.js";
import { identityOf, type LocalTask, runTask } from "./run-task.js";
import { saveRequest } from "./saved-request.js";

export type Work = PlanFile | LocalTask;

/** Works on a task or a plan, having noted all that `ralph resume` would need to go on with it. */
export async function doWork(
  context: LocalContext,
  work: Work,
  { chosen: settings, commit }: { chosen: Layer; commit?: boolean },
): Promise<Ending> {
  const { folder } = context;
  const repository = commit ? await UserGit.forCommitting(folder) : undefined;
  if (work instanceof PlanFile) {
    saveRequest(folder, { settings, commit, plan: work.path, pinned: [] });
    return runStories(work, context, repository);
  }

  saveRequest(folder, { settings, commit, identity: identityOf(work), pinned: work.pinned ?? [] });
  const uncommitted = await uncommittedPaths(folder);
  const ending = await runTask(context, work);
  await warnOfChangesTo(uncommitted, context);
  if (repository && ending.outcome === "shipped") await commitRun(context, repository);
  return ending;
}
