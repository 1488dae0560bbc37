import { need } from "../model/accounts.js";
import { editIssue } from "../model/issues.js";
import { readMergeability } from "../model/merge-rules.js";
import { mergePull } from "../model/merge.js";
import { changeState, findPull, openPull, readHead } from "../model/pulls.js";
import { replyToThread, requestReviews, submitReview, visibleReviews, visibleThreads } from "../model/reviews.js";
import { found } from "../refusal.js";
import { fileShape, fullPullShape, pullShape, reviewCommentShape, reviewShape } from "../shapes/pulls.js";
import { react } from "./comments.js";
import { created, fits, ok, ordered, page } from "./replies.js";

export const pullRoutes = {
  "GET /pulls"(call) {
    need(call, "pull_requests", "read");
    const { world, query } = call;
    const { state = "open", base } = query;
    // A `head` without its owner is ignored, and every pull request comes back.
    const head = query.head?.includes(":") ? query.head : undefined;
    const issues = world.issues
      .filter((issue) => issue.pull && (state === "all" || state === issue.state))
      .filter(({ pull }) => fits(head, `${pull.headOwner}:${pull.head}`) && fits(base, pull.base));
    return page(call, ordered(issues, query, "desc"), (issue) => pullShape(world, issue));
  },

  async "POST /pulls"(call) {
    need(call, "pull_requests", "write");
    const { world, token, body } = call;
    const { payload } = await openPull(world, token, { ...body, head: body.head.replace(`${world.owner}:`, "") });
    const issue = findPull(world, payload.number);
    return created(fullPullShape(world, issue, { mergeable: null, state: "unknown" }));
  },

  "GET /pulls/{pull_number}": (call) => read(call.world, pullFor(call, "read")),

  async "PATCH /pulls/{pull_number}"(call) {
    const { world, token, body } = call;
    const issue = pullFor(call, "write");
    if (body.base) throw new Error("The stand-in cannot change a pull request's base.");
    editIssue(world, token, issue, body);
    if (body.state) await changeState(world, token, issue, body.state);
    return read(world, issue);
  },

  async "GET /pulls/{pull_number}/files"(call) {
    const { pull } = pullFor(call, "read");
    const files = await call.world.git.changedFiles(pull.baseSha, pull.headSha);
    return page(call, files.slice(0, 3000), fileShape);
  },

  async "PUT /pulls/{pull_number}/merge"(call) {
    need(call, "contents", "write");
    const issue = findPull(call.world, call.params.pull_number);
    await mergePull(call.world, call.token, issue, call.body);
    return ok({ sha: issue.pull.mergeSha, merged: true, message: "Pull Request successfully merged" });
  },

  "GET /pulls/{pull_number}/reviews"(call) {
    const issue = pullFor(call, "read");
    return page(call, visibleReviews(issue, call.token.login), (review) => reviewShape(call.world, issue, review));
  },

  async "POST /pulls/{pull_number}/reviews"(call) {
    const issue = pullFor(call, "write");
    await submitReview(call.world, call.token, issue, call.body);
    return ok(reviewShape(call.world, issue, issue.pull.reviews.at(-1)));
  },

  "POST /pulls/{pull_number}/requested_reviewers"(call) {
    const issue = pullFor(call, "write");
    requestReviews(call.world, issue, call.body.reviewers ?? []);
    return created(pullShape(call.world, issue));
  },

  "POST /pulls/comments/{comment_id}/reactions"(call) {
    need(call, "pull_requests", "write");
    const comments = call.world.issues.flatMap(({ pull }) => pull?.threads ?? []).flatMap((thread) => thread.comments);
    return react(call, found(comments.find(({ id }) => id === Number(call.params.comment_id))));
  },

  "GET /pulls/{pull_number}/comments"(call) {
    const issue = pullFor(call, "read");
    const comments = visibleThreads(issue, call.token.login).flatMap((thread) =>
      thread.comments.map((comment) => ({ ...comment, thread })),
    );
    const shape = ({ id, thread }) =>
      reviewCommentShape(
        call.world,
        issue,
        thread,
        thread.comments.find((comment) => comment.id === id),
      );
    return page(call, ordered(comments, call.query, "asc"), shape);
  },

  "POST /pulls/{pull_number}/comments/{comment_id}/replies"(call) {
    const issue = pullFor(call, "write");
    // Only a thread's first comment can be replied to.
    const thread = found(issue.pull.threads.find(({ comments }) => comments[0].id === Number(call.params.comment_id)));
    return created(replyToThread(call.world, call.token, issue, thread, call.body.body).payload.comment);
  },
};

function pullFor(call, level) {
  need(call, "pull_requests", level);
  return findPull(call.world, call.params.pull_number);
}

async function read(world, issue) {
  return ok(fullPullShape(world, issue, { headSha: readHead(issue), ...(await readMergeability(world, issue)) }));
}
