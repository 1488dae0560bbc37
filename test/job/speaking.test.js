import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd, replies } from "../support/runs.js";
import { killAfter, useRepository } from "./support/repository.js";
import { during, edit, REVISE, SHIP } from "./support/scripts.js";

const setUp = useRepository();
const verdicts = (github, number) => replies(github, number).flatMap((body) => body.match(/(?<=### )[A-Z]+$/m) ?? []);

describe("a lock", () => {
  // A person with write access gets past a lock, and so does their token.
  const setUpAsJob = async (options) => {
    const repo = await setUp({ settings: { holdJobTokenRuns: false }, ...options });
    const more = { inputs: { "github-token": repo.github.jobToken() } };
    return { ...repo, run: (event) => repo.run(event, more) };
  };

  test("on the issue moves the status comment and replies to the pull request", async () => {
    const repo = await setUpAsJob({ reviewer: during(() => repo.maintainer.comment(1, "/ralph help"), SHIP) });
    await repo.maintainer.lock(1);
    const job = await repo.run();
    expectEnd(job, "merged");
    expect(job.log).toContain("#1 is locked");
    expect(repo.status(2)).toContain("Ralph: merged");
    expect(replies(repo.github, 2)).toEqual([expect.stringContaining("/ralph revise")]);
  });

  test("on the pull request moves the verdict to the issue", async () => {
    const repo = await setUpAsJob({ reviewer: during(() => repo.maintainer.lock(2), SHIP) });
    expectEnd(await repo.run(), "merged");
    expect(verdicts(repo.github, 1)).toEqual(["SHIP"]);
  });

  test("on both leaves the log", async () => {
    const repo = await setUpAsJob({ reviewer: during(() => repo.maintainer.lock(2), SHIP) });
    await repo.maintainer.lock(1);
    const job = await repo.run();
    expectEnd(job, "merged");
    expect(job.log).toContain("### SHIP");
  });

  test("does not turn the wait for another issue into a failure", async () => {
    const repo = await setUpAsJob();
    const labelled = await repo.maintainer.openIssue({ body: "Depends on #1", labels: ["ralph"] });
    await repo.maintainer.lock(2);
    expectEnd(await repo.run(labelled), "waiting", "depends");
  });
});

describe("a review that the token's owner has not submitted", () => {
  const begin = ({ maintainer }) => maintainer.startReview(2, { body: "Half a thought." });

  test("is left alone, and the verdicts are comments with their findings", async () => {
    const repo = await setUp({ worker: edit, reviewer: [during(() => begin(repo), REVISE), SHIP] });
    expectEnd(await repo.run(), "merged");
    expect(repo.github.pull(2).reviews).toMatchObject([{ state: "PENDING", body: "Half a thought." }]);
    expect(verdicts(repo.github, 2)).toEqual(["REVISE", "SHIP"]);
    expect(replies(repo.github, 2)[0]).toMatch(/a\.txt:1[^]*Not yet/);
  });

  test("and that is sent after a job has died does not get the verdict posted again", async () => {
    // Before a merge, the words in that review would be worth a second verdict.
    const repo = await setUp({ reviewer: during(() => begin(repo), SHIP), inputs: { merge: "none" } });
    await killAfter(repo, ({ route, params }) => /^POST.*comments$/.test(route) && params.issue_number === "2");
    await repo.maintainer.submitReview(2);
    await repo.sweep();
    expect([verdicts(repo.github, 2), repo.github.pull(2).reviews.length]).toEqual([["SHIP"], 1]);
    expect(calls(repo)[0]).toBe(1);
  });
});
