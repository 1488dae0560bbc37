import type { Reason } from "./events.js";
import type { PullFacts } from "./observations.js";
import type { Run } from "./run.js";
import { waits } from "./waits.js";

export function vetoOf(run: Run, pull: PullFacts | undefined): Reason | undefined {
  return pull?.vetoes.length
    ? waits.vetoed(pull.vetoes, { link: run.pull?.url, revised: run.instructions.length > 0 })
    : undefined;
}
