import { mkdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isWithin } from "../git/paths.js";
import { Disk } from "./disk.js";
import { harmlessSettings } from "./git-config.js";

/** The parts of a git directory that hold no credential and run nothing. */
const PLAIN = ["HEAD", "index", "shallow", "packed-refs", "refs"];
/** The parts that say what history is or where work stands. At the top, only Ralph writes them. */
const RALPHS =
  /^([A-Z_]+|index|sharedindex\..*|shallow|packed-refs|refs|logs|commondir|worktrees|rebase-.*|sequencer)$/;

interface Version {
  /** Its folder in the store. */
  dir: string;
  /** The text of each submodule's `.git` file, by its path in the work tree. */
  pointers: Map<string, string>;
}

/**
 * What each throwaway `.git` starts from: the checkout's submodules and LFS files, and then whatever `setup` left.
 * Objects are borrowed from here and never copied, so children must be able to read this folder.
 */
export class KeptGit {
  readonly store: Disk;
  private versions: Version[] = [];
  private cameWithCheckout = new Set<string>();

  constructor(
    private readonly disk: Disk,
    privateDir: string,
  ) {
    this.store = new Disk(join(privateDir, "kept-git"));
    mkdirSync(this.store.root, { recursive: true });
  }

  /** The folders of LFS content. */
  get lfsStores(): Disk[] {
    const stores = this.versions.map(({ dir }) => `${dir}/lfs/objects`);
    return stores.filter((path) => this.store.isFolder(path)).map((path) => new Disk(join(this.store.root, path)));
  }

  /** Takes from the checkout's own `.git`, which stays as it is. */
  takeOriginal(submodules: string[]): void {
    const { disk, store } = this;
    this.versions = [{ dir: "0", pointers: this.pointersIn(submodules) }];
    this.cameWithCheckout = new Set(this.dotGitsIn(submodules));
    store.remove("0");
    const share = (path: string): void => {
      for (const file of disk.walk(`.git/${path}`)) disk.share(file, store, file.replace(".git", "0"));
    };
    share("lfs/objects");
    for (const module of modulesOf(disk, ".git")) {
      for (const part of [...PLAIN, "objects", "lfs/objects"]) share(`${module}/${part}`);
      store.write(`0/${module}/config`, harmlessSettings(disk.text(`.git/${module}/config`)));
    }
  }

  /** Takes the throwaway `.git` as `setup` left it. */
  takeSetUp(submodules: string[]): void {
    const { disk, store } = this;
    if (!disk.stat(".git")?.isDirectory()) return;
    for (const path of this.dotGitsIn(submodules).filter((path) => disk.isFolder(path))) {
      const module = `.git/modules/${dirname(path)}`;
      disk.move(path, disk, module);
      disk.write(path, `gitdir: ${relative(dirname(path), module)}\n`);
    }
    const dir = String(this.versions.length);
    this.versions.push({ dir, pointers: this.pointersIn(submodules) });
    disk.move(".git", store, dir);
    // Git follows only five levels of these, so each `.git` is told of every version instead.
    for (const module of [".", ...modulesOf(store, dir)]) store.remove(join(dir, module, "objects/info/alternates"));
  }

  forgetSetUp(): void {
    for (const { dir } of this.versions.splice(1)) this.store.remove(dir);
  }

  /** A file at the top of what `setup` left. */
  text(name: string): string {
    return this.versions.length > 1 ? this.store.text(`${this.versions.at(-1)!.dir}/${name}`) : "";
  }

  /** The refs that `setup` left, each with its object. */
  refs(): [string, string][] {
    const dir = this.versions.at(-1)?.dir ?? "0";
    const loose = [...this.store.walk(`${dir}/refs`)].map((path) => path.slice(dir.length + 1));
    const lines = [this.text("packed-refs"), ...loose.map((name) => `${this.text(name).trim()} ${name}`)].join("\n");
    const matches = lines.matchAll(/^([0-9a-f]{40}) (refs\/(?:heads|tags|remotes)\/\S+)$/gm);
    return Array.from(matches, (match) => [match[2]!, match[1]!]);
  }

  /** The folders of objects that the git directory at `module` borrows. */
  objects(module: string, onlyOriginal = false): string[] {
    const paths = this.versions.slice(0, onlyOriginal ? 1 : undefined).map(({ dir }) => join(dir, module, "objects"));
    return paths.filter((path) => this.store.isFolder(path)).map((path) => join(this.store.root, path));
  }

  submoduleObjects(): string[] {
    const modules = new Set(this.versions.flatMap(({ dir }) => modulesOf(this.store, dir)));
    return [...modules].flatMap((module) => this.objects(module));
  }

  /** Copies it into a new `.git`. `plain` leaves out hooks, and every setting that could run a program. */
  copyOut(plain: boolean): void {
    const { disk, store } = this;
    const dir = this.versions.at(-1)?.dir ?? "0";
    const copy = (module: string, wanted: (name: string) => boolean): void => {
      for (const path of store.children(join(dir, module))) {
        const name = basename(path);
        if (["objects", "lfs", "modules"].includes(name) || name.endsWith(".lock") || !wanted(name)) continue;
        store.duplicate(path, disk, join(".git", module, name));
      }
    };
    if (!plain) copy(".", (name) => !RALPHS.test(name));
    for (const module of modulesOf(store, dir)) {
      copy(module, (name) => !plain || PLAIN.includes(name));
      if (plain) disk.write(`.git/${module}/config`, harmlessSettings(store.text(`${dir}/${module}/config`)));
      if (!disk.stat(`.git/${module}/refs`)) mkdirSync(disk.at(`.git/${module}/refs`));
      disk.write(`.git/${module}/objects/info/alternates`, `${this.objects(module).join("\n")}\n`);
    }
  }

  /** Points the kept submodules at `.git` again. One that an agent or a gate fetched is emptied, to be fetched anew. */
  reconnect(submodules: string[]): void {
    const { disk } = this;
    const pointers = this.versions.at(-1)?.pointers ?? new Map<string, string>();
    for (const path of this.dotGitsIn(submodules).filter((path) => !pointers.has(path) && disk.stat(path))) {
      for (const child of this.cameWithCheckout.has(path) ? [path] : disk.children(dirname(path))) disk.remove(child);
    }
    const shown = new Set(submodules);
    for (const [path, text] of pointers)
      if (isWithin(path, shown) && disk.isFolder(dirname(path))) disk.write(path, text);
  }

  private dotGitsIn(submodules: string[]): string[] {
    const present = submodules.filter((path) => this.disk.isFolder(path));
    return present.flatMap((path) => [...this.disk.walk(path)]).filter((path) => path.endsWith("/.git"));
  }

  /** Only those that lead into `.git/modules`, where Ralph decides what a reviewer's git finds. */
  private pointersIn(submodules: string[]): Map<string, string> {
    const { disk } = this;
    const modules = new Set(modulesOf(disk, ".git").map((module) => join(disk.root, ".git", module)));
    const pointers = new Map<string, string>();
    for (const path of this.dotGitsIn(submodules)) {
      const folder = join(disk.root, dirname(path));
      const target = resolve(folder, /^gitdir: (.+)/.exec(disk.text(path))?.[1] ?? "");
      if (modules.has(target)) pointers.set(path, `gitdir: ${relative(folder, target)}\n`);
    }
    return pointers;
  }
}

/** The git directories of submodules, at any depth, relative to `gitDir`. */
function modulesOf(disk: Disk, gitDir: string): string[] {
  const search = (path: string): string[] => {
    if (!disk.isFolder(path)) return [];
    if (disk.stat(`${path}/HEAD`)?.isFile()) return [path, ...search(`${path}/modules`)];
    return disk.children(path).flatMap(search);
  };
  return search(`${gitDir}/modules`).map((path) => path.slice(gitDir.length + 1));
}
