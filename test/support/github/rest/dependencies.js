import { blockersOf } from "../model/dependencies.js";
import { Refusal } from "../refusal.js";
import { foreignIssueShape, issueShape } from "../shapes/issues.js";
import { issueFor } from "./issues.js";
import { page } from "./replies.js";

export const dependencyRoutes = {
  "GET /issues/{issue_number}/dependencies/blocked_by"(call) {
    const { world } = call;
    const issue = issueFor(call, "read");
    if (issue.pull) throw new Refusal(404, "Not Found");
    const shape = (blocker) => (blocker.repository ? foreignIssueShape : issueShape)(world, blocker);
    return page(call, blockersOf(issue), shape);
  },
};
