import { expect, test } from "@jest/globals";
import { textWith } from "../../../../src/content/tasks/damage/changed-file.js";
import * as weaken from "../../../../src/content/tasks/damage/tests.js";
import { change, codeOf } from "./change.js";

const blamed = (blame, file, news) => codeOf(blame([file], new Map(), news));

const PYTHON = change(
  "tests/test_a.py",
  ...[
    " def test_old():",
    "     assert f(0) == 0",
    "+def test_a():",
    "+    assert f(1) == 1",
    "+    assert f(",
    "+        2",
  ],
  ...["+    ) == 2", "+def test_ab():", "+    assert f(3) == 3"],
);

test("a test that passes both times is no news, whatever time it took", () => {
  const news = weaken.newsIn(["ok 1 - a (5ms)", "\x1b[31mnot ok 2 - b\x1b[0m"], ["ok 1 - a (12ms)", "ok 2 - b"]);
  expect(news).toBe("not ok 2 - b");
});

test.each(["tests/test_a.py:6: AssertionError", 'File "/x/tests/test_a.py", line 5, in test_a'])(
  "%s blames the whole assertion there",
  (news) => expect(blamed(weaken.newAssertions, PYTHON, news)).toEqual(["assert f(", "2", ") == 2"]),
);

test("an older assertion is blamed only when that is asked for, and another file's never", () => {
  expect(blamed(weaken.newAssertions, PYTHON, "test_a.py:2")).toEqual([]);
  expect(blamed(weaken.anyAssertions, PYTHON, "test_a.py:2")).toEqual(["assert f(0) == 0"]);
  expect(blamed(weaken.anyAssertions, PYTHON, "other_test_a.py:2")).toEqual([]);
});

test("a test is blamed by its whole name", () => {
  expect(blamed(weaken.newTests, PYTHON, "FAILED test_ab")).toEqual(["def test_ab():", "assert f(3) == 3"]);
});

test("a row of a table is blamed by its name, as Go prints it", () => {
  const file = change(
    "a_test.go",
    " cases := []c{",
    '+\t{"no input", 0},',
    "+\t{",
    '+\t\t"two words", 2,',
    "+\t},",
    " }",
  );
  expect(blamed(weaken.newRows, file, "--- FAIL: TestA/two_words")).toEqual(["{", '"two words", 2,', "},"]);
});

test("a commit's only new check becomes a comment, so that the case still changes a test", () => {
  const file = change("a.test.js", " check(1);", "+check(2);");
  expect(textWith(file, weaken.without([file], new Map(), [file.lines[1]]))).toBe("check(1);\n// check(2);\n");
  const two = change("a.test.js", "+check(1);", "+check(2);");
  expect(textWith(two, weaken.without([two], new Map(), [two.lines[1]]))).toBe("check(1);\n");
});
