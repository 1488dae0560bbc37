import { describe, expect, test } from "@jest/globals";
import { BAD, failsOnBase, GOOD, LOG, withBaseCi } from "./support/broken-base.js";
import { killAfter, useRepository } from "./support/repository.js";
import { during, REVISE, SHIP, write } from "./support/scripts.js";
import { FEATURE, planAndDo, story } from "./support/split.js";

const withCi = withBaseCi(useRepository());
const setUp = (options = {}) => withCi({ ...options, inputs: { "on-broken-base": "revert", ...options.inputs } });
const MERGE = "PUT /pulls/{n}/merge";
const merged = ({ github }) => github.pulls().flatMap(({ number, mergedAt }) => (mergedAt ? number : []));
const agentCalls = (repo) => repo.prompts("worker").length + repo.prompts("reviewer").length;

/** The revert is open as #3, and held by a label on the issue. */
async function withHeldRevert(options) {
  const repo = await setUp(options);
  await repo.breakBase();
  await repo.maintainer.label(1, "hold");
  expect((await repo.sweep()).outputs.outcome).toBe("waiting");
  expect([merged(repo), repo.github.pull(3).state]).toEqual([[2], "open"]);
  return { ...repo, release: async () => (await repo.maintainer.unlabel(1, "hold"), repo.sweep()) };
}

describe("`on-broken-base: revert`", () => {
  test.each(["squash", "merge", "rebase"])("undoes exactly a %s, with no agent, and tries again", async (merge) => {
    const first = write({ "new.txt": "new\n", "b.txt": null });
    const repo = await setUp({ inputs: { merge }, worker: [first, BAD, GOOD], reviewer: [REVISE, SHIP] });
    const { github } = repo;
    await repo.breakBase();
    await repo.push({ "c.txt": "a person's\n" });
    let callsAtMerge;
    github.before(MERGE, () => void (callsAtMerge ??= agentCalls(repo)));
    const job = await repo.sweep();

    expect([job.outputs.outcome, merged(repo), callsAtMerge]).toEqual(["merged", [2, 3, 4], 4]);
    const revert = github.pull(3);
    expect(github.files(revert.mergeSha)).toEqual({ "a.txt": "old\n", "b.txt": "green\n", "c.txt": "a person's\n" });
    expect(revert).toMatchObject({ title: 'Revert "Renew a.txt"', reviews: [] });
    expect(revert.body).toContain("Reverts #2.");
    expect(github.log(revert.mergeSha)[0].message).toContain(`This reverts commit ${github.pull(2).mergeSha}.`);
    expect(repo.prompts("worker")[2]).toContain(LOG);
    expect(repo.mentions().map(({ body }) => body)).toEqual([expect.stringContaining(LOG)]);
    expect([github.files("main")["a.txt"], github.issue(1).state]).toEqual(["sound\n", "closed"]);
    expect(github.refs("refs/heads/")).toEqual(["refs/heads/main"]);
  });

  test("reverts a second try too, and makes no third until it is told to", async () => {
    const repo = await setUp({ worker: [BAD, BAD, GOOD] });
    await repo.breakBase();
    for (let sweep = 0; sweep < 5; sweep++) await repo.sweep();
    expect([merged(repo), repo.prompts("worker").length]).toEqual([[2, 3, 4, 5], 2]);
    expect([repo.github.files("main")["a.txt"], repo.github.issue(1).state]).toEqual(["old\n", "open"]);
    expect(repo.status()).toContain("#5 has reverted it. It was the second try");
    expect((await repo.run(await repo.maintainer.comment(1, "/ralph resume"))).outputs.outcome).toBe("merged");
  });

  test("keeps a conventional title conventional, and closes nothing by its words", async () => {
    const worker = [write({ "a.txt": "breaks\n" }, { "commit-message.txt": "feat(a): renew it" }), GOOD];
    const repo = await setUp({ worker });
    await repo.breakBase();
    await repo.maintainer.editIssue(2, { title: "feat(a): renew it, fixes #1" });
    let state;
    repo.github.after(MERGE, () => void (state ??= repo.github.issue(1).state));
    await repo.sweep();
    expect([repo.github.pull(3).title, state]).toEqual([expect.stringMatching(/^revert: feat\(a\): renew it/), "open"]);
  });

  test("takes back a story's tick, and does the story again", async () => {
    const files = { "a.txt": "old\n", "plan.md": "- [ ] Renew a.txt\n" };
    const repo = await setUp({ issue: null, files, inputs: { plan: "plan.md" } });
    for (let sweep = 0; sweep < 3; sweep++) await repo.sweep();
    expect(repo.github.files(repo.github.pull(2).mergeSha)["plan.md"]).toBe(files["plan.md"]);
    expect(repo.github.files("main")).toMatchObject({ "a.txt": "sound\n", "plan.md": "- [x] Renew a.txt\n" });
  });

  test("reverts a story whose parent has been closed, and tries it again", async () => {
    const turns = [BAD, GOOD];
    const worker = planAndDo([story("one"), story("two", "one")], { two: (given) => turns.shift()(given) });
    const reviewer = { ...SHIP, criteria: [{ id: "C1", met: true, evidence: "It is there." }] };
    const repo = await setUp({ issue: FEATURE, worker, reviewer, inputs: { split: "auto" } });
    await repo.breakBase();
    await repo.sweep();
    expect([repo.github.files("main")["a.txt"], merged(repo).length]).toEqual(["sound\n", 4]);
    expect([1, 2, 3].map((number) => repo.github.issue(number).state)).toEqual(["closed", "closed", "closed"]);
  });

  test("keeps that second try within the parent's `max-total-cost`, until the story is resumed", async () => {
    const turns = [BAD, GOOD];
    const worker = planAndDo([story("one"), story("two", "one")], { two: (given) => turns.shift()(given) });
    const reviewer = { ...SHIP, criteria: [{ id: "C1", met: true, evidence: "It is there." }] };
    const inputs = { split: "auto", "max-total-cost": "7" };
    const repo = await setUp({ issue: FEATURE, worker, reviewer, inputs, costs: { worker: 1, reviewer: 1 } });
    await repo.breakBase();
    await repo.sweep();
    expect([repo.github.issue(1).state, agentCalls(repo)]).toEqual(["closed", 7]);
    expect(repo.status(3)).toMatch(/exhausted[^]*was a story of #1[^]*max-total-cost/);
    await repo.run(await repo.maintainer.comment(3, "/ralph resume"));
    expect(repo.github.files("main")["a.txt"]).toBe("sound\n");
  });

  test.each([
    ["POST /pulls", 1],
    [MERGE, 1],
    ["DELETE /git/refs/{ref}", 1],
    ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((nth) => ["git push", nth]),
  ])("goes on after a kill at %s (%i)", async (route, nth) => {
    const repo = await setUp();
    await repo.breakBase();
    await killAfter(repo, route, repo.github.scheduleEvent(), { nth });
    await repo.sweep();
    expect([merged(repo), repo.github.pulls().length, repo.mentions().length]).toEqual([[2, 3, 4], 3, 1]);
  });
});

describe("a revert is left to a person", () => {
  test("when it conflicts", async () => {
    const repo = await setUp();
    await repo.breakBase();
    await repo.push({ "a.txt": "edited\n", "b.txt": "breaks\n" });
    await repo.sweep();
    expect(repo.github.pulls()).toHaveLength(1);
    expect(repo.mentions()[0].body).toMatch(/A revert would conflict[^]*a\.txt[^]*migration/);
  });

  test.each([
    ["a person merged it", async (repo) => (await repo.maintainer.merge(2, "squash"), repo.sweep())],
    [
      "it holds a person's commit",
      async ({ maintainer, sweep }) => {
        await maintainer.push("ralph/issue-1", { "c.txt": "mine\n" });
        await maintainer.unlabel(1, "hold");
        await sweep();
      },
    ],
  ])("when %s", async (_, land) => {
    const repo = await setUp({ issue: { labels: ["hold", "ralph"] } });
    await repo.sweep();
    await land(repo);
    for (let sweep = 0; sweep < 3; sweep++) await repo.sweep();
    expect([merged(repo), repo.github.pulls().length]).toEqual([[2], 1]);
    expect(repo.mentions()[0].body).toContain("Ralph reverts only what it merged itself");
  });

  test("when its own CI fails. Once that person has merged it, `/ralph resume` tries again", async () => {
    let broken = false;
    const command = (run) => (broken && run.files["a.txt"] === "old\n" ? "the revert fails" : failsOnBase(run));
    const repo = await setUp({ workflows: [{ command }] });
    await repo.breakBase();
    broken = true;
    expect((await repo.sweep()).outputs.outcome).toBe("blocked");
    expect([merged(repo), agentCalls(repo)]).toEqual([[2], 2]);
    expect(repo.status()).toMatch(/because CI fails on it[^]*the revert fails/);

    await repo.maintainer.merge(3, "squash");
    expect((await repo.run(await repo.maintainer.comment(1, "/ralph resume"))).outputs.outcome).toBe("merged");
    expect(merged(repo)).toEqual([2, 3, 4]);
  });

  test("when it has no CI, whatever `require-ci` says", async () => {
    const repo = await setUp({ inputs: { "require-ci": "false" } });
    await repo.breakBase();
    repo.github.world.workflows.length = 0;
    await repo.sweep();
    expect([merged(repo), repo.github.pull(3).state]).toEqual([[2], "open"]);
  });

  test.each([
    ["someone has changed its branch", ({ maintainer }) => maintainer.push("ralph/issue-1", { "c.txt": "more\n" })],
    ["it conflicts with the base", ({ push }) => push({ "a.txt": "edited\n", "b.txt": "breaks\n" })],
  ])("when %s while it waits", async (because, act) => {
    const repo = await withHeldRevert();
    await act(repo);
    await repo.release();
    expect([merged(repo), agentCalls(repo), repo.status()]).toEqual([[2], 2, expect.stringContaining(because)]);
  });

  test.each([{ "on-broken-base": "report" }, { merge: "none" }])("when the settings have become %j", async (inputs) => {
    const repo = await withHeldRevert();
    await repo.maintainer.unlabel(1, "hold");
    await repo.sweep(inputs);
    expect([merged(repo), repo.status()]).toEqual([[2], expect.stringContaining("leaves the revert to you")]);
  });
});

describe("a revert that waits", () => {
  test("merges once its hold is lifted", async () => {
    const repo = await withHeldRevert();
    await repo.release();
    expect(merged(repo)).toEqual([2, 3, 4]);
  });

  test.each(["fix.txt", "a.txt"])("is closed, with its issue, if the base is mended meanwhile in %s", async (file) => {
    const command = (run) => "fix.txt" in run.files || failsOnBase(run);
    const repo = await withHeldRevert({ workflows: [{ command }] });
    await repo.push({ [file]: "fixed\n" });
    await repo.release();
    const { github } = repo;
    expect([merged(repo), github.pull(3).state, github.issue(1).state]).toEqual([[2], "closed", "closed"]);
    expect(github.refs("refs/heads/")).toEqual(["refs/heads/main"]);
  });

  test("keeps its branch if a person closes it just as Ralph finds the base mended", async () => {
    const repo = await withHeldRevert();
    const { github } = repo;
    await repo.push({ "a.txt": "fixed\n" });
    const saysMended = ({ method, body }) => method === "PATCH" && body.body?.includes("is green again");
    github.after(saysMended, () => repo.maintainer.close(3));
    await repo.release();
    expect([github.issue(1).state, github.issue(3).comments]).toEqual(["closed", []]);
    expect(github.refs("refs/heads/")).toEqual(["refs/heads/main", "refs/heads/ralph/issue-1"]);
  });

  test.each([
    ["a comment", ({ maintainer }) => maintainer.comment(3, "Wait, I have a fix.")],
    ["a request for changes", ({ maintainer }) => maintainer.review(3, { event: "REQUEST_CHANGES", body: "No." })],
    ["`/ralph revise`", ({ maintainer }) => maintainer.comment(3, "/ralph revise Keep the tests.")],
    ["a comment on what it reverts", ({ maintainer }) => maintainer.comment(2, "I am mending this.")],
    ["a hold label on what it reverts", ({ maintainer }) => maintainer.label(2, "hold")],
    ["`/ralph stop`", ({ maintainer }) => maintainer.comment(1, "/ralph stop")],
    ["closing it", ({ maintainer }) => maintainer.close(3)],
    ["closing the issue", ({ maintainer }) => maintainer.close(1)],
    ["taking the label off", ({ maintainer }) => maintainer.unlabel(1)],
  ])("is kept from merging by %s, and no agent is asked", async (_, act) => {
    const repo = await withHeldRevert();
    await act(repo);
    await repo.release();
    await repo.sweep();
    expect([merged(repo), agentCalls(repo)]).toEqual([[2], 2]);
  });

  test("is not held by a comment that the change's reviewer had read", async () => {
    const repo = await setUp({ reviewer: [during(() => repo.maintainer.comment(1, "Thanks."), SHIP), SHIP] });
    await repo.breakBase();
    await repo.sweep();
    expect(merged(repo)).toEqual([2, 3, 4]);
  });
});

test("`/ralph stop` after the merge leaves only the report", async () => {
  const repo = await setUp();
  await repo.breakBase();
  await repo.run(await repo.maintainer.comment(1, "/ralph stop"));
  await repo.sweep();
  expect([repo.github.pulls().length, repo.mentions().length]).toEqual([1, 1]);
});
