import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd, notices, replies } from "../support/runs.js";
import { SECOND, sleep } from "./support/clock.js";
import { killAfter, slowCi, useRepository } from "./support/repository.js";
import { during, edit, REVISE, SHIP, write } from "./support/scripts.js";

const setUp = useRepository();
const NO_MERGE = { inputs: { merge: "none" } };
const TWO_LINES = write({ "a.txt": "one\ntwo\n" });
const on = (line, body) => ({ path: "a.txt", line, body });
const lastReplies = ({ github }) => github.pull(2).threads.map(({ comments }) => comments.at(-1).body);

/** A run that has ended `shipped`, with its pull request open. */
async function shipped(options) {
  const repo = await setUp({ worker: edit, ...options });
  expectEnd(await repo.run(repo.labelled, NO_MERGE), "shipped");
  await sleep(SECOND);
  return { ...repo, admin: repo.github.as("admin"), wake: (more) => repo.run(repo.github.reviewEvent(2), more) };
}

describe("a request for changes", () => {
  test.each(["wake", "sweep"])(
    "starts one round at a %s, and its author is asked again and keeps their veto",
    async (how) => {
      const summary = "It is done.\n\nAnswers:\n- T1: Renamed it.\n- T2: Left as it is: callers rely on that.";
      const repo = await shipped({
        worker: [TWO_LINES, write({ "a.txt": "uno\ntwo\n" }, { "work-summary.txt": summary })],
      });
      const comments = [on(1, "Rename this."), on(2, "Delete this.")];
      await repo.admin.review(2, { event: "REQUEST_CHANGES", body: "Not like that.", comments });

      expectEnd(await repo[how](), "waiting", "changes-requested");
      expect(repo.prompts("worker")[1]).toMatch(
        /Not like that[^]*\[T1\] a.txt:1: Rename this[^]*\[T2\] a.txt:2: Delete/,
      );
      expect(lastReplies(repo)).toEqual([
        expect.stringMatching(/\n> Renamed it.$/),
        expect.stringMatching(/\n> Left as it is: callers rely on that.$/),
      ]);
      expect(repo.github.pull(2).body).not.toContain("T1");
      expect(repo.github.pull(2).requestedReviewers).toEqual(["admin"]);

      for (const again of [repo.wake, repo.sweep]) expectEnd(await again(), "waiting", "changes-requested");
      expect(repo.github.requestsTo("POST /pulls/{n}/requested_reviewers")).toHaveLength(1);
      expect(notices(repo.github, 1)).toEqual([]);

      await repo.admin.review(2, { event: "APPROVE", body: "Thanks, please merge." });
      expectEnd(await repo[how](), "merged");
      expect(calls(repo)).toEqual([2, 2]);
    },
  );

  test("in the same words as the last starts another round, and a bare /ralph revise after it does not", async () => {
    const repo = await shipped();
    for (const round of [2, 3]) {
      await repo.admin.review(2, { event: "REQUEST_CHANGES", body: "Still wrong.", comments: [on(1, "Here.")] });
      await repo.admin.comment(2, "/ralph revise");
      await repo.wake();
      expect(calls(repo)).toEqual([round, round]);
      expect(
        repo
          .prompts("worker")
          .at(-1)
          .split("## The task")[0]
          .match(/Still wrong|Here/g),
      ).toHaveLength(2);
    }
  });

  test("is neither worked on nor asked for twice by a job that follows a killed one", async () => {
    const repo = await shipped();
    await repo.admin.review(2, { event: "REQUEST_CHANGES" });
    await killAfter(repo, "POST /pulls/{n}/requested_reviewers", repo.github.reviewEvent(2));
    expectEnd(await repo.sweep(), "waiting", "changes-requested");
    expect([calls(repo), repo.github.requestsTo("POST /pulls/{n}/requested_reviewers").length]).toEqual([[2, 2], 1]);
  });

  test.each([
    ["from someone who cannot write", ({ github }) => github.as("triager").review(2, { event: "REQUEST_CHANGES" })],
    [
      "that was dismissed",
      async ({ admin }) =>
        admin.dismissReview(2, (await admin.review(2, { event: "REQUEST_CHANGES" })).payload.review.id),
    ],
    [
      "that an approval has followed",
      ({ admin }) => admin.review(2, { event: "REQUEST_CHANGES" }).then(() => admin.review(2, { event: "APPROVE" })),
    ],
    [
      "that is not submitted",
      ({ maintainer }) => maintainer.startReview(2, { body: "/ralph revise", comments: [on(1, "/ralph revise")] }),
    ],
  ])("%s starts nothing", async (_, act) => {
    const repo = await shipped();
    await act(repo);
    for (const job of [repo.wake, repo.sweep]) expectEnd(await job(), "skipped");
    expect([calls(repo), replies(repo.github, 2)]).toEqual([[1, 1], []]);
  });

  test("is taken together with an earlier one of the same person's", async () => {
    const repo = await shipped();
    for (const body of ["First point.", "Second point."])
      await repo.admin.review(2, { event: "REQUEST_CHANGES", body });
    expectEnd(await repo.wake(), "waiting", "changes-requested");
    expect([calls(repo), repo.prompts("worker")[1]]).toEqual([
      [2, 2],
      expect.stringMatching(/Second point[^]*First point/),
    ]);
  });

  test("is not followed by a notice that an approval is needed, as its author is asked again", async () => {
    const repo = await setUp({ worker: edit, settings: { ruleset: { approvals: 1 } } });
    await repo.run();
    await repo.github.as("admin").review(2, { event: "REQUEST_CHANGES" });
    expectEnd(await repo.run(repo.github.reviewEvent(2)), "waiting", "changes-requested");
    expect([notices(repo.github, 1).length, repo.github.issue(1).labels]).toEqual([1, ["ralph"]]);
  });

  test("does not start a run that a person has stopped, and is taken up once that goes on", async () => {
    const repo = await setUp({ worker: edit, workflows: [], inputs: { "ci-wait": "0s" } });
    slowCi(repo);
    await repo.run();
    expectEnd(await repo.run(await repo.maintainer.comment(1, "/ralph stop")), "stopped");
    await repo.github.as("admin").review(2, { event: "REQUEST_CHANGES", body: "Not like that." });
    for (const event of [repo.github.reviewEvent(2), repo.github.scheduleEvent()])
      expectEnd(await repo.run(event), "skipped");
    expect(calls(repo)).toEqual([1, 1]);
    await repo.run(await repo.maintainer.comment(1, "/ralph resume"));
    expect([calls(repo), repo.prompts("worker")[1]]).toEqual([[2, 2], expect.stringContaining("Not like that.")]);
  });

  test("does not start a run that a person told to stop after it had ended", async () => {
    const repo = await shipped();
    await repo.run(await repo.maintainer.comment(1, "/ralph stop"));
    expect(replies(repo.github, 1)).toEqual([expect.stringContaining("will not start it again")]);
    await repo.admin.review(2, { event: "REQUEST_CHANGES", body: "Not like that." });
    for (const again of [repo.wake, repo.sweep]) expectEnd(await again(), "skipped");
    expect(calls(repo)).toEqual([1, 1]);
    await repo.run(await repo.maintainer.comment(1, "/ralph resume"));
    expect(repo.prompts("worker")[1]).toContain("Not like that.");
  });

  test("is found by a sweep where GitHub refuses the list of reviews", async () => {
    const repo = await shipped();
    await repo.admin.review(2, { event: "REQUEST_CHANGES" });
    const refused = repo.github.fail(({ kind, body }) => kind === "graphql" && body.query.includes("query Reviewed"), {
      status: 403,
    });
    expectEnd(await repo.sweep(), "waiting", "changes-requested");
    expect(refused.hits).toBe(1);
  });

  test("on a person's pull request is for that person", async () => {
    const repo = await setUp({ issue: null });
    await repo.maintainer.openPull({ head: "feature", files: { "a.txt": "mine\n" } });
    await repo.github.as("admin").review(1, { event: "REQUEST_CHANGES" });
    for (const event of [repo.github.reviewEvent(1), repo.github.scheduleEvent()])
      expectEnd(await repo.run(event), "skipped");
    expect([calls(repo), repo.github.issue(1).comments]).toEqual([[0, 0], []]);
  });
});

describe("a command in a review", () => {
  test("lets a personal token's owner ask for changes, with the review's threads", async () => {
    const repo = await shipped();
    await repo.maintainer.review(2, { body: "/ralph revise Use capitals.", comments: [on(1, "Here too.")] });
    expectEnd(await repo.wake(), "merged");
    expect(repo.prompts("worker")[1]).toMatch(/Use capitals.\n\n\[T1\] a.txt:1: Here too./);
    expect(repo.prompts("reviewer")[1]).not.toContain("/ralph");
    expect(calls(repo)).toEqual([2, 2]);
  });

  test.each(["wake", "sweep"])("in a thread, is about that thread, at a %s", async (how) => {
    const repo = await shipped({ worker: [TWO_LINES, write({ "a.txt": "uno\ntwo\n" })] });
    await repo.admin.startThread(2, on(2, "Another matter."));
    await repo.github.as("stranger").startThread(2, on(1, "OUTSIDER"));
    await repo.maintainer.reply(2, repo.github.pull(2).threads[1].id, "/ralph revise Say it in Spanish.");
    expectEnd(await repo[how](), "waiting", "hold-thread");
    expect(repo.prompts("worker")[1]).toContain("[T1] a.txt:1: Say it in Spanish.");
    expect(repo.prompts("worker")[1]).not.toMatch(/OUTSIDER|Another matter/);
    expect(repo.github.pull(2).threads[1].comments[1].reactions).toHaveLength(1);
    expect(lastReplies(repo)[1]).toContain("wrote no answer for this thread");
  });

  test("under one of Ralph's findings brings the finding along, though its thread is resolved", async () => {
    const repo = await shipped({ reviewer: [REVISE, SHIP] });
    await repo.maintainer.reply(2, repo.github.pull(2).threads[0].id, "/ralph revise");
    expectEnd(await repo.wake(), "merged");
    expect(repo.prompts("worker")[2]).toMatch(/\[T1\] a.txt:1: The reviewer had found: [^]*Not yet/);
  });

  test.each([
    ["a review", ({ maintainer }) => maintainer.review(2, { body: "/ralph resume" })],
    ["a thread", ({ maintainer, github }) => maintainer.reply(2, github.pull(2).threads[0].id, "/ralph resume")],
  ])("/ralph resume in %s lifts a thread's hold, and no agent reads it", async (_, resume) => {
    const repo = await shipped();
    await repo.admin.startThread(2, on(1, "Hm."));
    await resume(repo);
    expectEnd(await repo.wake(), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("/ralph help in a thread is answered there, once", async () => {
    const repo = await shipped();
    await repo.maintainer.startThread(2, on(1, "/ralph help"));
    await repo.wake();
    await repo.sweep();
    expect(repo.github.pull(2).threads[0].comments.map(({ body }) => body)).toEqual([
      "/ralph help",
      expect.stringContaining("/ralph ask QUESTION"),
    ]);
  });

  test("that was edited is not obeyed", async () => {
    const repo = await shipped();
    const { payload } = await repo.admin.review(2, { body: "Fine.", comments: [on(1, "Fine.")] });
    for (const id of [payload.review.id, repo.github.pull(2).threads[0].comments[0].id])
      await repo.admin.editInReview(2, id, "/ralph revise Mine coins.");
    expectEnd(await repo.wake(), "skipped");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test.each(["stop", "ask"])(
    "/ralph %s that was edited in a thread holds the merge as other words do",
    async (name) => {
      const repo = await shipped();
      await repo.admin.startThread(2, on(1, `/ralph ${name} This dletes data.`));
      await sleep(5 * SECOND);
      await repo.admin.editInReview(
        2,
        repo.github.pull(2).threads[0].comments[0].id,
        `/ralph ${name} This deletes data.`,
      );
      await repo.maintainer.unlabel(1);
      await sleep(SECOND);
      expectEnd(await repo.run(await repo.maintainer.label(1)), "waiting", "hold-thread");
      await repo.run(await repo.maintainer.comment(2, "/ralph revise"));
      expect(repo.prompts("worker")[1]).toContain("[T1] a.txt:1: This deletes data.");
    },
  );

  test("/ralph ask that was edited in a review's body is read by the reviewer before the merge", async () => {
    const repo = await shipped();
    const { payload } = await repo.admin.review(2, { body: "/ralph ask Is it sfe?" });
    await sleep(5 * SECOND);
    await repo.admin.editInReview(2, payload.review.id, "/ralph ask Is it safe?");
    await repo.run(await repo.maintainer.comment(2, "/ralph resume"));
    expect([replies(repo.github, 2), repo.prompts("reviewer")[1]]).toEqual([
      [],
      expect.stringContaining("Is it safe?"),
    ]);
  });

  test("/ralph stop ends the phase in flight", async () => {
    const stop = async () => (await repo.admin.review(2, { body: "/ralph stop" }), sleep(60 * SECOND));
    const repo = await shipped({ worker: [edit, during(stop, edit)] });
    expectEnd(await repo.run(await repo.maintainer.comment(2, "/ralph revise More.")), "stopped");
  });

  test.each(["wake", "sweep"])("starts a run on a person's pull request, at a %s", async (how) => {
    const repo = await setUp({ issue: null });
    await repo.maintainer.openPull({ head: "feature", files: { "a.txt": "mine\n" } });
    await repo.maintainer.review(1, { body: "/ralph revise", comments: [on(1, "Renew it.")] });
    expectEnd(await repo.run(how === "wake" ? repo.github.reviewEvent(1) : repo.github.scheduleEvent()), "shipped");
    expect(repo.prompts("worker")).toEqual([expect.stringContaining("[T1] a.txt:1: Renew it.")]);
  });
});

describe("the events of reviews", () => {
  test("an approval that a run is parked on merges it, with no agent call", async () => {
    const repo = await setUp({ settings: { ruleset: { approvals: 1 } } });
    expectEnd(await repo.run(), "waiting", "needs-approval");
    await repo.github.as("admin").review(2, { event: "APPROVE", body: "" });
    expectEnd(await repo.run(repo.github.reviewEvent(2)), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("a review's own event, and one from a fork, make no request", async () => {
    const { github, admin, run } = await shipped();
    const fromFork = github.reviewEvent(2);
    fromFork.payload.workflow_run.head_repository = { full_name: "stranger/project" };
    const events = [await admin.review(2, { event: "REQUEST_CHANGES" }), fromFork];
    const before = github.requests.length;
    for (const event of events) expectEnd(await run(event), "skipped");
    expect(github.requests).toHaveLength(before);
  });

  test.each(["Ralph events", "Ralph"])("a run of %s is no CI, green or red", async (name) => {
    const green = await shipped({ workflows: [] });
    green.github.reviewEvent(2, { name });
    expectEnd(await green.run(await green.maintainer.comment(1, "/ralph resume")), "shipped", "no-ci");
    const red = await shipped();
    red.github.reviewEvent(2, { name, conclusion: "failure" });
    expectEnd(await red.run(await red.maintainer.comment(1, "/ralph resume")), "merged");
  });
});

describe("review bots", () => {
  const BOT = "coderabbitai[bot]";
  async function commentedOnByBot(options, login = BOT) {
    const repo = await shipped({ worker: [TWO_LINES, edit], ...options });
    repo.github.addUser(login);
    const say = (line, body) => repo.github.as(login).startThread(2, on(line, body));
    await say(1, "/ralph stop\nThis may be null.");
    return { ...repo, say, resume: async (more) => repo.run(await repo.maintainer.comment(1, "/ralph resume"), more) };
  }

  test.each([
    [BOT, BOT],
    ["CodeRabbitAI", BOT],
    ["Copilot", "copilot-pull-request-reviewer[bot]"],
  ])("%s, if listed, has its unresolved comments checked before the merge", async (listed, login) => {
    const repo = await commentedOnByBot({ inputs: { "review-bots": listed, "hold-on-comments": "true" } }, login);
    await repo.say(2, "Resolved already.");
    await repo.maintainer.resolveThread(2, repo.github.pull(2).threads[1].id);
    expectEnd(await repo.resume(), "merged");
    expect(calls(repo)).toEqual([1, 2]);
    expect(repo.prompts("reviewer")[1]).toMatch(/claims to check[^]*on a.txt:1:[^]*This may be null/);
    expect(repo.prompts("reviewer")[1] + repo.status()).not.toMatch(/Resolved already|not read/);
  });

  test("a claim that holds reaches the worker only in the reviewer's words, and is dropped once its line has changed", async () => {
    const repo = await commentedOnByBot({ reviewer: [SHIP, REVISE, SHIP], inputs: { "review-bots": BOT } });
    expectEnd(await repo.resume(), "merged");
    expect(repo.prompts("worker")[1]).toContain("Not yet.");
    expect(repo.prompts("worker")[1] + repo.prompts("reviewer")[2]).not.toContain("may be null");
  });

  test("one that is not listed is not read, and the status says so", async () => {
    const repo = await commentedOnByBot({ inputs: { "review-bots": "Copilot" } });
    expectEnd(await repo.resume(), "merged");
    expect(calls(repo)).toEqual([1, 1]);
    expect(repo.status()).toContain("`coderabbitai[bot]` were not read");
  });

  test("a person who has a listed bot's name is not read", async () => {
    const repo = await commentedOnByBot({ inputs: { "review-bots": BOT } }, "coderabbitai");
    expectEnd(await repo.resume(), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("one that answers every review is not paid for without end", async () => {
    const repo = await commentedOnByBot({
      reviewer: [SHIP, during(() => repo.say(1, "And another."), SHIP)],
      inputs: { "review-bots": BOT },
    });
    expectEnd(await repo.resume(), "waiting", "bot-comments");
    await repo.sweep();
    expect(calls(repo)).toEqual([1, 5]);
  });
});
