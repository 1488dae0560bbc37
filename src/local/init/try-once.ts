import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { messageOf } from "../../core/errors.js";
import type { Settings } from "../../config/settings.js";
import { copyProject } from "../copy-project.js";
import { checkGates } from "../doctor/gates.js";
import { type Check, problem } from "../doctor/check.js";
import type { Env } from "../../adapters/process/options.js";

/** Runs setup and the gates in a copy, since commands written for CI assume a checkout that nobody will miss. */
export async function tryOnce(top: string, settings: Settings, env: Env): Promise<Check[]> {
  const scratch = await mkdtemp(join(tmpdir(), "ralph-init-"));
  try {
    const dir = join(scratch, basename(top));
    await copyProject(top, dir);
    return await checkGates(settings, { dir, env: { ...env, CI: "true" }, run: true });
  } catch (error) {
    return [problem(`The commands could not be tried: ${messageOf(error)}`, "Mend that, and run `ralph init --try`.")];
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
