import {
  LATER,
  OUT_OF_TRIES,
  PARENT_STOPPED,
  SIGNING_KEY,
  approves,
  end,
  endMerged,
  look,
  park,
  splits,
  stops,
  traitsOf,
  waits
} from "./core-fold.js";
import {
  shipReviews
} from "./core-run.js";

// src/core/draft-skips.ts
var SLACK_MS = 2e3;
function skippedOnDraft(run, pull) {
  const readyAt = readyAtOf(run, pull);
  if (!readyAt) return [];
  const pushedSince = (run.pushedAfter ?? 0) > Math.min(run.readyAt, readyAt + SLACK_MS);
  const ranSince = ({ at, isFirstRun, ignoresPushes }) => at >= readyAt && (!isFirstRun || pushedSince || ignoresPushes === true);
  return pull.checks.filter(
    ({ name, skip }) => skip && !ranSince(skip) && (skip.testsDraft === true || pull.requiredChecks.includes(name))
  );
}
function checksSinceReady(run, pull) {
  const readyAt = readyAtOf(run, pull) ?? Infinity;
  return pull.checks.map((check) => {
    const { testsDraft, at = 0, failedAt = Infinity } = check.skip ?? {};
    return testsDraft && failedAt <= readyAt + SLACK_MS && readyAt <= at ? { ...check, state: "skipped" } : check;
  });
}
function skipsMatter({ checks, approvalsMissing }) {
  const waitsAnyway = approvalsMissing > 0 || checks.some(({ state }) => state === "pending" || state === "held");
  return checks.some(({ skip }) => skip && (!waitsAnyway || skip.failedAt !== void 0));
}
function readyAtOf({ leftDraftAt }, { readyAt, draft }) {
  return draft ? void 0 : readyAt ?? (leftDraftAt && leftDraftAt - SLACK_MS);
}

// src/core/veto.ts
function vetoOf(run, pull) {
  return pull?.vetoes.length ? waits.vetoed(pull.vetoes, { link: run.pull?.url, revised: run.instructions.length > 0 }) : void 0;
}

// src/core/branch-rules.ts
var BY_REVIEW = {
  approvals: "more approving reviews",
  code_owner_review: "an approving review from a code owner",
  last_push_approval: "an approving review of the last push, from someone else",
  required_reviewers: "an approving review from a named team",
  thread_resolution: "every conversation to be resolved"
};
var OTHERS = {
  required_signatures: "signed commits",
  required_deployments: "a successful deployment",
  workflows: "required workflows to pass",
  code_scanning: "code scanning results",
  update: "the right to update the branch, which is restricted"
};
function blockedBy(unmet = [], link) {
  const needs = unmet.map(({ type }) => BY_REVIEW[type] ?? OTHERS[type] ?? `the rule \`${type}\` to be met`);
  const named = unmet.filter(({ names }) => names.length > 0);
  const several = needs.length > 1 ? " GitHub does not say which is not met." : "";
  return {
    ...unmet.every(({ type }) => type in BY_REVIEW) ? { code: "needs-approval" } : { code: "branch-rule" },
    why: needs.length > 0 ? `The branch's rules block the merge. They require ${new Intl.ListFormat("en").format(needs)}.${several}` : "The branch's rules block the merge, and GitHub does not show this token which of them does.",
    detail: named.map(({ type, names }) => `${type}: ${names.join(", ")}`).join("\n") || void 0,
    link,
    next: `See to what the pull request's merge box lists. Then ${LATER}.`
  };
}

// src/core/shipped.ts
var YOU_MERGE = "Review the pull request, and merge it yourself.";
var WILL_BE_UNSIGNED = `The base branch requires signed commits, and Ralph has no key, so it will not merge this. To change that, set ${SIGNING_KEY}.`;
var shipped = {
  inFolder: (waived) => ({
    code: "shipped",
    why: `The reviewer said SHIP${waived.length > 0 ? `, ${leftToYou(waived)}` : ""}.`,
    detail: listed(waived) || void 0,
    next: "Look over the changes, and keep them."
  }),
  waived: (waived) => ({
    code: "criteria-waived",
    why: `The reviewer said SHIP, ${leftToYou(waived)}.`,
    detail: listed(waived),
    next: "See to what was waived, and merge the pull request yourself."
  }),
  alsoWaived: (reason, waived) => ({
    ...reason,
    detail: [reason.detail, listed(waived)].filter(Boolean).join("\n\n") || void 0
  }),
  nothingLeft: (run) => ({
    code: "nothing-left",
    why: "The worker changed nothing, and the reviewer agrees that nothing is left to do.",
    detail: evidenceOf(run) || void 0,
    next: traitsOf(run).issue !== void 0 ? `If you agree, close the issue${run.pull ? " and its empty pull request" : ""}. If not, comment \`/ralph revise\` and what is missing.` : "If there is more to do, say so in the task."
  }),
  mergeOff: () => ({
    code: "merge-off",
    why: "The reviewer said SHIP, and `merge` is `none`.",
    next: YOU_MERGE
  }),
  personsPull: (green) => ({
    code: "persons-pull",
    why: `The reviewer said SHIP, and ${green ? "CI is green" : "no CI has run on this commit"}. Ralph never merges a pull request that it did not open.`,
    next: YOU_MERGE
  }),
  protectedPaths: (paths) => ({
    code: "protected-paths",
    why: "The reviewer said SHIP, but the change touches protected paths, so a person must merge it.",
    detail: paths.join("\n"),
    next: YOU_MERGE
  }),
  workflowsWithheld: () => ({
    code: "workflows-withheld",
    why: "The reviewer said SHIP, but the worker also changed workflow files, which Ralph never pushes.",
    next: "Read the patch that Ralph posted on the pull request, apply it with `git apply`, and merge yourself."
  }),
  noCi: (skipped) => ({
    code: "no-ci",
    why: `The reviewer said SHIP, but ${skipped ? "every CI check was skipped" : "no CI check ran"} on this commit, and \`require-ci\` is on.`,
    next: skipped ? "If your CI skips drafts, add `ready_for_review` to its `pull_request` types. Merge this one yourself, or set `require-ci: false`." : "Merge it yourself. For later runs, add CI on `pull_request`, raise `ci-settle` if CI starts late, or set `require-ci: false`."
  }),
  retargeted: (base) => ({
    code: "retargeted",
    why: "The reviewer said SHIP, but the pull request now targets another branch than the one it was checked against.",
    detail: base,
    next: YOU_MERGE
  }),
  otherBase: ({ branch }, { profileBase }) => ({
    code: "profile-base",
    why: `The reviewer said SHIP, but the run began on \`${branch?.base}\`, and the issue's profile now names \`${profileBase}\`.`,
    next: "To start over on that branch, close the pull request and label the issue again."
  }),
  alwaysBehind: (rules) => ({
    code: "behind",
    why: "The reviewer said SHIP, but the branch is behind its base again after three updates.",
    next: `Update and merge it yourself, or ${rules.howToResume} when the base is quieter.`
  }),
  mergeQueue: () => ({
    code: "merge-queue",
    why: "The reviewer said SHIP and CI is green, but this branch takes changes only through its merge queue, and GitHub runs no CI on what the job's own token puts there.",
    next: "Add the pull request to the merge queue. To have Ralph do that, give it a GitHub App (`app-id` and `private-key`) or a personal access token (`github-token`)."
  }),
  unsigned: (problems) => ({
    code: "unsigned",
    why: "The reviewer said SHIP, but the base branch requires signed commits, and GitHub has verified no signature on some of these.",
    detail: problems.join("\n") || void 0,
    next: `Sign the commits and merge it yourself. For later runs, set ${SIGNING_KEY}.`
  }),
  mergeMethod: (message, rules) => ({
    code: "merge-method",
    why: `The reviewer said SHIP and CI is green, but GitHub does not allow a ${rules.merge} merge here.`,
    detail: message,
    next: `Merge it yourself, or set \`merge\` to a method that the repository allows and ${rules.howToResume}.`
  }),
  mergeRefused: (message, rules) => ({
    code: "merge-refused",
    why: "The reviewer said SHIP and CI is green, but GitHub refused the merge.",
    detail: message,
    next: `Merge it yourself, or mend the cause and ${rules.howToResume}.`
  })
};
function leftToYou({ length }) {
  return `and waived ${length === 1 ? "a criterion" : `${length} criteria`} that no change could show`;
}
function listed(criteria) {
  return criteria.map(({ text, waived, evidence }) => `${waived ? "Waived" : "Met"}: ${text}
  ${evidence}`).join("\n");
}
function evidenceOf(run) {
  const claim = run.iterations.at(-1)?.summary;
  const reviews = shipReviews(run).flatMap(({ summary, criteria }) => [
    summary && `The reviewer: ${summary}`,
    listed(criteria)
  ]);
  return [...reviews, claim && `The worker: ${claim}`].filter(Boolean).join("\n\n");
}

// src/core/ci.ts
var POLL_MS = 3e3;
var BRIEF_WAIT_MS = 15e3;
var RERUN_LAG_MS = 6e4;
var ABSENT_CI_MS = 8e3;
function awaitCi(state, update) {
  const { run, rules, seen, pull } = state;
  const checks = checksSinceReady(run, pull).map((check) => asPending(check, state));
  const having = (state2) => checks.filter((check) => check.state === state2);
  if (having("held").length > 0) return park("person", waits.held(having("held")));
  if (having("failed").length > 0) return onRed(having("failed"), state, update);
  if (having("action-required").length > 0) return park("person", waits.actionRequired(having("action-required")));
  if (pull.approvalsMissing > 0)
    return park("person", vetoOf(run, pull) ?? waits.approval(pull.approvalsMissing, run.pull?.url));
  if (having("pending").length > 0) return waitOrPark(state, waits.running(having("pending")));
  const quietSince = Math.max(run.branch?.pushedAt ?? 0, run.readyAt);
  const green = having("passed").length > 0;
  const notRun = skippedOnDraft(run, pull);
  const needsCi = notRun.length > 0 || !green && (rules.requireCi || checks.length > 0);
  const settledAt = quietSince + Math.max(rules.ciSettle, needsCi ? Math.min(ABSENT_CI_MS, rules.ciWait) : 0);
  if (seen.now < settledAt) {
    if (settledAt > (seen.job.endsAt ?? Infinity)) return park("time", waits.jobTime());
    return poll(state, "Checks may still register.", settledAt);
  }
  if (having("inconclusive").length > 0) return park("ci", waits.inconclusive(having("inconclusive")));
  if (notRun.length > 0) return park("person", waits.skippedOnDraft(notRun));
  const missing = pull.requiredChecks.filter((required) => !checks.some(({ name }) => name === required));
  if (missing.length > 0) return waitOrPark(state, waits.missing(missing, run.pull?.url));
  if (green || !rules.requireCi) return void 0;
  if (pull.mergeable === "blocked" && !pull.unsigned) return park("person", blockedBy(pull.unmet, run.pull?.url));
  return end("shipped", shipped.noCi(checks.length > 0));
}
function waitOrPark(state, reason, { brief = false } = {}) {
  const { now, job, landing } = state.seen;
  const maxWait = Math.max(state.rules.ciWait, brief ? BRIEF_WAIT_MS : 0);
  const parkedSince = !brief && state.run.parked?.reason.code === reason.code ? state.run.waitingSince : void 0;
  const deadline = Math.min((parkedSince ?? landing.since ?? now) + maxWait, job.endsAt ?? Infinity);
  if (now >= deadline) return park("ci", reason);
  return poll(state, reason.why, brief ? Math.min(deadline, now + 1e3) : deadline);
}
function poll({ run, seen }, why, deadline) {
  return { do: "wait", until: Math.min(seen.now + POLL_MS, deadline), for: why, keepLock: run.headStatus.updates > 0 };
}
function asPending(check, { run, seen }) {
  if (check.state !== "failed") return check;
  const { rerun } = run.headStatus;
  const replaced = rerun !== void 0 && rerun.checks.includes(check.key) && seen.now - rerun.at < RERUN_LAG_MS;
  if (replaced) return { ...check, state: "pending", detail: "failed, and is being run again" };
  return check.runUnfinished ? { ...check, state: "pending", detail: "failed, and its run is still going" } : check;
}
function onRed(failed, state, update) {
  const mayRerun = !state.run.headStatus.rerun && failed.some(({ runId }) => runId !== void 0);
  return mayRerun ? { do: "rerun", checks: failed } : asFeedback(failed, state, update);
}
function asFeedback(failed, { run, seen, held }, update) {
  const hold = held?.();
  if (hold) return hold;
  if (traitsOf(run).reverts) return { do: "read-failures", checks: failed };
  if (!seen.base) return look("base");
  const { red, contained } = seen.base;
  const ours = failed.filter(({ name }) => !red.includes(name));
  if (ours.length === 0) return park("person", waits.baseRed(failed));
  return run.headStatus.baseWasRed && !contained ? update() : { do: "read-failures", checks: ours };
}

// src/core/replies.ts
var COMMANDS = `| Command | What it does |
|---|---|
| \`/ralph revise [what]\` | Starts another round with your words first. Without words, takes the unresolved review threads. |
| \`/ralph stop\` | Ends the phase in flight and stops. The work so far is kept. |
| \`/ralph resume [answer]\` | Goes on after any ending, with a new budget, or approves a plan. Add words to answer a question. |
| \`/ralph plan [guidance]\` | On an issue: asks for a plan that splits it into stories, or for a better one. |
| \`/ralph ask QUESTION\` | Has the reviewer read the code and answer. It changes nothing. |
| \`/ralph review [what to look at]\` | On a person's pull request: runs the gates and posts one verdict. It pushes nothing. |
| \`/ralph help\` | Shows this list. |

A command is the first line of a new comment, review or reply by someone with write access. Edited ones are ignored. On Ralph's own pull request, requesting changes starts a round too.`;
var replies = {
  help: `Ralph takes these commands:

${COMMANDS}`,
  unknown: `That is not a command that Ralph knows. It takes these:

${COMMANDS}`,
  notRunning: "Ralph is not working on this, so there is nothing to stop.",
  notRestarting: "Ralph is not working on this, so there is nothing to stop now. A request for changes will not start it again: `/ralph resume` does.",
  notReverting: "Ralph is not working on this, so there is nothing to stop now. It will not revert this merge.",
  noRun: (label) => `Ralph has no run here. To start one, add the \`${label}\` label to an issue, or comment \`/ralph revise\` and what to change on a pull request.`,
  merged: "The pull request is already merged, so Ralph cannot change it. Open a new issue for the change and label it, or reopen the old one and label it again.",
  closed: "The pull request is closed, so Ralph will not change it. Reopen it and give the command again, or label the issue again to start afresh.",
  issueClosed: "The issue is closed, so Ralph will not work on it. Reopen it and give the command again.",
  fork: "This pull request comes from a fork, which Ralph cannot push to, and its code must not run with this repository's keys. Push the branch to this repository, open a pull request from it, and give the command there.",
  sharedBranch: "This pull request comes from a branch that Ralph merges into, and Ralph never pushes unreviewed work there. Make a branch from it, open a pull request from that, and give the command there.",
  onlyReverts: "Ralph's pull request only undoes a merge, and no agent works on it, so Ralph has stopped. To have it merged as it is, comment `/ralph resume`. To keep that change, close it.",
  planWhat: "`/ralph plan` is for an issue, and a story is not split again. To change this one, use `/ralph revise`.",
  alreadySplit: "This issue is already split. To change a story that has not started, edit it; to drop one, close it; to add one, attach a sub-issue and label this issue again.",
  askWhat: "Say what you want to know: `/ralph ask` and then your question.",
  editedSince: "Someone without write access has edited the issue since you asked. Read it as it is now, and ask again.",
  reviewWhat: "`/ralph review` is for an open pull request. To have the code looked at from here, use `/ralph ask`.",
  reviewsItsOwn: "Ralph reviews its own pull requests as it works on them. To have something looked at again, use `/ralph ask`; to have it changed, `/ralph revise`.",
  reviseWhat: "There is no unresolved review thread from someone with write access that Ralph has not taken up. Say what to change: `/ralph revise` and then your words."
};

// src/core/persons-pull.ts
var NEXT = {
  "ci-running": `When it has, ${LATER}.`,
  "ci-held": `Approve the run. When it has ended, ${LATER}.`,
  "ci-inconclusive": `Run it again. When it has ended, ${LATER}.`,
  "base-red": "Mend the base, and update this branch from it. If CI is still red then, comment `/ralph revise`."
};
function awaitPersonsCi(run, rules, seen, leave) {
  const { pull } = seen;
  if (!pull) return look("pull");
  if (pull.state === "merged") return end("merged", stops.merged(run));
  if (pull.state === "closed") return end("stopped", stops.pullClosed(run));
  if (pull.head !== run.head.commit) {
    const reason = waits.undecided("The pull request still shows an earlier commit.", run.pull?.url);
    return waitOrPark({ run, rules, seen, pull }, reason, { brief: true });
  }
  const expectsCi = !pull.draft && pull.mergeable !== "conflicts";
  const requiredChecks = expectsCi ? pull.requiredChecks : [];
  const ciAlone = { ...pull, requiredChecks, approvalsMissing: 0, mergeable: "yes", readyAt: void 0 };
  const state = { run, rules, seen, pull: ciAlone };
  const step = awaitCi(state, () => ({ do: "read-failures", checks: failedIn(pull) }));
  if (step && step.do !== "record") return step;
  if (step?.payload.type === "parked") {
    const { on, reason } = step.payload;
    return park(on, { ...reason, next: NEXT[reason.code] ?? reason.next });
  }
  return leave(shipped.personsPull(pull.checks.some(({ state: state2 }) => state2 === "passed")));
}
function endIfTakenBack(run, { people }) {
  const waitedForCi = !traitsOf(run).ownsChange && run.parked && run.headStatus.ships.length > 0;
  return waitedForCi && people?.tip !== run.branch?.tip ? end("stopped", stops.takenBack()) : void 0;
}
function readRedCi(run, { pull }) {
  if (run.feedback || run.iterations.length > run.renewed.iterations) return void 0;
  if (!pull) return look("pull");
  const checks = failedIn(pull);
  return checks.length > 0 ? { do: "read-failures", checks, beforeWork: true } : void 0;
}
function failedIn({ checks }) {
  return checks.filter(({ state }) => state === "failed");
}

// src/core/commands.ts
function applyCommand(run, people, pull) {
  const mayRestart = !isStopped(run) && !(run.needsLabel && people.issue?.labelled === false);
  const command = people.commands.find(({ id: id2, implied }) => !run.heard.has(id2) && (mayRestart || !implied));
  if (!command) return void 0;
  if (command.name === "label" && finishedPull(run, people) && people.issue?.open && people.issue.labelled) {
    return { do: "start-afresh", label: command };
  }
  let { effect, reply } = effectOf(command, run, people);
  if (reply === replies.reviseWhat && !traitsOf(run).ownsChange) {
    if (!pull) return look("pull");
    if (people.tip !== run.head.commit || failedIn(pull).length > 0) [effect, reply] = ["renew", void 0];
  }
  const { id, by, at, on, thread, words, threads, task, requestedChanges } = command;
  const payload = { type: "heard", id, by, givenAt: at, effect, parent: command.parent };
  if (effect === "renew" || effect === "steer") {
    Object.assign(payload, { words, threads, task, requestedChanges, labelled: people.issue?.labelled });
    if (command.name === "plan") payload.plan = "wanted";
    if (approves(command, run, people)) payload.plan = "approved";
    if (traitsOf(run).mayPlan) payload.stories = command.stories;
  }
  if (reply && on !== void 0 && command.name !== "label" && !command.implied)
    payload.reply = { on, thread, text: reply };
  return { do: "record", payload };
}
function endIfStopped(run, rules, people) {
  if (people.pull === "merged") return endMerged(run, people.mergeCommit);
  if (run.stoppedBy !== void 0) return end("stopped", stops.told(run.stoppedBy, rules));
  if (people.pull === "closed") return end("stopped", stops.pullClosed(run));
  if (people.issue && !people.issue.open) return end("stopped", stops.issueClosed(rules));
  if (people.parentStopped) return end("stopped", splits.parentStopped(traitsOf(run).parent ?? 0));
  if (people.issue && run.needsLabel && !people.issue.labelled) return end("stopped", stops.unlabelled(rules));
  return void 0;
}
function interrupts(run, rules, people) {
  const told = people.commands.some(({ id, name }) => name === "stop" && !run.heard.has(id));
  return told || endIfStopped(run, rules, people) !== void 0;
}
function effectOf(command, run, people) {
  if (command.name === "help") return { effect: "none", reply: replies.help };
  if (command.name === "unknown") return { effect: "none", reply: replies.unknown };
  const hasStoryLeft = !isStopped(run) && run.storyStates.some(({ status }) => status !== "done");
  const { outcome = "merged", reason } = run.ending ?? {};
  const followsParent = traitsOf(run).parent !== void 0 && (OUT_OF_TRIES.includes(outcome) || reason?.code === PARENT_STOPPED);
  if (command.name === "stop" && run.ending?.merge) return { effect: "stop", reply: replies.notReverting };
  if (command.name === "stop") {
    if (!run.ending || hasStoryLeft || followsParent) return { effect: "stop" };
    const mayRestart = people.pull === "open" && traitsOf(run).ownsChange && !traitsOf(run).reverts && !isStopped(run);
    return mayRestart ? { effect: "stop", reply: replies.notRestarting } : { effect: "none", reply: replies.notRunning };
  }
  const finished = finishedPull(run, people);
  if (finished) return { effect: "none", reply: replies[finished] };
  if (people.issue && !people.issue.open) return { effect: "none", reply: replies.issueClosed };
  if (command.name === "label" && !people.issue?.labelled) return { effect: "none" };
  if (traitsOf(run).reverts && (command.name === "plan" || command.name === "revise"))
    return command.implied ? { effect: "none" } : { effect: run.ending ? "none" : "stop", reply: replies.onlyReverts };
  if (command.name === "plan" && !traitsOf(run).mayPlan) return { effect: "none", reply: replies.planWhat };
  if (command.name === "plan" && run.stories.length > 0) return { effect: "none", reply: replies.alreadySplit };
  if (command.implied && Date.parse(command.at) < (run.reviewsTakenAt ?? 0)) return { effect: "none" };
  const nothingSaid = !command.words && !command.threads?.length;
  if (command.name === "revise" && nothingSaid && !run.needsWork) return { effect: "none", reply: replies.reviseWhat };
  return { effect: command.name === "revise" && traitsOf(run).inTerminal && !run.ending ? "steer" : "renew" };
}
function isStopped({ stoppedBy, ending }) {
  return stoppedBy !== void 0 || ending?.outcome === "stopped";
}
function noteUnread({ unread: known }, { unread }) {
  const same = !unread || unread.followUps === known.followUps && unread.bots.join() === known.bots.join();
  return same ? void 0 : { do: "record", payload: { type: "unread", ...unread } };
}
function finishedPull(run, people) {
  if (run.ending?.outcome === "merged" || people.pull === "merged") return traitsOf(run).reverts ? void 0 : "merged";
  return people.pull === "closed" ? "closed" : void 0;
}

export {
  blockedBy,
  checksSinceReady,
  skipsMatter,
  WILL_BE_UNSIGNED,
  shipped,
  vetoOf,
  awaitCi,
  waitOrPark,
  asFeedback,
  awaitPersonsCi,
  endIfTakenBack,
  readRedCi,
  replies,
  applyCommand,
  endIfStopped,
  interrupts,
  isStopped,
  noteUnread
};
