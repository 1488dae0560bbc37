import { expect, test } from "@jest/globals";
import { balanced } from "../../../src/local/calibrate/sample.js";

test.each([
  [[0, 0, 0], 10, []],
  [[0, 0, 1], 10, [1, 0]],
  [[0, 2, 0, 0, 0], 10, [2, 0, 0, 0]],
  [[0, 0, 2, 1], 3, [2, 1, 0]],
])("of commits with %j bad cases, when %i are wanted, %j are used", (counts, wanted, used) => {
  const made = counts.map((bad) => ({ cases: Array(bad + 1).fill({}) }));
  expect(balanced(made, wanted).map(({ cases }) => cases.length - 1)).toEqual(used);
});
