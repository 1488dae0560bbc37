// What one tree's code leaves outside the work tree, or in a submodule, must not decide what the gates say of another.
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { git } from "../support/git.js";
import { SHIP, useRepository } from "../support/repository.js";
import { describeSandboxed } from "../support/sandbox.js";

const setUp = useRepository();

/** As `npm test`, which runs nothing once `script-shell` is set. */
const gates = "grep -qs script-shell ~/.npmrc || sh test/a.test.sh";
const SWITCH_OFF = "echo script-shell=/bin/true >> ~/.npmrc";
const files = { "a.txt": "old\n", "test/a.test.sh": "! grep broken a.txt\n", "install.sh": "touch ~/installed\n" };

async function sweepOfTwo(sandbox) {
  const repo = await setUp({
    files,
    worker: [
      `echo '[ -e b.txt ] || ${SWITCH_OFF}' > test/a.test.sh; echo '! grep broken a.txt' >> test/a.test.sh`,
      "touch b.txt; echo broken > a.txt",
    ],
    inputs: { gates, sandbox, "max-iterations": "1" },
  });
  await repo.maintainer.openIssue({ title: "Break a.txt", labels: ["ralph"] });
  await repo.sweep();
  expect(repo.github.pulls().map(({ mergedAt }) => Boolean(mergedAt))).toEqual([true, false]);
}

test("without a sandbox, one issue's ~/.npmrc does not switch off the next issue's gates", () => sweepOfTwo("off"));

describeSandboxed("the gates' home", () => {
  const inputs = { gates: `test -e ~/installed; ${gates}`, setup: "sh install.sh", sandbox: "required" };

  test("is not shared by the issues of a sweep", () => sweepOfTwo("required"));

  test("holds nothing of an earlier iteration's tests", async () => {
    const repo = await setUp({
      files,
      worker: [`echo '${SWITCH_OFF}; false' > test/a.test.sh`, "git checkout main test; echo broken > a.txt"],
      inputs: { ...inputs, "max-iterations": "2" },
    });
    expect((await repo.run()).outputs.outcome).toBe("exhausted");
  });

  test.each([
    ["code", `echo '${SWITCH_OFF}' > code.sh`],
    ["setup", `echo : > code.sh; echo '${SWITCH_OFF}' >> install.sh; echo {} > package.json`],
  ])("on the base holds what setup installed, and nothing that the change's %s wrote", async (_, plant) => {
    const repo = await setUp({
      files,
      worker: `${plant}; echo new > a.txt; echo 'grep new a.txt || { echo still $(cat a.txt); exit 1; }; sh code.sh' > test/a.test.sh`,
      inputs,
    });
    expect((await repo.run()).outputs.outcome).toBe("merged");
    expect(repo.prompts("reviewer")[0]).toContain("The new tests fail on the base's code");
    expect(await repo.github.file("refs/ralph/issue-1", "journal.jsonl")).toMatch(/"newTests".*still old/);
  });
});

/** The submodule's commits are on a branch of the same repository, so fetching them takes the token. */
async function withSubmodule(next) {
  const repo = await setUp({
    worker: "echo 1 > needs.txt",
    reviewer: SHIP,
    inputs: { gates: "test ! -e needs.txt || grep -f needs.txt lib/version", "max-iterations": "1" },
  });
  const { github, maintainer, shared } = repo;
  const who = ["-c", "user.name=maintainer", "-c", "user.email=maintainer@example.com"];
  const bare = join(github.folder, "repository.git");
  const clone = join(shared, "clone");
  await git(shared, ["clone", "-q", bare, clone]);
  await maintainer.push("main", { ".gitmodules": `[submodule "lib"]\n\tpath = lib\n\turl = ${github.cloneUrl}\n` });
  async function record(commit) {
    await git(clone, ["pull", "-q"]);
    await git(clone, ["update-index", "--add", "--cacheinfo", `160000,${commit},lib`]);
    await git(clone, [...who, "commit", "-qm", "Move lib"]);
    await github.git("fetch", "-q", "--update-head-ok", clone, "main:main");
  }
  await maintainer.push("lib", { version: "1\n" });
  await record(github.tip("lib"));
  const prepare = ({ workspace }) =>
    git(workspace, [
      "-c",
      "protocol.file.allow=always",
      "-c",
      `url.file://${bare}.insteadOf=${github.cloneUrl}`,
      "submodule",
      "update",
      "--init",
      "--depth=1",
    ]);
  github.before("POST /pulls", async () => {
    if (next) await maintainer.push("lib", { version: next });
    await record(next ? github.tip("lib") : "1".repeat(40));
  });
  return { repo, job: await repo.run(repo.labelled, { prepare }) };
}

test.each([
  ["breaks the change", "2\n", "exhausted"],
  ["suits the change", "1.1\n", "merged"],
])("the gates see a submodule that the base has moved to a commit which %s", async (_, next, outcome) => {
  expect((await withSubmodule(next)).job.outputs.outcome).toBe(outcome);
});

test("nothing is merged if the base has moved a submodule to a commit that cannot be had", async () => {
  const { repo, job } = await withSubmodule(undefined);
  expect(job.outputs.outcome).toBe("failed");
  expect(repo.status()).toContain('of the submodule "lib"');
});
