import { expect, test } from "@jest/globals";
import { BaseHistory } from "../../../src/content/reports/base-history.js";

const MERGE = "abc1234".padEnd(40, "0");
const PULL = { number: 12, base: "b".repeat(40) };
const historyOf = (...later) =>
  new BaseHistory([
    ...later.map((message, index) => ({ commit: String(index).padEnd(40, "f"), message })),
    { commit: MERGE, message: "Add a flag (#12)\r\n\r\nIts body names #13." },
    { commit: PULL.base, message: 'Imported (#12)\n\nRevert "Imported too (#12)"' },
    { commit: "a".repeat(40), message: "Imported (#13)" },
  ]);

test.each([
  ["git's own message", `Revert "Add a flag"\n\nThis reverts commit ${MERGE}.`, true],
  ["a short id", "Undo it\n\nThis reverts commit abc1234.", true],
  ["GitHub's button, squashed", 'Revert "Add a flag" (#14)\n\nReverts octo/project#12', true],
  ["GitHub's button, merged", "Merge pull request #14 from octo/revert-12-ralph/issue-11", true],
  ["the subject alone", 'Revert "Add a flag (#12)" (#14)', true],
  ["the revert of another commit", `Revert "Other (#120)"\n\nThis reverts commit ${"d".repeat(40)}.`, false],
  ["words about a revert", "Explain why nobody reverts #12", false],
])("a revert is known by %s: %j", (_, message, expected) => {
  expect(historyOf(message).isReverted(PULL)).toBe(expected);
});

test("a pull request's merge is the oldest commit since its base whose subject ends with its number", () => {
  const history = historyOf("Follow up on the flag (#12)");
  expect([history.mergeOf(PULL).commit, history.mergeOf({ ...PULL, number: 13 })]).toEqual([MERGE, undefined]);
});
