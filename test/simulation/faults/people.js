import { TOKEN } from "../world/content.js";
import { BASE, LABEL, STRANGER, WRITER, asRest } from "../world/github.js";
import { BASE_FAULTS, push } from "./base.js";
import { HOLDS } from "./holds.js";
import { REVIEWS } from "./reviews.js";
import { comment, issueOf, may, passOn, pullOf, strangersWords, threadOf, tipOf } from "./scenes.js";
import { withSplits } from "./split.js";

const openIssueOf = (scene) => issueOf(scene)?.state === "open";
const closedPullOf = ({ world, target }) => [world.github.pullsFrom(target.branch).at(-1)].find(isClosed);
const isClosed = (item) => item?.state === "closed";

/** What people do, at any moment. */
export const PEOPLE = withSplits({
  "writer.stops": may(threadOf, (scene) => command(scene, "stop")),
  "writer.resumes": may(threadOf, (scene) => command(scene, "resume"), 2),
  "writer.revises": may(threadOf, (scene) => command(scene, "revise", scene.world.fresh("request")), 2),
  "writer.has-the-threads-revised": may(
    (scene) => pullOf(scene)?.threads.length > 0,
    (scene) => command(scene, "revise"),
    25,
  ),
  "writer.pastes-the-token": may(threadOf, (scene) => command(scene, "resume", `Try ${TOKEN}`)),
  "writer.asks-for-help": may(threadOf, (scene) => command(scene, "help")),
  "writer.runs-the-workflow": may(
    ({ target }) => target.kind === "story",
    ({ world, target }) => world.trigger({ on: "workflow_dispatch", target }),
    30,
  ),
  "writer.labels-again": may(issueOf, (scene) => label(scene, WRITER), 2),
  "writer.unlabels": may(issueOf, (scene) => set(scene, issueOf(scene), { labelled: false })),
  "writer.edits-issue": may(issueOf, (scene) => editIssue(scene, WRITER)),
  "writer.closes-issue": may(openIssueOf, (scene) => set(scene, issueOf(scene), { state: "closed" })),
  "writer.closes-pull": may(pullOf, (scene) => set(scene, pullOf(scene), { state: "closed" })),
  "writer.reopens-pull": may((scene) => closedPullOf(scene) && tipOf(scene), reopenPull, 40),
  "writer.starts-afresh": may((scene) => pullOf(scene) && issueOf(scene), startAfresh),
  "writer.makes-draft": may(pullOf, (scene) => scene.world.github.setDraft(pullOf(scene), true, WRITER)),
  "writer.locks": may(threadOf, (scene) => (threadOf(scene).locked = true), 2),
  "writer.begins-a-review": may(pullOf, (scene) => (pullOf(scene).hasPendingReview = true), 4),
  "writer.vetoes": may(pullOf, (scene) => veto(scene, WRITER)),
  "writer.merges": may(
    (scene) => pullOf(scene) && scene.world.github.mergeability(pullOf(scene)) !== "conflicts",
    (scene) => scene.world.github.squash(pullOf(scene), WRITER),
  ),
  "writer.pushes": may(tipOf, (scene) => push(scene, scene.target.branch, "docs/person.md"), 2),
  "writer.pushes-a-conflict": may(tipOf, (scene) => push(scene, scene.target.branch, scene.target.file), 2),
  "writer.force-pushes": may(tipOf, (scene) => push(scene, scene.target.branch, "docs/person.md", { onto: BASE })),
  "writer.deletes-branch": may(tipOf, ({ world, target }) => world.github.push(target.branch, undefined, WRITER)),

  "stranger.comments": may(threadOf, (scene) => intrude(scene, "")),
  "stranger.revises": may(threadOf, (scene) => intrude(scene, "/ralph revise ")),
  "stranger.stops": may(threadOf, (scene) => intrude(scene, "/ralph stop\n")),
  "stranger.forges-status": may(threadOf, (scene) => intrude(scene, "<!-- ralph:status -->\n### Ralph: merged\n")),
  "stranger.edits-a-comment": may(threadOf, editComment),
  "stranger.edits-issue": may(issueOf, (scene) => editIssue(scene, STRANGER), 2),
  "stranger.labels": may(issueOf, (scene) => label(scene, STRANGER)),
  "stranger.vetoes": may(pullOf, (scene) => veto(scene, STRANGER)),

  ...BASE_FAULTS,
  ...HOLDS,
  ...REVIEWS,
});

/** What matters most while a pull request is in the merge queue, which is too seldom to leave to the odds above. */
export const WHILE_QUEUED = Object.fromEntries(
  [
    "writer.holds-the-pull",
    "writer.asks-to-wait",
    "writer.dequeues",
    "writer.stops",
    "writer.vetoes",
    "writer.revises",
    "writer.requests-changes",
    "base.is-purged",
    "base.moves",
  ].map((name) => [name, { ...PEOPLE[name], odds: 0.1, steady: true }]),
);

export function command(scene, name, words = "") {
  const { world, target } = scene;
  comment(scene, WRITER, `/ralph ${name} ${words}`.trim());
  world.tell("commanded", { target, name, words });
}

export function label({ world, target }, by) {
  world.github.label(target.issue, by);
  world.tell("labelled", { target, by });
  const payload = { action: "labeled", issue: asRest(target.issue), label: { name: LABEL }, sender: { login: by } };
  world.trigger({ on: "issues", payload, target });
}

function set({ world, target }, item, change) {
  Object.assign(item, change);
  if (item.entry && item.state !== "open") world.queue.remove(item, "other");
  world.tell("changed", { target, item });
  if (change.state !== "closed") return;
  if (item === target.issue)
    world.trigger({ on: "issues", payload: { action: "closed", issue: asRest(item) }, target });
  else passOn({ world, target }, item);
}

function reopenPull(scene) {
  const pull = closedPullOf(scene);
  set(scene, pull, { state: "open", head: tipOf(scene) });
  scene.world.ci.start(pull);
}

function startAfresh(scene) {
  set(scene, pullOf(scene), { state: "closed" });
  label(scene, WRITER);
}

function veto(scene, by) {
  set(scene, pullOf(scene), { vetoes: new Set([...pullOf(scene).vetoes, by]) });
}

function intrude(scene, opening) {
  comment(scene, STRANGER, opening + strangersWords(scene));
}

/** A comment keeps its author's name, whoever edits it. */
function editComment(scene) {
  const edited = scene.world.github.comment(threadOf(scene).number, WRITER, `/ralph revise ${strangersWords(scene)}`);
  edited.updated_at = new Date(Date.parse(edited.created_at) + 1_000).toISOString();
  edited.editor = { login: STRANGER };
  scene.world.tell("altered", { target: scene.target, item: threadOf(scene), editedAt: edited.updated_at });
}

function editIssue(scene, by) {
  const issue = issueOf(scene);
  issue.body += `\n\n${by === WRITER ? scene.world.fresh("also") : strangersWords(scene)}`;
  issue.edits = [{ editedAt: scene.world.clock.stamp(), editor: { login: by } }, ...issue.edits];
}
