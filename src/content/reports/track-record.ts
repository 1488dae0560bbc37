/** What became of a repository's runs, counted from their journals and from the base's history. */
import { isProven } from "../../core/broken-base-reasons.js";
import { isReverted } from "../../core/after-merge.js";
import type { Event } from "../../core/events.js";
import { fold } from "../../core/fold.js";
import type { Run } from "../../core/run.js";
import { spent } from "../../core/spending.js";
import { traitsOf } from "../../core/subjects.js";
import type { BaseHistory } from "./base-history.js";
import { isRalphsMerge } from "./commits.js";

export interface Tally {
  runs: number;
  mergedWithoutHelp: number;
  mergedAfterHelp: number;
  /** Of those after help: all that a person did was to press the button. */
  mergedByHandUnchanged: number;
  notMerged: number;
  /** Working or waiting. */
  unfinished: number;
  /** Of the merged ones. A merge may be both `reverted` and one of the other two. */
  reverted: number;
  brokeBase: number;
  /** CI failed on it, and it is not known to be the cause. */
  redOnBase: number;
  /** Over the merged runs whose whole cost is known. Null if there is none. */
  medianCostUsd: number | null;
  medianIterations: number | null;
}

export interface TrackRecord extends Tally {
  /** The most frequent first. */
  whyNotMerged: { outcome: string; code: string; why: string; runs: number }[];
  /** A run counts for each agent that took part in it. */
  byWorker: (Tally & { agent: string })[];
  byReviewer: (Tally & { agent: string })[];
}

export interface Sources {
  /** Each journal's runs, oldest first. */
  journals: Event[][][];
  history: BaseHistory;
  /** Where the pull requests' heads are now. */
  heads: ReadonlyMap<number, string>;
}

interface Counted {
  run: Run;
  result: "mergedWithoutHelp" | "mergedAfterHelp" | "notMerged" | "unfinished";
  isUnchanged: boolean;
  reverted: boolean;
  red?: "brokeBase" | "redOnBase";
}

/** A new label may begin the next run before any job has seen that this one's pull request was closed. */
const STARTED_AFRESH = { outcome: "stopped", reason: { code: "pull-closed", why: "The pull request was closed." } };

export function trackRecord(sources: Sources): TrackRecord {
  const all = sources.journals.flatMap((runs) => countJournal(runs, sources));
  const by = (role: string): TrackRecord["byWorker"] => {
    const agentsOf = ({ run }: Counted): string[] =>
      run.calls.flatMap((call) => (call.role === role ? call.agent : []));
    return [...new Set(all.flatMap(agentsOf))]
      .map((agent) => ({ agent, ...tally(all.filter((one) => agentsOf(one).includes(agent))) }))
      .sort((a, b) => b.runs - a.runs);
  };
  const endings = all.flatMap(({ run, result }) => (result === "notMerged" ? (run.ending ?? STARTED_AFRESH) : []));
  const whys = new Map<string, TrackRecord["whyNotMerged"][number]>();
  for (const { outcome, reason } of endings) {
    const key = `${outcome} ${reason.code}`;
    whys.set(key, { outcome, code: reason.code, why: reason.why, runs: (whys.get(key)?.runs ?? 0) + 1 });
  }
  const whyNotMerged = [...whys.values()].sort((a, b) => b.runs - a.runs);
  return { ...tally(all), whyNotMerged, byWorker: by("worker"), byReviewer: by("reviewer") };
}

function countJournal(runs: Event[][], { history, heads }: Sources): Counted[] {
  // A run that follows a merge is folded with what came before it.
  const folded = runs.flatMap((_, index) => fold(runs.slice(0, index + 1).flat()) ?? []);
  return folded.flatMap((run, index): Counted | [] => {
    // A person's pull request is theirs, a revert and a report are what became of another run, and a split issue is its stories.
    if (!traitsOf(run).ownsChange || traitsOf(run).reverts || run.reportsOnly || run.stories.length > 0) return [];
    const pull = run.pull?.number ?? 0;
    const own = { number: pull, base: run.head.base, commit: run.ending?.merge?.commit };
    const landed = history.mergeOf(own);
    if (!landed && run.ending?.outcome !== "merged") {
      const isOver = run.ending !== undefined || index < folded.length - 1;
      return { run, result: isOver ? "notMerged" : "unfinished", isUnchanged: false, reverted: false };
    }
    const byRalph = run.ending?.outcome === "merged" && (!landed || isRalphsMerge(run, landed.message));
    const steered = (runs[index] ?? []).some(isHelp) || (heads.get(pull) ?? run.head.commit) !== run.head.commit;
    const after = folded.filter(({ broke }) => broke?.pull === pull);
    const broke = after[0]?.broke;
    return {
      run,
      result: byRalph && !steered ? "mergedWithoutHelp" : "mergedAfterHelp",
      isUnchanged: !byRalph && !steered && run.headStatus.ships.length > 0,
      reverted: after.some(isReverted) || history.isReverted(own),
      red: broke && (isProven(broke) ? "brokeBase" : "redOnBase"),
    };
  });
}

/** An approval, or a hold that is lifted, is a repository's usual way, and no help. */
function isHelp(event: Event): boolean {
  if (event.type === "moved") return event.why === "person";
  return event.type === "heard" && event.effect === "renew" && event.parent === undefined;
}

function tally(all: Counted[]): Tally {
  const count = (test: (one: Counted) => boolean): number => all.filter(test).length;
  const merged = all.flatMap(({ run, result }) => (result.startsWith("merged") ? run : []));
  const costs = merged.map(({ calls }) => spent(calls)).flatMap(({ costUsd = 0, partial }) => (partial ? [] : costUsd));
  return {
    runs: all.length,
    mergedWithoutHelp: count(({ result }) => result === "mergedWithoutHelp"),
    mergedAfterHelp: count(({ result }) => result === "mergedAfterHelp"),
    mergedByHandUnchanged: count(({ isUnchanged }) => isUnchanged),
    notMerged: count(({ result }) => result === "notMerged"),
    unfinished: count(({ result }) => result === "unfinished"),
    reverted: count(({ reverted }) => reverted),
    brokeBase: count(({ red }) => red === "brokeBase"),
    redOnBase: count(({ red }) => red === "redOnBase"),
    medianCostUsd: median(costs),
    medianIterations: median(merged.map(({ iterations }) => iterations.length)),
  };
}

function median(values: number[]): number | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const [low = 0, high = 0] = [sorted[(values.length - 1) >> 1], sorted[values.length >> 1]];
  return Math.round(((low + high) / 2) * 1e9) / 1e9;
}
