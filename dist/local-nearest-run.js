import {
  JsonFile
} from "./adapters-workspace-json-file.js";
import {
  findFolder,
  runningIn
} from "./local-folder.js";
import {
  foldersUpToTop,
  repositoryTop
} from "./local-init-project.js";

// src/local/nearest-run.ts
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
function folderOfRun(env, dir = process.cwd()) {
  const folders = foldersUpToTop(realpathSync(dir)).map((folder) => findFolder(env, folder));
  const nearest = folders.find((folder) => hasRun(folder) || runningIn(folder) !== void 0);
  const last = nearest ? void 0 : lastFolderFile(env, dir).read();
  return nearest ?? findFolder(env, last !== void 0 && existsSync(last) ? last : dir);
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
  folderOfRun,
  noteFolder
};
