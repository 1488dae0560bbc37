import { UsageError } from "../../../core/errors.js";
import { type AddCommand, PROFILE_FLAG, requestOf } from "../command.js";
import { addSettingFlags, FOR_ONE_RUN } from "../flags.js";

type PlanOptions = { draft?: boolean; output?: string; profile?: string; yes?: boolean; json?: boolean };

export const plan: AddCommand = (program, terminal, args) => {
  const command = program
    .command("plan")
    .description("Show the stories that Ralph reads in a plan, or draft a plan for a task.")
    .usage("PLAN | --draft TASK|FILE -o PLAN [options]")
    .argument("<file>")
    .option("--json", "Print the stories as JSON; with --draft, one JSON event a line.")
    .option("--draft", "Have a worker split the task into stories, and a reviewer check them.")
    .option("-o, --output <plan>", "The JSON or YAML file that the draft is written to.")
    .option(...PROFILE_FLAG)
    .option("-y, --yes", "Start the draft without asking.");
  addSettingFlags(command, FOR_ONE_RUN).action(async (file: string, options: PlanOptions) => {
    if (options.draft) {
      const { draft } = await import("../../../local/plan/draft.js");
      process.exitCode = await draft(file, requestOf(options, terminal), args);
    } else if (options.output !== undefined) throw new UsageError("-o is for a draft. Add --draft, or leave it out.");
    else (await import("../../../local/plan/show-plan.js")).showPlan(file, options, terminal);
  });
};
