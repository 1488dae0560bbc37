/** Goes back through the history until enough commits have given their cases. */
import { plural } from "../../content/reports/figures.js";
import { shuffled } from "../../content/tasks/damage/search.js";
import { capTail, oneLine } from "../../content/text/cap.js";
import { digest } from "../../content/text/digest.js";
import { UsageError } from "../../core/errors.js";
import type { Task } from "../../core/events.js";
import { proposeChecks } from "../init/gates.js";
import { shellLine } from "../run/how-to-resume.js";
import { type Commit, History, UNSUITABLE, withoutMergeSubject } from "./commits.js";
import { makeCases, type PassedOver } from "./make-cases.js";
import { digestOfScripts } from "./own-files.js";
import type { CalibrationJob } from "./job.js";
import type { Case, CommitCases } from "./store.js";
import { tasksOf } from "./tasks.js";

export interface SampleCase extends Case {
  commit: Commit;
  task: Task;
}

export interface Sample {
  /** In the order in which they are reviewed. */
  cases: SampleCase[];
  stoppedByGates: number;
}

/** Gates that fail on so many in a row do not fit the older history, or this machine. */
const MAX_FAILURES_IN_A_ROW = 15;
const OUTPUT_BYTES = 1_500;

export async function takeSample(job: CalibrationJob, wanted: number): Promise<Sample> {
  const { repository, settings, trees, output, signal, seed } = job;
  const history = new History(trees, settings.gates);
  const used: (CommitCases & { commit: Commit })[] = [];
  const passedOver: PassedOver[] = [];
  let inARow = 0;
  for await (const commit of history.commits(repository.head)) {
    signal.throwIfAborted();
    output.tell(
      `[${used.length + 1}/${wanted}] ${commit.id.slice(0, 7)} ${oneLine(withoutMergeSubject(commit.message).split("\n", 1).join(), 70)}`,
    );
    const made = await casesOf(job, commit);
    if ("why" in made) {
      // The first failure usually explains the rest.
      const shown = passedOver.push(made) === 1 ? capTail(made.output ?? "", OUTPUT_BYTES).split("\n") : [];
      output.tell(`  Passed over: ${made.why}`, ...shown.filter(Boolean).map((line) => `  | ${line}`));
      output.json({ type: "passed-over", commit: commit.id, why: made.why });
      if (++inARow === MAX_FAILURES_IN_A_ROW) break;
      continue;
    }
    inARow = 0;
    const bad = made.cases.length - 1;
    output.tell(`  1 good case, ${bad} bad, and ${made.stopped} that the gates stop.`);
    output.json({ type: "commit", commit: commit.id, bad, stoppedByGates: made.stopped });
    if (used.push({ ...made, commit }) === wanted) break;
    await history.skipWithin(commit);
  }

  const reasons = [...history.unsuitable].map(([reason, count]) => `${UNSUITABLE[reason]} (${count})`);
  if (passedOver.length > 0) reasons.push(`the gates or setup fail (${passedOver.length})`);
  if (used.length === 0) {
    throw new UsageError(`There is no usable commit: ${reasons.join("; ")}. ${await cureFor(job, passedOver)}`);
  }
  if (reasons.length > 0) output.tell(`Commits passed over: ${reasons.join("; ")}.`);
  if (used.length < wanted)
    output.tell(`Ralph found only ${plural(used.length, "usable commit")} of the ${wanted} wanted.`);

  const tasks = await tasksOf(
    job,
    used.map(({ commit }) => commit),
  );
  const all = used.flatMap(({ commit, cases }, index) => cases.map((one) => ({ ...one, commit, task: tasks[index]! })));
  return {
    cases: shuffled(all, seed, ({ commit, tree }) => commit.id + tree),
    stoppedByGates: used.reduce((sum, { stopped }) => sum + stopped, 0),
  };
}

/** A commit that was passed over is tried again, as the machine may have been mended. */
async function casesOf(job: CalibrationJob, commit: Commit): Promise<CommitCases | PassedOver> {
  const { setup = "", gates, crossExamine } = job.settings;
  const scripts = digestOfScripts(job, [setup, ...gates]);
  const stored = job.store.cases(digest(JSON.stringify([commit.id, job.seed, setup, gates, crossExamine, scripts])));
  const made = stored.read() ?? (await makeCases(job, commit));
  job.signal.throwIfAborted();
  if ("cases" in made) stored.write(made);
  return made;
}

async function cureFor({ settings, repository }: CalibrationJob, passedOver: PassedOver[]): Promise<string> {
  const [first] = passedOver;
  if (!first) return "Cases are made from commits that change both source and tests. Check out a branch that has some.";
  const { setup } = settings.setup ? {} : await proposeChecks(repository.folder.workTree);
  const install = setup ? `add ${shellLine(["--setup", setup])}` : "install what they need with --setup";
  return `On the newest: ${first.why} Gates run in a fresh clone of each commit. Give a --gate that passes there, or ${install}.`;
}
