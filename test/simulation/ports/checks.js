import { currentChecks } from "../../../src/adapters/github/checks.js";
import { SECOND } from "../world/clock.js";

const CONCLUSIONS = {
  passed: "success",
  failed: "failure",
  skipped: "skipped",
  inconclusive: "cancelled",
  held: "action_required",
};

/** A commit's checks as the API lists them, judged by Ralph's own code. */
export function checksOn({ ci, github }, commit) {
  const all = ci.registered(commit);
  const listed = (check) => {
    const conclusion = CONCLUSIONS[ci.stateOf(check)] ?? null;
    const status = conclusion ? "completed" : "in_progress";
    return { name: check.name, status, conclusion, html_url: `https://github.test/${commit}` };
  };
  const asRun = (check) => ({
    ...listed(check),
    ...{ id: check.runId, check_suite_id: check.runId, workflow_id: check.name, event: "pull_request", run_attempt: 1 },
    created_at: new Date(check.createdAt - (check.createdAt % SECOND)).toISOString(),
  });
  const asCheckRun = (check) => ({
    ...listed(check),
    id: check.id,
    check_suite: { id: (check.filedUnder ?? check).runId },
  });

  const runs = all.filter(({ app, filedUnder }) => !app && !filedUnder).map(asRun);
  const checkRuns = all.filter(({ app, held }) => app || !held).map(asCheckRun);
  const checks = currentChecks({ runs, checkRuns, statuses: [] }, undefined, github.rules.requiredChecks);
  for (const { id, skip } of checks) if (skip) skip.testsDraft = all.find((check) => check.id === id).testsDraft;
  return checks;
}
