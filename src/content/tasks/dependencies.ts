import { withLf } from "../text/lines.js";
import { spansOf } from "../text/spans.js";
import { isDelimiterRow } from "../text/tables.js";
import { beginsSubject, leadsIn, referencesIn, titleWaits, waitedForIn } from "./dependency-wording.js";
import { labelOf, type Line, outlineOf } from "./outline.js";
import { type Home, nameAt, withPlainReferences } from "./references.js";

/** What stands under a title. A title of the same or a lower rank ends it. */
interface Section {
  rank: number;
  listed: boolean;
}

/** Headings rank 1 to 6. Below them are lines that lead into a list, and then items by their indentation. */
const LEAD_IN = 7;
/** A quotation is somebody else's words, unless it is an alert or starts in bold or with a sign. */
const CALLOUT = /^>\s*(?:\[!\w+\]|\*\*|\p{So})/u;
const DEFINITION = /^ {0,3}\[([^[\]\n]{1,200})\]:\s*(\S+)/gm;
const LINK = /\[([^[\]]{0,300})\](?:\(([^\s()]{0,500})[^()]{0,200}\)|\[([^[\]]{0,200})\])?/g;

/** What a task says it must wait for, each as `#12` or `owner/repo#12`. `self` is its own issue, spelled likewise. */
export function dependenciesOf(markdown: string, home: Home, self?: string): string[] {
  const source = withLf(markdown);
  const addresses = new Map(
    [...source.matchAll(DEFINITION)].map(([, label = "", url = ""]) => [label.toLowerCase(), url]),
  );
  const lines = outlineOf(withCalloutsUnquoted(source));
  const found: string[][] = [];
  let sections: Section[] = [];
  let columns: (boolean | undefined)[] | undefined;
  const closeFrom = (rank: number): boolean => {
    sections = sections.filter((section) => section.rank < rank);
    return sections.at(-1)?.listed ?? false;
  };

  for (const [index, line] of lines.entries()) {
    if (line.kind === "blank") columns = undefined;
    if (line.kind === "blank" && line.text && lines[index - 1]?.kind !== "prose") closeFrom(1);
    if (!["heading", "item", "prose"].includes(line.kind) || line.text.search(DEFINITION) === 0) continue;
    const text = wordsOf(line.text, home, addresses);
    const next = lines[index + 1]?.raw ?? "";

    if (columns || (line.kind === "prose" && text.includes("|") && isDelimiterRow(next))) {
      const cells = text
        .replace(/^\||\|$/g, "")
        .split("|")
        .map((cell) => cell.trim());
      found.push(waitedForInRow(cells, { columns: columns ?? [], listed: closeFrom(LEAD_IN + 1), self }));
      columns ??= cells.map(titleWaits);
      continue;
    }

    const waits = titleWaits(text) ?? (leadsIn(text) || undefined);
    const rank = rankOf(line, { next, isTitle: waits === true });
    // A lead-in holds for the list or the paragraph after it, and no further.
    const isNewParagraph = line.kind === "prose" && line.depth < 2 && lines[index - 1]?.kind === "blank";
    const isLedInto = (found.at(-1)?.length ?? 0) === 0 && text.search(/^\S*#\d/) === 0;
    const listed = closeFrom(rank ?? (isNewParagraph && !isLedInto ? LEAD_IN : Infinity));
    const isBareTitle = rank !== undefined && rank <= LEAD_IN && referencesIn(text).length === 0;
    if (rank !== undefined)
      sections.push({ rank, listed: waits ?? (listed && (!isBareTitle || !beginsSubject(text) || isSentence(text))) });
    // A paragraph after the list is a remark on it.
    const isRemark = isNewParagraph && rank === undefined && lines[index - 2]?.kind === "item";
    found.push(waitedForIn(text, { listed: listed && !isRemark, self }));
  }
  return [...new Set(found.flat())].filter((name) => name !== self);
}

function rankOf(line: Line, { next, isTitle }: { next: string; isTitle: boolean }): number | undefined {
  if (line.kind === "heading") return line.depth;
  if (line.kind === "item") return LEAD_IN + 1 + line.depth;
  if (/^(?:={3,}|-{3,})\s*$/.test(next) || /<(?:h\d|summary)\b/i.test(line.text)) return 2;
  if (/^<\/details>/i.test(line.text)) return 2;
  return isTitle || labelOf(line) !== undefined ? LEAD_IN : undefined;
}

/** "We need these two:" goes on with its section, where "Notes:" starts another. */
function isSentence(text: string): boolean {
  return text.endsWith(":") && text.split(" ").length > 3;
}

/** A table may name its dependencies in a row, or in a column. A row that is about another issue says nothing of this. */
function waitedForInRow(
  cells: string[],
  { columns, listed, self }: { columns: (boolean | undefined)[]; listed: boolean; self?: string },
): string[] {
  const subject = columns.includes(true) && !columns[0] ? referencesIn(cells[0] ?? "")[0] : undefined;
  if (subject !== undefined && subject !== self) return [];
  const row = cells.map(titleWaits).find((waits, index) => waits !== undefined && index === 0);
  return cells.flatMap((cell, index) => waitedForIn(cell, { listed: row ?? columns[index] ?? listed, self }));
}

function withCalloutsUnquoted(markdown: string): string {
  return markdown.replace(/^>.*(?:\n>.*)*/gm, (quote) => (CALLOUT.test(quote) ? quote.replace(/^> ?/gm, "") : quote));
}

/** Without code, struck-out words, tags and emphasis, and with each link to an issue as that reference. */
function wordsOf(text: string, home: Home, addresses: Map<string, string>): string {
  const unlinked = (whole: string, words: string, inline?: string, label?: string): string => {
    const address = inline ?? addresses.get((label || words).toLowerCase());
    if (address === undefined) return whole;
    // The address decides: `[#7](…)` may lead to another repository's #7, or to no issue at all.
    const name = nameAt(home, address) ?? (/^https?:/i.test(address) ? "…" : (referencesIn(words)[0] ?? "…"));
    const lead = /^[^#]{1,40}(?=#)/.exec(words)?.[0] ?? "";
    return `${/\s$/.test(lead) ? lead : ""}${name}`;
  };
  const words = spansOf(text)
    .map(({ kind, start, end }) => (kind === "code" || kind === "comment" ? "…" : text.slice(start, end)))
    .join("")
    .replace(/~~[^~]*~~|(?<!\S)~[^\s~][^~]*(?<!\s)~|<(del|s|strike)>[^<]*<\/\1>/gi, "…")
    .replace(/<a [^<>]{0,200}?href="([^"<>]*)"[^<>]*>([^<]*)<\/a>/gi, "[$2]($1)")
    .replace(/<\/?[a-z]\w*(?:\s[^<>]*)?\/?>/gi, " ")
    .replace(LINK, unlinked)
    .replace(/\*|(?<![\w/])_+|(?<!_)_+(?![\w/#])/g, "")
    .replace(/\s+/g, " ");
  return withPlainReferences(words, home).trim();
}
