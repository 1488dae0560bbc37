import type { JobSettings, Settings } from "../config/settings.js";
import type { Started } from "../core/events.js";
import type { Call, Run } from "../core/run.js";
import { drive, type DriveResult } from "../engine/drive.js";
import type { Ports } from "../engine/ports.js";

type RunPorts = Pick<Ports, "journal" | "inbox" | "pullRequests" | "stories" | "fingerprint">;

/** What the runs of one process share, in a workflow or in a terminal. */
export interface JobContext {
  settings: JobSettings;
  ports: Omit<Ports, keyof RunPorts>;
  /** Aborts when the process is told to stop. */
  signal: AbortSignal;
  startedAt: number;
  /** A workflow's job gives its machine back rather than wait for long. A terminal waits. */
  parks: boolean;
  /** The agent calls of its runs so far. */
  calls: Call[];
}

export interface RunOptions extends RunPorts {
  /** The first event of a new run, or the journal's newest run. */
  from: Started | Run;
  settings: Settings;
}

/** Drives one run until it rests. It finds nothing that an earlier run left in the home or in /tmp. */
export async function driveRun(shared: JobContext, { from, settings, ...ports }: RunOptions): Promise<DriveResult> {
  await shared.ports.shell.reset();
  const { startedAt, parks, signal } = shared;
  const [start, ownCalls] = "calls" in from ? [undefined, from.calls] : [from, []];
  const earlierCalls = shared.calls.map(({ at }) => at).filter((at) => !ownCalls.some((call) => call.at === at));
  const job = { startedAt, endsAt: parks ? startedAt + shared.settings.jobTime : undefined, parks, earlierCalls };
  return drive({ ports: { ...shared.ports, ...ports }, settings, job, signal, start });
}
