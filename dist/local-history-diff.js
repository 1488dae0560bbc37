import {
  findTrees,
  startOf
} from "./local-history-snapshots.js";
import {
  noSuchIteration,
  numberIn,
  withSelectedRun
} from "./local-history-selected-run.js";
import "./local-nearest-run.js";
import "./local-folder.js";
import {
  require_picocolors
} from "./package-picocolors.js";
import {
  unifiedDiff
} from "./adapters-git-diff.js";
import "./adapters-workspace-json-file.js";
import {
  spansOf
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
import "./content-text-cap.js";
import {
  RalphError
} from "./core-errors.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/local/history/diff.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var SCREEN_BYTES = 5e6;
function diff(which, request) {
  const number = which === void 0 ? void 0 : numberIn(which, "The iteration");
  return withSelectedRun(request, async ({ run, events, snapshots }) => {
    const git = await snapshots();
    const whole = { from: run.branch ? run.head.base : startOf(events), to: run.head.tree };
    const span = number === void 0 ? whole : spansOf(events).get(number);
    if (!span) throw noSuchIteration(run, number ?? 0);
    const trees = await findTrees(git, events, span);
    if (!trees) throw new RalphError("Those files can no longer be had: their snapshot was deleted, or never pushed.");
    if (trees.from === trees.to) process.stderr.write("No file changed.\n");
    else await (process.stdout.isTTY ? show(git, trees, request) : pipe(git, trees));
  });
}
async function show(git, trees, { terminal }) {
  const { text, trimmed } = await unifiedDiff(git, trees, SCREEN_BYTES);
  const lines = terminal.safe(text).split("\n");
  process.stdout.write(lines.map(coloured).join("\n"));
  if (trimmed) process.stderr.write("\nThe rest is too long for a terminal. Send it to a file to get it all.\n");
}
async function pipe(git, { from, to }) {
  const args = ["diff-tree", "-r", "-p", "-M", "--binary", from, to];
  process.stdout.write(await git.bytes(args, { config: { "core.quotePath": "false" } }));
}
function coloured(line) {
  if (/^(?:diff |index |--- |\+\+\+ )/.test(line)) return import_picocolors.default.bold(line);
  if (line.startsWith("+")) return import_picocolors.default.green(line);
  if (line.startsWith("-")) return import_picocolors.default.red(line);
  return line.startsWith("@") ? import_picocolors.default.cyan(line) : line;
}
export {
  diff
};
