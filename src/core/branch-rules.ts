/** GitHub says only that a pull request is blocked. The base's rules tell by what. */
import type { Reason } from "./events.js";
import type { BranchRule } from "./observations.js";
import { LATER } from "./waits.js";

/** What a person settles by reviewing. In a ruleset these are parts of the rule `pull_request`. */
const BY_REVIEW: Record<string, string> = {
  approvals: "more approving reviews",
  code_owner_review: "an approving review from a code owner",
  last_push_approval: "an approving review of the last push, from someone else",
  required_reviewers: "an approving review from a named team",
  thread_resolution: "every conversation to be resolved",
};

const OTHERS: Record<string, string> = {
  required_signatures: "signed commits",
  required_deployments: "a successful deployment",
  workflows: "required workflows to pass",
  code_scanning: "code scanning results",
  update: "the right to update the branch, which is restricted",
};

export function blockedBy(unmet: BranchRule[] = [], link?: string): Reason {
  const needs = unmet.map(({ type }) => BY_REVIEW[type] ?? OTHERS[type] ?? `the rule \`${type}\` to be met`);
  const named = unmet.filter(({ names }) => names.length > 0);
  const several = needs.length > 1 ? " GitHub does not say which is not met." : "";
  return {
    ...(unmet.every(({ type }) => type in BY_REVIEW) ? { code: "needs-approval" } : { code: "branch-rule" }),
    why:
      needs.length > 0
        ? `The branch's rules block the merge. They require ${new Intl.ListFormat("en").format(needs)}.${several}`
        : "The branch's rules block the merge, and GitHub does not show this token which of them does.",
    detail: named.map(({ type, names }) => `${type}: ${names.join(", ")}`).join("\n") || undefined,
    link,
    next: `See to what the pull request's merge box lists. Then ${LATER}.`,
  };
}
