import { setTimeout as sleep } from "node:timers/promises";
import { approveRun, rerun } from "../model/ci.js";
import * as issues from "../model/issues.js";
import { mergePull } from "../model/merge.js";
import { changeState, findPull, openPull, setDraft } from "../model/pulls.js";
import { dequeue, enqueue } from "../model/queue.js";
import { deleteRef, noticeRefs } from "../model/refs.js";
import { pendingReview, replyToThread, submitReview } from "../model/reviews.js";

/** What a person can do on the website or with git. Every action is async, and gives the webhook event it causes. */
export function person(world, login) {
  if (!world.users.has(login)) throw new Error(`There is no user ${login}. Call addUser first.`);
  const actor = { login, kind: "person" };
  const actions = { ...issueActions(world, actor), ...pullActions(world, actor), ...gitActions(world, actor) };
  const inTurn = ([name, action]) => [name, (...args) => world.inTurn(() => action(...args))];
  return { login, ...Object.fromEntries(Object.entries(actions).map(inTurn)) };
}

function issueActions(world, actor) {
  const issue = (number) => issues.findIssue(world, number);
  return {
    /** With labels, the event is that of the last label. */
    openIssue({ title = "A task", body = "", labels = [] } = {}) {
      const opened = issues.createIssue(world, actor, { title, body });
      const event = issues.announce(world, actor, opened, "opened");
      return labels.map((name) => issues.addLabel(world, actor, opened, name)).at(-1) ?? event;
    },
    async label(number, name = "ralph") {
      await laterThan(world, issue(number).edits.at(-1)?.editedAt);
      return issues.addLabel(world, actor, issue(number), name);
    },
    unlabel: (number, name = "ralph") => issues.removeLabel(world, actor, issue(number), name),
    async editIssue(number, changes) {
      await laterThan(world, issue(number).updatedAt);
      return issues.editIssue(world, actor, issue(number), changes);
    },
    close: (number) => changeState(world, actor, issue(number), "closed"),
    lock: (number) => void (issue(number).locked = true),
    unlock: (number) => void (issue(number).locked = false),
    deleteIssue: (number) => issues.deleteIssue(world, actor, issue(number)),
    reopen: (number) => changeState(world, actor, issue(number), "open"),
    comment: (number, body) => issues.addComment(world, actor, issue(number), body),
    async editComment(id, body) {
      const comment = issues.findComment(world, id);
      await laterThan(world, comment.updatedAt);
      return issues.editComment(world, actor, comment, body);
    },
    deleteComment: (id) => issues.deleteComment(world, actor, issues.findComment(world, id)),
  };
}

function pullActions(world, actor) {
  const pull = (number) => findPull(world, number);
  const thread = (number, id) => pull(number).pull.threads.find((candidate) => candidate.id === id);
  return {
    /** Commits `files` to `head` first, if there are any. A fork's branch needs them. */
    async openPull({ head, base = world.defaultBranch, title = "A change", body = "", draft, fork, files }) {
      const ref = fork ? `refs/pull/${world.issues.length + 1}/head` : `refs/heads/${head}`;
      const parent = world.refs.get(ref) ?? world.tip(base);
      const sha = files && (await world.git.commit({ ref, parent, files, message: title, login: actor.login }));
      await noticeRefs(world, actor);
      return openPull(world, actor, { head, base, title, body, draft, fork: fork && { owner: actor.login, sha } });
    },
    review: (number, { event = "COMMENT", body = "A review.", comments } = {}) =>
      submitReview(world, actor, pull(number), { event, body, comments }),
    /** A review that is not submitted. */
    startReview: (number, { body, comments } = {}) => submitReview(world, actor, pull(number), { body, comments }),
    submitReview(number) {
      pendingReview(pull(number), actor.login).state = "COMMENTED";
    },
    dismissReview: (number, id) =>
      void (pull(number).pull.reviews.find((review) => review.id === id).state = "DISMISSED"),
    /** Edits the body of a review, or a comment in a thread. */
    async editInReview(number, id, body) {
      const { reviews, threads } = pull(number).pull;
      const post = [...reviews, ...threads.flatMap(({ comments }) => comments)].find((one) => one.id === id);
      await laterThan(world, post.updatedAt ?? post.createdAt);
      issues.revise(world, actor, post, body);
    },
    startThread: (number, comment) =>
      submitReview(world, actor, pull(number), { event: "COMMENT", comments: [comment] }),
    reply: (number, threadId, body) => replyToThread(world, actor, pull(number), thread(number, threadId), body),
    resolveThread: (number, threadId) => void (thread(number, threadId).resolvedBy = actor.login),
    markReady: (number) => setDraft(world, actor, pull(number), false),
    convertToDraft: (number) => setDraft(world, actor, pull(number), true),
    merge: (number, method = "squash") => mergePull(world, actor, pull(number), { merge_method: method }),
    enqueue: (number) => enqueue(world, actor, pull(number)),
    dequeue: (number) => dequeue(world, actor, pull(number)),
    /** Gives the runs that were held, which have now started. */
    approveRuns() {
      const held = world.runs.filter(({ conclusion }) => conclusion === "action_required");
      for (const run of held) approveRun(world, run);
      return held;
    },
    rerun: (run) => rerun(world, run),
  };
}

function gitActions(world, actor) {
  return {
    /** Commits on top of a branch or any ref; a new branch starts at the default one. `parent` makes a force push. */
    async push(branch, files, { message = "Change some files", parent } = {}) {
      const ref = branch.startsWith("refs/") ? branch : `refs/heads/${branch}`;
      const start = ref.startsWith("refs/heads/") ? world.tip(world.defaultBranch) : undefined;
      await world.git.commit({
        ref,
        parent: parent ?? world.refs.get(ref) ?? start,
        files,
        message,
        login: actor.login,
      });
      return noticeRefs(world, actor);
    },
    deleteBranch: (branch) => deleteRef(world, actor, `refs/heads/${branch}`),
  };
}

// Times have whole seconds and people are slower than tests: an edit must not share its second with what came before.
async function laterThan(world, timestamp) {
  while (timestamp === world.timestamp()) await sleep(1000 - (world.now() % 1000));
}
