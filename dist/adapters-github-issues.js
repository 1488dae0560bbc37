// src/adapters/github/issues.ts
async function getIssue({ api }, issue_number) {
  return (await api.rest.issues.get({ ...api.repo, issue_number })).data;
}
function sameLabel(a, b) {
  return a?.toLowerCase() === b.toLowerCase();
}
function labelNames({ labels = [] }) {
  return labels.flatMap((item) => (typeof item === "string" ? item : item?.name) ?? []);
}
function hasLabel(issue, label) {
  return labelNames(issue).some((name) => sameLabel(name, label));
}
function listEvents({ api }, issue_number) {
  return api.all((paging) => api.rest.issues.listEvents({ ...api.repo, issue_number, ...paging }));
}
async function findLabelling(client, number, label) {
  const events = await listEvents(client, number);
  const index = events.findLastIndex(({ event, label: added }) => event === "labeled" && sameLabel(added?.name, label));
  const labelled = events[index];
  if (!labelled?.created_at) return void 0;
  const renamers = events.slice(index).filter(({ event }) => event === "renamed").map(editorOf);
  return { id: `label-${labelled.id}`, by: labelled.actor, at: labelled.created_at, renamers };
}
async function renamersSince(client, number, at) {
  return (await listEvents(client, number)).filter(({ event, created_at = "" }) => event === "renamed" && Date.parse(created_at) >= Date.parse(at)).map(editorOf);
}
function editorOf({ actor, created_at }) {
  return { by: actor, at: created_at };
}
async function editedByStranger(client, number, { at, renamers }) {
  for (const editor of [...renamers, ...await editorsSince(client, number, at)]) {
    if (!await client.accounts.canWrite(editor.by, editor.at)) return true;
  }
  return false;
}
async function editorsSince({ api }, number, at) {
  const { repository } = await api.graphql(EDITS, { ...api.repo, number });
  const { lastEditedAt, editor, createdAt, userContentEdits } = repository.issue;
  const edits = [{ editedAt: lastEditedAt, editor }, ...userContentEdits?.nodes ?? []];
  const since = edits.filter(
    (edit, index) => edit?.editedAt && Date.parse(edit.editedAt) >= Date.parse(at) && (index === 0 || edit.editedAt !== createdAt)
  );
  return since.map((edit) => ({ by: edit?.editor, at: edit?.editedAt }));
}
var EDITS = `query Edits($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      createdAt
      lastEditedAt
      editor { __typename login }
      userContentEdits(first: 100) { nodes { editedAt editor { __typename login } } }
    }
  }
}`;

export {
  getIssue,
  sameLabel,
  labelNames,
  hasLabel,
  listEvents,
  findLabelling,
  renamersSince,
  editedByStranger,
  editorsSince
};
