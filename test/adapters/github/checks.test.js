import { expect, test } from "@jest/globals";
import { currentChecks } from "../../../src/adapters/github/checks.js";

const OWN = 99;
const progress = (word) =>
  ["queued", "in_progress", "waiting"].includes(word) ? { status: word } : { status: "completed", conclusion: word };
const run = (id, word, more) => ({
  ...{ id, name: "CI", workflow_id: 1, run_attempt: 1, check_suite_id: id, event: "pull_request" },
  ...{ ...progress(word), ...more },
});
const job = (id, suite, word, more) => ({
  ...{ id, name: "test", check_suite: { id: suite }, app: { id: 1 } },
  ...{ ...progress(word), ...more },
});
const status = (id, state) => ({ id, context: "deploy", state });

function states({ runs = [], checkRuns = [], statuses = [], required }) {
  return currentChecks({ runs, checkRuns, statuses }, { id: OWN }, required).map(
    ({ name, state }) => `${name} ${state}`,
  );
}

test.each([
  ["success", "passed"],
  ["neutral", "skipped"],
  ["skipped", "skipped"],
  ["failure", "failed"],
  ["timed_out", "failed"],
  ["action_required", "action-required"],
  ["queued", "pending"],
  ["waiting", "pending"],
  ...["cancelled", "stale", "never_seen_before", null].map((word) => [word, "inconclusive"]),
])("a check that is %s counts as %s", (word, state) => {
  expect(states({ checkRuns: [job(1, 1, word)] })).toEqual([`test ${state}`]);
});

test.each([
  [
    "a job that was run again",
    { runs: [run(1, "success")], checkRuns: [job(6, 1, "success"), job(5, 1, "failure")] },
    ["test passed"],
  ],
  [
    "a pass that was run again and failed",
    { checkRuns: [job(5, 1, "success"), job(6, 1, "failure")] },
    ["test failed"],
  ],
  ["a status that was replaced", { statuses: [status(2, "success"), status(1, "error")] }, ["deploy passed"]],
  ["a held run, which has no jobs", { runs: [run(1, "action_required")] }, ["CI held"]],
  ["a run that could not start", { runs: [run(1, "startup_failure")] }, ["CI failed"]],
  [
    "a run with jobs still to come",
    { runs: [run(1, "in_progress")], checkRuns: [job(5, 1, "success")] },
    ["test passed", "CI pending"],
  ],
  [
    "a run that follows one skipped for a draft",
    { runs: [run(1, "skipped"), run(2, "queued")], checkRuns: [job(5, 1, "skipped")] },
    ["CI pending"],
  ],
  [
    "a run that replaced a cancelled one",
    { runs: [run(1, "cancelled"), run(2, "success")], checkRuns: [job(5, 1, "cancelled"), job(6, 2, "success")] },
    ["test passed"],
  ],
  [
    "a failed run followed by one that was skipped",
    { runs: [run(1, "failure"), run(2, "skipped")], checkRuns: [job(5, 1, "failure"), job(6, 2, "skipped")] },
    ["test failed"],
  ],
  [
    "a passed run followed by one that was skipped",
    { runs: [run(1, "success"), run(2, "skipped")], checkRuns: [job(5, 1, "success"), job(6, 2, "skipped")] },
    ["test passed"],
  ],
  [
    "a failed report that is filed under the older of two runs",
    {
      runs: [run(1, "success"), run(2, "success")],
      checkRuns: [job(5, 1, "success"), job(6, 2, "success"), job(7, 1, "failure", { name: "report" })],
    },
    ["test passed", "report failed"],
  ],
  [
    "a result under the older run that is the newer one",
    { runs: [run(1, "failure"), run(2, "success")], checkRuns: [job(7, 1, "failure"), job(6, 2, "success")] },
    ["test failed"],
  ],
  [
    "a failure that a later run has put right",
    { runs: [run(1, "failure"), run(2, "success")], checkRuns: [job(5, 1, "failure"), job(6, 2, "success")] },
    ["test passed"],
  ],
  [
    "a failed job that a later run skips while its other jobs pass",
    {
      runs: [run(1, "failure"), run(2, "success")],
      checkRuns: [job(5, 1, "failure"), job(6, 2, "skipped"), job(7, 2, "success", { name: "lint" })],
    },
    ["test failed", "lint passed"],
  ],
  [
    "a job that passed once, and is skipped now because the job that it needs has failed",
    {
      runs: [run(1, "success"), run(2, "failure")],
      checkRuns: [job(5, 1, "success"), job(6, 2, "failure", { name: "build" }), job(7, 2, "skipped")],
    },
    ["test passed", "build failed"],
  ],
  [
    "a cancelled matrix whose jobs have other names in the next run",
    {
      runs: [run(1, "cancelled"), run(2, "success")],
      checkRuns: [job(5, 1, "cancelled"), job(6, 2, "success", { name: "test (24)" })],
    },
    ["test (24) passed"],
  ],
  [
    "a required job that was cancelled, and that the next run skips",
    {
      runs: [run(1, "cancelled"), run(2, "success")],
      checkRuns: [job(5, 1, "cancelled"), job(6, 2, "skipped")],
      required: ["test"],
    },
    ["test inconclusive"],
  ],
  [
    "an older run that is being run again",
    { runs: [run(1, "queued", { run_attempt: 2 }), run(2, "success")], checkRuns: [job(6, 2, "success")] },
    ["test passed", "CI pending"],
  ],
  [
    "jobs of one name for two events",
    {
      runs: [run(1, "failure", { event: "push" }), run(2, "success")],
      checkRuns: [job(5, 1, "failure"), job(6, 2, "success")],
    },
    ["test failed", "test passed"],
  ],
  [
    "jobs of one name in two workflows",
    {
      runs: [run(1, "failure"), run(2, "success", { workflow_id: 2 })],
      checkRuns: [job(5, 1, "failure"), job(6, 2, "success")],
    },
    ["test failed", "test passed"],
  ],
  [
    "checks of one name from two apps",
    { checkRuns: [job(5, 1, "failure"), job(6, 2, "success", { app: { id: 2 } })] },
    ["test failed", "test passed"],
  ],
  ["Ralph's own job", { runs: [run(OWN, "in_progress")], checkRuns: [job(5, OWN, "in_progress")] }, []],
  [
    "Ralph's own job, whose run is not listed",
    { checkRuns: [job(5, 1, "in_progress", { details_url: `https://github.com/o/r/actions/runs/${OWN}/job/5` })] },
    [],
  ],
  [
    "a run that a comment started",
    { runs: [run(1, "success", { event: "issue_comment" })], checkRuns: [job(5, 1, "success")] },
    [],
  ],
])("what counts of %s", (_, lists, expected) => {
  expect(states(lists)).toEqual(expected);
});

test("a failure is not final while a newer run of its workflow may still reach that job", () => {
  const lists = { runs: [run(1, "failure"), run(2, "in_progress")], checkRuns: [job(5, 1, "failure")], statuses: [] };
  expect(currentChecks(lists)).toMatchObject([{ state: "failed", runUnfinished: true }, { state: "pending" }]);
});

test.each([
  ["Ralph events", "pull_request"],
  ["Ralph", "pull_request_target"],
])("runs of %s for %s are not CI, whatever their state", (name, event) => {
  for (const word of ["queued", "success", "failure", "action_required"])
    expect(states({ runs: [run(1, word, { name, event })], checkRuns: [job(5, 1, word)] })).toEqual([]);
});
