import type { Thread } from "../../core/events.js";
import { replyKey } from "../../core/fold-people.js";
import { hasMarker, MARKER_START } from "../../content/reports/marker.js";
import { parseCommand } from "../../content/tasks/command.js";
import { capMiddle } from "../../content/text/cap.js";
import type { Author } from "../../job/ports.js";
import { ONCE, type Page, type Reply } from "./api.js";
import { ensureSaid, findMine, signed } from "./comments.js";
import { wasEditedInThread } from "./edits.js";
import { isLocked, isRefusal } from "./errors.js";
import type { GitHubClient } from "./client.js";
import { asksNoChange, isOwn, isWriters, type Post, visible } from "./posts.js";
import { listReviews } from "./reviews.js";

interface ReviewThread {
  id: string;
  isResolved: boolean;
  isOutdated: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  comments: { nodes: ThreadComment[] };
}

export interface Numbered {
  databaseId: number | null;
  fullDatabaseId: string | null;
}

interface ThreadComment extends Numbered {
  state?: string;
  createdAt?: string;
  body: string;
  author: Author;
}

export const THREAD_BYTES = 8_000;
const MAX_THREADS = 100;

/**
 * What writers have asked for in unresolved threads and no round has taken up. Other people's replies are left out.
 * `always` is taken even if it is resolved. `findings` are threads of Ralph's own, taken though nobody has joined them.
 */
export async function writersThreads(
  client: GitHubClient,
  number: number,
  { heard, always, findings = [] }: { heard: Set<number>; always?: number; findings?: number[] },
): Promise<Thread[]> {
  const threads: Thread[] = [];
  for await (const thread of reviewThreads(client, number)) {
    const [first] = thread.comments.nodes;
    if (!first || (thread.isResolved && idOf(first) !== always)) continue;
    const said = await notDealtWith(client, number, thread, heard);
    const isLoneFinding = findings.includes(idOf(first) ?? 0) && thread.comments.nodes.length === 1;
    if ((said.length === 0 && !isLoneFinding) || heard.has(idOf(said.at(-1) ?? first) ?? 0)) continue;
    const taken = await threadOf(client, thread, said);
    if (taken.text) threads.push(taken);
  }
  return threads.slice(0, MAX_THREADS);
}

/** All that writers have said in one thread. */
export async function writersThread(client: GitHubClient, number: number, first: number): Promise<Thread | undefined> {
  for await (const thread of reviewThreads(client, number)) {
    if (idOf(thread.comments.nodes[0]) !== first) continue;
    const said: ThreadComment[] = [];
    for (const comment of thread.comments.nodes) if (await isRequest(client, number, comment)) said.push(comment);
    return threadOf(client, thread, said);
  }
  return undefined;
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
    if ((await notDealtWith(client, number, thread)).length > 0) continue;
    await client.api.graphql(
      "mutation Resolve($id: ID!) { resolveReviewThread(input: {threadId: $id}) { thread { id } } }",
      { id },
    );
  }
}

/** `thread` is its first comment, the only one that takes a reply. */
export async function ensureThreadReply(
  client: GitHubClient,
  pull_number: number,
  { key, thread, text }: { key: string; thread: number; text: string },
): Promise<void> {
  const { api } = client;
  const pull = { ...api.repo, pull_number };
  const find = async (): Promise<unknown> => findMine(client, await listReviewComments(client, pull_number), key);
  const reply = { ...pull, comment_id: thread, body: signed(client, key, text), ...ONCE };
  const write = (): Promise<unknown> => api.rest.pulls.createReplyForReviewComment(reply);
  if (await find()) return;
  await api.create(write, find).catch((error: unknown) => {
    // A reply is a review too, and the token's owner may have only one that is not submitted.
    if (!isLocked(error) && !(isRefusal(error, 422) && /pending review/i.test(error.said))) throw error;
    const link = `${api.address.serverUrl}/${api.repo.owner}/${api.repo.repo}/pull/${pull_number}#discussion_r${thread}`;
    return ensureSaid(client, [pull_number], { key, text: `On [this thread](${link}): ${text}` });
  });
}

/** The writers' comments after the last that Ralph has answered. One that came while it was at work is not among those. */
async function notDealtWith(
  client: GitHubClient,
  number: number,
  thread: ReviewThread,
  heard = new Set<number>(),
): Promise<ThreadComment[]> {
  let said: ThreadComment[] = [];
  for (const comment of thread.comments.nodes) {
    if (await isOwn(client, asPost(comment))) {
      // A reply to a command deals with nothing.
      if (comment.body.includes(`${MARKER_START}${replyKey("")}`)) continue;
      const answered = said.findLastIndex((earlier) => heard.has(idOf(earlier) ?? 0));
      said = answered < 0 ? [] : said.slice(answered + 1);
    } else if (await isRequest(client, number, comment)) said.push(comment);
  }
  return said;
}

/** A writer's submitted words, unless obeying them was all that they asked. */
async function isRequest(client: GitHubClient, number: number, comment: ThreadComment): Promise<boolean> {
  if (comment.state === "PENDING" || !(await isWriters(client, asPost(comment)))) return false;
  return !(await isOnlyCommand(client, number, { id: idOf(comment), body: comment.body }));
}

/** A command in a thread that asks for no change. An edited one is never obeyed, so it counts as any other words do. */
export async function isOnlyCommand(
  client: GitHubClient,
  number: number,
  { id, body }: { id?: number; body: string },
): Promise<boolean> {
  if (!asksNoChange(body)) return false;
  const comment = (await listReviewComments(client, number)).find((each) => each.id === id);
  const review = (await listReviews(client, number)).find((each) => each.id === comment?.pull_request_review_id);
  return !comment || !(await wasEditedInThread(client, comment, review?.submitted_at ?? comment.created_at));
}

/** A reply to one of Ralph's findings means little without it. */
async function threadOf(client: GitHubClient, thread: ReviewThread, said: ThreadComment[]): Promise<Thread> {
  const [first] = thread.comments.nodes;
  const finding = first && (await isOwn(client, asPost(first))) && `The reviewer had found: ${visible(first.body)}\n`;
  const text = [finding, ...said.map(({ body }) => wordsOf(body))].filter(Boolean).join("\n").trim();
  const ids = { commentId: idOf(first), lastCommentId: idOf(said.at(-1)) };
  const line = thread.line ?? thread.originalLine ?? undefined;
  return { ...ids, path: thread.path, line, text: capMiddle(text, THREAD_BYTES) };
}

function wordsOf(body: string): string {
  return visible(parseCommand(body)?.words ?? body);
}

export function idOf(comment: Numbered | undefined): number | undefined {
  return Number(comment?.fullDatabaseId ?? comment?.databaseId) || undefined;
}

function asPost({ body, author, createdAt }: ThreadComment): Post {
  return { body, user: author, created_at: createdAt };
}

/** The body of each writer's latest review, unless it approves or was dismissed. */
export async function reviewBodies(client: GitHubClient, number: number): Promise<Thread[]> {
  const latest = new Map<string, string>();
  for (const review of await listReviews(client, number)) {
    const { user, body, state } = review;
    if (hasMarker(body) || !user || state === "PENDING" || (state === "COMMENTED" && (!body || parseCommand(body))))
      continue;
    const asks = (state === "CHANGES_REQUESTED" || state === "COMMENTED") && body && !asksNoChange(body);
    latest.set(user.login, asks && (await isWriters(client, review)) ? wordsOf(body) : "");
  }
  return [...latest.values()].filter(Boolean).map((text) => ({ text: capMiddle(text, THREAD_BYTES) }));
}

export function reviewThreads({ api }: GitHubClient, number: number): AsyncGenerator<ReviewThread> {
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
          id isResolved isOutdated path line originalLine
          comments(first: 100) { nodes { databaseId fullDatabaseId state createdAt body author { __typename login } } }
        }
      }
    }
  }
}`;
