import type { HoldFacts, Moment } from "../../core/hold-facts.js";
import { earlierPulls, type Run } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import { parseCommand } from "../../content/tasks/command.js";
import { digest } from "../../content/text/digest.js";
import { isQuestion } from "../../job/commands.js";
import type { Author } from "../../job/ports.js";
import type { Reply } from "./api.js";
import type { GitHubClient } from "./client.js";
import { type Comment, listComments } from "./comments.js";
import { wasReviewEdited } from "./edits.js";
import { absentOn } from "./errors.js";
import { asksNoChange, isOwn, isWriters, type Post, visible } from "./posts.js";
import { isOnlyCommand, listReviewComments } from "./threads.js";

type Reviews = Reply<"pulls", "listReviews">;
type ReviewComments = Reply<"pulls", "listReviewComments">;
type Words = Pick<HoldFacts, "comments" | "approvals" | "resumes">;

/** An approval is worth a reviewer's reading only if it may come with a condition, as in "LGTM, but not before Friday". */
const CONDITION =
  /\b(?:but|though|not|wait|hold|until|before|after|once|when|if|first|later|tomorrow|please(?! (?:merge|ship|go ahead)\b))\b|n['’]t\b/i;

/** What writers have said on the run's issue and pull request since it was asked for. */
export async function readWords(client: GitHubClient, run: Run, reviews: Reviews): Promise<Words> {
  const words: Words = { comments: [], approvals: [], resumes: [] };
  const since = run.trigger ? Date.parse(run.trigger.at) : 0;
  const add = (moment: Moment, { body, user, html_url: url }: Post & { html_url: string }, altered = false): void => {
    const text = altered ? "" : visible(body ?? "");
    const key = `${moment.sequence}-${moment.id}-${digest(text)}`;
    const inTask = moment.at <= run.labelledAt && run.task.body.includes(client.mask(text));
    if (text || altered) words.comments.push({ ...moment, key, by: user?.login ?? "", text, url, inTask, altered });
  };

  for (const number of [traitsOf(run).parent, traitsOf(run).issue, ...earlierPulls(run), run.pull?.number]) {
    for (const comment of number === undefined ? [] : await listComments(client, number)) {
      const moment: Moment = { at: Date.parse(comment.created_at), sequence: "comments", id: comment.id };
      if (number === traitsOf(run).parent) moment.onParent = true;
      const edited = { ...moment, at: Date.parse(comment.updated_at) };
      if (edited.at < since) continue;
      // An edited comment is never obeyed as a command, and "/ralph wait for me" is none that Ralph knows.
      const counts = run.heard.has(`comment-${comment.id}`) || comment.updated_at === comment.created_at;
      const { name = "unknown", words: rest } = (counts && parseCommand(comment.body ?? "")) || {};
      const isResume = name === "resume" && moment.at >= since;
      const isSaid = name === "unknown" || (name === "help" && rest);
      if (!(isResume || isSaid) || !(await isWriters(client, comment))) continue;
      if (isResume) words.resumes.push(moment);
      else add(edited, comment, await isAltered(client, comment));
    }
  }
  for (const review of reviews) {
    const { state, id, submitted_at = "" } = review;
    const moment: Moment = { at: Date.parse(submitted_at), sequence: "reviews", id };
    const matters = state === "APPROVED" || (state === "COMMENTED" && review.body && moment.at >= since);
    if (!matters || !(await isWriters(client, review))) continue;
    if (state === "APPROVED") words.approvals.push(moment);
    if (wasObeyed(run, `review-${id}`, review.body)) continue;
    if (isQuestionIn(review.body) && !(await wasReviewEdited(client, review))) continue;
    if (state !== "APPROVED" || (moment.at >= since && CONDITION.test(review.body))) add(moment, review);
  }
  words.resumes.push(...(await resumesInReviews(client, run, reviews)));
  for (const reply of await lateReplies(client, run, reviews)) {
    if (wasObeyed(run, `thread-${reply.id}`, reply.body)) continue;
    if (isQuestionIn(reply.body) && (await isOnlyCommand(client, run.pull?.number ?? 0, reply))) continue;
    add({ at: Date.parse(reply.created_at), sequence: "reviews", id: reply.pull_request_review_id ?? 0 }, reply);
  }
  words.comments.sort((a, b) => a.at - b.at);
  return words;
}

function wasObeyed({ heard }: Run, id: string, body: string): boolean {
  return heard.has(id) && (parseCommand(body)?.name === "revise" || asksNoChange(body));
}

/** A question is answered apart from the run, unless it was edited. */
function isQuestionIn(body: string): boolean {
  return isQuestion(parseCommand(body) ?? { name: "unknown" });
}

async function resumesInReviews(client: GitHubClient, { heard, pull }: Run, reviews: Reviews): Promise<Moment[]> {
  const isResume = (id: string, body: string): boolean => heard.has(id) && parseCommand(body)?.name === "resume";
  const inThreads =
    pull && [...heard].some((id) => id.startsWith("thread-")) ? await listReviewComments(client, pull.number) : [];
  const withReply = inThreads.filter(({ id, body }) => isResume(`thread-${id}`, body));
  return reviews
    .filter(
      ({ id, body }) =>
        isResume(`review-${id}`, body) || withReply.some((reply) => reply.pull_request_review_id === id),
    )
    .map(({ id, submitted_at = "" }) => ({ at: Date.parse(submitted_at), sequence: "reviews", id }));
}

/** Ralph resolves its own threads before it marks the pull request ready, so no later reply to one could hold the merge. */
async function lateReplies(client: GitHubClient, run: Run, reviews: Reviews): Promise<ReviewComments> {
  const isLate = (at: string | undefined): boolean => run.readyAt > 0 && Date.parse(at ?? "") > run.readyAt;
  // GitHub wraps each reply in a review, which is commonly empty.
  const late = reviews.filter(({ state, submitted_at }) => state === "COMMENTED" && isLate(submitted_at));
  if (!run.pull || late.length === 0) return [];
  const all = await listReviewComments(client, run.pull.number);
  const replies: ReviewComments = [];
  for (const reply of all) {
    const first = all.find(({ id }) => id === reply.in_reply_to_id);
    const isNew = late.some(({ id }) => id === reply.pull_request_review_id) && !run.threadsHeard.has(reply.id);
    if (first && isNew && (await isOwn(client, first)) && (await isWriters(client, reply))) replies.push(reply);
  }
  return replies;
}

/** A comment keeps its author's name, whoever edits it. */
async function isAltered({ api, accounts }: GitHubClient, comment: Comment): Promise<boolean> {
  if (comment.updated_at === comment.created_at) return false;
  const reply = await api
    .graphql<{ node: { editor?: Author } | null }>(
      "query Editor($id: ID!) { node(id: $id) { ... on IssueComment { editor { __typename login } } } }",
      { id: comment.node_id },
    )
    .catch(absentOn(403, 422));
  const editor = reply?.node?.editor;
  return Boolean(editor) && !(await accounts.canWrite(editor, comment.updated_at));
}
