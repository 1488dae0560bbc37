import type { Ended, Reason } from "./events.js";
import { cureOf, failureOf, isContentFault } from "./push-failure.js";
import type { Rules } from "./rules.js";
import type { Assignment, Change, Progress } from "./run.js";
import { dollars } from "./spending.js";
import { traitsOf } from "./subjects.js";

/** Why a run ends, and what to do next. A SHIP that is not merged is in shipped.ts, and the waits are in waits.ts. */
export const stops = {
  merged: (run: Assignment & Change): Reason => ({
    code: "merged",
    why: `The ${traitsOf(run).reverts ? "revert" : "pull request"} is merged into \`${run.branch?.base}\`.`,
    next: traitsOf(run).reverts ? "Ralph goes back to the task." : "Nothing is left to do.",
  }),
  onlyWorkflows: (): Reason => ({
    code: "only-workflows",
    why: "The worker changed only workflow files, which Ralph never pushes: they would run with this repository's secrets.",
    next: "Read the patch that Ralph posted, and apply it yourself with `git apply`. It has not been reviewed.",
  }),

  told: (by: string, rules: Rules): Reason => ({
    code: "told-to-stop",
    why: `\`${by}\` told Ralph to stop.`,
    next: `To go on, ${rules.howToResume}.`,
  }),
  pullClosed: (run: Assignment): Reason => ({
    code: "pull-closed",
    why: "The pull request was closed.",
    next: `To go on, reopen it and comment \`/ralph resume\`.${traitsOf(run).issue !== undefined ? " To start afresh, label the issue again." : ""}`,
  }),
  takenBack: (): Reason => ({
    code: "pushed-since",
    why: "Someone has pushed since the SHIP, so Ralph leaves the pull request to them.",
    next: "To have it reviewed and repaired again, comment `/ralph revise`.",
  }),
  issueClosed: (rules: Rules): Reason => ({
    code: "issue-closed",
    why: "The issue was closed.",
    next: `To go on, reopen it and ${rules.howToResume}.`,
  }),
  unlabelled: (rules: Rules): Reason => ({
    code: "unlabelled",
    why: "The label was taken off the issue, or was last added by someone without write access.",
    next: `To go on, add the label again or ${rules.howToResume}.`,
  }),

  blocked: (problem: string, rules: Rules): Reason => ({
    code: "blocked",
    why: "The worker cannot go on without a person.",
    detail: problem,
    next: `Give it what it needs, then ${withAnswer(rules)}.`,
  }),
  question: (question: string, rules: Rules): Reason => ({
    code: "question",
    why: "The reviewer has a question that only a person can decide.",
    detail: question,
    next: `Decide it, then ${withAnswer(rules)}.`,
  }),
  stuck: (repeats: string, run: Progress, rules: Rules): Reason => ({
    code: "breaker-open",
    why: `The circuit breaker is open. ${repeats}${run.iterations.every(({ head }) => head.empty) ? " The worker has changed nothing." : ""}`,
    next: `Make the task more precise, give a hint or try a stronger worker, then ${rules.howToResume}.`,
  }),
  /** The ending keeps its code, which scripts read. A worker that is blocked or fails has its own cure. */
  baseFailsToo: ({ outcome, reason }: Ended, gate: string, rules: Rules): Reason => ({
    ...reason,
    why: `${reason.why} The base is red: the gate that still fails also fails on the base, without this change.`,
    detail: [reason.detail, `$ ${gate}`].filter(Boolean).join("\n\n"),
    next:
      outcome === "stuck" || outcome === "exhausted"
        ? `Mend the base, or \`setup\` or the gate if the fault is there. If the task is to mend it, give a hint. Then ${rules.howToResume}.`
        : reason.next,
  }),
  iterations: (rules: Rules): Reason => ({
    code: "max-iterations",
    why: `The run used all of \`max-iterations\` (${rules.maxIterations}).`,
    next: `For as many again, ${rules.howToResume}. If it is not getting closer, split the task.`,
  }),
  cost: (cost: number, rules: Rules): Reason => ({
    code: "max-cost",
    why: `The run has spent ${dollars(cost)}, and \`max-cost\` is ${dollars(rules.maxCost ?? 0)}.`,
    next: `To spend as much again, ${rules.howToResume}.`,
  }),
  duration: (rules: Rules): Reason => ({
    code: "max-duration",
    why: "The run used all of `max-duration`.",
    next: `For as long again, ${rules.howToResume}.`,
  }),

  uncounted: (agent: string, rules: Rules): Reason => ({
    code: "cost-unknown",
    why: `\`${agent}\` reported no cost, so \`max-cost\` cannot be kept.`,
    next: `Give its price in \`prices\`, or remove \`max-cost\`, then ${rules.howToResume}.`,
  }),
  noPrice: (agent: string, problem: string, rules: Rules): Reason => ({
    code: "cost-unknown",
    why: `\`${agent}\` reports no cost and its model has no known price, so a limit on cost cannot be kept. The request was not sent.`,
    detail: problem,
    next: `Give its price in \`prices\`, such as \`${agent} 1.25 10\` (dollars for a million input and output tokens), then ${rules.howToResume}.`,
  }),
  workerFails: (problem: string, rules: Rules): Reason => ({
    code: "worker-failed",
    why: "The worker failed three times in a row.",
    detail: problem,
    next: `Mend the cause (if it ran out of time, raise \`work-timeout\`), then ${rules.howToResume}.`,
  }),
  reviewerSilent: (problem: string, rules: Rules): Reason => ({
    code: "no-verdict",
    why: "The reviewer was asked twice and gave no verdict.",
    detail: problem,
    next: `Mend the cause (if it ran out of time, raise \`review-timeout\`), then ${rules.howToResume}.`,
  }),
  keyRefused: (agent: string, message: string, rules: Rules): Reason => ({
    code: "key-refused",
    why: `The model provider refused the key or login of \`${agent}\`.`,
    detail: message,
    next: `Put a working API key in Ralph's environment (in a workflow, the step's \`env\`), then ${rules.howToResume}.`,
  }),
  needsDocker: (command: string, rules: Rules): Reason => ({
    code: "needs-docker",
    why: "A command needs Docker, which the sandbox hides because it would give the worker's code the whole machine.",
    detail: command,
    next: `Leave those tests to CI, or set \`sandbox: off\`, then ${rules.howToResume}.`,
  }),
  programMissing: (program: string, detail: string, rules: Rules): Reason => ({
    code: "program-missing",
    why: `A gate needs \`${program}\`, which is not installed here.`,
    detail,
    next: `Install it before Ralph runs (in a workflow, in an earlier step) or in \`setup\`, or mend \`gates\`. Then ${rules.howToResume}.`,
  }),
  setupFailed: (output: string, rules: Rules): Reason => ({
    code: "setup-failed",
    why: "The `setup` command failed twice.",
    detail: output,
    next: `Mend the command or the project, then ${rules.howToResume}.`,
  }),
  pushRefused: (message: string, rules: Rules): Reason => ({
    code: "push-refused",
    why: "GitHub refused the push to the branch, so the newest work is not on it and has not been reviewed.",
    detail: message,
    next: `${pushCure(message)}, then ${rules.howToResume}.`,
  }),
  nameClash: (clash: string, rules: Rules): Reason => ({
    code: "push-refused",
    why: "Ralph cannot make its branch, because another branch's name is in the way: git cannot have both `a` and `a/b`.",
    detail: clash,
    next: `${pushCure(clash)}, then ${rules.howToResume}.`,
  }),
  deaths: (rules: Rules): Reason => ({
    code: "died",
    why: "Ralph was killed or cancelled three times in the same phase.",
    next: `Look in its log for a lack of memory or disk, or a \`timeout-minutes\` below \`job-time\`, then ${rules.howToResume}.`,
  }),
  expired: (wait: Reason, rules: Rules): Reason => ({
    ...wait,
    code: "waited-too-long",
    why: `Ralph gave up after seven days of waiting. ${wait.why}`,
    next: `Mend what it waits for, then ${rules.howToResume}.`,
  }),
  error: (message: string, rules: Rules): Reason => ({
    code: "error",
    why: "Ralph met an error.",
    detail: message,
    next: `Mend the cause, then ${rules.howToResume}.`,
  }),
};

function pushCure(message: string): string {
  if (isContentFault(failureOf(message))) return "Exempt the branch from that rule, or allow what it found";
  return (
    cureOf(message) ?? "Give the token `contents: write` and let it push to the branch (see the repository's rulesets)"
  );
}

function withAnswer({ howToResume }: Rules): string {
  return howToResume.includes("/ralph") ? `${howToResume} followed by your answer` : howToResume;
}
