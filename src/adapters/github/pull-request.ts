import { OutageError } from "../../core/errors.js";
import type { MergeRefusal, PullFacts } from "../../core/observations.js";
import type { MergeMethod } from "../../core/rules.js";
import type { Run } from "../../core/run.js";
import type { PullRequest } from "../../job/ports.js";
import { ONCE, type Reply } from "./api.js";
import { outgoing } from "./comments.js";
import { isRefusal } from "./errors.js";
import type { GitHubClient } from "./client.js";

type Pull = Reply<"pulls", "get">;
type OpenedPull = Pick<Pull, "number" | "html_url" | "draft">;

/** What each of GitHub's refusals to merge means. The first match counts. */
const REFUSALS: [RegExp, MergeRefusal["kind"]][] = [
  [/verified signatures|signed commits/i, "signatures"],
  [/already (in the (merge )?queue|queued)/i, "again"],
  [/merge queue/i, "queue"],
  [/(merges?|commits) (are|is) not allowed|merge method|can't be rebased/i, "method"],
  [/approving review|conversation must be resolved|code owner|changes requested|approval from/i, "person"],
  [/was modified|out of date|in progress|not mergeable|still a draft|status check|expected ?head/i, "again"],
];

export async function getPull({ api }: GitHubClient, pull_number: number): Promise<Pull> {
  return (await api.rest.pulls.get({ ...api.repo, pull_number })).data;
}

export async function pullFrom(
  { api }: GitHubClient,
  branch: string,
  owner = api.repo.owner,
): Promise<number | undefined> {
  const { data } = await api.rest.pulls.list({ ...api.repo, head: `${owner}:${branch}`, state: "all" });
  return (data.find(({ state }) => state === "open") ?? data[0])?.number;
}

export function stateOfPull({ state, merged_at }: Pull): PullFacts["state"] {
  return merged_at ? "merged" : state === "open" ? "open" : "closed";
}

/** Before the merge, that field names GitHub's trial of it. */
export function mergeCommitOf({ merged_at, merge_commit_sha }: Pull): string | undefined {
  return (merged_at && merge_commit_sha) || undefined;
}

export function pullRequestOf(pull: Pull): PullRequest {
  const { number, title, html_url: url, user: author, head, base } = pull;
  const branches = { branch: head.ref, base: base.ref, isFork: head.repo?.full_name !== base.repo.full_name };
  return { number, url, title, body: pull.body ?? "", author, state: stateOfPull(pull), head: head.sha, ...branches };
}

/** Unknown is never yes. */
export function mergeabilityOf({ mergeable, mergeable_state: state, draft }: Pull): PullFacts["mergeable"] {
  if (mergeable === false || state === "dirty") return "conflicts";
  if (mergeable !== true) return "unknown";
  if (state === "behind" || state === "blocked") return state;
  return state === "unknown" || (state === "draft" && !draft) ? "unknown" : "yes";
}

/** `resumed` says that an earlier job may have opened it and died, and a person may have closed or merged it since. */
export async function ensurePull(
  client: GitHubClient,
  run: Run,
  { text, resumed }: { text: { title: string; body: string }; resumed: boolean },
): Promise<OpenedPull> {
  const { api } = client;
  const { name: head = "", base = "" } = run.branch ?? {};
  const find = async (): Promise<OpenedPull | undefined> => {
    const { data } = await api.rest.pulls.list({ ...api.repo, head: `${api.repo.owner}:${head}`, state: "all" });
    const isThisRuns = ({ created_at }: { created_at: string }): boolean => Date.parse(created_at) > run.startedAt;
    return data.find(
      (pull) =>
        pull.state === "open" || (pull.head.sha === run.head.commit && run.iterations.length > 0) || isThisRuns(pull),
    );
  };
  const earlier = resumed ? await find() : undefined;
  if (earlier) return earlier;
  const open = (draft: boolean): Promise<OpenedPull> =>
    api.create<OpenedPull>(
      async () => (await api.rest.pulls.create({ ...api.repo, head, base, draft, ...text, ...ONCE })).data,
      find,
    );
  try {
    return await open(true);
  } catch (error) {
    if (!isRefusal(error, 422)) throw error;
    if (/draft pull requests are not supported/i.test(error.said)) return open(false);
    const existing = await find();
    if (!existing) throw error;
    return existing;
  }
}

export async function ensureReady(client: GitHubClient, number: number, ready: boolean): Promise<void> {
  const pull = await getPull(client, number);
  if (pull.state !== "open" || Boolean(pull.draft) !== ready) return;
  const mutation = ready ? "markPullRequestReadyForReview" : "convertPullRequestToDraft";
  try {
    await client.api.graphql(
      `mutation ${ready ? "MarkReady" : "BackToDraft"}($id: ID!) { ${mutation}(input: {pullRequestId: $id}) { pullRequest { isDraft } } }`,
      { id: pull.node_id },
    );
  } catch (error) {
    if (!isRefusal(error, 422)) throw error;
    // Someone got there first, or closed it; or the repository has no drafts.
    const now = await getPull(client, number);
    if (ready && now.draft && now.state === "open") throw error;
  }
}

export async function mergePull(
  client: GitHubClient,
  run: Run,
  { method, message: { title, body } }: { method: MergeMethod; message: { title: string; body: string } },
): Promise<MergeRefusal | { commit: string }> {
  try {
    const { data } = await client.api.rest.pulls.merge({
      ...client.api.repo,
      pull_number: run.pull?.number ?? 0,
      sha: run.head.commit,
      merge_method: method,
      commit_title: outgoing(client, title),
      commit_message: outgoing(client, body),
      ...ONCE,
    });
    return data.merged ? { commit: data.sha } : { kind: "again", message: data.message };
  } catch (error) {
    return asRefusal(error);
  }
}

export function asRefusal(error: unknown): MergeRefusal {
  // It may have gone through. Judging again will show.
  if (error instanceof OutageError) return { kind: "again", message: error.message };
  if (!isRefusal(error, 405, 409, 422)) throw error;
  const [, kind = "other"] = REFUSALS.find(([pattern]) => pattern.test(error.said)) ?? [];
  return { kind, message: error.said };
}
