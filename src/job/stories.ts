/** Works through the stories of split issues. No lock of the parent's is held meanwhile, so other jobs can take other stories. */
import type { StoryState } from "../core/events.js";
import type { Run } from "../core/run.js";
import { traitsOf } from "../core/subjects.js";
import { type Result, without } from "../content/reports/results.js";
import { handleIssueOrPull, withErrorReport } from "./handle-issue.js";
import type { Job } from "./job.js";
import { limitReached, redBase } from "./limits.js";
import { skips } from "./reasons.js";
import { lacksParent, workOnStory } from "./start-story.js";
import { readStories, runOfIssue, type StoriesRead } from "./story-states.js";

/** Goes on with each parent that these results are of, or of a story of. A job for one story alone only tells the parent. */
export async function withStories(job: Job, given: Result[]): Promise<Result[]> {
  let results = given;
  for (const number of new Set(given.flatMap(({ run }) => (run && parentIn(run)) ?? []))) {
    const add = (result: Result): void => void (results = merged(results, result));
    const failure = await withErrorReport(job, number, async () => {
      await workThrough(job, number, { given, add });
      return without("skipped", skips.answered, number);
    });
    if (failure.outcome !== "skipped") add(failure);
  }
  return results;
}

/** The stories that a job of their own could start now. */
export async function readyStories(job: Job, parent: Run): Promise<number[]> {
  if (parent.stories.some(({ number }) => number === undefined)) return [];
  return (await readStories(job, parent)).states.flatMap(({ status, number }) => (status === "ready" ? number : []));
}

function parentIn(run: Run): number | undefined {
  const { issue, parent } = traitsOf(run);
  return run.stories.length > 0 ? issue : parent;
}

async function workThrough(
  job: Job,
  number: number,
  { given, add }: { given: Result[]; add: (result: Result) => void },
): Promise<void> {
  const own = [...given];
  const tried = new Set(given.flatMap(({ number, run }) => (run && !parentIn(run) ? [] : [number])));
  const alone = (job.settings.issue ?? number) !== number;
  // The parent's status is already true if nothing but the parent has been driven.
  for (let isCurrent = tried.size === 1 && tried.has(number); !job.signal.aborted; isCurrent = false) {
    if (!isCurrent) add(await handleIssueOrPull(job, number, { mayStart: false }));
    const parent = await runOfIssue(job, number);
    if (!parent || alone || parent.stories.some((story) => story.number === undefined)) return;
    const read = await readStories(job, parent);
    if (parent.ending) {
      // Each then stops, says so, and leaves the merge queue.
      const toStop = parent.ending.outcome === "stopped" ? [...read.runs].filter(([, run]) => !run.ending) : [];
      for (const [story] of toStop) add(await handleIssueOrPull(job, story));
      return;
    }

    const next = nextOf(read, tried);
    const issue = next === undefined || limitReached(job) || redBase(own) ? undefined : await job.issues.find(next);
    if (!issue) return;
    tried.add(issue.number);
    const result = await withErrorReport(job, issue.number, () => workOnStory(job, issue, parent, read));
    own.push(result);
    add({ ...result, title: issue.title });
  }
}

/** One that waits is woken by its own events, or by the sweep. One whose job died has neither parked nor ended. */
function nextOf({ states, runs }: StoriesRead, tried: Set<number | undefined>): number | undefined {
  const isDue = ({ number, status }: StoryState): boolean =>
    status === "ready" || (status === "going" && !runs.get(number)?.parked);
  const joins = ({ number, status }: StoryState): boolean => status !== "done" && lacksParent(runs.get(number));
  const left = states.filter(({ number }) => !tried.has(number));
  return (left.find(joins) ?? left.find(isDue))?.number;
}

/** An issue has one result: its last that is news, with all that this job paid for it. */
function merged(results: Result[], result: Result): Result[] {
  const earlier = results.find(({ number, run }) => run && number === result.number);
  if (result.outcome === "skipped" && (earlier || !result.run)) return results;
  const rest = results.filter(
    (other) => other !== earlier && !(other.number === result.number && other.reason.code === "story-waits"),
  );
  return [...rest, { ...result, calls: [...(earlier?.calls ?? []), ...result.calls] }];
}
