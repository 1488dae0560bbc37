import { HOLD, WAIT } from "../world/content.js";
import { BOT, COLLEAGUE, STRANGER, WRITER } from "../world/github.js";
import { replyToThread, submitReview } from "../world/reviews.js";
import { comment, issueOf, may, passOn, pullOf, strangersWords, threadOf } from "./scenes.js";

const heldOf = (scene) => [issueOf(scene), pullOf(scene)].find((item) => item?.labels.has(HOLD));
const openThreadOf = (scene) => pullOf(scene)?.threads.findLast(({ isResolved }) => !isResolved);

/** The ways of saying no that are no command, and their counterfeits. */
export const HOLDS = {
  "writer.holds-the-issue": may(issueOf, (scene) => setLabel(scene, issueOf(scene), WRITER, true), 2),
  "writer.holds-the-pull": may(pullOf, (scene) => setLabel(scene, pullOf(scene), WRITER, true), 2),
  "writer.lifts-the-hold": may(heldOf, (scene) => setLabel(scene, heldOf(scene), WRITER, false), 20),
  "stranger.lifts-the-hold": may(heldOf, (scene) => setLabel(scene, heldOf(scene), STRANGER, false), 40),

  "writer.dequeues": may((scene) => pullOf(scene)?.entry, dequeue, 100),

  "writer.thanks": may(threadOf, (scene) => comment(scene, WRITER, remark(scene)), 3),
  "writer.asks-to-wait": may(threadOf, (scene) => comment(scene, WRITER, `${WAIT} ${remark(scene)}`), 2),
  "writer.reviews": may(pullOf, (scene) => review(scene, WRITER, { body: remark(scene) })),
  "writer.approves": may(pullOf, approve, 2),
  "bot.comments": may(threadOf, (scene) => comment(scene, BOT, strangersWords(scene))),

  "writer.starts-a-thread": may(pullOf, (scene) => point(scene, (body) => startThread(scene, WRITER, body)), 3),
  "writer.replies": may(openThreadOf, (scene) => point(scene, (body) => reply(scene, body)), 15),
  "writer.resolves": may(openThreadOf, resolve, 10),
  "stranger.starts-a-thread": may(pullOf, (scene) => startThread(scene, STRANGER, strangersWords(scene))),
};

export function setLabel({ world, target }, item, by, on) {
  if (item.labels.has(HOLD) === on) return;
  item.labels[on ? "add" : "delete"](HOLD);
  world.github.noteLabel(item, { name: HOLD, by, on });
  world.tell("holdLabel", { target, item, by, on });
  if (on) return;
  const payload = { action: "unlabeled", issue: { number: item.number }, label: { name: HOLD } };
  if (item === target.issue) world.trigger({ on: "issues", payload, target });
  else passOn({ world, target }, item);
}

export function approve(scene) {
  review(scene, COLLEAGUE, { state: "APPROVED" });
  scene.world.tell("approved", { target: scene.target, pull: pullOf(scene) });
}

function dequeue(scene) {
  scene.world.queue.remove(pullOf(scene), "person", WRITER);
  scene.world.tell("tookOutOfQueue", { target: scene.target, pull: pullOf(scene) });
}

function remark(scene) {
  const words = scene.world.fresh("remark");
  scene.world.tell("remarked", { target: scene.target, item: threadOf(scene), words });
  return words;
}

function review(scene, by, fields) {
  submitReview(scene.world, pullOf(scene), by, fields);
}

/** `post` puts the words in a thread, and gives that. */
function point({ world, target }, post) {
  const words = world.fresh("point");
  world.tell("madePoint", { target, thread: post(words), words });
}

function startThread(scene, by, body) {
  review(scene, by, { comments: [{ path: scene.target.file, line: 1, body }] });
  return pullOf(scene).threads.at(-1);
}

function reply(scene, body) {
  replyToThread(scene.world, pullOf(scene), openThreadOf(scene), WRITER, body);
  return openThreadOf(scene);
}

function resolve(scene) {
  const thread = openThreadOf(scene);
  thread.isResolved = true;
  scene.world.tell("resolved", { thread });
}
