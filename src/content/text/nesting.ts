import { lineAt } from "./lines.js";

/** Lists and mappings inside each other. The parsers recurse, and take a kilobyte of memory for each level. */
export const MAX_DEPTH = 100;

/** A file that is past a limit. The message is worded to follow the file's name. */
export class LimitError extends Error {}

export function tooDeep(text: string, offset: number): LimitError {
  return new LimitError(`is nested too deeply (more than ${MAX_DEPTH} levels on line ${lineAt(text, offset)})`);
}
