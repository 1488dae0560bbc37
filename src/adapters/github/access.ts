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
  async function verify(...names: (keyof typeof reads)[]): Promise<void> {
    for (const name of names) {
      if (!verified.has(name) && !permissions?.[name]) await reads[name]().catch(absentOn(404, 422));
      verified.add(name);
    }
  }
  if (!listed) await verify("pulls");
  if (!toCi) return;
  await verify("checks");
  // A personal token that can read checks is a classic one, which reads all of CI.
  if (permissions || !client.hasSpareToken()) await verify("statuses", "actions");
}
