import {
  CLI_NAMES,
  adapterFor,
  inHome
} from "./adapters-agents-table.js";
import {
  findProgram
} from "./adapters-process-paths.js";

// src/adapters/agents/find.ts
import { existsSync } from "node:fs";
import { delimiter, isAbsolute } from "node:path";
function installedAgents(env) {
  return CLI_NAMES.filter((name) => findProgram2(adapterFor(name).programs, env));
}
function findAgent(name, env) {
  const { programs, installHint } = adapterFor(name);
  const path = findProgram2(programs, env);
  return path ? { path } : { missing: `The program \`${programs[0]}\` is not on PATH. Install it ${installHint}.` };
}
function findProgram2(names, env) {
  const folders = (env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  return names.map((name) => findProgram(name, folders.join(delimiter))).find(Boolean);
}
function findKey(spec, env) {
  const adapter = adapterFor(spec.name);
  const credentials = adapter.credentials(spec, env);
  if (!credentials) return { status: "unknown" };
  const logins = (adapter.homePaths?.login ?? []).map((path) => inHome(env, path));
  const source = expandNames([credentials.usual, ...credentials.others], env).find((name) => env[name]?.trim()) ?? [...logins, ...settingsFilesOf(adapter, env)].find((path) => existsSync(path));
  return source ? { status: "found", source } : { status: "missing", variable: credentials.usual };
}
function settingsFilesOf({ homePaths }, env) {
  const files = (homePaths?.settings ?? []).filter((path) => /\.(?:jsonc?|toml|yaml|env)$/.test(path));
  return files.map((path) => inHome(env, path));
}
function expandNames(patterns, env) {
  return patterns.flatMap(
    (pattern) => pattern.endsWith("*") ? Object.keys(env).filter((name) => name.startsWith(pattern.slice(0, -1))) : [pattern]
  );
}

export {
  installedAgents,
  findAgent,
  findProgram2 as findProgram,
  findKey,
  settingsFilesOf,
  expandNames
};
