import { expect, test } from "@jest/globals";
import { judgeMerge } from "../../src/core/broken-base.js";

const HOUR = 3_600_000;

/** A job of workflow 1, which has been run twice. */
const job = (state, { name = "test", workflow = 1, title = "CI", attempt = 2, ...more } = {}) => ({
  ...{ name, state, identity: `${workflow} ${name}`, runId: workflow, ...more },
  workflow: { id: workflow, name: title, attempt },
});
const [RED, GREEN, PENDING] = [job("failed"), job("passed"), job("pending")];
const BROKEN = { own: [RED], earlier: [[GREEN]], later: [], farBehind: false, onPull: [GREEN], ageMs: 0 };
const ship = (state) => job(state, { name: "to production" });

function verdict(change) {
  const { is, code, doubt } = judgeMerge({ ...BROKEN, ...change });
  return [is, code ?? doubt].filter(Boolean).join(": ");
}

test.each([
  ["green before, and red twice", {}, "broken"],
  ["red once", { own: [job("failed", { attempt: 1 })] }, "to-rerun"],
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
  ["running before, for six hours", { earlier: [[PENDING]], ageMs: 6 * HOUR }, "red: no-earlier-result"],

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
  const deploy = (state) => job(state, { name: "deploy", workflow: 2, attempt: 1 });
  for (const attempt of [1, 2]) {
    const own = [job("failed", { attempt }), deploy("failed")];
    expect(judgeMerge({ ...BROKEN, own, earlier: [[GREEN, deploy("passed")]] }).checks).toEqual([own[0]]);
  }
});
