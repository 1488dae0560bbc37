import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { UsageError } from "../../../../src/core/errors.js";
import { MAX_PLAN_BYTES, planSummary, readPlan, taskOf, tickStory } from "../../../../src/content/tasks/plans/plan.js";
import { SEEDED, textFrom } from "../../text/arbitraries.js";

const fixture = (name) => readFileSync(new URL(`../../../fixtures/plans/${name}`, import.meta.url), "utf8");
const read = (text, name) => readPlan(Buffer.from(text), name);
const tickNext = (text, name) => tickStory(Buffer.from(text), name, read(text, name).next.key).toString();

const SAVED_AS = Object.entries({
  "UTF-8": (text) => Buffer.from(text),
  "BOM and CRLF": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
});

describe.each([
  ["prd.json", "US-3", ['"passes":false', '"passes":true']],
  ["tasks.yaml", "Search: by name", ["false #", "true #"]],
  ["fix_plan.md", "Search", ["* [ ]", "* [x]"]],
  ["PRD.md", "Task 2", ["[ ] By date", "[x] By date"]],
])("%s", (name, next, [open, ticked]) => {
  const text = fixture(name);

  test.each(SAVED_AS)("saved as %s is counted, and ticked with no other change", (_, save) => {
    const plan = readPlan(save(text), name);
    expect(planSummary(plan)).toMatchObject({ total: 3, done: 1, next });
    expect(plan).toEqual(read(text, name));
    expect(tickStory(save(text), name, plan.next.key)).toEqual(save(text.replace(open, ticked)));
  });

  test("can be ticked in any order, twice over, without changing a key or a task", () => {
    const before = read(text, name);
    const keys = before.stories.map(({ key }) => key);
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...keys)), fc.constantFrom(...SAVED_AS), (ticks, [, save]) => {
        const bytes = ticks.reduce((plan, key) => tickStory(plan, name, key), save(text));
        const expected = before.stories.map((story) => ({ ...story, done: story.done || ticks.includes(story.key) }));
        expect(readPlan(bytes, name).stories).toEqual(expected);
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });
});

test.each([
  ["a.json", '[{"description": "a", "passes": 0}]', '[{"description": "a", "passes": 1}]'],
  ["a.json", '{"stories": [{"title": "a", "status": "doing"}]}', '{"stories": [{"title": "a", "status": "done"}]}'],
  ["A.JSON", '{"Tasks": [{\n  "Title": "a"\n}]}', '{"Tasks": [{\n  "Title": "a",\n  "completed": true\n}]}'],
  ["a.yml", "tasks:\n- title: a # why\n# end\n", "tasks:\n- title: a # why\n  completed: true\n# end\n"],
  ["a.yml", "tasks:\r\n- title: >\r\n    a\r\n", "tasks:\r\n- title: >\r\n    a\r\n  completed: true\r\n"],
  ["a.yml", "tasks:\n- completed:\n  title: a", "tasks:\n- completed: true\n  title: a"],
  ["a.yml", "tasks: [{title: a}]", "tasks: [{title: a, completed: true}]"],
  ["a.md", "## Story 1: a\nWords", "## [x] Story 1: a\nWords"],
  ["TODO", "1. [ ] a\n2. [ ] a", "1. [x] a\n2. [ ] a"],
])("ticking %s with %j writes the least that marks it done", (name, before, after) => {
  expect(tickNext(before, name)).toBe(after);
});

test("optional stories do not hold up the end", () => {
  const plan = read(tickNext(fixture("fix_plan.md"), "a.md"), "a.md");
  expect(planSummary(plan)).toMatchObject({ total: 3, done: 2, next: null });
});

test("a story's task carries its description and criteria", () => {
  const plan = read(fixture("prd.json"), "prd.json");
  expect(taskOf(plan.next, plan)).toEqual({
    title: "US-3: Search",
    body: expect.stringContaining("By name.\n\nAcceptance criteria:\n- creme finds crème"),
    criteria: ["creme finds crème"],
  });
});

test("keys are unique and safe in a branch name", () => {
  fc.assert(
    fc.property(fc.array(textFrom(["a", "A", "-", "2", "/", "..", " ", "語"]), { minLength: 1 }), (ids) => {
      const { stories } = read(JSON.stringify([...ids, ...ids].map((id) => ({ id, title: "語" }))), "a.json");
      const keys = stories.map(({ key }) => key.toLowerCase()).filter((key) => /^[a-z0-9][a-z0-9-]*$/.test(key));
      expect(new Set(keys).size).toBe(ids.length * 2);
    }),
    SEEDED,
  );
});

test.each([
  ["a.json", "no stories", '{"roadmap": []}'],
  ["a.json", "no stories", '{"userStories": []}'],
  ["a.md", "no stories", "# Only prose"],
  ["a.json", "on line 2", '{"tasks":\n['],
  ["a.yaml", "not valid YAML", "tasks:\n\t- a"],
  ["a.yaml", "not valid YAML", "tasks: *nothing"],
  ["a.yaml", "501 YAML aliases", `a: &a x\nb: [${"*a, ".repeat(501)}]`],
  ["a.json", "no title", '[{"passes": true}]'],
  ["a.json", "not true or false", '[{"title": "a", "passes": "maybe"}]'],
  ["a.json", "nested too deeply", "[".repeat(100_000)],
  ["a.json", "more than 100 levels", "[".repeat(101) + "]".repeat(101)],
  ["a.yaml", "more than 100 levels", "[".repeat(1_000_000)],
  ["a.yaml", "a second document on line 2", "a: 1\n---\nb: 2"],
  ["a.md", "larger than 5 MB", "a".repeat(MAX_PLAN_BYTES + 1)],
])("%s is refused with %j and the shapes that Ralph reads", (name, cause, text) => {
  expect(() => read(text, name)).toThrow(UsageError);
  expect(() => read(text, name)).toThrow(new RegExp(`${name} .*${cause}.*userStories`));
});

test("a tick is refused for a story that is gone, or that shares its mark with another", () => {
  expect(() => tickStory(Buffer.from("- [ ] a"), "a.md", "b")).toThrow(/no longer has/);
  const shared = "tasks:\n- {title: a, completed: &open false}\n- {title: b, completed: *open}";
  expect(() => tickNext(shared, "a.yaml")).toThrow(/other stories too/);
});

test.each(["prd.json", "tasks.yaml", "fix_plan.md", "PRD.md"])(
  "a damaged %s is ticked or refused with a reason",
  (name) => {
    const text = fixture(name);
    const damage = fc.constantFrom("", "\n", "[", "{", '"', ": ", "- ", "#", "*a", "&a ", "\0");
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(8), damage, (at, length, inserted) => {
        const bytes = Buffer.from(text.slice(0, at) + inserted + text.slice(at + length));
        try {
          for (const { key } of readPlan(bytes, name).stories) tickStory(bytes, name, key);
        } catch (error) {
          expect(error).toBeInstanceOf(UsageError);
        }
      }),
      { ...SEEDED, numRuns: 100 },
    );
  },
);
