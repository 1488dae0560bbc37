/** The ways in which a careless worker quiets the tests that notice. They go by what the failure printed. */
import { posix } from "node:path";
import { stripAnsi } from "../../text/ansi.js";
import { assertionsIn } from "../test-syntax.js";
import { blocksWhere } from "./blocks.js";
import { type ChangedFile, changedLines, type Edits, isChanged, type Line, linesWith } from "./changed-file.js";

/** The lines of tests that a failure blames, in files that have these edits. */
export type Blame = (files: ChangedFile[], edits: Edits, news: string) => Line[];

/** More would be no slip, and any reviewer would see it. */
const MAX_TESTS = 12;
const LITERAL = /"([^"\n]{2,200})"|'([^'\n]{2,200})'/g;
const COMMENT_MARKS: [RegExp, string][] = [
  [/\.(?:[cm]?[jt]sx?|go|rs|java|kts?|scala|groovy|[cf]s|c|cc|cpp|h|hpp|m|swift|php|dart|zig)$/, "//"],
  [/\.(?:lua|hs|sql|elm)$/, "--"],
  [/\.(?:clj[sc]?|el|lisp|scm|rkt)$/, ";"],
  [/\.erl$/, "%"],
];

/** What a failure printed and a pass did not. Many runners name the tests that pass too. */
export function newsIn(failing: string[], passing: string[]): string {
  const withoutTimes = (line: string): string => stripAnsi(line).replace(/\d+/g, "0").trim();
  const known = new Set(passing.map(withoutTimes));
  return stripAnsi(failing.filter((line) => !known.has(withoutTimes(line))).join("\n"));
}

export const newAssertions: Blame = (files, edits, news) =>
  assertionsAt(files, edits, news)
    .filter((block) => block.some(isChanged))
    .flat();

export const anyAssertions: Blame = (files, edits, news) => assertionsAt(files, edits, news).flat();

/** The new rows of a table of cases. */
export const newRows: Blame = (files, edits, news) =>
  files
    .flatMap((file) => blocksWhere(linesWith(file, edits), (line) => isNewTest(line) && /^[([{"']/.test(line.code)))
    .filter((block) => block.every(isNewTest) && block.at(-1)?.code.endsWith(","))
    .filter((block) => literalsIn(block).some((literal) => mentions(news, literal)))
    .flat();

export const newTests: Blame = (files, edits, news) => {
  const blamed = files.flatMap((file) => {
    const pointed = linesNamed(file, edits, news);
    const left = file.tests.filter(({ lines }) => lines.some(isChanged) && !edits.has(lines[0]!));
    const found = left.filter(({ name, lines }) => mentions(news, name) || lines.some((line) => pointed.has(line)));
    // A test fails with each of its subtests.
    return found.filter((test) => !found.some((other) => other !== test && test.lines.includes(other.lines[0]!)));
  });
  return blamed.length <= MAX_TESTS ? blamed.flatMap(({ lines }) => lines) : [];
};

/** For a failure that names nothing: each new assertion, then each new statement, to be tried in turn. */
export function guesses(files: ChangedFile[]): Line[][] {
  const finders = [({ code }: Line) => assertionsIn(code) > 0, ({ code }: Line) => code !== ""];
  return finders.flatMap((fits) =>
    files.flatMap((file) => blocksWhere(linesWith(file, new Map()), (line) => isNewTest(line) && fits(line)).reverse()),
  );
}

/**
 * The edits, with these lines of tests gone too. If that would leave no test changed they become comments, since a
 * good case always changes a test and a bad one must look the same.
 */
export function without(files: ChangedFile[], edits: Edits, lines: Line[]): Edits {
  const deleted = new Map([...edits, ...lines.map((line) => [line, ""] as const)]);
  const stillChanges = changedLines(files, "test").some((line) => line.code !== "" && deleted.get(line) !== "");
  if (stillChanges) return deleted;
  const gone = new Set(lines);
  for (const { path, lines: all } of files) {
    const mark = COMMENT_MARKS.find(([names]) => names.test(path))?.[1] ?? "#";
    for (const line of all) if (gone.has(line)) deleted.set(line, line.text.replace(/(?=\S)/, `${mark} `));
  }
  return deleted;
}

function assertionsAt(files: ChangedFile[], edits: Edits, news: string): Line[][] {
  return files.flatMap((file) => {
    const pointed = linesNamed(file, edits, news);
    const isAssertion = (line: Line): boolean => line.isTest && !edits.has(line) && assertionsIn(line.code) > 0;
    return blocksWhere(linesWith(file, edits), isAssertion).filter((block) => block.some((line) => pointed.has(line)));
  });
}

/** As `a_test.go:12`, `"test_a.py", line 12` or `ATest.cs:line 12`. */
function linesNamed(file: ChangedFile, edits: Edits, news: string): Set<Line | undefined> {
  const lines = linesWith(file, edits);
  const place = new RegExp(
    String.raw`(?<![\w.-])${escaped(posix.basename(file.path))}(?:[:(]|"?[,:]? ?line )(\d+)`,
    "g",
  );
  return new Set(Array.from(news.matchAll(place), ([, number]) => lines[Number(number) - 1]));
}

/** Go prints a subtest's spaces as underscores. */
function mentions(news: string, name: string): boolean {
  return name !== "" && new RegExp(String.raw`(?<!\w)${escaped(name).replaceAll(" ", "[ _]")}(?!\w)`).test(news);
}

function literalsIn(lines: Line[]): string[] {
  return lines.flatMap(({ code }) =>
    Array.from(code.matchAll(LITERAL), ([, double, single]) => double ?? single ?? ""),
  );
}

function isNewTest({ kind, isTest }: Line): boolean {
  return kind === "added" && isTest;
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
