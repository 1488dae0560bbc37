// Runs the action's own source in this process. Only the runner, git and the agents' processes are stood in for.
import { afterAll, jest } from "@jest/globals";
import { AsyncLocalStorage } from "node:async_hooks";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "yaml";
import { inputVariables } from "../../support/runner.js";
import { SECOND, sleep } from "./clock.js";
import { FILE_NAMES, memoryGit } from "./git.js";
import { scriptedTools } from "./tools.js";

const ACTION = parse(readFileSync(new URL("../../../action.yml", import.meta.url), "utf8"));
const START_MS = 2 * SECOND;
const REQUEST_MS = 20;

const jobs = new AsyncLocalStorage();
/** The job that is asking: several can run at once. */
const current = () => jobs.getStore();
/** Octokit queues the requests of all jobs together, so each job knows GitHub by a name of its own. */
const hosts = new Map();

standInForRunner();
standInForDisk();
const { runJob } = await import("../../../src/entry/action/run.js");
const { triggerOf } = await import("../../../src/entry/action/trigger.js");

/** As `startJob` in test/support/job.js. A killed job's code runs on until `over`, but reaches nothing. */
export function startJob(github, event, { inputs, permissions, scripts }) {
  const token = github.jobToken(permissions);
  const { run, finish } = github.startRun({ name: "Ralph", event: event.name, actor: event.payload.sender?.login });
  const life = new AbortController();
  const reach = () => sleep(REQUEST_MS).then(() => life.signal.throwIfAborted());
  const variables = inputVariables(ACTION.inputs, inputs, token);
  const disk = memoryGit(github, { token: variables["INPUT_GITHUB-TOKEN"], reach });
  const tools = scriptedTools(scripts, { workspace: disk.workspace, reach });
  const context = { ...connect(github, reach), runId: run.id, job: "ralph", workflow: "Ralph", payload: event.payload };
  const job = { ...disk, tools, variables, context, lines: [], outputs: {} };
  const log = () => job.lines.join("\n");

  const over = jobs.run(job, async () => {
    await sleep(START_MS);
    const trigger = triggerOf({ ...event, runId: String(run.id), actor: run.actor }, variables.INPUT_LABEL || "ralph");
    if (trigger.kind !== "none") return runJob(trigger);
    job.outputs.outcome = "skipped";
    return 0;
  });
  const killed = new Promise((resolve) => life.signal.addEventListener("abort", () => resolve()));
  const finished = Promise.race([over, killed]).then((exitCode) => {
    github.revokeToken(token);
    finish({ conclusion: exitCode === 0 ? "success" : life.signal.aborted ? "cancelled" : "failure" });
    return { exitCode, killed: life.signal.aborted, outputs: job.outputs, summary: job.summary, log: log() };
  });
  return {
    finished,
    over,
    kill() {
      life.abort(new Error("This job is dead."));
      return finished;
    },
    async waitForLog(text) {
      while (!log().includes(text)) await sleep(SECOND);
    },
  };
}

function connect({ owner, repo, url, world, fetch }, reach) {
  const origin = `https://job-${hosts.size}.github.test`;
  hosts.set(origin, (...request) => reach().then(() => fetch(...request)));
  hosts.set(world.logsUrl, fetch);
  hosts.set(url, fetch);
  return { repo: { owner, repo }, serverUrl: url, apiUrl: `${origin}/api/v3`, graphqlUrl: `${origin}/api/graphql` };
}

function standInForRunner() {
  const folder = mkdtempSync(join(tmpdir(), "ralph-job-"));
  mkdirSync(join(folder, ".git"));
  afterAll(() => rmSync(folder, { recursive: true }));
  // Jest gives each test file a `process` and a `fetch` of its own.
  process.env = { GITHUB_WORKSPACE: folder, RUNNER_TEMP: folder, GITHUB_STEP_SUMMARY: join(folder, "summary") };
  process.setMaxListeners(0);
  globalThis.fetch = (url, init) => hosts.get(new URL(url).origin)(url, init);

  const print = (line) => void current()?.lines.push(line);
  mock("@actions/github", { context: new Proxy({}, { get: (_, key) => current().context[key] }) });
  mock("@actions/core", {
    ...{ info: print, warning: print, error: print, startGroup: print, endGroup() {} },
    getInput: (name) => current().variables[`INPUT_${name.toUpperCase()}`].trim(),
    setOutput: (name, value) => (current().outputs[name] = value),
    summary: { addRaw: (text) => ({ write: async () => (current().summary = text) }) },
  });
}

function standInForDisk() {
  const adapter = (path, exports) => mock(`../../../src/adapters/${path}`, exports);
  adapter("git/git.js", { openGit: async () => current().git });
  adapter("git/remote.js", { Remote: new Proxy(class {}, { construct: () => current().remote }) });
  adapter("journal/refs.js", { FILE_NAMES, gitRefs: (_git, _remote, prefix) => current().journalRefs(prefix) });
  adapter("workspace/checkout.js", { openCheckout: async () => current().workspace });
  adapter("git/config-file.js", { fetchConfigFile: () => current().fetchConfigFile() });
  adapter("tools.js", { createTools: () => current().tools });
}

function mock(module, exports) {
  jest.unstable_mockModule(module, () => exports);
}
