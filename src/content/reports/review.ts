import type { Criterion, Examination, Finding } from "../../core/events.js";
import type { Verdict } from "../../core/run.js";
import { capHead, capMiddle } from "../text/cap.js";
import { fence, inlineCode, quote, tableCell } from "../text/markdown.js";
import { defuse } from "../text/outgoing.js";
import { examinationFacts } from "../prompts/examination.js";
import { fitBody, marker } from "./marker.js";
import { criterionState } from "./run-state.js";

const SUMMARY_BYTES = 12_000;
const CELL_BYTES = 300;
const CRITERIA_ROWS = 50;

/** The body of a review. `inBody` are the findings that are not posted on their lines. */
export function reviewText(post: { key: string } & Omit<Verdict, "base">, inBody: Finding[]): string {
  const { agent, iteration, review } = post.record;
  const score = review.score === undefined ? "" : ` · score ${review.score}`;
  const inline = review.findings.length - inBody.length;
  return fitBody([
    `### ${review.verdict}`,
    marker(post.key),
    post.lead ?? `Iteration ${iteration} · reviewed by ${inlineCode(agent)}${score}`,
    review.overruled && `**${review.overruled}**`,
    review.question && quote(review.question),
    defuse(capMiddle(review.summary, SUMMARY_BYTES)),
    review.criteria.length > 0 && criteriaTable(review.criteria),
    ...(post.examination ? examinationText(post.examination) : []),
    inline > 0 && `${inline === 1 ? "One finding is on its line" : `${inline} findings are on their lines`}.`,
    ...inBody.map(findingInBody),
  ]);
}

export function saysRevise(body: string): boolean {
  return body.startsWith("### REVISE");
}

export function findingComment(finding: Finding): string {
  return `${label(finding)}\n\n${defuse(finding.text)}\n\n${marker("finding")}`;
}

function findingInBody(finding: Finding): string {
  const { path, line, text } = finding;
  return `${label(finding)}${path ? ` in ${inlineCode(line ? `${path}:${line}` : path)}` : ""}\n\n${quote(text)}`;
}

function label({ id, blocker }: Finding): string {
  return `**${id}, ${blocker ? "blocker" : "minor"}**`;
}

function criteriaTable(criteria: Criterion[]): string {
  const cell = (text: string): string => tableCell(capHead(text, CELL_BYTES));
  const rows = criteria.slice(0, CRITERIA_ROWS).map((criterion) => {
    const result = criterion.met ? "met" : `**${criterionState(criterion).toLowerCase()}**`;
    return `| ${cell(criterion.text)} | ${result} | ${cell(criterion.evidence)} |`;
  });
  const more = criteria.length > CRITERIA_ROWS ? `\n\nAnd ${criteria.length - CRITERIA_ROWS} more.` : "";
  return `| Criterion | Result | Evidence |\n|---|---|---|\n${rows.join("\n")}${more}`;
}

function examinationText(examination: Examination): string[] {
  const facts = examinationFacts(examination).flatMap(({ text, output, doubtful }) => [
    `${doubtful ? "⚠️" : "✓"} ${tableCell(text)}`,
    ...(output ? [fence(output)] : []),
  ]);
  return facts.length > 0 ? ["**Cross-examination of the tests**", ...facts] : [];
}
