/** What Ralph says in a person's review thread. */
import type { Change, Progress, UnansweredThread } from "../../core/run.js";
import { capMiddle } from "../text/cap.js";
import { quote } from "../text/markdown.js";
import { summaryParts } from "./work-summary.js";

const ANSWER_BYTES = 2_000;
const ITEM = String.raw`^[ \t]*(?:(?:[-*+]|#{1,6}|\d{1,3}[.)]) +)?[*_\`[(]{0,3}`;
const ID = String.raw`(?:thread )?[TF]\d{1,4}\b[*_\`\])]{0,3}`;
/** One id, or several that share an answer, as in "T1 and T3:". */
const IDS = new RegExp(String.raw`${ITEM}(${ID}(?:(?:, and |, ?| and | & |/)[*_\`[(]{0,3}${ID}){0,50})`, "i");

/** The worker's own words, so that Ralph never reports as done what was refused. */
export function answerText({ iterations, head }: Change & Progress, { thread, since }: UnansweredThread): string {
  const summaries = iterations.slice(since).map(({ summary }) => summary);
  const answer = summaries.map((summary) => answerIn(summary, thread)).findLast(Boolean);
  if (answer) return `The worker's answer, as of ${head.commit}:\n\n${quote(capMiddle(answer, ANSWER_BYTES))}`;

  const { description, remarks } = summaryParts(summaries.at(-1) ?? "");
  const summary = capMiddle(`${description}\n\n${remarks}`.trim(), ANSWER_BYTES);
  const lead = `The worker wrote no answer for this thread alone, so see whether ${head.commit} does what you asked.`;
  return summary ? `${lead} Its summary:\n\n${quote(summary)}` : lead;
}

/** The item that begins with the thread's id or, failing that, with its file and line. */
function answerIn(summary: string, { id, path, line }: UnansweredThread["thread"]): string | undefined {
  const items = itemsOf(summary);
  for (const item of items.toReversed()) {
    const [lead = "", ids = ""] = IDS.exec(item) ?? [];
    if (
      !ids
        .toUpperCase()
        .split(/\W|_/)
        .includes(id ?? "none")
    )
      continue;
    const words = item.slice(lead.length).replace(/^[*_\s:.–—-]+/, "");
    if (words) return words;
  }
  const place = `${path}:${line}`;
  return items
    .map((item) => item.replace(/^[ \t]*[-*+] +/, ""))
    .findLast((item) => {
      const bare = item.replace(/^[*_`[(]+/, "");
      return bare.startsWith(place) && !/^\d/.test(bare.slice(place.length));
    });
}

/** An item runs to the next id, list item or paragraph that is not indented. One that is only an id takes the next. */
function itemsOf(summary: string): string[] {
  const items: string[] = [];
  let afterBlank = true;
  for (const line of summary.replace(/^answers: +/gim, "").split("\n")) {
    const last = items.at(-1);
    const waitsForWords = last !== undefined && IDS.test(last) && !/\p{L}/u.test(last.replace(IDS, ""));
    const opens = /^(?:[-*+] |#|\S+:\d)/.test(line) || (afterBlank && /^\S/.test(line));
    if (last === undefined || IDS.test(line) || (opens && !waitsForWords)) items.push(line);
    else items[items.length - 1] = `${last}\n${line}`;
    afterBlank = line.trim() === "";
  }
  return items.map((item) => item.trim());
}
