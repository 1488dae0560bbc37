import { blockersOf } from "../model/dependencies.js";
import { association } from "../shapes/accounts.js";
import { issueNodeId, issueUrl } from "../shapes/issues.js";

const EVENT_TYPES = {
  labeled: ["LabeledEvent", "LABELED_EVENT"],
  unlabeled: ["UnlabeledEvent", "UNLABELED_EVENT"],
  renamed: ["RenamedTitleEvent", "RENAMED_TITLE_EVENT"],
  closed: ["ClosedEvent", "CLOSED_EVENT"],
  reopened: ["ReopenedEvent", "REOPENED_EVENT"],
  merged: ["MergedEvent", "MERGED_EVENT"],
  ready_for_review: ["ReadyForReviewEvent", "READY_FOR_REVIEW_EVENT"],
  convert_to_draft: ["ConvertToDraftEvent", "CONVERT_TO_DRAFT_EVENT"],
  added_to_merge_queue: ["AddedToMergeQueueEvent", "ADDED_TO_MERGE_QUEUE_EVENT"],
  removed_from_merge_queue: ["RemovedFromMergeQueueEvent", "REMOVED_FROM_MERGE_QUEUE_EVENT"],
};
const REACTIONS = {
  THUMBS_UP: "+1",
  THUMBS_DOWN: "-1",
  LAUGH: "laugh",
  HOORAY: "hooray",
  CONFUSED: "confused",
  HEART: "heart",
  ROCKET: "rocket",
  EYES: "eyes",
};

export function issueNode(call, issue) {
  const { world } = call;
  const comments = () => world.comments.filter(({ number }) => number === issue.number);
  return {
    ...writing(call, issue),
    ...{ __typename: "Issue", id: issueNodeId(issue), number: issue.number, title: issue.title },
    ...{ state: issue.state.toUpperCase(), stateReason: issue.stateReason?.toUpperCase() ?? null },
    ...{ closed: issue.state === "closed", closedAt: issue.closedAt, url: issueUrl(world, issue) },
    repository: { nameWithOwner: world.fullName },
    blockedBy: () =>
      blockersOf(issue).map((blocker) => (blocker.repository ? foreignNode(blocker) : issueNode(call, blocker))),
    labels: () => issue.labels.map((name) => ({ name })),
    comments: () => comments().map((comment) => commentNode(call, issue, comment)),
    timelineItems: ({ itemTypes, since }) =>
      [
        ...issue.timeline.filter(({ event }) => event in EVENT_TYPES).map((event) => eventNode(world, event)),
        ...comments().map((comment) => commentNode(call, issue, comment)),
      ]
        .filter(({ itemType }) => !itemTypes || itemTypes.includes(itemType))
        .filter(({ createdAt }) => !since || Date.parse(createdAt) >= Date.parse(since))
        .sort((one, other) => one.databaseId - other.databaseId),
  };
}

function foreignNode({ repository, number, state }) {
  return { __typename: "Issue", number, state: state.toUpperCase(), repository: { nameWithOwner: repository } };
}

/** The fields of anything that a person wrote and may edit. */
export function writing(
  { world, token },
  { id, author, body, createdAt, updatedAt = createdAt, edits = [], reactions = [] },
) {
  const editNode = ({ editor, editedAt, body: diff }) => ({
    editor: actorNode(world, editor),
    editedAt,
    createdAt: editedAt,
    deletedAt: null,
    diff,
  });
  const group = ([content, name]) => ({
    content,
    viewerHasReacted: reactions.some((reaction) => reaction.content === name && reaction.author === token.login),
  });
  return {
    ...{ databaseId: id, fullDatabaseId: String(id), body: body ?? "", createdAt, updatedAt },
    author: actorNode(world, author),
    authorAssociation: association(world, author),
    viewerDidAuthor: author === token.login,
    editor: actorNode(world, edits.at(-1)?.editor),
    lastEditedAt: edits.at(-1)?.editedAt ?? null,
    userContentEdits: () => edits.map(editNode).reverse(),
    reactionGroups: () => Object.entries(REACTIONS).map(group),
  };
}

/** GraphQL leaves `[bot]` off a bot's login, where REST keeps it. */
export function actorNode(world, login) {
  if (!login) return null;
  const { id, type } = world.users.get(login);
  return { __typename: type, id: `U_${id}`, databaseId: id, login: login.replace(/\[bot\]$/, "") };
}

export function commentNode(call, issue, comment) {
  const url = `${issueUrl(call.world, issue)}#issuecomment-${comment.id}`;
  const kind = { __typename: "IssueComment", itemType: "ISSUE_COMMENT" };
  return { ...writing(call, comment), ...kind, id: `IC_${comment.id}`, url, isMinimized: false };
}

function eventNode(world, { id, event, actor, createdAt, label, rename, reason, beforeCommit }) {
  const [__typename, itemType] = EVENT_TYPES[event];
  const details = { label: { name: label }, previousTitle: rename?.from, currentTitle: rename?.to };
  Object.assign(details, { reason, beforeCommit: beforeCommit && { oid: beforeCommit } });
  return { __typename, itemType, id: `E_${id}`, databaseId: id, actor: actorNode(world, actor), createdAt, ...details };
}
