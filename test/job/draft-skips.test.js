import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd } from "../support/runs.js";
import { MINUTE, sleep } from "./support/clock.js";
import { useRepository } from "./support/repository.js";

const setUp = useRepository();
const PATH = ".github/workflows/test.yml";
const TESTS_DRAFT = "name: Test\njobs:\n  test:\n    if: github.event.pull_request.draft == false\n";
const PLAIN = "name: Test\njobs:\n  test:\n    if: github.ref == 'refs/heads/main'\n";
const LINT = { name: "Lint", command: () => true };
const JOB_TOKEN = { "github-token": undefined };

/** A green linter, and a workflow that is skipped on a draft. */
function repository({ files = { [PATH]: TESTS_DRAFT }, workflow, settings, inputs = JOB_TOKEN } = {}) {
  return setUp({
    files: { "a.txt": "old\n", ...files },
    workflows: [LINT, { name: "Test", command: () => true, skipsDrafts: true, onReady: true, ...workflow }],
    settings: { holdJobTokenRuns: false, ...settings },
    inputs,
  });
}

describe("a check that was skipped on the draft, and has not run since,", () => {
  const called = ".github/workflows/called.yml";

  test.each([
    ["its workflow tests `draft`", {}],
    ["it is required", { files: { [PATH]: PLAIN }, settings: { ruleset: { checks: ["Test"] } } }],
    ["CI is not required", { inputs: { ...JOB_TOKEN, "require-ci": "false" } }],
    ["a personal token starts nothing either", { workflow: { onReady: false }, inputs: {} }],
    ["its run was created late", { workflow: { delayMs: 20_000 }, inputs: { ...JOB_TOKEN, "ci-settle": "30s" } }],
    ["a workflow that it calls tests `draft`", { files: { [PATH]: `uses: ./${called}\n`, [called]: TESTS_DRAFT } }],
    ["its file has been renamed", { files: { ".github/workflows/renamed.yaml": TESTS_DRAFT } }],
  ])("holds the merge where %s, until it is started as Ralph says", async (_, options) => {
    const repo = await repository(options);
    expectEnd(await repo.run(), "waiting", "ci-skipped");
    expect(repo.status()).toMatch(/Test: skipped[^]*close the pull request and reopen it/);
    await sleep(MINUTE);
    expectEnd(await repo.run(await repo.maintainer.comment(2, "/ralph resume")), "waiting", "ci-skipped");

    await repo.maintainer.close(2);
    await repo.maintainer.reopen(2);
    await repo.github.ciIdle();
    expectEnd(await repo.run(repo.github.workflowRunEvent()), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("holds it where only the base's newer copy of the workflow tests `draft`", async () => {
    const repo = await repository({ files: { [PATH]: PLAIN } });
    repo.github.before("POST /pulls", () => repo.maintainer.push("main", { [PATH]: TESTS_DRAFT }));
    expectEnd(await repo.run(), "waiting", "ci-skipped");
  });

  test("holds it where a person made the draft, pushed to it and marked it ready", async () => {
    const repo = await repository({ workflow: { onReady: false }, inputs: {} });
    const { maintainer } = repo;
    await repo.run();
    await maintainer.convertToDraft(2);
    await maintainer.push("ralph/issue-1", { "b.txt": "b\n" });
    expectEnd(await repo.sweep(), "waiting", "draft");
    await maintainer.markReady(2);
    expectEnd(await repo.sweep(), "waiting", "ci-skipped");
  });
});

describe("a job that always skips holds nothing", () => {
  const ALWAYS = { skipsAlways: true };

  test.each([
    ["where its workflow does not test `draft`", { files: { [PATH]: PLAIN }, workflow: ALWAYS }],
    ["once it has been skipped on the ready pull request too", { workflow: ALWAYS, inputs: {} }],
    ["where there are no drafts", { workflow: ALWAYS, settings: { drafts: false, ruleset: { checks: ["Test"] } } }],
  ])("%s", async (_, options) => {
    expectEnd(await (await repository(options)).run(), "merged");
  });
});

test.each([
  ["is forgiven where its workflow tests `draft`", TESTS_DRAFT, "merged"],
  ["stands where it does not", PLAIN, "exhausted"],
])("a failure on the draft, of a job that the next run skips, %s", async (_, text, outcome) => {
  const repo = await setUp({ files: { "a.txt": "old\n", [PATH]: text }, inputs: { "max-iterations": "1" } });
  const { github } = repo;
  const runWithGuard = (conclusion) => () => {
    const { run, finish } = github.startRun({ name: "Test", sha: github.pull(2).headSha });
    finish({ conclusion });
    if (conclusion === "skipped") run.conclusion = "success";
  };
  github.after("POST /pulls", runWithGuard("failure"));
  github.after("graphql markPullRequestReadyForReview", runWithGuard("skipped"));
  expectEnd(await repo.run(), outcome);
});
