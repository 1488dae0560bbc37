import { describe, expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BRANCH, calls, expectEnd, JOURNAL, journalOf, MERGE_LOCK, pushTo } from "../support/runs.js";
import { REVISE, SHIP, useRepository } from "../support/repository.js";

const setUp = useRepository();

/** A run with every usual side effect. It goes by the iteration, so a phase that is done again does the same. */
const TWO_ROUNDS = {
  worker: `echo "round $RALPH_ITERATION" > a.txt`,
  reviewer: `if [ "$RALPH_ITERATION" = 1 ]; then ${REVISE}; else ${SHIP}; fi`,
};

async function expectDoneOnce({ github, status }) {
  expect(await github.file("main", "a.txt")).toBe("round 2\n");
  expect((await github.git("rev-list", "--count", "main")).trim()).toBe("2");
  expect(github.pulls()).toMatchObject([
    { comments: [], reviews: [{}, {}], threads: [{ comments: [{}], resolvedBy: "maintainer" }] },
  ]);
  expect(github.issue(1)).toMatchObject({ state: "closed", comments: [{}], reactions: [{}] });
  expect(status()).toContain("Ralph: merged");
  expect(github.tip(BRANCH)).toBeUndefined();
  expect(github.refUpdates.filter(({ forced }) => forced)).toEqual([]);
  expect(await github.git("ls-tree", "--name-only", JOURNAL)).not.toContain("lock.json");
}

describe("SIGKILL", () => {
  /** Each kind of side effect, in the order of a run. `last()` is the newest event, if the running job recorded it. */
  const sideEffects = (last) => {
    const resultOf = (phase) => (request) => pushTo(JOURNAL)(request) && last()?.phase === phase;
    return {
      "taking the lock": pushTo(JOURNAL),
      "the status comment": "POST /issues/{n}/comments",
      "the reaction": "POST /issues/{n}/reactions",
      "recording the work": resultOf("work"),
      "pushing it, with the gates' result": pushTo(BRANCH),
      "opening the pull request": "POST /pulls",
      "recording the verdict": resultOf("review"),
      "posting the review": "POST /pulls/{n}/reviews",
      "editing the status comment": "PATCH /issues/comments/{id}",
      "resolving the thread": "graphql resolveReviewThread",
      "marking it ready": "graphql markPullRequestReadyForReview",
      "taking the merge lock": pushTo(MERGE_LOCK),
      "the merge": "PUT /pulls/{n}/merge",
      "recording the end": pushTo(JOURNAL),
      "closing the issue": "PATCH /issues/{n}",
      "deleting the branch": "DELETE /git/refs/{ref}",
    };
  };

  // A phase that is cut off from its record is the one in flight, and is paid for again. No other is.
  test.each([
    ["before", 3],
    ["after", 2],
  ])(
    "just %s each side effect in turn loses nothing, and nothing is done twice",
    async (when, timesPaid) => {
      const repo = await setUp({ ...TWO_ROUNDS, settings: { closingKeywords: false } });
      const { github, labelled, shared } = repo;
      const inputs = { gates: `echo >> ${shared}/gates` };
      let [events, earlier] = [[], 0];
      github.after(pushTo(JOURNAL), async () => (events = await journalOf(github)), { times: Infinity });
      const last = () => events.slice(earlier).at(-1);

      let killed;
      for (const [index, [effect, match]] of Object.entries(sideEffects(last)).entries()) {
        earlier = events.length;
        // The next trigger is in turn the same event delivered again, a sweep, and a re-run of the dead job.
        const event = index % 3 === 1 ? github.scheduleEvent() : labelled;
        const kill = async () => (await job).kill();
        const hooks = when === "after" ? [github.after(match, kill)] : [github.before(match, kill), github.fail(match)];
        const job = repo.start(event, { inputs, rerunOf: index % 3 === 2 ? killed : undefined });
        killed = await (await job).finished;
        const hits = hooks.map((hook) => hook.hits);
        expect({ effect, hits, log: killed.signal ?? killed.log }).toEqual({
          effect,
          hits: hooks.map(() => 1),
          log: "SIGKILL",
        });
      }

      expect((await repo.sweep({ inputs })).exitCode).toBe(0);
      await expectDoneOnce(repo);
      expect(calls(repo)).toEqual([timesPaid, timesPaid]);
      expect(readFileSync(join(shared, "gates"), "utf8")).toHaveLength(timesPaid);
    },
    600_000,
  );
});

describe("when GitHub is in trouble", () => {
  test.each([
    ["succeeded", true],
    ["failed", false],
  ])("a 502 on each kind of write that %s leaves one of everything", async (_result, performed) => {
    const repo = await setUp(TWO_ROUNDS);
    const faults = [
      ...["POST /issues/{n}/comments", "POST /pulls", "POST /pulls/{n}/reviews", "PATCH /issues/comments/{id}"],
      ...["graphql resolveReviewThread", "graphql markPullRequestReadyForReview", "PUT /pulls/{n}/merge"],
      ...["PATCH /issues/{n}", "DELETE /git/refs/{ref}", pushTo(JOURNAL), pushTo(BRANCH), pushTo(MERGE_LOCK)],
    ].map((match) => repo.github.fail(match, { performed }));
    expectEnd(await repo.run(), "merged");
    expect(faults.map(({ hits }) => hits)).toEqual(faults.map(() => 1));
    await expectDoneOnce(repo);
    expect(calls(repo)).toEqual([2, 2]);
  });
});
