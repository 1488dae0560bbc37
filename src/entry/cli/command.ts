import type { Command } from "commander";
import type { CommandRequest, Terminal } from "../../local/terminal/terminal.js";
import { addSettingFlags, terminalLayers } from "./flags.js";

/**
 * Declares one command. Its action loads the code in src/local with `import()`, so that only the chosen command's is
 * loaded, and fails by throwing or by setting `process.exitCode`. `args` is the whole command line.
 */
export type AddCommand = (program: Command, terminal: Terminal, args: string[]) => void;

export const PROFILE_FLAG = [
  "--profile <name>",
  "A profile of .ralph/config.yml. Its settings beat all others.",
] as const;
export const RUN_FLAG = ["--run <number>", "An earlier run, as `ralph history` numbers them."] as const;

/** A command about one run, this folder's or an issue's. */
export function commandOnRun(program: Command, name: string): Command {
  const command = program.command(name);
  command.option("--issue <number>", "Read this issue's run from GitHub, and not this folder's.").option(...RUN_FLAG);
  return addSettingFlags(command, ["journal-refs"]);
}

/** A command's options, with the settings that they and the variables give. */
export function requestOf<Options extends Record<string, unknown>>(
  options: Options,
  terminal: Terminal,
): Options & CommandRequest {
  return { ...options, layers: terminalLayers(options, terminal.env), terminal };
}
