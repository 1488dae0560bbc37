import {
  confirm
} from "./local-terminal-questions.js";
import {
  folderOfRun
} from "./local-nearest-run.js";
import {
  GOOSE_STATE_DIR,
  STATE_DIR,
  existingSnapshots,
  withLock
} from "./local-folder.js";
import {
  Disk
} from "./adapters-workspace-disk.js";
import "./adapters-git-paths.js";
import "./adapters-workspace-json-file.js";
import {
  asideDir,
  asideNumbers
} from "./local-history-runs.js";
import "./local-init-project.js";
import "./package-zod.js";
import "./adapters-git-git.js";
import "./core-fold.js";
import "./core-run.js";
import "./core-spending.js";
import "./adapters-git-isolation.js";
import "./content-text-digest.js";
import "./core-names.js";
import "./adapters-process-paths.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import {
  UsageError
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/history/reset.ts
import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
var NO_RUN = "There is no run in this folder, so there is nothing to reset.";
async function reset({ purge, yes }, terminal) {
  const folder = folderOfRun(terminal.env, { changes: true });
  if (!existsSync(folder.privateDir)) return terminal.print([NO_RUN]);
  if (folder.workTree !== realpathSync(".")) terminal.print([`This is about the runs in ${folder.workTree}.`]);
  terminal.print([await withLock(folder, () => purge ? deleteAll(folder, yes) : putAside(folder))]);
}
async function putAside(folder) {
  if (!existsSync(folder.journalFile)) return NO_RUN;
  await settle(folder);
  mkdirSync(asideDir(folder), { recursive: true });
  renameSync(folder.journalFile, join(asideDir(folder), `${(asideNumbers(folder).at(-1) ?? 0) + 1}.jsonl`));
  return "The next run starts afresh. Your files are as they were, and `ralph history` still lists the earlier runs.";
}
async function deleteAll(folder, yes = false) {
  if (!yes && !await confirm("Delete this folder's journals, snapshots and saved copies for good?")) {
    throw new UsageError("Nothing was deleted. Add --yes to purge without being asked.");
  }
  await settle(folder);
  for (const name of readdirSync(folder.privateDir).filter((entry) => entry !== "lock")) {
    rmSync(join(folder.privateDir, name), { recursive: true, force: true });
  }
  return "Ralph's records of this folder are deleted. Your files are as they were.";
}
async function settle(folder) {
  await existingSnapshots(folder);
  for (const dir of [STATE_DIR, GOOSE_STATE_DIR]) new Disk(folder.workTree).prune(dir);
}
export {
  reset
};
