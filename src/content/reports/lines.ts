import { whatBroke } from "../../core/broken-base-reasons.js";
import { breakerOf } from "../../core/breaker.js";
import type { Event, Reason, Worked } from "../../core/events.js";
import { apply } from "../../core/fold.js";
import type { Run } from "../../core/run.js";
import { findingLine } from "../prompts/feedback.js";
import { refusedHostsLine } from "../refused-hosts.js";
import { capMiddle, oneLine } from "../text/cap.js";
import { formatDuration } from "../text/duration.js";
import { keyLikeIn, maskWords } from "../text/key-like.js";
import { examinationFacts } from "../prompts/examination.js";
import { costText, plural, tokensText } from "./figures.js";
import { breakerText, ownOnly, recapOf } from "./run-state.js";

const QUOTE_BYTES = 4_000;
const PHASES = {
  work: "work",
  gates: "gates",
  examine: "cross-examination",
  review: "review",
  base: "gates on the moved base",
};

const CLEARED = {
  green: "not in the base's own CI",
  "red-before": "it had failed before it too",
  "green-since": "it has passed on a later commit",
  gone: "the merge is no longer on the base, or its issue is gone",
};

/** An event as plain lines for a log or a terminal, given the run just after it. They still need defusing. */
export function eventLines(event: Event, run: Run): string[] {
  switch (event.type) {
    case "started":
      return [`Task: ${oneLine(run.task.title, 200)}`, ...afterMergeLine(run)];
    case "cleared":
      return [`A check failed on or after the merge of #${run.pull?.number}, but ${CLEARED[event.code]}.`];
    case "heard":
      if (event.parent) return [`It goes on as a story of #${event.parent}.`];
      return event.effect === "none" ? [] : [`${event.by} ${heard(event)}`];
    case "began":
      if (run.storiesDone) return [`Review of the whole (${event.agent})`];
      return [`Iteration ${event.iteration}: ${PHASES[event.phase]}${event.agent ? ` (${event.agent})` : ""}`];
    case "worked":
      return [
        `The worker ${{ done: "finished", failed: "failed", blocked: "is blocked" }[event.status]} ${used(event)}.`,
        ...indented(event.status === "blocked" ? "" : wordsOf(event)),
        ...(event.refusal
          ? [`Not pushed (${event.refusal.why}): ${oneLine(event.refusal.paths.join(", "), 300)}`]
          : []),
        ...(event.plan
          ? ["It proposes a plan:", ...event.plan.map(({ title }, index) => `  ${index + 1}. ${title}`)]
          : []),
        ...(event.badPlan ? [`Its plan goes back to it. ${event.badPlan}`] : []),
        ...(event.reworded ? ["The change has a new commit message."] : []),
        ...(event.notices ?? []),
        ...breakerLine(run),
      ];
    case "refused":
      return [
        "Not pushed: GitHub refused the content, so it goes back to the worker.",
        ...indented(event.refusal.message ?? ""),
      ];
    case "hosts-refused":
      return [refusedHostsLine(event.hosts)];
    case "gated":
      if (!event.failure) return event.passed.length > 0 ? [`The gates passed in ${formatDuration(event.ms)}.`] : [];
      return [
        `${event.failure.setup ? "Setup" : "A gate"} failed: ${event.failure.command}`,
        ...indented(event.failure.output, 1_500),
        ...(run.iterations.at(-1)?.gates?.failsOnBase ? ["It fails on the base too."] : []),
      ];
    case "examined":
      return examinationFacts(event.examination).map(({ text }) => text);
    case "reviewed": {
      const { verdict, score, summary, question, findings, overruled } = event.review;
      const said = [overruled, question, summary, ...findings.map(findingLine)].filter(Boolean).join("\n");
      return [`${verdict}${score === undefined ? "" : `, score ${score}`} ${used(event)}.`, ...indented(said)];
    }
    case "unanswered":
      return ["The reviewer gave no verdict.", ...indented(event.problem)];
    case "limited":
      return [`${event.agent} has reached a rate or usage limit.`];
    case "abandoned":
      return event.why === "error" ? [] : ["The phase was cut short."];
    case "moved":
      if (event.why === "tick") return ["Ticked the story in the plan."];
      if (event.rebased) return ["The base was force-pushed, so the change is rebased and judged again."];
      if (event.why === "base") return ["Merged the base's new commits in."];
      return event.why === "person" ? ["A person changed the work, so it is checked and reviewed again."] : [];
    case "base-tried":
      if (event.head?.merging?.paths.length)
        return [`The base has moved, and conflicts in ${oneLine(event.head.merging.paths.join(", "), 300)}.`];
      return [`The base has moved, and the gates ${event.failure ? "fail" : "pass"} on the merge.`];
    case "opened":
      return [`Opened pull request #${event.number}: ${event.url}`];
    case "readied":
      return [event.ready ? "Marked the pull request ready." : "Turned the pull request back into a draft."];
    case "reran":
      return event.checks.length > 0 ? ["CI failed. Running the failed jobs once more."] : [];
    case "ci-failed":
      return [`CI failed${event.inQueue ? " in the merge queue" : ""}: ${oneLine(event.checks.join(", "), 300)}`];
    case "enqueued":
      return ["Adding the pull request to the merge queue."];
    case "dequeued":
      return ["Taking the pull request out of the merge queue."];
    case "split":
      return [
        event.missing ? "What is missing becomes one more story." : `Splitting into ${event.stories.length} stories.`,
      ];
    case "stories-opened":
      return [`Opened ${event.numbers.map((number) => `#${number}`).join(", ")}.`];
    case "stories-done":
      return ["Every story is done, so the whole is judged."];
    case "proposed":
    case "stories-seen":
    case "posted":
    case "unread":
      return [];
    case "parked":
      return reasonLines("waiting", event.reason);
    case "ended":
      return endingLines(run, event.outcome, event.reason);
  }
}

/** A journal retold as it was told when it happened. The lines still need defusing. */
export function logOf(events: readonly Event[]): { at: string; lines: string[] }[] {
  let run: Run | undefined;
  return events.flatMap((event) => {
    run = apply(run, event);
    const lines = eventLines(event, run);
    return lines.length > 0 ? [{ at: event.at, lines }] : [];
  });
}

export function reasonLines(outcome: string, { why, detail, next, link }: Reason, between: string[] = []): string[] {
  return [`${outcome}: ${why}`, ...indented(detail ?? "", 8_000), ...between, `Next: ${next}`, ...(link ? [link] : [])];
}

function endingLines(run: Run, outcome: string, reason: Reason): string[] {
  const past = recapOf(run);
  return reasonLines(outcome, reason, [
    ...(past?.obstacle ? [`${past.obstacle.title}:`, ...indented(past.obstacle.text)] : []),
    ...(past ? ["What was tried:", ...indented(past.tried.join("\n"))] : []),
    ...(past?.best ? [`Best iteration: ${past.best.number}`] : []),
    `Total${ownOnly(run)}: ${plural(run.iterations.length, "iteration")}, ${formatDuration(run.ms)}, cost ${costText(run.calls)}.`,
  ]);
}

function heard({ effect, words, requestedChanges, plan }: Event & { type: "heard" }): string {
  if (plan)
    return `${plan === "wanted" ? "asked for a" : "approved the"} plan${words ? `: ${oneLine(words, 200)}` : "."}`;
  if (requestedChanges && effect === "renew") return "requested changes.";
  if (effect === "stop") return "said stop.";
  return words ? `asks: ${oneLine(words, 200)}` : "asked Ralph to go on.";
}

function used(call: Pick<Run["calls"][number], "ms" | "usage">): string {
  const tokens = call.usage.inputTokens === undefined ? "" : `tokens ${tokensText([call])}, `;
  return `(${formatDuration(call.ms)}, ${tokens}cost ${costText([call])})`;
}

function breakerLine(run: Run): string[] {
  const { state } = breakerOf(run);
  // An iteration that would open the breaker may still ship, so only the ending says that it is open.
  return state === "half-open" ? [`Circuit breaker: ${breakerText(run)}`] : [];
}

function indented(text: string, maxBytes = QUOTE_BYTES): string[] {
  const lines = text.trim() ? capMiddle(text.trim(), maxBytes).split("\n") : [];
  return lines.map((line) => `  ${line}`);
}

function afterMergeLine(run: Run): string[] {
  if (!run.broke || run.reportsOnly) return [];
  const { pull, revertedBy } = run.broke;
  return [
    revertedBy
      ? `#${revertedBy} has reverted #${pull}, so the task is tried once more.`
      : `${whatBroke(run)} Reverting it.`,
  ];
}

/** GitHub may yet refuse unpushed work for a secret that they quote, and a log cannot be masked afterwards. */
function wordsOf({ problem, summary, unpushed }: Worked): string {
  const text = problem ?? summary;
  return unpushed ? maskWords(text, keyLikeIn(text)) : text;
}
