/** Whose a comment or a review is, and what a reader sees of it. */
import { hasMarker } from "../../content/reports/marker.js";
import { parseCommand } from "../../content/tasks/command.js";
import { cleanIncoming } from "../../content/text/incoming.js";
import { withLf } from "../../content/text/lines.js";
import type { Author } from "../../job/ports.js";
import { loginOf } from "./accounts.js";
import type { GitHubClient } from "./client.js";

export interface Post {
  body?: string | null;
  user: Author;
  created_at?: string;
  submitted_at?: string;
}

/** With a personal token, only the marker tells Ralph's posts from those of the token's owner. */
export async function isOwn({ accounts }: GitHubClient, { body, user }: Post): Promise<boolean> {
  return hasMarker(body) && (await accounts.isMe(user));
}

/** Whether a person with write access wrote it. */
export async function isWriters(client: GitHubClient, post: Post): Promise<boolean> {
  if (isByBot(post) || (await isOwn(client, post))) return false;
  return client.accounts.canWrite(post.user, post.submitted_at ?? post.created_at);
}

/** GitHub gives no App's account write access, so there is no need to ask. */
export function isByBot({ user }: Post): boolean {
  return loginOf(user)?.endsWith("[bot]") === true;
}

export function visible(body: string): string {
  return cleanIncoming(withLf(body)).trim();
}

/** A command in a review that is dealt with once it is obeyed, and so neither holds the merge nor goes to a worker. */
export function asksNoChange(body: string): boolean {
  const { name = "unknown", words } = parseCommand(body) ?? {};
  return name !== "revise" && name !== "unknown" && !(name === "help" && words);
}
