import { accessSync, constants, lstatSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { UsageError } from "../../core/errors.js";
import { proposalText } from "../../content/tasks/plans/proposal.js";
import { readConfigFile, terminalSources } from "../config-file.js";
import { copyProject } from "../copy-project.js";
import { findFolder, type Folder, withLock } from "../folder.js";
import { newestRun } from "../history/runs.js";
import { repositoryTop } from "../init/project.js";
import { askToStart, DECLINED } from "../run/ask-to-start.js";
import { briefing } from "../run/briefing.js";
import { chooseSettings } from "../run/choose-settings.js";
import { withLocalContext } from "../run/context.js";
import { howToResume, shellLine } from "../run/how-to-resume.js";
import { runTask } from "../run/run-task.js";
import { readTask } from "../run/task.js";
import { withView } from "../run/with-view.js";
import type { CommandRequest } from "../terminal/terminal.js";

type DraftRequest = CommandRequest & { output?: string; profile?: string; yes?: boolean; json?: boolean };

/** `ralph plan --draft`. Returns the exit code. The agents work in a copy, so the folder and its own run stay as they are. */
export function draft(argument: string, request: DraftRequest, args: string[]): Promise<number> {
  return withView(request, async (view, signal) => {
    const output = requireNewFile(request.output);
    const task = readTask(argument);
    const here = findFolder(request.terminal.env);
    const { sources, warnings } = terminalSources(readConfigFile(here.workTree), request);
    // Reading the code needs neither.
    sources.given.push({ gates: [], setup: "" });
    const found = await chooseSettings(sources, here);
    const settings = { ...found.settings, setup: undefined, howToResume: `start over: ${howToResume("ralph", args)}` };
    for (const line of briefing({ work: task, folder: here, settings, sources, draft: output })) view.tell(line);
    for (const warning of warnings) view.warn(warning);
    const declined = await askToStart(signal, request.yes);
    if (declined) return { outcome: declined, reason: DECLINED };

    return inCopyOf(here, async (folder) => {
      const ending = await withLocalContext({ folder, settings, view, signal }, (context) =>
        runTask(context, { task, wantsPlan: true }),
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

/** Asked before the plan is paid for. */
function requireNewFile(output: string | undefined): string {
  if (!output) throw new UsageError("Say where the plan goes: -o plan.json.");
  if (/\.(?:md|markdown|mdx|txt)$/i.test(output))
    throw new UsageError("A draft is JSON or YAML. Name it so, such as -o plan.json.");
  if (lstatSync(output, { throwIfNoEntry: false }))
    throw new UsageError(`${output} already exists. Delete it, or name another file.`);
  try {
    accessSync(`${dirname(resolve(output))}/`, constants.W_OK);
  } catch {
    throw new UsageError(
      `Ralph could not write ${output}. Name a file in a folder that exists and that you can write.`,
    );
  }
  return output;
}

async function inCopyOf<T>(
  { workTree, env, transcriptsDir }: Folder,
  action: (folder: Folder) => Promise<T>,
): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), "ralph-plan-"));
  const top = repositoryTop(workTree);
  const copy = join(scratch, basename(top));
  const made: string[] = [scratch];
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
