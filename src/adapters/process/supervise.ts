import { constants } from "node:os";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { execa, type Options, type ResultPromise } from "execa";
import { endProcessTree, type ProcessTree, markedProcessTree, newMarker } from "./process-tree.js";
import type { Exit, Launch } from "./launcher.js";
import { LineSplitter } from "./lines.js";
import { sandboxProcessTree } from "./sandbox/process-tree.js";
import type { Scratch } from "./scratch.js";
import { openStdio } from "./stdio.js";
import type { Watchdogs } from "./watchdog.js";

export interface Command {
  file: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
  /** `file` is bubblewrap, which reports on descriptor 3. */
  sandboxed: boolean;
}

/** How long to wait for the end of the output, which a process that could not be found may hold open for ever. */
const DRAIN_MS = 250;
/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs a command to its end, delivers its output, and ends all that it started. */
export async function supervise(
  command: Command,
  launch: Launch,
  { scratch, watchdogs }: { scratch: Scratch; watchdogs: Watchdogs },
): Promise<Exit> {
  const stdio = await openStdio(scratch, launch);
  const marker = newMarker();
  const watchdog = command.sandboxed ? undefined : watchdogs.take();
  try {
    let child: ResultPromise;
    try {
      child = execa(command.file, command.args, {
        cwd: command.cwd,
        env: command.sandboxed ? command.env : { ...command.env, [marker]: "1" },
        extendEnv: false,
        stdio: [...stdio.descriptors, ...(command.sandboxed ? ["pipe"] : [])],
        detached: process.platform !== "win32",
        buffer: false,
        reject: false,
        // execa passes on any descriptor, though its types know only the first few.
      } as unknown as Options);
    } finally {
      stdio.handOver();
    }
    if (child.pid === undefined) {
      return { how: "not-started", message: `${launch.file} could not be started: ${(await child).originalMessage}` };
    }
    watchdog?.watch(child.pid, marker);

    const [, stdout, stderr, status] = child.stdio as unknown as Readable[];
    const outputs = [stdio.readers[0] ?? stdout!, stdio.readers[1] ?? stderr!];
    const sandbox = status && sandboxProcessTree(child, status);
    const processTree = sandbox ?? markedProcessTree(child.pid, marker);
    const { exit, lastError } = await follow(child, processTree, status ? [...outputs, status] : outputs, launch);
    const sandboxFailed = sandbox && exit.how === "exited" && exit.code === 1 && !sandbox.ranCommand();
    if (!sandboxFailed) return exit;
    return { how: "not-started", message: `The sandbox could not start ${launch.file}: ${lastError}` };
  } finally {
    for (const reader of stdio.readers) reader?.destroy();
    watchdog?.dismiss();
  }
}

/** `streams` starts with standard output and error. Any others are only waited for. */
async function follow(child: ResultPromise, processTree: ProcessTree, streams: Readable[], launch: Launch) {
  let settle: (exit: Exit) => void = () => {};
  const settled = new Promise<Exit>((resolve) => (settle = resolve));
  const abort = () => settle({ how: "aborted" });
  const timer = setTimeout(() => settle({ how: "timed-out" }), Math.min(launch.timeoutMs, LONGEST_TIMER_MS));
  child.once("exit", (code, signal) => settle({ how: "exited", code: code ?? 128 + constants.signals[signal!] }));
  launch.signal.addEventListener("abort", abort);
  if (launch.signal.aborted) abort();

  let lastError = "";
  const faults: unknown[] = [];
  const splitters = (["stdout", "stderr"] as const).map((name, index) => {
    const splitter = new LineSplitter((line, cut) => {
      if (name === "stderr") lastError = line;
      try {
        if (faults.length === 0) launch.onLine(line, name, cut);
      } catch (error) {
        // Thrown from a stream's listener, it would end Ralph before the child.
        faults.push(error);
        abort();
      }
    });
    streams[index]!.on("data", (chunk: Buffer) => splitter.write(chunk));
    return splitter;
  });
  const closed = Promise.allSettled(streams.map((stream) => finished(stream, { writable: false })));

  const exit = await settled;
  clearTimeout(timer);
  launch.signal.removeEventListener("abort", abort);
  await endProcessTree(processTree);
  await drain(closed);
  for (const stream of streams) stream.destroy();
  for (const splitter of splitters) splitter.end();
  if (faults.length > 0) throw faults[0];
  return { exit, lastError };
}

function drain(closed: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    // On a busy machine the timer can come first; one more turn of the event loop reads what is in the pipes.
    const timer = setTimeout(() => setImmediate(resolve), DRAIN_MS);
    void closed.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
