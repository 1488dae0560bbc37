import type { Criterion, Reason } from "./events.js";
import { SIGNING_KEY } from "./push-failure.js";
import type { Rules } from "./rules.js";
import { type Run, shipReviews } from "./run.js";
import { traitsOf } from "./subjects.js";

const YOU_MERGE = "Review the pull request, and merge it yourself.";

export const WILL_BE_UNSIGNED = `The base branch requires signed commits, and Ralph has no key, so it will not merge this. To change that, set ${SIGNING_KEY}.`;

/** Why a run that has its SHIP ends without a merge, and what to do next. */
export const shipped = {
  inFolder: (waived: Criterion[]): Reason => ({
    code: "shipped",
    why: `The reviewer said SHIP${waived.length > 0 ? `, ${leftToYou(waived)}` : ""}.`,
    detail: listed(waived) || undefined,
    next: "Look over the changes, and keep them.",
  }),
  waived: (waived: Criterion[]): Reason => ({
    code: "criteria-waived",
    why: `The reviewer said SHIP, ${leftToYou(waived)}.`,
    detail: listed(waived),
    next: "See to what was waived, and merge the pull request yourself.",
  }),
  alsoWaived: (reason: Reason, waived: Criterion[]): Reason => ({
    ...reason,
    detail: [reason.detail, listed(waived)].filter(Boolean).join("\n\n") || undefined,
  }),
  nothingLeft: (run: Run): Reason => ({
    code: "nothing-left",
    why: "The worker changed nothing, and the reviewer agrees that nothing is left to do.",
    detail: evidenceOf(run) || undefined,
    next:
      traitsOf(run).issue !== undefined
        ? `If you agree, close the issue${run.pull ? " and its empty pull request" : ""}. If not, comment \`/ralph revise\` and what is missing.`
        : "If there is more to do, say so in the task.",
  }),
  mergeOff: (): Reason => ({
    code: "merge-off",
    why: "The reviewer said SHIP, and `merge` is `none`.",
    next: YOU_MERGE,
  }),
  personsPull: (green: boolean): Reason => ({
    code: "persons-pull",
    why: `The reviewer said SHIP, and ${green ? "CI is green" : "no CI has run on this commit"}. Ralph never merges a pull request that it did not open.`,
    next: YOU_MERGE,
  }),
  protectedPaths: (paths: string[]): Reason => ({
    code: "protected-paths",
    why: "The reviewer said SHIP, but the change touches protected paths, so a person must merge it.",
    detail: paths.join("\n"),
    next: YOU_MERGE,
  }),
  workflowsWithheld: (): Reason => ({
    code: "workflows-withheld",
    why: "The reviewer said SHIP, but the worker also changed workflow files, which Ralph never pushes.",
    next: "Read the patch that Ralph posted on the pull request, apply it with `git apply`, and merge yourself.",
  }),
  noCi: (skipped: boolean): Reason => ({
    code: "no-ci",
    why: `The reviewer said SHIP, but ${skipped ? "every CI check was skipped" : "no CI check ran"} on this commit, and \`require-ci\` is on.`,
    next: skipped
      ? "If your CI skips drafts, add `ready_for_review` to its `pull_request` types. Merge this one yourself, or set `require-ci: false`."
      : "Merge it yourself. For later runs, add CI on `pull_request`, raise `ci-settle` if CI starts late, or set `require-ci: false`.",
  }),
  retargeted: (base: string): Reason => ({
    code: "retargeted",
    why: "The reviewer said SHIP, but the pull request now targets another branch than the one it was checked against.",
    detail: base,
    next: YOU_MERGE,
  }),
  otherBase: ({ branch }: Run, { profileBase }: Rules): Reason => ({
    code: "profile-base",
    why: `The reviewer said SHIP, but the run began on \`${branch?.base}\`, and the issue's profile now names \`${profileBase}\`.`,
    next: "To start over on that branch, close the pull request and label the issue again.",
  }),
  alwaysBehind: (rules: Rules): Reason => ({
    code: "behind",
    why: "The reviewer said SHIP, but the branch is behind its base again after three updates.",
    next: `Update and merge it yourself, or ${rules.howToResume} when the base is quieter.`,
  }),
  mergeQueue: (): Reason => ({
    code: "merge-queue",
    why: "The reviewer said SHIP and CI is green, but this branch takes changes only through its merge queue, and GitHub runs no CI on what the job's own token puts there.",
    next: "Add the pull request to the merge queue. To have Ralph do that, give it a GitHub App (`app-id` and `private-key`) or a personal access token (`github-token`).",
  }),
  unsigned: (problems: string[]): Reason => ({
    code: "unsigned",
    why: "The reviewer said SHIP, but the base branch requires signed commits, and GitHub has verified no signature on some of these.",
    detail: problems.join("\n") || undefined,
    next: `Sign the commits and merge it yourself. For later runs, set ${SIGNING_KEY}.`,
  }),
  mergeMethod: (message: string, rules: Rules): Reason => ({
    code: "merge-method",
    why: `The reviewer said SHIP and CI is green, but GitHub does not allow a ${rules.merge} merge here.`,
    detail: message,
    next: `Merge it yourself, or set \`merge\` to a method that the repository allows and ${rules.howToResume}.`,
  }),
  mergeRefused: (message: string, rules: Rules): Reason => ({
    code: "merge-refused",
    why: "The reviewer said SHIP and CI is green, but GitHub refused the merge.",
    detail: message,
    next: `Merge it yourself, or mend the cause and ${rules.howToResume}.`,
  }),
};

function leftToYou({ length }: Criterion[]): string {
  return `and waived ${length === 1 ? "a criterion" : `${length} criteria`} that no change could show`;
}

function listed(criteria: Criterion[]): string {
  return criteria
    .map(({ text, waived, evidence }) => `${waived ? "Waived" : "Met"}: ${text}\n  ${evidence}`)
    .join("\n");
}

/** With no pull request there is no posted review, so the ending carries what both agents found. */
function evidenceOf(run: Run): string {
  const claim = run.iterations.at(-1)?.summary;
  const reviews = shipReviews(run).flatMap(({ summary, criteria }) => [
    summary && `The reviewer: ${summary}`,
    listed(criteria),
  ]);
  return [...reviews, claim && `The worker: ${claim}`].filter(Boolean).join("\n\n");
}
