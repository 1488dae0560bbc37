import { type Command, Option } from "commander";
import { UsageError } from "../../core/errors.js";
import type { Env } from "../../adapters/process/options.js";
import { type Layer, layerOf } from "../../config/layers.js";
import { SETTING_NAMES, type SettingName, settingOf } from "../../config/table.js";

type Options = Record<string, unknown>;

const HELP_GROUPS = {
  always: "Settings:",
  pr: "Settings for --pr:",
  plan: "Settings for --plan, or an issue that is split:",
};

export const FOR_ONE_RUN = SETTING_NAMES.filter((name) => settingOf(name).scope.terminal === "always");

/** Gives the command a flag for each setting that a terminal takes, or for those named. */
export function addSettingFlags(command: Command, names: SettingName[] = SETTING_NAMES): Command {
  for (const name of names) {
    const { scope, list, singular, about, ...setting } = settingOf(name);
    if (scope.terminal === "never") continue;
    const fallback = !setting.foundInTerminal && (setting.terminalDefault ?? setting.default);
    const help = [about, list && "May be repeated.", fallback && `Default: ${fallback}.`].filter(Boolean).join(" ");
    const option = new Option(`--${singular ?? name} <value>`, help).helpGroup(HELP_GROUPS[scope.terminal]);
    command.addOption(list ? option.argParser(collect) : option);
    if (singular) command.addOption(new Option(`--${name} <value>`).argParser(collect).hideHelp());
  }
  return command;
}

/** A flag beats a variable such as RALPH_MAX_ITERATIONS, which beats the terminal's default. That comes first. */
export function terminalLayers(options: Options, env: Env): Layer[] {
  const applies = (name: SettingName): boolean => {
    const { terminal } = settingOf(name).scope;
    return terminal === "plan" ? options.plan !== undefined || options.pr === true : terminal !== "never";
  };
  return [
    layerOf((name) => settingOf(name).terminalDefault),
    layerOf((name) => (applies(name) ? variableValue(env, name) : undefined)),
    layerOf((name) => (applies(name) ? flagValue(options, name) : undefined)),
  ];
}

/** A flag that would be ignored is refused, since whoever gave it expects something of it. */
export function refuseGitHubFlags(options: Options): void {
  const name = flagNeeding("pr", options);
  if (name) throw new UsageError(`--${name} means something only on GitHub. Add --pr, or leave it out.`);
}

export function refusePlanFlags(options: Options): void {
  const name = flagNeeding("plan", options);
  if (name) throw new UsageError(`--${name} limits a plan. For one task, give --${name.replace("total-", "")}.`);
}

function flagNeeding(mode: "pr" | "plan", options: Options): SettingName | undefined {
  return SETTING_NAMES.find(
    (name) => settingOf(name).scope.terminal === mode && flagValue(options, name) !== undefined,
  );
}

function flagValue(options: Options, name: SettingName): Layer[SettingName] {
  const valueOf = (flag: string) => options[new Option(`--${flag}`).attributeName()] as Layer[SettingName];
  const { singular } = settingOf(name);
  return singular && valueOf(singular) ? [valueOf(singular) ?? [], valueOf(name) ?? []].flat() : valueOf(name);
}

function variableValue(env: Env, name: SettingName): string | undefined {
  const valueOf = (word: string) => env[`RALPH_${word.toUpperCase().replaceAll("-", "_")}`];
  const value = valueOf(name) || valueOf(settingOf(name).singular ?? name);
  return value?.trim() ? value : undefined;
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
