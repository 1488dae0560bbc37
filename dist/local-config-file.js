import {
  foldersUpToTop
} from "./local-init-project.js";
import {
  readConfig
} from "./config-file.js";
import {
  withTrustedSearch
} from "./adapters-git-git.js";
import {
  AGENT_FACTS
} from "./adapters-agents-table.js";
import {
  MAX_CONFIG_BYTES,
  NOT_A_CONFIG,
  layersOf
} from "./config-config.js";
import {
  SETTING_NAMES,
  itemsOf,
  layerOf,
  settingOf
} from "./config-layers.js";
import {
  CONFIG_FILE
} from "./core-protected.js";
import {
  execa
} from "./package-execa.js";
import {
  UsageError,
  messageOf
} from "./core-errors.js";

// src/local/config-file.ts
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
var WEAKEN_THE_SANDBOX = ["sandbox", "writable-paths", "agent-env", "gate-env", "gateway"];
var COMMANDS = ["worker", "reviewer", "agent-args", "setup", "gates", "allowed-hosts"];
function configPaths(dir) {
  return foldersUpToTop(dir).map((folder) => join(folder, CONFIG_FILE));
}
function readConfigFile(dir) {
  const path = configPaths(dir).find((candidate) => existsSync(candidate));
  if (!path) return void 0;
  const found = statSync(path);
  if (!found.isFile() || found.size > MAX_CONFIG_BYTES) throw new UsageError(NOT_A_CONFIG);
  try {
    return readFileSync(path);
  } catch (error) {
    throw new UsageError(`${CONFIG_FILE} cannot be read: ${messageOf(error)}. Give yourself permission to read it.`);
  }
}
async function ignoredWarning(top, env) {
  if (!existsSync(join(top, CONFIG_FILE))) return void 0;
  const args = ["-c", "core.fsmonitor=false", "check-ignore", "--quiet", CONFIG_FILE];
  const options = { cwd: top, env: withTrustedSearch(env, { workTree: top }), extendEnv: false, reject: false };
  if ((await execa("git", args, options)).exitCode !== 0) return void 0;
  return `Git ignores ${CONFIG_FILE}, so runs on GitHub would get none of its gates and limits. Add it with \`git add --force ${CONFIG_FILE}\`.`;
}
function terminalSources(file, request) {
  const [defaults = {}, ...given] = request.layers;
  const whole = file && readConfig(file, AGENT_FACTS);
  const sources = { defaults: [defaults], given, profile: request.profile };
  if (!whole) return { sources, warnings: [] };
  const ignored = WEAKEN_THE_SANDBOX.filter((name) => weakens(whole, name));
  const applies = (name) => {
    const { terminal } = settingOf(name).scope;
    return !ignored.includes(name) && terminal !== "never" && (terminal !== "plan" || request.plan !== void 0 || request.pr === true);
  };
  const values = layerOf((name) => applies(name) ? whole.values[name] : void 0);
  const warnings = ignored.filter((name) => !given.some((layer) => layer[name] !== void 0)).map(
    (name) => `${name} in ${CONFIG_FILE} is ignored: a file cannot weaken the sandbox. To allow it, give --${name}.`
  );
  return { sources: { ...sources, config: { ...whole, values } }, warnings };
}
function commandLines(sources) {
  const layers = layersOf(sources);
  const fromFile = (name) => {
    const winner = layers.findLast((layer) => layer[name] !== void 0);
    const isFiles = winner && ![...sources.defaults ?? [], ...sources.given].includes(winner);
    return isFiles ? [winner[name] ?? []].flat().flatMap((item) => item.split("\n")).filter(Boolean) : [];
  };
  const lines = SETTING_NAMES.filter((name) => COMMANDS.includes(name)).flatMap(
    (name) => fromFile(name).map(
      (line) => `  ${name}: ${line.replace(/[^\P{C}\t]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)}`
    )
  );
  return lines.length > 0 ? [`${CONFIG_FILE} has Ralph run:`, ...lines] : [];
}
function weakens({ values }, name) {
  const items = itemsOf(values[name]);
  return name === "sandbox" || name === "gateway" ? items[0]?.toLowerCase() === "off" : items.length > 0;
}

export {
  configPaths,
  readConfigFile,
  ignoredWarning,
  terminalSources,
  commandLines
};
