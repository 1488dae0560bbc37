import type { Reason } from "../core/events.js";
import type { Dependencies } from "./ports.js";
import { skips } from "./reasons.js";

const MAX_SEARCHED = 100;

/** What an issue waits for: all that it names and that is not known to be closed. */
export async function blockersOf(dependencies: Dependencies, number: number): Promise<string[]> {
  const blockers: string[] = [];
  for (const name of await dependencies.namedBy(`#${number}`)) {
    if ((await dependencies.stateOf(name)) !== "closed") blockers.push(name);
  }
  return blockers;
}

/** Why an issue cannot start yet, if it depends on another. */
export async function whyBlocked(dependencies: Dependencies, number: number): Promise<Reason | undefined> {
  const blockers = await blockersOf(dependencies, number);
  if (blockers.length === 0) return undefined;
  const graph = await reachedFrom(dependencies, `#${number}`);
  for (const name of graph.keys()) {
    const cycle = cycleThrough(graph, name);
    if (cycle) return skips.inCycle(cycle, { isMember: name === `#${number}` });
  }
  const unseen: string[] = [];
  for (const name of blockers) if ((await dependencies.stateOf(name)) === "unseen") unseen.push(name);
  return unseen.length > 0 ? skips.dependsOnUnseen(unseen) : skips.dependsOn(blockers);
}

/** The open issues that one leads to, nearest first, each with those that it names. */
async function reachedFrom(dependencies: Dependencies, start: string): Promise<Map<string, string[]>> {
  const graph = new Map<string, string[]>();
  const queue = new Set([start]);
  for (const name of queue) {
    if (name !== start && (await dependencies.stateOf(name)) !== "open") continue;
    const named = await dependencies.namedBy(name);
    graph.set(name, named);
    for (const next of named) if (queue.size < MAX_SEARCHED) queue.add(next);
  }
  return graph;
}

/** The shortest way from an issue back to itself. */
function cycleThrough(graph: Map<string, string[]>, start: string): string[] | undefined {
  const paths = new Map([[start, [start]]]);
  for (const [name, path] of paths) {
    for (const next of graph.get(name) ?? []) {
      if (next === start) return path;
      if (graph.has(next) && !paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return undefined;
}
