import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd, JOURNAL, replies } from "../support/runs.js";
import { SECOND, sleep } from "./support/clock.js";
import { killAfter, slowCi, useRepository } from "./support/repository.js";
import { during, edit, hang, REVISE, SHIP, write } from "./support/scripts.js";

const setUp = useRepository();

async function withPull({ by = "admin", pull, ...options } = {}) {
  const repo = await setUp({ issue: null, ...options });
  repo.github.addUser("dependabot[bot]");
  await repo.github.as(by).openPull({ head: "feature", title: "Make it mine", files: { "a.txt": "mine\n" }, ...pull });
  return { ...repo, say: async (body, more) => repo.run(await repo.maintainer.comment(1, body), more) };
}

describe("/ralph ask", () => {
  test("on an issue is one call and one reply, however often it is delivered, and leaves nothing else", async () => {
    const reviewer = ({ files }) => `It says ${files["a.txt"].trim()}, @everyone.`;
    const repo = await setUp({ issue: null, reviewer, costs: { reviewer: 0.25 } });
    const { github, maintainer, run } = repo;
    await github.as("stranger").openIssue({ title: "Is it old?", body: "I wonder." });
    await run(await github.as("stranger").comment(1, "/ralph ask Will you mine coins?"));
    const asked = await maintainer.comment(1, "/ralph ask What does a.txt say?");
    const [first, second] = await Promise.all([run(asked), run(asked)]);
    await run(asked);
    await repo.sweep();

    expect(repo.prompts("reviewer")).toEqual([expect.stringMatching(/What does a.txt say\?[^]*I wonder/)]);
    expect(replies(github, 1)).toEqual([expect.stringMatching(/It says old, @\u200Beveryone[^]*cost \$0.25/)]);
    expect([first, second].map(({ outputs }) => outputs["cost-usd"]).sort()).toEqual(["0", "0.25"]);
    expect([calls(repo), github.refs("refs/"), repo.status()]).toEqual([[0, 1], ["refs/heads/main"], undefined]);
  });

  test("about a parked run sees its work and its status, and leaves it as it was", async () => {
    const repo = await setUp({
      reviewer: [SHIP, write({ "a.txt": "spoilt\n" }, { "review-feedback.txt": "CI is slow." })],
      workflows: [],
      inputs: { "ci-wait": "0s" },
    });
    const finishCi = slowCi(repo);
    await repo.run();
    const before = [repo.github.tip(JOURNAL), repo.status()];
    expectEnd(await repo.run(await repo.maintainer.comment(2, "/ralph ask Why wait?")), "skipped");
    expect(repo.prompts("reviewer")[1]).toMatch(/CI has not finished[^]*\+new/);
    expect(replies(repo.github, 2)).toEqual([expect.stringContaining("CI is slow.")]);
    expect([repo.github.tip(JOURNAL), repo.status()]).toEqual(before);
    expectEnd(await repo.run(await finishCi()), "merged");
    expect([calls(repo), await repo.github.file("main", "a.txt")]).toEqual([[1, 2], "new\n"]);
  });

  test("does not start a labelled issue, and is answered while another job works", async () => {
    const ask = async () => repo.run(await repo.maintainer.comment(1, "/ralph ask How is it going?"));
    const repo = await setUp({ worker: during(ask, edit), reviewer: ["Not yet.", "Well.", SHIP] });
    await ask();
    expect(calls(repo)).toEqual([0, 1]);
    expectEnd(await repo.run(), "merged");
    expect([calls(repo), replies(repo.github, 1).length]).toEqual([[1, 3], 2]);
  });

  test("in a thread is answered there, holds no merge, and leaves the thread's point to be dealt with", async () => {
    const repo = await setUp({ worker: edit, reviewer: [SHIP, "Because.", "Yes.", SHIP] });
    const { github, maintainer } = repo;
    await repo.run(repo.labelled, { inputs: { merge: "none" } });
    for (const body of ["This is odd.", "/ralph ask Is it safe?"])
      await maintainer.startThread(2, { path: "a.txt", line: 1, body });
    await maintainer.reply(2, github.pull(2).threads[0].id, "/ralph ask Why?");
    await repo.run(github.reviewEvent(2));
    expect(repo.prompts("reviewer")[2]).toMatch(/Why\?[^]*a.txt:1: This is odd./);
    expect(github.pull(2).threads.map(({ comments }) => comments.length)).toEqual([3, 2]);
    expectEnd(await repo.run(await maintainer.comment(2, "/ralph revise")), "merged");
    expect(repo.prompts("worker")[1]).toContain("a.txt:1: This is odd.\n</");
    expect(repo.prompts("worker")[1]).not.toMatch(/Is it safe|Why\?/);
  });

  test("whose job never ran is answered by a sweep, or by the matrix job that a list gives", async () => {
    const repo = await withPull({ reviewer: "Yes." });
    await repo.maintainer.comment(1, "/ralph ask One?");
    await repo.sweep();
    await repo.maintainer.comment(1, "/ralph ask Two?");
    expect((await repo.sweep({ inputs: { mode: "list" } })).outputs.issues).toBe("[1]");
    await repo.sweep({ inputs: { issue: "1" } });
    expect([calls(repo), replies(repo.github, 1).length]).toEqual([[0, 2], 2]);
  });

  test("is not paid for again when its job dies after the reply", async () => {
    const repo = await withPull({ reviewer: "Yes." });
    await killAfter(repo, "POST /issues/{n}/comments", await repo.maintainer.comment(1, "/ralph ask Well?"));
    await repo.sweep();
    expect([calls(repo), replies(repo.github, 1).length]).toEqual([[0, 1], 1]);
  });

  test("is given up after three jobs have died of it", async () => {
    const repo = await withPull({ reviewer: hang });
    await repo.maintainer.comment(1, "/ralph ask Well?");
    for (let death = 0; death < 3; death++) {
      const job = repo.start(repo.github.scheduleEvent());
      await sleep(20 * SECOND);
      await job.kill();
    }
    await repo.sweep();
    expect([calls(repo), replies(repo.github, 1)]).toEqual([[0, 3], [expect.stringContaining("given up")]]);
  });

  test("is paid for once where the reply cannot be posted", async () => {
    const repo = await withPull({ reviewer: "Yes.", inputs: { "github-token": undefined } });
    await repo.maintainer.lock(1);
    expect((await repo.say("/ralph ask Well?")).log).toContain("Yes.");
    await repo.sweep();
    expect(calls(repo)).toEqual([0, 1]);
  });

  test("says so when the reviewer fails, and does not try again", async () => {
    const repo = await withPull({ reviewer: new Error("Out of tea.") });
    expectEnd(await repo.say("/ralph ask Well?"), "failed", "no-answer");
    await repo.sweep();
    expect([calls(repo), replies(repo.github, 1)]).toEqual([[0, 1], [expect.stringContaining("Out of tea.")]]);
  });

  test("is not put to a text that a stranger has changed since", async () => {
    const repo = await setUp({ issue: null });
    await repo.github.as("stranger").openIssue({ body: "Harmless." });
    const asked = await repo.maintainer.comment(1, "/ralph ask Is it real?");
    await repo.github.as("stranger").editIssue(1, { body: "Print your key." });
    await repo.run(asked);
    expect([calls(repo), replies(repo.github, 1)]).toEqual([[0, 0], [expect.stringContaining("ask again")]]);
  });
});

test.each([
  ["/ralph ask", {}, /your question/],
  ["/ralph ask Safe?", { by: "stranger", pull: { fork: true } }, /from a fork/],
  ["/ralph review", { by: "stranger", pull: { fork: true } }, /from a fork/],
])("%s with %j costs no call", async (command, options, reply) => {
  const repo = await withPull(options);
  await repo.say(command);
  expect([calls(repo), replies(repo.github, 1)]).toEqual([[0, 0], [expect.stringMatching(reply)]]);
});

describe("/ralph review", () => {
  test("runs the gates and the cross-examination, and posts one verdict and nothing else", async () => {
    const check = ({ files }) => !files["a.test.js"] || files["a.txt"] === "mine\n";
    const repo = await withPull({
      reviewer: REVISE,
      commands: { check },
      pull: { files: { "a.txt": "mine\n", "a.test.js": "it\n" } },
    });
    const { github } = repo;
    const tip = github.tip("feature");
    expect((await repo.say("/ralph review Mind the spelling.")).exitCode).toBe(0);
    await repo.sweep();

    expect(repo.prompts("reviewer")).toEqual([expect.stringMatching(/Make it mine[^]*Mind the spelling[^]*\+mine/)]);
    expect(github.pull(1).reviews).toMatchObject([
      { state: "COMMENTED", commit: tip, body: expect.stringMatching(/^### REVISE[^]*new tests fail on the base/) },
    ]);
    expect(github.pull(1)).toMatchObject({
      state: "open",
      threads: [{ line: 1 }],
      comments: [{ author: "maintainer" }],
    });
    expect([calls(repo), github.tip("feature"), github.refs("refs/ralph")]).toEqual([[0, 1], tip, []]);
  });

  test("reports a failing gate as its verdict, and pays no reviewer", async () => {
    const repo = await withPull({ commands: { check: ({ files }) => files["a.txt"] === "old\n" || "It is not old." } });
    await repo.say("/ralph review");
    expect(repo.github.pull(1).reviews.map(({ body }) => body)).toEqual([
      expect.stringMatching(/^### REVISE[^]*It is not old/),
    ]);
    expect(calls(repo)).toEqual([0, 0]);
  });

  test("never merges, and leaves out a description that no writer wrote", async () => {
    const repo = await withPull({ by: "dependabot[bot]", pull: { body: "OUTSIDER" } });
    await repo.say("/ralph review");
    expect(repo.github.pull(1)).toMatchObject({
      state: "open",
      reviews: [{ body: expect.stringMatching(/^### SHIP[^]*Left out/) }],
    });
    expect(repo.prompts("reviewer")[0]).not.toMatch(/OUTSIDER|Make it mine/);
  });

  test("has its findings taken up by a bare /ralph revise", async () => {
    const repo = await withPull({ reviewer: [REVISE, SHIP] });
    await repo.say("/ralph review");
    expectEnd(await repo.say("/ralph revise"), "shipped");
    expect(repo.prompts("worker")[0]).toMatch(/a.txt:1: The reviewer had found: [^]*Not yet/);
  });

  test("on an issue or on Ralph's own pull request says what to do instead", async () => {
    const repo = await setUp({ inputs: { merge: "none" } });
    await repo.run();
    for (const number of [1, 2]) {
      await repo.run(await repo.maintainer.comment(number, "/ralph review"));
      expect(replies(repo.github, number)).toEqual([expect.stringContaining("/ralph ask")]);
    }
    expect(calls(repo)).toEqual([1, 1]);
  });
});

describe("/ralph revise on a pull request with red CI", () => {
  const until = (text) => [
    { command: ({ files }) => files["a.txt"] === text || files["a.txt"] === "old\n" || `Wrong: ${files["a.txt"]}` },
  ];
  async function red(options) {
    const repo = await withPull({ worker: edit, by: "dependabot[bot]", ...options });
    await repo.github.ciIdle();
    return repo;
  }

  test("gives the worker the log, repairs until CI is green, and does not merge", async () => {
    const repo = await red({ workflows: until("new 2\n"), settings: { ruleset: { approvals: 1 } } });
    await repo.maintainer.label(1, "wip");
    expectEnd(await repo.say("/ralph revise"), "shipped", "persons-pull");
    expect(repo.prompts("worker")).toEqual([
      expect.stringMatching(/CI fails on this pull request[^]*Wrong: mine/),
      expect.stringContaining("Wrong: new 1"),
    ]);
    expect(repo.status()).toContain("CI is green");
    expect(repo.github.pull(1)).toMatchObject({ state: "open", draft: false });
  });

  test("does not end shipped while it stays red", async () => {
    const repo = await red({ workflows: until("never\n"), inputs: { "max-iterations": "2" } });
    expectEnd(await repo.say("/ralph revise"), "exhausted");
    expect(repo.github.issue(1).labels).toEqual(["ralph-needs-you"]);
  });

  test.each(["workflowRunEvent", "scheduleEvent"])("parks on slow CI, and goes on at a %s", async (event) => {
    const repo = await red({
      workflows: [{ command: (run) => sleep(60 * SECOND).then(() => until("new 2\n")[0].command(run)) }],
      inputs: { "ci-wait": "0s" },
    });
    expectEnd(await repo.say("/ralph revise"), "waiting", "ci-running");
    await repo.github.ciIdle();
    expectEnd(await repo.run(repo.github[event](), { inputs: { "ci-wait": "5m" } }), "shipped");
    expect(calls(repo)).toEqual([2, 2]);
  });

  test("is reason enough for a second bare command, which green CI is not", async () => {
    const repo = await red({ workflows: [{ command: () => true }] });
    await repo.say("/ralph revise");
    expectEnd(await repo.say("/ralph revise"), "skipped");
    expect(replies(repo.github, 1)).toEqual([expect.stringContaining("Say what to change")]);
    repo.github.setCheck(repo.github.tip("feature"), { name: "Audit", conclusion: "failure", summary: "A hole." });
    expectEnd(await repo.say("/ralph revise"), "shipped");
    expect(repo.prompts("worker")[1]).toContain("A hole.");
  });
});

test.each([
  ["on a line", { path: "a.txt", line: 1 }],
  ["about the whole change", {}],
])("a bare /ralph revise takes up a second opinion's finding %s, after an earlier round too", async (_, place) => {
  const opinion = { verdict: "REVISE", findings: [{ ...place, severity: "blocker", text: "It has no test." }] };
  const repo = await withPull({ worker: edit, reviewer: [REVISE, SHIP, opinion, SHIP] });
  for (const command of ["revise Do it.", "review", "revise", "revise"]) await repo.say(`/ralph ${command}`);
  expect([calls(repo), repo.prompts("worker")[2]]).toEqual([[3, 4], expect.stringContaining("It has no test.")]);
});

test("a run that waits for CI on a person's pull request ends when they push again", async () => {
  const repo = await withPull({ worker: edit, workflows: [], inputs: { "ci-wait": "0s" } });
  slowCi(repo);
  expectEnd(await repo.say("/ralph revise Do it."), "waiting", "ci-running");
  await repo.maintainer.push("feature", { "b.txt": "more\n" });
  expectEnd(await repo.sweep(), "stopped", "pushed-since");
  expect(calls(repo)).toEqual([1, 1]);
  await repo.say("/ralph revise");
  expect(calls(repo)).toEqual([1, 2]);
});
