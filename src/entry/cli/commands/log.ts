import { type AddCommand, commandOnRun, requestOf } from "../command.js";

export const log: AddCommand = (program, terminal) =>
  commandOnRun(program, "log")
    .description("Tell all that happened in the run.")
    .option("--json", "Print the journal, one JSON event a line.")
    .option("--transcript", "Print what each agent was told, and all that it printed.")
    .action(async (options: { json?: boolean; transcript?: boolean }) =>
      (await import("../../../local/history/log.js")).log(requestOf(options, terminal)),
    );
