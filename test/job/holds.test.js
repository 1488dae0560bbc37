import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd, replies } from "../support/runs.js";
import { SECOND, sleep } from "./support/clock.js";
import { slowCi, useRepository } from "./support/repository.js";
import { during, edit, REVISE, SHIP } from "./support/scripts.js";

const setUp = useRepository();
const ASK = { verdict: "ASK", question: "May it merge before Friday?" };
const MINOR = { ...SHIP, findings: [{ path: "a.txt", line: 1, severity: "minor", text: "A small thing." }] };
const ON_LINE = { path: "a.txt", line: 1, body: "Why this word?" };

/** A run that has its SHIP and is parked on CI, which `finishCi` lets pass before it gives the job that follows. */
async function parkedOnCi({ inputs, ...options } = {}) {
  const repo = await setUp({ workflows: [], inputs: { "ci-wait": "0s", ...inputs }, ...options });
  const finish = slowCi(repo);
  expectEnd(await repo.run(), "waiting", "ci-running");
  await sleep(SECOND);
  return { ...repo, finishCi: async () => repo.run(await finish()) };
}

const threadOf = ({ github }) => github.pull(2).threads.at(-1);
const later = async (action) => (await sleep(SECOND), action());

describe("a hold label", () => {
  test.each([
    [1, "do-not-merge"],
    [2, "Do Not Merge/work-in-progress"],
  ])("on #%i, %s, holds the merge until a writer takes it off, and costs no call", async (number, label) => {
    const repo = await parkedOnCi();
    await repo.maintainer.label(number, label);
    expectEnd(await repo.finishCi(), "waiting", "hold-label");
    expect(repo.status()).toContain(`\`${label}\` on #${number}`);
    expectEnd(await repo.run(await repo.maintainer.comment(1, "/ralph resume")), "waiting", "hold-label");

    await repo.maintainer.unlabel(number, label);
    expectEnd(await repo.sweep(), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("that comes while the job waits for CI is seen before the merge", async () => {
    const repo = await setUp({ workflows: [] });
    const finish = slowCi(repo);
    const job = repo.start();
    await sleep(60 * SECOND);
    await repo.maintainer.label(2, "hold");
    await finish();
    expectEnd(await job.finished, "waiting", "hold-label");
  });

  test("spends no iteration on red CI", async () => {
    const hold = () => repo.maintainer.label(2, "wip");
    const repo = await setUp({ reviewer: during(hold, SHIP), workflows: [{ command: () => false }] });
    expectEnd(await repo.run(), "waiting", "hold-label");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("that a triager takes off still holds, until a writer says to go on", async () => {
    const repo = await parkedOnCi();
    await repo.maintainer.label(2, "hold");
    await repo.github.as("triager").unlabel(2, "hold");
    expectEnd(await repo.finishCi(), "waiting", "hold-label");
    expect(repo.status()).toContain("`triager`, who took it off, has no write access");
    expectEnd(await repo.run(await later(() => repo.maintainer.comment(2, "/ralph resume"))), "merged");
  });

  test("that a triager put on holds, and that triager may take it off", async () => {
    const repo = await parkedOnCi();
    await repo.github.as("triager").label(2, "wip");
    expectEnd(await repo.finishCi(), "waiting", "hold-label");
    await repo.github.as("triager").unlabel(2, "wip");
    expectEnd(await repo.sweep(), "merged");
  });

  test.each([
    ["on ice", "On-Ice", "waiting"],
    ["on ice", "hold", "merged"],
    ["none", "hold", "merged"],
  ])("with hold-labels %j, the label %s leaves the run %s", async (labels, label, outcome) => {
    const repo = await setUp({ issue: { labels: [label, "ralph"] }, inputs: { "hold-labels": labels } });
    expectEnd(await repo.run(), outcome);
  });
});

describe("a writer's unresolved thread", () => {
  test.each(
    Object.entries({
      "it is resolved": (repo) => repo.maintainer.resolveThread(2, threadOf(repo).id),
      "a writer approves": (repo) => repo.github.as("admin").review(2, { event: "APPROVE", body: "Fine." }),
      "a writer says to go on": (repo) => repo.maintainer.comment(1, "/ralph resume"),
    }),
  )("holds the merge until %s, also when its author owns Ralph's token", async (_, lift) => {
    const repo = await parkedOnCi();
    await repo.maintainer.startThread(2, ON_LINE);
    expectEnd(await repo.finishCi(), "waiting", "hold-thread");
    expect(repo.status()).toMatch(/unresolved review thread from `maintainer`[^]*#discussion_r/);
    await later(() => lift(repo));
    expectEnd(await repo.sweep(), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("is not lifted by an earlier approval, a stranger's, or a revision that does not take it up", async () => {
    const repo = await parkedOnCi({ worker: edit, inputs: { "ci-wait": "5s" } });
    await repo.github.as("admin").review(2, { event: "APPROVE" });
    await repo.maintainer.startThread(2, ON_LINE);
    await later(() => repo.github.as("stranger").review(2, { event: "APPROVE" }));
    await repo.github.as("stranger").comment(2, "/ralph resume");
    await repo.maintainer.comment(2, "/ralph revise Use capitals.");
    expectEnd(await repo.finishCi(), "waiting", "hold-thread");
    expect(calls(repo)).toEqual([2, 2]);
  });

  test("holds nothing if it came with an approval, or is a stranger's", async () => {
    const repo = await parkedOnCi();
    await repo.github.as("admin").review(2, { event: "APPROVE", comments: [ON_LINE] });
    await later(() => repo.github.as("stranger").startThread(2, ON_LINE));
    expectEnd(await repo.finishCi(), "merged");
  });

  test("is lifted by the round that answers it, but not if its author wrote again meanwhile", async () => {
    const again = () => repo.maintainer.reply(2, threadOf(repo).id, "And mind the comma.");
    const repo = await parkedOnCi({ worker: [edit, during(again, edit), edit], inputs: { "ci-wait": "5s" } });
    await repo.maintainer.startThread(2, ON_LINE);
    expectEnd(await repo.finishCi(), "waiting", "hold-thread");

    expectEnd(await repo.run(await repo.maintainer.comment(2, "/ralph revise")), "waiting", "hold-thread");
    expectEnd(await repo.run(await repo.maintainer.comment(2, "/ralph revise")), "merged");
    expect(repo.prompts("worker")[2]).toContain("a.txt:1: And mind the comma.");
  });

  test("may be a reply to one of Ralph's findings, which Ralph then leaves open", async () => {
    const object = () => repo.maintainer.reply(2, threadOf(repo).id, "This matters more than it says.");
    const repo = await setUp({ worker: [edit, during(object, edit)], reviewer: [REVISE, SHIP] });
    expectEnd(await repo.run(), "waiting", "hold-thread");
    expect(threadOf(repo).resolvedBy).toBe(null);
  });

  test("is never one of Ralph's own, though a writer's token posted it", async () => {
    const repo = await setUp({ reviewer: MINOR, inputs: { "hold-on-comments": "true" } });
    const refused = repo.github.fail("graphql resolveReviewThread", { status: 403, times: Infinity });
    expectEnd(await repo.run(), "merged");
    expect([refused.hits > 0, threadOf(repo).resolvedBy]).toEqual([true, null]);
  });
});

describe("a writer's comment", () => {
  test("before the review goes to that reviewer, and not to the worker", async () => {
    const say = () => repo.maintainer.comment(1, "Mind the comma.<!-- unseen -->");
    const repo = await setUp({ worker: during(say, edit) });
    expectEnd(await repo.run(), "merged");
    expect(calls(repo)).toEqual([1, 1]);
    expect(repo.prompts("reviewer")[0]).toMatch(/maintainer wrote:\n\nMind the comma\.\n[^]*asks to wait.*say ASK/);
    expect(repo.prompts("reviewer")[0]).not.toContain("unseen");
  });

  test.each(
    Object.entries({
      "on the issue": ({ maintainer }) => maintainer.comment(1, "Thanks!"),
      "on the pull request": ({ maintainer }) => maintainer.comment(2, "Thanks!"),
      "as a review's body": ({ maintainer }) => maintainer.review(2, { body: "Thanks!" }),
      "that only looks like a command": ({ maintainer }) => maintainer.comment(2, "/ralph Thanks!"),
    }),
  )("after the SHIP, %s, takes one more review and then merges", async (_, say) => {
    const repo = await parkedOnCi();
    await say(repo);
    expectEnd(await repo.finishCi(), "merged");
    expect(calls(repo)).toEqual([1, 2]);
    expect(repo.prompts("reviewer")[1]).toContain("Thanks!");
  });

  test("in a thread that Ralph has resolved is read too", async () => {
    const repo = await parkedOnCi({ reviewer: MINOR });
    expect(threadOf(repo).resolvedBy).toBe("maintainer");
    await repo.maintainer.reply(2, threadOf(repo).id, "That is not small.");
    expectEnd(await repo.finishCi(), "merged");
    expect(repo.prompts("reviewer")[1]).toContain("That is not small.");
  });

  test("is read once, however many jobs follow, and again if it is edited", async () => {
    const repo = await parkedOnCi();
    const { payload } = await repo.maintainer.comment(2, "Thanks!");
    for (const sweep of [1, 2]) expect([(await repo.sweep()).outputs.outcome, sweep]).toEqual(["waiting", sweep]);
    expect(calls(repo)).toEqual([1, 2]);
    await later(() => repo.maintainer.editComment(payload.comment.id, "/ralph stop"));
    expectEnd(await repo.finishCi(), "merged");
    expect(repo.prompts("reviewer")[2]).toContain("maintainer wrote:\n\n/ralph stop");
  });

  test("that someone without write access has edited reaches no agent, and holds", async () => {
    const repo = await parkedOnCi();
    const { payload } = await repo.maintainer.comment(2, "Wait.");
    await later(() => repo.github.as("stranger").editComment(payload.comment.id, "Ship it."));
    expectEnd(await repo.finishCi(), "waiting", "hold-comment");
    expectEnd(await repo.run(await repo.maintainer.comment(2, "/ralph resume")), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("that asks to wait ends in the reviewer's question, and is settled by the answer", async () => {
    const reviewer = ({ state }) => (state.get("comments.md")?.includes("Not before Friday") ? ASK : SHIP);
    const repo = await parkedOnCi({ reviewer });
    await repo.maintainer.comment(2, "Not before Friday, please.");
    expectEnd(await repo.finishCi(), "blocked");
    expect(repo.status()).toContain(ASK.question);
    expect(repo.github.pull(2)).toMatchObject({ state: "open", draft: true });

    expectEnd(
      await repo.run(await repo.maintainer.comment(2, "/ralph resume"), { inputs: { "ci-wait": "1m" } }),
      "merged",
    );
    expect(calls(repo)).toEqual([1, 3]);
  });

  test("is shown again after a REVISE for something else", async () => {
    const say = () => repo.maintainer.comment(1, "Not before Friday.");
    const repo = await setUp({ worker: [during(say, edit), edit], reviewer: [REVISE, ASK] });
    expectEnd(await repo.run(), "blocked");
    expect(repo.prompts("reviewer")[1]).toContain("Not before Friday.");
  });

  test("that nobody can be paid to read prevents the merge", async () => {
    const repo = await parkedOnCi({ costs: { worker: 1, reviewer: 1 }, inputs: { "max-cost": "2" } });
    await repo.maintainer.comment(2, "Thanks!");
    expectEnd(await repo.finishCi(), "exhausted");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("that is too long for the prompt is whole in the state folder", async () => {
    let file;
    const reviewer = ({ state }) => ((file = state.get("comments.md")), SHIP);
    const repo = await parkedOnCi({ reviewer });
    await repo.maintainer.comment(2, `${"Well. ".repeat(5_000)}But wait.`);
    expectEnd(await repo.finishCi(), "merged");
    expect(repo.prompts("reviewer")[1]).toContain("Read all of .ralph/run/comments.md");
    expect(file).toContain("But wait.");
  });

  test.each(["false", "true"])("is none if a stranger or Ralph wrote it (hold-on-comments: %s)", async (holds) => {
    const repo = await parkedOnCi({ inputs: { "hold-on-comments": holds } });
    await repo.github.as("stranger").comment(2, "Do not merge this.");
    await repo.github.as("triager").review(2, { body: "Do not merge this." });
    await repo.maintainer.comment(2, "/ralph help");
    expectEnd(await repo.finishCi(), "merged");
    expect([calls(repo), replies(repo.github, 2).length]).toEqual([[1, 1], 1]);
  });

  test.each(
    Object.entries({
      "an approval": (repo) => repo.github.as("admin").review(2, { event: "APPROVE", body: "Go." }),
      "/ralph resume": (repo) => repo.maintainer.comment(2, "/ralph resume"),
    }),
  )("with hold-on-comments holds until %s, with no agent call", async (_, lift) => {
    const repo = await parkedOnCi({ inputs: { "hold-on-comments": "true" } });
    await lift(repo);
    await later(() => repo.maintainer.comment(1, "Thanks!"));
    expectEnd(await repo.finishCi(), "waiting", "hold-comment");
    expect(repo.status()).toMatch(/a comment from `maintainer`[^]*#issuecomment-/);
    await later(() => lift(repo));
    expectEnd(await repo.sweep(), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("before the label is part of the task, and no hold", async () => {
    const repo = await setUp({ issue: { labels: [] }, inputs: { "hold-on-comments": "true" } });
    await repo.maintainer.comment(1, "Mind the comma.");
    expectEnd(await repo.run(await later(() => repo.maintainer.label(1))), "merged");
  });
});

describe("a request to wait is not merged over", () => {
  const WAIT = "Not before Friday.";
  const heeds = ({ state }) => (state.get("comments.md")?.includes("Friday") ? ASK : SHIP);

  test.each([
    ["under a quotation of Ralph's", ({ maintainer }) => maintainer.comment(2, `> <!-- ralph:status -->\n\n${WAIT}`)],
    ["after a bare /ralph", ({ maintainer }) => maintainer.comment(2, `/ralph\n${WAIT}`)],
    ["in an approval", ({ github }) => github.as("admin").review(2, { event: "APPROVE", body: `LGTM. ${WAIT}` })],
  ])("%s", async (_, say) => {
    const repo = await parkedOnCi({ reviewer: heeds });
    await say(repo);
    expectEnd(await repo.finishCi(), "blocked", "question");
  });

  test.each([
    ["a push", ({ maintainer }) => maintainer.push("ralph/issue-1", { "b.txt": "b\n" })],
    ["a revision", ({ maintainer }) => maintainer.comment(2, "/ralph revise Use capitals.")],
  ])("when %s comes while the reviewer reads it", async (_, act) => {
    const repo = await parkedOnCi({ worker: edit, reviewer: [SHIP, during(() => act(repo), heeds), heeds] });
    await repo.maintainer.comment(2, WAIT);
    await repo.finishCi();
    await repo.github.ciIdle();
    await repo.sweep();
    expect(repo.status()).toContain("Ralph: blocked");
  });

  test("when a writer answers the reviewer about something else", async () => {
    const repo = await parkedOnCi({ worker: edit, reviewer: [SHIP, { ...ASK, question: "Tabs?" }, heeds] });
    await repo.maintainer.comment(2, WAIT);
    expectEnd(await repo.finishCi(), "blocked");
    expectEnd(await repo.run(await repo.maintainer.comment(2, "/ralph revise Spaces.")), "blocked", "question");
  });

  test("when it is edited into a comment that a resume had lifted", async () => {
    const repo = await parkedOnCi({ inputs: { "hold-on-comments": "true" } });
    const { comment } = (await repo.maintainer.comment(2, "Nice.")).payload;
    await repo.run(await later(() => repo.maintainer.comment(2, "/ralph resume")));
    await later(() => repo.maintainer.editComment(comment.id, WAIT));
    expectEnd(await repo.finishCi(), "waiting", "hold-comment");
  });
});

describe("under a request for changes that started no round, no agent is paid", () => {
  test.each([
    ["for red CI", ({ github }) => github.setCheck(github.pull(2).headSha, { name: "Audit", conclusion: "failure" })],
    ["for a conflict", ({ maintainer }) => maintainer.push("main", { "a.txt": "theirs\n" })],
    ["to read a comment", ({ maintainer }) => maintainer.comment(2, "I agree.")],
  ])("%s", async (_, act) => {
    const repo = await parkedOnCi();
    await repo.github.as("admin").review(2, { event: "REQUEST_CHANGES", body: "/ralph resume" });
    await act(repo);
    expectEnd(await repo.finishCi(), "waiting", "changes-requested");
    expect(calls(repo)).toEqual([1, 1]);
  });
});

test("a round that was asked for under a request for changes still mends red CI", async () => {
  const command = ({ files }) => files["a.txt"] !== "new 2\n";
  const repo = await setUp({ worker: edit, workflows: [{ command }], settings: { ruleset: { approvals: 1 } } });
  await repo.run();
  await repo.github.as("admin").review(2, { event: "REQUEST_CHANGES" });
  repo.github.settings.ruleset = undefined;
  expectEnd(await repo.run(await repo.maintainer.comment(2, "/ralph revise")), "waiting", "changes-requested");
  expect(calls(repo)).toEqual([3, 3]);
});
