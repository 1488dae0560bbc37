import {
  Tail
} from "./adapters-process-tail.js";
import {
  execa
} from "./package-execa.js";
import {
  attempt,
  namesIn
} from "./adapters-process-paths.js";
import {
  capMiddle
} from "./content-text-cap.js";

// src/adapters/process/shell.ts
var MAX_OUTPUT_BYTES = 256 * 1024;
var MAX_SHOWN_CHARS = 1e6;
var RUN_IN_BEST_SHELL = `exec 2>&1
if command -v bash >/dev/null; then exec bash -e -o pipefail -c -- "$1"; fi
exec /bin/sh -e -c -- "$1"`;
var DOCKER_UNREACHABLE = [
  /(cannot|can't|couldn't|could not|failed to|trying to) connect to (the )?docker (daemon|api)/i,
  /could not find a (valid docker environment|working container runtime strategy)/i,
  /error while fetching server api version/i,
  /docker\.sock/
];
var ONLY_DOCKER = /^docker(-compose)? [^;|&\n]*$/;
function createShell(launcher, setup) {
  return { run: (call) => run(launcher, call, call.command === setup) };
}
async function run(launcher, call, installs) {
  const kept = new KeptOutput();
  const show = upToLimit((line) => call.onActivity(line));
  const launch = {
    party: "gate",
    installs,
    file: process.platform === "win32" ? "sh" : "/bin/sh",
    args: ["-c", RUN_IN_BEST_SHELL, "sh", call.command],
    timeoutMs: call.timeoutMs,
    signal: call.signal,
    onRefusedHost: call.onRefusedHost,
    onLine(line, _stream, cut) {
      kept.add(cut ? `${line} [the rest of this line was cut]
` : `${line}
`);
      show(line);
    }
  };
  const exit = await launcher.run(launch);
  if (exit.how === "not-started") return { status: "failed", output: exit.message };
  const output = kept.text();
  if (exit.how !== "exited") return { status: exit.how, output };
  if (exit.code === 0) return { status: "passed", exitCode: 0, output };
  const mayNeedDocker = launcher.sandboxed && DOCKER_UNREACHABLE.some((pattern) => pattern.test(output));
  const needsDocker = mayNeedDocker && (ONLY_DOCKER.test(call.command) || await callsDocker(launcher, launch));
  return { status: needsDocker ? "needs-docker" : "failed", exitCode: exit.code, output };
}
async function callsDocker(launcher, launch) {
  const called = new AbortController();
  const signal = AbortSignal.any([launch.signal, called.signal]);
  await launcher.run({ ...launch, signal, onLine() {
  }, onDockerCall: () => called.abort() });
  return called.signal.aborted;
}
var KeptOutput = class {
  start = "";
  end = new Tail(MAX_OUTPUT_BYTES);
  add(text) {
    if (this.start.length <= MAX_OUTPUT_BYTES) this.start += text;
    this.end.add(text);
  }
  text() {
    const isWhole = this.start.length <= MAX_OUTPUT_BYTES;
    return capMiddle(isWhole ? this.start : this.start + this.end.toString(), MAX_OUTPUT_BYTES);
  }
};
function upToLimit(show) {
  let room = MAX_SHOWN_CHARS;
  return (line) => {
    if (room < 0 || line.trim() === "") return;
    room -= line.length + 1;
    show(room < 0 ? "(The output is longer than 1 MB. The rest is not shown.)" : line);
  };
}

// src/adapters/process/supervise.ts
import { constants as constants2 } from "node:os";
import { finished } from "node:stream/promises";

// src/adapters/process/process-tree.ts
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
var GRACE_MS = 2e3;
var GIVE_UP_MS = 1e4;
async function endProcessTree(processTree) {
  const start2 = performance.now();
  let asked = false;
  for (let pause = 1; processTree.isAlive(); pause = Math.min(pause * 2, 50)) {
    const waited = performance.now() - start2;
    if (waited >= GRACE_MS) processTree.signal("SIGKILL");
    else asked ||= processTree.signal("SIGTERM");
    if (waited >= GIVE_UP_MS) return;
    await sleep(pause);
  }
}
function newMarker() {
  return `RALPH_LAUNCH_${randomBytes(8).toString("hex").toUpperCase()}`;
}
function markedProcessTree(leader, marker) {
  if (process.platform !== "linux") {
    const group = process.platform === "win32" ? leader : -leader;
    return { isAlive: () => send(group, 0), signal: (name) => send(group, name) };
  }
  const isMarked = (pid) => attempt(() => readFileSync(`/proc/${pid}/environ`).includes(marker));
  const members = () => namesIn("/proc").map(Number).filter(Number.isInteger).filter((pid) => {
    const running = runningProcess(pid);
    return running && running.session > 0 && (running.session === leader || isMarked(pid));
  });
  return {
    isAlive: () => members().length > 0,
    signal(name) {
      const strays = members().filter((pid) => runningProcess(pid)?.group !== leader);
      return [-leader, ...strays].map((pid) => send(pid, name)).includes(true);
    }
  };
}
function runningProcess(pid) {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
  if (!stat) return void 0;
  const [state, , group, session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return state === "Z" || state === "X" ? void 0 : { group: Number(group), session: Number(session) };
}
function send(pid, signal) {
  return attempt(() => process.kill(pid, signal)) ?? false;
}

// src/adapters/process/lines.ts
var MAX_LINE_BYTES = 1024 * 1024;
var LINE_FEED = 10;
var LineSplitter = class {
  constructor(onLine) {
    this.onLine = onLine;
  }
  onLine;
  pending = Buffer.allocUnsafe(MAX_LINE_BYTES);
  length = 0;
  cut = false;
  /** A chunk comes from one read of a pipe, so it is far smaller than the longest line. */
  write(chunk) {
    const first = chunk.indexOf(LINE_FEED);
    if (first === -1) return this.hold(chunk);
    this.hold(chunk.subarray(0, first));
    this.flush();
    const last = chunk.lastIndexOf(LINE_FEED);
    if (last > first) {
      for (const line of chunk.toString("utf8", first + 1, last).split("\n")) this.onLine(withoutReturn(line), false);
    }
    this.hold(chunk.subarray(last + 1));
  }
  end() {
    if (this.length > 0) this.flush();
  }
  hold(bytes) {
    const copied = bytes.copy(this.pending, this.length);
    this.length += copied;
    this.cut ||= copied < bytes.length;
  }
  flush() {
    const { cut } = this;
    const line = this.pending.toString("utf8", 0, this.length);
    this.length = 0;
    this.cut = false;
    this.onLine(cut && line.endsWith("\uFFFD") ? line.slice(0, -1) : withoutReturn(line), cut);
  }
};
function withoutReturn(line) {
  return line.endsWith("\r") ? line.slice(0, -1) : line;
}

// src/adapters/process/sandbox/process-tree.ts
function sandboxProcessTree(bubblewrap, statusStream) {
  let status = "";
  statusStream.on("data", (chunk) => status += chunk.toString());
  const firstProcess = () => Number(/"child-pid": *(\d+)\D/.exec(status)?.[1]) || void 0;
  const isRunning = () => bubblewrap.exitCode === null && bubblewrap.signalCode === null;
  return {
    ranCommand: () => status.includes('"exit-code"'),
    isAlive() {
      const first = firstProcess();
      return isRunning() || first !== void 0 && runningProcess(first) !== void 0;
    },
    signal(name) {
      const first = firstProcess();
      if (name === "SIGTERM") return first !== void 0 && send(-first, name);
      return first === void 0 ? bubblewrap.kill(name) : send(first, name);
    }
  };
}

// src/adapters/process/stdio.ts
import { randomUUID } from "node:crypto";
import { closeSync, constants, openSync, unlinkSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import path from "node:path";
var PIPES_AT_ONCE = 32;
var READ_BYTES = 64 * 1024;
async function openStdio(scratch, { input, commands }) {
  const folder = scratch.folder("stdio");
  if (pipesIn(folder).length < 2) await makePipes(folder);
  const pair = pipesIn(folder).slice(0, 2);
  const pipes = pair.length === 2 ? pair.map((file, index) => commands && index === 0 ? void 0 : openPipe(file)) : [];
  const descriptors = [
    input === void 0 ? "ignore" : openText(path.join(folder, randomUUID()), input),
    pipes[0]?.writer ?? "pipe",
    pipes[1]?.writer ?? "pipe"
  ];
  return {
    descriptors,
    readers: pipes.map((pipe) => pipe?.reader),
    handOver: () => descriptors.filter((end) => typeof end === "number").forEach((end) => closeSync(end))
  };
}
function openText(file, text) {
  writeFileSync(file, text, { mode: 384 });
  const descriptor = openSync(file, "r");
  unlinkSync(file);
  return descriptor;
}
function pipesIn(folder) {
  return namesIn(folder).filter((name) => name.endsWith(".pipe")).map((name) => path.join(folder, name));
}
async function makePipes(folder) {
  if (process.platform !== "linux") return;
  const files = Array.from({ length: PIPES_AT_ONCE }, () => path.join(folder, `${randomUUID()}.pipe`));
  await execa("mkfifo", files, { env: { PATH: "/usr/bin:/bin" }, extendEnv: false, stdio: "ignore", reject: false });
}
function openPipe(file) {
  const fd = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(file, constants.O_WRONLY);
  unlinkSync(file);
  return { reader: readerOf(fd), writer };
}
function readerOf(fd) {
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  const callback = (size) => {
    reader.emit("data", buffer.subarray(0, size));
    return true;
  };
  const reader = new Socket({
    fd,
    readable: true,
    writable: false,
    onread: { buffer, callback }
  });
  return reader;
}

// src/adapters/process/supervise.ts
var DRAIN_MS = 250;
var LONGEST_TIMER_MS = 2 ** 31 - 1;
async function supervise(command, launch, { scratch, watchdogs }) {
  const stdio = await openStdio(scratch, launch);
  const marker = newMarker();
  const watchdog = command.sandboxed ? void 0 : watchdogs.take();
  try {
    let child;
    try {
      child = execa(command.file, command.args, {
        cwd: command.cwd,
        env: command.sandboxed ? command.env : { ...command.env, [marker]: "1" },
        extendEnv: false,
        stdio: [...stdio.descriptors, ...command.sandboxed ? ["pipe"] : []],
        detached: process.platform !== "win32",
        buffer: false,
        reject: false
        // execa passes on any descriptor, though its types know only the first few.
      });
    } finally {
      stdio.handOver();
    }
    if (child.pid === void 0) {
      return { how: "not-started", message: `${launch.file} could not be started: ${(await child).originalMessage}` };
    }
    watchdog?.watch(child.pid, marker);
    const [, stdout, stderr, status] = child.stdio;
    const outputs = [stdio.readers[0] ?? stdout, stdio.readers[1] ?? stderr];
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
async function follow(child, processTree, streams, launch) {
  let settle = () => {
  };
  const settled = new Promise((resolve) => settle = resolve);
  const abort = () => settle({ how: "aborted" });
  const timer = setTimeout(() => settle({ how: "timed-out" }), Math.min(launch.timeoutMs, LONGEST_TIMER_MS));
  child.once("exit", (code, signal) => settle({ how: "exited", code: code ?? 128 + constants2.signals[signal] }));
  launch.signal.addEventListener("abort", abort);
  if (launch.signal.aborted) abort();
  let lastError = "";
  const faults = [];
  const splitters = ["stdout", "stderr"].map((name, index) => {
    const splitter = new LineSplitter((line, cut) => {
      if (name === "stderr") lastError = line;
      try {
        if (faults.length === 0) launch.onLine(line, name, cut);
      } catch (error) {
        faults.push(error);
        abort();
      }
    });
    streams[index].on("data", (chunk) => splitter.write(chunk));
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
function drain(closed) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => setImmediate(resolve), DRAIN_MS);
    void closed.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

// src/adapters/process/watchdog.ts
import { spawn } from "node:child_process";
var WATCH = `
while read -r leader marker; do
  read -r _ && continue
  kill -s KILL -- "-$leader"
  for round in 1 2 3; do
    for file in $(grep -ls "$marker" /proc/[0-9]*/environ); do pid=\${file#/proc/}; kill -s KILL "\${pid%/environ}"; done
  done
done`;
var Watchdogs = class {
  idle = [];
  take() {
    const used = this.idle.pop();
    const shell = used?.stdin?.writable ? used : start();
    let watching = false;
    return {
      watch(leader, marker) {
        watching = true;
        shell.stdin?.write(`${leader} ${marker}
`);
      },
      dismiss: () => {
        if (watching) shell.stdin?.write("ended\n");
        this.idle.push(shell);
      }
    };
  }
  close() {
    for (const shell of this.idle.splice(0)) shell.stdin?.end();
  }
};
function start() {
  const shell = spawn("/bin/sh", ["-c", WATCH, "ralph-watchdog"], {
    env: { PATH: "/usr/bin:/bin" },
    cwd: "/",
    stdio: ["pipe", "ignore", "ignore"],
    detached: true
  });
  for (const part of [shell, shell.stdin]) part.on("error", () => void 0).unref();
  return shell;
}

export {
  createShell,
  supervise,
  Watchdogs
};
