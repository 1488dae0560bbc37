import { complete } from "../contract/complete.js";
import { dependencySummary } from "../model/dependencies.js";
import { subIssueSummary } from "../model/sub-issues.js";
import { apiUrl, association, userShape, webUrl } from "./accounts.js";

const REACTIONS = ["+1", "-1", "laugh", "confused", "heart", "hooray", "eyes", "rocket"];

export const issueUrl = (world, { pull, number }) => webUrl(world, `/${pull ? "pull" : "issues"}/${number}`);
export const issueNodeId = ({ pull, id }) => `${pull ? "PR" : "I"}_${id}`;

/** What an issue and a pull request have in common. */
export function issueFields(world, issue) {
  return {
    ...authored(world, issue),
    node_id: issueNodeId(issue),
    number: issue.number,
    title: issue.title,
    state: issue.state,
    locked: issue.locked,
    labels: issue.labels.map((name) => labelShape(world, name)),
    closed_at: issue.closedAt,
    html_url: issueUrl(world, issue),
  };
}

export function issueShape(world, issue) {
  const { pull, number } = issue;
  const links = { url: apiUrl(world, `/pulls/${number}`), html_url: issueUrl(world, issue) };
  const pullRequest = pull && { ...links, diff_url: null, patch_url: null, merged_at: pull.mergedAt };
  return complete("issue", {
    ...issueFields(world, issue),
    url: apiUrl(world, `/issues/${number}`),
    repository_url: apiUrl(world, ""),
    ...(!pull && {
      issue_dependencies_summary: dependencySummary(world, issue),
      sub_issues_summary: subIssueSummary(issue),
    }),
    ...(issue.parent && { parent_issue_url: apiUrl(world, `/issues/${issue.parent.number}`) }),
    state_reason: issue.stateReason,
    comments: world.comments.filter((comment) => comment.number === number).length,
    reactions: rollup(world, issue),
    ...(pull && { draft: pull.draft, pull_request: pullRequest }),
  });
}

export function foreignIssueShape(world, { id, repository, number, state, body }) {
  const summary = { issue_dependencies_summary: dependencySummary(world, {}) };
  return complete("issue", {
    id,
    number,
    state,
    body,
    repository_url: `${world.url}/api/v3/repos/${repository}`,
    ...summary,
  });
}

export function commentShape(world, comment) {
  return complete("issue-comment", {
    ...authored(world, comment),
    node_id: `IC_${comment.id}`,
    url: apiUrl(world, `/issues/comments/${comment.id}`),
    html_url: `${issueUrl(world, world.issues[comment.number - 1])}#issuecomment-${comment.id}`,
    issue_url: apiUrl(world, `/issues/${comment.number}`),
    reactions: rollup(world, comment),
  });
}

export function authored(world, { id, author, body, createdAt, updatedAt }) {
  const by = { user: userShape(world, author), author_association: association(world, author) };
  return { id, body, ...by, created_at: createdAt, updated_at: updatedAt };
}

export function labelShape(world, name) {
  const label = world.labels.get(name.toLowerCase());
  return complete("label", { ...label, node_id: `LA_${label.id}`, description: label.description ?? "" });
}

export function eventShape(world, { id, event, actor, createdAt, label, rename }) {
  return complete("labeled-issue-event", {
    ...{ id, node_id: `E_${id}`, event, actor: userShape(world, actor), created_at: createdAt, rename },
    label: label && { name: label, color: labelShape(world, label).color },
  });
}

export function reactionShape(world, { id, author, content, createdAt }) {
  return { id, node_id: `RE_${id}`, user: userShape(world, author), content, created_at: createdAt };
}

export function rollup(world, { reactions }) {
  const counts = REACTIONS.map((name) => [name, reactions.filter(({ content }) => content === name).length]);
  return { url: apiUrl(world, "/reactions"), total_count: reactions.length, ...Object.fromEntries(counts) };
}
