import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { unifiedDiff } from "../../adapters/git/diff.js";
import { RalphError, UsageError, messageOf } from "../../core/errors.js";
import type { Diff } from "../../core/head.js";
import { overviewPage, reportPage } from "../../content/reports/html/page.js";
import type { TrackRecord } from "../../content/reports/track-record.js";
import { lastCalibration } from "../calibrate/result.js";
import { spansOf } from "./runs.js";
import { findTrees } from "./snapshots.js";
import { type RunSelection, withSelectedRun, type SelectedRun } from "./selected-run.js";
import { traitsOf } from "../../core/subjects.js";

/** Enough to read, and little enough for a browser to lay out. */
const ITERATION_BYTES = 300_000;
const PAGE_BYTES = 3_000_000;

export async function report(request: RunSelection & { output?: string }): Promise<void> {
  const { env, mask, print } = request.terminal;
  const overview = { calibration: lastCalibration(env, mask), record: await recordIfAny(request) };
  const write = (page: string, issue?: number): void => {
    if (request.output === "-") return void process.stdout.write(page);
    try {
      const file = request.output === undefined ? usualPlace(issue) : resolve(request.output);
      writeFileSync(file, page);
      print([`Wrote ${file}`]);
    } catch (error) {
      throw new UsageError(`Ralph cannot write the report: ${messageOf(error)}. Name another file with --output.`);
    }
  };
  const namesRun = request.issue !== undefined || request.run !== undefined;
  return withSelectedRun(
    request,
    async (selected) => {
      const changes = await changesOf(selected, mask);
      write(reportPage({ ...selected, changes, ...overview }), traitsOf(selected.run).issue);
    },
    (overview.calibration ?? overview.record) && !namesRun ? () => write(overviewPage(overview)) : undefined,
  );
}

/** A report needs neither a token nor the network, so without them it only lacks this part. */
async function recordIfAny(request: RunSelection): Promise<TrackRecord | undefined> {
  try {
    const record = await (await import("./stats.js")).readTrackRecord({ ...request, triesOnce: true });
    return record.runs > 0 ? record : undefined;
  } catch (error) {
    if (!(error instanceof RalphError)) throw error;
    if (!(error instanceof UsageError))
      process.stderr.write(`${request.terminal.safe(`The track record is left out. ${error.message}`)}\n`);
    return undefined;
  }
}

/** The journal was masked when it was written. Snapshots were not, and a report gets passed around. */
async function changesOf(
  { events, snapshots }: SelectedRun,
  mask: (text: string) => string,
): Promise<Map<number, Diff>> {
  const [git, spans] = [await snapshots(), spansOf(events)];
  const maxBytes = Math.min(ITERATION_BYTES, Math.floor(PAGE_BYTES / spans.size));
  const changes = new Map<number, Diff>();
  for (const [number, span] of spans) {
    const trees = await findTrees(git, events, span);
    if (!trees) continue;
    const { text, trimmed } = await unifiedDiff(git, trees, maxBytes);
    changes.set(number, { text: mask(text), trimmed });
  }
  return changes;
}

/** The folder ignores itself, or the page would become part of the work that a resumed run snapshots. */
function usualPlace(issue: number | undefined): string {
  const dir = resolve(".ralph", "reports");
  const file = join(dir, issue ? `issue-${issue}.html` : "report.html");
  mkdirSync(dir, { recursive: true });
  // An agent could have left links here.
  for (const path of [file, join(dir, ".gitignore")]) rmSync(path, { force: true });
  writeFileSync(join(dir, ".gitignore"), "*\n");
  return file;
}
