import { expect, test } from "@jest/globals";
import { expectEnd, notices } from "../support/runs.js";
import { DAY, skip, sleep } from "./support/clock.js";
import { killAfter, useRepository } from "./support/repository.js";
import { during, edit, giveUp, REVISE, write } from "./support/scripts.js";

const setUp = useRepository();
const needsYou = ({ github }) => github.issue(1).labels.includes("ralph-needs-you");
const BLOCKED = { worker: giveUp("Which colour, @everyone?") };

test.each([
  ["blocked", BLOCKED, /Which colour[^]*\/ralph resume/],
  ["stuck", { worker: "Nothing." }, /circuit breaker/],
  ["exhausted", { worker: edit, reviewer: REVISE, inputs: { "max-iterations": "1" } }, /max-iterations/],
  ["failed", { worker: new Error("Crashed.") }, /Crashed/],
  ["shipped", { worker: write({ CODEOWNERS: "*\n" }) }, /merge it yourself/],
  ["waiting", { settings: { ruleset: { approvals: 1 } } }, /Approve the pull request/],
])("a run that is %s tells whoever started it, once", async (outcome, options, words) => {
  const repo = await setUp({ ...options, issue: null });
  await repo.github.as("stranger").openIssue();
  expectEnd(await repo.run(await repo.github.as("admin").label(1)), outcome);
  for (let sweep = 0; sweep < 2; sweep++) await (skip(DAY), repo.sweep());
  expect(notices(repo.github, 1)).toEqual([expect.stringMatching(/-->\n@admin Ralph needs you\. /)]);
  expect(notices(repo.github, 1)[0]).toMatch(words);
  expect([needsYou(repo), repo.github.requestsTo("POST /issues/{n}/labels").length]).toEqual([true, 1]);
});

test.each([
  ["merged", {}],
  ["shipped", { inputs: { merge: "none" }, worker: write({ CODEOWNERS: "*\n" }) }],
  ["waiting", { issue: { labels: ["hold", "ralph"] } }],
  ["waiting", { inputs: { "ci-wait": "0s" }, workflows: [{ command: () => sleep(60_000) }] }],
])("a run that is %s as expected tells nobody", async (outcome, options) => {
  const repo = await setUp(options);
  expectEnd(await repo.run(), outcome);
  expect([notices(repo.github, 1), needsYou(repo)]).toEqual([[], false]);
  expect(repo.github.requests.filter(({ route }) => route.includes("/labels"))).toEqual([]);
});

test("the label is off while the run goes on, and a new cause is told again", async () => {
  const seen = [];
  const repo = await setUp({
    worker: [BLOCKED.worker, during(() => seen.push(needsYou(repo)), giveUp("Which shade?")), edit],
  });
  await repo.run();
  expectEnd(await repo.run(await repo.maintainer.comment(1, "/ralph resume Blue.")), "blocked");
  expect([seen, needsYou(repo), notices(repo.github, 1).length]).toEqual([[false], true, 2]);
  expectEnd(await repo.run(await repo.maintainer.comment(1, "/ralph resume Navy.")), "merged");
  expect(needsYou(repo)).toBe(false);
});

test("a resume that meets the same obstacle says nothing new", async () => {
  const repo = await setUp({ settings: { ruleset: { approvals: 1 } } });
  await repo.run();
  expectEnd(await repo.run(await repo.maintainer.comment(1, "/ralph resume")), "waiting");
  expect([needsYou(repo), notices(repo.github, 1).length]).toEqual([true, 1]);
});

test.each(["its event", "a sweep"])("closing the issue takes the label off, at %s", async (how) => {
  const repo = await setUp(BLOCKED);
  await repo.run();
  const closed = await repo.maintainer.close(1);
  await (how === "a sweep" ? repo.sweep() : repo.run(closed));
  expect(needsYou(repo)).toBe(false);
  const before = repo.github.refUpdates.length;
  await repo.sweep();
  expect(repo.github.refUpdates).toHaveLength(before);
});

test.each(["PATCH /issues/comments/{n}", "POST /issues/{n}/labels"])(
  "a job that is killed after %s leaves the rest to a sweep",
  async (route) => {
    const repo = await setUp(BLOCKED);
    await killAfter(repo, route, repo.labelled);
    await repo.sweep();
    expect([needsYou(repo), notices(repo.github, 1).length]).toEqual([true, 1]);
  },
);

test("a label that GitHub refuses is only a warning", async () => {
  const repo = await setUp(BLOCKED);
  const refused = repo.github.fail("POST /issues/{n}/labels", { status: 403, times: 9 });
  expectEnd(await repo.run(), "blocked");
  await repo.sweep();
  expect([refused.hits, notices(repo.github, 1).length]).toEqual([1, 1]);
});
