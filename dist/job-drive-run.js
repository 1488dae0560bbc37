import {
  afreshMessage,
  beforeCommands,
  changeTitle,
  commitMessage,
  mergingMessage,
  unlessMended
} from "./content-reports-commits.js";
import {
  NoResultError,
  STATE,
  TreeContext,
  callAgent,
  crossExamine,
  instructionsText,
  maskPayload,
  planExamination,
  planSection,
  readProposal,
  readState,
  reviewTree,
  rulesSections,
  runCommands,
  runGates,
  taskFile,
  taskSection,
  warn,
  wordingOf,
  writeEnding,
  writeForWorker
} from "./engine-tree-review.js";
import {
  QUOTED
} from "./content-prompts-limits.js";
import {
  tickStory
} from "./content-reports-plan.js";
import {
  breakerOf,
  keyLikeWords,
  maskWords,
  streak
} from "./content-reports-lines.js";
import {
  bullets,
  feedbackText,
  join,
  quoted,
  section
} from "./content-prompts-feedback.js";
import {
  plain
} from "./content-text-triggers.js";
import {
  WILL_BE_UNSIGNED,
  applyCommand,
  asFeedback,
  awaitCi,
  awaitPersonsCi,
  blockedBy,
  checksSinceReady,
  endIfStopped,
  endIfTakenBack,
  interrupts,
  noteUnread,
  readRedCi,
  shipped,
  vetoOf,
  waitOrPark
} from "./core-commands.js";
import {
  stamp
} from "./package-zod.js";
import {
  LATER,
  MAX_WAIT_MS,
  MISSING,
  afterPlanShips,
  apply,
  brokenBase,
  end,
  endMerged,
  failureOf,
  fold,
  isContentFault,
  isPhase,
  journalCure,
  look,
  missingIn,
  needsHistory,
  noticeDue,
  park,
  planningOf,
  splits,
  stops,
  traitsOf,
  waits,
  withNotice
} from "./core-fold.js";
import {
  RESOLVE_THREADS,
  STATUS_KEY,
  knownOfBase,
  needsPush,
  redOnBase,
  shipReviews,
  submissionOf
} from "./core-run.js";
import {
  charged,
  chargedSince,
  dollars
} from "./core-spending.js";
import {
  NEEDS_YOU_LABEL,
  quotedName
} from "./core-names.js";
import {
  withLf
} from "./content-text-lines.js";
import {
  capHead,
  capMiddle
} from "./content-text-cap.js";
import {
  LockLostError,
  OutageError,
  RalphError,
  UsageError,
  messageOf
} from "./core-errors.js";

// src/core/profiles.ts
var PREFIX = "ralph:";
function isProfileLabel(label) {
  return label.toLowerCase().startsWith(PREFIX);
}
function profileAmong([label, other]) {
  if (other) throw new UsageError(`The labels "${label}" and "${other}" each pick a profile. Take one off.`);
  return label?.slice(PREFIX.length).trim();
}
function profileLabelsIn(labels) {
  return JSON.stringify(labels.filter(isProfileLabel).sort());
}
function countProfileEvents(events) {
  return events.filter(({ label }) => label && isProfileLabel(label.name)).length;
}
function profileMayHaveChanged({ profileLabels, profileEvents = 0 }, { people, holds }) {
  if (profileLabels === void 0) return false;
  return (holds?.profileEvents ?? 0) > profileEvents || people?.labels !== void 0 && profileLabelsIn(people.labels) !== profileLabels;
}

// src/core/budget.ts
var HOUR = 36e5;
function overBudget(run, rules) {
  if (rules.maxCost !== void 0) {
    const calls = run.calls.slice(run.renewed.calls);
    const costUsd = charged(calls, run.calls);
    if (costUsd >= rules.maxCost) return end("exhausted", stops.cost(costUsd, rules));
    const uncounted = calls.find(({ whole, usage }) => whole && usage.costUsd === void 0);
    if (uncounted) return end("failed", stops.uncounted(uncounted.agent, rules));
  }
  const overTime = rules.maxDuration !== void 0 && run.ms - run.renewed.ms >= rules.maxDuration;
  return overTime ? end("exhausted", stops.duration(rules)) : void 0;
}
function budgetLeft(run, rules) {
  if (rules.maxCost === void 0) return void 0;
  return rules.maxCost - charged(run.calls.slice(run.renewed.calls), run.calls);
}
function totalReached({ maxTotalCost = Infinity, maxTotalDuration = Infinity }, used) {
  const costUsd = charged(used.calls, used.calls);
  if (costUsd >= maxTotalCost) {
    return { code: "max-total-cost", done: `spent ${dollars(costUsd)}, which reaches \`max-total-cost\`` };
  }
  return used.ms >= maxTotalDuration ? { code: "max-total-duration", done: "run for `max-total-duration`" } : void 0;
}
function totalIsSpent({ maxTotalCost = Infinity }, { costUsd }) {
  return costUsd >= maxTotalCost;
}
function outOfJobTime({ now, job }, phaseMs) {
  return job.endsAt !== void 0 && now + phaseMs > job.endsAt ? park("time", waits.jobTime()) : void 0;
}
function noTimeForGates(rules, seen, rounds = 1) {
  const { startedAt, endsAt = Infinity } = seen.job;
  const longest = rounds * rules.gates.length * rules.gateTimeout;
  return outOfJobTime(seen, Math.min(longest, Math.max(rules.gateTimeout, (endsAt - startedAt) / 2)));
}
function firstFree(candidates, { run, rules, seen }) {
  const freeAt = ({ id }) => {
    const limit2 = run.limits.get(id);
    return limit2 && (limit2.exact || limit2.at >= seen.job.startedAt) ? limit2.until : 0;
  };
  const agent = candidates.find((candidate) => freeAt(candidate) <= seen.now);
  if (!agent) {
    const until2 = Math.min(...candidates.map(freeAt));
    return { step: pause(seen, until2, waits.rateLimit(candidates, until2)) };
  }
  const lastHour = [...seen.job.earlierCalls, ...run.calls.map(({ at }) => at)].filter((at) => at > seen.now - HOUR);
  const limit = rules.maxCallsPerHour ?? Infinity;
  if (lastHour.length < limit) return { agent };
  const until = (lastHour.sort((a, b) => a - b).at(-limit) ?? seen.now) + HOUR;
  return { step: pause(seen, until, waits.callsPerHour(limit, until)) };
}
function pause({ job }, until, reason) {
  return job.parks ? park("time", reason) : { do: "wait", until, for: reason.why };
}

// src/core/force-push.ts
function afterForcePush(run, rules, base) {
  if (!base?.rewritten) return void 0;
  if (!run.branch?.shared) return { do: "rebase", baseTip: base.tip };
  if (run.pull && run.ready !== false) return { do: "set-ready", ready: false };
  return end("blocked", cannotRebase(run, rules, "it holds someone else's commits"));
}
function cannotRebase({ branch, head }, rules, because) {
  return {
    code: "base-rewritten",
    why: `The base branch was force-pushed, and merging would bring back what was taken out of it. Ralph cannot rebase its branch: ${because}.`,
    detail: `git rebase --onto origin/${branch?.base} ${head.base} ${branch?.name}`,
    next: `Do not merge it as it is. Rebase it with that command and force-push it, then ${rules.howToResume}.`
  };
}

// src/core/rotation.ts
var REVIEWS_PER_TREE = 2;
function rotated(agents, iteration) {
  const first = Math.max(iteration - 1, 0) % agents.length;
  return [...agents.slice(first), ...agents.slice(0, first)];
}
function reviewersFor(run, rules) {
  const reviews = run.reviews.get(run.head.tree) ?? [];
  if (reviews.filter(({ review: review3 }) => review3.verdict === "REVISE").length >= REVIEWS_PER_TREE) return [];
  const author = (run.iterations.find(({ head }) => head.tree === run.head.tree) ?? run.iterations.at(-1))?.worker;
  const able = rotated(rules.reviewers, run.iterations.length).filter(
    ({ id }) => !run.headStatus.ships.includes(id) && reviews.filter(({ agent }) => agent === id).length < REVIEWS_PER_TREE
  );
  if (new Set(able.map(({ id }) => id)).size + run.headStatus.ships.length < rules.approvals) return [];
  return [...able.filter(({ id }) => id !== author), ...able.filter(({ id }) => id === author)];
}

// src/core/iterate.ts
var MAX_WORKER_FAILURES = 3;
var MAX_NO_ANSWERS = 2;
function iterate(run, rules, seen) {
  const { headStatus } = run;
  const update = takeMendedBase(run, rules, seen);
  if (update) return update;
  const hasNothing = !run.plan && (run.planWanted || run.head.empty && !reviewsEmpty(run, rules));
  if (run.needsWork || headStatus.question || hasNothing) return work(run, rules, seen);
  const approved = headStatus.ships.length >= rules.approvals;
  if (!run.plan && headStatus.gatesKey !== rules.gatesKey) {
    return noTimeForGates(rules, seen, knownOfBase(run, rules.gatesKey) ? 1 : 2) ?? { do: "gates" };
  }
  if (approved) return void 0;
  const reviewers = reviewersFor(run, rules);
  return reviewers.length === 0 ? work(run, rules, seen) : review(reviewers, { run, rules, seen });
}
function reviewAgain(run, rules, seen) {
  const shipped2 = rules.reviewers.filter(({ id }) => run.headStatus.ships.includes(id));
  const step = review(shipped2.length > 0 ? shipped2 : rules.reviewers, { run, rules, seen });
  return step.do === "review" ? { ...step, forComments: true } : step;
}
function review(reviewers, { run, rules, seen }) {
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
function work(run, rules, seen) {
  if (run.pull && traitsOf(run).ownsChange && run.ready !== false) return { do: "set-ready", ready: false };
  const stop = giveUp(run, rules);
  if (stop) return blamingBase(stop, run, rules);
  const spent = stopIfTotalIsSpent(run, rules, seen);
  if (spent) return spent;
  const redCi = traitsOf(run).ownsChange ? void 0 : readRedCi(run, seen);
  if (redCi) return redCi;
  const iteration = run.iterations.length + 1;
  const free = firstFree(rotated(rules.workers, iteration), { run, rules, seen });
  if ("step" in free) return free.step;
  return outOfJobTime(seen, rules.workTimeout) ?? { do: "work", ...free, iteration, budgetUsd: budgetLeft(run, rules) };
}
function giveUp(run, rules) {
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
function stopIfTotalIsSpent(run, rules, { stories }) {
  const { parent, formerParent } = traitsOf(run);
  if (rules.maxTotalCost === void 0) return void 0;
  const sharesTotal = parent !== void 0 || formerParent !== void 0 && run.totalSince <= run.startedAt;
  if (!sharesTotal) {
    const costUsd = chargedSince(run.totalSince, run.calls);
    const applies = formerParent !== void 0 || run.planWanted || run.iterations.at(-1)?.planned;
    return applies && totalIsSpent(rules, { costUsd }) ? end("exhausted", splits.spent(costUsd, rules)) : void 0;
  }
  if (!stories) return look("stories");
  if (!totalIsSpent(rules, stories)) return void 0;
  return parent === void 0 ? end("exhausted", splits.spentByFormerParent(formerParent ?? 0, stories.costUsd, rules)) : end("stopped", splits.parentSpent(parent));
}
function blamingBase(stop, run, rules) {
  const gate = redOnBase(run);
  if (gate === void 0 || stop.do !== "record" || stop.payload.type !== "ended") return stop;
  return end(stop.payload.outcome, stops.baseFailsToo(stop.payload, gate, rules));
}
function takeMendedBase(run, rules, seen) {
  if (!run.baseAtFault || !traitsOf(run).ownsChange) return void 0;
  if (run.head.merging || run.feedback?.from === "refusal") return void 0;
  if (!seen.base) return look("base");
  if (seen.base.rewritten) return afterForcePush(run, rules, seen.base);
  return seen.base.contained ? void 0 : { do: "update-branch", baseTip: seen.base.tip };
}
function reviewsEmpty(run, { reviewEmpty }) {
  return !run.head.withheld && (reviewEmpty === "always" || run.iterations.at(-1)?.claimsDone === true);
}

// src/core/holds.ts
var MAX_REVIEWS_FOR_BOTS = 3;
var THEN = `Then ${LATER}.`;
var APPROVE = "approve the pull request";
function isHoldLabel(label, holdLabels) {
  const spelt = spelling(label);
  return holdLabels.map(spelling).some((name) => spelt.startsWith(name) && /^($|[/:])/.test(spelt.slice(name.length)));
}
function awaitPeople(run, rules, seen) {
  const held = parkIfHeld(run, rules, seen);
  if (held || traitsOf(run).reverts) return held;
  const { comments = [], claims = [] } = seen.holds ?? {};
  const isUnread = ({ key }) => !run.commentsRead.has(key);
  if (forReviewer(run, rules, comments).some(isUnread)) return reviewAgain(run, rules, seen);
  const unchecked = claims.filter(isUnread);
  if (unchecked.length === 0) return void 0;
  const lastWorker = run.calls.findLastIndex(({ role }) => role === "worker");
  const paid = run.calls.slice(Math.max(lastWorker + 1, run.renewed.calls)).filter(({ whole }) => whole);
  const reviews = Math.min(paid.length, run.reviews.get(run.head.tree)?.length ?? 0);
  if (reviews < rules.approvals + MAX_REVIEWS_FOR_BOTS) return reviewAgain(run, rules, seen);
  return park("person", {
    code: "bot-comments",
    why: `New comments from ${authors(unchecked)} keep coming, and the reviewer has been paid ${reviews} times for the same files.`,
    link: run.pull?.url,
    next: "Resolve those threads, or comment `/ralph resume` to have them checked too."
  });
}
function parkIfHeld(run, rules, { holds, people, pull }) {
  if (!holds) return look("holds");
  const reason = heldByLabel(holds) ?? heldByProfileLabel(rules, people) ?? heldByTitle(rules, people?.title) ?? // A round that was asked for goes on to green CI, and the request for changes then holds only the merge.
  (run.instructions.length === 0 ? vetoOf(run, pull) : void 0) ?? heldByThread(run, holds) ?? heldByComment(run, rules, holds);
  return reason && park("person", reason);
}
function forReviewer(run, rules, comments) {
  if (rules.holdOnComments) return [];
  return comments.filter(({ key, inTask, altered }) => !inTask && !altered && run.commentsRead.get(key) !== "settled");
}
function heldByLabel({ labels, resumes }) {
  const present = labels.filter(({ removed }) => !removed);
  if (present.length > 0) {
    return {
      code: "hold-label",
      why: `The merge is held by the label ${present.map(named).join(" and by ")}.`,
      next: `Take it off when this may merge. If Ralph does not go on then, ${LATER}.`
    };
  }
  const label = labels.find(({ removed }) => removed && !follows(resumes, removed));
  if (!label) return void 0;
  return {
    code: "hold-label",
    why: `The merge is still held by the label ${named(label)}: \`${label.removed?.by}\`, who took it off, has no write access.`,
    next: "Comment `/ralph resume` when this may merge."
  };
}
function heldByProfileLabel({ profileLabels }, { labels = [], pullLabels = [] } = {}) {
  const astray = pullLabels.find((label) => isProfileLabel(label) && !labels.includes(label));
  if (profileLabels === void 0 || !astray) return void 0;
  return {
    code: "hold-label",
    why: `The merge is held by the label ${quotedName(astray)} on the pull request: only the issue's labels pick a profile.`,
    next: `Move it to the issue, or take it off. ${THEN}`
  };
}
function heldByTitle({ holdLabels }, title = "") {
  const [, ...marks] = /^\W*?(?:[[(]([^\])]+)[\])]|([\w -]+?)(?::| - ))/.exec(title) ?? [];
  const mark = marks.find((words) => words && isHoldLabel(words, holdLabels));
  if (!mark) return void 0;
  return {
    code: "hold-title",
    why: `The merge is held, because the pull request's title begins with ${quotedName(mark)}.`,
    next: `Change the title when this may merge. ${THEN}`
  };
}
function heldByThread({ threadsHeard }, { threads, approvals, resumes }) {
  const open = threads.filter(
    (thread) => !threadsHeard.has(thread.commentId) && !follows([...approvals, ...resumes], thread)
  );
  if (open.length === 0) return void 0;
  const one = open.length === 1;
  return {
    code: "hold-thread",
    why: `The merge is held by ${one ? "an unresolved review thread" : `${open.length} unresolved review threads`} from ${authors(open)}.`,
    link: open[0]?.url,
    next: `Comment \`/ralph revise\` to have ${one ? "it" : "them"} dealt with, or \`/ralph resume\` to merge as it is. Or ${APPROVE}, or resolve ${one ? "it" : "them"} and wait for the next sweep.`
  };
}
function heldByComment(run, rules, { comments, approvals, resumes }) {
  const { reverts } = traitsOf(run);
  const holds = ({ key, inTask, altered }) => rules.holdOnComments || altered || reverts && !inTask && !run.commentsRead.has(key);
  const standing = comments.filter((comment) => holds(comment) && !follows([...approvals, ...resumes], comment));
  if (standing.length === 0) return void 0;
  const because = reverts ? "no reviewer reads comments on a revert" : rules.holdOnComments ? "`hold-on-comments` is on" : "someone without write access has edited it";
  return {
    code: "hold-comment",
    why: `The merge is held by a comment from ${authors(standing)}, because ${because}.`,
    link: standing[0]?.url,
    next: `When this may merge, comment \`/ralph resume\`, or ${APPROVE}.`
  };
}
function follows(later, { at, sequence, id, onParent }) {
  return later.filter((other) => onParent || !other.onParent).some((other) => other.at > at || other.at === at && other.sequence === sequence && other.id >= id);
}
function spelling(label) {
  return label.toLowerCase().replace(/[\s_-]+/g, " ").replace(/ ?([/:]) ?/g, "$1").trim();
}
function named({ name, on }) {
  return `${quotedName(name)} on #${on}`;
}
function authors(said) {
  return [...new Set(said.map(({ by }) => `\`${by}\``))].join(" and ");
}

// src/core/fingerprint.ts
var SOURCES = [
  ...["workflow-runs", "check-runs", "statuses"],
  ...["base", "base-workflow-runs", "base-check-runs", "base-statuses"],
  ...["reviews", "threads", "queue", "events"]
];
var FOR_REVIEWS = ["hold-thread", "hold-comment", "changes-requested", "needs-approval"];
function awaitedBy(run, seen) {
  const { parked, waitingSince = seen.now } = run;
  if (!parked || run.ending || run.stories.length > 0 || traitsOf(run).reverts) return void 0;
  const { code } = parked.reason;
  if (code === "not-mergeable-yet" || parked.on === "time" && code !== "rate-limit") return void 0;
  const resets = [...run.limits.values()].filter(({ until: until2 }) => code === "rate-limit" && until2 > seen.now);
  if (code === "rate-limit" && (resets.length === 0 || resets.some(({ exact }) => !exact))) return void 0;
  const until = Math.min(waitingSince + MAX_WAIT_MS, ...resets.map(({ until: until2 }) => until2));
  return { sources: [...new Set(sourcesOf(run, code, seen))], until };
}
function* sourcesOf(run, code, { pull, base }) {
  if (!run.pull) yield "events";
  if (FOR_REVIEWS.includes(code) || pull?.mergeable === "blocked" && pull.unmet?.length) yield "reviews";
  if (code === "hold-thread" || code === "bot-comments") yield "threads";
  if (pull?.queue?.entry ?? pull?.queue?.removal) yield "queue";
  if (base) yield "base";
  if (!pull) return;
  if (code === "ci-missing" || code === "ci-skipped") yield* ["check-runs", "statuses"];
  else if (pull.checks.length === 0) yield "workflow-runs";
  const failedInQueue = pull.queue?.removal?.failed ?? [];
  for (const check of [...pull.checks, ...failedInQueue]) {
    if (check.state !== "passed" && check.state !== "skipped") yield listOf(check, hasOutlivedRun(check));
    if (base?.red.includes(check.name)) yield `base-${listOf(check)}`;
  }
}
function hasOutlivedRun({ id, state, runUnfinished }) {
  return id !== void 0 && state === "pending" && !runUnfinished;
}
function listOf({ runId, id }, apartFromRun = false) {
  return runId !== void 0 && !apartFromRun ? "workflow-runs" : id !== void 0 ? "check-runs" : "statuses";
}

// src/core/merge-queue.ts
function enqueue({ pull: { queue }, seen: { base } }) {
  return queue && base && { do: "enqueue", removals: queue.removals, baseTip: base.tip };
}
function whileQueued(state) {
  const { run, rules, seen, pull } = state;
  if (!pull.queue?.entry) return void 0;
  const veto = vetoOf(run, pull);
  const held = veto ? park("person", veto) : awaitPeople(run, rules, seen);
  if (held) return held;
  if (run.headStatus.queued && checksSinceReady(run, pull).some(({ state: state2 }) => state2 === "failed")) return void 0;
  if (!seen.base) return look("base");
  const reason = waits.inQueue(run.pull?.url);
  const brief = pull.queue.entry === "leaving";
  return brief || !seen.job.parks ? waitOrPark(state, reason, { brief }) : park("ci", reason);
}
function heldByRemoval({ run, pull: { queue } }) {
  const removal = queue?.removal;
  if (removal?.why !== "person" || isAnswered(removal, run)) return void 0;
  if (run.headStatus.queued?.removals === queue?.removals) return void 0;
  if (removal.byMe && run.ownRemoval === queue?.removals) return void 0;
  return park("person", waits.takenOutOfQueue(removal.by, run.pull?.url));
}
function afterRemoval(state, update) {
  const { run, seen, pull } = state;
  const { queued } = run.headStatus;
  const removal = queued && pull.queue && pull.queue.removals > queued.removals ? pull.queue.removal : void 0;
  if (!removal || removal.why === "person") return void 0;
  if (removal.why === "merged") return waitOrPark(state, waits.inQueue(run.pull?.url), { brief: true });
  if (removal.why === "failed") {
    const step = asFeedback(removal.failed, state, update);
    return step.do === "read-failures" ? { ...step, inQueue: true } : step;
  }
  if (isAnswered(removal, run)) return void 0;
  const dropped = waits.droppedFromQueue(removal, run.pull?.url);
  if (removal.why !== "conflict") return park("person", dropped);
  if (!seen.base) return look("base");
  return seen.base.tip === queued?.baseTip ? park("ci", dropped) : void 0;
}
function dequeueBefore(step, run, { pull }) {
  if (!run.headStatus.queued || staysQueued(step)) return void 0;
  if (!pull) return look("pull");
  if (pull.state === "merged") return endMerged(run, pull.mergeCommit);
  if (!pull.queue?.entry) return void 0;
  return { do: "record", payload: { type: "dequeued", removal: pull.queue.removals + 1 } };
}
function staysQueued(step) {
  if (step.do === "set-ready") return step.ready;
  if (step.do !== "record") return ["look", "wait", "post", "lock", "enqueue"].includes(step.do);
  const { payload } = step;
  if (payload.type === "parked") return ["in-queue", "not-mergeable-yet"].includes(payload.reason.code);
  return payload.type === "ended" && payload.outcome === "merged";
}
function isAnswered({ at }, { resumedAt }) {
  return resumedAt !== void 0 && resumedAt >= at;
}

// src/core/land.ts
var MAX_UPDATES = 3;
var MAX_BASE_TRIES = 8;
var MAX_REFUSALS = 5;
var LAG_MS = 5e3;
function land(run, rules, seen) {
  const { ticks, ownsChange } = traitsOf(run);
  const waived = shipReviews(run).flatMap(({ criteria }) => criteria.filter(({ waived: waived2 }) => waived2));
  const leave = (reason) => end("shipped", shipped.alsoWaived(reason, waived));
  if (!run.branch) return end("shipped", shipped.inFolder(waived));
  if (ticks && !run.headStatus.ticked) return { do: "tick" };
  if (!run.pull || run.head.empty) return end("shipped", shipped.nothingLeft(run));
  if (run.headStatus.threadsOpen) return { do: "post", post: RESOLVE_THREADS };
  const [answer] = run.unanswered;
  if (answer) return { do: "post", post: { kind: "answer", ...answer } };
  if (!ownsChange) return awaitPersonsCi(run, rules, seen, leave);
  const rebase2 = afterForcePush(run, rules, seen.base);
  if (rebase2) return rebase2;
  if (!run.ready) return { do: "set-ready", ready: true };
  const [request] = run.toAskAgain;
  if (request) return { do: "post", post: { kind: "request-review", ...request } };
  if (run.head.withheld) return leave(shipped.workflowsWithheld());
  const lookAtPaths = seen.protectedPaths ? void 0 : look("paths");
  if (lookAtPaths && (!run.parked || run.headStatus.queued)) return lookAtPaths;
  const protectedPaths = [.../* @__PURE__ */ new Set([...seen.protectedPaths ?? [], ...seen.base?.protectedPaths ?? []])];
  if (protectedPaths.length > 0) return leave(shipped.protectedPaths(protectedPaths));
  if (waived.length > 0) return end("shipped", shipped.waived(waived));
  if ((rules.profileBase ?? run.branch.base) !== run.branch.base) return end("shipped", shipped.otherBase(run, rules));
  if (rules.merge === "none") return end("shipped", shipped.mergeOff());
  const asksFirst = seen.landing.since === void 0 && !run.headStatus.queued;
  const held = asksFirst ? parkIfHeld(run, rules, seen) : void 0;
  if (held) return held;
  if (!seen.pull) return look("pull");
  const state = { run, rules, seen, pull: seen.pull, held: () => parkIfHeld(run, rules, seen) };
  const update = () => tryBase(state, true);
  return awaitPull(state) ?? heldByRemoval(state) ?? whileQueued(state) ?? (seen.holds && awaitPeople(run, rules, seen)) ?? awaitConflicts(state) ?? afterRemoval(state, update) ?? awaitCi(state, update) ?? awaitPeople(run, rules, seen) ?? awaitApproval(state) ?? afterRefusal(state, seen.landing.refusals) ?? lookAtPaths ?? awaitBase(state) ?? unlessMended(state) ?? enqueue(state) ?? { do: "merge", method: rules.merge };
}
function awaitPull(state) {
  const { run, pull } = state;
  if (pull.state === "merged") return endMerged(run, pull.mergeCommit);
  if (pull.state === "closed") return end("stopped", stops.pullClosed(run));
  if (pull.baseBranch !== run.branch?.base) return end("shipped", shipped.retargeted(pull.baseBranch));
  if (pull.head !== run.head.commit) return undecided(state, "The pull request still shows an earlier commit.");
  return void 0;
}
function awaitConflicts(state) {
  const { run, pull } = state;
  if (pull.mergeable !== "conflicts") return void 0;
  const held = state.held?.();
  if (held) return held;
  if (!state.seen.base) return look("base");
  const { tip, contained } = state.seen.base;
  if (contained) return undecided(state, "GitHub reports a conflict that git does not find.");
  return tryBase(state, run.headStatus.baseChecked === tip);
}
function awaitApproval(state) {
  const { run, seen, pull } = state;
  const link = run.pull?.url;
  const lagging = seen.now - (seen.landing.changedAt ?? seen.now) < LAG_MS;
  const veto = vetoOf(run, pull);
  if (veto) return park("person", veto);
  if (pull.draft) return lagging ? lookAgain(seen) : park("person", waits.draft(link));
  if (pull.unsigned) return end("shipped", shipped.unsigned(pull.unsigned));
  if (pull.queue?.startsCi === false) return end("shipped", shipped.mergeQueue());
  if (pull.mergeable === "unknown") return undecided(state, "GitHub is still working out whether it has conflicts.");
  const refused = seen.landing.refusals.some(({ kind }) => kind === "person" || kind === "other");
  if (pull.mergeable !== "blocked" || pull.queue && !refused) return void 0;
  return lagging ? lookAgain(seen) : park("person", blockedBy(pull.unmet, link));
}
function afterRefusal({ run, rules, pull }, refusals) {
  const refusal = refusals.at(-1);
  switch (refusal?.kind) {
    case void 0:
      return void 0;
    case "again":
      return refusals.length < MAX_REFUSALS ? void 0 : park("ci", waits.undecided(refusal.message, run.pull?.url));
    case "person":
      return park("person", waits.reviewRefused(refusal.message, run.pull?.url));
    case "signatures":
      return end("shipped", shipped.unsigned([refusal.message]));
    case "queue":
      if (pull.queue && refusals.length < MAX_REFUSALS) return void 0;
      return end("shipped", shipped.mergeRefused(refusal.message, rules));
    case "method":
      return end("shipped", shipped.mergeMethod(refusal.message, rules));
    case "other":
      return end("shipped", shipped.mergeRefused(refusal.message, rules));
  }
}
function awaitBase(state) {
  const { run, seen, pull } = state;
  if (seen.landing.lock === "busy") return park("time", waits.busy());
  if (seen.landing.lock !== "held") return { do: "lock" };
  if (!seen.base) return look("base");
  if (pull.mergeable === "behind" && !seen.base.contained) return tryBase(state, true);
  if (pull.mergeable === "behind") return undecided(state, "GitHub says that an up-to-date branch is behind.");
  if (seen.base.contained) return void 0;
  return run.headStatus.baseChecked === seen.base.tip ? void 0 : tryBase(state, false);
}
function tryBase({ run, rules, seen }, push) {
  if (push && run.headStatus.updates >= MAX_UPDATES) return end("shipped", shipped.alwaysBehind(rules));
  if (seen.landing.baseTries >= MAX_BASE_TRIES) return park("time", waits.busy());
  return noTimeForGates(rules, seen) ?? { do: "try-base", push };
}
function undecided(state, detail) {
  return waitOrPark(state, waits.undecided(detail, state.run.pull?.url), { brief: true });
}
function lookAgain({ now }) {
  return { do: "wait", until: now + 1e3, for: "GitHub is catching up.", keepLock: true };
}

// src/core/parent.ts
function advanceParent(run, rules, seen) {
  if (run.plan && run.planApproved) return { do: "record", payload: { type: "split", stories: run.plan } };
  if (run.stories.length === 0) return void 0;
  if (run.stories.some(({ number }) => number === void 0)) return { do: "open-stories" };
  const { stories } = seen;
  if (!stories) return look("stories");
  const { states } = stories;
  if (JSON.stringify(states) !== JSON.stringify(run.storyStates)) {
    return { do: "record", payload: { type: "stories-seen", states } };
  }
  const any = (wanted) => states.some(({ status }) => status === wanted);
  if (states.every(({ status }) => status === "done")) return judgeWhole(run, rules, { ...seen, stories });
  if (!any("going") && totalIsSpent(rules, stories)) return end("exhausted", splits.spent(stories.costUsd, rules));
  const needsPerson = any("held") && !any("going") && !any("ready");
  return needsPerson ? park("person", splits.held(states)) : park("time", splits.going(states));
}
function judgeWhole(run, rules, seen) {
  const { headStatus, storiesDone } = run;
  const verdicts = storiesDone ? (run.reviews.get(run.head.tree) ?? []).map((record) => record.review) : [];
  const last = verdicts.at(-1);
  if (last?.verdict === "REVISE") {
    if (run.addedMissing) return end("blocked", splits.fallsShort(last, rules));
    return { do: "record", payload: { type: "split", stories: [storyFor(last, run)], missing: true } };
  }
  if (last && headStatus.question) return end("blocked", stops.question(headStatus.question, rules));
  if (last && headStatus.ships.length >= rules.approvals) {
    const waiving = verdicts.find(({ criteria }) => criteria.some(({ waived }) => waived));
    if (waiving) return end("shipped", splits.waived(waiving));
    if (seen.stories.others.length > 0) return end("shipped", splits.othersOpen(seen.stories.others));
    const hold = seen.people?.labels?.find((label) => isHoldLabel(label, rules.holdLabels));
    return hold ? park("person", splits.heldOpen(hold)) : end("merged", splits.whole(last));
  }
  if (totalIsSpent(rules, seen.stories)) return end("exhausted", splits.spent(seen.stories.costUsd, rules));
  if (!seen.base) return look("base");
  if (!storiesDone || !last && seen.base.tip !== run.head.commit) return { do: "take-base", baseTip: seen.base.tip };
  return review(reviewersFor(run, rules), { run, rules, seen });
}
function storyFor(verdict, { task, stories }) {
  const lead = "The other stories are done, and a reviewer has found that the whole still lacks this:";
  return {
    id: `${MISSING}${stories.length + 1}`,
    title: `Finish: ${task.title}`,
    description: `${lead}

${missingIn(verdict) || "It gave no reason. Check the files against each part of the parent's task."}`,
    criteria: verdict.criteria.filter(({ met, waived }) => !met && !waived).map(({ text }) => text),
    dependsOn: []
  };
}

// src/core/pushing.ts
function isFitForCi(run, rules) {
  return !hasGates(run, rules) || run.headStatus.gatesKey === rules.gatesKey;
}
function waitsForGates(payload, run, rules) {
  if (!hasGates(run, rules)) return false;
  if (payload.type === "moved" && payload.why === "push") return !isFitForCi(run, rules);
  if (payload.type === "moved") return payload.why === "person" || payload.why === "base";
  if (payload.type === "base-tried") return payload.failure !== void 0;
  return payload.head.tree !== run.head.tree || !isFitForCi(run, rules);
}
function needsPull(run) {
  return run.branch !== void 0 && !run.pull && !run.head.empty && !needsPush(run, run.head);
}
function mayForcePush({ branch, iterations }) {
  return branch?.shared === false && iterations.some(({ squashed }) => squashed);
}
function hasGates(run, { gates: gates2 }) {
  return gates2.length > 0 && !traitsOf(run).reverts;
}

// src/core/revert.ts
var NOT_MERGED = {
  "merge-off": "`merge` is `none`, or `on-broken-base` is no longer `revert`",
  "no-ci": "no CI check has passed on it",
  "protected-paths": "it touches protected paths",
  "profile-base": "the issue's profile now names another base",
  retargeted: "it now targets another branch",
  behind: "the base keeps moving",
  unsigned: "the base requires signed commits",
  "merge-queue": "the job's token cannot use the merge queue"
};
function advanceRevert(run, rules, seen) {
  const { feedback, head, headStatus } = run;
  const leave = (because, detail2) => {
    if (!seen.base) return look("base");
    const isNeedless = seen.base.mended === "yes" && !run.branch?.shared;
    return isNeedless ? end("stopped", brokenBase.mended(run)) : end("blocked", brokenBase.left(run, because, detail2));
  };
  if (run.branch?.shared || feedback?.from === "rewrite") return leave("someone has changed its branch");
  if (seen.base?.rewritten) return leave("the base was force-pushed");
  if (head.merging) return leave("it conflicts with the base", head.merging.paths.join("\n"));
  if (head.empty) return end("stopped", brokenBase.undone(run));
  if (feedback?.from === "refusal") return leave("GitHub refused it", feedback.refusal.message);
  if (feedback?.from === "ci" && headStatus.red) return leave("CI fails on it", feedback.text);
  if (feedback?.from === "gate") return leave("a gate fails on its merge with the base", feedback.failure.output);
  const merge2 = rules.onBrokenBase === "revert" ? rules.merge : "none";
  const step = land(run, { ...rules, merge: merge2, requireCi: true }, seen);
  if (step.do !== "record" || step.payload.type !== "ended" || step.payload.outcome !== "shipped") return step;
  const { code, detail } = step.payload.reason;
  return leave(NOT_MERGED[code] ?? "GitHub refused the merge", detail);
}

// src/core/next.ts
var MAX_DEATHS = 3;
function next(run, rules, seen) {
  const { people } = seen;
  if (!people) return look("people");
  const [post2] = run.outbox;
  const step = beforeCommands(run) ?? applyCommand(run, people, seen.pull) ?? (post2 && { do: "post", post: post2 });
  if (step) return step;
  if (run.ending) return { do: "rest" };
  const unread = noteUnread(run, people);
  if (unread) return unread;
  const wanted = endIfStopped(run, rules, people) ?? boundWaiting(advance(run, rules, seen), run, rules, seen);
  return dequeueBefore(wanted, run, seen) ?? unlessParked(wanted, run);
}
function advance(run, rules, seen) {
  if (run.deaths + (run.inFlight ? 1 : 0) >= MAX_DEATHS) return end("failed", stops.deaths(rules));
  const instead = endIfTakenBack(run, seen) ?? advanceParent(run, rules, seen);
  if (instead) return instead;
  if (run.branch) {
    if (seen.people?.tip !== run.branch.tip) return { do: "sync" };
    if (needsPush(run, run.head) && isFitForCi(run, rules)) {
      const step = run.pull && !traitsOf(run).reverts ? iterate(run, rules, seen) : void 0;
      return step?.do === "examine" || step?.do === "review" ? step : { do: "push" };
    }
    if (needsPull(run)) return { do: "open-pull" };
  }
  if (traitsOf(run).reverts) return advanceRevert(run, rules, seen);
  return iterate(run, rules, seen) ?? afterPlanShips(run, rules) ?? land(run, rules, seen);
}
function boundWaiting(step, run, rules, { now }) {
  if (step.do !== "record" || step.payload.type !== "parked") return step;
  const { on, reason } = step.payload;
  const expired = on !== "person" && reason.code !== "stories-open" && run.waitingSince !== void 0 && now - run.waitingSince >= MAX_WAIT_MS;
  if (expired) return end("failed", stops.expired(reason, rules));
  return step;
}
function unlessParked(step, run) {
  if (step.do !== "record" || step.payload.type !== "parked") return step;
  const { reason } = step.payload;
  const { code, why, link } = run.parked?.reason ?? {};
  return code === reason.code && why === reason.why && link === reason.link ? { do: "rest" } : step;
}

// src/core/broken-base.ts
var WATCH_MS = 7 * 24 * 36e5;
var MAX_LATER = 20;
var PENDING_MS = 6 * 36e5;
var DEPLOYS = /^[^(]*(?:deploy|release|publish)/i;
function isWatched(run, now) {
  const { ownsChange, reverts } = traitsOf(run);
  const isOver = run.ending?.merge !== void 0 && run.outbox.length === 0;
  return isOver && ownsChange && !reverts && !run.cleared && now - (run.endedAt ?? 0) < WATCH_MS;
}
function withoutStuck(checks, { since, now }) {
  return checks.map(
    (check) => now - Math.max(check.updatedAt, since) < PENDING_MS ? check : { ...check, state: check.state === "pending" ? "inconclusive" : check.state, runUnfinished: false }
  );
}
function mendedIn(later, identities) {
  const left = identities.filter((id) => !later.some((checks) => resultIn(checks, id) === "passed"));
  const mayPass = (id) => {
    const newest = later.find((checks) => resultIn(checks, id) ?? mayYetRun(checks, id));
    return newest !== void 0 && mayYetRun(newest, id);
  };
  return left.length === 0 ? "yes" : left.every(mayPass) ? "perhaps" : void 0;
}
function failedOf(checks) {
  return checks.filter(({ state }) => state === "failed");
}
function resultIn(checks, identity) {
  const { state } = checks.find((check) => check.identity === identity) ?? {};
  return state === "passed" || state === "failed" ? state : void 0;
}
function mayYetRun(checks, identity) {
  return !resultIn(checks, identity) && checks.some(({ state }) => state === "pending");
}
function judgeMerge(facts) {
  const { own, earlier, later, farBehind, toMend } = facts;
  const failed = failedOf(own);
  const isRunning = own.some(({ state }) => state === "pending");
  if (failed.length === 0) return { is: isRunning ? "undecided" : "green" };
  const before = ({ identity }) => earlier.map((checks) => resultIn(checks, identity)).find(Boolean);
  const since = ({ identity }) => later.flatMap((checks) => resultIn(checks, identity) ?? []);
  const stillRed = failed.filter((check) => !since(check).includes("passed"));
  const standing = stillRed.filter((check) => before(check) !== "failed");
  const others = (check) => [earlier[0] ?? [], ...since(check).length > 0 ? [] : later];
  const isAwaited = (check) => others(check).some((checks) => mayYetRun(checks, check.identity));
  if (standing.some((check) => check.runUnfinished || isAwaited(check))) return { is: "undecided" };
  const safe = standing.filter((check) => isSafeToRerun(check, facts));
  const once = safe.filter(({ failedAgain }) => !failedAgain);
  if (once.length > 0) return { is: "to-rerun", checks: once };
  const proven = safe.filter(({ identity }) => resultIn(earlier[0] ?? [], identity) === "passed");
  if (proven.length > 0 && !farBehind) return { is: "broken", checks: proven };
  if (isRunning) return { is: "undecided" };
  const doubt = safe.length === 0 ? "not-rerun" : proven.length === 0 ? "no-earlier-result" : "far-behind";
  if (standing.length > 0) return { is: "red", checks: standing, doubt };
  const unmended = stillRed.filter(({ identity }) => toMend.includes(identity));
  if (unmended.length > 0) return { is: "red", checks: unmended, doubt: "still-red" };
  if (stillRed.some(({ identity }) => mayYetRun(earlier[0] ?? [], identity))) return { is: "undecided" };
  return { is: "cleared", code: stillRed.length > 0 ? "red-before" : "green-since" };
}
function isSafeToRerun({ workflow, runId }, { own, onPull }) {
  if (!workflow || DEPLOYS.test(workflow.name)) return false;
  const ranOnPull = ({ name }) => onPull.some((other) => other.name === name && other.workflow?.id === workflow.id && other.state !== "skipped");
  return own.filter((job) => job.runId === runId).every((job) => ranOnPull(job) && !DEPLOYS.test(job.name));
}

// src/engine/observe.ts
async function observe(context, at) {
  const { run, seen, ports, settings } = context;
  switch (at) {
    case "people":
      seen.people = await ports.inbox.listen(run);
      seen.listenedAt = ports.clock.now();
      seen.holds = void 0;
      return;
    case "holds":
      if (!ports.inbox.conversation) throw new Error("A run with a pull request needs an inbox on GitHub.");
      seen.holds = await ports.inbox.conversation.holds(run, settings.holdLabels);
      return;
    case "stories":
      seen.stories = await context.stories.look(run);
      return;
    case "paths":
      if (ports.pullRequests && !await fetchUnlessMoved(context)) return;
      seen.protectedPaths = await protectedBetween(context, run.head.base, run.head.commit);
      return;
    case "pull": {
      seen.pull = await context.pullRequests.lookAtPull(run);
      const now = ports.clock.now();
      const lastPull = JSON.stringify(seen.pull);
      seen.landing.since ??= now;
      if (lastPull !== seen.landing.lastPull) Object.assign(seen.landing, { lastPull, changedAt: now });
      return;
    }
    case "base": {
      if (!await fetchUnlessMoved(context)) return;
      const tip = await baseTip(context);
      const { checks = [], queue } = seen.pull ?? {};
      const failing = checks.some(({ state }) => state === "failed") || queue?.removal?.why === "failed";
      const red = failing ? await context.pullRequests.failingOn(tip) : [];
      seen.base = { tip, red, mended: await mendedAt(context, tip), ...await compareWithBase(context, tip) };
      return;
    }
  }
}
async function fetchUnlessMoved({ run: { branch }, seen, pullRequests }) {
  await pullRequests.fetchHistory();
  if (!branch?.tip || seen.people?.tip !== branch.tip || await pullRequests.holds(branch.tip)) return true;
  seen.people.tip = await pullRequests.fetch(branch.name);
  return seen.people.tip === branch.tip;
}
async function mendedAt({ run, pullRequests, ports }, tip) {
  const { broke } = run;
  if (!broke || !traitsOf(run).reverts || !await ports.workspace.contains(tip, broke.commit)) return void 0;
  const times = { since: run.startedAt, now: ports.clock.now() };
  const later = [];
  const since = await ports.workspace.firstParents(tip, { since: broke.commit });
  for (const { commit } of [...since.slice(0, MAX_LATER), broke]) {
    later.push(withoutStuck(await pullRequests.checksOnBase(commit, run.branch?.base ?? ""), times));
  }
  return mendedIn(
    later,
    broke.checks.map(({ id }) => id)
  );
}
async function compareWithBase(context, tip) {
  const { head } = context.run;
  const { workspace } = context.ports;
  const isLost = head.empty && !await context.pullRequests.holds(head.commit);
  if (tip === head.base || isLost) return { contained: true, rewritten: false, protectedPaths: [] };
  const contained = await workspace.contains(head.commit, tip);
  if (!await workspace.contains(tip, head.base)) return { contained, rewritten: true, protectedPaths: [] };
  const merged = await workspace.merge(head, { commit: tip, baseTip: tip, message: "Trial merge" });
  const protectedPaths = merged.merging ? [] : await protectedBetween(context, tip, merged.commit);
  return { contained, rewritten: false, protectedPaths };
}
async function protectedBetween({ run, ports, settings }, from, to) {
  const changes = await ports.workspace.changes(from, to);
  const { ticks, reverts } = traitsOf(run);
  const plan = (ticks ?? reverts)?.plan;
  return changes.map(({ path }) => path).filter((path) => path !== plan && settings.protects(path));
}
function forget(seen, ...parts) {
  for (const part of parts) seen[part] = void 0;
}
async function baseTip({ run, pullRequests }) {
  const base = run.branch?.base ?? "";
  const tip = await pullRequests.fetch(base);
  if (!tip) throw new RalphError(`The base branch "${base}" no longer exists. Restore it.`);
  return tip;
}

// src/engine/journal-writer.ts
var JournalWriter = class {
  constructor(ports, rules, onRecorded) {
    this.ports = ports;
    this.rules = rules;
    this.onRecorded = onRecorded;
    this.#saved = ports.journal.events;
    this.run = fold(this.#saved);
  }
  ports;
  rules;
  onRecorded;
  run;
  #saved;
  #unsaved = [];
  /** Stores events, or throws. */
  record(...payloads) {
    return this.recordWith({}, ...payloads);
  }
  async recordWith(delivery, ...payloads) {
    const appended = await this.deliver(payloads, delivery);
    if (appended.status === "refused") {
      throw new RalphError(`Ralph could not push its journal: ${appended.message}
${journalCure(appended.message)}`);
    }
  }
  /** Stores events together with a move of the branch. They count only if that succeeds. */
  async deliver(payloads, delivery) {
    const events = payloads.map((payload) => this.#stamp(payload));
    const appended = await this.ports.journal.append([...this.#unsaved, ...events], delivery);
    if (appended.status !== "recorded") return appended;
    [this.#saved, this.#unsaved] = [[...this.#saved, ...this.#unsaved, ...events], []];
    for (const event of events) this.#apply(event);
    await this.onRecorded(events);
    return appended;
  }
  /** For an event whose loss only means that something harmless is done again. It goes with the next write. */
  defer(payload) {
    const event = this.#stamp(payload);
    this.#unsaved.push(event);
    this.#apply(event);
  }
  /** As `deliver`, but it drops every commit that the journal has kept, and takes what `hide` finds out of all its events. */
  async purge(hide, payloads, delivery) {
    const hidden = (event) => ({
      ...maskPayload(event, { any: hide, known: (text) => text }),
      ..."head" in event && { head: event.head }
    });
    const earlier = [...this.#saved, ...this.#unsaved].map(hidden);
    const events = payloads.map((payload) => hidden(this.#stamp(payload)));
    const appended = await this.ports.journal.append([...earlier, ...events], { ...delivery, purge: true });
    if (appended.status !== "recorded") return appended;
    [this.#saved, this.#unsaved] = [[...earlier, ...events], []];
    Object.assign(this.run ?? {}, fold(earlier));
    for (const event of events) this.#apply(event);
    await this.onRecorded(events);
    return appended;
  }
  async release(fingerprint) {
    await this.ports.journal.release(this.#unsaved, fingerprint);
    this.#unsaved = [];
  }
  #stamp(payload) {
    const { mask, maskKnown, clock } = this.ports;
    return stamp(maskPayload(withNotice(payload, this.run, this.rules), { any: mask, known: maskKnown }), clock.now());
  }
  #apply(event) {
    this.run = apply(this.run, event);
    this.ports.observer.event(event, this.run);
  }
};

// src/engine/status.ts
var Status = class {
  constructor(context) {
    this.context = context;
  }
  context;
  #shown = false;
  /** Whether all was said that `show` last had to say. */
  isCurrent = false;
  /** A token that cannot report must be found before anything is spent. Later, a stale status is no reason to stop. */
  async show({ isNew = false } = {}) {
    const { run, ports, journal, seen } = this.context;
    const first = !this.#shown;
    this.#shown = true;
    this.isCurrent = false;
    try {
      await ports.pullRequests?.ensureStatus(run, { isFirst: isNew && seen.people?.issue?.hasComments === false });
    } catch (error) {
      if (first && run.calls.length === 0 && !run.ending && !run.parked) throw error;
      return warn(ports, `The status comment could not be updated. ${messageOf(error)}`);
    }
    this.isCurrent = await this.#notify();
    if (this.isCurrent && run.statusOutdated) journal.defer({ type: "posted", key: STATUS_KEY });
  }
  /** False if it has to be tried again. What GitHub refuses is not. */
  async #notify() {
    const { run, ports, journal, seen } = this.context;
    const post2 = noticeDue(run, seen.people);
    if (!post2) return true;
    try {
      await ports.pullRequests?.ensurePosted(run, post2);
    } catch (error) {
      warn(ports, `The label ${NEEDS_YOU_LABEL} or its comment is not up to date. ${messageOf(error)}`);
      if (error instanceof OutageError) return false;
    }
    journal.defer({ type: "posted", key: post2.key });
    return true;
  }
  /** Each edit of the comment is a request, so it shows only the changes that last. */
  async showAfter(events) {
    if (events.some(isLasting)) await this.show();
  }
};
function isLasting(event) {
  if (event.type === "began") return event.phase === "work" || event.phase === "review";
  if (event.type === "readied") return event.ready;
  return event.type === "parked" || event.type === "ended";
}

// src/engine/run-context.ts
var RunContext = class extends TreeContext {
  status = new Status(this);
  journal = new JournalWriter(
    this.ports,
    this.settings,
    (events) => this.status.showAfter(events)
  );
  seen;
  signal;
  /** The job before this one died, and no phase has begun since. */
  followsDeath = this.ports.journal.wasLeftLocked === true;
  constructor({ ports, settings, job, signal }) {
    super(ports, settings);
    this.signal = signal;
    this.seen = { now: ports.clock.now(), job, listenedAt: 0, landing: { baseTries: 0, refusals: [] } };
  }
  get run() {
    if (!this.journal.run) throw new Error("The journal has no run, and none was started.");
    return this.journal.run;
  }
  noteRefusedHosts(all) {
    const hosts = all.filter((host) => !this.run.refusedHosts.includes(host));
    if (hosts.length > 0) this.journal.defer({ type: "hosts-refused", hosts });
  }
  get pullRequests() {
    if (!this.ports.pullRequests) throw new Error("A run with a branch needs the port for pull requests.");
    return this.ports.pullRequests;
  }
  get stories() {
    if (!this.ports.stories) throw new Error("A run that is split needs the port for stories.");
    return this.ports.stories;
  }
  get commitStyle() {
    return { signOff: this.settings.signOff, owner: this.ports.pullRequests?.owner, title: this.seen.people?.title };
  }
};

// src/engine/steps/cut-short.ts
var FIRST_BACKOFF_MS = 6e4;
var LONGEST_BACKOFF_MS = 30 * 6e4;
var SHORTEST_WAIT_MS = 1e3;
function cutShort(context, called, { role, ...call }) {
  if (called.status === "aborted") return [{ ...abandoned(context), ...call }];
  if (called.status === "key-refused" || called.status === "no-price") {
    const stop = called.status === "key-refused" ? stops.keyRefused : stops.noPrice;
    const reason = stop(call.agent, called.problem ?? "", context.settings);
    return [
      { type: "abandoned", why: "error", ...call },
      { type: "ended", outcome: "failed", reason }
    ];
  }
  if (called.status !== "rate-limited") return void 0;
  const now = context.ports.clock.now();
  const reset = called.reset && called.reset.at > now ? called.reset : void 0;
  const until = new Date(Math.max(reset?.at ?? now + backoff(context.run, call.agent), now + SHORTEST_WAIT_MS));
  return [{ type: "limited", role, ...call, until: until.toISOString(), exact: reset?.exact ?? false }];
}
function abandoned({ signal, seen }) {
  return { type: "abandoned", why: signal.aborted && seen.job.parks ? "cancelled" : "person" };
}
function backoff({ limits, calls }, id) {
  const last = limits.get(id);
  if (!last || calls.some(({ agent, at, whole }) => agent === id && whole && at >= last.at)) return FIRST_BACKOFF_MS;
  return Math.min(Math.max(2 * (last.until - last.at), FIRST_BACKOFF_MS), LONGEST_BACKOFF_MS);
}

// src/engine/steps/commits.ts
async function lacksCommits({ run: { head }, pullRequests }) {
  if (!await pullRequests.holds(head.commit)) return true;
  return head.merging !== void 0 && !await pullRequests.holds(head.merging.commit);
}
async function onTopOf(context, head, tip, message = commitMessage(context.run, context.commitStyle)) {
  const { workspace } = context.ports;
  if (!tip || await workspace.contains(head.commit, tip)) return head;
  const { commit } = await workspace.contains(tip, head.base) ? await workspace.squash({ ...head, base: tip }, message) : await workspace.startOver(tip, head.commit, message);
  return { ...head, commit };
}
function mergeBase({ run, ports, commitStyle }, head, tip) {
  const message = mergingMessage(run, run.branch?.base ?? "", commitStyle);
  return ports.workspace.merge(head, { commit: tip, baseTip: tip, message });
}

// src/engine/steps/refused.ts
var MESSAGE_BYTES = 4e3;
var DIFF_BYTES = 2e6;
var KEPT = "Work whose commit message was refused";
var LEFT_OUT = "The worker's words are left out, since they may quote the secret that GitHub refused.";
async function pushWhatIsAccepted(context, refusal) {
  const { run, journal, seen } = context;
  const { payload, then, tip } = refusal;
  const earlier = await keptBefore(context, refusal);
  if (!run.branch || earlier.length === 0) return false;
  const hide = await hiderFor(context, refusal);
  for (const head of [payload.head, ...earlier]) {
    if (head.merging || head !== payload.head && tip && !await context.ports.workspace.contains(head.commit, tip))
      continue;
    const single = await asOneCommit(context, head, { tip, hide });
    const payloads = head === payload.head ? [{ ...payload, head: single }] : await withoutRefused(context, refusal, single.commit);
    if (!needsPush(run, single)) continue;
    const branch = { name: run.branch.name, commit: single.commit, expected: tip };
    const pushed = await journal.purge(hide, [...payloads, ...then], { branch });
    forget(seen, "people");
    if (pushed.status !== "refused" || !isContentFault(failureOf(pushed.message))) return pushed.status === "recorded";
  }
  return false;
}
async function withoutRefused(context, refusal, accepted) {
  const { payload, words } = refusal;
  if (payload.head.withheld) await context.checkout.show(payload.head);
  const head = await onAcceptedCommit(context, refusal, accepted);
  const hide = await hiderFor(context, refusal);
  const message = capMiddle(hide(context.ports.mask(words)), MESSAGE_BYTES);
  const refused = { type: "refused", refusal: { why: "server", paths: [], message } };
  if (payload.type !== "worked" || failureOf(words) !== "secret") return [{ ...payload, head }, refused];
  const problem = payload.problem && hide(payload.problem);
  return [{ ...payload, head, summary: LEFT_OUT, problem, notes: void 0, message: void 0 }, refused];
}
async function purgeKeptWork(context, refusal) {
  const { run, journal, ports } = context;
  const { merging } = run.head;
  const mergesOwnWork = merging !== void 0 && merging.commit !== merging.base;
  if (!needsPush(run, run.head) && !mergesOwnWork) return;
  const files = failureOf(refusal.words) === "message" && await ports.workspace.squash(refusal.payload.head, KEPT);
  const purged = await journal.purge(await hiderFor(context, refusal), [], files ? { keep: files.commit } : {});
  if (purged.status === "refused") {
    warn(ports, `The refused content is still in the history of the journal's ref: ${purged.message}`);
  }
}
async function secretHider(context, head, words = "") {
  const suspects = failureOf(words) === "secret" ? await possibleSecrets(context, head.commit, head.tree) : [];
  return (text) => maskWords(text, suspects);
}
async function possibleSecrets({ ports }, from, to) {
  return keyLikeWords((await ports.workspace.diff(from, to, { maxBytes: DIFF_BYTES })).text);
}
async function hiderFor(context, refusal) {
  const { payload, tip, words } = refusal;
  const suspects = [];
  for (const { base, commit } of failureOf(words) === "secret" ? [payload.head, ...await keptBefore(context, refusal)] : [])
    suspects.push(...await possibleSecrets(context, tip ?? base, commit));
  return (text) => maskWords(text, suspects);
}
async function keptBefore({ run, ports, pullRequests }, { payload, tip }) {
  const { workspace } = ports;
  const heads = new Map(run.iterations.toReversed().map(({ head }) => [head.commit, head]));
  heads.delete(payload.head.commit);
  const kept = [];
  for (const head of heads.values()) {
    if (!await pullRequests.holds(head.commit) || !await workspace.contains(payload.head.commit, head.commit))
      continue;
    if (head.commit === head.base || tip && await workspace.contains(tip, head.commit)) break;
    kept.push(head);
  }
  return kept;
}
async function asOneCommit(context, head, { tip, hide }) {
  const { workspace } = context.ports;
  const [own = ""] = await workspace.messages(head.commit, { count: 1 });
  return onTopOf(context, await workspace.squash(head, hide(own)), tip, hide(own));
}
async function onAcceptedCommit(context, { payload, tip }, commit) {
  const { run, ports, commitStyle } = context;
  const { tree, base } = payload.head;
  const isOld = !commit && tip !== void 0 && !run.pull && !(payload.type === "moved" && payload.why === "person");
  const accepted = isOld ? await ports.workspace.startOver(
    tip,
    base,
    afreshMessage(run.branch?.name ?? "", run.branch?.base ?? "", commitStyle)
  ) : await ports.workspace.headAt(commit ?? tip ?? base, base);
  const paths = run.head.merging?.commit === base ? run.head.merging.paths : [];
  const merging = accepted.base === base ? void 0 : { commit: base, base, paths };
  return { ...accepted, tree, withheld: run.head.withheld, merging };
}

// src/engine/steps/publish.ts
var MESSAGE_BYTES2 = 2e3;
var FORCE_REFUSED = "GitHub refused a force push to the branch, so its earlier commit messages stay as they are.";
function publish(context, payload) {
  const tip = payload.type === "moved" && payload.why !== "tick" ? payload.tip : context.run.branch?.tip;
  return moveBranch(context, { payload, then: [], tip });
}
function pushHead(context, how = {}) {
  const { head, branch: { tip } = {} } = context.run;
  return moveBranch(context, { payload: { type: "moved", why: "push", tip, head }, then: [], tip, ...how });
}
async function moveBranch(context, { began, ...push }) {
  const { run, settings, ports, seen } = context;
  const { payload, then, tip } = push;
  const { head } = payload;
  const branch = run.branch && { ...run.branch, tip };
  if (!branch || !needsPush({ ...run, branch }, head)) {
    const ourSide = payload.type === "moved" ? head.merging?.commit : void 0;
    return recordKeeping(context, [payload, ...then], branch && (ourSide ?? unreachable(head, branch.tip)));
  }
  if (!push.isLast && waitsForGates(payload, run, settings)) {
    const kept2 = await keep(context, push);
    if (kept2.status !== "refused") return;
    if (isContentFault(failureOf(kept2.message))) return sendBack(context, push, kept2.message, { byJournal: true });
  }
  const descends = !branch.tip || await ports.workspace.contains(head.commit, branch.tip);
  if (!descends && !mayForcePush(run) && !("squashed" in payload))
    throw new Error(`Ralph will not push ${head.commit}: it does not contain ${branch.tip}.`);
  const delivery = { branch: { name: branch.name, commit: head.commit, expected: branch.tip } };
  const payloads = [payload, ...then, ...began ? [began] : []];
  const pushed = await keepingInOutage(context, push, () => context.journal.deliver(payloads, delivery));
  if (pushed.status === "recorded") return void (seen.people &&= { ...seen.people, tip: head.commit });
  forget(seen, "people");
  if (pushed.status === "refused" && !descends && !isContentFault(failureOf(pushed.message))) {
    ports.observer.note(FORCE_REFUSED);
    return moveBranch(context, { ...push, payload: { ...payload, head: await onTopOf(context, head, tip) } });
  }
  if (pushed.status === "refused") return afterRefusal2(context, push, pushed.message);
  const kept = await keep(context, push);
  if (kept.status !== "refused") return;
  await (isContentFault(failureOf(kept.message)) ? sendBack : giveUp2)(context, push, kept.message);
}
async function keepingInOutage(context, push, deliver) {
  try {
    return await deliver();
  } catch (error) {
    if (error instanceof OutageError && "agent" in push.payload) await keep(context, push);
    throw error;
  }
}
async function afterRefusal2(context, push, words) {
  const { payload, tip } = push;
  const failure = failureOf(words);
  if (isContentFault(failure)) return sendBack(context, push, words);
  const current = failure === "workflows" && await withNewBase(context, payload.head);
  if (current) {
    const merged = payload.type === "moved" && payload.why === "push" ? { ...payload, why: "base" } : payload;
    return moveBranch(context, { ...push, payload: { ...merged, head: current } });
  }
  if (failure === "signatures" && payload.type === "moved" && !push.signedAgain) {
    const head = await context.ports.workspace.sign(payload.head, tip);
    const signed = { ...push, payload: { ...payload, head }, signedAgain: true };
    if (head.commit !== payload.head.commit) return moveBranch(context, signed);
  }
  const kept = await keep(context, { ...push, then: [ending(context, words)] });
  if (kept.status === "refused") await giveUp2(context, push, words);
}
async function sendBack(context, push, words, { byJournal = false } = {}) {
  const { run } = context;
  if (push.payload.type === "moved" && push.payload.why === "tick") return giveUp2(context, push, words);
  const refusal = { ...push, words };
  const kept = byJournal && "agent" in push.payload && needsPush(run, run.head) ? run.head.commit : void 0;
  if (!kept && await pushWhatIsAccepted(context, refusal)) return;
  const [payload, refused] = await withoutRefused(context, refusal, kept);
  if (payload.head.commit === push.payload.head.commit) return giveUp2(context, push, words);
  if (!kept) await purgeKeptWork(context, refusal);
  await moveBranch(context, { ...push, payload, then: [refused, ...push.then] });
}
function keep({ journal }, { payload, then }) {
  return journal.deliver([{ ...payload, unpushed: true }, ...then], { keep: payload.head.commit });
}
function giveUp2(context, { payload }, words) {
  const { iteration, agent, ms, usage } = payload;
  return context.journal.record(
    { type: "abandoned", why: "error", iteration, agent, ms, usage },
    ending(context, words)
  );
}
function ending({ ports, settings }, words) {
  const reason = stops.pushRefused(capMiddle(ports.mask(words), MESSAGE_BYTES2), settings);
  return { type: "ended", outcome: "failed", reason };
}
function recordStart(context, start) {
  return recordKeeping(context, [start], start.branch && unreachable(start.head, start.branch.tip));
}
function unreachable({ commit, base }, tip) {
  return commit === base || commit === tip ? void 0 : commit;
}
async function recordKeeping(context, payloads, keep2) {
  const appended = keep2 ? await context.journal.deliver(payloads, { keep: keep2 }) : void 0;
  if (appended?.status !== "recorded") await context.journal.record(...payloads);
}
async function withNewBase(context, head) {
  const { run } = context;
  const tip = await baseTip(context);
  const hasShip = !run.needsWork && run.headStatus.ships.length > 0;
  const { ownsChange, reverts } = traitsOf(run);
  if (tip === head.base || head.merging || hasShip || !ownsChange || reverts && !run.needsWork) return void 0;
  if (!await context.ports.workspace.contains(tip, head.base)) return void 0;
  const merged = await mergeBase(context, head, tip);
  return merged.merging || merged.commit === head.commit ? void 0 : merged;
}

// src/engine/steps/end-or-park.ts
async function endOrPark(context, stop, { canWait = false } = {}) {
  const { run, seen } = context;
  await showWork(context, stop);
  if (canWait && !isStop(stop) && !run.ending && needsPush(run, run.head) && !seen.people) return;
  if (!context.run.ending || isStop(stop)) await context.journal.record(stop);
}
async function showWork(context, stop) {
  const { run, seen } = context;
  const isMerged = stop.type === "ended" && stop.outcome === "merged";
  if (!run.branch || isMerged || run.stories.length > 0) return;
  if (seen.people && seen.people.tip !== run.branch.tip) return;
  if (needsPush(run, run.head)) {
    await context.pullRequests.fetchHistory();
    if (!await lacksCommits(context)) await pushHead(context, { isLast: true });
  }
  if (needsPull(run) && !run.ending && !isStop(stop)) await openPull(context);
}
async function openPull({ run, journal, pullRequests }) {
  journal.defer({ type: "opened", ...await pullRequests.ensurePull(run) });
}
function isStop(stop) {
  return stop.type === "ended" && stop.outcome === "stopped";
}

// src/engine/steps/phase.ts
var LISTEN_MS = 1e4;
async function inPhase(context, began, body) {
  const { journal, seen, ports } = context;
  if (!await begin(context, { type: "began", ...began })) return;
  const startedAt = ports.clock.now();
  const stop = new AbortController();
  const cancel = () => stop.abort();
  context.signal.addEventListener("abort", cancel);
  if (context.signal.aborted) cancel();
  const over = new AbortController();
  void watch(context, over.signal, cancel);
  try {
    await body({ signal: stop.signal, elapsed: () => ports.clock.now() - startedAt });
  } catch (error) {
    if (!(error instanceof NoResultError)) throw error;
    const { reason } = error;
    if (!reason) return await journal.record(abandoned(context));
    if (reason.code === "setup-failed") journal.defer({ type: "abandoned", why: "error" });
    await endOrPark(context, { type: "ended", outcome: "failed", reason });
  } finally {
    over.abort("over");
    context.signal.removeEventListener("abort", cancel);
    if (stop.signal.aborted || ports.clock.now() - seen.listenedAt >= LISTEN_MS) forget(seen, "people");
  }
}
async function begin(context, given) {
  const { run, settings, journal, followsDeath } = context;
  const before = run.inFlight;
  const mayWait = run.branch && (given.phase === "gates" || given.phase === "examine") && !before;
  const began = mayWait && followsDeath ? { ...given, afterDeath: true } : given;
  context.followsDeath = false;
  if (needsPush(run, run.head) && isFitForCi(run, settings)) await pushHead(context, { began });
  else if (mayWait && !followsDeath) journal.defer(began);
  else await journal.record(began);
  return run.inFlight !== void 0 && run.inFlight !== before;
}
async function watch({ run, settings, ports }, over, interrupt) {
  for (; ; ) {
    await ports.clock.sleep(LISTEN_MS, over);
    if (over.aborted) return;
    const people = await ports.inbox.listen(run).catch(() => void 0);
    if (people && !over.aborted && interrupts(run, settings, people)) return interrupt();
  }
}

// src/engine/steps/landing.ts
var LOCK_POLL_MS = 1e3;
var LOCK_WAIT_MS = 30 * 6e4;
var RETRY_MERGE_MS = 1500;
var CI_FEEDBACK_BYTES = 32e3;
var ESSENTIAL = ["review", "patch", "plan", "dequeue", "reopen"];
async function post({ pullRequests, run, ports, journal, seen }, item) {
  try {
    await pullRequests.ensurePosted(run, item);
  } catch (error) {
    if (error instanceof OutageError || ESSENTIAL.includes(item.kind)) throw error;
    warn(ports, messageOf(error));
  }
  journal.defer({ type: "posted", key: item.key });
  if (item.kind === "dequeue") forget(seen, "people", "pull");
  if (item.kind === "reopen") forget(seen, "people");
}
async function wait({ ports, signal, seen, run }, step) {
  const { clock, observer } = ports;
  observer.note(`Waiting. ${step.for}`);
  await clock.sleep(Math.min(step.until - clock.now(), LISTEN_MS), signal);
  const headDiffers = seen.pull !== void 0 && seen.pull.head !== run.head.commit;
  const mayMerge = seen.landing.lock === "held";
  if (headDiffers || mayMerge || clock.now() - seen.listenedAt >= LISTEN_MS) forget(seen, "people");
  forget(seen, "pull", "base");
}
async function rerun({ pullRequests, journal, seen }, checks) {
  const again = await pullRequests.rerun(checks);
  await journal.record({ type: "reran", checks: again.map(({ key }) => key) });
  if (again.length > 0) forget(seen, "pull");
}
async function readFailures({ ports, pullRequests, journal }, { checks, inQueue, beforeWork }) {
  const feedback = capMiddle(ports.mask(await pullRequests.explain(checks)), CI_FEEDBACK_BYTES);
  await journal.record({ type: "ci-failed", checks: checks.map(({ name }) => name), feedback, inQueue, beforeWork });
}
async function lockMerges(context) {
  const { seen, signal, settings } = context;
  const { clock, observer } = context.ports;
  const since = seen.landing.queuedAt ??= clock.now();
  const deadline = Math.min(since + Math.max(settings.ciWait, LOCK_WAIT_MS), seen.job.endsAt ?? Infinity);
  const listenAt = clock.now() + LISTEN_MS;
  let held = await context.pullRequests.lockMerges();
  while (!held && clock.now() < Math.min(deadline, listenAt) && !signal.aborted) {
    observer.note("Waiting. Another of Ralph's jobs is merging.");
    await clock.sleep(LOCK_POLL_MS, signal);
    held = await context.pullRequests.lockMerges();
  }
  if (held) Object.assign(seen.landing, { lock: "held", queuedAt: void 0 });
  else if (clock.now() >= deadline) seen.landing.lock = "busy";
  forget(seen, "people", "pull", "base");
}
async function unlockMerges(context) {
  if (context.seen.landing.lock !== "held") return;
  context.seen.landing.lock = void 0;
  await context.pullRequests.unlockMerges().catch((error) => {
    warn(context.ports, `The merge lock was not released; it is free once this job ends. ${messageOf(error)}`);
  });
}
async function merge(context, method2) {
  const { run, seen } = context;
  const answer = await context.pullRequests.merge(run, method2);
  if (!("commit" in answer)) return judgeAgain(context, answer);
  const base = method2 === "rebase" ? await rebasedOnto(context, answer.commit) : void 0;
  const appChecks = seen.pull?.checks.some(({ id, runId }) => id !== void 0 && runId === void 0) || void 0;
  const merge2 = { commit: answer.commit, base, byRalph: true, appChecks };
  const reason = stops.merged(run);
  await context.journal.recordWith({ unlocksMerges: true }, { type: "ended", outcome: "merged", reason, merge: merge2 });
}
async function rebasedOnto(context, commit) {
  const { workspace } = context.ports;
  const since = context.seen.base?.tip;
  if (!since || !await workspace.contains(await baseTip(context), commit)) return void 0;
  const own = await workspace.messages(context.run.head.commit, { since });
  const landed = await workspace.firstParents(commit, { since });
  return landed.length <= own.length && landed.every(({ message }) => own.includes(message)) ? since : void 0;
}
async function enqueue2(context, { removals, baseTip: baseTip2 }) {
  const { run, journal, pullRequests } = context;
  if (run.headStatus.queued?.removals !== removals) await journal.record({ type: "enqueued", removals, baseTip: baseTip2 });
  await judgeAgain(context, await pullRequests.enqueue(run));
}
async function judgeAgain(context, refusal) {
  if (refusal) context.seen.landing.refusals.push(refusal);
  if (refusal?.kind === "again") await context.ports.clock.sleep(RETRY_MERGE_MS, context.signal);
  forget(context.seen, "people", "pull", "base");
}

// src/engine/steps/branch.ts
async function sync(context) {
  const { run, pullRequests } = context;
  const tip = await pullRequests.fetch(run.branch?.name ?? "");
  const holdsHead = await pullRequests.holds(run.head.commit);
  if (holdsHead && (tip === void 0 || tip === run.branch?.tip)) {
    if (!await lacksCommits(context)) return publish(context, { type: "moved", why: "push", tip, head: run.head });
    const head = await context.ports.workspace.headAt(run.head.commit, run.head.base);
    return publish(context, { type: "moved", why: "base", tip, head });
  }
  await publish(context, { type: "moved", why: "person", tip, ...await mergeTheirPush(context, tip, holdsHead) });
}
async function mergeTheirPush(context, tip, holdsHead) {
  const { run, pullRequests } = context;
  const { workspace } = context.ports;
  const base = await measuredFrom(context, tip);
  const theirs = await workspace.headAt(tip ?? base, base);
  const before = run.branch?.tip;
  const rewritten = before !== void 0 && !(await pullRequests.holds(before) && await workspace.contains(theirs.commit, before));
  if (!holdsHead || rewritten) return { head: theirs, dropped: tip === void 0 || run.head.commit !== before };
  const message = mergingMessage(run, `origin/${run.branch?.name}`, context.commitStyle);
  const merge2 = (head, commit) => workspace.merge(head, { commit, baseTip: base, message });
  const { merging } = run.head;
  if (merging)
    return { head: await pullRequests.holds(merging.commit) ? await merge2(theirs, merging.commit) : theirs };
  const ours = await onTopOf(context, run.head, before);
  const merged = await merge2(ours, theirs.commit);
  return { head: merged.merging ? await merge2(theirs, ours.commit) : merged };
}
async function measuredFrom(context, theirs) {
  const { workspace } = context.ports;
  const { base } = context.run.head;
  const tip = await baseTip(context);
  if (!theirs || !traitsOf(context.run).ownsChange || await workspace.contains(tip, base)) return tip;
  return await workspace.contains(theirs, base) ? base : tip;
}
async function updateBranch(context, tip) {
  const { run } = context;
  const head = await mergeBase(context, run.head, tip);
  await publish(context, { type: "moved", why: "base", tip: run.branch?.tip, head });
}
async function tryBase2(context, push) {
  const { run, settings, checkout, seen } = context;
  const tip = seen.base?.tip ?? await baseTip(context);
  const merged = await mergeBase(context, run.head, tip);
  const tried = { type: "base-tried", baseTip: tip, ms: 0 };
  if (merged.merging) return publish(context, { ...tried, head: merged });
  if (settings.gates.length === 0 || run.headStatus.baseChecked === tip) {
    return push ? publish(context, { ...tried, head: merged }) : context.journal.record(tried);
  }
  await inPhase(context, { phase: "base", iteration: run.iterations.length }, async ({ signal, elapsed }) => {
    await checkout.ensureSetup(run.head, "base", signal);
    const setup = await checkout.forGates(merged, {});
    const result = await runCommands(context, [...setup, ...settings.gates], signal);
    if (setup.length > 0 && result.passed.length === 0) checkout.setupFailed(result.failure);
    const payload = { ...tried, ms: elapsed(), failure: result.failure };
    await (push || result.failure ? publish(context, { ...payload, head: merged }) : context.journal.record(payload));
  });
}
async function tick(context) {
  const { run, ports } = context;
  const { ticks } = traitsOf(run);
  if (!ticks) return;
  const { plan: path, story } = ticks;
  const content = tickStory(await ports.workspace.readFile(run.head.commit, path) ?? new Uint8Array(), path, story);
  const message = commitMessage(run, context.commitStyle);
  const head = await ports.workspace.rewrite(run.head, { path, content, message });
  await publish(context, { type: "moved", why: "tick", head });
}

// src/engine/steps/rebase.ts
async function rebase(context, tip) {
  const { run, settings, journal, commitStyle } = context;
  const { workspace } = context.ports;
  const { branch } = run;
  const message = mergingMessage(run, branch?.base ?? "", commitStyle);
  const { commit } = await workspace.squash({ ...run.head, commit: tip }, message);
  const merged = await workspace.merge(run.head, { commit, baseTip: commit, message });
  const moved = { type: "moved", why: "base", tip: branch?.tip, head: merged, rebased: true };
  if (merged.merging) return publish(context, moved);
  const head = await workspace.squash({ ...merged, base: tip }, commitMessage(run, commitStyle));
  if (!branch?.tip) return publish(context, { ...moved, head });
  const delivery = { branch: { name: branch.name, commit: head.commit, expected: branch.tip } };
  const pushed = await journal.deliver([{ ...moved, tip: head.commit, head }], delivery);
  if (pushed.status !== "refused") return;
  if (run.pull) await context.pullRequests.ensureReady(run, false);
  const reason = cannotRebase(run, settings, "GitHub refused the force push");
  await journal.record({ type: "readied", ready: false }, { type: "ended", outcome: "blocked", reason });
}

// src/engine/steps/review.ts
async function gates(context) {
  const { run, settings, journal } = context;
  const { head } = run;
  const iteration = run.iterations.length;
  const gated = { type: "gated", iteration, key: settings.gatesKey, ms: 0, passed: [] };
  if (settings.gates.length === 0 && !await context.checkout.setupIsDue(head)) return journal.defer(gated);
  await inPhase(context, { phase: "gates", iteration }, async ({ signal, elapsed }) => {
    const known = knownOfBase(run, settings.gatesKey);
    const result = await runGates(context, { head, task: taskFile(run), known, signal });
    const payload = { ...gated, ...result, ms: elapsed() };
    if (!result.failure && needsPush(run, head)) journal.defer(payload);
    else await journal.record(payload);
  });
}
async function examine(context) {
  const { run, journal } = context;
  const iteration = run.iterations.length;
  const plan = await planExamination(context, run.head);
  const { trees, weakened } = plan;
  if (trees.size === 0) return journal.defer({ type: "examined", iteration, ms: 0, examination: { weakened } });
  await inPhase(context, { phase: "examine", iteration }, async ({ signal, elapsed }) => {
    const examination = await crossExamine(context, plan, { known: run.trials, signal });
    journal.defer({ type: "examined", iteration, ms: elapsed(), examination });
  });
}
async function review2(context, step) {
  const { run, settings, ports, journal } = context;
  const { agent, budgetUsd } = step;
  const iteration = run.iterations.length;
  await ports.agents.prepare([agent]);
  const { conversation } = ports.inbox;
  const { comments: said = [], claims = [] } = await conversation?.comments(run) ?? {};
  if (claims.length > 0 && needsPush(run, run.head)) return pushHead(context);
  const comments = forReviewer(run, settings, said);
  const submission = { ...submissionOf(run), comments, claims };
  const keys = [...comments, ...claims].map(({ key }) => key);
  if (step.forComments && keys.every((key) => run.commentsRead.has(key))) return;
  const commentKeys = keys.length > 0 ? keys : void 0;
  const images = (await conversation?.images(run))?.files;
  await inPhase(context, { phase: "review", iteration, agent: agent.id }, async ({ signal, elapsed }) => {
    const since = await lastReviewed(context, agent.id);
    const called = await reviewTree(context, { submission, images, agent, since, budgetUsd, signal });
    const { review: review3, usage, problem = "The reviewer said nothing." } = called;
    const call = { iteration, agent: agent.id, ms: elapsed(), usage };
    const instead = cutShort(context, called, { role: "reviewer", ...call });
    if (instead) return journal.record(...instead);
    if (review3) return journal.record({ type: "reviewed", ...call, review: review3, commentKeys });
    await journal.record({ type: "unanswered", ...call, problem });
  });
}
async function lastReviewed({ run, ports }, agent) {
  const reviews = run.iterations.flatMap(({ reviews: reviews2 }) => reviews2);
  const last = reviews.findLast((record) => record.agent === agent) ?? reviews.at(-1);
  if (!last || !ports.pullRequests) return last?.commit;
  const baseThen = run.iterations[last.iteration - 1]?.head.base ?? run.head.base;
  const usable = await ports.pullRequests.holds(last.commit) && await ports.workspace.contains(run.head.base, baseThen);
  return usable ? last.commit : void 0;
}

// src/content/prompts/worker.ts
function workerPrompt(run, rules, context) {
  const left = rules.maxIterations - (run.iterations.length - run.renewed.iterations);
  const fresh = instructionsText(run.instructions.filter(({ fresh: fresh2 }) => fresh2));
  const earlier = instructionsText(run.instructions.filter(({ fresh: fresh2 }) => !fresh2));
  const feedback = feedbackText(run, QUOTED.feedback);
  const { forWorker } = wordingOf(run);
  const planning = planningOf(run, rules);
  return `${join(
    `You are the worker in an unattended loop, in iteration ${run.iterations.length + 1}; ${left === 1 ? "this is the last one" : `at most ${left - 1} more may follow`}. You remember nothing of earlier iterations: their work is in the files of the current folder, and what they knew is below. When you finish, the project's checks run, and then an independent reviewer judges the files against the task. Nobody is there to answer a question.`,
    section("First: what a maintainer asks", fresh, fresh && "Where this and the task differ, this wins."),
    section(
      "Feedback to deal with before anything else",
      feedback && quoted("feedback", feedback),
      feedback && `All of it is in ${context.stateDir}/review-feedback.txt. Find the cause of each blocker and mend it wherever it occurs, without undoing an earlier fix. If a finding is wrong, leave the code and say why in your summary, with evidence.`
    ),
    section("How the last iteration went", lastIteration(run)),
    taskSection(run, context),
    section("What maintainers added earlier, which still holds", earlier),
    forWorker && section(forWorker.heading, forWorker.text),
    section("Notes from earlier iterations", run.notes.trim() && quoted("notes", capMiddle(run.notes, QUOTED.notes))),
    planSection(run, planning, context.stateDir),
    planning !== "wanted" && section("How to work", method(run, rules)),
    rulesSections(context),
    section("Before you finish", planning !== "wanted" && closing(run, context), ifBlocked(context))
  )}
`;
}
function lastIteration(run) {
  const last = run.iterations.at(-1);
  if (!last) return "";
  const breaker = breakerOf(run);
  const told = join(
    breaker.state !== "closed" && `The loop is repeating itself. ${breaker.repeats} The same again will stop the run, so try a different approach: question the assumption that the attempts share, and reproduce the problem before you edit. If two demands conflict, find the change that meets both, or say that you are blocked.`,
    last.status === "failed" && `It ended early, and its edits were kept, perhaps half done. Work in smaller steps. The cause: ${capMiddle(last.problem ?? "", 1e3)}`,
    run.head.empty && last.status === "done" && !last.claimsDone && !last.planned && "No file has been changed so far, so there is nothing to review.",
    run.head.merging && run.feedback?.from !== "conflict" && `A merge is unfinished. Leave no conflict marker in: ${capHead(run.head.merging.paths.join(", "), 1e3)}`,
    bullets(last.notices)
  );
  return join(
    capHead(told, QUOTED.summary),
    last.summary && quoted("last_summary", capMiddle(last.summary, QUOTED.summary))
  );
}
function method(run, { gates: gates2, setup }) {
  return join(
    bullets([
      "Read the code that you are about to change, and its tests, first. Follow the project's conventions.",
      "Work test-first: write or extend a test that fails for the right reason, then make it pass.",
      "Do all of the task, and nothing beside it. Leave no stub, placeholder or scratch file.",
      "Never delete, skip or weaken a test or a check to get past it, and never special-case a test's input. The reviewer is shown such changes.",
      "Edit files and leave them in place. Do not commit, push or switch branches: the loop does that.",
      run.branch && "Leave CI workflows and agents' instruction files alone unless the task is about them: such a change waits for a person.",
      run.task.plan && `Do not edit ${run.task.plan} or start on its other stories. The loop ticks this one.`,
      "Never write a key or token into a file."
    ]),
    setup && `This has installed the dependencies. It runs again if you change a manifest, so keep lock files in step:

${quoted("setup", capHead(setup, QUOTED.gates))}`,
    gates2.length > 0 ? `These checks must pass before anyone reviews your work. Run them yourself:

${quoted("checks", capHead(gates2.join("\n"), QUOTED.gates))}` : "Find the project's own build and tests, and run them."
  );
}
function closing(run, { stateDir, conventions: { template } }) {
  const { ownsChange } = traitsOf(run);
  const ownPull = run.branch && ownsChange;
  const describe = ownPull && template ? `Fill in ${template} for the whole change, keeping its headings and ticking only what is true` : "Begin with a short paragraph on what the whole change does and why";
  const covers = ownsChange ? "the whole change" : "your edits";
  return bullets([
    `Always write ${stateDir}/work-summary.txt. ${describe}${ownPull ? "; it becomes the pull request's description" : ""}. Give every caveat that still holds: what you could not check, assumed or left out. Then, under a line "Answers:", say what you did about each finding, by its id.`,
    run.unanswered.length > 0 && `There, also give each review thread a line of its own that starts with its id and a colon (${capHead(run.unanswered.map(({ thread }) => thread.id).join(", "), 1e3)}): what you changed, or why you did not. It is posted in that thread as your reply, so write it for that person.`,
    `${run.message ? "Keep" : "Write"} ${stateDir}/commit-message.txt${run.message ? " true" : ""} for ${covers}, in the style of this repository's commits: a subject, a blank line, a body. Leave out issue numbers and sign-offs, which the loop adds.${ownPull ? " The subject is the pull request's title. If a check refuses the title or a commit message, mend this file; no other file needs to change." : ""}`,
    `Keep ${stateDir}/notes.md up to date for your successor: what you learnt, what failed and why, what is left. Keep it short, and drop what no longer holds.`,
    `If you have checked that all of the task is done, create ${stateDir}/work-complete.txt. If you find that nothing needs changing, change nothing, create that file, and give your evidence in the summary: the reviewer checks the claim.`
  ]);
}
function ifBlocked({ stateDir }) {
  return `If you cannot go on without a person (the task contradicts itself, needs access that you lack, or turns on a decision that is not yours), write ${stateDir}/RALPH-BLOCKED.md: what stands in the way, what you tried, and the alternatives. That stops the loop and shows your words to a maintainer, which is far better than a guess or a faked result. Where a sensible reading exists, take it and say so.`;
}

// src/content/tasks/signals.ts
var PROMISE = /<promise>\s*COMPLETE\s*<\/promise>$/;
var PHRASE = /\bCONTINUOUS_CLAUDE_PROJECT_COMPLETE$/;
function signalOf(reply) {
  const lines = withLf(reply).split("\n").map((line) => line.trim()).filter(Boolean);
  const fields = lastStatusBlock(lines);
  if (fields.get("STATUS") === "BLOCKED") return "blocked";
  if (fields.get("EXIT_SIGNAL") === "FALSE") return void 0;
  if (fields.get("EXIT_SIGNAL") === "TRUE" || fields.get("STATUS") === "COMPLETE") return "complete";
  return lines.some(isOnlySignal) || endsOnSignal(lines.at(-1) ?? "") ? "complete" : void 0;
}
function lastStatusBlock(lines) {
  const end2 = lines.lastIndexOf("---END_RALPH_STATUS---");
  const start = end2 < 0 ? -1 : lines.lastIndexOf("---RALPH_STATUS---", end2);
  const fields = /* @__PURE__ */ new Map();
  for (const line of start < 0 ? [] : lines.slice(start + 1, end2)) {
    const [, name, value] = /^(\w+):\s*(\w+)$/.exec(line.replaceAll("*", "").toUpperCase()) ?? [];
    if (name && value) fields.set(name, value);
  }
  return fields;
}
function isOnlySignal(line) {
  return beforeSignal(line.replace(/^\*\*(.*)\*\*$/, "$1")) === "";
}
function endsOnSignal(line) {
  const sentence = beforeSignal(line)?.split(/[.!?]\s/).at(-1);
  if (sentence === void 0 || line.startsWith(">")) return false;
  return !/\b(?:not|never|cannot|until|when|once|if|before|will|would|say|output|print|emit)\b|n['’]t\b|["'`“]$/i.test(
    sentence
  );
}
function beforeSignal(line) {
  const match = PROMISE.exec(line) ?? PHRASE.exec(line);
  return match ? line.slice(0, match.index) : void 0;
}

// src/engine/steps/reword.ts
var SHARED = "The branch holds someone else's commits, so its earlier commit messages stay as they are.";
async function publishWork(context, payload, worded) {
  const { run, settings, ports, commitStyle } = context;
  const { head } = payload;
  const { branch } = run;
  if (!branch) return publish(context, payload);
  const title = changeTitle(worded, commitStyle);
  const retitled = run.pull !== void 0 && traitsOf(run).ownsChange && title !== changeTitle(run, commitStyle);
  if (retitled && !(await possibleSecrets(context, run.head.commit, head.tree)).some((word) => title.includes(word)))
    await context.pullRequests.ensureTitle(worded).catch((error) => warn(context.ports, messageOf(error)));
  const why = whyReword(context, payload);
  if (!why || payload.status !== "done" || payload.refusal || head.merging || head.empty)
    return publish(context, payload);
  const message = commitMessage(worded, commitStyle);
  const kept = { ...payload, reworded: retitled && why === "refused" || void 0 };
  const withNotice2 = (notice) => ({ ...kept, notices: [...payload.notices ?? [], notice] });
  if (branch.shared) return publish(context, payload.message === void 0 ? kept : withNotice2(SHARED));
  const messages = await ports.workspace.messages(head.commit, { since: head.base });
  if (messages.every((old) => old === message)) return publish(context, kept);
  const squashed = await ports.workspace.squash(head, message);
  const worked = { ...payload, head: squashed, reworded: why === "refused" || void 0 };
  if (waitsForGates(worked, run, settings))
    return publish(context, { ...worked, ...branch.tip && { squashed: true } });
  const delivery = { branch: { name: branch.name, commit: squashed.commit, expected: branch.tip }, keep: head.commit };
  const push = { payload: kept, then: [], tip: branch.tip };
  const pushed = await keepingInOutage(context, push, () => context.journal.deliver([worked], delivery));
  if (pushed.status === "refused" && isContentFault(failureOf(pushed.message))) {
    return sendBack(context, { ...push, payload: { ...payload, head: squashed } }, pushed.message);
  }
  if (pushed.status !== "recorded")
    await publish(context, withNotice2(pushed.status === "refused" ? FORCE_REFUSED : SHARED));
}
function whyReword({ run, settings, commitStyle }, payload) {
  const { feedback } = run;
  if (feedback?.from === "ci" || feedback?.from === "refusal" && run.headStatus.red) return "refused";
  if (payload.head.tree !== run.head.tree) return void 0;
  if (feedback?.from === "gate") {
    const [subject = ""] = commitMessage(run, commitStyle).split("\n");
    return feedback.failure.output.includes(subject) ? "refused" : "changed";
  }
  return payload.message !== void 0 && settings.merge !== "squash" ? "changed" : void 0;
}

// src/engine/steps/work.ts
var SUMMARY_BYTES = 16e3;
var PROBLEM_BYTES = 8e3;
var MESSAGE_BYTES3 = 8e3;
var NOTES_BYTES = 128e3;
var NO_TOTAL = "`split` is `auto` and no `max-total-cost` is set, so nothing limits what a plan's stories cost together.";
var WRITTEN = [STATE.summary, STATE.message, STATE.complete, STATE.notes, STATE.blocked];
async function work2(context, { agent, iteration, budgetUsd }) {
  const { run, settings, ports, checkout } = context;
  const { workspace } = ports;
  await ports.agents.prepare([...settings.workers, ...settings.reviewers]);
  const merges = settings.merge !== "none" && traitsOf(run).ownsChange;
  await ports.pullRequests?.requireAccess(run, { toCi: merges });
  const clash = run.branch && !run.branch.tip && await context.pullRequests.clashWith(run.branch.name);
  if (clash)
    return context.journal.record({ type: "ended", outcome: "failed", reason: stops.nameClash(clash, settings) });
  const planning = planningOf(run, settings);
  const unsigned = merges && await ports.pullRequests?.lacksSigningKey(run);
  const unlimited = planning && run.branch && settings.split === "auto" && settings.maxTotalCost === void 0;
  const warning = [unsigned && WILL_BE_UNSIGNED, unlimited && NO_TOTAL].filter(Boolean).join(" ") || void 0;
  if (warning && !run.warning) warn(ports, warning);
  const { files: images = [], leftOut = [] } = await ports.inbox.conversation?.images(run) ?? {};
  const began = { iteration, agent: agent.id, warning, leftOut: leftOut.length > 0 ? leftOut : void 0 };
  await inPhase(context, { phase: "work", ...began }, async ({ signal, elapsed }) => {
    await checkout.ensureSetup(run.head, "work", signal);
    await checkout.show(run.head);
    await writeForWorker(workspace, run, { iteration, images });
    const prompt = workerPrompt(run, settings, { ...await context.conventions.forPrompt(run, "worker"), images });
    const called = await callAgent(context, { role: "worker", spec: agent, iteration, prompt, budgetUsd, signal });
    const hide = await secretHider(
      context,
      run.head,
      run.feedback?.from === "refusal" ? run.feedback.refusal.message : ""
    );
    const { usage } = called;
    const reply = hide(called.reply);
    const call = { iteration, agent: agent.id, ms: elapsed(), usage };
    const instead = cutShort(context, called, { role: "worker", ...call });
    const { written, unread } = await readState(ports, planning ? [...WRITTEN, STATE.plan] : WRITTEN);
    const isPlan = planning === "wanted" || written.has(STATE.plan) || unread.includes(STATE.plan);
    if (isPlan) for (const name of [STATE.message, STATE.complete]) written.delete(name);
    for (const [name, text] of written) written.set(name, hide(text));
    const summary = capMiddle((written.get(STATE.summary)?.trim() || reply).trim(), SUMMARY_BYTES);
    const message = capHead(plain(written.get(STATE.message) ?? "").trim(), MESSAGE_BYTES3) || run.message;
    const worded = { ...run, message };
    const captured = await workspace.capture(run.head, commitMessage(worded, context.commitStyle));
    const { head, refusal, notices } = isPlan ? { head: run.head, notices: [] } : captured;
    if (isPlan) await checkout.show(run.head);
    if (instead) {
      const [payload2, ending2] = instead;
      await publish(context, { ...payload2, head });
      return ending2 && !run.ending ? endOrPark(context, ending2) : void 0;
    }
    const said = called.problem === void 0 ? signalOf(reply) : void 0;
    const blocked = written.get(STATE.blocked) ?? (said === "blocked" ? reply : void 0);
    const status = blocked !== void 0 ? "blocked" : called.problem === void 0 ? "done" : "failed";
    const notes = written.get(STATE.notes);
    const payload = {
      type: "worked",
      ...call,
      status,
      ...isPlan && status === "done" && readProposal(written.get(STATE.plan)),
      summary,
      problem: blocked === void 0 ? called.problem && hide(called.problem) : capMiddle(blocked.trim() || summary, PROBLEM_BYTES),
      notes: notes === void 0 || notes === run.notes ? void 0 : capMiddle(notes, NOTES_BYTES),
      claimsDone: written.has(STATE.complete) || said === "complete",
      message: message === run.message ? void 0 : message,
      head,
      refusal,
      notices: notices.length > 0 ? notices : void 0
    };
    await (isPlan ? context.journal.record(payload) : publishWork(context, payload, worded));
  });
}

// src/engine/steps/perform.ts
async function perform(context, step) {
  const { run, seen, journal } = context;
  if (run.branch && needsHistory(step)) await context.pullRequests.fetchHistory();
  const needsHead = run.branch && (isPhase(step) || step.do === "push");
  if (needsHead && await lacksCommits(context)) return perform(context, { do: "sync" });
  switch (step.do) {
    case "record":
      if (step.payload.type === "parked" || step.payload.type === "ended")
        await endOrPark(context, step.payload, { canWait: true });
      else await journal.record(step.payload);
      if (step.payload.type === "ended" && !run.branch) await writeEnding(context.ports, run);
      if (step.payload.type === "split") forget(seen, "people");
      if (step.payload.type === "heard" && step.payload.effect === "renew") startLandingOver(seen);
      return;
    case "start-afresh":
      await context.checkout.startOver();
      await recordStart(context, await context.pullRequests.startAfresh(step.label));
      return startLandingOver(seen);
    case "post":
      return post(context, step.post);
    case "sync":
      await sync(context);
      return startLandingOver(seen);
    case "push":
      return pushHead(context);
    case "update-branch":
      await updateBranch(context, step.baseTip);
      return startLandingOver(seen);
    case "rebase":
      await rebase(context, step.baseTip);
      return startLandingOver(seen);
    case "work":
      await work2(context, step);
      return startLandingOver(seen);
    case "open-pull":
      await openPull(context);
      return forget(seen, "people");
    case "gates":
      await gates(context);
      return context.ports.pullRequests ? void 0 : forget(seen, "people");
    case "examine":
      return examine(context);
    case "review":
      await review2(context, step);
      return startLandingOver(seen);
    case "open-stories":
      await journal.record({ type: "stories-opened", numbers: await context.stories.ensureOpened(run) });
      return startLandingOver(seen);
    case "take-base":
      return journal.record({
        type: "stories-done",
        head: await context.ports.workspace.headAt(step.baseTip, step.baseTip)
      });
    case "tick":
      await tick(context);
      return startLandingOver(seen);
    case "set-ready":
      await context.pullRequests.ensureReady(run, step.ready);
      forget(seen, "pull");
      return journal.record({ type: "readied", ready: step.ready });
    case "wait":
      return wait(context, step);
    case "rerun":
      return rerun(context, step.checks);
    case "read-failures":
      return readFailures(context, step);
    case "lock":
      return lockMerges(context);
    case "try-base":
      await tryBase2(context, step.push);
      seen.landing.baseTries++;
      if (step.push) seen.landing.since = void 0;
      return forget(seen, "people", "pull", "base", "protectedPaths");
    case "merge":
      return merge(context, step.method);
    case "enqueue":
      return enqueue2(context, step);
  }
}
function startLandingOver(seen) {
  seen.landing = { baseTries: 0, refusals: [] };
  forget(seen, "people", "pull", "base", "protectedPaths", "stories");
}

// src/engine/drive.ts
var PROBLEM_BYTES2 = 4e3;
async function drive(options) {
  const context = new RunContext(options);
  const { ports, journal, status, signal } = context;
  let acted = !options.start && !context.run.ending;
  let fingerprint;
  let failed = false;
  let settingsOutdated = false;
  try {
    if (options.start) {
      await recordStart(context, options.start);
      acted = true;
      await observe(context, "people");
    }
    if (options.start || context.run.statusOutdated) await status.show({ isNew: options.start !== void 0 });
    for (let step = await decide(context); step.do !== "rest"; step = await decide(context)) {
      settingsOutdated = profileMayHaveChanged(context.settings, context.seen);
      if (signal.aborted || settingsOutdated) break;
      if (!keepsLock(step)) await unlockMerges(context);
      if (!isPhase(step)) await restoreHead(context);
      await perform(context, step);
      acted ||= !context.run.ending;
      if (step.do === "record" && step.payload.type === "parked" && context.run.parked) break;
    }
    if (signal.aborted && !context.run.ending) await endOrParkAnyway(context, interruption(context));
    else await status.show();
    if (!signal.aborted && !settingsOutdated) fingerprint = await takeFingerprint(context);
  } catch (error) {
    failed = true;
    await recordError(context, error, acted);
  } finally {
    await restoreHead(context).catch(
      (error) => warn(ports, `The folder was not put back. ${messageOf(error)}`)
    );
    await unlockMerges(context);
    await journal.release(fingerprint).catch((error) => warn(ports, `The lock was not released. ${messageOf(error)}`));
  }
  const { run } = context;
  const outcome = !acted ? "skipped" : run.ending?.outcome ?? "waiting";
  return { run, outcome, again: !failed && !signal.aborted && (settingsOutdated || await hasNewActivity(context)) };
}
async function decide(context) {
  for (; ; ) {
    context.seen.now = context.ports.clock.now();
    const step = next(context.run, context.settings, context.seen);
    if (step.do !== "look") return step;
    await observe(context, step.at);
  }
}
async function restoreHead(context) {
  if (context.checkout.isTemporary && !context.run.branch) await context.checkout.show(context.run.head);
}
function keepsLock(step) {
  return step.do === "wait" ? step.keepLock === true : ["try-base", "merge", "enqueue"].includes(step.do);
}
function interruption({ seen, settings }) {
  const how = seen.job.parks ? `wait for the next sweep, or ${settings.howToResume}` : settings.howToResume;
  return { type: "parked", on: "time", reason: waits.interrupted(how) };
}
async function recordError(context, error, acted) {
  if (error instanceof LockLostError || !acted || !context.journal.run) throw error;
  const { run, settings, ports } = context;
  const message = capMiddle(ports.mask(messageOf(error)), PROBLEM_BYTES2);
  if (run.ending) return warn(ports, message);
  if (run.inFlight) context.journal.defer({ type: "abandoned", why: "error" });
  const recorded = context.signal.aborted ? endOrParkAnyway(context, interruption(context)) : error instanceof OutageError ? context.journal.record({ type: "parked", on: "time", reason: waits.outage(message) }) : endOrParkAnyway(context, { type: "ended", outcome: "failed", reason: stops.error(message, settings) });
  await recorded.catch((failure) => {
    throw failure instanceof LockLostError ? failure : error;
  });
}
async function endOrParkAnyway(context, stop) {
  await showWork(context, stop).catch((error) => {
    if (error instanceof LockLostError) throw error;
    warn(context.ports, `The work is kept, but is not in a pull request. ${messageOf(error)}`);
  });
  if (!context.run.ending) await context.journal.record(stop);
}
async function takeFingerprint(context) {
  const { run, seen, ports, status } = context;
  const awaited = status.isCurrent ? awaitedBy(run, seen) : void 0;
  if (!awaited || !ports.fingerprint) return void 0;
  const { landing } = seen;
  try {
    const fingerprint = await ports.fingerprint(run, awaited);
    seen.landing = { baseTries: 0, refusals: [], lastPull: landing.lastPull, changedAt: landing.changedAt };
    forget(seen, "people", "pull", "base");
    const step = await decide(context);
    const isSame = step.do === "rest" || step.do === "wait" && step.for === run.parked?.reason.why;
    return isSame && !profileMayHaveChanged(context.settings, seen) ? fingerprint : void 0;
  } catch (error) {
    if (!(error instanceof RalphError)) throw error;
    return void 0;
  } finally {
    seen.landing = landing;
  }
}
async function hasNewActivity(context) {
  if (!context.ports.pullRequests) return false;
  forget(context.seen, "people", "pull", "base", "stories");
  try {
    const step = await decide(context);
    if (profileMayHaveChanged(context.settings, context.seen)) return true;
    if (step.do === "wait") return ciHasPassed(context);
    return step.do === "record" ? step.payload.type !== "parked" : step.do !== "rest";
  } catch (error) {
    warn(context.ports, `The last look for commands failed; the next sweep will find any. ${messageOf(error)}`);
    return false;
  }
}
function ciHasPassed({ run, seen }) {
  const parkedOnCi = ["ci-running", "ci-held", "ci-skipped"].includes(run.parked?.reason.code ?? "");
  return parkedOnCi && (seen.pull?.checks ?? []).every(({ state }) => state === "passed" || state === "skipped");
}

// src/job/drive-run.ts
async function driveRun(shared, { from, settings, ...ports }) {
  await shared.ports.shell.reset();
  const { startedAt, parks, signal } = shared;
  const [start, ownCalls] = "calls" in from ? [void 0, from.calls] : [from, []];
  const earlierCalls = shared.calls.map(({ at }) => at).filter((at) => !ownCalls.some((call) => call.at === at));
  const job = { startedAt, endsAt: parks ? startedAt + shared.settings.jobTime : void 0, parks, earlierCalls };
  return drive({ ports: { ...shared.ports, ...ports }, settings, job, signal, start });
}

export {
  totalReached,
  totalIsSpent,
  isProfileLabel,
  profileAmong,
  profileLabelsIn,
  countProfileEvents,
  isHoldLabel,
  WATCH_MS,
  MAX_LATER,
  isWatched,
  withoutStuck,
  failedOf,
  resultIn,
  judgeMerge,
  SOURCES,
  CI_FEEDBACK_BYTES,
  driveRun
};
