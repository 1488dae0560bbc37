// The track record of journals that real jobs have written.
import { expect, test } from "@jest/globals";
import { BaseHistory } from "../../src/content/reports/base-history.js";
import { overviewPage } from "../../src/content/reports/html/page.js";
import { trackRecord } from "../../src/content/reports/track-record.js";
import { runsIn } from "../../src/local/history/runs.js";
import { BAD, GOOD, withBaseCi } from "./support/broken-base.js";
import { useRepository } from "./support/repository.js";
import { giveUp, REVISE, SHIP } from "./support/scripts.js";
import { planAndDo, story } from "./support/split.js";

const setUp = withBaseCi(useRepository());
const another = ({ files, call }) => void (files[`${call}.txt`] = "new\n");

function recordOf({ github }) {
  const eventsAt = (ref) => github.files(ref)["journal.jsonl"].trimEnd().split("\n").map(JSON.parse);
  return trackRecord({
    journals: github
      .refs("refs/ralph/")
      .filter((ref) => /-\d+$/.test(ref))
      .map((ref) => runsIn(eventsAt(ref))),
    history: new BaseHistory(github.log("main").map(({ id, message }) => ({ commit: id, message }))),
    heads: new Map(github.pulls().map(({ number, headSha }) => [number, headSha])),
  });
}

const nonZero = (tally) => Object.fromEntries(Object.entries(tally).filter(([, value]) => value > 0));

test("runs are counted by what became of them, and merges by their medians", async () => {
  const worker = [another, another, another, giveUp("No."), another, giveUp("No."), another];
  const repo = await setUp({ worker, reviewer: [SHIP, REVISE, SHIP], costs: { worker: 1, reviewer: 0.5 } });
  const start = async (labels = []) => {
    const event = await repo.maintainer.openIssue({ title: "More", labels: [...labels, "ralph"] });
    await repo.run(repo.github.scheduleEvent());
    return event.payload.issue.number;
  };
  await repo.run();
  await start();
  await repo.run(await repo.maintainer.comment(await start(), "/ralph resume"));
  await start();
  await start(["hold"]);

  const record = recordOf(repo);
  const counts = { runs: 5, mergedWithoutHelp: 2, mergedAfterHelp: 1, notMerged: 1, unfinished: 1 };
  expect(nonZero(record)).toEqual({ ...counts, medianCostUsd: 2.5, medianIterations: 2 });
  expect(record.whyNotMerged).toEqual([
    { outcome: "blocked", code: "blocked", why: expect.stringContaining("without a person"), runs: 1 },
  ]);
  expect(record.byWorker).toEqual([expect.objectContaining({ agent: "claude:worker", ...counts })]);
  expect(record.byReviewer).toEqual([expect.objectContaining({ agent: "claude:reviewer", runs: 4, notMerged: 0 })]);
});

test.each([
  ["as it was", () => undefined, { mergedByHandUnchanged: 1 }],
  ["after a push", ({ maintainer }) => maintainer.push("ralph/issue-1", { "c.txt": "mine\n" }), {}],
])("a pull request that a person merges %s is found in the base's history", async (_, before, more) => {
  const repo = await setUp({ worker: GOOD, inputs: { merge: "none" } });
  await repo.run();
  expect(recordOf(repo).whyNotMerged).toMatchObject([{ outcome: "shipped", code: "merge-off", runs: 1 }]);
  await before(repo);
  await repo.maintainer.merge(2, "squash");
  expect(nonZero(recordOf(repo))).toEqual({ runs: 1, mergedAfterHelp: 1, medianIterations: 1, ...more });
});

test("an unknown cost is no cost of zero", async () => {
  const repo = await setUp({ worker: GOOD, costs: { worker: 1 } });
  await repo.run();
  expect(recordOf(repo).medianCostUsd).toBeNull();
  expect(overviewPage({ record: recordOf(repo) })).toContain("<dt>Median cost</dt><dd>unknown</dd>");
});

test.each([
  ["report", { runs: 1, mergedWithoutHelp: 1, brokeBase: 1 }],
  ["revert", { runs: 2, mergedWithoutHelp: 2, brokeBase: 1, reverted: 1 }],
])("with %s, a merge that broke the base counts once, and only work is a run", async (mode, expected) => {
  const repo = await setUp({ worker: [BAD, GOOD], inputs: { "on-broken-base": mode } });
  await repo.breakBase();
  await repo.sweep();
  expect(nonZero(recordOf(repo))).toEqual({ ...expected, medianIterations: 1 });
});

test("a person's revert counts, and a split issue is its stories", async () => {
  const reviewer = { ...SHIP, criteria: [{ id: "C1", met: true, evidence: "It is there." }] };
  const worker = planAndDo([story("one"), story("two")]);
  const repo = await setUp({ issue: { title: "The feature" }, worker, reviewer, inputs: { split: "auto" } });
  await repo.run();
  const message = `Undo it\n\nThis reverts commit ${repo.github.tip("main")}.`;
  await repo.maintainer.push("main", { "two.txt": null }, { message });
  expect(nonZero(recordOf(repo))).toEqual({ runs: 2, mergedWithoutHelp: 2, reverted: 1, medianIterations: 1 });
});

test("no agent's name becomes markup", async () => {
  const repo = await setUp({ worker: GOOD });
  await repo.run();
  const record = recordOf(repo);
  record.byWorker[0].agent = "<img src=x>";
  expect(overviewPage({ record })).toMatch(/^(?![^]*<img)[^]*&lt;img/);
});

test("a run that a new label has replaced is not merged, and a person's own pull request is no run", async () => {
  const repo = await setUp({ worker: another, issue: { labels: ["hold", "ralph"] } });
  const { maintainer } = repo;
  await repo.sweep();
  await maintainer.close(2);
  await maintainer.unlabel(1);
  await repo.run(await maintainer.label(1));
  const { payload } = await maintainer.openPull({ head: "mine", files: { "mine.txt": "mine\n" } });
  await repo.run(await maintainer.comment(payload.number, "/ralph revise Add more."));
  expect(repo.github.refs("refs/ralph/pr-")).toHaveLength(1);
  expect(nonZero(recordOf(repo))).toEqual({ runs: 2, notMerged: 1, unfinished: 1 });
});
