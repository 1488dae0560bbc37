import { totalIsSpent } from "../core/budget.js";
import type { Command } from "../core/observations.js";
import type { Run } from "../core/run.js";
import { BY_PARENT, splits } from "../core/split-reasons.js";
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

/** The unfinished run that has this issue among its stories. Being attached to an issue gives no authority: only this does. */
export async function parentRunOf(job: Job, issue: Issue, options: { ask: boolean }): Promise<Run | undefined> {
  const number = await job.issues.parentOf(issue, options);
  const parent = number === undefined ? undefined : await runOfIssue(job, number);
  return parent && !parent.ending && parent.stories.some((story) => story.number === issue.number) ? parent : undefined;
}

/** Starts a story, or goes on with it, in the name of the writer who asked for its parent. */
export async function workOnStory(job: Job, issue: Issue, parent: Run, read: StoriesRead): Promise<Result> {
  const { number } = issue;
  const { issue: parentNumber = 0 } = traitsOf(parent);
  const state = read.states.find((each) => each.number === number);
  const story = parent.stories.find((each) => each.number === number);
  if (!story || (state?.status !== "ready" && state?.status !== "going")) {
    return without("waiting", skips.storyWaits(parentNumber, state?.text ?? ""), number);
  }
  if (state.status === "ready" && totalIsSpent(job.settings, read))
    return without("skipped", splits.parentSpent(parentNumber), number);

  const target = issueTarget(number);
  const stored = await job.journals.read(target.key);
  const by = parent.startedBy ?? "";
  if (stored.events.length > 0) {
    const { ending, endedAt = 0 } = read.runs.get(number) ?? {};
    // Its id is of that ending, so two jobs cannot each grant a new budget.
    const resume: Command = {
      id: `${BY_PARENT}${endedAt}`,
      name: "resume",
      by,
      at: new Date(job.ports.clock.now()).toISOString(),
    };
    return runWithLock(job, target, { stored, commands: ending ? [resume] : [] });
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
