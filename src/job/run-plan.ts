import { UsageError } from "../core/errors.js";
import type { Reason, Started, Task } from "../core/events.js";
import { fold } from "../core/fold.js";
import type { Command } from "../core/observations.js";
import type { Run } from "../core/run.js";
import { type Result, without } from "../content/reports/results.js";
import { MAX_LISTED, planLines, whyHeld } from "../content/reports/plan.js";
import { readPlan, refuseStatusFile, statusFilesOf, type Story, taskOf } from "../content/tasks/plans/plan.js";
import { taskFromText } from "../content/tasks/text.js";
import { decodeText } from "../content/text/decode.js";
import { digest } from "../content/text/digest.js";
import { cleanIncoming } from "../content/text/incoming.js";
import { runWithLock } from "./run-with-lock.js";
import { isUnfinished, survey } from "./survey.js";
import { checkMerges, suspectMerges } from "./broken-base.js";
import type { Job } from "./job.js";
import { requireBranch, startingPoint } from "./start.js";
import { limitReached } from "./limits.js";
import { ownTarget } from "./target.js";
import { withErrorReport } from "./handle-issue.js";
import type { Stored } from "./ports.js";
import { skips } from "./reasons.js";

/** The newest run of a plan or a standing task, and what is asked for now. */
interface Last {
  stored: Stored;
  run: Run;
  dispatch?: Command;
  task?: Task;
}

type Base = { name: string; tip: string };

/** One pull request after another, for a plan or a standing task. `dispatch` is set when a person ran the workflow. */
export async function runPlan(job: Job, dispatch?: Command): Promise<Result[]> {
  const results = await mendBase(job);
  // The next step would be built on a base that is red.
  if (results.some(({ outcome }) => outcome !== "merged" && outcome !== "skipped")) return results;
  const next = job.settings.plan === undefined ? nextIncrement : nextStory;
  while (results.filter(({ outcome }) => outcome === "merged").length < job.settings.maxPrs) {
    const limit = limitReached(job);
    const result = limit ? without("skipped", limit) : await withErrorReport(job, undefined, () => next(job, dispatch));
    results.push(result);
    if (result.outcome !== "merged") break;
  }
  return results;
}

/** A step that has been merged is no longer the plan's next, so nothing else here would go back to it. */
async function mendBase(job: Job): Promise<Result[]> {
  const { summaries, unfinished } = await survey(job);
  const isStep = ({ key }: { key: string }): boolean => /^(task|story)-/.test(key);
  const results = await checkMerges(job, await suspectMerges(job, summaries.filter(isStep)));
  for (const { journal: stored } of unfinished.filter(({ journal, run }) => isStep(journal) && run.broke)) {
    results.push(await withErrorReport(job, undefined, () => runWithLock(job, ownTarget(stored.key), { stored })));
  }
  return results;
}

async function nextStory(job: Job, dispatch?: Command): Promise<Result> {
  const path = job.settings.plan ?? "";
  const base = await baseOf(job);
  const plan = readPlan(await readFromBase(job, base, "plan", path), path);
  for (const file of statusFilesOf(plan, path)) {
    if (!file.startsWith("../") && (await job.workspace.readFile(base.tip, file))) refuseStatusFile(path, file);
  }
  const lines = [`${path}: ${plan.done} of ${plan.total} done.`, ...planLines(plan, MAX_LISTED)];
  for (const line of lines) job.ports.observer.note(job.ports.mask(line));
  const keyOf = ({ key }: Story): string => `story-${key}-${digest(path).slice(0, 6)}`;
  await finishRuns(job, plan.stories.filter(({ done }) => done).map(keyOf));
  if (!plan.next) return without("skipped", whyHeld(plan) ?? skips.planDone);

  const stored = await job.journals.read(keyOf(plan.next));
  const run = fold(stored.events);
  const going = run && (await resume(job, { stored, run, dispatch }));
  if (going) return going;
  const subject = { kind: "story", plan: path, story: plan.next.key } as const;
  return begin(job, stored, { subject, task: { ...taskOf(plan.next, plan), plan: path } });
}

/** A story is ticked once its pull request is merged, but the job may have died then, or a person may have merged it. */
async function finishRuns(job: Job, keys: string[]): Promise<void> {
  for (const { journal, run } of (await survey(job)).unfinished) {
    if (!keys.includes(journal.key) || !run.pull) continue;
    const open = (await job.issues.pullRequest(run.pull.number)).state === "open";
    if (!open) await runWithLock(job, ownTarget(journal.key), { stored: journal });
  }
}

async function nextIncrement(job: Job, dispatch?: Command): Promise<Result> {
  const { task: text = "", taskFile } = job.settings;
  const task = await standingTask(job, text, taskFile);
  // A file keeps its notes and its count when it is edited.
  const prefix = `task-${digest(taskFile ?? text).slice(0, 6)}-`;
  const numbers = [...(await job.journals.list()).keys()]
    .filter((key) => key.startsWith(prefix))
    .map((key) => Number(key.slice(prefix.length)) || 0);
  const newest = numbers.reduce((a, b) => Math.max(a, b), 1);

  const stored = await job.journals.read(`${prefix}${newest}`);
  const run = fold(stored.events);
  const going = run && (await resume(job, { stored, run, dispatch, task }));
  if (going) return going;
  const sequence = run ? newest + 1 : newest;
  const fresh = run ? await job.journals.read(`${prefix}${sequence}`) : stored;
  return begin(job, fresh, { subject: { kind: "increment", sequence }, task, notes: run?.notes });
}

/** Goes on with the last run, or says what it waits for. Nothing, if it is out of the way of the next. */
async function resume(job: Job, last: Last): Promise<Result | undefined> {
  const { stored, run } = last;
  if (!isUnfinished({ journal: stored, run })) return afterEnding(job, last);
  const result = await runWithLock(job, ownTarget(stored.key), { stored });
  if (result.reason.code !== "already-ended") return result;
  return afterEnding(job, { ...last, stored: await job.journals.read(stored.key) });
}

async function afterEnding(job: Job, { stored, run, dispatch, task }: Last): Promise<Result | undefined> {
  const { outcome, reason } = run.ending ?? {};
  // A report of red CI on the base leaves the step merged.
  if (outcome === "merged" || !reason || (run.reportsOnly && !run.broke?.revertedBy)) return undefined;
  if (reason.code === "nothing-left") {
    const same = run.head.base === (await requireBranch(job, run.branch?.base ?? "")) && task?.body === run.task.body;
    return same && !dispatch ? without("skipped", reason) : undefined;
  }
  const pull = run.pull && (await job.issues.pullRequest(run.pull.number)).state;
  if (pull === "merged" || (pull === "closed" && dispatch)) return undefined;
  // Only a person's word goes on after an ending, and running the workflow by hand is one.
  const commands = dispatch ? [dispatch] : [];
  const result = await runWithLock(job, ownTarget(stored.key), { stored, commands });
  if (result.reason.code !== "already-ended") return result;
  const waiting: Reason = { ...reason, code: "needs-person", link: reason.link ?? run.pull?.url };
  return { ...without("skipped", waiting), title: run.task.title };
}

async function begin(job: Job, stored: Stored, what: Pick<Started, "subject" | "task" | "notes">): Promise<Result> {
  const target = ownTarget(stored.key);
  const start = { ...(await startingPoint(job, target, { ...what, afresh: stored.events.length > 0 })), ...what };
  return runWithLock(job, target, { stored, start });
}

async function standingTask(job: Job, text: string, file: string | undefined): Promise<Task> {
  const written = file === undefined ? text : decodeText(await readFromBase(job, await baseOf(job), "task-file", file));
  // No single step meets all of a standing task's criteria.
  return { ...taskFromText(cleanIncoming(written)), criteria: [] };
}

async function baseOf(job: Job): Promise<Base> {
  const defaultBranch = await job.branches.defaultBranch();
  const name = (await job.settingsFor()).baseBranch ?? defaultBranch;
  return { name, tip: await requireBranch(job, name) };
}

async function readFromBase(job: Job, base: Base, setting: string, path: string): Promise<Uint8Array> {
  const content = await job.workspace.readFile(base.tip, path);
  if (!content)
    throw new UsageError(
      `The setting ${setting} names ${path}, which is not a file on ${base.name}. Commit it there, or mend the path.`,
    );
  return content;
}
