import type { Commits, Range, Revisions } from "../../engine/ports.js";
import { unifiedDiff } from "../git/diff.js";
import { MODE, isRegular } from "../git/entries.js";
import { readLog } from "../git/log.js";
import { splitZ } from "../git/paths.js";
import type { Trees } from "../git/trees.js";
import { RalphError } from "../../core/errors.js";
import type { Diff, FileChange, Head } from "../../core/head.js";
import { applyWithheld, isWorkflow, withhold } from "./workflows.js";

/** With a fixed date, a stand-in commit and the conflict markers that name it are the same on every machine. */
const FIXED_DATE = "2000-01-01T00:00:00Z";

interface Merged {
  tree: string;
  conflicts: string[];
}

/** The part of a workspace that never touches the work tree. */
export abstract class History implements Commits, Revisions {
  /** These paths take the other side of a conflict. */
  protected abstract readonly pinned: { names: string[] };

  constructor(protected readonly trees: Trees) {}

  async head(commit: string, base: string): Promise<Head> {
    const [tree, baseTree] = await Promise.all([this.trees.treeOf(commit), this.trees.treeOf(base)]);
    return { commit, tree, base, empty: tree === baseTree };
  }

  async headAt(commit: string, baseTip: string): Promise<Head> {
    return this.head(commit, await this.mergeBase(baseTip, commit));
  }

  async contains(commit: string, ancestor: string): Promise<boolean> {
    if (commit === ancestor) return true;
    const { code, stderr } = await this.trees.git.attempt(["merge-base", "--is-ancestor", ancestor, commit]);
    if (code === 0 || code === 1) return code === 0;
    // A commit that was never fetched is in no history that was.
    if (!(await this.trees.git.attempt(["cat-file", "-e", commit])).code && stderr.includes(ancestor)) return false;
    throw new RalphError(`git merge-base failed: ${stderr.trim()}`);
  }

  async startOver(old: string, baseTip: string, message: string): Promise<Head> {
    if (await this.contains(baseTip, old)) return this.head(baseTip, baseTip);
    return this.head(await this.trees.commit(await this.trees.treeOf(baseTip), [old, baseTip], message), baseTip);
  }

  /** The head's tree. One that was never pushed is rebuilt as nearly as may be, and then answers to the old id. */
  async treeOf(head: Head): Promise<string> {
    if (await this.trees.has(head.tree)) return this.trees.treeOf(head.tree);
    let tree = await applyWithheld(this.trees, head);
    if (head.merging) tree = await this.mergeWithEdits(head.commit, tree, head.merging.commit);
    return this.trees.remember(head.tree, tree);
  }

  /** What the worker's edits are measured from: the commit, or the merge as git left it. */
  async reference(head: Head): Promise<string> {
    if (!head.merging) return this.trees.treeOf(head.commit);
    return (await this.mergeCommits(head.commit, head.merging.commit)).tree;
  }

  async merge(head: Head, other: { commit: string; baseTip: string; message: string }): Promise<Head> {
    const base = await this.mergeBase(other.baseTip, head.commit, other.commit);
    if (await this.contains(head.commit, other.commit)) {
      return { ...head, base, empty: (await this.head(head.commit, base)).empty };
    }
    // An unfinished merge gives way to this one, and its conflict markers go with it.
    const own = head.merging ? await applyWithheld(this.trees, head) : await this.treeOf(head);
    const merged = await this.mergeCommits(head.commit, other.commit);
    const tree = await this.mergeWithEdits(head.commit, own, other.commit, merged);
    if (merged.conflicts.length > 0) {
      return { ...head, tree, merging: { commit: other.commit, base, paths: merged.conflicts } };
    }
    const commit = (await this.contains(other.commit, head.commit))
      ? other.commit
      : await this.trees.commit(merged.tree, [head.commit, other.commit], other.message);
    const { patch } = await withhold(this.trees, merged.tree, tree);
    return { ...(await this.head(commit, base)), tree, ...(head.withheld && patch && { withheld: patch }) };
  }

  async rewrite(head: Head, file: { path: string; content: Uint8Array; message: string }): Promise<Head> {
    const old = await this.trees.find(head.commit, file.path);
    const mode = old && isRegular(old.mode) ? old.mode : MODE.file;
    const entry = { path: old?.path ?? file.path, mode, id: await this.trees.writeBlob(file.content) };
    if (old?.id === entry.id) return head;
    const commit = await this.trees.commit(await this.trees.edit(head.commit, [entry]), [head.commit], file.message);
    const tree = await this.trees.edit(await this.treeOf(head), [entry]);
    return { ...head, ...(await this.head(commit, head.base)), tree };
  }

  async squash(head: Head, message: string): Promise<Head> {
    return { ...head, commit: await this.trees.commit(await this.trees.treeOf(head.commit), [head.base], message) };
  }

  async sign(head: Head, tip: string | undefined): Promise<Head> {
    const { git } = this.trees;
    if (!git.signs) return head;
    const range = [head.commit, "--not", head.base, ...(tip ? [tip] : []), "--"];
    const log = await git.run(["log", "-z", "--reverse", "--topo-order", "--format=%H %T %P%n%B", ...range]);
    const signed = new Map<string, string>();
    for (const entry of log.split("\0").slice(0, -1)) {
      const [ids = "", ...message] = entry.split("\n");
      const [commit = "", tree = "", ...parents] = ids.split(" ").filter(Boolean);
      const newParents = parents.map((parent) => signed.get(parent) ?? parent);
      signed.set(commit, await this.trees.commit(tree, newParents, message.join("\n")));
    }
    return { ...head, commit: signed.get(head.commit) ?? head.commit };
  }

  async messages(commit: string, range: Range): Promise<string[]> {
    return (await this.log(commit, range, "--no-merges")).map(({ message }) => message);
  }

  firstParents(commit: string, range: Range): Promise<{ commit: string; message: string }[]> {
    return this.log(commit, range, "--first-parent");
  }

  async list(revision: string, folders: string[]): Promise<string[]> {
    const args = ["ls-tree", "-z", await this.trees.treeOf(revision), "--", ...folders.map((folder) => folder || ".")];
    const files = splitZ(await this.trees.git.bytes(args)).filter((line) => line.slice(7, 11) === "blob");
    return files.map((line) => line.slice(line.indexOf("\t") + 1));
  }

  overlay(onto: string, from: string, paths: string[]): Promise<string> {
    return this.trees.overlay(onto, from, paths);
  }

  async changes(from: string, to: string): Promise<FileChange[]> {
    return (await this.trees.changes(from, to)).map(({ path, oldMode, mode }) => ({
      path,
      status: oldMode === MODE.absent ? "added" : mode === MODE.absent ? "deleted" : "modified",
    }));
  }

  async diff(from: string, to: string, { maxBytes, paths, whole }: Parameters<Revisions["diff"]>[2]): Promise<Diff> {
    // Paths are picked by building a tree, because a command line cannot carry every name, or very many.
    const end = await (paths ? this.trees.overlay(from, to, paths) : this.trees.treeOf(to));
    return unifiedDiff(this.trees.git, { from: await this.trees.treeOf(from), to: end, whole }, maxBytes);
  }

  readFile(revision: string, path: string): Promise<Uint8Array | undefined> {
    return this.trees.readFile(revision, path);
  }

  private log(commit: string, range: Range, which: string): Promise<{ commit: string; message: string }[]> {
    const limit = "since" in range ? `^${range.since}` : `--max-count=${range.count}`;
    return readLog(this.trees.git, [which, limit, commit]);
  }

  /** The merge of two commits, with the edits that `tree` has over the first of them laid on top. */
  private async mergeWithEdits(commit: string, tree: string, other: string, known?: Merged): Promise<string> {
    const merged = known ?? (await this.mergeCommits(commit, other));
    const edited = (await this.trees.changes(commit, tree)).map(({ path }) => path);
    if (edited.length === 0) return merged.tree;
    const both = await this.mergeTree(await this.trees.commit(tree, [commit], "Edits", FIXED_DATE), other);
    const blended = await this.trees.overlay(merged.tree, both.tree, edited);
    const clashes = edited.filter((path) => both.conflicts.includes(path) && !merged.conflicts.includes(path));
    return this.trees.overlay(blended, tree, clashes);
  }

  /** A worker's resolution of a plan or a workflow could never be pushed, so those take the other side. */
  private async mergeCommits(ours: string, theirs: string): Promise<Merged> {
    const { tree, conflicts } = await this.mergeTree(ours, theirs);
    const settled = conflicts.filter((path) => this.pinned.names.includes(path) || isWorkflow(path));
    return {
      tree: await this.trees.overlay(tree, theirs, settled),
      conflicts: conflicts.filter((path) => !this.pinned.names.includes(path)),
    };
  }

  private async mergeTree(ours: string, theirs: string): Promise<Merged> {
    const args = ["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ours, theirs];
    const { code, stdout, stderr } = await this.trees.git.spawn(args);
    const [tree, ...conflicts] = splitZ(stdout);
    if (!tree || (code !== 0 && code !== 1)) throw new RalphError(`git merge-tree failed: ${stderr.trim()}`);
    return { tree: this.trees.remember(tree, tree), conflicts: conflicts.filter(Boolean) };
  }

  /** With several commits, the merge base that their merge would have. */
  private async mergeBase(baseTip: string, ...commits: string[]): Promise<string> {
    if (commits.includes(baseTip)) return baseTip;
    const { code, stdout, stderr } = await this.trees.git.attempt(["merge-base", baseTip, ...commits]);
    if (code === 0) return stdout.trim();
    if (code !== 1) throw new RalphError(`git merge-base failed: ${stderr.trim()}`);
    throw new RalphError(`${commits[0]} shares no history with the base branch. Delete the branch to start afresh.`);
  }
}
