/** What core/holds.ts judges. Each list is one that has been read before, or is read only if it can matter. */
import type { HoldFacts, HoldLabel, Moment, OpenThread } from "../../core/hold-facts.js";
import { isHoldLabel } from "../../core/holds.js";
import { countProfileEvents } from "../../core/profiles.js";
import type { Run } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import { loginOf } from "./accounts.js";
import type { Reply } from "./api.js";
import type { GitHubClient } from "./client.js";
import { getIssue, type IssueEvent, labelNames, listEvents } from "./issues.js";
import { isByBot, isOwn, isWriters } from "./posts.js";
import { getPull } from "./pull-request.js";
import { readClaims } from "./review-bots.js";
import { listReviews } from "./reviews.js";
import { isOnlyCommand, listReviewComments, unresolvedComments } from "./threads.js";
import { readWords } from "./writers-words.js";

type Reviews = Reply<"pulls", "listReviews">;

export async function readHolds(
  client: GitHubClient,
  run: Run,
  { holdLabels, reviewBots }: { holdLabels: string[]; reviewBots: string[] },
): Promise<HoldFacts> {
  const number = run.pull?.number ?? 0;
  const { issue, parent, reverts } = traitsOf(run);
  const pull = await getPull(client, number);
  const issues = await Promise.all([parent, issue].flatMap((each) => (each ? getIssue(client, each) : [])));
  // Someone who wants a change kept may say so on its own pull request.
  const undone = reverts && run.broke ? [await getPull(client, run.broke.pull)] : [];
  const items = [...issues, ...undone, pull];
  const labels: HoldLabel[] = [];
  for (const item of holdLabels.length > 0 ? items : []) {
    const present = labelNames(item).filter((name) => isHoldLabel(name, holdLabels));
    labels.push(...present.map((name) => ({ name, on: item.number })));
    if (present.length === 0) labels.push(...(await wronglyRemoved(client, run, { on: item.number, holdLabels })));
  }

  const reviews = await listReviews(client, number);
  let othersReviewed = pull.review_comments > 0;
  for (const review of reviews) othersReviewed ||= !(await isOwn(client, review));
  const threads = othersReviewed ? await openThreads(client, number, reviews) : [];
  const claims = await readClaims(client, { number, reviews }, reviewBots);
  const events = await Promise.all(issues.map((issue) => listEvents(client, issue.number)));
  return {
    profileEvents: countProfileEvents(events.flat()),
    labels,
    threads,
    claims,
    ...(await readWords(client, run, reviews)),
  };
}

/** Someone who may triage may take off a label, and must not thereby overrule the writer who put it on. */
async function wronglyRemoved(
  client: GitHubClient,
  run: Run,
  { on, holdLabels }: { on: number; holdLabels: string[] },
): Promise<HoldLabel[]> {
  const byLabel = new Map<string, IssueEvent[]>();
  for (const event of await listEvents(client, on)) {
    const name = event.label?.name ?? "";
    if (isHoldLabel(name, holdLabels)) byLabel.set(name, [...(byLabel.get(name) ?? []), event]);
  }
  const labels: HoldLabel[] = [];
  for (const [name, events] of byLabel) {
    const { event, id = 0, actor, created_at = "" } = events.at(-1) ?? {};
    const at = Date.parse(created_at);
    if (event !== "unlabeled" || (run.trigger && at < Date.parse(run.trigger.at))) continue;
    let writerWants = false;
    for (const each of events)
      if (await client.accounts.canWrite(each.actor, each.created_at)) writerWants = each.event === "labeled";
    const onParent = on === traitsOf(run).parent || undefined;
    if (writerWants)
      labels.push({ name, on, removed: { at, sequence: "events", id, onParent, by: loginOf(actor) ?? "ghost" } });
  }
  return labels;
}

async function openThreads(client: GitHubClient, number: number, reviews: Reviews): Promise<OpenThread[]> {
  const newest = new Map<number, OpenThread>();
  let unresolved: Set<number | undefined> | undefined;
  for (const comment of await listReviewComments(client, number)) {
    const review = reviews.find(({ id }) => id === comment.pull_request_review_id);
    if (review?.state === "PENDING" || isByBot(comment) || (await isOwn(client, comment))) continue;
    // One request tells which threads are resolved, and spares one for each person in those.
    unresolved ??= await unresolvedComments(client, number);
    const first = comment.in_reply_to_id ?? comment.id;
    if (!unresolved.has(first) || !(await isWriters(client, { ...comment, submitted_at: review?.submitted_at })))
      continue;
    if (await isOnlyCommand(client, number, comment)) continue;
    // A comment is written when its review is begun, and seen when that is submitted.
    const at = Date.parse(review?.submitted_at ?? comment.created_at);
    const moment: Moment = { at, sequence: "reviews", id: review?.id ?? Infinity };
    const thread = { ...moment, commentId: comment.id, by: comment.user.login, url: comment.html_url };
    newest.set(first, thread);
  }
  return [...newest.values()];
}
