/** Reviews and their threads, kept on a pull request much as the API gives them. */

export function submitReview(world, pull, by, { state = "COMMENTED", body = "", comments = [], commit_id }) {
  const id = world.github.nextId();
  const review = { id, user: { login: by }, state, body, commit_id, submitted_at: world.clock.stamp() };
  pull.reviews.push(Object.assign(review, { html_url: `https://github.test/reviews/${id}` }));
  if (state === "APPROVED") pull.approvals++;
  if (state !== "COMMENTED") pull.vetoes[state === "APPROVED" ? "delete" : "add"](by);
  for (const { path, line, body } of comments) {
    const thread = { id: `thread-${world.github.nextId()}`, path, line, isResolved: false, comments: [] };
    pull.threads.push(thread);
    addToThread(world, thread, review, body);
  }
  return review;
}

/** GitHub wraps each reply in a review of its own. */
export function replyToThread(world, pull, thread, by, body) {
  return addToThread(world, thread, submitReview(world, pull, by, {}), body);
}

function addToThread(world, { comments }, { id: reviewId, user, submitted_at }, body) {
  const id = world.github.nextId();
  const place = { pull_request_review_id: reviewId, in_reply_to_id: comments[0]?.id };
  comments.push({
    id,
    user,
    body,
    created_at: submitted_at,
    updated_at: submitted_at,
    html_url: `https://github.test/replies/${id}`,
    ...place,
  });
  return comments.at(-1);
}
