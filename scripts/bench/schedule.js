// What the README's schedule costs in a repository where there is nothing to do.
import { parse } from "yaml";
import { startGitHub } from "../../test/support/github/index.js";
import { runJob } from "../../test/support/job.js";
import { readmeWorkflow } from "../../test/support/readme-workflow.js";
import { countRow } from "./shared.js";

const DAYS = 30;

export async function* idleMonth() {
  const jobs = parse(readmeWorkflow()).on.schedule.reduce((sum, { cron }) => sum + DAYS * timesADay(cron), 0);
  const github = await startGitHub({ files: { "a.txt": "old\n" } });
  const start = performance.now();
  const { outputs, log } = await runJob(github, github.scheduleEvent(), { inputs: { gates: "true" } });
  const seconds = (performance.now() - start) / 1000;
  await github.close();
  if (outputs.outcome !== "skipped")
    throw new Error(`Expected skipped and got ${outputs.outcome}.\n${log.slice(-2_000)}`);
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
