/** Git's objects, for every machine at once. A tree is `{path: content}`, and a file merges whole or not at all. */
export class Objects {
  #trees = new Map();
  #treeIds = new Map();
  #commits = new Map();

  tree(files) {
    const entries = Object.entries(files).filter(([, content]) => typeof content === "string");
    const key = entries
      .map(([path, content]) => `${path}\0${content}`)
      .sort()
      .join("\0");
    if (!this.#treeIds.has(key)) {
      const id = idOf("e", this.#trees.size);
      this.#treeIds.set(key, id);
      this.#trees.set(id, Object.freeze(Object.fromEntries(entries)));
    }
    return this.#treeIds.get(key);
  }

  commit(tree, parents, { by, message = "" }) {
    const id = idOf("c", this.#commits.size);
    const history = new Set([id, ...parents.flatMap((parent) => [...this.get(parent).history])]);
    this.#commits.set(id, { id, tree, parents, by, message, history, order: this.#commits.size });
    return id;
  }

  /** A child of `parent` with some files changed; `null` deletes one. */
  edit(parent, files, by) {
    return this.commit(this.tree({ ...this.files(parent), ...files }), [parent], { by });
  }

  get(commit) {
    return this.#commits.get(commit);
  }

  treeOf(revision) {
    return this.get(revision)?.tree ?? revision;
  }

  files(revision) {
    return this.#trees.get(this.treeOf(revision));
  }

  contains(commit, ancestor) {
    return this.get(commit).history.has(ancestor);
  }

  /** The newest commit of `tip`'s history that one of the others contains. */
  mergeBase(tip, ...others) {
    const shared = [...this.get(tip).history].filter((id) => others.some((other) => this.contains(other, id)));
    return shared.reduce((a, b) => (this.get(a).order > this.get(b).order ? a : b));
  }

  changed(from, to) {
    const [before, after] = [this.files(from), this.files(to)];
    return Object.keys({ ...before, ...after })
      .filter((path) => before[path] !== after[path])
      .sort();
  }

  overlay(onto, from, paths) {
    const source = this.files(from);
    return this.tree({ ...this.files(onto), ...Object.fromEntries(paths.map((path) => [path, source[path]])) });
  }

  /** Our edit follows a file that they have renamed. */
  merge(ours, theirs) {
    const base = this.mergeBase(ours, theirs);
    const [old, other, files] = [this.files(base), this.files(theirs), { ...this.files(ours) }];
    const [conflicts, gone] = [[], []];
    const changed = this.changed(base, theirs);
    for (const path of changed) {
      const renamed = changed.find((from) => !(path in old) && !(from in other) && old[from] === other[path]);
      if (renamed && renamed in files) files[path] = this.files(ours)[renamed];
      else if (!(path in other) && changed.some((to) => !(to in old) && other[to] === old[path])) gone.push(path);
      else if (files[path] === old[path] || files[path] === other[path]) files[path] = other[path];
      else {
        conflicts.push(path);
        files[path] = `<<<<<<< ours\n${files[path] ?? ""}=======\n${other[path] ?? ""}>>>>>>> theirs\n`;
      }
    }
    for (const path of gone) delete files[path];
    return { tree: this.tree(files), conflicts };
  }
}

/** Forty hex digits, of which the first few tell it from the others in a trace. */
function idOf(kind, number) {
  return `${kind}${String(number).padStart(3, "0")}`.padEnd(40, "a");
}
