import { expect, test } from "@jest/globals";
import { answerText } from "../../../src/content/reports/answers.js";

const THREAD = { id: "T1", path: "src/a.ts", line: 3 };
const answerFrom = (summaries, since = 0) =>
  answerText(
    { head: { commit: "c1" }, iterations: summaries.map((summary) => ({ summary })) },
    { thread: THREAD, since },
  );

test.each([
  "Answers:\nT1: Kept it.\nT2: Other.",
  "Answers:\n- T10: Other.\n- **T1**: Kept it.\n- F1: Other.",
  "## Answers\n\n1. [T1] Kept it.\n2. [T2] Other.",
  "Answers:\nThread T1 — Kept it.\n\nOther.",
  "Answers:\nT2, T1 and T3: Kept it.",
  "### T1\n\nKept it.\n\n### T2\n\nOther.",
  "Answers: T1: Kept it.",
])("a thread gets its own answer from %j", (summary) => {
  expect(answerFrom([summary])).toBe("The worker's answer, as of c1:\n\n> Kept it.");
});

test("an answer may wrap, or name the thread by its place", () => {
  expect(answerFrom(["T1: Kept it,\nfor a reason.\n\n  And another.\nT2: Other."])).toMatch(
    /Kept it,\n> for a reason.\n>\n> +And another.$/,
  );
  expect(answerFrom(["- src/a.ts:3: Kept it.\n- src/a.ts:30: Other."])).toMatch(/\n> src\/a.ts:3: Kept it.$/);
});

test("the newest answer since the thread was taken up counts", () => {
  expect(answerFrom(["T1: Old.", "T1: Newer.", "T1: Newest.", "F1: Other."], 1)).toMatch(/Newest.$/);
  expect(answerFrom(["T1: Old.", "Did something."], 1)).not.toContain("Old");
});

test("without one, nothing is claimed, and no other thread's answer is quoted", () => {
  const text = answerFrom(["I will not, @everyone.\n\nAnswers:\nT2: Other."]);
  expect(text).toMatch(/^The worker wrote no answer for this thread[^]*> I will not, @\u200Beveryone.$/);
});
