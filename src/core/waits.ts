import type { AgentSpec } from "./agent.js";
import type { Reason } from "./events.js";
import type { Check, QueueRemoval } from "./observations.js";

export const LATER = "the next sweep goes on, or comment `/ralph resume`";

export const MAX_WAIT_MS = 7 * 24 * 3_600_000;

/** Why a run parks, and what wakes it. */
export const waits = {
  jobTime: (): Reason => ({
    code: "job-time",
    why: "The next phase might not end within `job-time`.",
    next: `Nothing is lost: ${LATER}. If this keeps happening, set \`job-time\` above the phases' timeouts.`,
  }),
  interrupted: (next: string): Reason => ({
    code: "interrupted",
    why: "Ralph was interrupted.",
    next: `The work so far is kept. To go on, ${next}.`,
  }),
  rateLimit: (agents: AgentSpec[], until: number): Reason => ({
    code: "rate-limit",
    why: `A rate or usage limit holds ${agents.map(({ id }) => `\`${id}\``).join(" and ")} until about ${clock(until)}.`,
    next: `After that, ${LATER}. List a second agent to have it take over.`,
  }),
  callsPerHour: (limit: number, until: number): Reason => ({
    code: "max-calls-per-hour",
    why: `\`max-calls-per-hour\` (${limit}) allows no call until ${clock(until)}.`,
    next: `After that, ${LATER}.`,
  }),
  outage: (message: string): Reason => ({
    code: "outage",
    why: "GitHub is failing or limiting requests.",
    detail: message,
    next: `Nothing is lost: ${LATER}.`,
  }),
  held: (checks: Check[]): Reason => ({
    ...naming(checks),
    code: "ci-held",
    why: "CI is held until someone with write access approves it. GitHub holds every run that the job's own token causes.",
    next: "Approve the run, and Ralph goes on when it ends. To avoid the hold, give Ralph a GitHub App (`app-id` and `private-key`) or a personal access token (`github-token`).",
  }),
  actionRequired: (checks: Check[]): Reason => ({
    ...naming(checks),
    code: "ci-action-required",
    why: "A check asks for someone to act.",
    next: `Open it and do what it asks. Then ${LATER}.`,
  }),
  skippedOnDraft: (checks: Check[]): Reason => ({
    ...naming(checks),
    code: "ci-skipped",
    why: "A check was skipped while the pull request was a draft, and has not run since it was marked ready.",
    next: "To start it, close the pull request and reopen it; Ralph goes on when CI ends. For later runs, list `ready_for_review` in that workflow's `pull_request` types, and give Ralph a GitHub App or a personal access token: with the job's own token, marking ready starts no workflow.",
  }),
  running: (checks: Check[]): Reason => ({
    ...naming(checks),
    code: "ci-running",
    why: "CI has not finished.",
    next: "Ralph goes on when CI ends (on `workflow_run`), or at the next sweep.",
  }),
  missing: (names: string[], link?: string): Reason => ({
    code: "ci-missing",
    why: "A required check has not reported on this commit.",
    detail: names.join("\n"),
    link,
    next: `See that its workflow runs for this pull request, whatever paths it changes. Then ${LATER}.`,
  }),
  inconclusive: (checks: Check[]): Reason => ({
    ...naming(checks),
    code: "ci-inconclusive",
    why: "A check was cancelled, or ended without passing or failing.",
    next: "Run it again, and Ralph goes on when it ends.",
  }),
  baseRed: (checks: Check[]): Reason => ({
    ...naming(checks),
    code: "base-red",
    why: "CI is red, but the same check is red on the base branch, so Ralph spends no iteration on it.",
    next: `Mend the base. Then ${LATER}; Ralph merges the base in and CI runs again.`,
  }),
  vetoed: (writers: string[], { link, revised }: { link?: string; revised: boolean }): Reason => ({
    code: "changes-requested",
    why: `${writers.map((login) => `\`${login}\``).join(" and ")} requested changes.`,
    link,
    next: `${revised ? "Review the pull request again, or comment `/ralph revise` and what is still to change" : "Comment `/ralph revise` to have them made"}. Ralph goes on once that review is dismissed or turns into an approval.`,
  }),
  approval: (missing: number, link?: string): Reason => ({
    code: "needs-approval",
    why: `The branch's rules require ${missing} more approving review${missing === 1 ? "" : "s"}.`,
    link,
    next: "Approve the pull request, and Ralph goes on.",
  }),
  reviewRefused: (detail: string, link?: string): Reason => ({
    code: "needs-approval",
    why: "The branch's rules block the merge: it needs an approving review or a resolved conversation.",
    detail,
    link,
    next: `Approve the pull request and resolve its open conversations. Then ${LATER}.`,
  }),
  inQueue: (link?: string): Reason => ({
    code: "in-queue",
    why: "The pull request is in the merge queue.",
    link,
    next: "Ralph goes on when the queue's CI ends (on `workflow_run`), or at the next sweep. To hold it, take it out of the queue.",
  }),
  takenOutOfQueue: (by: string, link?: string): Reason => ({
    code: "hold-queue",
    why: `The merge is held, because \`${by}\` took the pull request out of the merge queue.`,
    link,
    next: "When this may merge, comment `/ralph resume`, or add it to the queue again.",
  }),
  droppedFromQueue: ({ why, detail }: QueueRemoval, link?: string): Reason => ({
    code: "queue-removed",
    why: "The merge queue dropped the pull request, though no check failed on it.",
    detail,
    link,
    next:
      why === "conflict"
        ? "It conflicts with a change ahead of it. Ralph goes on once the base has moved, or comment `/ralph resume`."
        : `${why === "timeout" ? "See that the required checks run on `merge_group`" : "Mend the cause"}, then comment \`/ralph resume\`.`,
  }),
  draft: (link?: string): Reason => ({
    code: "draft",
    why: "Someone turned the pull request back into a draft.",
    link,
    next: `Mark it ready. Then ${LATER}.`,
  }),
  undecided: (detail: string, link?: string): Reason => ({
    code: "not-mergeable-yet",
    why: "GitHub does not say that this commit can be merged yet.",
    detail,
    link,
    next: `Nothing is lost: ${LATER}.`,
  }),
  busy: (): Reason => ({
    code: "base-busy",
    why: "The base branch is too busy: other merges keep coming first.",
    next: `Nothing is lost: ${LATER}.`,
  }),
};

function naming(checks: Check[]): Pick<Reason, "detail" | "link"> {
  return {
    detail: checks.map(({ name, detail }) => `${name}: ${detail}`).join("\n"),
    link: checks.find(({ url }) => url)?.url,
  };
}

function clock(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
