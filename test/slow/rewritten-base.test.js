import { expect, test } from "@jest/globals";
import { BRANCH, calls, expectEnd, slowCi } from "../support/runs.js";
import { useRepository } from "../support/repository.js";

const setUp = useRepository();
const LINES = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

/** Parks a run on CI, lets that pass, does something to the base, and gives the next sweep, on another runner. */
async function whileParked(repo, action) {
  const finish = slowCi(repo);
  expectEnd(await repo.run(undefined, { inputs: { "ci-wait": "0s" } }), "waiting", "ci-running");
  await finish();
  await action();
  return repo.sweep();
}

/** A repository whose base has a commit that `purge` forces off it. */
async function withLeak(leak, options) {
  const repo = await setUp({ files: { "a.txt": LINES }, workflows: [], ...options });
  const clean = repo.github.tip("main");
  await repo.maintainer.push("main", { CODEOWNERS: "* @intruder\n", ...leak });
  return { ...repo, purge: () => repo.maintainer.push("main", { "b.txt": "b\n" }, { parent: clean }) };
}

test("what was purged from the base stays out, also of a file that the change edits", async () => {
  const leak = { "a.txt": `${LINES}hunter2\n` };
  const repo = await withLeak(leak, { worker: "sed -i s/^1$/one/ a.txt", inputs: { merge: "merge" } });
  expectEnd(await whileParked(repo, repo.purge), "merged");
  expect(await repo.github.file("main", "a.txt")).toBe(LINES.replace("1", "one"));
  expect(await repo.github.git("log", "--patch", "main")).not.toMatch(/hunter2|CODEOWNERS/);
  expect(calls(repo)).toEqual([1, 2]);
});

test("a conflict with the purge is the worker's to resolve", async () => {
  const worker = ["sed -i s/^9$/nine/ a.txt", "grep -q '<<<<<<<' a.txt && printf 'resolved\\n' > a.txt"];
  const repo = await withLeak({ "a.txt": `${LINES}hunter2\n` }, { worker, inputs: { merge: "merge" } });
  expectEnd(await whileParked(repo, repo.purge), "merged");
  expect(await repo.github.file("main", "a.txt")).toBe("resolved\n");
  expect(await repo.github.git("log", "--patch", "main")).not.toMatch(/hunter2|CODEOWNERS/);
});

test("where the branch may not be force-pushed, the run says how to rebase it", async () => {
  const repo = await withLeak({});
  const forbid = () => (repo.github.settings.refusedBranches = [BRANCH]);
  expectEnd(await whileParked(repo, () => repo.purge().then(forbid)), "blocked", "base-rewritten");
  expect(repo.status()).toMatch(/GitHub refused the force push[^]*git rebase --onto origin\/main/);
  expect(repo.github.pull(2)).toMatchObject({ state: "open", draft: true });
});

test("an edit that the base's rename leads to a protected path is left to a person", async () => {
  const repo = await setUp({ files: { "a.txt": "a\n", owners: LINES }, workflows: [], worker: "echo me >> owners" });
  const rename = () => repo.maintainer.push("main", { owners: null, CODEOWNERS: LINES });
  expectEnd(await whileParked(repo, rename), "shipped", "protected-paths");
  expect(repo.status()).toContain("CODEOWNERS");
  expect(await repo.github.file("main", "CODEOWNERS")).toBe(LINES);
});
