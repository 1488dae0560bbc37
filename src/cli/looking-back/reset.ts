import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../loop/errors.js";
import { Disk } from "../../workspace/disk.js";
import { findFolder, type Folder, GOOSE_STATE_DIR, openSnapshots, STATE_DIR, withLock } from "../folder.js";
import { confirm } from "./confirm.js";
import { print } from "../print.js";
import { asideDir, asideNumbers } from "./runs.js";

export async function reset({ purge, yes }: { purge?: boolean; yes?: boolean }): Promise<void> {
  const folder = findFolder();
  if (!existsSync(folder.privateDir)) return print(["There is no run in this folder, so there is nothing to reset."]);
  await withLock(folder, async () => {
    if (purge && !yes && !(await mayPurge()))
      throw new UsageError("Nothing was deleted. Add --yes to purge without being asked.");
    if (purge) return deleteAll(folder);
    if (!existsSync(folder.journalFile))
      return print(["There is no run in this folder, so there is nothing to reset."]);
    await settle(folder);
    mkdirSync(asideDir(folder), { recursive: true });
    renameSync(folder.journalFile, join(asideDir(folder), `${(asideNumbers(folder).at(-1) ?? 0) + 1}.jsonl`));
    print([
      "The next run starts afresh. Your files are as they were, and `ralph history` still lists the earlier runs.",
    ]);
  });
}

function mayPurge(): Promise<boolean | undefined> {
  return confirm("Delete this folder's journals, snapshots and saved copies for good?");
}

async function deleteAll(folder: Folder): Promise<void> {
  await settle(folder);
  for (const name of readdirSync(folder.privateDir).filter((entry) => entry !== "lock")) {
    rmSync(join(folder.privateDir, name), { recursive: true, force: true });
  }
  print(["Ralph's records of this folder are deleted. Your files are as they were."]);
}

/** Opening the snapshots takes back what a crashed run had lent to a gate or a reviewer. */
async function settle(folder: Folder): Promise<void> {
  if (existsSync(join(folder.privateDir, "git"))) await openSnapshots(folder);
  for (const dir of [STATE_DIR, GOOSE_STATE_DIR]) new Disk(folder.workTree).prune(dir);
}
