import { join } from "node:path";
import { type Git, openGit } from "../../adapters/git/git.js";
import { readLocalJournal } from "../../adapters/journal/local.js";
import { UsageError } from "../../core/errors.js";
import type { Event } from "../../core/events.js";
import { fold } from "../../core/fold.js";
import type { Run } from "../../core/run.js";
import { oneLine } from "../../content/text/cap.js";
import { type Folder, runningIn } from "../folder.js";
import { folderOfRun } from "../nearest-run.js";
import { type Archive, runsAside, runsIn } from "./runs.js";
import type { CommandRequest } from "../terminal/terminal.js";

/** The flags that say which run is meant. */
export type RunSelection = CommandRequest & { issue?: string; run?: string };

/** The run that a command is about. */
export interface SelectedRun {
  run: Run;
  events: Event[];
  /** Its outcome, or `working` or `interrupted`. */
  state: string;
  snapshots: () => Promise<Git>;
}

/** Without `otherwise`, it is a usage error if there is no run. */
export async function withSelectedRun(
  request: RunSelection,
  use: (selected: SelectedRun) => void | Promise<void>,
  otherwise?: (absent: string) => void,
): Promise<void> {
  const select = (archive: Archive): void | Promise<void> => {
    const selected = choose(archive, request);
    if (selected) return use(selected);
    if (!otherwise) throw new UsageError(archive.absent);
    otherwise(archive.absent);
  };
  if (request.issue === undefined) return select(folderArchive(folderOfRun(request.terminal.env), request));
  const { withIssueArchive } = await import("./issue-archive.js");
  return withIssueArchive(numberIn(request.issue, "--issue"), request, select);
}

export function numberIn(text: string, what: string): number {
  const number = /^#?\d{1,9}$/.test(text.trim()) ? Number(text.trim().replace("#", "")) : NaN;
  if (number >= 1) return number;
  throw new UsageError(`${what} must be a whole number from 1, not "${oneLine(text, 40)}".`);
}

export function stateOfRun({ ending, parked }: Run, live: boolean): string {
  if (ending) return ending.outcome;
  if (parked && parked.reason.code !== "interrupted") return "waiting";
  return live ? "working" : "interrupted";
}

export function noSuchIteration({ iterations }: Run, number: number): UsageError {
  const last = iterations.at(-1)?.number;
  const known = last === undefined ? "None has finished yet" : `The last is ${last}`;
  return new UsageError(`The run has no iteration ${number}. ${known}: see \`ralph status\`.`);
}

function choose(archive: Archive, request: RunSelection): SelectedRun | undefined {
  const { runs, hasCurrent } = archive;
  const number = request.run === undefined ? undefined : numberIn(request.run, "--run");
  if (number !== undefined && number > runs.length && runs.length > 0) {
    throw new UsageError(`There is no run ${number}. The last is ${runs.length}.`);
  }
  const events = number === undefined ? (hasCurrent ? runs.at(-1) : undefined) : runs[number - 1];
  const run = events && fold(events);
  if (!run) return undefined;
  const live = archive.live && hasCurrent && events === runs.at(-1);
  return { run, events, state: stateOfRun(run, live), snapshots: () => archive.snapshots(run) };
}

function folderArchive(folder: Folder, { run }: RunSelection): Archive {
  const current = runsIn(readLocalJournal(folder.journalFile));
  const holder = runningIn(folder);
  return {
    runs: [...(run === undefined ? [] : runsAside(folder)), ...current],
    hasCurrent: current.length > 0,
    live: holder !== undefined && holder !== process.pid,
    absent: "There is no run in this folder. Start one with `ralph run`, or see earlier ones with `ralph history`.",
    snapshots: () => openGit({ gitDir: join(folder.privateDir, "git"), env: folder.ownEnv }),
  };
}
