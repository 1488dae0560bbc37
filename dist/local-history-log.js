import {
  localTime
} from "./local-terminal-terminal.js";
import {
  logOf
} from "./content-reports-lines.js";
import "./content-text-triggers.js";
import {
  withSelectedRun
} from "./local-history-selected-run.js";
import "./local-history-runs.js";
import "./package-zod.js";
import "./core-fold.js";
import "./content-text-logs.js";
import "./content-reports-figures.js";
import "./core-spending.js";
import "./local-folder.js";
import "./adapters-git-git.js";
import "./adapters-git-isolation.js";
import "./content-text-digest.js";
import "./adapters-process-paths.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-duration.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/history/log.ts
function log(request) {
  const { print, printJson } = request.terminal;
  return withSelectedRun(
    request,
    ({ events }) => request.json ? printJson(events) : print(logOf(events).flatMap(stamped)),
    (absent) => void (request.json ? process.stderr : process.stdout).write(`${absent}
`)
  );
}
function stamped({ at, lines }) {
  const time = localTime(at);
  return lines.map((line, index) => `${index === 0 ? time : " ".repeat(time.length)}  ${line}`);
}
export {
  log
};
