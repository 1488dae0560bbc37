import { describe, expect, test } from "@jest/globals";
import { OutageError } from "../../src/core/errors.js";
import { BRANCH, calls, expectEnd, pushTo } from "../support/runs.js";
import { killAfter, useRepository } from "./support/repository.js";
import { during, edit, giveUp, hang, REVISE, SHIP, write } from "./support/scripts.js";

const setUp = useRepository();
const [BAD, GOOD] = [write({ "a.txt": "bad\n" }), write({ "a.txt": "good\n" })];
const commands = { check: ({ files }) => !files["a.txt"].startsWith("bad") || `${files["a.txt"]} will not do` };

/** What a.txt held each time that the branch moved. */
const pushed = ({ github }) =>
  github.refUpdates
    .filter((update) => update.ref === `refs/heads/${BRANCH}` && update.new)
    .map((update) => github.files(update.new)["a.txt"].trim());

test("work is kept, and not paid for again, when pushes to the branch keep failing", async () => {
  const repo = await setUp();
  const outage = repo.github.before(
    ({ refs }) => refs?.length > 1,
    () => Promise.reject(new OutageError("fatal error in commit_refs")),
  );
  expect((await repo.run()).outputs.outcome).toBe("waiting");
  expect(outage.hits).toBe(1);
  expect((await repo.sweep()).outputs.outcome).toBe("merged");
  expect(repo.prompts("worker")).toHaveLength(1);
});

describe("work that fails the gates", () => {
  test("starts no CI while the run goes on, and is what the next worker finds", async () => {
    const [onCi, found] = [[], []];
    const finding = (turn) => during(({ files }) => found.push(files["a.txt"]), turn);
    const repo = await setUp({
      worker: [BAD, GOOD, write({ "a.txt": "bad again\n" }), write({ "a.txt": "better\n" })].map(finding),
      reviewer: [REVISE, SHIP],
      workflows: [{ command: ({ files }) => onCi.push(files["a.txt"]) > 0 }],
      commands,
    });
    expectEnd(await repo.run(), "merged");
    expect(found).toEqual(["old\n", "bad\n", "good\n", "bad again\n"]);
    expect(onCi).toEqual(["good\n", "better\n"]);
  });

  test.each([
    ["exhausted", { worker: BAD, inputs: { "max-iterations": "1" } }],
    ["blocked", { worker: giveUp("No access.", { "a.txt": "bad\n" }) }],
    ["waiting", { worker: BAD, inputs: { "max-calls-per-hour": "1", "job-time": "50m" } }],
  ])("is in a draft pull request when the run is %s", async (outcome, options) => {
    const repo = await setUp({ commands, ...options });
    expectEnd(await repo.run(), outcome);
    expect(pushed(repo)).toEqual(["bad"]);
    expect(repo.github.pulls()).toMatchObject([{ draft: true, headSha: repo.github.tip(BRANCH) }]);
  });

  test("is on the branch after a stop, which opens nothing", async () => {
    const stop = () => repo.maintainer.comment(1, "/ralph stop");
    const repo = await setUp({ commands, worker: [BAD, during(stop, hang)] });
    expectEnd(await repo.run(), "stopped");
    expect([pushed(repo), repo.github.pulls()]).toEqual([["bad"], []]);
  });

  test("outlives its job", async () => {
    let found;
    const repo = await setUp({ commands, worker: [BAD, during(({ files }) => (found = files["a.txt"]), GOOD)] });
    await killAfter(repo, "git push", undefined, { nth: 4 });
    expect([calls(repo), pushed(repo)]).toEqual([[1, 0], []]);
    expectEnd(await repo.sweep(), "merged");
    expect([found, calls(repo), pushed(repo)]).toEqual(["bad\n", [2, 1], ["good"]]);
  });

  test("reaches the branch at the ending, though a person has pushed during the last gates", async () => {
    let pushes = 0;
    const check = async ({ files }) => {
      if (files["a.txt"] === "bad\n" && pushes++ === 0)
        await repo.maintainer.push(BRANCH, { "theirs.txt": "theirs\n" });
      return files["a.txt"] !== "bad\n";
    };
    const inputs = { "max-iterations": "2" };
    const repo = await setUp({ worker: [GOOD, BAD], reviewer: REVISE, commands: { check }, inputs });
    expectEnd(await repo.run(), "exhausted");
    expect(repo.github.files(BRANCH)).toEqual({ "a.txt": "bad\n", "theirs.txt": "theirs\n" });
  });

  test.each([0, 20])("is merged with a person's push, which the pull request shows %i reads late", async (late) => {
    const push = () => repo.maintainer.push(BRANCH, { "theirs.txt": "theirs\n" });
    const repo = await setUp({
      worker: [GOOD, write({ "a.txt": "bad\n", "ours.txt": "ours\n" }), during(push, write({ "a.txt": "better\n" }))],
      reviewer: [REVISE, SHIP],
      commands,
      settings: { staleHeadReads: late },
    });
    expectEnd(await repo.run(), "merged");
    expect(calls(repo)).toEqual([3, 2]);
    expect(repo.github.files("main")).toEqual({ "a.txt": "better\n", "ours.txt": "ours\n", "theirs.txt": "theirs\n" });
    expect(pushed(repo)).not.toContain("bad");
    expect(repo.github.refUpdates.filter(({ forced }) => forced)).toEqual([]);
  });
});

test("the branch has the work before the reviewer begins, so that CI runs meanwhile", async () => {
  const seen = [];
  const look = () => seen.push(repo.github.files(repo.github.pull(2).headSha)["a.txt"]);
  const repo = await setUp({ worker: edit, reviewer: [during(look, REVISE), during(look, SHIP)] });
  expectEnd(await repo.run(), "merged");
  expect(seen).toEqual(["new 1\n", "new 2\n"]);
});

test("with no gates the branch moves with each worker's result", async () => {
  const repo = await setUp({ inputs: { gates: "", merge: "none" } });
  await killAfter(repo, pushTo(BRANCH));
  expect([calls(repo), pushed(repo)]).toEqual([[1, 0], ["new"]]);
});

test("gates that kill one job after another end the run, and the worker is paid once", async () => {
  let [job, deaths] = [undefined, 0];
  const repo = await setUp({ commands: { check: () => (deaths++, job.kill().then(() => true)) } });
  let result;
  for (let event = repo.labelled; !result?.outputs.outcome && deaths < 5; event = repo.github.scheduleEvent()) {
    result = await (job = repo.start(event)).finished;
  }
  expectEnd(result, "failed");
  expect([deaths, calls(repo), pushed(repo)]).toEqual([3, [1, 0], ["new"]]);
});

test("three iterations and a merge take at most 20 pushes and 60 requests, 8 of them before the first worker", async () => {
  const counted = () => repo.github.requests.filter(({ kind, status }) => kind !== "git" && status !== 304).length;
  let before;
  const repo = await setUp({
    worker: during(() => (before ??= counted()), edit),
    reviewer: [{ verdict: "REVISE" }, { verdict: "REVISE" }, SHIP],
  });
  expectEnd(await repo.run(), "merged");
  expect(before).toBeLessThanOrEqual(8);
  expect(counted()).toBeLessThanOrEqual(60);
  expect(repo.github.requestsTo("git push").length).toBeLessThanOrEqual(20);
});
