import { beforeAll, expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { explore, replay } from "./running/explore.js";
import { failureText } from "./running/report.js";

const SEEDS = 800;

let result;
beforeAll(async () => {
  result = await explore({ seeds: SEEDS });
});

const source = (file) => readFileSync(new URL(`../../src/loop/${file}`, import.meta.url), "utf8");
const quoted = (text, pattern) => [...text.matchAll(pattern)].map(([, word]) => word);
const neverSeen = (kind, names) => names.filter((name) => !result.counts.get(`${kind} ${name}`));

test("every promise holds in every seed", () => {
  expect(result.failures.map(failureText)).toEqual([]);
  expect(result.seeds).toBe(SEEDS);
});

test("the seeds reach every outcome", () => {
  const outcomes = quoted(/type Outcome =[^;]*/.exec(source("events.ts"))[0], /"(\w+)"/g);
  expect(outcomes).toContain("stuck");
  expect(neverSeen("outcome", outcomes)).toEqual([]);
});

test("the seeds reach every kind of step and of event", () => {
  const steps = quoted(source("steps.ts"), /\bdo: "([\w-]+)"/g);
  const events = quoted(source("events.ts"), /\btype: "([\w-]+)"/g);
  expect([steps, events]).toEqual([expect.arrayContaining(["merge"]), expect.arrayContaining(["ended"])]);
  expect([...neverSeen("step", steps), ...neverSeen("event", events)]).toEqual([]);
});

test("every fault strikes", () => {
  expect([...result.counts].filter(([, count]) => count === 0)).toEqual([]);
});

test("without faults, one worker and one reviewer get an issue merged", async () => {
  const { counts, failure } = await replay({ seed: 1, script: [] });
  expect(failure).toBeUndefined();
  expect(["outcome merged", "step work", "step review", "step merge"].map((name) => counts.get(name))).toEqual([
    1, 1, 1, 1,
  ]);
});

test("a seed's script of faults repeats it exactly", async () => {
  const { script, trace } = await replay({ seed: 7 });
  expect(script).not.toEqual([]);
  expect((await replay({ seed: 7, script })).trace).toEqual(trace);
});
