import type { GateFailure, Reason } from "../../core/events.js";
import { stops } from "../../core/reasons.js";
import { MAX_REFUSED_HOSTS } from "../../core/run.js";
import { missingProgram } from "../../content/tasks/missing-program.js";
import { formatDuration } from "../../content/text/duration.js";
import { fingerprint, logExcerpt } from "../../content/text/logs.js";
import type { Settings } from "../../config/settings.js";
import type { TreePorts } from "../ports.js";

export interface CommandContext {
  ports: TreePorts;
  settings: Settings;
  noteRefusedHosts(hosts: string[]): void;
}

export interface CommandsResult {
  passed: string[];
  failure?: GateFailure;
  /** A program that the failed command did not find. */
  missing?: string;
}

/** The commands can say nothing about the tree, for a fault that no worker can mend. Without a reason, they were aborted. */
export class NoResultError extends Error {
  constructor(readonly reason?: Reason) {
    super(reason?.why ?? "A command was aborted.");
  }
}

const OUTPUT_BYTES = 32_000;

/** Runs gates or `setup` on the tree that is checked out, up to the first that fails. */
export async function runCommands(
  context: CommandContext,
  commands: string[],
  signal: AbortSignal,
): Promise<CommandsResult> {
  const { ports, settings } = context;
  const timeoutMs = settings.gateTimeout;
  const onActivity = (line: string): void => ports.observer.activity(ports.mask(line));
  const passed: string[] = [];
  for (const command of commands) {
    // `setup` may be the one to fetch them.
    if (command !== settings.setup) await ports.workspace.requireSubmodules();
    onActivity(`$ ${command}`);
    const { status, exitCode, output } = await notingHosts(context, (onRefusedHost) =>
      ports.shell.run({ command, timeoutMs, signal, onActivity, onRefusedHost }),
    );
    if (status === "aborted") throw new NoResultError();
    if (status === "needs-docker") throw new NoResultError(stops.needsDocker(command, settings));
    if (status === "passed") {
      passed.push(command);
      continue;
    }
    const masked = ports.mask(output);
    const how = status === "timed-out" ? `timed out after ${formatDuration(timeoutMs)}` : `exit code ${exitCode}`;
    const excerpt = `${logExcerpt(masked, OUTPUT_BYTES).trimEnd()}\n(${how})`.trimStart();
    const failure = { command, output: excerpt, fingerprint: fingerprint(`${masked}\n${how}`) };
    return { passed, failure, missing: status === "failed" ? missingProgram(command, exitCode, masked) : undefined };
  }
  return { passed };
}

/** Runs a command or an agent, and then tells of the hosts that it could not reach. Their names are its own text. */
export async function notingHosts<T>(
  context: CommandContext,
  run: (onRefusedHost: (host: string) => void) => Promise<T>,
): Promise<T> {
  const hosts = new Set<string>();
  const result = await run((host) => {
    if (hosts.size < MAX_REFUSED_HOSTS && /^[\w.:[\]-]{1,260}$/.test(host)) hosts.add(context.ports.mask(host));
  });
  if (hosts.size > 0) context.noteRefusedHosts([...hosts]);
  return result;
}
