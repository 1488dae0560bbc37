import type { Check, PullFacts, Skip } from "./observations.js";
import type { Run } from "./run.js";

/** GitHub's times are whole seconds, and Ralph records that it has marked a draft ready a moment after it has. */
const SLACK_MS = 2_000;

/**
 * The checks that were skipped on the draft and have not run since, where that may have kept a test from running.
 * GitHub counts them as passed. Any other skipped job, such as a deploy, holds nothing.
 */
export function skippedOnDraft(run: Run, pull: PullFacts): Check[] {
  const readyAt = readyAtOf(run, pull);
  if (!readyAt) return [];
  const pushedSince = (run.pushedAfter ?? 0) > Math.min(run.readyAt, readyAt + SLACK_MS);
  // The run for a push to the draft may be created late, so a commit's first run proves nothing by its time alone.
  const ranSince = ({ at, isFirstRun, ignoresPushes }: Skip): boolean =>
    at >= readyAt && (!isFirstRun || pushedSince || ignoresPushes === true);
  return pull.checks.filter(
    ({ name, skip }) => skip && !ranSince(skip) && (skip.testsDraft === true || pull.requiredChecks.includes(name)),
  );
}

/** The checks, where a job that is there to fail on a draft counts as skipped once it has been on the ready pull request. */
export function checksSinceReady(run: Run, pull: PullFacts): Check[] {
  const readyAt = readyAtOf(run, pull) ?? Infinity;
  return pull.checks.map((check) => {
    const { testsDraft, at = 0, failedAt = Infinity } = check.skip ?? {};
    return testsDraft && failedAt <= readyAt + SLACK_MS && readyAt <= at ? { ...check, state: "skipped" } : check;
  });
}

/** Whether a skip can decide anything yet. To read its workflow takes the repository's history. */
export function skipsMatter({ checks, approvalsMissing }: Pick<PullFacts, "checks" | "approvalsMissing">): boolean {
  const waitsAnyway = approvalsMissing > 0 || checks.some(({ state }) => state === "pending" || state === "held");
  return checks.some(({ skip }) => skip && (!waitsAnyway || skip.failedAt !== undefined));
}

function readyAtOf({ leftDraftAt }: Run, { readyAt, draft }: PullFacts): number | undefined {
  return draft ? undefined : (readyAt ?? (leftDraftAt && leftDraftAt - SLACK_MS));
}
