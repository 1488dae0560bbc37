import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { formatFrontMatter, parseFrontMatter, withField } from "../../../src/entry/hook/front-matter.js";
import { parseState } from "../../../src/entry/hook/state.js";

const SEEDED = { seed: 6, numRuns: 300 };
const awkward = fc.constantFrom("---", "\n", "\n---\n", '"', "'", "\\", ": ", " #", "iteration: 3", "😀", "à", "  ");
const text = fc.array(fc.oneof(awkward, fc.string()), { maxLength: 20 }).map((parts) => parts.join(""));

test("any promise, gates and body are read back as they were written", () => {
  fc.assert(
    fc.property(text, fc.array(text, { maxLength: 3 }), text, (promise, gates, prompt) => {
      const { fields, body } = parseFrontMatter(formatFrontMatter({ completion_promise: promise, gates }, prompt));
      expect(Object.fromEntries(fields)).toEqual({ completion_promise: promise, gates });
      expect(body).toBe(`\n${prompt}\n`);
    }),
    SEEDED,
  );
});

test("setting the iteration changes nothing else", () => {
  fc.assert(
    fc.property(text, text, fc.nat(), (promise, prompt, next) => {
      const file = (iteration) =>
        formatFrontMatter({ completion_promise: promise, iteration, gates: [promise] }, prompt);
      expect(withField(file(1), "iteration", next)).toBe(file(next));
    }),
    SEEDED,
  );
});

test("front matter that is nested too deeply is refused", () => {
  expect(() => parseFrontMatter(`---\ngates: ${"[".repeat(30_000)}\n---\n`)).toThrow(
    /front matter is nested too deeply/,
  );
});

test("any front matter is either read or refused in a sentence", () => {
  const name = fc.constantFrom(
    "iteration",
    "gates",
    "active",
    "completion_promise",
    "max_iterations",
    "- ",
    "  x",
    "? ",
  );
  const value = fc.oneof(text, fc.constantFrom("1", "[a, b]", "{a: b}", "*alias", "&a b", "!!int 3", "|"));
  fc.assert(
    fc.property(fc.array(fc.tuple(name, value), { maxLength: 3 }), (pairs) => {
      let outcome;
      try {
        outcome = parseState(`---\n${pairs.map((pair) => pair.join(": ")).join("\n")}\n---\nGo.`);
      } catch (error) {
        expect(error.name).toBe("Error");
        expect(error.message).toMatch(/^[^\n]+\.$/);
        return;
      }
      expect(Number.isInteger(outcome.iteration) && Number.isInteger(outcome.maxIterations)).toBe(true);
    }),
    SEEDED,
  );
});

test.each([
  ['iteration: "3" # so far', { iteration: 3 }],
  ["Max-Iterations: '5'", { maxIterations: 5 }],
  ["active: False", { active: false }],
  ["completion_promise: 007", { promise: "007" }],
  ["completion_promise: DONE: all green", { promise: "DONE: all green" }],
  ['completion_promise: "say "hi" to C:\\dir"', { promise: 'say "hi" to C:\\dir' }],
  ["completion_promise: <promise>DONE</promise>", { promise: "DONE" }],
  ["completion_promise: “DONE”", { promise: "DONE" }],
  ["completion_promise: null", { promise: undefined }],
  ['session_id: ""', { sessionId: undefined }],
  ["gates: npm test", { gates: ["npm test"] }],
  ["gates: |\n  make\n\n  make check", { gates: ["make", "make check"] }],
  ["gates:\n- true\n- make", { gates: ["true", "make"] }],
  ["", { active: true, iteration: 1, maxIterations: 0, gates: [] }],
])("front matter %j is read as %j", (frontMatter, expected) => {
  expect(parseState(`---\n${frontMatter}\n---\nGo.`)).toMatchObject(expected);
});

test("a field is set beside a promise that is not YAML, and not inside a text that only looks like it", () => {
  const file = "---\r\ncompletion_promise: DONE: all\r\nnote: |\r\n  iteration: 7\r\niteration:\r\n---\r\nGo.";
  expect(withField(file, "iteration", 2)).toBe(file.replace("iteration:\r", "iteration: 2\r"));
});

test("a list is replaced whole, and a comment beside a value stays", () => {
  const file = "---\ngates:\n  - a\n  - b\niteration: '1'  # so far\n---\nGo.";
  const changed = withField(withField(file, "gates", ["c"]), "iteration", 2);
  expect(changed).toBe('---\ngates: ["c"]\niteration: 2  # so far\n---\nGo.');
});
