import { accessSync, constants, existsSync, lstatSync, mkdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import { type Git, openGit } from "../adapters/git/git.js";
import { lockHolder, takeLock } from "../adapters/journal/local-lock.js";
import { RalphError, UsageError } from "../core/errors.js";
import type { Env } from "../adapters/process/options.js";
import { withTrustedSearch } from "../adapters/process/search-paths.js";
import { digest } from "../content/text/digest.js";
import type { FolderWorkspace } from "../adapters/workspace/folder.js";

/** A person's folder, and where Ralph keeps what it knows of it. */
export interface Folder {
  /** Its real path. */
  workTree: string;
  /** Outside the folder, so that no agent or `git clean` reaches it. It exists once the folder has been locked. */
  privateDir: string;
  /** For `readLocalJournal` and `openLocalJournal`. */
  journalFile: string;
  transcriptsDir: string;
  env: Env;
  /** For the programs that Ralph itself runs, which a worker must not be able to replace. */
  ownEnv: Env;
}

type Snapshots = { git: Git; workspace: FolderWorkspace };

export const STATE_DIR = ".ralph/run";
/** Where `ralph-loop` keeps the same files, because users' recipes name it. */
export const GOOSE_STATE_DIR = ".goose/ralph";

/** Finds the folder's private directory. Nothing is created. */
export function findFolder(env: Env, dir = process.cwd()): Folder {
  const workTree = realpathSync(dir);
  const readable = basename(workTree).replace(/[^\w-]+/g, "_");
  const name = `${readable.slice(0, 40)}-${digest(workTree)}`;
  const places = stateHomes(env).map((home) => join(home, name));
  const usable = places.filter(canWriteIn);
  const privateDir = usable.find((place) => existsSync(place)) ?? usable[0];
  if (!privateDir) {
    throw new RalphError("Ralph has nowhere to keep its journal. Set XDG_STATE_HOME to a folder that you can write.");
  }
  return {
    workTree,
    privateDir,
    journalFile: join(privateDir, "journal.jsonl"),
    transcriptsDir: join(privateDir, "transcripts"),
    env,
    ownEnv: withTrustedSearch(env, { workTree }),
  };
}

/** Does `action` as the only Ralph that may change the folder or its journal. */
export async function withLock<T>(folder: Folder, action: () => Promise<T>): Promise<T> {
  mkdirSync(folder.privateDir, { recursive: true, mode: 0o700 });
  const lock = takeLock(join(folder.privateDir, "lock"));
  if ("heldBy" in lock) throw busy(lock.heldBy);
  try {
    return await action();
  } finally {
    lock.release();
  }
}

/** So that nobody is asked to start what cannot. */
export function requireFree(folder: Folder): void {
  const holder = runningIn(folder);
  if (holder !== undefined) throw busy(holder);
}

function busy(holder: number): UsageError {
  return new UsageError(
    `Ralph is already running in this folder (process ${holder}). Wait for it, stop it with Ctrl-C, or instruct it with \`ralph steer\`. To run beside it, add --worktree.`,
  );
}

/** The process that is running in the folder now. */
export function runningIn(folder: Folder): number | undefined {
  return lockHolder(join(folder.privateDir, "lock"));
}

/** The snapshots, if any run has made some here. Opening them otherwise would create their git directory. */
export async function existingSnapshots(folder: Folder): Promise<Snapshots | undefined> {
  return existsSync(join(folder.privateDir, "git")) ? openSnapshots(folder) : undefined;
}

/** The folder's snapshots. Without the lock, use them only to read. */
export async function openSnapshots(folder: Folder, stateDir = STATE_DIR): Promise<Snapshots> {
  const { workTree, privateDir, ownEnv: env } = folder;
  const { openFolder } = await import("../adapters/workspace/folder.js");
  const git = await openGit({ gitDir: join(privateDir, "git"), env });
  return { git, workspace: await openFolder({ workTree, git, privateDir, stateDir, env }) };
}

function stateHomes(env: Env): string[] {
  const homes = [env.XDG_STATE_HOME, env.HOME && join(env.HOME, ".local", "state")];
  const usual = homes.flatMap((home) => (home && isAbsolute(home) ? [join(home, "ralph")] : []));
  const shared = join(env.TMPDIR || tmpdir(), `ralph-state-${process.getuid?.() ?? "user"}`);
  return isAnotherUsers(shared) ? usual : [...usual, shared];
}

/** Anyone can make a folder in the temporary directory, and would then write Ralph's journal and git settings. */
function isAnotherUsers(path: string): boolean {
  const stats = existsSync(path) ? lstatSync(path) : undefined;
  return stats !== undefined && (!stats.isDirectory() || stats.uid !== process.getuid?.());
}

function canWriteIn(path: string): boolean {
  try {
    accessSync(`${path}/`, constants.W_OK | constants.X_OK);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" && path !== dirname(path) && canWriteIn(dirname(path));
  }
}
