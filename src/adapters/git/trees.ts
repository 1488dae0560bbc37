import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join, posix } from "node:path";
import { type Change, type Entry, indexInfo, isRegular, parseChanges } from "./entries.js";
import type { Git, GitOptions } from "./git.js";
import { isPlain, isWithin, splitZ } from "./paths.js";

const OBJECT_ID = /^[0-9a-f]{40}$/;
const REMEMBERED_DIFFS = 8;

/** Reads and builds trees and commits without a work tree. Objects never change, so answers are remembered. */
export class Trees {
  private readonly treeIds = new Map<string, string>();
  private readonly diffs = new Map<string, Change[]>();
  private readonly absent = new Set<string>();

  constructor(readonly git: Git) {}

  /** Makes `revision` stand for `tree` from now on. */
  remember(revision: string, tree: string): string {
    if (OBJECT_ID.test(revision)) this.treeIds.set(revision, tree);
    this.treeIds.set(tree, tree);
    return tree;
  }

  async treeOf(revision: string): Promise<string> {
    const known = this.treeIds.get(revision);
    if (known) return known;
    const [tree = ""] = (await this.git.run(["rev-parse", `${revision}^{tree}`, "--"])).split("\n");
    return this.remember(revision, tree);
  }

  async has(tree: string): Promise<boolean> {
    if (this.treeIds.has(tree)) return true;
    const { code } = await this.git.attempt(["cat-file", "-e", tree]);
    if (code === 0) this.remember(tree, tree);
    return code === 0;
  }

  async changes(from: string, to: string): Promise<Change[]> {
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
  async list(revision: string, path?: string): Promise<Entry[]> {
    const args = ["ls-tree", "-r", "-z", await this.treeOf(revision), "--", ...(path ? [path] : [])];
    return splitZ(await this.git.bytes(args, { env: { GIT_LITERAL_PATHSPECS: "1" } })).map((line) => {
      const tab = line.indexOf("\t");
      const [mode = "", , id = ""] = line.slice(0, tab).split(" ");
      return { mode, id, path: line.slice(tab + 1) };
    });
  }

  async find(revision: string, path: string): Promise<Entry | undefined> {
    const wanted = posix.normalize(path);
    if (/^(\/|\.\.(\/|$))|\0/.test(wanted)) return undefined;
    const entries = await this.list(revision, isPlain(wanted) ? wanted : undefined);
    return entries.find((entry) => entry.path === wanted);
  }

  async readFile(revision: string, path: string): Promise<Uint8Array | undefined> {
    // Each phase asks the base for the team's rules, which are seldom there.
    const key = `${await this.treeOf(revision)}:${path}`;
    const entry = this.absent.has(key) ? undefined : await this.find(revision, path);
    if (!entry) this.absent.add(key);
    return entry && isRegular(entry.mode) ? this.readBlob(entry.id) : undefined;
  }

  readBlob(id: string): Promise<Buffer> {
    return this.git.bytes(["cat-file", "blob", id]);
  }

  /** The size of each of these objects that is there. */
  async sizes(ids: string[]): Promise<Map<string, number>> {
    if (ids.length === 0) return new Map();
    const args = ["cat-file", "--batch-check=%(objectname) %(objectsize)", "--buffer"];
    const lines = await this.git.run(args, { input: `${ids.join("\n")}\n` });
    return new Map(Array.from(lines.matchAll(/^(\w+) (\d+)$/gm), ([, id = "", size]) => [id, Number(size)]));
  }

  writeBlob(content: Uint8Array): Promise<string> {
    return this.git.run(["hash-object", "-w", "--stdin", "--no-filters"], { input: content });
  }

  /** The tree that results when `alter` has worked on a scratch index that holds `revision`. */
  async build(revision: string, alter: (index: GitOptions) => Promise<unknown>): Promise<string> {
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

  edit(revision: string, entries: Entry[]): Promise<string> {
    if (entries.length === 0) return this.treeOf(revision);
    const input = indexInfo(entries);
    return this.build(revision, (index) => this.git.run(["update-index", "-z", "--index-info"], { ...index, input }));
  }

  /** The tree `onto`, with the files and folders at `paths` as they are in `from`. */
  async overlay(onto: string, from: string, paths: string[]): Promise<string> {
    if (paths.length === 0) return this.treeOf(onto);
    const places = new Set(paths);
    const changes = await this.changes(onto, from);
    const taken = changes.filter(({ path }) => isWithin(path, places));
    return taken.length === changes.length ? this.treeOf(from) : this.edit(onto, taken);
  }

  async commit(tree: string, parents: string[], message: string, date?: string): Promise<string> {
    const commit = await this.git.commit(tree, parents, message, date);
    this.remember(commit, tree);
    return commit;
  }

  /** A commit like this one in all but its files. */
  async amend(commit: string, tree: string): Promise<string> {
    const old = await this.git.bytes(["cat-file", "commit", commit]);
    const input = Buffer.concat([Buffer.from(`tree ${tree}`), old.subarray(old.indexOf(0x0a))]);
    return this.git.run(["hash-object", "-w", "-t", "commit", "--stdin"], { input });
  }
}
