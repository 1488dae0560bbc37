import { blockersOf } from "../model/dependencies.js";
import { addBlocker, addSubIssue, childrenOf } from "../model/sub-issues.js";
import { found, Refusal } from "../refusal.js";
import { foreignIssueShape, issueShape } from "../shapes/issues.js";
import { issueFor } from "./issues.js";
import { created, ok, page } from "./replies.js";

export const dependencyRoutes = {
  "GET /issues/{issue_number}/dependencies/blocked_by"(call) {
    const { world } = call;
    const issue = issueFor(call, "read");
    if (issue.pull) throw new Refusal(404, "Not Found");
    const shape = (blocker) => (blocker.repository ? foreignIssueShape : issueShape)(world, blocker);
    return page(call, blockersOf(issue), shape);
  },

  "POST /issues/{issue_number}/dependencies/blocked_by"(call) {
    const issue = issueFor(call, "write");
    addBlocker(issue, withId(call.world, call.body.issue_id));
    return created(issueShape(call.world, issue));
  },

  "GET /issues/{issue_number}/sub_issues": (call) =>
    page(call, childrenOf(issueFor(call, "read")), (child) => issueShape(call.world, child)),

  "POST /issues/{issue_number}/sub_issues"(call) {
    const { world, token, body } = call;
    const parent = issueFor(call, "write");
    addSubIssue(world, token, parent, withId(world, body.sub_issue_id));
    return created(issueShape(world, parent));
  },

  "GET /issues/{issue_number}/parent": (call) => ok(issueShape(call.world, found(issueFor(call, "read").parent))),
};

/** A number is not an id. */
function withId(world, id) {
  return found(world.issues.find((issue) => issue.id === id && !issue.deleted));
}
