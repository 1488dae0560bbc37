import { type Result, without } from "../content/reports/results.js";
import { announcementText } from "../content/reports/status.js";
import { checkMergesOf } from "./broken-base.js";
import { resumeAfterClosing } from "./closing.js";
import { isQuestion } from "./commands.js";
import { handleIssueOrPull } from "./handle-issue.js";
import type { Job } from "./job.js";
import type { Author, GivenCommand, Issue } from "./ports.js";
import { answerQuestions } from "./questions.js";
import { skips, wrongSettings } from "./reasons.js";
import { runPlan } from "./run-plan.js";
import { withStories } from "./stories.js";
import { listBacklog, sweep } from "./sweep.js";
import type { IssueOrPull } from "./target.js";
import {
  resumeAfterCi,
  resumeAfterHold,
  resumeAfterPullChange,
  resumeAfterQueue,
  resumeAfterReview,
  resumeOnPull,
} from "./wake.js";

/** What started the job. */
export type Trigger =
  | { kind: "label"; issue: Issue; sender: Author }
  | { kind: "command"; number: number; commentId: number; author: Author; name: GivenCommand["name"] }
  | { kind: "ci"; branch: string; commit: string }
  /** CI has ended on a person's pull request. */
  | { kind: "pull-ci"; number: number; branch: string }
  /** CI has failed on a push to a branch that may be a base. `number` is a pull request from that branch. */
  | { kind: "base-ci"; branch: string; commit: string; number?: number }
  /** Someone has reviewed the pull request from this branch. */
  | { kind: "review"; branch: string; number?: number }
  /** The pull request from this branch has lost a label, or has been closed. The event does not say which. */
  | { kind: "pull"; branch: string; forkOwner?: string }
  | ({ kind: "unlabeled"; label: string } & IssueOrPull)
  | ({ kind: "closed"; issue?: Issue } & IssueOrPull)
  /** CI has ended in the merge queue, for this pull request. */
  | { kind: "queue"; number: number }
  /** `byHand` is set when a person ran the workflow, which GitHub lets only writers do. */
  | { kind: "sweep"; byHand?: { id: string; by: string } };

export interface JobResult {
  results: Result[];
  /** The backlog, in the listing mode. */
  issues: number[];
}

/** A trigger only picks which runs to drive. */
export async function dispatch(job: Job, trigger: Trigger): Promise<JobResult> {
  if (job.settings.mode === "list") return { results: [], issues: await listBacklog(job) };
  const { issue, plan, task, taskFile } = job.settings;
  if (trigger.kind === "sweep" && !(issue ?? plan ?? task ?? taskFile))
    return { results: await sweep(job), issues: [] };
  return { results: await withStories(job, await resultsOf(job, trigger)), issues: [] };
}

/** In place of all work, for a fault in the settings file. A writer who has just asked for something is told there. */
export async function refuseSettings(job: Job, trigger: Trigger, fault: Error): Promise<JobResult> {
  const next = "Mend that file on the default branch. The next sweep goes on, or comment `/ralph resume`.";
  const reason = wrongSettings(job.ports.mask(fault.message), next);
  const { number, author } =
    trigger.kind === "label"
      ? { number: trigger.issue.number, author: trigger.sender }
      : trigger.kind === "command"
        ? trigger
        : {};
  if (number === undefined) return { results: [without("failed", reason)], issues: [] };
  const stranger = await refuseNonWriter(job, author, number);
  if (!stranger) await job.comments.announce(number, announcementText("failed", reason));
  return { results: [stranger ?? without("failed", reason, number)], issues: [] };
}

async function resultsOf(job: Job, trigger: Trigger): Promise<Result[]> {
  const { settings } = job;
  switch (trigger.kind) {
    case "label": {
      const { issue, sender } = trigger;
      if (settings.issue !== undefined && settings.issue !== issue.number) return [];
      const refusal = await refuseNonWriter(job, sender, issue.number);
      if (refusal) return [refusal];
      const result = await handleIssueOrPull(job, issue.number);
      // A run that this job drove has done so already.
      if (issue.state === "open") await job.comments.acknowledge({ issue: issue.number });
      return [result];
    }
    case "command": {
      const stranger = await refuseNonWriter(job, trigger.author, trigger.number);
      if (stranger) return [stranger];
      await job.comments.acknowledge({ comment: trigger.commentId });
      if (isQuestion(trigger)) return answerQuestions(job, trigger.number);
      const mayStart = trigger.name !== "help" && trigger.name !== "unknown";
      return [await handleIssueOrPull(job, trigger.number, { mayStart })];
    }
    case "ci":
      return resumeAfterCi(job, trigger);
    case "pull-ci":
      return resumeOnPull(job, trigger);
    case "base-ci": {
      const { branch, commit, number } = trigger;
      const results = await checkMergesOf(job, ({ watched }) => watched?.base === branch, commit);
      return number === undefined ? results : [...results, ...(await resumeOnPull(job, { number, branch }))];
    }
    case "review":
      return resumeAfterReview(job, trigger);
    case "pull":
      return resumeAfterPullChange(job, trigger);
    case "unlabeled":
      return resumeAfterHold(job, trigger);
    case "closed":
      return resumeAfterClosing(job, trigger);
    case "queue":
      return resumeAfterQueue(job, trigger.number);
    case "sweep": {
      const { issue } = settings;
      if (issue !== undefined) {
        const answers = await answerQuestions(job, issue);
        const red = await checkMergesOf(job, ({ place }) => place === issue);
        return [...answers, ...(red.length > 0 ? red : [await handleIssueOrPull(job, issue)])];
      }
      const at = new Date(job.ports.clock.now()).toISOString();
      return runPlan(job, trigger.byHand && { ...trigger.byHand, name: "resume", at });
    }
  }
}

/** Someone without write access gets no answer: it would let anyone make Ralph post. */
async function refuseNonWriter({ issues }: Job, author: Author, number: number): Promise<Result | undefined> {
  return (await issues.canWrite(author)) ? undefined : without("skipped", skips.notAWriter(author?.login), number);
}
