import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { weakenedTests } from "../../src/tasks/weakened.js";
import { SEEDED } from "../text/arbitraries.js";

function diffOf(path, lines) {
  const count = (leftOut) => lines.filter((line) => !line.startsWith(leftOut)).length;
  const header = `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1,${count("+")} +1,${count("-")} @@`;
  return `${header}\n${lines.join("\n")}\n`;
}

test.each([
  ["adds", ['-test("adds", () => {});', '+// test("adds", () => {});']],
  ["test_adds", ["-def test_adds():"]],
  ["TestAdds", ["-func TestAdds(t *testing.T) {"]],
  ["adds", ["-#[test]", " fn adds() {"]],
  ["adds", ["-  @Test", "-  void adds() {"]],
  ["adds", ["-  it 'adds' do"]],
  ["adds", ['-@test "adds" {']],
])("%s is reported as removed by %j", (name, lines) => {
  expect(weakenedTests(diffOf("t", lines))).toEqual([{ path: "t", how: "removed", name }]);
});

test.each([
  ["adds", ['-it("adds", () => {', '+it.skip("adds", () => {']],
  ["adds", ['-it("adds", () => {', '+it.only("adds", () => {']],
  ["adds", ['-test("adds", () => {', '+test("adds", { todo: true }, () => {']],
  ["test_adds", ["+@pytest.mark.skip", " def test_adds():"]],
  ["TestAdds", [" func TestAdds(t *testing.T) {", '+\tt.Skip("later")']],
  ["adds", [" #[test]", "+#[ignore]", " fn adds() {"]],
  ["adds", ["+@Disabled", " @Test", " void adds() {"]],
  ["adds", ["-it 'adds' do", "+xit 'adds' do"]],
  ["adds", [' @test "adds" {', "+  skip"]],
])("%s is reported as skipped by %j", (name, lines) => {
  expect(weakenedTests(diffOf("t", lines))).toEqual([{ path: "t", how: "skipped", name }]);
});

test.each([
  "expect(a).toBe(1);",
  "assert.equal(a, 1);",
  "self.assertEqual(a, 1)",
  "assert_eq!(a, 1);",
  't.Errorf("a")',
  '[ "$a" = 1 ]',
])("losing %s is a loss of assertions, and rewording it is not", (line) => {
  expect(weakenedTests(diffOf("t", [`-  ${line}`]))).toEqual([{ path: "t", how: "assertions" }]);
  expect(weakenedTests(diffOf("t", [`-  ${line}`, `+  ${line.replace("1", "2")}`]))).toEqual([]);
});

test("a file that is deleted, or renamed out of the runner's sight, is reported once", () => {
  const deleted = "diff --git a/a.test.js b/a.test.js\ndeleted file mode 100644\n";
  const renamed = "diff --git a/a.test.js b/a.txt\nrename from a.test.js\nrename to a.txt\n";
  for (const diff of [deleted, renamed]) expect(weakenedTests(diff)).toEqual([{ path: "a.test.js", how: "deleted" }]);
});

test("moving tests to another file weakens nothing", () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-z ]{1,12}$/), { minLength: 1 }), (names) => {
      const lines = (sign) => names.map((name) => `${sign}it("${name}", () => expect(a).toBe(1));`);
      expect(weakenedTests(diffOf("a", lines("-")) + diffOf("b", lines("+")))).toEqual([]);
    }),
    SEEDED,
  );
});
