import { closeSync, openSync, readSync } from "node:fs";
import { isatty } from "node:tty";
import { UsageError, messageOf } from "../../core/errors.js";

const PIPE_POLL_MS = 20;

const FAULTS: Record<string, string> = {
  ENOENT: "does not exist. Check its name",
  EISDIR: "is a folder. Name a file",
  EACCES: "cannot be read. Give yourself permission to read it",
};

/** The start of a file, so that one of any size, or a pipe without end, is refused quickly. `-` is standard input. */
export function readUpTo(path: string, maxBytes: number, what: "task" | "plan"): Buffer {
  if (path === "-" && isatty(0)) throw new UsageError(`Nothing is piped in. Pipe in the ${what}, or name its file.`);
  const buffer = Buffer.allocUnsafe(maxBytes);
  let descriptor: number | undefined;
  let length = 0;
  try {
    descriptor = path === "-" ? 0 : openSync(path, "r");
    for (let count = 1; count > 0 && length < maxBytes; length += count) {
      count = readWhenReady(descriptor, buffer.subarray(length));
    }
    return buffer.subarray(0, length);
  } catch (error) {
    const fault = FAULTS[(error as NodeJS.ErrnoException).code ?? ""] ?? `cannot be read: ${messageOf(error)}`;
    throw new UsageError(`The ${what} ${path} ${fault}.`);
  } finally {
    if (descriptor) closeSync(descriptor);
  }
}

/** A pipe that some process has made non-blocking says EAGAIN until its writer is ready. */
function readWhenReady(descriptor: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_POLL_MS);
    }
  }
}
