import { describe, expect, test } from "@jest/globals";
import { calls } from "../support/runs.js";
import { MINUTE, sleep } from "./support/clock.js";
import { useRepository } from "./support/repository.js";
import { during, edit, giveUp, REVISE, SHIP, write } from "./support/scripts.js";

const setUp = useRepository();
const verdicts = ({ github }) => github.pull(2).reviews.map(({ body }) => /^### (\w+)/.exec(body)[1]);
const allCalls = (repo) => repo.prompts("worker").length + repo.prompts("reviewer").length;
const codeOf = ({ outputs }) => JSON.parse(outputs.runs).map(({ outcome, reason }) => `${outcome} ${reason.code}`);

describe("verdicts", () => {
  test("a SHIP needs evidence for each criterion and the score, minor points aside, and the table is shown", async () => {
    const met = (id) => ({ id, met: true, evidence: `ran the check for ${id}` });
    const minor = [{ path: "a.txt", line: 1, severity: "minor", text: "Could be longer." }];
    const repo = await setUp({
      issue: { body: "## Acceptance criteria\n\n- [ ] The file is new\n- [ ] It has one line" },
      worker: edit,
      reviewer: [
        { verdict: "SHIP", score: 99 },
        { verdict: "SHIP", score: 84, criteria: [met("C1"), met("C2")] },
        { verdict: "SHIP", score: 85, criteria: [met("C1"), met("C2")], findings: minor },
      ],
      inputs: { reviewer: "claude", "min-score": "85" },
      settings: { protection: { resolvedThreads: true } },
    });
    expect((await repo.run()).outputs.outcome).toBe("merged");
    expect(verdicts(repo)).toEqual(["REVISE", "REVISE", "SHIP"]);
    const [unanswered, low, shipped] = repo.github.pull(2).reviews.map(({ body }) => body);
    expect(unanswered).toContain("| The file is new | **not answered** |");
    expect(low).toContain("below `min-score` (85)");
    expect(shipped).toContain("| It has one line | met | ran the check for C2 |");
    expect(repo.prompts("reviewer")[0]).toMatch(/C1\. The file is new\nC2\. It has one line/);
  });

  test("a worker may answer a finding without changing a file, and the reviewer sees the answer", async () => {
    const repo = await setUp({
      worker: [edit, write({}, { "work-summary.txt": "Answers: F1 is mistaken, see line 1.\n" })],
      reviewer: [REVISE, SHIP],
    });
    expect((await repo.run()).outputs).toMatchObject({ outcome: "merged", iterations: "2" });
    expect(repo.prompts("reviewer")[1]).toMatch(/Not yet\. \[F1[^]*No file has changed[^]*F1 is mistaken/);
  });

  test("a SHIP with a waived criterion is ready, lists it, and is a person's to merge", async () => {
    const criteria = [
      { id: "C1", met: true, evidence: "Read it." },
      { id: "C2", waived: true, evidence: "The blog is elsewhere." },
    ];
    const repo = await setUp({
      issue: { body: "## Acceptance criteria\n\n- a.txt is new\n- Announce it on the blog" },
      reviewer: { verdict: "SHIP", criteria },
    });
    const { outputs, exitCode } = await repo.run();
    expect([outputs.outcome, exitCode]).toEqual(["shipped", 0]);
    expect(repo.status()).toMatch(/Waived: Announce it on the blog\n {2}The blog is elsewhere/);
    expect(repo.github.pull(2)).toMatchObject({ state: "open", draft: false });
    expect(repo.github.pull(2).reviews[0].body).toContain("| Announce it on the blog | **waived** |");
  });

  test("a reviewer's question ends the run, and both roles see it with its answer", async () => {
    const repo = await setUp({ reviewer: [{ verdict: "ASK", question: "May @admin's old API go?" }, SHIP] });
    expect((await repo.run()).outputs.outcome).toBe("blocked");
    expect(repo.status()).toMatch(/old API go\?[^]*\/ralph resume/);
    expect(repo.github.pull(2).reviews[0].body).toMatch(/^### ASK[^]*May @\u200Badmin's old API go\?/);

    const resumed = await repo.run(await repo.maintainer.comment(1, "/ralph resume Yes, drop it."));
    expect(resumed.outputs.outcome).toBe("merged");
    for (const role of ["worker", "reviewer"]) expect(repo.prompts(role)[1]).toMatch(/old API go\?[^]*Yes, drop it\./);
  });
});

describe("a worker that does not do the work", () => {
  test("an issue that needs no change takes two calls and no pull request, and stays open with the evidence", async () => {
    const repo = await setUp({
      worker: during(write({}, { "work-complete.txt": "" }), "It was mended in March."),
      reviewer: { verdict: "SHIP", summary: "I ran the example, and it works." },
    });
    const { github } = repo;
    expect((await repo.run()).outputs).toMatchObject({ outcome: "shipped", "pull-request": "" });
    expect(repo.status()).toMatch(/I ran the example, and it works[^]*It was mended in March[^]*close the issue/);
    expect((await repo.sweep()).outputs.outcome).toBe("skipped");
    expect(calls(repo)).toEqual([1, 1]);
    expect([github.issue(1).state, github.pulls(), github.tip("ralph/issue-1")]).toEqual(["open", [], undefined]);
  });

  test("a worker that only asks a question opens no pull request, and the person sees the question", async () => {
    const repo = await setUp({ worker: "Should a.txt be in English or in French?" });
    const { outputs, exitCode, summary } = await repo.run();
    expect({ exitCode, ...outputs }).toMatchObject({ exitCode: 1, outcome: "stuck", "pull-request": "" });
    for (const view of [repo.status(), summary]) {
      expect(view).toMatch(/changed nothing[^]*\/ralph resume[^]*in English or in French\?/);
    }
    expect(repo.github.pulls()).toEqual([]);
    expect(repo.github.tip("ralph/issue-1")).toBeUndefined();
    expect(repo.github.issue(1).state).toBe("open");
    expect(allCalls(repo)).toBeLessThanOrEqual(6);
  });

  test("a worker that gives up ends the run with its reasons, and no gate or reviewer is paid", async () => {
    let gateRuns = 0;
    const repo = await setUp({
      worker: giveUp("I need the staging password.", { "a.txt": "half\n" }),
      commands: { check: () => ++gateRuns > 0 },
    });
    const { outputs, exitCode, summary } = await repo.run();
    expect([outputs.outcome, exitCode]).toEqual(["blocked", 1]);
    for (const view of [repo.status(), summary]) expect(view).toMatch(/staging password[^]*\/ralph resume/);
    expect(await repo.github.file("refs/heads/ralph/issue-1", "a.txt")).toBe("half\n");
    expect(gateRuns).toBe(0);
    expect(repo.prompts("reviewer")).toEqual([]);
  });
});

describe("the circuit breaker", () => {
  test("a worker that flips between two versions is stopped within ten calls, and told before that", async () => {
    const repo = await setUp({
      worker: ({ files, call }) => {
        files["a.txt"] = `${call % 2}\n`;
        return `Tried version ${call % 2}.`;
      },
      reviewer: [{ verdict: "REVISE", score: 40 }, { verdict: "REVISE", score: 70, summary: "Closer." }, REVISE],
    });
    const { outputs, exitCode, log } = await repo.run();
    expect([outputs.outcome, exitCode]).toEqual(["stuck", 1]);
    expect(allCalls(repo)).toBeLessThanOrEqual(10);
    expect(repo.prompts("worker")[2]).not.toContain("different approach");
    expect(repo.prompts("worker")[3]).toMatch(/went back to the files of iteration 1.*different approach/);
    expect(log).toContain("half-open");
    expect(repo.status()).toMatch(
      /breaker is open[^]*\/ralph resume[^]*stands in the way[^]*Not yet[^]*Tried version[^]*Best iteration:\*\* 2/,
    );
  });

  test("a worker that stops changing things gets two reviews of that tree and no third", async () => {
    const repo = await setUp({ reviewer: [REVISE, REVISE, SHIP] });
    expect((await repo.run()).outputs.outcome).toBe("stuck");
    expect(repo.prompts("reviewer")).toHaveLength(2);
    expect(allCalls(repo)).toBeLessThanOrEqual(6);
  });

  test("one gate that fails five times with the same output, times aside, opens the breaker", async () => {
    const temporary = ["Xk3f9QbZ1a", "p0LmW7cRt2", "Zz81hYdE4v", "b6NqT5uJs0", "Gf2oV9iAx7", "r4CwK8eHy3"];
    let runs = 0;
    const check = () => `${new Date().toISOString()} 1 failed in 0.${++runs}s at /tmp/tmp.${temporary[runs - 1]}\n`;
    const repo = await setUp({ worker: edit, commands: { check } });
    expect((await repo.run()).outputs).toMatchObject({ outcome: "stuck", iterations: "5" });
    expect(repo.prompts("reviewer")).toEqual([]);
  });

  test("a finding keeps its id, its return counts as no progress, and prompts stay flat", async () => {
    const finding = (line, text) => ({ path: "a.txt", line, severity: "blocker", text });
    const revise = (...findings) => ({ verdict: "REVISE", summary: "filler ".repeat(3_000), findings });
    const repo = await setUp({
      worker: ({ files, state, call }) => {
        files["a.txt"] = `${call}\n`;
        state.set("notes.md", (state.get("notes.md") ?? "") + `note ${call}\n`.repeat(3_000));
      },
      reviewer: [
        revise(finding(1, "An empty list crashes the parser.")),
        revise(finding(1, "Dates are printed in the wrong zone.")),
        revise(finding(7, "An empty list crashes the parser")),
        SHIP,
      ],
    });
    expect((await repo.run()).outputs.outcome).toBe("merged");
    const prompts = repo.prompts("worker");
    expect(prompts[2]).toContain("wrong zone. [F2");
    expect(prompts[3]).toMatch(/parser \[F1[^]*F1 came back after being fixed/);
    expect(repo.prompts("reviewer")[1]).toMatch(/since_last_review>[^]*-1\n\+2/);
    expect(prompts[3].length - prompts[1].length).toBeLessThan(1_000);
    expect(prompts[3].length - prompts[0].length).toBeLessThan(18_000);
  });
});

describe("budgets", () => {
  test("max-duration ends a run, and a cost that is partly unknown is shown as a lower bound", async () => {
    const repo = await setUp({
      costs: { worker: 0.00375 },
      reviewer: during(() => sleep(5 * MINUTE), REVISE),
      inputs: { "max-duration": "5m" },
    });
    expect((await repo.run()).outputs).toMatchObject({ outcome: "exhausted", iterations: "1" });
    expect(repo.status()).toMatch(/`max-duration`[^]*cost at least \$0\.004/);
  });

  test("max-calls-per-hour parks the run, and the next job remembers the calls", async () => {
    const repo = await setUp({ worker: edit, reviewer: REVISE, inputs: { "max-calls-per-hour": "3" } });
    const { outputs, exitCode } = await repo.run();
    expect([outputs.outcome, exitCode]).toEqual(["waiting", 0]);
    expect(repo.status()).toContain("`max-calls-per-hour` (3) allows no call until");
    await repo.sweep();
    expect(calls(repo)).toEqual([2, 1]);
  });

  test("a dozen gates do not keep a run from merging under the default timeouts", async () => {
    const gates = Array.from({ length: 12 }, (_, index) => `gate-${index}`);
    const repo = await setUp({
      inputs: { gates },
      commands: Object.fromEntries(gates.map((gate) => [gate, () => true])),
    });
    expect((await repo.run()).outputs.outcome).toBe("merged");
  });
});

describe("what cannot succeed is not paid for", () => {
  test("a setup that the machine breaks in a later job costs no worker, and a mended base is taken in", async () => {
    const repo = await setUp({
      reviewer: [{ verdict: "ASK", question: "Which?" }, SHIP],
      commands: { install: ({ files }) => "lock" in files },
    });
    await repo.run();
    const resume = async () =>
      repo.run(await repo.maintainer.comment(1, "/ralph resume"), { inputs: { setup: "install" } });
    expect([codeOf(await resume()), calls(repo)]).toEqual([["failed setup-failed"], [1, 1]]);
    await repo.maintainer.push("main", { lock: "" });
    expect([codeOf(await resume()), calls(repo)]).toEqual([["merged merged"], [1, 2]]);
  });

  test("a red base is found once, is told to the worker and the person, stops the sweep, and is taken in once mended", async () => {
    let seen = "";
    const check = ({ files }) => {
      seen += files["a.txt"];
      return "mended" in files;
    };
    const repo = await setUp({ worker: edit, commands: { check }, inputs: { "max-iterations": "2" } });
    await repo.maintainer.openIssue({ title: "Another", labels: ["ralph"] });
    const swept = await repo.sweep();
    expect(codeOf(swept)).toEqual(["exhausted max-iterations"]);
    expect(seen).toBe("new 1\nold\nnew 2\n");
    expect(repo.prompts("worker")[1]).toContain("also fails on the base");
    expect(repo.status()).toContain("The base is red");
    expect(swept.summary).toContain("Not taken up: the base is red.");

    await repo.maintainer.push("main", { mended: "" });
    const resumed = await repo.run(await repo.maintainer.comment(1, "/ralph resume"));
    expect([codeOf(resumed), calls(repo)]).toEqual([["merged merged"], [2, 1]]);
  });

  test.each([
    ["checks", "`checks: read`"],
    ["statuses", "`statuses: read`"],
    ["actions", "`actions: read`"],
    ["pull_requests", "`pull-requests: write`"],
  ])("a lack of %s in both tokens is found before the first call", async (permission, cure) => {
    const repo = await setUp();
    const permissions = { [permission]: "none" };
    // A personal token with only some permissions is fine-grained, and so never has that for checks.
    const inputs = { "github-token": repo.github.personalToken("maintainer", { ...permissions, checks: "none" }) };
    expect([codeOf(await repo.run(undefined, { inputs, permissions })), calls(repo)]).toEqual([
      ["failed error"],
      [0, 0],
    ]);
    expect(repo.status()).toContain(cure);
  });
});
