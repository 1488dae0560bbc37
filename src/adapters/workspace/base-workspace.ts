import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Capture, Workspace } from "../../engine/ports.js";
import { MODE } from "../git/entries.js";
import type { Git } from "../git/git.js";
import { Trees } from "../git/trees.js";
import { RalphError, messageOf } from "../../core/errors.js";
import type { Head } from "../../core/head.js";
import { DOTENV } from "../../core/protected.js";
import { Builds, type Purpose } from "./builds.js";
import { capture } from "./capture.js";
import { PinnedFiles } from "./pinned-files.js";
import { History } from "./history.js";
import { LooseAgentFiles } from "./loose-agent-files.js";
import { writeWhole } from "./json-file.js";
import { Omissions, notice } from "./notices.js";
import type { Candidate, Vetted } from "./refusals.js";
import { ReviewTrees } from "./review-tree.js";
import { StateFolder } from "./state-folder.js";
import { WorkTree } from "./work-tree.js";

export interface Place {
  workTree: string;
  git: Git;
  privateDir: string;
  stateDir: string;
}

export interface CheckoutRequest {
  /** Any tree but one for `work` is checked out only until the next `show`. */
  purpose: Purpose;
  /** Whether the disk is known to match the index. */
  untouched: boolean;
}

/** What a checkout and a person's folder have in common. */
export abstract class BaseWorkspace extends History implements Workspace {
  /** What agents must be able to read for their `git` to work, and must not write. */
  abstract readonly readOnly: string[];
  readonly stateDir: string;
  protected readonly privateDir: string;
  protected readonly work: WorkTree;
  protected readonly pinned: PinnedFiles;
  protected readonly loose: LooseAgentFiles;
  protected readonly builds: Builds;
  protected omissions: Omissions;
  protected readonly state: StateFolder;
  private readonly reviewTrees: ReviewTrees;
  /** True from a snapshot until the tree is next handed to anyone. */
  private untouched = false;
  /** When a tree was last checked out, and so before `setup` began, and whether it held a change. */
  private lastCheckout = { since: 0, onChange: false };

  constructor({ workTree, git, privateDir, stateDir }: Place) {
    super(new Trees(git));
    const root = realFolder(workTree);
    this.stateDir = stateDir;
    this.privateDir = resolve(privateDir);
    this.work = new WorkTree(this.trees, { workTree: root, privateDir: this.privateDir, stateDir });
    this.pinned = new PinnedFiles(this.work, this.privateDir);
    this.loose = new LooseAgentFiles(this.work, this.privateDir);
    this.builds = new Builds(this.work, this.privateDir);
    this.omissions = new Omissions(this.work);
    this.state = new StateFolder(this.work.disk, stateDir, this.privateDir);
    this.reviewTrees = new ReviewTrees(this.trees);
  }

  abstract reset(): Promise<void>;
  abstract updateSubmodules(): Promise<boolean>;
  abstract requireSubmodules(): Promise<void>;
  /** Makes the index ready for work on `head`. */
  protected abstract prepare(head: Head): Promise<void>;
  /** Makes the disk hold `tree`. */
  protected abstract present(head: Head, tree: string, how: CheckoutRequest): Promise<void>;
  protected abstract vet(candidate: Candidate): Promise<Vetted>;
  /** Submodules, and nested repositories that are not the worker's. */
  protected abstract repositories(): string[];

  /** Names the files, such as a plan, whose edits by a worker are undone. */
  pinFiles(paths: string[]): void {
    this.pinned.set(paths);
  }

  async show(head: Head): Promise<void> {
    await this.checkOutFor("work", head);
    this.pinned.accept();
    this.omissions.watch(this.repositories());
  }

  checkOutTemporarily(head: Head, tree?: string): Promise<void> {
    return this.checkOutFor("gates", head, tree);
  }

  async checkOutBase(head: Head, tree: string): Promise<boolean> {
    await this.checkOutFor("base-gates", head, tree);
    return this.builds.lacksSetupOutput;
  }

  async checkOutForReview(head: Head, also: string[] = []): Promise<void> {
    const tree = await this.reviewTrees.build(await this.treeOf(head), head.base, also);
    await this.checkOutFor("review", head, tree);
    const loose = await this.loose.list(this.repositories());
    this.loose.setAside(loose.filter((path) => path !== DOTENV || also.includes(path)));
  }

  async submodulesDiffer(from: string, to: string): Promise<boolean> {
    return (await this.trees.changes(from, to)).some(({ mode, oldMode }) => [mode, oldMode].includes(MODE.submodule));
  }

  async ignoreUntracked(): Promise<void> {
    this.untouched = false;
    const [{ untracked, nested }, ignored] = await Promise.all([this.work.scan(), this.work.index.ignored()]);
    this.work.addExcludedPaths([...untracked, ...nested, ...ignored]);
    this.builds.accept([...untracked, ...ignored], this.lastCheckout);
    this.omissions.watch(this.repositories());
  }

  async capture(from: Head, message: string): Promise<Capture> {
    await this.prepare(from);
    const undone = await this.pinned.undo(true);
    this.state.hide();
    const source = { work: this.work, history: this, omissions: this.omissions, vet: this.vet.bind(this) };
    const { whole, ...result } = await capture(source, from, message);
    this.untouched = whole;
    result.notices.push(...notice(undone, "A worker may not edit its plan or task file, so these edits were undone"));
    return result;
  }

  async writeState(files: Record<string, string | Uint8Array>): Promise<void> {
    this.untouched = false;
    const blocker = this.work.disk.blocker(`${this.stateDir}/file`);
    const copy = blocker === undefined ? undefined : this.work.disk.copy(blocker, Infinity);
    if (blocker !== undefined && copy) await this.work.backups?.saveCopy(blocker, copy);
    this.state.replace(files);
    // State is written for an agent that is about to start, except when it says that the run is over.
    if (!(".ralph-complete" in files)) this.pinned.startGuarding();
  }

  readState(name: string): ReturnType<Workspace["readState"]> {
    return Promise.resolve(this.state.read(name));
  }

  /** Runs a gate or `setup` with the state folder out of the work tree. */
  async withoutState<T>(action: () => Promise<T>): Promise<T> {
    this.state.setAside();
    try {
      return await action();
    } finally {
      this.state.putBack();
    }
  }

  /** These attributes outrank the repository's own, so no diff or merge driver of its choosing applies. */
  protected fixAttributes(more = ""): void {
    writeWhole(join(this.trees.git.dir, "info", "attributes"), `* !diff !merge !conflict-marker-size ${more}\n`);
  }

  private async checkOutFor(purpose: Purpose, head: Head, revision?: string): Promise<void> {
    const untouched = this.untouched && purpose !== "work";
    this.untouched = false;
    this.lastCheckout = { since: Date.now(), onChange: !head.empty };
    await this.prepare(head);
    // What an earlier temporary checkout did outside the snapshot is undone.
    this.loose.putBack();
    await this.pinned.undo();
    this.state.hide();

    const own = await this.treeOf(head);
    const tree = revision === undefined ? own : await this.trees.treeOf(revision);
    await this.builds.around({ own, tree, purpose }, (shown, disturbed) =>
      this.present(head, shown, { purpose, untouched: untouched && !disturbed }),
    );
    if (purpose !== "work") this.pinned.startGuarding();
  }
}

function realFolder(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    throw new RalphError(`Ralph cannot open the folder to work in: ${messageOf(error)}`);
  }
}
