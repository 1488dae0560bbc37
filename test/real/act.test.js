import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test } from "@jest/globals";
import { readmeWorkflow } from "../support/readme-workflow.js";
import { useGitHub } from "../support/use-github.js";
import { act } from "./support/act.js";
import { startModel } from "./support/model.js";
import { REPOSITORY } from "./support/tools.js";

const PROJECT = {
  "a.txt": "old\n",
  "package.json": JSON.stringify({ name: "project", scripts: { test: "grep new a.txt" } }),
  "package-lock.json": JSON.stringify({ name: "project", lockfileVersion: 3, packages: { "": { name: "project" } } }),
  ".npmrc": "audit=false\nupdate-notifier=false\n",
};
const SCRIPT = {
  worker: [{ commands: ["echo new >> a.txt"], text: "The file is renewed." }],
  reviewer: [{ text: JSON.stringify({ verdict: "SHIP", summary: "It is renewed." }) }],
};
const ISSUE = { title: "Renew a.txt", labels: ["ralph"] };

const startGitHub = useGitHub();
let model;
afterEach(() => model.stop());

describe("the README's workflow, exactly as printed, run by act with the real Claude Code", () => {
  test("with the job's token, a label ends at held CI, and workflow_run merges once it is approved", async () => {
    const { github, maintainer, run } = await stage(readmeWorkflow());

    expect(await run(await maintainer.openIssue(ISSUE))).toContain("waiting: ");
    expect(github.pull(2)).toMatchObject({ state: "open", draft: false });

    await maintainer.approveRuns();
    await github.ciIdle();
    await run(github.workflowRunEvent());
    expect(await github.file("main", "a.txt")).toBe("old\nnew\n");
    expect(github.issue(1).state).toBe("closed");
    expect(model.calls.map(({ role }) => role)).toEqual(["worker", "reviewer"]);
  });

  test("with RALPH_TOKEN, the schedule takes a labelled issue all the way to a merge", async () => {
    const { github, maintainer, run } = await stage(readmeWorkflow());
    await maintainer.openIssue(ISSUE);

    await run(github.scheduleEvent(), { secrets: { RALPH_TOKEN: github.personalToken("admin") } });
    expect(github.pull(2).author).toBe("admin");
    expect(await github.file("main", "a.txt")).toBe("old\nnew\n");
  });

  test("a comment steers the run", async () => {
    const { github, maintainer, run } = await stage(readmeWorkflow());
    await run(await maintainer.openIssue(ISSUE));

    await run(await maintainer.comment(2, "/ralph revise Say it twice."));
    expect(model.calls[2].prompt).toContain("Say it twice.");
    expect(await github.file(github.pull(2).headSha, "a.txt")).toBe("old\nnew\nnew\n");
  });

  test("another label, or a comment that is no command, starts no job", async () => {
    const { maintainer, run } = await stage(readmeWorkflow());
    const labelled = await maintainer.openIssue({ ...ISSUE, labels: ["bug"] });

    expect(await run(labelled)).not.toContain("Set up job");
    expect(await run(await maintainer.comment(1, "Should we try /ralph here?"))).not.toContain("Set up job");
    expect(await run(await maintainer.comment(1, "/ralph help"))).toContain("Set up job");
  });
});

describe("the other examples, run by act", () => {
  test("a GitHub App merges a labelled issue, though the job's token can only read", async () => {
    const { github, maintainer, run } = await stage(example("github-app.yml"));
    const { appId, privateKey, login } = await github.createApp();

    const settings = { vars: { RALPH_APP_ID: appId }, secrets: { RALPH_PRIVATE_KEY: privateKey } };
    await run(await maintainer.openIssue(ISSUE), settings);
    expect(github.pull(2).author).toBe(login);
    expect(await github.file("main", "a.txt")).toBe("old\nnew\n");
  });

  test("the matrix succeeds on an empty backlog, and gives each due issue a job", async () => {
    const { github, maintainer, run } = await stage(example("matrix.yml"));
    expect(await run(github.scheduleEvent())).not.toContain("actions/checkout");

    await maintainer.openIssue(ISSUE);
    await maintainer.openIssue(ISSUE);
    await run(github.scheduleEvent());
    expect(new Set(github.pulls().map(({ head }) => head))).toEqual(new Set(["ralph/issue-1", "ralph/issue-2"]));
  });

  test.each([
    ["standing-task.yml", "Raise the test coverage"],
    ["plan.yml", "Renew the file"],
  ])("%s opens a pull request for its work", async (name, task) => {
    const plan = { userStories: [{ id: "US-1", title: "Renew the file", priority: 1, passes: false }] };
    const { github, run } = await stage(example(name), { "prd.json": JSON.stringify(plan) });

    await run(github.dispatchEvent());
    expect(model.calls[0].prompt).toContain(task);
    expect(github.pulls()).toMatchObject([{ state: "open", draft: false }]);
  });
});

function example(name) {
  return readFileSync(join(REPOSITORY, "examples", name), "utf8");
}

/** `run` gives act's log, once the workflow has succeeded. */
async function stage(workflow, files) {
  model = await startModel(SCRIPT);
  const github = await startGitHub({ files: { ...PROJECT, ...files }, workflows: [{ command: "grep new a.txt" }] });
  async function run(event, settings) {
    const { exitCode, log } = await act(github, event, { workflow, modelUrl: model.url, ...settings });
    if (exitCode !== 0) throw new Error(`act exited with ${exitCode}:\n${log}`);
    return log;
  }
  return { github, maintainer: github.as("maintainer"), run };
}
