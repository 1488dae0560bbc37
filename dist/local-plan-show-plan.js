import {
  PlanFile
} from "./local-plan-plan-file.js";
import {
  jsonLine
} from "./local-terminal-terminal.js";
import {
  planSummary,
  titleOf
} from "./content-tasks-plans-plan.js";
import "./content-text-triggers.js";
import "./content-text-json.js";
import "./package-jsonc-parser.js";
import "./content-text-digest.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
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
  const rest = plan.next ? `Next: ${titleOf(plan.next)}` : "The plan is finished.";
  print([...plan.stories.map(storyLine), `${plan.done} of ${plan.total} done. ${rest}`]);
}
function storyLine(story) {
  return `[${story.done ? "x" : " "}] ${titleOf(story)}${story.optional ? " (optional)" : ""}`;
}
export {
  showPlan
};
