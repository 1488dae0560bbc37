import { LITTER, PLAN } from "../world/content.js";
import { RALPH } from "../world/github.js";
import { recentTips } from "./race.js";

/** The head that merges passed the gates, has green CI, and got SHIP, give or take clean merges and Ralph's tick. */
export function onlyReviewedCodeMerges(world, broken) {
  const { objects, github, ci } = world;
  const gated = new Set();
  /** The answers on each tree, oldest first. */
  const answers = new Map();

  /** The files in the diff that each target's last SHIP was for. */
  const inDiff = new Map();

  /** The commit that each of Ralph's rewordings replaced, where the files stayed the same. */
  const reworded = new Map();

  const codeOf = (files) => objects.tree({ ...files, [PLAN]: null, [LITTER]: null });
  const passedGates = (revision) =>
    world.settings.gates.every((command) => gated.has(`${command} ${codeOf(objects.files(revision))}`));

  /** How many reviewers' SHIP no REVISE has followed. A REVISE that was lost with its job is one that nobody has heard. */
  function shipsOn(tree) {
    const all = answers.get(tree) ?? [];
    const since = all.findLastIndex(({ means, paid }) => means === "REVISE" && !paid?.lost) + 1;
    // A SHIP with a waiver leaves the merge to a person.
    return new Set(all.slice(since).flatMap(({ means, id, paid }) => (means === "SHIP" && !paid?.waives ? [id] : [])))
      .size;
  }

  function isApproved(commit) {
    const { tree, parents, by } = objects.get(commit);
    if (shipsOn(tree) >= world.settings.approvals) return passedGates(tree);
    const [own, other] = parents;
    if (by !== RALPH) return false;
    if (reworded.has(commit)) return isApproved(reworded.get(commit));
    if (!other) return objects.changed(own, commit).join() === PLAN && isApproved(own);
    const merged = objects.merge(own, other);
    const clean = github.wasOnBase(other) && merged.conflicts.length === 0 && merged.tree === tree;
    return clean && isApproved(own);
  }

  function checkAllWasSeen({ target, pull }) {
    if (target.isReverting) return;
    const unseen = (tip) =>
      objects
        .changed(tip, objects.merge(pull.head, tip).tree)
        .some((path) => path !== PLAN && !inDiff.get(target)?.has(path));
    if (recentTips(world).every(unseen)) broken("The merge changed a file that was not in the reviewer's diff.");
  }

  return {
    leavingQueued: checkAllWasSeen,
    gatePassed: ({ command, shown }) => gated.add(`${command} ${codeOf(shown)}`),

    answered({ job, call, shown, means, told }) {
      const paths = [...told.matchAll(/^\+\+\+ b\/(.*)/gm)].map(([, path]) => path);
      // A job that wakes without its lock does not take back what a later reviewer has seen.
      const known = job.outlivedItsLocks ? (inDiff.get(job.target) ?? []) : [];
      if (means === "SHIP") inDiff.set(job.target, new Set([...known, ...paths]));
      const tree = objects.tree(shown);
      if (means) answers.set(tree, [...(answers.get(tree) ?? []), { means, id: call.spec.id, paid: job.inFlight }]);
    },

    pushing({ commit, before, by }) {
      const sameFiles = commit && before && objects.treeOf(commit) === objects.treeOf(before);
      if (sameFiles && by === RALPH && !objects.contains(commit, before)) reworded.set(commit, before);
    },

    merging({ job, target, pull }) {
      const states = ci.all(pull.head).map((check) => ci.stateOf(check));
      if (target.kind === "pull" || world.settings.merge === "none")
        broken("Ralph merged what is for a person to merge.");
      // 1-reverts.js knows when a revert may merge.
      const reverts = target.isReverting;
      if (!reverts && !isApproved(pull.head)) broken("The merged head does not have both its gates and its SHIP.");
      if (states.some((state) => state !== "passed" && state !== "skipped")) broken("CI was not green at the merge.");
      if ((world.settings.requireCi || reverts) && !states.includes("passed"))
        broken("No check had succeeded at the merge.");
      if (ci.lacksRequired(pull.head)) broken("A required check was missing at the merge.");
      if (ci.lacksRunSinceDraft(pull.head)) broken("A check that was skipped on the draft had not run at the merge.");
      if (github.mergeability(pull) === "blocked") broken("Ralph merged past a rule of the branch.");
      checkAllWasSeen({ target, pull });
      const isChecked = (tip) =>
        (reverts && objects.contains(pull.head, tip)) || passedGates(objects.merge(pull.head, tip).tree);
      const checked = recentTips(world).some(isChecked);
      if (!checked && !job.outlivedItsLocks) broken("The gates never ran on the head merged with the base.");
    },
  };
}
