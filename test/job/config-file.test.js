import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd, replies } from "../support/runs.js";
import { useRepository } from "./support/repository.js";
import { during, edit, REVISE, SHIP, write } from "./support/scripts.js";

const setUp = useRepository();
const FILE = ".ralph/config.yml";
const PROFILES =
  "profiles:\n  Careful: { merge: none }\n  v2: { base-branch: release-2 }\n  hard: { max-iterations: 3 }\n";
const withConfig = (text, options) => setUp({ files: { "a.txt": "old\n", [FILE]: text }, ...options });

test.each([
  ["the file beats the default", {}, 2],
  ["an input beats the file, even with the default's value", { inputs: { "max-iterations": "10" } }, 10],
  ["a profile beats an input", { inputs: { "max-iterations": "1" }, issue: { labels: ["ralph:hard", "ralph"] } }, 3],
])("%s", async (_, options, iterations) => {
  const reviewer = ({ call }) => ({ verdict: "REVISE", summary: `No, ${call}.` });
  const repo = await withConfig(`max-iterations: 2\n${PROFILES}`, { worker: edit, reviewer, ...options });
  expectEnd(await repo.run(), "exhausted");
  expect(calls(repo)[0]).toBe(iterations);
});

test("a worker's edit to it changes no setting, and is left for a person to merge", async () => {
  const worker = write({ [FILE]: "max-iterations: 9\n" });
  expectEnd(await (await withConfig("max-iterations: 1\n", { worker, reviewer: REVISE })).run(), "exhausted");
  expectEnd(await (await withConfig("", { worker })).run(), "shipped", "protected-paths");
});

test("a fault in it is told with its line where the writer asked, and the run starts once it is mended", async () => {
  const repo = await withConfig("merge: squash\nmax-iteration: 2\n");
  expectEnd(await repo.run(await repo.github.as("stranger").comment(1, "/ralph help")), "skipped");
  for (const job of [await repo.run(), await repo.sweep()]) {
    expectEnd(job, "failed", "settings");
    expect(job.log).toMatch(/config.yml, line 2: There is no setting "max-iteration". The nearest is max-iterations/);
  }
  expect([calls(repo), repo.status()]).toEqual([[0, 0], expect.stringContaining("line 2")]);
  await repo.maintainer.push("main", { [FILE]: "merge: squash\n" });
  expectEnd(await repo.sweep(), "merged");
});

describe("a profile", () => {
  test("can name another base, and holds for its issue alone", async () => {
    const repo = await withConfig(PROFILES, { worker: edit, issue: { labels: ["ralph:v2", "ralph"] } });
    await repo.maintainer.push("release-2", { "b.txt": "2\n" });
    await repo.maintainer.openIssue({ labels: ["ralph"] });
    expectEnd(await repo.sweep(), "merged");
    expect(repo.github.pulls().map(({ base }) => base)).toEqual(["release-2", "main"]);
  });

  test("is neither picked nor dropped by someone who cannot write", async () => {
    const picked = await withConfig(PROFILES);
    for (const label of ["ralph:careful", "ralph:unknown"]) await picked.github.as("triager").label(1, label);
    expectEnd(await picked.run(), "merged");

    const dropped = await withConfig(PROFILES, { issue: { labels: ["Ralph: CAREFUL", "ralph"] } });
    await dropped.github.as("triager").unlabel(1, "Ralph: CAREFUL");
    expectEnd(await dropped.run(), "shipped", "merge-off");
  });

  test.each([
    ["ralph:careful", "merge-off"],
    ["ralph:v2", "profile-base"],
  ])("that %s picks during the work is not merged over", async (label, code) => {
    const repo = await withConfig(PROFILES, { worker: during(() => repo.maintainer.label(1, label), edit) });
    expectEnd(await repo.run(), "shipped", code);
    expect(calls(repo)).toEqual([1, 1]);
  });

  test.each([
    [["ralph:harb"], /no profile "harb"[^]*nearest is "hard"/],
    [["ralph:hard", "ralph:v2"], /Take one off/],
  ])("%j is an error, before any call", async (labels, words) => {
    const repo = await withConfig(PROFILES, { issue: { labels: [...labels, "ralph"] } });
    expectEnd(await repo.run(), "failed");
    expect([calls(repo), repo.status()]).toEqual([[0, 0], expect.stringMatching(words)]);
  });

  test("that someone else takes off as soon as a writer has picked it still counts", async () => {
    const flicker = async () => (
      await repo.maintainer.label(1, "ralph:careful"),
      repo.github.as("triager").unlabel(1, "ralph:careful")
    );
    const repo = await withConfig(PROFILES, { worker: during(flicker, edit) });
    expectEnd(await repo.run(), "shipped", "merge-off");
  });

  test("that a writer picks replaces one that someone else took off", async () => {
    const repo = await withConfig(PROFILES, { issue: { labels: ["ralph:hard", "ralph"] } });
    await repo.github.as("triager").unlabel(1, "ralph:hard");
    await repo.maintainer.label(1, "ralph:careful");
    expectEnd(await repo.run(), "shipped", "merge-off");
  });

  test("is not what the run's own label or a hold label names", async () => {
    const inputs = { label: "ralph:go", "hold-labels": "ralph:hold" };
    const repo = await withConfig(PROFILES, { inputs, issue: { labels: ["ralph:hold", "ralph:go"] } });
    expectEnd(await repo.run(), "waiting", "hold-label");
  });

  test("whose label is put on Ralph's pull request holds the merge, until it is on the issue", async () => {
    const reviewer = during(() => repo.maintainer.label(2, "ralph:hard"), SHIP);
    const repo = await withConfig(PROFILES, { reviewer });
    expectEnd(await repo.run(), "waiting", "hold-label");
    await repo.maintainer.label(1, "ralph:hard");
    expectEnd(await repo.sweep(), "merged");
  });

  test("makes its base a branch that Ralph pushes no unreviewed work to", async () => {
    const repo = await withConfig(PROFILES, { issue: null });
    await repo.maintainer.openPull({ head: "release-2", files: { "a.txt": "mine\n" } });
    await repo.run(await repo.maintainer.comment(1, "/ralph revise Do it."));
    expect([calls(repo), replies(repo.github, 1)]).toEqual([[0, 0], [expect.stringContaining("never pushes")]]);
  });

  test("is not asked for where there is no file, whose labels may mean anything", async () => {
    expectEnd(await (await setUp({ issue: { labels: ["ralph:queued", "ralph"] } })).run(), "merged");
  });
});
