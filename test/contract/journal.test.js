import { describe, expect, test } from "@jest/globals";
import { join } from "node:path";
import { openLocalJournal } from "../../src/adapters/journal/local.js";
import { LockLostError } from "../../src/core/errors.js";
import { temporaryFolder } from "./real.js";
import { BRANCH, KEY, SIDES, edit, event, started, takeJournal } from "./sides.js";

const HEAD = { commit: "c".repeat(40), tree: "e".repeat(40), base: "c".repeat(40), empty: true };
const posted = (key) => event({ type: "posted", key });

/** Each gives a way to open one journal again and again, as later jobs would. */
const STORES = [
  ...SIDES.map(({ side, open }) => ({
    side,
    async create() {
      const { job } = await open();
      return () => takeJournal(job);
    },
  })),
  {
    side: "local",
    async create() {
      const file = join(temporaryFolder(), "journal.jsonl");
      return async () => openLocalJournal(file);
    },
  },
];

describe.each(STORES)("any journal, $side", ({ create }) => {
  test("gives the next holder what was appended and released, in order, as JSON keeps it", async () => {
    const reopen = await create();
    const journal = await reopen();
    expect(await journal.append([started(HEAD, { notes: undefined }), posted("é\n1")])).toEqual({ status: "recorded" });
    await journal.append([posted("2")]);
    await journal.release([posted("3")]);
    expect(journal.events).toEqual([]);

    const later = await reopen();
    expect(later.events).toEqual([started(HEAD), posted("é\n1"), posted("2"), posted("3")]);
    expect("notes" in later.events[0]).toBe(false);
    await later.release();
  });
});

describe.each(SIDES)("a hosted journal, $side", ({ open }) => {
  test("has one holder, and is not taken from a stale reading", async () => {
    const { repository, job } = await open();
    const rival = await repository.newJob();
    const stale = await rival.journals.read(KEY);
    const journal = await takeJournal(job);
    expect((await rival.journals.read(KEY)).lock).toBeDefined();
    expect(await takeJournal(rival)).toBeUndefined();
    await journal.release();
    expect((await rival.journals.read(KEY)).lock).toBeUndefined();
    expect(await rival.journals.take(stale)).toBeUndefined();
    await (await takeJournal(rival)).release();
  });

  test("is taken over from a job that seems gone, which can then write nothing", async () => {
    const { repository, job, start } = await open();
    const journal = await takeJournal(job);
    await journal.append([started(start)]);
    await job.seemGone();
    const heir = await takeJournal(await repository.newJob());
    expect(heir.events).toEqual([started(start)]);

    const branch = { name: BRANCH, commit: start.commit };
    await expect(journal.append([posted("late")], { branch })).rejects.toThrow(LockLostError);
    expect(repository.tip(BRANCH)).toBeUndefined();
    await heir.release();
  });

  test("moves the branch with the events, or does neither", async () => {
    const { repository, job, start } = await open();
    const journal = await takeJournal(job);
    const { head: first } = await edit(job, start, { "a.txt": "1\n" });
    await journal.append([started(first)], { branch: { name: BRANCH, commit: first.commit } });
    expect(repository.tip(BRANCH)).toBe(first.commit);

    await repository.push(BRANCH, { "b.txt": "by hand\n" });
    const { head: second } = await edit(job, first, { "a.txt": "2\n" });
    const branch = { name: BRANCH, commit: second.commit, expected: first.commit };
    expect(await journal.append([posted("lost")], { branch })).toEqual({ status: "branch-moved" });
    await journal.release();
    expect(await repository.file(BRANCH, "a.txt")).toBe("1\n");
    expect((await job.journals.read(KEY)).events).toEqual([started(first)]);
  });

  test("carries a kept commit to the next job, and no other", async () => {
    const { repository, job, start } = await open();
    const { head: kept } = await edit(job, start, { "a.txt": "kept\n" });
    const { head: lost } = await edit(job, start, { "a.txt": "lost\n" });
    const journal = await takeJournal(job);
    await journal.append([started(kept)], { keep: kept.commit });
    await journal.release();

    const { journals, pullRequests } = await repository.newJob();
    await journals.fetchKeptWork(KEY);
    expect([await pullRequests.holds(kept.commit), await pullRequests.holds(lost.commit)]).toEqual([true, false]);
  });
});
