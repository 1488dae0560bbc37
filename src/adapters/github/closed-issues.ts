import { pullInSubject } from "../../content/reports/base-history.js";
import { closedBy } from "../../content/tasks/references.js";
import type { Issue } from "../../job/ports.js";
import type { GitHubClient } from "./client.js";
import { absentOn } from "./errors.js";
import { getIssue } from "./issues.js";

interface Pull {
  mergeCommit: { oid: string } | null;
  closingIssuesReferences: { nodes: { number: number; repository: { nameWithOwner: string } }[] } | null;
}

const MAX_ISSUES = 3;

/** The issues that a commit closed: by its message, by its pull request's description, or by a link made by hand. */
export async function issuesClosedBy(client: GitHubClient, commit: { id: string; message: string }): Promise<Issue[]> {
  const find = (number: number): Promise<Issue | undefined> => getIssue(client, number).catch(absentOn(404, 410));
  const home = client.api.address;
  const pull = pullInSubject(commit.message);

  let numbers = closedBy(commit.message, home);
  if (numbers.length === 0 && pull) numbers = closedBy((await find(pull))?.body ?? "", home);
  if (numbers.length === 0) numbers = await linkedTo(client, commit.id);
  const issues = await Promise.all(numbers.slice(0, MAX_ISSUES).map(find));
  return issues.filter((issue): issue is Issue => issue !== undefined && !issue.pull_request);
}

/** Of a pull request that was rebased, only the last commit has done all that the issue asks. */
async function linkedTo({ api }: GitHubClient, oid: string): Promise<number[]> {
  type Reply = { repository: { object: { associatedPullRequests?: { nodes: Pull[] } } | null } };
  const { repository } = await api.graphql<Reply>(LINKED, { ...api.repo, oid });
  const pull = repository.object?.associatedPullRequests?.nodes.find(({ mergeCommit }) => mergeCommit?.oid === oid);
  const own = `${api.repo.owner}/${api.repo.repo}`.toLowerCase();
  return (pull?.closingIssuesReferences?.nodes ?? [])
    .filter((issue) => issue.repository.nameWithOwner.toLowerCase() === own)
    .map(({ number }) => number);
}

const LINKED = `query Linked($owner: String!, $repo: String!, $oid: GitObjectID!) {
  repository(owner: $owner, name: $repo) {
    object(oid: $oid) {
      ... on Commit {
        associatedPullRequests(first: 5) {
          nodes {
            mergeCommit { oid }
            closingIssuesReferences(first: ${MAX_ISSUES}) { nodes { number repository { nameWithOwner } } }
          }
        }
      }
    }
  }
}`;
