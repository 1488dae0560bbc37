import { getPull, stateOfPull } from "../github/pulls.js";
import type { Stored } from "../journal/hosted.js";
import { UsageError } from "../loop/errors.js";
import type { Reason, Started, Task } from "../loop/events.js";
import { fold } from "../loop/fold.js";
import type { Command } from "../loop/observations.js";
import type { Run } from "../loop/run.js";
import { type Result, without } from "../report/results.js";
import { readPlan, type Story, taskOf } from "../tasks/plans/plan.js";
import { taskFromText } from "../tasks/text.js";
import { decodeText } from "../text/decode.js";
import { digest } from "../text/digest.js";
import { cleanIncoming } from "../text/incoming.js";
import { attend } from "./attend.js";
import { isUnfinished } from "./due.js";
import type { Shift } from "./shift.js";
import { requireBranch, startingPoint } from "./start.js";
import { limitReached } from "./sweep.js";
import { ownTarget } from "./target.js";
import { guarded } from "./visit.js";

/** The newest run of a series, and what is asked for now. */
interface Last {
  stored: Stored;
  run: Run;
  dispatch?: Command;
  task?: Task;
}

/** One pull request after another, for a plan or a standing task. `dispatch` is set when a person ran the workflow. */
export async function series(shift: Shift, dispatch?: Command): Promise<Result[]> {
  const results: Result[] = [];
  const next = shift.settings.plan === undefined ? nextIncrement : nextStory;
  while (results.filter(({ outcome }) => outcome === "merged").length < shift.settings.maxPrs) {
    const limit = limitReached(shift);
    const result = limit ? without("skipped", limit) : await guarded(shift, undefined, () => next(shift, dispatch));
    results.push(result);
    if (result.outcome !== "merged") break;
  }
  return results;
}

async function nextStory(shift: Shift, dispatch?: Command): Promise<Result> {
  const path = shift.settings.plan ?? "";
  const plan = readPlan(await readFromBase(shift, "plan", path), path);
  const keyOf = ({ key }: Story): string => `story-${key}-${digest(path).slice(0, 6)}`;
  await finishRuns(shift, plan.stories.filter(({ done }) => done).map(keyOf));
  if (!plan.next)
    return without("skipped", {
      code: "plan-done",
      why: "Every story of the plan is done.",
      next: "Add stories for more.",
    });

  const stored = await shift.journals.read(keyOf(plan.next));
  const run = fold(stored.events);
  const going = run && (await goOn(shift, { stored, run, dispatch }));
  if (going) return going;
  const subject = { kind: "story", plan: path, story: plan.next.key } as const;
  return begin(shift, stored, { subject, task: { ...taskOf(plan.next, plan), plan: path } });
}

/** A story is ticked once its pull request is merged, but the job may have died then, or a person may have merged it. */
async function finishRuns(shift: Shift, keys: string[]): Promise<void> {
  for (const journal of (await shift.journals.readAll()).stored) {
    const run = keys.includes(journal.key) ? fold(journal.events) : undefined;
    if (!run?.pull || !isUnfinished({ journal, run })) continue;
    const open = stateOfPull(await getPull(shift.hub, run.pull.number)) === "open";
    if (!open) await attend(shift, ownTarget(journal.key), { stored: journal });
  }
}

async function nextIncrement(shift: Shift, dispatch?: Command): Promise<Result> {
  const { task: text = "", taskFile } = shift.settings;
  const task = await standingTask(shift, text, taskFile);
  // A file keeps its notes and its count when it is edited.
  const prefix = `task-${digest(taskFile ?? text).slice(0, 6)}-`;
  const { stored: all, unreadable } = await shift.journals.readAll();
  const numbers = [...all, ...unreadable]
    .filter(({ key }) => key.startsWith(prefix))
    .map(({ key }) => Number(key.slice(prefix.length)) || 0);
  const newest = numbers.reduce((a, b) => Math.max(a, b), 1);

  const stored = await shift.journals.read(`${prefix}${newest}`);
  const run = fold(stored.events);
  const going = run && (await goOn(shift, { stored, run, dispatch, task }));
  if (going) return going;
  const sequence = run ? newest + 1 : newest;
  const fresh = run ? await shift.journals.read(`${prefix}${sequence}`) : stored;
  return begin(shift, fresh, { subject: { kind: "increment", sequence }, task, notes: run?.notes });
}

/** Goes on with the last run, or says what it waits for. Nothing, if it is out of the way of the next. */
async function goOn(shift: Shift, last: Last): Promise<Result | undefined> {
  const { stored, run } = last;
  if (!isUnfinished({ journal: stored, run })) return afterEnding(shift, last);
  const result = await attend(shift, ownTarget(stored.key), { stored });
  if (result.reason.code !== "already-ended") return result;
  return afterEnding(shift, { ...last, stored: await shift.journals.read(stored.key) });
}

async function afterEnding(shift: Shift, { stored, run, dispatch, task }: Last): Promise<Result | undefined> {
  const { outcome, reason } = run.ending ?? {};
  if (outcome === "merged" || !reason) return undefined;
  if (reason.code === "nothing-left") {
    const same = run.head.base === (await requireBranch(shift, run.branch?.base ?? "")) && task?.body === run.task.body;
    return same && !dispatch ? without("skipped", reason) : undefined;
  }
  const pull = run.pull && stateOfPull(await getPull(shift.hub, run.pull.number));
  if (pull === "merged" || (pull === "closed" && dispatch)) return undefined;
  // Only a person's word goes on after an ending, and running the workflow by hand is one.
  const commands = dispatch ? [dispatch] : [];
  const result = await attend(shift, ownTarget(stored.key), { stored, commands });
  if (result.reason.code !== "already-ended") return result;
  const waiting: Reason = { ...reason, code: "needs-person", link: reason.link ?? run.pull?.url };
  return { ...without("skipped", waiting), title: run.task.title };
}

async function begin(shift: Shift, stored: Stored, what: Pick<Started, "subject" | "task" | "notes">): Promise<Result> {
  const target = ownTarget(stored.key);
  const start = { ...(await startingPoint(shift, target, stored.events.length > 0)), ...what };
  return attend(shift, target, { stored, start });
}

async function standingTask(shift: Shift, text: string, file: string | undefined): Promise<Task> {
  const task = taskFromText(
    cleanIncoming(file === undefined ? text : decodeText(await readFromBase(shift, "task-file", file))),
  );
  // No single step meets all of a standing task's criteria.
  return { ...task, criteria: [] };
}

async function readFromBase(shift: Shift, setting: string, path: string): Promise<Uint8Array> {
  const { base } = await shift.branches();
  const content = await shift.workspace.readFile(await requireBranch(shift, base), path);
  if (!content)
    throw new UsageError(
      `The setting ${setting} names ${path}, which is not a file on ${base}. Commit it there, or mend the path.`,
    );
  return content;
}
