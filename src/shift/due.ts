import {
  labelledIssues,
  lastLabellings,
  listDependencies,
  openDependencies,
  recentComments,
} from "../github/backlog.js";
import { commandsIn, isRecent } from "../github/commands.js";
import { isFor } from "../github/inbox.js";
import { findLabelling, type Issue } from "../github/issues.js";
import type { Stored } from "../journal/hosted.js";
import { fold } from "../loop/fold.js";
import type { Run } from "../loop/run.js";
import type { Shift } from "./shift.js";

/** An issue or pull request by its number; or, before it has a pull request, a story or a step by its journal. */
export type Due = { number: number; key?: string } | { number?: undefined; key: string };

export interface Backlog {
  /** Runs that are waiting or were interrupted, and commands that nobody has obeyed. */
  unfinished: Due[];
  /** Issues with a writer's label that no run has taken up, oldest first. */
  labelled: Issue[];
  /** Whether each issue is open, as far as is known. */
  open: Map<number, boolean>;
}

/** What a sweep has to do. It takes a few requests a page of issues, and none an issue. */
export async function readBacklog(shift: Shift): Promise<Backlog> {
  const { hub, settings } = shift;
  const { stored, unreadable } = await shift.journals.readAll();
  const runs = stored.flatMap((journal) => {
    const run = fold(journal.events);
    return run ? [{ journal, run }] : [];
  });
  const issues = await labelledIssues(hub, settings.label);
  for (const { key, error } of unreadable) {
    // On a labelled issue it is reported as that issue's failure.
    if (!issues.some(({ number }) => key === `issue-${number}`)) hub.warn(error.message);
  }

  const due = runs
    .filter(isUnfinished)
    .sort((a, b) => a.run.startedAt - b.run.startedAt)
    .map(dueOf);
  for (const item of await withCommands(shift, runs)) {
    if (!due.some(({ number }) => number === item.number)) due.push(item);
  }
  const others = issues.filter((issue) => !due.some(({ number }) => number === issue.number));
  const byKey = new Map(runs.map(({ journal, run }) => [journal.key, run]));
  const labelled = await newlyLabelled(shift, others, byKey);
  const open = new Map(issues.map(({ number }) => [number, true]));
  await listDependencies(hub, labelled, open);
  return { unfinished: due, labelled, open };
}

export function blockersOf({ hub }: Shift, issue: Issue, { open }: Backlog): Promise<number[]> {
  return openDependencies(hub, issue, open);
}

interface Known {
  journal: Stored;
  run: Run;
}

/** A lock on a run that has ended means that its job died before it had said all. */
export function isUnfinished({ journal, run }: Known): boolean {
  if (!run.ending || run.statusOwed || journal.lock !== undefined) return true;
  // A post that GitHub refuses is why a run fails, and must not be tried again at every sweep.
  return run.outbox.length > 0 && run.ending.outcome !== "failed";
}

export function dueOf({ journal: { key }, run }: Known): Due {
  const number = "number" in run.subject ? run.subject.number : run.pull?.number;
  return number === undefined ? { key } : { number, key };
}

/** Commands whose own job was evicted, or never ran. */
async function withCommands({ hub }: Shift, runs: Known[]): Promise<Due[]> {
  const comments = await recentComments(hub);
  if (!comments) return runs.filter(({ run }) => run.ending?.outcome !== "merged").map(dueOf);

  const byNumber = new Map<number | undefined, Known>();
  for (const known of runs)
    for (const number of [dueOf(known).number, known.run.pull?.number]) byNumber.set(number, known);
  // A run that has started afresh has another pull request, but remembers what was said on the last.
  const heard = new Set(runs.flatMap(({ run }) => [...run.heard]));
  const commands = await commandsIn(hub, comments, (command) => {
    const known = byNumber.get(command.on);
    return known ? isFor(known.run, command) : isRecent(command) && !heard.has(command.id);
  });
  return commands.map(({ on }) => {
    const known = byNumber.get(on);
    return known ? dueOf(known) : { number: on };
  });
}

async function newlyLabelled({ hub, settings }: Shift, issues: Issue[], runs: Map<string, Run>): Promise<Issue[]> {
  const labellings = issues.length > 0 ? await lastLabellings(hub, settings.label) : undefined;
  const fresh: Issue[] = [];
  for (const issue of issues) {
    const last = labellings?.get(issue.number) ?? (await findLabelling(hub, issue.number, settings.label));
    const run = runs.get(`issue-${issue.number}`);
    if (last && Date.parse(last.at) > (run?.labelledAt ?? 0) && (await hub.accounts.canWrite(last.by)))
      fresh.push(issue);
  }
  return fresh;
}
