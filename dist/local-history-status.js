import {
  withSelectedRun
} from "./local-history-selected-run.js";
import "./local-nearest-run.js";
import "./local-folder.js";
import {
  localTime,
  table
} from "./local-terminal-terminal.js";
import {
  doing,
  gatesText,
  reasonLines,
  reasonOf,
  recapOf,
  verdictText
} from "./content-reports-lines.js";
import {
  findingLine
} from "./content-prompts-feedback.js";
import "./content-text-triggers.js";
import {
  costText,
  plural,
  runCostText,
  tokensText
} from "./content-reports-figures.js";
import "./content-text-logs.js";
import "./adapters-workspace-json-file.js";
import "./local-history-runs.js";
import "./local-init-project.js";
import "./package-zod.js";
import "./adapters-git-git.js";
import {
  traitsOf
} from "./core-fold.js";
import "./core-run.js";
import {
  callsSoFar,
  spent
} from "./core-spending.js";
import "./adapters-git-isolation.js";
import "./content-text-digest.js";
import "./core-names.js";
import "./adapters-process-paths.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import {
  formatDuration
} from "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import {
  oneLine
} from "./content-text-cap.js";
import "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/history/status.ts
function status(request) {
  const { print, printJson } = request.terminal;
  return withSelectedRun(
    request,
    (selected) => request.json ? printJson([statusJson(selected)]) : print(statusLines(selected)),
    (absent) => request.json ? printJson([{ state: "none", outcome: null, iterations: 0 }]) : print([absent])
  );
}
function statusLines({ run, state }) {
  const reason = reasonOf(run);
  const open = run.findings.filter((finding) => finding.open);
  const best = recapOf(run)?.best;
  const rows = run.iterations.map((iteration) => [
    ...[String(iteration.number), oneLine(iteration.worker, 40), gatesText(iteration), verdictText(iteration)],
    ...[formatDuration(iteration.ms), costText(callsOf(run, iteration))]
  ]);
  return [
    `Task: ${oneLine(run.task.title, 200)}`,
    ...reason ? reasonLines(state, reason) : [`${state}: ${state === "working" ? doing(run) : interruptedText(run)}`],
    ...run.pull ? [`Pull request: ${run.pull.url}`] : [],
    ...rows.length > 0 ? ["", ...table([["#", "Worker", "Gates", "Verdict", "Time", "Cost"], ...rows])] : [],
    ...open.length > 0 ? ["", "Open findings:", ...open.map((one) => `  ${oneLine(findingLine(one), 300)}`)] : [],
    "",
    ...best ? [`Best iteration: ${best.number}`] : [],
    `Total: ${plural(run.iterations.length, "iteration")}, ${formatDuration(run.ms)}, tokens ${tokensText(run.calls)}, cost ${runCostText(run)}.`,
    `Started ${localTime(run.startedAt)}; last event ${localTime(run.updatedAt)}.`
  ];
}
function interruptedText(run) {
  const { issue } = traitsOf(run);
  const how = issue ? `The next sweep goes on with it, or \`ralph run --pr ${issue}\`` : "Run the same command again to go on";
  return `Nothing is working on it now. ${how}.`;
}
function statusJson({ run, state }) {
  const { costUsd, partial } = spent(callsSoFar(run));
  return {
    state,
    outcome: run.ending?.outcome ?? (run.parked ? "waiting" : null),
    phase: state === "working" && run.inFlight?.phase || null,
    task: run.task.title,
    issue: traitsOf(run).issue ?? null,
    pullRequest: run.pull?.number ?? null,
    iterations: run.iterations.length,
    costUsd: costUsd ?? null,
    costComplete: !partial,
    ms: run.ms,
    startedAt: new Date(run.startedAt).toISOString(),
    updatedAt: new Date(run.updatedAt).toISOString(),
    reason: reasonOf(run) ?? null,
    findings: run.findings,
    history: run.iterations.map((iteration) => ({
      number: iteration.number,
      worker: iteration.worker,
      summary: iteration.summary,
      gates: iteration.gates ? iteration.gates.failure ? "failed" : "passed" : null,
      verdict: iteration.reviews.at(-1)?.review.verdict ?? null,
      ms: iteration.ms,
      costUsd: spent(callsOf(run, iteration)).costUsd ?? null
    }))
  };
}
function callsOf({ calls }, { number }) {
  return calls.filter(({ iteration }) => iteration === number);
}
export {
  status
};
