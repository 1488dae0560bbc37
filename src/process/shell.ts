import type { Shell, ShellCall, ShellResult } from "../driver/ports.js";
import { capMiddle } from "../text/cap.js";
import type { Launcher } from "./launcher.js";

export const MAX_OUTPUT_BYTES = 256 * 1024;

/** The two streams are joined in the child, since only there is their order known. */
const RUN_IN_BEST_SHELL = `exec 2>&1
if command -v bash >/dev/null; then exec bash -e -o pipefail -c -- "$1"; fi
exec /bin/sh -e -c -- "$1"`;

/** As the Docker CLI, Compose, the Python SDK and Testcontainers say it. */
const DOCKER_UNREACHABLE = [
  /(cannot|can't|couldn't|could not|failed to|trying to) connect to (the )?docker (daemon|api)/i,
  /could not find a (valid docker environment|working container runtime strategy)/i,
  /error while fetching server api version/i,
  /(connect E[A-Z]+|dial unix) \S{0,200}docker\.sock/,
];

export function createShell(launcher: Launcher): Shell {
  return { run: (call) => run(launcher, call) };
}

async function run(launcher: Launcher, call: ShellCall): Promise<ShellResult> {
  const kept = new KeptOutput();
  const exit = await launcher.run({
    party: "gate",
    file: "/bin/sh",
    args: ["-c", RUN_IN_BEST_SHELL, "sh", call.command],
    timeoutMs: call.timeoutMs,
    signal: call.signal,
    onLine(line, _stream, cut) {
      kept.add(cut ? `${line} [the rest of this line was cut]\n` : `${line}\n`);
      if (line.trim() !== "") call.onActivity(line);
    },
  });
  if (exit.how === "not-started") return { status: "failed", output: exit.message };

  const output = kept.text();
  if (exit.how !== "exited") return { status: exit.how, output };
  if (exit.code === 0) return { status: "passed", exitCode: 0, output };
  const needsDocker = launcher.sandboxed && DOCKER_UNREACHABLE.some((pattern) => pattern.test(output));
  return { status: needsDocker ? "needs-docker" : "failed", exitCode: exit.code, output };
}

/** The start and the end of an output of any length. */
class KeptOutput {
  private start = "";
  private older = "";
  private newer = "";

  add(text: string): void {
    if (this.start.length <= MAX_OUTPUT_BYTES) this.start += text;
    this.newer += text;
    if (this.newer.length > MAX_OUTPUT_BYTES) [this.older, this.newer] = [this.newer, ""];
  }

  text(): string {
    const isWhole = this.start.length <= MAX_OUTPUT_BYTES;
    return capMiddle(isWhole ? this.start : this.start + this.older + this.newer, MAX_OUTPUT_BYTES);
  }
}
