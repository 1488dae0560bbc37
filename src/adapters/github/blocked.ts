/** Narrows the rules of the base down to those that may be why a pull request is blocked. */
import type { PullFacts } from "../../core/observations.js";
import type { BranchRules } from "./branch-rules.js";
import type { GitHubClient } from "./client.js";
import { absentOn } from "./errors.js";
import { unresolvedComments } from "./threads.js";

interface Signatures {
  repository: {
    pullRequest: {
      commits: { nodes: { commit: { oid: string; signature: { isValid: boolean; state: string } | null } }[] };
    };
  };
}

export async function readBlockers(
  client: GitHubClient,
  { others, signatures }: BranchRules,
  { number, approvals }: { number: number; approvals: number },
): Promise<Pick<PullFacts, "unmet" | "unsigned">> {
  const unverified = signatures ? await unverifiedCommits(client, number) : undefined;
  const hasThreadRule = others.some(({ type }) => type === "thread_resolution");
  const resolved = hasThreadRule && (await unresolvedComments(client, number)).size === 0;
  const unmet = others.filter(({ type, names }) => {
    if (type === "approvals") return approvals < Number(names[0]);
    return !(type === "thread_resolution" && resolved) && !(type === "required_signatures" && unverified);
  });
  return { unmet, unsigned: unverified?.length ? unverified : undefined };
}

/** Nothing, if GitHub does not tell. */
async function unverifiedCommits({ api }: GitHubClient, number: number): Promise<string[] | undefined> {
  const reply = await api.graphql<Signatures>(SIGNATURES, { ...api.repo, number }).catch(absentOn(403, 422));
  return reply?.repository.pullRequest.commits.nodes.flatMap(({ commit: { oid, signature } }) =>
    signature?.isValid ? [] : [`${oid}: ${signature?.state.toLowerCase() ?? "unsigned"}`],
  );
}

const SIGNATURES = `query Signatures($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) { commits(last: 100) { nodes { commit { oid signature { isValid state } } } } }
  }
}`;
