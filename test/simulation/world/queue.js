import { QUEUE_FAULTS } from "../faults/ci.js";
import { WHILE_QUEUED } from "../faults/people.js";
import { MINUTE, SECOND } from "./clock.js";
import { passesCi } from "./content.js";
import { BASE, QUEUE } from "./github.js";

/** The merge queue. It keeps `entry` and `removals` on each pull request, and merges whether or not a job is running. */
export class Queue {
  constructor(world) {
    this.world = world;
  }

  add(pull, by) {
    const { clock, dice } = this.world;
    const entry = (pull.entry = { by });
    pull.queuedBy = by;
    const { ms = dice.between("queue time", 5, 90) * SECOND, why } = dice.roll("in queue", QUEUE_FAULTS)?.act() ?? {};
    clock.after(ms, () => pull.entry === entry && this.#finish(pull, why));
    if (ms > 30 * MINUTE) clock.after(10 * MINUTE, () => this.#meetPeople(pull));
  }

  remove(pull, why, by = QUEUE) {
    if (!pull.entry) return;
    pull.entry = undefined;
    pull.removals.push({ why, by, at: Date.parse(this.world.clock.stamp()) });
  }

  /** A slow queue leaves time for a person to act, and for a sweep to find that. */
  #meetPeople({ branch }) {
    const { world } = this;
    const scene = { world, target: world.targets.find((target) => target.branch === branch) };
    world.dice.roll("while queued", WHILE_QUEUED, scene)?.act(scene);
    world.trigger({ on: "schedule" }, 10 * MINUTE);
  }

  #finish(pull, fault) {
    const { github, objects } = this.world;
    const { tree, conflicts } = objects.merge(pull.head, github.base);
    const why =
      (pull.state !== "open" || pull.draft ? "other" : conflicts.length > 0 ? "conflict" : fault) ??
      (passesCi(objects.files(tree)) ? "merged" : "failed");
    this.remove(pull, why);
    if (why === "merged") github.squash(pull, QUEUE);
    const workflow_run = { head_branch: `gh-readonly-queue/${BASE}/pr-${pull.number}-${github.base}`, head_sha: tree };
    this.world.trigger({ on: "workflow_run", payload: { action: "completed", workflow_run } });
  }
}
