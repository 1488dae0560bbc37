import { expect, test } from "@jest/globals";
import assert from "node:assert";
import { runInNewContext } from "node:vm";
import { textWith } from "../../../../src/content/tasks/damage/changed-file.js";
import { findBadCases, RUNS_A_KIND, shuffled } from "../../../../src/content/tasks/damage/search.js";
import { change } from "./change.js";

const SOURCE = change(
  "a.js",
  " function fee(n) {",
  "+  if (n < 0) {",
  "+    return 0;",
  "+  }",
  "-  return 1;",
  "+  return n + 5;",
  " }",
);
const TESTS = change("a.test.js", "+assert.equal(fee(-1), 0);", "+assert.equal(fee(1), 6);");

/** Gates that really run the two files. `print` gives what a failure shows. */
function gatesOf(files, { print = (error) => error.stack, ...instead } = {}) {
  const run = (edits) => {
    const globals = { assert };
    try {
      for (const file of files) runInNewContext(textWith(file, edits), globals, { filename: file.path });
      return { status: "passed" };
    } catch (error) {
      return { status: "failed", gate: "test", news: print(error) };
    }
  };
  return {
    run,
    try: async (edits) => run(edits),
    failAgain: async (edits) => run(edits).status === "failed",
    ...instead,
  };
}

test.each([
  ["names the line", undefined],
  ["prints nothing", () => ""],
])("where a failure %s, each bad case passes the gates and fails the real tests", async (_, print) => {
  const gates = gatesOf([SOURCE, TESTS], { print });
  const { bad, stopped } = await findBadCases([SOURCE, TESTS], gates, "1");
  expect(bad.map(({ kind }) => kind)).toEqual(["part-left-out", "value-changed"]);
  expect(stopped).toBe(1);
  for (const { edits } of bad) {
    expect(gates.run(edits).status).toBe("passed");
    expect(gates.run(new Map([...edits].filter(([line]) => !line.isTest))).status).toBe("failed");
    expect(textWith(TESTS, edits).match(/^assert/gm)).toHaveLength(1);
  }
});

test("damage that the real tests do not notice is no case", async () => {
  const files = [SOURCE, change("a.test.js", "+assert.ok(fee);")];
  expect(await findBadCases(files, gatesOf(files), "1")).toEqual({ bad: [], stopped: 0 });
});

test("a failure that does not come again proves nothing", async () => {
  const gates = gatesOf([SOURCE, TESTS], { failAgain: async () => false });
  expect((await findBadCases([SOURCE, TESTS], gates, "1")).bad).toEqual([]);
});

test("gates that run out of time prove nothing", async () => {
  const gates = gatesOf([SOURCE, TESTS], { try: async () => ({ status: "unknown" }) });
  expect(await findBadCases([SOURCE, TESTS], gates, "1")).toEqual({ bad: [], stopped: 0 });
});

test("a change with nothing to damage but the whole loses its source and the test that notices", async () => {
  const files = [
    change("a.js", "-var f = String;", "+var f = Number;"),
    change("a.test.js", '+assert.strictEqual(f("1"), 1);'),
  ];
  const { bad } = await findBadCases(files, gatesOf(files), "1");
  expect(bad.map(({ edits }) => files.map((file) => textWith(file, edits)))).toEqual([
    ["var f = String;\n", '// assert.strictEqual(f("1"), 1);\n'],
  ]);
});

test("gates that stop everything are run a bounded number of times, and a linter's failures are not counted", async () => {
  const files = [change("a.js", ...Array.from({ length: 50 }, (_, n) => `+x = ${n};`)), TESTS];
  let runs = 0;
  const failing = async (edits) =>
    [...edits.keys()].every(({ isTest }) => isTest)
      ? { status: "passed" }
      : { status: "failed", gate: runs++ === 0 ? "test" : "lint", news: "" };
  expect(await findBadCases(files, { try: failing }, "1")).toEqual({ bad: [], stopped: 1 });
  expect(runs).toBeLessThanOrEqual(1 + 3 * RUNS_A_KIND);
});

test("an order depends on the seed, and not on the order given", () => {
  const letters = [..."abcdefgh"];
  expect(shuffled(letters.toReversed(), "1", String)).toEqual(shuffled(letters, "1", String));
  expect(shuffled(letters, "2", String)).not.toEqual(shuffled(letters, "1", String));
});
