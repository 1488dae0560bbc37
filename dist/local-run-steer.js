import {
  Steering
} from "./local-run-steering.js";
import {
  folderOfRun
} from "./local-nearest-run.js";
import {
  runningIn
} from "./local-folder.js";
import {
  QUOTED
} from "./content-prompts-limits.js";
import "./adapters-workspace-json-file.js";
import {
  newestRun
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
import {
  withLf
} from "./content-text-lines.js";
import "./content-text-cap.js";
import {
  UsageError
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/run/steer.ts
import { mkdirSync } from "node:fs";
function steer(given, { env, mask, print }) {
  const words = withLf(given).trim();
  if (!words) throw new UsageError('The instruction is empty. Give it in quotes: ralph steer "Keep the old API".');
  if (Buffer.byteLength(words) > QUOTED.instructions) {
    throw new UsageError(
      "The instruction is too long for a prompt. Put it in a file of the project, and point to that."
    );
  }
  const folder = folderOfRun(env, { changes: true });
  const newest = newestRun(folder);
  const unfinished = newest?.ending?.outcome === "shipped" ? void 0 : newest;
  mkdirSync(folder.privateDir, { recursive: true, mode: 448 });
  new Steering(folder).add(mask(words), unfinished);
  const idle = unfinished ? "The worker gets this when the run resumes" : "The next run here gets this";
  const isLive = runningIn(folder) !== void 0;
  print([isLive ? "The next iteration gets this." : `Ralph is not running in this folder. ${idle}.`]);
}
export {
  steer
};
