import { need } from "../model/accounts.js";
import { addComment, deleteComment, editComment, findComment } from "../model/issues.js";
import { commentShape, reactionShape } from "../shapes/issues.js";
import { issueFor } from "./issues.js";
import { created, fits, noContent, ok, ordered, page } from "./replies.js";

export const commentRoutes = {
  "GET /issues/comments"(call) {
    need(call, "issues", "read");
    // GitHub ignores `direction` unless `sort` is given.
    const order = call.query.sort ? call.query : { since: call.query.since };
    return page(call, ordered(call.world.comments, order, "asc"), (comment) => commentShape(call.world, comment));
  },

  "GET /issues/{issue_number}/comments"(call) {
    const { number } = issueFor(call, "read");
    const comments = call.world.comments.filter((comment) => comment.number === number);
    return page(call, ordered(comments, call.query, "asc"), (comment) => commentShape(call.world, comment));
  },

  "POST /issues/{issue_number}/comments": (call) =>
    created(addComment(call.world, call.token, issueFor(call, "write"), call.body.body).payload.comment),

  "GET /issues/comments/{comment_id}": (call) => ok(commentShape(call.world, commentFor(call, "read"))),

  "PATCH /issues/comments/{comment_id}": (call) =>
    ok(editComment(call.world, call.token, commentFor(call, "write"), call.body.body).payload.comment),

  "DELETE /issues/comments/{comment_id}"(call) {
    deleteComment(call.world, call.token, commentFor(call, "write"));
    return noContent();
  },

  "GET /issues/{issue_number}/reactions": (call) => listReactions(call, issueFor(call, "read")),
  "POST /issues/{issue_number}/reactions": (call) => react(call, issueFor(call, "write")),
  "GET /issues/comments/{comment_id}/reactions": (call) => listReactions(call, commentFor(call, "read")),
  "POST /issues/comments/{comment_id}/reactions": (call) => react(call, commentFor(call, "write")),
};

function commentFor(call, level) {
  const comment = findComment(call.world, call.params.comment_id);
  issueFor(call, level, comment.number);
  return comment;
}

function listReactions(call, { reactions }) {
  const wanted = reactions.filter(({ content }) => fits(call.query.content, content));
  return page(call, wanted, (reaction) => reactionShape(call.world, reaction));
}

export function react({ world, token, body: { content } }, { reactions }) {
  const existing = reactions.find((reaction) => reaction.author === token.login && reaction.content === content);
  if (existing) return ok(reactionShape(world, existing));
  reactions.push({ id: world.nextId(), author: token.login, content, createdAt: world.timestamp() });
  return created(reactionShape(world, reactions.at(-1)));
}
