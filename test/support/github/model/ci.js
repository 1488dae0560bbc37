import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../refusal.js";
import { mergedTree } from "./merge-rules.js";
import { addRun, addStatus, finishAttempt, nextAttempt, runEvent, startAttempt } from "./runs.js";

export async function triggerPullWorkflows(world, actor, issue, action) {
  const marksReady = action === "ready_for_review";
  const startsNothing = (workflow) => actor.kind === "job" && !workflow.asStatus;
  const due = world.workflows.filter((workflow) => !marksReady || (workflow.onReady && !startsNothing(workflow)));
  if (due.length === 0 || !(await mergedTree(world, issue))) return;
  const { headSha: sha, head: branch, draft } = issue.pull;
  const held = actor.kind === "job" && world.settings.holdJobTokenRuns;
  for (const workflow of due) {
    const cause = { sha, branch, event: "pull_request", actor: actor.login, pull: issue.number };
    register(world, workflow, cause, { held, skipped: workflow.skipsAlways || (draft && workflow.skipsDrafts) });
  }
}

export function triggerPushWorkflows(world, actor, sha) {
  const due = world.workflows.filter(({ onBasePush, asStatus }) => onBasePush && (asStatus || actor.kind !== "job"));
  const cause = { sha, branch: world.defaultBranch, event: "push", actor: actor.login };
  for (const workflow of due) register(world, workflow, cause, {});
}

export function approveRun(world, run) {
  nextAttempt(run);
  inBackground(world, perform(world, run));
}

export function rerun(world, run) {
  if (run.status !== "completed") throw new Refusal(403, "This workflow is already running");
  const failed = ["failure", "cancelled", "timed_out"].includes(run.conclusion);
  if (!run.workflow || !failed || run.attempt > 50) throw new Refusal(403, "This workflow run cannot be retried");
  nextAttempt(run);
  inBackground(world, perform(world, run));
}

export async function ciIdle(world) {
  while (world.background.size > 0) await Promise.all(world.background);
}

function register(world, workflow, cause, { held, skipped }) {
  const work = async () => {
    if (workflow.delayMs) await sleep(workflow.delayMs, undefined, { signal: world.closing.signal });
    if (workflow.asStatus) return skipped ? undefined : reportStatus(world, workflow, cause);
    const run = Object.assign(addRun(world, { ...cause, name: workflow.name, workflow }), { skipped });
    if (!held) return perform(world, run);
    Object.assign(run, { status: "completed", conclusion: "action_required" });
  };
  inBackground(world, work());
}

async function perform(world, run) {
  const check = startAttempt(world, run);
  const result = run.skipped ? { conclusion: "skipped" } : await world.runCommand(run.workflow.command, run);
  finishAttempt(world, check, result);
  runEvent(world, run);
}

async function reportStatus(world, { name: context, command }, { sha, event }) {
  addStatus(world, { sha, context, state: "pending" });
  const { conclusion } = await world.runCommand(command, { sha, attempt: 1, event });
  addStatus(world, { sha, context, state: conclusion });
}

function inBackground(world, work) {
  const tracked = work
    .catch((error) => world.closing.signal.aborted || world.violations.push(`The stand-in's CI broke: ${error.stack}`))
    .finally(() => world.background.delete(tracked));
  world.background.add(tracked);
}
