import { EVENTS_WORKFLOW } from "../../core/names.js";
import type { Check, Skip } from "../../core/observations.js";
import type { Api, Reply } from "./api.js";
import type { GitHubClient } from "./client.js";

type WorkflowRun = Reply<"actions", "getWorkflowRun">;
type CheckRun = Reply<"checks", "get">;
type CommitStatus = Reply<"repos", "getCombinedStatusForRef">["statuses"][number];

export interface Reported {
  runs: WorkflowRun[];
  checkRuns: CheckRun[];
  statuses: CommitStatus[];
}

/** The job that is asking. */
export interface OwnRun {
  id: number;
  job?: string;
  workflow?: string;
}

/** Runs for these events are not about the commit, and GitHub leaves them out of a pull request's checks. */
const NOT_CI = new Set([
  "workflow_dispatch",
  "repository_dispatch",
  "schedule",
  "issues",
  "issue_comment",
  "workflow_run",
]);

const CONCLUSIONS: Record<string, Check["state"]> = {
  success: "passed",
  neutral: "skipped",
  skipped: "skipped",
  failure: "failed",
  error: "failed",
  timed_out: "failed",
  startup_failure: "failed",
  action_required: "held",
  pending: "pending",
};

export async function readChecks(
  client: GitHubClient,
  commit: string,
  own?: OwnRun,
  required?: string[],
): Promise<Check[]> {
  return currentChecks(await listChecks(client, commit), own, required);
}

/** CI on a commit. It takes three lists: a held workflow run has no check runs, and statuses are apart from both. */
export async function listChecks({ api }: GitHubClient, commit: string): Promise<Reported> {
  // Workflow runs first. Read last, one could have ended since its check runs were read, and hide a job that came late.
  const runs = await listWorkflowRuns(api, commit);
  return { runs, checkRuns: await listCheckRuns(api, { ref: commit }), statuses: await listStatuses(api, commit) };
}

export function listWorkflowRuns(api: Api, commit: string): Promise<WorkflowRun[]> {
  return api.all(async (paging) => {
    const reply = await api.rest.actions.listWorkflowRunsForRepo({ ...api.repo, head_sha: commit, ...paging });
    return { ...reply, data: reply.data.workflow_runs };
  });
}

export function listStatuses(api: Api, commit: string): Promise<CommitStatus[]> {
  return api.all(async (paging) => {
    const reply = await api.rest.repos.getCombinedStatusForRef({ ...api.repo, ref: commit, ...paging });
    return { ...reply, data: reply.data.statuses };
  });
}

/** With `filter: "all"`, those of earlier attempts too. */
export function listCheckRuns(api: Api, query: { ref: string; filter?: "all" }): Promise<CheckRun[]> {
  return api.all(async (paging) => {
    const reply = await api.rest.checks.listForRef({ ...api.repo, ...query, ...paging });
    return { ...reply, data: reply.data.check_runs };
  });
}

/**
 * The newest word of each check, without Ralph's own jobs. Within one workflow and event it does not matter which run a
 * check is filed under: GitHub files what a test reporter makes under the commit's first run.
 */
export function currentChecks({ runs, checkRuns, statuses }: Reported, own?: OwnRun, required: string[] = []): Check[] {
  const ci = runs.filter((run) => run.id !== own?.id && !NOT_CI.has(run.event) && !hearsEvents(run, own));
  const current = newest(ci, workflowOf);
  const runOf = (check: CheckRun): WorkflowRun | undefined =>
    check.check_suite ? runs.find(({ check_suite_id }) => check_suite_id === check.check_suite?.id) : undefined;
  const currentFor = (run: WorkflowRun): WorkflowRun =>
    current.find((other) => workflowOf(other) === workflowOf(run)) ?? run;
  const isOwn = ({ details_url, html_url }: CheckRun): boolean =>
    [details_url, html_url].some((url) => `${url}/`.includes(`/actions/runs/${own?.id}/`));

  const counts = (check: CheckRun): boolean => {
    const run = runOf(check);
    if (
      isOwn(check) ||
      (run && !ci.includes(run)) ||
      (run && isRalphs(run, own) && check.name === (own?.job ?? "ralph"))
    )
      return false;
    if (!run || run.id >= currentFor(run).id) return true;
    // A job of a superseded run that gave no result may have no successor: a matrix that never started has another name.
    return check.conclusion === "cancelled" ? required.includes(check.name) : check.conclusion !== "skipped";
  };

  const skipOf = (check: CheckRun, run: WorkflowRun | undefined): Skip | undefined => {
    if (check.conclusion !== "skipped" || (run && !run.event.startsWith("pull_request"))) return undefined;
    if (!run) return { at: Date.parse(check.started_at ?? "") || 0, isFirstRun: false };
    // A workflow on both `push` and `pull_request` commonly runs each job for only one of them.
    const passedAsPush = (other: CheckRun): boolean =>
      other.name === check.name && other.conclusion === "success" && runOf(other)?.workflow_id === run.workflow_id;
    if (checkRuns.some(passedAsPush)) return undefined;
    return {
      at: Date.parse(run.created_at),
      isFirstRun: !ci.some((other) => workflowOf(other) === workflowOf(run) && other.id < run.id),
      workflow: { path: run.path, name: run.name ?? "" },
    };
  };

  const skipAfterFailure = ({ name, conclusion }: CheckRun, run: WorkflowRun | undefined): Skip | undefined => {
    const later = conclusion === "failure" && run && currentFor(run).id > run.id ? currentFor(run) : undefined;
    const again = later && checkRuns.find((other) => other.name === name && runOf(other) === later);
    const skip = again && skipOf(again, later);
    return skip && run && { ...skip, failedAt: Date.parse(run.created_at) };
  };

  const live = newest(checkRuns.filter(counts), (check) => {
    const run = runOf(check);
    return `${run ? workflowOf(run) : `app ${check.app?.id}`} ${check.name}`;
  }).map((check) => {
    const run = runOf(check);
    const going = run && [run, currentFor(run)].some(({ status }) => status !== "completed");
    const skip = skipOf(check, run) ?? skipAfterFailure(check, run);
    const told = { ...fromCheckRun(check), runId: run?.id, runUnfinished: going === true, skip };
    return told.state === "held" && !(run && stateOf(run).state === "held")
      ? { ...told, state: "action-required" as const }
      : told;
  });

  // A workflow run speaks only where its jobs do not: held, not yet started, or failed before any job.
  const runAgain = ci.filter((run) => !current.includes(run) && run.status !== "completed" && run.run_attempt !== 1);
  const withoutJobs = [...current, ...runAgain].map(fromWorkflowRun).filter(({ state, runId }) => {
    const told = live.some(
      (check) => check.runId === runId && (check.state === state || (state !== "held" && check.state === "failed")),
    );
    return state !== "passed" && state !== "skipped" && !told;
  });
  return [...live, ...withoutJobs, ...newest(statuses, ({ context }) => context).map(fromStatus)];
}

function hearsEvents(run: WorkflowRun, own: OwnRun | undefined): boolean {
  const isEvents = run.name === EVENTS_WORKFLOW || /\/ralph-events\.ya?ml\b/.test(run.path);
  return isEvents || (/^pull_request_(?:review|target)/.test(run.event) && isRalphs(run, own));
}

/** The workflow that runs Ralph. It may have real CI in other jobs. */
function isRalphs({ name }: WorkflowRun, own: OwnRun | undefined): boolean {
  return name === (own?.workflow ?? "Ralph");
}

function workflowOf({ workflow_id, event }: WorkflowRun): string {
  return `${workflow_id} ${event}`;
}

function fromCheckRun(check: CheckRun): Check {
  return {
    name: check.name,
    ...stateOf(check),
    key: `check ${check.id} ${check.completed_at}`,
    url: check.html_url ?? check.details_url ?? undefined,
    id: check.id,
  };
}

function fromWorkflowRun(run: WorkflowRun): Check {
  return {
    name: run.name ?? `workflow run ${run.id}`,
    ...stateOf(run),
    key: `run ${run.id} ${run.run_attempt}`,
    url: run.html_url,
    runId: run.id,
  };
}

function fromStatus({ id, context, state, description, target_url }: CommitStatus): Check {
  const detail = description ? `${state} (${description})` : state;
  return {
    name: context,
    state: CONCLUSIONS[state] ?? "inconclusive",
    detail,
    key: `status ${id}`,
    url: target_url ?? undefined,
  };
}

/** A conclusion that Ralph has never seen is neither a pass nor a failure. */
function stateOf({ status, conclusion }: WorkflowRun | CheckRun): Pick<Check, "state" | "detail"> {
  if (status === "action_required") return { state: "held", detail: status };
  if (status !== "completed") return { state: "pending", detail: status ?? "pending" };
  return { state: CONCLUSIONS[conclusion ?? ""] ?? "inconclusive", detail: conclusion ?? "no conclusion" };
}

/** A later run that was skipped, as one for a label or an edit often is, says nothing and so replaces nothing. */
function newest<T extends { id: number; conclusion?: string | null }>(items: T[], identity: (item: T) => string): T[] {
  const speaks = ({ conclusion }: T): number => Number(conclusion !== "skipped");
  const ordered = items.toSorted((a, b) => speaks(a) - speaks(b) || a.id - b.id);
  return [...new Map(ordered.map((item) => [identity(item), item])).values()];
}
