// What a merge in three iterations costs in runs of the gates and of CI, in requests and in pushes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runJob } from "../../test/support/job.js";
import { counted, expectOutcome, pushes, scene, SHIP, SHIP_THIRD } from "./scene.js";
import { countRow, scratch } from "./shared.js";

const SOURCE = "echo new > $RALPH_ITERATION.txt";
const TEST = 'echo "grep -q new $RALPH_ITERATION.txt" > tests/$RALPH_ITERATION.sh';

export async function* threeIterations() {
  const each = await mergeWith({ worker: `${SOURCE}; ${TEST}` });
  const first = await mergeWith({ worker: `${SOURCE}; if [ $RALPH_ITERATION = 1 ]; then ${TEST}; fi` });
  const none = await mergeWith({ worker: SOURCE });
  yield countRow("Runs of the gates: three iterations that each add a test", each.gateRuns, 6);
  yield countRow("Runs of the gates: only the first of three adds a test", first.gateRuns, 4);
  yield countRow("Requests for a three-iteration merge", none.requests, 60);
  yield countRow("Pushes for a three-iteration merge", none.pushes, 20);
  yield countRow("The same, when each iteration adds a test", each.pushes, 20);

  const worker = `${SOURCE}; echo "exit $((RALPH_ITERATION < 3))" > tests/new.sh`;
  const { ciRunsOnFailing } = await mergeWith({ worker, reviewer: SHIP });
  yield countRow("CI runs on commits whose gates fail, of two such commits", ciRunsOnFailing, 0);
}

async function mergeWith({ worker, reviewer = SHIP_THIRD }) {
  const log = join((await scratch()).folder, "runs");
  const tests = "for each in tests/*.sh; do sh $each || exit 1; done";
  const { github, event, options } = await scene(
    { files: { "a.txt": "old\n", "tests/old.sh": "grep -q old a.txt\n" }, workflows: [{ command: tests }] },
    { worker: `command:${worker}`, reviewer: `command:${reviewer}`, gates: `echo run >> ${log}; ${tests}` },
  );
  expectOutcome(await runJob(github, event, options), "merged");
  await github.ciIdle();
  await github.close();
  return {
    gateRuns: readFileSync(log, "utf8").trim().split("\n").length,
    ciRunsOnFailing: github.runs.filter(({ name, conclusion }) => name !== "Ralph" && conclusion !== "success").length,
    requests: counted(github.requests),
    pushes: pushes(github.requests),
  };
}
