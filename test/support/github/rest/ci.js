import { need } from "../model/accounts.js";
import { rerun } from "../model/ci.js";
import { found, Refusal } from "../refusal.js";
import { apiUrl, repositoryShape } from "../shapes/accounts.js";
import { annotationShape, checkShape, jobShape, runShape, statusShape, workflowShape } from "../shapes/ci.js";
import { countedPage, created, fits, ok, page } from "./replies.js";

export const ciRoutes = {
  async "GET /commits/{ref}/check-runs"(call) {
    need(call, "checks", "read");
    const { world, query } = call;
    const sha = await commitFor(call);
    const all = world.checks.filter((check) => check.sha === sha);
    // "Latest" removes duplicates only within a suite, so a superseded run's failure stays in the list.
    const latest = new Map(all.map((check) => [`${check.suiteId} ${check.name}`, check]));
    const checks = (query.filter === "all" ? all : [...latest.values()])
      .filter(({ name, status }) => fits(query.check_name, name) && fits(query.status, status))
      .sort((one, other) => other.id - one.id);
    return countedPage(call, "check_runs", checks, (check) => checkShape(world, check));
  },

  "GET /check-runs/{check_run_id}"(call) {
    need(call, "checks", "read");
    return ok(checkShape(call.world, byId(call.world.checks, call.params.check_run_id)));
  },

  "GET /check-runs/{check_run_id}/annotations"(call) {
    need(call, "checks", "read");
    return page(call, byId(call.world.checks, call.params.check_run_id).annotations, annotationShape);
  },

  async "GET /commits/{ref}/status"(call) {
    need(call, "statuses", "read");
    const { world } = call;
    const sha = await commitFor(call);
    const all = world.statuses.filter((status) => status.sha === sha);
    const latest = [...new Map(all.map((status) => [status.context, status])).values()];
    return page(call, latest, statusShape, (statuses) => ({
      ...{ state: combinedState(latest), sha, total_count: latest.length, statuses },
      repository: repositoryShape(world, { schema: "minimal-repository" }),
      commit_url: apiUrl(world, `/commits/${sha}`),
      url: apiUrl(world, `/commits/${sha}/status`),
    }));
  },

  /** The workflow files of the default branch. */
  async "GET /actions/workflows"(call) {
    need(call, "actions", "read");
    const { world } = call;
    const listing = await world.git.run(["ls-tree", "--name-only", world.defaultBranch, ".github/workflows/"]);
    const paths = listing.split("\n").filter((path) => /\.ya?ml$/.test(path));
    return countedPage(call, "workflows", paths, (path) => workflowShape(world, path, paths.indexOf(path) + 1));
  },

  "GET /actions/runs"(call) {
    need(call, "actions", "read");
    const { head_sha, branch, event, actor, status, check_suite_id } = call.query;
    const runs = call.world.runs
      .filter((run) => fits(head_sha, run.sha) && fits(branch, run.branch) && fits(check_suite_id, run.suiteId))
      .filter((run) => fits(event, run.event) && fits(actor, run.actor))
      .filter((run) => fits(status, run.status) || fits(status, run.conclusion));
    return countedPage(call, "workflow_runs", runs.reverse(), (run) => runShape(call.world, run));
  },

  "GET /actions/runs/{run_id}": (call) => ok(runShape(call.world, runFor(call, "read"))),

  "GET /actions/runs/{run_id}/attempts/{attempt_number}"(call) {
    const run = runFor(call, "read");
    return ok(runShape(call.world, found([...run.earlierAttempts, run][call.params.attempt_number - 1])));
  },

  "GET /actions/runs/{run_id}/jobs"(call) {
    const run = runFor(call, "read");
    const isWanted = (check) => check.run === run && (call.query.filter === "all" || check.attempt === run.attempt);
    return countedPage(call, "jobs", call.world.checks.filter(isWanted), (check) => jobShape(call.world, check));
  },

  "POST /actions/runs/{run_id}/rerun-failed-jobs"(call) {
    rerun(call.world, runFor(call, "write"));
    return created({});
  },

  "GET /actions/jobs/{job_id}/logs"(call) {
    need(call, "actions", "read");
    const check = byId(call.world.checks, call.params.job_id);
    found(check.run && check.log);
    return { status: 302, headers: { location: `${call.world.logsUrl}/${check.id}` } };
  },
};

function byId(items, id) {
  return found(items.find((item) => item.id === Number(id)));
}

function runFor(call, level) {
  need(call, "actions", level);
  return byId(call.world.runs, call.params.run_id);
}

async function commitFor({ world, params }) {
  const isKnown = world.checks.some(({ sha }) => sha === params.ref);
  const sha = isKnown ? params.ref : await world.git.resolve(params.ref);
  if (!sha) throw new Refusal(422, `No commit found for SHA: ${params.ref}`);
  return sha;
}

function combinedState(statuses) {
  const states = statuses.map(({ state }) => state);
  if (states.includes("failure") || states.includes("error")) return "failure";
  return states.length === 0 || states.includes("pending") ? "pending" : "success";
}
