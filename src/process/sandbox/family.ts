import type { ChildProcess } from "node:child_process";
import type { Readable } from "node:stream";
import { type Family, runningProcess, send } from "../family.js";

export interface SandboxFamily extends Family {
  /** False if bubblewrap itself failed, rather than the command in it. */
  ranCommand(): boolean;
}

/**
 * The processes of one sandbox, known from bubblewrap's `--json-status-fd`. The first of them leads the command's
 * process group, and the kernel lets it finish dying only after all the others.
 */
export function sandboxFamily(bubblewrap: ChildProcess, statusStream: Readable): SandboxFamily {
  let status = "";
  statusStream.on("data", (chunk: Buffer) => (status += chunk.toString()));
  const firstProcess = () => Number(/"child-pid": *(\d+)\D/.exec(status)?.[1]) || undefined;
  const isRunning = () => bubblewrap.exitCode === null && bubblewrap.signalCode === null;

  return {
    ranCommand: () => status.includes('"exit-code"'),
    isAlive() {
      const first = firstProcess();
      return isRunning() || (first !== undefined && runningProcess(first) !== undefined);
    },
    signal(name) {
      const first = firstProcess();
      if (name === "SIGTERM") return first !== undefined && send(-first, name);
      return first === undefined ? bubblewrap.kill(name) : send(first, name);
    },
  };
}
