import { need } from "../model/accounts.js";
import { hasQueue } from "../model/merge-rules.js";
import { setDraft } from "../model/pulls.js";
import { dequeue, enqueue } from "../model/queue.js";
import { found } from "../refusal.js";
import { ordered } from "../rest/replies.js";
import { issueNodeId } from "../shapes/issues.js";
import { actorNode, commentNode, issueNode, writing } from "./issues.js";
import { pullNode, pullState, threadNode } from "./pulls.js";

/** The queries and mutations that one request can reach. */
export function root(call) {
  const { world, token } = call;
  return {
    // The viewer is typed as a user, so here a bot keeps its `[bot]`.
    viewer: () => ({ ...actorNode(world, token.login), login: token.login }),
    repository({ owner, name }) {
      const fullName = `${owner}/${name}`;
      const message = `Could not resolve to a Repository with the name '${fullName}'.`;
      return found(fullName === world.fullName ? repositoryNode(call) : undefined, message);
    },
    node({ id }) {
      const { issue, thread, comment, __typename, post } = findNode(world, id);
      if (post) return { ...writing(call, post), __typename, id };
      if (comment) return commentNode(call, issue, comment);
      return thread ? threadNode(call, issue, thread) : node(call, issue);
    },
    markPullRequestReadyForReview: ({ input }) => changeDraft(call, input, false),
    convertPullRequestToDraft: ({ input }) => changeDraft(call, input, true),
    async enqueuePullRequest({ input }) {
      const { issue } = findToChange(call, input.pullRequestId, "PR_");
      await enqueue(world, token, issue, input.expectedHeadOid);
      return { mergeQueueEntry: issue.pull.queueEntry, clientMutationId: input.clientMutationId };
    },
    dequeuePullRequest({ input }) {
      dequeue(world, token, findToChange(call, input.id, "PR_").issue);
      return { clientMutationId: input.clientMutationId };
    },
    resolveReviewThread({ input }) {
      const { issue, thread } = findToChange(call, input.threadId, "PRRT_");
      thread.resolvedBy ??= token.login;
      return { thread: threadNode(call, issue, thread), clientMutationId: input.clientMutationId };
    },
  };
}

function repositoryNode(call) {
  const { world } = call;
  const one =
    (kind, isKind) =>
    ({ number }) => {
      const issue = world.issues.filter(isKind).find((candidate) => candidate.number === number);
      return node(call, found(issue, `Could not resolve to ${kind} with the number of ${number}.`));
    };
  const list = (issues, { labels, orderBy, since }) => {
    // Unlike REST, GraphQL lists what has any one of the labels.
    const wanted = labels?.map((label) => label.toLowerCase());
    const labelled = issues.filter(
      (issue) => !wanted || issue.labels.some((name) => wanted.includes(name.toLowerCase())),
    );
    const order = {
      since,
      sort: orderBy?.field === "UPDATED_AT" && "updated",
      direction: orderBy?.direction.toLowerCase(),
    };
    return ordered(labelled, order, "asc").map((issue) => node(call, issue));
  };
  const ref = (name) => {
    const oid = world.refs.get(name) ?? world.tip(name);
    const branch = name.replace("refs/heads/", "");
    const refUpdateRule = branch === world.defaultBranch ? updateRuleNode(world.settings.protection) : null;
    return oid ? { name: branch, target: { __typename: "Commit", oid }, refUpdateRule } : null;
  };
  return {
    ...{ id: "R_1", name: world.repo, nameWithOwner: world.fullName, isPrivate: world.settings.private },
    defaultBranchRef: () => ref(world.defaultBranch),
    ref: ({ qualifiedName }) => ref(qualifiedName),
    object: ({ oid }) => ({
      ...{ __typename: "Commit", oid },
      associatedPullRequests: world.issues.filter(({ pull }) => pull?.mergeSha === oid).map((one) => node(call, one)),
    }),
    mergeQueue: ({ branch = world.defaultBranch }) => (hasQueue(world, branch) ? { id: "MQ_1" } : null),
    issue: one("an Issue", ({ pull, deleted }) => !pull && !deleted),
    pullRequest: one("a PullRequest", ({ pull }) => pull),
    issueOrPullRequest: one("an issue or pull request", ({ deleted }) => !deleted),
    issues({ filterBy, ...args }) {
      const { states, ...filters } = { ...args, ...filterBy };
      const isWanted = ({ pull, state, deleted }) =>
        !pull && !deleted && (!states || states.includes(state.toUpperCase()));
      return list(world.issues.filter(isWanted), filters);
    },
    pullRequests({ states, headRefName, baseRefName, ...filters }) {
      const pulls = world.issues
        .filter((issue) => issue.pull && (!states || states.includes(pullState(issue))))
        .filter(({ pull }) => pull.head === (headRefName ?? pull.head) && pull.base === (baseRefName ?? pull.base));
      return list(pulls, filters);
    },
  };
}

function updateRuleNode(protection) {
  if (!protection) return null;
  return {
    requiredApprovingReviewCount: protection.approvals ?? null,
    requiresCodeOwnerReviews: false,
    requiresConversationResolution: Boolean(protection.resolvedThreads),
    requiresSignatures: Boolean(protection.signatures),
  };
}

function node(call, issue) {
  need(call, issue.pull ? "pull_requests" : "issues", "read");
  return issue.pull ? pullNode(call, issue) : issueNode(call, issue);
}

async function changeDraft(call, { pullRequestId, clientMutationId }, draft) {
  const { issue } = findToChange(call, pullRequestId, "PR_");
  await setDraft(call.world, call.token, issue, draft);
  return { pullRequest: pullNode(call, issue), clientMutationId };
}

function findToChange(call, id, prefix) {
  need(call, "pull_requests", "write");
  need(call, "contents", "write");
  return findNode(call.world, id, prefix);
}

function findNode(world, id, prefix = "") {
  const nodes = world.issues.flatMap((issue) => [
    { id: issueNodeId(issue), issue },
    ...world.comments
      .filter(({ number }) => number === issue.number)
      .map((comment) => ({ id: `IC_${comment.id}`, issue, comment })),
    ...(issue.pull?.threads ?? []).map((thread) => ({ id: `PRRT_${thread.id}`, issue, thread })),
    ...(issue.pull?.reviews ?? []).map((post) => ({ id: `PRR_${post.id}`, __typename: "PullRequestReview", post })),
    ...(issue.pull?.threads ?? [])
      .flatMap(({ comments }) => comments)
      .map((post) => ({ id: `PRRC_${post.id}`, __typename: "PullRequestReviewComment", post })),
  ]);
  const match = nodes.find((candidate) => candidate.id === id && id.startsWith(prefix));
  return found(match, `Could not resolve to a node with the global id of '${id}'.`);
}
