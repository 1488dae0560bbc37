/** The settings of `.ralph/config.yml`, and their place among the others. */
import { UsageError } from "../core/errors.js";
import { CONFIG_FILE } from "../core/protected.js";
import { oneLine } from "../content/text/cap.js";
import { nearest } from "../content/text/nearest.js";
import type { Layer } from "./layers.js";
import { type KnownAgents, SettingError } from "./parsers.js";
import { resolveSetting, resolveSettings, type Settings } from "./settings.js";
import type { SettingName } from "./table.js";

export interface FileLayer {
  values: Layer;
  lines: Partial<Record<SettingName, number>>;
}

/** Profiles are kept by their names in lower case, as GitHub ignores the case of a label. */
export interface Config extends FileLayer {
  profiles: Map<string, FileLayer>;
}

/** All that a run's settings come from, weakest first. */
export interface Sources {
  defaults?: Layer[];
  config?: Config;
  /** Inputs, or variables and flags. */
  given: Layer[];
  profile?: string;
}

export const MAX_CONFIG_BYTES = 64 * 1024;

export const NOT_A_CONFIG = `${CONFIG_FILE} must be a regular file of at most 64 KB. Replace it with one; long rules go in .ralph/worker.md and .ralph/reviewer.md.`;

export function layersOf(sources: Sources): Layer[] {
  const { defaults = [], config, given } = sources;
  return [...defaults, config?.values ?? {}, ...given, profileOf(sources)?.values ?? {}];
}

export function settingsFrom(sources: Sources, known: KnownAgents): Settings {
  const [layers, profile] = [layersOf(sources), profileOf(sources)];
  try {
    const profileBase = profile && baseOf(profile);
    const profileBases = [...(sources.config?.profiles.values() ?? [])].flatMap((each) => baseOf(each) ?? []);
    return { ...resolveSettings(layers, known), profile: sources.profile, profileBase, profileBases };
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    const name = error.setting as SettingName;
    const winner = layers.findLast((layer) => layer[name] !== undefined);
    const line = [sources.config, profile].find((layer) => layer?.values === winner)?.lines[name];
    throw line ? faultAt(line, error.message) : error;
  }
}

export function faultAt(line: number, message: string): UsageError {
  return new UsageError(`${CONFIG_FILE}, line ${line}: ${message}`);
}

function baseOf({ values }: FileLayer): string | undefined {
  return resolveSetting("base-branch", [values]);
}

function profileOf({ config, profile: name }: Sources): FileLayer | undefined {
  if (name === undefined) return undefined;
  const profile = config?.profiles.get(name.trim().toLowerCase());
  if (profile) return profile;
  const names = [...(config?.profiles.keys() ?? [])];
  const hint = names.length > 0 ? `The nearest is "${nearest(name, names)}".` : "It has none.";
  throw new UsageError(
    `There is no profile "${oneLine(name, 80)}" in ${CONFIG_FILE}. ${hint} Pick another, or add it under profiles.`,
  );
}
