/** The person's repository, which is only ever read. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { splitZ } from "../../adapters/git/paths.js";
import { spawnGit } from "../../adapters/git/spawn.js";
import { RalphError, UsageError } from "../../core/errors.js";
import { NOTHING_RUNS } from "../commit/user-git.js";
import type { Folder } from "../folder.js";

const INSTALLED =
  /(?:^|\/)(?:node_modules|bower_components|vendor|deps|Pods|\.bundle|\.yarn|\.dart_tool|vendor\/bundle)$/;

export class Repository {
  private constructor(
    readonly folder: Folder,
    /** The git directory with the objects, which a linked worktree shares. */
    readonly gitDir: string,
    readonly head: string,
  ) {}

  /** Throws unless it has a whole history to make cases from. */
  static async open(folder: Folder): Promise<Repository> {
    const ask = async (...args: string[]): Promise<string> => (await git(folder, args)).stdout.toString().trim();
    const found = await git(folder, ["rev-parse", "--git-common-dir"]);
    if (found.code !== 0) {
      const said = existsSync(join(folder.workTree, ".git")) ? ` Git says: ${found.stderr.trim()}` : "";
      throw new UsageError(
        `This folder is in no git repository. Run \`ralph calibrate\` in a clone of your project.${said}`,
      );
    }
    if ((await ask("rev-parse", "--is-shallow-repository")) === "true") {
      throw new UsageError(
        "This is a shallow clone, which lacks the history that cases are made from. Run `git fetch --unshallow`; in a workflow, check out with `fetch-depth: 0`.",
      );
    }
    const head = await ask("rev-parse", "--verify", "--quiet", "HEAD^{commit}");
    if (!head)
      throw new UsageError("There is no usable commit: this branch has none yet. Commit a change with its tests.");
    if (head.length !== 40) throw new UsageError("Ralph cannot read a SHA-256 repository. Use a SHA-1 clone.");
    const isPartial = await ask("config", "--get-regexp", "^(remote\\..*\\.promisor|extensions\\.partialclone)$");
    if (isPartial && (await ask("rev-list", "--objects", "--quiet", "--missing=print", head))) {
      throw new UsageError(
        "This is a partial clone, which lacks the files of earlier commits. Run `ralph calibrate` in a clone made without --filter.",
      );
    }
    return new Repository(folder, resolve(folder.workTree, found.stdout.toString().trim()), head);
  }

  /** Those at or before a commit, from which many builds work out a version. */
  async tagsUpTo(commit: string): Promise<Map<string, string>> {
    const listed = await this.read([
      "for-each-ref",
      `--merged=${commit}`,
      "--format=%(refname) %(objectname)",
      "refs/tags",
    ]);
    return new Map(Array.from(listed.toString().matchAll(/^(\S+) (\w+)$/gm), (line) => [line[1]!, line[2]!]));
  }

  /** The untracked folders that a package manager has filled. */
  async installedFolders(): Promise<string[]> {
    const untracked = splitZ(await this.read(["ls-files", "-z", "--others", "--directory"]));
    const has = (path: string): boolean => existsSync(join(this.folder.workTree, path));
    const paths = untracked.map((path) => path.replace(/\/$/, ""));
    return paths.filter((path) => (INSTALLED.test(path) ? has(path) : has(`${path}/pyvenv.cfg`)));
  }

  private async read(args: string[]): Promise<Buffer> {
    const { code, stdout, stderr } = await git(this.folder, args);
    if (code !== 0) throw new RalphError(`git ${args[0]} failed: ${stderr.trim()}`);
    return stdout;
  }
}

function git({ workTree, ownEnv }: Folder, args: string[]): ReturnType<typeof spawnGit> {
  return spawnGit([...NOTHING_RUNS, ...args], { cwd: workTree, env: { ...ownEnv, GIT_OPTIONAL_LOCKS: "0" } });
}
