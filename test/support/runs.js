// For tests that follow a run over several jobs: scripts that wait, and ways to see what the run did.
import { expect } from "@jest/globals";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

export const BRANCH = "ralph/issue-1";
export const JOURNAL = "refs/ralph/issue-1";
export const MERGE_LOCK = "refs/ralph/merge-lock";

/** A worker's turn that always changes a.txt. */
export const EDIT = `echo "new $CALL" > a.txt`;

/** A worker's turn that runs the line of its task that starts with `Run: `. */
export const OBEY = `eval "$(sed -n 's/^Run: //p' "$RALPH_STATE_DIR/task.md" | head -n 1)"`;

/** Part of a script: says that it has come this far, and waits for `letGo`, or for the end of the test. */
export const pause = (name) =>
  `touch "$SHARED/${name}"; until [ -e "$SHARED/${name}.go" ] || [ ! -d "$SHARED" ]; do sleep 0.2; done`;

export const letGo = ({ shared }, name) => writeFileSync(join(shared, `${name}.go`), "");

/** Adds CI that runs until the function that this gives is called. That function gives the event of its end. */
export function slowCi(repo) {
  repo.github.addWorkflow({ command: `SHARED=${repo.shared}; ${pause("ci")}` });
  return async () => {
    letGo(repo, "ci");
    await repo.github.ciIdle();
    return repo.github.workflowRunEvent();
  };
}

/** Matches a push that moves this ref, or this branch. */
export const pushTo =
  (name) =>
  ({ refs = [] }) =>
    refs.some(({ ref }) => ref === name || ref === `refs/heads/${name}`);

/** How often the worker and the reviewer have been called. */
export const calls = ({ prompts }) => [prompts("worker").length, prompts("reviewer").length];

/** A job's outcome and the code of its reason, with its log to show if that is not what a test expects. */
export function expectEnd({ outputs, log }, outcome, code) {
  const actual = { outcome: outputs.outcome, code: code && JSON.parse(outputs.runs ?? "[]").at(-1)?.reason.code };
  const met = actual.outcome === outcome && actual.code === code;
  expect({ ...actual, log: met ? "" : log }).toEqual({ outcome, code, log: "" });
}

const postsOn = (github, number) =>
  github
    .issue(number)
    .comments.map(({ body }) => body)
    .filter((body) => body.startsWith("<!-- ralph:"));

/** Ralph's comments on an issue or pull request, without the status comment and the `notices`. */
export const replies = (github, number) =>
  postsOn(github, number).filter((body) => !/ralph:(status|needs-you)/.test(body));

/** Those that say that a person is needed. */
export const notices = (github, number) => postsOn(github, number).filter((body) => body.includes("ralph:needs-you"));

/** The reactions to the comment that caused an event. */
export const reactionsTo = (github, { payload }) =>
  github.issue(payload.issue.number).comments.find(({ id }) => id === payload.comment.id).reactions;

export async function journalOf(github, ref = JOURNAL) {
  const text = github.tip(ref) ? await github.file(ref, "journal.jsonl") : "";
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
