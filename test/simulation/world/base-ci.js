import { AFTER_MERGE } from "../faults/ci.js";
import { SECOND } from "./clock.js";
import { MEND, passesCi } from "./content.js";
import { BASE, RALPH, WRITER } from "./github.js";

/** Above those of Ralph's own jobs. */
const RUN_IDS = 1_000_000;

/** The workflow of the tests, as it runs for each push to the base: one run a commit. */
export class BaseCi {
  isOn = false;
  /** Its workflow has a job that deploys once the tests have passed, and is skipped on pull requests. */
  deploys = false;
  runs = new Map();
  /** Contents that pass the gates and a pull request's CI, and fail here. */
  #breaking = new Set();

  constructor(world) {
    this.world = world;
  }

  /** The base's first commit has long been green. */
  turnOn() {
    this.isOn = true;
    this.runs.set(this.world.github.base, { commit: this.world.github.base, id: -1, results: ["passed"], endsAt: 0 });
  }

  start(commit, by) {
    const { objects, github, dice } = this.world;
    if (!this.isOn || this.runs.has(commit) || (by === RALPH && github.token === "job")) return;
    const { parents, message } = objects.get(commit);
    const isWork = parents.length > 0 && by !== WRITER && !isRevert(message);
    const brought = isWork ? objects.changed(parents[0], commit).filter((path) => path.startsWith("src/")) : [];
    const breaks = () => brought.forEach((path) => this.#breaking.add(objects.files(commit)[path]));
    const fault = isWork ? dice.roll("base ci", AFTER_MERGE)?.act({ breaks, world: this.world }) : undefined;
    const run = { commit, id: RUN_IDS + github.nextId(), results: [] };
    this.runs.set(commit, run);
    this.#attempt(run, fault);
  }

  rerun(id) {
    const run = [...this.runs.values()].find((each) => each.id === id);
    if (this.resultOf(run.commit) === "pending") return false;
    this.world.tell("rerunningOnBase", { run });
    // The sweeps must go on until its result has been seen.
    this.world.recorded++;
    this.#attempt(run);
    return true;
  }

  resultOf(commit) {
    const run = this.runs.get(commit);
    return run && (this.world.clock.now() < run.endsAt ? "pending" : run.results.at(-1));
  }

  #attempt(run, { result, ms } = {}) {
    const { objects, clock, dice } = this.world;
    const files = objects.files(run.commit);
    const isBroken = !(MEND in files) && Object.values(files).some((content) => this.#breaking.has(content));
    const passes = passesCi(files) && !isBroken;
    run.results.push(result ?? (passes ? "passed" : "failed"));
    ms ??= dice.between("base ci time", 2, 12) * SECOND;
    Object.assign(run, { startedAt: clock.now(), endsAt: clock.now() + ms });
    if (run.results.at(-1) !== "failed") return;
    const workflow_run = { event: "push", conclusion: "failure", head_branch: BASE, head_sha: run.commit };
    this.world.trigger({ on: "workflow_run", payload: { action: "completed", workflow_run } }, ms);
  }
}

export function isRevert(title) {
  return /^revert\b/i.test(title);
}
