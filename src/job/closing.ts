/**
 * What a closed issue or pull request is news for. Every one starts a job, and anyone may close their own, so the event
 * only tells where to look. It starts nothing that a sweep would not, and costs little if nothing waits for it.
 */
import { fold } from "../core/fold.js";
import type { Run } from "../core/run.js";
import { traitsOf } from "../core/subjects.js";
import { type Result, without } from "../content/reports/results.js";
import { blockersOf } from "./dependencies.js";
import { handleIssueOrPull } from "./handle-issue.js";
import type { Job } from "./job.js";
import { limitReached, redBase } from "./limits.js";
import type { Issue } from "./ports.js";
import { skips } from "./reasons.js";
import { parentRunOf } from "./start-story.js";
import { runOfIssue } from "./story-states.js";
import { type IssueOrPull, targetOf } from "./target.js";

export async function resumeAfterClosing(job: Job, closed: IssueOrPull & { issue?: Issue }): Promise<Result[]> {
  const { number, issue } = closed;
  const run = fold((await job.journals.read(targetOf(closed).key)).events);
  const results = run && (!run.ending || run.mayHaveLabel) ? [await handleIssueOrPull(job, number)] : [];
  if (job.settings.issue !== undefined) return results;

  const labelled = await job.listings.labelledIssues();
  // Ralph's pull request closes with its issue, and starts no job of its own.
  const numbers = [number, ...(run?.pull ? [run.pull.number] : [])];
  const parents = new Set(await parentsWaitingFor(job, labelled, numbers));
  // The job that has merged a story goes on with the next itself.
  const mayBeLeftOut = issue && (!run || (run.ending && run.ending.outcome !== "merged"));
  const parent = mayBeLeftOut ? await parentRunOf(job, issue, undefined) : undefined;
  if (parent) parents.add(traitsOf(parent).issue ?? 0);
  for (const each of parents) results.push(await handleIssueOrPull(job, each, { mayStart: false }));
  return [...results, ...(await startFreed(job, labelled, numbers))];
}

/** Starts, oldest first, the labelled issues that have waited for one of these and now wait for nothing. */
async function startFreed(job: Job, labelled: Issue[], closed: number[]): Promise<Result[]> {
  const dependencies = job.issues.dependencies(labelled);
  const results: Result[] = [];
  for (const { number, title } of labelled) {
    const named = await dependencies.namedBy(`#${number}`, { closedLinks: true });
    if (!closed.some((each) => named.includes(`#${each}`))) continue;
    // Once a run has started, its dependencies no longer count.
    if ((await blockersOf(dependencies, number)).length > 0 || (await readableRun(job, number))) continue;
    const isFull = results.filter(({ run }) => run).length >= job.settings.maxIssues;
    const limit =
      limitReached(job) ?? redBase(results) ?? (isFull && skips.notStarted("`max-issues` have been started"));
    results.push(limit ? { ...without("skipped", limit, number), title } : await handleIssueOrPull(job, number));
  }
  return results;
}

/** A parent's journal says what each of its stories waits for, so no story has to be read. */
async function parentsWaitingFor(job: Job, labelled: Issue[], closed: number[]): Promise<number[]> {
  const naming = new RegExp(` #(?:${closed.join("|")})\\b`);
  const parents: number[] = [];
  for (const { number, sub_issues_summary: subIssues } of labelled) {
    const run = subIssues?.total === 0 ? undefined : await readableRun(job, number);
    const states = run && !run.ending ? run.storyStates : [];
    if (states.some((story) => closed.includes(story.number))) continue;
    if (states.some(({ status, text }) => status !== "done" && naming.test(text))) parents.push(number);
  }
  return parents;
}

/** A journal that cannot be read is reported on its own issue, and must not hold up the others. */
function readableRun(job: Job, number: number): Promise<Run | undefined> {
  return runOfIssue(job, number).catch(() => undefined);
}
