/** The few facts by which a sweep sees that nothing has changed for a run that waits. */
import type { Source } from "../../core/fingerprint.js";
import type { Run } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import type { Issue } from "../../job/ports.js";
import { branchTip } from "../git/branches.js";
import type { Remote } from "../git/remote.js";
import type { Api } from "./api.js";
import { listCheckRuns, listStatuses, listWorkflowRuns } from "./checks.js";
import type { GitHubClient } from "./client.js";
import { getIssue, labelNames, listEvents } from "./issues.js";
import { readQueue } from "./merge-queue.js";
import { getPull, mergeabilityOf, stateOfPull } from "./pull-request.js";
import { listReviews } from "./reviews.js";
import { unresolvedComments } from "./threads.js";

interface Reader {
  client: GitHubClient;
  remote: Pick<Remote, "tips">;
}

export async function waitingState(reader: Reader, run: Run, sources: Source[], listed: Issue[]): Promise<string> {
  const { client, remote } = reader;
  const { api } = client;
  const { issue, parent } = traitsOf(run);
  const pull = run.pull?.number ?? 0;
  const base = sources.includes("base") ? ((await branchTip(remote, run.branch?.base ?? "")) ?? "") : "";
  const read: Record<Source, () => unknown> = {
    "workflow-runs": () => workflowRuns(api, run.head.commit),
    "check-runs": () => checkRuns(api, run.head.commit),
    statuses: () => statuses(api, run.head.commit),
    base: () => base,
    "base-workflow-runs": () => workflowRuns(api, base, "push"),
    "base-check-runs": () => checkRuns(api, base),
    "base-statuses": () => statuses(api, base),
    reviews: async () => (await listReviews(client, pull)).map(({ id, state }) => [id, state]),
    threads: async () => [...(await unresolvedComments(client, pull))],
    queue: () => readQueue(client, pull),
    events: async () => issue && (await listEvents(client, issue)).map(({ id }) => id),
  };

  const facts: unknown[] = [];
  for (const number of [issue, parent].filter((each) => each !== undefined)) {
    facts.push(issueFacts(listed.find((other) => other.number === number) ?? (await getIssue(client, number))));
  }
  if (run.pull) facts.push(await pullFacts(client, pull));
  for (const source of sources) facts.push(await read[source]());
  return JSON.stringify(facts);
}

/** `updated_at` is in whole seconds, so what often changes is named too. */
function issueFacts(issue: Pick<Issue, "state" | "title" | "comments" | "updated_at" | "labels">): unknown {
  return [issue.state, issue.title, issue.comments, issue.updated_at, labelNames(issue).sort()];
}

async function pullFacts(client: GitHubClient, number: number): Promise<unknown> {
  const pull = await getPull(client, number);
  const { draft, head, base, review_comments, mergeable_state } = pull;
  const merging = [stateOfPull(pull), mergeabilityOf(pull), mergeable_state];
  return [issueFacts(pull), merging, draft, head.sha, base.ref, review_comments];
}

/** Every sweep is itself a workflow run on the base's tip, so there only those of one `event` count. */
async function workflowRuns(api: Api, commit: string, event?: string): Promise<unknown> {
  const runs = (await listWorkflowRuns(api, commit)).filter((run) => !event || run.event === event);
  return runs.map(({ id, run_attempt, status, conclusion }) => [id, run_attempt, status, conclusion]);
}

async function checkRuns(api: Api, ref: string): Promise<unknown> {
  return (await listCheckRuns(api, { ref })).map(({ id, status, conclusion }) => [id, status, conclusion]);
}

async function statuses(api: Api, commit: string): Promise<unknown> {
  return (await listStatuses(api, commit)).map(({ id, state }) => [id, state]);
}
