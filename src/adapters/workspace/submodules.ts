import { join } from "node:path";
import type { RalphError } from "../../core/errors.js";
import { type Entry, MODE } from "../git/entries.js";
import { addressOf, type Declared, readGitmodules } from "../git/gitmodules.js";
import type { Source, SubmoduleCommits } from "../git/submodule-commits.js";
import { SubmoduleFolder } from "./submodule-folder.js";
import { commitAt, connect } from "./submodule-git.js";
import { SubmoduleUse } from "./submodule-use.js";
import type { WorkTree } from "./work-tree.js";

/** A repository that holds submodules: the work tree, or a submodule. */
interface Parent {
  path: string;
  depth: number;
  links: Entry[];
  /** Where it comes from, against which a relative address is read. */
  source?: Source;
  /** The revisions whose `.gitmodules` is read: the one that is shown, and one that no worker wrote. */
  revision: string;
  trusted?: string;
}

/** Keeps the submodules that the job uses at the commits that the shown tree records. */
export class Submodules {
  private links: Entry[] = [];
  private shown = { tree: "", base: "" };
  private readonly folders = new Map<string, SubmoduleFolder>();
  private original = new Map<string, { commit?: string; nested: Entry[] }>();
  private use = new SubmoduleUse(false);
  private lacking: { path: string; commit: string; error: RalphError }[] = [];
  private readonly failures = new Map<string, RalphError>();
  /** Those whose git directory Ralph has written to. */
  private readonly connected = new Set<string>();

  constructor(
    private readonly work: WorkTree,
    private readonly commits: SubmoduleCommits,
    private readonly url: string,
  ) {}

  /** Those of the tree that is shown. */
  get paths(): string[] {
    return this.links.map(({ path }) => path);
  }

  /** Notes how the checkout left them, given all of its files. */
  async takeOriginal(entries: Entry[]): Promise<void> {
    this.links = entries.filter(({ mode }) => mode === MODE.submodule);
    this.use = new SubmoduleUse(entries.length > 0);
    await this.accept();
    this.use.keepAsOriginal();
    this.original = new Map([...this.folders].map(([path, { commit, nested }]) => [path, { commit, nested }]));
  }

  /** Call it once their files are as the checkout left them, but for those that are `lost`. */
  reset(lost: string[]): void {
    this.folders.clear();
    this.failures.clear();
    this.connected.clear();
    this.use.reset();
    for (const [path, { commit, nested }] of this.original) this.folderAt(path).accept(commit, nested, lost);
  }

  /** Takes them as the checkout or `setup` has left them. */
  async accept(links = this.links, parent = "", depth = 0): Promise<void> {
    const { disk } = this.work;
    for (const link of links) {
      const folder = this.folderAt(join(parent, link.path));
      const commit = commitAt(disk, folder.path) ?? folder.commit;
      const mayNest = commit && disk.stat(`${folder.path}/.gitmodules`);
      folder.accept(commit, (mayNest && (await this.commits.list(commit))) || []);
      this.use.note(folder.path, depth, commit !== undefined);
      await this.accept(folder.nested, folder.path, depth + 1);
    }
  }

  /** Call it before the disk is made to hold `tree`. True if it removed a submodule that the tree lacks. */
  async prepareFor(tree: string, base: string): Promise<boolean> {
    const { trees, index, disk } = this.work;
    this.shown = { tree, base };
    this.lacking = [];
    for (const path of this.connected) disk.remove(`${path}/.git`);
    const before = this.paths;
    const changes = before.length > 0 ? undefined : await trees.changes(await index.tree(), tree);
    if (changes?.every(({ mode }) => mode !== MODE.submodule)) return false;

    this.links = (await trees.list(tree)).filter(({ mode }) => mode === MODE.submodule);
    const gone = before.filter((path) => !this.paths.includes(path));
    for (const path of gone) {
      disk.prune(path);
      this.forget(path);
    }
    return gone.length > 0;
  }

  /** False if one is lacking. */
  async update(): Promise<boolean> {
    const { tree, base } = this.shown;
    const source = { url: this.url, isTrusted: true };
    this.lacking = [];
    await this.updateIn({ path: "", depth: 0, links: this.links, source, revision: tree, trusted: base });
    return this.lacking.length === 0;
  }

  require(): void {
    this.lacking = this.lacking.filter(({ path, commit }) => commitAt(this.work.disk, path) !== commit);
    if (this.lacking[0]) throw this.lacking[0].error;
  }

  private async updateIn(parent: Parent): Promise<void> {
    if (parent.links.length === 0) return;
    const read = async (revision?: string): Promise<Declared[]> =>
      revision ? readGitmodules(this.work.trees.git, revision, this.commits.options()) : [];
    const [shown, trusted] = await Promise.all([read(parent.revision), read(parent.trusted)]);
    for (const { path: inner, id: commit } of parent.links) {
      const folder = this.folderAt(join(parent.path, inner));
      const sections = [trusted, shown].map((all) => all.find(({ path }) => path === inner));
      const need = this.use.needOf(folder.path, parent.depth, sections[0] ?? sections[1]);
      if (need === "none") {
        await folder.removeStrays(folder.differences().added);
        continue;
      }
      const sources = sourcesOf(sections, parent);
      const error = await this.bring(folder, commit, sources);
      if (error) {
        folder.empty();
        this.forget(folder.path);
        if (need === "required") this.lacking.push({ path: folder.path, commit, error });
        continue;
      }
      const [source] = sources;
      await this.connect(folder, parent, {
        commit,
        name: (sections[1] ?? sections[0])?.name ?? inner,
        url: source?.url,
      });
      const revisions = { revision: commit, trusted: source?.isTrusted ? commit : undefined };
      await this.updateIn({ path: folder.path, depth: parent.depth + 1, links: folder.nested, source, ...revisions });
    }
  }

  private async bring(folder: SubmoduleFolder, commit: string, sources: Source[]): Promise<RalphError | undefined> {
    const { changed, added } = folder.differences();
    if (folder.commit === commit && changed.size === 0) {
      await folder.removeStrays(added);
      if (added.length > 0) folder.accept(commit, folder.nested);
      return undefined;
    }
    let entries = await this.commits.list(commit);
    if (!entries) {
      const error = this.failures.get(commit) ?? (await this.commits.fetch(folder.path, commit, sources));
      if (error) return this.failures.set(commit, error).get(commit);
      entries = (await this.commits.list(commit))!;
    }
    const tracked = new Map(entries.map(({ path, mode }) => [path, mode]));
    const stays = ({ path }: Entry): boolean => folder.commit !== undefined && tracked.get(path) === MODE.submodule;
    for (const { path } of folder.nested.filter((link) => !stays(link))) this.forget(join(folder.path, path));
    await folder.write(commit, entries, new Set([...changed, ...added]));
    await folder.removeStrays(added.filter((path) => !tracked.has(path)));
    folder.accept(commit, entries);
    this.connected.add(folder.path);
    return undefined;
  }

  private async connect(
    folder: SubmoduleFolder,
    parent: Parent,
    about: { commit: string; name: string; url?: string },
  ): Promise<void> {
    const { commits } = this;
    if (!this.connected.has(folder.path)) return;
    const held = { objects: commits.objects, isShallow: commits.wasFetched(about.commit) };
    connect(this.work.disk, parent.path, {
      ...about,
      ...held,
      path: folder.path,
      index: await folder.indexOf(about.commit),
    });
  }

  private folderAt(path: string): SubmoduleFolder {
    const folder = this.folders.get(path) ?? new SubmoduleFolder(this.work, this.commits, path);
    this.folders.set(path, folder);
    return folder;
  }

  private forget(outer: string): void {
    for (const path of [...this.folders.keys()].filter((path) => `${path}/`.startsWith(`${outer}/`))) {
      this.folders.delete(path);
      this.connected.delete(path);
    }
  }
}

/** The base's address comes first. Any will do, since the commit's id vouches for what is fetched. */
function sourcesOf([trusted, shown]: (Declared | undefined)[], parent: Parent): Source[] {
  const [first, second] = [trusted, shown].map((section) => addressOf(section?.url, parent.source?.url));
  return [
    ...(first ? [{ url: first, isTrusted: true }] : []),
    ...(second && second !== first ? [{ url: second, isTrusted: false }] : []),
  ];
}
