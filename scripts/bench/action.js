// What the action asks of GitHub, of memory and of the user's purse, on the stand-in.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { runJob, startJob } from "../../test/support/job.js";
import { counted, expectOutcome, scene, SHIP } from "./scene.js";
import { countRow, gaps, median, ratioRow, scratch } from "./shared.js";

const PRELOAD = { NODE_OPTIONS: `--require ${JSON.stringify(fileURLToPath(new URL("preload.cjs", import.meta.url)))}` };
const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const FIRST_RELEASE = "1e49ad8";
const FLOODS = {
  "in short lines": `yes ${"x".repeat(84)} | head -c 500000000`,
  "in one line": "head -c 500000000 /dev/zero | tr '\\0' x",
};

export async function* requests() {
  // CI takes a moment, as it does in life, so that its changes are polled and counted.
  const { github, event, options } = await scene(
    { workflows: [{ command: "sleep 5" }] },
    { worker: "command:echo working; echo new > a.txt" },
  );
  let before;
  const onLine = (line) => line === "working" && (before ??= counted(github.requests));
  expectOutcome(await runJob(github, event, { ...options, onLine }), "merged");
  yield countRow("Requests before the first worker starts", before, 8);
  yield countRow("Requests for a one-iteration merge", counted(github.requests), 45);
  await github.close();
}

export async function* waitingHour() {
  const { github, job } = await waitingForCi({ "ci-wait": "1h" });
  const start = github.requests.length;
  process.kill(job.pid, "SIGUSR2");
  expectOutcome(await job.finished, "waiting");
  const hour = github.requests.slice(start);
  const free = hour.filter(({ status }) => status === 304).length;
  yield {
    ...countRow("Counted requests in an hour of unchanged CI, and parking", counted(hour), 60),
    baseline: `${free} free 304s`,
  };
  await github.close();
}

export async function* greenToMerge() {
  const times = [];
  for (const offset of [100, 1_100, 2_100]) {
    const { github, job, run } = await waitingForCi({});
    await sleep(offset);
    let mergedAt;
    github.after("PUT /pulls/{n}/merge", () => void (mergedAt = performance.now()));
    const greenAt = performance.now();
    await run.finish({ conclusion: "success" });
    expectOutcome(await job.finished, "merged");
    times.push((mergedAt - greenAt) / 1000);
    await github.close();
  }
  yield {
    ...countRow("CI green to merge, worst of 3", Math.max(...times).toFixed(1), 5, " s"),
    baseline: `median ${median(times).toFixed(1)} s`,
  };
}

export async function* hostedIterations() {
  const { folder } = await scratch();
  const release = execFileSync("git", ["archive", FIRST_RELEASE, "action.yml", "package.json", "dist"], {
    cwd: PROJECT,
    maxBuffer: Infinity,
  });
  execFileSync("tar", ["-x"], { cwd: folder, input: release });
  const [now, then] = [[], []];
  for (let turn = 0; turn < 3; turn++) {
    now.push(...(await iterationTimes(PROJECT)));
    then.push(...(await iterationTimes(folder)));
  }
  const times = { ms: median(now), baseline: median(then), beside: ` at ${FIRST_RELEASE}`, most: 0.5 };
  yield ratioRow("Iteration in the action, with its pushes and posts", times);
}

async function iterationTimes(action) {
  const log = join((await scratch()).folder, "calls");
  const { github, event, options } = await scene(
    { workflows: [] },
    {
      worker: `command:echo $EPOCHREALTIME | tee a.txt >> ${log}`,
      reviewer: `command:echo '{"verdict": "REVISE"}'`,
      "max-iterations": "10",
    },
  );
  expectOutcome(await runJob(github, event, { ...options, action }), "exhausted");
  await github.close();
  const starts = readFileSync(log, "utf8").trim().split("\n");
  return gaps(starts.map((seconds) => seconds * 1000));
}

export async function* floods() {
  const { folder } = await scratch();
  const env = { ...PRELOAD, BENCH_PEAK_FILE: join(folder, "peak") };
  const peak = async (print) => {
    const { github, event, options } = await scene({}, { worker: `command:${print}; echo new > a.txt` });
    expectOutcome(await runJob(github, event, { ...options, env }), "merged");
    await github.close();
    return Math.round((readFileSync(env.BENCH_PEAK_FILE, "utf8") * 1024) / 1e6);
  };
  const baseline = `${await peak("true")} MB with a silent agent`;
  for (const [how, print] of Object.entries(FLOODS)) {
    yield { ...countRow(`Peak memory while an agent prints 500 MB ${how}`, await peak(print), 150, " MB"), baseline };
  }
}

export async function* paidCalls() {
  const { folder } = await scratch();
  const count = `echo call >> ${join(folder, "calls")}`;
  const { github, event, options } = await scene(
    {},
    {
      worker: `command:${count}; echo $RALPH_ITERATION > a.txt`,
      gates: 'test "$(cat a.txt)" -ge 3',
      reviewer: `command:${count}; if [ $RALPH_ITERATION = 3 ]; then echo '{"verdict": "REVISE"}'; else ${SHIP}; fi`,
    },
  );
  expectOutcome(await runJob(github, event, options), "merged");
  const calls = readFileSync(join(folder, "calls"), "utf8").trim().split("\n").length;
  yield countRow("Paid calls: two failed gates, a REVISE, then SHIP", calls, 6);
  await github.close();
}

/** A job that has its SHIP, and a workflow run that goes on until it is told to finish. */
async function waitingForCi(inputs) {
  const { github, event, options } = await scene({ workflows: [] }, inputs);
  let run;
  github.after("POST /pulls", () => void (run = github.startRun({ sha: github.pull(2).headSha })));
  const job = await startJob(github, event, { ...options, env: PRELOAD });
  await job.waitForLog(/CI has not finished/);
  return { github, job, run };
}
