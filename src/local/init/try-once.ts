import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { messageOf } from "../../core/errors.js";
import type { Settings } from "../../config/settings.js";
import { copyProject } from "../copy-project.js";
import { checkGates, INTERRUPTED } from "../doctor/gates.js";
import { checkSandbox } from "../doctor/machine.js";
import type { Terminal } from "../terminal/terminal.js";
import { type Check, problem } from "../doctor/check.js";
import type { Env } from "../../adapters/process/options.js";

/** On a closed network first, if there is a sandbox for one. `isClosed` is true if all passed there. */
export async function tryOnce(
  top: string,
  settings: Settings,
  { env, print }: Terminal,
): Promise<{ checks: Check[]; isClosed: boolean }> {
  const closed: Settings = { ...settings, network: "closed" };
  const [sandbox] = await checkSandbox(closed, env);
  if (sandbox?.status === "ok") {
    const checks = await tryInCopy(top, closed, env);
    const failed = checks.find(({ status }) => status !== "ok");
    if (!failed) return { checks, isClosed: true };
    if (failed.text.endsWith(INTERRUPTED)) return { checks, isClosed: false };
    const hosts = failed.cure?.includes("allowed-hosts") ? ` ${failed.cure}` : "";
    print([`They did not pass on a closed network, so Ralph tries an open one.${hosts}`]);
  }
  return { checks: await tryInCopy(top, { ...settings, network: "open" }, env), isClosed: false };
}

/** Commands written for CI assume a checkout that nobody will miss. */
async function tryInCopy(top: string, settings: Settings, env: Env): Promise<Check[]> {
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
