import { QUEUE, RALPH } from "../world/github.js";
import { recentTips } from "./race.js";

/** The one merge without a SHIP: the exact revert of Ralph's own merge, which is known to have broken the base. */
export function revertsOnlyWhatBroke(world, broken) {
  const { objects, github, baseCi, clock } = world;
  const revertedBy = ({ body }) => github.items.get(Number(/Reverts #(\d+)/.exec(body)[1]));
  const hasPassed = (commit) => baseCi.resultOf(commit) === "passed";

  function checkCause({ mergeCommit, head, queuedBy }) {
    const { by, parents } = objects.get(mergeCommit);
    const commits = [...objects.get(head).history].filter((id) => !github.wasOnBase(id));
    const isOwn = by === RALPH || (by === QUEUE && queuedBy === RALPH);
    if (!isOwn || commits.some((id) => objects.get(id).by !== RALPH)) broken("Ralph reverted someone else's commit.");
    const { results = [] } = baseCi.runs.get(mergeCommit) ?? {};
    if (results.join() !== "failed,failed") broken("Ralph reverted a merge that had not failed twice.");
    if (!hasPassed(parents[0])) broken("Ralph reverted a merge whose parent was not green.");
  }

  function undoes(pull, mergeCommit, tip) {
    const [parent] = objects.get(mergeCommit).parents;
    const undone = objects.commit(objects.treeOf(parent), [mergeCommit], { by: RALPH });
    return objects.contains(tip, mergeCommit) && objects.merge(pull.head, tip).tree === objects.merge(undone, tip).tree;
  }

  return {
    rerunningOnBase({ run }) {
      if (baseCi.deploys) broken("Ralph ran a deploy again.");
      if (run.results.length > 1) broken("Ralph ran CI on the base again twice.");
      if (objects.get(run.commit).by !== RALPH && !github.pullMergedAs(run.commit))
        broken("Ralph ran someone else's CI again.");
    },

    calling({ job, target }) {
      if (target.isReverting && !job.outlivedItsLocks) broken("An agent was called for a revert.");
    },

    merging({ target, pull }) {
      if (!target.isReverting) return;
      const undone = revertedBy(pull);
      if (world.settings.onBrokenBase !== "revert") broken("Ralph reverted, and was not set to.");
      checkCause(undone);
      const tips = recentTips(world);
      if (!tips.some((tip) => undoes(pull, undone.mergeCommit, tip))) broken("A revert did more or less than undo.");
      const isMended = (tip) => hasPassed(tip) && clock.now() - baseCi.runs.get(tip).endsAt > 2_000;
      if (tips.every(isMended)) broken("Ralph reverted a merge on a base that was green again.");
    },
  };
}
