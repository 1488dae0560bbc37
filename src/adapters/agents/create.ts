import { dirname } from "node:path";
import type { AgentCall, AgentResult, Agents } from "../../engine/ports.js";
import type { AgentSpec } from "../../core/agent.js";
import { RalphError } from "../../core/errors.js";
import type { Launcher } from "../process/launcher.js";
import type { Env } from "../process/options.js";
import { accessOf, directNotice } from "./access.js";
import { callAgent, type Program } from "./call.js";
import { findAgent, findKey } from "./find.js";
import { ensureInstalled } from "./install.js";
import { adapterFor } from "./table.js";
import type { throughGateway } from "./through-gateway.js";

export interface AgentsOptions {
  launcher: Launcher;
  env: Env;
  /** The state folder, as an absolute path. */
  stateDir: string;
  /** Where to install a CLI that is not on PATH. Without it, a missing CLI is an error. */
  install?: { dir: string };
  /** Refuse an agent that has no key in sight. A terminal may have a login that Ralph cannot see. */
  requireKeys: boolean;
  gateway: "auto" | "off";
  /** It is large, so it is loaded only for a job with an agent that may need it. */
  throughGateway?: typeof throughGateway;
  say(line: string): void;
  warn(line: string): void;
}

export function createAgents(options: AgentsOptions): Agents {
  const programs = new Map<string, Program>();

  const told = new Set<string>();
  const once = (tell: (line: string) => void) => (line: string) => {
    if (!told.has(line)) tell(line);
    told.add(line);
  };
  const [say, warn] = [once((line) => options.say(line)), once((line) => options.warn(line))];

  async function callOnce(call: AgentCall): Promise<AgentResult> {
    const { env, gateway, throughGateway } = options;
    const program = await programFor(call.spec.name);
    const access = accessOf(call.spec, env, gateway);
    if ("direct" in access || !throughGateway) return callAgent(call, program, options);
    return throughGateway(call, { access, env, warn }, (via) => callAgent(call, program, { ...options, via }));
  }

  async function programFor(name: string): Promise<Program> {
    const program = programs.get(name) ?? (await locate(name, options));
    programs.set(name, program);
    return program;
  }

  return {
    async prepare(specs) {
      if (options.requireKeys) for (const spec of specs) requireKey(spec, options.env);
      for (const spec of specs) await programFor(spec.name);
      for (const spec of specs) {
        const access = accessOf(spec, options.env, options.gateway);
        if ("direct" in access) say(directNotice(spec, access.direct));
      }
    },
    async call(call) {
      const result = await callOnce(call);
      if (result.status !== "key-refused") return result;
      const key = findKey(call.spec, options.env);
      if (key.status !== "found") return result;
      return { ...result, message: `${result.message}\nThe key came from ${key.source}.` };
    },
  };
}

function requireKey(spec: AgentSpec, env: Env): void {
  const key = findKey(spec, env);
  if (key.status !== "missing") return;
  throw new RalphError(
    `The agent ${spec.id} has no key: ${key.variable} is empty or not set. Add a repository secret of that name, ` +
      `and pass it under \`env:\` in Ralph's step: \`${key.variable}: \${{ secrets.${key.variable} }}\`.`,
  );
}

async function locate(name: string, options: AgentsOptions): Promise<Program> {
  const { env, install } = options;
  const { release } = adapterFor(name);
  const found = findAgent(name, env);
  if ("path" in found) return { file: found.path, args: [], readable: [] };
  if (!install || !release) throw new RalphError(found.missing);

  const path = await ensureInstalled({ ...options, name, release, dir: install.dir });
  // The `node` on PATH is the project's, which may be too old for the CLI.
  return path.endsWith(".js")
    ? { file: process.execPath, args: [path], readable: [install.dir, dirname(process.execPath)] }
    : { file: path, args: [], readable: [install.dir] };
}
