import type { AgentSpec } from "./agent.js";
import { breakerOf, streak } from "./breaker.js";
import { budgetLeft, firstFree, noTimeForGates, outOfJobTime, overBudget, totalIsSpent } from "./budget.js";
import { afterForcePush } from "./force-push.js";
import type { Observations } from "./observations.js";
import { readRedCi } from "./persons-pull.js";
import { stops } from "./reasons.js";
import { rotated, reviewersFor } from "./rotation.js";
import type { Rules } from "./rules.js";
import { knownOfBase, redOnBase, type Run } from "./run.js";
import { chargedSince } from "./spending.js";
import { splits } from "./split-reasons.js";
import { end, look, type Step } from "./steps.js";
import { traitsOf } from "./subjects.js";

const MAX_WORKER_FAILURES = 3;
const MAX_NO_ANSWERS = 2;

/** The next step towards a SHIP: work, gates, cross-examination, review. Nothing, once the head has its SHIP. */
export function iterate(run: Run, rules: Rules, seen: Observations): Step | undefined {
  const { headStatus } = run;
  const update = takeMendedBase(run, rules, seen);
  if (update) return update;
  const hasNothing = !run.plan && (run.planWanted || (run.head.empty && !reviewsEmpty(run, rules)));
  if (run.needsWork || headStatus.question || hasNothing) return work(run, rules, seen);

  const approved = headStatus.ships.length >= rules.approvals;
  if (!run.plan && headStatus.gatesKey !== rules.gatesKey) {
    // A failure is followed by a round on the base, unless there has been one.
    return noTimeForGates(rules, seen, knownOfBase(run, rules.gatesKey) ? 1 : 2) ?? { do: "gates" };
  }
  if (approved) return undefined;

  const reviewers = reviewersFor(run, rules);
  return reviewers.length === 0 ? work(run, rules, seen) : review(reviewers, { run, rules, seen });
}

/** One more review of a head that has its SHIP, by a reviewer who gave it if one is still listed. */
export function reviewAgain(run: Run, rules: Rules, seen: Observations): Step {
  const shipped = rules.reviewers.filter(({ id }) => run.headStatus.ships.includes(id));
  const step = review(shipped.length > 0 ? shipped : rules.reviewers, { run, rules, seen });
  return step.do === "review" ? { ...step, forComments: true } : step;
}

export function review(
  reviewers: AgentSpec[],
  { run, rules, seen }: { run: Run; rules: Rules; seen: Observations },
): Step {
  const { headStatus } = run;
  const stop = overBudget(run, rules);
  if (stop) return stop;
  if (headStatus.noAnswers.length >= MAX_NO_ANSWERS) {
    return end("failed", stops.reviewerSilent(headStatus.noAnswers.at(-1) ?? "", rules));
  }
  const isChange = !run.plan && !run.storiesDone;
  if (rules.crossExamine && isChange && !headStatus.examination)
    return noTimeForGates(rules, seen, 2) ?? { do: "examine" };

  const free = firstFree(reviewers, { run, rules, seen });
  if ("step" in free) return free.step;
  return outOfJobTime(seen, rules.reviewTimeout) ?? { do: "review", ...free, budgetUsd: budgetLeft(run, rules) };
}

function work(run: Run, rules: Rules, seen: Observations): Step {
  // Back to draft first, so that a run which ends here does not leave failing work looking ready.
  if (run.pull && traitsOf(run).ownsChange && run.ready !== false) return { do: "set-ready", ready: false };
  const stop = giveUp(run, rules);
  if (stop) return blamingBase(stop, run, rules);
  const spent = stopIfTotalIsSpent(run, rules, seen);
  if (spent) return spent;
  const redCi = traitsOf(run).ownsChange ? undefined : readRedCi(run, seen);
  if (redCi) return redCi;

  const iteration = run.iterations.length + 1;
  const free = firstFree(rotated(rules.workers, iteration), { run, rules, seen });
  if ("step" in free) return free.step;
  return outOfJobTime(seen, rules.workTimeout) ?? { do: "work", ...free, iteration, budgetUsd: budgetLeft(run, rules) };
}

/** The guards before another iteration, the most telling reason first. */
function giveUp(run: Run, rules: Rules): Step | undefined {
  const recent = run.iterations.slice(run.renewed.iterations);
  const last = recent.at(-1);
  if (run.headStatus.question) return end("blocked", stops.question(run.headStatus.question, rules));
  if (last?.status === "blocked") return end("blocked", stops.blocked(last.problem ?? "", rules));
  if (last?.status === "done" && run.head.empty && run.head.withheld) return end("blocked", stops.onlyWorkflows());
  if (streak(recent, ({ status }) => status === "failed") >= MAX_WORKER_FAILURES) {
    return end("failed", stops.workerFails(last?.problem ?? "", rules));
  }
  const breaker = breakerOf(run);
  if (breaker.state === "open") return end("stuck", stops.stuck(breaker.repeats, run, rules));
  if (recent.length >= rules.maxIterations) return end("exhausted", stops.iterations(rules));
  return overBudget(run, rules);
}

/** Only before a worker: work that has been paid for still gets its review. */
function stopIfTotalIsSpent(run: Run, rules: Rules, { stories }: Observations): Step | undefined {
  const { parent, formerParent } = traitsOf(run);
  if (rules.maxTotalCost === undefined) return undefined;
  // A finished parent cannot be resumed, so a new total is granted here, and is this run's alone.
  const sharesTotal = parent !== undefined || (formerParent !== undefined && run.totalSince <= run.startedAt);
  if (!sharesTotal) {
    const costUsd = chargedSince(run.totalSince, run.calls);
    const applies = formerParent !== undefined || run.planWanted || run.iterations.at(-1)?.planned;
    return applies && totalIsSpent(rules, { costUsd }) ? end("exhausted", splits.spent(costUsd, rules)) : undefined;
  }
  if (!stories) return look("stories");
  if (!totalIsSpent(rules, stories)) return undefined;
  return parent === undefined
    ? end("exhausted", splits.spentByFormerParent(formerParent ?? 0, stories.costUsd, rules))
    : end("stopped", splits.parentSpent(parent));
}

function blamingBase(stop: Step, run: Run, rules: Rules): Step {
  const gate = redOnBase(run);
  if (gate === undefined || stop.do !== "record" || stop.payload.type !== "ended") return stop;
  return end(stop.payload.outcome, stops.baseFailsToo(stop.payload, gate, rules));
}

/** A run that stopped for a fault of the base and is told to go on would otherwise never see the mend. */
function takeMendedBase(run: Run, rules: Rules, seen: Observations): Step | undefined {
  if (!run.baseAtFault || !traitsOf(run).ownsChange) return undefined;
  if (run.head.merging || run.feedback?.from === "refusal") return undefined;
  if (!seen.base) return look("base");
  if (seen.base.rewritten) return afterForcePush(run, rules, seen.base);
  return seen.base.contained ? undefined : { do: "update-branch", baseTip: seen.base.tip };
}

function reviewsEmpty(run: Run, { reviewEmpty }: Rules): boolean {
  return !run.head.withheld && (reviewEmpty === "always" || run.iterations.at(-1)?.claimsDone === true);
}
