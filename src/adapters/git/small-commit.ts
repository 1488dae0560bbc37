/** Commits a few texts without starting git. A journal is committed four times an iteration, where a process each time shows. */
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { COMMIT_AUTHOR } from "../../core/author.js";
import type { Git } from "./git.js";

/** `files` are texts by their plain ASCII names. Returns the tree's id. */
export function writeTree(git: Git, files: [name: string, text: string][]): string {
  const entries = files
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, text]) => [
      Buffer.from(`100644 ${name}\0`),
      Buffer.from(writeObject(git, "blob", Buffer.from(text)), "hex"),
    ]);
  return writeObject(git, "tree", Buffer.concat(entries));
}

export function writeUnsignedCommit(git: Git, tree: string, parents: string[], message: string): string {
  const who = `${COMMIT_AUTHOR.name} <${COMMIT_AUTHOR.email}> ${Math.floor(Date.now() / 1000)} +0000`;
  const head = [`tree ${tree}`, ...parents.map((parent) => `parent ${parent}`), `author ${who}`, `committer ${who}`];
  return writeObject(git, "commit", Buffer.from(`${head.join("\n")}\n\n${message}\n`));
}

function writeObject({ dir }: Git, type: string, content: Buffer): string {
  const object = Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
  const id = createHash("sha1").update(object).digest("hex");
  const folder = join(dir, "objects", id.slice(0, 2));
  mkdirSync(folder, { recursive: true });
  // Git passes over a file of this name, should the job die before it is whole.
  const partial = join(folder, `tmp_obj_${randomUUID()}`);
  writeFileSync(partial, deflateSync(object, { level: 1 }));
  renameSync(partial, join(folder, id.slice(2)));
  return id;
}
