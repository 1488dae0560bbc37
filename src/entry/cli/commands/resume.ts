import { type AddCommand, requestOf } from "../command.js";
import { addSettingFlags, FOR_ONE_RUN } from "../flags.js";

export const resume: AddCommand = (program, terminal) => {
  const command = program
    .command("resume")
    .description(
      "Go on with the unfinished run or plan, with the gates, agents and limits that it had. A flag beats them.",
    )
    .option("-y, --yes", "Do not ask, where the run's settings were not kept.")
    .option("--json", "Print one JSON event a line. The last holds the outcome.");
  addSettingFlags(command, [...FOR_ONE_RUN, "max-total-cost", "max-total-duration"]).action(
    async (options: { yes?: boolean; json?: boolean }) => {
      const { resume } = await import("../../../local/run/resume.js");
      // It may be a plan that goes on, so a plan's limits are read too.
      process.exitCode = await resume(requestOf({ ...options, plan: "" }, terminal));
    },
  );
};
