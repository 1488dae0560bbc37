import { expect, test } from "@jest/globals";
import { expectEnd } from "../support/runs.js";
import { withBaseCi } from "./support/broken-base.js";
import { useRepository } from "./support/repository.js";
import { edit, giveUp } from "./support/scripts.js";

const setUp = useRepository();
const INDEX = "refs/ralph/index";
const ENOUGH = 20;
const BLOCKED = giveUp("No access.");

/** So many runs have ended `blocked` that a sweep has made the index. */
async function withIndex(repo) {
  for (let count = 0; count < ENOUGH; count++) await repo.run(await repo.maintainer.openIssue({ labels: ["ralph"] }));
  await repo.sweep();
  expect(repo.github.tip(INDEX)).toBeDefined();
  return repo;
}

const blockedThen = (...turns) => [...Array(ENOUGH).fill(BLOCKED), ...turns];

async function transfersOfSweep({ github, sweep }) {
  const start = github.requests.length;
  expectEnd(await sweep(), "skipped");
  return github.requests.slice(start).flatMap(({ route }) => /^git (fetch|push)$/.exec(route)?.[1] ?? []);
}

test("an idle sweep fetches the index in place of the finished journals, and pushes nothing", async () => {
  const repo = await withIndex(await setUp({ issue: null, worker: BLOCKED }));
  expect(await transfersOfSweep(repo)).toEqual(["fetch"]);
});

test("a few runs make no index", async () => {
  const repo = await setUp();
  await repo.run();
  await repo.sweep();
  expect(repo.github.tip(INDEX)).toBeUndefined();
});

test.each([
  ["a command", ({ maintainer }) => maintainer.comment(3, "/ralph resume")],
  ["a new label", async ({ maintainer }) => (await maintainer.unlabel(3), maintainer.label(3))],
])("%s on a run in the index is found by a sweep", async (_, ask) => {
  const repo = await withIndex(await setUp({ issue: null, worker: blockedThen(edit) }));
  await ask(repo);
  expectEnd(await repo.sweep(), "merged");
  expectEnd(await repo.sweep(), "skipped");
});

test("a run in the index that has gone on since is read afresh", async () => {
  const repo = await withIndex(await setUp({ issue: null, worker: blockedThen(edit) }));
  await repo.maintainer.label(3, "hold");
  expectEnd(await repo.run(await repo.maintainer.comment(3, "/ralph resume")), "waiting", "hold-label");
  await repo.maintainer.unlabel(3, "hold");
  expectEnd(await repo.sweep(), "merged");
});

test.each(["not JSON\n", '{"v":99}\n', null])("an index that holds %j is made again", async (text) => {
  const repo = await withIndex(await setUp({ issue: null, worker: BLOCKED }));
  await repo.maintainer.push(INDEX, { "journal.jsonl": text });
  expect(await transfersOfSweep(repo)).toEqual(["fetch", "fetch", "push"]);
  expect(await transfersOfSweep(repo)).toEqual(["fetch"]);
});

test("a merge in the index is still watched on the base", async () => {
  const repo = await withBaseCi(setUp)({ worker: [edit, BLOCKED], permissions: {} });
  expectEnd(await repo.run(), "merged");
  const late = repo.github.startRun({ sha: repo.github.tip("main"), event: "push" });
  await withIndex(repo);
  expect(repo.mentions()).toEqual([]);
  await late.finish({ conclusion: "failure" });
  await repo.sweep();
  expect(repo.mentions()).toHaveLength(1);
});
