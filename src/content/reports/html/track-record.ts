import { plural } from "../figures.js";
import type { Tally, TrackRecord } from "../track-record.js";
import {
  agentRows,
  HELP_MEANS,
  mergeFigures,
  RESULT_NAMES,
  RESULTS,
  resultText,
  whyNotRows,
} from "../track-record-text.js";
import { Markup, markup, type Part } from "./markup.js";

export const TRACK_RECORD_STYLE = new Markup(`
.results { display: flex; gap: 2px; height: 1.6rem; margin: .6rem 0; }
td .results { height: .6rem; margin: .2rem 0 0; }
.mergedWithoutHelp { background: var(--gates); }
.mergedAfterHelp { background: var(--worker); }
.notMerged { background: var(--reviewer); }
.unfinished { background: var(--line); }
.legend.lines span { display: block; color: inherit; }
.wide { overflow-x: auto; margin: .8rem 0; }
.wide th, .wide td { width: auto; white-space: nowrap; font-variant-numeric: tabular-nums; }
.wide td:first-child { width: 30%; min-width: 10rem; }
`);

export function trackRecordSection(record: TrackRecord): Markup {
  const legend = RESULT_NAMES.map(
    (name) => markup`<span><i class="${name}"></i>${RESULTS[name]}: <b>${resultText(record, name)}</b></span>`,
  );
  const figures = Object.entries(mergeFigures(record));
  const whyNot = whyNotRows(record).map(([runs, ending, why]) => markup`<li>${runs}: <b>${ending}</b>. ${why}</li>`);
  return markup`<h2 id="track-record">Track record</h2>
<p>${plural(record.runs, "run")} in this repository.</p>
${bar(record)}
<p class="legend lines">${legend}</p>
<p class="quiet">${HELP_MEANS.replaceAll("`", "")}</p>
<h3 class="part">Of the merges</h3>
<dl>${figures.map(([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
${whyNot.length > 0 && markup`<h3 class="part">Why runs were not merged</h3><ul>${whyNot}</ul>`}
<h3 class="part">By worker and reviewer</h3>
<p class="quiet">Cost and iterations are the medians of a merge.</p>
${agentsTable("Worker", record.byWorker)}
${agentsTable("Reviewer", record.byReviewer)}`;
}

function bar(tally: Tally): Markup {
  const parts = RESULT_NAMES.filter((name) => tally[name] > 0).map(
    (name) => markup`<i class="${name}" style="flex:${tally[name]}" title="${RESULTS[name]}: ${tally[name]}"></i>`,
  );
  return markup`<div class="results" aria-hidden="true">${parts}</div>`;
}

function agentsTable(role: string, agents: TrackRecord["byWorker"]): Part {
  const [heading = [], ...rows] = agentRows(role, agents);
  const lines = agents.map((agent, index) => {
    const [name, ...figures] = rows[index] ?? [];
    return markup`<tr><td>${name}${bar(agent)}</td>${figures.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`;
  });
  const head = heading.map((cell) => markup`<th>${cell}</th>`);
  return agents.length > 0 && markup`<div class="wide"><table><tr>${head}</tr>\n${lines}</table></div>`;
}
