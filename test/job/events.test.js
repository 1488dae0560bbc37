// The events that end a wait which would otherwise last until the nightly sweep.
import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd } from "../support/runs.js";
import { SECOND, sleep } from "./support/clock.js";
import { slowCi, useRepository } from "./support/repository.js";
import { during, SHIP } from "./support/scripts.js";
import { FEATURE, mergedBranches, planAndDo, story } from "./support/split.js";

const setUp = useRepository();
const worked = ({ outputs }) => JSON.parse(outputs.runs).map(({ issue }) => issue);

/** A pull request's event as it reaches Ralph's workflow. */
const WAYS = {
  "Ralph events": ({ github }, { payload }) => github.reviewEvent(payload.number, { event: "pull_request" }),
  pull_request_target: (_, event) => ({ ...event, name: "pull_request_target" }),
};

/** What a job for this event asks of the API, and how many refs it moves. */
async function costOf(repo, event) {
  const { requests, refUpdates } = repo.github;
  const [asked, moved] = [requests.length, refUpdates.length];
  expectEnd(await repo.run(event), "skipped");
  return {
    requests: requests.slice(asked).filter(({ kind }) => kind !== "git").length,
    pushes: refUpdates.length - moved,
  };
}

describe("a hold label that is taken off", () => {
  async function held(number, label = "do-not-merge") {
    const repo = await setUp({ reviewer: during(() => repo.maintainer.label(number, label), SHIP) });
    expectEnd(await repo.run(), "waiting", "hold-label");
    await sleep(SECOND);
    return repo;
  }

  test("the issue lets the run merge, with no further call", async () => {
    const repo = await held(1, "Do Not Merge/legal");
    expectEnd(await repo.run(await repo.maintainer.unlabel(1, "Do Not Merge/legal")), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test.each(Object.keys(WAYS))("the pull request lets it merge, by way of %s", async (way) => {
    const repo = await held(2);
    expectEnd(await repo.run(WAYS[way](repo, await repo.maintainer.unlabel(2, "do-not-merge"))), "merged");
  });

  test("is not acted on in the pull request's own workflow", async () => {
    const repo = await held(2);
    expect(await costOf(repo, await repo.maintainer.unlabel(2, "do-not-merge"))).toEqual({ requests: 0, pushes: 0 });
  });

  test("by a triager still holds", async () => {
    const repo = await held(1);
    expectEnd(await repo.run(await repo.github.as("triager").unlabel(1, "do-not-merge")), "waiting", "hold-label");
  });

  test("starts no run, and resumes none that has ended", async () => {
    const repo = await setUp({ issue: { labels: ["wip", "hold", "ralph"] }, inputs: { merge: "none" } });
    expect(await costOf(repo, await repo.maintainer.unlabel(1, "wip"))).toEqual({ requests: 0, pushes: 0 });
    await repo.run();
    await repo.run(await repo.maintainer.comment(1, "/ralph stop"));
    expect(await costOf(repo, await repo.maintainer.unlabel(1, "hold"))).toEqual({ requests: 0, pushes: 0 });
  });

  test("is told from another label, which wakes nothing", async () => {
    const repo = await setUp({ workflows: [], issue: { labels: ["bug", "ralph"] }, inputs: { "ci-wait": "0s" } });
    const finish = slowCi(repo);
    expectEnd(await repo.run(), "waiting", "ci-running");
    await finish();
    expect(await costOf(repo, await repo.maintainer.unlabel(1, "bug"))).toEqual({ requests: 0, pushes: 0 });
  });

  test("a parent lets each of its stories merge", async () => {
    const issue = { ...FEATURE, labels: ["hold", "ralph"] };
    const repo = await setUp({ issue, worker: planAndDo([story("a"), story("b")]), inputs: { split: "auto" } });
    await repo.run();
    expect([repo.status(2), repo.status(3)]).toEqual(Array(2).fill(expect.stringContaining("`hold` on #1")));
    await sleep(SECOND);
    expectEnd(await repo.run(await repo.maintainer.unlabel(1, "hold")), "merged");
    expect([mergedBranches(repo), repo.github.issue(1).state]).toEqual([[2, 3], "closed"]);
  });
});

describe("a closed issue", () => {
  /** #1 is a stranger's, and each body makes a labelled issue after it. */
  async function blocked(bodies, inputs) {
    const repo = await setUp({ issue: null, inputs, worker: ({ files, call }) => void (files[`${call}.txt`] = "") });
    await repo.github.as("stranger").openIssue();
    for (const body of bodies) await repo.maintainer.openIssue({ body, labels: ["ralph"] });
    return { ...repo, close: () => repo.github.as("stranger").close(1) };
  }

  test("starts those that it frees, by text or by link, and no others", async () => {
    const repo = await blocked(["Unrelated.", "Depends on #1", "", "Depends on #1 and #2", "Depends on #99"]);
    repo.github.block(4, 1);
    expect(worked(await repo.run(await repo.close()))).toEqual([3, 4]);
    expect(mergedBranches(repo)).toEqual([3, 4]);
  });

  test("starts no more than `max-issues`, and says which are left", async () => {
    const repo = await blocked(["Depends on #1", "Depends on #1"], { "max-issues": "1" });
    const job = await repo.run(await repo.close());
    expect([worked(job), job.summary]).toEqual([[2], expect.stringMatching(/#3[^]*`max-issues` have been started/)]);
  });

  test("starts nothing that a writer did not label, or that a stranger has edited since", async () => {
    const repo = await blocked(["Mine."]);
    await repo.github.as("triager").openIssue({ body: "Depends on #1", labels: ["ralph"] });
    await sleep(SECOND);
    await repo.github.as("stranger").editIssue(2, { body: "Depends on #1" });
    expectEnd(await repo.run(await repo.close()), "skipped");
    expect(calls(repo)).toEqual([0, 0]);
  });

  test("that is open again by the time of its job frees nothing", async () => {
    const repo = await blocked(["Depends on #1"]);
    const event = await repo.close();
    await repo.github.as("stranger").reopen(1);
    expectEnd(await repo.run(event), "skipped");
    expect(calls(repo)).toEqual([0, 0]);
  });

  test("does not go back to a run that has ended", async () => {
    const repo = await blocked(["Depends on #1"], { merge: "none" });
    const event = await repo.close();
    expectEnd(await repo.run(event), "shipped");
    expect((await costOf(repo, event)).pushes).toBe(0);
  });

  test("that nothing waits for costs two requests at most, and no push", async () => {
    const repo = await blocked([...Array(20).fill(""), "Depends on #2"]);
    const { requests, pushes } = await costOf(repo, await repo.close());
    expect([requests <= 2, pushes]).toEqual([true, 0]);
  });

  test("starts no other issue in a job that is for one alone", async () => {
    const repo = await blocked(["Depends on #1"], { issue: "1" });
    expect(await costOf(repo, await repo.close())).toEqual({ requests: 0, pushes: 0 });
  });

  test("ends the run whose pull request the queue has merged, and starts what depends on that", async () => {
    const repo = await setUp({
      settings: { ruleset: { mergeQueue: true } },
      worker: ({ files, call }) => void (files[`${call}.txt`] = ""),
    });
    expectEnd(await repo.run(), "waiting", "in-queue");
    await repo.maintainer.openIssue({ body: "Depends on #2", labels: ["ralph"] });
    await repo.github.finishQueue(2);
    const job = await repo.run(
      repo.github.events.findLast(({ name, payload }) => name === "issues" && payload.action === "closed"),
    );
    expect(JSON.parse(job.outputs.runs)).toMatchObject([
      { issue: 1, outcome: "merged" },
      { issue: 3, outcome: "waiting" },
    ]);
  });

  describe("and a story", () => {
    /** #1 has the story #3, which depends on #2. */
    async function waitingStory() {
      const repo = await setUp({ issue: null, worker: planAndDo([]) });
      await repo.maintainer.openIssue(FEATURE);
      await repo.maintainer.openIssue();
      await repo.maintainer.openIssue({ title: "Make a", body: "Depends on #2" });
      repo.github.attachSubIssue(1, 3);
      expectEnd(await repo.run(await repo.maintainer.label(1)), "waiting", "stories-open");
      await sleep(SECOND);
      return repo;
    }

    test("that waits for it starts", async () => {
      const repo = await waitingStory();
      await repo.run(await repo.maintainer.close(2));
      expect(mergedBranches(repo)).toEqual([3]);
    });

    test("that waits for another costs no push", async () => {
      const repo = await waitingStory();
      await repo.maintainer.openIssue();
      expect((await costOf(repo, await repo.maintainer.close(4))).pushes).toBe(0);
    });

    test.each([
      ["maintainer", "1 of 1|Every story is done"],
      ["triager", "closed by someone without write access"],
    ])("that %s closes is news for its parent", async (who, said) => {
      const repo = await waitingStory();
      await repo.run(await repo.github.as(who).close(3));
      expect(repo.status()).toMatch(new RegExp(said));
    });
  });
});

describe.each(Object.keys(WAYS))("a closed pull request, by way of %s,", (way) => {
  test.each([
    ["this repository", "maintainer", false],
    ["a fork", "stranger", true],
  ])("from %s starts the issue that depends on it", async (_, author, fork) => {
    const repo = await setUp({ issue: null });
    await repo.github.as(author).openPull({ head: "topic", fork, files: { "b.txt": "b\n" } });
    await repo.maintainer.openIssue({ body: "Depends on #1", labels: ["ralph"] });
    await repo.maintainer.openIssue({ labels: ["ralph"] });
    const job = await repo.run(WAYS[way](repo, await repo.maintainer.close(1)));
    expect([worked(job), job.outputs.outcome]).toEqual([[2], "merged"]);
  });
});
