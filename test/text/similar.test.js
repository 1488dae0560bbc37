import { expect, test } from "@jest/globals";
import { digest } from "../../src/text/digest.js";
import { normalise, similarity } from "../../src/text/similar.js";

test("case, punctuation and emphasis do not change the words", () => {
  expect(normalise("**Check** the  `Größe`!")).toBe("check the größe");
});

test.each([
  ["Check the port.", "the PORT: check", 1],
  ["check the port", "check the host", 0.5],
  ["проверь порт", "удали файл", 0],
  ["检查端口", "检查端", 0.75],
])("%j and %j overlap by %d", (a, b, expected) => {
  expect(similarity(a, b)).toBe(expected);
});

test("digests are twelve hex digits and tell near texts apart", () => {
  const digests = Array.from({ length: 20_000 }, (_, index) => digest(`story ${index}`));
  expect(new Set(digests.filter((each) => /^[0-9a-f]{12}$/.test(each))).size).toBe(20_000);
});
