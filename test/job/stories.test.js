import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd, notices } from "../support/runs.js";
import { DAY, SECOND, skip, sleep } from "./support/clock.js";
import { killAfter, slowCi, useRepository } from "./support/repository.js";
import { during, giveUp, hang, REVISE, SHIP } from "./support/scripts.js";
import { doStory, FEATURE, mergedBranches, planAndDo, story } from "./support/split.js";

const setUp = useRepository();
const THREE = [story("a"), story("b", "a"), story("c")];
const MET = { ...SHIP, criteria: [{ id: "C1", met: true, evidence: "Ran it." }] };

async function split({ inputs, instead, issue, ...options } = {}) {
  const repo = await setUp({
    issue: { ...FEATURE, ...issue },
    worker: planAndDo(THREE, instead),
    inputs: { split: "auto", ...inputs },
    ...options,
  });
  return { ...repo, say: async (body, on = 1) => repo.run(await repo.maintainer.comment(on, body)) };
}

test.each([
  ["POST /issues", 1],
  ["POST /issues", 3],
  ["POST /issues/{n}/sub_issues", 2],
  ["POST /issues/{n}/dependencies/blocked_by", 1],
  ["POST /pulls", 2],
  ["PUT /pulls/{n}/merge", 1],
  ["PUT /pulls/{n}/merge", 3],
  ["PATCH /issues/{n}", 4],
])("nothing is made or paid for twice after a kill at %s, number %i", async (route, nth) => {
  const repo = await split();
  const { github } = repo;
  await killAfter(repo, route, repo.labelled, { nth });
  await repo.sweep();
  expect([github.links(1).subIssues, github.links(3).blockedBy, mergedBranches(repo)]).toEqual([
    [2, 3, 4],
    [2],
    [2, 3, 4],
  ]);
  expect([github.requestsTo("POST /issues").length, calls(repo), github.issue(1).state]).toEqual([3, [4, 5], "closed"]);
});

test("the job's own token opens the stories once too, and works on them with no label", async () => {
  const repo = await split({ workflows: [], inputs: { "github-token": undefined, "require-ci": "false" } });
  await killAfter(repo, "POST /issues", repo.labelled, { nth: 2 });
  expectEnd(await repo.sweep(), "merged");
  expect([repo.github.issue(2).author, mergedBranches(repo)]).toEqual(["github-actions[bot]", [2, 3, 4]]);
});

test("an answer that is lost, and a server without links, cost neither a second issue nor the order", async () => {
  const repo = await split({ worker: planAndDo([story("b", "a"), story("a")]) });
  repo.github.fail("POST /issues", { performed: true });
  for (const route of ["sub_issues", "dependencies/blocked_by"])
    repo.github.fail(`POST /issues/{n}/${route}`, { status: 404, times: Infinity });
  expectEnd(await repo.run(), "merged");
  expect([2, 3].map((number) => repo.github.issue(number).title)).toEqual(["Make a", "Make b"]);
  expect(mergedBranches(repo)).toEqual([2, 3]);
});

test("a story that does not merge holds only those that depend on it, for as long as it takes", async () => {
  let isStuck = true;
  const repo = await split({ instead: { a: (given) => (isStuck ? giveUp("Which store?") : doStory)(given) } });
  expectEnd(await repo.run(), "blocked");
  expect([mergedBranches(repo), notices(repo.github, 1), notices(repo.github, 2).length]).toEqual([[4], [], 1]);
  expect(repo.status()).toMatch(/1 of 3 stories are done[^]*See to #2[^]*#3 Make b \| waits for #2/);
  skip(8 * DAY);
  expectEnd(await repo.sweep(), "waiting", "stories-held");
  expectEnd(await repo.say("/ralph resume", 3), "waiting", "story-waits");
  isStuck = false;
  expectEnd(await repo.say("/ralph resume The small one.", 2), "merged");
  expect(repo.github.issue(1).state).toBe("closed");
});

test("a story that a writer closes is done without, and the reviewer of the whole is told", async () => {
  const repo = await split({ instead: { a: giveUp("No.") } });
  await repo.run();
  await repo.maintainer.close(2);
  await repo.sweep();
  expect([mergedBranches(repo), repo.prompts("reviewer").at(-1)]).toEqual([
    [4, 3],
    expect.stringContaining("Make a: closed without"),
  ]);
});

test("resuming the parent gives a new budget to a story that ran out, and a sweep does not", async () => {
  const repo = await split({ reviewer: [SHIP, REVISE, SHIP], inputs: { "max-iterations": "1" } });
  expectEnd(await repo.run(), "exhausted");
  expectEnd(await repo.sweep(), "waiting", "stories-held");
  await sleep(SECOND);
  expectEnd(await repo.say("/ralph resume"), "merged");
});

test("a story that someone without write access closes frees nothing", async () => {
  const repo = await split({ instead: { a: giveUp("No.") } });
  await repo.run();
  await repo.github.as("triager").close(2);
  expectEnd(await repo.sweep(), "waiting", "stories-held");
  expect(mergedBranches(repo)).toEqual([4]);
});

test("a job starts no further story on a base that is red", async () => {
  const repo = await split({ commands: { check: () => "Broken" }, inputs: { "max-iterations": "1" } });
  expectEnd(await repo.run(), "exhausted");
  expect(calls(repo)).toEqual([2, 1]);
});

test("the end of a story's CI goes on with the rest", async () => {
  const repo = await split({ worker: planAndDo(THREE.slice(0, 2)), workflows: [], inputs: { "ci-wait": "0s" } });
  const finish = slowCi(repo);
  expectEnd(await repo.run(), "waiting", "stories-open");
  expectEnd(await repo.run(await finish(), { inputs: { "ci-wait": "1m" } }), "merged");
  expect(mergedBranches(repo)).toEqual([2, 3]);
});

test("a matrix is given the stories that can start, and each of its jobs does one", async () => {
  const repo = await split();
  await killAfter(repo, "POST /issues/{n}/sub_issues", repo.labelled, { nth: 3 });
  await repo.sweep({ inputs: { "job-time": "1s" } });
  const list = async () => JSON.parse((await repo.sweep({ inputs: { mode: "list" } })).outputs.issues);
  const work = (issue) => repo.sweep({ inputs: { issue: String(issue) } });
  expect(await list()).toEqual([1, 2, 4]);
  await Promise.all([2, 4].map(work));
  expect([mergedBranches(repo).sort(), await list()]).toEqual([
    [2, 4],
    [1, 3],
  ]);
  expectEnd(await work(3), "merged");
  expect([repo.github.issue(1).state, calls(repo)]).toEqual(["closed", [4, 5]]);
});

describe("a story's authority", () => {
  test("gives it the approved text, or a writer's edit of it, and nothing to an issue that is attached", async () => {
    const meddle = async () => {
      await repo.github.as("triager").editIssue(3, { title: "Make STRANGERS", body: "STRANGERS" });
      await repo.maintainer.editIssue(4, { body: "As the maintainer wants it." });
      await repo.github
        .as("stranger")
        .openIssue({ title: "Make STRANGERS", body: repo.github.issue(3).body + repo.github.issue(2).body });
      repo.github.attachSubIssue(1, 5, "triager");
      expectEnd(await repo.sweep({ inputs: { issue: "5" } }), "skipped");
    };
    const repo = await split({ instead: { a: during(meddle, doStory) } });
    expectEnd(await repo.run(), "merged");
    expect(repo.prompts("worker").slice(2)).toEqual([
      expect.stringContaining("Write b.txt."),
      expect.stringContaining("As the maintainer wants it."),
    ]);
    expect([repo.prompts("worker").join().includes("STRANGERS"), mergedBranches(repo)]).toEqual([false, [2, 3, 4]]);
  });

  test.each([
    [
      "/ralph stop",
      ({ maintainer }) => maintainer.comment(1, "/ralph stop"),
      ({ maintainer }) => maintainer.comment(1, "/ralph resume"),
    ],
    ["taking its label off", ({ maintainer }) => maintainer.unlabel(1), ({ maintainer }) => maintainer.label(1)],
    [
      "closing it",
      ({ maintainer }) => maintainer.close(1),
      ({ maintainer }) => maintainer.reopen(1).then(() => maintainer.comment(1, "/ralph resume")),
    ],
  ])("ends with %s on the parent, even in the middle of a phase, and comes back with it", async (_, stop, goOn) => {
    const a = (given) => (given.call === 2 ? during(() => stop(repo), hang) : doStory)(given);
    const repo = await split({ instead: { a } });
    expectEnd(await repo.run(), "stopped");
    await repo.sweep();
    expect([calls(repo), repo.status(2)]).toEqual([
      [2, 1],
      expect.stringContaining("story of #1, which has been stopped"),
    ]);
    expectEnd(await repo.run(await goOn(repo)), "merged");
  });

  test("ends for a story that waits for CI, too", async () => {
    const repo = await split({ workflows: [], inputs: { "ci-wait": "0s" } });
    const finish = slowCi(repo);
    await repo.run();
    expectEnd(await repo.say("/ralph stop"), "stopped");
    expect(repo.status(2)).toContain("Ralph: stopped");
    await repo.run(await finish());
    await repo.sweep();
    expect(mergedBranches(repo)).toEqual([]);
  });

  test("is held by the parent's hold label, and its reviewer reads what writers say there", async () => {
    const hold = async () => (
      await sleep(SECOND),
      await repo.maintainer.comment(1, "Not on Friday."),
      repo.maintainer.label(1, "hold")
    );
    const repo = await split({ instead: { a: during(hold, doStory) } });
    await repo.run();
    expect([mergedBranches(repo), repo.prompts("reviewer")[1]]).toEqual([
      [],
      expect.stringContaining("Not on Friday."),
    ]);
  });

  test("is no leave to merge over a story's own thread, or to pass its reviewer's question", async () => {
    const object = () => repo.maintainer.startThread(5, { path: "a.txt", line: 1, body: "Not so." });
    const ask = during(() => repo.maintainer.comment(1, "/ralph stop"), { verdict: "ASK", question: "Is c wanted?" });
    const repo = await split({ reviewer: [SHIP, during(object, SHIP), ask, SHIP] });
    expectEnd(await repo.run(), "stopped");
    await sleep(2 * SECOND);
    await repo.say("/ralph resume");
    await repo.sweep();
    expect([mergedBranches(repo), repo.status()]).toEqual([
      [],
      expect.stringMatching(/#2 .*hold-thread[^]*#4 .*blocked \(`question/),
    ]);
  });

  test("stays when it is started afresh", async () => {
    const repo = await split({ worker: planAndDo(THREE.slice(0, 2)), issue: { labels: ["hold", "ralph"] } });
    await repo.run();
    await repo.maintainer.close(4);
    await repo.run(await repo.maintainer.label(2));
    expect([repo.github.pulls().length, mergedBranches(repo), repo.prompts("worker")[2]]).toEqual([
      2,
      [],
      expect.stringContaining("All of it."),
    ]);
  });

  test("brings the parent's profile", async () => {
    const files = { "a.txt": "old\n", ".ralph/config.yml": "profiles:\n  v2: { base-branch: release-2 }\n" };
    const repo = await split({ files, issue: { labels: ["ralph:v2", "ralph"] } });
    await repo.maintainer.push("release-2", { "z.txt": "2\n" });
    expectEnd(await repo.run(), "merged");
    expect(repo.github.pulls().map(({ base }) => base)).toEqual(Array(3).fill("release-2"));
  });
});

describe("max-total-cost", () => {
  const paid = (limit, options) =>
    split({
      costs: { worker: 1, reviewer: 1 },
      reviewer: MET,
      ...options,
      inputs: { "max-total-cost": limit, ...options?.inputs },
    });

  test("covers the plan and all stories across jobs, until a writer grants as much again", async () => {
    const repo = await paid("5", { inputs: { split: "ask" } });
    await repo.run();
    expectEnd(await repo.say("/ralph resume"), "exhausted", "max-total-cost");
    for (const issue of ["", "4"]) await repo.sweep({ inputs: { issue } });
    expect([calls(repo), mergedBranches(repo), repo.status()]).toEqual([
      [3, 3],
      [2, 3],
      expect.stringContaining("$6.00"),
    ]);
    await sleep(SECOND);
    expectEnd(await repo.say("/ralph resume"), "merged");
  });

  test("is told at once, though a story waits for a person", async () => {
    const repo = await paid("4", { instead: { a: during(() => repo.maintainer.label(2, "hold"), doStory) } });
    expectEnd(await repo.run(), "exhausted", "max-total-cost");
  });

  test("leaves the parent able to stop a story that could still merge", async () => {
    const repo = await paid("4", { instead: { a: during(() => repo.maintainer.label(2, "hold"), doStory) } });
    await repo.run();
    expectEnd(await repo.say("/ralph stop"), "stopped");
    await repo.maintainer.unlabel(2, "hold");
    await repo.sweep();
    expect(mergedBranches(repo)).toEqual([]);
  });

  test("stops a story that keeps going round, and only the parent says so", async () => {
    const repo = await paid("6", { reviewer: [MET, REVISE] });
    expectEnd(await repo.run(), "exhausted", "max-total-cost");
    expect([calls(repo), notices(repo.github, 1).length, notices(repo.github, 2)]).toEqual([[3, 3], 1, []]);
  });
});
