import { expect, test } from "@jest/globals";
import { useGitHub } from "../support/use-github.js";
import { client, said } from "./client.js";

const startGitHub = useGitHub();

async function opened(workflow, { token = (github) => github.personalToken(), draft } = {}) {
  const github = await startGitHub({ workflows: [{ command: "grep good a.txt", ...workflow }] });
  const maintainer = github.as("maintainer");
  await maintainer.push("topic", { "a.txt": "bad\n" });
  const api = client(github, token(github));
  await api("POST /pulls", { title: "A", head: "topic", base: "main", draft });
  async function conclusions(ref = "topic") {
    await github.ciIdle();
    return (await api(`GET /commits/${ref}/check-runs`)).body.check_runs.map(({ conclusion }) => conclusion);
  }
  return { github, maintainer, api, conclusions };
}

test("CI runs its command on each pushed commit, but not on one that conflicts", async () => {
  const { github, maintainer, conclusions } = await opened({ onBasePush: true });
  expect(await conclusions()).toEqual(["failure"]);
  await maintainer.push("topic", { "a.txt": "good\n" });
  expect(await conclusions()).toEqual(["success"]);
  expect(github.workflowRunEvent().payload.workflow_run).toMatchObject({ head_sha: github.tip("topic") });
  await maintainer.push("main", { "a.txt": "other\n" });
  await maintainer.push("topic", { "b.txt": "b\n" });
  expect([await conclusions(), await conclusions("main")]).toEqual([[], ["failure"]]);
});

test("a run caused by the job's token has no checks until a person approves it", async () => {
  const { github, maintainer, api, conclusions } = await opened({}, { token: (github) => github.jobToken() });
  expect(await conclusions()).toEqual([]);
  const { body } = await api(`GET /actions/runs?head_sha=${github.tip("topic")}`);
  expect(body.workflow_runs).toMatchObject([{ status: "completed", conclusion: "action_required" }]);
  await maintainer.approveRuns();
  expect([await conclusions(), github.runs[0].attempt]).toEqual([["failure"], 2]);
});

test.each([
  [true, ["failure", "skipped"]],
  [false, ["skipped"]],
])("CI that skips drafts, with onReady %s, ends as %j", async (onReady, expected) => {
  const { maintainer, conclusions } = await opened({ skipsDrafts: true, onReady }, { draft: true });
  await maintainer.markReady(1);
  expect(await conclusions()).toEqual(expected);
});

test("late CI looks like no CI, and no statuses read as pending", async () => {
  const { api } = await opened({ delayMs: 600_000 });
  expect((await api("GET /commits/topic/check-runs")).body.total_count).toBe(0);
  expect((await api("GET /commits/topic/status")).body).toMatchObject({ state: "pending", total_count: 0 });
});

test("CI can report a commit status instead", async () => {
  const { api, conclusions } = await opened({ asStatus: true });
  expect(await conclusions()).toEqual([]);
  expect((await api("GET /commits/topic/status")).body).toMatchObject({ state: "failure", total_count: 1 });
});

test("a failure has annotations, and a log on a host that rejects the token", async () => {
  const { github, api } = await opened({ command: 'echo "::error file=a.txt,line=3::It is bad"; exit 2' });
  await github.ciIdle();
  const [{ id }] = github.checks;
  const [annotation] = (await api(`GET /check-runs/${id}/annotations`)).body;
  expect(annotation).toMatchObject({ path: "a.txt", start_line: 3, message: "It is bad" });
  const location = (await api(`GET /actions/jobs/${id}/logs`)).headers.get("location");
  expect((await fetch(location, { headers: { authorization: "token a" } })).status).toBe(401);
  expect(await (await fetch(location)).text()).toContain("Z ##[error]Process completed with exit code 2.");
});

test("a re-run needs permission and a finished run, and replaces the failure", async () => {
  const { github, api, conclusions } = await opened({ command: 'test "$GITHUB_RUN_ATTEMPT" = 2' });
  await github.ciIdle();
  const permitted = client(github, github.jobToken({ actions: "write" }));
  const rerun = (caller, run) => said(caller(`POST /actions/runs/${run.id}/rerun-failed-jobs`));
  expect(await rerun(api, github.runs[0])).toMatch(/^403 Resource not accessible/);
  expect(await rerun(permitted, github.startRun().run)).toBe("403 This workflow is already running");
  expect(await rerun(permitted, github.runs[0])).toMatch(/^201/);
  expect(await conclusions()).toEqual(["success"]);
});
