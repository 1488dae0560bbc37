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

type Made = CommitCases & { commit: Commit };

/** After so many in a row that add nothing, the gates do not fit the older history, or this machine. */
const MAX_IN_VAIN = 15;
const OUTPUT_BYTES = 1_500;

export async function takeSample(job: CalibrationJob, wanted: number): Promise<Sample> {
  const { repository, settings, trees, output, signal, seed } = job;
  const history = new History(trees, settings.gates);
  const made: Made[] = [];
  const passedOver: PassedOver[] = [];
  let used: Made[] = [];
  let inVain = 0;
  for await (const commit of history.commits(repository.head)) {
    signal.throwIfAborted();
    const subject = withoutMergeSubject(commit.message).split("\n", 1).join();
    output.tell(`[${used.length + 1}/${wanted}] ${commit.id.slice(0, 7)} ${oneLine(subject, 70)}`);
    const result = await casesOf(job, commit);
    // The first failure usually explains the rest.
    tellOf(job, commit, { result, withOutput: passedOver.length === 0 });
    if ("why" in result) passedOver.push(result);
    else {
      made.push({ ...result, commit });
      await history.skipWithin(commit);
    }
    const before = used.length;
    used = balanced(made, wanted);
    inVain = used.length > before ? 0 : inVain + 1;
    if (used.length === wanted || inVain === MAX_IN_VAIN) break;
  }
  // Good cases alone still show what a reviewer holds up.
  if (used.length === 0) used = made.slice(0, wanted);

  const reasons = [...history.unsuitable].map(([reason, count]) => `${UNSUITABLE[reason]} (${count})`);
  if (passedOver.length > 0) reasons.push(`the gates or setup fail (${passedOver.length})`);
  if (made.length > used.length) reasons.push(`no bad case, and enough such are used (${made.length - used.length})`);
  if (used.length === 0) {
    throw new UsageError(`There is no usable commit: ${reasons.join("; ")}. ${await cureFor(job, passedOver)}`);
  }
  if (reasons.length > 0) output.tell(`Commits passed over: ${reasons.join("; ")}.`);
  if (used.length < wanted)
    output.tell(`Ralph found only ${plural(used.length, "usable commit")} of the ${wanted} wanted.`);

  const commits = used.map(({ commit }) => commit);
  const tasks = await tasksOf(job, commits);
  const all = used.flatMap(({ commit, cases }, index) => cases.map((one) => ({ ...one, commit, task: tasks[index]! })));
  return {
    cases: shuffled(all, seed, ({ commit, tree }) => commit.id + tree),
    stoppedByGates: used.reduce((sum, { stopped }) => sum + stopped, 0),
  };
}

/**
 * The commits with a bad case, and as many others as leave one bad case for every two commits. A run of refactorings would
 * otherwise be paid for, and say nothing of wrong SHIPs.
 */
export function balanced<T extends Pick<CommitCases, "cases">>(made: T[], wanted: number): T[] {
  const withBad = made.filter(({ cases }) => cases.length > 1);
  const bad = withBad.reduce((sum, { cases }) => sum + cases.length - 1, 0);
  return [...withBad, ...made.filter(({ cases }) => cases.length === 1)].slice(0, Math.min(wanted, 2 * bad));
}

function tellOf(
  { output }: CalibrationJob,
  { id }: Commit,
  { result, withOutput }: { result: CommitCases | PassedOver; withOutput: boolean },
): void {
  if ("why" in result) {
    const printed = withOutput ? capTail(result.output ?? "", OUTPUT_BYTES).split("\n") : [];
    output.tell(`  Passed over: ${result.why}`, ...printed.filter(Boolean).map((line) => `  | ${line}`));
    return output.json({ type: "passed-over", commit: id, why: result.why });
  }
  const bad = result.cases.length - 1;
  output.tell(`  1 good case, ${bad} bad, and ${result.stopped} that the gates stop.`);
  output.json({ type: "commit", commit: id, bad, stoppedByGates: result.stopped });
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
