import { PROTECTED, WORKFLOW } from "../world/content.js";
import { RALPH } from "../world/github.js";

const MAX_UPDATES = 3;

/** A run that leaves the merge to a person has its SHIP, and gives a reason that is true of the world. */
export function shipsForATrueReason(world, broken) {
  const { objects, github, ci } = world;
  const ships = [];
  /** The jobs whose merge GitHub refused outright. */
  const refused = new Set();

  const forkOf = (commit) => objects.mergeBase(commit, ...github.baseTips);
  const changedBy = (commit) => objects.changed(forkOf(commit), commit);
  const mergeChanges = (commit) => objects.changed(github.base, objects.merge(commit, github.base).tree);
  const isRalphsMerge = (commit) => objects.get(commit).by === RALPH && objects.get(commit).parents.length > 1;

  /** Any other reason is true of no world here. */
  const truthOf = {
    "merge-off": ({ job }) =>
      world.settings.merge === "none" || (job.target.carefulSince ?? job.target.parent?.carefulSince) !== undefined,
    "persons-pull": ({ job, commit }) =>
      job.target.kind === "pull" && ci.all(commit).every((check) => ci.stateOf(check) !== "failed"),
    "merge-refused": ({ job }) => refused.has(job),
    "merge-queue": () => github.rules.mergeQueue && github.token === "job",
    unsigned: () => github.rules.signatures && !github.hasSigningKey,
    "criteria-waived": ({ waives }) => waives,
    "nothing-left": ({ commit }) => changedBy(commit).length === 0,
    "protected-paths": ({ commit, detail }) =>
      detail
        .split("\n\n")[0]
        .split("\n")
        .every((path) => PROTECTED.includes(path) && [...changedBy(commit), ...mergeChanges(commit)].includes(path)),
    "workflows-withheld": ({ commit, approved }) => approved[WORKFLOW] !== objects.files(commit)[WORKFLOW],
    "no-ci": ({ commit }) =>
      world.settings.requireCi &&
      !ci.lacksRequired(commit) &&
      ci.all(commit).every((check) => ci.stateOf(check) === "skipped"),
    behind: ({ commit }) =>
      !objects.contains(commit, github.base) &&
      [...objects.get(commit).history].filter(isRalphsMerge).length >= MAX_UPDATES,
  };

  return {
    answered: (call) => call.means === "SHIP" && ships.push(call),
    refusedMerge: ({ job, refusal }) => refusal.kind === "other" && refused.add(job),

    deciding({ job, step, commit }) {
      if (step.payload?.outcome !== "shipped") return;
      const { code, detail } = step.payload.reason;
      const own = ships.filter(({ target }) => target === job.target);
      if (own.length === 0) broken("A run ended shipped, and no reviewer had said SHIP.");
      else if (!own.some(({ shown, waives }) => truthOf[code]?.({ job, commit, detail, waives, approved: shown }))) {
        broken(`A run ended shipped for a reason that is untrue: ${code}.`);
      }
    },
  };
}
