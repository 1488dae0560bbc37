import { hasQueue, readMergeability, reviewDecision, signaturesOf } from "../model/merge-rules.js";
import { CLOSING_KEYWORD } from "../model/merge.js";
import { readHead } from "../model/pulls.js";
import { isOutdated, latestOpinions, visibleReviews, visibleThreads } from "../model/reviews.js";
import { issueUrl } from "../shapes/issues.js";
import { actorNode, issueNode, writing } from "./issues.js";

const MERGEABLE = { true: "MERGEABLE", false: "CONFLICTING", null: "UNKNOWN" };

export function pullNode(call, issue) {
  const { world } = call;
  const { pull } = issue;
  let mergeability;
  const read = () => (mergeability ??= readMergeability(world, issue));
  const reviewNodes = (reviews) => reviews.map((review) => reviewNode(call, issue, review));
  return {
    ...issueNode(call, issue),
    ...{ __typename: "PullRequest", state: pullState(issue), isDraft: pull.draft },
    ...{ headRefName: pull.head, baseRefName: pull.base, baseRefOid: pull.baseSha },
    ...{ merged: pull.mergedAt !== null, mergedAt: pull.mergedAt, mergedBy: actorNode(world, pull.mergedBy) },
    mergeCommit: pull.mergeSha && { oid: pull.mergeSha },
    closingIssuesReferences: () =>
      [...(issue.body ?? "").matchAll(CLOSING_KEYWORD)]
        .filter(([, repository = world.fullName, number]) => repository === world.fullName && world.issues[number - 1])
        .map(([, , number]) => ({
          ...issueNode(call, world.issues[number - 1]),
          repository: { nameWithOwner: world.fullName },
        })),
    headRefOid: () => readHead(issue),
    isCrossRepository: pull.headOwner !== world.owner,
    headRepositoryOwner: actorNode(world, pull.headOwner),
    headRepository: { nameWithOwner: `${pull.headOwner}/${world.repo}` },
    isMergeQueueEnabled: hasQueue(world, pull.base),
    mergeQueueEntry: pull.queueEntry ?? null,
    commits: async () => (await signaturesOf(world, issue)).map((commit) => ({ commit })),
    mergeable: async () => MERGEABLE[(await read()).mergeable],
    mergeStateStatus: async () => (await read()).state.toUpperCase(),
    reviewDecision: () => reviewDecision(world, issue),
    reviews: ({ states }) =>
      reviewNodes(visibleReviews(issue, call.token.login).filter(({ state }) => !states || states.includes(state))),
    latestOpinionatedReviews: ({ writersOnly }) => reviewNodes(latestOpinions(world, issue, { writersOnly })),
    reviewThreads: () => visibleThreads(issue, call.token.login).map((thread) => threadNode(call, issue, thread)),
  };
}

export function pullState({ pull, state }) {
  return pull.mergedAt ? "MERGED" : state.toUpperCase();
}

export function threadNode(call, issue, thread) {
  const { world } = call;
  const outdated = () => isOutdated(world, issue, thread);
  const place = { path: thread.path, originalLine: thread.line, startLine: thread.startLine };
  const line = async () => ((await outdated()) ? null : thread.line);
  const commentNode = (comment) => ({
    ...writing(call, comment),
    ...{ ...place, id: `PRRC_${comment.id}`, line, outdated, diffHunk: thread.diffHunk },
    url: `${issueUrl(world, issue)}#discussion_r${comment.id}`,
    state: issue.pull.reviews.find(({ id }) => id === comment.reviewId).state === "PENDING" ? "PENDING" : "SUBMITTED",
    pullRequestReview: () =>
      reviewNode(
        call,
        issue,
        issue.pull.reviews.find(({ id }) => id === comment.reviewId),
      ),
  });
  return {
    ...{ ...place, __typename: "PullRequestReviewThread", id: `PRRT_${thread.id}`, line, diffSide: thread.side },
    ...{
      isOutdated: outdated,
      isResolved: thread.resolvedBy !== null,
      resolvedBy: actorNode(world, thread.resolvedBy),
    },
    comments: () => thread.comments.map(commentNode),
  };
}

function reviewNode(call, issue, review) {
  const { id, state, commit, createdAt } = review;
  const url = `${issueUrl(call.world, issue)}#pullrequestreview-${id}`;
  return { ...writing(call, review), id: `PRR_${id}`, state, commit: { oid: commit }, submittedAt: createdAt, url };
}
