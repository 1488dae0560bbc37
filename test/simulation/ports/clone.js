import { RalphError } from "../../../src/core/errors.js";

/** One job's private git directory: it has only the objects that it made or fetched. */
export class Clone {
  #has = new Set();
  #whole = new Set();
  /** Trees that were never pushed, and what was rebuilt in their place. */
  #standIns = new Map();

  constructor(objects) {
    this.objects = objects;
  }

  /** Takes a tree, or a commit with its history. */
  add(revision) {
    if (!revision || this.#whole.has(revision)) return revision;
    this.#whole.add(revision);
    for (const id of this.objects.get(revision)?.history ?? [revision]) this.#has.add(id).add(this.objects.treeOf(id));
    return revision;
  }

  /** As a fetch that is one commit deep. */
  addAlone(commit) {
    this.#has.add(commit);
    return commit;
  }

  has(revision) {
    return this.#has.has(revision) || this.#standIns.has(revision);
  }

  /** Fails as git does on an object that is not there. */
  need(revision) {
    if (!this.has(revision)) throw new MissingObject(`git failed: bad object ${revision}`);
    return this.#standIns.get(revision) ?? revision;
  }

  standIn(lost, rebuilt) {
    this.#standIns.set(lost, this.add(rebuilt));
    return rebuilt;
  }
}

export class MissingObject extends RalphError {}
