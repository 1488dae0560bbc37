import { NEEDS_YOU_LABEL } from "../../core/names.js";
import { placeOf } from "../../core/needs-you.js";
import type { Post, Run } from "../../core/run.js";
import { needsYouText } from "../../content/reports/needs-you.js";
import type { GitHubClient } from "./client.js";
import { ensureSaid } from "./comments.js";
import { absentOn } from "./errors.js";

export async function ensureNeedsYou(
  client: GitHubClient,
  run: Run,
  post: Post & { kind: "needs-you" },
): Promise<void> {
  const { api } = client;
  const issue_number = placeOf(run) ?? 0;
  const places = [issue_number, run.pull?.number ?? run.broke?.pull];
  await ensureSaid(client, places, { key: post.key, text: needsYouText(run, post.reason) });
  await api.rest.issues.addLabels({ ...api.repo, issue_number, labels: [NEEDS_YOU_LABEL] });
}

export async function ensureNeedsNobody({ api }: GitHubClient, issue_number: number | undefined): Promise<void> {
  if (issue_number === undefined) return;
  await api.rest.issues.removeLabel({ ...api.repo, issue_number, name: NEEDS_YOU_LABEL }).catch(absentOn(404, 410));
}

/** The closed issues and pull requests that still have the label. */
export async function closedNeedingYou({ api }: GitHubClient): Promise<number[]> {
  const query = { ...api.repo, labels: NEEDS_YOU_LABEL, state: "closed" } as const;
  return (await api.all((paging) => api.rest.issues.listForRepo({ ...query, ...paging }))).map(({ number }) => number);
}
