import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd, JOURNAL } from "../support/runs.js";
import { MINUTE, sleep } from "./support/clock.js";
import { killAfter, slowCi, useRepository } from "./support/repository.js";
import { during, giveUp, REVISE, SHIP, write } from "./support/scripts.js";

const setUp = useRepository();
const outcomes = ({ outputs }) => JSON.parse(outputs.runs).map(({ issue, outcome }) => `${issue} ${outcome}`);
const section = ({ summary }, heading) => summary.split(/^### /m).find((part) => part.startsWith(heading)) ?? "";

/** A repository with no issue yet. `file` opens a labelled one, and says what the worker does for it. */
async function backlog(options) {
  const turns = [];
  const worker = (given) => turns[/^Turn (\d+)/m.exec(given.state.get("task.md"))[1]](given);
  const repo = await setUp({ issue: null, worker, ...options });
  const file = (title, turn, more = "") =>
    repo.maintainer.openIssue({ title, body: `Turn ${turns.push(turn) - 1}\n\n${more}`, labels: ["ralph"] });
  return { ...repo, file };
}
const touch = (path) => write({ [path]: "" });

test("a sweep resumes what is unfinished, starts the oldest issues up to max-issues, and reports", async () => {
  const repo = await backlog({ inputs: { "max-issues": "3" } });
  const { github } = repo;
  await repo.file("Gives up", giveUp("No database.", { "left-over": "" }));
  await repo.file("Crashes", during(touch("crashed"), new Error("it exited with code 3")));
  await repo.file("Works", touch("works"));
  await repo.file("One too many", touch("fourth"));
  await killAfter(repo, "POST /pulls", await repo.file("Interrupted", touch("interrupted")));

  const sweep = await repo.sweep();
  expect(outcomes(sweep)).toEqual(["5 merged", "1 blocked", "2 failed", "3 merged"]);
  expect([sweep.outputs.outcome, sweep.exitCode]).toEqual(["failed", 1]);
  expect(github.paths("main")).toEqual(["a.txt", "interrupted", "works"]);
  expect(section(sweep, "Merged")).toMatch(/Interrupted.*\/pull\/6[^]*Works/);
  expect(section(sweep, "Needs you")).toMatch(/\/issues\/1[^]*No database\.[^]*\/issues\/2[^]*failed three times/);
  expect(sweep.summary).toMatch(/One too many[^]*max-issues/);

  expect(outcomes(await repo.sweep())).toEqual(["4 merged"]);
  const idle = await repo.sweep();
  expect([idle.outputs.outcome, idle.exitCode]).toEqual(["skipped", 0]);
  expect(github.issue(1).comments.map(({ body }) => /ralph:(status|needs-you)/.exec(body)[1])).toEqual([
    "status",
    "needs-you",
  ]);
});

test("no issue is started once max-total-cost is reached, and the report gives the cost", async () => {
  const repo = await backlog({ costs: { worker: 0.6, reviewer: 0 } });
  for (const name of ["b", "c", "d"]) await repo.file(`Add ${name}`, touch(name));
  const sweep = await repo.sweep({ inputs: { "max-total-cost": "1" } });
  expect(outcomes(sweep)).toEqual(["1 merged", "2 merged"]);
  expect(Number(sweep.outputs["cost-usd"])).toBeCloseTo(1.2);
  expect(sweep.summary).toMatch(/Add d[^]*max-total-cost[^]*Cost of this job.*\$1\.20/);
});

test("an issue waits for the open issue that it depends on, and follows it in the same sweep", async () => {
  const repo = await backlog();
  const { github, maintainer } = repo;
  const first = await repo.file(
    "Needs the second",
    ({ files }) => void (files["c.txt"] = files["b.txt"]),
    "Depends on #2",
  );
  await repo.file("The second", touch("b.txt"));
  await repo.file("Needs a person's", touch("d.txt"), "Blocked by #4.");
  await maintainer.openIssue({ title: "A person's" });
  for (let delivery = 0; delivery < 2; delivery++) expectEnd(await repo.run(first), "waiting", "depends");
  expect(github.issue(1).comments.map(({ body }) => body)).toEqual([expect.stringContaining("depends on #2")]);

  const sweep = await repo.sweep();
  expect(outcomes(sweep)).toEqual(["2 merged", "1 merged"]);
  expect(sweep.summary).toMatch(/Needs a person's[^]*depends on #4/);
  await maintainer.close(4);
  expect(outcomes(await repo.sweep())).toEqual(["3 merged"]);
});

test("many dependencies are read from one list, and the issue whose own is closed starts", async () => {
  const repo = await backlog();
  const { github, maintainer } = repo;
  for (let count = 0; count < 20; count++) await maintainer.openIssue({ title: "A person's" });
  for (let number = 1; number <= 20; number++) await repo.file("Waits", touch("b.txt"), `Depends on #${number}`);
  expectEnd(await repo.sweep(), "skipped");
  expect(github.requests.filter(({ kind }) => kind !== "git").length).toBeLessThan(10);

  await maintainer.close(7);
  expect(outcomes(await repo.sweep())).toEqual(["27 merged"]);
});

test("an issue that was told to stop while it waited its turn is not worked on", async () => {
  const repo = await backlog();
  const { maintainer } = repo;
  await repo.file("Waits", touch("b.txt"), "Depends on #2");
  await maintainer.openIssue({ title: "A person's" });
  await repo.run(await maintainer.comment(1, "/ralph stop"));
  await maintainer.close(2);
  await repo.sweep();
  expect(calls(repo)).toEqual([0, 0]);
  expect(repo.status()).toContain("stopped");
});

test("a parked run whose issue was deleted is not merged, and fails no sweep or matrix job", async () => {
  const repo = await backlog({ workflows: [], inputs: { "ci-wait": "0s" } });
  const finishCi = slowCi(repo);
  expectEnd(await repo.run(await repo.file("Deleted", touch("b.txt"))), "waiting");
  await finishCi();
  await repo.maintainer.deleteIssue(1);

  for (const inputs of [{}, { issue: "1" }]) {
    const job = await repo.sweep({ inputs });
    expect([job.outputs.outcome, job.exitCode]).toEqual(["skipped", 0]);
    expect(job.summary).toContain("The issue has been deleted");
  }
  expect(repo.github.pull(2).mergedAt).toBeFalsy();
});

test("a bot's schedule sweeps, and each issue's labeller is checked, past the first page", async () => {
  const repo = await backlog({ inputs: { "max-issues": "1" } });
  const { github } = repo;
  for (let count = 0; count < 101; count++) await github.as("triager").openIssue({ labels: ["ralph"] });
  await repo.file("A writer's", touch("b.txt"));
  const event = github.scheduleEvent();
  event.payload.sender = { login: "github-actions[bot]", type: "Bot" };
  expect(outcomes(await repo.run(event))).toEqual(["102 merged"]);
  expect(github.issue(1)).toMatchObject({ comments: [], reactions: [] });
  expect(github.requests.filter(({ kind }) => kind !== "git").length).toBeLessThan(100);
});

test("the listing mode gives the due issues and changes nothing, and `issue` takes one alone", async () => {
  const repo = await backlog({ workflows: [], inputs: { "ci-wait": "0s" } });
  const { github } = repo;
  const finishCi = slowCi(repo);
  await repo.file("First", touch("b.txt"));
  await repo.file("Dependent", touch("c.txt"), "Depends on #1");
  await github.as("triager").openIssue({ labels: ["ralph"] });
  for (const name of ["d", "e", "f"]) await repo.file(`Add ${name}`, touch(name));
  expect(outcomes(await repo.run(github.dispatchEvent(), { inputs: { issue: "6" } }))).toEqual(["6 waiting"]);
  await finishCi();

  const [requests, updates] = [github.requests.length, github.refUpdates.length];
  const list = await repo.sweep({
    inputs: { mode: "list", "max-issues": "2", "github-token": undefined },
    permissions: { contents: "read", issues: "read", pull_requests: "read" },
  });
  expect([list.exitCode, JSON.parse(list.outputs.issues)]).toEqual([0, [6, 1, 4]]);
  expect(github.requests.slice(requests).filter(({ kind, method }) => kind === "rest" && method !== "GET")).toEqual([]);
  expect(github.refUpdates).toHaveLength(updates);

  expectEnd(await repo.sweep({ inputs: { issue: "3" } }), "skipped");
  const missing = await repo.sweep({ inputs: { issue: "99" } });
  expectEnd(missing, "failed");
  expect(missing.summary).toContain("no issue #99");
  expect(calls(repo)).toEqual([1, 1]);
});

test("a journal that is corrupt or from a newer Ralph is left untouched and reported, and the rest goes on", async () => {
  const repo = await setUp();
  const { github, maintainer } = repo;
  for (const title of ["Newer", "Sound"]) await maintainer.openIssue({ title, labels: ["ralph"] });
  await maintainer.push(JOURNAL, { "journal.jsonl": '{"v":1,"type":"star' });
  await maintainer.push("refs/ralph/issue-2", { "journal.jsonl": '{"v":99,"type":"started"}\n' });
  const tips = () => [github.tip(JOURNAL), github.tip("refs/ralph/issue-2")];
  const before = tips();

  const [own, sweep] = [await repo.run(), await repo.sweep()];
  expectEnd(own, "failed");
  expect(JSON.parse(sweep.outputs.runs).map(({ outcome }) => outcome)).toEqual(["failed", "failed", "merged"]);
  expect(sweep.summary).toMatch(/corrupt[^]*newer Ralph/);
  const said = (number) => github.issue(number).comments.map(({ body }) => body);
  expect(said(1)).toEqual([expect.stringMatching(/corrupt at line 1[^]*git push origin :refs\/ralph/)]);
  expect(said(2)).toEqual([expect.stringMatching(/newer Ralph[^]*Upgrade/)]);
  expect(tips()).toEqual(before);
  expect(calls(repo)).toEqual([1, 1]);
  expect(own.log + sweep.log).not.toMatch(/^\s+at .*:\d+/m);
});

describe("a standing task", () => {
  const task = "Raise test coverage.";
  const withTask = (options) => setUp({ issue: null, worker: step, inputs: { task }, ...options });
  const merged = (github) => github.pulls().map(({ mergedAt }) => Boolean(mergedAt));
  function step({ files, state, call }) {
    files[`step-${call}.txt`] = "";
    state.set("notes.md", `${state.get("notes.md") ?? ""}Covered part ${call}.\n`);
    return `Cover part ${call}`;
  }

  test("makes one merged pull request after another up to max-prs, and notes carry across jobs", async () => {
    const repo = await withTask();
    const { github, prompts } = repo;
    expectEnd(await repo.sweep({ inputs: { "max-prs": "2" } }), "merged");
    expect(merged(github)).toEqual([true, true]);
    const second = await repo.sweep({ inputs: { "max-prs": "1" } });
    expect(second.outputs).toMatchObject({ outcome: "merged", "pull-request": "3" });

    expect(prompts("worker")[2]).toContain("Covered part 1.\nCovered part 2.");
    expect(prompts("worker")[2]).toContain(task);
    expect(new Set(github.pulls().map(({ title }) => title)).size).toBe(3);
    expect(github.paths("main")).toEqual(["a.txt", "step-1.txt", "step-2.txt", "step-3.txt"]);
    expect(github.refs("refs/heads/")).toEqual(["refs/heads/main"]);
  });

  test("ends when worker and reviewer agree that nothing is left, and pays no more until something changes", async () => {
    const idle = write({}, { "work-complete.txt": "Nothing is left.\n" });
    const repo = await withTask({
      files: { "a.txt": "old\n", "docs/task.md": `\uFEFF${task}\r\n` },
      inputs: { "task-file": "docs/task.md" },
      worker: [idle, step, idle],
      reviewer: [REVISE, SHIP],
    });
    const job = await repo.sweep();
    expectEnd(job, "shipped", "nothing-left");
    expect(job.summary).not.toContain("Needs you");
    expect(repo.prompts("worker")[1]).toContain("Not yet.");
    expect(merged(repo.github)).toEqual([true]);
    expectEnd(await repo.sweep(), "skipped");
    expect(calls(repo)).toEqual([3, 3]);

    await repo.maintainer.push("main", { "b.txt": "untested\n" });
    expectEnd(await repo.sweep(), "shipped", "nothing-left");
    expect(calls(repo)).toEqual([4, 4]);
  });

  test("stops at the cost limit, and at the time limit, and says which", async () => {
    const repo = await withTask({
      worker: [step, step, during(() => sleep(8 * MINUTE), step)],
      costs: { worker: 0.6, reviewer: 0 },
    });
    expect((await repo.sweep({ inputs: { "max-total-cost": "1" } })).summary).toContain("max-total-cost");
    expect(merged(repo.github)).toEqual([true, true]);
    expect((await repo.sweep({ inputs: { "max-total-duration": "8m" } })).summary).toContain("max-total-duration");
    expect(merged(repo.github)).toEqual([true, true, true]);
  });

  test("a step that is killed or parked goes on as the same pull request, and no other is opened meanwhile", async () => {
    const repo = await withTask({ workflows: [], inputs: { task, "ci-wait": "0s" } });
    const { github } = repo;
    const finishCi = slowCi(repo);
    await killAfter(repo, "POST /pulls", github.scheduleEvent());
    expectEnd(await repo.sweep(), "waiting", "ci-running");
    expectEnd(await repo.run(await finishCi()), "merged");
    expect(merged(github)).toEqual([true]);
    expect(github.pull(1).comments).toHaveLength(1);
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("a step that needs a person holds the task up for free, until /ralph resume on its pull request", async () => {
    const blocked = giveUp("Which module?", { "half.txt": "" });
    const repo = await withTask({ worker: [blocked, step] });
    expectEnd(await repo.sweep(), "blocked");
    expect((await repo.sweep()).summary).toMatch(/Needs you[^]*Which module\?.*\/pull\/1/);
    expect(calls(repo)).toEqual([1, 0]);
    expectEnd(await repo.run(await repo.maintainer.comment(1, "/ralph resume The parser.")), "merged");
    expect(repo.prompts("worker")[1]).toContain("The parser.");
  });

  test("a task file that is not on the base is named, and nothing is spent", async () => {
    const repo = await withTask({ inputs: { "task-file": "docs/task.md" } });
    const job = await repo.sweep();
    expectEnd(job, "failed");
    expect(job.summary).toMatch(/task-file.*docs\/task\.md/);
    expect(calls(repo)).toEqual([0, 0]);
  });
});

test("each story of a plan becomes one merged pull request, by priority, with its own tick and no other change to the plan", async () => {
  const story = (id, priority) => ({ id, title: `Story ${id}`, acceptanceCriteria: [], priority, passes: false });
  const text = `${JSON.stringify({ userStories: [story("LATE", 2), story("EARLY", 1)] }, null, 4)}\n`;
  const repo = await setUp({
    issue: null,
    worker: ({ files, call }) => void (files[`story-${call}.txt`] = ""),
    files: { "prd.json": text },
    inputs: { plan: "prd.json" },
  });
  const { github } = repo;
  expectEnd(await repo.sweep(), "merged");
  expect(github.pulls().map(({ title }) => /EARLY|LATE/.exec(title)?.[0])).toEqual(["EARLY", "LATE"]);
  const passes = async (revision) =>
    JSON.parse(await github.file(revision, "prd.json")).userStories.map((s) => s.passes);
  expect(await passes(github.log("main")[1].id)).toEqual([false, true]);
  expect(await github.file("main", "prd.json")).toBe(text.replaceAll("false", "true"));
  for (const { reviews, headSha } of github.pulls())
    expect(github.objects.changed(reviews[0].commit, headSha)).toEqual(["prd.json"]);

  const again = await repo.sweep();
  expectEnd(again, "skipped");
  expect(again.summary).toContain("Every story");
  expect(calls(repo)).toEqual([2, 2]);
});
