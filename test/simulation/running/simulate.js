import { ON_TRIGGER } from "../faults/jobs.js";
import { PEOPLE } from "../faults/people.js";
import { PROMISES } from "../promises/all.js";
import { DAY, MINUTE } from "../world/clock.js";
import { removeObstacles } from "../world/obstacles.js";
import { World } from "../world/world.js";
import { runJob } from "./run-job.js";
import { FILES, stage } from "./stage.js";

const STORMY_SWEEPS = 2;
/** While no job runs, people have this many times as long to act as between two requests. */
const IDLE_DANGER = 200;
const MAX_HELPS = 30;
const DEEDS = ["began", "heard", "moved", "reran", "ci-failed", "enqueued", "dequeued", "ended"];
const PAST_ANY_LIMIT = 70 * MINUTE;
const PAST_WAITING_FOR_CI = 8 * DAY;

/**
 * One seed: a storm of faults, a calm in which every run must come to rest, and a maintainer who then does what Ralph
 * waits for, after which every run must end. With a `script`, only its faults strike.
 */
export async function simulate(seed, { script, trace } = {}) {
  const world = new World({ seed, script, trace, files: FILES, onTrigger: (event) => startJobs(world, event) });
  const watchersOf = (checks, at) => checks.map((watch) => watch(world, (why) => world.broke(at + 1, why)));
  world.watchers = [tally(world), world.holds, ...PROMISES.flatMap(watchersOf)];
  stage(world);

  for (let round = 0; round < STORMY_SWEEPS; round++) {
    await settle(world);
    const scene = { world, target: world.targets[round % world.targets.length] };
    world.dice.roll("idle", PEOPLE, scene, IDLE_DANGER)?.act(scene);
    world.trigger({ on: "schedule" }, 25 * MINUTE);
  }
  await settle(world);

  world.dice.calm = true;
  world.say("The faults cease.");
  await sweepUntilQuiet(world);
  world.tell("resting", { helped: false });
  const helped = new Set();
  while (!world.failure && removeObstacles(world, helped)) {
    if (helped.size > MAX_HELPS) world.broke(6, "The maintainer is needed again and again.");
    world.say("The maintainer does all that Ralph can be waiting for.");
    await sweepUntilQuiet(world);
  }
  if (helped.size > 0) world.tell("resting", { helped: true });
  return { seed, failure: world.failure, script: world.dice.struck, counts: world.counts };
}

function startJobs(world, event) {
  const jobs = world.dice.roll("trigger", ON_TRIGGER)?.act() ?? 1;
  for (let job = 0; job < jobs; job++) void runJob(world, event);
}

function settle(world) {
  return world.clock.runOut(() => world.failure !== undefined);
}

/** Sweeps until neither an hour nor a week more makes a difference. */
async function sweepUntilQuiet(world) {
  const sweepRecords = async (gap) => {
    const before = world.recorded;
    world.trigger({ on: "schedule" }, gap);
    await settle(world);
    return world.recorded > before;
  };
  while (
    (await sweepRecords(PAST_ANY_LIMIT)) ||
    (await lookAtAll(world, sweepRecords)) ||
    (await sweepRecords(PAST_WAITING_FOR_CI))
  )
    continue;
}

/** New settings void every fingerprint. A run that a sweep has just passed over must then have nothing to do. */
async function lookAtAll(world, sweepRecords) {
  const passedOver = [...world.github.refs.values()].filter(({ files }) => files.fingerprint);
  if (passedOver.length === 0) return false;
  const waits = passedOver.map(({ files }) => files.journal.match(/(?<="type":"parked".*?"code":")[\w-]+/g).at(-1));
  world.fullLooks = (world.fullLooks ?? 0) + 1;
  const deeds = () => DEEDS.map((type) => world.counts.get(`event ${type}`)).join();
  const before = deeds();
  const recorded = await sweepRecords(0);
  if (deeds() !== before) world.broke(6, `A sweep passed over a run that could have gone on (${waits.join(", ")}).`);
  return recorded;
}

function tally(world) {
  return {
    deciding({ job, step }) {
      world.count(`step ${step.do}`);
      if (step.do !== "look" && step.do !== "record") job.say(`${step.do} ${step.for ?? step.post?.kind ?? ""}`);
    },
  };
}
