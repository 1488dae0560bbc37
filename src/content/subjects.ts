import type { Run } from "../core/run.js";
import { type ByKind, rowOf } from "../core/subjects.js";
import { oneLine } from "./text/cap.js";
import { inlineCode } from "./text/markdown.js";

/** The words that differ by what a run is for. What it may do is in core/subjects.ts. */
export interface Wording {
  /** The task's title was cut from its text, so agents are not shown it a second time. */
  untitled?: boolean;
  forWorker?: { heading: string; text: string };
  forReviewer?: string;
  /** Where a pull request that Ralph opens comes from, given the task's title. */
  origin?: (title: string) => string;
}

const WORDING: ByKind<Wording> = {
  issue: ({ number, parent }) => ({
    origin: () =>
      `Closes #${number}, where Ralph keeps its status comment.${parent ? ` It is a story of #${parent}.` : ""}`,
    ...(parent && {
      forWorker: {
        heading: "One story of several",
        text: `The task is one story of #${parent}, whose text is above, with the notes of the stories that are merged. Do this story only: others do the rest.`,
      },
      forReviewer: `The task is one story of #${parent}. Judge whether this story is done and safe to merge by itself, not whether its parent is finished.`,
    }),
  }),
  pull: () => ({
    forReviewer:
      "Most of this is a person's own pull request. Judge whether what the maintainers asked for is done, and that doing it broke nothing.",
  }),
  story: ({ plan }) => ({ origin: () => `A story of ${inlineCode(plan)}.` }),
  increment: () => ({
    untitled: true,
    forWorker: {
      heading: "One step at a time",
      text: "This is a standing task, done as a series of small pull requests. Pick the one most valuable step that a reviewer can check in a few minutes, finish it, and note what should come next. If nothing worthwhile is left, change no file and say so.",
    },
    forReviewer:
      "The task is a standing one, done in small steps. Judge whether this step is sound and worth having, not whether the task is finished.",
    origin: (title) => `A step of the standing task ${inlineCode(oneLine(title, 100))}.`,
  }),
  local: () => ({ untitled: true }),
  revert: ({ of }) => ({
    origin: () => ("number" in of ? `Ralph keeps its status comment on #${of.number}.` : ""),
  }),
};

export function wordingOf({ subject }: Pick<Run, "subject">): Wording {
  return rowOf(WORDING, subject);
}
