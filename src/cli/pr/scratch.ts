import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openGit } from "../../git/git.js";
import { openShift, type Shift, type ShiftOptions } from "../../shift/shift.js";

/**
 * A shift in a scratch clone, so that the person's folder is never touched. The clone starts empty: the shift fetches
 * the branches itself, and so no credential is ever written into it.
 */
export async function inScratch<T>(
  options: Omit<ShiftOptions, "place" | "workTree" | "tempDir">,
  action: (shift: Shift) => Promise<T>,
): Promise<T> {
  const tempDir = realpathSync(mkdtempSync(join(tmpdir(), "ralph-pr-")));
  const workTree = join(tempDir, "work", options.address.repo);
  let shift: Shift | undefined;
  try {
    mkdirSync(workTree, { recursive: true });
    await openGit({ gitDir: join(workTree, ".git"), env: options.env });
    shift = await openShift({ ...options, place: "terminal", workTree, tempDir });
    return await action(shift);
  } finally {
    await shift?.close();
    try {
      rmSync(tempDir, { recursive: true, force: true, maxRetries: 2 });
    } catch {
      options.observer.warn(`The scratch clone could not be removed: ${tempDir}`);
    }
  }
}
