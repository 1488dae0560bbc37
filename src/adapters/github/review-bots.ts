import type { BotClaim } from "../../core/hold-facts.js";
import { capMiddle } from "../../content/text/cap.js";
import type { Author } from "../../job/ports.js";
import { loginOf } from "./accounts.js";
import type { Reply } from "./api.js";
import type { GitHubClient } from "./client.js";
import { visible } from "./posts.js";
import { idOf, reviewThreads } from "./threads.js";

type Reviews = Reply<"pulls", "listReviews">;

const CLAIM_BYTES = 4_000;

/** The listed bots' comments in threads that are unresolved, and whose lines the head still has. */
export async function readClaims(
  client: GitHubClient,
  { number, reviews }: { number: number; reviews: Reviews },
  listed: string[],
): Promise<BotClaim[]> {
  if (!reviews.some(({ user }) => isListed(user, listed))) return [];
  const claims: BotClaim[] = [];
  for await (const { isResolved, isOutdated, path, line, comments } of reviewThreads(client, number)) {
    for (const comment of isResolved || isOutdated ? [] : comments.nodes) {
      const text = isListed(comment.author, listed) && capMiddle(visible(comment.body), CLAIM_BYTES);
      // By id alone: bots edit their comments as the work goes on, and that is worth no further review.
      const key = `bot-${idOf(comment)}`;
      if (text) claims.push({ key, by: loginOf(comment.author) ?? "", path, line: line ?? undefined, text });
    }
  }
  return claims;
}

/** The other bots that have reviewed. GitHub wraps each inline comment in a review. */
export async function unreadBots({ accounts }: GitHubClient, reviews: Reviews, listed: string[]): Promise<string[]> {
  const logins = new Set<string>();
  for (const { user, state, body } of reviews) {
    const saysSomething = state !== "APPROVED" || Boolean(body);
    if (isBot(user) && saysSomething && !isListed(user, listed) && !(await accounts.isMe(user)))
      logins.add(user?.login ?? "");
  }
  return [...logins].sort();
}

/** The type counts too, since a person could hold a bot's name without its suffix. */
function isListed(author: Author, listed: string[]): boolean {
  return isBot(author) && listed.some((login) => botName(login) === botName(author?.login ?? ""));
}

function isBot(author: Author): boolean {
  return author?.type === "Bot" || loginOf(author)?.endsWith("[bot]") === true;
}

/** Copilot has another login on its reviews than on their comments. */
function botName(login: string): string {
  return login
    .toLowerCase()
    .replace(/\[bot\]$/, "")
    .replace(/^copilot-pull-request-reviewer$/, "copilot");
}
