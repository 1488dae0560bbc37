import { existsSync } from "node:fs";
import { delimiter, isAbsolute } from "node:path";
import type { AgentSpec } from "../../core/agent.js";
import type { Env } from "../process/options.js";
import type { Adapter } from "./adapter.js";
import { inHome } from "./home.js";
import { adapterFor, CLI_NAMES } from "./table.js";
import { findProgram as findOnPath } from "../process/paths.js";

/** `source` names a variable or a file, never a value. A `missing` key may still be in a keychain. */
type KeyReport = { status: "found"; source: string } | { status: "missing"; variable: string } | { status: "unknown" };

/** The names of the agent CLIs on PATH. */
export function installedAgents(env: Env): string[] {
  return CLI_NAMES.filter((name) => findProgram(adapterFor(name).programs, env));
}

/** Where an agent's CLI is, or a sentence that says how to get it. Nothing is started to find out. */
export function findAgent(name: string, env: Env): { path: string } | { missing: string } {
  const { programs, installHint } = adapterFor(name);
  const path = findProgram(programs, env);
  return path ? { path } : { missing: `The program \`${programs[0]}\` is not on PATH. Install it ${installHint}.` };
}

/** Relative entries of PATH are skipped: they lead into the work tree, where a worker could plant its own reviewer. */
export function findProgram(names: string[], env: Env): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  return names.map((name) => findOnPath(name, folders.join(delimiter))).find(Boolean);
}

export function findKey(spec: AgentSpec, env: Env): KeyReport {
  const adapter = adapterFor(spec.name);
  const credentials = adapter.credentials(spec, env);
  if (!credentials) return { status: "unknown" };
  const logins = (adapter.homePaths?.login ?? []).map((path) => inHome(env, path));
  const source =
    expandNames([credentials.usual, ...credentials.others], env).find((name) => env[name]?.trim()) ??
    [...logins, ...settingsFilesOf(adapter, env)].find((path) => existsSync(path));
  return source ? { status: "found", source } : { status: "missing", variable: credentials.usual };
}

export function settingsFilesOf({ homePaths }: Adapter, env: Env): string[] {
  const files = (homePaths?.settings ?? []).filter((path) => /\.(?:jsonc?|toml|yaml|env)$/.test(path));
  return files.map((path) => inHome(env, path));
}

/** Replaces each `PREFIX_*` with the variables that start so. */
export function expandNames(patterns: string[], env: Env): string[] {
  return patterns.flatMap((pattern) =>
    pattern.endsWith("*") ? Object.keys(env).filter((name) => name.startsWith(pattern.slice(0, -1))) : [pattern],
  );
}
