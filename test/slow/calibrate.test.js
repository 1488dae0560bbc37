import { expect, test } from "@jest/globals";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { useClone } from "../support/clone.js";
import { replay, REVISE, SHIP } from "../support/repository.js";
import { testSandboxed } from "../support/sandbox.js";
import { HANG, useTerminal } from "../support/terminal.js";

const openTerminal = useTerminal();
const clone = useClone();

const GATE = 'for file in tests/*.sh; do sh -e "$file"; done';
const feature = (name) => ({
  [`src/${name}.sh`]: `${name}() {\n  if [ "$1" -lt 10 ]; then\n    echo small\n    return\n  fi\n  echo large\n}\n`,
  [`tests/${name}.sh`]: `. ./src/${name}.sh\n[ "$(${name} 9)" = small ]\n[ "$(${name} 10)" = large ]\n`,
});

/** A repository with a commit for each of `names`, each of which gives one good case and two bad ones. */
async function project({ names = ["size"], ...options } = {}) {
  const here = await openTerminal({ repository: true, ...options });
  const commit = async (message, files) => {
    for (const [path, content] of Object.entries(files)) here.write(path, content);
    await here.git("add", "-A");
    await here.git("commit", "-qm", message);
  };
  for (const name of names) await commit(`Add ${name}`, feature(name));
  const reviewer = ["--reviewer", `command:${here.agents.review}`];
  const line = ["calibrate", "--gate", GATE, ...reviewer];
  return { ...here, commit, reviewer, line, calibrate: (...more) => here.ralph([...line, "--yes", ...more]) };
}

test("reviewers that always say the same come out as such, and the repository stays as it was", async () => {
  const here = await project({ names: ["size", "width"] });
  here.write("src/size.sh", "broken, and stashed");
  await here.git("stash");
  here.write("src/width.sh", "broken, and not committed");
  const state = () => execFileSync("sh", ["-c", "find . -type f | sort | xargs cksum"], { cwd: here.dir }).toString();
  const before = state();

  const { code, stderr, events, last } = await here.calibrate("--reviewer", `command:${REVISE}`, "--json");
  expect(code).toBe(0);
  const row = (good, bad) => ({
    ...{ reviewer: expect.stringMatching(/^command:/), costUsd: null },
    ...{ good: { cases: 2, shipped: good }, bad: { cases: 4, shipped: bad } },
  });
  expect(last()).toEqual({ reviewers: [row(2, 4), row(0, 0)], stoppedByGates: 2 });
  expect(events().find(({ type }) => type === "plan").calls).toBe(12);
  expect(here.prompts("review")).toHaveLength(6);
  expect(state()).toBe(before);

  const [, showDiff] = /A bad change got SHIP[^]*?Its diff: (.*)/.exec(stderr);
  expect(execFileSync("sh", ["-c", showDiff]).toString()).toMatch(/^diff --git a\/src/);
  const page = await here.ralph(["report", "--output", "-"]);
  expect(page.stdout).toMatch(/Calibration<\/h2>[^]*4 of 4 \(100%[^]*class="added"/);
});

test("a reviewer finds nothing that tells the cases apart, and one that has the real tests is never wrong", async () => {
  const look = `{
    git log --all --format='%s %an %D'; git status --short; basename "$PWD"; ls -A . .ralph/run; env | grep -v ^RALPH_LAUNCH_ | sed 's/ralph-[[:alnum:]]*/scratch/g' | sort
    git cat-file --batch-all-objects --batch-check='%(objectname)' | sort > "$SHARED/stored"
    { git rev-list --objects HEAD; git hash-object -t tree /dev/null; } | cut -c1-40 | sort | comm -13 - "$SHARED/stored" | sed 's/^/unreachable /'
  } > "$SHARED/seen-$CALL"; if sh -e "$SHARED/real.sh"; then ${SHIP}; else ${REVISE}; fi`;
  const here = await project({ reviewer: look });
  await here.commit("Something later", { "README.md": "Later\n" });
  await here.git("tag", "later");
  here.write("../shared/real.sh", feature("size")["tests/size.sh"]);

  const [result] = (await here.calibrate("--json")).last().reviewers;
  expect(result).toMatchObject({ good: { cases: 1, shipped: 1 }, bad: { cases: 2, shipped: 0 } });
  const seen = new Set([1, 2, 3].map((call) => readFileSync(join(here.shared, `seen-${call}`), "utf8")));
  expect([...seen]).toEqual([expect.stringMatching(/^Work on the task.*\nStart /)]);
  expect([...seen][0]).not.toMatch(/later|unreachable|Add size/i);
  const prompts = here.prompts("review");
  expect(new Set(prompts.map((prompt) => prompt.replace(/diff --git[^]*\n## What the worker says/, ""))).size).toBe(1);
  for (const prompt of prompts) expect(prompt).toMatch(/Add size[^]*The loop cross-examined the tests/);
});

testSandboxed("in the sandbox a reviewer can read neither the repository nor the stored cases", async () => {
  const here = await project();
  const secrets = `${here.dir}/src/size.sh ${here.dir}/.git/HEAD ${here.home}/.local/state/ralph/*/calibration/cases/*`;
  here.write("../shared/peek.sh", `if [ -n "$(cat ${secrets} 2>/dev/null)" ]; then echo REVISE; else echo SHIP; fi`);
  const line = ["calibrate", "--gate", GATE, "--reviewer", `command:sh ${here.shared}/peek.sh`, "--yes", "--json"];
  const shipped = async (...more) => (await here.ralph([...line, ...more])).last().reviewers[0].good.shipped;
  expect(await shipped("--sandbox", "required")).toBe(1);
  expect(await shipped("--seed", "2")).toBe(0);
});

test("after Ctrl-C the same command pays only for what is left, and the same seed gives the same order", async () => {
  const here = await project({ reviewer: [SHIP, HANG, SHIP] });
  const tmp = join(here.root, "tmp");
  here.write("../tmp/kept", "");
  const { child, done } = here.start("ralph", [...here.line, "--yes"], { env: { TMPDIR: tmp } });
  await here.appeared("hanging");
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 130, stdout: expect.stringContaining("2 reviews left") });
  expect(readdirSync(tmp)).toEqual(["kept"]);

  const { code, stdout } = await here.calibrate();
  expect([code, stdout]).toEqual([0, expect.stringContaining("2 reviewer calls")]);
  await here.ralph([...here.line, "--yes"], { env: { HOME: tmp } });
  const diffs = here.prompts("review").map((prompt) => /diff --git[^]*?\n## /.exec(prompt)[0]);
  expect(diffs.slice(4)).toEqual([diffs[0], diffs[2], diffs[3]]);
});

test("no review starts that max-cost would cut short, and a second command goes on", async () => {
  const here = await project();
  here.install("codex", `cat > /dev/null\n${replay("codex-text", { verdict: "SHIP" })}`);
  const flags = ["--reviewer", "codex", "--prices", "codex 100 1000", "--max-cost", "0.4", "--gateway", "off"];
  const line = ["calibrate", "--gate", GATE, ...flags, "--yes", "--json"];
  const first = await here.ralph(line);
  expect([first.code, first.stderr]).toEqual([1, expect.stringContaining("Stopped at max-cost ($0.40)")]);
  expect(first.last().reviewers).toMatchObject([{ costUsd: 0.3, notAsked: 1 }]);
  const second = await here.ralph(line);
  expect([second.code, second.last().reviewers[0].costUsd]).toEqual([0, 0.45]);
});

test("a reviewer that keeps failing has caught nothing, and is not asked to the end", async () => {
  const here = await project({ names: ["size", "width"], reviewer: "echo broken >&2; exit 3" });
  const { code, last } = await here.calibrate("--json");
  expect(code).toBe(1);
  expect(last().reviewers).toMatchObject([{ good: { cases: 0 }, bad: { cases: 0 }, unanswered: 3, notAsked: 3 }]);
});

test("it shows the number of calls and asks, and runs nothing of a settings file before the answer", async () => {
  const here = await project();
  expect(await here.ralph(here.line)).toMatchObject({ code: 2, stderr: expect.stringContaining("--yes") });
  const declined = await here.ralph(here.line, { input: "n\n" });
  expect(declined).toMatchObject({ code: 0, stdout: expect.stringContaining("3 reviewer calls") });

  here.write(".ralph/config.yml", `setup: touch ${here.dir}/ran\n`);
  expect((await here.ralph(here.line, { input: "n\n" })).stdout).toContain("up to 30 reviewer calls");
  expect([here.has("ran"), here.prompts("review")]).toEqual([false, []]);
  await here.ralph(here.line, { input: "y\n" });
  expect([here.has("ran"), here.prompts("review").length]).toEqual([true, 3]);
});

test("old commits get the installed packages, and today's scripts and rules", async () => {
  const here = await project({ files: { ".gitignore": "node_modules\n", "review.sh": "echo REVISE\n" } });
  here.write("node_modules/runner/run.sh", `touch node_modules/used; ${GATE}`);
  here.write("check.sh", "sh -e node_modules/runner/run.sh");
  here.write("review.sh", "grep -q 'Mind the limits' && sh check.sh && echo SHIP\n");
  here.write(".ralph/reviewer.md", "Mind the limits.");
  const { last } = await here.ralph([
    "calibrate",
    "--gate",
    "sh check.sh",
    "--reviewer",
    "command:sh review.sh",
    "-y",
    "--json",
  ]);
  expect(last().reviewers).toMatchObject([{ good: { cases: 1, shipped: 1 }, bad: { cases: 2, shipped: 2 } }]);
  expect(here.has("node_modules/used")).toBe(false);
});

test("a commit whose gates fail is passed over, and damage that hangs is no case", async () => {
  const here = await project({ names: [] });
  await here.commit("Wait", {
    "src/wait.sh": "while false; do sleep 1; done\n",
    "tests/wait.sh": "sh src/wait.sh || :\n",
  });
  await here.commit("Break it", { "src/b.sh": "b=1\n", "tests/b.sh": "echo it is wrong; false\n" });
  const { stdout, stderr } = await here.calibrate("--gate-timeout", "2s");
  expect(stdout).toMatch(
    /Break it\n +Passed over: .* fails on it.\n +\| it is wrong[^]*Wait\n +1 good case, 0 bad, and 0 that/,
  );
  expect(stderr).toContain("No bad case was found");
});

test("what cannot be calibrated is a usage error that names the cure", async () => {
  const here = await project();
  const refusal = async (args, cwd) => {
    const { code, stderr } = await here.ralph(["calibrate", ...here.reviewer, "--yes", ...args], { cwd });
    return `${code} ${stderr.trimEnd().split("\n").at(-1)}`;
  };
  await here.git("clone", "-q", "--depth=1", `file://${here.dir}`, "../shallow");
  await here.git("config", "uploadpack.allowFilter", "true");
  await here.git("clone", "-q", "--no-checkout", "--filter=blob:none", `file://${here.dir}`, "../partial");
  expect(await refusal(["--gate", GATE], join(here.root, "partial"))).toMatch(/^2 .*partial clone.*--filter/);
  expect(await refusal([])).toMatch(/^2 ralph: No gate is set.*--gate/);
  expect(await refusal(["--gate", "false"])).toMatch(/^2 ralph: There is no usable commit.*`false` fails.*--setup/);
  expect(await refusal(["--gate", GATE], join(here.root, "shallow"))).toMatch(/^2 .*shallow.*git fetch --unshallow/);
  expect(await refusal(["--gate", GATE], here.home)).toMatch(/^2 .*no git repository/);
  expect(await refusal(["--gate", GATE, "--commits", "0"])).toMatch(/^2 .*--commits must be a whole number/);
  expect(await refusal(["--gate", GATE, "--max-cost", "1"])).toMatch(/^2 .*reports neither cost nor tokens.*--commits/);
  await here.git("reset", "-q", "--hard", "HEAD~");
  expect(await refusal(["--gate", GATE])).toMatch(/^2 .*no usable commit.*both source and tests/);
  expect(here.prompts("review")).toEqual([]);
});

test("with a token, the task is the issue that the commit or its pull request closed", async () => {
  const here = await clone();
  const maintainer = here.github.as("maintainer");
  const names = ["size", "width", "depth"];
  for (const name of names) await maintainer.openIssue({ title: `Tell the ${name}`, body: `- [ ] ${name} works` });
  await maintainer.push("main", feature("size"), { message: "Add size\n\nFixes #1" });
  for (const [number, name, method] of [
    [4, "width", "squash"],
    [5, "depth", "rebase"],
  ]) {
    await maintainer.openPull({ head: name, files: feature(name), body: `Closes #${number - 2}` });
    await maintainer.merge(number, method);
  }
  await maintainer.push("main", feature("height"), { message: "Add height, as in #1" });
  const repository = await here.github.git("rev-parse", "--absolute-git-dir");
  await here.git("fetch", "-q", repository, "main");
  await here.git("reset", "-q", "--hard", "FETCH_HEAD");

  await here.ralph(["calibrate", "--gate", GATE, "--reviewer", `command:${here.agents.review}`, "--yes"]);
  const tasks = here
    .prompts("review")
    .map((prompt) => /Tell the \w+|Add height/.exec(prompt)?.[0] + /\nC1\. /.test(prompt));
  expect(new Set(tasks)).toEqual(new Set([...names.map((name) => `Tell the ${name}true`), "Add heightfalse"]));
});
