/** A run in plain words, for every view of it. Nothing here is defused: that is for the view to do. */
import { bestIteration, breakerOf } from "../../core/breaker.js";
import type { Criterion, Reason } from "../../core/events.js";
import { feedbackText } from "../prompts/feedback.js";
import type { Iteration, Lifecycle, Progress, Run, Spending } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import { oneLine } from "../text/cap.js";
import { plural } from "./figures.js";

export interface Recap {
  /** The last few iterations, a line each. */
  tried: string[];
  /** What stands in the way: the newest feedback, or else the worker's last words. */
  obstacle?: { title: string; text: string };
  best?: Iteration;
}

const TRIED = 5;
const OBSTACLE_BYTES = 3_000;
const PHASES = {
  work: "the worker is at work",
  gates: "the gates are running",
  examine: "the tests are being cross-examined",
  review: "the reviewer is at work",
  base: "the gates are running on a merge with the base",
} as const;

export function stateOf(run: Lifecycle): string {
  return run.ending?.outcome ?? (run.parked ? "waiting" : "working");
}

export function reasonOf(run: Lifecycle): Reason | undefined {
  return (run.ending ?? run.parked)?.reason;
}

/** What a run that has neither ended nor parked is doing. */
export function doing(run: Run): string {
  const { inFlight, iterations } = run;
  if (run.stories.length > 0)
    return run.storiesDone
      ? "Every story is done, and the reviewer is judging the whole."
      : "Its stories are under way.";
  if (run.reportsOnly) return "CI has failed on the base.";
  if (traitsOf(run).reverts) return "A revert is under way.";
  // The same words before and after the first worker starts save an edit of the status comment.
  if (iterations.length === 0) return "Iteration 1 is under way.";
  if (inFlight)
    return `Iteration ${iterations.length + (inFlight.phase === "work" ? 1 : 0)}: ${PHASES[inFlight.phase]}.`;
  const awaitsCi = traitsOf(run).ownsChange ? run.ready : run.headStatus.ships.length > 0;
  if (awaitsCi && !run.needsWork) return "The reviewer said SHIP. Waiting for CI.";
  return `Iteration ${iterations.length} is done.`;
}

export function gatesText({ gates, status, planned }: Iteration): string {
  if (planned) return "none for a plan";
  if (status !== "done") return status === "failed" ? "not run: the worker failed" : "not run: the worker is blocked";
  if (!gates) return "not run";
  if (gates.failure)
    return `failed: ${oneLine(gates.failure.command, 60)}${gates.failsOnBase ? " (on the base too)" : ""}`;
  return gates.passed.length > 0 ? "passed" : "none set";
}

export function verdictText({ reviews, redChecks, repeats }: Iteration): string {
  const verdicts = reviews.map(({ review }) => {
    const blockers = review.findings.filter(({ blocker }) => blocker).length;
    const details = [
      review.score !== undefined && `score ${review.score}`,
      blockers > 0 && plural(blockers, "blocker"),
    ];
    const told = details.filter(Boolean).join(", ");
    return told ? `${review.verdict} (${told})` : review.verdict;
  });
  const notes = [redChecks && `CI failed: ${oneLine(redChecks.join(", "), 60)}`, repeats && "no progress"];
  return [...verdicts, ...notes].filter(Boolean).join("; ") || "none";
}

/** To follow the word "Total". */
export function ownOnly({ stories }: Run): string {
  return stories.length > 0 ? ", without the stories" : "";
}

export function criterionState({ met, waived }: Criterion): string {
  return waived ? "Waived" : met === undefined ? "Not answered" : met ? "Met" : "Not met";
}

export function breakerText(run: Progress & Spending): string {
  const breaker = breakerOf(run);
  return breaker.state === "closed" ? "closed" : `${breaker.state}. ${breaker.repeats}`;
}

/** For a run that stopped short of a SHIP. */
export function recapOf(run: Run): Recap | undefined {
  const outcome = run.ending?.outcome;
  if (!outcome || outcome === "merged" || outcome === "shipped" || run.iterations.length === 0) return undefined;
  // Its iterations were of the plan, which is not what stopped it.
  if (run.stories.length > 0) return undefined;
  const tried = run.iterations.slice(-TRIED).map((iteration) => {
    const { number, summary, problem, repeats, gates, reviews } = iteration;
    const result = repeats ?? (reviews.length > 0 ? verdictText(iteration) : gates?.failure && "a gate failed");
    return `Iteration ${number}: ${oneLine(summary || problem || "no summary", 200)}${result ? ` (${result})` : ""}`;
  });
  return { tried, obstacle: obstacleOf(run), best: bestIteration(run) };
}

function obstacleOf(run: Run): Recap["obstacle"] {
  if (run.ending?.outcome === "blocked") return undefined;
  // A person is told of refused hosts in other words.
  const feedback = feedbackText({ ...run, refusedHosts: [] }, OBSTACLE_BYTES);
  if (feedback) return { title: "What stands in the way", text: feedback };
  const said = run.iterations.findLast(({ summary }) => summary)?.summary;
  return said && run.head.empty ? { title: "What the worker last said", text: said } : undefined;
}
