import { expect, test } from "@jest/globals";
import { ignoresPushes, testsDraft, workflowName } from "../../../src/content/tasks/workflow-file.js";

test.each([
  ["if: github.event.pull_request.draft == false", true],
  ["if: ${{ !github.event.pull_request.draft }} # save minutes", true],
  ["if: >-\n  github.event_name == 'push' ||\n  ! github.event.pull_request.Draft", true],
  ["if: github.event.pull_request['draft'] != true", true],
  ["run: gh pr view --json isDraft", true],
  ["if: ${{ !github.event.release.draft }}", false],
  ["# if: github.event.pull_request.draft == false", false],
  ["uses: release-drafter/release-drafter@v6\nwith:\n  draft: true", false],
])("%j tests the draft: %s", (text, expected) => {
  expect(testsDraft(text)).toBe(expected);
});

test.each([
  ["on: pull_request", false],
  ["types: [opened, synchronize, ready_for_review]", false],
  ["types: [ready_for_review] # not synchronize", true],
])("%j ignores pushes: %s", (text, expected) => {
  expect(ignoresPushes(text)).toBe(expected);
});

test.each(["name: Unit tests\r\n", "on: push\nname: 'Unit tests' # all\n"])("the name in %j is read", (text) => {
  expect(workflowName(text)).toBe("Unit tests");
});
