import { type Node, type ParseError, parseTree, visit } from "jsonc-parser";
import { MAX_DEPTH, tooDeep } from "./nesting.js";

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/** JSON as people write it, with comments and trailing commas. Past a limit it throws a `LimitError`. */
export function readJson(text: string): { root?: Node; error?: ParseError } {
  let depth = 0;
  const open = (offset: number): void => {
    if (++depth > MAX_DEPTH) throw tooDeep(text, offset);
  };
  const close = (): void => void depth--;
  visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close }, OPTIONS);
  const errors: ParseError[] = [];
  return { root: parseTree(text, errors, OPTIONS), error: errors[0] };
}
