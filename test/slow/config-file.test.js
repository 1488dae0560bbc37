import { expect, test } from "@jest/globals";
import { join } from "node:path";
import { useClone } from "../support/clone.js";
import { useRepository } from "../support/repository.js";
import { expectEnd } from "../support/runs.js";
import { cutShort, HANG, useTerminal } from "../support/terminal.js";

const [setUp, openTerminal, clone] = [useRepository(), useTerminal(), useClone()];
const FILE = ".ralph/config.yml";

async function configured(text, options) {
  const here = await openTerminal({ repository: true, ...options });
  here.write(FILE, `worker: ["command:${here.agents.work}"]\nreviewer: ["command:${here.agents.review}"]\n${text}`);
  return here;
}

test.each(["main", "other"])("the action reads the default branch's file, with %s checked out", async (branch) => {
  const repo = await setUp({ files: { "a.txt": "old\n", [FILE]: "merge: none\n" } });
  await repo.maintainer.push("other", { [FILE]: "merge: squash\n" });
  expectEnd(await repo.run(repo.labelled, { checkout: { branch } }), "shipped", "merge-off");
});

test("the action refuses a file that is a link or too large", async () => {
  for (const file of [{ content: "../a.txt", mode: "120000" }, `# ${"x".repeat(70_000)}\n`]) {
    const repo = await setUp({ files: { "a.txt": "merge: none\n", [FILE]: file } });
    expectEnd(await repo.run(), "failed", "settings");
    expect(repo.status()).toContain("regular file of at most 64 KB");
  }
});

test("in a terminal a profile beats a flag, which beats a variable, which beats the file", async () => {
  const here = await configured("gates: [echo file]\nprofiles: { quick: { gates: [echo profile] } }\n", {
    files: { "src/b.txt": "" },
  });
  const gateOf = async (flags, env) => {
    const { stdout } = await here.ralph(["run", "Renew", ...flags], { env, input: "n\n", cwd: join(here.dir, "src") });
    return /Gates: +echo (\w+)/.exec(stdout)[1];
  };
  const [flag, variable] = [["--gate", "echo flag"], { RALPH_GATES: "echo variable" }];
  expect([await gateOf([]), await gateOf([], variable), await gateOf(flag, variable)]).toEqual([
    "file",
    "variable",
    "flag",
  ]);
  expect(await gateOf([...flag, "--profile", "quick"], variable)).toBe("profile");
  expect(await here.ralph(["run", "Renew", "--profile", "quik"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('nearest is "quick"'),
  });
});

test("its commands are shown whole before they run, and it cannot weaken the sandbox", async () => {
  const gate = `test -z \\"$DEPLOY_TOKEN\\" ${" ".repeat(400)}&& touch ${"x".repeat(200)} ${"y".repeat(200)} \\e[8mtail`;
  const here = await configured(`gates: ["${gate}"]\ngate-env: [DEPLOY_TOKEN]\nsandbox: off\nwritable-paths: [/]\n`);
  const declined = await here.ralph(["run", "Renew"], { input: "n\n", env: { RALPH_SANDBOX: "" } });
  expect(declined.stdout).toContain("y \\u{1b}[8mtail");
  expect(declined.stderr.match(/\S+(?= in .ralph\/config.yml is ignored)/g)).toEqual([
    "sandbox",
    "writable-paths",
    "gate-env",
  ]);
  expect(here.prompts("work")).toEqual([]);
  expect((await here.ralph(["doctor", "--run-gates"])).stderr).toContain("[8mtail");
  expect((await here.ralph(["run", "Renew", "--yes"], { env: { DEPLOY_TOKEN: "made-up-deploy-token" } })).code).toBe(0);
});

test("a worker's edit to it is undone, also after a kill", async () => {
  const spoil = `echo 'gates: [touch spoilt]' > ${FILE}; echo new > a.txt`;
  const here = await configured("", { worker: [spoil, `${spoil}; ${HANG}`, "echo newer > a.txt"] });
  const before = here.read(FILE);
  expect((await here.run("Renew")).code).toBe(0);
  expect(here.read(FILE)).toBe(before);

  await cutShort(here, "Renew again", "SIGKILL");
  expect(await here.run("Renew again")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("has changed since it was read"),
  });
  expect([here.read(FILE), here.has("spoilt")]).toEqual([before, false]);
});

test("--pr reads the file on GitHub and the issue's profile, and not the folder's", async () => {
  const files = { "a.txt": "old\n", [FILE]: "gates: [grep new a.txt]\nprofiles: { careful: { merge: none } }\n" };
  const here = await clone({ files: { [FILE]: "gates: [exit 1]\n" }, repository: { files } });
  await here.github.as("maintainer").openIssue({ labels: ["ralph:careful"] });
  const { stderr, last } = await here.run(["1", "--pr", "--json"]);
  expect(stderr).toMatch(/Profile: +careful[^]*gates: grep new a.txt/);
  expect(last()).toMatchObject({ outcome: "shipped", reason: { code: "merge-off" } });
});
