import { expect, test } from "@jest/globals";
import { isHoldLabel } from "../../src/core/holds.js";
import { settingsOf } from "./journal.js";

const { holdLabels } = settingsOf();

test.each([
  ...["do-not-merge", "DO NOT MERGE", "do_not_merge", "do-not-merge/hold", "Do Not Merge : legal"],
  ...["WIP", "hold", "blocked: upstream", "Needs Discussion", "needs - discussion"],
])("%j is a hold label", (label) => {
  expect(isHoldLabel(label, holdLabels)).toBe(true);
});

test.each(["holdover", "wipe", "unblocked", "blocked-by-nothing", "hold my coat", "area/hold", "ralph", ""])(
  "%j is none",
  (label) => {
    expect(isHoldLabel(label, holdLabels)).toBe(false);
  },
);

test.each([
  ["status: on hold\nfrozen", ["status: on hold", "frozen"]],
  ["frozen, on ice,", ["frozen", "on ice"]],
  ["None", []],
])("hold-labels %j are %j", (given, labels) => {
  expect(settingsOf({ "hold-labels": given }).holdLabels).toEqual(labels);
});

test("a name may have a colon of its own", () => {
  expect(isHoldLabel("Status:On-Hold", ["status: on hold"])).toBe(true);
});
