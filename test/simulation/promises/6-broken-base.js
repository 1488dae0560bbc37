import { isRevert } from "../world/base-ci.js";
import { RALPH } from "../world/github.js";

/** A merge that broke the base is told of, no other issue is reopened, and a task is tried again only once. */
export function tellsOfABrokenBase(world, broken) {
  const { objects, github, baseCi } = world;
  const lastMergeOf = ({ branch }) =>
    github.pullsFrom(branch).findLast(({ state, title }) => state === "merged" && !isRevert(title));
  /** A writer's label after the merge begins another run. */
  const movedOn = new Set();
  const retries = new Map();
  const askedFor = new Set();

  function checkRest(target) {
    const pull = lastMergeOf(target);
    if (!pull || pull.by !== RALPH || movedOn.has(pull) || objects.get(pull.mergeCommit).by !== RALPH) return;
    // A run whose record of the merge was refused has ended `failed`, and has told a person so.
    if (!github.refs.get(target.key).files.journal.includes(`"merge":{"commit":"${pull.mergeCommit}"`)) return;
    const since = github.baseTips.slice(github.baseTips.indexOf(pull.mergeCommit));
    const stillRed = since.every((tip) => objects.contains(tip, pull.mergeCommit) && baseCi.resultOf(tip) === "failed");
    if (!stillRed || baseCi.resultOf(objects.get(pull.mergeCommit).parents[0]) !== "passed") return;
    const places = [target.issue ?? pull, pull];
    if (places.some((place) => github.isLockedForRalph(place))) return;
    const comments = places.flatMap(({ comments }) => comments);
    if (!comments.some(({ user, body }) => user.login === RALPH && body.includes(`merge of #${pull.number} `)))
      broken("A merge broke the base, and Ralph never said so.");
  }

  return {
    starting({ target, followsMerge, isRetry }) {
      if (!followsMerge) movedOn.add(lastMergeOf(target));
      if (isRetry) retries.set(target, (retries.get(target) ?? 0) + 1);
    },
    commanded: ({ target }) => askedFor.add(target),
    labelled: ({ target }) => lastMergeOf(target) && askedFor.add(target),
    requestedChanges: ({ target }) => askedFor.add(target),
    calling({ target }) {
      if (retries.get(target) > 1 && !askedFor.has(target)) broken("A task was tried a third time, unasked.");
    },
    reopening({ target }) {
      const { results = [] } = baseCi.runs.get(lastMergeOf(target)?.mergeCommit) ?? {};
      if (!results.includes("failed")) broken("An issue was reopened, and its merge was never red.");
    },
    resting: () => world.settings.onBrokenBase !== "off" && world.targets.forEach(checkRest),
  };
}
