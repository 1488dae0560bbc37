import { invalid } from "../refusal.js";

const MAX_CHILDREN = 100;
const MAX_BLOCKERS = 50;

export function childrenOf(issue) {
  return (issue.children ?? []).filter(({ deleted }) => !deleted);
}

export function subIssueSummary(issue) {
  const { length: total } = childrenOf(issue);
  const completed = childrenOf(issue).filter(({ state }) => state === "closed").length;
  return { total, completed, percent_completed: total && Math.floor((100 * completed) / total) };
}

/** Linking starts no workflow, and leaves `updated_at` alone. */
export function addSubIssue(world, actor, parent, child) {
  const refuse = (message) => invalid("Issue", message);
  if (child.pull || parent.pull) throw refuse("Sub issue may only be an issue");
  if (child === parent) throw refuse("Sub issue cannot be the same as the source issue");
  if (child.parent) throw refuse("Issue may not contain duplicate sub-issues and Sub issue may only have one parent");
  for (let above = parent; above; above = above.parent)
    if (above === child) throw refuse("Sub issue would create a cycle");
  if (childrenOf(parent).length >= MAX_CHILDREN) throw refuse("Parent cannot have more than 100 sub-issues");
  (parent.children ??= []).push(child);
  child.parent = parent;
  const note = (issue, event) =>
    issue.timeline.push({ id: world.nextId(), event, actor: actor.login, createdAt: world.timestamp() });
  note(parent, "sub_issue_added");
  note(child, "parent_issue_added");
}

export function addBlocker(issue, blocker) {
  const refuse = (message) => invalid("Issue", message);
  const reaches = (from) => from === issue || (from.blockedBy ?? []).some(reaches);
  if (blocker.pull || issue.pull) throw refuse("Target issue may only be an issue");
  if (blocker === issue) throw refuse("Target issue cannot be the same as the source issue");
  if (issue.blockedBy?.includes(blocker)) throw refuse("Target issue has already been taken");
  if (reaches(blocker)) throw refuse("Target issue may not create a circular dependency");
  if (issue.blockedBy?.length >= MAX_BLOCKERS) throw refuse("Issue cannot be blocked by more than 50 issues");
  (issue.blockedBy ??= []).push(blocker);
}
