import * as core from "@actions/core";
import { spent } from "../../core/spending.js";
import { overallOutcome, type Result, runJson } from "../../content/reports/results.js";

export function setOutputs(
  results: Result[],
  { issues, mask }: { issues: number[]; mask: (text: string) => string },
): void {
  const runs = results.flatMap(({ run }) => run ?? []);
  const outputs = {
    outcome: overallOutcome(results),
    "pull-request": runs.findLast(({ pull }) => pull)?.pull?.number ?? "",
    iterations: runs.reduce((sum, { iterations }) => sum + iterations.length, 0),
    "cost-usd": spent(results.flatMap(({ run, calls }) => run?.calls ?? calls)).costUsd ?? "",
    // What was only passed over is in the summary. This lists what was worked on, or could not be.
    runs: mask(JSON.stringify(results.filter(({ outcome }) => outcome !== "skipped").map(runJson))),
    issues: JSON.stringify(issues),
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, String(value));
}
