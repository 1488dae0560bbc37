import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { UsageError } from "../../core/errors.js";
import {
  MAX_PLAN_BYTES,
  type Plan,
  readPlan,
  refuseStatusFile,
  statusFilesOf,
  tickStory,
} from "../../content/tasks/plans/plan.js";
import { readUpTo } from "../run/read-file.js";

/** A plan on disk. It is read anew each time, since a person may edit it between stories. */
export class PlanFile {
  constructor(readonly name: string) {
    if (name === "") throw new UsageError("The plan's name is empty. Name a file, such as prd.json.");
  }

  /** Where it is, past any link. */
  get path(): string {
    return realpathSync(resolve(this.name));
  }

  read(): Plan {
    const plan = readPlan(this.bytes(), this.name);
    const statusFile = statusFilesOf(plan, this.name).find((path) => existsSync(path));
    return statusFile ? refuseStatusFile(this.name, statusFile) : plan;
  }

  isOpen(): boolean {
    return existsSync(this.name) && this.read().next !== undefined;
  }

  /** Asked before a story is paid for that could not then be ticked. */
  requireWritable(): void {
    try {
      for (const path of [this.path, dirname(this.path)]) accessSync(path, constants.W_OK);
      if (statSync(this.path).isFile()) return;
    } catch {
      // The error below says it better.
    }
    throw new UsageError(`Ralph could not tick stories in ${this.name}. Make it a writable file in a writable folder.`);
  }

  /** A crash leaves the old file or the new one. */
  tick(key: string): void {
    const { path } = this;
    const draft = `${path}.ralph-${process.pid}`;
    writeFileSync(draft, tickStory(this.bytes(), this.name, key), { flag: "wx" });
    chmodSync(draft, statSync(path).mode);
    renameSync(draft, path);
  }

  private bytes(): Buffer {
    return readUpTo(this.name, MAX_PLAN_BYTES + 1, "plan");
  }
}
