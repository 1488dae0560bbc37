import { checkLength, found, invalid, Refusal } from "../refusal.js";
import { commentShape, issueShape, labelShape } from "../shapes/issues.js";
import { pullShape } from "../shapes/pulls.js";
import { canWrite } from "./accounts.js";
import { emit } from "./webhooks.js";

/** Issues and pull requests share their numbers, labels and comments; a pull request is an issue with `pull`. */
export function createIssue(world, actor, { title, body = null, pull }) {
  const resource = pull ? "PullRequest" : "Issue";
  checkLength(resource, body);
  checkTitle(resource, title);
  const at = world.timestamp();
  const issue = {
    ...{ id: world.nextId(), number: world.issues.length + 1, author: actor.login, title, body, pull },
    ...{ state: "open", stateReason: null, createdAt: at, updatedAt: at, closedAt: null },
    ...{ labels: [], timeline: [], edits: [], reactions: [], locked: false },
  };
  world.issues.push(issue);
  return issue;
}

export function findIssue(world, number) {
  const issue = found(world.issues[Number(number) - 1]);
  if (issue.deleted) throw new Refusal(410, "This issue was deleted");
  return issue;
}

/** Its number is not used again. */
export function deleteIssue(world, actor, issue) {
  const event = announce(world, actor, issue, "deleted");
  issue.deleted = true;
  world.comments = world.comments.filter(({ number }) => number !== issue.number);
  return event;
}

export function announce(world, actor, issue, action, details = {}) {
  if (!issue.pull) return emit(world, actor, "issues", { action, issue: issueShape(world, issue), ...details });
  const subject = { number: issue.number, pull_request: pullShape(world, issue) };
  return emit(world, actor, "pull_request", { action, ...subject, ...details });
}

export function record(world, actor, issue, event, details = {}) {
  issue.updatedAt = world.timestamp();
  issue.timeline.push({ id: world.nextId(), event, actor: actor.login, createdAt: issue.updatedAt, ...details });
}

export function editIssue(world, actor, issue, { title = issue.title, body = issue.body }) {
  checkLength("Issue", body);
  checkTitle("Issue", title);
  const changes = {};
  if (title !== issue.title) {
    changes.title = { from: issue.title };
    record(world, actor, issue, "renamed", { rename: { from: issue.title, to: title } });
  }
  if (body !== issue.body) {
    changes.body = { from: issue.body };
    revise(world, actor, issue, body);
  }
  issue.title = title;
  return Object.keys(changes).length > 0 ? announce(world, actor, issue, "edited", { changes }) : undefined;
}

export function setState(world, actor, issue, state, reason = "completed") {
  if (issue.state === state) return undefined;
  if (issue.pull?.mergedAt && state === "open") throw invalid("PullRequest", "state cannot be changed. It is merged.");
  const action = state === "closed" ? "closed" : "reopened";
  issue.state = state;
  issue.stateReason = state === "closed" ? reason : "reopened";
  issue.closedAt = state === "closed" ? world.timestamp() : null;
  record(world, actor, issue, action);
  return announce(world, actor, issue, action);
}

/** Label names ignore letter case, and an unknown label is created by using it. */
export function ensureLabel(world, name, { color = "ededed", description = null } = {}) {
  const key = name.toLowerCase();
  if (!world.labels.has(key)) world.labels.set(key, { id: world.nextId(), name, color, description });
  return world.labels.get(key);
}

export function addLabel(world, actor, issue, labelName) {
  const { name } = ensureLabel(world, labelName);
  if (issue.labels.includes(name)) return undefined;
  issue.labels.push(name);
  record(world, actor, issue, "labeled", { label: name });
  return announce(world, actor, issue, "labeled", { label: labelShape(world, name) });
}

export function removeLabel(world, actor, issue, labelName) {
  const present = issue.labels.find((label) => label.toLowerCase() === labelName.toLowerCase());
  const name = found(present, "Label does not exist");
  issue.labels = issue.labels.filter((label) => label !== name);
  record(world, actor, issue, "unlabeled", { label: name });
  return announce(world, actor, issue, "unlabeled", { label: labelShape(world, name) });
}

/** Only users with write access get past a lock. The job's token and Apps do not. */
export function isLockedFor(world, actor, issue) {
  return issue.locked && !canWrite(world, actor.login);
}

export function addComment(world, actor, issue, body) {
  if (isLockedFor(world, actor, issue)) throw new Refusal(403, "Unable to create comment because issue is locked.");
  checkComment(body);
  issue.updatedAt = world.timestamp();
  const times = { createdAt: issue.updatedAt, updatedAt: issue.updatedAt };
  const origin = { id: world.nextId(), number: issue.number, author: actor.login };
  const comment = { ...origin, ...times, body, edits: [], reactions: [] };
  world.comments.push(comment);
  return announceComment(world, actor, comment, "created");
}

export function findComment(world, id) {
  return found(world.comments.find((comment) => comment.id === Number(id)));
}

export function editComment(world, actor, comment, body) {
  checkComment(body);
  const changes = { body: { from: comment.body } };
  revise(world, actor, comment, body);
  findIssue(world, comment.number).updatedAt = comment.updatedAt;
  return announceComment(world, actor, comment, "edited", { changes });
}

export function deleteComment(world, actor, comment) {
  world.comments.splice(world.comments.indexOf(comment), 1);
  findIssue(world, comment.number).updatedAt = world.timestamp();
  return announceComment(world, actor, comment, "deleted");
}

// The first edit also lists the original text, as GitHub's edit history does.
export function revise(world, actor, subject, body) {
  const edit = (editor, editedAt, text) => subject.edits.push({ id: world.nextId(), editor, editedAt, body: text });
  if (subject.edits.length === 0) edit(subject.author, subject.createdAt, subject.body);
  subject.body = body;
  subject.updatedAt = world.timestamp();
  edit(actor.login, subject.updatedAt, body);
}

function announceComment(world, actor, comment, action, details = {}) {
  const issue = issueShape(world, findIssue(world, comment.number));
  return emit(world, actor, "issue_comment", { action, issue, comment: commentShape(world, comment), ...details });
}

function checkComment(body) {
  checkLength("IssueComment", body);
  if (body.trim() === "") throw invalid("IssueComment", "Body cannot be blank");
}

function checkTitle(resource, title) {
  if (!title?.trim()) throw invalid(resource, "title cannot be blank");
  if ([...title].length > 256) throw invalid(resource, "title is too long (maximum is 256 characters)");
}
