import { BaseCi } from "./base-ci.js";
import { Ci } from "./ci.js";
import { VirtualClock } from "./clock.js";
import { Dice } from "./dice.js";
import { GitHub } from "./github.js";
import { Holds } from "./holds.js";
import { Objects } from "./objects.js";
import { Queue } from "./queue.js";

/** Everything outside Ralph, and the only source of what the promises know. */
export class World {
  clock = new VirtualClock();
  objects = new Objects();
  ci = new Ci(this);
  baseCi = new BaseCi(this);
  queue = new Queue(this);
  holds = new Holds(this);
  /** What Ralph is asked to work on. */
  targets = [];
  /** Each promise, as handlers of what happens. */
  watchers = [];
  /** The first broken promise. Nothing moves after it. */
  failure = undefined;
  /** How often each fault, step and outcome occurred. */
  counts = new Map();
  /** Every job that has started. */
  jobs = [];
  /** How many events jobs have recorded. */
  recorded = 0;

  /** `onTrigger` starts a job. `trace` is a list to add lines to. */
  constructor({ seed, script, files, trace, onTrigger }) {
    this.trace = trace;
    this.onTrigger = onTrigger;
    this.dice = new Dice(seed, script, (name, site) => {
      this.count(`fault ${name}`);
      this.say(`! ${name} (${site})`);
    });
    this.github = new GitHub(this, files);
  }

  /** An event that starts a workflow: `on` is its name, and `target` what it is about. */
  trigger(event, afterMs = 0) {
    if (this.onTrigger) this.clock.after(afterMs + this.dice.between("queue", 500, 4_000), () => this.onTrigger(event));
  }

  tell(what, details) {
    for (const watcher of this.watchers) watcher[what]?.(details);
  }

  broke(promise, message) {
    if (this.failure) return;
    this.say(`Promise ${promise} is broken: ${message}`);
    this.failure = { promise, message };
  }

  count(name) {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  say(line) {
    if (!this.failure) this.trace?.push(`${(this.clock.elapsed() / 1_000).toFixed(2).padStart(10)}s  ${line}`);
  }

  /** A text that no other call gives. */
  fresh(word) {
    return `${word}-${this.github.nextId()}-`;
  }
}
