import { PLAN } from "../world/content.js";
import { RALPH, WRITER } from "../world/github.js";
import { obstaclesTo } from "../world/obstacles.js";
import { storiesIn } from "../world/stories.js";

const MAX_STEPS = 20_000;
const MAX_IDLE_ITERATIONS = 3;
const ENDINGS = ["merged", "shipped", "stopped", "blocked", "stuck", "exhausted", "failed"];
/** The errors that the world makes. Any other is Ralph's own. */
const PROVOKED = /^(40|50)\d for token|GitHub is down|answer was lost|GitHub has no branch/;

/** Every run keeps within its budget, comes to rest once the faults cease, and says so truly where people look. */
export function stopsAndSaysWhy(world, broken) {
  const { github, objects } = world;
  const firstTree = objects.treeOf(github.base);
  const startedOnFirst = new Set();
  /** How often writers have granted each target a budget. A plan grants one to each run of a story. */
  const grants = new Map();
  const grantsOf = (target) => grants.get(target) ?? 0;
  const grant = (target) =>
    [target, ...storiesIn(world, target)].forEach((each) => grants.set(each, grantsOf(each) + 1));
  const retried = new Map();
  const answers = [];
  /** Whether the last job that had news of the plan told of an ending. */
  let toldOfEnding = false;
  /** For each target, the workers of its present run that finished, with the tree that each left. */
  const finished = new Map();
  let steps = 0;

  /** How many workers in a row have left a tree already seen. Ralph may never have heard of one that was lost. */
  function idleStreak(target) {
    const seen = new Set(startedOnFirst.has(target) ? [firstTree] : []);
    let streak = 0;
    const rewordings = new Map();
    for (const { call, tree } of finished.get(target) ?? []) {
      // On each tree, two new commit messages may count as progress.
      const reworded =
        call.reworded && seen.has(tree) && rewordings.set(tree, (rewordings.get(tree) ?? 0) + 1).get(tree);
      streak = !call.lost && seen.has(tree) && !(reworded && reworded <= 2) ? streak + 1 : 0;
      if (!call.lost) seen.add(tree);
    }
    return streak;
  }

  function checkRest(target, helped) {
    const pulls = github.pullsFrom(target.branch);
    const place = target.issue ?? pulls.at(-1);
    // Where Ralph may not write, it cannot keep its status true.
    if (github.isLockedForRalph(place)) return;
    const said = (key) =>
      place?.comments.find(({ user, body }) => user.login === RALPH && body.includes(`ralph:${key}`));
    const status = said("status")?.body;
    const isAsked = !target.issue || (place.labelled && place.labellings.at(-1).by === WRITER);
    const isWanted = place?.state === "open" && isAsked && !said("edited");
    if (!status) {
      // Until a story has a pull request, the job's own outcome is all that there is to look at.
      if (target.kind === "story") return toldOfEnding || broken("No job told of an ending.");
      // Only the job of its own label tells an issue that it waits for another.
      return (
        isWanted && target.dependsOn?.state !== "open" && broken("Work was asked for, and Ralph never said a word.")
      );
    }

    const [, state] = /### Ralph: (\w+)/.exec(status);
    const open = github.openPullFrom(target.branch);
    if (state === "waiting" && target.dependsOn && !github.refs.get(target.key)?.files.journal) {
      if (isWanted && target.dependsOn.state !== "open") broken("An issue waits for one that is closed.");
    } else if (state === "waiting") {
      // 6-parents.js knows what a parent may wait for.
      if (target.large) return;
      if (helped || !open || obstaclesTo(world, open).length === 0) broken("The status says waiting, for nothing.");
    } else if (!ENDINGS.includes(state)) broken("The status says working, and nothing is.");
    if (!/\n\n\S[^]*\*\*Next:\*\* \S/.test(status)) broken("The status does not say why, and what to do next.");
    if (state === "merged" && !target.large && !pulls.some((pull) => pull.state === "merged"))
      broken("The status says merged, untruly.");
  }

  return {
    deciding: () => ++steps > MAX_STEPS && broken("The run goes on for ever."),
    erred({ message }) {
      const missing = /^The repository has no branch "(.*?)"/.exec(message)?.[1];
      if (PROVOKED.test(message) || (missing && !github.branches.has(missing))) return;
      broken(`Ralph failed by itself: ${message.replace(/\w{40}/g, "…")}`);
    },
    labelled: ({ target, by }) => by === WRITER && grant(target),
    requestedChanges: ({ target }) => grant(target),
    commanded: ({ target, name }) => (name === "resume" || name === "revise") && grant(target),
    starting({ target, followsMerge, isRetry }) {
      // The one try after a revert has a budget of its own, and no later one has without a writer's word.
      if (isRetry && retried.get(target) !== grantsOf(target)) retried.set(target, grant(target) ?? grantsOf(target));
      finished.delete(target);
      startedOnFirst[target.kind !== "pull" && github.baseTips.length === 1 ? "add" : "delete"](target);
      if (!followsMerge && (target.kind === "story" || target.parent)) grant(target);
    },
    reportedOnPlan({ outcome, reason }) {
      // Each later sweep is skipped, and repeats why the story has ended.
      if (outcome !== "skipped") toldOfEnding = ENDINGS.includes(outcome);
      else toldOfEnding ||= reason.code === "needs-person" || reason.code === "nothing-left";
    },

    answered(call) {
      const { target, shown, left, gaveUp } = call;
      answers.push(call);
      if (call.call.role !== "worker" || gaveUp || target.large) return;
      const tree = objects.tree(target.kind === "story" ? { ...left, [PLAN]: shown[PLAN] } : left);
      call.reworded = call.call.prompt.includes("but CI failed") || call.call.prompt.includes("gate fails");
      finished.set(target, [...(finished.get(target) ?? []), { call, tree }]);
    },

    calling({ job, target, call }) {
      const { maxIterations, maxCost = Infinity } = world.settings;
      const dollars = answers.filter((answer) => answer.target === target && !answer.lost).length;
      if (github.clashWith(target.branch)) broken("An agent was paid for work that no branch could take.");
      if (call.iteration > maxIterations * grantsOf(target)) broken("A run went past max-iterations.");
      if (job.outlivedItsLocks) return;
      if (dollars >= maxCost * grantsOf(target)) broken("A run went past max-cost.");
      if (call.role === "worker" && idleStreak(target) >= MAX_IDLE_ITERATIONS * grantsOf(target)) {
        broken("A run went on with its breaker open.");
      }
    },

    resting({ helped }) {
      for (const target of world.targets) checkRest(target, helped);
    },
  };
}
