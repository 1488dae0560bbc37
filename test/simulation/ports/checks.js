import { currentChecks } from "../../../src/adapters/github/checks.js";
import { Refused } from "../../../src/adapters/github/errors.js";
import { SECOND } from "../world/clock.js";
import { BASE } from "../world/github.js";

const CONCLUSIONS = {
  passed: "success",
  failed: "failure",
  skipped: "skipped",
  inconclusive: "cancelled",
  held: "action_required",
};

/** A commit's checks, judged by Ralph's own code. */
export function checksOn(world, commit) {
  const all = world.ci.registered(commit);
  const checks = currentChecks(reportedOnPull(world, commit), undefined, world.github.rules.requiredChecks);
  for (const { id, skip } of checks) if (skip) skip.testsDraft = all.find((check) => check.id === id).testsDraft;
  return checks;
}

/** The routes beneath Ralph's own look at CI on the base. */
export function ciRoutes(world, { read, write }) {
  const on = (commit) => (world.baseCi.runs.has(commit) ? reportedOnBase : reportedOnPull)(world, commit);
  const failedOnBase = () =>
    [...world.baseCi.runs.keys()].flatMap((commit) => on(commit).runs).filter((run) => run.conclusion === "failure");
  return {
    actions: {
      listWorkflowRunsForRepo: read("list runs", (_, { head_sha }) => ({
        workflow_runs: head_sha ? on(head_sha).runs : failedOnBase(),
      })),
      reRunWorkflowFailedJobs: write("rerun on base", (_, { run_id }) => {
        if (!world.baseCi.rerun(run_id)) throw new Refused("GitHub refused.", 403, "This workflow is already running");
      }),
    },
    checks: { listForRef: read("list check runs", (_, { ref }) => ({ check_runs: on(ref).checkRuns })) },
    repos: { getCombinedStatusForRef: read("list statuses", () => ({ statuses: [] })) },
  };
}

function reportedOnBase({ baseCi }, commit) {
  const { id, results, startedAt = 0 } = baseCi.runs.get(commit);
  const conclusion = CONCLUSIONS[baseCi.resultOf(commit)] ?? null;
  const state = { name: "test", status: conclusion ? "completed" : "in_progress", conclusion };
  const cause = { event: "push", head_branch: BASE, head_sha: commit, run_attempt: results.length };
  const job = { ...state, id: id * 100 + results.length, check_suite: { id } };
  const deploy = { ...job, id: job.id + 50, name: "to production", conclusion: conclusion && "skipped" };
  return {
    runs: [
      {
        ...state,
        ...cause,
        id,
        check_suite_id: id,
        workflow_id: "test",
        updated_at: new Date(startedAt).toISOString(),
      },
    ],
    checkRuns: baseCi.deploys ? [job, deploy] : [job],
  };
}

function reportedOnPull({ ci }, commit) {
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
  return { runs, checkRuns, statuses: [] };
}
