import { type Line, outlineOf, wrappedText } from "../outline.js";
import type { Entry, PlanFormat } from "./format.js";
import {
  isStarred,
  linesUnder,
  MARKDOWN_EXTENSIONS,
  sectionMarks,
  textOf,
  tickBox,
  withoutStarred,
} from "./sections.js";
import { skippedBy, statusInTitle } from "./status.js";

/** Each outermost checkbox is a story, and the boxes nested in it are its criteria. */
export const checklist: PlanFormat = {
  name: "checklist",
  extensions: MARKDOWN_EXTENSIONS,
  read(text) {
    const lines = outlineOf(text);
    const marks = sectionMarks(lines);
    const entries: Entry[] = [];
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index] as Line;
      if (line.kind !== "item" || !line.box || !line.text) continue;
      // One stray space before a dash does not nest it.
      const isNested = ({ kind, raw, depth }: Line) => kind !== "heading" && (!raw.trim() || depth >= line.depth + 2);
      const nested = linesUnder(lines, index, isNested);
      const body = withoutStarred(nested);
      const title = wrappedText(lines, index);
      const afterTitle = body.findIndex(({ kind }) => kind !== "prose");
      entries.push({
        title: isStarred(line) ? title.replace(/^\\?\*\s+/, "") : title,
        description: afterTitle < 0 ? "" : textOf(body.slice(afterTitle).filter(({ box }) => !box)),
        criteria: body.flatMap(({ box, text }, at) => (box && text ? wrappedText(body, at) : [])),
        done: line.box.checked,
        optional: isStarred(line) || marks[index]?.optional === true,
        skipped: marks[index]?.skipped ?? skippedBy(statusInTitle(title), "title"),
        tick: () => tickBox(line),
      });
      index += nested.length;
    }
    return entries;
  },
};
