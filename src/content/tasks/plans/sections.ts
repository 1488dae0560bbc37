/** What the two Markdown formats share. */
import { normalise } from "../../text/similar.js";
import type { Line } from "../outline.js";
import type { Edit, Entry } from "./format.js";
import { skippedBy, statusInTitle } from "./status.js";

export type Mark = Pick<Entry, "optional" | "skipped">;

export const MARKDOWN_EXTENSIONS = ["md", "markdown", "mdx", "txt"];

const OPTIONAL =
  /^(?:\d+ )*(?:optional|future|nice to haves?)(?: (?:enhancements?|work|ideas|improvements|features|tasks|items|stories))?$/;

/** For each line, what a heading above it says, at any depth: "Nice to Have" is optional, and "Deferred" is skipped. */
export function sectionMarks(lines: Line[]): Mark[] {
  let level = Infinity;
  let mark: Mark = { optional: false };
  return lines.map(({ kind, depth, text }) => {
    if (kind === "heading" && depth <= level) {
      const words = normalise(text.replace(/\([^()]*\)/g, ""));
      const skipped =
        skippedBy(words.replace(/ (?:work|tasks|items|stories)$/, ""), "title") ??
        skippedBy(statusInTitle(text), "title");
      mark = { optional: OPTIONAL.test(words) || /\(optional\)/i.test(text), skipped };
      level = mark.optional || skipped ? depth : Infinity;
    }
    return mark;
  });
}

/** Kiro's `- [ ]*`. */
export function isStarred({ box, raw }: Line): boolean {
  return box !== undefined && /^[^[]*\[[^\]]?\]\\?\*\s/.test(raw);
}

/** The lines, less each starred box and what is nested in it. */
export function withoutStarred(lines: Line[]): Line[] {
  let depth = Infinity;
  return lines.filter((line) => {
    if (line.kind === "heading" || (line.raw.trim() && line.depth <= depth))
      depth = isStarred(line) ? line.depth : Infinity;
    return depth === Infinity;
  });
}

/** The lines after the one at `index`, up to the first that does not belong to it. */
export function linesUnder(lines: Line[], index: number, belongs: (line: Line) => boolean): Line[] {
  let end = index + 1;
  while (end < lines.length && belongs(lines[end]!)) end++;
  return lines.slice(index + 1, end);
}

export function tickBox({ box, offset }: Line): Edit[] {
  return box && !box.checked ? [{ start: offset + 1, end: offset + box.width - 1, text: "x" }] : [];
}

/** Lines as they were written, less their common indentation and their comments. */
export function textOf(lines: Line[]): string {
  const shown = lines.filter(({ kind }) => kind !== "comment").map(({ raw }) => raw);
  const indent = shown.reduce((least, raw) => (raw.trim() ? Math.min(least, raw.search(/\S/)) : least), Infinity);
  return shown
    .map((raw) => raw.slice(indent).trimEnd())
    .join("\n")
    .trim();
}
