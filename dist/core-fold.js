import {
  MAX_REFUSED_HOSTS,
  RESOLVE_THREADS,
  STATUS_KEY,
  initialHeadStatus,
  knownOfBase,
  needsPush,
  redOnBase
} from "./core-run.js";
import {
  dollars
} from "./core-spending.js";
import {
  quotedName
} from "./core-names.js";

// src/core/subjects.ts
var TRAITS = {
  issue: ({ number, parent, formerParent }) => ({
    ownsChange: true,
    number,
    issue: number,
    parent,
    formerParent,
    mayPlan: parent === void 0
  }),
  pull: ({ number }) => ({ ownsChange: false, number }),
  story: (story) => ({ ownsChange: true, ticks: story }),
  increment: () => ({ ownsChange: true, standingTask: true }),
  local: () => ({ ownsChange: true, inTerminal: true, mayPlan: true }),
  revert: ({ of }) => {
    const { number, issue, parent, ticks } = traitsOf({ subject: of });
    return { ownsChange: true, number, issue, parent, reverts: { plan: ticks?.plan } };
  }
};
function traitsOf({ subject }) {
  return rowOf(TRAITS, subject);
}
function asStoryOf(parent, subject) {
  return parent !== void 0 && subject.kind === "issue" ? { ...subject, parent } : subject;
}
function workOf(subject) {
  return subject.kind === "revert" ? subject.of : subject;
}
function revertOf(subject) {
  return { kind: "revert", of: workOf(subject) };
}
function withoutParent(subject) {
  return subject.kind === "issue" ? { kind: "issue", number: subject.number, formerParent: subject.parent } : subject;
}
function rowOf(table, subject) {
  return table[subject.kind](subject);
}

// src/core/waits.ts
var LATER = "the next sweep goes on, or comment `/ralph resume`";
var MAX_WAIT_MS = 7 * 24 * 36e5;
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

// src/core/broken-base-reasons.ts
var MENDED = "base-mended";
var NOT_REVERTED = {
  report: "",
  "not-own": "Ralph reverts only what it merged itself, and only if all of it is its own work.",
  conflict: "A revert would conflict with later commits, so that is left to you.",
  twice: "It was the second try, so Ralph has stopped.",
  "no-earlier-result": "The commit before it has no result to compare, so the merge may not be the cause.",
  "not-rerun": "It was not run again, so the merge may not be the cause. Ralph re-runs only a workflow whose jobs all ran on the pull request, never a deploy or a release, and it needs `actions: write`.",
  "still-red": "It was failing before this merge too, which has not mended it.",
  "far-behind": "Too many commits have followed to tell whether the merge is still the cause."
};
var PROVEN = [void 0, "report", "not-own", "conflict", "twice"];
function isProven({ code }) {
  return PROVEN.includes(code);
}
function whatBroke({ broke, branch }) {
  if (!broke) return "";
  const names = [...new Set(broke.checks.map(({ name }) => quotedName(name)))];
  const checks = `${names.slice(0, 5).join(", ")}${names.length > 5 ? ` and ${names.length - 5} more` : ""}`;
  const merge = `merge of #${broke.pull} (${broke.commit.slice(0, 7)})`;
  const reverted = broke.revertedBy ? ` #${broke.revertedBy} has reverted it.` : "";
  return isProven(broke) ? `The ${merge} broke \`${branch?.base}\`: ${checks} passed on the commit before it, and failed on it, also when run again.${reverted}` : `On \`${branch?.base}\`, ${checks} failed on the ${merge}.`;
}
var brokenBase = {
  reported(run, broke) {
    const { code = "report", revertedBy, paths = [] } = broke;
    const conflicts = paths.length > 0 && `The revert conflicts in:
${paths.join("\n")}
`;
    return {
      code: revertedBy ? "reverted" : isProven(broke) ? "broke-base" : "red-on-base",
      why: [whatBroke(run), NOT_REVERTED[code]].filter(Boolean).join(" "),
      detail: [conflicts, broke.log].filter(Boolean).join("\n"),
      link: broke.link,
      next: revertedBy ? "To try again with this log, comment `/ralph resume`, with a hint if you have one." : "To have Ralph repair it with this log, comment `/ralph resume`. Or mend it or revert it yourself."
    };
  },
  left: (run, because, detail) => ({
    code: "revert-left",
    why: `${whatBroke(run)} Ralph leaves the revert to you, because ${because}.`,
    detail,
    link: run.pull?.url,
    next: "Merge the revert yourself, or close it and mend the base. Once it is merged, `/ralph resume` tries the task again."
  }),
  undone: (run) => ({
    code: "already-reverted",
    why: `${whatBroke(run)} Someone else has undone it, so there is nothing left to revert.`,
    next: "Close the revert. To try the task again, then add the label again."
  }),
  mayBeMended: (run) => ({
    code: "base-ci-running",
    why: `CI is running on a newer commit of \`${run.branch?.base}\`, which may have mended it.`,
    next: `When that has ended, ${LATER}.`
  }),
  mended: (run) => ({
    code: MENDED,
    why: `\`${run.branch?.base}\` is green again, so Ralph does not revert #${run.broke?.pull}.`,
    next: "Nothing is left to do."
  })
};
var CONVENTIONAL = /^[a-z]+(?:\([^)]*\))?!?: /;
function revertMessage({ title, commit, pull }) {
  const subject = CONVENTIONAL.test(title) ? `revert: ${title}` : `Revert "${title}"`;
  return `${subject}

This reverts commit ${commit}.
CI on the base has failed since pull request ${pull} was merged.`;
}

// src/core/fold-broken-base.ts
var BROKEN_BASE_FOLDS = {
  cleared(run) {
    run.cleared = true;
  }
};
function followMerge(run, { broke }, before) {
  if (!broke || !before) return run;
  const { labelledAt, startedBy, stoppedBy } = before;
  const { issue, reverts } = traitsOf(run);
  Object.assign(run, { broke, labelledAt, startedBy, stoppedBy, reportsOnly: broke.code !== void 0 });
  run.callsOfEarlierRuns = [...before.callsOfEarlierRuns ?? [], ...before.calls];
  if (issue !== void 0 && !broke.revertedBy) run.outbox.push({ kind: "reopen", key: `reopen-${broke.commit}` });
  if (reverts) {
    run.outbox.push({ kind: "reverting", key: `reverting-${broke.commit}` });
    Object.assign(run, { needsWork: false, message: revertMessage(broke), commentsRead: before.commentsRead });
  } else {
    run.feedback = { from: "base", text: broke.log };
    run.baseAtFault = run.reportsOnly;
  }
  return run;
}

// src/core/findings.ts
var SAME_FINDING = 0.8;
function identifyFindings(raised, known, similarity) {
  const taken = /* @__PURE__ */ new Set();
  let count = known.length;
  return raised.map((finding) => {
    const free = known.filter(({ id: id2 }) => !taken.has(id2));
    const match = free.find(({ id: id2, open }) => open && id2 === finding.id) ?? free.find(({ path, text }) => path === finding.path && similarity(text, finding.text) >= SAME_FINDING);
    const id = match?.id ?? `F${++count}`;
    taken.add(id);
    return { ...finding, id };
  });
}
function trackFindings(known, { agent, review }) {
  const returned = [];
  const wasOpen = new Set(known.filter(({ open }) => open).map(({ id }) => id));
  for (const finding of known)
    finding.open &&= review.verdict === "SHIP" && finding.blocker && finding.raisedBy !== agent;
  for (const finding of review.findings) {
    const earlier = known.find((other) => other.id === finding.id);
    const { id, blocker, text, path, line } = finding;
    if (!earlier) known.push({ id, blocker, text, path, line, open: true, raisedBy: agent });
    else {
      if (finding.blocker && !wasOpen.has(finding.id)) returned.push(finding.id);
      Object.assign(earlier, finding, { open: true, raisedBy: agent });
    }
  }
  return returned;
}

// src/core/split-reasons.ts
var PARENT_STOPPED = "parent-stopped";
var OUT_OF_TRIES = ["failed", "stuck", "exhausted"];
var MISSING = "missing--";
var splits = {
  drafted: ({ length }) => ({
    code: "plan-drafted",
    why: `The reviewer said SHIP to a plan of ${length} stories.`,
    next: "Read the plan, and edit it as you like."
  }),
  proposed: ({ length }, rules) => ({
    code: "plan-proposed",
    why: `A plan of ${length} stories is posted on the issue, and waits for your approval.`,
    next: `To have them worked on, ${rules.howToResume}. For another plan, comment \`/ralph plan\` and what to change.`
  }),
  going: (states) => ({
    code: "stories-open",
    why: `${progress(states)}.`,
    next: "Ralph goes on with the rest, in this job or at the next sweep. To stop them all, comment `/ralph stop` here."
  }),
  held: (states) => ({
    code: "stories-held",
    why: `${progress(states)}, and none can go on without you.`,
    next: `See to ${states.flatMap(({ status, number }) => status === "held" ? `#${number}` : []).join(" and ")}. To do without a story, close it. Ralph goes on then, or at the next sweep.`
  }),
  spent: (costUsd, rules) => ({
    code: "max-total-cost",
    why: `The issue and its stories have spent ${dollars(costUsd)}, which reaches \`max-total-cost\`.`,
    next: `For as much again, ${rules.howToResume}.`
  }),
  spentByFormerParent: (parent, costUsd, rules) => ({
    code: "max-total-cost",
    why: `This was a story of #${parent}. That and its stories have spent ${dollars(costUsd)}, which reaches \`max-total-cost\`.`,
    next: `For as much again, ${rules.howToResume}.`
  }),
  whole: ({ summary }) => ({
    code: "merged",
    why: "Every story is done, and the reviewer finds that the base now does all that this issue asks.",
    detail: summary || void 0,
    next: "Nothing is left to do."
  }),
  waived: ({ criteria }) => ({
    code: "criteria-waived",
    why: "Every story is done, and the reviewer said SHIP to the whole, but waived what no change could show.",
    detail: criteria.flatMap(({ waived, text, evidence }) => waived ? `${text}
  ${evidence}` : []).join("\n"),
    next: "See to what was waived, and close the issue yourself."
  }),
  othersOpen: (numbers) => ({
    code: "sub-issues-open",
    why: `Every story is done, and the reviewer said SHIP to the whole, but the issue has other open sub-issues: ${numbers.map((number) => `#${number}`).join(", ")}.`,
    next: "To have them worked on, take the label off and add it again. Otherwise close the issue yourself."
  }),
  heldOpen: (label) => ({
    code: "hold-label",
    why: `Every story is done, and the reviewer said SHIP to the whole, but the label ${quotedName(label)} keeps the issue open.`,
    next: "Take it off when this may close. Ralph goes on then, or at the next sweep."
  }),
  fallsShort: (review, rules) => ({
    code: "falls-short",
    why: "Every story is done, and one more for what was missing, but the reviewer finds that the whole still falls short.",
    detail: missingIn(review),
    next: `If you disagree, close the issue. To have it judged again, with one more pull request if need be, ${rules.howToResume}.`
  }),
  parentStopped: (parent) => ({
    code: PARENT_STOPPED,
    why: `This is a story of #${parent}, which has been stopped.`,
    next: `It goes on when #${parent} does.`
  }),
  parentSpent: (parent) => ({
    code: PARENT_STOPPED,
    why: `This is a story of #${parent}, which has reached \`max-total-cost\`.`,
    next: `It goes on when #${parent} does.`
  })
};
function missingIn({ summary, findings, criteria, overruled }) {
  const points = [
    ...findings.map(({ path, line, text }) => `- ${path ? `${path}${line ? `:${line}` : ""}: ` : ""}${text}`),
    ...criteria.flatMap(
      ({ met, waived, text, evidence }) => met || waived ? [] : `- Not shown: ${text} ${evidence}`.trim()
    )
  ];
  return [points.join("\n"), summary, overruled].filter(Boolean).join("\n\n");
}
function progress(states) {
  return `${states.filter(({ status }) => status === "done").length} of ${states.length} stories are done`;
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
    why: `The ${traitsOf(run).reverts ? "revert" : "pull request"} is merged into \`${run.branch?.base}\`.`,
    next: traitsOf(run).reverts ? "Ralph goes back to the task." : "Nothing is left to do."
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

// src/core/steps.ts
function isPhase(step) {
  return ["work", "gates", "examine", "review"].includes(step.do);
}
function needsHistory(step) {
  if (step.do === "post") return step.post.kind === "review";
  return !["record", "wait", "set-ready", "rerun", "read-failures", "open-stories"].includes(step.do);
}
function look(at) {
  return { do: "look", at };
}
function end(outcome, reason) {
  return { do: "record", payload: { type: "ended", outcome, reason } };
}
function endMerged(run, commit) {
  const merge = commit ? { commit } : void 0;
  return { do: "record", payload: { type: "ended", outcome: "merged", reason: stops.merged(run), merge } };
}
function park(on, reason) {
  return { do: "record", payload: { type: "parked", on, reason } };
}

// src/core/plan.ts
function planningOf(run, { split }) {
  if (run.planWanted) return "wanted";
  const { mayPlan, issue } = traitsOf(run);
  const isUntouched = !run.pull && run.head.empty && !run.head.withheld;
  return run.plan || split !== "off" && mayPlan && issue !== void 0 && isUntouched ? "allowed" : void 0;
}
function afterPlanShips(run, rules) {
  if (!run.plan) return void 0;
  if (!run.branch) return end("shipped", splits.drafted(run.plan));
  if (rules.split === "auto") return { do: "record", payload: { type: "split", stories: run.plan } };
  if (!run.proposedAt) return { do: "record", payload: { type: "proposed" } };
  return park("person", splits.proposed(run.plan, rules));
}
function approves({ name, at }, { proposedAt, needsWork, outbox }, { planPostedAt }) {
  if (name !== "resume" || needsWork || proposedAt === void 0) return false;
  const shownAt = planPostedAt ?? (outbox.some(({ kind }) => kind === "plan") ? Infinity : proposedAt);
  return Date.parse(at) >= Math.floor(shownAt / 1e3) * 1e3;
}
function planKey({ startedAt, iterations }) {
  return `plan-${startedAt}-${iterations.length}`;
}

// src/core/fold-split.ts
var SPLIT_FOLDS = {
  proposed(run, _, at) {
    run.proposedAt = at;
    run.outbox.push({ kind: "plan", key: planKey(run), stories: run.plan ?? [] });
  },
  split(run, { stories, missing }) {
    addStories(run, stories);
    run.addedMissing = missing;
  },
  "stories-opened"(run, { numbers }) {
    const left = [...numbers];
    run.stories = run.stories.map((story) => ({ ...story, number: story.number ?? left.shift() }));
  },
  "stories-seen"(run, { states }) {
    run.storyStates = states;
    run.storiesDone &&= states.every(({ status }) => status === "done");
  },
  "stories-done"(run, { head }) {
    Object.assign(run, { head, storiesDone: true, needsWork: false, feedback: void 0 });
    run.headStatus = { ...initialHeadStatus(), noAnswers: run.headStatus.noAnswers };
    run.reviews.clear();
  }
};
function hearForSplit(run, { plan, stories = [] }, at) {
  if (run.ending?.reason.code === "max-total-cost") run.totalSince = at;
  if (run.ending?.outcome === "blocked") run.addedMissing = false;
  if (run.ending?.outcome === "blocked" || run.ending?.outcome === "shipped") run.storiesDone = false;
  run.storiesAskedAt = at;
  if (plan === "wanted") Object.assign(run, { planWanted: true, planApproved: false });
  if (plan === "approved") run.planApproved = true;
  const known = new Set(run.stories.map(({ number }) => number));
  const added = stories.filter(({ number }) => !known.has(number));
  if (added.length > 0) addStories(run, added);
}
function takePlan(run, { status, plan, badPlan }) {
  if (status !== "done") return false;
  if (badPlan !== void 0) {
    run.needsWork = true;
    run.feedback = { from: "plan", problem: badPlan };
    return false;
  }
  const isNew = JSON.stringify(plan) !== JSON.stringify(run.plan);
  if (isNew) run.reviews.clear();
  if (run.feedback?.from === "plan") run.feedback = void 0;
  run.plan = plan;
  run.proposedAt = void 0;
  return isNew && plan !== void 0;
}
function addStories(run, stories) {
  if (run.pull) run.outbox.push({ kind: "close-pull", key: `close-${run.pull.number}`, number: run.pull.number });
  if (run.stories.length === 0) run.findings = [];
  run.stories = [...run.stories, ...stories];
  run.plan = run.planWanted = run.planApproved = run.proposedAt = run.pull = run.feedback = run.warning = void 0;
  run.storiesDone = false;
  run.headStatus = initialHeadStatus();
}

// src/core/fold-phases.ts
var MAX_REWORDINGS = 2;
var PHASE_FOLDS = {
  began(run, event, at) {
    const died = run.inFlight;
    if (event.afterDeath) run.deaths++;
    if (died) {
      run.deaths++;
      if (died.agent) addCall(run, { agent: died.agent, iteration: event.iteration, ms: 0, usage: {} }, died.at, false);
    }
    run.inFlight = { phase: event.phase, agent: event.agent, at };
    run.baseAtFault = false;
    if (event.phase === "work")
      Object.assign(run, { needsWork: true, warning: event.warning, imagesLeftOut: event.leftOut });
  },
  worked(run, event, at) {
    const before = run.head;
    const iteration = {
      number: event.iteration,
      worker: event.agent,
      status: event.status,
      summary: event.summary,
      problem: event.problem,
      claimsDone: event.claimsDone,
      notices: event.notices ?? [],
      head: event.head,
      message: event.message,
      reworded: event.reworded,
      squashed: event.squashed,
      planned: event.plan || event.badPlan ? true : void 0,
      reviews: [],
      ms: 0
    };
    run.iterations.push(iteration);
    addCall(run, event, at, event.status !== "failed", "worker");
    finishPhase(run, event.ms);
    moveHead(run, event, at);
    run.notes = event.notes ?? run.notes;
    run.message = event.message ?? run.message;
    const { gatesKey, examination, red } = run.headStatus;
    const sameFiles = before.tree === event.head.tree;
    const stillRed = sameFiles && red?.commit === event.head.commit && !event.reworded;
    run.headStatus = initialHeadStatus();
    if (sameFiles) Object.assign(run.headStatus, { gatesKey, red: stillRed ? red : void 0 });
    if (sameFiles && gatesKey) iteration.gates = run.iterations.findLast(({ gates }) => gates && !gates.failure)?.gates;
    if (sameFiles && red && event.reworded) Object.assign(run.headStatus, { ships: red.ships, examination });
    run.needsWork = event.status !== "done" || event.refusal !== void 0 || stillRed;
    if (event.refusal) run.feedback = { from: "refusal", refusal: event.refusal };
    else if (event.status === "blocked") run.feedback = { from: "blocked", problem: event.problem ?? "" };
    const isNewPlan = takePlan(run, event);
    if (event.status !== "done") return;
    for (const instruction of run.instructions) instruction.fresh = false;
    if (isNewPlan) return;
    const first = run.seen.get(event.head.tree);
    const rewordings = run.iterations.filter(({ reworded, head }) => reworded && head.tree === event.head.tree).length;
    if (first === void 0) run.seen.set(event.head.tree, event.iteration);
    else if (sameFiles && event.reworded && rewordings <= MAX_REWORDINGS) return;
    else if (event.plan || event.badPlan)
      iteration.repeats = event.plan ? "it wrote the same plan" : "it wrote no plan that can be used";
    else if (sameFiles) iteration.repeats = "it changed no file";
    else iteration.repeats = `it went back to the files of ${first === 0 ? "the start" : `iteration ${first}`}`;
  },
  refused(run, { refusal }) {
    run.headStatus = { ...initialHeadStatus(), red: run.headStatus.red };
    run.needsWork = true;
    run.feedback = { from: "refusal", refusal };
  },
  "hosts-refused"(run, { hosts }) {
    run.refusedHosts = [...run.refusedHosts, ...hosts].slice(-MAX_REFUSED_HOSTS);
  },
  gated(run, event) {
    finishPhase(run, event.ms);
    const { key, passed, failure } = event;
    if (event.onBase) run.onBase = { ...event.onBase, key };
    const failsOnBase = knownOfBase(run, key)?.failed.some(({ command }) => command === failure?.command);
    const iteration = run.iterations.at(-1);
    if (iteration) iteration.gates = { passed, failure, failsOnBase };
    if (failure) {
      run.needsWork = true;
      run.feedback = { from: "gate", failure, failsOnBase };
      run.headStatus.gatesKey = void 0;
      return;
    }
    run.headStatus.gatesKey = key;
    const record = run.reviews.get(run.head.tree)?.at(-1);
    if (record?.review.verdict === "REVISE") run.feedback = { from: "review", review: record.review };
    else if (run.feedback?.from !== "ci") run.feedback = void 0;
  },
  examined(run, { examination, ms }) {
    finishPhase(run, ms);
    run.headStatus.examination = examination;
    for (const trial of [examination.newTests, examination.oldTests]) if (trial) run.trials.set(trial.tree, trial);
    const iteration = run.iterations.at(-1);
    if (iteration) iteration.examination = examination;
  },
  reviewed(run, event, at) {
    addCall(run, event, at, true, "reviewer");
    finishPhase(run, event.ms);
    const { review, agent } = event;
    const record = { agent, iteration: event.iteration, commit: run.head.commit, review };
    run.reviews.set(run.head.tree, [...run.reviews.get(run.head.tree) ?? [], record]);
    run.headStatus.noAnswers = [];
    const returned = trackFindings(run.findings, record);
    const iteration = run.storiesDone ? void 0 : run.iterations.at(-1);
    iteration?.reviews.push(record);
    if (iteration && returned.length > 0) iteration.repeats ??= `${returned.join(", ")} came back after being fixed`;
    run.feedback = void 0;
    run.headStatus.ships = run.headStatus.ships.filter((other) => other !== agent);
    switch (review.verdict) {
      case "SHIP":
        run.headStatus.ships.push(agent);
        for (const key of event.commentKeys ?? []) run.commentsRead.set(key, "shipped");
        run.headStatus.threadsOpen = run.findings.some(({ line }) => line !== void 0);
        break;
      case "ASK":
        run.headStatus.question = review.question ?? review.summary;
        run.headStatus.askedWith = event.commentKeys;
        break;
      case "REVISE":
        run.needsWork = true;
        run.feedback = { from: "review", review };
    }
    if (run.pull && !run.plan) {
      const key = `review-${run.startedAt}-${run.calls.length}`;
      run.outbox.push({ kind: "review", key, record, base: run.head.base, examination: run.headStatus.examination });
    }
  },
  unanswered(run, event, at) {
    addCall(run, event, at, false, "reviewer");
    finishPhase(run, event.ms);
    run.headStatus.noAnswers.push(event.problem);
  },
  limited(run, event, at) {
    if (event.usage.costUsd || event.usage.inputTokens) addCall(run, event, at, false, event.role);
    finishPhase(run, 0);
    keepUnfinished(run, event, at);
    run.limits.set(event.agent, { until: Date.parse(event.until), exact: event.exact, at });
  },
  abandoned(run, event, at) {
    const { agent, iteration = 0, ms = 0, usage = {} } = event;
    if (agent) addCall(run, { agent, iteration, ms, usage }, at, false);
    const deaths = run.deaths + (event.why === "cancelled" ? 1 : 0);
    finishPhase(run, 0);
    run.ms += ms;
    run.deaths = deaths;
    keepUnfinished(run, event, at);
  }
};
function keepUnfinished(run, event, at) {
  if (event.head && event.head.tree !== run.head.tree) run.headStatus = initialHeadStatus();
  moveHead(run, event, at);
}
function finishPhase(run, ms) {
  run.inFlight = void 0;
  run.deaths = 0;
  run.ms += ms;
  const iteration = run.iterations.at(-1);
  if (iteration) iteration.ms += ms;
}
function moveHead(run, { head, unpushed }, at) {
  if (!head) return;
  if (run.branch && !unpushed && needsPush(run, head)) {
    Object.assign(run.branch, { tip: head.commit, pushedAt: at });
    run.pushedAfter = at;
  }
  run.head = head;
}
function addCall(run, { agent, iteration, ms, usage }, at, whole, by) {
  const role = by ?? (run.inFlight?.phase === "review" ? "reviewer" : "worker");
  run.calls.push({ role, agent, iteration, at: at - ms, ms, usage, whole });
}

// src/core/fold-landing.ts
var LANDING_FOLDS = {
  moved(run, event, at) {
    if (run.branch && event.why !== "tick") Object.assign(run.branch, { tip: event.tip, pushedAt: at });
    if (event.why === "person") run.pushedAfter = run.restedAt;
    moveHead(run, event, at);
    if (!run.seen.has(event.head.tree) && !event.head.merging) run.seen.set(event.head.tree, run.iterations.length);
    if (event.why === "tick") run.headStatus.ticked = true;
    if (event.why !== "person" && event.why !== "base") return;
    if (run.branch && event.why === "person") run.branch.shared = true;
    const gateWasRed = event.why === "base" && run.feedback?.from === "gate" && run.iterations.at(-1)?.status === "done";
    if (event.why === "base") {
      run.baseAtFault = false;
      for (const { gates } of run.iterations) if (gates) gates.failsOnBase = void 0;
    }
    const triedWithBase = event.why === "base" && run.feedback?.from === "ci" && run.feedback.inQueue;
    const conflictIsGone = event.why === "base" && run.feedback?.from === "conflict";
    if ((run.headStatus.red || gateWasRed || conflictIsGone) && !triedWithBase && !run.instructions.some(({ fresh }) => fresh)) {
      run.needsWork = false;
      run.feedback = void 0;
    }
    if (run.feedback?.from === "ci" && run.feedback.beforeWork) run.feedback = void 0;
    run.headStatus = initialHeadStatus();
    run.reviews.clear();
    if (event.dropped) requireWork(run, { from: "rewrite" });
    else if (event.head.merging) requireWork(run, { from: "conflict", paths: event.head.merging.paths });
  },
  "base-tried"(run, event, at) {
    finishPhase(run, event.ms);
    moveHead(run, event, at);
    if (event.head?.merging || event.failure) {
      run.headStatus = initialHeadStatus();
      if (event.failure) requireWork(run, { from: "gate", failure: event.failure, afterMerge: true });
      else requireWork(run, { from: "conflict", paths: event.head?.merging?.paths ?? [] });
      return;
    }
    run.headStatus.baseChecked = event.baseTip;
    if (!event.head) return;
    run.headStatus.updates++;
    Object.assign(run.headStatus, { rerun: void 0, queued: void 0, baseWasRed: false, ticked: false });
  },
  "ci-failed"(run, event) {
    if (event.beforeWork) return requireWork(run, { from: "ci", text: event.feedback, beforeWork: true });
    const iteration = run.iterations.at(-1);
    if (iteration) iteration.redChecks = event.checks;
    run.headStatus.red = { commit: run.head.commit, ships: run.headStatus.ships };
    run.headStatus.ships = [];
    run.headStatus.queued = void 0;
    run.baseAtFault ||= event.inQueue;
    requireWork(run, { from: "ci", text: event.feedback, inQueue: event.inQueue });
  },
  enqueued(run, { removals, baseTip }) {
    run.headStatus.queued = { removals, baseTip };
    run.resumedAt = void 0;
  },
  dequeued(run, { removal }) {
    run.headStatus.queued = void 0;
    run.ownRemoval = removal;
    run.outbox.push({ kind: "dequeue", key: `dequeue-${removal}` });
  },
  opened(run, { number, url, draft, template }) {
    run.pull = { number, url, template };
    run.hasDrafts = draft !== false;
    run.ready = false;
  },
  readied(run, { ready }, at) {
    if (ready && run.ready === false && run.hasDrafts) run.leftDraftAt = at;
    run.ready = ready;
    if (ready) run.readyAt = at;
  },
  reran(run, { checks }, at) {
    run.headStatus.rerun = { at, checks };
  }
};
function requireWork(run, feedback) {
  if (!run.needsWork) for (const finding of run.findings) finding.open &&= !finding.blocker;
  run.needsWork = true;
  run.feedback = feedback;
}

// src/core/needs-you.ts
var NEEDS_YOU_KEY = "needs-you";
var NEEDS_NOBODY = { kind: "needs-nobody", key: "needs-nobody" };
var HOLDS = /^(hold-.*|stories-held|changes-requested|draft)$/;
function withNotice(payload, run, rules) {
  if (payload.type !== "parked" && payload.type !== "ended") return payload;
  return run && placeOf(run) !== void 0 && isUnexpected(payload, run, rules) ? { ...payload, notify: true } : payload;
}
function noticeDue(run, people) {
  const stop = run.ending ?? run.parked;
  if (!stop?.notify || isClosed(people)) return run.mayHaveLabel ? NEEDS_NOBODY : void 0;
  return run.notified ? void 0 : { kind: "needs-you", key: keyOf(stop, run), reason: stop.reason };
}
function placeOf(run) {
  return traitsOf(run).number ?? run.pull?.number ?? run.broke?.pull;
}
function isUnexpected(stop, run, { merge }) {
  if (traitsOf(run).reverts && stop.reason.code === "hold-comment") return true;
  if (stop.type === "parked") return stop.on === "person" && !HOLDS.test(stop.reason.code);
  if (stop.outcome === "shipped") return merge !== "none" && traitsOf(run).ownsChange;
  return stop.outcome !== "merged" && (stop.outcome !== "stopped" || run.reportsOnly === true);
}
function keyOf(stop, { startedAt, renewed, head }) {
  const since = stop.type === "ended" && stop.outcome !== "shipped" ? renewed.at : startedAt;
  return `${NEEDS_YOU_KEY}-${stop.reason.code}-${since}-${head.commit.slice(0, 12)}`;
}
function isClosed({ issue, pull = "open" } = {}) {
  return issue ? !issue.open || pull === "merged" : pull !== "open";
}

// src/core/fold-people.ts
var CLOSE_REVERT_KEY = "close-revert";
var PEOPLE_FOLDS = {
  heard(run, event, at) {
    run.heard.add(event.id);
    run.subject = asStoryOf(event.parent, run.subject);
    if (event.task) run.labelledAt = Date.parse(event.givenAt);
    if (event.reply) run.outbox.push({ kind: "reply", key: replyKey(event.id), ...event.reply });
    if (event.effect === "none") return;
    if (event.effect === "stop") {
      run.stoppedBy = event.by;
      const isOfSplit = run.stories.length > 0 || traitsOf(run).parent !== void 0;
      if (isOfSplit && !run.ending?.merge) run.ending = void 0;
      return;
    }
    if (event.parent) return goOnWithParent(run, event, at);
    const disputed = run.ending?.reason.code === "nothing-left" && traitsOf(run).issue !== void 0;
    const question = run.ending && run.headStatus.question;
    if (event.effect === "renew") hearForSplit(run, event, at);
    if (event.effect === "renew") renew(run, event, at);
    const { words, task } = event;
    const threads = withIds(event.threads ?? [], run);
    const instructed = Boolean(words) || threads.length > 0;
    if (instructed && event.id.startsWith("comment-")) run.reviewsTakenAt = Date.parse(event.givenAt);
    if (event.requestedChanges && traitsOf(run).ownsChange) {
      const request = { key: `request-${event.id}`, reviewer: event.by, at: event.givenAt };
      run.toAskAgain = [...run.toAskAgain.filter(({ reviewer }) => reviewer !== event.by), request];
    }
    const retasked = task !== void 0 && (task.title !== run.task.title || task.body !== run.task.body);
    if (instructed || question) run.instructions.push({ question, words, threads, fresh: instructed });
    if (question && !instructed) for (const key of run.headStatus.askedWith ?? []) run.commentsRead.set(key, "settled");
    for (const thread of threads) {
      if (!thread.commentId) continue;
      run.threadsHeard.add(thread.lastCommentId ?? thread.commentId);
      const since = run.iterations.length;
      const waiting = run.unanswered.find((answer) => answer.thread.commentId === thread.commentId);
      if (waiting) waiting.since = since;
      else run.unanswered.push({ key: `answer-${event.id}-${thread.commentId}`, thread, since });
    }
    if (retasked) run.task = traitsOf(run).parent ? { ...task, links: run.task.links } : task;
    if (instructed && !event.plan && run.proposedAt) run.planWanted = false;
    const replanned = event.plan === "wanted";
    if (!instructed && !retasked && !disputed && !question && !replanned) return;
    run.reviews.clear();
    run.headStatus.question = void 0;
    if (instructed || retasked || disputed || replanned) {
      run.needsWork = true;
      run.headStatus.ships = [];
      run.headStatus.red = void 0;
    }
  },
  unread(run, { bots, followUps }) {
    run.unread = { bots, followUps };
  },
  parked(run, event, at) {
    run.parked = event;
    expectNotice(run, event);
    if (event.on !== "time") run.restedAt = at;
    run.waitingSince = event.on === "person" ? void 0 : run.waitingSince ?? at;
    if (event.reason.code === "base-red") run.headStatus.baseWasRed = true;
  },
  ended(run, event, at) {
    run.ending = event;
    run.endedAt = at;
    expectNotice(run, event);
    if (event.outcome === "shipped") run.restedAt = at;
    run.inFlight = void 0;
    if (event.outcome !== "merged" || !traitsOf(run).reverts) run.stoppedBy = void 0;
    if (!run.branch) return;
    run.baseAtFault ||= ["setup-failed", "program-missing"].includes(event.reason.code) || redOnBase(run) !== void 0;
    run.statusOutdated = true;
    const { withheld, tree } = run.head;
    if (withheld) run.outbox.push({ kind: "patch", key: `patch-${tree}`, patch: withheld });
    const isMended = event.reason.code === MENDED;
    if (isMended && run.pull) run.outbox.push({ kind: "close-pull", key: CLOSE_REVERT_KEY, number: run.pull.number });
    if (event.outcome === "merged" && traitsOf(run).ownsChange || isMended) {
      run.outbox.push({ kind: "clean-up", key: `clean-up-${run.startedAt}` });
    }
  },
  posted(run, { key }) {
    run.outbox = run.outbox.filter((post) => post.key !== key);
    run.unanswered = run.unanswered.filter((answer) => answer.key !== key);
    run.toAskAgain = run.toAskAgain.filter((request) => request.key !== key);
    if (key.startsWith(NEEDS_YOU_KEY)) run.notified = true;
    if (key === NEEDS_NOBODY.key) run.mayHaveLabel = false;
    if (key === STATUS_KEY) run.statusOutdated = false;
    if (key === RESOLVE_THREADS.key) run.headStatus.threadsOpen = false;
  }
};
function replyKey(commandId) {
  return `reply-${commandId}`;
}
function withIds(threads, { instructions }) {
  const all = [...instructions.flatMap((instruction) => instruction.threads), ...threads];
  const known = [...new Set(all.flatMap(({ commentId }) => commentId ?? []))];
  return threads.map(
    (thread) => thread.commentId ? { ...thread, id: `T${known.indexOf(thread.commentId) + 1}` } : thread
  );
}
function expectNotice(run, { notify }) {
  run.notified = false;
  run.mayHaveLabel ||= notify;
}
function goOnWithParent(run, event, at) {
  const { resumedAt, ending } = run;
  if (ending?.reason.code === PARENT_STOPPED) run.ending = void 0;
  else if (ending && OUT_OF_TRIES.includes(ending.outcome)) renew(run, event, at);
  run.resumedAt = resumedAt;
}
function renew(run, event, at) {
  run.startedBy ??= event.by;
  run.renewed = { iterations: run.iterations.length, calls: run.calls.length, ms: run.ms, at };
  run.ending = run.parked = run.waitingSince = run.stoppedBy = run.inFlight = run.warning = void 0;
  run.resumedAt = Date.parse(event.givenAt);
  run.reportsOnly = void 0;
  run.deaths = 0;
  run.limits.clear();
  run.onBase = void 0;
  run.refusedHosts = [];
  run.needsLabel = event.labelled ?? run.needsLabel;
  if (run.ready) run.ready = void 0;
  const { headStatus } = run;
  headStatus.noAnswers = [];
  headStatus.updates = 0;
  if (headStatus.red?.commit === run.head.commit) {
    headStatus.ships = headStatus.red.ships;
    headStatus.red = void 0;
    run.needsWork = false;
  }
}

// src/core/fold.ts
var FOLDS = { ...PHASE_FOLDS, ...PEOPLE_FOLDS, ...LANDING_FOLDS, ...SPLIT_FOLDS, ...BROKEN_BASE_FOLDS };
var LEAVE_PARKED = /* @__PURE__ */ new Set(["parked", "posted", "heard", "unread", "stories-seen"]);
function fold(events) {
  return events.reduce(apply, void 0);
}
function apply(run, event) {
  const at = Date.parse(event.at);
  if (event.type === "started") return followMerge(start(event, at, run), event, run);
  if (!run) throw new Error(`A journal begins with "started", not "${event.type}".`);
  run.updatedAt = at;
  if (!LEAVE_PARKED.has(event.type)) {
    run.parked = void 0;
    if (event.type !== "began" && event.type !== "limited") run.waitingSince = void 0;
  }
  FOLDS[event.type](run, event, at);
  return run;
}
function start(event, at, before) {
  const onIssue = traitsOf(event).issue !== void 0;
  const heard = new Set(before?.heard);
  if (event.trigger && onIssue && !event.trigger.id.startsWith("comment-")) heard.add(event.trigger.id);
  const leftByRalph = before?.branch?.shared === false && before.branch.tip === event.branch?.tip;
  return {
    subject: event.subject,
    task: event.task,
    trigger: event.trigger,
    startedAt: at,
    updatedAt: at,
    head: event.head,
    branch: event.branch && { ...event.branch, pushedAt: at, shared: event.branch.tip !== void 0 && !leftByRalph },
    pull: event.pull,
    readyAt: 0,
    iterations: [],
    calls: [],
    renewed: { iterations: 0, calls: 0, ms: 0, at },
    ms: 0,
    needsWork: true,
    refusedHosts: [],
    instructions: [],
    unanswered: [],
    toAskAgain: [],
    unread: { bots: [], followUps: 0 },
    startedBy: event.trigger?.by,
    mayHaveLabel: before?.mayHaveLabel,
    threadsHeard: /* @__PURE__ */ new Set(),
    commentsRead: /* @__PURE__ */ new Map(),
    notes: event.notes ?? "",
    headStatus: initialHeadStatus(),
    seen: /* @__PURE__ */ new Map([[event.head.tree, 0]]),
    reviews: /* @__PURE__ */ new Map(),
    findings: [],
    trials: /* @__PURE__ */ new Map(),
    deaths: 0,
    limits: /* @__PURE__ */ new Map(),
    heard,
    needsLabel: onIssue && event.labelled !== false,
    // A story's task is read when it starts, long after its parent's label.
    labelledAt: traitsOf(event).parent ? at : event.trigger ? Date.parse(event.trigger.at) : 0,
    stories: event.stories ?? [],
    storyStates: [],
    storiesAskedAt: at,
    totalSince: at,
    outbox: before?.outbox.filter((post) => post.kind === "reply") ?? []
  };
}

export {
  SIGNING_KEY,
  failureOf,
  isContentFault,
  clashes,
  clashText,
  journalCure,
  traitsOf,
  asStoryOf,
  workOf,
  revertOf,
  withoutParent,
  rowOf,
  stops,
  isPhase,
  needsHistory,
  look,
  end,
  endMerged,
  park,
  LATER,
  MAX_WAIT_MS,
  waits,
  PARENT_STOPPED,
  OUT_OF_TRIES,
  MISSING,
  splits,
  missingIn,
  planningOf,
  afterPlanShips,
  approves,
  planKey,
  MENDED,
  isProven,
  whatBroke,
  brokenBase,
  revertMessage,
  withNotice,
  noticeDue,
  placeOf,
  CLOSE_REVERT_KEY,
  replyKey,
  identifyFindings,
  fold,
  apply
};
