import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";
import { git, tryGit } from "../support/git.js";
import { startGitHub as startUnmanaged } from "../support/github/index.js";
import { runJob, startJob } from "../support/job.js";
import { useGitHub } from "../support/use-github.js";
import { workflowCommands } from "../support/workflow-commands.js";
import { client } from "./client.js";

const startGitHub = useGitHub();
const action = fileURLToPath(new URL("echo-action", import.meta.url));
const waiting = { action, inputs: { "wait-for-signal": true } };

test("a job gets a shallow checkout, its event, an empty home and none of this process's variables", async () => {
  const github = await startGitHub();
  const job = await runJob(github, await github.as("maintainer").push("main", { "a.txt": "a\n" }), { action });
  expect(job).toMatchObject({ exitCode: 0, summary: "# Done\n", outputs: { status: "in_progress", empty: "" } });
  expect(job.commands).toEqual([{ name: "notice", properties: { title: "Echo" }, message: "ready" }]);
  const env = JSON.parse(job.outputs.env);
  expect(env).toMatchObject({ GITHUB_EVENT_NAME: "push", "INPUT_WAIT-FOR-SIGNAL": "false" });
  expect(env).not.toHaveProperty("JEST_WORKER_ID");
  expect(await readdir(env.HOME)).toEqual([]);
  const agents = env.PATH.split(":").flatMap((folder) =>
    ["claude", "codex", "goose"].map((name) => `${folder}/${name}`),
  );
  expect(agents.filter((path) => existsSync(path))).toEqual([]);
  expect(await git(job.workspace, ["log", "--format=%H"])).toBe(github.tip("main"));
  expect((await client(github, job.token)("GET")).status).toBe(401);
});

test.each([
  ["config", { inConfig: true, canFetch: true }],
  ["include", { inConfig: false, canFetch: true }],
  ["none", { inConfig: false, canFetch: false }],
])("checkout leaves its credential as asked: %s", async (credential, expected) => {
  const github = await startGitHub();
  const job = await startJob(github, github.scheduleEvent(), { ...waiting, checkout: { credential } });
  const inConfig = (await readFile(`${job.workspace}/.git/config`, "utf8")).includes("AUTHORIZATION");
  expect({ inConfig, canFetch: (await tryGit(job.workspace, ["fetch"])).exitCode === 0 }).toEqual(expected);
});

test("a killed job's run is completed, and a re-run is its next attempt", async () => {
  const github = await startGitHub();
  const job = await startJob(github, github.dispatchEvent(), waiting);
  await job.waitForLog(/ready/);
  expect(await job.kill()).toMatchObject({ signal: "SIGKILL", run: { status: "completed" } });
  await expect(job.waitForLog("never")).rejects.toThrow("ended without printing never");
  const again = await runJob(github, github.dispatchEvent(), { action, rerunOf: job });
  expect(again.env).toMatchObject({ GITHUB_RUN_ID: job.env.GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT: "2" });
});

test("cancelling starts with SIGINT", async () => {
  const github = await startGitHub();
  const job = await startJob(github, github.scheduleEvent(), waiting);
  await job.waitForLog("ready");
  expect((await job.cancel()).exitCode).toBe(130);
});

test("closing ends the jobs and CI that still run, and removes every folder", async () => {
  const github = await startUnmanaged({ workflows: [{ command: "sleep 600" }, { command: "true", delayMs: 600_000 }] });
  const event = await github.as("maintainer").openPull({ head: "topic", files: { "a.txt": "a\n" } });
  const job = await startJob(github, event, waiting);
  await job.waitForLog("ready");
  await github.close();
  expect((await job.finished).signal).toBe("SIGKILL");
  expect([job.workspace, github.folder].filter((path) => existsSync(path))).toEqual([]);
});

test("an input that action.yml does not declare is the test's mistake", async () => {
  const github = await startGitHub();
  await expect(runJob(github, github.scheduleEvent(), { action, inputs: { typo: 1 } })).rejects.toThrow(
    "no input typo",
  );
});

test.each([
  ["  ::error::a", ["error"]],
  ["text ::error::a", []],
  ["text\r::add-mask::a", ["add-mask"]],
  ["| text ##[set-output name=a]b", ["set-output"]],
  ["::unheard-of::a", []],
  ["::stop-commands::T0k\n::error::a\n##[error]b\n::T0k::\n::warning::c", ["stop-commands", "warning"]],
])("in the log %j the runner obeys %j", (log, names) => {
  expect(workflowCommands(log).map(({ name }) => name)).toEqual(names);
});
