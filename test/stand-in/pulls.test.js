import { expect, test } from "@jest/globals";
import { useGitHub } from "../support/use-github.js";
import { client, said } from "./client.js";

const startGitHub = useGitHub();
const lines = (changed) =>
  Array.from({ length: 30 }, (_, at) => `${at + 1 === changed ? "new" : "old"} ${at}\n`).join("");

/** Pull request 1 changes line 10 of a.txt. */
async function withPull(settings, pull) {
  const github = await startGitHub({ settings, files: { "a.txt": lines(), "b.txt": "b\n" } });
  const maintainer = github.as("maintainer");
  await maintainer.openPull({ head: "topic", files: { "a.txt": lines(10) }, ...pull });
  const api = client(github);
  const merge = (body) => said(api("PUT /pulls/1/merge", { merge_method: "squash", ...body }));
  return { github, maintainer, api, merge, read: async () => (await api("GET /pulls/1")).body };
}

test.each([
  [{}, { head: "topic" }, /^422 .*A pull request already exists for example-org:topic/],
  [{}, { head: "main" }, /^422 .*No commits between main and main/],
  [{}, { head: "absent" }, /^422 .*invalid/],
  [{ drafts: false }, { head: "other", draft: true }, /^422 .*Draft pull requests are not supported/],
  [{ actionsMayOpenPulls: false }, { head: "other" }, /^403 GitHub Actions is not permitted to create/],
])("with %j, opening %j is refused", async (settings, body, refusal) => {
  const { github, maintainer } = await withPull(settings);
  await maintainer.push("other", { "b.txt": "other\n" });
  const api = client(github, github.jobToken());
  expect(await said(api("POST /pulls", { title: "A", base: "main", ...body }))).toMatch(refusal);
});

test.each([
  [{ line: 7 }, /^200/],
  [{ line: 13, start_line: 7 }, /^200/],
  [{ line: 10, side: "LEFT" }, /^200/],
  [{ line: 14 }, /^422 .*Line could not be resolved/],
  [{ line: 10, start_line: 6 }, /^422 .*Line could not be resolved/],
  [{ path: "b.txt", line: 1 }, /^422 .*Path could not be resolved/],
])("a review with a comment at %j is answered %s, and is kept whole or not at all", async (place, answer) => {
  const { github, api } = await withPull();
  const comments = [{ line: 10 }, place].map((comment) => ({ path: "a.txt", body: "Here", ...comment }));
  const reply = await said(api("POST /pulls/1/reviews", { event: "COMMENT", body: "A", comments }));
  expect(reply).toMatch(answer);
  expect(github.pull(1).threads).toHaveLength(reply.startsWith("200") ? 2 : 0);
});

test("an author cannot approve, and a pending review blocks the next", async () => {
  const { github } = await withPull();
  const review = (body) => said(client(github, github.personalToken())("POST /pulls/1/reviews", body));
  expect(await review({ event: "APPROVE" })).toMatch(/^422 .*Can not approve your own pull request/);
  expect(await review({ body: "A" })).toMatch(/^200/);
  expect(await review({ event: "COMMENT", body: "A" })).toMatch(/^422 .*one pending review/);
});

test.each([
  ["squash", 3],
  ["merge", 4],
  ["rebase", 3],
])("a %s merge is really made in git", async (merge_method, commits) => {
  const { github, maintainer, merge } = await withPull({ deleteBranchOnMerge: true }, { body: "Fixes #2" });
  await maintainer.openIssue();
  await maintainer.push("main", { "b.txt": "moved\n" });
  expect(await merge({ merge_method })).toMatch(/^200/);
  expect([await github.file("main", "a.txt"), await github.file("main", "b.txt")]).toEqual([lines(10), "moved\n"]);
  expect(Number(await github.git("rev-list", "--count", "main"))).toBe(commits);
  expect([github.issue(2).state, github.tip("topic")]).toEqual(["closed", undefined]);
});

test.each([
  [{ mergeMethods: ["merge"] }, "Squash merges are not allowed", "clean"],
  [{ mergeRefusals: ["Merge already in progress"] }, "Merge already in progress", "clean"],
  [{ protection: { checks: ["CI"] } }, 'Required status check "CI" is expected.', "blocked"],
  [{ protection: { checks: ["CI", "lint"] } }, "2 of 2 required status checks are expected", "blocked"],
  [{ protection: { approvals: 1 } }, "At least 1 approving review is required", "blocked"],
  [{ protection: { resolvedThreads: true } }, "A conversation must be resolved", "blocked"],
  [{ ruleset: { approvals: 1 } }, "Repository rule violations found\n\nAt least 1", "blocked"],
  [{ ruleset: { mergeQueue: true } }, "Changes must be made through the merge queue", "clean"],
  [{ ruleset: { mergeMethods: ["rebase"] } }, "Squash merges are not allowed", "clean"],
])("with %j, a stranger's approval does not get it merged", async (settings, message, state) => {
  const { github, merge, read } = await withPull(settings);
  await github.as("stranger").review(1, { event: "APPROVE", comments: [{ path: "a.txt", line: 10, body: "Here" }] });
  expect(await merge()).toMatch(new RegExp(`^405 .*${message}`, "s"));
  expect(await read()).toMatchObject({ merged: false, mergeable_state: state });
});

test("a draft, a wrong head and a conflict are not merged", async () => {
  const { maintainer, merge, read } = await withPull({}, { draft: true });
  expect(await merge()).toBe("405 Pull Request is still a draft");
  await maintainer.markReady(1);
  expect(await merge({ sha: "1".repeat(40) })).toMatch(/^409 Head branch was modified/);
  await maintainer.push("main", { "a.txt": "rewritten\n" });
  expect(await merge()).toBe("405 Pull Request is not mergeable");
  expect(await read()).toMatchObject({ mergeable: false, mergeable_state: "dirty" });
});

test("a green and approved pull request merges unless it is behind a strict base", async () => {
  const { github, maintainer, merge, read } = await withPull({
    protection: { checks: ["CI"], strict: true, approvals: 1 },
  });
  github.setCheck(github.tip("topic"), { name: "CI", conclusion: "success" });
  await github.as("admin").review(1, { event: "APPROVE" });
  await maintainer.push("main", { "b.txt": "moved\n" });
  expect([(await read()).mergeable_state, await merge()]).toEqual(["behind", expect.stringMatching(/^405 .*expected/)]);
  github.settings.protection.strict = false;
  expect(await merge()).toMatch(/^200/);
});

test("after a push, the head and mergeability can lag", async () => {
  const { github, maintainer, merge, read } = await withPull({ staleHeadReads: 1, unknownMergeableReads: 1 });
  const { before, after } = (await maintainer.push("topic", { "b.txt": "more\n" })).payload;
  expect(await merge({ sha: after })).toMatch(/^409 Head branch is out of date/);
  expect(await read()).toMatchObject({ head: { sha: before }, mergeable: null });
  expect(await read()).toMatchObject({ head: { sha: after }, mergeable: true });
  expect(await github.git("rev-parse", "refs/pull/1/head")).toBe(after);
});

test("a fork's branch is not in the repository, and its files are listed with renames", async () => {
  const { github, api, read } = await withPull({}, { fork: true, files: { "a.txt": null, "c d.txt": lines(1) } });
  expect([(await read()).head.repo.full_name, github.tip("topic")]).toEqual(["maintainer/project", undefined]);
  const renamed = { filename: "c d.txt", previous_filename: "a.txt", additions: 1, deletions: 1 };
  expect((await api("GET /pulls/1/files")).body).toMatchObject([renamed]);
});

test("deleting its branch closes a pull request for good", async () => {
  const { github, api } = await withPull();
  await api("DELETE /git/refs/heads/topic");
  expect(github.pull(1).state).toBe("closed");
  expect(await said(api("PATCH /pulls/1", { state: "open" }))).toMatch(/^422 .*has been deleted/);
  expect(await said(api("DELETE /git/refs/heads/topic"))).toBe("422 Reference does not exist");
});
