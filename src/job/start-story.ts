import { totalIsSpent } from "../core/budget.js";
import type { Command } from "../core/observations.js";
import type { Run } from "../core/run.js";
import { splits } from "../core/split-reasons.js";
import { traitsOf } from "../core/subjects.js";
import { type Result, without } from "../content/reports/results.js";
import { linksOfStory } from "../content/prompts/story.js";
import type { Job } from "./job.js";
import type { Issue } from "./ports.js";
import { skips } from "./reasons.js";
import { runWithLock } from "./run-with-lock.js";
import { startingPoint } from "./start.js";
import { runOfIssue, type StoriesRead } from "./story-states.js";
import { issueTarget } from "./target.js";

/**
 * The run that has this issue among its stories. Being attached to an issue gives no authority: only this does. Once the
 * parent has ended, only a `label` that came after that is the issue's own.
 */
export async function parentRunOf(job: Job, issue: Issue, label: Command | undefined): Promise<Run | undefined> {
  const number = await job.issues.parentOf(issue, { ask: !label });
  const parent = number === undefined ? undefined : await runOfIssue(job, number);
  if (!parent?.stories.some((story) => story.number === issue.number)) return undefined;
  const { ending, endedAt = 0 } = parent;
  return !ending || (label && ending.outcome !== "merged" && Date.parse(label.at) < endedAt) ? parent : undefined;
}

/** Its run began before it was a story, and so minds no parent yet. */
export function lacksParent(run: Run | undefined): boolean {
  return run !== undefined && traitsOf(run).parent === undefined;
}

/** Starts a story, or goes on with it, in the name of the writer who asked for its parent. */
export async function workOnStory(job: Job, issue: Issue, parent: Run, read: StoriesRead): Promise<Result> {
  const { number } = issue;
  const { issue: parentNumber = 0 } = traitsOf(parent);
  const state = read.states.find((each) => each.number === number);
  const story = parent.stories.find((each) => each.number === number);
  const run = read.runs.get(number);
  if (parent.ending) return without("skipped", skips.parentEnded(parentNumber), number);
  if (!story || !state || !(state.status === "ready" || state.status === "going" || lacksParent(run))) {
    return without("waiting", skips.storyWaits(parentNumber, state?.text ?? ""), number);
  }
  if (state.status === "ready" && totalIsSpent(job.settings, read))
    return without("skipped", splits.parentSpent(parentNumber), number);

  const target = issueTarget(number);
  const stored = await job.journals.read(target.key);
  const by = parent.startedBy ?? "";
  if (stored.events.length > 0) {
    // Its id is of that ending, so two jobs cannot each grant a new budget.
    const id = `parent-${parentNumber}-${run?.endedAt ?? 0}`;
    const at = new Date(job.ports.clock.now()).toISOString();
    const commands: Command[] =
      run?.ending || lacksParent(run) ? [{ id, name: "resume", by, at, parent: parentNumber }] : [];
    return runWithLock(job, target, { stored, commands });
  }

  const merged = read.states.flatMap((each) => (each.text === "merged" && read.runs.get(each.number)) || []);
  const own = await job.issues.storyTask(issue, story);
  const links = linksOfStory(parent, merged);
  const task = {
    ...own,
    links: [...links, ...(own.links ?? []).filter((link) => !links.some((other) => other.number === link.number))],
  };
  const point = await startingPoint(job, target, {
    subject: { kind: "issue", number, parent: parentNumber },
    afresh: false,
  });
  const trigger = {
    id: `issue-${parentNumber}`,
    by,
    at: parent.trigger?.at ?? new Date(parent.startedAt).toISOString(),
  };
  return runWithLock(job, target, { stored, start: { ...point, task, trigger, labelled: false } });
}
