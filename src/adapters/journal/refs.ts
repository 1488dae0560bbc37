import { randomUUID } from "node:crypto";
import { decodeText } from "../../content/text/decode.js";
import type { Git } from "../git/git.js";
import type { Pushed, RefUpdate, Remote } from "../git/remote.js";
import { writeTree, writeUnsignedCommit } from "../git/small-commit.js";

/** What one of the refs holds. A lock that guards no run has no journal. */
export interface Files {
  journal?: string;
  lock?: string;
  fingerprint?: string;
}

export interface FetchedRef extends Files {
  key: string;
  /** Absent, if there is no such ref. */
  commit?: string;
}

/** The server's refs under one prefix. */
export interface JournalRefs {
  prefix: string;
  /** Each one's commit, by its key. */
  list(): Promise<Map<string, string>>;
  /** Only the newest commit: work that is kept there would bring the repository's whole history with it. */
  fetch(key: string): Promise<FetchedRef>;
  /** The same for several that exist. */
  fetchEach(keys: string[]): Promise<FetchedRef[]>;
  /** All its commits, and the work that they keep. */
  fetchHistory(key: string): Promise<void>;
  /** A commit that no other job can make too: pushing the commit that a ref already has always succeeds. */
  commit(files: Files, parents: string[]): Promise<string>;
  /** Moves all of the refs or none, each only from where it is expected. */
  push(updates: RefUpdate[]): Promise<Pushed>;
}

export const FILE_NAMES = { journal: "journal.jsonl", lock: "lock.json", fingerprint: "fingerprint.txt" };
const KINDS = Object.keys(FILE_NAMES) as (keyof Files)[];
const LOCAL = "refs/journals";
const NEWEST = "--depth=1";
/** `--unshallow` would fetch the history of every other journal that has been read, too. */
const WHOLE = "--depth=1000000000";

export function gitRefs(git: Git, remote: Remote, prefix: string): JournalRefs {
  return {
    prefix,
    list: () => remote.tipsUnder(prefix),
    async fetch(key) {
      const commit = await remote.fetch(`${prefix}/${key}`, `${LOCAL}/${key}`, NEWEST);
      const [found] = commit ? await withFiles(git, [{ key, commit }]) : [];
      return found ?? { key };
    },
    async fetchEach(keys) {
      const refs = keys.map((key) => ({ ref: `${prefix}/${key}`, local: `${LOCAL}/${key}` }));
      await remote.fetchEach(refs, NEWEST);
      const commits = (await git.run(["rev-parse", ...refs.map(({ local }) => local)])).split("\n");
      return withFiles(
        git,
        keys.map((key, index) => ({ key, commit: commits[index] })),
      );
    },
    fetchHistory: async (key) => void (await remote.fetch(`${prefix}/${key}`, `${LOCAL}/${key}`, WHOLE)),
    async commit(files, parents) {
      const message = `Ralph's journal [skip ci]\n\n${randomUUID()}`;
      const texts = KINDS.flatMap((kind): [string, string][] => {
        const text = files[kind];
        return text === undefined ? [] : [[FILE_NAMES[kind], text]];
      });
      const tree = writeTree(git, texts);
      // Rules that ask for signatures reach only branches.
      const isSigned = git.signs && prefix.startsWith("refs/heads/");
      return isSigned ? git.commit(tree, parents, message) : writeUnsignedCommit(git, tree, parents, message);
    },
    push: (updates) => remote.push(updates),
  };
}

/** One process reads them all. */
async function withFiles(git: Git, refs: FetchedRef[]): Promise<FetchedRef[]> {
  const input = refs.flatMap(({ commit }) => KINDS.map((kind) => `${commit}:${FILE_NAMES[kind]}\n`)).join("");
  const output = Buffer.from(await git.bytes(["cat-file", "--batch"], { input }));
  let at = 0;
  function nextFile(): string | undefined {
    const end = output.indexOf("\n", at);
    const [, type, size] = output.toString("utf8", at, end).split(" ");
    at = end + 1;
    if (size === undefined) return undefined;
    const content = output.subarray(at, at + Number(size));
    at += content.length + 1;
    return type === "blob" ? decodeText(content) : undefined;
  }
  return refs.map((ref) => ({ ...ref, ...Object.fromEntries(KINDS.map((kind) => [kind, nextFile()])) }));
}
