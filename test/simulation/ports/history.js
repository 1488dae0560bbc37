import { PLAN, WORKFLOW } from "../world/content.js";
import { RALPH } from "../world/github.js";

/** The half of the Workspace port that makes heads out of commits, and never touches the work tree. */
export class MemoryHistory {
  constructor(clone) {
    this.clone = clone;
    this.objects = clone.objects;
    /** Whether a worker's edits to the plan are undone. */
    this.planPinned = false;
  }

  async headAt(commit, baseTip) {
    return this.head(commit, this.objects.mergeBase(this.clone.need(baseTip), this.clone.need(commit)));
  }

  async startOver(old, baseTip, message) {
    if (await this.contains(baseTip, old)) return this.head(baseTip, baseTip);
    return this.head(this.commit(this.objects.treeOf(baseTip), [old, baseTip], message), baseTip);
  }

  async merge(head, other) {
    const { objects, clone } = this;
    const base = objects.mergeBase(...[other.baseTip, head.commit, other.commit].map((id) => clone.need(id)));
    if (objects.contains(head.commit, other.commit))
      return { ...head, base, empty: this.head(head.commit, base).empty };

    const merged = this.mergeCommits(head.commit, other.commit);
    const own = head.merging ? this.withPatch(head.commit, head) : this.treeOf(head);
    const tree = clone.add(objects.overlay(merged.tree, own, objects.changed(head.commit, own)));
    if (merged.conflicts.length > 0) {
      return { ...head, tree, merging: { commit: other.commit, base, paths: merged.conflicts } };
    }
    const forward = objects.contains(other.commit, head.commit);
    const commit = forward ? other.commit : this.commit(merged.tree, [head.commit, other.commit], other.message);
    return { ...this.head(commit, base), tree, ...(head.withheld && { withheld: head.withheld }) };
  }

  async rewrite(head, { path, content, message }) {
    const { objects } = this;
    const edited = (revision) => objects.tree({ ...objects.files(revision), [path]: Buffer.from(content).toString() });
    if (edited(head.commit) === objects.treeOf(head.commit)) return head;
    const commit = this.commit(edited(head.commit), [head.commit], message);
    return { ...head, ...this.head(commit, head.base), tree: this.clone.add(edited(this.treeOf(head))) };
  }

  async squash(head, message) {
    return { ...head, commit: this.commit(this.objects.treeOf(head.commit), [head.base], message) };
  }

  /** There is no key here. */
  async sign(head) {
    return head;
  }

  async messages(commit, { since, count = Infinity }) {
    const { objects, clone } = this;
    const commits = [...objects.get(clone.need(commit)).history].map((id) => objects.get(id));
    return commits
      .filter(({ id, parents }) => parents.length < 2 && !(since && objects.contains(since, id)))
      .sort((a, b) => b.order - a.order)
      .slice(0, count)
      .map(({ message }) => message);
  }

  async firstParents(commit, { since, count = Infinity }) {
    const line = [];
    for (let id = this.clone.need(commit); id && line.length < count; id = this.objects.get(id).parents[0]) {
      if (since && this.objects.contains(since, id)) break;
      line.push({ commit: id, message: this.objects.get(id).message });
    }
    return line;
  }

  async list(revision, folders) {
    return Object.keys(this.files(revision)).filter((path) => folders.includes(path.replace(/[^/]*$/, "")));
  }

  async overlay(onto, from, paths) {
    return this.clone.add(this.objects.overlay(this.clone.need(onto), this.clone.need(from), paths));
  }

  async contains(commit, ancestor) {
    return commit === ancestor || this.objects.contains(this.clone.need(commit), ancestor);
  }

  async changes(from, to) {
    const [before, after] = [this.files(from), this.files(to)];
    return this.objects.changed(this.clone.need(from), this.clone.need(to)).map((path) => ({
      path,
      status: !(path in before) ? "added" : path in after ? "modified" : "deleted",
    }));
  }

  async diff(from, to, { maxBytes, paths }) {
    const [before, after] = [this.files(from), this.files(to)];
    const lines = (sign, content = "") => content.replace(/.*\n/g, `${sign}$&`);
    const text = (await this.changes(from, to))
      .filter(({ path }) => paths?.includes(path) ?? true)
      .map(({ path }) => {
        const header = `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n`;
        return header + lines("-", before[path]) + lines("+", after[path]);
      })
      .join("");
    return { text: text.slice(0, maxBytes), trimmed: text.length > maxBytes };
  }

  async readFile(revision, path) {
    const content = this.files(revision)[path];
    return content === undefined ? undefined : Buffer.from(content);
  }

  files(revision) {
    return this.objects.files(this.clone.need(revision));
  }

  head(commit, base) {
    const tree = this.objects.treeOf(commit);
    return { commit, tree, base, empty: tree === this.objects.treeOf(base) };
  }

  commit(tree, parents, message) {
    for (const parent of parents) this.clone.need(parent);
    return this.clone.add(this.objects.commit(tree, parents, { by: RALPH, message }));
  }

  /** A tree that stayed on another machine is rebuilt from what was pushed and journalled. */
  treeOf(head) {
    if (this.clone.has(head.tree)) return this.clone.need(head.tree);
    return this.clone.standIn(head.tree, this.withPatch(this.reference(head), head));
  }

  /** What a worker's edits are measured from. */
  reference({ commit, merging }) {
    return merging ? this.mergeCommits(commit, merging.commit).tree : this.objects.treeOf(this.clone.need(commit));
  }

  /** In this world the patch is the workflow's new content. */
  withPatch(revision, { withheld }) {
    return this.objects.tree({ ...this.objects.files(revision), ...(withheld && { [WORKFLOW]: withheld }) });
  }

  mergeCommits(ours, theirs) {
    const { tree, conflicts } = this.objects.merge(this.clone.need(ours), this.clone.need(theirs));
    if (!this.planPinned || !conflicts.includes(PLAN)) return { tree, conflicts };
    return { tree: this.objects.overlay(tree, theirs, [PLAN]), conflicts: conflicts.filter((path) => path !== PLAN) };
  }
}
