import { expect, test } from "@jest/globals";
import { isGateConfig, isTestPath, mayAffectOtherTests } from "../../../src/content/tasks/tests.js";

test.each(["test/a.js", "src/a.spec.tsx", "a_test.go", "pkg/test_a.py", "test.js", "lib/CartTest.java", "a.bats"])(
  "%s is a test",
  (path) => expect(isTestPath(path)).toBe(true),
);

test.each(["src/latest.js", "contest/a.py", "Contest.java", "docs/testing.md", "specs/login.md", "api.spec.yaml"])(
  "%s is not a test",
  (path) => expect(isTestPath(path)).toBe(false),
);

const GATES = [
  "CI=1 ./check.sh && bash -e 'ci/all tests.sh'",
  "cd web && lint --config=rules.json src/a.js",
  "node --check b.js",
];

test.each([
  "package.json",
  "web/jest.config.js",
  "Makefile",
  "go.mod",
  "check.sh",
  "ci/all tests.sh",
  "web/rules.json",
])("%s decides what the gates check", (path) => expect(isGateConfig(path, GATES)).toBe(true));

test.each(["web/src/a.js", "b.js", "other/check.sh", "README.md"])("%s does not", (path) => {
  expect(isGateConfig(path, GATES)).toBe(false);
});

test.each(["test -f a.txt", "[ -f a.txt ]", "grep -c a.txt"])(
  "the file that %j looks at is not its configuration",
  (gate) => {
    expect(isGateConfig("a.txt", [gate])).toBe(false);
  },
);

test.each([
  ["tests/one.sh", "grep -q one one.txt || exit 1"],
  ["test/a.test.js", 'beforeEach(() => reset());\ntest("only fits", () => model.fit("x"));'],
  ["test/utils/setup.test.js", "if (failed) process.exit(1);"],
  ["lib/test/sum.js", "assert.equal(sum(1), 1);"],
  ["x_test.go", "func TestMainMenu(t *testing.T) {}"],
  ["tests/test_helpers.py", 'assert User.objects.only("name")'],
  ["tests/__init__.py", ""],
  ["tests/parse.rs", "#[test]"],
  ["src/test/java/CartTest.java", "@Test"],
  ["test/fixtures/config/package.json", "{}"],
  ["testdata/focused.js", 'it.only("is input");'],
  ["test/__snapshots__/a.test.js.snap", "it.only"],
  ["tests/data/one.csv", "1,2"],
])("a new %s leaves other tests as they were", (path, text) => {
  expect(mayAffectOtherTests(path, text.split("\n"))).toBe(false);
});

test.each([
  ["conftest.py", ""],
  ["tests/fixtures/conftest.py", ""],
  ["tests/__init__.py", "import patches"],
  ["tests/pytest.ini", ""],
  ["test/setup.js", ""],
  ["test/globalSetup.ts", ""],
  ["test/mocha.opts", ""],
  ["test/.mocharc.json", ""],
  ["test/test_helper.rb", ""],
  ["spec/spec_helper.rb", ""],
  ["spec/support/matchers.rb", ""],
  ["tests/helpers.sh", ""],
  ["src/__mocks__/fs.js", ""],
  ["src/setup-tests.ts", ""],
  ["testdata/known-failures.txt", ""],
  ["main_test.go", "func TestMain(m *testing.M) {}"],
  ["x_test.go", "func init() {"],
  ["test/a.test.js", 'it.only("a", () => {});'],
  ["test/a.test.js", "test.concurrent.only.each([])"],
  ["test/a.spec.js", '  fdescribe("a", () => {});'],
  ["spec/a_spec.rb", 'it "works", :focus do'],
  ["test/a.test.js", "process.exit(0);"],
  ["test/a.test.js", "assert.equal = () => {};"],
])("a new %s may affect other tests: %s", (path, line) => {
  expect(mayAffectOtherTests(path, [line])).toBe(true);
});
