import {
  ancestorsOf
} from "./adapters-process-paths.js";
import {
  decodeText
} from "./content-text-decode.js";

// src/local/init/project.ts
import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
var MAX_BYTES = 1e6;
async function openProject(dir) {
  const names = (await readdir(dir).catch(() => [])).sort();
  return {
    names,
    has: (...wanted) => wanted.some((name) => names.includes(name)),
    async read(...wanted) {
      const name = wanted.find((candidate) => names.includes(candidate));
      return name === void 0 ? "" : readText(join(dir, name)).catch(() => "");
    },
    folder: (name) => openProject(join(dir, name))
  };
}
async function readPath(project, path) {
  return path.startsWith("..") ? "" : (await project.folder(dirname(path))).read(basename(path));
}
async function readText(path) {
  const found = await stat(path);
  return found.isFile() && found.size <= MAX_BYTES ? decodeText(await readFile(path)) : "";
}
function repositoryTop(dir) {
  return [dir, ...ancestorsOf(dir)].find((folder) => existsSync(join(folder, ".git"))) ?? dir;
}
function foldersUpToTop(dir) {
  const top = repositoryTop(dir);
  return [.../* @__PURE__ */ new Set([dir, ...ancestorsOf(dir)])].filter((folder) => folder.length >= top.length).sort((a, b) => b.length - a.length);
}

export {
  openProject,
  readPath,
  repositoryTop,
  foldersUpToTop
};
