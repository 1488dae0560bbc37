import { readTranscripts } from "../../adapters/transcripts.js";
import { UsageError } from "../../core/errors.js";
import type { Run } from "../../core/run.js";
import { logOf } from "../../content/reports/lines.js";
import { findFolder } from "../folder.js";
import { repositoryTop } from "../init/project.js";
import { folderOfRun } from "../nearest-run.js";
import { localTime } from "../terminal/terminal.js";
import { type RunSelection, withSelectedRun } from "./selected-run.js";

export function log(request: RunSelection & { json?: boolean; transcript?: boolean }): Promise<void> {
  const { print, printJson } = request.terminal;
  if (request.json && request.transcript)
    throw new UsageError("A transcript is text. Give --json or --transcript, not both.");
  return withSelectedRun(
    request,
    ({ events, run }) =>
      request.transcript
        ? printTranscripts(run, request)
        : request.json
          ? printJson(events)
          : print(logOf(events).flatMap(stamped)),
    (absent) => void (request.json ? process.stderr : process.stdout).write(`${absent}\n`),
  );
}

function printTranscripts({ startedAt }: Run, { issue, terminal: { env, print } }: RunSelection): void {
  const { transcriptsDir } = issue === undefined ? folderOfRun(env) : findFolder(env, repositoryTop(process.cwd()));
  let isAny = false;
  for (const text of readTranscripts(transcriptsDir, startedAt)) {
    print(text.split("\n"));
    isAny = true;
  }
  if (!isAny)
    print(["This machine has no transcript of that run. It keeps those of the last 100 calls that it made here."]);
}

function stamped({ at, lines }: { at: string; lines: string[] }): string[] {
  const time = localTime(at);
  return lines.map((line, index) => `${index === 0 ? time : " ".repeat(time.length)}  ${line}`);
}
