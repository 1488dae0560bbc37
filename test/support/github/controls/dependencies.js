import { findIssue } from "../model/issues.js";
import { addSubIssue } from "../model/sub-issues.js";

/** GitHub's own "blocked by" links, which start no workflow, and issues of other repositories. */
export function dependencyControls(world) {
  return {
    /** `blocker` is a number, or what `addForeignIssue` gave. */
    block(number, blocker) {
      (findIssue(world, number).blockedBy ??= []).push(blocker.repository ? blocker : findIssue(world, blocker));
    },
    /** Makes one issue a sub-issue of another, as this person. */
    attachSubIssue(parent, child, login = "maintainer") {
      addSubIssue(world, { login }, findIssue(world, parent), findIssue(world, child));
    },
    /** The numbers of an issue's sub-issues, and of what it is blocked by. */
    links(number) {
      const { children = [], blockedBy = [] } = findIssue(world, number);
      return { subIssues: children.map((issue) => issue.number), blockedBy: blockedBy.map((issue) => issue.number) };
    },
    /** Change its `state` at any time. */
    addForeignIssue(repository, number, body = "") {
      const issue = { id: world.nextId(), repository, number, body, state: "open" };
      (world.foreignIssues ??= []).push(issue);
      return issue;
    },
  };
}
