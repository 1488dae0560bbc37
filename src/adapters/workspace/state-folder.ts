import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decodeText } from "../../content/text/decode.js";
import { Disk } from "./disk.js";

const MAX_BYTES = 1024 * 1024;

/** These tools read no `.gitignore` below the top, but do read the nearest settings. An agent may run them. */
const NOT_TO_BE_CHECKED = { ".prettierrc.yaml": "requirePragma: true\n", ".markdownlint.yaml": "default: false\n" };
const ASIDE = "state";

/** Whether a Ralph that was killed during a gate has left the state folder in its private one. */
export function isStateAside(privateDir: string): boolean {
  return existsSync(join(privateDir, ASIDE));
}

/** The files through which Ralph and its agents talk. An agent may have put anything in their place. */
export class StateFolder {
  private readonly aside: Disk;

  constructor(
    private readonly disk: Disk,
    private readonly dir: string,
    privateDir: string,
  ) {
    this.aside = new Disk(join(privateDir, ASIDE));
  }

  replace(files: Record<string, string | Uint8Array>): void {
    this.disk.makeRoom(this.dir);
    mkdirSync(this.disk.at(this.dir));
    this.hide();
    for (const [name, text] of Object.entries({ ...NOT_TO_BE_CHECKED, ...files }))
      writeFileSync(this.disk.at(`${this.dir}/${name}`), text);
  }

  setAside(): void {
    if (!this.disk.isFolder(this.dir)) return;
    this.disk.move(this.dir, this.aside, this.dir);
    this.disk.pruneAbove(this.dir);
  }

  putBack(): void {
    if (this.aside.stat(this.dir) && !this.disk.blocker(this.dir)) this.aside.move(this.dir, this.disk, this.dir);
    new Disk(dirname(this.aside.root)).remove(ASIDE);
  }

  /** Keeps the folder out of `git status` without touching the user's own ignore files. */
  hide(): void {
    const file = `${this.dir}/.gitignore`;
    if (!this.disk.isFolder(this.dir) || this.disk.stat(file)?.isFile()) return;
    this.disk.remove(file);
    writeFileSync(this.disk.at(file), "*\n");
  }

  read(name: string): { text: string } | { unreadable: string } | undefined {
    const path = this.find(name);
    const stats = path && this.disk.stat(path);
    if (!stats) return undefined;
    if (!stats.isFile()) return { unreadable: `${name} is not a regular file` };
    if (stats.size > MAX_BYTES) return { unreadable: `${name} is larger than 1 MB` };
    if (!this.disk.canRead(path)) return { unreadable: `${name} has no read permission` };
    return { text: decodeText(this.disk.read(path)) };
  }

  /** Of several spellings the newest wins: it is the agent's, and the older one is what Ralph wrote. */
  private find(name: string): string | undefined {
    if (!this.disk.isFolder(this.dir)) return undefined;
    const changedAt = (path: string): number => this.disk.stat(path)?.ctimeMs ?? 0;
    const isExact = (path: string): number => Number(basename(path) === name);
    return this.disk
      .children(this.dir)
      .filter((path) => basename(path).toLowerCase() === name.toLowerCase())
      .sort((a, b) => changedAt(b) - changedAt(a) || isExact(a) - isExact(b))[0];
  }
}
