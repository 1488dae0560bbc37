import { criteriaOf, everyBox } from "../criteria.js";
import { type Line, outlineOf } from "../outline.js";
import type { Entry, PlanFormat } from "./format.js";
import {
  linesUnder,
  type Mark,
  MARKDOWN_EXTENSIONS,
  sectionMarks,
  textOf,
  tickBox,
  withoutStarred,
} from "./sections.js";
import { saysDone, skippedBy, statusInTitle } from "./status.js";

const STORY =
  /^(?:US-?\d+(?:\.\d+)*\b|(?:task|(?:user )?story)[ -]#?\d+(?:\.\d+)*\b|[A-Z]{1,10}-\d+(?=\s?:|\s[-–—]\s))/i;

/** Each heading such as `### US-001: …` is a story, and the boxes under it are its criteria. */
export const headings: PlanFormat = {
  name: "headings",
  extensions: MARKDOWN_EXTENSIONS,
  read(text) {
    const lines = outlineOf(text);
    const stories = sectionsOf(lines, (line) => idOf(line) !== undefined);
    // A checklist may have a note under such a heading. Its boxes are still the stories.
    if (!stories.some(hasBoxes) && lines.some(({ box, kind }) => box && kind === "item")) return [];
    return stories.map((section) => {
      const id = idOf(section.heading) ?? "";
      return {
        ...entryOf(
          section,
          wordsOf(section.heading)
            .slice(id.length)
            .replace(/^[\s:.)–—-]+/, "") || id,
        ),
        id,
      };
    });
  },
};

/** A heading, and the lines up to the next that is as high or is a story too. */
export interface Section extends Mark {
  heading: Line;
  body: Line[];
}

export function sectionsOf(lines: Line[], isStory: (line: Line) => boolean): Section[] {
  const marks = sectionMarks(lines);
  return lines.flatMap((heading, index) => {
    if (!isStory(heading)) return [];
    const belongs = (line: Line): boolean => line.kind !== "heading" || (line.depth > heading.depth && !isStory(line));
    return [{ heading, body: linesUnder(lines, index, belongs), optional: false, ...marks[index] }];
  });
}

export function hasBoxes({ heading, body }: Section): boolean {
  return [heading, ...body].some(({ box }) => box);
}

export function entryOf({ heading, body: all, optional, skipped }: Section, title: string): Entry {
  const body = withoutStarred(all);
  const boxes = [heading, ...body].filter(({ box }) => box);
  const description = textOf(body);
  const priority = /^[-*_ ]{0,6}priority[*_:\s]{1,8}p?(\d+)\b/im.exec(description)?.[1];
  const [inTitle, [status = ""]] = [statusInTitle(title), valuesOf("status", body)];
  const ticked = heading.box?.checked ?? (boxes.length > 0 && boxes.every(({ box }) => box?.checked));
  return {
    title,
    // A tick must not change the task, or a finished story would look like a new one.
    description: description.replace(/^([ \t\u00A0]*(?:[-*+•]|\d{1,9}[.)])[ \t\u00A0]*)\[[xX]\]/gm, "$1[ ]"),
    criteria: criteriaOf(description, everyBox),
    done: ticked || saysDone(inTitle) || saysDone(status),
    optional,
    skipped: skipped ?? skippedBy(inTitle, "title") ?? skippedBy(status.replace(/\(.*| [-–—] .*/, ""), "line"),
    needs: valuesOf("depends on|dependencies|blocked by", body)
      .flatMap((value) => value.replace(/[*`]/g, "").split(/,|\band\b/))
      .flatMap(
        (name) => STORY.exec(`${name.trim()}:`)?.[0] ?? /^(?:step |#)?(\d+(?:\.\d+)*)\b/i.exec(name.trim())?.[1] ?? [],
      ),
    priority: priority === undefined ? undefined : Number(priority),
    // A story with no box to tick gets one in its heading.
    tick: () =>
      boxes.length > 0 ? boxes.flatMap(tickBox) : [{ start: heading.offset, end: heading.offset, text: "[x] " }],
  };
}

/** What follows a label such as "Status:", on its line or else in the list beneath. Code says nothing about the story. */
function valuesOf(label: string, body: Line[]): string[] {
  const pattern = new RegExp(String.raw`^[*_]{0,3}(?:${label})[*_ ]{0,3}:[*_ ]{0,8}(.{0,300})`, "i");
  const index = body.findIndex(
    ({ kind, box, text }) => (kind === "prose" || kind === "item") && !box && pattern.test(text),
  );
  const value = pattern.exec(body[index]?.text ?? "")?.[1];
  if (value !== "") return value === undefined ? [] : [value];
  const list = linesUnder(body, index, ({ kind, box }) => kind === "blank" || (kind === "item" && !box));
  return list.map(({ text }) => text).filter(Boolean);
}

function idOf(line: Line): string | undefined {
  return line.kind === "heading" ? STORY.exec(wordsOf(line))?.[0] : undefined;
}

export function wordsOf(heading: Line): string {
  return heading.text.replaceAll("**", "");
}
