/** A parked run's fingerprint is one line: until when it holds, its sources, and a digest of those and of the settings. */
import type { Result } from "../content/reports/results.js";
import { digest } from "../content/text/digest.js";
import { RalphError } from "../core/errors.js";
import { type Awaited, SOURCES } from "../core/fingerprint.js";
import type { Run } from "../core/run.js";
import { traitsOf } from "../core/subjects.js";
import type { Job } from "./job.js";
import type { Issue } from "./ports.js";
import type { Known } from "./survey.js";

export async function fingerprintOf(job: Job, run: Run, awaited: Awaited, listed: Issue[] = []): Promise<string> {
  const sources = SOURCES.filter((source) => awaited.sources.includes(source));
  const state = await job.listings.stateOf(run, sources, listed);
  return `${awaited.until} ${sources.join()} ${digest(job.settingsKey + state)}\n`;
}

/** The result for a run on which nothing has changed. It takes no lock. */
export async function stillWaiting(job: Job, { journal, run }: Known, listed: Issue[]): Promise<Result | undefined> {
  const [until = "0", names = ""] = journal.fingerprint?.split(" ") ?? [];
  if (!run.parked || !(Number(until) > job.ports.clock.now())) return undefined;
  const awaited = { until: Number(until), sources: SOURCES.filter((source) => names.split(",").includes(source)) };
  // The job that drives it will meet the same error, and knows what to make of it.
  const now = await fingerprintOf(job, run, awaited, listed).catch((error: unknown) => {
    if (!(error instanceof RalphError)) throw error;
  });
  if (now !== journal.fingerprint) return undefined;
  const { number } = traitsOf(run);
  const title = listed.find((issue) => issue.number === number)?.title;
  return { outcome: "waiting", number, title, run, reason: run.parked.reason, calls: [] };
}
