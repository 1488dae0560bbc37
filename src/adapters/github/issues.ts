import type { Author, Issue } from "../../job/ports.js";
import type { GitHubClient } from "./client.js";

/** The newest time that Ralph's label was put on an issue. */
export interface Labelling {
  id: string;
  by: Author;
  at: string;
  /** Who has changed the title since. */
  renamers: Editor[];
}

/** Who changed an issue's title or text, and when. */
export interface Editor {
  by: Author;
  at?: string | null;
}

export interface IssueEvent {
  id?: number;
  event?: string;
  actor?: Author;
  created_at?: string;
  label?: { name: string };
  sub_issue?: { number: number } | null;
}

export async function getIssue({ api }: GitHubClient, issue_number: number): Promise<Issue> {
  return (await api.rest.issues.get({ ...api.repo, issue_number })).data;
}

export function sameLabel(a: string | undefined, b: string): boolean {
  return a?.toLowerCase() === b.toLowerCase();
}

export function labelNames({ labels = [] }: Pick<Issue, "labels">): string[] {
  return labels.flatMap((item) => (typeof item === "string" ? item : item?.name) ?? []);
}

export function hasLabel(issue: Issue, label: string): boolean {
  return labelNames(issue).some((name) => sameLabel(name, label));
}

export function listEvents({ api }: GitHubClient, issue_number: number): Promise<IssueEvent[]> {
  return api.all((paging) => api.rest.issues.listEvents({ ...api.repo, issue_number, ...paging }));
}

export async function findLabelling(
  client: GitHubClient,
  number: number,
  label: string,
): Promise<Labelling | undefined> {
  const events = await listEvents(client, number);
  const index = events.findLastIndex(({ event, label: added }) => event === "labeled" && sameLabel(added?.name, label));
  const labelled = events[index];
  if (!labelled?.created_at) return undefined;
  const renamers = events
    .slice(index)
    .filter(({ event }) => event === "renamed")
    .map(editorOf);
  return { id: `label-${labelled.id}`, by: labelled.actor, at: labelled.created_at, renamers };
}

export async function renamersSince(client: GitHubClient, number: number, at: string): Promise<Editor[]> {
  return (await listEvents(client, number))
    .filter(({ event, created_at = "" }) => event === "renamed" && Date.parse(created_at) >= Date.parse(at))
    .map(editorOf);
}

function editorOf({ actor, created_at }: IssueEvent): Editor {
  return { by: actor, at: created_at };
}

/** Whether someone without write access has changed the issue's text since the label. A tie counts as since. */
export async function editedByStranger(
  client: GitHubClient,
  number: number,
  { at, renamers }: Pick<Labelling, "at" | "renamers">,
): Promise<boolean> {
  for (const editor of [...renamers, ...(await editorsSince(client, number, at))]) {
    if (!(await client.accounts.canWrite(editor.by, editor.at))) return true;
  }
  return false;
}

/** The last one first. */
export async function editorsSince({ api }: GitHubClient, number: number, at: string): Promise<Editor[]> {
  const { repository } = await api.graphql<{ repository: { issue: Edits } }>(EDITS, { ...api.repo, number });
  const { lastEditedAt, editor, createdAt, userContentEdits } = repository.issue;
  const edits = [{ editedAt: lastEditedAt, editor }, ...(userContentEdits?.nodes ?? [])];
  // Once an issue has been edited, its first text is listed as an edit too.
  const since = edits.filter(
    (edit, index) =>
      edit?.editedAt && Date.parse(edit.editedAt) >= Date.parse(at) && (index === 0 || edit.editedAt !== createdAt),
  );
  return since.map((edit) => ({ by: edit?.editor, at: edit?.editedAt }));
}

interface Edits {
  createdAt: string;
  lastEditedAt: string | null;
  editor: Author;
  userContentEdits: { nodes: ({ editedAt: string | null; editor: Author } | null)[] | null } | null;
}

const EDITS = `query Edits($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      createdAt
      lastEditedAt
      editor { __typename login }
      userContentEdits(first: 100) { nodes { editedAt editor { __typename login } } }
    }
  }
}`;
