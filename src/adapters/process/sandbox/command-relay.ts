/**
 * The programs that carry a command from a reviewer's sandbox to its commands' sandbox, and its output back. They are
 * text because they run there, where Ralph's own files may be the worker's to change. Each message is a line of JSON.
 *
 * A CLI keeps its own code and tools' output in its temporary folders, so the commands have others at the same paths.
 * Only a file there that a command names is copied over before it, and back after it.
 */
import { shellQuote } from "../../../content/text/shell.js";

/** Where both sandboxes find the files of the relay. */
export const RELAY = "/dev/.ralph";

const MESSAGES = `
const fs = require("node:fs");
const net = require("node:net");
const path = require("node:path");
const { withheld, apart } = require("${RELAY}/settings.json");
const SOCKET = "${RELAY}/socket/commands";
const send = (socket, message) => socket.write(JSON.stringify(message) + "\\n");
const receive = (socket, take) =>
  require("node:readline").createInterface({ input: socket }).on("error", () => {}).on("line", (line) => take(JSON.parse(line)));
const sendAll = (socket, name, stream) => {
  stream.on("error", () => {}).on("data", (bytes) => {
    if (!socket.writable || send(socket, { [name]: bytes.toString("base64") })) return;
    stream.pause();
    socket.once("drain", () => stream.resume());
  });
  socket.on("close", () => stream.resume());
};
const contentOf = (file) => {
  const entry = fs.existsSync(file) && fs.statSync(file);
  return entry && entry.isFile() && entry.size < 2 ** 25 ? fs.readFileSync(file, "base64") : null;
};
const save = (file, content) => {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content !== null) fs.writeFileSync(file, content, { encoding: "base64", mode: 0o700 });
  } catch {}
};`;

/** Stands in for a program. The other end is the worker's code, so it gets only to print, exit and fill the named files. */
export const CLIENT = `${MESSAGES}
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !withheld.includes(name)));
env.RALPH_PATH = env.PATH = (env.PATH ?? "").split(":").filter((folder) => folder !== "${RELAY}/bin").join(":");
const [input, output, errors] = [0, 1, 2].map((descriptor) => fs.fstatSync(descriptor));
const hasInput = !input.isCharacterDevice() || process.stdin.isTTY;
const socket = net.connect(SOCKET);
const exit = (code) => process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));
let code;
socket.on("error", () => {}).on("close", () => {
  if (code === undefined) process.stderr.write("The sandbox of the reviewer's commands has ended. A command may have killed it.\\n");
  exit(code ?? 125);
});
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => process.exit(141));
const argv = process.argv.slice(2);
const named = apart.flatMap((folder) =>
  [...argv, env.BASH_ENV].join(" ").split(folder + "/").slice(1).map((rest) => folder + "/" + /^[\\w./@+-]*/.exec(rest)[0]),
);
const files = Object.fromEntries(named.filter((file) => !file.includes("..")).map((file) => [file, contentOf(file)]));
send(socket, { argv, cwd: process.cwd(), env, files, hasInput, joined: output.ino === errors.ino });
// A file is opened anew. It may be the prompt, which a script around the CLI must leave for the CLI.
const source = hasInput && (input.isFile() ? fs.createReadStream("/proc/self/fd/0") : process.stdin);
if (source) sendAll(socket, "input", source.on("end", () => send(socket, { ended: true })));
receive(socket, (message) => {
  if (message.output) process.stdout.write(Buffer.from(message.output, "base64"));
  if (message.errors) process.stderr.write(Buffer.from(message.errors, "base64"));
  if (Object.hasOwn(files, message.file)) save(message.file, message.content);
  if (Number.isInteger(message.code)) code = message.code;
});`;

/** Runs what the client asks for. It uses real pipes, because `echo > /dev/stderr` fails on Node's own. */
export const SERVER = `${MESSAGES}
const { spawn, execFileSync } = require("node:child_process");
const { signals } = require("node:os").constants;
process.title = "ralph-commands";
const own = Object.fromEntries(Object.entries(process.env).filter(([name]) => withheld.includes(name)));
if (process.argv[2]) own.NODE_OPTIONS = process.argv[2];

function openPipes() {
  const folder = fs.mkdtempSync("/dev/shm/ralph-");
  const files = ["input", "output", "errors"].map((name) => folder + "/" + name);
  execFileSync("mkfifo", files, { env: { PATH: "/usr/bin:/bin:" + process.env.PATH } });
  const pipes = files.map((file) => {
    const read = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    return { read, write: fs.openSync(file, "w") };
  });
  fs.rmSync(folder, { recursive: true });
  return pipes;
}

function run(socket, { argv: [file, ...args], cwd, env, files, hasInput, joined }) {
  for (const [name, content] of Object.entries(files)) save(name, content);
  const [input, output, errors] = openPipes();
  const stdio = [hasInput ? input.read : "ignore", output.write, (joined ? output : errors).write];
  const child = spawn(file, args, { cwd, env: { ...env, ...own }, stdio, detached: true });
  for (const descriptor of [input.read, output.write, errors.write]) fs.closeSync(descriptor);
  const closed = Object.entries({ output, errors }).map(([name, { read }]) => {
    const stream = new net.Socket({ fd: read, writable: false });
    sendAll(socket, name, stream);
    return new Promise((resolve) => stream.on("close", resolve));
  });
  let isOver = false;
  const end = async (code) => {
    isOver = true;
    // What it left in the background may hold the pipes open for good.
    do await Promise.race([Promise.all(closed), new Promise((resolve) => setTimeout(resolve, 100))]);
    while (socket.writableNeedDrain && (await new Promise((resolve) => setTimeout(resolve, 10, socket.writable))));
    for (const [name, before] of Object.entries(files)) {
      const content = contentOf(name);
      if (content !== before) send(socket, { file: name, content });
    }
    send(socket, { code });
    socket.end();
  };
  child.on("exit", (code, signal) => end(code ?? 128 + signals[signal]));
  child.on("error", ({ message }) => end(127, send(socket, { errors: Buffer.from(message + "\\n").toString("base64") })));
  const writer = new net.Socket({ fd: input.write, readable: false }).on("error", () => {});
  socket.on("close", () => {
    writer.destroy();
    if (!isOver) process.kill(-child.pid, "SIGKILL");
  });
  return writer;
}

process.on("uncaughtException", () => {});
net.createServer((socket) => {
  let writer;
  receive(socket.on("error", () => {}), (message) => {
    try {
      if (message.argv) writer = run(socket, message);
      else if (message.ended) writer.end();
      else writer.write(Buffer.from(message.input, "base64"));
    } catch {
      socket.destroy();
    }
  });
}).listen(SOCKET, () => console.log("ready"));`;

interface StandIn {
  /** The shell words for what the other sandbox runs, and for what runs a script here. */
  there: string;
  here: string;
  /** The reviewer's own program, and the folders whose scripts are commands. */
  cli: string;
  shared: string[];
}

/** A script in the place of a shell or an interpreter. Only an installed script stays here, since the CLI may be one. */
export function standIn({ there, here, cli, shared }: StandIn): string {
  return `#!${RELAY}/real/sh
for word; do
  case $word in
    ${shellQuote(cli)}) exec ${here} "$@" ;;
    --init-file | --rcfile | ${shared.map((folder) => `${shellQuote(folder)}/*`).join(" | ")}) ;;
    --* | -[eu] | -eu) continue ;;
    /*) [ -f "$word" ] && exec ${here} "$@" ;;
  esac
  break
done
NODE_OPTIONS= exec ${shellQuote(process.execPath)} --no-warnings ${RELAY}/client.cjs ${there} "$@"
`;
}
