import { relative, resolve } from "node:path";
import { readLocalJournal } from "../../adapters/journal/local.js";
import { totalReached } from "../../core/budget.js";
import { fold } from "../../core/fold.js";
import type { Call, Run } from "../../core/run.js";
import { waits } from "../../core/waits.js";
import { costText } from "../../content/reports/figures.js";
import { reasonLines } from "../../content/reports/lines.js";
import { whyHeld } from "../../content/reports/plan.js";
import { type Plan, type Story, taskOf } from "../../content/tasks/plans/plan.js";
import { type LocalContext, type Ending, record } from "../run/context.js";
import { commitRun } from "../commit/commit.js";
import type { PlanFile } from "./plan-file.js";
import { type LocalTask, isRunOf, runTask } from "../run/run-task.js";
import type { UserGit } from "../commit/user-git.js";
import type { View } from "../terminal/views/view.js";
import { newestRun, runsIn } from "../history/runs.js";

/** Runs each open story as a run of its own, up to the first that does not ship. */
export async function runStories(file: PlanFile, context: LocalContext, repository?: UserGit): Promise<Ending> {
  const ending = await runOpenStories(file, context, repository);
  const { stories, done, total } = file.read();
  const cost = `Total cost: ${costText(callsFor(stories, file, context))}.`;
  if (ending) {
    context.view.note(`The plan has ${done} of ${total} done. ${cost}`);
    return ending;
  }
  const last = finishedPlan(file, context.view, cost);
  return last.outcome === "skipped" ? { ...last, outcome: "shipped" } : last;
}

/** Those of all its stories' runs in this folder, under earlier commands too. */
function callsFor(stories: Story[], file: PlanFile, { folder }: LocalContext): Call[] {
  const keys = new Set(stories.map(({ key }) => key));
  return runsIn(readLocalJournal(folder.journalFile))
    .flatMap((events) => fold(events) ?? [])
    .filter(
      ({ task, trigger }) =>
        task.plan === relative(folder.workTree, file.path) && keys.has(trigger?.id.split(":")[0] ?? ""),
    )
    .flatMap(({ calls }) => calls);
}

/** Nothing, once no story is left. */
async function runOpenStories(
  file: PlanFile,
  context: LocalContext,
  repository?: UserGit,
): Promise<Ending | undefined> {
  const { view, signal, settings } = context;

  async function conclude(story: Story, run: Run): Promise<void> {
    file.tick(story.key);
    try {
      if (repository) await commitRun(context, repository);
    } finally {
      await record(context, { type: "moved", why: "tick", head: run.head });
    }
  }

  const unticked = await shippedButOpen(file, context);
  if (unticked) await conclude(unticked.story, unticked.run);

  for (let plan = file.read(); plan.next; plan = file.read()) {
    if (signal.aborted) return { outcome: "waiting", reason: waits.interrupted(settings.howToResume) };
    const calls = context.calls.filter(({ at }) => at >= context.startedAt);
    const total = totalReached(settings, { calls, ms: Date.now() - context.startedAt });
    if (total) {
      const why = `The plan has ${total.done}, with ${plan.done} of ${plan.total} done.`;
      const next = `For as much again, ${settings.howToResume}.`;
      view.warn(`${why} ${next}`);
      return { outcome: "exhausted", reason: { code: total.code, why, next } };
    }
    view.note(`Story ${plan.done + 1} of ${plan.total}.`);
    const ending = await runTask(context, localTaskOf(plan.next, plan, file, context));
    const run = newestRun(context.folder);
    if (ending.outcome !== "shipped" || !run) return ending;
    await conclude(plan.next, run);
  }
  return undefined;
}

/** For a plan with no next story. */
export function finishedPlan(file: PlanFile, view: View, cost = ""): Ending {
  const plan = file.read();
  const { done, total, stories } = plan;
  const held = whyHeld(plan);
  if (held) {
    for (const line of [...reasonLines("blocked", held), `The plan has ${done} of ${total} done. ${cost}`])
      view.note(line.trimEnd());
    return { outcome: "blocked", reason: held };
  }
  const rest = stories.some(({ skipped }) => skipped) ? "not to be worked on" : "optional";
  const why = `The plan is finished: ${done} of ${total} done${done < total ? `, and the rest ${rest}` : ""}.`;
  view.note(`${why} ${cost}`.trimEnd());
  return { outcome: "skipped", reason: { code: "plan-finished", why, next: "For more, add stories to the plan." } };
}

function localTaskOf(story: Story, plan: Plan, file: PlanFile, { folder }: LocalContext): LocalTask {
  const task = { ...taskOf(story, plan), plan: relative(folder.workTree, file.path) };
  return { task, story: story.key, pinned: [resolve(file.name)] };
}

/** The story of a Ralph that was killed just after its SHIP, if what shipped is still in the folder. */
async function shippedButOpen(file: PlanFile, context: LocalContext): Promise<{ story: Story; run: Run } | undefined> {
  const { workspace, folder } = context;
  const run = newestRun(folder);
  if (run?.ending?.outcome !== "shipped" || run.headStatus.ticked) return undefined;
  if (run.task.plan !== relative(folder.workTree, file.path)) return undefined;

  const plan = file.read();
  const id = run.trigger?.id ?? "";
  const story = plan.stories.find(({ key }) => id.startsWith(`${key}:`));
  // A tick can change a story's text. One that is already ticked may still lack its commit.
  if (!story || (!story.done && !isRunOf(localTaskOf(story, plan, file, context), run))) return undefined;

  const { head } = await workspace.capture(run.head, "Changed between runs");
  const shipped = new Set((await workspace.changes(run.head.base, run.head.tree)).map(({ path }) => path));
  const since = await workspace.changes(run.head.tree, head.tree);
  return since.some(({ path }) => shipped.has(path) && path !== run.task.plan) ? undefined : { story, run };
}
