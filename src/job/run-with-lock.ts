import type { Settings } from "../config/settings.js";
import { type Result, without } from "../content/reports/results.js";
import { reasonOf } from "../content/reports/run-state.js";
import { LockLostError, RalphError } from "../core/errors.js";
import type { Started, Subject, Task } from "../core/events.js";
import type { Awaited } from "../core/fingerprint.js";
import { fold } from "../core/fold.js";
import type { Command } from "../core/observations.js";
import type { Run } from "../core/run.js";
import { isReverted } from "../core/after-merge.js";
import { asStoryOf, traitsOf } from "../core/subjects.js";
import { fingerprintOf } from "./fingerprint.js";
import type { Job } from "./job.js";
import type { Stored } from "./ports.js";
import { skips } from "./reasons.js";
import { driveRun } from "./drive-run.js";
import { startOnIssue } from "./start.js";
import { startAfterRevert } from "./start-after-merge.js";
import { storiesPort, withParent } from "./story-ports.js";
import type { Target } from "./target.js";

export interface RunRequest {
  /** The journal, read just now. */
  stored: Stored;
  /** Begins a new run. Without it, the journal's newest run goes on. */
  start?: Started;
  /** Commands that came another way than by comment. */
  commands?: Command[];
}

/** Each time round needs something new from a person or from CI, so this is only a backstop. */
const MAX_ROUNDS = 10;

/** Takes a run's lock and drives it until it rests. */
export async function runWithLock(job: Job, target: Target, request: RunRequest): Promise<Result> {
  let result: Result | undefined;
  let { stored, start } = request;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const turn = await driveOnce(job, target, { ...request, stored, start }, result === undefined);
    if (!turn) break;
    if (!result || turn.result.outcome !== "skipped") {
      result = { ...turn.result, calls: [...(result?.calls ?? []), ...turn.result.calls] };
    }
    if (!turn.again) break;
    [stored, start] = [await job.journals.read(target.key), undefined];
  }
  return result ?? without("skipped", skips.held, target.number);
}

async function driveOnce(
  job: Job,
  target: Target,
  { stored, start, commands = [] }: RunRequest,
  first: boolean,
): Promise<{ result: Result; again: boolean } | undefined> {
  const before = start ? undefined : fold(stored.events);
  if (before && before.branch?.name !== target.branch) {
    throw new RalphError(
      `The journal ${target.key} is for another branch than ${target.branch}, and is left untouched. Delete it with \`git push origin :${job.settings.journalRefs}/${target.key}\`.`,
    );
  }
  const isDue = before && isReverted(before) && before.outbox.length === 0;
  const from = isDue ? await startAfterRevert(job, target, before) : (start ?? before);
  if (!from) return undefined;
  const subject = asStoryOf(commands.find((command) => command.parent)?.parent, from.subject);
  const settings = await settingsOf(job, { subject });
  const { ticks, parent } = traitsOf({ subject });
  if (first) await job.workspace.reset();
  job.workspace.setBaseBranch(from.branch?.base ?? "base");
  job.workspace.pinFiles(ticks ? [ticks.plan] : []);

  const journal = await job.journals.take(stored, { withFirstWrite: from !== before });
  if (!journal) return undefined;
  const startedAt = job.ports.clock.now();
  const startAfresh = (label: Command): Promise<Started> => startOver(job, { subject, task: from.task }, label);
  // A new run's first event was made from what it needs.
  const fetchHistory = historyFetcher(job, target, from === before ? before : undefined);
  const ports = {
    ...job.portsForRun({ settings, commands, startAfresh, fetchHistory }),
    stories: storiesPort(job),
    fingerprint: (run: Run, awaited: Awaited) => fingerprintOf(job, run, awaited),
  };
  if (parent) {
    const parents = job.portsForRun({ settings, commands: [], startAfresh, fetchHistory }).inbox;
    ports.inbox = withParent(job, settings, { own: ports.inbox, parents });
  }
  try {
    const { run, outcome, again } = await driveRun(job, { from, settings, journal, ...ports });
    const calls = run.calls.slice(run.startedAt >= startedAt ? 0 : (before?.calls.length ?? 0));
    job.calls.push(...calls);
    // To a script, `merged` says that the task is done.
    if (isReverted(run)) return { result: { ...without("waiting", skips.reverted, target.number), run }, again: true };
    const result =
      outcome === "skipped"
        ? without(outcome, skips.ended(run), target.number)
        : { outcome, number: target.number, run, reason: reasonOf(run) ?? skips.held, calls };
    return { result, again };
  } catch (error) {
    if (error instanceof LockLostError) return undefined;
    throw error;
  }
}

/** It fetches once, and only if it is called: to answer a command, or to go on waiting, takes no history. */
function historyFetcher({ branches, journals }: Job, { key }: Target, run: Run | undefined): () => Promise<void> {
  let isFetched = false;
  return async () => {
    if (isFetched || !run?.branch) return;
    for (const branch of [run.branch.base, run.branch.name]) await branches.fetch(branch);
    await journals.fetchKeptWork(key);
    isFetched = true;
  };
}

/** A story that starts afresh is still a story, for as long as its parent is open. */
async function startOver(job: Job, run: { subject: Subject; task: Task }, label: Command): Promise<Started> {
  const { number = 0, parent: was } = traitsOf(run);
  const parent = was && (await job.issues.find(was))?.state === "open" ? was : undefined;
  const start = await startOnIssue(job, { number, parent, label, afresh: true });
  return parent ? { ...start, task: { ...start.task, links: run.task.links } } : start;
}

async function settingsOf(job: Job, run: { subject: Subject }): Promise<Settings> {
  const settings = await job.settingsFor(run.subject);
  const { number, standingTask } = traitsOf(run);
  if (number !== undefined) return settings;
  const howToResume = "run the workflow by hand, or comment `/ralph resume` on its pull request";
  return { ...settings, howToResume, reviewEmpty: standingTask ? "always" : "claimed" };
}
