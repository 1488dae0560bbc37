import {
  indexInfo
} from "./adapters-git-trees.js";
import {
  splitZ
} from "./adapters-git-paths.js";
import {
  spawnGit
} from "./adapters-git-git.js";
import {
  RalphError,
  UsageError
} from "./core-errors.js";

// src/local/commit/user-git.ts
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
var NOTHING_RUNS = ["-c", `core.hooksPath=${devNull}`, "-c", "core.fsmonitor=false"];
var UNDER_WAY = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply"];
var UserGit = class _UserGit {
  constructor(top, prefix, env) {
    this.top = top;
    this.prefix = prefix;
    this.env = env;
  }
  top;
  prefix;
  env;
  /** Whatever would stop the commit is found before the work is paid for. */
  static async forCommitting({ workTree, ownEnv: env }) {
    const args = ["rev-parse", "--show-toplevel", "--show-prefix", "--absolute-git-dir"];
    const found = await spawnGit(args, { cwd: workTree, env });
    const [top = "", prefix = "", gitDir = ""] = found.stdout.toString().split("\n");
    const git = new _UserGit(top, prefix, env);
    if (found.code !== 0 || prefix && await git.succeeds(["check-ignore", "-q", `./${prefix.slice(0, -1)}`])) {
      throw new UsageError("--commit needs a git repository, and this folder is in none. Run `git init`, or drop it.");
    }
    if (UNDER_WAY.some((name) => existsSync(join(gitDir, name)))) {
      throw new UsageError("--commit cannot work in the middle of a merge or rebase. Finish that first, or drop it.");
    }
    if (!await git.succeeds(["var", "GIT_AUTHOR_IDENT"]) || !await git.succeeds(["var", "GIT_COMMITTER_IDENT"])) {
      throw new UsageError("--commit needs to know who you are. Set user.name and user.email with `git config`.");
    }
    return git;
  }
  async run(args, call) {
    const { code, stdout, stderr } = await this.spawn(args, call);
    if (code !== 0) throw new RalphError(`git ${args[0]} failed: ${stderr.trim() || `exit code ${code}`}`);
    return stdout;
  }
  async succeeds(args) {
    return (await this.spawn(args)).code === 0;
  }
  async entries(index) {
    const entries = /* @__PURE__ */ new Map();
    for (const line of splitZ(await this.run(["ls-files", "--stage", "-z"], { index }))) {
      const [mode = "", id = ""] = line.split(" ", 2);
      const path = line.slice(line.indexOf("	") + 1);
      entries.set(path, { path, mode, id });
    }
    return entries;
  }
  async setEntries(entries, index) {
    await this.run(["update-index", "-z", "--index-info"], { input: indexInfo(entries), index });
  }
  /** With `path`, the content goes through that path's filters and line-end rules. */
  async store(content, path) {
    const args = ["hash-object", "-w", "--stdin", path === void 0 ? "--no-filters" : `--path=${path}`];
    return (await this.run(args, { input: content })).toString().trim();
  }
  /** The blob `onto`, with the edits that lead from one blob to another. Undefined if they overlap with its own. */
  async carry(onto, edits) {
    if (onto === edits.from || onto === edits.to) return edits.to;
    const dir = mkdtempSync(join(tmpdir(), "ralph-merge-"));
    try {
      const ids = [onto, edits.from, edits.to];
      for (const id of ids) writeFileSync(join(dir, id), await this.run(["cat-file", "blob", id]));
      const { code, stdout } = await this.spawn(["merge-file", "--stdout", ...ids.map((id) => join(dir, id))]);
      return code === 0 ? await this.store(stdout) : void 0;
    } finally {
      rmSync(dir, { recursive: true, force: true });
    }
  }
  spawn(args, { input, index } = {}) {
    const env = { ...this.env, ...index && { GIT_INDEX_FILE: index } };
    return spawnGit([...NOTHING_RUNS, ...args], { cwd: this.top, env, input });
  }
};

export {
  NOTHING_RUNS,
  UserGit
};
