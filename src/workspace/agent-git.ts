import { copyFileSync, existsSync, mkdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { toBytes } from "../git/paths.js";
import type { Head } from "../loop/head.js";
import { CACHES } from "./limits.js";
import type { WorkTree } from "./work-tree.js";

const MAX_EXCLUDED = 1000;

/**
 * Gives the work tree a throwaway `.git` for agents and gates: HEAD is the branch `ralph`, and the branch `base` is
 * what the change is measured from. It borrows Ralph's objects, has no remote, and Ralph never reads it.
 */
export function layAgentGit(work: WorkTree, head: Head, ownExcludes: string): void {
  const { disk, index, trees } = work;
  const settings = Object.entries(index.config).map(([key, value]) => `\t${key.replace("core.", "")} = ${value}\n`);
  const bystanders = [...work.bystanders].slice(0, MAX_EXCLUDED).map(literalPattern);
  const files = {
    HEAD: "ref: refs/heads/ralph\n",
    "refs/heads/ralph": `${head.commit}\n`,
    "refs/heads/base": `${head.merging?.base ?? head.base}\n`,
    "objects/info/alternates": `${join(trees.git.dir, "objects")}\n`,
    "info/exclude": [ownExcludes, `/${index.files.stateDir}`, ...CACHES, ...bystanders, ""].join("\n"),
    config: `[core]\n\trepositoryformatversion = 0\n${settings.join("")}[gc]\n\tauto = 0\n${IDENTITY}`,
    ...(head.merging && { MERGE_HEAD: `${head.merging.commit}\n` }),
  };

  disk.remove(".git");
  const dir = join(disk.root, ".git");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), toBytes(text));
  }
  mkdirSync(join(dir, "hooks"));
  if (!existsSync(index.files.index)) return;
  // Git trusts a file's stat only if it is older than the index, so the copy keeps the original's time.
  const { atime, mtime } = statSync(index.files.index);
  copyFileSync(index.files.index, join(dir, "index"));
  utimesSync(join(dir, "index"), atime, mtime);
}

const IDENTITY = "[user]\n\tname = Ralph\n\temail = ralph@localhost\n";

function literalPattern(path: string): string {
  return `/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?")}`;
}
