import { messageOf } from "../../core/errors.js";
import { hasMarker, marker, MAX_BODY } from "../../content/reports/marker.js";
import type { Author, Issue, Reactable } from "../../job/ports.js";
import { ONCE, type Reply } from "./api.js";
import type { GitHubClient } from "./client.js";
import { isLocked } from "./errors.js";

export type Comment = Reply<"issues", "getComment">;

export function listComments({ api }: GitHubClient, issue_number: number): Promise<Comment[]> {
  return api.all((paging) => api.rest.issues.listComments({ ...api.repo, issue_number, ...paging }));
}

/** For an issue that has just been read. One that has none takes no request. */
export async function commentsOf(client: GitHubClient, issue: Issue): Promise<Comment[]> {
  return issue.comments === 0 ? [] : listComments(client, issue.number);
}

/** The first item that bears the marker and was written by Ralph's account. */
export async function findMine<T extends { body?: string | null; user: Author }>(
  client: GitHubClient,
  items: T[],
  key: string,
): Promise<T | undefined> {
  for (const item of items) if (hasMarker(item.body, key) && (await client.accounts.isMe(item.user))) return item;
  return undefined;
}

/** Posts a comment, unless Ralph has posted one with this key. `isFirst` says that there are known to be none at all. */
export async function ensureComment(
  client: GitHubClient,
  on: number,
  { key, text, isFirst }: { key: string; text: string; isFirst?: boolean },
): Promise<Comment> {
  const find = async (): Promise<Comment | undefined> => findMine(client, await listComments(client, on), key);
  const { api } = client;
  const write = async (): Promise<Comment> => {
    const body = signed(client, key, text);
    const { data } = await api.rest.issues.createComment({ ...api.repo, issue_number: on, body, ...ONCE });
    client.accounts.wrote(data.user);
    return data;
  };
  return (isFirst ? undefined : await find()) ?? api.create(write, find);
}

/** As `ensureComment`, on the first of these issues and pull requests that is not locked; failing that, in the log. */
export async function ensureSaid(
  client: GitHubClient,
  places: (number | undefined)[],
  post: { key: string; text: string },
): Promise<void> {
  for (const on of new Set(places)) {
    try {
      if (on !== undefined) return void (await ensureComment(client, on, post));
    } catch (error) {
      if (!isLocked(error)) throw error;
      client.warn(`#${on} is locked, so Ralph cannot comment there.`);
    }
  }
  client.warn(post.text);
}

/** As `ensureSaid`, for a job that holds no run's lock. */
export async function ensureNotice(
  client: GitHubClient,
  on: number,
  notice: { key: string; text: string },
): Promise<void> {
  if (await findMine(client, await listComments(client, on), notice.key)) return;
  await client.withNoticeLock(() => ensureSaid(client, [on], notice));
}

/** The marker comes first, so that no comment of Ralph's can begin with a command. */
export function signed(client: GitHubClient, key: string, text: string): string {
  return outgoing(client, `${marker(key)}\n${text}`);
}

/** The one gate for text on its way out. Texts are built to fit; the cut here is the last resort. */
export function outgoing({ mask }: GitHubClient, text: string): string {
  return mask(text).slice(0, MAX_BODY);
}

/** Shows that a label or command has been seen. GitHub keeps one such reaction however often it is given. */
export async function acknowledge(
  { api, warn, acknowledged }: GitHubClient,
  what: Reactable | undefined,
): Promise<void> {
  const reaction = { ...api.repo, content: "eyes", ...ONCE } as const;
  const key = JSON.stringify(what);
  if (!what || acknowledged.has(key)) return;
  acknowledged.add(key);
  try {
    if ("issue" in what) await api.rest.reactions.createForIssue({ ...reaction, issue_number: what.issue });
    else if ("comment" in what)
      await api.rest.reactions.createForIssueComment({ ...reaction, comment_id: what.comment });
    else await api.rest.reactions.createForPullRequestReviewComment({ ...reaction, comment_id: what.reviewComment });
  } catch (error) {
    warn(`Ralph could not add its reaction. ${messageOf(error)}`);
  }
}
