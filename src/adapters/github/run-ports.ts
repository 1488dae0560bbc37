import type { PullRequests, Workspace } from "../../engine/ports.js";
import { fetchBranch } from "../git/branches.js";
import type { Git } from "../git/git.js";
import type { Remote } from "../git/remote.js";
import { skipsMatter } from "../../core/draft-skips.js";
import type { Started } from "../../core/events.js";
import type { Command, PullFacts } from "../../core/observations.js";
import type { Run } from "../../core/run.js";
import { mergeMessage } from "../../content/reports/commits.js";
import { editedTitle } from "../../content/reports/pull.js";
import { readTemplate } from "../../engine/tree/conventions.js";
import { requireAccess } from "./access.js";
import { readBaseChecks } from "./base-ci.js";
import { readBlockers } from "./blocked.js";
import { type BranchRules, readBranchRules } from "./branch-rules.js";
import { type OwnRun, readChecks } from "./checks.js";
import { lastReadyAt, skippedWorkflowReader } from "./draft-skips.js";
import { explainFailures, rerunFailed } from "./failures.js";
import type { GitHubClient } from "./client.js";
import { enqueue, readQueue } from "./merge-queue.js";
import { ensurePosted, pullNumber } from "./outbox.js";
import {
  ensurePull,
  ensureReady,
  getPull,
  mergeabilityOf,
  mergeCommitOf,
  mergePull,
  stateOfPull,
} from "./pull-request.js";
import { writersVerdicts } from "./reviews.js";
import { StatusComment } from "./status.js";

export interface PullRequestsOptions {
  client: GitHubClient;
  git: Git;
  remote: Remote;
  workspace: Pick<Workspace, "diff" | "list" | "readFile">;
  signOff?: boolean;
  signsCommits?: boolean;
  /** The workflow run that this job is part of. */
  workflowRun?: OwnRun & { url: string };
  startAfresh: (label: Command) => Promise<Started>;
  fetchHistory: () => Promise<void>;
  /** The way to let go of the merge lock, or nothing if another job holds it. */
  lockMerges: () => Promise<(() => Promise<void>) | undefined>;
}

/** The pull requests of one run, on GitHub. */
export function createPullRequests(options: PullRequestsOptions): PullRequests {
  const { client, git, remote, workflowRun } = options;
  let template: string | undefined;
  const held = new Set<string>();
  const holds = async (commit: string): Promise<boolean> => {
    if (!held.has(commit) && (await git.attempt(["cat-file", "-e", `${commit}^{commit}`])).code === 0) held.add(commit);
    return held.has(commit);
  };
  const readOwnTemplate = async ({ head: { base } }: Run): Promise<string> => {
    await options.fetchHistory();
    // A base that was force-pushed away is no reason to leave the description untrue.
    return (await holds(base)) ? readTemplate(options.workspace, base) : "";
  };
  const templateOf = async (run: Run): Promise<string> =>
    run.pull ? (run.pull.template ?? "") : (template ??= await readOwnTemplate(run));
  const status = new StatusComment(client, { logUrl: workflowRun?.url, templateOf });
  const { owner } = client.api.repo;
  const createdAt = client.clock.now();
  const readSkippedWorkflows = skippedWorkflowReader(options.workspace);
  let rules: BranchRules | undefined;
  let lacksKey: boolean | undefined;
  /** The base's tip when a check was first seen to be skipped. */
  let workflowsAt: string | undefined;
  /** As it was at the last look, which a merge always follows at once. */
  let title: string | undefined;
  let unlock: (() => Promise<void>) | undefined;

  return {
    owner,
    requireAccess: (run, needs) => requireAccess(client, run.head.base, needs),
    // These rules are not kept: they may change before the work is done.
    lacksSigningKey: async (run) =>
      (lacksKey ??= !options.signsCommits && (await readBranchRules(client, run.branch?.base ?? "")).signatures),

    fetch: (branch) => fetchBranch(remote, branch),
    clashWith: (branch) => remote.clashWith(`refs/heads/${branch}`),
    fetchHistory: options.fetchHistory,
    holds,
    startAfresh: options.startAfresh,

    async ensurePull(run) {
      const resumed = (run.branch?.pushedAt ?? 0) < createdAt;
      const { number, html_url, draft } = await status.open(run, (text) => ensurePull(client, run, { text, resumed }));
      return { number, url: html_url, template: await templateOf(run), ...(draft === false && { draft }) };
    },
    ensureTitle: (run) => status.showOnPull(run),
    ensureReady: (run, ready) => ensureReady(client, pullNumber(run), ready),
    ensurePosted: (run, post) => ensurePosted(options, run, post),
    ensureStatus: (run, known) => status.show(run, known),

    async lookAtPull(run): Promise<PullFacts> {
      const [number, base] = [pullNumber(run), run.branch?.base ?? ""];
      rules ??= await readBranchRules(client, base);
      const checks = await readChecks(client, run.head.commit, workflowRun, rules.requiredChecks);
      const { approvers, vetoes } = await writersVerdicts(client, number);
      const approvalsMissing = Math.max(rules.approvals - approvers.length, 0);
      const skipped = skipsMatter({ checks, approvalsMissing });
      if (skipped) {
        await options.fetchHistory();
        workflowsAt ??= (await fetchBranch(remote, base)) ?? run.head.base;
        await readSkippedWorkflows(checks, [run.head.commit, workflowsAt]);
      }
      // Before the pull request: one that has left the queue by then is seen to be merged.
      const queue = rules.mergeQueue || run.headStatus.queued ? await readQueue(client, number) : undefined;
      const pull = await getPull(client, number);
      const mergeable = mergeabilityOf(pull);
      // While CI runs, a required check is reason enough.
      const blocked = mergeable === "blocked" && !checks.some(({ state }) => state === "pending");
      title = editedTitle(run, pull);
      return {
        state: stateOfPull(pull),
        mergeCommit: mergeCommitOf(pull),
        head: pull.head.sha,
        baseBranch: pull.base.ref,
        draft: Boolean(pull.draft),
        mergeable,
        checks,
        requiredChecks: rules.requiredChecks,
        approvalsMissing,
        vetoes,
        queue,
        readyAt: skipped ? await lastReadyAt(client, number) : undefined,
        ...(blocked && (await readBlockers(client, rules, { number, approvals: approvers.length }))),
        ...(rules.signatures && !options.signsCommits && { unsigned: [] }),
      };
    },
    async failingOn(commit) {
      const checks = await readChecks(client, commit, workflowRun);
      return checks.filter(({ state }) => state === "failed").map(({ name }) => name);
    },
    checksOnBase: (commit, base) => readBaseChecks(client, { commit, base }, workflowRun),
    rerun: (checks) => rerunFailed(client, checks),
    explain: (checks) => explainFailures(client, checks),

    lockMerges: async () => (unlock = await options.lockMerges()) !== undefined,
    unlockMerges: async () => unlock?.(),
    async merge(run, method) {
      const message = mergeMessage(run, { owner, title, signOff: options.signOff });
      const answer = await mergePull(client, run, { method, message });
      // Not every token is shown the queue of classic protection.
      if ("kind" in answer && answer.kind === "queue" && rules) rules.mergeQueue = true;
      return answer;
    },
    enqueue: (run) => enqueue(client, pullNumber(run), run.head.commit),
  };
}
