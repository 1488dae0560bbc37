import type { Trees } from "../../adapters/git/trees.js";
import type { Settings } from "../../config/settings.js";
import type { Redactor } from "../../content/text/redact.js";
import type { Output } from "./output.js";
import type { Repository } from "./repository.js";
import type { Store } from "./store.js";

/** All that one `ralph calibrate` works with. */
export interface CalibrationJob {
  repository: Repository;
  settings: Settings;
  seed: string;
  store: Store;
  /** Reads the repository's objects, and writes those of the cases to the store. */
  trees: Trees;
  redactor: Redactor;
  output: Output;
  signal: AbortSignal;
}
