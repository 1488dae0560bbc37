import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { Capture } from "../../engine/ports.js";
import { toBytes } from "../git/paths.js";
import type { Head } from "../../core/head.js";
import { BaseWorkspace, type CheckoutRequest, type Place } from "./base-workspace.js";
import { succeeds } from "./disk.js";
import { MAX_FILE_BYTES } from "./limits.js";
import { TemporaryCheckout } from "./temporary-checkout.js";
import { JsonFile, writeWhole } from "./json-file.js";
import { type Saved, Backups } from "./backups.js";
import type { Candidate, Vetted } from "./refusals.js";
import { UserRepository } from "./user-repository.js";

/** The workspace of the command line: a person's own folder, in a repository or not. */
export async function openFolder(options: Place & { env: NodeJS.ProcessEnv }): Promise<FolderWorkspace> {
  const folder = new FolderWorkspace(options);
  await folder.open(options.env);
  return folder;
}

export class FolderWorkspace extends BaseWorkspace {
  private readonly backups = new Backups(this.work);
  // Earlier releases left this file in people's folders, so its name stays.
  private readonly temporary = new TemporaryCheckout(join(this.privateDir, "loan.json"));
  /** The process that last changed the folder. */
  private readonly owner = new JsonFile<number>(join(this.privateDir, "owner.json"));
  private repository!: UserRepository;
  private isOwner = false;
  private nested?: { among: Set<string>; paths: string[] };

  get readOnly(): string[] {
    return this.repository.readOnly;
  }

  async open(env: NodeJS.ProcessEnv): Promise<void> {
    // Snapshots hold the very bytes that are on disk, so that restoring them changes none.
    this.fixAttributes("-text -eol -crlf -filter -ident -working-tree-encoding");
    this.work.backups = this.backups;
    this.builds.onlyKnownOutput = true;
    this.repository = await UserRepository.find(this.trees.git, this.work.disk.root, env);
    // A command that only looks at a live run must not undo that run's temporary checkout.
    if (!isAnotherLiveProcess(this.owner.read())) await this.recover();
  }

  /** The folder as it is, as an empty head. */
  async begin(): Promise<Head> {
    const { work } = this;
    this.takeOwnership();
    await this.recover();
    await this.copyOuterRules();
    work.spared.clear();
    work.setExcludedPaths(this.ownFolders());

    const [scan, tracked, before] = await Promise.all([work.scan(), this.repository.tracked(), work.index.tree()]);
    const indexed = new Set((await this.trees.list(before)).map(({ path }) => path));
    const added = [...new Set([...scan.untracked, ...tracked])].filter((path) => !indexed.has(path));
    const touched = [...scan.modified, ...added].filter((path) => !work.index.isState(path));
    const unfit = new Set(touched.filter((path) => work.isOversize(path) || !work.canSave(path)));
    const unnamable = await work.index.stage(touched.filter((path) => !unfit.has(path)));
    await work.index.forget([...unfit, ...(await work.index.trackedButIgnored(new Set(tracked)))]);

    const ignored = await work.index.ignored();
    work.addExcludedPaths([...unfit, ...unnamable, ...scan.nested, ...ignored]);
    this.builds.accept(ignored);
    this.loose.accept(await this.loose.list([]));
    this.pinned.accept();
    this.omissions.watch(this.repositories());
    const commit = await this.trees.commit(await work.index.tree(), [], "The folder as Ralph found it");
    await this.backups.keepSnapshot(commit);
    return this.head(commit, commit);
  }

  override async capture(from: Head, message: string): Promise<Capture> {
    const result = await super.capture(from, message);
    const { commit, tree } = result.head;
    await this.backups.keepSnapshot(result.refusal ? await this.trees.commit(tree, [commit], message) : commit);
    this.temporary.clear();
    return result;
  }

  /** Ignored files may be a person's only copy. */
  async reset(): Promise<void> {}

  /** A person's submodules are in no snapshot, so every tree is shown with them as they are. */
  updateSubmodules(): Promise<boolean> {
    return Promise.resolve(true);
  }

  async requireSubmodules(): Promise<void> {}

  /** All that Ralph has overwritten here and no snapshot holds, oldest first. */
  saved(): Promise<Saved[]> {
    return this.backups.list();
  }

  protected async prepare(head: Head): Promise<void> {
    this.takeOwnership();
    const { index } = this.work;
    if (!existsSync(index.files.excludes)) await this.copyOuterRules();
    if (!existsSync(index.files.index)) await index.set(await this.trees.list(await this.treeOf(head)));
  }

  protected async present(head: Head, tree: string, how: CheckoutRequest): Promise<void> {
    const earlier = this.temporary.read();
    if (earlier) this.backups.markDerived(earlier.tree);
    if (how.purpose !== "work") this.temporary.write({ head, tree });
    const why = earlier ? "Changed during gates or a review" : "Changed since the last snapshot";
    await this.work.restore(tree, why, how.untouched);
    if (earlier && how.purpose === "work") this.temporary.clear();
  }

  protected vet({ tree }: Candidate): Promise<Vetted> {
    return Promise.resolve({ tree });
  }

  protected repositories(): string[] {
    const { excludedPaths, disk } = this.work;
    if (this.nested?.among !== excludedPaths) {
      this.nested = { among: excludedPaths, paths: [...excludedPaths].filter((path) => disk.stat(`${path}/.git`)) };
    }
    return this.nested.paths;
  }

  /** Undoes what a crash left half done, but not what a person has written since. */
  private async recover(): Promise<void> {
    this.state.putBack();
    const temporary = this.temporary.read();
    this.builds.recover(temporary && this.temporary.lastAliveAt());
    if (!temporary) return void (await this.pinned.undo());
    const { disk } = this.work;
    const lastAliveAt = this.temporary.lastAliveAt();
    const { modified, untracked } = await this.work.scan();
    const later = [...modified, ...untracked].filter((path) => (disk.stat(path)?.ctimeMs ?? 0) > lastAliveAt);
    const copies = later.map((path) => ({ path, copy: disk.copy(path, MAX_FILE_BYTES) }));
    await this.show(temporary.head);
    for (const { path, copy } of copies) if (copy) disk.put(path, copy);
  }

  private takeOwnership(): void {
    if (!this.isOwner) this.owner.write(process.pid);
    this.isOwner = true;
  }

  /** They are copied once, so that nothing a worker writes outside the snapshot changes what goes in it. */
  private async copyOuterRules(): Promise<void> {
    const own = this.ownFolders().map((path) => `/${path}`);
    writeWhole(this.work.index.files.excludes, toBytes([await this.repository.outerRules(), ...own, ""].join("\n")));
  }

  /** Ralph's own folders are inside the work tree when that is a home folder. */
  private ownFolders(): string[] {
    const paths = [this.privateDir, this.trees.git.dir].map((dir) => relative(this.work.disk.root, dir));
    return paths.filter((path) => path !== ".." && !path.startsWith("../"));
  }
}

function isAnotherLiveProcess(pid: number | undefined): boolean {
  return pid !== undefined && pid !== process.pid && succeeds(() => process.kill(pid, 0));
}
