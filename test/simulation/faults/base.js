import { CI_BUG, LEAKED, MOVED, RENAME, SUBMODULE } from "../world/content.js";
import { BASE, WRITER } from "../world/github.js";
import { may } from "./scenes.js";

const has =
  (path) =>
  ({ world }) =>
    path in world.objects.files(world.github.base);

/** What happens to the base branch. */
export const BASE_FAULTS = {
  "base.moves": may(undefined, (scene) => push(scene, BASE, "docs/base.md"), 15),
  "base.conflicts": may(undefined, (scene) => push(scene, BASE, scene.target.file), 2),
  "base.breaks-the-change": may(undefined, (scene) => push(scene, BASE, "src/names.js", { word: RENAME }), 2),
  "base.moves-a-submodule": may(undefined, (scene) => push(scene, BASE, SUBMODULE, { word: RENAME }), 2),
  "base.turns-red": may(undefined, (scene) => push(scene, BASE, "src/red.js", { word: CI_BUG })),
  "base.is-purged": may(has(LEAKED[0]), purge, 25),
  "base.moves-a-file-to-a-protected-path": may(has(MOVED.from), move, 4),
};

export function push({ world }, branch, path, { onto = branch, word = "by-hand" } = {}) {
  const { github, objects } = world;
  github.push(branch, objects.edit(github.branches.get(onto), { [path]: `${world.fresh(word)}\n` }, WRITER), WRITER);
}

/** Takes the commit that leaked out of the base's history, and keeps what has come since. */
function purge({ world: { github, objects } }) {
  const [first, leak] = github.baseTips;
  const kept = objects.overlay(github.base, first, objects.changed(first, leak));
  github.push(BASE, kept === objects.treeOf(first) ? first : objects.commit(kept, [first], { by: WRITER }), WRITER);
}

function move({ world: { github, objects } }) {
  const files = { [MOVED.from]: null, [MOVED.to]: objects.files(github.base)[MOVED.from] };
  github.push(BASE, objects.edit(github.base, files, WRITER), WRITER);
}
