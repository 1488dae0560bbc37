/** A merge queue, which only GraphQL shows. */
import type { MergeRefusal, QueueFacts, QueueRemoval } from "../../core/observations.js";
import type { Author } from "../../job/ports.js";
import { JOB_TOKEN_LOGIN, loginOf } from "./accounts.js";
import type { Page } from "./api.js";
import { readChecks } from "./checks.js";
import type { GitHubClient } from "./client.js";
import { isRefusal } from "./errors.js";
import { asRefusal, getPull } from "./pull-request.js";

interface Removed {
  reason: string | null;
  createdAt: string;
  actor: Author;
  beforeCommit: { oid: string } | null;
}

interface Queued {
  mergeQueueEntry: { state: string } | null;
  timelineItems: Page<Removed>;
}

/** The reason is a free string, and the webhook has other words for it than the timeline. */
const REASONS: [RegExp, QueueRemoval["why"]][] = [
  [/^(already_)?merged?$/i, "merged"],
  [/^manual/i, "person"],
  [/^(failed_checks|ci_failure)$/i, "failed"],
  [/conflict/i, "conflict"],
  [/timed?_?out/i, "timeout"],
];

export async function readQueue(client: GitHubClient, number: number): Promise<QueueFacts> {
  const { api, accounts } = client;
  if ((await accounts.me()) === JOB_TOKEN_LOGIN) return { startsCi: false, removals: 0 };
  const facts: QueueFacts = { startsCi: true, removals: 0 };
  let last: Removed | undefined;
  const page = async (after: string | null): Promise<Page<Removed>> => {
    const reply = await api.graphql<{ repository: { pullRequest: Queued } }>(QUEUE, { ...api.repo, number, after });
    const { mergeQueueEntry: entry, timelineItems } = reply.repository.pullRequest;
    facts.entry = entry ? (["QUEUED", "AWAITING_CHECKS"].includes(entry.state) ? "waiting" : "leaving") : undefined;
    return timelineItems;
  };
  for await (last of api.nodes(page)) facts.removals++;
  return { ...facts, removal: last && !facts.entry ? await removalOf(client, last) : undefined };
}

export async function enqueue(client: GitHubClient, number: number, head: string): Promise<MergeRefusal | undefined> {
  const { node_id: id } = await getPull(client, number);
  return client.api.graphql(ENQUEUE, { id, head }).then(() => undefined, asRefusal);
}

export async function ensureDequeued(client: GitHubClient, number: number): Promise<void> {
  const { node_id: id } = await getPull(client, number);
  try {
    await client.api.graphql(DEQUEUE, { id });
  } catch (error) {
    if (!isRefusal(error, 422) || (await readQueue(client, number)).entry) throw error;
  }
}

async function removalOf(client: GitHubClient, removed: Removed): Promise<QueueRemoval> {
  const { reason, createdAt, actor, beforeCommit } = removed;
  const detail = reason ?? "no reason given";
  const [, why = "other"] = REASONS.find(([pattern]) => pattern.test(detail)) ?? [];
  const checks = why === "failed" && beforeCommit ? await readChecks(client, beforeCommit.oid) : [];
  const failed = checks.filter(({ state }) => state === "failed");
  if (why === "failed" && failed.length === 0) failed.push({ name: "Merge queue", state: "failed", detail, key: "" });
  const by = loginOf(actor) ?? "ghost";
  return { why, detail, by, byMe: await client.accounts.isMe(actor), at: Date.parse(createdAt), failed };
}

const QUEUE = `query Queue($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      mergeQueueEntry { state }
      timelineItems(first: 100, after: $after, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT]) {
        pageInfo { hasNextPage endCursor }
        nodes { ... on RemovedFromMergeQueueEvent { reason createdAt actor { __typename login } beforeCommit { oid } } }
      }
    }
  }
}`;

const ENQUEUE = `mutation Enqueue($id: ID!, $head: GitObjectID!) {
  enqueuePullRequest(input: {pullRequestId: $id, expectedHeadOid: $head}) { mergeQueueEntry { state } }
}`;

const DEQUEUE = "mutation Dequeue($id: ID!) { dequeuePullRequest(input: {id: $id}) { clientMutationId } }";
