import { expect, test } from "@jest/globals";
import { useRepository } from "../support/repository.js";
import { expectEnd } from "../support/runs.js";

const setUp = useRepository();
const CI = `[ "$GITHUB_EVENT_NAME" != push ] || ! grep -q breaks a.txt || { echo "a.txt cannot be deployed"; exit 1; }`;
const LINES = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
const FILES = { "a.txt": "old\n", "lines.txt": LINES, "gone.bin": Buffer.from([0, 1, 2]), "run.sh": "true\n" };
/** Two commits, which edit, delete, add and change a mode. */
const BREAKING = [
  "sed -i 1s/1/one/ lines.txt; rm gone.bin; chmod +x run.sh; rm a.txt",
  "echo breaks | tee a.txt > 'né w'",
];

/** Merges a change that fails on the base, and has that run again. */
async function breakBase(inputs) {
  const repo = await setUp({
    ...{ files: FILES, workflows: [{ command: CI, onBasePush: true }] },
    worker: [...BREAKING, "echo sound > a.txt"],
  });
  const { github, maintainer } = repo;
  const token = github.personalToken("admin", { actions: "write" });
  const run = (event) => repo.run(event, { inputs: { "github-token": token, ...inputs } }).finally(github.ciIdle);
  const push = (files) => maintainer.push("main", files).finally(github.ciIdle);
  await push({ "b.txt": "green\n" });
  const before = github.tip("main");
  expectEnd(await run(), "merged");
  expectEnd(await run(github.workflowRunEvent()), "waiting", "base-ci-running");
  return { ...repo, run, push, before };
}

test.each(["squash", "merge", "rebase"])(
  "a %s that broke the base is undone, and what came since is kept",
  async (merge) => {
    const { github, run, push, before, prompts } = await breakBase({ "on-broken-base": "revert", merge });
    await push({ "lines.txt": LINES.replace("1", "one").replace("9", "nine") });
    expectEnd(await run(github.scheduleEvent()), "merged");

    const reverted = github.pull(3).mergeSha;
    expect((await github.git("diff", "--name-only", before, reverted)).trim()).toBe("lines.txt");
    expect(await github.file(reverted, "lines.txt")).toBe(LINES.replace("9", "nine"));
    expect(prompts("worker")[2]).toContain("a.txt cannot be deployed");
    expect([await github.file("main", "a.txt"), prompts("reviewer").length]).toEqual(["sound\n", 2]);
  },
);

test("by default it is reported, and `/ralph resume` repairs it", async () => {
  const { github, maintainer, run, prompts } = await breakBase();
  expectEnd(await run(github.workflowRunEvent()), "stopped", "broke-base");
  expect(github.issue(1).comments.at(-1).body).toMatch(/@maintainer [^]*a\.txt cannot be deployed/);
  expectEnd(await run(await maintainer.comment(1, "/ralph resume")), "merged");
  expect(prompts("worker")[2]).toContain("a.txt cannot be deployed");
  expect([await github.file("main", "a.txt"), await github.file("main", "né w")]).toEqual(["sound\n", "breaks\n"]);
});
