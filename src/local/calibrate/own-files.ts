/** Gates and reviewers are measured as they are today, though an old commit may lack their files. */
import { constants, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { type Entry, MODE } from "../../adapters/git/entries.js";
import { attempt } from "../../adapters/process/paths.js";
import { scriptsOf } from "../../config/reviewer-files.js";
import { filesRunBy } from "../../content/tasks/tests.js";
import { digest } from "../../content/text/digest.js";
import type { AgentSpec } from "../../core/agent.js";
import { messageOf, RalphError } from "../../core/errors.js";
import { RULES_FILES } from "../../core/protected.js";
import type { CalibrationJob } from "./job.js";

const AS_THEY_ARE = {
  recursive: true,
  verbatimSymlinks: true,
  preserveTimestamps: true,
  mode: constants.COPYFILE_FICLONE,
};

/**
 * Gives a scratch clone the scripts that its commands run and, with no `setup`, the installed packages, unless `tree` has
 * its own. They are copies, since gates write to them. Returns the folders that the packages came from.
 */
export async function copyOwnFiles(
  job: CalibrationJob,
  { workTree, tree }: { workTree: string; tree: string },
): Promise<string[]> {
  const { settings, repository, trees } = job;
  const { setup = "", gates, reviewers } = settings;
  const own = (path: string): string => join(repository.folder.workTree, path);
  const installed = setup ? [] : await repository.installedFolders();
  const scripts = [setup, ...gates, ...reviewers.map(({ command = "" }) => command)].flatMap(filesRunBy);
  for (const path of [...installed, ...scripts.filter((script) => isFile(own(script)))]) {
    if (existsSync(join(workTree, path)) || (await trees.list(tree, path)).length > 0) continue;
    await cp(realpathSync(own(path)), join(workTree, path), AS_THEY_ARE).catch((error: unknown) => {
      throw new RalphError(
        `Ralph cannot copy ${path} to a scratch clone: ${messageOf(error)}. Mend that, or give --setup.`,
      );
    });
  }
  return installed.map(own);
}

/** The reviewer's rules and its script, which take the place of the commit's. */
export async function reviewersFiles({ repository, trees }: CalibrationJob, agent: AgentSpec): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const path of [RULES_FILES.reviewer, ...scriptsOf(agent)]) {
    const file = join(repository.folder.workTree, path);
    if (!isFile(file)) continue;
    const mode = statSync(file).mode & 0o100 ? MODE.program : MODE.file;
    entries.push({ path, mode, id: await trees.writeBlob(readFileSync(file)) });
  }
  return entries;
}

/** It changes when a script that these commands run does, or one of the `also`. */
export function digestOfScripts({ repository }: CalibrationJob, commands: string[], also: string[] = []): string {
  // `filesRunBy` does not tell an absolute path from one in the project.
  const paths = [...commands.flatMap(filesRunBy), ...also];
  const files = paths.flatMap((path) => [join(repository.folder.workTree, path), `/${path}`]).filter(isFile);
  return digest(files.map((file) => attempt(() => readFileSync(file, "latin1"))).join("\0"));
}

function isFile(path: string): boolean {
  return attempt(() => statSync(path).isFile()) === true;
}
