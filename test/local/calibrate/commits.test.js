import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openGit } from "../../../src/adapters/git/git.js";
import { Trees } from "../../../src/adapters/git/trees.js";
import { undoing } from "../../../src/content/tasks/damage/changed-file.js";
import { History, withoutMergeSubject } from "../../../src/local/calibrate/commits.js";
import { git } from "../../support/git.js";

let dir;
const run = (...args) => git(dir, ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args]);
beforeEach(async () => {
  dir = mkdtempSync(join(tmpdir(), "ralph-commits-"));
  await run("init", "-q", "-b", "main");
});
afterEach(() => rmSync(dir, { recursive: true }));

async function commit(message, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    if (content === null) rmSync(join(dir, path));
    else writeFileSync(join(dir, path), content);
  }
  await run("add", "-A");
  await run("commit", "-qm", message);
}

async function usable() {
  const history = new History(new Trees(await openGit({ gitDir: join(dir, ".git"), env: process.env })), []);
  const commits = [];
  for await (const one of history.commits(await run("rev-parse", "HEAD"))) {
    commits.push(one);
    await history.skipWithin(one);
  }
  return { commits, unsuitable: Object.fromEntries(history.unsuitable) };
}

test("only a commit that changes the code of both source and tests is usable", async () => {
  await commit("First", { "a.js": "1\n", "a.test.js": "1\n" });
  await commit("Source", { "a.js": "2\n" });
  await commit("Tests and prose", { "a.test.js": "2\n", "README.md": "Hello\n" });
  await commit("A comment", { "a.js": "2\n// Two.\n", "a.test.js": "3\n" });
  await commit("Huge", { "b.js": "x\n".repeat(5_000), "a.test.js": "4\n" });
  await commit("Both", { "a.js": "3\n", "a.test.js": "5\n" });
  const { commits, unsuitable } = await usable();
  expect(commits.map(({ message }) => message)).toEqual(["Both"]);
  expect(unsuitable).toEqual({ root: 1, "no-tests": 1, "no-source": 2, "too-large": 1 });
});

test("a merge is one change, whose task is its message and those of its commits", async () => {
  await commit("First", { "a.js": "1\n" });
  await run("switch", "-qc", "topic");
  await commit("Count to two", { "a.js": "2\n", "a.test.js": "2\n" });
  await commit("Count to three", { "a.js": "3\n" });
  await run("switch", "-q", "main");
  await run("merge", "--no-ff", "-m", "Merge pull request #7 from a/topic\n\nCount", "topic");
  const { commits } = await usable();
  expect(commits.map(({ message }) => withoutMergeSubject(message))).toEqual([
    "Count\n\nCount to two\n\nCount to three",
  ]);
});

test("undoing every line gives the parent's very bytes, whatever the names, line ends and encodings", async () => {
  const latin = (text) => Buffer.from(text, "latin1");
  await commit("First", {
    "old name.js": "1\n2\n",
    "é [*].js": "a\r\nb\r\nc",
    "l.js": latin("\xe9\n"),
    "a.test.js": "1",
  });
  await commit("Second", {
    ...{
      "old name.js": null,
      "-new\tname.js": "1\n2\n",
      "é [*].js": "z\r\na\r\nc\r\nd",
      "l.js": latin("\xe9\n\xe8\n"),
    },
    ...{ "a.test.js": "1\n2\n", "logo.png": Buffer.of(0, 1, 2) },
  });
  const [{ files, treeWith }] = (await usable()).commits;
  const tree = await treeWith(undoing(files.flatMap(({ lines }) => lines)));
  expect(await run("diff", "--name-only", "HEAD~", tree)).toBe("logo.png");
});
