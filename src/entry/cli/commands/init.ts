import type { AddCommand } from "../command.js";
import { addSettingFlags, terminalLayers } from "../flags.js";

export const init: AddCommand = (program, terminal) => {
  const command = program
    .command("init")
    .description("Write the workflows, the settings file and an issue template for this repository.")
    .option("--action <owner/repo@ref>", "Where the workflow gets Ralph from.")
    .option("--force", "Replace those files if they exist.")
    .option("--try", "Run setup and the gates once, in a copy of this folder, without asking.")
    .option("--no-try", "Do not offer that.");
  addSettingFlags(command, ["worker", "reviewer", "gates", "setup", "label", "max-cost", "prices"]);
  command.action(async (options: { action?: string; force?: boolean; try?: boolean }) => {
    const layers = { flags: terminalLayers(options, {}), variables: terminalLayers({}, terminal.env) };
    await (await import("../../../local/init/init.js")).init({ options, ...layers, terminal });
  });
};
