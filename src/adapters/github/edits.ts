import type { GitHubClient } from "./client.js";
import { absentOn } from "./errors.js";

interface Editable {
  node_id: string;
  created_at: string;
  updated_at: string;
  reactions?: { total_count: number };
}

type Kind = "IssueComment" | "PullRequestReviewComment" | "PullRequestReview";

/** Submitting a review touches its comments. */
const SUBMIT_SLACK_MS = 2_000;

/** When a comment was last edited. A reaction, such as Ralph's own, may move `updated_at` too, which only GraphQL can tell. */
export async function editedAt(
  client: GitHubClient,
  comment: Editable,
  kind: Kind = "IssueComment",
): Promise<number | undefined> {
  if (comment.updated_at === comment.created_at) return undefined;
  const told = comment.reactions?.total_count ? await lastEditedAt(client, comment.node_id, kind) : undefined;
  return told === null ? undefined : Date.parse(told ?? comment.updated_at);
}

/** A comment in a thread may be written and changed long before its review is submitted, which is when it is seen. */
export async function wasEditedInThread(client: GitHubClient, comment: Editable, submitted: string): Promise<boolean> {
  const slack = Date.parse(comment.created_at) < Date.parse(submitted) ? SUBMIT_SLACK_MS : 0;
  return ((await editedAt(client, comment, "PullRequestReviewComment")) ?? 0) > Date.parse(submitted) + slack;
}

export async function wasReviewEdited(
  client: GitHubClient,
  { node_id, submitted_at = "" }: { node_id: string; submitted_at?: string },
): Promise<boolean> {
  return Date.parse((await lastEditedAt(client, node_id, "PullRequestReview")) ?? "") > Date.parse(submitted_at);
}

/** Null if it never was. Undefined if GitHub does not say. */
async function lastEditedAt({ api }: GitHubClient, id: string, kind: Kind): Promise<string | null | undefined> {
  const query = `query Edited($id: ID!) { node(id: $id) { ... on ${kind} { lastEditedAt } } }`;
  const reply = await api
    .graphql<{ node: { lastEditedAt?: string | null } | null }>(query, { id })
    .catch(absentOn(403, 422));
  return reply?.node?.lastEditedAt;
}
