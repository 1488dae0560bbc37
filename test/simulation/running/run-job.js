import { triggerOf } from "../../../src/entry/action/trigger.js";
import { dispatch } from "../../../src/job/dispatch.js";
import { memoryJob } from "../ports/ports.js";
import { LABEL, WRITER } from "../world/github.js";
import { Job } from "../world/job.js";

/** Hands an event to Ralph's own code, on a fresh runner, and tells the world what came of it. */
export async function runJob(world, { on, payload = {}, target }) {
  const trigger = triggerOf({ name: on, payload, runId: world.github.nextId(), actor: WRITER }, LABEL);
  if (trigger.kind === "none") return;
  const job = Object.assign(new Job(world), { target });
  job.say(`starts (${on})`);
  // On a plan that means `/ralph resume`. Unlike a comment, it reaches Ralph only through its own job.
  if (trigger.byHand) world.tell("commanded", { target, name: "resume", byHand: true });
  try {
    const { results } = await dispatch(memoryJob(job, trigger.kind === "label" ? trigger : undefined), trigger);
    for (const result of results) report(job, result);
  } catch (error) {
    job.say(`throws ${error.stack}`);
    world.tell("erred", { message: error.message });
  }
  job.say("ends");
  job.ended = true;
}

function report(job, { outcome, number, reason, run }) {
  const { world } = job;
  job.say(`reports ${outcome}${number ? ` on #${number}` : ""}: ${reason.code} ${run ? "" : (reason.detail ?? "")}`);
  world.count(`outcome ${outcome}`);
  if (reason.code === "error" && !run) world.tell("erred", { message: reason.detail });
  if (number === undefined) world.tell("reportedOnPlan", { outcome, reason });
}
