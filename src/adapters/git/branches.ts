import type { Remote } from "./remote.js";

export function fetchBranch(remote: Remote, branch: string): Promise<string | undefined> {
  // One flat name a branch, since a branch `a` may have been replaced by `a/b` since the last fetch.
  return remote.fetch(`refs/heads/${branch}`, `refs/fetched/${encodeURIComponent(branch).replace(/[*~]/g, "_")}`);
}

export async function branchTip(remote: Pick<Remote, "tips">, branch: string): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  return (await remote.tips([ref])).get(ref);
}
