import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Sources } from "../../config/config.js";
import { UsageError } from "../../core/errors.js";
import { UserGit } from "../commit/user-git.js";
import { readConfigFile, terminalSources } from "../config-file.js";
import { type Folder, withLock } from "../folder.js";
import { newestRun } from "../history/runs.js";
import { folderOfRun } from "../nearest-run.js";
import { PlanFile } from "../plan/plan-file.js";
import type { CommandRequest } from "../terminal/terminal.js";
import { askToStart, DECLINED } from "./ask-to-start.js";
import { briefing } from "./briefing.js";
import { chooseSettings } from "./choose-settings.js";
import { withLocalContext } from "./context.js";
import { doWork, type Work } from "./do-work.js";
import { type SavedRequest, savedRequest, settingsOf } from "./saved-request.js";
import { withView } from "./with-view.js";

type ResumeRequest = CommandRequest & { yes?: boolean; json?: boolean };

const NOTHING =
  "There is no unfinished run here. Start one with `ralph run`. For a run in a worktree, change to that folder first.";
const UNKNOWN =
  "The settings that this run began with were not kept: an earlier release or `ralph-loop` started it. Check those above, and give any others as flags.";

/** `ralph resume`. Returns the exit code. */
export function resume(request: ResumeRequest): Promise<number> {
  return withView(request, async (view, signal) => {
    const folder = folderOfRun(request.terminal.env);
    const { work, saved } = unfinishedIn(folder);
    const { sources, warnings } = saved
      ? { sources: sourcesOf(saved, folder, request), warnings: [] }
      : terminalSources(readConfigFile(folder.workTree), request);
    const { chosen, ...found } = await chooseSettings(sources, folder);
    const settings = { ...found.settings, howToResume: "run `ralph resume`" };
    const commit = saved?.commit;
    if (commit) await UserGit.forCommitting(folder);

    return withLock(folder, async () => {
      const shown = work instanceof PlanFile ? work : work.task;
      for (const line of briefing({ work: shown, folder, settings, sources, commit })) view.tell(line);
      for (const warning of [...warnings, ...found.warnings, ...(saved ? [] : [UNKNOWN])]) view.warn(warning);
      // These very settings were agreed to when the run began.
      const declined = await askToStart(signal, request.yes || saved !== undefined);
      if (declined) return { outcome: declined, reason: DECLINED };
      return withLocalContext({ folder, settings, view, signal }, (context) =>
        doWork(context, work, { chosen, commit }),
      );
    });
  });
}

function unfinishedIn(folder: Folder): { work: Work; saved?: SavedRequest } {
  const [run, saved] = [newestRun(folder), savedRequest(folder)];
  if (!run) throw new UsageError(NOTHING);
  const { task, trigger, ending, headStatus } = run;
  if (task.plan !== undefined) {
    const path = resolve(folder.workTree, task.plan);
    if (!existsSync(path)) throw new UsageError(`The plan ${path} is gone. Put it back, and resume again.`);
    const work = new PlanFile(path);
    const lacksTick = ending?.outcome === "shipped" && !headStatus.ticked;
    if (!work.isOpen() && !lacksTick) throw new UsageError(NOTHING);
    work.requireWritable();
    return { work, saved: saved?.plan === work.path ? saved : undefined };
  }
  if (ending?.outcome === "shipped") throw new UsageError(NOTHING);
  const own = saved?.identity === trigger?.id ? saved : undefined;
  return { work: { task, identity: trigger?.id, pinned: own?.pinned }, saved: own };
}

/** Only a flag beats what the run had. The settings file is not read again: what it said then is in there. */
function sourcesOf(saved: SavedRequest, folder: Folder, { layers }: ResumeRequest): Sources {
  return { defaults: layers.slice(0, 1), given: [settingsOf(saved, folder), ...layers.slice(-1)] };
}
