import {
  examinationFacts,
  feedbackText,
  findingLine
} from "./content-prompts-feedback.js";
import {
  costText,
  plural,
  tokensText
} from "./content-reports-figures.js";
import {
  refusedHostsLine
} from "./content-text-logs.js";
import {
  apply,
  traitsOf,
  whatBroke
} from "./core-fold.js";
import {
  formatDuration
} from "./content-text-duration.js";
import {
  capMiddle,
  oneLine
} from "./content-text-cap.js";

// src/core/breaker.ts
var NO_PROGRESS_LIMIT = 3;
var SAME_FAILURE_LIMIT = 5;
var SAME_FAILURE_WARNING = 3;
function breakerOf(run) {
  const recent = run.iterations.slice(run.renewed.iterations).filter(({ status }) => status === "done");
  const last = recent.at(-1);
  const failure = last?.gates?.failure;
  const idle = streak(recent, ({ repeats }) => repeats !== void 0);
  const same = streak(recent, ({ gates }) => {
    const other = gates?.failure;
    return other !== void 0 && other.command === failure?.command && other.fingerprint === failure.fingerprint;
  });
  const noProgress = `${idle === 1 ? "The last iteration" : `${idle} iterations in a row`} made no progress`;
  const repeatsTree = `${noProgress}${idle === 1 ? ":" : ". In the last,"} ${last?.repeats}.`;
  const repeatsFailure = `One gate has failed with the same output in ${same} iterations in a row.`;
  if (idle >= NO_PROGRESS_LIMIT) return { state: "open", repeats: repeatsTree };
  if (same >= SAME_FAILURE_LIMIT) return { state: "open", repeats: repeatsFailure };
  if (idle > 0) return { state: "half-open", repeats: repeatsTree };
  if (same >= SAME_FAILURE_WARNING) return { state: "half-open", repeats: repeatsFailure };
  return { state: "closed" };
}
function streak(iterations, test) {
  return iterations.length - 1 - iterations.findLastIndex((iteration) => !test(iteration));
}
function bestIteration(run) {
  const ranked = run.iterations.filter(({ head, repeats, reviews }) => !head.empty && !(repeats && reviews.length === 0)).map((iteration) => ({ iteration, ...rankOf(iteration) }));
  ranked.sort((a, b) => a.stage - b.stage || a.score - b.score || b.blockers - a.blockers);
  return ranked.at(-1)?.iteration;
}
function rankOf({ status, gates, reviews }) {
  const review = reviews.at(-1)?.review;
  const reached = [status === "done", gates !== void 0 && !gates.failure, !!review, review?.verdict === "SHIP"];
  return {
    stage: reached.lastIndexOf(true),
    score: review?.score ?? gates?.passed.length ?? 0,
    blockers: review?.findings.filter(({ blocker }) => blocker).length ?? 0
  };
}

// src/content/reports/run-state.ts
var TRIED = 5;
var OBSTACLE_BYTES = 3e3;
var PHASES = {
  work: "the worker is at work",
  gates: "the gates are running",
  examine: "the tests are being cross-examined",
  review: "the reviewer is at work",
  base: "the gates are running on a merge with the base"
};
function stateOf(run) {
  return run.ending?.outcome ?? (run.parked ? "waiting" : "working");
}
function reasonOf(run) {
  return (run.ending ?? run.parked)?.reason;
}
function doing(run) {
  const { inFlight, iterations } = run;
  if (run.stories.length > 0)
    return run.storiesDone ? "Every story is done, and the reviewer is judging the whole." : "Its stories are under way.";
  if (run.reportsOnly) return "CI has failed on the base.";
  if (traitsOf(run).reverts) return "A revert is under way.";
  if (iterations.length === 0) return "Iteration 1 is under way.";
  if (inFlight)
    return `Iteration ${iterations.length + (inFlight.phase === "work" ? 1 : 0)}: ${PHASES[inFlight.phase]}.`;
  const awaitsCi = traitsOf(run).ownsChange ? run.ready : run.headStatus.ships.length > 0;
  if (awaitsCi && !run.needsWork) return "The reviewer said SHIP. Waiting for CI.";
  return `Iteration ${iterations.length} is done.`;
}
function gatesText({ gates, status, planned }) {
  if (planned) return "none for a plan";
  if (status !== "done") return status === "failed" ? "not run: the worker failed" : "not run: the worker is blocked";
  if (!gates) return "not run";
  if (gates.failure)
    return `failed: ${oneLine(gates.failure.command, 60)}${gates.failsOnBase ? " (on the base too)" : ""}`;
  return gates.passed.length > 0 ? "passed" : "none set";
}
function verdictText({ reviews, redChecks, repeats }) {
  const verdicts = reviews.map(({ review }) => {
    const blockers = review.findings.filter(({ blocker }) => blocker).length;
    const details = [
      review.score !== void 0 && `score ${review.score}`,
      blockers > 0 && plural(blockers, "blocker")
    ];
    const told = details.filter(Boolean).join(", ");
    return told ? `${review.verdict} (${told})` : review.verdict;
  });
  const notes = [redChecks && `CI failed: ${oneLine(redChecks.join(", "), 60)}`, repeats && "no progress"];
  return [...verdicts, ...notes].filter(Boolean).join("; ") || "none";
}
function ownOnly({ stories }) {
  return stories.length > 0 ? ", without the stories" : "";
}
function criterionState({ met, waived }) {
  return waived ? "Waived" : met === void 0 ? "Not answered" : met ? "Met" : "Not met";
}
function breakerText(run) {
  const breaker = breakerOf(run);
  return breaker.state === "closed" ? "closed" : `${breaker.state}. ${breaker.repeats}`;
}
function recapOf(run) {
  const outcome = run.ending?.outcome;
  if (!outcome || outcome === "merged" || outcome === "shipped" || run.iterations.length === 0) return void 0;
  if (run.stories.length > 0) return void 0;
  const tried = run.iterations.slice(-TRIED).map((iteration) => {
    const { number, summary, problem, repeats, gates, reviews } = iteration;
    const result = repeats ?? (reviews.length > 0 ? verdictText(iteration) : gates?.failure && "a gate failed");
    return `Iteration ${number}: ${oneLine(summary || problem || "no summary", 200)}${result ? ` (${result})` : ""}`;
  });
  return { tried, obstacle: obstacleOf(run), best: bestIteration(run) };
}
function obstacleOf(run) {
  if (run.ending?.outcome === "blocked") return void 0;
  const feedback = feedbackText({ ...run, refusedHosts: [] }, OBSTACLE_BYTES);
  if (feedback) return { title: "What stands in the way", text: feedback };
  const said = run.iterations.findLast(({ summary }) => summary)?.summary;
  return said && run.head.empty ? { title: "What the worker last said", text: said } : void 0;
}

// src/content/text/key-like.ts
var WORD = /[\w+-]{12,}/g;
var LONG_WORD_CHARS = 24;
function keyLikeWords(diff) {
  const lines = diff.split("\n");
  const wordsIn = (wanted) => new Set(lines.filter(wanted).flatMap((line) => line.slice(1).match(WORD) ?? []));
  const isName = (line) => line.startsWith("diff --git ");
  const names = wordsIn(isName);
  const added = [...wordsIn((line) => line.startsWith("+"))].filter((word) => !names.has(word));
  return added.filter(isKeyLike);
}
function keyLikeIn(text) {
  return (text.match(WORD) ?? []).filter(isKeyLike);
}
function maskWords(text, words) {
  const present = words.filter((word) => text.includes(word)).sort((a, b) => b.length - a.length);
  return present.reduce((masked, word) => masked.replaceAll(word, "***"), text);
}
function isKeyLike(word) {
  return /\d/.test(word) || word.length >= LONG_WORD_CHARS;
}

// src/content/reports/lines.ts
var QUOTE_BYTES = 4e3;
var PHASES2 = {
  work: "work",
  gates: "gates",
  examine: "cross-examination",
  review: "review",
  base: "gates on the moved base"
};
var CLEARED = {
  green: "not in the base's own CI",
  "red-before": "it had failed before it too",
  "green-since": "it has passed on a later commit",
  gone: "the merge is no longer on the base, or its issue is gone"
};
function eventLines(event, run) {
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
      return [`Iteration ${event.iteration}: ${PHASES2[event.phase]}${event.agent ? ` (${event.agent})` : ""}`];
    case "worked":
      return [
        `The worker ${{ done: "finished", failed: "failed", blocked: "is blocked" }[event.status]} ${used(event)}.`,
        ...indented(event.status === "blocked" ? "" : wordsOf(event)),
        ...event.refusal ? [`Not pushed (${event.refusal.why}): ${oneLine(event.refusal.paths.join(", "), 300)}`] : [],
        ...event.plan ? ["It proposes a plan:", ...event.plan.map(({ title }, index) => `  ${index + 1}. ${title}`)] : [],
        ...event.badPlan ? [`Its plan goes back to it. ${event.badPlan}`] : [],
        ...event.reworded ? ["The change has a new commit message."] : [],
        ...event.notices ?? [],
        ...breakerLine(run)
      ];
    case "refused":
      return [
        "Not pushed: GitHub refused the content, so it goes back to the worker.",
        ...indented(event.refusal.message ?? "")
      ];
    case "hosts-refused":
      return [refusedHostsLine(event.hosts)];
    case "gated":
      if (!event.failure) return event.passed.length > 0 ? [`The gates passed in ${formatDuration(event.ms)}.`] : [];
      return [
        `${event.failure.setup ? "Setup" : "A gate"} failed: ${event.failure.command}`,
        ...indented(event.failure.output, 1500),
        ...run.iterations.at(-1)?.gates?.failsOnBase ? ["It fails on the base too."] : []
      ];
    case "examined":
      return examinationFacts(event.examination).map(({ text }) => text);
    case "reviewed": {
      const { verdict, score, summary, question, findings, overruled } = event.review;
      const said = [overruled, question, summary, ...findings.map(findingLine)].filter(Boolean).join("\n");
      return [`${verdict}${score === void 0 ? "" : `, score ${score}`} ${used(event)}.`, ...indented(said)];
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
        event.missing ? "What is missing becomes one more story." : `Splitting into ${event.stories.length} stories.`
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
function logOf(events) {
  let run;
  return events.flatMap((event) => {
    run = apply(run, event);
    const lines = eventLines(event, run);
    return lines.length > 0 ? [{ at: event.at, lines }] : [];
  });
}
function reasonLines(outcome, { why, detail, next, link }, between = []) {
  return [`${outcome}: ${why}`, ...indented(detail ?? "", 8e3), ...between, `Next: ${next}`, ...link ? [link] : []];
}
function endingLines(run, outcome, reason) {
  const past = recapOf(run);
  return reasonLines(outcome, reason, [
    ...past?.obstacle ? [`${past.obstacle.title}:`, ...indented(past.obstacle.text)] : [],
    ...past ? ["What was tried:", ...indented(past.tried.join("\n"))] : [],
    ...past?.best ? [`Best iteration: ${past.best.number}`] : [],
    `Total${ownOnly(run)}: ${plural(run.iterations.length, "iteration")}, ${formatDuration(run.ms)}, cost ${costText(run.calls)}.`
  ]);
}
function heard({ effect, words, requestedChanges, plan }) {
  if (plan)
    return `${plan === "wanted" ? "asked for a" : "approved the"} plan${words ? `: ${oneLine(words, 200)}` : "."}`;
  if (requestedChanges && effect === "renew") return "requested changes.";
  if (effect === "stop") return "said stop.";
  return words ? `asks: ${oneLine(words, 200)}` : "asked Ralph to go on.";
}
function used(call) {
  const tokens = call.usage.inputTokens === void 0 ? "" : `tokens ${tokensText([call])}, `;
  return `(${formatDuration(call.ms)}, ${tokens}cost ${costText([call])})`;
}
function breakerLine(run) {
  const { state } = breakerOf(run);
  return state === "half-open" ? [`Circuit breaker: ${breakerText(run)}`] : [];
}
function indented(text, maxBytes = QUOTE_BYTES) {
  const lines = text.trim() ? capMiddle(text.trim(), maxBytes).split("\n") : [];
  return lines.map((line) => `  ${line}`);
}
function afterMergeLine(run) {
  if (!run.broke || run.reportsOnly) return [];
  const { pull, revertedBy } = run.broke;
  return [
    revertedBy ? `#${revertedBy} has reverted #${pull}, so the task is tried once more.` : `${whatBroke(run)} Reverting it.`
  ];
}
function wordsOf({ problem, summary, unpushed }) {
  const text = problem ?? summary;
  return unpushed ? maskWords(text, keyLikeIn(text)) : text;
}

export {
  breakerOf,
  streak,
  stateOf,
  reasonOf,
  doing,
  gatesText,
  verdictText,
  ownOnly,
  criterionState,
  breakerText,
  recapOf,
  keyLikeWords,
  keyLikeIn,
  maskWords,
  eventLines,
  logOf,
  reasonLines
};
