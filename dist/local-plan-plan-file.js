import {
  MAX_PLAN_BYTES,
  readPlan,
  refuseStatusFile,
  statusFilesOf,
  tickStory
} from "./content-reports-plan.js";
import {
  UsageError,
  messageOf
} from "./core-errors.js";

// src/local/plan/plan-file.ts
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync
} from "node:fs";
import { dirname, resolve } from "node:path";

// src/local/run/read-file.ts
import { closeSync, openSync, readSync } from "node:fs";
import { isatty } from "node:tty";
var PIPE_POLL_MS = 20;
var FAULTS = {
  ENOENT: "does not exist. Check its name",
  EISDIR: "is a folder. Name a file",
  EACCES: "cannot be read. Give yourself permission to read it"
};
function readUpTo(path, maxBytes, what) {
  if (path === "-" && isatty(0)) throw new UsageError(`Nothing is piped in. Pipe in the ${what}, or name its file.`);
  const buffer = Buffer.allocUnsafe(maxBytes);
  let descriptor;
  let length = 0;
  try {
    descriptor = path === "-" ? 0 : openSync(path, "r");
    for (let count = 1; count > 0 && length < maxBytes; length += count) {
      count = readWhenReady(descriptor, buffer.subarray(length));
    }
    return buffer.subarray(0, length);
  } catch (error) {
    const fault = FAULTS[error.code ?? ""] ?? `cannot be read: ${messageOf(error)}`;
    throw new UsageError(`The ${what} ${path} ${fault}.`);
  } finally {
    if (descriptor) closeSync(descriptor);
  }
}
function readWhenReady(descriptor, buffer) {
  for (; ; ) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_POLL_MS);
    }
  }
}

// src/local/plan/plan-file.ts
var PlanFile = class {
  constructor(name) {
    this.name = name;
    if (name === "") throw new UsageError("The plan's name is empty. Name a file, such as prd.json.");
  }
  name;
  /** Where it is, past any link. */
  get path() {
    return realpathSync(resolve(this.name));
  }
  read() {
    const plan = readPlan(this.bytes(), this.name);
    const statusFile = statusFilesOf(plan, this.name).find((path) => existsSync(path));
    return statusFile ? refuseStatusFile(this.name, statusFile) : plan;
  }
  isOpen() {
    return existsSync(this.name) && this.read().next !== void 0;
  }
  /** Asked before a story is paid for that could not then be ticked. */
  requireWritable() {
    try {
      for (const path of [this.path, dirname(this.path)]) accessSync(path, constants.W_OK);
      if (statSync(this.path).isFile()) return;
    } catch {
    }
    throw new UsageError(`Ralph could not tick stories in ${this.name}. Make it a writable file in a writable folder.`);
  }
  /** A crash leaves the old file or the new one. */
  tick(key) {
    const { path } = this;
    const draft = `${path}.ralph-${process.pid}`;
    writeFileSync(draft, tickStory(this.bytes(), this.name, key), { flag: "wx" });
    chmodSync(draft, statSync(path).mode);
    renameSync(draft, path);
  }
  bytes() {
    return readUpTo(this.name, MAX_PLAN_BYTES + 1, "plan");
  }
};

export {
  readUpTo,
  PlanFile
};
