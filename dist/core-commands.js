import {
  OUT_OF_TRIES,
  PARENT_STOPPED,
  approves,
  end,
  look,
  park,
  splits,
  traitsOf
} from "./core-fold.js";
import {
  shipReviews
} from "./core-run.js";
import {
  dollars
} from "./core-spending.js";

// src/core/waits.ts
var LATER = "the next sweep goes on, or comment `/ralph resume`";
var waits = {
  jobTime: () => ({
    code: "job-time",
    why: "The next phase might not end within `job-time`.",
    next: `Nothing is lost: ${LATER}. If this keeps happening, set \`job-time\` above the phases' timeouts.`
  }),
  interrupted: (next) => ({
    code: "interrupted",
    why: "Ralph was interrupted.",
    next: `The work so far is kept. To go on, ${next}.`
  }),
  rateLimit: (agents, until) => ({
    code: "rate-limit",
    why: `A rate or usage limit holds ${agents.map(({ id }) => `\`${id}\``).join(" and ")} until about ${clock(until)}.`,
    next: `After that, ${LATER}. List a second agent to have it take over.`
  }),
  callsPerHour: (limit, until) => ({
    code: "max-calls-per-hour",
    why: `\`max-calls-per-hour\` (${limit}) allows no call until ${clock(until)}.`,
    next: `After that, ${LATER}.`
  }),
  outage: (message) => ({
    code: "outage",
    why: "GitHub is failing or limiting requests.",
    detail: message,
    next: `Nothing is lost: ${LATER}.`
  }),
  held: (checks) => ({
    ...naming(checks),
    code: "ci-held",
    why: "CI is held until someone with write access approves it. GitHub holds every run that the job's own token causes.",
    next: "Approve the run, and Ralph goes on when it ends. To avoid the hold, give Ralph a GitHub App (`app-id` and `private-key`) or a personal access token (`github-token`)."
  }),
  actionRequired: (checks) => ({
    ...naming(checks),
    code: "ci-action-required",
    why: "A check asks for someone to act.",
    next: `Open it and do what it asks. Then ${LATER}.`
  }),
  skippedOnDraft: (checks) => ({
    ...naming(checks),
    code: "ci-skipped",
    why: "A check was skipped while the pull request was a draft, and has not run since it was marked ready.",
    next: "To start it, close the pull request and reopen it; Ralph goes on when CI ends. For later runs, list `ready_for_review` in that workflow's `pull_request` types, and give Ralph a GitHub App or a personal access token: with the job's own token, marking ready starts no workflow."
  }),
  running: (checks) => ({
    ...naming(checks),
    code: "ci-running",
    why: "CI has not finished.",
    next: "Ralph goes on when CI ends (on `workflow_run`), or at the next sweep."
  }),
  missing: (names, link) => ({
    code: "ci-missing",
    why: "A required check has not reported on this commit.",
    detail: names.join("\n"),
    link,
    next: `See that its workflow runs for this pull request, whatever paths it changes. Then ${LATER}.`
  }),
  inconclusive: (checks) => ({
    ...naming(checks),
    code: "ci-inconclusive",
    why: "A check was cancelled, or ended without passing or failing.",
    next: "Run it again, and Ralph goes on when it ends."
  }),
  baseRed: (checks) => ({
    ...naming(checks),
    code: "base-red",
    why: "CI is red, but the same check is red on the base branch, so Ralph spends no iteration on it.",
    next: `Mend the base. Then ${LATER}; Ralph merges the base in and CI runs again.`
  }),
  vetoed: (writers, { link, revised }) => ({
    code: "changes-requested",
    why: `${writers.map((login) => `\`${login}\``).join(" and ")} requested changes.`,
    link,
    next: `${revised ? "Review the pull request again, or comment `/ralph revise` and what is still to change" : "Comment `/ralph revise` to have them made"}. Ralph goes on once that review is dismissed or turns into an approval.`
  }),
  approval: (missing, link) => ({
    code: "needs-approval",
    why: `The branch's rules require ${missing} more approving review${missing === 1 ? "" : "s"}.`,
    link,
    next: "Approve the pull request, and Ralph goes on."
  }),
  reviewRefused: (detail, link) => ({
    code: "needs-approval",
    why: "The branch's rules block the merge: it needs an approving review or a resolved conversation.",
    detail,
    link,
    next: `Approve the pull request and resolve its open conversations. Then ${LATER}.`
  }),
  inQueue: (link) => ({
    code: "in-queue",
    why: "The pull request is in the merge queue.",
    link,
    next: "Ralph goes on when the queue's CI ends (on `workflow_run`), or at the next sweep. To hold it, take it out of the queue."
  }),
  takenOutOfQueue: (by, link) => ({
    code: "hold-queue",
    why: `The merge is held, because \`${by}\` took the pull request out of the merge queue.`,
    link,
    next: "When this may merge, comment `/ralph resume`, or add it to the queue again."
  }),
  droppedFromQueue: ({ why, detail }, link) => ({
    code: "queue-removed",
    why: "The merge queue dropped the pull request, though no check failed on it.",
    detail,
    link,
    next: why === "conflict" ? "It conflicts with a change ahead of it. Ralph goes on once the base has moved, or comment `/ralph resume`." : `${why === "timeout" ? "See that the required checks run on `merge_group`" : "Mend the cause"}, then comment \`/ralph resume\`.`
  }),
  draft: (link) => ({
    code: "draft",
    why: "Someone turned the pull request back into a draft.",
    link,
    next: `Mark it ready. Then ${LATER}.`
  }),
  undecided: (detail, link) => ({
    code: "not-mergeable-yet",
    why: "GitHub does not say that this commit can be merged yet.",
    detail,
    link,
    next: `Nothing is lost: ${LATER}.`
  }),
  busy: () => ({
    code: "base-busy",
    why: "The base branch is too busy: other merges keep coming first.",
    next: `Nothing is lost: ${LATER}.`
  })
};
function naming(checks) {
  return {
    detail: checks.map(({ name, detail }) => `${name}: ${detail}`).join("\n"),
    link: checks.find(({ url }) => url)?.url
  };
}
function clock(time) {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

// src/core/push-failure.ts
var SIGNING_KEY = "`signing-key` (in a terminal, `RALPH_SIGNING_KEY`) to an SSH key that the token's owner has added to GitHub as a signing key";
var NAME_CLASH = /'(refs\/\S+)' exists; cannot create|directory.file conflict|refname conflict/i;
var FAILURES = [
  ["passing", /fatal error in commit_refs/i],
  ["secret", /\bGH009\b|contains? secrets|secrets? detected|push protection/i],
  ["files", /\bGH00[18]\b|large files detected|exceeds (the )?maximum/i],
  ["message", /commit message/i],
  // GitHub words no two of its rules for files alike, but each reason speaks of the file.
  [
    "files",
    /^(?=[^]*(GH013|rule violations|pre-receive hook declined))[^]*\s((max_)?files?|paths?|extensions?)[\s_:.]/i
  ],
  ["passing", /unable to determine if workflow can be/i],
  ["workflows", /create or update workflow/i],
  ["signatures", /verified signatures|signed commits|must be signed/i],
  ["name-clash", NAME_CLASH],
  ["other", /(error:|HTTP) 40[34]|rejected\] \(.*(declined|denied|refusing)/i],
  ["passing", /rejected\] \((failure|failed)\)/],
  ["other", /\s(declined|denied|refusing)/i],
  ["passing", /cannot lock ref|failed to update ref|atomic transaction failed/i],
  [
    "passing",
    /(error:|HTTP) (429|5\d\d)|could not resolve|(failed to|couldn't) connect|connection (reset|refused)|timed out|too slow|early EOF|hung up unexpectedly|empty reply|unexpected disconnect|recv failure|internal server error/i
  ]
];
function failureOf(words) {
  const reasons = words.replace(/required (status check|workflow) .*/gi, "");
  return FAILURES.find(([, pattern]) => pattern.test(reasons))?.[0] ?? "other";
}
function isContentFault(failure) {
  return failure === "secret" || failure === "files" || failure === "message";
}
function clashes(ref, other) {
  return ref.startsWith(`${other}/`) || other.startsWith(`${ref}/`);
}
function clashText(ref, other) {
  return `'${other}' exists; cannot create '${ref}'`;
}
function cureOf(words) {
  switch (failureOf(words)) {
    case "name-clash": {
      const ref = NAME_CLASH.exec(words)?.[1];
      if (!ref) return "Rename the branch that is in the way";
      return `Rename ${ref.startsWith("refs/heads/") ? "the branch" : "or delete the ref"} \`${ref.replace(/^refs\/heads\//, "")}\``;
    }
    case "signatures":
      return `Set ${SIGNING_KEY}`;
    default:
      return void 0;
  }
}
function journalCure(words) {
  const cure = cureOf(words);
  if (cure) return `${cure}, or set \`journal-refs\` to another prefix.`;
  if (isContentFault(failureOf(words))) return "Exempt the journal from that rule, or allow what it found.";
  return "Give the token `contents: write` (in a workflow, under `permissions`). If it has that and custom refs are refused, set `journal-refs` to a branch prefix such as `ralph-journal`.";
}

// src/core/reasons.ts
var stops = {
  merged: (run) => ({
    code: "merged",
    why: `The pull request is merged into \`${run.branch?.base}\`.`,
    next: "Nothing is left to do."
  }),
  onlyWorkflows: () => ({
    code: "only-workflows",
    why: "The worker changed only workflow files, which Ralph never pushes: they would run with this repository's secrets.",
    next: "Read the patch that Ralph posted, and apply it yourself with `git apply`. It has not been reviewed."
  }),
  told: (by, rules) => ({
    code: "told-to-stop",
    why: `\`${by}\` told Ralph to stop.`,
    next: `To go on, ${rules.howToResume}.`
  }),
  pullClosed: (run) => ({
    code: "pull-closed",
    why: "The pull request was closed.",
    next: `To go on, reopen it and comment \`/ralph resume\`.${traitsOf(run).issue !== void 0 ? " To start afresh, label the issue again." : ""}`
  }),
  takenBack: () => ({
    code: "pushed-since",
    why: "Someone has pushed since the SHIP, so Ralph leaves the pull request to them.",
    next: "To have it reviewed and repaired again, comment `/ralph revise`."
  }),
  issueClosed: (rules) => ({
    code: "issue-closed",
    why: "The issue was closed.",
    next: `To go on, reopen it and ${rules.howToResume}.`
  }),
  unlabelled: (rules) => ({
    code: "unlabelled",
    why: "The label was taken off the issue, or was last added by someone without write access.",
    next: `To go on, add the label again or ${rules.howToResume}.`
  }),
  blocked: (problem, rules) => ({
    code: "blocked",
    why: "The worker cannot go on without a person.",
    detail: problem,
    next: `Give it what it needs, then ${withAnswer(rules)}.`
  }),
  question: (question, rules) => ({
    code: "question",
    why: "The reviewer has a question that only a person can decide.",
    detail: question,
    next: `Decide it, then ${withAnswer(rules)}.`
  }),
  stuck: (repeats, run, rules) => ({
    code: "breaker-open",
    why: `The circuit breaker is open. ${repeats}${run.iterations.every(({ head }) => head.empty) ? " The worker has changed nothing." : ""}`,
    next: `Make the task more precise, give a hint or try a stronger worker, then ${rules.howToResume}.`
  }),
  /** The ending keeps its code, which scripts read. A worker that is blocked or fails has its own cure. */
  baseFailsToo: ({ outcome, reason }, gate, rules) => ({
    ...reason,
    why: `${reason.why} The base is red: the gate that still fails also fails on the base, without this change.`,
    detail: [reason.detail, `$ ${gate}`].filter(Boolean).join("\n\n"),
    next: outcome === "stuck" || outcome === "exhausted" ? `Mend the base, or \`setup\` or the gate if the fault is there. If the task is to mend it, give a hint. Then ${rules.howToResume}.` : reason.next
  }),
  iterations: (rules) => ({
    code: "max-iterations",
    why: `The run used all of \`max-iterations\` (${rules.maxIterations}).`,
    next: `For as many again, ${rules.howToResume}. If it is not getting closer, split the task.`
  }),
  cost: (cost, rules) => ({
    code: "max-cost",
    why: `The run has spent ${dollars(cost)}, and \`max-cost\` is ${dollars(rules.maxCost ?? 0)}.`,
    next: `To spend as much again, ${rules.howToResume}.`
  }),
  duration: (rules) => ({
    code: "max-duration",
    why: "The run used all of `max-duration`.",
    next: `For as long again, ${rules.howToResume}.`
  }),
  uncounted: (agent, rules) => ({
    code: "cost-unknown",
    why: `\`${agent}\` reported no cost, so \`max-cost\` cannot be kept.`,
    next: `Give its price in \`prices\`, or remove \`max-cost\`, then ${rules.howToResume}.`
  }),
  noPrice: (agent, problem, rules) => ({
    code: "cost-unknown",
    why: `\`${agent}\` reports no cost and its model has no known price, so a limit on cost cannot be kept. The request was not sent.`,
    detail: problem,
    next: `Give its price in \`prices\`, such as \`${agent} 1.25 10\` (dollars for a million input and output tokens), then ${rules.howToResume}.`
  }),
  workerFails: (problem, rules) => ({
    code: "worker-failed",
    why: "The worker failed three times in a row.",
    detail: problem,
    next: `Mend the cause (if it ran out of time, raise \`work-timeout\`), then ${rules.howToResume}.`
  }),
  reviewerSilent: (problem, rules) => ({
    code: "no-verdict",
    why: "The reviewer was asked twice and gave no verdict.",
    detail: problem,
    next: `Mend the cause (if it ran out of time, raise \`review-timeout\`), then ${rules.howToResume}.`
  }),
  keyRefused: (agent, message, rules) => ({
    code: "key-refused",
    why: `The model provider refused the key or login of \`${agent}\`.`,
    detail: message,
    next: `Put a working API key in Ralph's environment (in a workflow, the step's \`env\`), then ${rules.howToResume}.`
  }),
  needsDocker: (command, rules) => ({
    code: "needs-docker",
    why: "A command needs Docker, which the sandbox hides because it would give the worker's code the whole machine.",
    detail: command,
    next: `Leave those tests to CI, or set \`sandbox: off\`, then ${rules.howToResume}.`
  }),
  programMissing: (program, detail, rules) => ({
    code: "program-missing",
    why: `A gate needs \`${program}\`, which is not installed here.`,
    detail,
    next: `Install it before Ralph runs (in a workflow, in an earlier step) or in \`setup\`, or mend \`gates\`. Then ${rules.howToResume}.`
  }),
  setupFailed: (output, rules) => ({
    code: "setup-failed",
    why: "The `setup` command failed twice.",
    detail: output,
    next: `Mend the command or the project, then ${rules.howToResume}.`
  }),
  pushRefused: (message, rules) => ({
    code: "push-refused",
    why: "GitHub refused the push to the branch, so the newest work is not on it and has not been reviewed.",
    detail: message,
    next: `${pushCure(message)}, then ${rules.howToResume}.`
  }),
  nameClash: (clash, rules) => ({
    code: "push-refused",
    why: "Ralph cannot make its branch, because another branch's name is in the way: git cannot have both `a` and `a/b`.",
    detail: clash,
    next: `${pushCure(clash)}, then ${rules.howToResume}.`
  }),
  deaths: (rules) => ({
    code: "died",
    why: "Ralph was killed or cancelled three times in the same phase.",
    next: `Look in its log for a lack of memory or disk, or a \`timeout-minutes\` below \`job-time\`, then ${rules.howToResume}.`
  }),
  expired: (wait, rules) => ({
    ...wait,
    code: "waited-too-long",
    why: `Ralph gave up after seven days of waiting. ${wait.why}`,
    next: `Mend what it waits for, then ${rules.howToResume}.`
  }),
  error: (message, rules) => ({
    code: "error",
    why: "Ralph met an error.",
    detail: message,
    next: `Mend the cause, then ${rules.howToResume}.`
  })
};
function pushCure(message) {
  if (isContentFault(failureOf(message))) return "Exempt the branch from that rule, or allow what it found";
  return cureOf(message) ?? "Give the token `contents: write` and let it push to the branch (see the repository's rulesets)";
}
function withAnswer({ howToResume }) {
  return howToResume.includes("/ralph") ? `${howToResume} followed by your answer` : howToResume;
}

// src/core/veto.ts
function vetoOf(run, pull) {
  return pull?.vetoes.length ? waits.vetoed(pull.vetoes, { link: run.pull?.url, revised: run.instructions.length > 0 }) : void 0;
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
  noRun: (label) => `Ralph has no run here. To start one, add the \`${label}\` label to an issue, or comment \`/ralph revise\` and what to change on a pull request.`,
  merged: "The pull request is already merged, so Ralph cannot change it. Open a new issue for the change and label it, or reopen the old one and label it again.",
  closed: "The pull request is closed, so Ralph will not change it. Reopen it and give the command again, or label the issue again to start afresh.",
  issueClosed: "The issue is closed, so Ralph will not work on it. Reopen it and give the command again.",
  fork: "This pull request comes from a fork, which Ralph cannot push to, and its code must not run with this repository's keys. Push the branch to this repository, open a pull request from it, and give the command there.",
  sharedBranch: "This pull request comes from a branch that Ralph merges into, and Ralph never pushes unreviewed work there. Make a branch from it, open a pull request from that, and give the command there.",
  planWhat: "`/ralph plan` is for an issue, and a story is not split again. To change this one, use `/ralph revise`.",
  alreadySplit: "This issue is already split. To change a story that has not started, edit it; to drop one, close it; to add one, attach a sub-issue and label this issue again.",
  askWhat: "Say what you want to know: `/ralph ask` and then your question.",
  editedSince: "Someone without write access has edited the issue since you asked. Read it as it is now, and ask again.",
  reviewWhat: "`/ralph review` is for an open pull request. To have the code looked at from here, use `/ralph ask`.",
  reviewsItsOwn: "Ralph reviews its own pull requests as it works on them. To have something looked at again, use `/ralph ask`; to have it changed, `/ralph revise`.",
  reviseWhat: "There is no unresolved review thread from someone with write access that Ralph has not taken up. Say what to change: `/ralph revise` and then your words."
};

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
function readyAtOf({ leftDraftAt }, { readyAt, draft }) {
  return draft ? void 0 : readyAt ?? (leftDraftAt && leftDraftAt - SLACK_MS);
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
  if (!seen.base) return look("base");
  const { red, contained } = seen.base;
  const ours = failed.filter(({ name }) => !red.includes(name));
  if (ours.length === 0) return park("person", waits.baseRed(failed));
  return run.headStatus.baseWasRed && !contained ? update() : { do: "read-failures", checks: ours };
}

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
  if (people.pull === "merged") return end("merged", stops.merged(run));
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
  if (command.name === "stop")
    return run.ending && !hasStoryLeft && !followsParent ? { effect: "none", reply: replies.notRunning } : { effect: "stop" };
  const finished = finishedPull(run, people);
  if (finished) return { effect: "none", reply: replies[finished] };
  if (people.issue && !people.issue.open) return { effect: "none", reply: replies.issueClosed };
  if (command.name === "label" && !people.issue?.labelled) return { effect: "none" };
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
  if (run.ending?.outcome === "merged" || people.pull === "merged") return "merged";
  return people.pull === "closed" ? "closed" : void 0;
}

export {
  failureOf,
  isContentFault,
  clashes,
  clashText,
  journalCure,
  stops,
  LATER,
  waits,
  blockedBy,
  checksSinceReady,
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
