import {
  Command,
  CommanderError,
  FOR_ONE_RUN,
  Option,
  addSettingFlags,
  package_default,
  refuseGitHubFlags,
  refusePlanFlags,
  terminalLayers
} from "./entry-cli-flags.js";
import {
  openTerminal
} from "./local-terminal-terminal.js";
import "./content-text-triggers.js";
import "./config-layers.js";
import "./content-text-digest.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import "./content-text-duration.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import {
  UsageError
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/entry/cli/command.ts
var PROFILE_FLAG = [
  "--profile <name>",
  "A profile of .ralph/config.yml. Its settings beat all others."
];
var RUN_FLAG = ["--run <number>", "An earlier run, as `ralph history` numbers them."];
function commandOnRun(program, name) {
  const command = program.command(name);
  command.option("--issue <number>", "Read this issue's run from GitHub, and not this folder's.").option(...RUN_FLAG);
  return addSettingFlags(command, ["journal-refs"]);
}
function requestOf(options, terminal) {
  return { ...options, layers: terminalLayers(options, terminal.env), terminal };
}

// src/entry/cli/commands/calibrate.ts
var SETTINGS = [
  ...["gates", "setup", "prices", "min-score", "cross-examine", "agent-args", "reviewer-rules"],
  ...["review-timeout", "gate-timeout", "sandbox", "gateway", "network", "allowed-hosts"],
  ...["writable-paths", "agent-env", "gate-env"]
];
var calibrate = (program, terminal) => {
  const command = program.command("calibrate").description("Measure how often reviewers are wrong, on good and damaged changes from this repository's history.").addOption(new Option("--commits <number>", "How many recent commits to make cases from.").default("10", "10")).option("--reviewer <agent>", "An agent to measure. May be repeated.", (one, all = []) => [...all, one]).option("--max-cost <dollars>", "The most that this command spends. Run it again to go on.").addOption(
    new Option("--seed <text>", "Picks the damage and the order. Another seed starts afresh.").default("1", "1")
  ).option(...PROFILE_FLAG).option("-y, --yes", "Start without asking.").option("--json", "Print one JSON object a line. The last holds the figures.");
  addSettingFlags(command, SETTINGS).action(async (options) => {
    const { calibrate: calibrate2 } = await import("./local-calibrate-calibrate.js");
    process.exitCode = await calibrate2(requestOf(options, terminal));
  });
};

// src/entry/cli/commands/diff.ts
var diff = (program, terminal) => commandOnRun(program, "diff").description("Show what an iteration changed, or the whole run.").argument("[iteration]", "Its number.").action(
  async (which, options) => (await import("./local-history-diff.js")).diff(which, requestOf(options, terminal))
);

// src/entry/cli/commands/doctor.ts
var doctor = (program, terminal) => {
  const command = program.command("doctor").description("Check agents, keys, the sandbox, gates, and whatever would stop a merge. No agent is called.").option("--run-gates", "Also run setup and the gates, in this folder.").option(...PROFILE_FLAG).option("--json", "Print the checks as JSON.");
  addSettingFlags(command).action(
    async (options) => (await import("./local-doctor-doctor.js")).doctor(requestOf(options, terminal))
  );
};

// src/entry/cli/commands/history.ts
var history = (program, terminal) => program.command("history").description("List this folder's runs, and the copies that Ralph saved before it overwrote anything.").action(async () => (await import("./local-history-history-exports.js")).history(terminal));

// src/entry/cli/commands/hook.ts
var hook = (program) => program.command("hook").argument("<name>", "stop, start or cancel").description("answer a hook of the Claude Code plugin");

// src/entry/cli/commands/init.ts
var init = (program, terminal) => {
  const command = program.command("init").description("Write the workflows, the settings file and an issue template for this repository.").option("--action <owner/repo@ref>", "Where the workflow gets Ralph from.").option("--force", "Replace those files if they exist.").option("--try", "Run setup and the gates once, in a copy of this folder, without asking.").option("--no-try", "Do not offer that.");
  addSettingFlags(command, ["worker", "reviewer", "gates", "setup", "label", "max-cost", "prices"]);
  command.action(async (options) => {
    const layers = { flags: terminalLayers(options, {}), variables: terminalLayers({}, terminal.env) };
    await (await import("./local-init-init.js")).init({ options, ...layers, terminal });
  });
};

// src/entry/cli/commands/log.ts
var log = (program, terminal) => commandOnRun(program, "log").description("Tell all that happened in the run.").option("--json", "Print the journal, one JSON event a line.").option("--transcript", "Print what each agent was told, and all that it printed.").action(
  async (options) => (await import("./local-history-log.js")).log(requestOf(options, terminal))
);

// src/entry/cli/commands/plan.ts
var plan = (program, terminal, args) => {
  const command = program.command("plan").description("Show the stories that Ralph reads in a plan, or draft a plan for a task.").usage("PLAN | --draft TASK|FILE -o PLAN [options]").argument("<file>").option("--json", "Print the stories as JSON; with --draft, one JSON event a line.").option("--draft", "Have a worker split the task into stories, and a reviewer check them.").option("-o, --output <plan>", "The JSON or YAML file that the draft is written to.").option(...PROFILE_FLAG).option("-y, --yes", "Start the draft without asking.");
  addSettingFlags(command, FOR_ONE_RUN).action(async (file, options) => {
    if (options.draft) {
      const { draft } = await import("./local-plan-draft.js");
      process.exitCode = await draft(file, requestOf(options, terminal), args);
    } else if (options.output !== void 0) throw new UsageError("-o is for a draft. Add --draft, or leave it out.");
    else (await import("./local-plan-show-plan.js")).showPlan(file, options, terminal);
  });
};

// src/entry/cli/commands/report.ts
var report = (program, terminal) => commandOnRun(program, "report").description("Write the run, the track record and the last calibration as one HTML page.").option("-o, --output <file>", "Where to write it; - for standard output. Default: .ralph/reports/report.html.").action(
  async (options) => (await import("./local-history-report.js")).report(requestOf(options, terminal))
);

// src/entry/cli/commands/reset.ts
var reset = (program, terminal) => program.command("reset").description("Put this folder's runs aside, so that the next starts afresh. Your files stay as they are.").option("--purge", "Also delete every journal, snapshot and saved copy.").option("-y, --yes", "Do not ask before purging.").action(
  async (options) => (await import("./local-history-reset.js")).reset(options, terminal)
);

// src/entry/cli/commands/restore.ts
var restore = (program, terminal) => program.command("restore").description("Put the folder back as an iteration left it. What that overwrites is saved first.").argument("[iteration]", "Its number, 0 for the start, or a saved copy such as s1. Without it, they are listed.").option(...RUN_FLAG).option("--to <folder>", "Write the files into a new folder, and leave this one alone.").action(
  async (which, options) => (await import("./local-history-restore.js")).restore(which, requestOf(options, terminal))
);

// src/entry/cli/commands/resume.ts
var resume = (program, terminal) => {
  const command = program.command("resume").description(
    "Go on with the unfinished run or plan, with the gates, agents and limits that it had. A flag beats them."
  ).option("-y, --yes", "Do not ask, where the run's settings were not kept.").option("--json", "Print one JSON event a line. The last holds the outcome.");
  addSettingFlags(command, [...FOR_ONE_RUN, "max-total-cost", "max-total-duration"]).action(
    async (options) => {
      const { resume: resume2 } = await import("./local-run-resume.js");
      process.exitCode = await resume2(requestOf({ ...options, plan: "" }, terminal));
    }
  );
};

// src/entry/cli/commands/run.ts
var run = (program, terminal, args) => {
  const command = program.command("run").description("Work on a task in this folder until it ships. The same task, unfinished, resumes.").usage("TASK|FILE [options]").argument("[task...]", "The task in quotes, a file that holds it, or - for standard input.").option("--plan <file>", "Work through the stories of a plan, in place of one task.").option(...PROFILE_FLAG).option("--commit", "Commit what ships.").option("--worktree", "Work on a new branch in a git worktree of its own, and commit what ships there.").option("--pr", "Take a task or an issue through GitHub, with your own token.").option("-y, --yes", "Start without asking.").option("--json", "Print one JSON event a line. The last holds the outcome.");
  addSettingFlags(command).action(async (words, options) => {
    const request = { ...requestOf(options, terminal), task: words[0], args };
    const { run: run2 } = await import("./local-run-run.js");
    process.exitCode = await run2(request, () => checkTogether(words, options));
  });
};
function checkTogether(words, options) {
  const { plan: plan2, commit, pr, worktree } = options;
  if (plan2 === void 0 && !pr) refusePlanFlags(options);
  if (words.length > 1) throw new UsageError('Give the task as one argument, in quotes: ralph run "Fix the login".');
  if (words.length === 0 && plan2 === void 0) {
    throw new UsageError('Say what to do: ralph run "TASK", ralph run FILE, or ralph run --plan FILE.');
  }
  if (words.length > 0 && plan2 !== void 0) throw new UsageError("Give a task or --plan, not both.");
  if (pr && commit) throw new UsageError("--pr commits on a branch of its own. Leave out --commit.");
  if (pr && worktree) throw new UsageError("--pr works in a clone of its own. Leave out --worktree.");
  if (pr && plan2 !== void 0) {
    throw new UsageError("--pr takes one task or issue. For a pull request a story, use the action's plan input.");
  }
  if (!pr) refuseGitHubFlags(options);
}

// src/entry/cli/commands/stats.ts
var stats = (program, terminal) => addSettingFlags(program.command("stats"), ["journal-refs"]).description("Count what became of this repository's runs on GitHub, and of their merges.").option("--json", "Print one JSON object.").action(
  async (options) => (await import("./local-history-stats.js")).stats(requestOf(options, terminal))
);

// src/entry/cli/commands/status.ts
var status = (program, terminal) => commandOnRun(program, "status").description("Show where the run stands, and what it has cost.").option("--json", "Print one JSON object.").action(
  async (options) => (await import("./local-history-status.js")).status(requestOf(options, terminal))
);

// src/entry/cli/commands/steer.ts
var steer = (program, terminal) => program.command("steer").description("Give this folder's run an instruction for its next iteration.").argument("<instruction...>").action(async (words) => (await import("./local-run-steer.js")).steer(words.join(" "), terminal));

// src/entry/cli/main.ts
var COMMANDS = [
  run,
  resume,
  steer,
  plan,
  status,
  log,
  diff,
  report,
  history,
  restore,
  reset,
  init,
  doctor,
  calibrate,
  stats,
  hook
];
async function cliMain(args) {
  const terminal = openTerminal(process.env);
  const program = new Command("ralph").description("A worker agent edits, your gates check, and another model reviews, until the work ships.").version(package_default.version).exitOverride().configureOutput({ outputError: () => void 0 });
  for (const add of COMMANDS) add(program, terminal, args);
  try {
    await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError && error.code.match(/^commander\.(help|version)/)) return error.exitCode && 2;
    const fault = error instanceof CommanderError ? misuse(error, program, args) : error;
    if (error instanceof CommanderError && ["run", "resume"].includes(args[0] ?? "") && args.includes("--json")) {
      const { createView, showFailure } = await import("./local-terminal-views-create-exports.js");
      showFailure(createView(terminal, { json: true }), fault);
    }
    terminal.complain("ralph", fault);
    return fault instanceof UsageError ? 2 : 1;
  }
}
function misuse({ message }, program, [first]) {
  const command = program.commands.some((known) => known.name() === first) ? `ralph ${first}` : "ralph";
  if (/^error: unknown option '-+\s/.test(message)) {
    return new UsageError(`Text that starts with a dash goes last, after --: ${command} -- "- TEXT".`);
  }
  const said = message.replace(/^error: /, "").replace(/\.?(\n|$)/, ". ");
  return new UsageError(`${said.charAt(0).toUpperCase()}${said.slice(1)} See \`${command} --help\`.`);
}
export {
  cliMain
};
