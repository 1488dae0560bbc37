import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd } from "../support/runs.js";
import { MINUTE, sleep } from "./support/clock.js";
import { killAfter, useRepository } from "./support/repository.js";
import { edit } from "./support/scripts.js";

const setUp = useRepository();
const ENQUEUE = "graphql enqueuePullRequest";
const DEQUEUE = "graphql dequeuePullRequest";
const settings = { ruleset: { mergeQueue: true } };
const isQueued = ({ github }) => github.world.issues[1].pull.queueEntry !== undefined;
const say = async (repo, words) => repo.run(await repo.maintainer.comment(2, words));

async function queued(options) {
  const repo = await setUp({ settings, worker: edit, ...options });
  expectEnd(await repo.run(), "waiting", "in-queue");
  expect(isQueued(repo)).toBe(true);
  await sleep(MINUTE);
  return repo;
}

test.each(["ruleset", "protection"])("the queue of a %s merges the reviewed head, and the run ends", async (kind) => {
  const repo = await queued({ settings: { [kind]: { mergeQueue: true }, closingKeywords: false } });
  const { github } = repo;
  expect(github.requestsTo(ENQUEUE)).toMatchObject([{ body: { variables: { head: github.pull(2).headSha } } }]);
  expectEnd(await repo.sweep(), "waiting", "in-queue");

  expectEnd(await repo.run(await github.finishQueue(2)), "merged");
  expect([github.issue(1).state, github.tip("ralph/issue-1")]).toEqual(["closed", undefined]);
  expect([calls(repo), github.requestsTo(ENQUEUE).length]).toEqual([[1, 1], 1]);
  expect(github.requestsTo("PUT /pulls/{n}/merge")).toEqual([]);
});

test("a sweep finds that the queue has merged it, closed the issue and deleted the branch", async () => {
  const repo = await queued({ settings: { ...settings, deleteBranchOnMerge: true } });
  await repo.github.finishQueue(2);
  expectEnd(await repo.sweep(), "merged");
  expect(repo.status()).toContain("Ralph: merged");
});

test("the queue's CI for a person's pull request starts nothing", async () => {
  const { github, maintainer, run } = await setUp({ settings, issue: null });
  await maintainer.openPull({ head: "feature", files: { "b.txt": "b\n" } });
  await maintainer.enqueue(1);
  expect((await run(await github.finishQueue(1))).outputs.outcome).toBe("skipped");
  expect(github.issue(1).comments).toEqual([]);
});

test("with the job's token the run ends, and nothing is queued", async () => {
  const repo = await setUp({
    settings: { ...settings, holdJobTokenRuns: false },
    inputs: { "github-token": undefined },
  });
  expectEnd(await repo.run(), "shipped", "merge-queue");
  expect(repo.status()).toMatch(/merge queue[^]*GitHub App/);
  expect(repo.github.requestsTo(ENQUEUE)).toEqual([]);
});

test("a queue that shows only in the refusal of a merge is entered", async () => {
  const repo = await setUp();
  repo.github.before("PUT /pulls/{n}/merge", () => Object.assign(repo.github.settings, settings));
  expectEnd(await repo.run(), "waiting", "in-queue");
});

test("a rule that keeps it out of the queue is named, and waited for", async () => {
  const ruleset = { mergeQueue: true, unmet: [{ type: "update" }] };
  const repo = await setUp({ settings: { ruleset } });
  expectEnd(await repo.run(), "waiting", "branch-rule");
  ruleset.unmet = [];
  expectEnd(await repo.sweep(), "waiting", "in-queue");
});

describe("a failure in the queue", () => {
  const FAILURE = { conclusion: "failure", log: "Error: no such name" };

  test("is the next worker's feedback, with the base merged in", async () => {
    const found = [];
    const worker = (scene) => (found.push(scene.files["b.txt"]), edit(scene));
    const repo = await queued({ worker });
    await repo.maintainer.push("main", { "b.txt": "b\n" });
    expectEnd(await repo.run(await repo.github.finishQueue(2, FAILURE)), "waiting", "in-queue");
    expect(repo.prompts("worker")[1]).toMatch(/in the merge queue[^]*Error: no such name/);
    expect([found, calls(repo)]).toEqual([
      [undefined, "b\n"],
      [2, 2],
    ]);
    expectEnd(await repo.run(await repo.github.finishQueue(2)), "merged");
    expect(await repo.github.file("main", "a.txt")).toBe("new 2\n");
  });

  test("counts against max-iterations, and a resume queues the same head again for nothing", async () => {
    const repo = await queued({ inputs: { "max-iterations": "1" } });
    expectEnd(await repo.run(await repo.github.finishQueue(2, FAILURE)), "exhausted");
    expectEnd(await say(repo, "/ralph resume"), "waiting", "in-queue");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("that the base has too costs no iteration, and is not queued again", async () => {
    const repo = await queued();
    repo.github.startRun({ event: "push" }).finish(FAILURE);
    expectEnd(await repo.run(await repo.github.finishQueue(2, FAILURE)), "waiting", "base-red");
    expectEnd(await repo.sweep(), "waiting", "base-red");
    expect([calls(repo), isQueued(repo)]).toEqual([[1, 1], false]);
  });
});

describe("a person who takes it out of the queue", () => {
  // The maintainer's is also the token that Ralph has.
  test.each(["admin", "maintainer"])("holds it until a resume: %s", async (login) => {
    const repo = await queued();
    await repo.github.as(login).dequeue(2);
    await repo.maintainer.comment(2, "Thanks. I took it out for now.");
    for (let sweep = 0; sweep < 2; sweep++) expectEnd(await repo.sweep(), "waiting", "hold-queue");
    expect(repo.status()).toContain(`\`${login}\` took the pull request out`);
    expect([calls(repo), isQueued(repo)]).toEqual([[1, 1], false]);
    expectEnd(await say(repo, "/ralph resume"), "waiting", "in-queue");
  });

  test("is not overruled by a resume that came before, nor by a push", async () => {
    const repo = await queued();
    await repo.maintainer.comment(2, "/ralph resume");
    await sleep(MINUTE);
    await repo.maintainer.dequeue(2);
    await repo.maintainer.push("ralph/issue-1", { "b.txt": "b\n" });
    expectEnd(await repo.sweep(), "waiting", "hold-queue");
  });

  test("need not resume twice where a rule then keeps it out", async () => {
    const ruleset = { mergeQueue: true };
    const repo = await queued({ settings: { ruleset } });
    await repo.github.as("admin").dequeue(2);
    ruleset.unmet = [{ type: "update" }];
    expectEnd(await say(repo, "/ralph resume"), "waiting", "branch-rule");
    ruleset.unmet = [];
    expectEnd(await repo.sweep(), "waiting", "in-queue");
  });

  test("may queue it again", async () => {
    const repo = await queued();
    await repo.maintainer.dequeue(2);
    await repo.sweep();
    await repo.maintainer.enqueue(2);
    expectEnd(await repo.sweep(), "waiting", "in-queue");
  });
});

describe("a pull request that the queue drops", () => {
  test("for want of checks waits for a person", async () => {
    const repo = await queued();
    repo.github.dropFromQueue(2, "checks_timed_out");
    expectEnd(await repo.sweep(), "waiting", "queue-removed");
    expect(repo.status()).toContain("`merge_group`");
    expectEnd(await say(repo, "/ralph resume"), "waiting", "in-queue");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("for a conflict goes to the worker once the change ahead of it has merged", async () => {
    const repo = await queued();
    repo.github.dropFromQueue(2, "merge_conflict");
    expectEnd(await repo.sweep(), "waiting", "queue-removed");
    await repo.maintainer.push("main", { "a.txt": "theirs\n" });
    expectEnd(await repo.sweep(), "waiting", "in-queue");
    expect(repo.prompts("worker")[1]).toContain("conflict");
  });
});

describe("Ralph leaves the queue", () => {
  test.each([
    ["a stop", ({ maintainer }) => maintainer.comment(2, "/ralph stop"), "stopped"],
    ["the label's removal", ({ maintainer }) => maintainer.unlabel(1), "stopped"],
    ["a request for changes", ({ github }) => github.as("admin").review(2, { event: "REQUEST_CHANGES" }), "waiting"],
    ["a hold label", ({ maintainer }) => maintainer.label(2, "do-not-merge"), "waiting"],
  ])("for %s", async (_, act, outcome) => {
    const repo = await queued();
    await act(repo);
    expectEnd(await repo.sweep(), outcome);
    expect(isQueued(repo)).toBe(false);
  });

  test("for a revision, and does not take that for a person's hold", async () => {
    const repo = await queued();
    expectEnd(await say(repo, "/ralph revise Say it again."), "waiting", "in-queue");
    expect([calls(repo), repo.github.requestsTo(DEQUEUE).length]).toEqual([[2, 2], 1]);
  });

  test("for a base that was force-pushed, and what was purged stays out", async () => {
    const repo = await setUp({ settings });
    const { github, maintainer } = repo;
    const parent = github.tip("main");
    await maintainer.push("main", { "leak.txt": "leak\n" });
    await repo.run();
    await maintainer.push("main", { "b.txt": "b\n" }, { parent });
    expect((await repo.sweep()).log).toMatch(/out of the merge queue[^]*force-pushed[^]*Adding the pull request/);
    await github.finishQueue(2);
    expect(github.paths("main")).toEqual(["a.txt", "b.txt"]);
  });

  test("for a check that turns red on the head", async () => {
    const repo = await queued({ inputs: { "max-iterations": "1" } });
    repo.github.setCheck(repo.github.pull(2).headSha, { name: "Audit", conclusion: "failure" });
    expectEnd(await repo.sweep(), "exhausted");
    expect(isQueued(repo)).toBe(false);
  });

  test("too late, and then says that it is merged", async () => {
    const repo = await queued();
    repo.github.before(DEQUEUE, () => repo.github.finishQueue(2));
    expectEnd(await say(repo, "/ralph stop"), "merged");
  });
});

test("a job that dies as it enters the queue leaves an entry that a stop still takes out", async () => {
  const repo = await setUp({ settings });
  await killAfter(repo, ENQUEUE);
  expectEnd(await say(repo, "/ralph stop"), "stopped");
  expect(isQueued(repo)).toBe(false);
});

test("a job that dies as it leaves the queue leaves no hold behind", async () => {
  const repo = await queued();
  await repo.maintainer.label(2, "hold");
  await killAfter(repo, DEQUEUE, repo.github.scheduleEvent());
  await repo.maintainer.unlabel(2, "hold");
  expectEnd(await repo.sweep(), "waiting", "in-queue");
});
