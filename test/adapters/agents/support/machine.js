import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createAgents } from "../../../../src/adapters/agents/create.js";
import { ADAPTERS } from "../../../../src/adapters/agents/table.js";
import { throughGateway } from "../../../../src/adapters/agents/through-gateway.js";
import { createLauncher } from "../../../../src/adapters/process/create.js";

export const CLI_NAMES = Object.keys(ADAPTERS).filter((name) => name !== "command");
export const RECORDINGS = new URL("../../../fixtures/agent-streams/", import.meta.url);

const SYSTEM_PROGRAMS = ["sh", "bash", "cat", "env", "sleep", "head", "yes", "mkdir", "chmod", "dirname"];

export function recording(name) {
  return readFileSync(new URL(`${name}.jsonl`, RECORDINGS), "utf8");
}

export function jsonLines(...events) {
  return events.map((event) => `${JSON.stringify(event)}\n`).join("");
}

/** `claude:opus` or `command:cat`, as a spec. */
export function specOf(id, more = {}) {
  const [, name, rest] = /^(\w+):?(.*)$/s.exec(id);
  return { id, name, [name === "command" ? "command" : "model"]: rest || undefined, args: [], ...more };
}

/** A home, a work tree and a PATH with no agent CLI on it but the fakes that a test puts there. */
export class Machine {
  root = mkdtempSync(join(tmpdir(), "ralph-agents-"));
  env = { HOME: this.path("home"), PATH: this.path("bin") };
  said = [];
  activity = [];
  #launchers = [];

  constructor() {
    for (const folder of ["home", "bin", "tree", "scratch"]) mkdirSync(this.path(folder));
    for (const name of SYSTEM_PROGRAMS) {
      const folder = ["/usr/bin", "/bin"].find((candidate) => existsSync(join(candidate, name)));
      symlinkSync(join(folder, name), this.path(`bin/${name}`));
    }
  }

  path(name) {
    return join(this.root, name);
  }

  write(name, content, mode) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content, { mode });
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  /** Puts a program on PATH that notes how it was called, prints `stdout`, and then runs the shell line `after`. */
  fake(name, stdout, after = "") {
    this.write("stdout", stdout);
    const script = `#!/bin/sh
      printf '%s\\n' "$@" > "${this.root}/args"; env > "${this.root}/env"; cat > "${this.root}/stdin"
      echo $$ >> "${this.root}/pids"; cat "${this.root}/stdout"; ${after}`;
    this.write(`bin/${ADAPTERS[name]?.programs[0] ?? name}`, script, 0o755);
  }

  /** How the last fake was called. */
  get seen() {
    const variables = this.read("env").split("\n");
    return {
      args: this.read("args").trimEnd().split("\n"),
      env: Object.fromEntries(variables.map((line) => line.split(/=(.*)/))),
      stdin: this.read("stdin"),
      pids: this.read("pids").trim().split("\n").map(Number),
    };
  }

  agents(options = {}) {
    const { env } = this;
    const launcher = createLauncher({
      ...{ env, workTree: this.path("tree"), scratchRoot: this.path("scratch"), place: "terminal", secrets: () => [] },
      ...{ hidden: [], readOnly: [], writable: [], agentEnv: [], gateEnv: [] },
    });
    this.#launchers.push(launcher);
    const say = (line) => this.said.push(line);
    return createAgents({
      launcher,
      env,
      stateDir: this.path("tree/state"),
      requireKeys: false,
      say,
      warn: say,
      gateway: "off",
      throughGateway,
      ...options,
    });
  }

  call(id, { spec, agents = this.agents(), ...call } = {}) {
    return agents.call({
      ...{ spec: specOf(id, spec), role: "worker", iteration: 1, prompt: "Create the files.", timeoutMs: 60_000 },
      signal: new AbortController().signal,
      onActivity: (line) => this.activity.push(line),
      ...call,
    });
  }

  async close() {
    for (const launcher of this.#launchers) await launcher.close();
    rmSync(this.root, { recursive: true, force: true });
  }
}

/** For tests that mostly wait, and so run side by side: each gets a machine of its own, before its other arguments. */
export function onOwnMachine(body) {
  return async (...args) => {
    const machine = new Machine();
    try {
      await body(machine, ...args);
    } finally {
      await machine.close();
    }
  };
}
