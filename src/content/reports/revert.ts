/** What Ralph writes when it undoes a merge of its own. */
import { whatBroke } from "../../core/broken-base-reasons.js";
import type { Run } from "../../core/run.js";
import { join } from "../prompts/layout.js";

export const CLOSED_AS_MENDED = "The base is green again, so this revert is not needed.";

export function revertDescription(run: Run): string {
  return join(
    `Reverts #${run.broke?.pull}.`,
    whatBroke(run),
    "No agent wrote or reviewed this: it only undoes that commit. Ralph merges it once CI is green, unless a writer holds it. To keep the change, close this pull request.",
  );
}
