/** What could end a run's wait. A sweep that finds all of it as it was need not drive the run. */
import type { Check, Observations } from "./observations.js";
import type { Run } from "./run.js";
import { traitsOf } from "./subjects.js";
import { MAX_WAIT_MS } from "./waits.js";

/** Beside the issue and the pull request, which are always read. Each costs a request, but for `base`. */
export const SOURCES = [
  ...["workflow-runs", "check-runs", "statuses"],
  ...["base", "base-workflow-runs", "base-check-runs", "base-statuses"],
  ...["reviews", "threads", "queue", "events"],
] as const;
export type Source = (typeof SOURCES)[number];

export interface Awaited {
  sources: Source[];
  /** From then on the run is driven, whatever has changed. */
  until: number;
}

/** An approval ends these too. */
const FOR_REVIEWS = ["hold-thread", "hold-comment", "changes-requested", "needs-approval"];

/** Nothing, for a wait that time alone may end, or that hangs on other runs. */
export function awaitedBy(run: Run, seen: Observations): Awaited | undefined {
  const { parked, waitingSince = seen.now } = run;
  if (!parked || run.ending || run.stories.length > 0 || traitsOf(run).reverts) return undefined;
  const { code } = parked.reason;
  if (code === "not-mergeable-yet" || (parked.on === "time" && code !== "rate-limit")) return undefined;
  // A guess at a limit's end holds only for the job that made it.
  const resets = [...run.limits.values()].filter(({ until }) => code === "rate-limit" && until > seen.now);
  if (code === "rate-limit" && (resets.length === 0 || resets.some(({ exact }) => !exact))) return undefined;
  const until = Math.min(waitingSince + MAX_WAIT_MS, ...resets.map(({ until }) => until));
  return { sources: [...new Set(sourcesOf(run, code, seen))], until };
}

function* sourcesOf(run: Run, code: string, { pull, base }: Observations): Generator<Source> {
  if (!run.pull) yield "events";
  if (FOR_REVIEWS.includes(code) || (pull?.mergeable === "blocked" && pull.unmet?.length)) yield "reviews";
  if (code === "hold-thread" || code === "bot-comments") yield "threads";
  if (pull?.queue?.entry ?? pull?.queue?.removal) yield "queue";
  if (base) yield "base";
  if (!pull) return;

  if (code === "ci-missing" || code === "ci-skipped") yield* ["check-runs", "statuses"] as const;
  else if (pull.checks.length === 0) yield "workflow-runs";
  const failedInQueue = pull.queue?.removal?.failed ?? [];
  for (const check of [...pull.checks, ...failedInQueue]) {
    if (check.state !== "passed" && check.state !== "skipped") yield listOf(check, hasOutlivedRun(check));
    if (base?.red.includes(check.name)) yield `base-${listOf(check)}`;
  }
}

/** As a check does that a test reporter files under a workflow run that is over. */
function hasOutlivedRun({ id, state, runUnfinished }: Check): boolean {
  return id !== undefined && state === "pending" && !runUnfinished;
}

function listOf({ runId, id }: Check, apartFromRun = false): "workflow-runs" | "check-runs" | "statuses" {
  return runId !== undefined && !apartFromRun ? "workflow-runs" : id !== undefined ? "check-runs" : "statuses";
}
