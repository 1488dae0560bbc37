import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { dependenciesOf } from "../../../src/content/tasks/dependencies.js";
import { cleanIncoming } from "../../../src/content/text/incoming.js";
import { markdown, SEEDED } from "../text/arbitraries.js";

const HOME = { serverUrl: "https://github.com", owner: "acme", repo: "shop" };
const AT = "https://github.com/acme/shop";
const read = (text, home = HOME) => dependenciesOf(cleanIncoming(text), home, "#50").sort().join(" ");

// Model-labelled rewordings of shapes that occur in public issues and task files.
test.each([
  ["Depends on #3, #4 and #5. See #6.", "#3 #4 #5"],
  ["**Blocked by:** #7 (the parser), #7", "#7"],
  ["Depends on: #1, #2, PR #3, PR #4.", "#1 #2 #3 #4"],
  ["Depends on: #1, #2  ·  Blocks: #5, #6", "#1 #2"],
  ["DEPENDS_ON #1\nBLOCKED_BY #2", "#1 #2"],
  ["Blocked by [a change upstream](https://github.com/other/lib/pull/77)", "other/lib#77"],
  ["Prerequisite: #1 order table (in review)", "#1"],
  ["Parent: #9\nExecution prerequisite: #1 (import)", "#1"],
  ["Send the receipt (prerequisite: #1)", "#1"],
  ["Blocked until #1 lands.", "#1"],
  ["The export stays blocked until #1 + #2 are merged", "#1 #2"],
  ["No page yet (waiting on #1).", "#1"],
  ["Start after #1 merges, since both edit the layout.", "#1"],
  ["Start after #1-3", "#1 #2 #3"],
  ["This depends on the work in #5.", "#5"],
  ["Requires #1 to be merged first.", "#1"],
  ["Issue #1 must be merged first.", "#1"],
  ["Do not start until #1 is closed.", "#1"],
  ["## Dependencies\n\n- #1 — The cart page\n\n## Acceptance criteria\n\n1. As in #2", "#1"],
  ["## Dependencies\n\n- #013", "#13"],
  ["## Dependencies\n\n- #1/#2/#3", "#1 #2 #3"],
  ["## Dependencies\n\n- Requires #1 (roles) to be complete\n- Blocks #9 (grades)", "#1"],
  ["## Dependencies\n\n- Requires #1 (keys), #2 (rights), and #3 (signing).\n- Must complete before #9", "#1 #2 #3"],
  ["## :construction: Dependencies & Blockers\n- Depends on: #1\n- Blocks: #9", "#1"],
  ["## Dependencies\n\n### Phase 1\n- #1 — first", "#1"],
  ["## Dependencies\n\n- other/lab#99 copies the settings, open.", "other/lab#99"],
  ["| Field | Value |\n|---|---|\n| Depends on | #1 (`Cart`), #2 |\n| Related | #3 |", "#1 #2"],
  ["Checkout now depends on:\n- open PR **#1**: totals\n- open issue **#2**", "#1 #2"],
  ["**Effort**: 2h | **Priority**: High | **Dependencies**: #1", "#1"],
  ["**Dependencies**: #1 must be merged into `next` before\nthe work starts", "#1"],
  ["**Dependencies**: #1 (the workflow) for step 4.", "#1"],
  ["- **Effort**: a day\n- **Dependencies**: #1 (players) — in progress\n- **Risk**: low", "#1"],
  ["**Requires:** #1 · **Blocks:** —", "#1"],
  ["**Effort:** a week | **Requires:** #1 fixed", "#1"],
  ["**Requires:** #1 ✅ (scores); stage 2 ⚠️", "#1"],
  ["## 🔗 Dependencies\n- **Requires:** #1, #2 merged\n- **Blocks:** Reports (#8), Search (#9)", "#1 #2"],
  ["## Dependencies\n\n**Requires:** #1 (layout)\n**Blocks:** #9 (logs)", "#1"],
  ["## Prerequisites\n\n- Issue #1-3 completed (all running)\n- A second sensor", "#1 #2 #3"],
  ["## Prerequisites\n\n- Issue #1's reader, merged. ✔\n- No new packages", "#1"],
  ["## Prerequisites\n\n- Issue #1 supplies the limits.\n- Issue #2 supplies the context.", "#1 #2"],
])("as people write it, %j waits for %s", (text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each([
  [`Depends on ${AT}/issues/1.`, "#1"],
  [`Blocked by <${AT}/pull/1/files> and ${AT}/issues/2#issuecomment-3`, "#1 #2"],
  ["Depends on Acme/Shop#1, GH-2 and Other/Lib#1", "#1 #2 other/lib#1"],
  ["Depends on [#1](https://github.com/other/lib/issues/1)", "other/lib#1"],
  [`Depends on [the store][s].\n\n[s]: ${AT}/issues/1`, "#1"],
  [`[Blocked by #1](${AT}/issues/1)`, "#1"],
  [`Depends on <a href="${AT}/issues/1">the store</a>`, "#1"],
  ["Depends on https://example.com/a/b/issues/1 and #2", "#2"],
  ["Depends on the store (#1) and the parser (#2).", "#1 #2"],
  ["Depends on #1 (the store) and on #2", "#1 #2"],
  ["_Depends on #1_", "#1"],
  ["This needs #1.", "#1"],
  ["Not before #1.", "#1"],
  ["Depends on #1 (split from #4)", "#1"],
  ["## Blockers\nNone except #1", "#1"],
  ["Once #1 is merged, add the page.", "#1"],
  ["This can only be done after #1.", "#1"],
  ["#1 and #2 block this.", "#1 #2"],
  ["#1 is a prerequisite.", "#1"],
  ["#50 depends on #1", "#1"],
  ["**Dependencies:** the store (#1), the parser (#2). See #4.", "#1 #2"],
  ["Dependencies: #1, blocks #9", "#1"],
  ["## Prerequisites\n- The store is built (#1)", "#1"],
  [
    "## Prerequisites\n1. Code blocks are drawn (#1)\n2. Parent selector: #2\n3. A long item\n   that wraps (#3)",
    "#1 #2 #3",
  ],
  ["## Prerequisites\n- The store (#1), see also #4\n- The parser (#2), which unblocks #9", "#1 #2"],
  ["## Prerequisites\n\nWe need these two things:\n\n- the store, #1\n\n---\n\nReported in #4", "#1"],
  ["## Depends on\n\n- #1 parser\n- [ ] #2\n- [x] #3\n\n## Related\n- #4", "#1 #2 #3"],
  ["### 🔗 Blocked by (optional)\n\nthe store work in #1\n\n### Notes\n\n#4", "#1"],
  ["Prerequisites\n---\n- the store, #1\n\nNotes\n---\n- #4", "#1"],
  ["**Prerequisites**\n\n- the store (#1)\n\nThe idea came up in #4.", "#1"],
  ["Blocked by:\n\n#1\n#2\n\n#4 is similar", "#1 #2"],
  ["This is blocked by:\r\n- #8", "#8"],
  ["It depends on the following issues:\n- the store (#1)", "#1"],
  ["- Blocked by:\n  - the store (#1)\n- Blocks:\n  - #9\n- Seen in #4", "#1"],
  ["## Dependencies\n**Blocked by:**\n- #1\n\n**Blocks:**\n- #9", "#1"],
  ["## Dependencies\n| Issue | Why | Blocks |\n|-|-|-|\n| #1 | the store | #9 |", "#1"],
  ["## Dependencies\n| Kind | Issue |\n|-|-|\n| Blocked by | #1 |\n| Blocks | #9 |", "#1"],
  ["| Size | Depends on |\n|-|-|\n| M | #1 |", "#1"],
  ["<details><summary>Dependencies</summary>\n\n- #1\n\n</details>\n\n- #4", "#1"],
  ...["### Backend", "**Backend**", "Backend:"].map((title) => [`## Prerequisites\n${title}\n- Store (#1)`, "#1"]),
  ["## Prerequisites\n- Store (#1)\n\n**Notes**\n- #4 has a screenshot", "#1"],
  ...[
    ...["Request context #1", "Parser bug fixes #1", "The epic #1 is done", "Support for refs: tracked in #1"],
    ...["Make the field optional: #1 must be merged", "None of the old callers remain (#1)", "#1, which fixes #4"],
  ].map((item) => [`## Prerequisites\n- ${item}`, "#1"]),
  ...[
    ...["Prerequisites for this task", "Prerequisite work", "Dependencies on other issues", "Preconditions"],
    ...["Depends on these issues", "Required before starting"],
  ].map((title) => [`## ${title}\n- Store (#1)`, "#1"]),
  ["> [!IMPORTANT]\n> Blocked by #1", "#1"],
])("%j waits for %s", (text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each([
  "See #4. Unblocks #9, blocks #10. Related to #5. Part of #6. Fixes #7.",
  "It does not depend on #1, isn't blocked by #2 and is no longer blocked by #3.",
  "This was blocked by #1.",
  "`depends on #1` ~~blocked by #2~~ <del>blocked by #4</del>\n```\ndepends on #3\n```",
  "<!-- Depends on #1 -->",
  "> Depends on #1",
  "It depends on the browser, as #4 showed.",
  "The result depends on the locale (#4).",
  "Blocked by the firewall (see #4).",
  "After #4 the page is slow.",
  "#9 depends on #4, and #8 is blocked by this.",
  "This is a prerequisite for #9. #3 is a blocker for #9.",
  "Depends on #50",
  "**Blocked by:** None — can start now, unlike the rest of #4.",
  "### Dependencies\n\n_No response_\n\n### Notes\n\n#4",
  "## Dependencies\nNone. The idea is from #4.",
  "## Dependencies\n- Unblocks #9\n- Blocks the export (#8)\n- Required by: the export, #7\n- #6 depends on this\n- See #4",
  "## Dependencies\n- ~~#1~~\n- #2 (optional)\n- #3 is not a blocker\n- Not blocked by #4\n- Does not depend on #5",
  "## Dependencies\n- Node 20 (see the talk in #4)\n- https://example.com/guide#12",
  "### Prerequisites\n- [x] I have searched the issues, and #4 is different",
  "## Update dependencies\n- lodash, as in #4",
  "## Blocks\n- #9",
  "## Prerequisite for\n- #9",
  "## Prerequisites\n- Node 22\n\nThis came up in #4.",
  "## Dependencies\n- Parent: #4\n- Context: #5\n- Fixes #6",
  "| Issue | Depends on |\n|-|-|\n| #8 | #4 |",
])("%j waits for nothing", (text) => {
  expect(read(text)).toBe("");
});

test("an address counts on the repository's own server", () => {
  const text = "Depends on https://git.example/acme/shop/issues/1 and https://github.com/other/lib/issues/2";
  expect(read(text, { ...HOME, serverUrl: "https://git.example" })).toBe("#1");
});

test("a dependency on the first line is found whatever follows", () => {
  fc.assert(
    fc.property(markdown, fc.integer({ min: 1, max: 99_999 }), (text, number) => {
      expect(dependenciesOf(`Depends on #${number}.\n\n${text}`, HOME)).toEqual([`#${number}`]);
    }),
    SEEDED,
  );
});
