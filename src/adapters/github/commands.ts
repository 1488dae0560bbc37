/** Where writers give commands: in comments, in the bodies of reviews, and in review threads. */
import { replyKey } from "../../core/fold-people.js";
import { type Command as Typed, parseCommand } from "../../content/tasks/command.js";
import { cleanIncoming } from "../../content/text/incoming.js";
import type { Author, GivenCommand, Place, Wanted } from "../../job/ports.js";
import type { Reply } from "./api.js";
import { type Comment, findMine, listComments } from "./comments.js";
import type { GitHubClient } from "./client.js";
import { editedAt, wasEditedInThread, wasReviewEdited } from "./edits.js";
import { absentOn } from "./errors.js";
import { isByBot, isOwn, isWriters, type Post, visible } from "./posts.js";
import { listReviews, standingRequests } from "./reviews.js";
import { listReviewComments } from "./threads.js";

type Review = Reply<"pulls", "listReviews">[number];

/** The commands there that writers gave, that `wanted` accepts, and that Ralph has not replied to. */
export async function commandsOn(
  client: GitHubClient,
  { number, isPull }: Place,
  wanted: Wanted,
): Promise<GivenCommand[]> {
  const inComments = await commandsIn(client, await listComments(client, number), wanted);
  return [...inComments, ...(isPull ? await commandsInReviews(client, number, wanted) : [])].sort(inOrderGiven);
}

export async function commandsIn(client: GitHubClient, comments: Comment[], wanted: Wanted): Promise<GivenCommand[]> {
  const commands: GivenCommand[] = [];
  for (const comment of comments) {
    const typed = parseCommand(comment.body ?? "");
    if (!typed || isByBot(comment)) continue;
    const on = Number(comment.issue_url.split("/").at(-1));
    const origin = { id: `comment-${comment.id}`, at: comment.created_at, on, post: { comment: comment.id } };
    const command = commandOf(typed, comment.user, origin);
    if (!wanted(command) || (await findMine(client, comments, replyKey(command.id)))) continue;
    if (!(await client.accounts.canWrite(comment.user, comment.created_at)) || (await editedAt(client, comment)))
      continue;
    const verdicts = command.name === "review" ? await listReviews(client, on).catch(absentOn(404)) : [];
    if (!(await findMine(client, verdicts ?? [], replyKey(command.id)))) commands.push(command);
  }
  return commands;
}

export async function commandsInReviews(client: GitHubClient, on: number, wanted: Wanted): Promise<GivenCommand[]> {
  const all = await listReviews(client, on);
  const reviews = new Map<number | null, Review>();
  for (const review of all)
    if (review.state !== "PENDING" && !(await isOwn(client, review))) reviews.set(review.id, review);
  if (reviews.size === 0) return [];
  const inThreads = await listReviewComments(client, on);
  const isDue = async (command: GivenCommand, post: Post): Promise<boolean> => {
    if (!wanted(command) || !(await isWriters(client, post))) return false;
    return !(await findMine<Post>(
      client,
      [...all, ...inThreads, ...(await listComments(client, on))],
      replyKey(command.id),
    ));
  };

  const commands: GivenCommand[] = [];
  const standing = standingRequests(all);
  for (const review of reviews.values()) {
    const stands = standing.includes(review);
    const typed = review.state === "DISMISSED" ? undefined : parseCommand(review.body);
    let command = commandOfReview(review, { on, typed, stands });
    if (!command || !(await isDue(command, review))) continue;
    if (typed && (await wasReviewEdited(client, review))) command = commandOfReview(review, { on, stands });
    if (command && wanted(command)) commands.push(command);
  }
  for (const comment of inThreads) {
    const [typed, at] = [parseCommand(comment.body), reviews.get(comment.pull_request_review_id)?.submitted_at];
    if (!typed || !at) continue;
    const origin = { id: `thread-${comment.id}`, at, on, post: { reviewComment: comment.id } };
    const command = { ...commandOf(typed, comment.user, origin), thread: comment.in_reply_to_id ?? comment.id };
    if ((await isDue(command, { ...comment, submitted_at: at })) && !(await wasEditedInThread(client, comment, at)))
      commands.push(command);
  }
  return commands;
}

/** Times are to the second. Within one, a label comes first and the rest keep the order of their ids. */
export function inOrderGiven(a: Pick<GivenCommand, "id" | "name" | "at">, b: typeof a): number {
  const rank = ({ id, name }: typeof a): number => (name === "label" ? 0 : Number(/\d+$/.exec(id)?.[0] ?? 0));
  return Date.parse(a.at) - Date.parse(b.at) || rank(a) - rank(b);
}

/** A request for changes that `stands` means `/ralph revise`, unless its body says to do something else. */
export function commandOfReview(
  review: Pick<Review, "id" | "body" | "submitted_at"> & { user: Author },
  { on, typed, stands }: { on: number; typed?: Typed; stands: boolean },
): GivenCommand | undefined {
  const origin = { id: `review-${review.id}`, at: review.submitted_at ?? "", on };
  if (typed && !(stands && ["help", "unknown"].includes(typed.name))) {
    return { ...commandOf(typed, review.user, origin), inReview: true, requestedChanges: stands || undefined };
  }
  if (!stands) return undefined;
  const command = commandOf({ name: "revise", words: visible(review.body) }, review.user, origin);
  return { ...command, inReview: true, requestedChanges: true, implied: true };
}

function commandOf(
  { name, words }: Typed,
  author: Author,
  origin: Pick<GivenCommand, "id" | "at" | "on" | "post">,
): GivenCommand {
  return { ...origin, name, words: cleanIncoming(words).trim() || undefined, by: author?.login ?? "" };
}
