import { RalphError } from "../core/errors.js";
import type { Started, Subject } from "../core/events.js";
import type { Command } from "../core/observations.js";
import { afreshMessage } from "../content/reports/commits.js";
import { cleanIncoming } from "../content/text/incoming.js";
import { stripInvisible } from "../content/text/invisible.js";
import { withLf } from "../content/text/lines.js";
import type { Job } from "./job.js";
import type { GivenCommand, PullRequest } from "./ports.js";
import { issueTarget, type Target } from "./target.js";

/** Making a run's first event takes no lock and posts nothing. */
type Starter = Pick<Job, "branches" | "issues" | "workspace" | "settingsFor">;

/** Where a run on one of Ralph's own branches begins. Work that is on the branch is taken up, unless `afresh`. */
export async function startingPoint(
  job: Starter,
  target: Target,
  { subject, afresh, base: given }: { subject: Subject; afresh: boolean; base?: string },
): Promise<Pick<Started, "type" | "subject" | "head" | "branch">> {
  const { workspace, branches } = job;
  const settings = await job.settingsFor(subject);
  const base = given ?? settings.baseBranch ?? (await branches.defaultBranch());
  const baseTip = await requireBranch(job, base);
  const tip = await branches.fetch(target.branch);
  const head =
    tip !== undefined && afresh
      ? await workspace.startOver(tip, baseTip, afreshMessage(target.branch, base, settings))
      : await workspace.headAt(tip ?? baseTip, baseTip);
  return { type: "started", subject, head, branch: { name: target.branch, base, tip } };
}

export async function startOnIssue(
  job: Starter,
  { number, parent, label, afresh }: { number: number; parent?: number; label: Command; afresh: boolean },
): Promise<Started> {
  const { id, by, at, task, stories } = label;
  if (!task) throw new Error("A label carries its task.");
  const point = await startingPoint(job, issueTarget(number), { subject: { kind: "issue", number, parent }, afresh });
  return { ...point, task, stories: parent ? undefined : stories, trigger: { id, by, at } };
}

/** The command says what to do. The description is context. */
export async function startOnPull(job: Starter, pull: PullRequest, { id, by, at }: GivenCommand): Promise<Started> {
  const baseTip = await requireBranch(job, pull.base);
  const tip = await requireBranch(job, pull.branch);
  const description = await descriptionOf(job, pull);
  const body = `The current folder holds a person's pull request. Make the changes that the maintainers ask for, and keep the rest of it as it is. If they name none, find and mend its faults.\n\n${description}`;
  return {
    type: "started",
    subject: { kind: "pull", number: pull.number },
    task: { title: `Revise pull request #${pull.number}`, body: body.trim(), criteria: [] },
    trigger: { id, by, at },
    head: await job.workspace.headAt(tip, baseTip),
    branch: { name: pull.branch, base: pull.base, tip },
    pull: { number: pull.number, url: pull.url },
  };
}

/** Nothing, unless its author may steer Ralph. */
export async function descriptionOf(
  { issues }: Pick<Job, "issues">,
  { author, title, body }: PullRequest,
): Promise<string> {
  if (!(await issues.canWrite(author))) return "";
  return `Its title and description:\n\n${stripInvisible(title)}\n\n${cleanIncoming(withLf(body))}`;
}

export async function requireBranch({ branches }: Pick<Job, "branches">, branch: string): Promise<string> {
  const tip = await branches.fetch(branch);
  if (tip === undefined) {
    throw new RalphError(`The repository has no branch "${branch}". Push it, or set base-branch to one that exists.`);
  }
  return tip;
}
