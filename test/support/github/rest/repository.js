import { complete } from "../contract/complete.js";
import { need, permits } from "../model/accounts.js";
import { deleteRef } from "../model/refs.js";
import { found, Refusal } from "../refusal.js";
import { apiUrl, repositoryShape, userShape } from "../shapes/accounts.js";
import { noContent, ok, page } from "./replies.js";

const PERMISSIONS = { admin: "admin", maintain: "write", write: "write", triage: "read", read: "read", none: "none" };

export const repositoryRoutes = {
  "GET "({ world, token }) {
    const { mergeMethods, deleteBranchOnMerge } = world.settings;
    const mergeSettings = permits(world, token, "contents", "write") && {
      allow_squash_merge: mergeMethods.includes("squash"),
      allow_merge_commit: mergeMethods.includes("merge"),
      allow_rebase_merge: mergeMethods.includes("rebase"),
      delete_branch_on_merge: deleteBranchOnMerge,
    };
    return ok({ ...repositoryShape(world, { schema: "full-repository" }), ...mergeSettings });
  },

  "GET /collaborators/{username}/permission"({ world, params: { username } }) {
    const { role, type } = found(world.users.get(username), `${username} is not a user`);
    const effective = role === "none" && type === "User" && !world.settings.private ? "read" : role;
    const role_name = effective === "none" ? "" : effective;
    return ok({ permission: PERMISSIONS[effective], role_name, user: { ...userShape(world, username), role_name } });
  },

  "GET /branches/{branch}"(call) {
    need(call, "contents", "read");
    const { world, params } = call;
    const commit = complete("commit", { sha: found(world.tip(params.branch), "Branch not found") });
    const { protection, ruleset } = params.branch === world.defaultBranch ? world.settings : {};
    const contexts = protection?.checks ?? [];
    const required_status_checks = {
      enforcement_level: contexts.length > 0 ? "everyone" : "off",
      contexts,
      checks: contexts.map((context) => ({ context, app_id: null })),
    };
    const guard = {
      protected: Boolean(protection ?? ruleset),
      protection: { enabled: Boolean(protection), required_status_checks },
    };
    return ok(complete("branch-with-protection", { name: params.branch, commit, ...guard }));
  },

  "GET /rules/branches/{branch}"(call) {
    const { world, params } = call;
    if (world.settings.rulesNeedUpgrade) {
      throw new Refusal(403, "Upgrade to GitHub Pro or make this repository public to enable this feature.");
    }
    const ruleset = params.branch === world.defaultBranch && world.settings.ruleset;
    const source = { ruleset_source_type: "Repository", ruleset_source: world.fullName, ruleset_id: 1 };
    return page(call, ruleset ? rules(ruleset) : [], (rule) => ({ ...rule, ...source }));
  },

  "GET /git/ref/{ref}"(call) {
    need(call, "contents", "read");
    const ref = `refs/${call.params.ref}`;
    return ok(refShape(call.world, ref, found(call.world.refs.get(ref))));
  },

  "GET /git/matching-refs/{ref}"(call) {
    need(call, "contents", "read");
    const matching = [...call.world.refs].filter(([ref]) => ref.startsWith(`refs/${call.params.ref}`));
    return ok(matching.map(([ref, sha]) => refShape(call.world, ref, sha)));
  },

  async "DELETE /git/refs/{ref}"(call) {
    need(call, "contents", "write");
    const { world, token, params } = call;
    if (!world.refs.has(`refs/${params.ref}`)) throw new Refusal(422, "Reference does not exist");
    if (params.ref === `heads/${world.defaultBranch}`) throw new Refusal(422, "Cannot delete the default branch");
    await deleteRef(world, token, `refs/${params.ref}`);
    return noContent();
  },

  "GET /actions/permissions/workflow"(call) {
    need(call, "administration", "read");
    const can_approve_pull_request_reviews = call.world.settings.actionsMayOpenPulls;
    return ok({ default_workflow_permissions: "read", can_approve_pull_request_reviews });
  },
};

function refShape(world, ref, sha) {
  return complete("git-ref", { ref, object: { type: "commit", sha, url: apiUrl(world, `/git/commits/${sha}`) } });
}

function rules(ruleset) {
  const { checks = [], strict = false, approvals = 0, resolvedThreads = false, mergeMethods, mergeQueue } = ruleset;
  const pullRequest = {
    ...{ dismiss_stale_reviews_on_push: false, require_code_owner_review: false, require_last_push_approval: false },
    required_approving_review_count: approvals,
    required_review_thread_resolution: resolvedThreads,
    allowed_merge_methods: mergeMethods ?? ["merge", "squash", "rebase"],
  };
  const statusChecks = {
    required_status_checks: checks.map((context) => ({ context })),
    strict_required_status_checks_policy: strict,
  };
  const queue = {
    ...{ check_response_timeout_minutes: 60, grouping_strategy: "ALLGREEN", merge_method: "SQUASH" },
    ...{
      max_entries_to_build: 5,
      max_entries_to_merge: 5,
      min_entries_to_merge: 1,
      min_entries_to_merge_wait_minutes: 5,
    },
  };
  return [
    { type: "pull_request", parameters: pullRequest },
    ...(checks.length > 0 ? [{ type: "required_status_checks", parameters: statusChecks }] : []),
    ...(mergeQueue ? [{ type: "merge_queue", parameters: queue }] : []),
    ...(ruleset.signatures ? [{ type: "required_signatures" }] : []),
    ...(ruleset.unmet ?? []),
  ];
}
