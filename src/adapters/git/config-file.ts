import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { MAX_CONFIG_BYTES, NOT_A_CONFIG } from "../../config/config.js";
import { RalphError, UsageError } from "../../core/errors.js";
import { CONFIG_FILE } from "../../core/protected.js";
import { type Git, type GitOptions, openGit } from "./git.js";
import { Remote, type RemoteOptions } from "./remote.js";

export interface ConfigPlace extends Omit<RemoteOptions, "git"> {
  /** Without it, the server's HEAD tells. */
  defaultBranch?: string;
  /** A checkout that no agent has touched. It usually has the default branch's tip, which saves the fetch. */
  checkout?: string;
  tempDir: string;
  env: NodeJS.ProcessEnv;
}

/** The settings file as it is on the default branch now, whatever is checked out. It costs no API request. */
export async function fetchConfigFile(place: ConfigPlace): Promise<Uint8Array | undefined> {
  const scratch = mkdtempSync(join(place.tempDir, "ralph-"));
  try {
    const git = await openGit({ gitDir: join(scratch, "git"), env: place.env });
    const remote = new Remote({ ...place, git });
    const ref = place.defaultBranch ? `refs/heads/${place.defaultBranch}` : "HEAD";
    const tip = (await remote.tips([ref])).get(ref);
    if (!tip) return undefined;
    try {
      const objects = place.checkout && join(place.checkout, ".git", "objects");
      if (objects) return await readAt(git, tip, { env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: objects } });
    } catch (error) {
      if (error instanceof UsageError || !(error instanceof RalphError)) throw error;
    }
    return await readAt(git, (await remote.fetch(ref, "refs/fetched/default", "--depth=1")) ?? tip);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function readAt(git: Git, commit: string, options?: GitOptions): Promise<Uint8Array | undefined> {
  const entry = await git.run(["ls-tree", "--long", commit, "--", CONFIG_FILE], options);
  if (!entry) return undefined;
  const [mode = "", , id = "", size] = entry.split(/\s+/);
  if (!mode.startsWith("100") || Number(size) > MAX_CONFIG_BYTES) throw new UsageError(NOT_A_CONFIG);
  return git.bytes(["cat-file", "blob", id], options);
}
