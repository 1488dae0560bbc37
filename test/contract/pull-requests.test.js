import { describe, expect, test } from "@jest/globals";
import { CI_BUG } from "../simulation/world/content.js";
import { BRANCH, SIDES, propose } from "./sides.js";

describe.each(SIDES)("pull requests, $side", ({ open }) => {
  test("opens one draft pull request and posts each thing once, whichever job asks", async () => {
    const scene = await open();
    const { repository, job, base } = scene;
    const run = await propose(scene);
    const review = { verdict: "SHIP", summary: "Fine.", findings: [], criteria: [] };
    const record = { agent: "claude", iteration: 1, commit: run.head.commit, review };
    for (const { pullRequests } of [job, await repository.newJob()]) {
      expect((await pullRequests.ensurePull(run)).number).toBe(2);
      await pullRequests.ensureStatus(run);
      await pullRequests.ensurePosted(run, { kind: "reply", key: "reply-1", on: 1, text: "Heard." });
      await pullRequests.ensurePosted(run, { kind: "review", key: "review-1", record, base });
    }
    expect(repository.comments(1)).toEqual([
      expect.stringContaining("### Ralph: working"),
      expect.stringContaining("Heard."),
    ]);
    expect(repository.reviews(2)).toEqual([expect.stringContaining("Fine.")]);
    expect(await job.pullRequests.lookAtPull(run)).toMatchObject({ state: "open", head: run.head.commit, draft: true });
  });

  test("merges only a ready pull request, and then closes the issue and deletes the branch", async () => {
    const scene = await open({ ci: true });
    const {
      repository,
      job: { pullRequests },
    } = scene;
    const run = await propose(scene);
    expect(await pullRequests.merge(run, "squash")).toMatchObject({ kind: "again" });
    await pullRequests.ensureReady(run, true);
    await pullRequests.ensureReady(run, true);
    await repository.ciIdle();
    expect(await pullRequests.lookAtPull(run)).toEqual({
      ...{ state: "open", head: run.head.commit, baseBranch: "main", draft: false, mergeable: "yes" },
      checks: [expect.objectContaining({ name: "test", state: "passed" })],
      ...{ requiredChecks: [], approvalsMissing: 0, vetoes: [] },
    });

    expect(await pullRequests.merge(run, "squash")).toEqual({ commit: expect.stringMatching(/^\w{40}$/) });
    expect([await repository.file("main", "a.txt"), (await pullRequests.lookAtPull(run)).state]).toEqual([
      "new\n",
      "merged",
    ]);
    await pullRequests.ensurePosted(run, { kind: "clean-up", key: "clean-up" });
    expect([repository.isOpen(1), await pullRequests.fetch(BRANCH)]).toEqual([false, undefined]);
  });

  test("merges no other commit than the run's, and reports conflicts and writers' vetoes", async () => {
    const scene = await open();
    const {
      repository,
      job: { pullRequests },
    } = scene;
    const run = await propose(scene);
    await pullRequests.ensureReady(run, true);
    await repository.push(BRANCH, { "b.txt": "by hand\n" });
    expect(await pullRequests.merge(run, "squash")).toMatchObject({ kind: "again" });

    await repository.push("main", { "a.txt": "theirs\n" });
    for (const login of ["maintainer", "stranger"]) await repository.veto(login, 2);
    const facts = { state: "open", head: repository.tip(BRANCH), mergeable: "conflicts", vetoes: ["maintainer"] };
    expect(await pullRequests.lookAtPull(run)).toMatchObject(facts);
  });

  test("explains a failed check, and gives it a new key when it is run again", async () => {
    const scene = await open({ ci: true });
    const {
      repository,
      job: { pullRequests },
      base,
    } = scene;
    const run = await propose(scene, { "a.txt": `${CI_BUG}\n` });
    await repository.ciIdle();
    const { checks } = await pullRequests.lookAtPull(run);
    expect(checks).toMatchObject([{ name: "test", state: "failed", runId: expect.any(Number) }]);
    expect([await pullRequests.failingOn(run.head.commit), await pullRequests.failingOn(base)]).toEqual([["test"], []]);
    expect(await pullRequests.explain(checks)).toContain("test");

    expect(await pullRequests.rerun(checks)).toEqual(checks);
    await repository.ciIdle();
    const [again] = (await pullRequests.lookAtPull(run)).checks;
    expect([again.state, again.key === checks[0].key]).toEqual(["failed", false]);
  });

  test("gives the merge lock to one job at a time, until it lets go or is gone", async () => {
    const { repository, job } = await open();
    const rival = await repository.newJob();
    expect([await job.pullRequests.lockMerges(), await rival.pullRequests.lockMerges()]).toEqual([true, false]);
    await job.pullRequests.unlockMerges();
    expect([await rival.pullRequests.lockMerges(), await job.pullRequests.lockMerges()]).toEqual([true, false]);
    await rival.seemGone();
    expect(await job.pullRequests.lockMerges()).toBe(true);
    await job.pullRequests.unlockMerges();
  });
});
