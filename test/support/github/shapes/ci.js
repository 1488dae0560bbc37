import { complete } from "../contract/complete.js";
import { apiUrl, repositoryShape, userShape, webUrl } from "./accounts.js";

export const ACTIONS_APP_ID = 15368;

export function runShape(world, run) {
  const repository = repositoryShape(world, { schema: "minimal-repository" });
  return complete("workflow-run", {
    ...{ id: run.id, node_id: `WFR_${run.id}`, name: run.name, display_title: run.name, event: run.event },
    ...{ status: run.status, conclusion: run.conclusion, head_sha: run.sha, head_branch: run.branch },
    ...{ workflow_id: run.workflowId, check_suite_id: run.suiteId, run_attempt: run.attempt },
    ...{
      created_at: run.createdAt,
      updated_at: run.updatedAt,
      repository,
      head_repository: headRepository(world, run, repository),
    },
    run_number: world.runs.filter(({ workflowId, id }) => workflowId === run.workflowId && id <= run.id).length,
    path: `.github/workflows/${run.name.toLowerCase().replaceAll(/\W+/g, "-")}.yml`,
    actor: userShape(world, run.actor),
    url: apiUrl(world, `/actions/runs/${run.id}`),
    html_url: webUrl(world, `/actions/runs/${run.id}`),
    pull_requests: linkedPulls(world, run),
  });
}

export function workflowShape(world, path, id) {
  const state = world.settings.workflowStates[path] ?? "active";
  return complete("workflow", {
    id,
    node_id: `W_${id}`,
    name: path,
    path,
    state,
    url: apiUrl(world, `/actions/workflows/${id}`),
  });
}

export function checkShape(world, check) {
  const app = check.run ? { id: ACTIONS_APP_ID, slug: "github-actions" } : { id: 1, slug: "other-ci" };
  const shared = checkFields(world, check);
  return complete("check-run", {
    ...shared,
    details_url: shared.html_url,
    check_suite: { id: check.suiteId },
    app: complete("integration", { ...app, name: app.slug }),
    output: {
      ...{ title: check.title ?? null, summary: check.summary ?? null, text: null },
      annotations_count: check.annotations.length,
      annotations_url: apiUrl(world, `/check-runs/${check.id}/annotations`),
    },
  });
}

export function jobShape(world, check) {
  const { id, name, branch } = check.run;
  const run = { run_id: id, run_attempt: check.attempt, workflow_name: name, head_branch: branch };
  return complete("job", { ...checkFields(world, check), ...run, created_at: check.startedAt });
}

export function annotationShape({ path = ".github", line = 1, level = "failure", message }) {
  return complete("check-annotation", { path, start_line: line, end_line: line, annotation_level: level, message });
}

export function statusShape({ id, context, state, description, targetUrl, createdAt }) {
  const times = { created_at: createdAt, updated_at: createdAt };
  return complete("simple-commit-status", { id, context, state, description, target_url: targetUrl, ...times });
}

function checkFields(world, { id, name, sha, status, conclusion, startedAt, completedAt, run }) {
  return {
    ...{ id, node_id: `CR_${id}`, name, head_sha: sha, status, conclusion },
    ...{ started_at: startedAt, completed_at: completedAt },
    html_url: webUrl(world, run ? `/actions/runs/${run.id}/job/${id}` : `/runs/${id}`),
  };
}

function headRepository(world, run, repository) {
  const owner = world.issues[run.pull - 1]?.pull.headOwner ?? world.owner;
  if (owner === world.owner) return repository;
  return { ...repository, full_name: `${owner}/${world.repo}`, owner: userShape(world, owner), fork: true };
}

// GitHub lists only open pull requests of the same repository.
function linkedPulls(world, run) {
  const issue = world.issues[run.pull - 1];
  if (issue?.state !== "open" || issue.pull.headOwner !== world.owner) return [];
  const { id, number, pull } = issue;
  const repo = { id: 1, name: world.repo, url: apiUrl(world) };
  const sides = {
    head: { ref: pull.head, sha: pull.headSha, repo },
    base: { ref: pull.base, sha: pull.baseSha, repo },
  };
  return [{ id, number, url: apiUrl(world, `/pulls/${number}`), ...sides }];
}
