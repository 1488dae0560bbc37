import { GATE_FAULTS } from "../faults/gates.js";
import { REVIEWER_FAULTS, reviewHonestly, WHOLE_FAULTS } from "../faults/reviewers.js";
import { PLANNER_FAULTS, planHonestly } from "../faults/split.js";
import { WORKER_FAULTS, workHonestly } from "../faults/workers.js";
import { SECOND } from "../world/clock.js";
import { SUBMODULE, passesGates } from "../world/content.js";

const ROLES = {
  worker: { faults: WORKER_FAULTS, usual: workHonestly },
  planner: { faults: PLANNER_FAULTS, usual: planHonestly },
  reviewer: { faults: REVIEWER_FAULTS, usual: reviewHonestly },
};

/** Every call costs a dollar. */
export function memoryAgents(job, workspace) {
  const { world } = job;
  return {
    prepare: async () => undefined,
    async call(call) {
      const { disk, state } = workspace;
      const scene = { world, job, target: job.target, disk, state, call, shown: { ...disk } };
      const told = [call.prompt, ...state.values()].join("\n");
      if (call.iteration === 0 && !told.includes("<stories>")) return consult(job, call, told);
      world.tell("calling", scene);
      const role = call.role === "worker" && job.target.large ? "planner" : call.role;
      const onWhole = told.includes("<stories>") ? world.dice.roll("whole", WHOLE_FAULTS) : undefined;
      const { faults, usual } = ROLES[role];
      const { ms, means, waives, ...said } = ((onWhole ?? world.dice.roll(role, faults, scene))?.act ?? usual)(scene);
      const paid = (job.inFlight = {
        job,
        target: job.target,
        call,
        shown: scene.shown,
        left: { ...disk },
        told,
        gaveUp: state.has("RALPH-BLOCKED.md"),
        means,
        waives,
        lost: job.outlivedItsLocks,
      });
      const cutShort = await takeTime(job, `in ${call.role}`, ms, call);
      if (cutShort) return { status: cutShort, reply: "", usage: {} };

      const result = { status: "answered", reply: "", usage: { costUsd: 1 }, ...said };
      call.onActivity(result.message ?? result.reply.slice(0, 80));
      if (result.status === "answered") world.tell("answered", paid);
      return result;
    },
  };
}

/** `/ralph ask` and `/ralph review`, which belong to no run. */
async function consult(job, call, told) {
  job.inFlight = { told, lost: job.outlivedItsLocks };
  job.world.tell("consulting", job.inFlight);
  const cutShort = await takeTime(job, "in question", undefined, call);
  if (cutShort) job.stumble();
  return { status: cutShort ?? "answered", reply: cutShort ? "" : '{"verdict": "SHIP"}', usage: {} };
}

export function memoryShell(job, workspace) {
  const { world } = job;
  /** Every command writes to its home. These say whose code each was. */
  let written;
  let homeOf = "change";
  const reset = async () => void (written = { base: [], change: [], gates: [] });
  void reset();
  return {
    async useHomeOf(code) {
      homeOf = code;
      written.gates = [];
    },
    reset,
    async run(call) {
      const { disk, state, submodule } = workspace;
      const shown = { ...disk, [SUBMODULE]: submodule };
      if (submodule === undefined) delete shown[SUBMODULE];
      // In a sweep, a second opinion comes before any run has been turned to.
      const target = (job.target ??= world.targets[0]);
      const isBases = (tip) => world.objects.files(tip)[target.file] === disk[target.file];
      const hasChange = !world.github.baseTips.some(isBases);
      const found = [...written.base, ...(homeOf === "change" ? written.change : []), ...written.gates];
      world.tell("usingHome", { job, found, hasChange });
      written[call.command === "install" ? homeOf : "gates"].push({ target, hasChange });

      const honest =
        call.command === "install" || passesGates(shown)
          ? { status: "passed", exitCode: 0, output: "ok\n" }
          : { status: "failed", exitCode: 1, output: "1 test failed\n" };
      const { ms, ...result } = { ...honest, ...world.dice.roll("gate", GATE_FAULTS)?.act({ disk, state, call }) };
      job.inFlight = undefined;
      const cutShort = await takeTime(job, "in gate", ms, call);
      if (cutShort) return { status: cutShort, output: "" };

      call.onActivity(result.output.slice(0, 80).trim());
      if (result.status === "passed") world.tell("gatePassed", { command: call.command, shown });
      return result;
    },
  };
}

/** How the process was cut short, if it was. */
async function takeTime(job, site, ms, { timeoutMs, signal }) {
  ms ??= job.world.dice.between("process time", 1, 12) * SECOND;
  await job.spend(site, Math.min(ms, timeoutMs), signal);
  return signal.aborted ? "aborted" : ms > timeoutMs ? "timed-out" : undefined;
}
