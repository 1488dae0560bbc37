import {
  absentOn
} from "./adapters-github-client.js";

// src/adapters/github/branch-rules.ts
var NOT_BLOCKING = /^(creation|deletion|non_fast_forward|required_linear_history|required_status_checks|merge_queue|copilot_code_review|(max_)?file_.*|.*_pattern)$/;
async function readBranchRules({ api }, branch) {
  const listed = api.all((paging) => api.rest.repos.getBranchRules({ ...api.repo, branch, ...paging }));
  const rules = await listed.catch(absentOn(403, 404)) ?? [];
  const classic = (await api.rest.repos.getBranch({ ...api.repo, branch }).catch(absentOn(403, 404)))?.data.protection;
  const checks = classic?.required_status_checks?.enforcement_level === "off" ? void 0 : classic?.required_status_checks;
  const required = rules.flatMap(
    (rule) => rule.type === "required_status_checks" && rule.parameters?.required_status_checks || []
  );
  const approvals = rules.map(
    (rule) => rule.type === "pull_request" && rule.parameters?.required_approving_review_count || 0
  );
  const named = [...checks?.checks ?? [], ...required].map(({ context }) => context);
  const more = classic?.enabled ? await readClassic(api, branch) : [];
  const has = (type) => [...rules, ...more].some((rule) => rule.type === type);
  const others = [...rules.flatMap(partsOf), ...more].filter(({ type }) => !NOT_BLOCKING.test(type));
  return {
    requiredChecks: [.../* @__PURE__ */ new Set([...checks?.contexts ?? [], ...named])],
    approvals: Math.max(0, ...approvals),
    mergeQueue: has("merge_queue"),
    signatures: has("required_signatures"),
    others: [...new Set(others.map(({ type }) => type))].map((type) => ({
      type,
      names: others.flatMap((rule) => rule.type === type ? rule.names : [])
    }))
  };
}
function partsOf(rule) {
  const named = (names = []) => [{ type: rule.type, names }];
  switch (rule.type) {
    case "pull_request":
      return switchedOn({
        code_owner_review: rule.parameters?.require_code_owner_review,
        last_push_approval: rule.parameters?.require_last_push_approval,
        required_reviewers: rule.parameters?.required_reviewers?.length,
        thread_resolution: rule.parameters?.required_review_thread_resolution
      });
    case "required_deployments":
      return named(rule.parameters?.required_deployment_environments);
    case "workflows":
      return named(rule.parameters?.workflows.map(({ path }) => path));
    case "code_scanning":
      return named(rule.parameters?.code_scanning_tools.map(({ tool }) => tool));
    default:
      return named();
  }
}
async function readClassic(api, branch) {
  const reply = await api.graphql(CLASSIC, { ...api.repo, branch, ref: `refs/heads/${branch}` }).catch(absentOn(403, 422));
  const rule = reply?.repository.ref?.refUpdateRule;
  const count = rule?.requiredApprovingReviewCount;
  return [
    ...count ? [{ type: "approvals", names: [String(count)] }] : [],
    ...switchedOn({
      code_owner_review: rule?.requiresCodeOwnerReviews,
      thread_resolution: rule?.requiresConversationResolution,
      required_signatures: rule?.requiresSignatures,
      merge_queue: reply?.repository.mergeQueue
    })
  ];
}
function switchedOn(rules) {
  return Object.entries(rules).flatMap(([type, on]) => on ? [{ type, names: [] }] : []);
}
var CLASSIC = `query Protection($owner: String!, $repo: String!, $branch: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    mergeQueue(branch: $branch) { id }
    ref(qualifiedName: $ref) {
      refUpdateRule {
        requiredApprovingReviewCount requiresCodeOwnerReviews requiresConversationResolution requiresSignatures
      }
    }
  }
}`;

export {
  readBranchRules
};
