import { findIssue } from "../model/issues.js";

/** GitHub's own "blocked by" links, which start no workflow, and issues of other repositories. */
export function dependencyControls(world) {
  return {
    /** `blocker` is a number, or what `addForeignIssue` gave. */
    block(number, blocker) {
      (findIssue(world, number).blockedBy ??= []).push(blocker.repository ? blocker : findIssue(world, blocker));
    },
    /** Change its `state` at any time. */
    addForeignIssue(repository, number, body = "") {
      const issue = { id: world.nextId(), repository, number, body, state: "open" };
      (world.foreignIssues ??= []).push(issue);
      return issue;
    },
  };
}
