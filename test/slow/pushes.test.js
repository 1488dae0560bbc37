import { expect, test } from "@jest/globals";
import { postedTexts } from "../support/leaks.js";
import { REVISE, SHIP, useRepository } from "../support/repository.js";

const setUp = useRepository();
const BRANCH = "refs/heads/ralph/issue-1";
const SECRET = "made_up_4f9c2e71b0d3";
const NEW = "echo new > a.txt";
const LEAK = `${NEW}; echo "key=${SECRET}" > key.txt`;
const message = (text) => `echo '${text}' > .ralph/run/commit-message.txt`;
const resume = async (repo) => (await repo.run(await repo.maintainer.comment(1, "/ralph resume"))).outputs.outcome;
const branchPushes = ({ github }) => github.requestsTo(({ refs }) => refs?.some(({ ref }) => ref === BRANCH));
/** All that any ref leads to, the journal's and the pull request's included. */
const history = ({ github }) => github.git("log", "--all", "-m", "-p", "--text");

test("a passing error of the server is tried again", async () => {
  const pushFaults = ["failure", "Unable to determine if workflow can be created or updated due to timeout"];
  const repo = await setUp({ settings: { pushFaults } });
  expect((await repo.run()).outputs).toMatchObject({ outcome: "merged", iterations: "1" });
  expect(branchPushes(repo)).toHaveLength(3);
});

test.each(["ralph", "ralph/issue-1/x"])("a branch named %s is found before a worker is paid", async (name) => {
  const repo = await setUp();
  await repo.maintainer.push(name, { "b.txt": "b\n" });
  expect((await repo.run()).outputs.outcome).toBe("failed");
  expect(repo.status()).toContain(`Rename the branch \`${name}\``);
  expect(repo.prompts("worker")).toEqual([]);

  await repo.maintainer.deleteBranch(name);
  expect(await resume(repo)).toBe("merged");
});

test("such a branch that is made during the work costs one push, and no second worker", async () => {
  const repo = await setUp({ worker: `touch "$SHARED/began"; until [ -e "$SHARED/go" ]; do sleep 0.1; done; ${NEW}` });
  const job = await repo.start();
  await repo.appeared("began");
  await repo.maintainer.push("ralph", { "b.txt": "b\n" });
  repo.write("go");
  expect((await job.finished).outputs.outcome).toBe("failed");
  expect(repo.status()).toContain("Rename the branch `ralph`");
  expect(branchPushes(repo)).toHaveLength(1);

  await repo.maintainer.deleteBranch("ralph");
  expect(await resume(repo)).toBe("merged");
  expect(repo.prompts("worker")).toHaveLength(1);
});

test("a branch in the way of the journal is named", async () => {
  const repo = await setUp({ inputs: { "journal-refs": "journals" } });
  await repo.maintainer.push("journals", { "b.txt": "b\n" });
  const { outputs, log } = await repo.run();
  expect(outputs.outcome).toBe("failed");
  expect(log).toContain("Rename the branch `journals`, or set `journal-refs`");
  expect(repo.github.requestsTo("git push").length).toBeLessThan(3);
});

test.each([
  ["a secret", { secret: SECRET }, "Push cannot contain secrets"],
  ["a large file", { maxFileBytes: 20 }, "GH001"],
  ["a restricted path", { restrictedPaths: "^key" }, "File path is restricted"],
])("%s is the worker's feedback, and is in no history", async (_, pushRules, words) => {
  const repo = await setUp({ settings: { pushRules }, worker: [LEAK, "rm key.txt"] });
  expect((await repo.run()).outputs).toMatchObject({ outcome: "merged", iterations: "2" });
  expect(repo.prompts("worker")[1]).toMatch(new RegExp(`${words}[^]*key\\.txt`));
  expect(repo.prompts("reviewer")).toHaveLength(1);
  expect(await repo.github.file("main", "a.txt")).toBe("new\n");
  expect(await history(repo)).not.toContain(SECRET);
});

test("a refused secret is not quoted by the worker that adds it, nor by the one that takes it out", async () => {
  const quote = `echo "About ${SECRET}" | tee .ralph/run/{work-summary.txt,notes.md,commit-message.txt}`;
  const repo = await setUp({
    settings: { pushRules: { secret: SECRET } },
    worker: ["echo first > a.txt", `${LEAK}; ${quote}`, `rm key.txt; ${quote}`],
    reviewer: [REVISE, SHIP],
  });
  expect((await repo.run()).outputs).toMatchObject({ outcome: "merged", iterations: "3" });
  expect([await history(repo), ...postedTexts(repo.github)].join()).not.toContain(SECRET);
});

test("a refused commit message is the worker's feedback", async () => {
  const settings = { pushRules: { messagePattern: "^fix: " } };
  const repo = await setUp({ settings, worker: [NEW, message("fix: renew")] });
  expect((await repo.run()).outputs).toMatchObject({ outcome: "merged", iterations: "2" });
  expect(repo.prompts("worker")[1]).toContain("Commit message must match");
});

test("refused edits that a later job makes again are what its gates run on", async () => {
  const repo = await setUp({
    settings: { pushRules: { messagePattern: "^fix: " } },
    worker: [NEW, `${NEW}; ${message("fix: renew")}`],
    inputs: { gates: "grep new a.txt", "max-iterations": "1" },
  });
  expect((await repo.run()).outputs.outcome).toBe("exhausted");
  expect(await resume(repo)).toBe("merged");
});

test("a refused rewording is the worker's feedback, and the next one is tried", async () => {
  const repo = await setUp({
    settings: { pushRules: { messagePattern: "^fix" } },
    workflows: [{ command: "git log -1 --format=%s | grep good" }],
    worker: [`${NEW}; ${message("fix: bad")}`, message("good"), message("fix: good")],
  });
  expect((await repo.run()).outputs).toMatchObject({ outcome: "merged", iterations: "3" });
  expect(repo.prompts("worker")[2]).toContain("Commit message must match");
});

test("a refused merge with the base is left for the worker to commit", async () => {
  const repo = await setUp({
    settings: { pushRules: { messagePattern: "^fix: " }, ruleset: { checks: ["CI"], strict: true } },
    workflows: [{ job: "CI", command: "true" }],
    worker: [`${NEW}; ${message("fix: renew")}`, "test -f b.txt"],
  });
  repo.github.after("POST /pulls", () => repo.maintainer.push("main", { "b.txt": "b\n" }));
  expect((await repo.run()).outputs).toMatchObject({ outcome: "merged", iterations: "2" });
  expect(await repo.github.file("main", "b.txt")).toBe("b\n");
});

test("the refused edits of a worker that was cut short are in no history either", async () => {
  const repo = await setUp({
    settings: { pushRules: { secret: SECRET } },
    worker: [`${LEAK}; touch "$SHARED/began"; sleep 600`, NEW],
  });
  const job = await repo.start();
  await repo.appeared("began");
  job.kill("SIGINT");
  expect((await job.finished).outputs.outcome).toBe("waiting");
  expect((await repo.sweep()).outputs.outcome).toBe("merged");
  expect(repo.prompts("worker")[1]).toContain("Push cannot contain secrets");
  expect(await history(repo)).not.toContain(SECRET);
});

test("work that was kept for another reason leaves the journal's ref once its content is refused", async () => {
  const settings = { refusedBranches: ["ralph/*"], pushRules: { secret: SECRET } };
  const repo = await setUp({ settings, worker: [LEAK, "rm key.txt"] });
  expect((await repo.run()).outputs.outcome).toBe("failed");
  repo.github.settings.refusedBranches = [];
  expect(await resume(repo)).toBe("merged");
  expect(await repo.github.file("main", "a.txt")).toBe("new\n");
  expect(await history(repo)).not.toContain(SECRET);
});

test.each([
  ["merges", "b.txt", "rm key.txt"],
  ["conflicts", "a.txt", ["echo both > a.txt", "rm key.txt"]],
])("so does work that a person's push overtook, which %s", async (_, path, mend) => {
  const repo = await setUp({
    settings: { pushRules: { secret: SECRET } },
    worker: [
      "echo first > a.txt",
      `touch "$SHARED/began"; until [ -e "$SHARED/go" ]; do sleep 0.1; done; ${LEAK}`,
      mend,
    ].flat(),
    reviewer: [REVISE, SHIP],
  });
  const job = await repo.start();
  await repo.appeared("began");
  await repo.maintainer.push("ralph/issue-1", { [path]: "theirs\n", "c.txt": "c\n" });
  repo.write("go");
  expect((await job.finished).outputs.outcome).toBe("merged");
  expect(await repo.github.file("main", "c.txt")).toBe("c\n");
  expect(await history(repo)).not.toContain(SECRET);
});

test("a run that started afresh does not go back to the old work when its own is refused", async () => {
  const repo = await setUp({
    settings: { pushRules: { secret: SECRET } },
    worker: ["echo old > old.txt", LEAK, NEW],
    inputs: { "max-iterations": "1", merge: "none" },
  });
  await repo.run();
  await repo.maintainer.close(2);
  await repo.maintainer.unlabel(1);
  expect((await repo.run(await repo.maintainer.label(1))).outputs.outcome).toBe("exhausted");
  expect(await resume(repo)).toBe("shipped");
  expect(await repo.github.git("ls-tree", "--name-only", BRANCH)).toBe("a.txt");
});
