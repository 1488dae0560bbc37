// GitHub judges several iterations in one push when the earlier ones have failed the gates.
import { describe, expect, test } from "@jest/globals";
import { postedTexts } from "../support/leaks.js";
import { REVISE, SHIP, useRepository } from "../support/repository.js";
import { BRANCH, calls, expectEnd } from "../support/runs.js";

const setUp = useRepository();
const SECRET = "made_up_4f9c2e71b0d3";
const say = (file, text) => `echo '${text}' > "$RALPH_STATE_DIR/${file}"`;
const LEAK = `echo ${SECRET} > key.txt; ${say("work-summary.txt", `Added ${SECRET}.`)}; ${say("commit-message.txt", `Use ${SECRET}`)}`;
const resume = async (repo) => repo.run(await repo.maintainer.comment(1, "/ralph resume"));
const filesOn = async ({ github }, branch) =>
  (await github.git("ls-tree", "--name-only", `refs/heads/${branch}`)).split("\n");

async function expectNowhere({ github }) {
  expect(await github.git("log", "--all", "-m", "-p", "--text")).not.toContain(SECRET);
  expect(JSON.stringify(postedTexts(github))).not.toContain(SECRET);
}

test("a secret that a later iteration has taken out costs no worker, and ends up nowhere", async () => {
  const repo = await setUp({
    settings: { pushRules: { secret: SECRET } },
    worker: ["echo new > a.txt", LEAK, "rm key.txt; echo newer > a.txt"],
    reviewer: [REVISE, SHIP],
    inputs: { gates: "! test -f key.txt" },
  });
  const job = await repo.run();
  expectEnd(job, "merged");
  expect([calls(repo), await repo.github.file("main", "a.txt")]).toEqual([[3, 2], "newer\n"]);
  expect(job.log).not.toContain(SECRET);
  await expectNowhere(repo);
});

test("a gate's output that quotes the secret is masked in the journal", async () => {
  const inputs = { gates: "! grep -s . key.txt", "max-iterations": "1" };
  const repo = await setUp({ settings: { pushRules: { secret: SECRET } }, worker: LEAK, inputs });
  expectEnd(await repo.run(), "exhausted");
  await expectNowhere(repo);
});

describe.each([
  ["branches", {}],
  ["every ref", { onAllRefs: true }],
])("where a rule reaches %s", (_, reach) => {
  test("the iterations before the refused one outlive the job", async () => {
    const repo = await setUp({
      settings: { pushRules: { restrictedPaths: "^key", ...reach } },
      worker: ["touch one.txt", "touch two.txt", "touch key.txt", "rm -f key.txt; touch done.txt"],
      inputs: { gates: "test -f done.txt", "max-iterations": "3" },
    });
    expectEnd(await repo.run(), "exhausted");
    expect(await filesOn(repo, BRANCH)).toEqual(["a.txt", "one.txt", "two.txt"]);
    expect(await repo.github.git("log", "--all", "--name-only", "--format=")).not.toContain("key.txt");
    expectEnd(await resume(repo), "merged");
    expect(await filesOn(repo, "main")).toEqual(["a.txt", "done.txt", "one.txt", "two.txt"]);
  });
});

test("files whose commit messages were all refused outlive the job", async () => {
  const repo = await setUp({
    settings: { pushRules: { messagePattern: "^fix: " } },
    worker: ["touch one.txt", "touch two.txt", `touch done.txt; ${say("commit-message.txt", "fix: add three files")}`],
    inputs: { gates: "test -f done.txt", "max-iterations": "2" },
  });
  expectEnd(await repo.run(), "exhausted");
  expectEnd(await resume(repo), "merged");
  expect(await filesOn(repo, "main")).toEqual(["a.txt", "done.txt", "one.txt", "two.txt"]);
});
