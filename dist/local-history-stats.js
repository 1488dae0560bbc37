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
  BaseHistory
} from "./content-reports-base-history.js";
import {
  table
} from "./local-terminal-terminal.js";
import {
  isRalphsMerge,
  isReverted
} from "./content-reports-commits.js";
import "./content-text-outgoing.js";
import "./content-text-blocks.js";
import "./content-text-triggers.js";
import {
  plural
} from "./content-reports-figures.js";
import {
  readLog
} from "./adapters-git-log.js";
import {
  withHostedJournals
} from "./local-history-hosted-journals.js";
import "./local-github-access.js";
import "./local-config-file.js";
import {
  runsIn
} from "./local-history-runs.js";
import "./local-init-project.js";
import "./config-file.js";
import "./adapters-open-journals.js";
import "./adapters-github-issues.js";
import "./adapters-github-client.js";
import "./core-commands.js";
import "./adapters-clock.js";
import "./adapters-agents-find.js";
import "./package-zod.js";
import "./adapters-git-git.js";
import {
  fold,
  isProven,
  traitsOf
} from "./core-fold.js";
import "./core-run.js";
import "./adapters-agents-table.js";
import "./package-jsonc-parser.js";
import {
  spent
} from "./core-spending.js";
import "./adapters-git-isolation.js";
import "./package-octokit-request.js";
import "./config-config.js";
import {
  isRefName
} from "./config-layers.js";
import "./content-text-digest.js";
import "./core-protected.js";
import "./package-picomatch.js";
import "./core-names.js";
import "./package-execa.js";
import "./adapters-process-paths.js";
import "./content-text-fields.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import "./content-text-yaml.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import "./adapters-network-proxy.js";
import "./core-errors.js";
import "./esbuild-helpers.js";

// src/content/reports/track-record.ts
var STARTED_AFRESH = { outcome: "stopped", reason: { code: "pull-closed", why: "The pull request was closed." } };
function trackRecord(sources) {
  const all = sources.journals.flatMap((runs) => countJournal(runs, sources));
  const by = (role) => {
    const agentsOf = ({ run }) => run.calls.flatMap((call) => call.role === role ? call.agent : []);
    return [...new Set(all.flatMap(agentsOf))].map((agent) => ({ agent, ...tally(all.filter((one) => agentsOf(one).includes(agent))) })).sort((a, b) => b.runs - a.runs);
  };
  const endings = all.flatMap(({ run, result }) => result === "notMerged" ? run.ending ?? STARTED_AFRESH : []);
  const whys = /* @__PURE__ */ new Map();
  for (const { outcome, reason } of endings) {
    const key = `${outcome} ${reason.code}`;
    whys.set(key, { outcome, code: reason.code, why: reason.why, runs: (whys.get(key)?.runs ?? 0) + 1 });
  }
  const whyNotMerged = [...whys.values()].sort((a, b) => b.runs - a.runs);
  return { ...tally(all), whyNotMerged, byWorker: by("worker"), byReviewer: by("reviewer") };
}
function countJournal(runs, { history, heads }) {
  const folded = runs.flatMap((_, index) => fold(runs.slice(0, index + 1).flat()) ?? []);
  return folded.flatMap((run, index) => {
    if (!traitsOf(run).ownsChange || traitsOf(run).reverts || run.reportsOnly || run.stories.length > 0) return [];
    const pull = run.pull?.number ?? 0;
    const own = { number: pull, base: run.head.base, commit: run.ending?.merge?.commit };
    const landed = history.mergeOf(own);
    if (!landed && run.ending?.outcome !== "merged") {
      const isOver = run.ending !== void 0 || index < folded.length - 1;
      return { run, result: isOver ? "notMerged" : "unfinished", isUnchanged: false, reverted: false };
    }
    const byRalph = run.ending?.outcome === "merged" && (!landed || isRalphsMerge(run, landed.message));
    const steered = (runs[index] ?? []).some(isHelp) || (heads.get(pull) ?? run.head.commit) !== run.head.commit;
    const after = folded.filter(({ broke: broke2 }) => broke2?.pull === pull);
    const broke = after[0]?.broke;
    return {
      run,
      result: byRalph && !steered ? "mergedWithoutHelp" : "mergedAfterHelp",
      isUnchanged: !byRalph && !steered && run.headStatus.ships.length > 0,
      reverted: after.some(isReverted) || history.isReverted(own),
      red: broke && (isProven(broke) ? "brokeBase" : "redOnBase")
    };
  });
}
function isHelp(event) {
  if (event.type === "moved") return event.why === "person";
  return event.type === "heard" && event.effect === "renew" && event.parent === void 0;
}
function tally(all) {
  const count = (test) => all.filter(test).length;
  const merged = all.flatMap(({ run, result }) => result.startsWith("merged") ? run : []);
  const costs = merged.map(({ calls }) => spent(calls)).flatMap(({ costUsd = 0, partial }) => partial ? [] : costUsd);
  return {
    runs: all.length,
    mergedWithoutHelp: count(({ result }) => result === "mergedWithoutHelp"),
    mergedAfterHelp: count(({ result }) => result === "mergedAfterHelp"),
    mergedByHandUnchanged: count(({ isUnchanged }) => isUnchanged),
    notMerged: count(({ result }) => result === "notMerged"),
    unfinished: count(({ result }) => result === "unfinished"),
    reverted: count(({ reverted }) => reverted),
    brokeBase: count(({ red }) => red === "brokeBase"),
    redOnBase: count(({ red }) => red === "redOnBase"),
    medianCostUsd: median(costs),
    medianIterations: median(merged.map(({ iterations }) => iterations.length))
  };
}
function median(values) {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const [low = 0, high = 0] = [sorted[values.length - 1 >> 1], sorted[values.length >> 1]];
  return Math.round((low + high) / 2 * 1e9) / 1e9;
}

// src/local/history/stats.ts
var NO_RUN = "Ralph has no run on record in this repository. Label an issue to start one, or check --journal-refs.";
async function stats(request) {
  const { print, printJson } = request.terminal;
  const record = await readTrackRecord(request);
  if (request.json) printJson([record]);
  else print(record.runs === 0 ? [NO_RUN] : linesOf(record));
}
function readTrackRecord(request) {
  return withHostedJournals(request, async ({ journals, git, remote }) => {
    const { stored, unreadable } = await journals.readEach([...(await journals.list()).keys()]);
    for (const { error } of unreadable)
      process.stderr.write(`${request.terminal.safe(`Left out: ${error.message}`)}
`);
    const events = stored.flatMap((journal) => journal.events);
    const bases = events.flatMap((event) => event.type === "started" && event.branch?.base || []);
    const log = [];
    for (const base of new Set(bases)) {
      const ref = `refs/heads/${base}`;
      const tip = isRefName(ref) && await remote.fetch(ref, "refs/seen/base", "--filter=tree:0");
      if (tip) log.push(await readLog(git, ["--topo-order", tip]));
    }
    const heads = events.length > 0 ? await remote.pullHeads() : /* @__PURE__ */ new Map();
    return trackRecord({
      journals: stored.map(({ events: events2 }) => runsIn(events2)),
      history: new BaseHistory(log.flat()),
      heads
    });
  });
}
function linesOf(record) {
  const part = (heading, rows) => rows.length > 0 ? [heading, ...table(rows).map((line) => `  ${line}`), ""] : [];
  const agents = (role, all) => part(`By ${role.toLowerCase()}`, all.length > 0 ? agentRows(role, all) : []);
  return [
    ...part(
      plural(record.runs, "run"),
      RESULT_NAMES.map((name) => [RESULTS[name], resultText(record, name)])
    ),
    ...part("Of the merges", Object.entries(mergeFigures(record))),
    ...part("Why runs were not merged", whyNotRows(record)),
    ...agents("Worker", record.byWorker),
    ...agents("Reviewer", record.byReviewer),
    HELP_MEANS,
    "Cost and iterations are the medians of a merge. To see this as a page, run `ralph report`."
  ];
}
export {
  readTrackRecord,
  stats
};
