import { RALPH } from "../world/github.js";

/** A run that waits for a person sends them to the right place. */
export function waitsForATrueReason({ github, ci }, broken) {
  const truthOf = {
    "ci-held": ({ commit }) => ci.all(commit).some(({ held, app }) => held && !app),
    "ci-action-required": ({ commit }) => ci.all(commit).some(({ held, app }) => held && app),
    "needs-approval": () => github.rules.approvals > 0,
    "branch-rule": ({ why }) => github.rules.deployment && why.includes("deployment"),
    "hold-queue": ({ pull }) => pull.removals.some(({ why, by }) => why === "person" && by !== RALPH),
  };
  return {
    // Its entry would start no CI, and wait for it until the queue gives up.
    merging: () => github.rules.mergeQueue && github.token === "job" && broken("Ralph queued with the job's token."),
    deciding({ job, step, commit }) {
      const { code, why } = step.payload?.type === "parked" ? step.payload.reason : {};
      if (truthOf[code]?.({ commit, why, pull: github.pullsFrom(job.target.branch).at(-1) }) === false) {
        broken(`A run waits for a reason that is untrue: ${code}.`);
      }
    },
  };
}
