import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../core/errors.js";
import { Disk } from "../../adapters/workspace/disk.js";
import { existingSnapshots, type Folder, GOOSE_STATE_DIR, STATE_DIR, withLock } from "../folder.js";
import { folderOfRun } from "../nearest-run.js";
import { confirm } from "../terminal/questions.js";
import type { Terminal } from "../terminal/terminal.js";
import { asideDir, asideNumbers } from "./runs.js";

const NO_RUN = "There is no run in this folder, so there is nothing to reset.";

export async function reset({ purge, yes }: { purge?: boolean; yes?: boolean }, terminal: Terminal): Promise<void> {
  const folder = folderOfRun(terminal.env, { changes: true });
  if (!existsSync(folder.privateDir)) return terminal.print([NO_RUN]);
  if (folder.workTree !== realpathSync(".")) terminal.print([`This is about the runs in ${folder.workTree}.`]);
  terminal.print([await withLock(folder, () => (purge ? deleteAll(folder, yes) : putAside(folder)))]);
}

async function putAside(folder: Folder): Promise<string> {
  if (!existsSync(folder.journalFile)) return NO_RUN;
  await settle(folder);
  mkdirSync(asideDir(folder), { recursive: true });
  renameSync(folder.journalFile, join(asideDir(folder), `${(asideNumbers(folder).at(-1) ?? 0) + 1}.jsonl`));
  return "The next run starts afresh. Your files are as they were, and `ralph history` still lists the earlier runs.";
}

async function deleteAll(folder: Folder, yes = false): Promise<string> {
  if (!yes && !(await confirm("Delete this folder's journals, snapshots and saved copies for good?"))) {
    throw new UsageError("Nothing was deleted. Add --yes to purge without being asked.");
  }
  await settle(folder);
  for (const name of readdirSync(folder.privateDir).filter((entry) => entry !== "lock")) {
    rmSync(join(folder.privateDir, name), { recursive: true, force: true });
  }
  return "Ralph's records of this folder are deleted. Your files are as they were.";
}

/** Opening the snapshots undoes what a crashed run had checked out for a gate or a reviewer. */
async function settle(folder: Folder): Promise<void> {
  await existingSnapshots(folder);
  for (const dir of [STATE_DIR, GOOSE_STATE_DIR]) new Disk(folder.workTree).prune(dir);
}
