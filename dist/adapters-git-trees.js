import {
  isPlain,
  isWithin,
  joinZ,
  splitZ
} from "./adapters-git-paths.js";

// src/adapters/git/trees.ts
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join, posix } from "node:path";

// src/adapters/git/entries.ts
var MODE = { absent: "000000", file: "100644", program: "100755", link: "120000", submodule: "160000" };
var NO_OBJECT = "0".repeat(40);
function isRegular(mode) {
  return mode.startsWith("100");
}
function hasBlob(mode) {
  return isRegular(mode) || mode === MODE.link;
}
function parseChanges(output) {
  const fields = splitZ(output);
  const changes = [];
  for (let i = 0; i < fields.length; i += 2) {
    const [oldMode = "", mode = "", oldId = "", id = ""] = fields[i].slice(1).split(" ");
    changes.push({ path: fields[i + 1], mode, id, oldMode, oldId });
  }
  return changes;
}
function indexInfo(entries) {
  const removed = entries.filter(({ mode }) => mode === MODE.absent);
  const written = entries.filter(({ mode }) => mode !== MODE.absent);
  return joinZ([...removed, ...written].map(({ mode, id, path }) => `${mode} ${id}	${path}`));
}

// src/adapters/git/trees.ts
var OBJECT_ID = /^[0-9a-f]{40}$/;
var REMEMBERED_DIFFS = 8;
var Trees = class {
  constructor(git) {
    this.git = git;
  }
  git;
  treeIds = /* @__PURE__ */ new Map();
  diffs = /* @__PURE__ */ new Map();
  absent = /* @__PURE__ */ new Set();
  /** Makes `revision` stand for `tree` from now on. */
  remember(revision, tree) {
    if (OBJECT_ID.test(revision)) this.treeIds.set(revision, tree);
    this.treeIds.set(tree, tree);
    return tree;
  }
  async treeOf(revision) {
    const known = this.treeIds.get(revision);
    if (known) return known;
    const [tree = ""] = (await this.git.run(["rev-parse", `${revision}^{tree}`, "--"])).split("\n");
    return this.remember(revision, tree);
  }
  async has(tree) {
    if (this.treeIds.has(tree)) return true;
    const { code } = await this.git.attempt(["cat-file", "-e", tree]);
    if (code === 0) this.remember(tree, tree);
    return code === 0;
  }
  async changes(from, to) {
    const pair = await Promise.all([this.treeOf(from), this.treeOf(to)]);
    if (pair[0] === pair[1]) return [];
    const key = pair.join();
    const args = ["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", ...pair];
    const changes = this.diffs.get(key) ?? parseChanges(await this.git.bytes(args));
    if (this.diffs.size === REMEMBERED_DIFFS) this.diffs.clear();
    this.diffs.set(key, changes);
    return changes;
  }
  /** Every file of a revision, or those at `path`. */
  async list(revision, path) {
    const args = ["ls-tree", "-r", "-z", await this.treeOf(revision), "--", ...path ? [path] : []];
    return splitZ(await this.git.bytes(args, { env: { GIT_LITERAL_PATHSPECS: "1" } })).map((line) => {
      const tab = line.indexOf("	");
      const [mode = "", , id = ""] = line.slice(0, tab).split(" ");
      return { mode, id, path: line.slice(tab + 1) };
    });
  }
  async find(revision, path) {
    const wanted = posix.normalize(path);
    if (/^(\/|\.\.(\/|$))|\0/.test(wanted)) return void 0;
    const entries = await this.list(revision, isPlain(wanted) ? wanted : void 0);
    return entries.find((entry) => entry.path === wanted);
  }
  async readFile(revision, path) {
    const key = `${await this.treeOf(revision)}:${path}`;
    const entry = this.absent.has(key) ? void 0 : await this.find(revision, path);
    if (!entry) this.absent.add(key);
    return entry && isRegular(entry.mode) ? this.readBlob(entry.id) : void 0;
  }
  readBlob(id) {
    return this.git.bytes(["cat-file", "blob", id]);
  }
  /** The size of each of these objects that is there. */
  async sizes(ids) {
    if (ids.length === 0) return /* @__PURE__ */ new Map();
    const args = ["cat-file", "--batch-check=%(objectname) %(objectsize)", "--buffer"];
    const lines = await this.git.run(args, { input: `${ids.join("\n")}
` });
    return new Map(Array.from(lines.matchAll(/^(\w+) (\d+)$/gm), ([, id = "", size]) => [id, Number(size)]));
  }
  writeBlob(content) {
    return this.git.run(["hash-object", "-w", "--stdin", "--no-filters"], { input: content });
  }
  /** The tree that results when `alter` has worked on a scratch index that holds `revision`. */
  async build(revision, alter) {
    const file = join(this.git.dir, `index-${randomUUID()}`);
    const index = { env: { GIT_INDEX_FILE: file } };
    try {
      await this.git.run(["read-tree", await this.treeOf(revision)], index);
      await alter(index);
      const tree = await this.git.run(["write-tree"], index);
      return this.remember(tree, tree);
    } finally {
      rmSync(file, { force: true });
    }
  }
  edit(revision, entries) {
    if (entries.length === 0) return this.treeOf(revision);
    const input = indexInfo(entries);
    return this.build(revision, (index) => this.git.run(["update-index", "-z", "--index-info"], { ...index, input }));
  }
  /** The tree `onto`, with the files and folders at `paths` as they are in `from`. */
  async overlay(onto, from, paths) {
    if (paths.length === 0) return this.treeOf(onto);
    const places = new Set(paths);
    const changes = await this.changes(onto, from);
    const taken = changes.filter(({ path }) => isWithin(path, places));
    return taken.length === changes.length ? this.treeOf(from) : this.edit(onto, taken);
  }
  async commit(tree, parents, message, date) {
    const commit = await this.git.commit(tree, parents, message, date);
    this.remember(commit, tree);
    return commit;
  }
  /** A commit like this one in all but its files. */
  async amend(commit, tree) {
    const old = await this.git.bytes(["cat-file", "commit", commit]);
    const input = Buffer.concat([Buffer.from(`tree ${tree}`), old.subarray(old.indexOf(10))]);
    return this.git.run(["hash-object", "-w", "-t", "commit", "--stdin"], { input });
  }
};

export {
  MODE,
  NO_OBJECT,
  isRegular,
  hasBlob,
  parseChanges,
  indexInfo,
  Trees
};
