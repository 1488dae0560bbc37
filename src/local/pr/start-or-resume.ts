import { randomUUID } from "node:crypto";
import { taskFrom } from "../../adapters/github/task.js";
import { trustedLabelling, withSubIssues } from "../../adapters/github/label.js";
import type { OpenJob } from "../../adapters/open-job.js";
import { UsageError } from "../../core/errors.js";
import type { Started } from "../../core/events.js";
import { fold } from "../../core/fold.js";
import type { Command } from "../../core/observations.js";
import type { Run } from "../../core/run.js";
import { overallOutcome, type Result } from "../../content/reports/results.js";
import { blockersOf } from "../../job/dependencies.js";
import { runWithLock } from "../../job/run-with-lock.js";
import type { Issue } from "../../job/ports.js";
import { startOnIssue } from "../../job/start.js";
import { withStories } from "../../job/stories.js";
import { issueTarget } from "../../job/target.js";

/** Starts the issue's run or goes on with it. Typing the command does what a label or `/ralph resume` would. */
export async function startOrResume(job: OpenJob, issue: Issue): Promise<Result> {
  const results = await withStories(job, [await driveIssue(job, issue)]);
  const outcome = overallOutcome(results);
  return results.findLast((result) => result.outcome === outcome) as Result;
}

async function driveIssue(job: OpenJob, issue: Issue): Promise<Result> {
  const target = issueTarget(issue.number);
  const stored = await job.journals.read(target.key);
  const run = fold(stored.events);
  // A run that died just after its merge has only to tidy up.
  const untidy = run?.ending?.outcome === "merged" && run.outbox.length > 0;
  const approves = run?.parked?.reason.code === "plan-proposed";
  if (run && !approves && (!run.ending || untidy)) return runWithLock(job, target, { stored });
  if (issue.state !== "open") throw new UsageError(`Issue #${issue.number} is closed. Reopen it, or give a new task.`);

  if (run && !(await isFinished(job, run))) {
    return runWithLock(job, target, { stored, commands: [await typed(job, "resume")] });
  }
  return runWithLock(job, target, { stored, start: await begin(job, issue, { afresh: run !== undefined }) });
}

async function begin(job: OpenJob, issue: Issue, { afresh }: { afresh: boolean }): Promise<Started> {
  const { client, settings, ports } = job;
  const { number } = issue;
  const task = await taskFrom(client, issue, { at: new Date().toISOString(), comments: issue.comments });
  const dependencies = job.issues.dependencies([{ ...issue, body: task.body }]);
  for (const other of await blockersOf(dependencies, number)) {
    const state = (await dependencies.stateOf(other)) === "open" ? "is still open" : "the token cannot see";
    ports.observer.warn(`This issue depends on ${other}, which ${state}.`);
  }
  const labelled = (await trustedLabelling({ client, label: settings.label }, issue)) !== undefined;
  const label = { ...(await typed(job, "label")), ...(await withSubIssues(client, issue, task)) };
  return { ...(await startOnIssue(job, { number, label, afresh })), labelled };
}

async function isFinished({ issues }: OpenJob, { ending, pull }: Run): Promise<boolean> {
  if (ending?.outcome === "merged") return true;
  return pull !== undefined && (await issues.pullRequest(pull.number)).state !== "open";
}

/** GitHub dates comments to the second, and one that is older than the run is ignored. */
async function typed({ client }: OpenJob, name: Command["name"]): Promise<Command> {
  const at = new Date(Math.floor(Date.now() / 1_000) * 1_000).toISOString();
  return { id: `terminal-${randomUUID()}`, name, by: await client.accounts.me(), at };
}
