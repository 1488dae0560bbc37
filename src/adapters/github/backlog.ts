import type { Holder } from "../journal/lease.js";
import { COMMAND_LIFE_MS } from "../../job/commands.js";
import type { Author, Issue, Labelled } from "../../job/ports.js";
import type { Page } from "./api.js";
import type { Comment } from "./comments.js";
import { absentOn } from "./errors.js";
import type { GitHubClient } from "./client.js";
import { findLabelling, sameLabel } from "./issues.js";

export async function defaultBranch({ api }: GitHubClient): Promise<string> {
  return (await api.rest.repos.get(api.repo)).data.default_branch;
}

export async function labelledIssues({ api }: GitHubClient, label: string): Promise<Issue[]> {
  const query = { ...api.repo, labels: label, state: "open", sort: "created", direction: "asc" } as const;
  const issues = await api.all((paging) => api.rest.issues.listForRepo({ ...query, ...paging }));
  return issues.filter(({ pull_request }) => !pull_request).sort((a, b) => a.number - b.number);
}

/** One request tells of a hundred issues. Any that it leaves out is asked about alone. */
export async function* labellings(client: GitHubClient, label: string, issues: Issue[]): AsyncGenerator<Labelled> {
  const { api } = client;
  if (issues.length === 0) return;
  const listed = new Map<number, { by: Author; at: string }>();
  const page = async (after: string | null): Promise<Page<LabelledIssue> | undefined> => {
    const reply = api.graphql<Labellings>(LABELLINGS, { ...api.repo, label, after });
    return (await reply.catch(absentOn(403, 422)))?.repository.issues;
  };
  for await (const { number, timelineItems } of api.nodes(page)) {
    const last = timelineItems.nodes.findLast((item) => sameLabel(item?.label?.name, label));
    if (last) listed.set(number, { by: last.actor, at: last.createdAt });
  }
  for (const issue of issues) {
    const last = listed.get(issue.number) ?? (await findLabelling(client, issue.number, label));
    if (last) yield { issue, ...last };
  }
}

/** The week's comments on every issue and pull request. Nothing, where GitHub does not give that list. */
export function recentComments({ api, clock }: GitHubClient): Promise<Comment[] | undefined> {
  const since = `${new Date(clock.now() - COMMAND_LIFE_MS).toISOString().slice(0, 10)}T00:00:00Z`;
  return api
    .all((paging) => api.rest.issues.listCommentsForRepo({ ...api.repo, since, ...paging }))
    .catch(absentOn(404));
}

/** Whether the workflow run that holds a lock is over. If GitHub will not say, the lock's deadline decides. */
export async function hasEnded({ api }: GitHubClient, { runId, attempt = 1 }: Holder): Promise<boolean> {
  if (runId === undefined) return false;
  const reply = await api.rest.actions.getWorkflowRun({ ...api.repo, run_id: runId }).catch(absentOn(403, 404));
  return reply !== undefined && (reply.data.status === "completed" || (reply.data.run_attempt ?? 1) > attempt);
}

interface LabelledIssue {
  number: number;
  timelineItems: { nodes: ({ createdAt: string; actor: Author; label?: { name: string } } | null)[] };
}

type Labellings = { repository: { issues: Page<LabelledIssue> } };

const LABELLINGS = `query Labellings($owner: String!, $repo: String!, $label: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issues(first: 100, after: $after, states: [OPEN], labels: [$label]) {
      pageInfo { hasNextPage endCursor }
      nodes {
        number
        timelineItems(last: 20, itemTypes: [LABELED_EVENT]) {
          nodes { ... on LabeledEvent { createdAt actor { __typename login } label { name } } }
        }
      }
    }
  }
}`;
