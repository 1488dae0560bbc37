import type { GitHubClient } from "./client.js";
import { absentOn } from "./errors.js";

interface Editable {
  node_id: string;
  created_at: string;
  updated_at: string;
  reactions?: { total_count: number };
}

type Kind = "IssueComment" | "PullRequestReviewComment" | "PullRequestReview";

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

/** Null if it never was. Undefined if GitHub does not say. */
export async function lastEditedAt({ api }: GitHubClient, id: string, kind: Kind): Promise<string | null | undefined> {
  const query = `query Edited($id: ID!) { node(id: $id) { ... on ${kind} { lastEditedAt } } }`;
  const reply = await api
    .graphql<{ node: { lastEditedAt?: string | null } | null }>(query, { id })
    .catch(absentOn(403, 422));
  return reply?.node?.lastEditedAt;
}
