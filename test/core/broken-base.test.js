import { expect, test } from "@jest/globals";
import { judgeMerge, mendedIn, withoutStuck } from "../../src/core/broken-base.js";

const HOUR = 3_600_000;

/** A job of workflow 1, which has been run twice. */
const job = (state, { name = "test", workflow = 1, title = "CI", ...more } = {}) => ({
  ...{ name, state, identity: `${workflow} ${name}`, runId: workflow, failedAgain: true, ...more },
  workflow: { id: workflow, name: title },
});
const [RED, GREEN, PENDING] = [job("failed"), job("passed"), job("pending")];
const BROKEN = { own: [RED], earlier: [[GREEN]], later: [], farBehind: false, onPull: [GREEN], toMend: [] };
const ship = (state) => job(state, { name: "to production" });

function verdict(change) {
  const { is, code, doubt } = judgeMerge({ ...BROKEN, ...change });
  return [is, code ?? doubt].filter(Boolean).join(": ");
}

test.each([
  ["green before, and red twice", {}, "broken"],
  ["red once", { own: [job("failed", { failedAgain: false })] }, "to-rerun"],
  ["green", { own: [GREEN] }, "green"],
  ["cancelled", { own: [job("inconclusive")] }, "green"],
  ["running", { own: [PENDING] }, "undecided"],
  ["red while its other jobs run", { own: [job("failed", { runUnfinished: true })] }, "undecided"],

  ["red before", { earlier: [[RED]] }, "cleared: red-before"],
  ["red before a commit that had no CI", { earlier: [[], [RED]] }, "cleared: red-before"],
  ["red before, with another check to come", { own: [RED, ship("pending")], earlier: [[RED]] }, "undecided"],
  ["green before a commit that had no CI", { earlier: [[], [GREEN]] }, "red: no-earlier-result"],
  ["cancelled before", { earlier: [[job("inconclusive")]] }, "red: no-earlier-result"],
  ["green before only in another workflow", { earlier: [[job("passed", { workflow: 2 })]] }, "red: no-earlier-result"],
  ["running before", { earlier: [[PENDING]] }, "undecided"],
  ["red before a commit on which it is running", { earlier: [[PENDING], [RED]] }, "undecided"],
  ["red before, and was to be mended", { earlier: [[RED]], toMend: [RED.identity] }, "red: still-red"],

  ["green since", { later: [[GREEN]] }, "cleared: green-since"],
  ["green since, and then red again", { later: [[RED], [GREEN]] }, "cleared: green-since"],
  ["skipped since", { later: [[job("skipped")]] }, "broken"],
  ["running since", { later: [[PENDING]] }, "undecided"],
  ["yet to start since", { later: [[job("pending", { name: "build" })]] }, "undecided"],
  ["red since, on a busy base", { later: [[PENDING], [RED]] }, "broken"],
  ["red on more commits than were read", { later: [[RED]], farBehind: true }, "red: far-behind"],

  ["not run on the pull request", { onPull: [] }, "red: not-rerun"],
  ["run there by another workflow", { onPull: [job("passed", { workflow: 2 })] }, "red: not-rerun"],
  ["needed by a job that only the base has", { own: [RED, ship("skipped")] }, "red: not-rerun"],
  [
    "needed by a job that a pull request skips",
    { own: [RED, ship("skipped")], onPull: [GREEN, ship("skipped")] },
    "red: not-rerun",
  ],
  [
    "not to be re-run, while another may yet fail",
    { own: [RED, job("pending", { workflow: 2 })], onPull: [] },
    "undecided",
  ],
  ["of a release", { own: [job("failed", { title: "Release" })] }, "red: not-rerun"],
  ["from outside Actions", { own: [{ ...RED, workflow: undefined }] }, "red: not-rerun"],
])("a check that is %s", (_, change, expected) => {
  expect(verdict(change)).toBe(expected);
});

test.each([
  ["deploy preview", "red: not-rerun"],
  ["test (ubuntu, release)", "broken"],
])("a job named %s", (name, expected) => {
  const [red, green] = ["failed", "passed"].map((state) => [job(state, { name })]);
  expect(verdict({ own: red, earlier: [green], onPull: green })).toBe(expected);
});

test("of a red test and a red deploy, only the test is run again, and only the test is the proof", () => {
  const deploy = (state) => job(state, { name: "deploy", workflow: 2, failedAgain: false });
  for (const failedAgain of [false, true]) {
    const own = [job("failed", { failedAgain }), deploy("failed")];
    expect(judgeMerge({ ...BROKEN, own, earlier: [[GREEN, deploy("passed")]] }).checks).toEqual([own[0]]);
  }
});

test.each([
  [{ updatedAt: 0, since: 0 }, "inconclusive"],
  [{ updatedAt: HOUR, since: 0 }, "pending"],
  [{ updatedAt: 0, since: HOUR }, "pending"],
])("a check is given up on six hours after its last sign of life, or the merge: %j", ({ updatedAt, since }, state) => {
  expect(withoutStuck([{ ...PENDING, updatedAt }], { since, now: 6 * HOUR })[0].state).toBe(state);
});

test.each([
  ["green under a commit with no CI", [[], [GREEN], [RED]], "yes"],
  ["running under a commit with no CI", [[], [PENDING], [RED]], "perhaps"],
  ["red over one that is still running", [[RED], [PENDING], [RED]], undefined],
  ["without CI since", [[], [RED]], undefined],
])("whether a base that is %s is mended", (_, later, expected) => {
  expect(mendedIn(later, [RED.identity])).toBe(expected);
});
