import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { decodeText } from "../../content/text/decode.js";
import { ancestorsOf } from "../../adapters/process/paths.js";

const MAX_BYTES = 1_000_000;

/** A look at the files of a folder. One that is missing, unreadable or huge says nothing about the project. */
export interface Project {
  names: string[];
  has(...names: string[]): boolean;
  /** The text of the first of these that is there, or "". */
  read(...names: string[]): Promise<string>;
  folder(name: string): Promise<Project>;
}

export async function openProject(dir: string): Promise<Project> {
  const names = (await readdir(dir).catch(() => [])).sort();
  return {
    names,
    has: (...wanted) => wanted.some((name) => names.includes(name)),
    async read(...wanted) {
      const name = wanted.find((candidate) => names.includes(candidate));
      return name === undefined ? "" : readText(join(dir, name)).catch(() => "");
    },
    folder: (name) => openProject(join(dir, name)),
  };
}

/** The text of a file at any depth, or "". */
export async function readPath(project: Project, path: string): Promise<string> {
  return path.startsWith("..") ? "" : (await project.folder(dirname(path))).read(basename(path));
}

async function readText(path: string): Promise<string> {
  const found = await stat(path);
  return found.isFile() && found.size <= MAX_BYTES ? decodeText(await readFile(path)) : "";
}

/** The top of the repository that `dir` is in, since GitHub reads `.github` only there. Outside one, `dir` itself. */
export function repositoryTop(dir: string): string {
  return [dir, ...ancestorsOf(dir)].find((folder) => existsSync(join(folder, ".git"))) ?? dir;
}

/** Nearest first. */
export function foldersUpToTop(dir: string): string[] {
  const top = repositoryTop(dir);
  return [...new Set([dir, ...ancestorsOf(dir)])]
    .filter((folder) => folder.length >= top.length)
    .sort((a, b) => b.length - a.length);
}
