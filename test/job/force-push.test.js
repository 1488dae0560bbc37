import { expect, test } from "@jest/globals";
import { BRANCH, calls, expectEnd } from "../support/runs.js";
import { noticeRefs } from "../support/github/model/refs.js";
import { slowCi, useRepository } from "./support/repository.js";
import { write } from "./support/scripts.js";

const setUp = useRepository();
const PURGED = { "secret.txt": "hunter2\n", CODEOWNERS: "* @intruder\n" };

function forceBack({ world }, commit) {
  world.git.setRef("refs/heads/main", commit);
  return noticeRefs(world, { login: "maintainer", kind: "person" });
}

/** A run that is parked on CI, whose base has then been forced back past `purged`, and on to `instead`. */
async function afterPurge({ purged = PURGED, instead, inputs, ...options } = {}) {
  const repo = await setUp({ workflows: [], inputs: { "ci-wait": "0s", ...inputs }, ...options });
  const { github, maintainer } = repo;
  const clean = github.tip("main");
  await maintainer.push("main", purged);
  const gone = github.tip("main");
  const finish = slowCi(repo);
  expectEnd(await repo.run(), "waiting", "ci-running");
  await finish();
  await (instead ? maintainer.push("main", instead, { parent: clean }) : forceBack(github, clean));
  return { ...repo, gone, goOn: () => repo.sweep({ inputs: { "ci-wait": "1m" } }) };
}

test.each([
  ["back", "squash", undefined, ["a.txt"]],
  ["on to another commit", "merge", { "b.txt": "b\n" }, ["a.txt", "b.txt"]],
])("when the base is forced %s, the change is rebased and judged again (%s)", async (_, merge, instead, paths) => {
  const repo = await afterPurge({ instead, inputs: { merge } });
  expectEnd(await repo.goOn(), "merged");
  expect(repo.github.paths("main")).toEqual(paths);
  expect(await repo.github.file("main", "a.txt")).toBe("new\n");
  expect(repo.github.log("main").map(({ id }) => id)).not.toContain(repo.gone);
  expect(calls(repo)).toEqual([1, 2]);
  expect(repo.prompts("reviewer")[1]).not.toContain("hunter2");
});

test("a change that conflicts with the purge goes to the worker", async () => {
  const worker = [write({ "a.txt": "new\n" }), write({ "a.txt": "resolved\n" })];
  const repo = await afterPurge({ purged: { ...PURGED, "a.txt": "leaked\n" }, worker });
  expectEnd(await repo.goOn(), "merged");
  expect(repo.github.files("main")).toEqual({ "a.txt": "resolved\n" });
  expect(repo.prompts("worker")[1]).toMatch(/conflict[^]*a\.txt/);
});

test("a branch that holds a person's commit is left for that person to rebase", async () => {
  const repo = await afterPurge();
  const { github, maintainer } = repo;
  await maintainer.push(BRANCH, { "mine.txt": "mine\n" });
  const theirs = github.tip(BRANCH);
  expectEnd(await repo.goOn(), "blocked", "base-rewritten");
  expect(repo.status()).toContain(`git rebase --onto origin/main ${repo.gone} ${BRANCH}`);
  expect(github.pull(2)).toMatchObject({ state: "open", draft: true, headSha: theirs });

  await maintainer.push(BRANCH, { "a.txt": "new\n", "mine.txt": "mine\n" }, { parent: github.tip("main") });
  await maintainer.comment(2, "/ralph resume");
  expectEnd(await repo.goOn(), "merged");
  expect(github.paths("main")).toEqual(["a.txt", "mine.txt"]);
});

test("a run that stopped on a red base goes on once the bad commit has been forced off it", async () => {
  const check = ({ files }) => !("bad.txt" in files) || "bad.txt is there";
  const repo = await setUp({ commands: { check }, inputs: { "max-iterations": "1" } });
  const clean = repo.github.tip("main");
  await repo.maintainer.push("main", { "bad.txt": "bad\n" });
  expectEnd(await repo.run(), "exhausted");
  await forceBack(repo.github, clean);
  expectEnd(await repo.run(await repo.maintainer.comment(1, "/ralph resume")), "merged");
  expect([repo.github.files("main"), calls(repo)]).toEqual([{ "a.txt": "new\n" }, [1, 1]]);
});
