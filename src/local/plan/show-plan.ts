import { planLines, whyHeld } from "../../content/reports/plan.js";
import { planSummary, titleOf } from "../../content/tasks/plans/plan.js";
import { PlanFile } from "./plan-file.js";
import { jsonLine, type Terminal } from "../terminal/terminal.js";

/** `ralph plan`. */
export function showPlan(name: string, { json }: { json?: boolean }, { print }: Terminal): void {
  const plan = new PlanFile(name).read();
  if (json) return void process.stdout.write(jsonLine(planSummary(plan)));

  const rest = plan.next ? `Next: ${titleOf(plan.next)}` : (whyHeld(plan)?.why ?? "The plan is finished.");
  print([...planLines(plan), `${plan.done} of ${plan.total} done. ${rest}`]);
}
