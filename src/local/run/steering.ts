import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Inbox } from "../../engine/ports.js";
import type { Command } from "../../core/observations.js";
import type { Run } from "../../core/run.js";
import { oneLine } from "../../content/text/cap.js";
import { JsonFile } from "../../adapters/workspace/json-file.js";
import type { Folder } from "../folder.js";

/** Who gives commands in a terminal. The journal holds no user name. */
export const PERSON = "The user";

interface Steer {
  words: string;
  at: string;
  /** When the run that it is for began. Without it, it is for whichever run comes next. */
  run?: number;
}

/** Instructions on their way to a run. They wait in the private directory, where no agent can write one. */
export class Steering {
  private readonly dir: string;

  constructor({ privateDir }: Folder) {
    this.dir = join(privateDir, "steering");
  }

  add(words: string, run: Run | undefined): void {
    const file = new JsonFile<Steer>(join(this.dir, `${Date.now()}-${randomUUID()}.json`));
    file.write({ words, at: new Date().toISOString(), run: run?.startedAt });
  }

  /** An instruction stays until the journal has it, so that a crash loses none. */
  dropHeard(run: Run | undefined): void {
    for (const { id, file } of this.waiting()) if (run?.heard.has(id)) file.clear();
  }

  /** Removes those that were meant for another run than this one, and returns their words. */
  dropOthers(run: Run | undefined): string[] {
    const others = this.waiting().filter((steer) => steer.run !== undefined && steer.run !== run?.startedAt);
    for (const { file } of others) file.clear();
    return others.map(({ words }) => oneLine(words, 200));
  }

  /** `renew` asks a run that has ended to go on, with a new budget, and `plan` asks for a plan. */
  inbox({ renew, plan }: { renew: boolean; plan?: boolean }): Inbox {
    const byPerson = (name: Command["name"], id: string, at: string): Command => ({ id, name, by: PERSON, at });
    const resume = byPerson(plan ? "plan" : "resume", `resume-${randomUUID()}`, new Date().toISOString());
    return {
      listen: (run) => {
        this.dropHeard(run);
        const steers = this.waiting().map(({ id, words, at }) => ({ ...byPerson("revise", id, at), words }));
        // Words first, so that they are taken for the answer to a question that ended the run.
        return Promise.resolve({ commands: renew || plan ? [...steers, resume] : steers });
      },
    };
  }

  /** Oldest first. */
  private waiting(): (Steer & { id: string; file: JsonFile<Steer> })[] {
    const names = existsSync(this.dir) ? readdirSync(this.dir).filter((name) => name.endsWith(".json")) : [];
    return names.sort().flatMap((name) => {
      const file = new JsonFile<Steer>(join(this.dir, name));
      const steer = file.read();
      return steer ? [{ ...steer, id: `steer-${name.replace(".json", "")}`, file }] : [];
    });
  }
}
