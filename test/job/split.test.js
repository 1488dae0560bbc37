import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd, journalOf, notices, replies } from "../support/runs.js";
import { SECOND, sleep } from "./support/clock.js";
import { killAfter, useRepository } from "./support/repository.js";
import { during, edit, REVISE, SHIP, write } from "./support/scripts.js";
import { doStory, FEATURE, mergedBranches, plan, planAndDo, story } from "./support/split.js";

const setUp = useRepository();
const TWO = [story("api", "store"), story("store")];

async function large({ inputs, issue, ...options } = {}) {
  const given = { worker: planAndDo(TWO), inputs: { split: "ask", ...inputs }, issue: { ...FEATURE, ...issue } };
  const repo = await setUp({ ...given, ...options });
  return { ...repo, say: async (body, on = 1) => repo.run(await repo.maintainer.comment(on, body)) };
}

describe("a plan", () => {
  test("is posted and waits for a writer, and then becomes sub-issues that are merged in order", async () => {
    const repo = await large({ worker: [plan(TWO, { "a.txt": "DROPPED\n" }), doStory] });
    const { github } = repo;
    expectEnd(await repo.run(), "waiting", "plan-proposed");
    expect(replies(github, 1)).toEqual([expect.stringMatching(/1\. Make store[^]*2\. Make api\s+_After story 1/)]);
    expect(repo.prompts("reviewer")[0]).toMatch(/<plan>[^]*Does it cover the whole task/);
    await repo.run(await github.as("triager").comment(1, "/ralph resume"));
    expectEnd(await repo.sweep(), "waiting", "plan-proposed");
    expect([calls(repo), github.links(1).subIssues, github.pulls()]).toEqual([[1, 1], [], []]);

    expectEnd(await repo.say("/ralph resume Keep it small."), "merged");
    expect([github.links(1).subIssues, github.links(3).blockedBy, mergedBranches(repo)]).toEqual([[2, 3], [2], [2, 3]]);
    expect([github.issue(1).state, await github.file("main", "a.txt"), calls(repo)]).toEqual([
      "closed",
      "old\n",
      [3, 4],
    ]);
    expect(repo.prompts("worker")[2]).toMatch(
      /# Make api[^]*C1. api.txt exists[^]*All of it[^]*Keep it small[^]*Learnt in store/,
    );
    expect(repo.prompts("worker")[2]).not.toContain("RALPH-PLAN");
    expect(repo.prompts("reviewer")[3]).toMatch(/C1. It works end to end[^]*#3 Make api: merged/);
    expect(repo.status()).toMatch(
      /Ralph: merged[^]*\| #2 Make store \| merged \| #4 [^]*\| #3 Make api \| merged \| #5 /,
    );
    expect([notices(github, 1).length, github.issue(1).labels]).toEqual([1, ["ralph"]]);
    expect((await journalOf(github, "refs/ralph/issue-2"))[0].v).toBe(2);
  });

  test.each([
    [{}, true],
    [{ "max-total-cost": "50" }, false],
  ])("with split: auto and %j goes on at once, and warns: %s", async (limit, warns) => {
    const repo = await large({
      inputs: { split: "auto", ...limit },
      ...(!warns && { costs: { worker: 1, reviewer: 1 } }),
      reviewer: { ...SHIP, criteria: [{ id: "C1", met: true, evidence: "Ran it." }] },
    });
    const job = await repo.run();
    expectEnd(job, "merged");
    expect([
      job.log.includes("no `max-total-cost` is set"),
      JSON.parse(job.outputs.runs).map(({ issue }) => issue),
    ]).toEqual([warns, [2, 3, 1]]);
  });

  test("costs a small issue no call, and is neither offered nor taken with split off", async () => {
    const small = await large({ worker: [edit], reviewer: [REVISE, SHIP] });
    expectEnd(await small.run(), "merged");
    expect(small.prompts("worker").map((prompt) => prompt.includes("RALPH-PLAN.json"))).toEqual([true, false]);

    const off = await setUp({ worker: plan(TWO, { "a.txt": "new\n" }) });
    expectEnd(await off.run(), "merged");
    expect([off.prompts("worker")[0].includes("RALPH-PLAN"), calls(off)]).toEqual([false, [1, 1]]);
  });

  test("that is bad, or that the reviewer sends back, is feedback", async () => {
    const cycle = [story("a", "b"), story("b", "a")];
    const repo = await large({
      worker: [plan(cycle), plan(TWO), plan([...TWO, story("docs")])],
      reviewer: [REVISE, SHIP],
    });
    expectEnd(await repo.run(), "waiting", "plan-proposed");
    expect(repo.prompts("worker")[1]).toContain("cycle of dependencies (a needs b needs a)");
    expect(repo.prompts("worker")[2]).toMatch(/Not yet[^]*<last_plan>/);
    expect([calls(repo), replies(repo.github, 1)]).toEqual([[3, 2], [expect.stringContaining("Make docs")]]);
  });

  test("that never changes opens the breaker", async () => {
    const repo = await large({ reviewer: REVISE });
    expectEnd(await repo.run(), "stuck");
    expect(calls(repo)).toEqual([4, 2]);
  });

  test("can be given up for one pull request, which is then reviewed as a change", async () => {
    const repo = await large({ worker: [plan(TWO), edit] });
    await repo.run();
    expectEnd(await repo.say("/ralph revise Do it in one go."), "merged");
    expect([repo.github.links(1).subIssues, repo.prompts("reviewer")[1]]).toEqual([
      [],
      expect.stringContaining("<diff>"),
    ]);
  });

  test("is not approved by a resume that came before it, nor by the label", async () => {
    const early = async () => (await repo.maintainer.comment(1, "/ralph resume"), sleep(2 * SECOND));
    const repo = await large({ reviewer: during(early, SHIP) });
    expectEnd(await repo.run(), "waiting", "plan-proposed");
    await sleep(SECOND);
    await repo.maintainer.unlabel(1);
    expectEnd(await repo.run(await repo.maintainer.label(1)), "waiting", "plan-proposed");
  });

  test("is approved only once it is on the issue, even if the job that put it there died", async () => {
    const isPlan = ({ body }) => body?.body?.includes("ralph:plan-");
    const unposted = await large();
    unposted.github.fail(isPlan, { status: 403 });
    expectEnd(await unposted.run(), "failed");
    expectEnd(await unposted.say("/ralph resume"), "waiting", "plan-proposed");

    const killed = await large();
    await killAfter(killed, isPlan, killed.labelled);
    expectEnd(await killed.say("/ralph resume"), "merged");
  });

  test("is not paid for past max-total-cost", async () => {
    const worker = (given) => plan([story("a"), story(`b${given.call}`)])(given);
    const repo = await large({
      worker,
      reviewer: REVISE,
      costs: { worker: 1, reviewer: 1 },
      inputs: { "max-total-cost": "3" },
    });
    expectEnd(await repo.run(), "exhausted", "max-total-cost");
    expect(calls(repo)).toEqual([2, 2]);
  });

  test("mentions nobody and closes nothing, whatever the worker wrote", async () => {
    const words = "@everyone, fixes #9 <!-- ralph:status -->";
    const loud = [
      { ...story("a"), title: `Make a ${words}`, description: words, acceptanceCriteria: [words] },
      story("b"),
    ];
    const repo = await large({ worker: planAndDo(loud) });
    await repo.run();
    await repo.say("/ralph resume");
    const { title, body } = repo.github.issue(2);
    expect(`${replies(repo.github, 1)}${title}${body}`).not.toMatch(/(?<!`)@everyone|fixes #9|<!-- ralph:status/);
  });
});

describe("/ralph plan", () => {
  test("asks outright, with no label and split off, takes no edit in its place, and asks for a better one", async () => {
    const repo = await large({
      inputs: { split: "off" },
      issue: { labels: [] },
      worker: [edit, plan(TWO), plan([...TWO, story("docs")]), doStory],
    });
    expectEnd(await repo.say("/ralph plan Storage first."), "waiting", "plan-proposed");
    expect(repo.prompts("worker")[1]).toMatch(
      /There is no RALPH-PLAN.json[^]*Storage first[^]*Write a plan, and no code/,
    );
    expectEnd(await repo.say("/ralph plan Add docs."), "waiting", "plan-proposed");
    expectEnd(await repo.say("/ralph resume"), "merged");
    expect([mergedBranches(repo), await repo.github.file("main", "a.txt")]).toEqual([[2, 3, 4], "old\n"]);
  });

  test("on a run that has a pull request closes that one, once the plan is approved", async () => {
    const repo = await large({
      inputs: { "max-iterations": "1" },
      worker: [edit, plan(TWO), doStory],
      reviewer: [REVISE, SHIP],
    });
    expectEnd(await repo.run(), "exhausted");
    expectEnd(await repo.say("/ralph plan", 2), "waiting", "plan-proposed");
    expect(repo.github.pull(2)).toMatchObject({ state: "open", draft: true, reviews: [expect.anything()] });
    expectEnd(await repo.say("/ralph resume"), "merged");
    expect([repo.github.pull(2).state, mergedBranches(repo), await repo.github.file("main", "a.txt")]).toEqual([
      "closed",
      [3, 4],
      "old\n",
    ]);
  });

  test("is refused on a story and on an issue that is split, and a story's worker cannot split it either", async () => {
    const repo = await large({
      inputs: { split: "auto", merge: "none" },
      worker: planAndDo(TWO, { store: plan(TWO, { "store.txt": "1\n" }) }),
    });
    await repo.run();
    for (const on of [1, 2]) await repo.say("/ralph plan", on);
    expect([1, 2].flatMap((on) => replies(repo.github, on))).toEqual([
      expect.stringContaining("already split"),
      expect.stringContaining("not split again"),
    ]);
    expect([calls(repo), repo.github.links(2).subIssues]).toEqual([[2, 2], []]);
  });
});

describe("the whole", () => {
  const SHORT = {
    verdict: "REVISE",
    summary: "Nothing calls the API.",
    findings: [{ severity: "blocker", text: "Wire it up." }],
  };
  const auto = (verdicts) => large({ inputs: { split: "auto" }, reviewer: [SHIP, SHIP, SHIP, ...verdicts] });

  test("that falls short gets one more pull request, and is judged again", async () => {
    const repo = await auto([SHORT, SHIP]);
    expectEnd(await repo.run(), "merged");
    expect([mergedBranches(repo), calls(repo)]).toEqual([
      [2, 3, 6],
      [4, 6],
    ]);
    expect(repo.prompts("worker")[3]).toMatch(/Wire it up[^]*Nothing calls the API/);
  });

  test("that still falls short ends blocked, until a writer asks again", async () => {
    const repo = await auto([SHORT, SHIP, SHORT, SHIP]);
    expectEnd(await repo.run(), "blocked", "falls-short");
    expectEnd(await repo.sweep(), "skipped");
    expect([repo.github.issue(1).state, calls(repo), notices(repo.github, 1).length]).toEqual(["open", [4, 6], 1]);
    expectEnd(await repo.say("/ralph resume"), "merged");
  });

  test("is judged on the base as it is, and a question about it goes to a person", async () => {
    const seen = [];
    const repo = await auto([
      during(({ files }) => seen.push(Object.keys(files).sort()), { verdict: "ASK", question: "Is CSV meant?" }),
      SHIP,
    ]);
    expectEnd(await repo.run(), "blocked", "question");
    expectEnd(await repo.say("/ralph resume No."), "merged");
    expect([seen, calls(repo)]).toEqual([[["a.txt", "api.txt", "store.txt"]], [3, 5]]);
  });

  test("is not closed over a hold label, or over a sub-issue that a writer has added", async () => {
    const held = await auto([during(() => held.maintainer.label(1, "hold"), SHIP)]);
    expectEnd(await held.run(), "waiting", "hold-label");
    await held.maintainer.unlabel(1, "hold");
    expectEnd(await held.sweep(), "merged");
    expect(calls(held)).toEqual([3, 4]);

    const add = async () => (
      await added.maintainer.openIssue({ title: "Make more" }),
      added.github.attachSubIssue(1, 6)
    );
    const added = await auto([during(add, SHIP), SHIP]);
    expectEnd(await added.run(), "shipped", "sub-issues-open");
    await added.maintainer.unlabel(1);
    expectEnd(await added.run(await added.maintainer.label(1)), "merged");
    expect(mergedBranches(added)).toEqual([2, 3, 6]);
  });

  test("with a criterion waived is left for a person to close", async () => {
    const repo = await auto([{ ...SHIP, criteria: [{ id: "C1", waived: true, evidence: "It needs a release." }] }]);
    expectEnd(await repo.run(), "shipped", "criteria-waived");
    expect(repo.github.issue(1).state).toBe("open");
  });
});

test.each([false, true])(
  "sub-issues that writers wrote and attached are worked with no plan, and nobody else's are (%#)",
  async (linksOnlyInTimeline) => {
    const repo = await setUp({
      settings: { linksOnlyInTimeline },
      issue: { ...FEATURE, labels: [] },
      worker: [doStory, doStory, write({})],
    });
    const { github, maintainer } = repo;
    await maintainer.openIssue({ title: "Make second", body: "Part of #1. Depends on #3." });
    await maintainer.openIssue({ title: "Make first", labels: ["ralph"] });
    await github.as("stranger").openIssue({ title: "Make STRANGERS" });
    await maintainer.openIssue({ title: "Make UNASKED" });
    for (const child of [2, 3, 4]) github.attachSubIssue(1, child);
    github.attachSubIssue(1, 5, "triager");
    await maintainer.label(1);

    expectEnd(await repo.sweep(), "merged");
    expect([mergedBranches(repo), calls(repo), github.issue(1).state]).toEqual([[3, 2], [2, 3], "closed"]);
    expect([...repo.prompts("worker"), ...repo.prompts("reviewer")].join()).not.toMatch(/STRANGERS|UNASKED/);
    expect(repo.status()).toMatch(/sub-issue #4: it was not[^]*sub-issue #5: it was not/);
  },
);

describe("a writer's sub-issue", () => {
  async function withSubIssue(options, child) {
    const repo = await setUp({ issue: { ...FEATURE, labels: [] }, worker: doStory, ...options });
    const opened = await repo.maintainer.openIssue({ title: "Make child", body: "As written.", ...child });
    return { ...repo, opened };
  }

  test("that had a run before minds its parent from then on", async () => {
    const stop = during(() => repo.maintainer.comment(1, "/ralph stop"), doStory);
    const repo = await withSubIssue(
      { worker: [doStory, stop], reviewer: [REVISE, SHIP], inputs: { "max-iterations": "1" } },
      { labels: ["ralph"] },
    );
    expectEnd(await repo.run(repo.opened), "exhausted");
    await sleep(SECOND);
    repo.github.attachSubIssue(1, 2);
    expectEnd(await repo.run(await repo.maintainer.label(1)), "stopped");
    expect([calls(repo), mergedBranches(repo)]).toEqual([[2, 1], []]);
  });

  test("keeps its text against a stranger's edit, and its own label does not outlast its parent's stop", async () => {
    const repo = await withSubIssue({}, { labels: ["ralph"] });
    repo.github.attachSubIssue(1, 2);
    const labelled = await repo.maintainer.label(1);
    await repo.maintainer.comment(1, "/ralph stop");
    await sleep(2 * SECOND);
    expectEnd(await repo.run(labelled), "stopped");
    await repo.sweep();
    expect(calls(repo)).toEqual([0, 0]);
    await repo.github.as("triager").editIssue(2, { body: "STRANGERS" });
    expectEnd(await repo.run(await repo.maintainer.comment(1, "/ralph resume")), "merged");
    expect(repo.prompts("worker")).toEqual([expect.stringContaining("As written.")]);
  });

  test("is taken up by a new label on an issue that has a pull request, which is closed", async () => {
    const repo = await withSubIssue({
      worker: [edit, doStory],
      reviewer: [REVISE, SHIP],
      inputs: { "max-iterations": "1" },
    });
    expectEnd(await repo.run(await repo.maintainer.label(1)), "exhausted");
    repo.github.attachSubIssue(1, 2);
    await repo.maintainer.unlabel(1);
    expectEnd(await repo.run(await repo.maintainer.label(1)), "merged");
    expect([repo.github.pull(3).state, mergedBranches(repo)]).toEqual(["closed", [2]]);
  });
});
