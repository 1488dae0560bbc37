import { expect, test } from "@jest/globals";
import { expectEnd } from "../support/runs.js";
import { MINUTE, SECOND, sleep } from "./support/clock.js";
import { useRepository } from "./support/repository.js";
import { edit, SHIP } from "./support/scripts.js";

const setUp = useRepository();
const REPLY = "POST /pulls/{n}/comments/{id}/replies";
const isWrite = ({ kind, method, body }) => (kind === "graphql" ? /^\s*mutation/.test(body.query) : method !== "GET");
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function mostWithin(ms, { github }, costOf) {
  const requests = github.requests.filter(({ kind }) => kind !== "git");
  const from = (start) => requests.filter(({ at }) => at >= start && at <= start + ms);
  return Math.max(...requests.map(({ at }) => from(at).reduce((sum, request) => sum + costOf(request), 0)));
}

function expectWithinLimits(repo) {
  expect(mostWithin(MINUTE, repo, (request) => Number(isWrite(request)))).toBeLessThanOrEqual(80);
  expect(mostWithin(MINUTE, repo, (request) => (isWrite(request) ? 5 : 1))).toBeLessThanOrEqual(900);
}

async function answered(threads) {
  const repo = await setUp({ worker: edit, inputs: { merge: "none" } });
  await repo.run();
  await sleep(SECOND);
  const comments = many(threads, (index) => ({ path: "a.txt", line: 1, body: `Mend ${index}.` }));
  await repo.github.as("admin").review(2, { event: "REQUEST_CHANGES", comments });
  expectEnd(await repo.run(repo.github.reviewEvent(2)), "shipped");
  return { ...repo, times: repo.github.requestsTo(REPLY).map(({ at }) => at) };
}

test("a hundred threads are answered within GitHub's limits for a minute", async () => {
  const repo = await answered(100);
  expect(repo.times).toHaveLength(100);
  expectWithinLimits(repo);
}, 60_000);

test("two dozen are answered without a pause", async () => {
  const { times } = await answered(24);
  expect(times).toHaveLength(24);
  expect(Math.max(...times.slice(1).map((at, index) => at - times[index]))).toBeLessThan(SECOND);
});

test("a hundred of Ralph's own threads are resolved within those limits", async () => {
  const finding = (round, index) => ({ path: "a.txt", line: 1, severity: "blocker", text: `Fault ${round}-${index}.` });
  const revise = (round) => ({ verdict: "REVISE", findings: many(25, (index) => finding(round, index)) });
  const repo = await setUp({ worker: edit, reviewer: [...many(4, revise), SHIP], inputs: { "max-iterations": "5" } });
  expectEnd(await repo.run(), "merged");
  expect(repo.github.pull(2).threads.filter(({ resolvedBy }) => resolvedBy)).toHaveLength(100);
  expectWithinLimits(repo);
}, 60_000);

test("the limit for an hour holds back replies, and nothing else", async () => {
  const { Pace } = await import("../../src/adapters/github/pace.js");
  const [pace, post, start] = [new Pace(), { method: "POST", body: "{}" }, Date.now()];
  for (let count = 0; count < 450; count++) {
    pace.count(post);
    await sleep(2 * SECOND);
  }
  expect(pace.allowedAt("/pulls/2/comments/1/replies", post)).toBe(start + 60 * MINUTE);
  expect(pace.allowedAt("/issues/1/comments", post)).toBe(0);
});
