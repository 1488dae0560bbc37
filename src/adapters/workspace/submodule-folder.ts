import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Entry, MODE } from "../git/entries.js";
import type { GitOptions } from "../git/git.js";
import { isWithin, joinZ, splitZ } from "../git/paths.js";
import type { SubmoduleCommits } from "../git/submodule-commits.js";
import { isIgnoreFile, type WorkTree } from "./work-tree.js";

/** One submodule's files. Those that nobody has touched are not written again, so what `setup` did to them stays. */
export class SubmoduleFolder {
  /** Absent while the folder holds no commit. */
  commit?: string;
  /** The submodules in it, by their paths in it. Their files are not among its own. */
  nested: Entry[] = [];
  private stamps = new Map<string, string>();

  constructor(
    private readonly work: WorkTree,
    private readonly commits: SubmoduleCommits,
    readonly path: string,
  ) {}

  /** Takes the files as they are for that commit's, but for those that are `lost`. */
  accept(commit: string | undefined, nested: Entry[], lost: string[] = []): void {
    this.commit = commit;
    this.nested = nested.filter(({ mode }) => mode === MODE.submodule);
    this.stamps = this.look();
    for (const path of lost)
      if (path.startsWith(`${this.path}/`)) this.stamps.set(path.slice(this.path.length + 1), "");
  }

  /** The files that have changed or gone since `accept`, and those that are new. */
  differences(): { changed: Set<string>; added: string[] } {
    const { disk } = this.work;
    if (!disk.isFolder(this.path)) {
      disk.makeRoom(this.path);
      mkdirSync(disk.at(this.path));
    }
    const now = this.look();
    const changed = [...this.stamps].filter(([file, stamp]) => now.get(file) !== stamp).map(([file]) => file);
    return { changed: new Set(changed), added: [...now.keys()].filter((file) => !this.stamps.has(file)) };
  }

  empty(): void {
    for (const child of this.work.disk.children(this.path)) this.work.disk.remove(child);
    this.accept(undefined, []);
  }

  /** Writes those of the commit's files that are `changed`, or that differ from the last commit's. */
  async write(commit: string, entries: Entry[], changed: Set<string>): Promise<void> {
    const { disk, trees } = this.work;
    const old = this.commit === commit ? entries : this.commit && (await this.commits.list(this.commit));
    if (!old) this.empty();
    const keyOf = ({ mode, id, path }: Entry): string => `${mode} ${mode === MODE.submodule ? "" : id} ${path}`;
    const [before, after] = [new Set((old || []).map(keyOf)), new Set(entries.map(keyOf))];
    const files = entries
      .filter((entry) => changed.has(entry.path) || !before.has(keyOf(entry)))
      .map(({ path }) => path);

    // Git refuses a tree with a path that leads out of the folder, so this comes before any is used.
    await this.indexOf(commit);
    for (const entry of old || []) if (!after.has(keyOf(entry))) this.remove(entry.path);
    for (const file of files) disk.makeRoom(`${this.path}/${file}`);
    if (files.length === 0) return;
    await trees.git.run(["checkout-index", "--force", "-z", "--stdin"], this.inFolder({ input: joinZ(files) }));
  }

  /** Removes those of the files that the submodule's own rules do not ignore. */
  async removeStrays(files: string[]): Promise<void> {
    for (const file of files.filter(isIgnoreFile)) this.remove(file);
    let ignored = new Set<string>();
    if (this.commit && files.length > 0) {
      // The leading "./" keeps a colon from being read as pathspec magic.
      const options = this.inFolder({ input: joinZ(files.map((file) => `./${file}`)) });
      ignored = new Set(
        splitZ((await this.work.trees.git.spawn(["check-ignore", "--no-index", "-z", "--stdin"], options)).stdout),
      );
    }
    for (const file of files) if (!ignored.has(`./${file}`)) this.remove(file);
  }

  async indexOf(commit: string): Promise<Buffer> {
    rmSync(this.indexFile, { force: true });
    await this.work.trees.git.run(
      ["read-tree", commit],
      this.commits.options({ env: { GIT_INDEX_FILE: this.indexFile } }),
    );
    return readFileSync(this.indexFile);
  }

  private get indexFile(): string {
    return join(this.work.trees.git.dir, "submodule-index");
  }

  private inFolder(extra: GitOptions): GitOptions {
    const cwd = join(this.work.disk.root, this.path);
    const env = { GIT_WORK_TREE: cwd, GIT_INDEX_FILE: this.indexFile };
    return this.commits.options({ ...extra, cwd, env, config: this.work.index.config });
  }

  private remove(file: string): void {
    this.work.disk.prune(`${this.path}/${file}`);
    mkdirSync(this.work.disk.at(this.path), { recursive: true });
  }

  private look(): Map<string, string> {
    const { disk } = this.work;
    const others = new Set([".git", ...this.nested.map(({ path }) => path)]);
    const files = disk.isFolder(this.path)
      ? [...disk.walk(this.path)].map((path) => path.slice(this.path.length + 1))
      : [];
    return new Map(
      files.filter((file) => !isWithin(file, others)).map((file) => [file, disk.stamp(`${this.path}/${file}`)]),
    );
  }
}
