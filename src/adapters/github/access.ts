import { RalphError } from "../../core/errors.js";
import { absentOn } from "./errors.js";
import type { GitHubClient } from "./client.js";

/**
 * Finds a missing permission before it has cost anything. The journal's push and the status comment have shown the
 * rest. Only an App can learn that it may not write a pull request, other than by opening one.
 */
export async function requireAccess(client: GitHubClient, commit: string, { toCi }: { toCi: boolean }): Promise<void> {
  const { api, permissions, verified } = client;
  const listed = permissions?.contents === "write";
  if (listed && permissions.pull_requests !== "write") {
    throw new RalphError(
      "The GitHub App needs the permission `pull-requests: write`. Add it on the App's settings page, and accept it for this installation.",
    );
  }
  const one = { ...api.repo, per_page: 1 };
  const reads = {
    pulls: () => api.rest.pulls.list(one),
    checks: () => api.rest.checks.listForRef({ ...one, ref: commit }),
    statuses: () => api.rest.repos.getCombinedStatusForRef({ ...one, ref: commit }),
    actions: () => api.rest.actions.listWorkflowRunsForRepo({ ...one, head_sha: commit }),
  };
  // A personal token may be unable to read checks at all. The rest of CI is lacking only if two tokens both lack it.
  const ci = client.hasSecondToken ? (["checks"] as const) : (["checks", "statuses", "actions"] as const);
  for (const name of [...(listed ? [] : (["pulls"] as const)), ...(toCi ? ci : [])]) {
    if (!verified.has(name) && !permissions?.[name]) await reads[name]().catch(absentOn(404, 422));
    verified.add(name);
  }
}
