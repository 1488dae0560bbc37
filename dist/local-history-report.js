import {
  HELP_MEANS,
  RESULTS,
  RESULT_NAMES,
  agentRows,
  mergeFigures,
  resultText,
  whyNotRows
} from "./content-reports-track-record-text.js";
import {
  costAReview,
  interval,
  lastCalibration,
  limitsOf,
  missOpinions,
  missTitle,
  missesAmong,
  otherSettings,
  remarksOn,
  sampleText,
  shareText,
  tally
} from "./content-reports-calibration.js";
import {
  findTrees
} from "./local-history-snapshots.js";
import {
  withSelectedRun
} from "./local-history-selected-run.js";
import "./local-nearest-run.js";
import "./local-folder.js";
import "./content-text-shell.js";
import {
  criterionState,
  doing,
  gatesText,
  logOf,
  reasonOf,
  verdictText
} from "./content-reports-lines.js";
import {
  examinationFacts
} from "./content-prompts-feedback.js";
import {
  costText,
  plural,
  runCostText,
  tokensText
} from "./content-reports-figures.js";
import "./content-text-logs.js";
import {
  unifiedDiff
} from "./adapters-git-diff.js";
import "./adapters-workspace-json-file.js";
import {
  spansOf
} from "./local-history-runs.js";
import "./local-init-project.js";
import "./package-zod.js";
import "./adapters-git-git.js";
import {
  traitsOf
} from "./core-fold.js";
import "./core-run.js";
import {
  dollars,
  spent
} from "./core-spending.js";
import "./adapters-git-isolation.js";
import "./content-text-digest.js";
import "./core-names.js";
import "./adapters-process-paths.js";
import {
  stripAnsi
} from "./content-text-ansi.js";
import {
  formatDuration
} from "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import {
  RalphError,
  UsageError,
  messageOf
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/history/report.ts
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

// src/content/text/html.ts
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
function escapeHtml(text) {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

// src/content/reports/html/markup.ts
var Markup = class {
  constructor(source) {
    this.source = source;
  }
  source;
};
var MISLEADING = /(?![\t\n\r])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;
function markup(strings, ...parts) {
  return new Markup(strings.map((string, index) => string + render(parts[index])).join(""));
}
function quotation(text) {
  return Boolean(text?.trim()) && markup`<pre>${stripAnsi(text ?? "").trimEnd()}</pre>`;
}
function link(url, text = url) {
  return /^https?:\/\//i.test(url) ? markup`<a href="${url}" rel="noreferrer">${text}</a>` : markup`${text}`;
}
function render(part) {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(render).join("");
  if (part === false || part === void 0) return "";
  const named = (character) => `\u27E8U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}\u27E9`;
  return escapeHtml(String(part).replace(MISLEADING, named));
}

// src/content/reports/html/diff.ts
var UNFOLDED_LINES = 80;
function diffView(change) {
  if (!change) return markup`<p class="quiet">The files of this iteration can no longer be had.</p>`;
  if (!change.text && !change.trimmed) return markup`<p class="quiet">No file changed.</p>`;
  const files = change.text.split(/(?<=\n)(?=diff --git )/).filter(Boolean);
  return [
    files.map(fileView),
    change.trimmed && markup`<p class="quiet">The rest is too long for this page: <code>ralph diff</code> shows it.</p>`
  ];
}
function fileView(part) {
  const [first = "", ...lines] = part.replace(/\n$/, "").split(/\r?\n/);
  const firstHunk = lines.findIndex((line) => line.startsWith("@@"));
  const header = firstHunk < 0 ? lines : lines.slice(0, firstHunk);
  const body = lines.slice(header.length);
  const count = (sign) => body.filter((line) => line.startsWith(sign)).length;
  const shown = [
    ...header.filter((line) => !/^(?:index|---|\+\+\+) /.test(line)).map((line) => markup`<span class="hunk">${line}</span>`),
    ...body.map(lineView)
  ];
  return markup`<details class="file"${body.length <= UNFOLDED_LINES && " open"}><summary><code>${nameIn(first)}</code> <span class="good">+${count("+")}</span> <span class="bad">−${count("-")}</span></summary><pre>${shown}</pre></details>\n`;
}
function lineView(line) {
  const kind = { "+": "added", "-": "removed", "@": "hunk" }[line.charAt(0)] ?? "same";
  return markup`<span class="${kind}">${line}</span>`;
}
function nameIn(line) {
  const names = line.slice("diff --git ".length);
  return /^a\/(.*) b\/\1$/s.exec(names)?.[1] ?? names.replace(/^a\/(.*) b\//s, "$1 \u2192 ");
}

// src/content/reports/html/timeline.ts
function timeline(events) {
  const spans = events.flatMap(spanOf);
  const total = lengthOf(spans) || 1;
  const numbers = [...new Set(spans.map(({ iteration }) => iteration))];
  const percent = (ms) => (100 * ms / total).toFixed(2);
  const rows = numbers.map((number) => {
    const own = spans.filter(({ iteration }) => iteration === number);
    const before = lengthOf(spans.filter(({ iteration }) => iteration < number));
    const parts = own.map(
      ({ kind, ms }) => markup`<i class="${kind}" style="width:${percent(ms)}%" title="${kind}: ${formatDuration(ms)}"></i>`
    );
    return markup`<div class="row"><a href="#iteration-${number}">Iteration ${number}</a><span class="bar"><b style="width:${percent(before)}%"></b>${parts}</span><span class="figure">${formatDuration(lengthOf(own))}</span></div>\n`;
  });
  const legend = ["worker", "gates", "reviewer"].map((kind) => markup`<span><i class="${kind}"></i>${kind}</span>`);
  return [
    rows.length > 0 && markup`<p class="legend">${legend}</p><div class="chart">${rows}</div>`,
    markup`<details><summary>Every event</summary><table>${logOf(events).map(eventRow)}</table></details>`
  ];
}
function moment(at) {
  return `${new Date(at).toISOString().slice(0, 19).replace("T", " ")} UTC`;
}
function eventRow({ at, lines }) {
  return markup`<tr><td class="figure">${moment(at)}</td><td>${lines[0]}</td></tr>\n`;
}
function spanOf(event) {
  if (!("ms" in event) || !event.ms || !("iteration" in event) || event.iteration === void 0) return [];
  const { iteration, ms, type } = event;
  if (type === "gated" || type === "examined") return [{ iteration, ms, kind: "gates" }];
  if (type === "limited") return [{ iteration, ms, kind: event.role }];
  if (type === "abandoned") return [];
  return [{ iteration, ms, kind: type === "worked" ? "worker" : "reviewer" }];
}
function lengthOf(spans) {
  return spans.reduce((sum, { ms }) => sum + ms, 0);
}

// src/content/reports/html/calibration.ts
var CALIBRATION_STYLE = new Markup(`
.share { display: grid; grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr)); gap: .1rem 1rem; margin: .6rem 0;
  align-items: center; }
.scale { position: relative; height: 1rem; margin: 0 2px; background: var(--panel); outline: 1px solid var(--line); }
.scale i { position: absolute; top: 0; bottom: 0; background: var(--worker); opacity: .35; }
.scale b { position: absolute; top: -2px; bottom: -2px; width: 4px; margin-left: -2px; background: var(--worker); }
`);
function calibrationSection({ calibration, diffs }) {
  const { cases, reviewers, at } = calibration;
  const misses = missesAmong(cases);
  const reviewerViews = reviewers.map((reviewer) => {
    const { good, bad } = tally(cases, [reviewer]);
    return markup`<article><h3>${reviewer.id}</h3>
${share("Bad changes that got SHIP", bad.shipped, bad.cases)}
${share("Good changes that did not", good.cases - good.shipped, good.cases)}
<p><span class="quiet">Cost a review:</span> ${costAReview(calibration, reviewer)}</p>
${list(remarksOn(calibration, reviewer))}</article>`;
  });
  return markup`<h2 id="calibration">Calibration</h2>
<p>${sampleText(calibration)}</p>
<p class="quiet">Measured ${moment(Date.parse(at))}. Each scale runs from 0% to 100%, and lower is better. The mark is the share, and the band its 95% interval.</p>
${reviewerViews}
<h3 class="part">What other settings would have done</h3>
${list(otherSettings(calibration))}
${misses.length > 0 && markup`<h3 class="part">Misses</h3>${misses.map((miss) => missView(miss, diffs.get(miss)))}`}
<h3 class="part">What this sample cannot show</h3>
${list(limitsOf(calibration))}`;
}
function share(name, count, of) {
  const [low, high] = interval(count, of);
  const at = (part) => `${(100 * part).toFixed(1)}%`;
  const scale = markup`<span class="scale" aria-hidden="true"><i style="left:${at(low)};width:${at(high - low)}"></i><b style="left:${at(count / of)}"></b></span>`;
  return markup`<div class="share"><span><span class="quiet">${name}</span><br>${shareText(count, of)}</span>${of > 0 && scale}</div>`;
}
function missView(miss, diff) {
  const lines = [...miss.damage ? [miss.damage.what] : [], ...missOpinions(miss)];
  const rest = diff?.trimmed && markup`<p class="quiet">The rest is in <code>${miss.diffFile}</code>.</p>`;
  const shown = diff ? diffView({ ...diff, trimmed: false }) : markup`<p class="quiet">Its diff can no longer be had.</p>`;
  return markup`<details><summary>${missTitle(miss)}</summary><div class="review">${list(lines)}${shown}${rest}</div></details>\n`;
}
function list(lines) {
  return lines.length > 0 && markup`<ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`;
}

// src/content/reports/html/chart.ts
var ROLES = ["worker", "reviewer"];
function costChart(calls) {
  const numbers = [...new Set(calls.map(({ iteration }) => iteration))].sort((a, b) => a - b);
  if (numbers.length === 0) return markup`<p class="quiet">No agent has been called yet.</p>`;
  const groups = numbers.map((number) => ({ number, calls: calls.filter(({ iteration }) => iteration === number) }));
  const highest = Math.max(...groups.map((group) => spent(group.calls).costUsd ?? 0));
  const someUnknown = spent(calls).partial;
  const scale = (highest || 1) * (someUnknown ? 1.15 : 1);
  const kinds = [...ROLES, ...someUnknown ? ["unknown"] : []];
  return markup`<p class="legend">${kinds.map((kind) => markup`<span><i class="${kind}"></i>${kind}</span>`)}</p>
<div class="chart">${groups.map((group) => bar(group.number, group.calls, scale))}</div>`;
}
function bar(number, calls, scale) {
  const known = ROLES.map((role) => {
    const { costUsd } = spent(calls.filter((call) => call.role === role));
    if (!costUsd) return void 0;
    const width = (100 * costUsd / scale).toFixed(2);
    return markup`<i class="${role}" style="width:${width}%" title="${role}: ${dollars(costUsd)}"></i>`;
  });
  const unknown = spent(calls).partial && markup`<i class="unknown" title="not reported"></i>`;
  return markup`<div class="row"><a href="#iteration-${number}">Iteration ${number}</a><span class="bar">${known}${unknown}</span><span class="figure">${costText(calls)}</span></div>\n`;
}

// src/content/reports/html/findings.ts
function findingsTable({ findings, iterations }) {
  if (findings.length === 0) return markup`<p class="quiet">No reviewer raised any.</p>`;
  const rows = findings.map((finding) => {
    const { id, open, blocker } = finding;
    const raisedIn = iterations.filter(({ reviews }) => reviews.some(({ review }) => review.findings.some((raised) => raised.id === id))).map(({ number }) => markup`<a href="#iteration-${number}">${number}</a> `);
    return markup`<tr><td>${id}</td><td class="${open ? "bad" : "good"}">${open ? "open" : "closed"}</td><td>${blocker ? "blocker" : "minor"}</td><td>${raisedIn}</td><td>${findingText(finding)}</td></tr>\n`;
  });
  return markup`<table><tr><th></th><th>State</th><th>Weight</th><th>Iterations</th><th>Finding</th></tr>\n${rows}</table>`;
}
function findingText({ path, line, text }) {
  const place = path !== void 0 && markup`<code>${path}${line !== void 0 && `:${line}`}</code> `;
  return markup`${place}<span class="words">${text}</span>`;
}

// src/content/reports/html/iteration.ts
function iterationView(iteration, calls, change) {
  const { number, worker, summary, problem, notices, gates, examination, reviews, ms } = iteration;
  const facts = examination ? examinationFacts(examination) : [];
  return markup`<article id="iteration-${number}">
<h3>Iteration ${number}</h3>
<p class="quiet">${worker} · ${formatDuration(ms)} · tokens ${tokensText(calls)} · cost ${costText(calls)}</p>
${quotation(summary)}${quotation(problem)}${notices.map((notice) => markup`<p>${notice}</p>`)}
<p><b>Gates:</b> <span class="${gates?.failure ? "bad" : ""}">${gatesText(iteration)}</span></p>
${quotation(gates?.failure?.output)}
${facts.map(({ text, output, doubtful }) => markup`<p class="${doubtful ? "bad" : "quiet"}">${text}</p>${quotation(output)}`)}
<p><b>Verdict:</b> ${verdictText(iteration)}</p>
${reviews.map(reviewView)}
${diffView(change)}
</article>\n`;
}
function reviewView({ agent, review }) {
  const { verdict, summary, question, overruled, findings, criteria } = review;
  return markup`<div class="review">
<p><b class="${verdict === "SHIP" ? "good" : "bad"}">${verdict}</b> <span class="quiet">from ${agent}</span></p>
${[overruled, question, summary].map((text) => Boolean(text) && markup`<p class="words">${text}</p>`)}
${list2(findings.map((finding) => markup`<b>${finding.id}</b> ${findingText(finding)}`))}${list2(criteria.map(criterionText))}
</div>`;
}
function criterionText(criterion) {
  const { text, met, evidence } = criterion;
  return markup`<b class="${met ? "good" : "bad"}">${criterionState(criterion)}:</b> ${text} <span class="quiet">${evidence}</span>`;
}
function list2(items) {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

// src/content/reports/html/style.ts
var STYLE = new Markup(`
:root { color-scheme: light dark; --page: #fff; --ink: #1c2128; --quiet: #59636e; --line: #d3d9e0; --panel: #f5f7f9;
  --link: #0b5fc4; --good: #17702f; --bad: #c0262d; --added: #dcf7e2; --removed: #ffe6e4;
  --worker: #2f6fd0; --reviewer: #d9820f; --gates: #2a9d8f; }
@media (prefers-color-scheme: dark) {
  :root { --page: #11151b; --ink: #e4e9ef; --quiet: #9aa5b1; --line: #343c47; --panel: #1a2028;
    --link: #79b3ff; --good: #62d07f; --bad: #ff8a84; --added: #14321f; --removed: #42191c;
    --worker: #5b97f2; --reviewer: #f0a541; --gates: #45c2b2; }
}
* { box-sizing: border-box; }
body { max-width: 60rem; margin: 0 auto; padding: 2rem 1rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; line-height: 1.25; margin: .2rem 0 1rem; }
h2 { font-size: 1.15rem; margin: 2.2rem 0 .6rem; }
h3 { margin: 0; }
h3.part { margin-top: 1.4rem; font-size: 1rem; }
p, ul { margin: .5rem 0; }
a { color: var(--link); }
code, pre { font: 13px/1.45 ui-monospace, monospace; }
pre { margin: .5rem 0; padding: .6rem .8rem; max-height: 32rem; overflow: auto; white-space: pre-wrap;
  background: var(--panel); border-radius: 6px; }
summary { cursor: pointer; padding: .3rem 0; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3rem .7rem .3rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
td:last-child { width: 100%; overflow-wrap: anywhere; }
article { margin: 1rem 0; padding: 1rem; border: 1px solid var(--line); border-radius: 8px; }
dl { display: flex; flex-wrap: wrap; gap: .6rem 2.2rem; margin: 1rem 0; }
dt, th, .quiet { color: var(--quiet); font-weight: normal; }
dd { margin: 0; font-size: 1.15rem; font-weight: 600; }
.good { color: var(--good); }
.bad { color: var(--bad); }
.words { white-space: pre-wrap; }
.figure { white-space: nowrap; font-variant-numeric: tabular-nums; }
.review { margin: .5rem 0; padding-left: .8rem; border-left: 3px solid var(--line); }
.legend span { margin-right: 1.2rem; color: var(--quiet); }
.legend i { display: inline-block; width: .8em; height: .8em; margin-right: .35em; }
.row { display: grid; grid-template-columns: 6.5rem 1fr 7.5rem; gap: .6rem; align-items: center; margin: .25rem 0; }
.bar { display: flex; height: 1.2rem; border-left: 1px solid var(--line); }
.bar i { min-width: 2px; }
.worker { background: var(--worker); }
.reviewer { background: var(--reviewer); }
.gates { background: var(--gates); }
.unknown { flex: 1; border: 1px dashed var(--quiet);
  background: repeating-linear-gradient(135deg, transparent 0 4px, var(--line) 4px 6px); }
.file pre { margin: 0 0 .5rem; padding: .4rem 0; }
.file pre span { display: block; min-height: 1.45em; padding: 0 .8rem; }
.added { background: var(--added); }
.removed { background: var(--removed); }
.hunk { color: var(--quiet); }
@media print { * { print-color-adjust: exact; } pre { max-height: none; } }
`);

// src/content/reports/html/track-record.ts
var TRACK_RECORD_STYLE = new Markup(`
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
function trackRecordSection(record) {
  const legend = RESULT_NAMES.map(
    (name) => markup`<span><i class="${name}"></i>${RESULTS[name]}: <b>${resultText(record, name)}</b></span>`
  );
  const figures = Object.entries(mergeFigures(record));
  const whyNot = whyNotRows(record).map(([runs, ending, why]) => markup`<li>${runs}: <b>${ending}</b>. ${why}</li>`);
  return markup`<h2 id="track-record">Track record</h2>
<p>${plural(record.runs, "run")} in this repository.</p>
${bar2(record)}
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
function bar2(tally2) {
  const parts = RESULT_NAMES.filter((name) => tally2[name] > 0).map(
    (name) => markup`<i class="${name}" style="flex:${tally2[name]}" title="${RESULTS[name]}: ${tally2[name]}"></i>`
  );
  return markup`<div class="results" aria-hidden="true">${parts}</div>`;
}
function agentsTable(role, agents) {
  const [heading = [], ...rows] = agentRows(role, agents);
  const lines = agents.map((agent, index) => {
    const [name, ...figures] = rows[index] ?? [];
    return markup`<tr><td>${name}${bar2(agent)}</td>${figures.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`;
  });
  const head = heading.map((cell) => markup`<th>${cell}</th>`);
  return agents.length > 0 && markup`<div class="wide"><table><tr>${head}</tr>\n${lines}</table></div>`;
}

// src/content/reports/html/page.ts
var TONES = {
  ...{ merged: "good", shipped: "good" },
  ...{ blocked: "bad", stuck: "bad", exhausted: "bad", failed: "bad" }
};
function reportPage({ run, events, state, changes, ...overview }) {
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
function overviewPage(overview) {
  return page("report", markup`<h1>Ralph's report</h1>\n${overviewSections(overview)}`);
}
function overviewSections({ record, calibration }) {
  return [record && trackRecordSection(record), calibration && calibrationSection(calibration)];
}
function page(title, body) {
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
function totals(run, state) {
  const figures = {
    State: markup`<span class="${TONES[state]}">${state}</span>`,
    Iterations: run.iterations.length,
    Time: formatDuration(run.ms),
    Cost: runCostText(run),
    Tokens: tokensText(run.calls),
    ...run.pull && { "Pull request": link(run.pull.url, `#${run.pull.number}`) }
  };
  return markup`<dl>${Object.entries(figures).map(([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}
function stateView(run, state) {
  const reason = reasonOf(run);
  if (!reason) return state === "working" && markup`<p>${doing(run)}</p>`;
  const { why, detail, next, link: url } = reason;
  return markup`<p>${why}</p>${quotation(detail)}<p><b>Next:</b> ${next} ${url !== void 0 && link(url)}</p>`;
}

// src/local/history/report.ts
var ITERATION_BYTES = 3e5;
var PAGE_BYTES = 3e6;
async function report(request) {
  const { env, mask, print } = request.terminal;
  const overview = { calibration: lastCalibration(env, mask), record: await recordIfAny(request) };
  const write = (page2, issue) => {
    if (request.output === "-") return void process.stdout.write(page2);
    try {
      const file = request.output === void 0 ? usualPlace(issue) : resolve(request.output);
      writeFileSync(file, page2);
      print([`Wrote ${file}`]);
    } catch (error) {
      throw new UsageError(`Ralph cannot write the report: ${messageOf(error)}. Name another file with --output.`);
    }
  };
  const namesRun = request.issue !== void 0 || request.run !== void 0;
  return withSelectedRun(
    request,
    async (selected) => {
      const changes = await changesOf(selected, mask);
      write(reportPage({ ...selected, changes, ...overview }), traitsOf(selected.run).issue);
    },
    (overview.calibration ?? overview.record) && !namesRun ? () => write(overviewPage(overview)) : void 0
  );
}
async function recordIfAny(request) {
  try {
    const record = await (await import("./local-history-stats.js")).readTrackRecord({ ...request, triesOnce: true });
    return record.runs > 0 ? record : void 0;
  } catch (error) {
    if (!(error instanceof RalphError)) throw error;
    if (!(error instanceof UsageError))
      process.stderr.write(`${request.terminal.safe(`The track record is left out. ${error.message}`)}
`);
    return void 0;
  }
}
async function changesOf({ events, snapshots }, mask) {
  const [git, spans] = [await snapshots(), spansOf(events)];
  const maxBytes = Math.min(ITERATION_BYTES, Math.floor(PAGE_BYTES / spans.size));
  const changes = /* @__PURE__ */ new Map();
  for (const [number, span] of spans) {
    const trees = await findTrees(git, events, span);
    if (!trees) continue;
    const { text, trimmed } = await unifiedDiff(git, trees, maxBytes);
    changes.set(number, { text: mask(text), trimmed });
  }
  return changes;
}
function usualPlace(issue) {
  const dir = resolve(".ralph", "reports");
  const file = join(dir, issue ? `issue-${issue}.html` : "report.html");
  mkdirSync(dir, { recursive: true });
  for (const path of [file, join(dir, ".gitignore")]) rmSync(path, { force: true });
  writeFileSync(join(dir, ".gitignore"), "*\n");
  return file;
}
export {
  report
};
