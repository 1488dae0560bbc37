import { randomUUID } from "node:crypto";
import { openDependencies } from "../../github/backlog.js";
import { listComments } from "../../github/comments.js";
import { type Issue, taskFrom } from "../../github/issues.js";
import { trustedLabelling } from "../../github/label.js";
import { getPull, stateOfPull } from "../../github/pulls.js";
import { UsageError } from "../../loop/errors.js";
import type { Started } from "../../loop/events.js";
import { fold } from "../../loop/fold.js";
import type { Command } from "../../loop/observations.js";
import type { Run } from "../../loop/run.js";
import type { Result } from "../../report/results.js";
import { attend } from "../../shift/attend.js";
import type { Shift } from "../../shift/shift.js";
import { startOnIssue } from "../../shift/start.js";
import { issueTarget } from "../../shift/target.js";

/** Starts the issue's run or goes on with it. Typing the command does what a label or `/ralph resume` would. */
export async function takeUp(shift: Shift, issue: Issue): Promise<Result> {
  const target = issueTarget(issue.number);
  const stored = await shift.journals.read(target.key);
  const run = fold(stored.events);
  // A run that died just after its merge has only to tidy up.
  const untidy = run?.ending?.outcome === "merged" && run.outbox.length > 0;
  if (run && (!run.ending || untidy)) return attend(shift, target, { stored });
  if (issue.state !== "open") throw new UsageError(`Issue #${issue.number} is closed. Reopen it, or give a new task.`);

  if (run && !(await isFinished(shift, run))) {
    return attend(shift, target, { stored, commands: [await typed(shift, "resume")] });
  }
  return attend(shift, target, { stored, start: await begin(shift, issue, { afresh: run !== undefined }) });
}

async function begin(shift: Shift, issue: Issue, { afresh }: { afresh: boolean }): Promise<Started> {
  const { hub, settings, observer } = shift;
  const { number } = issue;
  const task = await taskFrom(hub, issue, await listComments(hub, number));
  for (const other of await openDependencies(hub, { number, body: task.body })) {
    observer.warn(`This issue depends on #${other}, which is still open.`);
  }
  const labelled = (await trustedLabelling({ hub, label: settings.label }, issue)) !== undefined;
  const label = { ...(await typed(shift, "label")), task };
  return { ...(await startOnIssue(shift, { number, label, afresh })), labelled };
}

async function isFinished({ hub }: Shift, { ending, pull }: Run): Promise<boolean> {
  if (ending?.outcome === "merged") return true;
  return pull !== undefined && stateOfPull(await getPull(hub, pull.number)) !== "open";
}

/** GitHub dates comments to the second, and one that is older than the run is not obeyed. */
async function typed({ hub }: Shift, name: Command["name"]): Promise<Command> {
  const at = new Date(Math.floor(Date.now() / 1_000) * 1_000).toISOString();
  return { id: `terminal-${randomUUID()}`, name, by: await hub.accounts.me(), at };
}
