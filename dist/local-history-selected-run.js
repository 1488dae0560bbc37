import {
  folderOfRun
} from "./local-nearest-run.js";
import {
  runningIn
} from "./local-folder.js";
import {
  readLocalJournal,
  runsAside,
  runsIn
} from "./local-history-runs.js";
import {
  openGit
} from "./adapters-git-git.js";
import {
  fold
} from "./core-fold.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  UsageError
} from "./core-errors.js";

// src/local/history/selected-run.ts
import { join } from "node:path";
async function withSelectedRun(request, use, otherwise) {
  const select = (archive) => {
    const selected = choose(archive, request);
    if (selected) return use(selected);
    if (!otherwise) throw new UsageError(archive.absent);
    otherwise(archive.absent);
  };
  if (request.issue === void 0) return select(folderArchive(folderOfRun(request.terminal.env), request));
  const { withIssueArchive } = await import("./local-history-issue-archive.js");
  return withIssueArchive(numberIn(request.issue, "--issue"), request, select);
}
function numberIn(text, what) {
  const number = /^#?\d{1,9}$/.test(text.trim()) ? Number(text.trim().replace("#", "")) : NaN;
  if (number >= 1) return number;
  throw new UsageError(`${what} must be a whole number from 1, not "${oneLine(text, 40)}".`);
}
function stateOfRun({ ending, parked }, live) {
  if (ending) return ending.outcome;
  if (parked && parked.reason.code !== "interrupted") return "waiting";
  return live ? "working" : "interrupted";
}
function noSuchIteration({ iterations }, number) {
  const last = iterations.at(-1)?.number;
  const known = last === void 0 ? "None has finished yet" : `The last is ${last}`;
  return new UsageError(`The run has no iteration ${number}. ${known}: see \`ralph status\`.`);
}
function choose(archive, request) {
  const { runs, hasCurrent } = archive;
  const number = request.run === void 0 ? void 0 : numberIn(request.run, "--run");
  if (number !== void 0 && number > runs.length && runs.length > 0) {
    throw new UsageError(`There is no run ${number}. The last is ${runs.length}.`);
  }
  const events = number === void 0 ? hasCurrent ? runs.at(-1) : void 0 : runs[number - 1];
  const run = events && fold(events);
  if (!run) return void 0;
  const live = archive.live && hasCurrent && events === runs.at(-1);
  return { run, events, state: stateOfRun(run, live), snapshots: () => archive.snapshots(run) };
}
function folderArchive(folder, { run }) {
  const current = runsIn(readLocalJournal(folder.journalFile));
  const holder = runningIn(folder);
  return {
    runs: [...run === void 0 ? [] : runsAside(folder), ...current],
    hasCurrent: current.length > 0,
    live: holder !== void 0 && holder !== process.pid,
    absent: "There is no run in this folder. Start one with `ralph run`, or see earlier ones with `ralph history`.",
    snapshots: () => openGit({ gitDir: join(folder.privateDir, "git"), env: folder.ownEnv })
  };
}

export {
  withSelectedRun,
  numberIn,
  stateOfRun,
  noSuchIteration
};
