/** The runs that a workflow's end, or a closed issue, is news for. */
import { fold } from "../core/fold.js";
import { type Result, without } from "../content/reports/results.js";
import { handleIssueOrPull, withErrorReport } from "./handle-issue.js";
import type { Job } from "./job.js";
import { answerQuestions } from "./questions.js";
import { skips } from "./reasons.js";
import { runWithLock } from "./run-with-lock.js";
import { branchTarget, issueTarget, pullTarget } from "./target.js";

/** Goes on with the run that is parked on a branch, if `commit`, whose CI has ended, is the one that it waits for. */
export async function resumeAfterCi(
  job: Job,
  { branch, commit }: { branch: string; commit?: string },
): Promise<Result[]> {
  const target = branchTarget(branch);
  if (!target) return [];
  const result = await withErrorReport(job, target.number, async () => {
    const journal = await job.journals.read(target.key);
    const run = fold(journal.events);
    // A person who pushes to a parked run's branch has moved what it waits for.
    const isAwaited = !commit || run?.head.commit === commit || (await job.branches.tip(branch)) === commit;
    if (!run || run.ending || !isAwaited) return without("skipped", skips.notParked, target.number);
    return runWithLock(job, target, { stored: journal });
  });
  return [result];
}

/** The queue's branch names only the pull request, which may be anybody's. */
export async function resumeAfterQueue(job: Job, number: number): Promise<Result[]> {
  const { branch, isFork } = await job.issues.pullRequest(number);
  return isFork ? [] : resumeAfterCi(job, { branch });
}

/** CI has ended on a person's pull request, which Ralph may be repairing. */
export async function resumeOnPull(job: Job, pull: { number: number; branch: string }): Promise<Result[]> {
  const run = fold((await job.journals.read(pullTarget(pull).key)).events);
  return run && !run.ending ? [await handleIssueOrPull(job, pull.number)] : [];
}

/** The event is anybody's and tells only where to look. Who said what is read from GitHub. */
export async function resumeAfterReview(job: Job, pull: { branch: string; number?: number }): Promise<Result[]> {
  // The event also lists pull requests that other repositories have from this branch.
  const number = (await job.issues.pullFrom(pull.branch)) ?? pull.number;
  if (number === undefined) return [];
  const [answers, result] = [await answerQuestions(job, number), await handleIssueOrPull(job, number)];
  return answers.length > 0 && result.outcome === "skipped" ? answers : [...answers, result];
}

export async function resumeAfterClosing(job: Job, number: number): Promise<Result[]> {
  const { events } = await job.journals.read(issueTarget(number).key);
  return events.length > 0 ? [await handleIssueOrPull(job, number)] : [];
}
