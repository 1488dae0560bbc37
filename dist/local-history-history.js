import {
  stateOfRun
} from "./local-history-selected-run.js";
import {
  folderOfRun
} from "./local-nearest-run.js";
import {
  existingSnapshots,
  runningIn
} from "./local-folder.js";
import {
  localTime,
  table
} from "./local-terminal-terminal.js";
import {
  runCostText
} from "./content-reports-figures.js";
import {
  readLocalJournal,
  runsAside,
  runsIn
} from "./local-history-runs.js";
import {
  fold
} from "./core-fold.js";
import {
  oneLine
} from "./content-text-cap.js";

// src/local/history/history.ts
async function history({ env, print }) {
  const folder = folderOfRun(env);
  const current = runsIn(readLocalJournal(folder.journalFile));
  const live = runningIn(folder) !== void 0;
  const runs = [...runsAside(folder), ...current].flatMap((events, index) => {
    const run = fold(events);
    if (!run) return [];
    const state = stateOfRun(run, live && events === current.at(-1));
    const figures = [String(run.iterations.length), runCostText(run)];
    return [[String(index + 1), localTime(run.startedAt), state, ...figures, oneLine(run.task.title, 60)]];
  });
  const saved = await (await existingSnapshots(folder))?.workspace.saved() ?? [];
  const copies = saved.map(({ at, why }, index) => [`s${index + 1}`, localTime(at), oneLine(why, 100)]);
  if (runs.length === 0) print(["Ralph has no run on record in this folder."]);
  else {
    const how = `Get an iteration back with \`ralph restore ITERATION --run ${runs.length}\`; 0 is the start of the run.`;
    print([...table([["Run", "Started", "State", "Iterations", "Cost", "Task"], ...runs]), "", how]);
  }
  if (copies.length === 0) return;
  print(["", ...table([["Copy", "Saved", "Why"], ...copies])]);
  print(["", `Get one back with \`ralph restore s${copies.length}\`, or beside this folder with \`--to FOLDER\`.`]);
}

export {
  history
};
