/** One way of writing a plan down. */
export interface PlanFormat {
  name: "json" | "yaml" | "headings" | "checklist";
  extensions: string[];
  /** The stories in file order; none if the text has another shape. Throws a `PlanError` if it has this one, broken. */
  read(text: string): Entry[];
}

/** A story as its format found it. */
export interface Entry {
  id?: string;
  title: string;
  description: string;
  criteria: string[];
  done: boolean;
  optional: boolean;
  /** Why it is not to be worked on, in the plan's own word, such as "cancelled". */
  skipped?: string;
  /** The ids or titles of the stories that come first, as they are written. */
  needs?: string[];
  /** That of its heading, by which others may name it. */
  number?: string;
  priority?: number;
  /** The Task Master tag that it is in. */
  tag?: string;
  /** The least change to the text that marks it done, in the order of the text. */
  tick(): Edit[];
}

/** Replaces a range of the text with ASCII. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** What is wrong with a plan, worded to follow its file name. */
export class PlanError extends Error {}
