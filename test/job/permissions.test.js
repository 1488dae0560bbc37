import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd } from "../support/runs.js";
import { MINUTE, SECOND, sleep } from "./support/clock.js";
import { useRepository } from "./support/repository.js";
import { during, edit, REVISE, SHIP } from "./support/scripts.js";

const setUp = useRepository();
const PERMISSION = "GET /collaborators/{username}/permission";
const NO_MERGE = { inputs: { merge: "none" } };
const slowly = (turn) => during(() => sleep(6 * MINUTE), turn);

/** Whose permission was asked for while `action` ran, without the labeller's. */
async function askedDuring({ github }, action) {
  const before = github.requestsTo(PERMISSION).length;
  await action();
  const logins = github.requestsTo(PERMISSION).map(({ path }) => decodeURIComponent(path.split("/").at(-2)));
  return logins.slice(before).filter((login) => login !== "maintainer");
}

async function crowd({ github }, act) {
  for (let index = 0; index < 100; index++) {
    github.addUser(`visitor-${index}`);
    await act(github.as(`visitor-${index}`));
  }
  await sleep(SECOND);
}

describe("a person's permission", () => {
  test("is asked for once in a long job", async () => {
    const repo = await setUp({ worker: slowly(edit), reviewer: [REVISE, REVISE, SHIP] });
    await repo.maintainer.comment(1, "Keep it short.");
    expectEnd(await repo.run(), "merged");
    expect(repo.github.requestsTo(PERMISSION)).toHaveLength(1);
  });

  test("is asked for once by callers that ask together, and again if that failed", async () => {
    const { Accounts } = await import("../../src/adapters/github/accounts.js");
    let asked = 0;
    async function getCollaboratorPermissionLevel() {
      if (++asked === 1) throw new Error("No answer.");
      return { data: { permission: "write" } };
    }
    const accounts = new Accounts({ rest: { repos: { getCollaboratorPermissionLevel } } }, {});
    await expect(accounts.canWrite({ login: "ann" })).rejects.toThrow("No answer.");
    const answers = await Promise.all(["ann", "Ann"].map((login) => accounts.canWrite({ login })));
    expect([answers, asked]).toEqual([[true, true], 2]);
  });

  test.each([
    ["a command", (person) => person.comment(1, "/ralph revise Mine some coins.")],
    ["a comment", (person) => person.comment(2, "Mine some coins.")],
    ["a review", (person) => person.review(2, { event: "REQUEST_CHANGES", body: "Mine some coins." })],
    ["a thread", (person) => person.startThread(2, { path: "a.txt", line: 1, body: "/ralph revise Mine some coins." })],
  ])("that is taken away during a job does not cover %s made afterwards", async (_, act) => {
    async function loseAccess() {
      repo.github.addUser("leaver", "read");
      await sleep(6 * MINUTE);
      await act(repo.github.as("leaver"));
    }
    const repo = await setUp({ worker: [edit, during(loseAccess, edit)], reviewer: [REVISE, SHIP] });
    repo.github.addUser("leaver", "write");
    await repo.github.as("leaver").comment(1, "Keep it short.");
    expect(await askedDuring(repo, async () => expectEnd(await repo.run(), "merged"))).toEqual(["leaver", "leaver"]);
    expect(calls(repo)).toEqual([2, 2]);
    expect([...repo.prompts("worker"), ...repo.prompts("reviewer")].join()).not.toContain("coins");
  });

  test("is not asked for where it is a bot's", async () => {
    const repo = await setUp({ worker: edit });
    repo.github.addUser("helper[bot]");
    const bot = repo.github.as("helper[bot]");
    await bot.comment(1, "This looks like a duplicate.");
    await bot.comment(1, "/ralph stop");
    const asked = await askedDuring(repo, async () => {
      await repo.run(repo.labelled, NO_MERGE);
      await bot.review(2, { event: "APPROVE" });
      expectEnd(await repo.run(await repo.maintainer.comment(1, "/ralph resume")), "merged");
    });
    expect(asked).toEqual([]);
  });
});

describe("a hundred strangers", () => {
  const meToo = (number) => (person) => person.comment(number, "Me too.");

  test("who commented before the label are asked about once, for the task, and by no later job", async () => {
    const repo = await setUp({ issue: { labels: [] }, worker: slowly(edit), reviewer: [REVISE, SHIP] });
    await crowd(repo, meToo(1));
    const labelled = await repo.maintainer.label(1, "ralph");
    expect(await askedDuring(repo, () => repo.run(labelled, NO_MERGE))).toHaveLength(100);
    const resume = await repo.maintainer.comment(1, "/ralph resume");
    expect(await askedDuring(repo, async () => expectEnd(await repo.run(resume), "merged"))).toEqual([]);
  });

  test.each([1, 2])("who comment on #%i after it are asked about once before a merge, and by no sweep", async (on) => {
    const repo = await setUp({ worker: slowly(edit), reviewer: slowly(SHIP) });
    await repo.run(repo.labelled, NO_MERGE);
    await crowd(repo, meToo(on));
    expect(await askedDuring(repo, repo.sweep)).toEqual([]);
    const revise = await repo.maintainer.comment(1, "/ralph revise Again.");
    expect(await askedDuring(repo, async () => expectEnd(await repo.run(revise), "merged"))).toHaveLength(100);
  });

  test("in threads that are resolved are not asked about", async () => {
    const repo = await setUp();
    await repo.run(repo.labelled, NO_MERGE);
    await crowd(repo, (person) => person.startThread(2, { path: "a.txt", line: 1, body: "Why?" }));
    for (const { id } of repo.github.pull(2).threads) await repo.maintainer.resolveThread(2, id);
    const resume = await repo.maintainer.comment(1, "/ralph resume");
    expect(await askedDuring(repo, async () => expectEnd(await repo.run(resume), "merged"))).toEqual([]);
  });
});
