import type { PullRequest } from "./ports.js";

/** What one journal is about. It is worked out from GitHub and from names, never taken from the journal. */
export interface Target {
  /** The journal's name. */
  key: string;
  /** The branch that the run may push. */
  branch: string;
  /** The issue, or the person's pull request. */
  number?: number;
}

const OWN_BRANCH = /^ralph\/((?:issue-(\d+))|(?:task|story)-[^/]+)$/;

export function ownTarget(key: string): Target {
  const number = /^issue-(\d+)$/.exec(key)?.[1];
  return { key, branch: `ralph/${key}`, number: number === undefined ? undefined : Number(number) };
}

export function issueTarget(number: number): Target {
  return ownTarget(`issue-${number}`);
}

/** The run that a branch of Ralph's belongs to. */
export function branchTarget(branch: string): Target | undefined {
  const key = OWN_BRANCH.exec(branch)?.[1];
  return key === undefined ? undefined : ownTarget(key);
}

/** The run on a pull request that a person opened. */
export function pullTarget({ number, branch }: Pick<PullRequest, "number" | "branch">): Target {
  return { key: `pr-${number}`, branch, number };
}

/** An issue; or, with its `branch`, a pull request. */
export interface IssueOrPull {
  number: number;
  branch?: string;
}

export function targetOf({ number, branch }: IssueOrPull): Target {
  return branch === undefined ? issueTarget(number) : (branchTarget(branch) ?? pullTarget({ number, branch }));
}
