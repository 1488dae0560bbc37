import { Refusal } from "../refusal.js";
import { record } from "./issues.js";
import { hasQueue, mergedTree, unmetRules } from "./merge-rules.js";
import { merge } from "./merge.js";
import { addRun, finishAttempt, runEvent, startAttempt } from "./runs.js";

const QUEUE = { login: "github-merge-queue[bot]", kind: "person" };

export async function enqueue(world, actor, issue, expectedHead) {
  const { pull } = issue;
  const refuse = (why) => new Refusal(422, `Pull request ${why}`);
  if (!hasQueue(world, pull.base)) throw refuse("targets a branch that has no merge queue");
  if (issue.state !== "open" || pull.draft) throw refuse(pull.draft ? "is in draft" : "is closed");
  if (pull.queueEntry) throw refuse("is already in the queue");
  if (expectedHead && expectedHead !== pull.headSha) throw refuse("Head branch was modified");
  if (!(await mergedTree(world, issue))) throw refuse("is not mergeable");
  const [unmet] = await unmetRules(world, issue);
  if (unmet) throw refuse(unmet);
  pull.queueEntry = { state: "AWAITING_CHECKS", startsCi: actor.kind !== "job" };
  record(world, actor, issue, "added_to_merge_queue");
}

export function dequeue(world, actor, issue, details = { reason: "manual" }) {
  if (!issue.pull.queueEntry) throw new Refusal(422, "Pull request is not in the queue");
  issue.pull.queueEntry = undefined;
  record(world, actor, issue, "removed_from_merge_queue", details);
}

export function dropFromQueue(world, issue, reason) {
  dequeue(world, QUEUE, issue, { reason });
}

/** Runs the queue's CI on the entry, with this result, and merges or removes it. Gives the event of that run's end. */
export async function finishQueue(world, issue, { name = "CI", conclusion = "success", log }) {
  const { pull, number } = issue;
  if (!pull.queueEntry?.startsCi) throw new Error(`No CI is running for #${number} in the merge queue.`);
  const [base, tree] = [world.tip(pull.base), await mergedTree(world, issue)];
  const sha = await world.git.commitTree({ tree, parents: [base], message: issue.title, login: issue.author });
  const branch = `gh-readonly-queue/${pull.base}/pr-${number}-${base}`;
  const run = addRun(world, { name, sha, branch, event: "merge_group", actor: QUEUE.login });
  finishAttempt(world, startAttempt(world, run), { conclusion, log });
  const passed = conclusion === "success";
  dequeue(world, QUEUE, issue, { reason: passed ? "merged" : "failed_checks", beforeCommit: sha });
  if (passed) await merge(world, QUEUE, issue, { method: "squash" });
  return runEvent(world, run);
}
