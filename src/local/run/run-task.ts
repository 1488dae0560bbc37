import { openLocalJournal } from "../../adapters/journal/local.js";
import type { Started, Task } from "../../core/events.js";
import type { Run } from "../../core/run.js";
import { waits } from "../../core/waits.js";
import { plural } from "../../content/reports/figures.js";
import { withoutDetails } from "../../content/tasks/plans/plan.js";
import { digest } from "../../content/text/digest.js";
import { driveRun } from "../../job/drive-run.js";
import { configPaths } from "../config-file.js";
import { newestRun } from "../history/runs.js";
import { type LocalContext, type Ending, record } from "./context.js";
import { PERSON, Steering } from "./steering.js";

export interface LocalTask {
  task: Task;
  /** The key of the plan's story that the task is. */
  story?: string;
  /** Files whose edits by an agent are undone. */
  pinned?: string[];
  /** Start clean even if the task is unfinished. */
  afresh?: boolean;
  /** What its run is known by, where the task is the journal's masked copy. */
  identity?: string;
  /** Ask for a plan in place of a change. */
  wantsPlan?: boolean;
}

/** Drives a task until it rests. The same task, unfinished, goes on; anything else starts clean. */
export async function runTask(context: LocalContext, local: LocalTask): Promise<Ending> {
  const { folder, settings, view, workspace } = context;
  const newest = newestRun(folder);
  const resumed = local.afresh ? undefined : unfinishedRunOf(local, newest);

  const steering = new Steering(folder);
  steering.dropHeard(newest);
  for (const words of steering.dropOthers(resumed)) view.warn(`This was for an earlier run, and is dropped: ${words}`);
  // What the last run left there, such as its mark of completion, must not outlast a run that fails early.
  workspace.pinFiles([]);
  await workspace.writeState({});
  // The settings file too, or a worker could choose the gates and the reviewer of the next run.
  workspace.pinFiles([...(local.pinned ?? []), ...configPaths(folder.workTree)]);
  if (resumed) await recordOwnEdits(context, resumed);

  const { run, outcome } = await driveRun(context, {
    from: resumed ?? (await begin(context, local)),
    settings,
    journal: openLocalJournal(folder.journalFile),
    inbox: steering.inbox({ renew: resumed?.ending !== undefined, plan: local.wantsPlan }),
  });
  // Those that a resumed story made under an earlier command count towards the next one's calls an hour.
  context.calls.push(...run.calls);
  // A snapshot ends the guard on pinned files, which the person may want to edit before going on.
  if (run.ending && outcome !== "shipped") await workspace.capture(run.head, "The run ended");

  if (outcome === "blocked" && !local.wantsPlan) view.note('To give an answer, first run: ralph steer "YOUR ANSWER"');
  if (run.ending && outcome !== "skipped") return run.ending;
  return { outcome: "waiting", reason: run.parked?.reason ?? waits.interrupted(settings.howToResume) };
}

export function unfinishedRunOf(local: LocalTask, run: Run | undefined): Run | undefined {
  return run && isRunOf(local, run) && run.ending?.outcome !== "shipped" ? run : undefined;
}

/** An earlier release may have read other criteria in the task's text, and fewer of a story's fields. */
export function isRunOf(local: LocalTask, { trigger, task: { criteria } }: Run): boolean {
  const earlier = { ...local.task, criteria, body: local.story ? withoutDetails(local.task.body) : local.task.body };
  return [local.task, { ...local.task, criteria }, earlier].some(
    (task) => identityOf({ ...local, task }) === trigger?.id,
  );
}

/** The journal's copy of a task is masked, so a run is known by a digest of what was given. */
export function identityOf({ task, story = "task", identity }: LocalTask): string {
  return identity ?? `${story}:${digest(JSON.stringify([task.plan, task.title, task.body.trim(), task.criteria]))}`;
}

async function begin({ workspace }: LocalContext, local: LocalTask): Promise<Started> {
  const trigger = { id: identityOf(local), by: PERSON, at: new Date().toISOString() };
  return { type: "started", subject: { kind: "local" }, task: local.task, head: await workspace.begin(), trigger };
}

/** Takes in what has changed since the journal's head, which the next phase would otherwise undo. */
async function recordOwnEdits(context: LocalContext, run: Run): Promise<void> {
  const { workspace, view } = context;
  view.note(`Resuming "${run.task.title}" with ${plural(run.iterations.length, "iteration")} done.`);
  const worker = run.inFlight?.phase === "work" ? run.inFlight.agent : undefined;
  const message = worker ? "Left by a worker that was killed" : "Changed between runs";

  let captured = await workspace.capture(run.head, message);
  if (captured.refusal && !worker) {
    // A person's file that is too large to snapshot is no fault of the worker's.
    await workspace.ignoreUntracked();
    captured = await workspace.capture(run.head, message);
  }
  const { head } = captured;
  if (head.tree === run.head.tree) return;
  if (!worker) return record(context, { type: "moved", why: "person", head });
  const call = { agent: worker, iteration: run.iterations.length + 1, ms: 0, usage: {} };
  await record(context, { type: "abandoned", why: "cancelled", ...call, head });
}
