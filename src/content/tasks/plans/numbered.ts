import { type Line, outlineOf } from "../outline.js";
import type { PlanFormat } from "./format.js";
import { entryOf, hasBoxes, sectionsOf, wordsOf } from "./headings.js";
import { MARKDOWN_EXTENSIONS } from "./sections.js";

const NUMBER =
  /^(?:step \d{1,3}(?:\.\d{1,3}){0,3}[.:)]?|\d{1,3}(?:(?:\.\d{1,3}){1,3}[.:)]?|[.:)]))\s+(?:[-–—]\s+)?(?=\S)/i;
/** Sections that a document numbers along with its tasks, or whose boxes are about the whole of it. */
const NO_TASK =
  /^(?:notes?|references?|risks?|appendix|summary|open questions|non-goals|timeline|(?:acceptance|success|completion) criteria|definition of done|verification|validation)\W*$/i;

/** Each heading such as `### 2. Add the command` is a story, if two of them have boxes and no task's box lies elsewhere. */
export const numbered: PlanFormat = {
  name: "headings",
  extensions: MARKDOWN_EXTENSIONS,
  read(text) {
    const lines = outlineOf(text);
    const isNoTask = (line: Line): boolean => line.kind === "heading" && NO_TASK.test(titleOf(line));
    const sections = sectionsOf(lines, (line) => isNumbered(line) && !(isNoTask(line) && line.depth <= 2));
    const [first, last] = [sections.findIndex(hasBoxes), sections.findLastIndex(hasBoxes)];
    // Those without boxes before and after the tasks are the rest of the document, and one that is higher only groups others.
    const stories = sections.filter(
      (section, index) =>
        hasBoxes(section) ||
        (index > first &&
          index < last &&
          section.heading.depth === sections[first]?.heading.depth &&
          (sections[index + 1]?.heading.depth ?? 0) <= section.heading.depth &&
          !isNoTask(section.heading)),
    );
    const placed = new Set(
      [...stories, ...sectionsOf(lines, isNoTask)].flatMap(({ heading, body }) => [heading, ...body]),
    );
    if (stories.filter(hasBoxes).length < 2 || lines.some((line) => line.box && !placed.has(line))) return [];
    return stories.map((section) => ({
      ...entryOf(section, titleOf(section.heading)),
      number: /\d+(?:\.\d+)*/.exec(section.heading.text)?.[0],
    }));
  },
};

function isNumbered(line: Line): boolean {
  return line.kind === "heading" && NUMBER.test(wordsOf(line));
}

function titleOf(heading: Line): string {
  return wordsOf(heading).replace(NUMBER, "");
}
