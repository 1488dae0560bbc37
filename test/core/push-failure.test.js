import { expect, test } from "@jest/globals";
import { clashes, cureOf, failureOf } from "../../src/core/push-failure.js";

const rejected = (reason, branch = "ralph/issue-1") => `refs/heads/${branch} [remote rejected] (${reason})`;
const ruleset = (...reasons) =>
  [
    rejected("push declined due to repository rule violations"),
    "remote: error: GH013: Repository rule violations found for refs/heads/ralph/issue-1.",
    ...reasons.map((reason) => `remote: - ${reason}`),
  ].join("\n");
const classic = (reason) =>
  `${rejected("protected branch hook declined")}\nremote: error: GH006: Protected branch update failed\nremote: ${reason}`;
const TIMEOUT = "Unable to determine if workflow can be created or updated due to timeout";
const CLASH =
  "cannot lock ref 'refs/heads/ralph/issue-1': 'refs/heads/ralph' exists; cannot create 'refs/heads/ralph/issue-1'";

test.each([
  ["passing", `${rejected("failure")}\nremote: fatal error in commit_refs`],
  ["passing", rejected("failure")],
  ["passing", rejected("failure", "ralph/story-access-denied")],
  ["passing", rejected(`${TIMEOUT}; \`workflows\` scope may be required.`)],
  ["passing", ruleset(TIMEOUT)],
  ["passing", rejected("cannot lock ref 'refs/heads/a': is at 1111 but expected 2222")],
  ["passing", "fatal: unable to access 'https://github.com/o/r.git/': The requested URL returned error: 502"],
  ["name-clash", rejected(CLASH)],
  ["name-clash", rejected("directory file conflict")],
  ["secret", ruleset("Push cannot contain secrets")],
  ["secret", "remote: error: GH009: Secrets detected! This push failed."],
  ["secret", ruleset("Commits must have verified signatures.", "Push cannot contain secrets")],
  ["files", `${rejected("pre-receive hook declined")}\nremote: error: GH001: Large files detected.`],
  ["files", ruleset("File path is restricted", "timed out.txt")],
  ["files", ruleset("File extension is restricted")],
  ["files", ruleset("Files must be under 1 MB")],
  ["files", ruleset("A path is longer than 40 characters")],
  ["files", ruleset("max_file_size")],
  ["message", ruleset("Commit message must match a given regex pattern: ^fix")],
  ["signatures", ruleset("Commits must have verified signatures.")],
  ["signatures", classic("Commits must have verified signatures.")],
  ["workflows", ruleset("refusing to allow a GitHub App to create or update workflow `ci.yml` without permission")],
  ["other", ruleset("Cannot create ref due to creations being restricted.")],
  ["other", ruleset("Changes must be made through a pull request.")],
  ["other", ruleset('Required status check "lint commit message and file names" is expected.')],
  ["other", `${rejected("failure")}\n${rejected("pre-receive hook declined", "journal")}`],
  ["other", classic("Cannot change this locked branch")],
  ["other", rejected("deny updating a hidden ref")],
  ["other", "remote: Permission to o/r.git denied to someone.\nfatal: The requested URL returned error: 403"],
])("this is %s: %j", (failure, words) => {
  expect(failureOf(words)).toBe(failure);
});

test("two names clash only where one is a folder of the other", () => {
  const others = ["ralph", "ralph/issue-1/x", "ralph/issue-1", "ralph/issue-10", "ralp"];
  expect(others.filter((other) => clashes("ralph/issue-1", other))).toEqual(["ralph", "ralph/issue-1/x"]);
  expect(cureOf(CLASH)).toBe("Rename the branch `ralph`");
});
