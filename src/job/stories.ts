/** Works through the stories of split issues. No lock of the parent's is held meanwhile, so other jobs can take other stories. */
import type { Run } from "../core/run.js";
import { traitsOf } from "../core/subjects.js";
import { type Result, without } from "../content/reports/results.js";
import { handleIssueOrPull, withErrorReport } from "./handle-issue.js";
import type { Job } from "./job.js";
import { limitReached } from "./limits.js";
import { skips } from "./reasons.js";
import { workOnStory } from "./start-story.js";
import { readStories, runOfIssue, type StoriesRead } from "./story-states.js";

/** Goes on with each parent that these results are of, or of a story of. A job for one story alone only tells the parent. */
export async function withStories(job: Job, given: Result[]): Promise<Result[]> {
  let results = given;
  for (const number of new Set(given.flatMap(({ run }) => (run && parentIn(run)) ?? []))) {
    const add = (result: Result): void => void (results = merged(results, result));
    const failure = await withErrorReport(job, number, async () => {
      await workThrough(job, number, { tried: new Set(given.map((result) => result.number)), add });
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
  { tried, add }: { tried: Set<number | undefined>; add: (result: Result) => void },
): Promise<void> {
  const alone = (job.settings.issue ?? number) !== number;
  // The parent's status is already true if nothing but the parent has been driven.
  for (let isCurrent = tried.size === 1 && tried.has(number); !job.signal.aborted; isCurrent = false) {
    if (!isCurrent) add(await handleIssueOrPull(job, number, { mayStart: false }));
    const parent = await runOfIssue(job, number);
    if (!parent || alone || parent.stories.some((story) => story.number === undefined)) return;
    const read = await readStories(job, parent);
    if (parent.ending) {
      // Each then stops, says so, and leaves the merge queue.
      const toStop = parent.ending.outcome === "stopped" ? read.states.filter(({ status }) => status === "going") : [];
      for (const story of toStop) add(await handleIssueOrPull(job, story.number));
      return;
    }

    const next = nextOf(read, tried);
    const issue = next === undefined || limitReached(job) ? undefined : await job.issues.find(next);
    if (!issue) return;
    tried.add(issue.number);
    const result = await withErrorReport(job, issue.number, () => workOnStory(job, issue, parent, read));
    add({ ...result, title: issue.title });
  }
}

/** One that waits is woken by its own events, or by the sweep. One whose job died has neither parked nor ended. */
function nextOf({ states, runs }: StoriesRead, tried: Set<number | undefined>): number | undefined {
  return states.find(
    ({ number, status }) =>
      !tried.has(number) && (status === "ready" || (status === "going" && !runs.get(number)?.parked)),
  )?.number;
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
