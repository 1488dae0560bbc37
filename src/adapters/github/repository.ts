import { type BranchRules, readBranchRules } from "./branch-rules.js";
import { absentOn } from "./errors.js";
import type { GitHubClient } from "./client.js";

/** A repository's settings, as far as they bear on a run. An absent one is hidden from this token. */
export interface RepositoryFacts extends Omit<BranchRules, "approvals" | "others"> {
  name: string;
  login: string;
  writes: boolean;
  archived: boolean;
  hasIssues: boolean;
  hasLabel: boolean;
  actionsMayOpenPulls?: boolean;
  /** Each workflow's `state` is `active`, or says who has switched it off. */
  workflows?: { path: string; state: string }[];

  base: string;
  hasBase: boolean;
  /** Whether any check or status has reported on the tip of the base. */
  hasChecks: boolean;
  mergeMethods?: string[];
  approvals?: number;
  codeOwners: boolean;
  resolvedThreads: boolean;
  restricted: boolean;
}

const hidden = absentOn(403, 404);

/** It only reads. */
export async function readRepository(
  client: GitHubClient,
  wanted: { label: string; baseBranch?: string },
): Promise<RepositoryFacts> {
  const { rest, repo } = client.api;
  const { data } = await rest.repos.get(repo);
  const base = wanted.baseBranch ?? data.default_branch;
  const login = await client.accounts.me();
  const [writes, label, actions, branch, rules, workflows] = await Promise.all([
    client.accounts.canWrite({ login }).catch(hidden),
    rest.issues.getLabel({ ...repo, name: wanted.label }).catch(hidden),
    rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo).catch(hidden),
    rest.repos.getBranch({ ...repo, branch: base }).catch(hidden),
    readBranchRules(client, base),
    listWorkflows(client).catch(hidden),
  ]);
  const { forbidden, approvals, ...guards } = await readGuards(client, base, branch?.data.protection?.enabled === true);
  const methods = { squash: data.allow_squash_merge, merge: data.allow_merge_commit, rebase: data.allow_rebase_merge };
  const allowed = Object.entries(methods).flatMap(([method, on]) =>
    on !== false && !forbidden(method) ? [method] : [],
  );
  return {
    ...{ requiredChecks: rules.requiredChecks, mergeQueue: rules.mergeQueue, ...guards, base, login },
    signatures: rules.signatures || guards.signatures,
    name: data.full_name,
    // An installation is nobody's collaborator, but GitHub shows the merge settings only to a token that can write.
    writes: login.endsWith("[bot]") ? data.allow_squash_merge !== undefined : writes === true,
    archived: data.archived === true,
    hasIssues: data.has_issues !== false,
    hasLabel: label !== undefined,
    actionsMayOpenPulls: actions?.data.can_approve_pull_request_reviews,
    workflows,
    hasBase: branch !== undefined,
    hasChecks: branch !== undefined && (await hasChecks(client, branch.data.commit.sha)),
    mergeMethods: data.allow_squash_merge === undefined && allowed.length === 3 ? undefined : allowed,
    approvals: rules.approvals > 0 ? Math.max(rules.approvals, approvals ?? 0) : approvals,
  };
}

function listWorkflows({ api }: GitHubClient): Promise<{ path: string; state: string }[]> {
  return api.all(async (paging) => {
    const reply = await api.rest.actions.listRepoWorkflows({ ...api.repo, ...paging });
    return { ...reply, data: reply.data.workflows };
  });
}

/** Rulesets and classic protection together. Only an administrator can read the latter. */
async function readGuards({ api }: GitHubClient, branch: string, hasClassic: boolean) {
  const listed = api.all((paging) => api.rest.repos.getBranchRules({ ...api.repo, branch, ...paging }));
  const rules = (await listed.catch(hidden)) ?? [];
  const classic = hasClassic
    ? (await api.rest.repos.getBranchProtection({ ...api.repo, branch }).catch(hidden))?.data
    : {};
  const has = (type: string): boolean => rules.some((rule) => rule.type === type);
  const pulls = rules.flatMap((rule) => (rule.type === "pull_request" && rule.parameters ? [rule.parameters] : []));
  const reviews = classic?.required_pull_request_reviews;
  const linear = has("required_linear_history") || classic?.required_linear_history?.enabled === true;
  return {
    forbidden: (method: string): boolean =>
      (linear && method === "merge") ||
      pulls.some((rule) => rule.allowed_merge_methods?.every((one) => one !== method)),
    approvals: classic && (reviews?.required_approving_review_count ?? 0),
    codeOwners: pulls.some((rule) => rule.require_code_owner_review) || reviews?.require_code_owner_reviews === true,
    resolvedThreads:
      pulls.some((rule) => rule.required_review_thread_resolution) ||
      classic?.required_conversation_resolution?.enabled === true,
    signatures: classic?.required_signatures?.enabled === true,
    restricted: has("update") || Boolean(classic?.restrictions) || classic?.lock_branch?.enabled === true,
  };
}

/** Actions' own checks are left out: Ralph's sweeps report on this commit too, and workflow files tell more. */
async function hasChecks({ api }: GitHubClient, ref: string): Promise<boolean> {
  const [checks, statuses] = await Promise.all([
    api.rest.checks.listForRef({ ...api.repo, ref, per_page: 100 }).catch(hidden),
    api.rest.repos.getCombinedStatusForRef({ ...api.repo, ref }).catch(hidden),
  ]);
  return Boolean(
    statuses?.data.statuses.length || checks?.data.check_runs.some(({ app }) => app?.slug !== "github-actions"),
  );
}
