import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import path from "node:path";
import type { Exit, Launch } from "../launcher.js";
import { attempt, findProgram, realPath } from "../paths.js";
import { removeFolder, type Scratch } from "../scratch.js";
import type { Command } from "../supervise.js";
import type { Addition } from "./addition.js";
import { CLIENT, RELAY, SERVER, standIn } from "./command-relay.js";
import { OWN_TMP, PrivateTmp } from "./private-tmp.js";
import { makeReadOnly } from "./read-only.js";
import type { View } from "./view.js";
import { shellQuote } from "../../../content/text/shell.js";

/** Replaced wherever they are, as CLIs start them by their paths. Git runs what the work tree's `.git` tells it to. */
const SHELLS = ["sh", "bash", "dash", "zsh", "ksh", "fish", "pwsh", "git"];
/** Replaced on PATH, where a CLI finds them when it starts a project's MCP server or language server. */
const INTERPRETERS = [
  "node",
  "npx",
  "npm",
  "pnpm",
  "yarn",
  "bun",
  "bunx",
  "deno",
  "tsx",
  "python",
  "python3",
  "uv",
  "uvx",
  "ruby",
  "perl",
  "php",
  "go",
  "cargo",
  "java",
  "dotnet",
  "make",
];

type Run = (command: Command, launch: Launch, addition: Addition) => Promise<Exit>;

/**
 * Runs a reviewer's CLI in one sandbox and its commands in another, where the worker's code cannot reach the CLI's
 * process, output, key, home or files, nor write the verdict. The two share the work tree and /tmp, but not TMPDIR.
 */
export async function withCommandsApart(
  { command, launch, commandsEnv }: { command: Command; launch: Launch; commandsEnv: Record<string, string> },
  scratch: Scratch,
  run: Run,
): Promise<Exit> {
  const { readOnly = [] } = launch.commands ?? {};
  const apart = [OWN_TMP, scratch.folder("reviewer-files")];
  const root = mkdtempSync(path.join(scratch.root, "commands-"));
  const at = (name: string) => path.join(root, name);
  const made = (name: string) => (mkdirSync(at(name), { recursive: true }), at(name));
  for (const name of ["socket", "bin", "real"]) made(`relay/${name}`);
  const withheld = Object.keys(command.env).filter((name) => commandsEnv[name] === undefined);
  withheld.push("HOME", "SHELL", "NODE_OPTIONS");
  writeFileSync(at("relay/settings.json"), JSON.stringify({ withheld, apart }));
  writeFileSync(at("relay/client.cjs"), CLIENT);
  writeFileSync(at("relay/server.cjs"), SERVER);
  const both = { tmp: new PrivateTmp(made("tmp")), readable: [process.execPath, command.file] };

  const over = new AbortController();
  let [said, onReady] = ["", () => {}];
  const ready = new Promise<undefined>((resolve) => (onReady = () => resolve(undefined)));
  const { NODE_OPTIONS = "", ...env } = commandsEnv;
  const served = run(
    { ...command, file: process.execPath, args: [`${RELAY}/server.cjs`, NODE_OPTIONS], env },
    {
      ...{ party: "reviewer", file: process.execPath, args: [], readable: launch.readable },
      ...{ timeoutMs: Infinity, signal: over.signal, onRefusedHost: launch.onRefusedHost },
      onLine: (line) => (line === "ready" ? onReady() : (said = line)),
    },
    {
      ...both,
      arrange(view) {
        view.put(RELAY, at("relay"));
        view.share(`${RELAY}/socket`, at("relay/socket"));
        apart.forEach((folder, index) => view.share(folder, made(`commands-${index}`)));
        return readOnly.flatMap((name) => makeReadOnly(view, path.resolve(command.cwd, name)));
      },
    },
  );
  try {
    const early = await Promise.race([ready, served]);
    if (early?.how === "not-started") return early;
    if (early) return { how: "not-started", message: `The sandbox for the reviewer's commands did not start: ${said}` };
    const shared = [command.cwd, realPath(command.cwd) ?? command.cwd, ...apart];
    const shell = path.basename(command.env.SHELL ?? "");
    const redirected = {
      PATH: `${RELAY}/bin:${command.env.PATH}`,
      ...(SHELLS.includes(shell) && { SHELL: `${RELAY}/bin/${shell}` }),
    };
    return await run({ ...command, env: { ...command.env, ...redirected } }, launch, {
      ...{ ...both, shell: `${RELAY}/real/sh` },
      arrange(view) {
        view.share(OWN_TMP, made("cli"));
        replacePrograms(view, at("relay"), { command, shared });
      },
    });
  } finally {
    over.abort();
    await served.catch(() => undefined);
    await removeFolder(root);
  }
}

function replacePrograms(
  view: View,
  folder: string,
  { command, shared }: { command: Command; shared: string[] },
): void {
  const write = (name: string, text: string): string => {
    writeFileSync(path.join(folder, name), text, { mode: 0o755 });
    return path.join(folder, name);
  };
  const keepReal = (name: string, real: string): string => {
    write(`real/${name}`, "");
    view.put(`${RELAY}/real/${name}`, real);
    return `${RELAY}/real/${name}`;
  };
  const script = (there: string, here: string) => standIn({ there, here: shellQuote(here), cli: command.file, shared });
  view.put(RELAY, folder);
  keepReal("sh", realPath("/bin/sh")!);

  const kept = new Map<string, string>();
  for (const real of shellsOf(command).filter((file) => view.accessTo(file) === "read")) {
    const name = `${kept.size}-${path.basename(real)}`;
    kept.set(real, keepReal(name, real));
    view.put(real, write(name, script('"$0"', kept.get(real)!)));
  }
  for (const name of [...SHELLS, ...INTERPRETERS]) {
    const isUsers = name === path.basename(command.env.SHELL ?? "");
    const file = findProgram(name, command.env.PATH) ?? (isUsers ? command.env.SHELL : undefined);
    if (file) write(`bin/${name}`, script(shellQuote(file), kept.get(realPath(file) ?? "") ?? file));
  }
}

function shellsOf({ env }: Command): string[] {
  const listed = (attempt(() => readFileSync("/etc/shells", "utf8")) ?? "").match(/^\/\S+/gm) ?? [];
  const onPath = SHELLS.flatMap((name) => [findProgram(name), findProgram(name, env.PATH)]);
  const files = [...listed, ...onPath, env.SHELL, attempt(() => userInfo())?.shell];
  return [...new Set(files.flatMap((file) => realPath(file ?? "") ?? []))];
}
