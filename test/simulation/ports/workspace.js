import { isAgentFile } from "../../../src/core/protected.js";
import { MODEL_KEY, PLAN, SUBMODULE, TOKEN, WORKFLOW, hasMarkers } from "../world/content.js";
import { MemoryHistory } from "./history.js";

/** The Workspace port. `disk` is the work tree and `state` the state folder, as agents and gates find them. */
export class MemoryWorkspace extends MemoryHistory {
  stateDir = ".ralph/run";
  disk = {};
  state = new Map();
  submodule = undefined;

  pinFiles(paths) {
    this.planPinned = paths.includes(PLAN);
  }

  /** No agent here runs git. */
  setBaseBranch() {}

  async reset() {
    this.disk = {};
    this.state = new Map();
  }

  async show(head) {
    this.disk = { ...this.objects.files(this.treeOf(head)) };
  }

  async checkOutTemporarily(head, tree) {
    await this.show(head);
    if (tree) this.disk = { ...this.files(tree) };
  }

  async checkOutBase(head, tree) {
    await this.checkOutTemporarily(head, tree);
    return false;
  }

  async checkOutForReview(head) {
    const tree = this.treeOf(head);
    const planted = this.objects.changed(this.clone.need(head.base), tree).filter(isAgentFile);
    await this.checkOutTemporarily(head, await this.overlay(tree, head.base, planted));
  }

  /** As in git, a checkout leaves the submodule's files as they were. */
  async updateSubmodules() {
    this.submodule = this.disk[SUBMODULE];
    return true;
  }

  async requireSubmodules() {}

  async submodulesDiffer(from, to) {
    return this.files(from)[SUBMODULE] !== this.files(to)[SUBMODULE];
  }

  /** `setup` makes no files here. */
  async ignoreUntracked() {}

  async capture(from, message) {
    const { objects, disk } = this;
    const reference = this.reference(from);
    if (this.planPinned) disk[PLAN] = objects.files(reference)[PLAN];
    const tree = this.clone.add(objects.tree(disk));
    const edited = objects.changed(reference, tree);

    const refusal =
      refuse("conflict-markers", from.merging?.paths ?? [], (path) => hasMarkers(disk[path] ?? "")) ??
      refuse("secret", edited, (path) => [TOKEN, MODEL_KEY].some((secret) => disk[path]?.includes(secret)));
    if (refusal) return { head: { ...from, tree }, refusal, notices: [] };

    const pushable = objects.overlay(tree, reference, [WORKFLOW]);
    const parents = from.merging ? [from.commit, from.merging.commit] : [from.commit];
    const commit = from.merging || pushable !== reference ? this.commit(pushable, parents, message) : from.commit;
    const head = { ...this.head(commit, from.merging?.base ?? from.base), tree };
    return { head: pushable === tree ? head : { ...head, withheld: disk[WORKFLOW] }, notices: [] };
  }

  async writeState(files) {
    this.state = new Map(Object.entries(files));
  }

  async readState(name) {
    return this.state.has(name) ? { text: this.state.get(name) } : undefined;
  }
}

function refuse(why, candidates, test) {
  const paths = candidates.filter(test);
  return paths.length > 0 ? { why, paths } : undefined;
}
