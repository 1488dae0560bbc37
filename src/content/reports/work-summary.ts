import type { Progress } from "../../core/run.js";

export interface SummaryParts {
  description: string;
  remarks: string;
}

const ANSWERS = /^[#* ]{0,6}answers(?:[*:]{1,3}|[ \t]*$)/im;
/** A paragraph or list item about one finding or thread, with the lines that it wraps onto. */
const ANSWER = /^[ \t]*(?:[-*+] +)?[*`[(]{0,3}[FT]\d+\b.*(?:\n[ \t]+\S.*)*\n?/gm;
const NOTHING_TO_ANSWER = /^(?:none|n\/a|no (?:open )?findings(?: yet| to answer)?)(?:\.|[ \t]*(?=\n|$))/i;

/**
 * A worker's summary without its answers to findings and threads, which mean nothing once the review is over. What else follows
 * them, such as a caveat, is `remarks`.
 */
export function summaryParts(summary: string): SummaryParts {
  const answers = ANSWERS.exec(summary);
  if (!answers) return { description: summary.trim(), remarks: "" };
  const rest = summary.slice(answers.index + answers[0].length).replace(ANSWER, "");
  return {
    description: summary.slice(0, answers.index).trim(),
    remarks: rest.trim().replace(NOTHING_TO_ANSWER, "").trim(),
  };
}

/**
 * The worker's latest account of the whole change. Not yet defused. One that changed no file often says only that, and
 * must not displace a fuller account with its caveats.
 */
export function latestSummary({ iterations }: Progress): SummaryParts {
  let latest = { description: "", remarks: "", tree: "" };
  let newest = "";
  for (const { summary, head } of iterations.filter(({ status }) => status === "done")) {
    const { description, remarks } = summaryParts(summary);
    const least = head.tree === latest.tree ? latest.description.length : 1;
    if (description.length >= least) latest = { description, remarks, tree: head.tree };
    newest = remarks;
  }
  return { description: latest.description, remarks: [...new Set([latest.remarks, newest])].join("\n\n").trim() };
}
