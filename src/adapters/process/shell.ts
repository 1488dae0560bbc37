import type { Shell, ShellCall, ShellResult } from "../../engine/ports.js";
import { capMiddle } from "../../content/text/cap.js";
import type { Launch, Launcher } from "./launcher.js";
import { Tail } from "./tail.js";

type Runner = Pick<Launcher, "run" | "sandboxed">;

export const MAX_OUTPUT_BYTES = 256 * 1024;
const MAX_SHOWN_CHARS = 1_000_000;

/** The two streams are joined in the child, since only there is their order known. */
const RUN_IN_BEST_SHELL = `exec 2>&1
if command -v bash >/dev/null; then exec bash -e -o pipefail -c -- "$1"; fi
exec /bin/sh -e -c -- "$1"`;

/** As the Docker CLI, Compose, the SDKs and Testcontainers say it. */
const DOCKER_UNREACHABLE = [
  /(cannot|can't|couldn't|could not|failed to|trying to) connect to (the )?docker (daemon|api)/i,
  /could not find a (valid docker environment|working container runtime strategy)/i,
  /error while fetching server api version/i,
  /docker\.sock/,
];
/** When such a command fails with those words, they are Docker's own. */
const ONLY_DOCKER = /^docker(-compose)? [^;|&\n]*$/;

/** What the command `setup` installs is there for the gates and for both agents. */
export function createShell(launcher: Runner, setup?: string): Pick<Shell, "run"> {
  return { run: (call) => run(launcher, call, call.command === setup) };
}

async function run(launcher: Runner, call: ShellCall, installs: boolean): Promise<ShellResult> {
  const kept = new KeptOutput();
  const show = upToLimit((line) => call.onActivity(line));
  const launch: Launch = {
    party: "gate",
    installs,
    file: process.platform === "win32" ? "sh" : "/bin/sh",
    args: ["-c", RUN_IN_BEST_SHELL, "sh", call.command],
    timeoutMs: call.timeoutMs,
    signal: call.signal,
    onRefusedHost: call.onRefusedHost,
    onLine(line, _stream, cut) {
      kept.add(cut ? `${line} [the rest of this line was cut]\n` : `${line}\n`);
      show(line);
    },
  };
  const exit = await launcher.run(launch);
  if (exit.how === "not-started") return { status: "failed", output: exit.message };

  const output = kept.text();
  if (exit.how !== "exited") return { status: exit.how, output };
  if (exit.code === 0) return { status: "passed", exitCode: 0, output };
  const mayNeedDocker = launcher.sandboxed && DOCKER_UNREACHABLE.some((pattern) => pattern.test(output));
  const needsDocker = mayNeedDocker && (ONLY_DOCKER.test(call.command) || (await callsDocker(launcher, launch)));
  return { status: needsDocker ? "needs-docker" : "failed", exitCode: exit.code, output };
}

/**
 * Words prove nothing, as a test may print them. So the command runs once more, until it connects to Docker's socket.
 * The first run had no socket at all, because many suites skip their Docker tests when there is none.
 */
async function callsDocker(launcher: Runner, launch: Launch): Promise<boolean> {
  const called = new AbortController();
  const signal = AbortSignal.any([launch.signal, called.signal]);
  await launcher.run({ ...launch, signal, onLine() {}, onDockerCall: () => called.abort() });
  return called.signal.aborted;
}

/** The start and the end of an output of any length. */
class KeptOutput {
  private start = "";
  private readonly end = new Tail(MAX_OUTPUT_BYTES);

  add(text: string): void {
    if (this.start.length <= MAX_OUTPUT_BYTES) this.start += text;
    this.end.add(text);
  }

  text(): string {
    const isWhole = this.start.length <= MAX_OUTPUT_BYTES;
    return capMiddle(isWhole ? this.start : this.start + this.end.toString(), MAX_OUTPUT_BYTES);
  }
}

/** Passes lines on until the log has had its share of this command. */
function upToLimit(show: (line: string) => void): (line: string) => void {
  let room = MAX_SHOWN_CHARS;
  return (line) => {
    if (room < 0 || line.trim() === "") return;
    room -= line.length + 1;
    show(room < 0 ? "(The output is longer than 1 MB. The rest is not shown.)" : line);
  };
}
