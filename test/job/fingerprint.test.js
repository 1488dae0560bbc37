import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd, replies } from "../support/runs.js";
import { DAY, MINUTE, skip, sleep } from "./support/clock.js";
import { slowCi, useRepository } from "./support/repository.js";
import { during, edit, SHIP } from "./support/scripts.js";

const setUp = useRepository();
const PARK = { "ci-wait": "0s" };
const codeOf = (name) => name.split(",")[0];
const headOf = ({ github }) => github.pull(2).headSha;

/** Each gives a repository whose run will wait so, and `end`, which ends the wait. */
const WAITS = {
  async "ci-running"() {
    const repo = await setUp({ workflows: [], worker: edit, inputs: PARK });
    return { ...repo, end: slowCi(repo) };
  },
  async "ci-held"() {
    const repo = await setUp({ inputs: { "github-token": undefined } });
    return { ...repo, end: async () => (await repo.maintainer.approveRuns(), repo.github.ciIdle()) };
  },
  async "hold-label"() {
    const repo = await setUp({ reviewer: during(() => repo.maintainer.label(2, "hold"), SHIP) });
    return { ...repo, end: () => repo.maintainer.unlabel(2, "hold") };
  },
  async "needs-approval"() {
    const repo = await setUp({ settings: { ruleset: { approvals: 1 } } });
    return { ...repo, end: () => repo.github.as("admin").review(2, { event: "APPROVE" }) };
  },
  async "needs-approval, by classic protection"() {
    const repo = await setUp({ settings: { protection: { approvals: 1 } } });
    return { ...repo, end: () => repo.github.as("admin").review(2, { event: "APPROVE" }) };
  },
  async "in-queue"() {
    const repo = await setUp({ settings: { ruleset: { mergeQueue: true } } });
    return { ...repo, end: () => repo.github.finishQueue(2) };
  },
  async "hold-thread"() {
    const ask = () => repo.maintainer.startThread(2, { path: "a.txt", line: 1, body: "Why?" });
    const repo = await setUp({ reviewer: [during(ask, SHIP), SHIP] });
    return { ...repo, end: () => repo.maintainer.resolveThread(2, repo.github.pull(2).threads[0].id) };
  },
  async "ci-missing"() {
    const repo = await setUp({ settings: { ruleset: { checks: ["deploy"] } }, inputs: PARK });
    return { ...repo, end: () => repo.github.setStatus(headOf(repo), { context: "deploy", state: "success" }) };
  },
};

async function waiting(name) {
  const repo = await WAITS[name]();
  await repo.run();
  await sleep(MINUTE);
  // CI that ended after the job had parked is news to the first sweep.
  expectEnd(await repo.sweep(), "waiting", codeOf(name));
  await sleep(MINUTE);
  return repo;
}

async function costOfSweep({ github, sweep }, more) {
  const start = github.requests.length;
  const result = await sweep(more);
  // A job asks once who it is, however many runs wait.
  const requests = github.requests.slice(start).filter(({ route }) => route !== "GET /user");
  const counted = requests.filter(({ kind, status }) => kind !== "git" && status !== 304).length;
  return { result, counted, pushes: requests.filter(({ route }) => route === "git push").length };
}

test.each([
  ["ci-running", 2],
  ["ci-held", 2],
  ["hold-label", 2],
  ["needs-approval", 2],
  ["needs-approval, by classic protection", 2],
  ["in-queue", 2],
  ["hold-thread", 3],
  ["ci-missing", 3],
])("%s costs a sweep at most %i requests and no push, and its end is noticed", async (name, most) => {
  const idle = await costOfSweep(await setUp({ issue: null }));
  const repo = await waiting(name);
  const { result, counted, pushes } = await costOfSweep(repo);
  expectEnd(result, "waiting", codeOf(name));
  expect(pushes).toBe(0);
  expect(counted - idle.counted).toBeLessThanOrEqual(most);

  await repo.end();
  expectEnd(await repo.sweep(), "merged");
  expect(calls(repo)[0]).toBe(1);
});

describe("a sweep does not pass over a waiting run", () => {
  test.each([
    ["its label is taken off", ({ maintainer }) => maintainer.unlabel(1), "stopped"],
    ["its issue is closed", ({ maintainer }) => maintainer.close(1), "stopped"],
    ["its pull request is closed", ({ maintainer }) => maintainer.close(2), "stopped"],
    ["a person merges it", ({ maintainer }) => maintainer.merge(2), "merged"],
    ["a person says stop", ({ maintainer }) => maintainer.comment(2, "/ralph stop"), "stopped"],
    ["it has waited too long", () => skip(8 * DAY), "failed"],
  ])("when %s", async (_, change, outcome) => {
    const repo = await waiting("ci-running");
    await change(repo);
    expectEnd(await repo.sweep(), outcome);
  });

  test.each([
    ["a person pushes", ({ maintainer }) => maintainer.push("ralph/issue-1", { "b.txt": "b\n" }), [1, 2]],
    [
      "changes are requested",
      ({ github }) => github.as("admin").review(2, { event: "REQUEST_CHANGES", body: "No." }),
      [2, 2],
    ],
  ])("when %s", async (_, change, paid) => {
    const repo = await waiting("ci-running");
    await change(repo);
    await repo.sweep();
    expect(calls(repo)).toEqual(paid);
  });

  test("when a command's own job never ran", async () => {
    const repo = await waiting("ci-running");
    await repo.maintainer.comment(1, "/ralph help");
    await repo.sweep();
    expect(replies(repo.github, 1)).toHaveLength(1);
  });

  test("when the settings have changed", async () => {
    const repo = await waiting("hold-label");
    expectEnd(await repo.sweep({ inputs: { "hold-labels": "wip" } }), "merged");
  });
});
