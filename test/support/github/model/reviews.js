import { checkLength, invalid, Refusal } from "../refusal.js";
import { pullShape, reviewCommentShape, reviewShape } from "../shapes/pulls.js";
import { canWrite } from "./accounts.js";
import { isLockedFor } from "./issues.js";
import { emit } from "./webhooks.js";

const STATES = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" };
const OWN_PULL = { APPROVE: "approve", REQUEST_CHANGES: "request changes on" };

export async function submitReview(world, actor, issue, { event, body = "", comments = [], commit_id }) {
  const { pull } = issue;
  const commit = commit_id ?? pull.headSha;
  for (const text of [body, ...comments.map((comment) => comment.body)]) checkLength("PullRequestReview", text);
  if (isLockedFor(world, actor, issue)) throw unprocessable("lock prevents review");
  if (pendingReview(issue, actor.login)) throw unprocessable("User can only have one pending review per pull request");
  if (OWN_PULL[event] && issue.author === actor.login) {
    throw unprocessable(`Review Can not ${OWN_PULL[event]} your own pull request`);
  }
  if (event && event !== "APPROVE" && body.trim() === "" && comments.length === 0) {
    throw unprocessable("Review Body is required");
  }
  if (!(await world.git.contains(pull.headSha, commit))) {
    throw unprocessable("The commitOID is not part of the pull request");
  }
  const files = comments.length > 0 ? await world.git.changedFiles(pull.baseSha, commit) : [];
  const places = comments.map((comment) => locate(files, comment));
  const review = addReview(world, actor, issue, { state: STATES[event] ?? "PENDING", body, commit });
  for (const [index, place] of places.entries()) {
    const thread = { id: world.nextId(), ...place, commit, resolvedBy: null, comments: [] };
    pull.threads.push(thread);
    addToThread(world, thread, review, comments[index].body);
  }
  const shape = { ...reviewShape(world, issue, review), state: review.state.toLowerCase() };
  const details = { action: "submitted", review: shape, pull_request: pullShape(world, issue) };
  return event ? emit(world, actor, "pull_request_review", details) : { payload: details };
}

/** GitHub wraps each reply in a review of its own, with no body. */
export function replyToThread(world, actor, issue, thread, body) {
  checkLength("PullRequestReviewComment", body);
  if (pendingReview(issue, actor.login)) {
    throw invalid("PullRequestReview", "user_id can only have one pending review per pull request");
  }
  const review = addReview(world, actor, issue, { state: "COMMENTED", body: "", commit: issue.pull.headSha });
  const comment = reviewCommentShape(world, issue, thread, addToThread(world, thread, review, body));
  const details = { action: "created", comment, pull_request: pullShape(world, issue) };
  return emit(world, actor, "pull_request_review_comment", details);
}

/** One name that cannot be asked fails them all (H43). */
export function requestReviews(world, issue, logins) {
  if (logins.includes(issue.author)) throw new Refusal(422, "Review cannot be requested from pull request author.");
  if (logins.some((login) => (world.users.get(login)?.role ?? "none") === "none")) {
    throw new Refusal(422, "Reviews may only be requested from collaborators.");
  }
  issue.pull.requestedReviewers = [...new Set([...(issue.pull.requestedReviewers ?? []), ...logins])];
}

export function pendingReview({ pull }, login) {
  return pull.reviews.find(({ author, state }) => author === login && state === "PENDING");
}

/** A review that is not submitted shows only to its author, and so do its threads. */
export function visibleReviews({ pull }, login) {
  return pull.reviews.filter(({ state, author }) => state !== "PENDING" || author === login);
}

export function visibleThreads(issue, login) {
  const reviews = visibleReviews(issue, login);
  return issue.pull.threads.filter(({ comments }) => reviews.some(({ id }) => id === comments[0].reviewId));
}

/** A thread is outdated once its line no longer reads as it did. */
export async function isOutdated(world, issue, { commit, path, line, side }) {
  if (commit === issue.pull.headSha || side === "LEFT") return false;
  const lineAt = async (revision) => (await world.git.file(revision, path))?.split("\n")[line - 1];
  return (await lineAt(commit)) !== (await lineAt(issue.pull.headSha));
}

/** Each person's latest approval or request for changes. A later comment does not withdraw it. */
export function latestOpinions(world, { pull }, { writersOnly }) {
  const opinions = pull.reviews.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING");
  const latest = [...new Map(opinions.map((review) => [review.author, review])).values()];
  return latest.filter(({ state, author }) => state !== "DISMISSED" && (!writersOnly || canWrite(world, author)));
}

function addReview(world, actor, issue, fields) {
  issue.updatedAt = world.timestamp();
  const review = { id: world.nextId(), author: actor.login, createdAt: issue.updatedAt, ...fields };
  issue.pull.reviews.push(Object.assign(review, { edits: [] }));
  issue.pull.requestedReviewers = issue.pull.requestedReviewers?.filter((login) => login !== actor.login);
  return review;
}

function addToThread(world, thread, { id: reviewId, author, createdAt }, body) {
  const comment = {
    id: world.nextId(),
    reviewId,
    author,
    body,
    createdAt,
    updatedAt: createdAt,
    edits: [],
    reactions: [],
  };
  thread.comments.push(comment);
  return comment;
}

function locate(files, { path, line, side = "RIGHT", start_line: startLine = null, start_side: startSide = side }) {
  const file = files.find(({ filename }) => filename === path);
  if (!file) throw unprocessable("Path could not be resolved");
  const holds = (hunk, where, number) => number >= hunk[where].first && number <= hunk[where].last;
  const hunk = file.hunks.find((candidate) => holds(candidate, side, line));
  const startFits = hunk && (startLine === null || (holds(hunk, startSide, startLine) && startLine < line));
  if (!startFits) throw unprocessable("Line could not be resolved");
  return { path, line, side, startLine, diffHunk: hunk.text };
}

function unprocessable(reason) {
  return new Refusal(422, "Unprocessable Entity", [reason]);
}
