import { randomUUID } from "node:crypto";
import { closeSync, constants, openSync, unlinkSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import path from "node:path";
import type { Readable } from "node:stream";
import { execa } from "execa";

export interface Stdio {
  /** The child's standard input, output and error. */
  descriptors: (number | "ignore" | "pipe")[];
  /** Ralph's ends of output and error, unless they are left to the subprocess. */
  readers: Readable[];
  /** Closes Ralph's copies of the child's ends. */
  handOver(): void;
}

/**
 * Node's "pipes" are sockets, which Linux will not open by name: `cat /dev/stdin` and `echo > /dev/stderr` would fail.
 * So the input is a file and the outputs are real pipes. All three lose their names before the child starts.
 */
export async function openStdio(folder: string, input: string | undefined): Promise<Stdio> {
  const base = path.join(folder, randomUUID());
  const pipes = await openPipes([`${base}.out`, `${base}.err`]);
  const descriptors: Stdio["descriptors"] = [
    input === undefined ? "ignore" : openText(`${base}.in`, input),
    pipes[0]?.writer ?? "pipe",
    pipes[1]?.writer ?? "pipe",
  ];
  return {
    descriptors,
    readers: pipes.map((pipe) => pipe.reader),
    handOver: () => descriptors.filter((end) => typeof end === "number").forEach((end) => closeSync(end)),
  };
}

function openText(file: string, text: string): number {
  writeFileSync(file, text, { mode: 0o600 });
  const descriptor = openSync(file, "r");
  unlinkSync(file);
  return descriptor;
}

async function openPipes(files: string[]): Promise<{ reader: Readable; writer: number }[]> {
  if (process.platform !== "linux") return [];
  const env = { PATH: "/usr/bin:/bin" };
  const { failed } = await execa("mkfifo", files, { env, extendEnv: false, stdio: "ignore", reject: false });
  if (failed) return [];
  return files.map((file) => {
    const fd = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    const writer = openSync(file, constants.O_WRONLY);
    unlinkSync(file);
    return { reader: new Socket({ fd, readable: true, writable: false }), writer };
  });
}
