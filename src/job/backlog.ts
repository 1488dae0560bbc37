import { placeOf } from "../core/needs-you.js";
import type { Run } from "../core/run.js";
import { isFor, isQuestion, standsAlone, steers } from "./commands.js";
import type { Job } from "./job.js";
import type { Dependencies, Issue, Summary, Wanted } from "./ports.js";
import { type Known, survey } from "./survey.js";
import { issueTarget } from "./target.js";

type Reader = Pick<Job, "journals" | "listings" | "issues" | "ports">;

/** An issue or pull request by its number; or, before it has a pull request, a story or a step by its journal. */
export type BacklogItem = ({ number: number; key?: string } | { number?: undefined; key: string }) & {
  /** Its run, unless a command is waiting there. */
  known?: Known;
};

export interface Backlog {
  /** Runs that are waiting or were interrupted, and commands that no job has applied. */
  unfinished: BacklogItem[];
  /** The unfinished runs that have stories. */
  parents: Run[];
  /** Where `/ralph ask` or `/ralph review` has had no answer. */
  asked: number[];
  /** The open issues that have the label. */
  issues: Issue[];
  /** Those with a writer's label that no run has taken up, oldest first. */
  labelled: Issue[];
  dependencies: Dependencies;
  summaries: Summary[];
}

/** What a sweep has to do. It takes a few requests a page of issues, and none an issue. */
export async function readBacklog(job: Reader): Promise<Backlog> {
  const { listings, ports } = job;
  const issues = await listings.labelledIssues();
  const {
    summaries,
    unreadable,
    unfinished: going,
  } = await survey(
    job,
    issues.map(({ number }) => issueTarget(number).key),
  );
  for (const { key, error } of unreadable) {
    // On a labelled issue it is reported as that issue's failure.
    if (!issues.some(({ number }) => key === `issue-${number}`)) ports.observer.warn(ports.mask(error.message));
  }

  const unfinished = going
    .sort((a, b) => a.run.startedAt - b.run.startedAt)
    .map((known): BacklogItem => ({ ...backlogItemOf({ key: known.journal.key, place: placeOf(known.run) }), known }));
  const { items, asked } = await unnoticed(job, summaries);
  for (const item of items) {
    const same = unfinished.filter(({ number }) => number === item.number);
    if (same.length === 0) unfinished.push(item);
    for (const other of same) other.known = undefined;
  }
  const others = issues.filter((issue) => !unfinished.some(({ number }) => number === issue.number));
  const labelled = await newlyLabelled(job, others, summaries);
  const parents = going.map(({ run }) => run).filter(({ stories, ending }) => stories.length > 0 && !ending);
  return { unfinished, parents, asked, issues, labelled, dependencies: job.issues.dependencies(issues), summaries };
}

function backlogItemOf({ key, place }: Pick<Summary, "key" | "place">): BacklogItem {
  return place === undefined ? { key } : { number: place, key };
}

/** What people have done whose own job was evicted, or never ran. */
async function unnoticed(
  { listings, ports }: Reader,
  runs: Summary[],
): Promise<{ items: BacklogItem[]; asked: number[] }> {
  const byNumber = new Map<number | undefined, Summary>();
  for (const run of runs) for (const number of [run.place, run.pull, ...run.earlierPulls]) byNumber.set(number, run);
  // A run that has started afresh has another pull request, but remembers what was said on the last.
  const heard = new Set(runs.flatMap((run) => run.heard));
  const wanted: Wanted = (command) => {
    const run = byNumber.get(command.on);
    if (run && steers(command)) return isFor(run, command);
    return standsAlone(command, ports.clock.now()) && !heard.has(command.id);
  };
  const unmerged = runs.filter(({ outcome }) => outcome !== "merged");
  const ended = unmerged.flatMap(({ outcome, pull }) => (outcome === undefined ? [] : (pull ?? [])));
  const inComments = await listings.recentCommands(wanted);
  const commands = [...(inComments ?? []), ...(await listings.recentReviewCommands(wanted, ended))];
  const closed = runs.some((run) => run.outcome && run.mayHaveLabel) ? await listings.closedNeedingYou() : [];

  const items = commands.filter(steers).map(({ on }) => {
    const run = byNumber.get(on);
    return run ? backlogItemOf(run) : { number: on };
  });
  const labelled = closed.flatMap((number) => byNumber.get(number) ?? []).filter((run) => run.mayHaveLabel);
  return {
    items: [...items, ...[...labelled, ...(inComments ? [] : unmerged)].map(backlogItemOf)],
    asked: [...new Set(commands.filter(isQuestion).map(({ on }) => on))],
  };
}

async function newlyLabelled(job: Reader, issues: Issue[], runs: Summary[]): Promise<Issue[]> {
  const labelledAt = new Map(runs.map((run) => [run.key, run.labelledAt]));
  const fresh: Issue[] = [];
  for await (const { issue, by, at } of job.listings.labellings(issues)) {
    const isNew = Date.parse(at) > (labelledAt.get(`issue-${issue.number}`) ?? 0);
    if (isNew && (await job.issues.canWrite(by))) fresh.push(issue);
  }
  return fresh;
}
