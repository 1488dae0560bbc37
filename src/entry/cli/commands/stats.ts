import { type AddCommand, requestOf } from "../command.js";
import { addSettingFlags } from "../flags.js";

export const stats: AddCommand = (program, terminal) =>
  addSettingFlags(program.command("stats"), ["journal-refs"])
    .description("Count what became of this repository's runs on GitHub, and of their merges.")
    .option("--json", "Print one JSON object.")
    .action(async (options: { json?: boolean }) =>
      (await import("../../../local/history/stats.js")).stats(requestOf(options, terminal)),
    );
