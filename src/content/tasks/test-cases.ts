import type { DiffLine, FileDiff } from "./diff.js";
import { codeOf, type Declaration, declarationsIn } from "./test-syntax.js";

export interface CodeLine {
  raw: string;
  code: string;
  indent: number;
  /** Added, on the side after the change; removed, on the side before it. */
  isChanged: boolean;
  /** Removed, with no code put in its place. */
  isDropped: boolean;
  /** Its number in the new file, unless it was removed. */
  number?: number;
  /** In a string of several lines. */
  isText?: boolean;
}

export interface TestCase extends Declaration {
  path: string;
  /** Its attributes, declaration and body, without the tests that are nested in it. */
  lines: CodeLine[];
  nested: TestCase[];
}

/** One file, before or after the change. */
export interface Side {
  tests: TestCase[];
  /** The lines that are in no test. */
  outside: CodeLine[];
}

const MAX_ATTRIBUTE_LINES = 200;
const BLOCK_END = /^(?:[}\])]|end\b)/;
/** It closes a list of parameters and opens the body. */
const GOES_ON = /[{:(]$/;
const CODE_START =
  /^(?:[}@]|#\[|(?:async|class|const|def|end|export|fn|func|function|if|impl|let|mod|pub|type|use|var)\b|[\w.]+(?:\(| = ))/;

/** A test's extent is read from its indentation, which needs no parser for each language. */
export function sideOf({ path, lines: diff }: FileDiff, side: "before" | "after"): Side {
  const lines = linesOf(diff, side === "before" ? "added" : "removed");
  markCode(lines, path);
  const declarations = declarationsIn(lines.map(({ code, isText }) => (isText ? "" : code)));
  const tests: TestCase[] = [];
  const outside: CodeLine[] = [];
  const open: { test: TestCase; indent: number }[] = [];

  lines.forEach((line, index) => {
    const declaration = declarations[index];
    const isOutside = (indent: number) =>
      line.indent <= indent &&
      !(line.indent === indent && (BLOCK_END.test(line.code) || line.code === "{") && !declaration);
    // Text in a test may start at the margin.
    const isText =
      line.isText || line.code === "" || (line.indent === 0 && !declaration && !CODE_START.test(line.code));
    while (!isText && open.length > 0 && isOutside(open.at(-1)?.indent ?? 0)) open.pop();
    const owner = open.at(-1)?.test.lines ?? outside;
    if (declaration) {
      const test = { ...declaration, path, lines: [...owner.splice(attributesStart(owner, line)), line], nested: [] };
      open.at(-1)?.test.nested.push(test);
      tests.push(test);
      open.push({ test, indent: line.indent });
    } else {
      owner.push(line);
      const isEnd = line.indent === open.at(-1)?.indent && BLOCK_END.test(line.code) && !GOES_ON.test(line.code);
      if (isEnd && !isText) open.pop();
    }
  });
  return { tests, outside };
}

/** In most Python and JavaScript source, `test_connection` is just a function. */
export function testsInSource(path: string, { tests, outside }: Side): TestCase[] {
  const hasTests =
    !/\.(?:py|[cm]?[jt]sx?)$/.test(path) || outside.some(({ code }) => code.includes("import.meta.vitest"));
  return hasTests ? tests : [];
}

function linesOf(diff: DiffLine[], leftOut: DiffLine["kind"]): CodeLine[] {
  const lines: CodeLine[] = [];
  let isReplaced = false;
  // Git puts added lines after those that they replace.
  for (const { kind, text, line } of diff.toReversed()) {
    isReplaced = kind !== "context" && (isReplaced || (kind === "added" && codeOf(text) !== ""));
    if (kind === leftOut || text.trim() === "") continue;
    const [isChanged, isDropped] = [kind !== "context", kind === "removed" && !isReplaced];
    lines.push({ raw: text, code: "", indent: text.search(/\S/), isChanged, isDropped, number: line });
  }
  return lines.reverse();
}

/** Leaves out comments of several lines, and Python's docstrings. */
function markCode(lines: CodeLine[], path: string): void {
  let [inComment, inString] = [false, false];
  for (const line of lines) {
    const quotes = path.endsWith(".py") ? line.raw.split(/"""|'''/).length - 1 : 0;
    inComment ||=
      !inString && /^\s*(?:\/\*(?:[\s*]|$|\w+\()|r?""")/.test(line.raw) && (quotes > 0 || line.raw.includes("/*"));
    line.code = inComment ? "" : codeOf(line.raw);
    line.isText = inString;
    if (quotes % 2 === 1) inString = !inString;
    inComment &&= path.endsWith(".py") ? inString : !line.raw.includes("*/");
  }
}

/** Where the decorators, attributes or table of cases begin that stand directly above a declaration. */
function attributesStart(above: CodeLine[], declaration: CodeLine): number {
  let start = above.length;
  for (let index = above.length - 1; index >= Math.max(0, above.length - MAX_ATTRIBUTE_LINES); index--) {
    const { code, indent } = above[index] as CodeLine;
    if (code === "" || indent > declaration.indent || (indent === declaration.indent && /^[\])]/.test(code))) continue;
    if (indent < declaration.indent || !/^(?:@|#?\[|(?:it|test|describe)\.(?:\w+\.)?each\b)/.test(code)) break;
    start = index;
  }
  return start;
}
