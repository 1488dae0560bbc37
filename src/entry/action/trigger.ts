import type { components } from "@octokit/openapi-webhooks-types";
import { EVENTS_WORKFLOW } from "../../core/names.js";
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
  if (name === "pull_request" || name.startsWith("pull_request_review")) {
    return none(
      `This event runs the pull request's own workflow, so Ralph hears of it only through "${EVENTS_WORKFLOW}".`,
    );
  }
  return (
    TRIGGERS[`${name}.${payload.action}`]?.(payload as never, label) ??
    none("Ralph acts on a label, a closed issue, a new comment, a completed workflow run, a schedule or a dispatch.")
  );
}

/** By event and action. A payload that was written by hand may lack any part. */
const TRIGGERS: Record<string, (payload: never, label: string) => Trigger | Ignored | undefined> = {
  "issues.labeled"({ issue, sender, label: added }: Partial<Webhooks["webhook-issues-labeled"]>, label) {
    if (!issue) return undefined;
    if (added?.name?.toLowerCase() !== label.toLowerCase()) return none(`The label is not "${label}".`);
    return { kind: "label", issue, sender };
  },
  "issues.unlabeled"({ issue, label }: Partial<Webhooks["webhook-issues-unlabeled"]>) {
    return issue && label && { kind: "unlabeled", number: issue.number, label: label.name };
  },
  "issues.closed"({ issue }: Partial<Webhooks["webhook-issues-closed"]>) {
    return issue && { kind: "closed", number: issue.number, issue };
  },

  // Unlike `pull_request`, this event runs the default branch's workflow.
  "pull_request_target.unlabeled"({ pull_request: pull, label }: Partial<Webhooks["webhook-pull-request-unlabeled"]>) {
    return pull && label && { kind: "unlabeled", number: pull.number, label: label.name, branch: pull.head?.ref };
  },
  "pull_request_target.closed"({ pull_request: pull }: Partial<Webhooks["webhook-pull-request-closed"]>) {
    return pull && { kind: "closed", number: pull.number, branch: pull.head?.ref };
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
      if (branch && (run.event === "pull_request" || run.event === "pull_request_target")) {
        return { kind: "pull", branch, forkOwner: isFork ? from?.split("/")[0] : undefined };
      }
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
