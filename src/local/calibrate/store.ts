/** What a calibration keeps in the folder's private directory, where the sandbox hides it from reviewers. */
import { join } from "node:path";
import * as z from "zod/mini";
import { JsonFile, writeWhole } from "../../adapters/workspace/json-file.js";
import { Calibration, Damage, Opinion } from "../../core/calibration.js";
import { RalphError } from "../../core/errors.js";
import { gitId } from "../../core/events/fields.js";
import { Examination } from "../../core/events/review.js";
import { Task } from "../../core/events/run.js";
import type { Folder } from "../folder.js";

const Case = z.object({ tree: gitId, damage: z.optional(Damage), examination: z.optional(Examination) });
export type Case = z.infer<typeof Case>;

/** All that the gates have shown of one commit. */
const CommitCases = z.object({ cases: z.array(Case), stopped: z.number() });
export type CommitCases = z.infer<typeof CommitCases>;

/** A file for each result, so that Ctrl-C or a crash loses none but the one in hand. */
export class Store {
  readonly dir: string;

  constructor({ privateDir }: Folder) {
    this.dir = join(privateDir, "calibration");
  }

  /** The last calibration, finished or not. */
  get result(): Stored<Calibration> {
    return new Stored(join(this.dir, "result.json"), Calibration);
  }

  cases(key: string): Stored<CommitCases> {
    return new Stored(join(this.dir, "cases", `${key}.json`), CommitCases);
  }

  /** The issue that a commit closed. */
  task(commit: string): Stored<Task> {
    return new Stored(join(this.dir, "tasks", `${commit}.json`), Task);
  }

  opinion(key: string): Stored<Opinion> {
    return new Stored(join(this.dir, "reviews", `${key}.json`), Opinion);
  }

  /** Returns the file's path. */
  keepDiff(name: string, text: string): string {
    const file = join(this.dir, "misses", `${name}.diff`);
    writeWhole(file, text);
    return file;
  }
}

class Stored<T> extends JsonFile<T> {
  constructor(
    file: string,
    private readonly schema: z.ZodMiniType<T>,
  ) {
    super(file);
  }

  override read(): T | undefined {
    const value = super.read();
    if (value === undefined) return undefined;
    const parsed = this.schema.safeParse(value);
    if (parsed.success) return parsed.data;
    throw new RalphError(`${this.file} is damaged, or a later release wrote it. Delete that file, or upgrade Ralph.`);
  }
}
