import { readLocalJournal } from "../../adapters/journal/local.js";
import { fold } from "../../core/fold.js";
import { runCostText } from "../../content/reports/figures.js";
import { oneLine } from "../../content/text/cap.js";
import { existingSnapshots, runningIn } from "../folder.js";
import { folderOfRun } from "../nearest-run.js";
import { localTime, table, type Terminal } from "../terminal/terminal.js";
import { runsAside, runsIn } from "./runs.js";
import { stateOfRun } from "./selected-run.js";

/** All that can be looked at or got back in this folder. */
export async function history({ env, print }: Terminal): Promise<void> {
  const folder = folderOfRun(env);
  const current = runsIn(readLocalJournal(folder.journalFile));
  const live = runningIn(folder) !== undefined;
  const runs = [...runsAside(folder), ...current].flatMap((events, index) => {
    const run = fold(events);
    if (!run) return [];
    const state = stateOfRun(run, live && events === current.at(-1));
    const figures = [String(run.iterations.length), runCostText(run)];
    return [[String(index + 1), localTime(run.startedAt), state, ...figures, oneLine(run.task.title, 60)]];
  });
  const saved = (await (await existingSnapshots(folder))?.workspace.saved()) ?? [];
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
