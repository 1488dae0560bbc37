import {
  findFolder,
  runningIn
} from "./local-folder.js";
import {
  JsonFile
} from "./adapters-workspace-json-file.js";
import {
  foldersUpToTop,
  repositoryTop
} from "./local-init-project.js";

// src/local/nearest-run.ts
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
function folderAbove(env) {
  const folders = foldersUpToTop(realpathSync(process.cwd())).map((folder) => findFolder(env, folder));
  return folders.find((folder) => hasRun(folder) || runningIn(folder) !== void 0);
}
function folderOfRun(env, { changes = false } = {}) {
  const own = findFolder(env);
  const nearest = folderAbove(env);
  const last = nearest ? void 0 : lastFolderFile(env, own.workTree).read();
  const isMeant = last !== void 0 && existsSync(last) && (!changes || last.startsWith(`${own.workTree}/`));
  return nearest ?? (isMeant ? findFolder(env, last) : own);
}
function noteFolder({ env, workTree }) {
  if (workTree === repositoryTop(workTree)) return;
  mkdirSync(findFolder(env, repositoryTop(workTree)).privateDir, { recursive: true, mode: 448 });
  lastFolderFile(env, workTree).write(workTree);
}
function hasRun({ journalFile, privateDir }) {
  return existsSync(journalFile) || existsSync(join(privateDir, "aside"));
}
function lastFolderFile(env, dir) {
  return new JsonFile(join(findFolder(env, repositoryTop(dir)).privateDir, "last-folder.json"));
}

export {
  folderAbove,
  folderOfRun,
  noteFolder
};
