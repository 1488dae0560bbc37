/** Which folder's run a command means, wherever in the repository it is typed. */
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../adapters/process/options.js";
import { JsonFile } from "../adapters/workspace/json-file.js";
import { findFolder, type Folder, runningIn } from "./folder.js";
import { foldersUpToTop, repositoryTop } from "./init/project.js";

/** The nearest folder that has run Ralph, from this one up to the repository's top. Failing that, the last one that did. */
export function folderOfRun(env: Env, dir = process.cwd()): Folder {
  const folders = foldersUpToTop(realpathSync(dir)).map((folder) => findFolder(env, folder));
  const nearest = folders.find((folder) => hasRun(folder) || runningIn(folder) !== undefined);
  const last = nearest ? undefined : lastFolderFile(env, dir).read();
  return nearest ?? findFolder(env, last !== undefined && existsSync(last) ? last : dir);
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
