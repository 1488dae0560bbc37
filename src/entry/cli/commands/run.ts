import { UsageError } from "../../../core/errors.js";
import type { RunOptions } from "../../../local/run/request.js";
import { type AddCommand, PROFILE_FLAG, requestOf } from "../command.js";
import { addSettingFlags, refuseGitHubFlags, refusePlanFlags } from "../flags.js";

export const run: AddCommand = (program, terminal, args) => {
  const command = program
    .command("run")
    .description("Work on a task in this folder until it ships. The same task, unfinished, resumes.")
    .usage("TASK|FILE [options]")
    .argument("[task...]", "The task in quotes, a file that holds it, or - for standard input.")
    .option("--plan <file>", "Work through the stories of a plan, in place of one task.")
    .option(...PROFILE_FLAG)
    .option("--commit", "Commit what ships.")
    .option("--worktree", "Work on a new branch in a git worktree of its own, and commit what ships there.")
    .option("--pr", "Take a task or an issue through GitHub, with your own token.")
    .option("-y, --yes", "Start without asking.")
    .option("--json", "Print one JSON event a line. The last holds the outcome.");
  addSettingFlags(command).action(async (words: string[], options: RunOptions) => {
    const request = { ...requestOf(options, terminal), task: words[0], args };
    const { run } = await import("../../../local/run/run.js");
    process.exitCode = await run(request, () => checkTogether(words, options));
  });
};

function checkTogether(words: string[], options: RunOptions): void {
  const { plan, commit, pr, worktree } = options;
  if (plan === undefined && !pr) refusePlanFlags(options);
  if (words.length > 1) throw new UsageError('Give the task as one argument, in quotes: ralph run "Fix the login".');
  if (words.length === 0 && plan === undefined) {
    throw new UsageError('Say what to do: ralph run "TASK", ralph run FILE, or ralph run --plan FILE.');
  }
  if (words.length > 0 && plan !== undefined) throw new UsageError("Give a task or --plan, not both.");
  if (pr && commit) throw new UsageError("--pr commits on a branch of its own. Leave out --commit.");
  if (pr && worktree) throw new UsageError("--pr works in a clone of its own. Leave out --worktree.");
  if (pr && plan !== undefined) {
    throw new UsageError("--pr takes one task or issue. For a pull request a story, use the action's plan input.");
  }
  if (!pr) refuseGitHubFlags(options);
}
