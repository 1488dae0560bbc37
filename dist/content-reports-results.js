import {
  traitsOf
} from "./core-fold.js";
import {
  spent
} from "./core-spending.js";

// src/content/reports/results.ts
var FAILURES = ["blocked", "stuck", "exhausted", "failed"];
var ORDER = ["skipped", "merged", "shipped", "waiting", "stopped", ...FAILURES];
function overallOutcome(results) {
  return ORDER.findLast((outcome) => results.some((result) => result.outcome === outcome)) ?? "skipped";
}
function exitCodeOf(outcome) {
  return FAILURES.includes(outcome) ? 1 : 0;
}
function runJson({ outcome, number, run, reason }) {
  const { costUsd, partial } = spent(run?.calls ?? []);
  return {
    issue: run && !traitsOf(run).ownsChange ? null : number ?? null,
    outcome,
    pullRequest: run?.pull?.number ?? null,
    iterations: run?.iterations.length ?? 0,
    costUsd: costUsd ?? null,
    costComplete: !partial,
    reason
  };
}
function without(outcome, reason, number) {
  return { outcome, number, reason, calls: [] };
}

export {
  overallOutcome,
  exitCodeOf,
  runJson,
  without
};
