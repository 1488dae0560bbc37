// What an iteration costs, through `ralph run`. Each is timed from one worker's start to the next one's.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { dist, gaps, median, project, ratioRow, scratch } from "./shared.js";
import { ralphyIteration } from "./ralphy.js";

const GATE = "true";
const REVIEWER = `wc -c > /dev/null; echo '{"verdict": "REVISE", "summary": "Once more."}'`;
/** It notes when it started and how long its prompt was, outside the project. */
const worker = (log) => `echo "$EPOCHREALTIME $(wc -c)" >> ${log}; echo $EPOCHREALTIME > count.txt`;

export async function* iterations() {
  for (const [files, rounds, most] of [
    [10, 40, 7],
    [50_000, 15, 3],
  ]) {
    const ground = await scratch();
    const cwd = project(ground, files);
    const baseline = perIteration(bare(ground, cwd, rounds));
    const name = `Iteration, ${files.toLocaleString("en")} files`;
    const beside = `; ralphy-cli ${ralphyIteration(ground, cwd, rounds)}`;
    yield ratioRow(name, {
      ms: perIteration(ralph(ground, cwd, { rounds, sandbox: "off" })),
      baseline,
      most,
      beside,
    });
    yield ratioRow(`${name}, in the sandbox`, {
      ms: perIteration(ralph(ground, cwd, { rounds, sandbox: "required" })),
      baseline,
    });
  }
}

export async function* flatness() {
  const ground = await scratch();
  const log = join(ground.folder, "reviews");
  const calls = ralph(ground, project(ground, 10), { rounds: 106, sandbox: "off", reviewer: fussyReviewer(log) });
  const around = (iteration) => perIteration(calls.slice(iteration - 6, iteration + 6));
  yield ratioRow("Iteration 100 against iteration 10: time", { ms: around(100), baseline: around(10), most: 1.2 });
  const sizes = {
    worker: calls.map(({ bytes }) => bytes),
    reviewer: readFileSync(log, "utf8").split("\n").map(Number),
  };
  for (const [role, { 9: early, 99: late }] of Object.entries(sizes)) {
    yield {
      measure: `The same: ${role}'s prompt`,
      figure: `${late} bytes (${(late / early).toFixed(2)}×)`,
      baseline: `${early} bytes`,
      target: "1.2×",
      met: late <= 1.2 * early,
    };
  }
}

/** It notes how long its prompt was, and raises five findings that are new each time. */
function fussyReviewer(log) {
  const finding = `echo "count.txt:1: Fault $RANDOM$RANDOM near $RANDOM$RANDOM and $RANDOM$RANDOM."`;
  return `wc -c >> ${log}; for n in 1 2 3 4 5; do ${finding}; done; echo REVISE`;
}

function ralph({ folder, env }, cwd, { rounds, sandbox, reviewer = REVIEWER }) {
  const log = join(folder, "calls");
  const agents = ["--worker", `command:${worker(log)}`, "--reviewer", `command:${reviewer}`, "--gate", GATE];
  const limits = ["--max-iterations", String(rounds), "--max-calls-per-hour", "0", "--sandbox", sandbox];
  return logged(log, rounds, () => {
    const args = [
      dist("ralph.js"),
      "run",
      `Count, with the sandbox ${sandbox}`,
      "--yes",
      "--json",
      ...agents,
      ...limits,
    ];
    return spawnSync("bash", ["-c", ': > "$0"; exec "$@" --writable-paths "$0"', log, "node", ...args], { cwd, env });
  });
}

/** The least that a loop can do: the same three commands, and one snapshot. */
function bare({ folder, env }, cwd, rounds) {
  const log = join(folder, "calls");
  const script = `
    const { spawnSync } = require("node:child_process");
    const [worker, gate, reviewer] = process.argv.slice(1);
    for (let round = 0; round < ${rounds}; round++) {
      spawnSync("bash", ["-c", worker], { input: "Count" });
      spawnSync("git", ["add", "-A"]);
      spawnSync("git", ["write-tree"]);
      spawnSync("bash", ["-c", gate]);
      spawnSync("bash", ["-c", reviewer], { input: "Review" });
    }`;
  return logged(log, rounds, () => spawnSync("node", ["-e", script, worker(log), GATE, REVIEWER], { cwd, env }));
}

function logged(log, rounds, run) {
  rmSync(log, { force: true });
  const { stderr } = run();
  const lines = readFileSync(log, "utf8").split("\n").filter(Boolean);
  if (lines.length !== rounds) throw new Error(`Expected ${rounds} iterations and saw ${lines.length}.\n${stderr}`);
  return lines.map((line) => line.split(" ")).map(([at, bytes]) => ({ at: at * 1000, bytes: Number(bytes) }));
}

function perIteration(calls) {
  return median(gaps(calls.map(({ at }) => at)));
}
