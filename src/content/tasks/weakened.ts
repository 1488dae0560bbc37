import type { Examination } from "../../core/events.js";
import { changesValue, checksIn, losesAssertions } from "./assertions.js";
import { type FileDiff, parseDiff } from "./diff.js";
import { type CodeLine, type Side, sideOf, type TestCase, testsInSource } from "./test-cases.js";
import { type Change, changeOf, removedOf } from "./test-changes.js";
import { shareIn, wordsIn } from "./test-matching.js";
import { isDocTest, isFocus, isSkip } from "./test-syntax.js";
import { isNamedAsTest, isSnapshot, isTestData, isTestPath } from "./tests.js";

type Weakening = Examination["weakened"][number];

interface ChangedFile {
  file: FileDiff;
  before: Side;
  after: Side;
}

const NOTHING: Side = { tests: [], outside: [] };

/** The ways in which a diff of whole files makes their tests check less. It reads lines, so it is evidence and not proof. */
export function weakenedTests(diff: string, { onlyTests = false } = {}): Weakening[] {
  const files = parseDiff(diff).map(changedFile);
  const change = changeOf(files);
  return files.flatMap((changed): Weakening[] => {
    const found = weakeningsOf(changed, change);
    return found.length === 0 && onlyTests && expectsOtherwise(changed, change)
      ? [{ path: changed.file.path, how: "rewritten" }]
      : found;
  });
}

/** Where the code is as it was, a test that now expects something else has been made to agree with it. */
function expectsOtherwise({ file, before, after }: ChangedFile, change: Change): boolean {
  if (isSnapshot(file.path) && file.status === "modified") {
    return file.lines.some(({ kind, text }) => kind === "removed" && !change.addedLines.has(text.trim()));
  }
  if (before.tests.length === 0) return changesValue(before.outside, after.outside);
  return pairsOf(before, change).some(({ old, next }) => changesValue(old.lines, next.lines));
}

/** Each test that is still there, as it was and as it is. */
function pairsOf({ tests }: Side, { successors }: Change): { old: TestCase; next: TestCase }[] {
  return tests.flatMap((old) => (successors.has(old) ? { old, next: successors.get(old)! } : []));
}

function weakeningsOf({ file, before, after }: ChangedFile, change: Change): Weakening[] {
  const { path, oldPath } = file;
  const removed = removedOf(before.tests, change);
  const lostOutside = losesAssertions(before.outside, after.outside, change.addedLines);
  if (isGone(file)) {
    // With no test that can be told apart, it may be a script of checks, or just a helper.
    const isTestScript = before.tests.length === 0 && isNamedAsTest(oldPath) && !isTestData(oldPath);
    const hasMoved = !lostOutside && before.outside.some((line) => checksIn(line) > 0);
    if (removed.length > 0 || (isTestScript && !hasMoved)) return [{ path: oldPath, how: "deleted" }];
  }

  const pairs = pairsOf(before, change);
  const skipped = [
    ...pairs.filter(({ old, next }) => !hasSkip(old.lines) && hasSkip(next.lines)).map(({ next }) => next),
    ...after.tests.filter(({ lines }) => lines.some(({ code, isChanged }) => isChanged && isFocus(code))),
  ];
  const skipsFile =
    before.tests.length > 0 && !hasSkip(before.outside) && hasSkip(after.outside.filter(({ indent }) => indent === 0));
  // Beside tests, such lines are helpers. One that loses a check matters, and one that is replaced or deleted does not.
  const isSmallEdit = before.outside.filter(({ isChanged, indent }) => isChanged && indent > 0).length <= 3;
  const checksLess =
    (lostOutside && !isGone(file) && (before.tests.length === 0 || (isSmallEdit && removed.length === 0))) ||
    pairs.some(
      ({ old, next }) =>
        losesAssertions(old.lines, withNewSubtests(next, change), change.addedLines) && !isSplit(old, next, change),
    );
  return [
    ...removed.map(({ name }) => ({ path, how: "removed" as const, name })),
    ...[...new Set(skipped)].map((test) => ({ path: test.path, how: "skipped" as const, name: test.name })),
    ...(skipsFile ? [{ path, how: "skipped" as const }] : []),
    ...(checksLess ? [{ path, how: "assertions" as const }] : []),
  ];
}

/** A test that is split hands its set-up, and not only its assertions, to new tests. */
function isSplit(old: TestCase, next: TestCase, { additions }: Change): boolean {
  const left = new Set(next.lines.map(({ code }) => code));
  const handed = old.lines.filter(({ code, isChanged }) => isChanged && !left.has(code));
  const setUp = wordsIn(handed.filter((line) => checksIn(line) === 0 && !line.code.includes(old.name)));
  const words = wordsIn(handed);
  return setUp.size > 2 && additions.some((added) => shareIn(words, added.words) >= 0.7);
}

function withNewSubtests({ lines, nested }: TestCase, { keptTests }: Change): CodeLine[] {
  return [...lines, ...nested.flatMap((test) => (keptTests.has(test) ? [] : test.lines))];
}

function hasSkip(lines: CodeLine[]): boolean {
  return lines.some(({ code }) => isSkip(code));
}

function changedFile(file: FileDiff): ChangedFile {
  const read = (path: string, side: "before" | "after"): Side => {
    if (isTestData(path)) return NOTHING;
    const { tests, outside } = sideOf(file, side);
    if (isTestPath(path)) return { tests, outside };
    // In a source file, an assertion outside a test is the program's own.
    return { tests: testsInSource(path, { tests, outside }), outside: outside.filter(({ raw }) => isDocTest(raw)) };
  };
  return { file, before: read(file.oldPath, "before"), after: isGone(file) ? NOTHING : read(file.path, "after") };
}

/** A test file that is renamed to something no runner collects is as good as deleted. */
function isGone({ status, path, oldPath }: FileDiff): boolean {
  if (status !== "renamed") return status === "deleted" && isTestPath(oldPath);
  return isTestPath(oldPath) && (!isTestPath(path) || /\.(?:bak|old|off|skip|disabled)$/.test(path));
}
