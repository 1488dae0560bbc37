import { afterEach, expect } from "@jest/globals";
import { useVirtualClock } from "./clock.js";
import { SHIP, write } from "./scripts.js";

// After clock.js, so that they get its timers.
const { startJob } = await import("./action.js");
const { createGitHub } = await import("./github.js");

/**
 * Gives `setUp(options)`, which makes a repository with a labelled issue, as test/support/repository.js does.
 *
 * - `worker` and `reviewer` are turns, or lists of them, one a call; the last repeats. A turn is a reply, or a function
 *   of `{files, state, call, iteration}` that may change the first two and give a reply. An Error is a crash.
 * - `commands` has a function of `{files, state}` for each gate and `setup`. A workflow's `command` is one of
 *   `{files, attempt, event}`.
 * - `costs` has the dollars that each call of a role reports. `files`, `workflows` and `settings` go to the stand-in.
 */
export function useRepository() {
  useVirtualClock();
  const [standIns, jobs] = [[], []];
  afterEach(async () => {
    await Promise.all(jobs.splice(0).map(({ kill, over }) => kill().then(() => over)));
    expect(standIns.splice(0).flatMap(({ violations }) => violations)).toEqual([]);
  });

  return async function setUp(options = {}) {
    const { worker = write({ "a.txt": "new\n" }), reviewer = SHIP, commands, costs = {}, inputs, issue } = options;
    const { files = { "a.txt": "old\n" }, workflows = [{ command: () => true }], settings } = options;
    const github = await createGitHub({ files, workflows, settings });
    standIns.push(github);
    const scripts = {
      turns: { worker: [worker].flat(), reviewer: [reviewer].flat() },
      prompts: { worker: [], reviewer: [] },
      commands: { check: () => true, ...commands },
      costs,
    };
    // Ralph refuses a limit on the cost for an agent that reports none.
    const agent = (role) => `${role in costs ? "claude" : "command"}:${role}`;
    const defaults = {
      ...{ "github-token": github.personalToken(), worker: agent("worker"), reviewer: agent("reviewer") },
      ...{ gates: "check", "ci-settle": "0s", ...inputs },
    };
    const maintainer = github.as("maintainer");
    const labelled =
      issue === null ? undefined : await maintainer.openIssue({ title: "Renew a.txt", labels: ["ralph"], ...issue });

    function start(event = labelled, more = {}) {
      jobs.push(startJob(github, event, { ...more, scripts, inputs: { ...defaults, ...more.inputs } }));
      return jobs.at(-1);
    }
    return {
      ...{ github, maintainer, labelled, start },
      run: (event, more) => start(event, more).finished,
      sweep: (more) => start(github.scheduleEvent(), more).finished,
      prompts: (role) => scripts.prompts[role],
      status: (number = 1) => github.issue(number).comments.find(({ body }) => body.includes("ralph:status"))?.body,
    };
  };
}

/** Adds CI that runs until the function that this gives is called. That function gives the event of its end. */
export function slowCi({ github }) {
  let letGo;
  const free = new Promise((resolve) => (letGo = resolve));
  github.addWorkflow({ command: () => free });
  return async () => {
    letGo(true);
    await github.ciIdle();
    return github.workflowRunEvent();
  };
}

/** Runs a job, and kills it when a request has taken effect and before it hears so. */
export async function killAfter({ github, start }, match, event, options) {
  const job = start(event);
  github.after(match, job.kill, options);
  expect((await job.finished).killed).toBe(true);
}
