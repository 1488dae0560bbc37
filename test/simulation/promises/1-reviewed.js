import { LITTER, PLAN } from "../world/content.js";
import { BASE, RALPH } from "../world/github.js";
import { RACE_MS } from "./race.js";

/** The head that merges passed the gates, has green CI, and got SHIP, give or take clean merges and Ralph's tick. */
export function onlyReviewedCodeMerges(world, broken) {
  const { objects, github, ci, clock } = world;
  const gated = new Set();
  /** The reviewers whose SHIP on a tree no REVISE has followed. */
  const ships = new Map();
  /** When a person moved the base to each commit. */
  const movedAt = new Map();

  const codeOf = (files) => objects.tree({ ...files, [PLAN]: null, [LITTER]: null });
  const passedGates = (revision) =>
    world.settings.gates.every((command) => gated.has(`${command} ${codeOf(objects.files(revision))}`));

  function isApproved(commit) {
    const { tree, parents, by } = objects.get(commit);
    if (ships.get(tree)?.size >= world.settings.approvals) return passedGates(tree);
    const [own, other] = parents;
    if (by !== RALPH) return false;
    if (!other) return objects.changed(own, commit).join() === PLAN && isApproved(own);
    const merged = objects.merge(own, other);
    const clean = objects.contains(github.base, other) && merged.conflicts.length === 0 && merged.tree === tree;
    return clean && isApproved(own);
  }

  /** The tips of the base that Ralph's last look may have seen. */
  function recentTips(tip = github.base) {
    return clock.now() - movedAt.get(tip) < RACE_MS ? [tip, ...recentTips(objects.get(tip).parents[0])] : [tip];
  }

  return {
    gatePassed: ({ command, shown }) => gated.add(`${command} ${codeOf(shown)}`),

    answered({ job, call, shown, means }) {
      const tree = objects.tree(shown);
      if (means === "SHIP") ships.set(tree, new Set(ships.get(tree)).add(call.spec.id));
      // A REVISE that dies with its job is one that nobody has heard.
      else if (means && !job.inFlight?.lost) ships.delete(tree);
    },

    pushing({ branch, commit, by }) {
      if (branch === BASE && by !== RALPH) movedAt.set(commit, clock.now());
    },

    merging({ job, target, pull }) {
      const states = ci.all(pull.head).map((check) => ci.stateOf(check));
      if (target.kind === "pull" || world.settings.merge === "none")
        broken("Ralph merged what is for a person to merge.");
      if (!isApproved(pull.head)) broken("The merged head does not have both its gates and its SHIP.");
      if (states.some((state) => state !== "passed" && state !== "skipped")) broken("CI was not green at the merge.");
      if (world.settings.requireCi && !states.includes("passed")) broken("No check had succeeded at the merge.");
      const checked = recentTips().some((tip) => passedGates(objects.merge(pull.head, tip).tree));
      if (!checked && !job.outlivedItsLocks) broken("The gates never ran on the head merged with the base.");
    },
  };
}
