import type { Fact, GateFailure } from "../loop/events.js";
import { stops } from "../loop/reasons.js";
import { formatDuration } from "../text/duration.js";
import { fingerprint, tellingPart } from "../text/logs.js";
import { abandoned, inPhase, type PhaseContext } from "./phase.js";
import type { Session } from "./session.js";
import { dependenciesDiffer, ensureSetup } from "./setup.js";

/** `instead` is what to record when the gates gave no result. */
export type GatesResult = { passed: string[]; failure?: GateFailure } | { instead: Fact[] };

const OUTPUT_BYTES = 32_000;

/** The gates on the head. */
export async function gates(session: Session): Promise<void> {
  const { run, settings, ports } = session;
  const iteration = run.iterations.length;
  const gated = { type: "gated", iteration, key: settings.gatesKey } as const;
  if (settings.gates.length === 0) return session.note({ ...gated, ms: 0, passed: [] });

  await inPhase(session, { phase: "gates", iteration }, async (phase) => {
    // What a worker installs under its own home is out of the gates' sight.
    if (session.setUpOn && (await dependenciesDiffer(session, session.setUpOn, run.head.tree)))
      session.setUpOn = undefined;
    if (!(await ensureSetup(session, phase))) return;
    session.lent = true;
    await ports.workspace.lend(run.head);
    const result = await runGates(session, settings.gates, phase);
    await session.record(...("instead" in result ? result.instead : [{ ...gated, ms: phase.elapsed(), ...result }]));
  });
}

/** Runs commands on the tree that is shown, up to the first that fails. */
export async function runGates(session: Session, commands: string[], phase: PhaseContext): Promise<GatesResult> {
  const { settings, ports } = session;
  const { signal, onActivity } = phase;
  const passed: string[] = [];
  for (const command of commands) {
    onActivity(`$ ${command}`);
    const { status, exitCode, output } = await ports.shell.run({
      command,
      timeoutMs: settings.gateTimeout,
      signal,
      onActivity,
    });
    if (status === "aborted") return { instead: [abandoned(session)] };
    if (status === "needs-docker") {
      return { instead: [{ type: "ended", outcome: "failed", reason: stops.needsDocker(command, settings) }] };
    }
    if (status === "passed") {
      passed.push(command);
      continue;
    }
    const masked = ports.mask(output);
    const how =
      status === "timed-out" ? `timed out after ${formatDuration(settings.gateTimeout)}` : `exit code ${exitCode}`;
    const told = `${tellingPart(masked, OUTPUT_BYTES).trimEnd()}\n(${how})`.trimStart();
    return { passed, failure: { command, output: told, fingerprint: fingerprint(`${masked}\n${how}`) } };
  }
  return { passed };
}
