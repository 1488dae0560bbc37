import { ciIdle } from "../model/ci.js";
import { findPull } from "../model/pulls.js";
import { dropFromQueue, finishQueue } from "../model/queue.js";
import {
  addCheck,
  addRun,
  addStatus,
  finishAttempt,
  nextAttempt,
  runEvent,
  startAttempt,
  updateCheck,
} from "../model/runs.js";
import { emit } from "../model/webhooks.js";

export function ciControls(world) {
  const onDefaultBranch = () => ({ sha: world.tip(world.defaultBranch), branch: world.defaultBranch });
  return {
    /** `{name, command, job, delayMs, skipsDrafts, skipsAlways, onReady, onBasePush, asStatus}`. It counts from the next push. */
    addWorkflow(workflow) {
      world.workflows.push({ name: "CI", ...workflow });
      return world.workflows.at(-1);
    },

    /** Waits until no CI is running or about to register. Held runs stay held. */
    ciIdle: () => ciIdle(world),

    /** Sets another app's check run: `{name, conclusion, status, title, summary, annotations}`. */
    setCheck(sha, { name, ...result }) {
      const existing = world.checks.find((check) => check.sha === sha && check.name === name && !check.run);
      return updateCheck(world, existing ?? addCheck(world, { sha, name, suiteId: 1 }), result);
    },

    setStatus: (sha, status) => addStatus(world, { sha, ...status }),

    /** An Actions run that lasts until `finish({conclusion, log, annotations})`. Given `rerunOf`, its next attempt. */
    startRun({ name = "CI", event = "pull_request", actor = "maintainer", sha, rerunOf } = {}) {
      const issue = world.issues.find(({ pull }) => pull && pull.headSha === sha);
      const place = {
        ...onDefaultBranch(),
        ...(sha && { sha }),
        ...(issue && { branch: issue.pull.head, pull: issue.number }),
      };
      if (rerunOf) nextAttempt(rerunOf);
      const run = rerunOf ?? addRun(world, { name, event, actor, ...place });
      const check = startAttempt(world, run);
      return { run, check, finish: (result) => finishAttempt(world, check, result) };
    },

    /** Ends the merge queue's CI for a pull request, by default with success: `{name, conclusion, log}`. */
    finishQueue: (number, result = {}) => world.inTurn(() => finishQueue(world, findPull(world, number), result)),
    /** `reason` is such as `merge_conflict`. */
    dropFromQueue: (number, reason) => dropFromQueue(world, findPull(world, number), reason),

    /** The event for a run that has completed; by default the latest one of a workflow. */
    workflowRunEvent(run = world.runs.findLast(({ workflow, status }) => workflow && status === "completed")) {
      if (run?.status !== "completed") throw new Error("No such run has completed. Await ciIdle first.");
      return runEvent(world, run);
    },

    /** The run of the workflow that hears a review, or another `event`, on a pull request's head, and the event of its end. */
    reviewEvent(
      number,
      { name = "Ralph events", event = "pull_request_review", conclusion = "success", by = "maintainer" } = {},
    ) {
      const { headSha: sha, head: branch } = findPull(world, number).pull;
      const run = addRun(world, { name, event, actor: by, sha, branch, pull: number });
      finishAttempt(world, startAttempt(world, run), { conclusion });
      return runEvent(world, run);
    },
    scheduleEvent: (schedule = "0 * * * *") => emit(world, { login: "maintainer" }, "schedule", { schedule }),

    dispatchEvent: ({ inputs = {}, by = "maintainer" } = {}) =>
      emit(world, { login: by }, "workflow_dispatch", { inputs, ref: `refs/heads/${world.defaultBranch}` }),
  };
}
