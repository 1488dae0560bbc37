/** Which story comes after which. */
import { oneLine } from "../../text/cap.js";
import { type Entry, PlanError } from "./format.js";

/** For each story's key, the keys of those that it needs. A name that is no story's, such as a library's, is `unknown`. */
export function dependenciesIn(entries: Map<string, Entry>): { of: Map<string, string[]>; unknown: string[] } {
  const keys = new Map<string, string>();
  for (const field of ["title", "number", "id"] as const)
    for (const [key, entry] of [...entries].reverse()) keys.set(entry[field]?.toLowerCase() ?? "", key);
  const unknown: string[] = [];
  const resolve = (name: string, own: string): string[] => {
    const exact = keys.get(name.toLowerCase()) ?? keys.get(name.replace(/^task /i, ""));
    // Task Master's "5.2" is a subtask of story 5.
    const holder = keys.get(/^(\d+)\.\d+$/.exec(name)?.[1] ?? name);
    if (exact === undefined && holder === undefined) unknown.push(name);
    return [exact ?? (holder === own ? [] : (holder ?? []))].flat();
  };
  const of = [...entries].map(([key, { needs = [] }]): [string, string[]] => [
    key,
    [...new Set(needs.flatMap((name) => resolve(name, key)))],
  ]);
  return { of: new Map(of), unknown };
}

/** The keys in their given order, except that an open story comes after the open ones that it needs. */
export function inWorkingOrder(keys: string[], needsOf: (key: string) => string[]): string[] {
  const placed = new Set<string>();
  const path = new Set<string>();
  // A stack of its own, as a chain may be thousands of stories long.
  const stack = keys.toReversed();
  for (let key; (key = stack.at(-1)) !== undefined;) {
    const waiting = placed.has(key) ? [] : needsOf(key).filter((other) => !placed.has(other));
    path.add(key);
    const again = waiting.find((other) => path.has(other));
    if (again !== undefined) {
      const cycle = [...[...path].slice([...path].indexOf(again)), again];
      throw new PlanError(
        `has a cycle of dependencies (${oneLine(cycle.join(" needs "), 300)}), so take one of them out`,
      );
    }
    if (waiting.length > 0) for (const other of waiting.toReversed()) stack.push(other);
    else {
      placed.add(key);
      path.delete(key);
      stack.pop();
    }
  }
  return [...placed];
}
