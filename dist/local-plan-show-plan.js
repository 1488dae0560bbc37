import {
  PlanFile
} from "./local-plan-plan-file.js";
import {
  jsonLine
} from "./local-terminal-terminal.js";
import {
  planLines,
  planSummary,
  titleOf,
  whyHeld
} from "./content-reports-plan.js";
import "./content-text-blocks.js";
import "./content-text-json.js";
import "./content-text-triggers.js";
import "./package-jsonc-parser.js";
import "./content-text-digest.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import "./content-text-yaml.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/plan/show-plan.ts
function showPlan(name, { json }, { print }) {
  const plan = new PlanFile(name).read();
  if (json) return void process.stdout.write(jsonLine(planSummary(plan)));
  const rest = plan.next ? `Next: ${titleOf(plan.next)}` : whyHeld(plan)?.why ?? "The plan is finished.";
  print([...planLines(plan), `${plan.done} of ${plan.total} done. ${rest}`]);
}
export {
  showPlan
};
