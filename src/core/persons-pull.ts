/** CI on a pull request that a person or a bot opened. Ralph repairs it, and never merges or updates it. */
import { awaitCi, type LandingState, waitOrPark } from "./ci.js";
import type { Reason } from "./events.js";
import type { Check, Observations, PullFacts } from "./observations.js";
import { stops } from "./reasons.js";
import type { Rules } from "./rules.js";
import type { Run } from "./run.js";
import { shipped } from "./shipped.js";
import { end, look, park, type Step } from "./steps.js";
import { traitsOf } from "./subjects.js";
import { LATER, waits } from "./waits.js";

/** The README's workflow is woken only by CI on Ralph's own branches. */
const NEXT: Record<string, string> = {
  "ci-running": `When it has, ${LATER}.`,
  "ci-held": `Approve the run. When it has ended, ${LATER}.`,
  "ci-inconclusive": `Run it again. When it has ended, ${LATER}.`,
  "base-red": "Mend the base, and update this branch from it. If CI is still red then, comment `/ralph revise`.",
};

/** After the SHIP. `leave` ends the run once CI has nothing more to say. */
export function awaitPersonsCi(run: Run, rules: Rules, seen: Observations, leave: (reason: Reason) => Step): Step {
  const { pull } = seen;
  if (!pull) return look("pull");
  if (pull.state === "merged") return end("merged", stops.merged(run));
  if (pull.state === "closed") return end("stopped", stops.pullClosed(run));
  if (pull.head !== run.head.commit) {
    const reason = waits.undecided("The pull request still shows an earlier commit.", run.pull?.url);
    return waitOrPark({ run, rules, seen, pull }, reason, { brief: true });
  }

  // What only stands in the way of the merge is the person's to see to.
  const expectsCi = !pull.draft && pull.mergeable !== "conflicts";
  const requiredChecks = expectsCi ? pull.requiredChecks : [];
  const ciAlone: PullFacts = { ...pull, requiredChecks, approvalsMissing: 0, mergeable: "yes", readyAt: undefined };
  const state: LandingState = { run, rules, seen, pull: ciAlone };
  const step = awaitCi(state, () => ({ do: "read-failures", checks: failedIn(pull) }));
  if (step && step.do !== "record") return step;
  if (step?.payload.type === "parked") {
    const { on, reason } = step.payload;
    return park(on, { ...reason, next: NEXT[reason.code] ?? reason.next });
  }
  return leave(shipped.personsPull(pull.checks.some(({ state }) => state === "passed")));
}

/** A parked run would otherwise review, and perhaps change, every later push of the person's for as long as it is open. */
export function endIfTakenBack(run: Run, { people }: Observations): Step | undefined {
  const waitedForCi = !traitsOf(run).ownsChange && run.parked && run.headStatus.ships.length > 0;
  return waitedForCi && people?.tip !== run.branch?.tip ? end("stopped", stops.takenBack()) : undefined;
}

/** Red CI is most often why Ralph was asked, so the first worker of a round gets its log. */
export function readRedCi(run: Run, { pull }: Observations): Step | undefined {
  if (run.feedback || run.iterations.length > run.renewed.iterations) return undefined;
  if (!pull) return look("pull");
  const checks = failedIn(pull);
  return checks.length > 0 ? { do: "read-failures", checks, beforeWork: true } : undefined;
}

export function failedIn({ checks }: PullFacts): Check[] {
  return checks.filter(({ state }) => state === "failed");
}
