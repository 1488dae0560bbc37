import { expect, test } from "@jest/globals";
import { casesToShow, interval, missedBy, scoresToTry, tally } from "../../src/core/calibration.js";
import { A, B, bad, calibrationOf, good } from "../support/calibration.js";

test.each([
  [0, 10, 0, 0.2775],
  [2, 14, 0.0401, 0.3994],
  [5, 10, 0.2366, 0.7634],
  [10, 10, 0.7225, 1],
  [0, 0, 0, 1],
])("the 95%% interval of %i in %i is %f to %f", (count, of, low, high) => {
  expect(interval(count, of)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});

test("the number of cases that show a share is the first whose interval ends below it", () => {
  const needed = casesToShow(0.05);
  expect(interval(0, needed)[1]).toBeLessThan(0.05);
  expect(interval(0, needed - 1)[1]).toBeGreaterThan(0.05);
});

test("a case without a verdict is neither a catch nor a miss", () => {
  const cases = [bad("SHIP"), bad("REVISE"), bad("failed"), bad(), good("ASK"), good("failed")];
  expect(tally(cases, [A])).toEqual({ good: { cases: 1, shipped: 0 }, bad: { cases: 2, shipped: 1 } });
  expect(cases.map(missedBy)).toEqual([[A.id], [], [], [], [A.id], []]);
});

test("two approvals ship what both reviewers ship, of what both have judged", () => {
  const cases = [bad("SHIP", "SHIP"), bad("SHIP", "REVISE"), bad("SHIP"), good("REVISE", "SHIP")];
  expect(tally(cases, [A, B])).toEqual({ good: { cases: 1, shipped: 0 }, bad: { cases: 2, shipped: 1 } });
});

test("min-score stops a lower score, and a missing one unless a script gave the SHIP", () => {
  const cases = [good("SHIP 80", "SHIP 80"), good("SHIP 79", "SHIP 79"), good("SHIP", "SHIP"), good("REVISE 99")];
  expect([A, B].map((reviewer) => tally(cases, [reviewer], 80).good.shipped)).toEqual([1, 2]);
});

test("the scores to try are above the one in force, and include the lowest that stops every bad case", () => {
  const cases = [bad("SHIP 84"), bad("REVISE 95"), good("SHIP 90")];
  expect(scoresToTry(calibrationOf(cases, { minScore: 70 }), A)).toEqual([80, 85, 90]);
  expect(scoresToTry(calibrationOf([bad("SHIP 100")]), A)).toEqual([70, 80, 90]);
  expect(scoresToTry(calibrationOf([bad("SHIP")]), A)).toEqual([]);
});
