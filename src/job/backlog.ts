import { fold } from "../core/fold.js";
import { placeOf } from "../core/needs-you.js";
import { isReverted } from "../core/after-merge.js";
import { earlierPulls, type Run } from "../core/run.js";
import { isFor, isQuestion, standsAlone, steers } from "./commands.js";
import type { Job } from "./job.js";
import type { Dependencies, Issue, Stored, Wanted } from "./ports.js";

type Reader = Pick<Job, "journals" | "listings" | "issues" | "ports">;

/** An issue or pull request by its number; or, before it has a pull request, a story or a step by its journal. */
export type BacklogItem = { number: number; key?: string } | { number?: undefined; key: string };

export interface Backlog {
  /** Runs that are waiting or were interrupted, and commands that no job has applied. */
  unfinished: BacklogItem[];
  /** The unfinished runs that have stories. */
  parents: Run[];
  /** Where `/ralph ask` or `/ralph review` has had no answer. */
  asked: number[];
  /** Issues with a writer's label that no run has taken up, oldest first. */
  labelled: Issue[];
  dependencies: Dependencies;
  /** The newest run of each journal. */
  runs: Known[];
}

/** What a sweep has to do. It takes a few requests a page of issues, and none an issue. */
export async function readBacklog(job: Reader): Promise<Backlog> {
  const { listings, ports } = job;
  const { stored, unreadable } = await job.journals.readAll();
  const runs = newestRuns(stored);
  const issues = await listings.labelledIssues();
  for (const { key, error } of unreadable) {
    // On a labelled issue it is reported as that issue's failure.
    if (!issues.some(({ number }) => key === `issue-${number}`)) ports.observer.warn(ports.mask(error.message));
  }

  const unfinished = runs
    .filter(isUnfinished)
    .sort((a, b) => a.run.startedAt - b.run.startedAt)
    .map(backlogItemOf);
  const { items, asked } = await unnoticed(job, runs);
  for (const item of items) {
    if (!unfinished.some(({ number }) => number === item.number)) unfinished.push(item);
  }
  const others = issues.filter((issue) => !unfinished.some(({ number }) => number === issue.number));
  const byKey = new Map(runs.map(({ journal, run }) => [journal.key, run]));
  const labelled = await newlyLabelled(job, others, byKey);
  const parents = runs.map(({ run }) => run).filter(({ stories, ending }) => stories.length > 0 && !ending);
  return { unfinished, parents, asked, labelled, dependencies: job.issues.dependencies(issues), runs };
}

export interface Known {
  journal: Stored;
  run: Run;
}

export function newestRuns(stored: Stored[]): Known[] {
  return stored.flatMap((journal) => {
    const run = fold(journal.events);
    return run ? [{ journal, run }] : [];
  });
}

/** A lock on a run that has ended means that its job died before it had said all. */
export function isUnfinished({ journal, run }: Known): boolean {
  if (!run.ending || run.statusOutdated || journal.lock !== undefined || isReverted(run)) return true;
  // A post that GitHub refuses is why a run fails, and must not be tried again at every sweep.
  return run.outbox.length > 0 && run.ending.outcome !== "failed";
}

function backlogItemOf({ journal: { key }, run }: Known): BacklogItem {
  const number = placeOf(run);
  return number === undefined ? { key } : { number, key };
}

/** What people have done whose own job was evicted, or never ran. */
async function unnoticed(
  { listings, ports }: Reader,
  runs: Known[],
): Promise<{ items: BacklogItem[]; asked: number[] }> {
  const byNumber = new Map<number | undefined, Known>();
  for (const known of runs)
    for (const number of [backlogItemOf(known).number, known.run.pull?.number, ...earlierPulls(known.run)])
      byNumber.set(number, known);
  // A run that has started afresh has another pull request, but remembers what was said on the last.
  const heard = new Set(runs.flatMap(({ run }) => [...run.heard]));
  const wanted: Wanted = (command) => {
    const known = byNumber.get(command.on);
    if (known && steers(command)) return isFor(known.run, command);
    return standsAlone(command, ports.clock.now()) && !heard.has(command.id);
  };
  const unmerged = runs.filter(({ run }) => run.ending?.outcome !== "merged");
  const ended = unmerged.flatMap(({ run }) => (run.ending && run.pull?.number) ?? []);
  const inComments = await listings.recentCommands(wanted);
  const commands = [...(inComments ?? []), ...(await listings.recentReviewCommands(wanted, ended))];
  const closed = runs.some(({ run }) => run.ending && run.mayHaveLabel) ? await listings.closedNeedingYou() : [];

  const items = commands.filter(steers).map(({ on }) => {
    const known = byNumber.get(on);
    return known ? backlogItemOf(known) : { number: on };
  });
  const labelled = closed.flatMap((number) => byNumber.get(number) ?? []).filter(({ run }) => run.mayHaveLabel);
  return {
    items: [...items, ...[...labelled, ...(inComments ? [] : unmerged)].map(backlogItemOf)],
    asked: [...new Set(commands.filter(isQuestion).map(({ on }) => on))],
  };
}

async function newlyLabelled(job: Reader, issues: Issue[], runs: Map<string, Run>): Promise<Issue[]> {
  const fresh: Issue[] = [];
  for await (const { issue, by, at } of job.listings.labellings(issues)) {
    const isNew = Date.parse(at) > (runs.get(`issue-${issue.number}`)?.labelledAt ?? 0);
    if (isNew && (await job.issues.canWrite(by))) fresh.push(issue);
  }
  return fresh;
}
