// What the tables of people's faults share. A scene is `{world, target}`.
import { asRest } from "../world/github.js";

const ODDS = 0.00002;

export const issueOf = ({ target }) => target.issue;
export const pullOf = ({ world, target }) => world.github.openPullFrom(target.branch);
export const tipOf = ({ world, target }) => world.github.branches.get(target.branch);
export const threadOf = (scene) => pullOf(scene) ?? issueOf(scene);

export const may = (when, act, weight = 1) => ({ odds: ODDS * weight, when, act });

export function comment(scene, by, body) {
  const { world, target } = scene;
  const issue = asRest(threadOf(scene));
  const payload = { action: "created", issue, comment: world.github.comment(issue.number, by, body) };
  world.trigger({ on: "issue_comment", payload, target });
}

export function strangersWords({ world, target }) {
  const words = world.fresh("intrusion");
  world.tell("intruded", { target, words });
  return words;
}

/** The end of "Ralph events", for a pull request that has lost a label or been closed. */
export function passOn({ world, target }, pull) {
  if (!world.github.hearsReviews) return;
  const workflow_run = { name: "Ralph events", event: "pull_request", head_branch: pull.branch };
  world.trigger({ on: "workflow_run", payload: { action: "completed", workflow_run }, target });
}
