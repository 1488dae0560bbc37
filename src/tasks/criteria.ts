import { withLf } from "../text/decode.js";
import { normalise } from "../text/similar.js";
import { labelOf, type Line, outlineOf, wrappedText } from "./outline.js";

const SECTION = /^(?:\d+ )*acceptance criteri(?:a|on)\b/;
const PLACEHOLDER =
  /^(?:|no response|none|n a|tbd|todo|(?:criterion|criteria|item) \d+|(?:first|second|third) criterion)$/;

/** Boxes that an issue form has its author tick. They ask nothing of the change. */
const PLEDGE = /^i (?:have |ve )?(?:searched|read|checked|agree|confirm|am willing|m willing)\b/;

/** What a task must meet: its "acceptance criteria" section and its checklist, in the order written. */
export function criteriaOf(markdown: string): string[] {
  const lines = outlineOf(withLf(markdown).replace(/^\uFEFF/, ""));
  const section = sectionOf(lines);
  const inSection = new Set(section);
  const hasItems = section.some((index) => lines[index]?.kind === "item");

  const criteria = lines.flatMap((line, index) => {
    if (line.kind === "item" && (line.box || inSection.has(index))) return wrappedText(lines, index);
    if (line.kind !== "prose") return [];
    const opensParagraph = lines[index - 1]?.kind !== "prose" || !inSection.has(index - 1);
    return !hasItems && inSection.has(index) && opensParagraph ? wrappedText(lines, index) : sameLineCriterion(line);
  });
  return [...new Set(criteria.map((text) => text.replace(/^<!--[^]*-->$/, "")).filter(isCriterion))];
}

/** The numbers of the lines under every "acceptance criteria" title. */
function sectionOf(lines: Line[]): number[] {
  const section: number[] = [];
  let title: Line | undefined;
  let hasItems = false;
  lines.forEach((line, index) => {
    const label = labelOf(line);
    if (isTitle(line)) {
      [title, hasItems] = [line, false];
    } else if (title?.kind === "heading") {
      if (line.kind === "heading" && line.depth <= title.depth) title = undefined;
      else if (label === undefined) section.push(index);
    } else if (title) {
      // Without a heading to end it, the section ends where its list does.
      const isPastList = hasItems && line.kind === "prose" && line.depth === 0 && lines[index - 1]?.kind === "blank";
      if (label !== undefined || isPastList) title = undefined;
      else section.push(index);
      hasItems ||= line.kind === "item";
    }
  });
  return section;
}

function isTitle(line: Line): boolean {
  if (labelOf(line) !== undefined) return SECTION.test(normalise(line.text));
  return line.kind === "prose" && normalise(line.text) === "acceptance criteria";
}

function sameLineCriterion(line: Line): string[] {
  return /^[*_]{0,2}acceptance criteri(?:a|on)[*_]{0,2}:[*_]{0,2}\s+(\S.*)/i.exec(line.text)?.slice(1) ?? [];
}

function isCriterion(text: string): boolean {
  const words = normalise(text);
  return !PLACEHOLDER.test(words) && !PLEDGE.test(words) && !/^(?:<[^<>]*>|\[[^[\]]*\])$/.test(text);
}
