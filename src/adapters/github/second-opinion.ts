import type { Thread } from "../../core/events.js";
import { replyKey } from "../../core/fold-people.js";
import { MARKER_START } from "../../content/reports/marker.js";
import { saysRevise } from "../../content/reports/review.js";
import { capMiddle } from "../../content/text/cap.js";
import type { GitHubClient } from "./client.js";
import { isOwn, visible } from "./posts.js";
import { listReviews } from "./reviews.js";
import { listReviewComments, THREAD_BYTES } from "./threads.js";

/** What the last `/ralph review` found, which no journal holds: its body if it said REVISE, and its threads. */
export async function lastSecondOpinion(
  client: GitHubClient,
  number: number,
): Promise<{ bodies: Thread[]; findings: number[] }> {
  for (const review of (await listReviews(client, number)).toReversed()) {
    const { id, body } = review;
    if (!body.includes(`${MARKER_START}${replyKey("")}`) || !(await isOwn(client, review))) continue;
    const comments = (await listReviewComments(client, number)).filter((each) => each.pull_request_review_id === id);
    const text = capMiddle(`The reviewer had found:\n${visible(body)}`, THREAD_BYTES);
    return { bodies: saysRevise(body) ? [{ text }] : [], findings: comments.map((comment) => comment.id) };
  }
  return { bodies: [], findings: [] };
}
