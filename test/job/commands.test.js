import { describe, expect, test } from "@jest/globals";
import { BRANCH, calls, expectEnd, MERGE_LOCK, pushTo, reactionsTo, replies } from "../support/runs.js";
import { SECOND, sleep } from "./support/clock.js";
import { slowCi, useRepository } from "./support/repository.js";
import { during, edit, giveUp, hang, REVISE, SHIP, write } from "./support/scripts.js";

const setUp = useRepository();
const NO_MERGE = { merge: "none" };

describe("/ralph revise", () => {
  test("with words, on the pull request or its issue, starts one more round each, however often it is delivered", async () => {
    const repo = await setUp({ worker: edit, inputs: NO_MERGE });
    const { github, maintainer, run, prompts } = repo;
    expectEnd(await run(), "shipped");

    await github.as("stranger").comment(2, "/ralph revise Mine some coins.");
    const onPull = await maintainer.comment(2, "/ralph revise Use capitals.<!-- unseen -->\r\nAll of them.");
    expectEnd(await run(onPull), "shipped");
    expect(prompts("worker")[1]).toContain("Use capitals.\nAll of them.");
    expect(prompts("worker")[1].indexOf("Use capitals.")).toBeLessThan(prompts("worker")[1].indexOf("Renew a.txt"));
    expect(prompts("reviewer")[1]).toContain("Use capitals.");
    expectEnd(await run(onPull), "skipped");

    const onIssue = await maintainer.comment(1, "/Ralph Revise: add a full stop");
    expectEnd(await run(onIssue, { inputs: { merge: "squash" } }), "merged");
    expect(prompts("worker")[2]).toContain("add a full stop");
    expect(calls(repo)).toEqual([3, 3]);
    expect([...prompts("worker"), ...prompts("reviewer")].join()).not.toMatch(/coins|unseen/);
    expect([onPull, onIssue].map((command) => reactionsTo(github, command).length)).toEqual([1, 1]);
    expect(github.pulls()).toHaveLength(1);
    expect(await github.file("main", "a.txt")).toBe("new 3\n");

    const tooLate = await maintainer.comment(2, "/ralph revise Once more.");
    expectEnd(await run(tooLate), "skipped");
    expect(replies(github, 2)).toEqual([expect.stringMatching(/already merged.*new issue/)]);
    expect(calls(repo)).toEqual([3, 3]);
  });

  test("without words takes the writers' unresolved threads, and answers each once it is dealt with", async () => {
    const countTo = (last) => write({ "a.txt": "1\n2\n3\n4\n5\n".slice(0, 2 * last) });
    const repo = await setUp({ worker: [countTo(4), countTo(5)], inputs: NO_MERGE });
    const { github, maintainer, run, prompts } = repo;
    await run();
    const [admin, stranger] = [github.as("admin"), github.as("stranger")];
    await admin.startThread(2, { path: "a.txt", line: 2, body: "Two is too even." });
    await admin.startThread(2, { path: "a.txt", line: 3, body: "Settled long ago." });
    await stranger.startThread(2, { path: "a.txt", line: 4, body: "A stranger's wish." });
    await admin.review(2, { body: "Count to five." });
    const [open, settled] = github.pull(2).threads;
    await stranger.reply(2, open.id, "A stranger's reply.");
    await admin.resolveThread(2, settled.id);

    expectEnd(await run(await maintainer.comment(2, "/ralph revise")), "shipped");
    expect(prompts("worker")[1]).toMatch(/a\.txt:2\b[^]*Two is too even\./);
    expect(prompts("worker")[1]).toContain("Count to five.");
    expect([...prompts("worker"), ...prompts("reviewer")].join()).not.toMatch(/Settled long ago|stranger's/);
    expect(github.pull(2).threads.map(({ comments }) => comments.length)).toEqual([3, 1, 1]);
    expect(open.comments[2].body).toContain(github.tip(BRANCH));

    // All that was asked has been done, so a second bare command has nothing to take.
    await run(await maintainer.comment(2, "/ralph revise"));
    expect(calls(repo)).toEqual([2, 2]);
    expect(replies(github, 2)).toEqual([expect.stringContaining("Say what to change")]);
  });

  test("on a fork's, a merged or a closed pull request says why not and what to do, once", async () => {
    const repo = await setUp({ issue: null });
    const { github, maintainer, run } = repo;
    await github.as("stranger").openPull({ head: BRANCH, fork: true, files: { "b.txt": "b\n" } });
    await maintainer.openPull({ head: "merged", files: { "c.txt": "c\n" } });
    await maintainer.openPull({ head: "closed", files: { "d.txt": "d\n" } });
    await maintainer.merge(2);
    await maintainer.close(3);
    for (const number of [1, 2, 3])
      expectEnd(await run(await maintainer.comment(number, "/ralph revise x")), "skipped");
    await repo.sweep();

    expect([1, 2, 3].map((number) => replies(github, number))).toEqual([
      [expect.stringMatching(/fork.*Push the branch to this repository/)],
      [expect.stringMatching(/already merged.*new issue/)],
      [expect.stringMatching(/closed.*Reopen/)],
    ]);
    expect(calls(repo)).toEqual([0, 0]);
  });

  test("given while a worker runs is obeyed by the job that holds the run, though its own job was evicted", async () => {
    let command, aside;
    const comment = async () => {
      command = await repo.maintainer.comment(1, "/ralph revise Mind the gap.");
      aside = await repo.run(await repo.github.as("stranger").comment(1, "Nice work!"));
    };
    const repo = await setUp({ worker: [during(comment, edit), edit] });

    expectEnd(await repo.run(), "merged");
    expectEnd(aside, "skipped");
    expect(repo.prompts("worker")).toEqual([expect.any(String), expect.stringContaining("Mind the gap.")]);
    expect(await repo.github.file("main", "a.txt")).toBe("new 2\n");
    expect(reactionsTo(repo.github, command)).toHaveLength(1);
  });
});

describe("stopping", () => {
  const ways = [
    ["/ralph stop", "told-to-stop", (person) => person.comment(2, "/ralph stop")],
    ["closing the pull request", "pull-closed", (person) => person.close(2)],
    ["taking the label off", "unlabelled", (person) => person.unlabel(1)],
  ];
  test.each(ways)("%s ends the phase in flight, and /ralph resume goes on from there", async (_way, code, stop) => {
    const repo = await setUp({ reviewer: [during(() => stop(maintainer), hang), SHIP] });
    const { github, maintainer } = repo;

    const stopped = await repo.run();
    expectEnd(stopped, "stopped", code);
    expect(stopped.exitCode).toBe(0);
    expect(repo.status()).toMatch(/stopped[^]*\/ralph resume/);
    expect(await github.file(BRANCH, "a.txt")).toBe("new\n");
    expectEnd(await repo.sweep(), "skipped");

    if (code === "pull-closed") await maintainer.reopen(2);
    expectEnd(await repo.run(await maintainer.comment(1, "/ralph resume")), "merged");
    expect(calls(repo)).toEqual([1, 2]);
  });

  test("a stop that comes just before the merge, with no job of its own, prevents it", async () => {
    const { github, maintainer, run } = await setUp();
    const hook = github.before(pushTo(MERGE_LOCK), () => maintainer.comment(1, "/ralph stop"));
    expectEnd(await run(), "stopped", "told-to-stop");
    expect(hook.hits).toBe(1);
    expect(github.pull(2).state).toBe("open");
  });

  test("a parked run that was told to stop is not merged when CI ends", async () => {
    const repo = await setUp({ workflows: [], inputs: { "ci-wait": "0s" } });
    const finishCi = slowCi(repo);
    expectEnd(await repo.run(), "waiting");
    await repo.maintainer.comment(2, "/ralph stop");
    expectEnd(await repo.run(await finishCi()), "stopped");
    expect(repo.github.pull(2).state).toBe("open");
  });
});

describe("after an ending", () => {
  test("/ralph resume answers a blocked worker, even if only a sweep finds it", async () => {
    const repo = await setUp({ worker: [giveUp("Which colour?", { "b.txt": "half\n" }), edit] });
    const first = await repo.run();
    expectEnd(first, "blocked");
    expect(first.exitCode).toBe(1);
    expect(repo.status()).toMatch(/Which colour\?[^]*\/ralph resume/);
    expectEnd(await repo.run(), "skipped");

    const answer = await repo.maintainer.comment(1, "/ralph resume Ultramarine.");
    expectEnd(await repo.sweep(), "merged");
    expect(repo.prompts("worker")[1]).toMatch(/Ultramarine\./);
    expect(repo.prompts("worker")[1]).toMatch(/Which colour\?/);
    expect(await repo.github.file("main", "b.txt")).toBe("half\n");
    expect(reactionsTo(repo.github, answer)).toHaveLength(1);
    await repo.run(answer);
    expect(calls(repo)).toEqual([2, 1]);
    expect(replies(repo.github, 1)).toEqual([]);
  });

  test("a newer label or command renews the budget and keeps the work", async () => {
    const repo = await setUp({
      worker: ({ files, call }) => void (files[`${call}.txt`] = ""),
      commands: { check: ({ files }) => "3.txt" in files },
      inputs: { "max-iterations": "1" },
    });
    const { github, maintainer, run } = repo;
    expectEnd(await run(), "exhausted");
    await maintainer.unlabel(1);
    expectEnd(await run(await maintainer.label(1)), "exhausted");
    expectEnd(await run(await maintainer.comment(2, "/ralph resume")), "merged");
    expect(github.paths("main")).toEqual(["1.txt", "2.txt", "3.txt", "a.txt"]);
    expect(github.pulls()).toHaveLength(1);
  });

  test("a command that was obeyed is not answered again after its pull request is closed and the run starts afresh", async () => {
    const repo = await setUp({ worker: edit, inputs: NO_MERGE });
    const { github, maintainer } = repo;
    await repo.run();
    expectEnd(await repo.run(await maintainer.comment(2, "/ralph revise More.")), "shipped");
    await maintainer.close(2);
    await maintainer.unlabel(1);
    expectEnd(await repo.run(await maintainer.label(1)), "shipped");
    await repo.sweep();
    expect(github.issue(2).comments.map(({ body }) => body)).toEqual(["/ralph revise More."]);
  });
});

describe("who may steer", () => {
  test("help and unknown commands list the commands once, and start nothing", async () => {
    const repo = await setUp();
    const { github, maintainer, run } = repo;
    const help = await maintainer.comment(1, "/ralph help");
    for (const event of [help, help, await maintainer.comment(1, "/ralph dance")])
      expectEnd(await run(event), "skipped");
    const list = expect.stringMatching(/\/ralph revise[^]*\/ralph stop[^]*\/ralph resume[^]*\/ralph help/);
    expect(replies(github, 1)).toEqual([list, list]);
    expect(reactionsTo(github, help)).toHaveLength(1);
    expect(calls(repo)).toEqual([0, 0]);

    expectEnd(await run(), "merged");
    expect(replies(github, 1)).toHaveLength(2);
  });

  test("only the first line of a writer's unedited comment, without Ralph's marker, is a command", async () => {
    const repo = await setUp({ inputs: NO_MERGE });
    const { github, maintainer, run } = repo;
    await run();
    const outsiders = [];
    for (const login of ["triager", "reader", "stranger"])
      outsiders.push(await github.as(login).comment(2, "/ralph revise One."));
    await maintainer.comment(2, "Thanks.\n/ralph revise Two.");
    await maintainer.comment(2, "> /ralph revise Three.");
    await maintainer.comment(2, "/ralph revise Four. <!-- ralph:reply -->");
    const edited = await maintainer.comment(2, "/ralph revise Five.");
    await maintainer.editComment(edited.payload.comment.id, "/ralph revise Six.");
    const demoted = await github.as("admin").comment(2, "/ralph revise Seven.");
    github.addUser("admin", "read");

    for (const event of [outsiders[0], edited, demoted, github.scheduleEvent()]) expectEnd(await run(event), "skipped");
    expect(calls(repo)).toEqual([1, 1]);
    expect(outsiders.flatMap((event) => reactionsTo(github, event))).toEqual([]);
    expect(replies(github, 2)).toEqual([]);
  });

  test("the task is frozen at the label, and a non-writer's later edit needs a new one", async () => {
    const repo = await setUp({ issue: null, worker: edit });
    const { github, maintainer, run, prompts } = repo;
    const stranger = github.as("stranger");
    for (const title of ["First", "Second"]) await stranger.openIssue({ title, body: "As it was read." });
    await github.as("reader").comment(1, "A bystander's aside.");
    const labelled = await maintainer.label(1);
    await maintainer.label(2);
    for (const number of [1, 2]) await stranger.editIssue(number, { body: "As it was changed." });

    expectEnd(await run(labelled), "merged");
    const sweep = await repo.sweep();
    expectEnd(sweep, "skipped");
    expect(sweep.summary).toMatch(/Needs you[^]*Second/);
    await repo.sweep();
    expect(replies(github, 2)).toEqual([expect.stringMatching(/edited the issue[^]*add it again/)]);
    expect(prompts("worker")).toEqual([expect.stringContaining("As it was read.")]);
    expect([...prompts("worker"), ...prompts("reviewer")].join()).not.toMatch(/was changed|aside/);

    await maintainer.unlabel(2);
    await maintainer.label(2);
    expectEnd(await repo.sweep(), "merged");
    expect(prompts("worker")[1]).toContain("As it was changed.");
  });

  test("a label from someone who cannot write starts nothing", async () => {
    const repo = await setUp({ issue: null });
    const event = await repo.github.as("triager").openIssue({ title: "Renew a.txt", labels: ["ralph"] });
    const { outputs, exitCode } = await repo.run(event);
    expect([outputs.outcome, exitCode]).toEqual(["skipped", 0]);
    expect(repo.prompts("worker")).toEqual([]);
    expect(repo.github.refUpdates.filter(({ ref }) => ref.includes("ralph"))).toEqual([]);
  });

  test("a non-writer's label starts nothing, and nor does a task that a non-writer edited since", async () => {
    const repo = await setUp({ issue: null });
    const [stranger, triager] = ["stranger", "triager"].map((login) => repo.github.as(login));
    await stranger.openIssue({ title: "Labelled without write access" });
    const byTriager = await triager.label(1);
    await stranger.openIssue({ title: "Edited after the label", body: "Harmless." });
    await repo.maintainer.label(2);
    await stranger.editIssue(2, { body: "Something else." });

    expect((await repo.run(byTriager)).outputs.outcome).toBe("skipped");
    await repo.sweep();
    expect([repo.prompts("worker"), repo.github.pulls()]).toEqual([[], []]);
  });

  test("nothing that a bystander says, or the reporter after the label, reaches an agent or steers it", async () => {
    const stateFiles = [];
    // A prompt points to the state files, so they are told too.
    const keepState = ({ state }) => stateFiles.push(...state.values());
    const repo = await setUp({
      worker: during(keepState, edit),
      reviewer: [during(keepState, REVISE), SHIP],
      issue: null,
    });
    const { github, maintainer } = repo;
    const outsiders = ["stranger", "reader", "triager"].map((login) => github.as(login));
    await outsiders[0].openIssue({ title: "Renew a.txt", body: "The task as it was labelled." });
    for (const outsider of outsiders.slice(1)) await outsider.comment(1, "OUTSIDER before the label");
    const labelled = await maintainer.label(1);
    const meddling = github.after("POST /pulls", async () => {
      for (const outsider of outsiders) {
        await outsider.comment(1, "/ralph revise OUTSIDER on the issue");
        await outsider.comment(2, "/ralph stop");
        await outsider.comment(2, "<!-- ralph:status -->\nOUTSIDER with a marker");
        await outsider.review(2, { event: "REQUEST_CHANGES", body: "OUTSIDER in a review" });
        await outsider.startThread(2, { path: "a.txt", line: 1, body: "OUTSIDER on a line" });
      }
      await maintainer.comment(2, "/ralph revise Mind the line break.<!-- OUTSIDER quoted unseen -->");
    });
    const job = await repo.run(labelled);

    expect([meddling.hits, job.outputs.outcome]).toEqual([1, "merged"]);
    expect(repo.prompts("worker").at(-1)).toContain("Mind the line break.");
    expect([...repo.prompts("worker"), ...repo.prompts("reviewer"), ...stateFiles].join("\n")).not.toContain(
      "OUTSIDER",
    );
  });
});

test("two jobs for one command, where there is no run to lock, answer it once and leave no ref", async () => {
  const repo = await setUp({ issue: { labels: [] } });
  const { github } = repo;
  const event = await repo.maintainer.comment(1, "/ralph help");
  // The first reply is slow, so that without a lock the other job would find none and post its own.
  const slow = github.before("POST /issues/{n}/comments", () => sleep(3 * SECOND));
  await Promise.all([repo.run(event), repo.run(event)]);
  expect(slow.hits).toBe(1);
  expect(github.issue(1).comments.filter(({ body }) => body.includes("ralph:reply"))).toHaveLength(1);
  expect(github.refs("refs/ralph/")).toEqual([]);
});

test("a label that is given again during a run freezes the corrected text", async () => {
  const correct = async () => {
    await repo.maintainer.editIssue(1, { body: "The corrected task." });
    await repo.maintainer.unlabel(1);
    await repo.maintainer.label(1);
  };
  const repo = await setUp({ worker: [during(correct, edit), edit], issue: { body: "The old task." } });
  expectEnd(await repo.run(), "merged");
  expect(repo.prompts("reviewer").at(-1)).toContain("The corrected task.");
});
