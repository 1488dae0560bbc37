import { RALPH, WRITER } from "../world/github.js";
import { obstaclesTo } from "../world/obstacles.js";

const MOST_STEPS = 20_000;
const ENDINGS = ["merged", "shipped", "stopped", "blocked", "stuck", "exhausted", "failed"];
/** The errors that the world makes. Any other is Ralph's own. */
const PROVOKED = /^(40|50)\d for token|GitHub is down|answer was lost|GitHub has no branch/;

/** Every run keeps within its budget, comes to rest once the faults cease, and says so truly where people look. */
export function stopsAndSaysWhy(world, broken) {
  const { github } = world;
  /** How often writers have granted each target a budget. A plan has one from the start. */
  const grants = new Map();
  const grantsOf = (target) => grants.get(target) ?? (target.kind === "story" ? 1 : 0);
  const grant = (target) => grants.set(target, grantsOf(target) + 1);
  const answers = [];
  /** The outcome of the last job that worked on each target. */
  const reports = new Map();
  let steps = 0;

  function checkRest(target, helped) {
    const pulls = github.pullsFrom(target.branch);
    const place = target.issue ?? pulls.at(-1);
    const said = (key) =>
      place?.comments.find(({ user, body }) => user.login === RALPH && body.includes(`ralph:${key}`));
    const status = said("status")?.body;
    if (!status) {
      // Until a story has a pull request, the job's own outcome is all that there is to look at.
      if (target.kind === "story") return ENDINGS.includes(reports.get(target)) || broken("No job told of an ending.");
      const wanted =
        place.state === "open" && (!target.issue || (place.labelled && place.labellings.at(-1).by === WRITER));
      return wanted && !said("edited") && broken("Work was asked for, and Ralph never said a word.");
    }

    const [, state] = /### Ralph: (\w+)/.exec(status);
    const open = github.openPullFrom(target.branch);
    if (state === "waiting") {
      if (helped || !open || obstaclesTo(world, open).length === 0) broken("The status says waiting, for nothing.");
    } else if (!ENDINGS.includes(state)) broken("The status says working, and nothing is.");
    if (!/\n\n\S[^]*\*\*Next:\*\* \S/.test(status)) broken("The status does not say why, and what to do next.");
    if (state === "merged" && !pulls.some((pull) => pull.state === "merged"))
      broken("The status says merged, untruly.");
  }

  return {
    deciding: () => ++steps > MOST_STEPS && broken("The run goes on for ever."),
    erred: ({ message }) =>
      PROVOKED.test(message) || broken(`Ralph failed by itself: ${message.replace(/\w{40}/g, "…")}`),
    labelled: ({ target, by }) => by === WRITER && grant(target),
    commanded: ({ target, name }) => (name === "resume" || name === "revise") && grant(target),
    answered: (call) => answers.push(call),
    reported: ({ target, outcome }) => reports.set(target, outcome),

    calling({ job, target, call }) {
      const { maxIterations, maxCost = Infinity } = world.settings;
      const dollars = answers.filter((answer) => answer.target === target && !answer.lost).length;
      if (call.iteration > maxIterations * grantsOf(target)) broken("A run went past max-iterations.");
      if (dollars >= maxCost * grantsOf(target) && !job.outlivedItsLocks) broken("A run went past max-cost.");
    },

    resting({ helped }) {
      for (const target of world.targets) checkRest(target, helped);
    },
  };
}
