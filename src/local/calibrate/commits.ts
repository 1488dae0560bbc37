/** Which commits cases can be made from, and the trees of those cases. */
import { isRegular, MODE, NO_OBJECT, type Change } from "../../adapters/git/entries.js";
import { readLog } from "../../adapters/git/log.js";
import { fromBytes, toBytes } from "../../adapters/git/paths.js";
import type { Trees } from "../../adapters/git/trees.js";
import {
  type ChangedFile,
  changedFile,
  changedLines,
  type Edits,
  roleOf,
  textWith,
} from "../../content/tasks/damage/changed-file.js";
import { mayHoldTests } from "../../content/tasks/tests.js";

/** A change as it landed. For a merge, that is all that it brought to its first parent. */
export interface Commit {
  id: string;
  parent: string;
  message: string;
  files: ChangedFile[];
  treeWith(edits: Edits): Promise<string>;
}

export const UNSUITABLE = {
  root: "the first commit has nothing to be compared with",
  "no-source": "no source changed",
  "no-tests": "no test changed",
  "too-large": "too large for one review",
  "no-message": "no message to serve as the task",
} as const;

export type Unsuitable = keyof typeof UNSUITABLE;

const MAX_LOOKED_AT = 2_000;
const MAX_FILES = 100;
const MAX_CHANGED_LINES = 3_000;
const MAX_FILE_BYTES = 1_000_000;
const MERGE_SUBJECT = /^Merge (?:pull request #\d+|(?:remote-tracking )?branch) .*/;

/** Newest first. Whoever takes a merge calls `skipWithin`, so that no change is used twice. */
export class History {
  readonly unsuitable = new Map<Unsuitable, number>();
  private readonly skipped = new Set<string>();

  constructor(
    private readonly trees: Trees,
    private readonly gates: string[],
  ) {}

  async *commits(head: string): AsyncGenerator<Commit> {
    const list = async (...flags: string[]): Promise<string[]> =>
      (await this.trees.git.run(["rev-list", `--max-count=${MAX_LOOKED_AT}`, ...flags, head])).split("\n");
    const landed = new Set(await list("--first-parent"));
    for (const line of await list("--date-order", "--parents")) {
      const [id = "", parent, merged] = line.split(" ");
      // Any other merge only brought a branch up to date.
      if (this.skipped.has(id) || (merged && !landed.has(id))) continue;
      const commit = parent ? await this.read(id, parent) : "root";
      if (typeof commit === "string") this.unsuitable.set(commit, (this.unsuitable.get(commit) ?? 0) + 1);
      else yield commit;
    }
  }

  async skipWithin({ id, parent }: Commit): Promise<void> {
    for (const one of (await this.trees.git.run(["rev-list", id, `^${parent}`])).split("\n")) this.skipped.add(one);
  }

  private async read(id: string, parent: string): Promise<Commit | Unsuitable> {
    const { trees, gates } = this;
    const changes = (await trees.changes(parent, id)).filter(({ path }) => roleOf(path, gates) !== "other");
    const isTest = ({ path }: Change): boolean => roleOf(path, gates) === "test";
    if (changes.every(isTest)) return "no-source";
    if (!changes.some((change) => isTest(change) || mayHoldTests(change.path))) return "no-tests";
    if (changes.length > MAX_FILES) return "too-large";

    const changeOf = new Map<ChangedFile, Change>();
    for (const change of changes) {
      const texts = await this.textsOf(change);
      if (texts) changeOf.set(changedFile({ path: change.path, isTest: isTest(change) }, texts), change);
    }
    const files = [...changeOf.keys()];
    const [source, tests] = [changedLines(files, "source"), changedLines(files, "test")];
    if (!source.some(({ code }) => code)) return "no-source";
    if (!tests.some(({ code }) => code)) return "no-tests";
    if (source.length + tests.length > MAX_CHANGED_LINES) return "too-large";
    const message = await this.messageOf(id, parent);
    return message
      ? { id, parent, message, files, treeWith: (edits) => this.treeWith(id, changeOf, edits) }
      : "no-message";
  }

  /** Nothing for a link, a submodule or a binary file. Each stays in every case as it landed. */
  private async textsOf({ id, oldId, mode, oldMode }: Change): Promise<Parameters<typeof changedFile>[1] | undefined> {
    if (![mode, oldMode].every((one) => one === MODE.absent || isRegular(one))) return undefined;
    const ids: string[] = [];
    for (const one of [oldId, id]) ids.push(one === NO_OBJECT ? await this.trees.writeBlob(Buffer.of()) : one);
    const blobs = await Promise.all(ids.map((one) => this.trees.readBlob(one)));
    if (blobs.some((blob) => blob.length > MAX_FILE_BYTES || blob.includes(0))) return undefined;
    const [before = "", after = ""] = blobs.map(fromBytes);
    return { before, after, diff: await this.trees.git.run(["diff", "-U0", "--text", "--no-ext-diff", ...ids]) };
  }

  /** A merge's own message says little, so those of the commits that it brought follow it. */
  private async messageOf(id: string, parent: string): Promise<string> {
    const own = await readLog(this.trees.git, ["-1", id]);
    const brought = await readLog(this.trees.git, ["--no-merges", "--reverse", "--max-count=20", id, `^${parent}`]);
    const messages = [...own, ...brought].map(({ message }) => message.trim());
    return [...new Set(messages)].filter(Boolean).join("\n\n");
  }

  private async treeWith(commit: string, changeOf: Map<ChangedFile, Change>, edits: Edits): Promise<string> {
    const entries = [];
    for (const [file, { path, mode, oldMode }] of changeOf) {
      if (!file.lines.some((line) => edits.has(line))) continue;
      const text = textWith(file, edits);
      const isGone = text.trim() === "" && [mode, oldMode].includes(MODE.absent);
      if (isGone) entries.push({ path, mode: MODE.absent, id: NO_OBJECT });
      else
        entries.push({
          path,
          mode: mode === MODE.absent ? oldMode : mode,
          id: await this.trees.writeBlob(toBytes(text)),
        });
    }
    return this.trees.edit(commit, entries);
  }
}

/** A message, without the line that only says that it is a merge. */
export function withoutMergeSubject(message: string): string {
  return message.replace(MERGE_SUBJECT, "").trim() || message;
}
