import type { BranchRule } from "../../core/observations.js";
import type { Reply } from "./api.js";
import { absentOn } from "./errors.js";
import type { GitHubClient } from "./client.js";

export interface BranchRules {
  requiredChecks: string[];
  /** Those that a ruleset requires. Classic protection's are among `others`, as an administrator may be exempt. */
  approvals: number;
  mergeQueue: boolean;
  signatures: boolean;
  /** The rest that can block a merge. */
  others: BranchRule[];
}

type Rule = Reply<"repos", "getBranchRules">[number];

/** These are read elsewhere, or judge only a push. A type that is new to Ralph may block. */
const NOT_BLOCKING =
  /^(creation|deletion|non_fast_forward|required_linear_history|required_status_checks|merge_queue|copilot_code_review|(max_)?file_.*|.*_pattern)$/;

/** What rulesets and classic protection ask of a merge. A free private repository refuses both requests, and has neither. */
export async function readBranchRules({ api }: GitHubClient, branch: string): Promise<BranchRules> {
  const listed = api.all((paging) => api.rest.repos.getBranchRules({ ...api.repo, branch, ...paging }));
  const rules = (await listed.catch(absentOn(403, 404))) ?? [];
  const classic = (await api.rest.repos.getBranch({ ...api.repo, branch }).catch(absentOn(403, 404)))?.data.protection;
  const checks =
    classic?.required_status_checks?.enforcement_level === "off" ? undefined : classic?.required_status_checks;

  const required = rules.flatMap(
    (rule) => (rule.type === "required_status_checks" && rule.parameters?.required_status_checks) || [],
  );
  const approvals = rules.map(
    (rule) => (rule.type === "pull_request" && rule.parameters?.required_approving_review_count) || 0,
  );
  const named = [...(checks?.checks ?? []), ...required].map(({ context }) => context);
  const more = classic?.enabled ? await readClassic(api, branch) : [];
  const has = (type: string): boolean => [...rules, ...more].some((rule) => rule.type === type);
  const others = [...rules.flatMap(partsOf), ...more].filter(({ type }) => !NOT_BLOCKING.test(type));
  return {
    requiredChecks: [...new Set([...(checks?.contexts ?? []), ...named])],
    approvals: Math.max(0, ...approvals),
    mergeQueue: has("merge_queue"),
    signatures: has("required_signatures"),
    others: [...new Set(others.map(({ type }) => type))].map((type) => ({
      type,
      names: others.flatMap((rule) => (rule.type === type ? rule.names : [])),
    })),
  };
}

function partsOf(rule: Rule): BranchRule[] {
  const named = (names: string[] = []): BranchRule[] => [{ type: rule.type, names }];
  switch (rule.type) {
    case "pull_request":
      return switchedOn({
        code_owner_review: rule.parameters?.require_code_owner_review,
        last_push_approval: rule.parameters?.require_last_push_approval,
        required_reviewers: (rule.parameters as { required_reviewers?: unknown[] } | undefined)?.required_reviewers
          ?.length,
        thread_resolution: rule.parameters?.required_review_thread_resolution,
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

/** The part of classic protection that GitHub shows without the right to administer. */
async function readClassic(api: GitHubClient["api"], branch: string): Promise<BranchRule[]> {
  const reply = await api
    .graphql<Classic>(CLASSIC, { ...api.repo, branch, ref: `refs/heads/${branch}` })
    .catch(absentOn(403, 422));
  const rule = reply?.repository.ref?.refUpdateRule;
  const count = rule?.requiredApprovingReviewCount;
  return [
    ...(count ? [{ type: "approvals", names: [String(count)] }] : []),
    ...switchedOn({
      code_owner_review: rule?.requiresCodeOwnerReviews,
      thread_resolution: rule?.requiresConversationResolution,
      required_signatures: rule?.requiresSignatures,
      merge_queue: reply?.repository.mergeQueue,
    }),
  ];
}

function switchedOn(rules: Record<string, unknown>): BranchRule[] {
  return Object.entries(rules).flatMap(([type, on]) => (on ? [{ type, names: [] }] : []));
}

interface Classic {
  repository: {
    mergeQueue: { id: string } | null;
    ref: {
      refUpdateRule: {
        requiredApprovingReviewCount: number | null;
        requiresCodeOwnerReviews: boolean;
        requiresConversationResolution: boolean;
        requiresSignatures: boolean;
      } | null;
    } | null;
  };
}

const CLASSIC = `query Protection($owner: String!, $repo: String!, $branch: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    mergeQueue(branch: $branch) { id }
    ref(qualifiedName: $ref) {
      refUpdateRule {
        requiredApprovingReviewCount requiresCodeOwnerReviews requiresConversationResolution requiresSignatures
      }
    }
  }
}`;
