import { type AddCommand, PROFILE_FLAG, requestOf } from "../command.js";
import { addSettingFlags } from "../flags.js";

export const doctor: AddCommand = (program, terminal) => {
  const command = program
    .command("doctor")
    .description("Check agents, keys, the sandbox, gates, and whatever would stop a merge. No agent is called.")
    .option("--run-gates", "Also run setup and the gates, in this folder.")
    .option(...PROFILE_FLAG)
    .option("--json", "Print the checks as JSON.");
  addSettingFlags(command).action(async (options: { json?: boolean; runGates?: boolean; profile?: string }) =>
    (await import("../../../local/doctor/doctor.js")).doctor(requestOf(options, terminal)),
  );
};
