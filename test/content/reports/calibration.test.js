import { expect, test } from "@jest/globals";
import { calibrationJson, calibrationLines } from "../../../src/content/reports/calibration.js";
import { A, B, bad, calibrationOf, good } from "../../support/calibration.js";

const textOf = (...args) => calibrationLines(calibrationOf(...args)).join("\n");
const jsonOf = (...args) => JSON.parse(JSON.stringify(calibrationJson(calibrationOf(...args))));

test("the JSON has the counts and the whole cost, which is null where unknown", () => {
  expect(jsonOf([good("SHIP", "SHIP"), bad("REVISE", "SHIP")], { reviewers: [A, B] })).toEqual({
    reviewers: [
      { reviewer: A.id, good: { cases: 1, shipped: 1 }, bad: { cases: 1, shipped: 0 }, costUsd: 0.5 },
      { reviewer: B.id, good: { cases: 1, shipped: 1 }, bad: { cases: 1, shipped: 1 }, costUsd: null },
    ],
    stoppedByGates: 6,
  });
});

test("cases without a verdict are counted apart, in the JSON and in words", () => {
  const cases = [bad("failed"), bad(), bad()];
  expect(jsonOf(cases).reviewers).toMatchObject([{ bad: { cases: 0 }, unanswered: 1, notAsked: 2 }]);
  expect(textOf(cases)).toMatch(
    /got SHIP: +none was judged[^]*no verdict on 1 case.*It crashed[^]*asked about 2 cases/,
  );
});

test("each share has its interval, and each miss its damage and its diff", () => {
  const text = textOf([{ ...bad("SHIP 75"), diffFile: "/my files/a.diff" }, bad("REVISE"), good("SHIP 90")]);
  expect(text).toMatch(/Bad changes that got SHIP: +1 of 2 \(50%; 95% interval 9% to 91%\)/);
  expect(text).toMatch(/Good changes that did not: +0 of 1 \(0%; 95% interval 0% to 79%\)/);
  expect(text).toMatch(/Cost a review: +\$0\.25 \(\$0\.75 in all\)/);
  expect(text).toContain("min-score: 76, with claude:opus: 0 of 2 bad changes ship, and 0 of 1 good ones do not.");
  expect(text).toMatch(
    /A bad change got SHIP: 1234567 Add a fee\n +a.js:2 is wrong.\n.*score 75.*\n.*cat '\/my files\/a.diff'/,
  );
  expect(text).toContain("too small to rule out 66%");
  expect(text).not.toMatch(/SHIP to (everything|nothing)/);
});

test("a reviewer that always says the same is named for it", () => {
  const text = textOf([good("SHIP", "REVISE"), bad("SHIP", "REVISE")], { reviewers: [A, B] });
  expect(text).toMatch(/claude:opus\n[^]*SHIP to everything[^]*command:abc123\n[^]*SHIP to nothing/);
  expect(text).toMatch(/approvals: 2, .*: 0 of 1 bad changes ship, and 1 of 1 good ones do not/);
});

test("a catch that the verdict rules made is told from the reviewer's own", () => {
  const caught = bad("REVISE");
  caught.opinions[A.id].overruled = "The reviewer's answer was not a plain SHIP.";
  expect(textOf([caught])).toContain("The verdict rules made a REVISE of 1 answer, such as: The reviewer's answer");
});
