/** Which folder's run a command means, wherever in the repository it is typed. */
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../adapters/process/options.js";
import { JsonFile } from "../adapters/workspace/json-file.js";
import { findFolder, type Folder, runningIn } from "./folder.js";
import { foldersUpToTop, repositoryTop } from "./init/project.js";

/** The nearest folder that has run Ralph, from this one up to the repository's top. */
export function folderAbove(env: Env): Folder | undefined {
  const folders = foldersUpToTop(realpathSync(process.cwd())).map((folder) => findFolder(env, folder));
  return folders.find((folder) => hasRun(folder) || runningIn(folder) !== undefined);
}

/** That, or else the subfolder that ran Ralph last. A command that `changes` something never takes one beside this. */
export function folderOfRun(env: Env, { changes = false } = {}): Folder {
  const own = findFolder(env);
  const nearest = folderAbove(env);
  const last = nearest ? undefined : lastFolderFile(env, own.workTree).read();
  const isMeant = last !== undefined && existsSync(last) && (!changes || last.startsWith(`${own.workTree}/`));
  return nearest ?? (isMeant ? findFolder(env, last) : own);
}

/** So that a run in a subfolder is found from the rest of the repository. */
export function noteFolder({ env, workTree }: Folder): void {
  if (workTree === repositoryTop(workTree)) return;
  mkdirSync(findFolder(env, repositoryTop(workTree)).privateDir, { recursive: true, mode: 0o700 });
  lastFolderFile(env, workTree).write(workTree);
}

/** After `ralph reset` its runs are only put aside. */
function hasRun({ journalFile, privateDir }: Folder): boolean {
  return existsSync(journalFile) || existsSync(join(privateDir, "aside"));
}

function lastFolderFile(env: Env, dir: string): JsonFile<string> {
  return new JsonFile(join(findFolder(env, repositoryTop(dir)).privateDir, "last-folder.json"));
}
