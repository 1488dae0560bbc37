import { readLog } from "../../adapters/git/log.js";
import { isRefName } from "../../config/names.js";
import { BaseHistory, type LoggedCommit } from "../../content/reports/base-history.js";
import { plural } from "../../content/reports/figures.js";
import { type TrackRecord, trackRecord } from "../../content/reports/track-record.js";
import {
  agentRows,
  HELP_MEANS,
  mergeFigures,
  RESULT_NAMES,
  RESULTS,
  resultText,
  whyNotRows,
} from "../../content/reports/track-record-text.js";
import { type CommandRequest, table } from "../terminal/terminal.js";
import { withHostedJournals } from "./hosted-journals.js";
import { runsIn } from "./runs.js";

const NO_RUN = "Ralph has no run on record in this repository. Label an issue to start one, or check --journal-refs.";

export async function stats(request: CommandRequest & { json?: boolean }): Promise<void> {
  const { print, printJson } = request.terminal;
  const record = await readTrackRecord(request);
  if (request.json) printJson([record]);
  else print(record.runs === 0 ? [NO_RUN] : linesOf(record));
}

/** It uses git alone, and so none of the API's limit. */
export function readTrackRecord(request: CommandRequest & { triesOnce?: boolean }): Promise<TrackRecord> {
  return withHostedJournals(request, async ({ journals, git, remote }) => {
    const { stored, unreadable } = await journals.readEach([...(await journals.list()).keys()]);
    for (const { error } of unreadable)
      process.stderr.write(`${request.terminal.safe(`Left out: ${error.message}`)}\n`);
    const events = stored.flatMap((journal) => journal.events);
    const bases = events.flatMap((event) => (event.type === "started" && event.branch?.base) || []);
    const log: LoggedCommit[][] = [];
    for (const base of new Set(bases)) {
      const ref = `refs/heads/${base}`;
      const tip = isRefName(ref) && (await remote.fetch(ref, "refs/seen/base", "--filter=tree:0"));
      if (tip) log.push(await readLog(git, ["--topo-order", tip]));
    }
    const heads = events.length > 0 ? await remote.pullHeads() : new Map<number, string>();
    return trackRecord({
      journals: stored.map(({ events }) => runsIn(events)),
      history: new BaseHistory(log.flat()),
      heads,
    });
  });
}

function linesOf(record: TrackRecord): string[] {
  const part = (heading: string, rows: string[][]): string[] =>
    rows.length > 0 ? [heading, ...table(rows).map((line) => `  ${line}`), ""] : [];
  const agents = (role: string, all: TrackRecord["byWorker"]): string[] =>
    part(`By ${role.toLowerCase()}`, all.length > 0 ? agentRows(role, all) : []);
  return [
    ...part(
      plural(record.runs, "run"),
      RESULT_NAMES.map((name) => [RESULTS[name], resultText(record, name)]),
    ),
    ...part("Of the merges", Object.entries(mergeFigures(record))),
    ...part("Why runs were not merged", whyNotRows(record)),
    ...agents("Worker", record.byWorker),
    ...agents("Reviewer", record.byReviewer),
    HELP_MEANS,
    "Cost and iterations are the medians of a merge. To see this as a page, run `ralph report`.",
  ];
}
