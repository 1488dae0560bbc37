import { mkdirSync } from "node:fs";
import { UsageError } from "../../core/errors.js";
import { QUOTED } from "../../content/prompts/limits.js";
import { withLf } from "../../content/text/lines.js";
import { runningIn } from "../folder.js";
import { folderOfRun } from "../nearest-run.js";
import { Steering } from "./steering.js";
import type { Terminal } from "../terminal/terminal.js";
import { newestRun } from "../history/runs.js";

/** `ralph steer`. */
export function steer(given: string, { env, mask, print }: Terminal): void {
  const words = withLf(given).trim();
  if (!words) throw new UsageError('The instruction is empty. Give it in quotes: ralph steer "Keep the old API".');
  if (Buffer.byteLength(words) > QUOTED.instructions) {
    throw new UsageError(
      "The instruction is too long for a prompt. Put it in a file of the project, and point to that.",
    );
  }

  const folder = folderOfRun(env, { changes: true });
  const newest = newestRun(folder);
  const unfinished = newest?.ending?.outcome === "shipped" ? undefined : newest;
  mkdirSync(folder.privateDir, { recursive: true, mode: 0o700 });
  new Steering(folder).add(mask(words), unfinished);

  const idle = unfinished ? "The worker gets this when the run resumes" : "The next run here gets this";
  const isLive = runningIn(folder) !== undefined;
  print([isLive ? "The next iteration gets this." : `Ralph is not running in this folder. ${idle}.`]);
}
