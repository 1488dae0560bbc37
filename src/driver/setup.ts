import type { Fact } from "../loop/events.js";
import { stops } from "../loop/reasons.js";
import { tellingPart } from "../text/logs.js";
import { abandoned, type PhaseContext } from "./phase.js";
import type { Session } from "./session.js";

const DEPENDENCY_FILE =
  /(^|\/)(package(-lock)?\.json|[\w-]+\.lock|pnpm-lock\.yaml|go\.(mod|sum)|requirements[\w-]*\.txt|pyproject\.toml)$/;
const OUTPUT_BYTES = 4_000;

export async function dependenciesDiffer({ ports }: Session, from: string, to: string): Promise<boolean> {
  return (await ports.workspace.changes(from, to)).some(({ path }) => DEPENDENCY_FILE.test(path));
}

/** Runs `setup`, unless this job has. False when the phase cannot go on, which has then been recorded. */
export async function ensureSetup(session: Session, { signal, onActivity }: PhaseContext): Promise<boolean> {
  const { run, settings, ports } = session;
  const command = settings.setup;
  if (session.setUpOn !== undefined || !command) return true;

  await session.show();
  ports.observer.note("Running setup.");
  const result = await ports.shell.run({ command, timeoutMs: settings.gateTimeout, signal, onActivity });
  if (result.status === "aborted") {
    await session.record(abandoned(session));
    return false;
  }
  await ports.workspace.ignoreUntracked();
  await session.show();
  session.setUpOn = run.head.tree;
  if (result.status === "passed") return true;

  // On a tree that a worker has changed the fault may be the worker's, and the gates will tell it so.
  if (result.status !== "needs-docker" && run.iterations.length > 0 && !run.head.empty) {
    session.warn("`setup` failed on the run's branch. Ralph goes on, since a worker may have to mend it.");
    return true;
  }
  const output = tellingPart(ports.mask(result.output), OUTPUT_BYTES);
  const reason =
    result.status === "needs-docker"
      ? stops.needsDocker(command, settings)
      : stops.setupFailed(result.status === "timed-out" ? `${output}\n(It ran past gate-timeout.)` : output, settings);
  const facts: Fact[] = [
    { type: "abandoned", why: "error" },
    { type: "ended", outcome: "failed", reason },
  ];
  await session.record(...facts);
  return false;
}
