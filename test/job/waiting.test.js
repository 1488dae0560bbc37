import { describe, expect, test } from "@jest/globals";
import { BRANCH, calls, expectEnd, JOURNAL, replies } from "../support/runs.js";
import { DAY, skip } from "./support/clock.js";
import { killAfter, slowCi, useRepository } from "./support/repository.js";
import { during, edit, hang, REVISE, SHIP, write } from "./support/scripts.js";

const setUp = useRepository();
const PARK = { "ci-wait": "0s" };

/** A run with every usual side effect. It goes by the iteration, so a phase that is done again does the same. */
const TWO_ROUNDS = {
  worker: ({ files, iteration }) => void (files["a.txt"] = `round ${iteration}\n`),
  reviewer: ({ iteration }) => (iteration === 1 ? REVISE : SHIP),
};

function expectDoneOnce({ github, status }) {
  expect(github.files("main")).toEqual({ "a.txt": "round 2\n" });
  expect(github.log("main")).toHaveLength(2);
  expect(github.pulls()).toMatchObject([
    { comments: [], reviews: [{}, {}], threads: [{ comments: [{}], resolvedBy: "maintainer" }] },
  ]);
  expect(github.issue(1)).toMatchObject({ state: "closed", comments: [{}], reactions: [{}] });
  expect(status()).toContain("Ralph: merged");
  expect(github.tip(BRANCH)).toBeUndefined();
  expect(github.refUpdates.filter(({ forced }) => forced)).toEqual([]);
  expect(github.paths(JOURNAL)).not.toContain("lock.json");
}

describe("parking", () => {
  test("just as CI ends loses no wake-up", async () => {
    const repo = await setUp({ workflows: [], inputs: PARK });
    const { github } = repo;
    const finishCi = slowCi(repo);
    let woken;
    const saysWaiting = ({ method, body }) => method === "PATCH" && body?.body?.includes("Ralph: waiting");
    github.after(saysWaiting, async () => (woken = await repo.run(await finishCi())));
    expectEnd(await repo.run(), "merged");
    expectEnd(woken, "skipped");
  });

  test("ends as merged, and is tidied up, if a person merges meanwhile", async () => {
    const repo = await setUp({ workflows: [], inputs: PARK, settings: { closingKeywords: false } });
    slowCi(repo);
    await repo.run();
    await repo.maintainer.merge(2);
    expectEnd(await repo.sweep(), "merged");
    expect([repo.github.issue(1).state, repo.github.tip(BRANCH)]).toEqual(["closed", undefined]);
  });

  test("does not miss CI that ends just then, while ci-settle has yet to pass", async () => {
    const repo = await setUp({ workflows: [], inputs: { "ci-wait": "0s", "ci-settle": "15s" } });
    const { github } = repo;
    let run;
    github.after("POST /pulls", () => void (run = github.startRun({ sha: github.pull(2).headSha })));
    const parking = ({ body }) => JSON.stringify(body ?? "").includes("CI has not finished");
    const fault = github.before(parking, () => run.finish({ conclusion: "success" }));
    expectEnd(await repo.run(), "merged");
    expect(fault.hits).toBe(1);
  });
});

describe("waiting", () => {
  test("for CI ends after seven days, however often a sweep has looked", async () => {
    const repo = await setUp({ workflows: [], inputs: { "ci-wait": "0s" } });
    const finishCi = slowCi(repo);
    expectEnd(await repo.run(), "waiting", "ci-running");
    skip(6.9 * DAY);
    expectEnd(await repo.sweep(), "waiting", "ci-running");
    skip(0.2 * DAY);
    expectEnd(await repo.sweep(), "failed", "waited-too-long");
    expect(repo.status()).toMatch(/seven days[^]*\/ralph resume/);

    expectEnd(await repo.run(await finishCi()), "skipped");
    expectEnd(await repo.run(await repo.maintainer.comment(2, "/ralph resume")), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("for a person never ends", async () => {
    const repo = await setUp({ settings: { protection: { approvals: 1 } } });
    const { github } = repo;
    expectEnd(await repo.run(), "waiting", "needs-approval");
    skip(30 * DAY);
    expectEnd(await repo.sweep(), "waiting", "needs-approval");
    await github.as("admin").review(2, { event: "APPROVE" });
    expectEnd(await repo.sweep(), "merged");
  });

  test("for a phase that would outlast the job is left to the next job", async () => {
    const repo = await setUp();
    const short = { "job-time": "20m1s", "work-timeout": "5m", "gate-timeout": "1m", "review-timeout": "20m" };
    expectEnd(await repo.run(undefined, { inputs: short }), "waiting", "job-time");
    expect(calls(repo)).toEqual([1, 0]);
    expectEnd(await repo.sweep(), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });
});

describe("with the job's own token", () => {
  test("CI that is held for approval parks the run with the link, and the approved run's end merges it", async () => {
    const repo = await setUp({ inputs: { "github-token": undefined, "require-ci": "false" } });
    const { github } = repo;
    const { outputs, exitCode } = await repo.run();
    expect([outputs.outcome, exitCode]).toEqual(["waiting", 0]);
    const held = github.runs.find(({ conclusion }) => conclusion === "action_required");
    expect(repo.status()).toMatch(new RegExp(`Approve the run.*app-id.*github-token[^]*/actions/runs/${held.id}`));

    await repo.maintainer.approveRuns();
    await github.ciIdle();
    expect((await repo.run(github.workflowRunEvent())).outputs.outcome).toBe("merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("and the right to run workflows, CI is held all the same, so Ralph parks at once with the link and the cure, and merges after the approval", async () => {
    const repo = await setUp({ inputs: { "github-token": undefined, "require-ci": "false" } });
    const { github } = repo;
    expectEnd(await repo.run(undefined, { permissions: { actions: "write" } }), "waiting", "ci-held");
    const [held] = await repo.maintainer.approveRuns();
    expect(repo.status()).toContain(`/actions/runs/${held.id}`);
    expect(repo.status()).toMatch(/app-id/);
    await github.ciIdle();
    expectEnd(await repo.run(github.workflowRunEvent()), "merged");
    expect(github.issue(1).comments.map(({ body }) => /ralph:(status|needs-you)/.exec(body)[1])).toEqual([
      "status",
      "needs-you",
    ]);
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("a repository that forbids Actions to open pull requests is told the setting, and the work is kept", async () => {
    const repo = await setUp({ settings: { actionsMayOpenPulls: false }, inputs: { "github-token": undefined } });
    const { outputs } = await repo.run();
    expect(outputs.outcome).toBe("failed");
    expect(repo.status()).toContain("Allow GitHub Actions to create and approve pull requests");
    expect(await repo.github.file("refs/heads/ralph/issue-1", "a.txt")).toBe("new\n");

    const event = await repo.maintainer.comment(1, "/ralph resume");
    const resumed = await repo.run(event, { inputs: { "github-token": repo.github.personalToken() } });
    expect(resumed.outputs.outcome).toBe("merged");
    expect(repo.prompts("worker")).toHaveLength(1);
  });
});

describe("two jobs on one issue", () => {
  test("that start together do the work once, and a late delivery does nothing", async () => {
    const repo = await setUp(TWO_ROUNDS);
    const jobs = await Promise.all([repo.run(), repo.run(), repo.sweep()]);
    expect(jobs.map(({ outputs }) => outputs.outcome).sort()).toEqual(["merged", "skipped", "skipped"]);
    expectEnd(await repo.run(), "skipped");
    expectDoneOnce(repo);
    expect(calls(repo)).toEqual([2, 2]);
  });

  test("leave it to the holder until its lock is past the deadline, and then the old holder writes nothing", async () => {
    let meanwhile, dayLater, before;
    const outlastLock = async () => {
      meanwhile = await repo.sweep();
      skip(DAY);
      dayLater = await repo.sweep({ inputs: { merge: "none" } });
      before = [github.tip(JOURNAL), repo.status()];
    };
    const repo = await setUp({
      worker: [during(outlastLock, write({ "a.txt": "stale\n" })), write({ "a.txt": "fresh\n" })],
    });
    const { github } = repo;

    expectEnd(await repo.run(), "skipped");
    expectEnd(meanwhile, "skipped");
    expectEnd(dayLater, "shipped");
    expect([github.tip(JOURNAL), repo.status()]).toEqual(before);
    expect(await github.file(BRANCH, "a.txt")).toBe("fresh\n");
  });
});

describe("a job that dies", () => {
  test("three times in one phase ends the run, and a command gives it three more", async () => {
    let job;
    const die = during(() => job.kill(), hang);
    const repo = await setUp({ worker: [die, die, die, edit] });
    for (const event of [repo.labelled, repo.github.scheduleEvent(), repo.github.scheduleEvent()]) {
      job = repo.start(event);
      await job.finished;
    }
    expectEnd(await repo.sweep(), "failed", "died");
    expect(repo.status()).toMatch(/three times[^]*\/ralph resume/);
    expectEnd(await repo.sweep(), "skipped");
    expect(calls(repo)).toEqual([3, 0]);
    expectEnd(await repo.run(await repo.maintainer.comment(1, "/ralph resume")), "merged");
  });

  test("just after opening the pull request does not undo a person's closing it", async () => {
    const repo = await setUp();
    await killAfter(repo, "POST /pulls");
    await repo.maintainer.close(2);
    expectEnd(await repo.sweep(), "stopped", "pull-closed");
    expect(repo.github.pulls()).toHaveLength(1);
  });

  test("around the reply to a command neither repeats the reply nor the round", async () => {
    const repo = await setUp({ worker: edit, inputs: { merge: "none" } });
    const { github, maintainer } = repo;
    await repo.run();
    await github.as("admin").startThread(2, { path: "a.txt", line: 1, body: "Another number." });
    await maintainer.comment(2, "/ralph help");
    const command = await maintainer.comment(2, "/ralph revise");
    for (const route of ["POST /issues/{n}/comments", "POST /pulls/{n}/comments/{id}/replies"])
      await killAfter(repo, route, command);
    expectEnd(await repo.sweep(), "shipped");
    expect(replies(github, 2)).toHaveLength(1);
    expect(github.pull(2).threads[0].comments).toHaveLength(2);
    expect(calls(repo)).toEqual([2, 2]);
  });
});

describe("when GitHub is in trouble", () => {
  test("short primary and secondary rate limits are waited out without asking again too soon", async () => {
    const repo = await setUp(TWO_ROUNDS);
    const { github } = repo;
    const limits = [
      github.rateLimit("POST /pulls", { kind: "secondary", seconds: 2 }),
      github.rateLimit("POST /pulls/{n}/reviews", { kind: "primary", seconds: 2 }),
      github.rateLimit("graphql markPullRequestReadyForReview", { kind: "primary", seconds: 2 }),
      github.rateLimit("PUT /pulls/{n}/merge", { kind: "secondary", seconds: 2 }),
    ];
    expectEnd(await repo.run(), "merged");
    expect(limits.map(({ hits }) => hits)).toEqual([1, 1, 1, 1]);
    expectDoneOnce(repo);
  });

  test.each(["primary", "secondary"])(
    "a %s rate limit of an hour parks the run, and no phase is lost",
    async (kind) => {
      const repo = await setUp(TWO_ROUNDS);
      const { github } = repo;
      const afterVerdict = (request) => request.kind !== "git" && calls(repo)[1] > 0;
      const limit = github.rateLimit(afterVerdict, { kind, seconds: 3_600 });
      const parked = await repo.run();
      expectEnd(parked, "waiting", "outage");
      expect([parked.exitCode, limit.hits]).toEqual([0, 1]);
      expectEnd(await repo.sweep(), "waiting", "outage");

      skip(DAY);
      expectEnd(await repo.sweep(), "merged");
      expectDoneOnce(repo);
      expect(calls(repo)).toEqual([2, 2]);
    },
  );
});

test("comments, label events, threads and checks past the first page all count", async () => {
  const repo = await setUp({ issue: null, worker: edit, inputs: { "ci-wait": "0s" }, workflows: [] });
  const { github, maintainer, run } = repo;
  const stranger = github.as("stranger");
  const many = async (action) => {
    for (let count = 0; count < 105; count++) await action(count);
  };
  await maintainer.openIssue({ title: "Renew a.txt" });
  await many((count) => stranger.comment(1, `Me too, number ${count}.`));
  await many((count) => maintainer.label(1, `area-${count}`));
  expectEnd(await run(await maintainer.label(1), { inputs: { merge: "none" } }), "shipped");

  await many((count) => stranger.startThread(2, { path: "a.txt", line: 1, body: `Remark ${count}.` }));
  await github.as("admin").startThread(2, { path: "a.txt", line: 1, body: "The last thread." });
  await maintainer.comment(1, "/ralph revise");
  expectEnd(await repo.sweep({ inputs: { merge: "none" } }), "shipped");
  expect(repo.prompts("worker")[1]).toContain("The last thread.");

  const head = github.tip(BRANCH);
  github.setCheck(head, { name: "oldest", status: "in_progress" });
  await many((count) => github.setCheck(head, { name: `shard ${count}`, conclusion: "success" }));
  expectEnd(await run(await maintainer.comment(1, "/ralph resume")), "waiting", "ci-running");
  github.setCheck(head, { name: "oldest", conclusion: "success" });
  await github.as("admin").review(2, { event: "REQUEST_CHANGES", body: "Not so fast." });
  github.addWorkflow({ command: () => true });
  expectEnd(await repo.sweep({ inputs: { "ci-wait": "1m" } }), "waiting", "changes-requested");
  expect(repo.prompts("worker")[2]).toContain("Not so fast.");
  expect(github.issue(1).comments.filter(({ body }) => body.includes("ralph:status"))).toHaveLength(1);
});
