import { replyKey } from "../../core/fold-people.js";
import { MARKER_START } from "../../content/reports/marker.js";
import { parseCommand } from "../../content/tasks/command.js";
import { cleanIncoming } from "../../content/text/incoming.js";
import type { GivenCommand } from "../../job/ports.js";
import { type Comment, findMine } from "./comments.js";
import { absentOn } from "./errors.js";
import type { GitHubClient } from "./client.js";

/** The commands in these comments that writers gave, that `wanted` accepts, and that Ralph has not replied to. */
export async function commandsIn(
  client: GitHubClient,
  comments: Comment[],
  wanted: (command: GivenCommand) => boolean,
): Promise<GivenCommand[]> {
  const commands: GivenCommand[] = [];
  for (const comment of comments) {
    const parsed = comment.body?.includes(MARKER_START) ? undefined : parseCommand(comment.body ?? "");
    if (!parsed || !comment.user) continue;
    const command: GivenCommand = {
      id: `comment-${comment.id}`,
      commentId: comment.id,
      name: parsed.name,
      words: cleanIncoming(parsed.words).trim() || undefined,
      by: comment.user.login,
      at: comment.created_at,
      on: Number(comment.issue_url.split("/").at(-1)),
    };
    if (!wanted(command) || (await findMine(client, comments, replyKey(command.id)))) continue;
    if ((await client.accounts.canWrite(comment.user)) && !(await wasEdited(client, comment))) commands.push(command);
  }
  return commands;
}

/** A reaction, such as Ralph's own, may move `updated_at` too. Only GraphQL can tell that from an edit. */
async function wasEdited({ api }: GitHubClient, comment: Comment): Promise<boolean> {
  if (comment.updated_at === comment.created_at) return false;
  if (!comment.reactions?.total_count) return true;
  const reply = await api
    .graphql<{ node: { lastEditedAt?: string | null } | null }>(
      "query Edited($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }",
      { id: comment.node_id },
    )
    .catch(absentOn(403, 422));
  return reply?.node?.lastEditedAt !== null;
}
