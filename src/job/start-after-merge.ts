/** The first events of the runs that follow a merge which turned the base red: a report, a revert, a second try. */
import type { BaseCheck } from "../core/broken-base.js";
import type { Broke, Doubt, Started } from "../core/events.js";
import type { Head } from "../core/head.js";
import type { Run } from "../core/run.js";
import { revertOf, traitsOf, withoutParent, workOf } from "../core/subjects.js";
import { isRalphsMerge, revertCommitMessage } from "../content/reports/commits.js";
import { capMiddle, oneLine } from "../content/text/cap.js";
import { CI_FEEDBACK_BYTES } from "../engine/steps/landing.js";
import type { Job } from "./job.js";
import { startingPoint } from "./start.js";
import { runOfIssue } from "./story-states.js";
import type { Target } from "./target.js";

/** A merge as the base has it. `parent` is the commit before all of it. */
export interface Landed {
  commit: string;
  message: string;
  parent: string;
  tip: string;
}

interface Break {
  run: Run;
  landed: Landed;
  checks: BaseCheck[];
  doubt?: Doubt;
}

/** Nothing, if its issue is gone, or someone has undone the merge already. */
export async function startAfterBreak(job: Job, target: Target, found: Break): Promise<Started | undefined> {
  const { run, landed, checks, doubt } = found;
  const { issue: number } = traitsOf(run);
  const issue = number === undefined ? undefined : await job.issues.find(number);
  if (number !== undefined && !issue) return undefined;
  const pull = await job.issues.pullRequest(run.pull?.number ?? 0);
  const broke: Broke = {
    pull: pull.number,
    commit: landed.commit,
    title: oneLine(pull.title, 180),
    checks: checks.map(({ name, identity }) => ({ name, id: identity })),
    log: capMiddle(job.ports.mask(await job.baseCi.explain(checks)), CI_FEEDBACK_BYTES),
    link: checks[0]?.url,
    again: run.broke?.revertedBy !== undefined || undefined,
  };
  // People take the label off what is done, which is no word against what follows.
  const labelled = issue !== undefined && run.needsLabel && (await job.issues.isLabelled(issue));
  const start = { ...(await startOnBase(job, target, run)), labelled };
  const ask = (code: Broke["code"], paths?: string[]): Started => ({ ...start, broke: { ...broke, code, paths } });
  if (doubt || job.settings.onBrokenBase !== "revert" || run.stoppedBy) return ask(doubt ?? "report");

  const merged = isRalphsMerge(run, landed.message);
  if (!merged || run.branch?.shared || pull.head !== run.head.commit) return ask("not-own");
  const settings = await job.settingsFor(start.subject);
  const head = await revert(
    job,
    landed,
    start.head,
    revertCommitMessage(broke, { ...settings, owner: job.issues.owner }),
  );
  if (head.merging) return ask("conflict", head.merging.paths.slice(0, 100));
  return head.empty ? undefined : { ...start, subject: revertOf(start.subject), head, broke };
}

/** After the revert. A second revert of one task ends the tries. */
export async function startAfterRevert(job: Job, target: Target, run: Run): Promise<Started> {
  const start = await startOnBase(job, target, run);
  const code = run.broke?.again ? "twice" : undefined;
  return {
    ...start,
    labelled: run.needsLabel,
    broke: run.broke && { ...run.broke, code, revertedBy: run.pull?.number },
  };
}

async function startOnBase(job: Job, target: Target, run: Run): Promise<Started> {
  const { parent } = traitsOf(run);
  // A story outlives a parent that is finished, and not one that a person has stopped.
  const isFinished = parent !== undefined && (await runOfIssue(job, parent))?.ending?.outcome === "merged";
  const subject = isFinished ? withoutParent(workOf(run.subject)) : workOf(run.subject);
  const point = await startingPoint(job, target, { subject, afresh: true, base: run.branch?.base });
  return { ...point, task: run.task, trigger: run.trigger, notes: run.notes || undefined };
}

/** One commit on `onto`. As a child of the merge, its parent's files make a merge that takes out what it brought in. */
async function revert({ workspace }: Job, { commit, parent }: Landed, onto: Head, message: string): Promise<Head> {
  // A conflict in a plan would otherwise be settled without a word.
  workspace.pinFiles([]);
  const undone = await workspace.squash({ ...onto, commit: parent, base: commit }, message);
  const merged = await workspace.merge(onto, { commit: undone.commit, baseTip: onto.base, message });
  if (merged.merging) return merged;
  return workspace.headAt((await workspace.squash({ ...merged, base: onto.commit }, message)).commit, onto.base);
}
