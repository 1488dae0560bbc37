import { randomUUID } from "node:crypto";
import { closeSync, constants, openSync, unlinkSync, writeFileSync } from "node:fs";
import { Socket, type SocketConstructorOpts } from "node:net";
import path from "node:path";
import type { Readable } from "node:stream";
import { execa } from "execa";
import type { Launch } from "./launcher.js";
import { namesIn } from "./paths.js";
import type { Scratch } from "./scratch.js";

export interface Stdio {
  /** The child's standard input, output and error. */
  descriptors: (number | "ignore" | "pipe")[];
  /** Ralph's ends of output and error, unless they are left to the subprocess. */
  readers: (Readable | undefined)[];
  /** Closes Ralph's copies of the child's ends. */
  handOver(): void;
}

const PIPES_AT_ONCE = 32;
const READ_BYTES = 64 * 1024;

/**
 * Node's "pipes" are sockets, which Linux will not open by name: `cat /dev/stdin` and `echo > /dev/stderr` would fail.
 * So the input is a file and the outputs are real pipes. All three lose their names before the child starts.
 * A reviewer's CLI keeps the socket for its output, so that no link to /proc/self/fd/1 can make it print a verdict.
 */
export async function openStdio(
  scratch: Scratch,
  { input, commands }: Pick<Launch, "input" | "commands">,
): Promise<Stdio> {
  const folder = scratch.folder("stdio");
  // Making pipes takes a process, so several launches' worth are made at a time.
  if (pipesIn(folder).length < 2) await makePipes(folder);
  const pair = pipesIn(folder).slice(0, 2);
  const pipes =
    pair.length === 2 ? pair.map((file, index) => (commands && index === 0 ? undefined : openPipe(file))) : [];
  const descriptors: Stdio["descriptors"] = [
    input === undefined ? "ignore" : openText(path.join(folder, randomUUID()), input),
    pipes[0]?.writer ?? "pipe",
    pipes[1]?.writer ?? "pipe",
  ];
  return {
    descriptors,
    readers: pipes.map((pipe) => pipe?.reader),
    handOver: () => descriptors.filter((end) => typeof end === "number").forEach((end) => closeSync(end)),
  };
}

function openText(file: string, text: string): number {
  writeFileSync(file, text, { mode: 0o600 });
  const descriptor = openSync(file, "r");
  unlinkSync(file);
  return descriptor;
}

function pipesIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => name.endsWith(".pipe"))
    .map((name) => path.join(folder, name));
}

/** Where this fails, Node's sockets serve. */
async function makePipes(folder: string): Promise<void> {
  if (process.platform !== "linux") return;
  const files = Array.from({ length: PIPES_AT_ONCE }, () => path.join(folder, `${randomUUID()}.pipe`));
  await execa("mkfifo", files, { env: { PATH: "/usr/bin:/bin" }, extendEnv: false, stdio: "ignore", reject: false });
}

function openPipe(file: string): { reader: Readable; writer: number } {
  const fd = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(file, constants.O_WRONLY);
  unlinkSync(file);
  return { reader: readerOf(fd), writer };
}

/** Every `data` event reuses the same buffer. A new one for each read piles up faster than it is collected. */
function readerOf(fd: number): Readable {
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  const callback = (size: number): boolean => {
    reader.emit("data", buffer.subarray(0, size));
    return true;
  };
  // Node takes `onread` here too, though its types list it only for `connect`.
  const reader = new Socket({
    fd,
    readable: true,
    writable: false,
    onread: { buffer, callback },
  } as SocketConstructorOpts);
  return reader;
}
