/** Says and does on GitHub what a run has recorded. Each may be repeated without harm. */
import { placeOf } from "../../core/needs-you.js";
import { isReverted } from "../../core/after-merge.js";
import { MENDED } from "../../core/broken-base-reasons.js";
import { CLOSE_REVERT_KEY } from "../../core/fold-people.js";
import type { Post, Run } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import { answerText } from "../../content/reports/answers.js";
import { revertingText } from "../../content/reports/needs-you.js";
import { patchText } from "../../content/reports/pull.js";
import { CLOSED_AS_MENDED } from "../../content/reports/revert.js";
import { CLOSED_FOR_STORIES, planText } from "../../content/reports/split.js";
import type { Workspace } from "../../engine/ports.js";
import { branchTip } from "../git/branches.js";
import type { Remote } from "../git/remote.js";
import type { GitHubClient } from "./client.js";
import { ensureSaid, findMine, listComments } from "./comments.js";
import { absentOn } from "./errors.js";
import { ensureDequeued } from "./merge-queue.js";
import { ensureNeedsNobody, ensureNeedsYou } from "./needs-you.js";
import { getPull } from "./pull-request.js";
import { ensureReview, ensureReviewRequested } from "./reviews.js";
import { ensureThreadReply, resolveOwnThreads } from "./threads.js";

interface Poster {
  client: GitHubClient;
  remote: Pick<Remote, "tips">;
  workspace: Pick<Workspace, "diff">;
}

export async function ensurePosted(poster: Poster, run: Run, post: Post): Promise<void> {
  const { client, workspace } = poster;
  const { key } = post;
  const { number, reverts } = traitsOf(run);
  switch (post.kind) {
    case "review":
      return ensureReview(client, pullNumber(run), post, { workspace, issue: number });
    case "reply":
      if (post.thread) return ensureThreadReply(client, post.on, { ...post, thread: post.thread });
      return ensureSaid(client, [post.on, run.pull?.number, number], post);
    case "answer": {
      const reply = { key, thread: post.thread.commentId ?? 0, text: answerText(run, post) };
      return ensureThreadReply(client, pullNumber(run), reply);
    }
    case "request-review":
      return ensureReviewRequested(client, pullNumber(run), post);
    case "needs-you":
      return ensureNeedsYou(client, run, post);
    case "needs-nobody":
      return ensureNeedsNobody(client, placeOf(run));
    case "patch":
      return ensureSaid(client, [run.pull?.number, number], { key, text: patchText(post.patch) });
    case "plan":
      return ensureSaid(client, [number], { key, text: planText(post.stories) });
    case "close-pull":
      if (reverts && (await getPull(client, post.number)).state !== "open") return;
      await ensureSaid(client, [post.number], { key, text: reverts ? CLOSED_AS_MENDED : CLOSED_FOR_STORIES });
      return void (await client.api.rest.pulls.update({
        ...client.api.repo,
        pull_number: post.number,
        state: "closed",
      }));
    case "reopen":
      return void (await client.api.rest.issues.update({
        ...client.api.repo,
        issue_number: number ?? 0,
        state: "open",
      }));
    case "reverting":
      return ensureSaid(client, [number, run.broke?.pull], { key, text: revertingText(run) });
    case "resolve-threads":
      return resolveOwnThreads(client, pullNumber(run));
    case "dequeue":
      return ensureDequeued(client, pullNumber(run));
    case "clean-up":
      return cleanUp(poster, run);
  }
}

export function pullNumber({ pull }: Run): number {
  if (!pull) throw new Error("The run has no pull request.");
  return pull.number;
}

/** A closing keyword does not always close the issue, so Ralph does it itself. */
async function cleanUp({ client, remote }: Poster, run: Run): Promise<void> {
  const { api, warn } = client;
  const { issue } = traitsOf(run);
  if (issue !== undefined && !isReverted(run))
    await api.rest.issues.update({ ...api.repo, issue_number: issue, state: "closed", state_reason: "completed" });

  const tip = run.pull && (await branchTip(remote, run.branch?.name ?? ""));
  if (tip === undefined || (await wasClosedByPerson(client, run))) return;
  const merged = tip === run.head.commit || tip === (await getPull(client, pullNumber(run))).head.sha;
  if (!merged) return warn(`${run.branch?.name} has commits that were not merged, so it is kept.`);
  await api.rest.git.deleteRef({ ...api.repo, ref: `heads/${run.branch?.name}` }).catch(absentOn(404, 422));
}

/**
 * Whether a person closed a needless revert before Ralph could, and so may want its branch. Ralph's comment tells, since
 * with a personal token the event of the closing does not.
 */
export async function wasClosedByPerson(client: GitHubClient, run: Run): Promise<boolean> {
  if (run.ending?.reason.code !== MENDED) return false;
  return !(await findMine(client, await listComments(client, pullNumber(run)), CLOSE_REVERT_KEY));
}
