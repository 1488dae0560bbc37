import type { Event } from "../../../core/events.js";
import type { Diff } from "../../../core/head.js";
import type { Run } from "../../../core/run.js";
import { formatDuration } from "../../text/duration.js";
import { runCostText, tokensText } from "../figures.js";
import { doing, reasonOf } from "../run-state.js";
import type { TrackRecord } from "../track-record.js";
import { CALIBRATION_STYLE, type CalibrationReport, calibrationSection } from "./calibration.js";
import { costChart } from "./chart.js";
import { findingsTable } from "./findings.js";
import { iterationView } from "./iteration.js";
import { link, type Markup, markup, type Part, quotation } from "./markup.js";
import { STYLE } from "./style.js";
import { moment, timeline } from "./timeline.js";
import { TRACK_RECORD_STYLE, trackRecordSection } from "./track-record.js";

/** What is known of the whole repository. */
export interface Overview {
  record?: TrackRecord;
  calibration?: CalibrationReport;
}

export interface Report extends Overview {
  run: Run;
  /** The events of that run alone. */
  events: readonly Event[];
  /** Its outcome, or `working` or `interrupted`. */
  state: string;
  /** By iteration. One is absent when its files can no longer be had. */
  changes: ReadonlyMap<number, Diff>;
}

const TONES: Record<string, string> = {
  ...{ merged: "good", shipped: "good" },
  ...{ blocked: "bad", stuck: "bad", exhausted: "bad", failed: "bad" },
};

export function reportPage({ run, events, state, changes, ...overview }: Report): string {
  const iterations = run.iterations.map((iteration) => {
    const calls = run.calls.filter((call) => call.iteration === iteration.number);
    return iterationView(iteration, calls, changes.get(iteration.number));
  });
  const body = markup`<p class="quiet">Ralph's report · started ${moment(run.startedAt)}</p>
<h1>${run.task.title}</h1>
${totals(run, state)}
${stateView(run, state)}
${Boolean(run.task.body.trim()) && markup`<details><summary>The task</summary>${quotation(run.task.body)}</details>`}
<h2>Timeline</h2>
${timeline(events)}
<h2>Cost per iteration</h2>
${costChart(run.calls)}
<h2>Findings</h2>
${findingsTable(run)}
<h2>Iterations</h2>
${iterations.length > 0 ? iterations : markup`<p class="quiet">None has finished yet.</p>`}
${overviewSections(overview)}`;
  return page(run.task.title, body);
}

/** For a folder that has no run of its own. */
export function overviewPage(overview: Overview): string {
  return page("report", markup`<h1>Ralph's report</h1>\n${overviewSections(overview)}`);
}

function overviewSections({ record, calibration }: Overview): Part {
  return [record && trackRecordSection(record), calibration && calibrationSection(calibration)];
}

/** One page that needs no other file. It has no script, and its policy forbids every request. */
function page(title: string, body: Markup): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ralph: ${title}</title>
<style>${STYLE}${CALIBRATION_STYLE}${TRACK_RECORD_STYLE}</style>
</head>
<body>
${body}
</body>
</html>
`.source;
}

function totals(run: Run, state: string): Markup {
  const figures: Record<string, Part> = {
    State: markup`<span class="${TONES[state]}">${state}</span>`,
    Iterations: run.iterations.length,
    Time: formatDuration(run.ms),
    Cost: runCostText(run),
    Tokens: tokensText(run.calls),
    ...(run.pull && { "Pull request": link(run.pull.url, `#${run.pull.number}`) }),
  };
  return markup`<dl>${Object.entries(figures).map(([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

function stateView(run: Run, state: string): Part {
  const reason = reasonOf(run);
  if (!reason) return state === "working" && markup`<p>${doing(run)}</p>`;
  const { why, detail, next, link: url } = reason;
  return markup`<p>${why}</p>${quotation(detail)}<p><b>Next:</b> ${next} ${url !== undefined && link(url)}</p>`;
}
