import type { Examination } from "../loop/events.js";
import { type FileDiff, type Hunk, parseDiff } from "./diff.js";
import { assertionsIn, codeOf, functionName, namesDeclared, skipIn } from "./test-syntax.js";
import { isTestPath } from "./tests.js";

type Weakening = Examination["weakened"][number];

/** What the hunks of one file show of its tests, before or after the change. */
interface Side {
  names: string[];
  /** A skip that belongs to no test in sight has the empty name. */
  skipped: string[];
  assertions: number;
}

/** The ways in which a diff of test files makes them check less. It reads lines, so it is evidence and not proof. */
export function weakenedTests(diffOfTestFiles: string): Weakening[] {
  const files = parseDiff(diffOfTestFiles).map((file) => ({
    file,
    before: sideOf(file, "added"),
    after: sideOf(file, "removed"),
  }));
  // A test that turns up in another file was moved.
  const arrived = new Set(files.flatMap(({ before, after }) => without(after.names, before.names)));
  const totalLoss = files.reduce((loss, { before, after }) => loss + before.assertions - after.assertions, 0);

  return files.flatMap(({ file, before, after }): Weakening[] => {
    if (isGone(file)) return [{ path: file.oldPath, how: "deleted" }];
    const { path } = file;
    const left = without(before.names, after.names);
    const removed = left.filter((name) => !arrived.has(name));
    const skipped = new Set(without(after.skipped, before.skipped));
    const onlyMoved = left.length > 0 && removed.length === 0 && totalLoss <= 0;
    return [
      ...removed.map((name) => ({ path, how: "removed" as const, name })),
      ...[...skipped].map((name) => ({ path, how: "skipped" as const, ...(name && { name }) })),
      ...(after.assertions < before.assertions && !onlyMoved ? [{ path, how: "assertions" as const }] : []),
    ];
  });
}

/** A test file that is renamed to something no runner collects is as good as deleted. */
function isGone({ status, path, oldPath }: FileDiff): boolean {
  if (status !== "renamed") return status === "deleted";
  return isTestPath(oldPath) && (!isTestPath(path) || /\.(?:bak|old|off|skip|disabled)$/.test(path));
}

function sideOf({ hunks }: FileDiff, leftOut: "added" | "removed"): Side {
  const sides = hunks.map((hunk) => sideOfHunk(hunk, leftOut));
  return {
    names: sides.flatMap(({ names }) => names),
    skipped: sides.flatMap(({ skipped }) => skipped),
    assertions: sides.reduce((sum, { assertions }) => sum + assertions, 0),
  };
}

function sideOfHunk({ heading, lines }: Hunk, leftOut: "added" | "removed"): Side {
  const code = lines.filter(({ kind }) => kind !== leftOut).map(({ text }) => codeOf(text));
  const names = namesDeclared(code);
  const side: Side = { names: names.filter((name) => name !== undefined), skipped: [], assertions: 0 };
  let enclosing = namesDeclared([codeOf(heading)])[0];
  code.forEach((line, index) => {
    enclosing = names[index] ?? enclosing;
    side.assertions += assertionsIn(line);
    const place = skipIn(line);
    if (!place) return;
    const below = code
      .slice(index, index + 8)
      .map(functionName)
      .find(Boolean);
    side.skipped.push({ here: names[index], above: below, inside: enclosing }[place] ?? "");
  });
  return side;
}

/** `all` less one occurrence for each in `taken`. */
function without(all: string[], taken: string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of taken) counts.set(name, (counts.get(name) ?? 0) + 1);
  return all.filter((name) => {
    const left = counts.get(name) ?? 0;
    counts.set(name, left - 1);
    return left <= 0;
  });
}
