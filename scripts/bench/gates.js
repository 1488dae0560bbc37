// How often the action runs a repository's gates, on the stand-in.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startGitHub } from "../../test/support/github/index.js";
import { runJob } from "../../test/support/job.js";
import { countRow, scratch } from "./shared.js";

const SOURCE = "echo new > $RALPH_ITERATION.txt";
const TEST = 'echo "grep -q new $RALPH_ITERATION.txt" > tests/$RALPH_ITERATION.sh';

export async function* gateRuns() {
  yield countRow("Runs of the gates: three iterations that each add a test", await runsWith(`${SOURCE}; ${TEST}`), 6);
  const firstOnly = `${SOURCE}; if [ $RALPH_ITERATION = 1 ]; then ${TEST}; fi`;
  yield countRow("Runs of the gates: only the first of three adds a test", await runsWith(firstOnly), 4);
}

async function runsWith(worker) {
  const runs = join((await scratch()).folder, "runs");
  const files = { "a.txt": "old\n", "tests/old.sh": "grep -q old a.txt\n" };
  const github = await startGitHub({ files, workflows: [{ command: "true" }] });
  const event = await github.as("maintainer").openIssue({ title: "Add three files", labels: ["ralph"] });
  const inputs = {
    worker: `command:${worker}`,
    reviewer: "command:if [ $RALPH_ITERATION = 3 ]; then echo SHIP; else echo REVISE; fi",
    gates: `echo run >> ${runs}; for each in tests/*.sh; do sh $each || exit 1; done`,
    ...{ "github-token": github.personalToken(), sandbox: "off", "ci-settle": "0s" },
  };
  const { outputs, log } = await runJob(github, event, { inputs });
  await github.close();
  if (outputs.outcome !== "merged")
    throw new Error(`Expected merged and got ${outputs.outcome}.\n${log.slice(-2_000)}`);
  return readFileSync(runs, "utf8").trim().split("\n").length;
}
