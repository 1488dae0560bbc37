import {
  withSelectedRun
} from "./local-history-selected-run.js";
import {
  folderOfRun
} from "./local-nearest-run.js";
import {
  findFolder
} from "./local-folder.js";
import {
  localTime
} from "./local-terminal-terminal.js";
import {
  readTranscripts
} from "./adapters-transcripts.js";
import {
  logOf
} from "./content-reports-lines.js";
import "./content-prompts-feedback.js";
import "./content-text-triggers.js";
import "./content-reports-figures.js";
import "./content-text-logs.js";
import "./adapters-workspace-json-file.js";
import "./local-history-runs.js";
import {
  repositoryTop
} from "./local-init-project.js";
import "./package-zod.js";
import "./adapters-git-git.js";
import "./core-fold.js";
import "./core-run.js";
import "./core-spending.js";
import "./adapters-git-isolation.js";
import "./content-text-digest.js";
import "./core-names.js";
import "./adapters-process-tail.js";
import "./adapters-process-paths.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import {
  UsageError
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/history/log.ts
function log(request) {
  const { print, printJson } = request.terminal;
  if (request.json && request.transcript)
    throw new UsageError("A transcript is text. Give --json or --transcript, not both.");
  return withSelectedRun(
    request,
    ({ events, run }) => request.transcript ? printTranscripts(run, request) : request.json ? printJson(events) : print(logOf(events).flatMap(stamped)),
    (absent) => void (request.json ? process.stderr : process.stdout).write(`${absent}
`)
  );
}
function printTranscripts({ startedAt }, { issue, terminal: { env, print } }) {
  const { transcriptsDir } = issue === void 0 ? folderOfRun(env) : findFolder(env, repositoryTop(process.cwd()));
  let isAny = false;
  for (const text of readTranscripts(transcriptsDir, startedAt)) {
    print(text.split("\n"));
    isAny = true;
  }
  if (!isAny)
    print(["This machine has no transcript of that run. It keeps those of the last 100 calls that it made here."]);
}
function stamped({ at, lines }) {
  const time = localTime(at);
  return lines.map((line, index) => `${index === 0 ? time : " ".repeat(time.length)}  ${line}`);
}
export {
  log
};
