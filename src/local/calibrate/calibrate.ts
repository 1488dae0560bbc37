import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { openGit } from "../../adapters/git/git.js";
import { Trees } from "../../adapters/git/trees.js";
import { takeLock } from "../../adapters/journal/local-lock.js";
import type { Settings } from "../../config/settings.js";
import { calibrationJson, calibrationLines } from "../../content/reports/calibration.js";
import { plural } from "../../content/reports/figures.js";
import { createRedactor } from "../../content/text/redact.js";
import { secretsIn } from "../../content/text/secrets.js";
import { UsageError } from "../../core/errors.js";
import { dollars } from "../../core/spending.js";
import { commandLines, readConfigFile, terminalSources } from "../config-file.js";
import { findFolder } from "../folder.js";
import { numberIn } from "../history/selected-run.js";
import { repositoryTop } from "../init/project.js";
import { askToStart, DECLINED } from "../run/ask-to-start.js";
import { agentLine, rowLines } from "../run/briefing.js";
import { listenForInterrupt } from "../terminal/interrupt.js";
import type { CommandRequest } from "../terminal/terminal.js";
import { outputOn } from "./output.js";
import { Repository } from "./repository.js";
import { saveResult } from "./result.js";
import { isDone, review, reviewsOf } from "./reviews.js";
import { takeSample } from "./sample.js";
import { borrowObjects } from "./scratch-clone.js";
import type { CalibrationJob } from "./job.js";
import { calibrationSettings } from "./settings.js";
import { Store } from "./store.js";

export type CalibrateOptions = { commits: string; seed: string; profile?: string; yes?: boolean; json?: boolean };

/** A good case, a part left out and a value changed. */
const MOST_CASES_A_COMMIT = 3;
const GO_ON = "Run the same command to go on: no verdict is paid for twice.";

/** `ralph calibrate`. Returns the exit code. */
export async function calibrate(request: CommandRequest & CalibrateOptions): Promise<number> {
  const { terminal, seed } = request;
  const commits = numberIn(request.commits, "--commits");
  const output = outputOn(terminal, request.json);
  const folder = findFolder(terminal.env, repositoryTop(process.cwd()));
  const repository = await Repository.open(folder);
  const { sources, warnings } = terminalSources(readConfigFile(folder.workTree), request);
  const settings = await calibrationSettings(sources, folder);

  const fromFile = commandLines(sources);
  output.tell(...briefing(settings, folder.workTree), ...fromFile);
  warnings.forEach(output.warn);
  const { signal, ...interrupt } = listenForInterrupt({ finish: () => undefined });
  const store = new Store(folder);
  mkdirSync(store.dir, { recursive: true, mode: 0o700 });
  const lock = takeLock(join(store.dir, "lock"));
  if ("heldBy" in lock) {
    throw new UsageError(
      `Ralph is already calibrating here (process ${lock.heldBy}). Wait for it, or stop it with Ctrl-C.`,
    );
  }
  try {
    // The file may be a stranger's, so its commands wait for the answer too. Until they have run, only a bound is known.
    const asksFirst = fromFile.length > 0 && !request.yes;
    const most = commits * MOST_CASES_A_COMMIT * settings.reviewers.length;
    if (asksFirst) output.tell(costWarning(`up to ${plural(most, "reviewer call")}`, settings));
    const git = await openGit({ gitDir: join(store.dir, "git"), env: folder.ownEnv });
    borrowObjects(git, repository.gitDir);
    const redactor = createRedactor(secretsIn(terminal.env));
    const job = { repository, settings, seed, store, trees: new Trees(git), redactor, output, signal };
    if (asksFirst && !(await agrees(job))) return interrupt.exitCode();
    const isWhole = await measure(job, { commits, yes: asksFirst || request.yes });
    return interrupt.exitCode() || (isWhole ? 0 : 1);
  } catch (error) {
    if (!signal.aborted) throw error;
    output.tell(`Interrupted. ${GO_ON}`);
    return interrupt.exitCode();
  } finally {
    output.busy("");
    lock.release();
  }
}

/** False if it stopped with reviews left to do. */
async function measure(job: CalibrationJob, { commits, yes }: { commits: number; yes?: boolean }): Promise<boolean> {
  const { output, settings, signal } = job;
  output.tell("", "Making cases. This runs the gates many times for each commit, and calls no agent.");
  const sample = await takeSample(job, commits);
  const reviews = reviewsOf(job, sample.cases);
  const calls = reviews.filter((one) => !isDone(one)).length;
  const done = reviews.length - calls;

  output.tell("", `${plural(sample.cases.length, "case")} for ${plural(settings.reviewers.length, "reviewer")}.`);
  if (done > 0)
    output.tell(`${plural(done, "verdict")} from before will be used again. To ask afresh, give another --seed.`);
  if (!sample.cases.some(({ damage }) => damage)) {
    output.warn(
      "No bad case was found, so this cannot show how often SHIP is wrong. Check that a gate runs the tests.",
    );
  }
  output.json({ type: "plan", cases: sample.cases.length, calls, done });
  if (calls > 0) output.tell(costWarning(plural(calls, "reviewer call"), settings));
  if (calls > 0 && !(await agrees(job, yes))) return true;

  const stopped = await review(job, reviews);
  const calibration = await saveResult(job, sample, reviews);
  const left = reviews.filter((one) => !isDone(one)).length;
  output.tell(...calibrationLines(calibration), "");
  if (left === 0) output.tell("To see this as a page, run `ralph report`.");
  else
    output.tell(
      ...(signal.aborted ? ["Interrupted."] : stopped ? [stopped] : []),
      `${plural(left, "review")} left. ${GO_ON}`,
    );
  output.json(calibrationJson(calibration));
  return left === 0;
}

async function agrees({ signal, output }: CalibrationJob, yes?: boolean): Promise<boolean> {
  const declined = await askToStart(signal, yes);
  if (declined) output.tell(`No reviewer was called. ${DECLINED.next}`);
  return !declined;
}

function briefing({ reviewers, setup, gates }: Settings, top: string): string[] {
  return rowLines({
    Folder: [`${top} (only read; the work is done in scratch clones)`],
    Reviewer: reviewers.map((agent) => (agent.command ? `${agent.id} is ${agentLine(agent)}` : agentLine(agent))),
    Setup: [setup ?? "none; packages that are installed in the folder are copied"],
    Gates: gates,
  });
}

function costWarning(calls: string, { maxCost }: Settings): string {
  return `This costs money: ${calls}, ${maxCost ? `stopping at ${dollars(maxCost)}` : "with no limit on cost"}.`;
}
