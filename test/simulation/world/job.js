import { OutageError } from "../../../src/core/errors.js";
import { AFTER_WRITE, BEFORE_REQUEST, WHILE_BUSY } from "../faults/jobs.js";
import { PEOPLE } from "../faults/people.js";

const LATENCY_MS = 40;
const BY_GIT = /^(fetch|list (refs|journals)|read (journals?|lock)|take|append|push|renew|release|(un)?lock \w+)$/;
/** Trouble gathers where a race does harm: at writes, and on the way to the merge. */
const DANGER = { read: 1, write: 6, busy: 20, "look at pull": 15, merge: 40, enqueue: 40 };

/** One runner. All that it does to the world goes through `read`, `write` and `spend`, where faults strike. */
export class Job {
  cancellation = new AbortController();
  /** What it is working on now. */
  target = undefined;
  /** The agent call that has been paid for, until the job gets any further. */
  inFlight = undefined;
  /** A promise that its next request has to wait for. */
  heldUp = undefined;
  dead = false;
  /** Whether GitHub knows that it has ended. */
  ended = false;
  /** Until then it does nothing, and renews no lock. */
  wakesAt = 0;
  outlivedItsLocks = false;

  constructor(world) {
    this.world = world;
    this.id = world.jobs.push(this);
    const { clock } = world;
    this.clock = { now: () => clock.now(), sleep: (ms) => clock.sleep(ms), every: (ms, tick) => this.#every(ms, tick) };
  }

  read(site, effect) {
    return this.#request(site, effect, DANGER[site] ?? DANGER.read);
  }

  async write(site, effect) {
    const result = await this.#request(site, effect, DANGER[site] ?? DANGER.write);
    this.say(`  wrote: ${site}`);
    this.world.dice.roll(`after ${site}`, AFTER_WRITE, this)?.act(this);
    return this.dead ? never() : result;
  }

  /** Time in an agent or a gate. */
  async spend(site, ms, signal) {
    const { clock, dice } = this.world;
    if (this.#halted) return never();
    await clock.sleep(ms / 2, signal);
    if (this.#halted) return never();
    this.#meetPeople(site, DANGER.busy);
    dice.roll(site, WHILE_BUSY, this)?.act(this);
    await clock.sleep(ms / 2, signal);
    await this.#wake();
    if (this.#halted) return never();
  }

  /** Something has cut across the job, which may cost it the phase in flight. */
  stumble() {
    if (this.inFlight) this.inFlight.lost = true;
  }

  kill({ noticed }) {
    this.stumble();
    this.dead = true;
    this.ended = noticed;
  }

  suspend(ms) {
    this.stumble();
    this.outlivedItsLocks = true;
    this.wakesAt = this.world.clock.now() + ms;
  }

  say(line) {
    if (!this.dead) this.world.say(`job ${this.id}: ${line}`);
  }

  get #halted() {
    return this.dead || this.world.failure !== undefined;
  }

  async #request(site, effect, danger) {
    const { clock, dice, github } = this.world;
    if (this.wakesAt) await this.#wake();
    await clock.pass(LATENCY_MS);
    if (this.#halted) return never();
    this.#meetPeople(site, danger);
    if (this.heldUp) await this.heldUp.finally(() => (this.heldUp = undefined));
    dice.roll(site, BEFORE_REQUEST, this, danger)?.act(this);
    if (this.#halted) return never();
    const down = clock.now() < github.downUntil || (clock.now() < github.apiDownUntil && !BY_GIT.test(site));
    if (down) this.fail(new OutageError("GitHub is down."));
    return effect();
  }

  fail(error) {
    this.stumble();
    throw error;
  }

  #every(ms, tick) {
    const { clock } = this.world;
    const fire = () => {
      if (this.dead || this.ended) return;
      timer = clock.after(ms, fire);
      if (!this.wakesAt) tick();
    };
    let timer = clock.after(ms, fire);
    return () => clock.cancel(timer);
  }

  #meetPeople(site, danger) {
    if (!this.target) return;
    const scene = { world: this.world, target: this.target };
    this.world.dice.roll(`near ${site}`, PEOPLE, scene, danger)?.act(scene);
  }

  async #wake() {
    if (!this.wakesAt) return;
    await this.world.clock.sleep(this.wakesAt - this.world.clock.now());
    this.wakesAt = 0;
  }
}

/** A killed process runs no `catch` and no `finally`. */
function never() {
  return new Promise(() => undefined);
}
