import { expect, test } from "@jest/globals";
import { changedLines, roleOf, textWith } from "../../../../src/content/tasks/damage/changed-file.js";
import { partsLeftOut, sourceLeftOut, valuesChanged } from "../../../../src/content/tasks/damage/source.js";
import { change, codeOf } from "./change.js";

test.each([
  ["src/a.nim", "source"],
  ["bin/tool", "source"],
  ["lib/history.js", "source"],
  ["a_test.go", "test"],
  ["verify.sh", "test"],
  ["CHANGELOG", "other"],
  ["docs/conf.py", "other"],
  ["package.json", "other"],
  [".github/workflows/ci.yml", "other"],
  ["dist/index.js", "other"],
])("%s is %s", (path, role) => expect(roleOf(path, ["sh verify.sh"])).toBe(role));

test("leaving out the source of a Rust file keeps the tests that are in it", () => {
  const file = change(
    "src/lib.rs",
    ...["-fn one() -> u8 { 0 }", "+fn one() -> u8 { 1 }", "+#[cfg(test)]", "+mod tests {", "+    use super::*;"],
    ...["+    #[test]", "+    fn is_one() {", "+        assert_eq!(one(), 1);", "+    }", "+}", "+fn two() {}"],
  );
  expect(codeOf(changedLines([file], "source"))).toEqual([
    "fn one() -> u8 { 0 }",
    "fn one() -> u8 { 1 }",
    "fn two() {}",
  ]);
  expect(textWith(file, sourceLeftOut([file]).edits)).toMatch(/^fn one\(\) -> u8 { 0 }\n#\[cfg[^]*is_one[^]*\n}\n$/);
});

test("a part is a hunk, a new block or a new branch, and never the whole change or only its imports", () => {
  const file = change(
    "a.py",
    ...[
      "+import os",
      " ",
      "-LIMIT = 1",
      "+LIMIT = 2",
      " ",
      "+def f(x):",
      "+    if x:",
      "+        return 0",
      "+    return x",
    ],
  );
  expect(new Set(partsLeftOut([file]).map(({ edits }) => textWith(file, edits)))).toEqual(
    new Set([
      "import os\n\nLIMIT = 1\n\ndef f(x):\n    if x:\n        return 0\n    return x\n",
      "import os\n\nLIMIT = 2\n\n",
      "import os\n\nLIMIT = 2\n\ndef f(x):\n    return x\n",
    ]),
  );
});

test.each([
  ["if (a < b && c) {", ["if (a <= b && c) {", "if (a < b || c) {", "if (a > b && c) {"]],
  ["if not x == 9:", ["if not x == 10:", "if not x != 9:", "if x == 9:"]],
  ['[ "$n" -gt "$m" ]', ['[ "$n" -ge "$m" ]']],
  ["rate = 0.5", ["rate = 0.6"]],
  ["return a + b", ["return a - b"]],
  ['say("1 < too")', ['say("1 < to")']],
  ["let a: Vec<u8> = f(x) // 1 or 2", []],
  ["const f = (x) => x;", []],
  ["// 1 < 2", []],
  ['import a from "./a1";', []],
])("%s can become %j", (line, expected) => {
  const file = change("a.src", `+${line}`);
  const texts = valuesChanged([file]).flatMap((group) => group.map(({ edits }) => textWith(file, edits).trim()));
  expect(texts).toEqual(expected);
});

test("only lines that the commit added to the source are changed, and the place is named", () => {
  const files = [change("a.js", " x = 1;", "-y = 2;", "+y = 3;"), change("a.test.js", "+z = 4;")];
  expect(valuesChanged(files).flat()).toMatchObject([{ what: "a.js:2 has `y = 4;` for `y = 3;`" }]);
});
