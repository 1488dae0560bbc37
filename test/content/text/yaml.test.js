import { expect, test } from "@jest/globals";
import { LimitError } from "../../../src/content/text/nesting.js";
import { readYaml } from "../../../src/content/text/yaml.js";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

test.each([
  ["brackets", (depth) => "[".repeat(depth) + "]".repeat(depth)],
  ["braces", (depth) => "{a: ".repeat(depth) + "}".repeat(depth)],
  ["dashes", (depth) => `${"- ".repeat(depth)}a`],
  ["question marks", (depth) => `${"? ".repeat(depth)}a`],
  ["indentation", (depth) => lines(depth, (index) => `${" ".repeat(index)}a:`)],
])("100 levels of %s are read, and 101 are refused", (_, nested) => {
  expect(readYaml(nested(100), {}).errors).toEqual([]);
  expect(() => readYaml(nested(101), {})).toThrow(LimitError);
});

test.each([
  ["an empty list", "[]", (alias) => `[${alias}, ${alias}]`],
  ["an empty mapping that is merged", "{}", (alias) => `{<<: [${alias}, ${alias}]}`],
])("%s that is doubled 40 times is refused", (_, start, doubled) => {
  const text = `a0: &a0 ${start}\n${lines(40, (index) => `a${index + 1}: &a${index + 1} ${doubled(`*a${index}`)}`)}`;
  expect(() => readYaml(text, { merge: true })).toThrow(/aliases that stand for more than 5 MB/);
});

test("a million commas are refused, and a million closing brackets are one fault", () => {
  expect(() => readYaml(`[${",".repeat(1_000_000)}`, {})).toThrow(/more than 200,000/);
  expect(readYaml("]".repeat(1_000_000), {}).errors).toHaveLength(1);
});

test("brackets in text and comments are no nesting", () => {
  const brackets = "[".repeat(500);
  const document = readYaml(`a: "${brackets}" # ${brackets}\nb: |\n  ${brackets}\n`, {});
  expect(document.toJS()).toEqual({ a: brackets, b: `${brackets}\n` });
});
