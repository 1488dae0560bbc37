import { describe, expect, test } from "@jest/globals";
import { BRANCH, calls, expectEnd, pushTo } from "../support/runs.js";
import { MINUTE, sleep } from "./support/clock.js";
import { slowCi, useRepository } from "./support/repository.js";
import { during, edit, SHIP, write } from "./support/scripts.js";

const setUp = useRepository();
const MERGE = "PUT /pulls/{n}/merge";
const RERUN = "POST /actions/runs/{id}/rerun-failed-jobs";
const mayRerun = (github) => ({ inputs: { "github-token": github.personalToken("maintainer", { actions: "write" }) } });
const pushesToBranch = (github) =>
  github.refUpdates.filter((update) => update.ref === `refs/heads/${BRANCH}` && update.new);

describe("CI", () => {
  test("the label is acknowledged before the worker ends, and CI starts before the review does", async () => {
    const seen = {};
    const atWork = () => Object.assign(seen, { status: repo.status(), pulls: repo.github.pulls() });
    const inReview = async () => {
      await repo.github.ciIdle();
      Object.assign(seen, { pull: repo.github.pull(2), checks: repo.github.checks.map((check) => ({ ...check })) });
    };
    const repo = await setUp({ worker: during(atWork, edit), reviewer: during(inReview, SHIP) });
    expectEnd(await repo.run(), "merged");

    expect(seen.status).toContain("Ralph: working");
    expect(seen.pulls).toEqual([]);
    expect(seen.pull.draft).toBe(true);
    expect(seen.checks).toContainEqual(expect.objectContaining({ sha: seen.pull.headSha, conclusion: "success" }));
  });

  test("a second check that registers late and fails holds back the merge, and its log is the next feedback", async () => {
    const repo = await setUp({
      worker: edit,
      inputs: { "ci-settle": "4s" },
    });
    const { github } = repo;
    const late = github.after("graphql markPullRequestReadyForReview", () => {
      const { headSha: sha } = github.pull(2);
      const fail = () =>
        github.startRun({ name: "Slow", sha }).finish({ conclusion: "failure", log: "Error: too old" });
      setTimeout(fail, 1500);
    });
    const { outputs } = await repo.run();

    expect([outputs.outcome, outputs.iterations, late.hits]).toEqual(["merged", "2", 1]);
    expect(repo.prompts("worker")[1]).toContain("Error: too old");
    expect(github.requestsTo("graphql convertPullRequestToDraft")).toHaveLength(1);
    expect(github.requestsTo(MERGE)).toHaveLength(1);
    expect(await github.file("main", "a.txt")).toBe("new 2\n");
  });

  test("CI that skips drafts is awaited after the pull request is marked ready", async () => {
    const repo = await setUp({ workflows: [{ command: () => true, skipsDrafts: true, onReady: true, delayMs: 1500 }] });
    const atMerge = [];
    repo.github.before(MERGE, () => {
      atMerge.push(...repo.github.runs.filter(({ workflow }) => workflow).map(({ conclusion }) => conclusion));
    });
    expect((await repo.run()).outputs.outcome).toBe("merged");
    expect(atMerge).toEqual(["skipped", "success"]);
  });

  test("a check that never ends, is cancelled or ends strangely is named, and only its success merges", async () => {
    const repo = await setUp({ inputs: { "ci-wait": "1s" } });
    const { github } = repo;
    const set = (result) => github.setCheck(github.pull(2).headSha, { name: "deploy-preview", ...result });
    github.after("POST /pulls", () => set({ status: "in_progress" }));

    expect((await repo.run()).outputs.outcome).toBe("waiting");
    expect(repo.status()).toContain("deploy-preview: in_progress");
    set({ conclusion: "cancelled" });
    expect((await repo.sweep()).outputs.outcome).toBe("waiting");
    expect(repo.status()).toContain("deploy-preview: cancelled");
    expect(github.requestsTo(MERGE)).toEqual([]);

    set({ conclusion: "success" });
    expect((await repo.sweep()).outputs.outcome).toBe("merged");
    expect(repo.prompts("worker")).toHaveLength(1);
  });

  test("Ralph does not wait for its own job, and merges without CI only when told to", async () => {
    const repo = await setUp({ workflows: [], inputs: { "ci-wait": "1s" } });
    const { github } = repo;
    const { outputs, exitCode } = await repo.run();
    expect([outputs.outcome, exitCode]).toEqual(["shipped", 0]);
    expect(repo.status()).toMatch(/no CI check ran[^]*require-ci: false/);
    expect(github.pull(2)).toMatchObject({ state: "open", draft: false });

    const moveOwnRunToPull = () => {
      const run = github.runs.findLast(({ name }) => name === "Ralph");
      const sha = github.pull(2).headSha;
      Object.assign(run, { sha, event: "pull_request" });
      Object.assign(
        github.checks.find((check) => check.run === run),
        { sha },
      );
    };
    const resume = await repo.maintainer.comment(1, "/ralph resume");
    const job = repo.start(resume, { inputs: { "require-ci": "false" } });
    moveOwnRunToPull();
    expectEnd(await job.finished, "merged");
  });

  test.each([
    ["the pull request is closed", (maintainer) => maintainer.close(2)],
    ["the label is taken off", (maintainer) => maintainer.unlabel(1)],
  ])("the run stops if %s while it waits for CI", async (_, act) => {
    const repo = await setUp({ workflows: [] });
    const { github } = repo;
    let ci;
    github.after("POST /pulls", () => (ci = github.startRun({ sha: github.pull(2).headSha })));
    const job = repo.start();
    await job.waitForLog("CI has not finished");
    await act(repo.maintainer);
    ci.finish({ conclusion: "success" });

    const { outputs, exitCode } = await job.finished;
    expect([outputs.outcome, exitCode]).toEqual(["stopped", 0]);
    expect(repo.github.requestsTo(MERGE)).toEqual([]);
    expect(await repo.github.file("refs/heads/ralph/issue-1", "a.txt")).toBe("new\n");
  });

  test("CI is read with the job's token where the writing token is refused", async () => {
    const repo = await setUp({
      workflows: [{ command: ({ files }) => files["a.txt"] === "new 2\n" }],
      worker: edit,
    });
    const token = repo.github.personalToken("maintainer", { checks: "none", actions: "none" });
    expectEnd(await repo.run(undefined, { inputs: { "github-token": token } }), "merged", "merged");
    expect(repo.prompts("worker")[1]).toContain("##[error]Process completed");
  });
});

describe("red CI", () => {
  test("is run again once, and then its annotations and the telling part of its log go to the worker, capped", async () => {
    const noise = (from) => Array.from({ length: 20_001 }, (_, n) => `compiling module ${from + n} of the project`);
    const log = [...noise(1), "Error: expected 2, got 1", "::error file=a.txt,line=1::Wrong number", ...noise(30_000)];
    const command = ({ files }) => files["a.txt"].includes("2") || log.join("\n");
    const repo = await setUp({ worker: edit, workflows: [{ job: "unit", command }] });
    const { github, prompts } = repo;
    expectEnd(await repo.run(undefined, mayRerun(github)), "merged");

    expect(github.requestsTo(RERUN)).toHaveLength(1);
    expect(github.requestsTo("graphql convertPullRequestToDraft")).toHaveLength(1);
    for (const part of ["unit", "a.txt:1", "Wrong number", "expected 2, got 1"])
      expect(prompts("worker")[1]).toContain(part);
    expect(prompts("worker")[1].length - prompts("worker")[0].length).toBeLessThan(10_000);
    expect(calls(repo)).toEqual([2, 2]);
  });

  test("a check that fails and passes when run again costs no iteration", async () => {
    const repo = await setUp({ workflows: [{ command: ({ attempt }) => attempt === 2 }] });
    const { outputs } = await repo.run(undefined, mayRerun(repo.github));
    expect([outputs.outcome, outputs.iterations]).toEqual(["merged", "1"]);
  });

  test("that passes when it is run again costs no iteration, even across jobs", async () => {
    const command = ({ attempt }) => sleep(10 * MINUTE).then(() => attempt === 2);
    const repo = await setUp({ workflows: [{ command }], inputs: { "ci-wait": "0s" } });
    const { github } = repo;
    expectEnd(await repo.run(undefined, mayRerun(github)), "waiting", "ci-running");
    for (const outcome of ["waiting", "merged"]) {
      await github.ciIdle();
      expectEnd(await repo.run(github.workflowRunEvent(), mayRerun(github)), outcome);
    }
    expect(github.requestsTo(RERUN)).toHaveLength(1);
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("from another service is explained by what the check says of itself", async () => {
    const check = { name: "licences", conclusion: "failure", title: "Refused", summary: "left-pad has no licence." };
    const refuse = () => repo.github.setCheck(repo.github.tip(BRANCH), check);
    const repo = await setUp({ worker: edit, reviewer: [during(refuse, SHIP), SHIP] });
    expectEnd(await repo.run(), "merged");
    expect(repo.prompts("worker")[1]).toContain("left-pad has no licence.");
  });

  test("that is red on the base too parks the run, which goes on for free once the base is mended", async () => {
    const repo = await setUp({ workflows: [{ command: ({ files }) => !("broken" in files), onBasePush: true }] });
    const { github, maintainer } = repo;
    await maintainer.push("main", { broken: "" });
    await github.ciIdle();
    expectEnd(await repo.run(), "waiting", "base-red");
    expect(repo.status()).toMatch(/red on the base/);
    expect((await repo.sweep()).summary).toMatch(/Needs you[^]*red on the base/);

    await maintainer.push("main", { broken: null });
    await github.ciIdle();
    expectEnd(await repo.sweep(), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("when CI stays red to the end, the draft and its branch are kept and the failure is shown", async () => {
    const repo = await setUp({
      worker: edit,
      workflows: [{ name: "Tests", command: () => "::error file=a.txt,line=1::not a word" }],
      inputs: { "max-iterations": "2" },
    });
    const { outputs, exitCode } = await repo.run();
    expect([outputs.outcome, exitCode]).toEqual(["exhausted", 1]);
    expect(repo.github.pull(2)).toMatchObject({ state: "open", draft: true });
    expect(await repo.github.file("refs/heads/ralph/issue-1", "a.txt")).toBe("new 2\n");
    expect(repo.prompts("worker")[1]).toContain("a.txt:1: error: not a word");
    expect(repo.status()).toMatch(/What stands in the way[^]*not a word[^]*CI failed: Tests/);
  });
});

describe("a head or a base that has moved", () => {
  test("a commit pushed after a green one is checked and reviewed, and the merge names it", async () => {
    const repo = await setUp();
    const { github } = repo;
    const green = [];
    github.before(MERGE, async () => {
      green.push(github.pull(2).headSha);
      await repo.maintainer.push("ralph/issue-1", { "b.txt": "b\n" });
    });
    expect((await repo.run()).outputs.outcome).toBe("merged");

    const { headSha, reviews } = github.pull(2);
    expect(github.requestsTo(MERGE).map(({ body, status }) => [body.sha, status])).toEqual([
      [green[0], 409],
      [headSha, 200],
    ]);
    expect(reviews.map(({ commit }) => commit)).toEqual([green[0], headSha]);
    expect(github.checks).toContainEqual(expect.objectContaining({ sha: headSha, conclusion: "success" }));
  });

  test("a person's push at the very moment of the merge voids the gates and the SHIP", async () => {
    const repo = await setUp({
      worker: [edit, write({ broken: null })],
      commands: { check: ({ files }) => !("broken" in files) },
    });
    const { github } = repo;
    github.before(MERGE, () => github.as("admin").push(BRANCH, { broken: "", "b.txt": "b\n" }));
    expectEnd(await repo.run(), "merged");
    expect(github.requestsTo(MERGE).map(({ status }) => status)).toEqual([409, 200]);
    expect(github.paths("main")).toEqual(["a.txt", "b.txt"]);
    expect(github.pull(2).reviews.at(-1).commit).toBe(github.pull(2).headSha);
    expect(calls(repo)).toEqual([2, 2]);
  });

  test("a person's push to a parked run is reviewed before green CI on the earlier commit can merge anything", async () => {
    const repo = await setUp({ workflows: [], inputs: { "ci-wait": "0s" } });
    const finishCi = slowCi(repo);
    expectEnd(await repo.run(), "waiting");
    const earlier = await finishCi();
    await repo.github.as("admin").push(BRANCH, { "b.txt": "mine\n" });
    await repo.github.ciIdle();
    expectEnd(await repo.run(earlier), "merged");
    expect(repo.github.pull(2).reviews.at(-1).commit).toBe(repo.github.pull(2).headSha);
    expect(calls(repo)).toEqual([1, 2]);
  });

  test("unknown mergeability and a base that was modified are asked about again", async () => {
    const repo = await setUp({
      settings: {
        unknownMergeableReads: 3,
        mergeRefusals: ["Base branch was modified. Review and try the merge again."],
      },
      inputs: { merge: "rebase" },
    });
    expect((await repo.run()).outputs.outcome).toBe("merged");
    expect(repo.github.requestsTo(MERGE).map(({ status }) => status)).toEqual([405, 200]);
    expect(repo.github.pull(2).mergeMethod).toBe("rebase");
    expect(repo.prompts("reviewer")).toHaveLength(1);
  });

  test("the base is merged in and pushed when GitHub wants the branch up to date, three times at most, and SHIP stands", async () => {
    const repo = await setUp({
      reviewer: during(() => move(), SHIP),
      settings: { protection: { checks: ["CI"], strict: true } },
    });
    const { github, maintainer } = repo;
    let moves = 0;
    const move = () => maintainer.push("main", { "b.txt": `${++moves}\n` });
    const rival = github.after(pushTo(BRANCH), move, { nth: 2, times: Infinity });
    expectEnd(await repo.run(), "shipped", "behind");
    expect(pushesToBranch(github)).toHaveLength(4);

    rival.remove();
    expectEnd(await repo.run(await maintainer.comment(2, "/ralph resume")), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });
});

describe("the branch's rules", () => {
  test("a required check and a required approval are waited for, whatever require-ci says", async () => {
    const repo = await setUp({
      settings: { protection: { checks: ["audit"], approvals: 1 } },
      inputs: { "ci-wait": "1s", "require-ci": "false" },
    });
    const { github } = repo;
    expect((await repo.run()).outputs.outcome).toBe("waiting");
    expect(repo.status()).toContain("audit");

    github.setStatus(github.pull(2).headSha, { context: "audit", state: "success" });
    expect((await repo.sweep()).outputs.outcome).toBe("waiting");
    expect(repo.status()).toMatch(/approving review[^]*\/pull\/2/);

    await github.as("admin").review(2, { event: "APPROVE" });
    expect((await repo.sweep()).outputs.outcome).toBe("merged");
  });

  test.each(["protection", "ruleset"])(
    "as a %s make Ralph wait for each check and approval, with a link",
    async (kind) => {
      const settings = { [kind]: { checks: ["CI", "audit"] } };
      const repo = await setUp({
        settings,
        inputs: { "ci-wait": "0s", "require-ci": "false" },
        reviewer: during(() => github.ciIdle(), SHIP),
      });
      const { github } = repo;
      expectEnd(await repo.run(), "waiting", "ci-missing");
      expect(repo.status()).toContain("audit");

      github.setStatus(github.tip(BRANCH), { context: "audit", state: "success" });
      github.settings[kind] = { ...github.settings[kind], approvals: 1 };
      await github.as("stranger").review(2, { event: "APPROVE" });
      const sweep = await repo.sweep({ inputs: { "ci-wait": "30m" } });
      expectEnd(sweep, "waiting", "needs-approval");
      expect(sweep.summary).toMatch(/Needs you[^#]*#1[^]*approving review.*\/pull\/2/);

      await github.as("admin").review(2, { event: "APPROVE" });
      expectEnd(await repo.sweep(), "merged");
      expect(calls(repo)).toEqual([1, 1]);
    },
  );

  test("and a writer's request for changes veto the merge, and nobody else's does", async () => {
    const repo = await setUp({ reviewer: [during(() => object(), SHIP), SHIP] });
    const { github } = repo;
    const object = async () => {
      for (const login of ["stranger", "triager", "admin"])
        await github.as(login).review(2, { event: "REQUEST_CHANGES" });
    };
    expectEnd(await repo.run(), "waiting", "changes-requested");
    await github.as("admin").review(2, { body: "A comment withdraws nothing." });
    expectEnd(await repo.sweep(), "waiting", "changes-requested");
    await github.as("admin").review(2, { event: "APPROVE" });
    expectEnd(await repo.sweep(), "merged");
  });

  test.each([
    ["repository", { mergeMethods: ["rebase"] }],
    ["ruleset", { ruleset: { mergeMethods: ["rebase"] } }],
  ])("of a %s that forbids squash end the run with the setting to change", async (_where, settings) => {
    const repo = await setUp({ settings });
    expectEnd(await repo.run(), "shipped", "merge-method");
    expect(repo.status()).toMatch(/squash[^]*`merge`/);
    const resume = await repo.maintainer.comment(2, "/ralph resume");
    expectEnd(await repo.run(resume, { inputs: { merge: "rebase" } }), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });
});

test("a person's title wins over the worker's later ones", async () => {
  const repo = await setUp({
    worker: ["first", "second"].map((word) => write({ "a.txt": word }, { "commit-message.txt": `fix: ${word}\n` })),
    reviewer: ["REVISE", SHIP],
  });
  const { github, maintainer } = repo;
  github.before("POST /pulls/{n}/reviews", () => maintainer.editIssue(2, { title: "fix: keep the last row" }));
  expect((await repo.run()).outputs.outcome).toBe("merged");
  expect([github.pull(2).title, github.log("main")[0].message.split("\n")[0]]).toEqual([
    "fix: keep the last row",
    "fix: keep the last row (#2)",
  ]);
});
