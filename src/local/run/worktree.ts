/** `ralph run --worktree`: a new branch in a git worktree of its own, beside the repository. */
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { spawnGit } from "../../adapters/git/spawn.js";
import { RalphError, UsageError } from "../../core/errors.js";
import { NOTHING_RUNS } from "../commit/user-git.js";
import { findFolder, type Folder, runningIn } from "../folder.js";
import { repositoryTop } from "../init/project.js";

const MAX_NAMESAKES = 100;

/** Whatever would stop it is found before anyone is asked. */
export async function requireCommit({ workTree, ownEnv: env }: Folder): Promise<void> {
  if ((await spawnGit(["rev-parse", "--verify", "--quiet", "HEAD"], { cwd: workTree, env })).code === 0) return;
  throw new UsageError("--worktree needs a git repository with a commit. Commit something, or leave it out.");
}

/** The same folder as `from`, in a new worktree, or in an earlier one where this work `isUnfinished`. */
export async function openWorktree(
  from: Folder,
  { title, isUnfinished }: { title: string; isUnfinished: (folder: Folder) => boolean },
): Promise<{ folder: Folder; branch: string; isNew: boolean }> {
  const top = repositoryTop(from.workTree);
  const slug = (title.toLowerCase().match(/[a-z0-9]+/g) ?? ["task"]).slice(0, 6).join("-").slice(0, 40);
  const git = (...args: string[]) => spawnGit([...NOTHING_RUNS, ...args], { cwd: top, env: from.ownEnv });
  for (let count = 1; count <= MAX_NAMESAKES; count++) {
    const name = count === 1 ? slug : `${slug}-${count}`;
    const [root, branch] = [join(`${top}.worktrees`, name), `ralph/local-${name}`];
    const dir = join(root, relative(top, from.workTree));
    if (existsSync(root)) {
      const folder = existsSync(dir) ? findFolder(from.env, dir) : undefined;
      if (folder && runningIn(folder) === undefined && isUnfinished(folder)) return { folder, branch, isNew: false };
      continue;
    }
    // Making the branch is what takes the name, so two runs that start at once cannot share one.
    const made = await git("branch", "--no-track", branch, "HEAD");
    if (made.code !== 0 && (await git("rev-parse", "--verify", "--quiet", `refs/heads/${branch}`)).code === 0) continue;
    const added = made.code === 0 ? await git("worktree", "add", "--quiet", root, branch) : made;
    if (added.code !== 0) {
      if (made.code === 0) await git("branch", "-D", branch);
      throw new RalphError(
        `The worktree ${root} could not be made: ${added.stderr.trim()}\nMend that, or leave out --worktree.`,
      );
    }
    mkdirSync(dir, { recursive: true });
    return { folder: findFolder(from.env, dir), branch, isNew: true };
  }
  throw new UsageError(`There are too many branches named ralph/local-${slug}. Delete those that you no longer need.`);
}

/** Where a plan of the repository is in the worktree. A new one gets it as it is now, committed or not. */
export function planIn(to: Folder, from: Folder, path: string, { copy }: { copy: boolean }): string {
  const inside = relative(repositoryTop(from.workTree), path);
  if (inside.startsWith("../") || isAbsolute(inside)) return path;
  const there = join(repositoryTop(to.workTree), inside);
  if (copy) {
    mkdirSync(dirname(there), { recursive: true });
    copyFileSync(path, there);
  }
  return there;
}
