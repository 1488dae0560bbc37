// What jobs cost that find nothing to do.
import { randomBytes } from "node:crypto";
import { parse } from "yaml";
import { copyJournal } from "../../test/support/finished-journals.js";
import { startGitHub } from "../../test/support/github/index.js";
import { runJob } from "../../test/support/job.js";
import { readmeWorkflow } from "../../test/support/readme-workflow.js";
import { counted, expectOutcome, pushes, scene } from "./scene.js";
import { countRow } from "./shared.js";

const DAYS = 30;
const HISTORY_MB = 41;
/** With the job's own token, CI waits for a person's approval. */
const HELD_CI = { "github-token": undefined };

export async function* sweeps() {
  for (const issues of [100, 1_000]) {
    const github = await startGitHub();
    // Each issue needs a look: its labeller may not steer Ralph, or it depends on another that is open.
    for (let number = 1; number <= issues; number += 4) {
      await github.as("maintainer").openIssue({ title: "A person's" });
      await github.as("maintainer").openIssue({ body: `Depends on #${number}`, labels: ["ralph"] });
      for (let count = 0; count < 2; count++) await github.as("triager").openIssue({ labels: ["ralph"] });
    }
    expectOutcome(await runJob(github, github.scheduleEvent(), { inputs: { gates: "true" } }), "skipped");
    const pages = issues / 100;
    const row = countRow(
      `Requests of a sweep over ${issues.toLocaleString("en")} issues, none due`,
      counted(github.requests),
      3 * pages + 5,
    );
    yield { ...row, target: "3 a page, plus 5", baseline: `${pages} page${pages === 1 ? "" : "s"}` };
    await github.close();
  }
}

export async function* parkedRuns() {
  const sweepOver = async (runs) => {
    const { github, options } = await scene({}, HELD_CI);
    for (let count = 1; count < runs; count++) await github.as("maintainer").openIssue({ labels: ["ralph"] });
    await requestsOf(github, github.scheduleEvent(), options, "waiting");
    const requests = await requestsOf(github, github.scheduleEvent(), options, "waiting");
    await github.close();
    return requests;
  };
  const [three, one] = [await sweepOver(3), await sweepOver(1)];
  yield countRow("Requests of a sweep for each run that waits on held CI", (counted(three) - counted(one)) / 2, 2);
  yield countRow("The same: pushes", pushes(three) / 3, 0);
}

export async function* history() {
  const { github, event, options } = await scene({}, HELD_CI);
  const maintainer = github.as("maintainer");
  for (let count = 0; count < HISTORY_MB; count++) await maintainer.push("main", { "data.bin": randomBytes(1e6) });
  await maintainer.push("main", { "data.bin": null });
  const baseline = `${megabytes(await requestsOf(github, event, options, "waiting"))} MB for the job that works`;
  const jobs = {
    "`/ralph help`": async () => requestsOf(github, await maintainer.comment(1, "/ralph help"), options, "waiting"),
    "a sweep that finds a run waiting": () => requestsOf(github, github.scheduleEvent(), options, "waiting"),
  };
  for (const [name, job] of Object.entries(jobs)) {
    yield { ...countRow(`Git data of ${name}, with a long history`, megabytes(await job()), 1, " MB"), baseline };
  }
  await github.close();
}

export async function* finishedRuns() {
  for (const runs of [300, 1_500]) {
    const { github, event, options } = await scene();
    await requestsOf(github, event, options, "merged");
    await copyJournal(github, runs - 1);
    const sizes = [];
    // Each sweep that pushes has added to the index, and the first that does not finds it whole.
    for (let requests; !requests || pushes(requests) > 0; sizes.push(megabytes(requests))) {
      requests = await requestsOf(github, github.scheduleEvent(), options, "skipped");
    }
    yield {
      ...countRow(`Git data of an idle sweep after ${runs.toLocaleString("en")} finished runs`, sizes.at(-1), 1, " MB"),
      baseline: `at most ${Math.max(...sizes)} MB while it builds the index`,
    };
    await github.close();
  }
}

export async function* idleMonth() {
  const jobs = parse(readmeWorkflow()).on.schedule.reduce((sum, { cron }) => sum + DAYS * timesADay(cron), 0);
  const github = await startGitHub({ files: { "a.txt": "old\n" } });
  const start = performance.now();
  expectOutcome(await runJob(github, github.scheduleEvent(), { inputs: { gates: "true" } }), "skipped");
  const seconds = (performance.now() - start) / 1000;
  await github.close();
  // GitHub rounds each job up to a whole minute.
  yield {
    ...countRow(
      "Billed minutes a month with the README's workflow and nothing to do",
      jobs * Math.ceil(seconds / 60),
      31,
    ),
    baseline: `${jobs} jobs of ${seconds.toFixed(1)} s, with the checkout`,
  };
}

function timesADay(cron) {
  const [, minutes, hours] = /^(\*|[\d,]+) (\*|[\d,]+) \* \* \*$/.exec(cron) ?? [];
  if (!minutes) throw new Error(`The benchmark counts only a daily cron of numbers and stars, and not "${cron}".`);
  const count = (field, all) => (field === "*" ? all : field.split(",").length);
  return count(minutes, 60) * count(hours, 24);
}

async function requestsOf(github, event, options, outcome) {
  const start = github.requests.length;
  expectOutcome(await runJob(github, event, options), outcome);
  return github.requests.slice(start);
}

function megabytes(requests) {
  const bytes = requests.reduce((sum, { kind, replyBytes }) => sum + (kind === "git" ? replyBytes : 0), 0);
  return (bytes / 1e6).toFixed(2);
}
