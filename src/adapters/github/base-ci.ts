/** CI on the base branch, after a merge. */
import { type BaseCheck, failedOf } from "../../core/broken-base.js";
import type { Merge } from "../../core/events.js";
import type { BaseCi } from "../../job/ports.js";
import { currentChecks, listCheckRuns, listChecks, type OwnRun, type Reported } from "./checks.js";
import type { GitHubClient } from "./client.js";
import { explainFailures, rerunFailed } from "./failures.js";

const FAILED = ["failure", "error", "timed_out"];

export function createBaseCi(client: GitHubClient, own?: OwnRun): BaseCi {
  return {
    suspects: (merges) => suspects(client, merges, own),
    checksOn: (commit, base) => readBaseChecks(client, { commit, base }, own),
    jobsOnPull: async (commit) => asBaseChecks(await listChecks(client, commit), own),
    rerun: async (checks) => (await rerunFailed(client, checks)).length > 0,
    explain: (checks) => explainFailures(client, checks),
  };
}

/** A commit of the base may also be a tag, the head of a pull request, or what a merge queue tried. Only the push counts. */
export async function readBaseChecks(
  client: GitHubClient,
  { commit, base }: { commit: string; base: string },
  own?: OwnRun,
): Promise<BaseCheck[]> {
  const { runs, checkRuns, statuses } = await listChecks(client, commit);
  const others = runs.filter(({ event, head_branch }) => event !== "push" || head_branch !== base);
  const checks = asBaseChecks(
    {
      runs: runs.filter((run) => !others.includes(run)),
      checkRuns: checkRuns.filter(({ check_suite }) => !others.some((run) => run.check_suite_id === check_suite?.id)),
      statuses,
    },
    own,
  );
  const rerunOf = ({ runId }: BaseCheck) => runs.find(({ id, run_attempt = 1 }) => id === runId && run_attempt > 1);
  if (!failedOf(checks).some(rerunOf)) return checks;
  const attempts = await listCheckRuns(client.api, { ref: commit, filter: "all" });
  return checks.map((check) => {
    const run = rerunOf(check);
    const tries = attempts.filter(
      ({ name, check_suite }) => name === check.name && check_suite?.id === run?.check_suite_id,
    );
    // In the attempt before, it may have been cancelled, or skipped for a job that it needs.
    const isFirst = tries.length > 1 && tries.filter(hasFailed).length < 2;
    return { ...check, failedAgain: run !== undefined && !isFirst };
  });
}

function hasFailed({ conclusion }: { conclusion: string | null }): boolean {
  return FAILED.includes(conclusion ?? "");
}

function asBaseChecks(reported: Reported, own?: OwnRun): BaseCheck[] {
  return currentChecks(reported, own).map((check) => {
    const run = reported.runs.find(({ id }) => id === check.runId);
    const workflow = run && { id: run.workflow_id, name: run.name ?? "" };
    const updated =
      run?.updated_at ??
      reported.checkRuns.find(({ id }) => id === check.id)?.started_at ??
      reported.statuses.find(({ context }) => context === check.name)?.updated_at;
    // A re-run that has only been queued still shows the last attempt's failure.
    const state = check.state === "failed" && run?.run_attempt !== 1 && check.runUnfinished ? "pending" : check.state;
    return {
      ...check,
      state,
      workflow,
      updatedAt: Date.parse(updated ?? "") || 0,
      identity: `${workflow?.id ?? "app"} ${check.name}`,
    };
  });
}

/**
 * Two requests, however many merges there are. A failure that lasts shows on the newest of them. One that Actions does
 * not run on every commit may not, so its failed runs are listed instead, where no other App's checks would be missed.
 */
async function suspects({ api }: GitHubClient, merges: Merge[], own?: OwnRun): Promise<string[]> {
  const commits = merges.map(({ commit }) => commit);
  const { commit: ref = "", appChecks } = merges.at(-1) ?? {};
  const page = { ...api.repo, per_page: 100 };
  const { statuses } = (await api.rest.repos.getCombinedStatusForRef({ ...page, ref })).data;
  if (statuses.some(({ state }) => FAILED.includes(state))) return commits;
  if (appChecks || merges.length === 1) {
    const { check_runs } = (await api.rest.checks.listForRef({ ...page, ref })).data;
    const isRed = check_runs.some((check) => hasFailed(check) && check.name !== own?.job);
    return isRed ? commits : [];
  }
  const { data } = await api.rest.actions.listWorkflowRunsForRepo({ ...page, event: "push", status: "failure" });
  return commits.filter((commit) => data.workflow_runs.some(({ head_sha }) => head_sha === commit));
}
