import { approve, setLabel } from "../faults/holds.js";
import { command } from "../faults/people.js";
import { passesCi } from "./content.js";
import { BASE, COLLEAGUE, RALPH, WRITER } from "./github.js";

/** An unread comment is for the reviewer, so nothing waits for it. */
const LIFTS = {
  "hold label": (scene, item) => () => [true, false].forEach((on) => setLabel(scene, item, WRITER, on)),
  "unresolved thread": (scene) => () => approve(scene),
  comment: (scene) => () => approve(scene),
};

/** What truly stands between a pull request and its merge that only a person can move, each with the way to move it. */
export function obstaclesTo(world, pull) {
  const { github, ci, objects } = world;
  const target = world.targets.find(({ branch }) => branch === pull.branch);
  const held = ci.all(pull.head).filter((check) => check.held);
  const mended = Object.fromEntries(
    Object.keys(objects.files(github.base))
      .filter(isCode)
      .map((path) => [path, null]),
  );
  const mendBase = () => github.push(BASE, objects.edit(github.base, mended, WRITER), WRITER);
  const resume = () => {
    pull.removals.at(-1).answered = true;
    command({ world, target }, "resume");
  };
  const mayHoldAgain =
    world.holds.hasHadComments && github.pullsFrom(pull.branch).some(({ mergeCommit }) => mergeCommit);
  return [
    held.length > 0 && (() => held.forEach((check) => ci.runAgain(check))),
    pull.vetoes.has(WRITER) && (() => pull.vetoes.delete(WRITER)),
    pull.vetoes.has(COLLEAGUE) && (() => approve({ world, target })),
    pull.draft && (() => github.setDraft(pull, false, WRITER)),
    ci.lacksRunSinceDraft(pull.head) && (() => ci.startSkipped(pull)),
    github.rules.deployment && !pull.deployed && (() => (pull.deployed = true)),
    wasDropped(pull) && resume,
    // No reviewer reads comments on a revert, and an approval of the first pull request does not cover a later one.
    mayHoldAgain && pull.approvals === 0 && (() => approve({ world, target })),
    pull.approvals < github.rules.approvals && (() => pull.approvals++),
    ...world.holds.on(pull).map(({ what, target, item }) => LIFTS[what]?.({ world, target }, item)),
    !passesCi(objects.files(github.base)) && mendBase,
  ].filter(Boolean);
}

/** Whether there were any. Each head is helped once, and added to `helped`: a later one may need a check started anew. */
export function removeObstacles(world, helped) {
  const open = world.targets.flatMap(({ branch }) => world.github.openPullFrom(branch) ?? []);
  const stuck = open.filter((pull) => !helped.has(pull.head) && obstaclesTo(world, pull).length > 0);
  for (const pull of stuck) helped.add(pull.head);
  for (const remove of stuck.flatMap((pull) => obstaclesTo(world, pull))) remove();
  return stuck.length > 0;
}

function wasDropped({ entry, removals }) {
  const { why, by, answered } = removals.at(-1) ?? {};
  return !entry && !answered && ["person", "timeout", "other"].includes(why) && by !== RALPH;
}

function isCode(path) {
  return path.startsWith("src/");
}
