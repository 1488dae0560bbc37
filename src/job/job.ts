import type { Settings } from "../config/settings.js";
import type { Subject } from "../core/events.js";
import type { Repository } from "./ports.js";
import type { JobContext } from "./drive-run.js";

/** One job's work on one repository. `adapters/open-job.ts` opens a real one. */
export interface Job extends JobContext, Repository {
  /** The settings of a run, resolved now. Without a subject, those that hold for the whole repository. */
  settingsFor: (subject?: Subject) => Promise<Settings>;
  /** Changes when those of any run may have. */
  settingsKey: string;
}
