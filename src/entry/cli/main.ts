import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { UsageError } from "../../core/errors.js";
import { openTerminal } from "../../local/terminal/terminal.js";
import { calibrate } from "./commands/calibrate.js";
import { diff } from "./commands/diff.js";
import { doctor } from "./commands/doctor.js";
import { history } from "./commands/history.js";
import { hook } from "./commands/hook.js";
import { init } from "./commands/init.js";
import { log } from "./commands/log.js";
import { plan } from "./commands/plan.js";
import { report } from "./commands/report.js";
import { reset } from "./commands/reset.js";
import { restore } from "./commands/restore.js";
import { resume } from "./commands/resume.js";
import { run } from "./commands/run.js";
import { stats } from "./commands/stats.js";
import { status } from "./commands/status.js";
import { steer } from "./commands/steer.js";

/** In the order of the help. */
const COMMANDS = [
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
  hook,
];

/** `ralph`. Returns the exit code. */
export async function cliMain(args: string[]): Promise<number> {
  const terminal = openTerminal(process.env);
  const program = new Command("ralph")
    .description("A worker agent edits, your gates check, and another model reviews, until the work ships.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  for (const add of COMMANDS) add(program, terminal, args);

  try {
    await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError && error.code.match(/^commander\.(help|version)/)) return error.exitCode && 2;
    const fault = error instanceof CommanderError ? misuse(error, program, args) : error;
    if (error instanceof CommanderError && ["run", "resume"].includes(args[0] ?? "") && args.includes("--json")) {
      const { createView, showFailure } = await import("../../local/terminal/views/create.js");
      showFailure(createView(terminal, { json: true }), fault);
    }
    terminal.complain("ralph", fault);
    return fault instanceof UsageError ? 2 : 1;
  }
}

function misuse({ message }: CommanderError, program: Command, [first]: string[]): UsageError {
  const command = program.commands.some((known) => known.name() === first) ? `ralph ${first}` : "ralph";
  if (/^error: unknown option '-+\s/.test(message)) {
    return new UsageError(`Text that starts with a dash goes last, after --: ${command} -- "- TEXT".`);
  }
  const said = message.replace(/^error: /, "").replace(/\.?(\n|$)/, ". ");
  return new UsageError(`${said.charAt(0).toUpperCase()}${said.slice(1)} See \`${command} --help\`.`);
}
