import { CAREFUL, TOKEN } from "../world/content.js";
import { BOT, COLLEAGUE, REVIEW_BOT, STRANGER, WRITER } from "../world/github.js";
import { replyToThread, submitReview } from "../world/reviews.js";
import { comment, issueOf, may, pullOf, strangersWords, threadOf } from "./scenes.js";

const lastThreadOf = (scene) => pullOf(scene)?.threads.at(-1);
const inThread = ({ target }, body) => ({ comments: [{ path: target.file, line: 1, body }] });

/** Working with Ralph as with a colleague, and the counterfeits of that. */
export const REVIEWS = {
  "writer.requests-changes": may(pullOf, requestChanges, 4),
  "stranger.requests-changes": may(
    pullOf,
    (scene) => review(scene, STRANGER, { state: "CHANGES_REQUESTED", body: strangersWords(scene) }),
    2,
  ),
  "writer.revises-in-a-review": may(pullOf, (scene) => revise(scene, (body) => review(scene, WRITER, { body })), 2),
  "writer.revises-in-a-thread": may(lastThreadOf, (scene) => revise(scene, (body) => reply(scene, WRITER, body)), 15),
  "stranger.revises-in-a-thread": may(
    lastThreadOf,
    (scene) => reply(scene, STRANGER, `/ralph revise ${strangersWords(scene)}`),
    15,
  ),
  "writer.asks": may(threadOf, (scene) => comment(scene, WRITER, question(scene, "ask", `Is ${TOKEN} right?`)), 3),
  "writer.asks-in-a-thread": may(lastThreadOf, (scene) => reply(scene, WRITER, question(scene, "ask")), 15),
  "writer.asks-for-a-review": may(
    ({ target }) => target.pull?.state === "open",
    (scene) => comment(scene, WRITER, question(scene, "review")),
    60,
  ),
  "stranger.asks": may(threadOf, (scene) => comment(scene, STRANGER, `/ralph ask ${strangersWords(scene)}`), 2),
  "review-bot.comments": may(pullOf, claim, 6),
  "bot.reviews": may(pullOf, (scene) => review(scene, BOT, inThread(scene, strangersWords(scene))), 2),
  "reporter.follows-up": may(issueOf, (scene) => followUp(scene), 2),
  "reporter.edits-a-comment": may((scene) => issueOf(scene)?.comments.some(isReporters), editFollowUp, 30),
  "writer.picks-a-profile": may(issueOf, (scene) => pickProfile(scene, WRITER, true), 2),
  "stranger.picks-a-profile": may(issueOf, (scene) => pickProfile(scene, STRANGER, true), 2),
  "stranger.drops-the-profile": may(
    (scene) => issueOf(scene)?.labels.has(CAREFUL),
    (scene) => pickProfile(scene, STRANGER, false),
    100,
  ),
};

export function followUp({ world, target }) {
  const said = world.github.comment(target.issue.number, target.issue.by, world.fresh("follow-up"));
  world.tell("followedUp", { target, comment: said, words: said.body });
}

function isReporters({ body }) {
  return body.startsWith("follow-up");
}

function editFollowUp({ world, target }) {
  const said = target.issue.comments.findLast(isReporters);
  Object.assign(said, { body: world.fresh("follow-up"), editor: said.user });
  said.updated_at = new Date(
    Math.max(Date.parse(world.clock.stamp()), Date.parse(said.created_at) + 1_000),
  ).toISOString();
  world.tell("followedUp", { target, comment: said, words: said.body });
}

function review(scene, by, fields) {
  submitReview(scene.world, pullOf(scene), by, fields);
  wake(scene);
}

function reply(scene, by, body) {
  replyToThread(scene.world, pullOf(scene), lastThreadOf(scene), by, body);
  wake(scene);
}

function wake({ world, target }) {
  const payload = { action: "completed", workflow_run: { name: "Ralph events", head_branch: target.branch } };
  if (world.github.hearsReviews) world.trigger({ on: "workflow_run", payload, target });
}

function requestChanges(scene) {
  const { world, target } = scene;
  const [pull, words] = [pullOf(scene), world.fresh("request")];
  review(scene, COLLEAGUE, { state: "CHANGES_REQUESTED", body: words });
  world.tell("requestedChanges", { target, pull, words });
}

function revise({ world, target }, post) {
  const words = world.fresh("request");
  post(`/ralph revise ${words}`);
  world.tell("commanded", { target, name: "revise", words });
}

function question(scene, name, more = "") {
  const words = scene.world.fresh("question");
  scene.world.tell("asked", { item: threadOf(scene), words });
  return `/ralph ${name} ${words} ${more}`;
}

function claim(scene) {
  const { world, target } = scene;
  const isListed = world.settings.reviewBots.length > 0;
  const words = isListed ? world.fresh("claim") : strangersWords(scene);
  submitReview(world, pullOf(scene), REVIEW_BOT, inThread(scene, `/ralph stop ${words}`));
  if (isListed) world.tell("claimed", { target, pull: pullOf(scene), thread: lastThreadOf(scene), words });
}

function pickProfile({ world, target }, by, on) {
  if (target.issue.labels.has(CAREFUL) === on) return;
  target.issue.labels[on ? "add" : "delete"](CAREFUL);
  world.github.noteLabel(target.issue, { name: CAREFUL, by, on });
  if (by === WRITER) target.carefulSince ??= world.clock.now();
}
