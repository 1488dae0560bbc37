/** `.ralph/config.yml` in a terminal, where it may come from a stranger's repository. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { AGENT_FACTS } from "../adapters/agents/table.js";
import type { Env } from "../adapters/process/options.js";
import { withTrustedSearch } from "../adapters/process/search-paths.js";
import { type Config, layersOf, MAX_CONFIG_BYTES, NOT_A_CONFIG, type Sources } from "../config/config.js";
import { readConfig } from "../config/file.js";
import { itemsOf, type Layer, layerOf } from "../config/layers.js";
import { SETTING_NAMES, type SettingName, settingOf } from "../config/table.js";
import { messageOf, UsageError } from "../core/errors.js";
import { CONFIG_FILE } from "../core/protected.js";
import { foldersUpToTop } from "./init/project.js";

const WEAKEN_THE_SANDBOX: SettingName[] = ["sandbox", "writable-paths", "agent-env", "gate-env", "gateway"];
const COMMANDS: SettingName[] = ["worker", "reviewer", "agent-args", "setup", "gates", "allowed-hosts"];

/** Where the file may be, nearest first: from this folder up to the top of its repository. */
export function configPaths(dir: string): string[] {
  return foldersUpToTop(dir).map((folder) => join(folder, CONFIG_FILE));
}

export function readConfigFile(dir: string): Buffer | undefined {
  const path = configPaths(dir).find((candidate) => existsSync(candidate));
  if (!path) return undefined;
  const found = statSync(path);
  if (!found.isFile() || found.size > MAX_CONFIG_BYTES) throw new UsageError(NOT_A_CONFIG);
  try {
    return readFileSync(path);
  } catch (error) {
    throw new UsageError(`${CONFIG_FILE} cannot be read: ${messageOf(error)}. Give yourself permission to read it.`);
  }
}

/** Many projects ignore all of `.ralph/`, and GitHub would then run with no gates and no limit. */
export async function ignoredWarning(top: string, env: Env): Promise<string | undefined> {
  if (!existsSync(join(top, CONFIG_FILE))) return undefined;
  const args = ["-c", "core.fsmonitor=false", "check-ignore", "--quiet", CONFIG_FILE];
  const options = { cwd: top, env: withTrustedSearch(env, { workTree: top }), extendEnv: false, reject: false };
  if ((await execa("git", args, options)).exitCode !== 0) return undefined;
  return `Git ignores ${CONFIG_FILE}, so runs on GitHub would get none of its gates and limits. Add it with \`git add --force ${CONFIG_FILE}\`.`;
}

/** The file goes between the terminal's defaults and its variables, without what it may not say here. */
export function terminalSources(
  file: Uint8Array | undefined,
  request: { layers: Layer[]; profile?: string; plan?: string; pr?: boolean },
): { sources: Sources; warnings: string[] } {
  const [defaults = {}, ...given] = request.layers;
  const whole = file && readConfig(file, AGENT_FACTS);
  const sources = { defaults: [defaults], given, profile: request.profile };
  if (!whole) return { sources, warnings: [] };

  const ignored = WEAKEN_THE_SANDBOX.filter((name) => weakens(whole, name));
  const applies = (name: SettingName): boolean => {
    const { terminal } = settingOf(name).scope;
    return (
      !ignored.includes(name) &&
      terminal !== "never" &&
      (terminal !== "plan" || request.plan !== undefined || request.pr === true)
    );
  };
  const values = layerOf((name) => (applies(name) ? whole.values[name] : undefined));
  const warnings = ignored
    .filter((name) => !given.some((layer) => layer[name] !== undefined))
    .map(
      (name) => `${name} in ${CONFIG_FILE} is ignored: a file cannot weaken the sandbox. To allow it, give --${name}.`,
    );
  return { sources: { ...sources, config: { ...whole, values } }, warnings };
}

/** All that the file would have this machine run. Nothing is cut and escapes are spelt out, so no part can hide. */
export function commandLines(sources: Sources): string[] {
  const layers = layersOf(sources);
  const fromFile = (name: SettingName): string[] => {
    const winner = layers.findLast((layer) => layer[name] !== undefined);
    const isFiles = winner && ![...(sources.defaults ?? []), ...sources.given].includes(winner);
    return isFiles
      ? [winner[name] ?? []]
          .flat()
          .flatMap((item) => item.split("\n"))
          .filter(Boolean)
      : [];
  };
  const lines = SETTING_NAMES.filter((name) => COMMANDS.includes(name)).flatMap((name) =>
    fromFile(name).map(
      (line) => `  ${name}: ${line.replace(/[^\P{C}\t]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)}`,
    ),
  );
  return lines.length > 0 ? [`${CONFIG_FILE} has Ralph run:`, ...lines] : [];
}

function weakens({ values }: Config, name: SettingName): boolean {
  const items = itemsOf(values[name]);
  return name === "sandbox" || name === "gateway" ? items[0]?.toLowerCase() === "off" : items.length > 0;
}
