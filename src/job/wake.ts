/** The runs that a workflow's end, or a label that is taken off, is news for. */
import { fold } from "../core/fold.js";
import { isHoldLabel } from "../core/holds.js";
import type { Run } from "../core/run.js";
import { type Result, without } from "../content/reports/results.js";
import { resumeAfterClosing } from "./closing.js";
import { handleIssueOrPull, withErrorReport } from "./handle-issue.js";
import type { Job } from "./job.js";
import { answerQuestions } from "./questions.js";
import { skips } from "./reasons.js";
import { runWithLock } from "./run-with-lock.js";
import { runOfIssue } from "./story-states.js";
import { branchTarget, type IssueOrPull, pullTarget, targetOf } from "./target.js";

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

/** Whoever took the label off, the run reads from GitHub whether that lifts the hold. */
export async function resumeAfterHold(job: Job, place: IssueOrPull & { label?: string }): Promise<Result[]> {
  const { number, label } = place;
  const run = fold((await job.journals.read(targetOf(place).key)).events);
  const results: Result[] = [];
  // A parent's label holds each of its stories, and a job for the parent passes over those that are parked.
  for (const story of run?.stories.flatMap((each) => each.number ?? []) ?? []) {
    if (isHeldByLabel(await runOfIssue(job, story))) results.push(await handleIssueOrPull(job, story));
  }
  if (!run || run.ending || results.length > 0) return results;
  // A profile may have hold labels of its own.
  const isHold = label === undefined || isHeldByLabel(run) || isHoldLabel(label, (await job.settingsFor()).holdLabels);
  return isHold ? [await handleIssueOrPull(job, number)] : [];
}

/** The event lists no pull request that is closed or comes from a fork, so its branch tells which it was. */
export async function resumeAfterPullChange(
  job: Job,
  { branch, forkOwner }: { branch: string; forkOwner?: string },
): Promise<Result[]> {
  const number = await job.issues.pullFrom(branch, forkOwner);
  if (number === undefined) return [];
  const place = { number, branch };
  if ((await job.issues.pullRequest(number)).state !== "open") return resumeAfterClosing(job, place);
  return forkOwner === undefined ? resumeAfterHold(job, place) : [];
}

function isHeldByLabel(run: Run | undefined): boolean {
  return run?.parked?.reason.code === "hold-label" && !run.ending;
}
