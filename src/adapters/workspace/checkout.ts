import { rmSync } from "node:fs";
import { join } from "node:path";
import { MODE } from "../git/entries.js";
import { isWithin, toBytes } from "../git/paths.js";
import type { Remote } from "../git/remote.js";
import { SubmoduleCommits, type SubmoduleServer } from "../git/submodule-commits.js";
import { messageOf } from "../../core/errors.js";
import type { Head } from "../../core/head.js";
import { type AgentGit, writeAgentGit } from "./agent-git.js";
import { BaseWorkspace, type CheckoutRequest, type Place } from "./base-workspace.js";
import { FoundFiles } from "./found-files.js";
import { KeptGit } from "./kept-git.js";
import { Lfs } from "./lfs.js";
import { writeWhole } from "./json-file.js";
import { Omissions } from "./notices.js";
import { type Original, HiddenGitDirs, readOriginal } from "./original-checkout.js";
import type { Candidate, Vetted } from "./refusals.js";
import { Submodules } from "./submodules.js";
import { type PushLimits, vetForPush } from "./vet.js";

/** `workTree` is as actions/checkout left it. */
interface CheckoutOptions extends Omit<Place, "stateDir">, PushLimits, Pick<SubmoduleServer, "token"> {
  remote: Pick<Remote, "url" | "fetchAsClone">;
}

/** The workspace of the Action. The checkout is not touched until it is first needed. */
export function openCheckout(options: CheckoutOptions): Promise<HostedWorkspace> {
  return Promise.resolve().then(() => new HostedWorkspace(options));
}

interface Found extends Omit<Original, "entries"> {
  tree: string;
  excludedPaths: string[];
  /** Committed files that the state folder displaces. */
  trackedState: string[];
  /** Every untracked file and nested repository. */
  untracked: Set<string>;
  /** The server's tags, and its branches that the checkout had. */
  refs: Map<string, string>;
}

export class HostedWorkspace extends BaseWorkspace {
  readonly readOnly: string[];
  private readonly hiddenGitDirs: HiddenGitDirs;
  private readonly kept: KeptGit;
  private readonly foundFiles: FoundFiles;
  private readonly submodules: Submodules;
  private baseBranch = "base";
  private agentGit?: AgentGit;
  private found?: Found;

  constructor(private readonly options: CheckoutOptions) {
    super({ ...options, stateDir: ".ralph/run" });
    this.kept = new KeptGit(this.work.disk, this.privateDir);
    this.readOnly = [join(options.git.dir, "objects"), this.kept.store.root];
    this.hiddenGitDirs = new HiddenGitDirs(this.work.disk, this.privateDir);
    this.foundFiles = new FoundFiles(this.work.disk, this.privateDir);
    const server = { url: options.remote.url, token: options.token };
    const places = { root: join(this.kept.store.root, "submodules"), borrowed: () => this.kept.submoduleObjects() };
    this.submodules = new Submodules(this.work, new SubmoduleCommits(options.git, server, places), server.url);
    this.fixAttributes();
  }

  /** Names the branch that the run merges into, for the `git` of agents and gates. */
  setBaseBranch(name: string): void {
    this.baseBranch = name;
  }

  override async ignoreUntracked(): Promise<void> {
    await super.ignoreUntracked();
    this.kept.takeSetUp(this.repositories());
    this.followLfs();
    this.renewGit();
    await this.submodules.accept();
  }

  async updateSubmodules(): Promise<boolean> {
    const isWhole = await this.submodules.update();
    this.omissions.watch(this.repositories());
    return isWhole;
  }

  requireSubmodules(): Promise<void> {
    return Promise.resolve().then(() => this.submodules.require());
  }

  async reset(): Promise<void> {
    if (!this.found) return;
    const lost = await this.clear();
    for (const path of lost) this.work.disk.remove(path);
    this.submodules.reset(lost);
    this.builds.accept(this.found.excludedPaths);
  }

  /** Returns the files of earlier steps that have changed and cannot be put back. */
  private async clear(): Promise<string[]> {
    const { found, work } = this;
    if (!found) return [];
    this.loose.putBack();
    this.builds.putBack();
    await this.pinned.undo();
    work.setExcludedPaths(found.excludedPaths);
    work.spared.clear();
    this.omissions = new Omissions(work);
    work.disk.remove(".git");
    work.disk.prune(this.stateDir);
    this.kept.forgetSetUp();
    await this.submodules.prepareFor(found.tree, found.tree);
    this.kept.reconnect(this.repositories());
    this.followLfs();

    // Files outside a sparse cone go back to being absent; their content may never have been fetched.
    const sparse = new Set(found.sparse);
    const changes = await this.trees.changes(await work.index.tree(), found.tree);
    await work.index.set(changes.filter(({ path }) => sparse.has(path)));
    for (const path of sparse) work.disk.prune(path);
    await work.index.leaveOut(found.sparse);
    await work.restore(found.tree, "");

    for (const path of await this.untracked()) if (!isWithin(path, found.untracked)) work.disk.prune(path);
    const isEmptyFolder = (path: string): boolean => work.disk.walk(path).next().done === true;
    const ignored = await work.index.ignored();
    for (const path of ignored) if (!work.excludedPaths.has(path) && isEmptyFolder(path)) work.disk.prune(path);
    const lost = this.foundFiles.restore();
    const emptied = found.submodules.filter((path) => !sparse.has(path) && !work.disk.stat(path));
    await work.index.writeOut([...found.trackedState, ...emptied]);
    return lost;
  }

  /** Puts the checkout back as it was found. It never throws: it returns warnings. */
  async close(): Promise<string[]> {
    const warnings: string[] = [];
    const steps: (() => unknown)[] = [() => this.clear(), () => this.hiddenGitDirs.putBack()];
    for (const step of steps) {
      try {
        await step();
      } catch (error) {
        warnings.push(`Ralph could not put the checkout back as it was: ${messageOf(error)}`);
      }
    }
    this.found = undefined;
    return warnings;
  }

  protected async prepare(): Promise<void> {
    if (this.found) return;
    const { work } = this;
    const { entries, ...original } = await readOriginal(work);
    const refs = await this.options.remote.fetchAsClone(original.branches);
    work.index.config = original.config;
    writeWhole(work.index.files.excludes, toBytes(original.excludes));
    rmSync(work.index.files.index, { force: true });
    work.setExcludedPaths([]);
    await work.index.set(entries);
    await work.index.leaveOut(original.sparse);
    const [, ignored, untracked] = await Promise.all([work.index.refresh(), work.index.ignored(), this.untracked()]);

    this.kept.takeOriginal(original.submodules);
    await this.submodules.takeOriginal(entries);
    this.foundFiles.take([...untracked, ...original.submodules]);
    this.followLfs();
    const scan = await work.scan();
    // What is on disk is stored if Ralph lacks it, so that it can be put back without the checkout's objects.
    const files = entries.filter(({ mode, path }) => mode !== MODE.submodule && !work.index.sparse.has(path));
    const stored = await this.trees.sizes(files.map(({ id }) => id));
    const missing = files.filter(({ id }) => !stored.has(id));
    await work.index.set(missing);
    await work.index.stage([...scan.modified, ...missing.map(({ path }) => path)]);
    const trackedState = entries.map(({ path }) => path).filter((path) => work.index.isState(path));

    const excludedPaths = [...scan.untracked, ...scan.nested, ...ignored];
    work.setExcludedPaths(excludedPaths);
    this.builds.accept(excludedPaths);
    this.loose.accept(await this.loose.list(original.submodules));
    const tree = await work.index.tree();
    this.hiddenGitDirs.take(original.submodules, [...scan.nested, ...ignored]);
    this.found = { ...original, refs, tree, excludedPaths, trackedState, untracked: new Set(untracked) };
  }

  protected async present(head: Head, tree: string, { purpose, untouched }: CheckoutRequest): Promise<void> {
    const removed = await this.submodules.prepareFor(tree, head.merging?.base ?? head.base);
    await this.work.restore(tree, "", untouched && !removed);
    const forGates = purpose === "gates" || purpose === "base-gates";
    this.agentGit = {
      head: forGates ? { ...head, commit: await this.commitOf(head, tree) } : head,
      kept: this.kept,
      url: this.options.remote.url,
      baseBranch: this.baseBranch,
      refs: this.found!.refs,
      original: this.found!,
      forReview: purpose === "review",
    };
    this.renewGit();
  }

  protected vet(candidate: Candidate): Promise<Vetted> {
    return vetForPush(this.work, candidate, this.options);
  }

  protected repositories(): string[] {
    return this.submodules.paths;
  }

  /** Gates find the files that they are shown committed, as they would in CI. */
  private async commitOf({ commit, base }: Head, tree: string): Promise<string> {
    if (tree === (await this.trees.treeOf(commit))) return commit;
    return commit === base || tree === (await this.trees.treeOf(base)) ? base : this.trees.amend(commit, tree);
  }

  private renewGit(): void {
    if (this.agentGit) writeAgentGit(this.work, this.agentGit);
    this.kept.reconnect(this.repositories());
  }

  private followLfs(): void {
    const stores = this.kept.lfsStores;
    this.work.expander = stores.length > 0 ? new Lfs(this.work, stores) : undefined;
  }

  private async untracked(): Promise<string[]> {
    return (await this.work.index.everyUntracked()).map((path) => path.replace(/\/$/, ""));
  }
}
