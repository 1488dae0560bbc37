/** What all the journals hold, without fetching those that are known to be finished. */
import { isReverted } from "../core/after-merge.js";
import { isWatched } from "../core/broken-base.js";
import { RalphError } from "../core/errors.js";
import { fold } from "../core/fold.js";
import { placeOf } from "../core/needs-you.js";
import { earlierPulls, type Run } from "../core/run.js";
import { listenerOf } from "./commands.js";
import type { Job } from "./job.js";
import type { ReadJournals, Stored, Summary } from "./ports.js";

export interface Known {
  journal: Stored;
  run: Run;
}

export interface Survey extends Pick<ReadJournals, "unreadable"> {
  summaries: Summary[];
  unfinished: Known[];
}

/** A repository with few runs needs no index, and a sweep need not push for each one that has ended. */
const MIN_TO_SAVE = 20;
/** Where many are not in the index, as after an upgrade, a job stops once half a batch are finished, so that none pays for them all. */
const BATCH = 100;

/** The journals of `wanted` are in it however many are missing from the index. */
export async function survey(
  { journals, ports }: Pick<Job, "journals" | "ports">,
  wanted: string[] = [],
): Promise<Survey> {
  const commits = await journals.list();
  const index = commits.size >= MIN_TO_SAVE ? await journals.readIndex() : undefined;
  const finished = index?.summaries.filter(({ key, commit }) => commits.get(key) === commit) ?? [];
  const indexed = new Set(finished.map(({ key }) => key));
  const missing = [...commits.keys()].filter((key) => !indexed.has(key)).sort(likeliestUnfinishedFirst);
  const first = new Set(wanted);
  const [keys, others] = [missing.filter((key) => first.has(key)), missing.filter((key) => !first.has(key))];

  const found: Omit<Survey, "summaries"> = { unfinished: [], unreadable: [] };
  const summarize = (known: Known): Summary => summaryOf(known, ports.clock.now());
  while (keys.length > 0 || (others.length > 0 && finished.length - indexed.size < BATCH / 2)) {
    const { stored, unreadable } = await journals.readEach([...keys.splice(0), ...others.splice(0, BATCH)]);
    const runs = newestRuns(stored);
    found.unreadable.push(...unreadable);
    found.unfinished.push(...runs.filter(isUnfinished));
    finished.push(...runs.filter((known) => !isUnfinished(known)).map(summarize));
  }
  if (finished.length - indexed.size >= MIN_TO_SAVE) {
    await index?.save(finished).catch((error: unknown) => {
      if (!(error instanceof RalphError)) throw error;
    });
  }
  return { ...found, summaries: [...finished, ...found.unfinished.map(summarize)] };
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

function summaryOf({ journal: { key, commit }, run }: Known, now: number): Summary {
  const { ending, endedAt: at = 0, branch, pull, mayHaveLabel, labelledAt } = run;
  const merge = isWatched(run, now) ? ending?.merge : undefined;
  return {
    ...{ key, commit, place: placeOf(run), pull: pull?.number, earlierPulls: earlierPulls(run) },
    ...{ outcome: ending?.outcome, mayHaveLabel, labelledAt, ...listenerOf(run) },
    watched: merge && { merge, base: branch?.base ?? "", at },
  };
}

/** Issues come last, since a sweep asks for those that have the label. */
function likeliestUnfinishedFirst(a: string, b: string): number {
  const numberOf = (key: string): number => Number(/-(\d+)$/.exec(key)?.[1] ?? 0);
  return Number(a.startsWith("issue-")) - Number(b.startsWith("issue-")) || numberOf(b) - numberOf(a);
}
