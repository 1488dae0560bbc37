import { expect, test } from "@jest/globals";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { systemClock } from "../../../src/adapters/clock.js";
import { openGit } from "../../../src/adapters/git/git.js";
import { Remote } from "../../../src/adapters/git/remote.js";
import { HostedJournals } from "../../../src/adapters/journal/hosted.js";
import { gitRefs } from "../../../src/adapters/journal/refs.js";
import { LockLostError } from "../../../src/core/errors.js";
import { useGitHub } from "../../support/use-github.js";

const startGitHub = useGitHub();
const REF = "refs/ralph/issue-1";
const text = readFileSync(new URL("../../fixtures/journals/format-1.jsonl", import.meta.url), "utf8");
const events = text
  .trimEnd()
  .split("\n")
  .map((line) => JSON.parse(line));

/** One job's view of the journals, from a git directory of its own. */
async function job(github, { runId = 1, ended = [], prefix = "refs/ralph" } = {}) {
  const gitDir = join(mkdtempSync(join(github.folder, "job-")), "git");
  const git = await openGit({ gitDir, env: { PATH: process.env.PATH } });
  const token = github.personalToken();
  const remote = new Remote({ git, url: github.cloneUrl, token: async () => token });
  const isGone = async (holder) => ended.includes(holder.runId);
  const journals = new HostedJournals({
    refs: gitRefs(git, remote, prefix),
    clock: systemClock,
    me: { runId },
    isGone,
  });
  return { journals, remote, take: async () => journals.take(await journals.read("issue-1")) };
}

test("what one job appends the next one reads, and the lock is free only once it is released", async () => {
  const github = await startGitHub();
  const [first, second] = [await job(github), await job(github, { runId: 2 })];
  const journal = await first.take();
  expect(await journal.append(events.slice(0, 5))).toEqual({ status: "recorded" });
  expect(await second.take()).toBeUndefined();
  await journal.release(events.slice(5));
  expect((await second.take()).events).toEqual(events);
  expect(await github.file(REF, "journal.jsonl")).toBe(text);
});

test("of jobs that read the same journal, exactly one gets the lock, and so with the merge lock", async () => {
  const github = await startGitHub();
  const jobs = await Promise.all([1, 1, 1].map((runId) => job(github, { runId })));
  const stored = await jobs[0].journals.read("issue-1");
  expect((await Promise.all(jobs.map(({ journals }) => journals.take(stored)))).filter(Boolean)).toHaveLength(1);

  const unlocks = (await Promise.all(jobs.map(({ journals }) => journals.lockMerges()))).filter(Boolean);
  expect(unlocks).toHaveLength(1);
  await unlocks[0]();
  expect(await jobs[1].journals.lockMerges()).toBeDefined();
});

test("a job whose lock was taken over can write nothing more", async () => {
  const github = await startGitHub();
  const stale = await (await job(github)).take();
  expect(await (await job(github, { runId: 2, ended: [1] })).take()).toBeDefined();
  const tip = github.tip(REF);
  await expect(stale.append(events)).rejects.toThrow(LockLostError);
  await expect(stale.release()).rejects.toThrow(LockLostError);
  expect(github.tip(REF)).toBe(tip);
});

test.each([
  ["past its deadline", JSON.stringify({ runId: 2, deadline: "2020-01-01T00:00:00Z" })],
  ["unreadable", "{"],
])("a lock that is %s is free", async (_state, lock) => {
  const github = await startGitHub();
  await github.as("maintainer").push(REF, { "journal.jsonl": text, "lock.json": lock });
  expect((await (await job(github)).take()).events).toEqual(events);
});

test("an event and its branch move together or not at all", async () => {
  const github = await startGitHub();
  const { remote, take } = await job(github);
  const commit = await remote.fetch("refs/heads/main", "refs/fetched/main");
  await github.as("maintainer").push("taken", { "b.txt": "b\n" });
  const journal = await take();

  expect(await journal.append(events, { branch: { name: "taken", commit } })).toEqual({ status: "branch-moved" });
  expect(await github.file(REF, "journal.jsonl")).toBe("");
  expect(await journal.append(events, { branch: { name: "free", commit } })).toEqual({ status: "recorded" });
  expect([github.tip("free"), await github.file(REF, "journal.jsonl")]).toEqual([commit, text]);
});

test("where custom refs are refused the setting is named, and a branch prefix serves", async () => {
  const github = await startGitHub({ settings: { customRefs: false } });
  await expect((await job(github)).take()).rejects.toThrow(/`journal-refs`/);
  const { journals, take } = await job(github, { prefix: "refs/heads/ralph-journal" });
  await (await take()).release(events);
  expect((await journals.readEach([...(await journals.list()).keys()])).stored).toMatchObject([
    { key: "issue-1", events },
  ]);
});

test("a journal that a person has mended and saved in another editor opens, and can be added to", async () => {
  const github = await startGitHub();
  const saved = `\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`;
  const { journals, take } = await job(github);
  for (const encoding of ["utf8", "utf16le"]) {
    await github.as("maintainer").push(REF, { "journal.jsonl": Buffer.from(saved, encoding) });
    await (await take()).release([events[0]]);
    expect((await journals.read("issue-1")).events).toEqual([...events, events[0]]);
  }
});

test("reading every journal sets the unreadable ones apart, and passes over what is not a journal", async () => {
  const github = await startGitHub();
  const maintainer = github.as("maintainer");
  await maintainer.push(REF, { "journal.jsonl": text });
  await maintainer.push("refs/ralph/issue-2", { "journal.jsonl": "torn" });
  await maintainer.push("refs/ralph/pr-3", { "events.db": "" });
  await maintainer.push("refs/ralph/merge-lock", { "lock.json": "{}" });
  const { journals } = await job(github);
  const { stored, unreadable } = await journals.readEach([...(await journals.list()).keys()]);
  expect(stored).toMatchObject([{ key: "issue-1", events }]);
  expect(unreadable.map(({ key }) => key)).toEqual(["issue-2", "pr-3"]);
});
