// Runs the simulation's seeds, or replays one. See docs/simulation.md.
import { Command, InvalidArgumentError } from "commander";
import { availableParallelism } from "node:os";
import { explore, replay } from "../test/simulation/running/explore.js";
import { countsText, failureText, missedText } from "../test/simulation/running/report.js";

const program = new Command("npm run simulate --")
  .option("--seeds <count>", "how many seeds to run", wholeNumber, 100_000)
  .option("--from <seed>", "the first of them", wholeNumber, 1)
  .option("--threads <count>", "how many run at once", wholeNumber, availableParallelism())
  .option("--seed <seed>", "replay this seed alone, with a trace", wholeNumber)
  .option("--faults <list>", "in a replay, only these faults strike", faultList)
  .parse();
const options = program.opts();
if (options.faults && options.seed === undefined) program.error("error: --faults is for a replay. Add --seed.");

const failed = await (options.seed === undefined ? runSeeds(options) : replaySeed(options));
process.exitCode = failed ? 1 : 0;

async function runSeeds({ seeds, from, threads }) {
  console.log(`Running ${seeds} seeds on ${threads} threads.\n`);
  const startedAt = performance.now();
  const { counts, failures } = await explore({ seeds, from, threads });
  const seconds = (performance.now() - startedAt) / 1_000;
  const broken = failures.reduce((sum, failure) => sum + failure.seeds, 0);
  const total = `${seeds} seeds in ${seconds.toFixed(1)} s; ${broken} broke a promise.`;
  console.log([countsText(counts), ...failures.map(failureText), total].join("\n\n"));
  return broken > 0;
}

async function replaySeed({ seed, faults }) {
  const { trace, failure, missed } = await replay({ seed, script: faults });
  const failed = failure !== undefined || missed.length > 0;
  console.log([...trace, ...(failed ? [] : ["Every promise held."])].join("\n"));
  for (const fault of missed) console.error(missedText(fault));
  return failed;
}

function wholeNumber(text) {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It takes a whole number from 1 to 999999999.");
  return Number(text);
}

function faultList(text) {
  const faults = text.split(",").filter(Boolean);
  if (faults.every((fault) => /^[\w ]+#\d+=[\w.-]+$/.test(fault))) return faults;
  throw new InvalidArgumentError("It takes a list as a failure prints it, such as 'worker#1=worker.lies,ci#1=ci.red'.");
}
