import { runShape } from "../shapes/ci.js";
import { emit } from "./webhooks.js";

/** A workflow run. Each has a check suite of its own, and here a single job. */
export function addRun(world, { name, sha, branch, event, actor, pull, workflow }) {
  const at = world.timestamp();
  const workflowId = world.runs.find((run) => run.name === name)?.workflowId ?? world.nextId();
  const run = {
    ...{ id: world.nextId(), suiteId: world.nextId(), workflowId, name, sha, branch, event, actor, pull, workflow },
    ...{ attempt: 1, status: "queued", conclusion: null, createdAt: at, updatedAt: at, earlierAttempts: [] },
  };
  world.runs.push(run);
  return run;
}

export function startAttempt(world, run) {
  Object.assign(run, { status: "in_progress", conclusion: null, updatedAt: world.timestamp() });
  const name = run.workflow?.job ?? run.name;
  return addCheck(world, { name, sha: run.sha, run, attempt: run.attempt, suiteId: run.suiteId });
}

export function nextAttempt(run) {
  run.earlierAttempts.push({ ...run });
  run.attempt += 1;
}

export function finishAttempt(world, check, result) {
  updateCheck(world, check, result);
  Object.assign(check.run, { status: "completed", conclusion: result.conclusion, updatedAt: check.completedAt });
}

export function runEvent(world, run) {
  const shape = runShape(world, run);
  const details = { action: "completed", workflow_run: shape, workflow: { id: run.workflowId, name: run.name } };
  return emit(world, { login: run.actor }, "workflow_run", details);
}

export function addCheck(world, fields) {
  const check = { id: world.nextId(), status: "in_progress", conclusion: null, annotations: [], ...fields };
  world.checks.push(Object.assign(check, { startedAt: world.timestamp(), completedAt: null }));
  return check;
}

export function updateCheck(world, check, { conclusion = null, status, ...fields }) {
  const completedAt = conclusion ? world.timestamp() : null;
  const progress = { status: status ?? (conclusion ? "completed" : "in_progress"), conclusion, completedAt };
  return Object.assign(check, fields, progress);
}

export function addStatus(world, { sha, context, state, description = null, targetUrl = null }) {
  const status = { id: world.nextId(), sha, context, state, description, targetUrl, createdAt: world.timestamp() };
  world.statuses.push(status);
  return status;
}
