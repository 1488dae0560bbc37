import type { Finding } from "../../core/events.js";
import type { ReviewRequest, Verdict } from "../../core/run.js";
import { findingComment, reviewText } from "../../content/reports/review.js";
import { commentableLines } from "../../content/tasks/diff.js";
import type { Workspace } from "../../engine/ports.js";
import { ONCE, type Reply } from "./api.js";
import { ensureSaid, findMine, listComments, outgoing } from "./comments.js";
import { isLocked, isRefusal } from "./errors.js";
import type { GitHubClient } from "./client.js";
import { isByBot } from "./posts.js";
import { getPull } from "./pull-request.js";

type Reviews = Reply<"pulls", "listReviews">;

const DIFF_BYTES = 5_000_000;

export function listReviews({ api }: GitHubClient, pull_number: number): Promise<Reviews> {
  return api.all((paging) => api.rest.pulls.listReviews({ ...api.repo, pull_number, ...paging }));
}

/**
 * Posts a verdict once: as a review, or as a comment where GitHub takes no review. A personal token's owner may have
 * one of their own unsubmitted, which is theirs to send or delete. A locked pull request leaves only its `issue`.
 */
export async function ensureReview(
  client: GitHubClient,
  pull_number: number,
  post: Verdict & { key: string },
  { workspace, issue }: { workspace: Pick<Workspace, "diff">; issue?: number },
): Promise<void> {
  const diff = async (): Promise<string> => {
    const read = workspace.diff(post.base, post.record.commit, { maxBytes: DIFF_BYTES });
    return (await read.catch(() => undefined))?.text ?? "";
  };
  const places = [...new Set([pull_number, issue ?? pull_number])];
  // The inbox has just read these lists, so they cost no counted request.
  for (const on of places) if (await findMine(client, await listComments(client, on), post.key)) return;
  try {
    await submitReview(client, pull_number, post, diff);
  } catch (error) {
    if (!takesNoReview(error)) throw error;
    await ensureSaid(client, places, { key: post.key, text: reviewText(post, post.record.review.findings) });
  }
}

function takesNoReview(error: unknown): boolean {
  return isLocked(error) || (isRefusal(error, 422) && /one pending review/i.test(error.said));
}

/** It is a COMMENT review, because an author may neither approve its own pull request nor ask for changes. */
async function submitReview(
  client: GitHubClient,
  pull_number: number,
  post: Verdict & { key: string },
  diff: () => Promise<string>,
): Promise<void> {
  const { api } = client;
  const find = async (): Promise<unknown> => findMine(client, await listReviews(client, pull_number), post.key);
  if (await find()) return;

  const { findings } = post.record.review;
  const notIn = (inline: Finding[]): Finding[] => findings.filter((finding) => !inline.includes(finding));
  const write = (inline: Finding[]) => (): Promise<unknown> =>
    api.rest.pulls.createReview({
      ...api.repo,
      pull_number,
      commit_id: post.record.commit,
      event: "COMMENT",
      body: outgoing(client, reviewText(post, notIn(inline))),
      comments: inline.map((finding) => ({
        path: finding.path ?? "",
        line: finding.line,
        side: "RIGHT",
        body: outgoing(client, findingComment(finding)),
      })),
      ...ONCE,
    });

  const lines = findings.some(({ line }) => line) ? commentableLines(await diff()) : undefined;
  const inline = findings.filter(({ path = "", line = 0 }) => lines?.get(path)?.has(line));
  try {
    await api.create(write(inline), find);
  } catch (error) {
    // GitHub refuses the whole review for one line that it does not count as part of the diff, and does not say which.
    if (!isRefusal(error, 422) || takesNoReview(error)) throw error;
    await api.create(write([]), find).catch((again: unknown) => {
      if (!isRefusal(again, 422) || !/commit/i.test(again.said)) throw again;
      client.warn("A review was not posted: its commit is no longer part of the pull request.");
    });
  }
}

/** The writers whose latest word is an approval, and those whose latest is a request for changes. */
export async function writersVerdicts(
  client: GitHubClient,
  number: number,
): Promise<{ approvers: string[]; vetoes: string[] }> {
  const verdicts = { approvers: [] as string[], vetoes: [] as string[] };
  for (const { user, state, submitted_at } of latestOpinions(await listReviews(client, number))) {
    if (!user || state === "DISMISSED" || isByBot({ user })) continue;
    if (!(await client.accounts.canWrite(user, submitted_at))) continue;
    (state === "APPROVED" ? verdicts.approvers : verdicts.vetoes).push(user.login);
  }
  return verdicts;
}

/** Each account's newest approval, request for changes or dismissed review. A later comment withdraws none. */
function latestOpinions(reviews: Reviews): Reviews {
  const opinions = reviews.filter(({ user, state }) => user && state !== "COMMENTED" && state !== "PENDING");
  return [...new Map(opinions.map((review) => [review.user?.login, review])).values()];
}

/** The requests for changes that no approval or dismissal has lifted since. One person may have made several. */
export function standingRequests(reviews: Reviews): Reviews {
  const byLogin = new Map<string | undefined, Reviews>();
  for (const review of reviews) {
    const { state, user } = review;
    if (state === "CHANGES_REQUESTED") byLogin.set(user?.login, [...(byLogin.get(user?.login) ?? []), review]);
    else if (state === "APPROVED" || state === "DISMISSED") byLogin.delete(user?.login);
  }
  return [...byLogin.values()].flat();
}

/** Asks someone to review again, unless they have been asked, or have given another opinion since. */
export async function ensureReviewRequested(
  client: GitHubClient,
  pull_number: number,
  { reviewer, at }: ReviewRequest,
): Promise<void> {
  const { api } = client;
  const opinion = latestOpinions(await listReviews(client, pull_number)).find(({ user }) => user?.login === reviewer);
  if (opinion?.state !== "CHANGES_REQUESTED" || opinion.submitted_at !== at) return;
  if ((await getPull(client, pull_number)).requested_reviewers?.some(({ login }) => login === reviewer)) return;
  await api.rest.pulls.requestReviewers({ ...api.repo, pull_number, reviewers: [reviewer] });
}
