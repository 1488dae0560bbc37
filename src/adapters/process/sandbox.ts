import { execa } from "execa";
import { RalphError } from "../../core/errors.js";
import { oneLine } from "../../content/text/cap.js";
import type { Env } from "./options.js";
import { findProgram } from "./paths.js";
import { ISOLATION } from "./sandbox/arguments.js";

export interface SandboxRequest {
  mode: "required" | "auto" | "off";
  /** A container may allow the rest, and refuse a network namespace. */
  network?: "open" | "closed";
  env: Env;
  /** The only kind of machine that Ralph changes: it is thrown away after the job. */
  onGitHubHostedRunner: boolean;
  say(line: string): void;
}

type Probe = { program: string } | { fault: "unsupported" | "missing" | "refused"; reason: string };

const CURES = {
  unsupported: "Run Ralph on Linux",
  missing: "Install it (`sudo apt-get install bubblewrap`)",
  refused:
    "Allow user namespaces (on Ubuntu: `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`; " +
    "a container needs `--privileged`)",
};
const RISK = "agents and gates can read and change all that this user can, GitHub credentials included";

const quietly = execa({ extendEnv: false, stdin: "ignore", stdout: "ignore", reject: false });

/** Finds a bubblewrap that works. Otherwise `off` is the line to show. */
export async function ensureSandbox(request: SandboxRequest): Promise<{ program: string } | { off: string }> {
  if (request.mode === "off") return { off: `The sandbox is off: ${RISK}.` };

  let found = await probe(request);
  if (request.onGitHubHostedRunner) found = await repair(found, request);
  if ("program" in found) return found;

  const cure = CURES[found.fault];
  if (request.mode === "auto") return { off: `There is no sandbox (${found.reason}): ${RISK}. ${cure} to get one.` };
  throw new RalphError(
    `The sandbox is required, but ${found.reason}. ${cure}, or set \`sandbox: off\` to run agents without one.`,
  );
}

async function probe({ env, network }: SandboxRequest): Promise<Probe> {
  if (process.platform !== "linux") return { fault: "unsupported", reason: "bubblewrap runs only on Linux" };
  const program = findProgram("bwrap", env.PATH);
  if (!program) return { fault: "missing", reason: "bubblewrap (bwrap) is not installed" };

  const args = [...ISOLATION, ...(network === "closed" ? ["--unshare-net"] : []), "--", "/bin/sh", "-c", ":"];
  const result = await quietly(program, args, { env: { PATH: env.PATH }, timeout: 30_000 });
  if (!result.failed) return { program };
  const detail = oneLine(result.stderr, 200) || "it failed without a word";
  return { fault: "refused", reason: `bubblewrap does not work here: ${detail}` };
}

async function repair(found: Probe, request: SandboxRequest): Promise<Probe> {
  const sudo = async (...args: string[]) => {
    const result = await quietly("sudo", ["-n", ...args], { env: { PATH: request.env.PATH }, timeout: 180_000 });
    if (result.failed) request.say(`\`sudo ${args.join(" ")}\` failed: ${oneLine(result.stderr || "no output", 200)}`);
    return !result.failed;
  };
  const install = () => sudo("apt-get", "install", "-y", "-o", "DPkg::Lock::Timeout=60", "bubblewrap");

  if ("fault" in found && found.fault === "missing") {
    request.say("Installing bubblewrap for the sandbox.");
    if (!(await install())) {
      // The image's package lists may be older than the mirror. One broken source fails the update but refreshes the rest.
      await sudo("apt-get", "update");
      await install();
    }
    found = await probe(request);
  }
  if ("fault" in found && found.fault === "refused") {
    request.say("Allowing user namespaces on this runner, for the sandbox.");
    await sudo("sysctl", "-w", "kernel.apparmor_restrict_unprivileged_userns=0");
    found = await probe(request);
  }
  return found;
}
