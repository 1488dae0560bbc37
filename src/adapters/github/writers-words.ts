import type { HoldFacts, Moment } from "../../core/hold-facts.js";
import type { Run } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import { hasMarker } from "../../content/reports/marker.js";
import { parseCommand } from "../../content/tasks/command.js";
import { digest } from "../../content/text/digest.js";
import { cleanIncoming } from "../../content/text/incoming.js";
import { withLf } from "../../content/text/lines.js";
import type { Author } from "../../job/ports.js";
import { loginOf } from "./accounts.js";
import type { Reply } from "./api.js";
import type { GitHubClient } from "./client.js";
import { listComments } from "./comments.js";

interface Post {
  body?: string | null;
  user: Author;
}

type Words = Pick<HoldFacts, "comments" | "approvals" | "resumes">;

/** With a personal token, only the marker tells Ralph's posts from those of the token's owner. */
export async function isOwn({ accounts }: GitHubClient, { body, user }: Post): Promise<boolean> {
  return hasMarker(body) && (await accounts.isMe(user));
}

/** Whether a person with write access wrote it. */
export async function isWriters(client: GitHubClient, post: Post): Promise<boolean> {
  if (loginOf(post.user)?.endsWith("[bot]") || (await isOwn(client, post))) return false;
  return client.accounts.canWrite(post.user);
}

export function visible(body: string): string {
  return cleanIncoming(withLf(body)).trim();
}

/** What writers have said on the run's issue and pull request since it was asked for. */
export async function readWords(
  client: GitHubClient,
  run: Run,
  reviews: Reply<"pulls", "listReviews">,
): Promise<Words> {
  const words: Words = { comments: [], approvals: [], resumes: [] };
  const since = run.trigger ? Date.parse(run.trigger.at) : 0;
  const add = (moment: Moment, { body, user, html_url: url }: Post & { html_url: string }): void => {
    const text = visible(body ?? "");
    const key = `${moment.sequence}-${moment.id}-${digest(text)}`;
    const inTask = moment.at <= run.labelledAt && run.task.body.includes(client.mask(text));
    if (text) words.comments.push({ ...moment, key, by: user?.login ?? "", text, url, inTask });
  };

  for (const number of [traitsOf(run).issue, run.pull?.number]) {
    for (const comment of number === undefined ? [] : await listComments(client, number)) {
      const moment: Moment = { at: Date.parse(comment.created_at), sequence: "comments", id: comment.id };
      if (moment.at < since || !(await isWriters(client, comment))) continue;
      // An edited comment is never obeyed as a command, and "/ralph wait for me" is none that Ralph knows.
      const counts = run.heard.has(`comment-${comment.id}`) || comment.updated_at === comment.created_at;
      const command = (counts && parseCommand(comment.body ?? "")?.name) || "unknown";
      if (command === "resume") words.resumes.push(moment);
      if (command === "unknown") add(moment, comment);
    }
  }
  for (const review of reviews) {
    const { state, id, submitted_at = "" } = review;
    const moment: Moment = { at: Date.parse(submitted_at), sequence: "reviews", id };
    const matters = state === "APPROVED" || (state === "COMMENTED" && review.body && moment.at >= since);
    if (!matters || !(await isWriters(client, review))) continue;
    if (state === "APPROVED") words.approvals.push(moment);
    else add(moment, review);
  }
  words.comments.sort((a, b) => a.at - b.at);
  return words;
}
