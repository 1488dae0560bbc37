import { expect, test } from "@jest/globals";
import { randomBytes } from "node:crypto";
import { copyJournal } from "../support/finished-journals.js";
import { useRepository } from "../support/repository.js";
import { BRANCH, expectEnd, replies, slowCi } from "../support/runs.js";

const setUp = useRepository();
const HISTORY_BYTES = 2_000_000;
const LITTLE = HISTORY_BYTES / 20;

async function withHistory(options) {
  const repo = await setUp(options);
  await repo.maintainer.push("main", { "data.bin": randomBytes(HISTORY_BYTES) });
  await repo.maintainer.push("main", { "data.bin": null });
  return repo;
}

async function bytesOf({ github, run }, event, outcome) {
  const start = github.requests.length;
  expectEnd(await run(event), outcome);
  return github.requests.slice(start).reduce((sum, { replyBytes = 0 }) => sum + replyBytes, 0);
}

test("a run that waits takes no history until it can go on", async () => {
  const files = { "a.txt": "old\n", ".github/pull_request_template.md": "## Why it is safe\n" };
  const repo = await withHistory({ files, workflows: [], inputs: { "ci-wait": "0s" } });
  const { github, maintainer } = repo;
  const finishCi = slowCi(repo);
  github.addWorkflow({ name: "Deploy", job: "deploy", command: "true", skipsAlways: true });
  expect(await bytesOf(repo, repo.labelled, "waiting")).toBeGreaterThan(HISTORY_BYTES);
  const { body } = github.pull(2);

  expect(await bytesOf(repo, github.scheduleEvent(), "waiting")).toBeLessThan(LITTLE);
  expect(await bytesOf(repo, await maintainer.comment(1, "/ralph help"), "waiting")).toBeLessThan(LITTLE);
  await github.as("stranger").comment(2, "Looking forward to this.");
  await maintainer.push("main", { "b.txt": "b\n" });
  expect(await bytesOf(repo, github.scheduleEvent(), "waiting")).toBeLessThan(LITTLE);
  expect([replies(github, 1).length, github.pull(2).body]).toEqual([1, body]);

  expectEnd(await repo.run(await finishCi()), "merged");
});

test("`/ralph help` takes no history where there is no run, or one that has ended", async () => {
  const repo = await withHistory({ inputs: { gates: "grep old a.txt", "max-iterations": "1" } });
  const help = async () => bytesOf(repo, await repo.maintainer.comment(2, "/ralph help"), "skipped");
  await repo.maintainer.openIssue({ title: "No run here" });
  expect(await help()).toBeLessThan(LITTLE);
  expectEnd(await repo.run(), "exhausted");
  expect(await repo.github.file(BRANCH, "a.txt")).toBe("new\n");
  expect(await bytesOf(repo, await repo.maintainer.comment(1, "/ralph help"), "skipped")).toBeLessThan(LITTLE);
});

test("many finished journals go into the index a hundred to a sweep, and are then not fetched", async () => {
  const repo = await withHistory();
  expectEnd(await repo.run(), "merged");
  await copyJournal(repo.github, 199);
  const indexed = async () => (await repo.github.file("refs/ralph/index", "journal.jsonl")).match(/\n/g).length;
  const sweep = () => bytesOf(repo, repo.github.scheduleEvent(), "skipped");

  const first = await sweep();
  expect([first < HISTORY_BYTES / 5, await indexed()]).toEqual([true, 100]);
  await sweep();
  expect(await indexed()).toBe(200);
  expect(await sweep()).toBeLessThan(first / 2);
});

test("an old run that waits is known to the first sweep, and takes no new issue's turn", async () => {
  const repo = await setUp({ worker: "echo $CALL > $CALL.txt", inputs: { "max-issues": "1" } });
  expectEnd(await repo.run(), "merged");
  expectEnd(await repo.run(await repo.maintainer.openIssue({ labels: ["hold", "ralph"] })), "waiting");
  await copyJournal(repo.github, 150);
  const fresh = await repo.maintainer.openIssue({ labels: ["ralph"] });
  await repo.sweep();
  expect(repo.github.issue(fresh.payload.issue.number).state).toBe("closed");
});

test("a sweep's log says what a run still waits for", async () => {
  const { github, run } = await setUp({ inputs: { "github-token": undefined } });
  expectEnd(await run(), "waiting", "ci-held");
  expect((await run(github.scheduleEvent())).log).toContain("#1 waiting: CI is held");
});
