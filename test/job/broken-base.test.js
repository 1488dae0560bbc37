import { describe, expect, test } from "@jest/globals";
import { BAD, failsOnBase, GOOD, LOG, RERUN, withBaseCi } from "./support/broken-base.js";
import { DAY, skip } from "./support/clock.js";
import { killAfter, useRepository } from "./support/repository.js";
import { write } from "./support/scripts.js";

const setUp = withBaseCi(useRepository());
const reasonOf = ({ outputs }) => JSON.parse(outputs.runs ?? "[]").map(({ reason }) => reason.code);

async function requestsOf({ github, sweep }, inputs) {
  const before = github.requests.length;
  await sweep(inputs);
  const made = github.requests.slice(before);
  expect(made.filter(({ route }) => route === "git push")).toEqual([]);
  return made.filter(({ kind }) => kind !== "git").length;
}

function expectUntouched({ github, mentions }) {
  expect([github.issue(1).state, mentions(), github.pulls().length]).toEqual(["closed", [], 1]);
}

describe("a merge that broke the base", () => {
  test("is run again once, and then reported once, with the log and a mention", async () => {
    const repo = await setUp();
    const { github } = repo;
    await repo.run();
    const first = await repo.sweep();
    expect([first.outputs.outcome, first.exitCode]).toEqual(["waiting", 0]);
    expectUntouched(repo);

    const second = await repo.sweep();
    expect([second.outputs.outcome, second.exitCode]).toEqual(["stopped", 0]);
    expect(second.summary).toContain("### Needs you (1)");
    await repo.sweep();
    expect(github.requestsTo(RERUN)).toHaveLength(1);
    expect(github.issue(1)).toMatchObject({ state: "open", labels: ["ralph", "ralph-needs-you"] });
    expect(repo.mentions()).toHaveLength(1);
    for (const text of [repo.mentions()[0].body, repo.status()]) {
      expect(text).toContain(`The merge of #2 (${github.pull(2).mergeSha.slice(0, 7)}) broke \`main\`: \`CI\` passed`);
      expect(text).toContain(LOG);
    }
    expect([github.pulls().length, repo.prompts("worker").length]).toEqual([1, 1]);
  });

  test.each([1, 2])("is repaired after `/ralph resume` on #%i, from the base as it is by then", async (number) => {
    const repo = await setUp();
    await repo.breakBase();
    await repo.sweep();
    await repo.push({ "c.txt": "later\n" });
    const repair = await repo.run(await repo.maintainer.comment(number, "/ralph resume"));

    expect(repair.outputs.outcome).toBe("merged");
    expect(repo.prompts("worker")[1]).toContain(LOG);
    expect(repo.prompts("reviewer")[1]).toContain("What is asked now is to mend that failure");
    expect(repo.github.files(repo.github.pull(3).headSha)).toMatchObject({ "a.txt": "sound\n", "c.txt": "later\n" });
    expect(repo.github.issue(1)).toMatchObject({ state: "closed", labels: ["ralph"] });
  });

  test("is found when CI's end starts a job", async () => {
    const repo = await setUp();
    await repo.run();
    await repo.run(repo.github.workflowRunEvent());
    await repo.run(repo.github.workflowRunEvent());
    expect(repo.mentions()).toHaveLength(1);
  });

  test("is listed for a matrix, and reported by that issue's job", async () => {
    const repo = await setUp();
    await repo.run();
    expect((await repo.sweep({ mode: "list" })).outputs.issues).toBe("[1]");
    expect(repo.github.requestsTo(RERUN)).toEqual([]);
    await repo.sweep({ issue: "1" });
    await repo.sweep({ issue: "1" });
    expect(repo.mentions()).toHaveLength(1);
  });

  test("is reported though the job died before it heard of its merge, and the label is gone", async () => {
    const repo = await setUp();
    await killAfter(repo, "PUT /pulls/{n}/merge");
    await repo.sweep();
    await repo.maintainer.unlabel(1);
    await repo.sweep();
    await repo.sweep();
    expect(repo.mentions()).toHaveLength(1);
  });

  test("is reported though its parent was red by a flake, on a merge that Ralph had yet to record", async () => {
    const isFlake = ({ files, event, attempt }) => event === "push" && files["a.txt"] === "sound\n" && attempt === 1;
    const repo = await setUp({
      worker: [GOOD, BAD],
      workflows: [{ command: (run) => !isFlake(run) && failsOnBase(run) }],
    });
    await killAfter(repo, "PUT /pulls/{n}/merge", repo.labelled);
    await repo.run(await repo.maintainer.openIssue({ title: "Break a.txt", labels: ["ralph"] }));
    await repo.run(repo.github.workflowRunEvent());
    for (let sweep = 0; sweep < 4; sweep++) await repo.sweep();
    expect([repo.mentions(1).length, repo.mentions(3).length]).toEqual([0, 1]);
  });

  test.each(["PATCH /issues/{n}", "POST /issues/{n}/comments"])("is reported once if killed at %s", async (route) => {
    const repo = await setUp();
    await repo.breakBase();
    await killAfter(repo, route, repo.github.scheduleEvent());
    await Promise.all([repo.sweep(), repo.sweep()]);
    expect([repo.github.issue(1).state, repo.mentions().length]).toEqual(["open", 1]);
  });

  test("is reported again if the repair leaves it red", async () => {
    const repo = await setUp({ worker: [BAD, write({ "c.txt": "no cure\n" })] });
    await repo.breakBase();
    await repo.sweep();
    await repo.run(await repo.maintainer.comment(1, "/ralph resume"));
    await repo.sweep();
    expect([repo.github.issue(1).state, repo.mentions()[1].body]).toEqual([
      "open",
      expect.stringContaining("not mended"),
    ]);
  });

  test("is run again if its first attempt was cancelled", async () => {
    const repo = await setUp();
    await repo.run();
    const { run } = repo.github.checks.at(-1);
    run.conclusion = repo.github.checks.at(-1).conclusion = "cancelled";
    await repo.maintainer.rerun(run);
    await repo.github.ciIdle();
    await repo.sweep();
    expect([repo.github.requestsTo(RERUN).length, repo.mentions()]).toEqual([1, []]);
    await repo.sweep();
    expect([repo.github.requestsTo(RERUN).length, repo.mentions().length]).toEqual([1, 1]);
  });

  test("stays closed once a person has closed it again", async () => {
    const repo = await setUp();
    await repo.breakBase();
    await repo.sweep();
    await repo.run(await repo.maintainer.close(1));
    await repo.sweep();
    expect(repo.github.issue(1)).toMatchObject({ state: "closed", labels: ["ralph"] });
  });

  test("is the only one blamed, though later merges are red too", async () => {
    const repo = await setUp({ worker: [BAD, write({ "c.txt": "c\n" })] });
    await repo.run();
    await repo.run(await repo.maintainer.openIssue({ title: "Add c", labels: ["ralph"] }));
    for (let sweep = 0; sweep < 3; sweep++) await repo.sweep();
    expect([repo.mentions(1).length, repo.mentions(3).length, repo.github.issue(3).state]).toEqual([1, 0, "closed"]);
    expect(repo.github.requestsTo(RERUN)).toHaveLength(1);
  });

  test("of a standing task is reported on its pull request, and repaired from there", async () => {
    const repo = await setUp({ issue: null, inputs: { task: "Improve things", "max-prs": "1" } });
    for (let sweep = 0; sweep < 3; sweep++) await repo.sweep();
    expect(repo.github.issue(1).comments.filter(({ body }) => body.includes("Ralph needs you"))).toHaveLength(1);
    expect((await repo.run(await repo.maintainer.comment(1, "/ralph resume"))).outputs.outcome).toBe("merged");
    expect(repo.prompts("worker")[1]).toContain(LOG);
  });
});

describe("a merge is left alone", () => {
  const revert = { "on-broken-base": "revert" };

  test("when its failure passes on the re-run", async () => {
    const repo = await setUp({
      inputs: revert,
      workflows: [{ command: (run) => run.attempt > 1 || failsOnBase(run) }],
    });
    await repo.breakBase();
    await repo.sweep();
    expectUntouched(repo);
  });

  test.each([
    ["its parent was red", ({ push }) => push({ "b.txt": "breaks\n" }), () => undefined],
    ["a later commit is green", () => undefined, ({ push }) => push({ "a.txt": "mended\n" })],
  ])("when %s, and no later sweep pays to learn that again", async (_, before, after) => {
    const repo = await setUp({ inputs: revert });
    await before(repo);
    await repo.run();
    await after(repo);
    await repo.sweep();
    expectUntouched(repo);
    expect(repo.github.requestsTo(RERUN)).toEqual([]);
    expect(await requestsOf(repo)).toBe(await requestsOf(repo, { "on-broken-base": "off" }));
  });

  test("when someone else's commit after it is the red one", async () => {
    const repo = await setUp({ inputs: revert, worker: GOOD });
    await repo.run();
    await repo.push({ "b.txt": "breaks\n" });
    await repo.run(repo.github.workflowRunEvent());
    await repo.sweep();
    expectUntouched(repo);
    expect(repo.github.requestsTo(RERUN)).toEqual([]);
  });

  test("when only a nightly workflow fails on its commit, and one sweep is enough to learn that", async () => {
    const repo = await setUp({ worker: GOOD });
    await repo.run();
    skip(DAY);
    repo.github.startRun({ name: "Nightly", event: "schedule" }).finish({ conclusion: "failure" });
    await repo.sweep();
    expectUntouched(repo);
    expect(await requestsOf(repo)).toBe(await requestsOf(repo, { "on-broken-base": "off" }));
  });

  test("with `off`, and after a week", async () => {
    const repo = await setUp();
    await repo.run();
    await repo.sweep({ "on-broken-base": "off" });
    await repo.run(repo.github.workflowRunEvent(), { "on-broken-base": "off" });
    skip(7 * DAY);
    await repo.sweep();
    expect(repo.github.requestsTo(RERUN)).toEqual([]);
  });

  test("with a warning, when CI cannot be read", async () => {
    const repo = await setUp();
    await repo.run();
    repo.github.fail("GET /commits/{ref}/status", { status: 403, times: Infinity });
    const job = await repo.sweep();
    expect([job.exitCode, job.log]).toEqual([0, expect.stringContaining("CI on the base could not be read.")]);
  });

  test.each([1, 4])("and an idle sweep after %i merges takes two more requests", async (count) => {
    const repo = await setUp({ worker: ({ files, call }) => void (files[`${call}.txt`] = "new\n") });
    for (let more = 1; more < count; more++) await repo.maintainer.openIssue({ title: "More", labels: ["ralph"] });
    await repo.sweep();
    expect(repo.github.pulls().filter(({ mergedAt }) => mergedAt)).toHaveLength(count);
    expect(await requestsOf(repo)).toBe((await requestsOf(repo, { "on-broken-base": "off" })) + 2);
  });
});

describe("any other red is reported, and neither run again nor reverted", () => {
  const passes = [{ command: () => true }];
  const runOnBase = ({ github }, name, conclusion) =>
    github.startRun({ name, event: "push" }).finish({ conclusion, log: LOG });
  const cases = {
    "a workflow that only runs on the base": { result: (repo, conclusion) => runOnBase(repo, "Pages", conclusion) },
    "a deploy that also runs on pull requests": { workflows: [{ name: "Deploy", command: failsOnBase }] },
    "a status": { workflows: [{ command: failsOnBase, asStatus: true }] },
    "an App's check": {
      result: ({ github }, conclusion) => github.setCheck(github.tip("main"), { name: "build", conclusion }),
    },
  };

  test.each(Object.entries(cases))("%s", async (_, { workflows = passes, result }) => {
    const repo = await setUp({ workflows, inputs: { "on-broken-base": "revert" } });
    result?.(repo, "success");
    await repo.run();
    result?.(repo, "failure");
    expect(reasonOf(await repo.sweep())).toEqual(["red-on-base"]);
    expect(repo.mentions().map(({ body }) => body)).toEqual([expect.stringContaining("may not be the cause")]);
    expect([repo.github.requestsTo(RERUN), repo.github.pulls().length]).toEqual([[], 1]);
  });

  test("a failure that the token may not run again", async () => {
    const repo = await setUp({ permissions: {}, inputs: { "on-broken-base": "revert" } });
    await repo.breakBase();
    expect([repo.mentions()[0].body, repo.github.pulls().length]).toEqual([
      expect.stringContaining("actions: write"),
      1,
    ]);
  });
});
