import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { criteriaOf } from "../../src/tasks/criteria.js";
import { markdown, SEEDED } from "../text/arbitraries.js";

test.each([
  ["a checklist", "Do it\r\n- [ ] one\r\n  wrapped\r\n* [X] two\r\n- aside", ["one wrapped", "two"]],
  ["a section's items", "- aside\n## ACCEPTANCE CRITERIA\n1. one\n### More\n- two\n## Notes\n- aside", ["one", "two"]],
  ["a bold title", "**Acceptance criteria:**\n- one\n\n**Notes**\n- aside", ["one"]],
  ["a plain title", "Acceptance criteria:\n- one\n\nIdeas follow.\n- aside", ["one"]],
  ["an underlined title", "Acceptance criteria\n---\n- one", ["one"]],
  ["paragraphs", "### Acceptance criteria\n\nIt is\nfast.\n\nIt is small.", ["It is fast.", "It is small."]],
  ["the title's own line", "**Acceptance criteria:** it builds", ["it builds"]],
  ["nothing in code, quotations or comments", "```\n- [ ] a\n```\n> - [ ] b\n\n<!--\n- [ ] c\n-->", []],
  ["no empty form field", "### Acceptance criteria\n\n_No response_", []],
  ["no placeholder or pledge", "- [ ] ...\n- [ ]\n- [ ] <criterion>\n- [x] I have searched the issues", []],
])("criteriaOf reads %s", (_, text, expected) => {
  expect(criteriaOf(text)).toEqual(expected);
});

test("a criterion is always one line with words on it", () => {
  fc.assert(
    fc.property(markdown, (text) => criteriaOf(text).every((each) => each.trim() !== "" && !each.includes("\n"))),
    SEEDED,
  );
});
