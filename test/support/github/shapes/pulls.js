import { complete } from "../contract/complete.js";
import { apiUrl, association, repositoryShape, userShape } from "./accounts.js";
import { authored, issueFields, issueUrl, rollup } from "./issues.js";

/** A pull request as lists and webhooks give it, with nothing on mergeability. */
export function pullShape(world, issue, headSha = issue.pull.headSha) {
  const { pull } = issue;
  return complete("pull-request-simple", {
    ...issueFields(world, issue),
    url: apiUrl(world, `/pulls/${issue.number}`),
    issue_url: apiUrl(world, `/issues/${issue.number}`),
    draft: pull.draft,
    requested_reviewers: (pull.requestedReviewers ?? []).map((login) => userShape(world, login)),
    head: side(world, pull.headOwner, pull.head, headSha),
    base: side(world, world.owner, pull.base, pull.baseSha),
    merged_at: pull.mergedAt,
    merge_commit_sha: pull.mergeSha,
  });
}

export function fullPullShape(world, issue, { headSha, mergeable, state }) {
  const { mergedAt, mergedBy, threads } = issue.pull;
  return complete("pull-request", {
    ...pullShape(world, issue, headSha),
    mergeable,
    mergeable_state: state,
    merged: mergedAt !== null,
    merged_by: mergedBy && userShape(world, mergedBy),
    comments: world.comments.filter(({ number }) => number === issue.number).length,
    review_comments: threads.flatMap((thread) => thread.comments).length,
  });
}

export function fileShape({ filename, previous, status, sha, hunks }) {
  const patch = hunks.map(({ text }) => text).join("\n");
  const [additions, deletions] = [/^\+/gm, /^-/gm].map((mark) => patch.match(mark)?.length ?? 0);
  const counts = { additions, deletions, changes: additions + deletions };
  const optional = { previous_filename: previous, patch: patch || undefined };
  return complete("diff-entry", { filename, status, sha, ...counts, ...optional });
}

export function reviewShape(world, issue, { id, author, body, state, commit, createdAt }) {
  return complete("pull-request-review", {
    ...{ id, node_id: `PRR_${id}`, body, state, commit_id: commit },
    user: userShape(world, author),
    author_association: association(world, author),
    submitted_at: state === "PENDING" ? undefined : createdAt,
    html_url: `${issueUrl(world, issue)}#pullrequestreview-${id}`,
    pull_request_url: apiUrl(world, `/pulls/${issue.number}`),
  });
}

export function reviewCommentShape(world, issue, thread, comment) {
  const [first] = thread.comments;
  return complete("pull-request-review-comment", {
    ...authored(world, comment),
    node_id: `PRRC_${comment.id}`,
    reactions: rollup(world, comment),
    pull_request_review_id: comment.reviewId,
    in_reply_to_id: comment === first ? undefined : first.id,
    ...{ path: thread.path, side: thread.side, diff_hunk: thread.diffHunk },
    ...{ line: thread.line, original_line: thread.line, start_line: thread.startLine },
    ...{ commit_id: thread.commit, original_commit_id: thread.commit },
    html_url: `${issueUrl(world, issue)}#discussion_r${comment.id}`,
    pull_request_url: apiUrl(world, `/pulls/${issue.number}`),
  });
}

function side(world, owner, ref, sha) {
  return { label: `${owner}:${ref}`, ref, sha, user: userShape(world, owner), repo: repositoryShape(world, { owner }) };
}
