import type { components } from "@octokit/openapi-webhooks-types";
import { EVENTS_WORKFLOW, NEEDS_YOU_LABEL } from "../../core/names.js";
import { parseCommand } from "../../content/tasks/command.js";
import type { Trigger } from "../../job/dispatch.js";

type Webhooks = components["schemas"];

export interface WorkflowEvent {
  name: string;
  payload: { action?: string };
  runId: string;
  actor: string;
}

type Ignored = { kind: "none"; why: string };

/** What an event asks of Ralph. It needs no request, so that the many events that are not for Ralph cost next to nothing. */
export function triggerOf({ name, payload, runId, actor }: WorkflowEvent, label: string): Trigger | Ignored {
  if (name === "schedule") return { kind: "sweep" };
  if (name === "workflow_dispatch") return { kind: "sweep", byHand: { id: `dispatch-${runId}`, by: actor } };
  if (name.startsWith("pull_request_review")) {
    return none(
      `A review runs the pull request's own workflow, so Ralph hears of it only through "${EVENTS_WORKFLOW}".`,
    );
  }
  return (
    TRIGGERS[`${name}.${payload.action}`]?.(payload as never, label) ??
    none("Ralph acts on a labelled issue, a new comment, a completed workflow run, a schedule or a dispatch.")
  );
}

/** By event and action. A payload that was written by hand may lack any part. */
const TRIGGERS: Record<string, (payload: never, label: string) => Trigger | Ignored | undefined> = {
  "issues.labeled"({ issue, sender, label: added }: Partial<Webhooks["webhook-issues-labeled"]>, label) {
    if (!issue) return undefined;
    if (added?.name?.toLowerCase() !== label.toLowerCase()) return none(`The label is not "${label}".`);
    return { kind: "label", issue, sender };
  },
  "issues.closed"({ issue }: Partial<Webhooks["webhook-issues-closed"]>) {
    const needsYou = issue?.labels?.some((label) => label?.name.toLowerCase() === NEEDS_YOU_LABEL);
    return issue && needsYou ? { kind: "closed", number: issue.number } : undefined;
  },

  "issue_comment.created"({ issue, comment }: Partial<Webhooks["webhook-issue-comment-created"]>) {
    if (!issue || !comment?.user) return undefined;
    const command = parseCommand(comment.body ?? "");
    if (!command) return none("The comment is not a command.");
    return { kind: "command", number: issue.number, commentId: comment.id, author: comment.user, name: command.name };
  },
  "workflow_run.completed"({ workflow_run: run, repository }: Partial<Webhooks["webhook-workflow-run-completed"]>) {
    if (!run) return undefined;
    const branch = run.head_branch ?? "";
    if (run.name === EVENTS_WORKFLOW) {
      const from = run.head_repository?.full_name;
      const isFork = Boolean(from && repository) && from !== repository?.full_name;
      return isFork || !branch
        ? none("The review was not on a branch of this repository.")
        : { kind: "review", branch, number: run.pull_requests?.[0]?.number };
    }
    const queued = /^gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/.exec(branch)?.[1];
    if (queued) return { kind: "queue", number: Number(queued) };
    if (branch.startsWith("ralph/")) return { kind: "ci", branch, commit: run.head_sha };
    const number = branch === repository?.default_branch ? undefined : run.pull_requests?.[0]?.number;
    // A fork's branch may have the base's name, but its runs here are never for a push.
    const isRed = run.event === "push" && ["failure", "timed_out"].includes(run.conclusion ?? "");
    if (isRed && branch) return { kind: "base-ci", branch, commit: run.head_sha, number };
    return number ? { kind: "pull-ci", number, branch } : none("The workflow run was not for a branch of Ralph's.");
  },
};

function none(why: string): Ignored {
  return { kind: "none", why };
}
