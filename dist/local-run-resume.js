import {
  doWork,
  savedRequest,
  settingsOf
} from "./local-run-do-work.js";
import {
  UserGit
} from "./local-commit-user-git.js";
import {
  withView
} from "./local-run-with-view.js";
import {
  withLocalContext
} from "./local-run-run-task.js";
import "./local-run-steering.js";
import "./local-terminal-interrupt.js";
import {
  DECLINED,
  askToStart,
  chooseSettings
} from "./local-run-choose-settings.js";
import {
  briefing
} from "./local-run-briefing.js";
import {
  PlanFile
} from "./local-plan-plan-file.js";
import "./local-terminal-questions.js";
import "./local-init-gates.js";
import {
  folderOfRun
} from "./local-nearest-run.js";
import {
  withLock
} from "./local-folder.js";
import "./local-terminal-views-create.js";
import "./package-picocolors.js";
import "./local-terminal-terminal.js";
import "./content-reports-results.js";
import "./job-drive-run.js";
import "./content-reports-commits.js";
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
import "./local-init-project.js";
import "./config-file.js";
import "./core-commands.js";
import "./adapters-clock.js";
import "./adapters-agents-find.js";
import "./package-zod.js";
import "./adapters-git-git.js";
import "./core-fold.js";
import "./core-run.js";
import "./adapters-agents-table.js";
import "./package-jsonc-parser.js";
import "./core-spending.js";
import "./adapters-git-isolation.js";
import "./config-config.js";
import "./config-layers.js";
import "./content-text-digest.js";
import "./core-protected.js";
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
  UsageError
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/run/resume.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";
var NOTHING = "There is no unfinished run here. Start one with `ralph run`. For a run in a worktree, change to that folder first.";
var UNKNOWN = "The settings that this run began with were not kept: an earlier release or `ralph-loop` started it. Check those above, and give any others as flags.";
function resume(request) {
  return withView(request, async (view, signal) => {
    const folder = folderOfRun(request.terminal.env);
    const { work, saved } = unfinishedIn(folder);
    const { sources, warnings } = saved ? { sources: sourcesOf(saved, folder, request), warnings: [] } : terminalSources(readConfigFile(folder.workTree), request);
    const { chosen, ...found } = await chooseSettings(sources, folder);
    const settings = { ...found.settings, howToResume: "run `ralph resume`" };
    const commit = saved?.commit;
    if (commit) await UserGit.forCommitting(folder);
    return withLock(folder, async () => {
      const shown = work instanceof PlanFile ? work : work.task;
      for (const line of briefing({ work: shown, folder, settings, sources, commit })) view.tell(line);
      for (const warning of [...warnings, ...found.warnings, ...saved ? [] : [UNKNOWN]]) view.warn(warning);
      const declined = await askToStart(signal, request.yes || saved !== void 0);
      if (declined) return { outcome: declined, reason: DECLINED };
      return withLocalContext(
        { folder, settings, view, signal },
        (context) => doWork(context, work, { chosen, commit })
      );
    });
  });
}
function unfinishedIn(folder) {
  const [run, saved] = [newestRun(folder), savedRequest(folder)];
  if (!run) throw new UsageError(NOTHING);
  const { task, trigger, ending, headStatus } = run;
  if (task.plan !== void 0) {
    const path = resolve(folder.workTree, task.plan);
    if (!existsSync(path)) throw new UsageError(`The plan ${path} is gone. Put it back, and resume again.`);
    const work = new PlanFile(path);
    const lacksTick = ending?.outcome === "shipped" && !headStatus.ticked;
    if (!work.isOpen() && !lacksTick) throw new UsageError(NOTHING);
    work.requireWritable();
    return { work, saved: saved?.plan === work.path ? saved : void 0 };
  }
  if (ending?.outcome === "shipped") throw new UsageError(NOTHING);
  const own = saved?.identity === trigger?.id ? saved : void 0;
  return { work: { task, identity: trigger?.id, pinned: own?.pinned }, saved: own };
}
function sourcesOf(saved, folder, { layers }) {
  return { defaults: layers.slice(0, 1), given: [settingsOf(saved, folder), ...layers.slice(-1)] };
}
export {
  resume
};
