import type { Thread } from "../../core/events.js";
import type { Post } from "../../core/run.js";
import { hasMarker } from "../../content/reports/marker.js";
import { capMiddle } from "../../content/text/cap.js";
import type { Author } from "../../job/ports.js";
import { ONCE, type Page, type Reply } from "./api.js";
import { ensureComment, findMine, signed } from "./comments.js";
import { isRefusal } from "./errors.js";
import type { GitHubClient } from "./client.js";
import { listReviews } from "./reviews.js";
import { isOwn, visible } from "./writers-words.js";

interface ReviewThread {
  id: string;
  isResolved: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  comments: { nodes: ThreadComment[] };
}

interface ThreadComment {
  databaseId: number | null;
  fullDatabaseId: string | null;
  body: string;
  author: Author;
}

const THREAD_BYTES = 8_000;
const MAX_THREADS = 100;

/** What writers have asked for in review and Ralph has not answered. Other people's replies are left out. */
export async function writersThreads(client: GitHubClient, number: number, heard: Set<number>): Promise<Thread[]> {
  const threads: Thread[] = [];
  for await (const thread of reviewThreads(client, number)) {
    if (thread.isResolved) continue;
    const said = await notDealtWith(client, thread, heard);
    if (said.length === 0) continue;
    const text = capMiddle(said.map(({ body }) => visible(body)).join("\n"), THREAD_BYTES);
    const ids = { commentId: idOf(thread.comments.nodes[0]), lastCommentId: idOf(said.at(-1)) };
    threads.push({ ...ids, path: thread.path, line: thread.line ?? thread.originalLine ?? undefined, text });
  }
  return [...(await reviewBodies(client, number)), ...threads].slice(0, MAX_THREADS);
}

/** The first comment of each thread that is not resolved, which only GraphQL tells. */
export async function unresolvedComments(client: GitHubClient, number: number): Promise<Set<number | undefined>> {
  const ids = new Set<number | undefined>();
  for await (const { isResolved, comments } of reviewThreads(client, number)) {
    if (!isResolved) ids.add(idOf(comments.nodes[0]));
  }
  return ids;
}

export function listReviewComments(
  { api }: GitHubClient,
  pull_number: number,
): Promise<Reply<"pulls", "listReviewComments">> {
  return api.all((paging) => api.rest.pulls.listReviewComments({ ...api.repo, pull_number, ...paging }));
}

/** Under "require conversation resolution", Ralph's own open threads would block its merge. One that a writer has joined is theirs too. */
export async function resolveOwnThreads(client: GitHubClient, number: number): Promise<void> {
  for await (const thread of reviewThreads(client, number)) {
    const { id, isResolved, comments } = thread;
    const [first] = comments.nodes;
    if (isResolved || !first || !(await isOwn(client, asPost(first)))) continue;
    if ((await notDealtWith(client, thread, new Set())).length > 0) continue;
    await client.api.graphql(
      "mutation Resolve($id: ID!) { resolveReviewThread(input: {threadId: $id}) { thread { id } } }",
      { id },
    );
  }
}

export async function ensureAnswer(
  client: GitHubClient,
  pull_number: number,
  { key, thread }: Post & { kind: "answer" },
  text: string,
): Promise<void> {
  const { api } = client;
  const pull = { ...api.repo, pull_number };
  const find = async (): Promise<unknown> => findMine(client, await listReviewComments(client, pull_number), key);
  const reply = { ...pull, comment_id: thread.commentId ?? 0, body: signed(client, key, text), ...ONCE };
  const write = (): Promise<unknown> => api.rest.pulls.createReplyForReviewComment(reply);
  if (await find()) return;
  await api.create(write, find).catch((error: unknown) => {
    // A reply is a review too, and the token's owner may have only one that is not submitted.
    if (!isRefusal(error, 422) || !/pending review/i.test(error.said)) throw error;
    const link = `${api.address.serverUrl}/${api.repo.owner}/${api.repo.repo}/pull/${pull_number}#discussion_r${thread.commentId}`;
    return ensureComment(client, pull_number, { key, text: `On [this thread](${link}): ${text}` });
  });
}

/** The writers' comments after the last that Ralph has answered. One that came while it was at work is not among those. */
async function notDealtWith(client: GitHubClient, thread: ReviewThread, heard: Set<number>): Promise<ThreadComment[]> {
  let said: ThreadComment[] = [];
  for (const comment of thread.comments.nodes) {
    if (await isOwn(client, asPost(comment))) {
      const answered = said.findLastIndex((earlier) => heard.has(idOf(earlier) ?? 0));
      said = answered < 0 ? [] : said.slice(answered + 1);
    } else if (await client.accounts.canWrite(comment.author)) said.push(comment);
  }
  return said;
}

function idOf(comment: ThreadComment | undefined): number | undefined {
  return Number(comment?.fullDatabaseId ?? comment?.databaseId) || undefined;
}

function asPost({ body, author }: ThreadComment): { body: string; user: Author } {
  return { body, user: author };
}

/** The body of each writer's latest review, unless it approves or was dismissed. */
async function reviewBodies(client: GitHubClient, number: number): Promise<Thread[]> {
  const latest = new Map<string, string>();
  for (const { user, body, state } of await listReviews(client, number)) {
    if (hasMarker(body) || !user || state === "PENDING" || (state === "COMMENTED" && !body)) continue;
    const asks = state === "CHANGES_REQUESTED" || state === "COMMENTED";
    latest.set(user.login, asks && (await client.accounts.canWrite(user)) ? visible(body) : "");
  }
  return [...latest.values()].filter(Boolean).map((text) => ({ text: capMiddle(text, THREAD_BYTES) }));
}

function reviewThreads({ api }: GitHubClient, number: number): AsyncGenerator<ReviewThread> {
  type Threads = { repository: { pullRequest: { reviewThreads: Page<ReviewThread> } } };
  return api.nodes(async (after) => {
    const { repository } = await api.graphql<Threads>(THREADS, { ...api.repo, number, after });
    return repository.pullRequest.reviewThreads;
  });
}

const THREADS = `query Threads($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id isResolved path line originalLine
          comments(first: 100) { nodes { databaseId fullDatabaseId body author { __typename login } } }
        }
      }
    }
  }
}`;
