import {
  withView
} from "./local-run-with-view.js";
import {
  runTask,
  withLocalContext
} from "./local-run-run-task.js";
import "./local-run-steering.js";
import {
  readTask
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
import "./local-plan-plan-file.js";
import {
  copyProject
} from "./local-copy-project.js";
import "./local-terminal-questions.js";
import "./local-init-gates.js";
import "./local-nearest-run.js";
import {
  findFolder,
  withLock
} from "./local-folder.js";
import "./local-terminal-views-create.js";
import "./package-picocolors.js";
import "./local-terminal-terminal.js";
import "./content-reports-results.js";
import "./job-drive-run.js";
import "./content-reports-commits.js";
import "./content-tasks-text.js";
import {
  proposalText
} from "./engine-tree-review.js";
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

// src/local/plan/draft.ts
import { accessSync, constants, lstatSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
function draft(argument, request, args) {
  return withView(request, async (view, signal) => {
    const output = requireNewFile(request.output);
    const task = readTask(argument);
    const here = findFolder(request.terminal.env);
    const { sources, warnings } = terminalSources(readConfigFile(here.workTree), request);
    sources.given.push({ gates: [], setup: "" });
    const found = await chooseSettings(sources, here);
    const settings = { ...found.settings, setup: void 0, howToResume: `start over: ${howToResume("ralph", args)}` };
    for (const line of briefing({ work: task, folder: here, settings, sources, draft: output })) view.tell(line);
    for (const warning of warnings) view.warn(warning);
    const declined = await askToStart(signal, request.yes);
    if (declined) return { outcome: declined, reason: DECLINED };
    return inCopyOf(here, async (folder) => {
      const ending = await withLocalContext(
        { folder, settings, view, signal },
        (context) => runTask(context, { task, wantsPlan: true })
      );
      const plan = newestRun(folder)?.plan;
      if (ending.outcome !== "shipped" || !plan) {
        view.note(`No plan was written. The calls' transcripts are in ${here.transcriptsDir}.`);
        return ending;
      }
      writeFileSync(output, proposalText(plan, output), { flag: "wx" });
      view.note(`Wrote ${output}. To work through it: ${shellLine(["ralph", "run", "--plan", output])}`);
      return ending;
    });
  });
}
function requireNewFile(output) {
  if (!output) throw new UsageError("Say where the plan goes: -o plan.json.");
  if (/\.(?:md|markdown|mdx|txt)$/i.test(output))
    throw new UsageError("A draft is JSON or YAML. Name it so, such as -o plan.json.");
  if (lstatSync(output, { throwIfNoEntry: false }))
    throw new UsageError(`${output} already exists. Delete it, or name another file.`);
  try {
    accessSync(`${dirname(resolve(output))}/`, constants.W_OK);
  } catch {
    throw new UsageError(
      `Ralph could not write ${output}. Name a file in a folder that exists and that you can write.`
    );
  }
  return output;
}
async function inCopyOf({ workTree, env, transcriptsDir }, action) {
  const scratch = mkdtempSync(join(tmpdir(), "ralph-plan-"));
  const top = repositoryTop(workTree);
  const copy = join(scratch, basename(top));
  const made = [scratch];
  try {
    await copyProject(top, copy);
    const dir = join(copy, relative(top, workTree));
    mkdirSync(dir, { recursive: true });
    const folder = findFolder(env, dir);
    made.push(folder.privateDir, findFolder(env, copy).privateDir);
    return await withLock(folder, () => action({ ...folder, transcriptsDir }));
  } finally {
    for (const path of made) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
}
export {
  draft
};
