import type { components } from "@octokit/openapi-webhooks-types";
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
  "issue_comment.created"({ issue, comment }: Partial<Webhooks["webhook-issue-comment-created"]>) {
    if (!issue || !comment?.user) return undefined;
    const command = comment.body?.includes("<!-- ralph:") ? undefined : parseCommand(comment.body ?? "");
    if (!command) return none("The comment is not a command.");
    const asksForWork = command.name !== "help" && command.name !== "unknown";
    return { kind: "command", number: issue.number, commentId: comment.id, author: comment.user, asksForWork };
  },
  "workflow_run.completed"({ workflow_run: run }: Partial<Webhooks["webhook-workflow-run-completed"]>) {
    if (!run) return undefined;
    const queued = /^gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/.exec(run.head_branch ?? "")?.[1];
    if (queued) return { kind: "queue", number: Number(queued) };
    if (!run.head_branch?.startsWith("ralph/")) return none("The workflow run was not for a branch of Ralph's.");
    return { kind: "ci", branch: run.head_branch, commit: run.head_sha };
  },
};

function none(why: string): Ignored {
  return { kind: "none", why };
}
