import { whatBroke } from "../../core/broken-base-reasons.js";
import type { Reason } from "../../core/events.js";
import type { Call, Progress, Run, Spending } from "../../core/run.js";
import { bullets, join } from "../prompts/layout.js";
import { allowingLines } from "../refused-hosts.js";
import { capMiddle } from "../text/cap.js";
import { formatDuration } from "../text/duration.js";
import { fence, inlineCode, tableCell } from "../text/markdown.js";
import { costText, plural, tokensText } from "./figures.js";
import { fitBody, MAX_BODY } from "./marker.js";
import { breakerText, doing, gatesText, ownOnly, reasonOf, recapOf, stateOf, verdictText } from "./run-state.js";
import { storiesTable } from "./split.js";

const ROWS = 30;
const DETAIL_BYTES = 8_000;
const REFUSED_HOSTS =
  "**The closed network refused these hosts.** The worker's code may have chosen them, so allow only those that you trust:";

/** The run as Markdown, for the status comment and the job summary. */
export function statusText(run: Run, heading = `Ralph: ${stateOf(run)}`): string {
  const reason = reasonOf(run);
  return fitBody(
    [
      `### ${heading}`,
      reason ? reasonText(reason) : doing(run),
      run.broke && !reason?.why.includes(whatBroke(run)) && `**Before this run:** ${whatBroke(run)}`,
      !run.ending && run.warning,
      run.pull && `Pull request: [#${run.pull.number}](${run.pull.url})`,
      storiesTable(run),
      leftOutText(leftOutOf(run)),
      run.refusedHosts.length > 0 && join(REFUSED_HOSTS, fence(allowingLines(run.refusedHosts))),
      ...recapParts(run),
      run.iterations.length > 0 && iterationsTable(run),
      run.calls.length > 0 && totals(run),
      run.calls.length > 0 && callsTable(run.calls),
    ],
    MAX_BODY - 1_000,
  );
}

export function reasonText({ why, detail, next, link }: Reason): string {
  const quotation = detail && fence(capMiddle(detail, DETAIL_BYTES));
  return join(why, quotation, `**Next:** ${next}`, link && `<${safeUrl(link)}>`);
}

/** What a job says in the place of a run's status. */
export function announcementText(state: "failed" | "waiting", reason: Reason): string {
  return `### Ralph: ${state}\n\n${reasonText(reason)}`;
}

/** A check's link is whatever its author typed. */
export function safeUrl(url: string): string {
  return /^https?:\/\//i.test(url)
    ? url.replace(/[\s<>()`]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`)
    : "";
}

export function leftOutText(lines: string[]): string | undefined {
  return lines.length > 0 ? `**Left out**\n\n${bullets(lines)}` : undefined;
}

function leftOutOf({ task, imagesLeftOut = [], ending, unread: { bots, followUps } }: Run): string[] {
  const cure = ` To include ${followUps === 1 ? "it" : "them"}, take the label off and add it again.`;
  const lines = [
    followUps > 0 &&
      `${plural(followUps, "comment")} by the issue's author: made after the label.${ending?.outcome === "merged" ? "" : cure}`,
    ...bots.map((bot) => `Review comments by ${inlineCode(bot)} were not read: it is not in \`review-bots\`.`),
  ];
  return [...(task.leftOut ?? []), ...imagesLeftOut, ...lines.filter((line) => line !== false)];
}

function recapParts(run: Run): (string | undefined)[] {
  const past = recapOf(run);
  if (!past) return [];
  const { tried, obstacle, best } = past;
  return [
    obstacle && `**${obstacle.title}**\n\n${fence(capMiddle(obstacle.text, DETAIL_BYTES))}`,
    `**What was tried**\n\n${tried.map((line) => `- ${tableCell(line)}`).join("\n")}`,
    best && `**Best iteration:** ${best.number}, at ${best.head.commit}.`,
  ];
}

function iterationsTable({ iterations, calls }: Progress & Spending): string {
  const rows = iterations.slice(-ROWS).map((iteration) => {
    const own = calls.filter((call) => call.iteration === iteration.number);
    const verdict = iteration.redChecks ? tableCell(verdictText(iteration)) : verdictText(iteration);
    return [iteration.number, tableCell(gatesText(iteration)), verdict, ...figures(iteration.ms, own)];
  });
  return join(
    iterations.length > ROWS && `The last ${ROWS} of ${iterations.length} iterations:`,
    table(["Iteration", "Gates", "Verdict", "Time", "Tokens", "Cost"], rows),
  );
}

function totals(run: Run): string {
  const [time, tokens, cost] = figures(run.ms, run.calls);
  const total = `${plural(run.iterations.length, "iteration")} · ${time} · tokens ${tokens} · cost ${cost}`;
  return `**Total${ownOnly(run)}:** ${total}\n\n**Circuit breaker:** ${breakerText(run)}`;
}

function callsTable(calls: Call[]): string {
  const row = (call: Call) => [call.iteration, call.role, inlineCode(call.agent), ...figures(call.ms, [call])];
  const shown = table(["Iteration", "Role", "Agent", "Time", "Tokens", "Cost"], calls.slice(-2 * ROWS).map(row));
  return `<details><summary>Each agent call</summary>\n\n${shown}\n\n</details>`;
}

function figures(ms: number, calls: Call[]): string[] {
  return [formatDuration(ms), tokensText(calls), costText(calls)];
}

function table(header: string[], rows: (string | number)[][]): string {
  const line = (cells: (string | number)[]): string => `| ${cells.join(" | ")} |`;
  return [line(header), `${"|---".repeat(header.length)}|`, ...rows.map(line)].join("\n");
}
