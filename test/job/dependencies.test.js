import { expect, test } from "@jest/globals";
import { calls, expectEnd } from "../support/runs.js";
import { useRepository } from "./support/repository.js";

const setUp = useRepository();
const LINKS = "GET /issues/{n}/dependencies/blocked_by";
const merged = ({ outputs }) => JSON.parse(outputs.runs).map(({ issue }) => issue);
const apiRequests = ({ github }) => github.requests.filter(({ kind }) => kind !== "git").length;

/** One labelled issue for each body. `events` are their labels. */
async function withIssues(...bodies) {
  const repo = await setUp({ issue: null, worker: ({ files, call }) => void (files[`${call}.txt`] = "") });
  const events = [];
  for (const body of bodies) events.push(await repo.maintainer.openIssue({ body, labels: ["ralph"] }));
  return { ...repo, events };
}

test("an issue waits for GitHub's own link, and follows its blocker in the same sweep", async () => {
  const repo = await withIssues("", "");
  repo.github.block(1, 2);
  expectEnd(await repo.run(repo.events[0]), "waiting", "depends");
  expect([repo.status(), calls(repo)]).toEqual([expect.stringContaining("depends on #2"), [0, 0]]);
  expect(merged(await repo.sweep())).toEqual([2, 1]);
});

test("an issue without an open link costs no request for links", async () => {
  const repo = await withIssues("", "");
  repo.github.block(1, 2);
  await repo.maintainer.close(2);
  expectEnd(await repo.run(repo.events[0]), "merged");
  expect(repo.github.requestsTo(LINKS)).toEqual([]);
});

test("links that GitHub counts and will not list still hold the issue", async () => {
  const repo = await withIssues("", "");
  repo.github.block(1, 2);
  repo.github.fail(LINKS, { status: 403, times: 9 });
  expectEnd(await repo.run(repo.events[0]), "waiting", "depends-unseen");
});

test.each([
  ["its text", "Depends on other/lib#2"],
  ["a link", ""],
])("an issue of another repository, named by %s, is not the one with its number here", async (_, body) => {
  const repo = await withIssues(body, "");
  const foreign = repo.github.addForeignIssue("other/lib", 2);
  if (!body) repo.github.block(1, foreign);
  await repo.maintainer.close(2);
  expectEnd(await repo.run(repo.events[0]), "waiting", "depends");
  expect(repo.status()).toContain("other/lib#2");
  foreign.state = "closed";
  expect(merged(await repo.sweep())).toEqual([1]);
});

test("what the token cannot see elsewhere holds an issue, and a number that is not here does not", async () => {
  const repo = await withIssues("Blocked by other/private#3", "Blocked by #99");
  expectEnd(await repo.run(repo.events[0]), "waiting", "depends-unseen");
  expect(repo.status()).toMatch(/other\/private#3.*cannot see/);
  expect(merged(await repo.sweep())).toEqual([2]);
});

test("a cycle through text and links is named once on its issues and in the summary, for free", async () => {
  const repo = await withIssues("Depends on #2", "", "## Prerequisites\n- The first (#1)", "Depends on #3");
  const { github } = repo;
  github.block(2, 3);
  const cycle = "#1 depends on #2, which depends on #3, which depends on #1";
  expectEnd(await repo.run(repo.events[0]), "waiting", "depends-cycle");
  expect(repo.status()).toContain(cycle);

  await repo.sweep();
  expect((await repo.sweep()).summary).toContain(cycle);
  const said = (number) => github.issue(number).comments.map(({ body }) => body);
  for (const number of [1, 2, 3]) expect(said(number)).toEqual([expect.stringContaining("is in a cycle")]);
  expect(said(4)).toEqual([expect.stringContaining("waits behind a cycle")]);
  expect(calls(repo)).toEqual([0, 0]);
});

test("a cycle through another repository is found", async () => {
  const repo = await withIssues("Depends on other/lib#1");
  repo.github.addForeignIssue("other/lib", 1, "Depends on #2");
  repo.github.addForeignIssue("other/lib", 2, `Depends on ${repo.github.fullName}#1`);
  expectEnd(await repo.run(repo.events[0]), "waiting", "depends-cycle");
});

test("two ways to one issue are no cycle, and nor is a way through a closed one", async () => {
  const repo = await withIssues("Depends on #2, #3 and #5", "Depends on #4", "Depends on #4", "", "Depends on #1");
  await repo.maintainer.close(5);
  expectEnd(await repo.run(repo.events[0]), "waiting", "depends");
});

async function withManyLinks() {
  const repo = await withIssues(...Array(30).fill(""));
  for (let number = 1; number <= 30; number++) {
    await repo.maintainer.openIssue();
    repo.github.block(number, number + 30);
  }
  return repo;
}

test("a sweep reads many links from one list", async () => {
  const repo = await withManyLinks();
  expect((await repo.sweep()).summary).toContain("depends on #60");
  expect(apiRequests(repo)).toBeLessThan(10);
});

test("where that list is refused, each issue is asked for its links", async () => {
  const repo = await withManyLinks();
  repo.github.fail(({ kind }) => kind === "graphql", { status: 403, times: 9 });
  expect((await repo.sweep()).summary).toContain("depends on #60");
  expect(calls(repo)).toEqual([0, 0]);
});
