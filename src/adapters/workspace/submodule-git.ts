import { mkdirSync } from "node:fs";
import { join, relative } from "node:path";
import type { Disk } from "./disk.js";
import { quoted } from "./git-config.js";

export interface Connection {
  path: string;
  commit: string;
  name: string;
  url?: string;
  /** The folders of objects to borrow. */
  objects: string[];
  /** Whether the commit's parents may be missing. */
  isShallow: boolean;
  /** An index that holds the commit. */
  index: Buffer;
}

/** The git directory of the repository at `path`, if it is in the work tree. */
export function gitDirOf(disk: Disk, path: string): string | undefined {
  const dotGit = join(path, ".git");
  if (disk.isFolder(dotGit)) return dotGit;
  const target = /^gitdir: (.+)/.exec(disk.text(dotGit))?.[1];
  const dir = target && (target.startsWith("/") ? relative(disk.root, target) : join(path, target));
  return dir && !dir.startsWith("..") && disk.isFolder(dir) ? dir : undefined;
}

/** The commit that is checked out at `path`. It is read from the files, since Ralph's git opens no child's repository. */
export function commitAt(disk: Disk, path: string): string | undefined {
  const dir = gitDirOf(disk, path);
  if (!dir) return undefined;
  const head = disk.text(`${dir}/HEAD`);
  const ref = /^ref: (refs\/(?!.*\.\.).+)/.exec(head)?.[1];
  const packed = () =>
    disk
      .text(`${dir}/packed-refs`)
      .split("\n")
      .find((line) => line.endsWith(` ${ref}`));
  return /^[0-9a-f]{40}/.exec(ref ? disk.text(`${dir}/${ref}`) || (packed() ?? "") : head)?.[0];
}

/** Makes the throwaway `.git` agree with a submodule's files, as `git submodule update --init` would. */
export function connect(disk: Disk, parent: string, { path, commit, name, url, ...held }: Connection): void {
  const outer = gitDirOf(disk, parent) ?? ".git";
  const known = gitDirOf(disk, path);
  const dir = known ?? `${outer}/modules/${name}`;
  const append = (file: string, text: string): void => disk.write(file, disk.text(file) + text);
  if (!known) {
    const address = url ? `\turl = ${quoted(url)}\n` : "";
    const section = `[submodule ${quoted(name)}]\n`;
    if (!disk.text(`${outer}/config`).includes(section))
      append(`${outer}/config`, `${section}${address}\tactive = true\n`);
    disk.makeRoom(dir);
    mkdirSync(disk.at(`${dir}/refs`), { recursive: true });
    disk.write(`${dir}/config`, `[remote "origin"]\n${address}\tfetch = +refs/heads/*:refs/remotes/origin/*\n`);
    disk.write(`${path}/.git`, `gitdir: ${relative(path, dir)}\n`);
  }
  disk.write(`${dir}/HEAD`, `${commit}\n`);
  disk.write(`${dir}/objects/info/alternates`, `${held.objects.join("\n")}\n`);
  disk.put(`${dir}/index`, { base64: held.index.toString("base64"), mode: 0o644 });
  if ((held.isShallow || !known) && !disk.text(`${dir}/shallow`).includes(commit))
    append(`${dir}/shallow`, `${commit}\n`);
}
