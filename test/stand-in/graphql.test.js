import { expect, test } from "@jest/globals";
import { useGitHub } from "../support/use-github.js";
import { client } from "./client.js";

const startGitHub = useGitHub();

test("an issue tells who labelled it and who edited it later", async () => {
  const github = await startGitHub();
  await github.as("stranger").openIssue({ body: "First" });
  await github.as("stranger").openIssue();
  await github.as("maintainer").label(1);
  await github.as("stranger").editIssue(1, { body: "Second" });
  const { data } = await client(github).repository(`issues(first: 9, labels: ["ralph"], states: OPEN) {nodes {
    lastEditedAt editor {login} userContentEdits(first: 9) {nodes {diff}}
    timelineItems(last: 1, itemTypes: LABELED_EVENT) {nodes {... on LabeledEvent {createdAt actor {login}}}}}}`);
  const { nodes } = data.repository.issues;
  expect(nodes).toMatchObject([
    { editor: { login: "stranger" }, userContentEdits: { nodes: [{ diff: "Second" }, { diff: "First" }] } },
  ]);
  const [labelled] = nodes[0].timelineItems.nodes;
  expect([labelled.actor.login, labelled.createdAt < nodes[0].lastEditedAt]).toEqual(["maintainer", true]);
});

test("threads are listed and resolved, and drafts toggled, by a token that may write contents", async () => {
  const github = await startGitHub();
  const { payload } = await github.as("maintainer").openPull({ head: "topic", draft: true, files: { "a.txt": "a\n" } });
  const api = client(github, github.jobToken());
  await api("POST /pulls/1/reviews", {
    event: "COMMENT",
    body: "A",
    comments: [{ path: "a.txt", line: 1, body: "B" }],
  });
  await github.as("admin").review(1, { event: "REQUEST_CHANGES" });
  await github.as("maintainer").push("topic", { "a.txt": "b\n" });
  const { data } = await api.repository(`pullRequest(number: 1) {reviewDecision
    reviewThreads(first: 9) {nodes {id isOutdated line comments(first: 1) {nodes {databaseId author {__typename login}}}}}}`);
  const { reviewDecision, reviewThreads } = data.repository.pullRequest;
  const [thread] = reviewThreads.nodes;
  expect([reviewDecision, thread.isOutdated, thread.line]).toEqual(["CHANGES_REQUESTED", true, null]);
  expect(thread.comments.nodes[0].author).toEqual({ __typename: "Bot", login: "github-actions" });

  const resolve = `mutation {resolveReviewThread(input: {threadId: "${thread.id}"}) {thread {isResolved}}}`;
  const weak = client(github, github.jobToken({ contents: "read" }));
  expect((await weak.graphql(resolve)).errors).toMatchObject([{ type: "FORBIDDEN" }]);
  expect((await api.graphql(resolve)).data.resolveReviewThread.thread.isResolved).toBe(true);
  for (const [name, isDraft] of Object.entries({
    markPullRequestReadyForReview: false,
    convertPullRequestToDraft: true,
  })) {
    const mutation = `mutation($id: ID!) {${name}(input: {pullRequestId: $id}) {pullRequest {isDraft}}}`;
    expect((await api.graphql(mutation, { id: payload.pull_request.node_id })).data[name]).toEqual({
      pullRequest: { isDraft },
    });
  }
});

test("a connection is followed by its cursor", async () => {
  const github = await startGitHub();
  for (const title of ["A", "B", "C"]) await github.as("maintainer").openIssue({ title });
  const page = async (after) =>
    (
      await client(github).repository(
        `issues(first: 2, after: ${after}) {nodes {title} pageInfo {hasNextPage endCursor}}`,
      )
    ).data.repository.issues;
  const { pageInfo } = await page(null);
  expect(pageInfo.hasNextPage).toBe(true);
  expect(await page(`"${pageInfo.endCursor}"`)).toMatchObject({
    nodes: [{ title: "C" }],
    pageInfo: { hasNextPage: false },
  });
});

test.each([
  ["issues {nodes {title}}", "must provide a `first` or `last`"],
  ["issues(first: 101) {nodes {title}}", "exceeds the limit of 100"],
  ["isues", "Cannot query field"],
  ["homepageUrl", "does not serve Repository.homepageUrl"],
])("asking for %s is an error and a violation", async (fields, message) => {
  const github = await startGitHub();
  expect((await client(github).repository(fields)).errors[0].message).toContain(message);
  expect(github.violations.splice(0)).toEqual([expect.stringContaining(message)]);
});
