/** Looks at CI on the base for Ralph's recent merges. It holds no lock: the journal decides which job gets to act. */
import {
  type BaseCheck,
  failedOf,
  type Judgement,
  isWatched,
  judgeMerge,
  MAX_LATER,
  resultIn,
  WATCH_MS,
  withoutStuck,
} from "../core/broken-base.js";
import { messageOf } from "../core/errors.js";
import { type Cleared, stamp } from "../core/events.js";
import type { Run } from "../core/run.js";
import { traitsOf } from "../core/subjects.js";
import { type Result, without } from "../content/reports/results.js";
import { withErrorReport } from "./handle-issue.js";
import type { Job } from "./job.js";
import type { Summary } from "./ports.js";
import { skips } from "./reasons.js";
import { runWithLock } from "./run-with-lock.js";
import { type Landed, startAfterBreak } from "./start-after-merge.js";
import { type Known, newestRuns, survey } from "./survey.js";
import { ownTarget } from "./target.js";

/** Each commit costs three requests. */
const MAX_EARLIER = 5;
/** By then every workflow of the push has registered. */
const SETTLED_MS = 10 * 60_000;

/** The runs whose merge may be red, oldest first. It takes two requests, or none if nothing was merged lately. */
export async function suspectMerges(job: Job, runs: Summary[], redCommit?: string): Promise<Known[]> {
  const now = job.ports.clock.now();
  const recent = runs
    .flatMap(({ key, watched }) => (watched && now - watched.at < WATCH_MS ? [{ key, ...watched }] : []))
    .sort((a, b) => a.at - b.at);
  if (job.settings.onBrokenBase === "off" || recent.length === 0) return [];
  const red = await job.baseCi.suspects(recent.map(({ merge }) => merge)).catch((error: unknown) => {
    job.ports.observer.warn(job.ports.mask(`CI on the base could not be read. ${messageOf(error)}`));
    return [];
  });
  const keys = recent.filter(({ merge }) => [...red, redCommit].includes(merge.commit)).map(({ key }) => key);
  return newestRuns((await job.journals.readEach(keys)).stored).filter(({ run }) => isWatched(run, now));
}

/** As a sweep does, for those of the recent merges that a job is about. */
export async function checkMergesOf(
  job: Job,
  wanted: (run: Summary) => boolean,
  redCommit?: string,
): Promise<Result[]> {
  if (job.settings.onBrokenBase === "off") return [];
  const { summaries } = await survey(job);
  return checkMerges(job, await suspectMerges(job, summaries.filter(wanted), redCommit));
}

/** Re-runs, reports or reverts what is red. */
export async function checkMerges(job: Job, suspects: Known[]): Promise<Result[]> {
  const results: Result[] = [];
  // A failure that is being run again may be a flake, and must not yet excuse the merges after it.
  const rerunning = new Set<string | undefined>();
  for (const known of suspects) {
    const base = known.run.branch?.base;
    if (job.signal.aborted || rerunning.has(base)) continue;
    const result = await withErrorReport(job, undefined, () => checkMerge(job, known, () => rerunning.add(base)));
    if (result) results.push({ ...result, title: known.run.task.title, number: traitsOf(known.run).number });
  }
  return results;
}

async function checkMerge(job: Job, known: Known, onRerun: () => void): Promise<Result | undefined> {
  const { journal: stored, run } = known;
  const landed = await locate(job, run);
  if (!landed) return clear(job, known, "gone");
  let judgement = await judge(job, run, landed);
  const wait = (isRerun: boolean): Result => without("waiting", skips.redMerge(run.pull?.number ?? 0, { isRerun }));
  if (judgement.is === "to-rerun") {
    if (await job.baseCi.rerun(judgement.checks)) {
      onRerun();
      return wait(true);
    }
    judgement = { is: "red", checks: judgement.checks, doubt: "not-rerun" };
  }
  if (judgement.is === "undecided") return wait(false);
  if (judgement.is === "cleared") {
    const mayBeFlake = judgement.code === "red-before" && (await followsUnjudgedMerge(job, run, landed));
    return mayBeFlake ? undefined : clear(job, known, judgement.code);
  }
  const isSettled = job.ports.clock.now() - (run.endedAt ?? 0) >= SETTLED_MS;
  if (!("checks" in judgement)) return isSettled ? clear(job, known, "green") : undefined;

  const target = ownTarget(stored.key);
  const start = await startAfterBreak(job, target, { run, landed, ...judgement });
  return start ? runWithLock(job, target, { stored, start }) : clear(job, known, "gone");
}

/** Whether another of Ralph's merges came just before, whose failure may yet be run again. */
async function followsUnjudgedMerge(job: Job, own: Run, { parent }: Landed): Promise<boolean> {
  const earlier = (await job.workspace.firstParents(parent, { count: MAX_EARLIER })).map(({ commit }) => commit);
  const { summaries, unfinished } = await survey(job);
  const isRecent = (at: number): boolean => job.ports.clock.now() - at < WATCH_MS;
  if (summaries.some(({ watched }) => watched && earlier.includes(watched.merge.commit) && isRecent(watched.at)))
    return true;
  for (const { run } of unfinished) {
    const { ending, pull, ready, branch } = run;
    if (!pull || branch?.base !== own.branch?.base) continue;
    const isUnjudged = ending
      ? earlier.includes(ending.merge?.commit ?? "") && isWatched({ ...run, outbox: [] }, job.ports.clock.now())
      : // Its job may have died between the merge and the record of it.
        ready && (await job.issues.pullRequest(pull.number)).state === "merged";
    if (isUnjudged) return true;
  }
  return false;
}

/** Nothing, if the merge is no longer on the base. */
async function locate({ branches, workspace }: Job, run: Run): Promise<Landed | undefined> {
  const { commit = "", base } = run.ending?.merge ?? {};
  const tip = await branches.fetch(run.branch?.base ?? "");
  if (!tip || !(await workspace.contains(tip, commit))) return undefined;
  const [merge, parent] = await workspace.firstParents(commit, { count: 2 });
  return merge && parent && { ...merge, parent: base ?? parent.commit, tip };
}

async function judge(job: Job, run: Run, { commit, parent, tip }: Landed): Promise<Judgement> {
  const { baseCi, workspace } = job;
  const times = { since: run.endedAt ?? 0, now: job.ports.clock.now() };
  const checksOn = async (each: string): Promise<BaseCheck[]> =>
    withoutStuck(await baseCi.checksOn(each, run.branch?.base ?? ""), times);
  const own = await checksOn(commit);
  const failed = failedOf(own);
  const toMend = run.broke?.checks.map(({ id }) => id) ?? [];
  const [earlier, later]: [BaseCheck[][], BaseCheck[][]] = [[], []];
  if (failed.length === 0) return judgeMerge({ own, earlier, later, farBehind: false, onPull: [], toMend });

  for (const each of await workspace.firstParents(parent, { count: MAX_EARLIER })) {
    earlier.push(await checksOn(each.commit));
    if (failed.every(({ identity }) => earlier.some((checks) => resultIn(checks, identity)))) break;
  }
  const since = await workspace.firstParents(tip, { since: commit });
  for (const each of since.slice(0, MAX_LATER)) later.push(await checksOn(each.commit));
  const onPull = await baseCi.jobsOnPull(run.head.commit);
  return judgeMerge({ own, earlier, later, farBehind: since.length > MAX_LATER, onPull, toMend });
}

/** So that no later sweep pays for the same answer. */
async function clear({ journals, ports }: Job, known: Known, code: Cleared["code"]): Promise<undefined> {
  const event = stamp({ type: "cleared", code }, ports.clock.now());
  await (await journals.take(known.journal))?.release([event]);
  ports.observer.event(event, known.run);
  return undefined;
}
