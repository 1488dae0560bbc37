import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Shell } from "../../engine/ports.js";
import type { Env } from "../../adapters/process/options.js";
import type { Settings } from "../../config/settings.js";
import { MAX_REFUSED_HOSTS } from "../../core/run.js";
import { refusedHostsLine } from "../../content/refused-hosts.js";
import { logExcerpt } from "../../content/text/logs.js";
import { createTools } from "../../adapters/tools.js";
import { STATE_DIR } from "../folder.js";
import { checkCommand } from "./machine.js";
import { type Check, ok, problem, warning } from "./check.js";

export const INTERRUPTED = "was interrupted.";

export interface GatePlace {
  dir: string;
  env: Env;
  /** Whether to run them, and not only to read them. */
  run: boolean;
}

export async function checkGates(settings: Settings, place: GatePlace): Promise<Check[]> {
  const { gates, setup } = settings;
  if (gates.length === 0) {
    const cure = "Give --gate the project's test and lint commands, or set `gates` in .ralph/config.yml.";
    return [warning("No gates are set and none were found, so only the reviewer checks the work.", cure)];
  }
  const lines = [...(setup ? [setup] : []), ...gates];
  if (place.run) return runAll(lines, settings, place);
  const checks = await Promise.all(lines.map((line) => checkCommand(line, place.dir, place.env)));
  return [...checks, { status: "skipped", text: "The gates were not run.", cure: "Add --run-gates to run them." }];
}

/** They run as in a real run, since the sandbox is what most often makes a working gate fail. */
async function runAll(lines: string[], settings: Settings, { dir, env }: GatePlace): Promise<Check[]> {
  const quiet = (): void => undefined;
  const tools = createTools({
    ...{ settings, env, scratchRoot: tmpdir(), workTree: dir, stateDir: join(dir, STATE_DIR), place: "terminal" },
    ...{ secrets: () => [], hidden: [], readOnly: [], note: quiet, warn: quiet },
  });
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  process.on("SIGINT", abort).on("SIGTERM", abort);
  try {
    const checks: Check[] = [];
    for (const command of lines) {
      if (stop.signal.aborted) break;
      checks.push(await runOne(tools.shell, { command, timeoutMs: settings.gateTimeout, signal: stop.signal }));
    }
    return checks;
  } finally {
    process.off("SIGINT", abort).off("SIGTERM", abort);
    await tools.close();
  }
}

async function runOne(shell: Shell, call: { command: string; timeoutMs: number; signal: AbortSignal }): Promise<Check> {
  const refused = new Set<string>();
  const onRefusedHost = (host: string): unknown => refused.size < MAX_REFUSED_HOSTS && refused.add(host);
  const { status, output } = await shell.run({ ...call, onActivity: () => undefined, onRefusedHost });
  const shown = `\`${call.command}\``;
  if (status === "passed") return ok(`${shown} passes.`);
  if (status === "aborted") return problem(`${shown} ${INTERRUPTED}`, "Run the doctor again.");
  if (status === "timed-out")
    return problem(`${shown} did not end in time.`, "Raise gate-timeout, or turn off its watch mode.");
  if (status === "needs-docker")
    return problem(`${shown} needs Docker.`, "Leave those tests to CI, or set sandbox to off.");
  const cure =
    refused.size > 0
      ? refusedHostsLine([...refused])
      : "Mend it, unless that is the task: nothing is reviewed until every gate passes.";
  return problem(`${shown} fails before any change.\n${logExcerpt(output, 1_000)}`.trim(), cure);
}
