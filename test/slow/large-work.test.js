import { expect, test } from "@jest/globals";
import { useClone } from "../support/clone.js";
import { say, useRepository } from "../support/repository.js";
import { calls, expectEnd } from "../support/runs.js";

const [setUp, clone] = [useRepository(), useClone()];
const IDS = ["one", "two", "three", "four", "five"];
const stories = IDS.map((id, index) => ({
  ...{ id, title: id, description: `Write ${id}.txt.`, acceptanceCriteria: [`${id}.txt exists`] },
  dependsOn: IDS.slice(0, index).slice(-1),
}));
const PLAN = `echo dropped > a.txt; echo dropped > stray.txt; { ${say({ stories })}\n} > "$RALPH_STATE_DIR/RALPH-PLAN.json"`;
const STORY = `echo done > "$(sed -n '1s/^# //p' "$RALPH_STATE_DIR/task.md").txt"`;

test("a five-part issue becomes five merges and a closed parent, though its jobs are killed on the way", async () => {
  const reviewer = `test -e stray.txt && echo REVISE || echo SHIP`;
  const repo = await setUp({ worker: [PLAN, STORY], reviewer, inputs: { split: "ask" } });
  const { github } = repo;
  expectEnd(await repo.run(), "waiting", "plan-proposed");

  let event = await repo.maintainer.comment(1, "/ralph resume");
  for (const route of [
    "POST /issues",
    "POST /issues/{n}/dependencies/blocked_by",
    "POST /pulls",
    "PUT /pulls/{n}/merge",
  ]) {
    let job;
    github.after(route, () => job.kill(), { nth: 2 });
    job = await repo.start(event);
    expect((await job.finished).signal).toBe("SIGKILL");
    event = github.scheduleEvent();
  }
  expectEnd(await repo.sweep(), "merged");

  expect([github.links(1).subIssues, github.links(6).blockedBy, github.issue(1).state]).toEqual([
    [2, 3, 4, 5, 6],
    [5],
    "closed",
  ]);
  expect([github.requestsTo("POST /issues").length, github.pulls().length, calls(repo)]).toEqual([5, 5, [6, 7]]);
  expect((await github.git("ls-tree", "--name-only", "main")).trim().split("\n").sort()).toEqual(
    ["a", ...IDS].map((id) => `${id}.txt`).sort(),
  );
  expect(await github.file("main", "a.txt")).toBe("old\n");
}, 300_000);

test("from a terminal, the same command approves the plan, and the calls' transcripts stay on the machine", async () => {
  const here = await clone({ worker: [PLAN, STORY] });
  const run = async () => (await here.run(["Build all five", "--pr", "--split", "ask", "--json"])).last();
  expect(await run()).toMatchObject({ outcome: "waiting", reason: { code: "plan-proposed" } });
  expect(await run()).toMatchObject({ outcome: "merged" });
  expect([here.github.pulls().length, here.github.issue(1).state]).toEqual([5, "closed"]);
  expect((await here.ralph(["log", "--issue", "3", "--transcript"])).stdout).toMatch(/worker[^]*# two[^]*reviewer/);
}, 300_000);
