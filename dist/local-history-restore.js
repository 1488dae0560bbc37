import {
  findTree,
  startOf
} from "./local-history-snapshots.js";
import {
  history
} from "./local-history-history.js";
import {
  noSuchIteration,
  withSelectedRun
} from "./local-history-selected-run.js";
import {
  folderOfRun
} from "./local-nearest-run.js";
import {
  existingSnapshots,
  openSnapshots,
  withLock
} from "./local-folder.js";
import "./local-terminal-terminal.js";
import "./content-text-triggers.js";
import "./content-reports-figures.js";
import "./adapters-workspace-json-file.js";
import "./local-history-runs.js";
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
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  RalphError,
  UsageError
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/history/restore.ts
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
async function restore(which, request) {
  const { terminal, to } = request;
  if (which === void 0) return history(terminal);
  const [, saved, digits] = /^(s?)(\d{1,9})$/i.exec(which.trim()) ?? [];
  if (digits === void 0) {
    throw new UsageError(
      `Give an iteration's number, 0 for the start, or a saved copy such as s1, not "${oneLine(which, 40)}".`
    );
  }
  const folder = folderOfRun(terminal.env, { changes: true });
  const bringBack = async (git, wanted) => terminal.print(
    await (to === void 0 ? withLock(folder, () => putBack(folder, wanted)) : copyOut(git, wanted, resolve(to)))
  );
  if (saved) return bringBack(...await savedCopy(folder, Number(digits)));
  return withSelectedRun(request, async ({ run, events, snapshots }) => {
    const number = Number(digits);
    const id = number === 0 ? startOf(events) : run.iterations.find((one) => one.number === number)?.head.tree;
    if (id === void 0) throw noSuchIteration(run, number);
    const git = await snapshots();
    const tree = await findTree(git, events, id);
    if (!tree) throw new RalphError(`That snapshot is no longer in ${git.dir}, so nothing was changed.`);
    await bringBack(git, { tree, name: number === 0 ? "the start of the run" : `iteration ${number}` });
  });
}
async function savedCopy(folder, number) {
  const opened = await existingSnapshots(folder);
  const copy = (await opened?.workspace.saved())?.[number - 1];
  if (!opened || !copy) throw new UsageError(`There is no saved copy s${number}. \`ralph history\` lists them.`);
  const tree = await opened.git.run(["rev-parse", "--verify", `${copy.commit}^{tree}`]);
  return [opened.git, { tree, name: `the saved copy s${number}` }];
}
async function putBack(folder, { tree, name }) {
  const { git, workspace } = await openSnapshots(folder);
  const before = (await workspace.saved()).length;
  const commit = await git.run(["commit-tree", "-m", "Restored", tree]);
  await workspace.show({ commit, tree, base: commit, empty: true });
  const copies = (await workspace.saved()).map((_, index) => `\`ralph restore s${index + 1}\``).slice(before);
  return [
    `The folder now holds the files of ${name}.`,
    copies.length > 0 ? `Your changes since the last snapshot were saved first. To get them back: ${copies.join(", or ")}` : "Nothing was lost: what it held before is an iteration (`ralph status`) or a saved copy (`ralph history`)."
  ];
}
async function copyOut(git, { tree, name }, target) {
  if (existsSync(target) && (!statSync(target).isDirectory() || readdirSync(target).length > 0)) {
    throw new UsageError(`${target} exists and is not an empty folder. Give --to a new one.`);
  }
  mkdirSync(target, { recursive: true });
  const index = join(git.dir, `copy-index-${process.pid}`);
  const options = { cwd: target, env: { GIT_INDEX_FILE: index, GIT_WORK_TREE: target } };
  try {
    await git.run(["read-tree", tree], options);
    await git.run(["checkout-index", "--all"], options);
  } finally {
    rmSync(index, { force: true });
  }
  return [`Wrote the files of ${name} into ${target}`];
}
export {
  restore
};
