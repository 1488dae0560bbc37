/** A commit's change to one file, line by line, so that any part of it can be undone or altered. */
import { sideOf, type TestCase, testsInSource } from "../test-cases.js";
import { isManifest } from "../manifests.js";
import { isGateConfig, isTestPath, mayHoldTests } from "../tests.js";
import { blockAt } from "./blocks.js";

export interface Line {
  kind: "added" | "removed" | "context";
  /** With its line end. */
  text: string;
  /** Without its indentation. Empty for a comment or a blank line. */
  code: string;
  isTest: boolean;
}

export interface ChangedFile {
  path: string;
  /** Every line that it has, before the commit or after. */
  lines: Line[];
  /** Those that it has after the commit. */
  tests: { name: string; lines: Line[] }[];
}

/** The text that stands in place of each of these lines. */
export type Edits = ReadonlyMap<Line, string>;

const PROSE =
  /\.(?:md|mdx|markdown|rst|adoc|txt|svg)$|(?:^|\/)(?:change(?:log|s)|history|news|readme|licen[cs]e|authors)[^/.]*$/i;
const NOT_SOURCE = /(?:^|\/)(?:\.|(?:docs?|dist|vendor|node_modules)\/)|\.(?:min\.js|map)$/;
const HUNK = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm;
/** Rust keeps imports and helpers in the module of its tests. */
const TEST_MODULE = /^#\[cfg\((?:all\()?test\b/;

/** Source is whatever is not known to be something else, so that no language is left out. */
export function roleOf(path: string, gates: string[]): "source" | "test" | "other" {
  if (isTestPath(path)) return "test";
  if (isManifest(path) || isGateConfig(path, [])) return "other";
  // A script that a gate runs is the test, whatever its name.
  if (isGateConfig(path, gates)) return "test";
  return PROSE.test(path) || NOT_SOURCE.test(path) ? "other" : "source";
}

/** `diff` is git's, with no context. Only its numbers are read, so line ends stay as they are. */
export function changedFile(
  { path, isTest }: { path: string; isTest: boolean },
  texts: { before: string; after: string; diff: string },
): ChangedFile {
  const lines = merged(texts).map((line): Line => ({ ...line, code: "", isTest }));
  const numbered = lines.map(({ kind, text }, line) => ({ kind, text: text.trimEnd(), line }));
  const whole = ({ lines: own, nested }: TestCase): number[] => [
    ...own.map(({ number = 0 }) => number),
    ...nested.flatMap(whole),
  ];

  const [, tests = []] = (["before", "after"] as const).map((name) => {
    const side = sideOf({ path, oldPath: path, status: "modified", lines: numbered }, name);
    for (const { number = 0, code, isText } of [...side.outside, ...side.tests.flatMap((test) => test.lines)]) {
      lines[number]!.code = isText ? "" : code;
    }
    const found = isTest ? side.tests : mayHoldTests(path) ? testsInSource(path, side) : [];
    return found
      .filter(({ isGroup }) => !isGroup)
      .map((test) => ({ name: test.name, lines: whole(test).map((number) => lines[number]!) }));
  });
  for (const line of tests.flatMap((test) => test.lines)) line.isTest = true;
  for (const absent of ["added", "removed"]) markTestModules(lines.filter(({ kind }) => kind !== absent));
  return { path, lines, tests };
}

/** The lines that the file has with these edits. */
export function linesWith({ lines }: ChangedFile, edits: Edits): Line[] {
  return lines.filter((line) => (edits.has(line) ? edits.get(line) !== "" : line.kind !== "removed"));
}

export function textWith(file: ChangedFile, edits: Edits): string {
  const texts = linesWith(file, edits).map((line) => edits.get(line) ?? line.text);
  // What was the last line, with no line end, may now have others after it.
  return texts.map((text, index) => (index + 1 < texts.length && !text.endsWith("\n") ? `${text}\n` : text)).join("");
}

/** The edits that put these lines back as they were before the commit. */
export function undoing(lines: Line[]): Edits {
  return new Map(lines.filter(isChanged).map((line) => [line, line.kind === "added" ? "" : line.text]));
}

export function isChanged({ kind }: Line): boolean {
  return kind !== "context";
}

/** The lines of source, or of tests, that the commit added or removed. */
export function changedLines(files: ChangedFile[], of: "source" | "test"): Line[] {
  return files.flatMap(({ lines }) => lines.filter((line) => isChanged(line) && line.isTest === (of === "test")));
}

/** As `path:line`, in the file as the commit left it. */
export function placeOf({ path, lines }: ChangedFile, line: Line): string {
  return `${path}:${lines.slice(0, lines.indexOf(line)).filter(({ kind }) => kind !== "removed").length + 1}`;
}

function merged(texts: { before: string; after: string; diff: string }): Pick<Line, "kind" | "text">[] {
  const [before = [], after = []] = [texts.before, texts.after].map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  const lines: Pick<Line, "kind" | "text">[] = [];
  let [inBefore, inAfter] = [0, 0];
  const take = (kind: Line["kind"], count: number): void => {
    for (let taken = 0; taken < count; taken++) {
      lines.push({ kind, text: (kind === "added" ? after[inAfter] : before[inBefore]) ?? "" });
      if (kind !== "added") inBefore++;
      if (kind !== "removed") inAfter++;
    }
  };
  for (const [, start, removed = "1", added = "1"] of texts.diff.matchAll(HUNK)) {
    // A hunk that removes nothing is numbered by the line before it.
    take("context", Number(start) - (removed === "0" ? 0 : 1) - inBefore);
    take("removed", Number(removed));
    take("added", Number(added));
  }
  take("context", before.length - inBefore);
  return lines;
}

function markTestModules(lines: Line[]): void {
  lines.forEach((line, index) => {
    if (!TEST_MODULE.test(line.code)) return;
    for (const inside of [line, ...blockAt(lines, index + 1)]) inside.isTest = true;
  });
}
