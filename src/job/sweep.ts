import { messageOf } from "../core/errors.js";
import type { Reason } from "../core/events.js";
import { placeOf } from "../core/needs-you.js";
import { type Result, without } from "../content/reports/results.js";
import { runWithLock } from "./run-with-lock.js";
import { type BacklogItem, readBacklog } from "./backlog.js";
import { checkMerges, suspectMerges } from "./broken-base.js";
import { blockersOf, whyBlocked } from "./dependencies.js";
import { stillWaiting } from "./fingerprint.js";
import { announceWait, handleIssueOrPull, withErrorReport } from "./handle-issue.js";
import type { Job } from "./job.js";
import { limitReached, redBase } from "./limits.js";
import type { Issue } from "./ports.js";
import { answerQuestions } from "./questions.js";
import { skips } from "./reasons.js";
import { readyStories, withStories } from "./stories.js";
import { ownTarget } from "./target.js";

/** Telling an issue costs requests at every sweep, even when it has been told before. */
const MAX_TOLD_OF_CYCLES = 10;

/** Goes on with what is unfinished, then starts labelled issues, oldest first. */
export async function sweep(job: Job): Promise<Result[]> {
  const backlog = await readBacklog(job);
  const { dependencies } = backlog;
  const results: Result[] = [];
  const note = (result: Result): void => {
    results.push(result);
    if (result.outcome !== "merged") return;
    for (const number of [result.number, result.run?.pull?.number]) if (number) dependencies.markClosed(number);
  };
  // First, since someone is waiting for these and a run may take hours.
  for (const number of backlog.asked) results.push(...(await answerQuestions(job, number)));
  // Before other work is built on a base that is red.
  const resumed = await checkMerges(job, await suspectMerges(job, backlog.summaries));
  for (const item of backlog.unfinished) {
    const limit = limitReached(job);
    resumed.push(limit ? without("skipped", limit, item.number) : await resume(job, item, backlog.issues));
  }
  (await withStories(job, resumed)).forEach(note);

  const queue = [...backlog.labelled];
  const whyNot = (): Reason | undefined => limitReached(job) ?? redBase(results);
  for (let started = 0; started < job.settings.maxIssues && !whyNot();) {
    // From the top each time: a merge may have freed an older issue that depended on it.
    let index = 0;
    for (let issue; (issue = queue[index]) && (await blockersOf(dependencies, issue.number)).length > 0;) index++;
    const [issue] = queue.splice(index, 1);
    if (!issue) break;
    // A labelled sub-issue has been worked on with its parent.
    if (results.some(({ number, run }) => run && number === issue.number)) continue;
    const result = await handleIssueOrPull(job, issue.number);
    (await withStories(job, [result])).forEach(note);
    if (result.run) started++;
  }

  let told = 0;
  for (const { number, title } of queue) {
    const reason =
      (await whyBlocked(dependencies, number)) ?? whyNot() ?? skips.notStarted("`max-issues` have been started");
    // A link starts no job, so a sweep may be the first to see the cycle. The summary says it even if this fails.
    if (reason.code === "depends-cycle" && told++ < MAX_TOLD_OF_CYCLES) {
      await announceWait(job, number, reason).catch((error: unknown) =>
        job.ports.observer.warn(job.ports.mask(messageOf(error))),
      );
    }
    results.push({ ...without("skipped", reason, number), title });
  }
  return results;
}

/** The numbers that a sweep would work on now, for a job matrix. */
export async function listBacklog(job: Job): Promise<number[]> {
  const backlog = await readBacklog(job);
  const fresh: number[] = [];
  for (const issue of backlog.labelled) {
    if (fresh.length === job.settings.maxIssues) break;
    if ((await blockersOf(backlog.dependencies, issue.number)).length === 0) fresh.push(issue.number);
  }
  for (const parent of backlog.parents) fresh.push(...(await readyStories(job, parent)));
  const red = (await suspectMerges(job, backlog.summaries)).flatMap(({ run }) => placeOf(run) ?? []);
  const unfinished = backlog.unfinished.flatMap(({ number }) => number ?? []);
  // A matrix takes at most 256 jobs.
  return [...new Set([...red, ...unfinished, ...backlog.asked, ...fresh])].slice(0, 256);
}

async function resume(job: Job, item: BacklogItem, listed: Issue[]): Promise<Result> {
  const waiting = item.known && (await stillWaiting(job, item.known, listed));
  if (waiting) return waiting;
  if (item.number !== undefined) return handleIssueOrPull(job, item.number);
  const { key } = item;
  return withErrorReport(job, undefined, async () =>
    runWithLock(job, ownTarget(key), { stored: await job.journals.read(key) }),
  );
}
