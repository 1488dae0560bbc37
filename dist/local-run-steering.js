import {
  JsonFile
} from "./adapters-workspace-json-file.js";
import {
  oneLine
} from "./content-text-cap.js";

// src/local/run/steering.ts
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
var PERSON = "The user";
var Steering = class {
  dir;
  constructor({ privateDir }) {
    this.dir = join(privateDir, "steering");
  }
  add(words, run) {
    const file = new JsonFile(join(this.dir, `${Date.now()}-${randomUUID()}.json`));
    file.write({ words, at: (/* @__PURE__ */ new Date()).toISOString(), run: run?.startedAt });
  }
  /** An instruction stays until the journal has it, so that a crash loses none. */
  dropHeard(run) {
    for (const { id, file } of this.waiting()) if (run?.heard.has(id)) file.clear();
  }
  /** Removes those that were meant for another run than this one, and returns their words. */
  dropOthers(run) {
    const others = this.waiting().filter((steer) => steer.run !== void 0 && steer.run !== run?.startedAt);
    for (const { file } of others) file.clear();
    return others.map(({ words }) => oneLine(words, 200));
  }
  /** `renew` asks a run that has ended to go on, with a new budget, and `plan` asks for a plan. */
  inbox({ renew, plan }) {
    const byPerson = (name, id, at) => ({ id, name, by: PERSON, at });
    const resume = byPerson(plan ? "plan" : "resume", `resume-${randomUUID()}`, (/* @__PURE__ */ new Date()).toISOString());
    return {
      listen: (run) => {
        this.dropHeard(run);
        const steers = this.waiting().map(({ id, words, at }) => ({ ...byPerson("revise", id, at), words }));
        return Promise.resolve({ commands: renew || plan ? [...steers, resume] : steers });
      }
    };
  }
  /** Oldest first. */
  waiting() {
    const names = existsSync(this.dir) ? readdirSync(this.dir).filter((name) => name.endsWith(".json")) : [];
    return names.sort().flatMap((name) => {
      const file = new JsonFile(join(this.dir, name));
      const steer = file.read();
      return steer ? [{ ...steer, id: `steer-${name.replace(".json", "")}`, file }] : [];
    });
  }
};

export {
  PERSON,
  Steering
};
