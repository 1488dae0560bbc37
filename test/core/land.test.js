import { describe, expect, test } from "@jest/globals";
import { next } from "../../src/core/next.js";
import { head, MINUTE, NOW, ON_GITHUB, resumed, round, runOf, seenOf, settingsOf, told, worked } from "./journal.js";

const check = (state, more) => ({ name: state, state, detail: state, key: state, ...more });
const PASSED = check("passed");
const RED = check("failed");
const MOVED = { tip: "commit-newer", contained: false };
const QUEUE = { startsCi: true, removals: 0 };
const LONG_AGO = { since: NOW - 31 * MINUTE, changedAt: NOW - 31 * MINUTE };
const at = (time) => new Date(time).toISOString();

/** The step for a run that may be merged, but for what the test changes. */
function stepWith({ payloads = [], settings, pull, people, base, landing, ...more } = {}) {
  const run = runOf(ON_GITHUB, round("a", "SHIP"), { type: "readied", ready: true }, payloads);
  const seen = seenOf(run, {
    protectedPaths: [],
    holds: { labels: [], threads: [], comments: [], approvals: [], resumes: [] },
    pull: {
      ...{ state: "open", head: "commit-a", baseBranch: "main", draft: false, mergeable: "yes", checks: [PASSED] },
      ...{ requiredChecks: [], approvalsMissing: 0, vetoes: [], ...pull },
    },
    base: { tip: "commit-base", contained: true, red: [], ...base },
    landing: { since: NOW, changedAt: NOW, lock: "held", baseTries: 0, refusals: [], ...landing },
    ...more,
  });
  Object.assign(seen.people, people);
  return next(run, settingsOf(settings), seen);
}

test.each([
  ...["WIP: Add a row", "[WIP] Add a row", "DO NOT MERGE - add a row", "🚧 (do-not-merge) add"].map((title) => [
    title,
    "hold-title",
  ]),
  ...["Hold the lock longer", "fix: hold: keep it", "Blocked users: log them", "[parser] Wipe the cache"].map(
    (title) => [title, "merge"],
  ),
])("a person's title %j gives %s", (title, expected) => {
  const step = stepWith({ people: { title } });
  expect(step.payload?.reason.code ?? step.do).toBe(expected);
});

const checks = (...list) => ({ pull: { checks: list } });
const refused = (kind, times = 1) => ({ landing: { refusals: Array(times).fill({ kind, message: "No." }) } });
const tried = (more) => ({ type: "base-tried", baseTip: MOVED.tip, ms: 0, ...more });
const lenient = { settings: { "require-ci": "false" } };

test.each(["squash", "merge", "rebase"])("a reviewed head with green CI is merged by %s", (merge) => {
  expect(stepWith({ settings: { merge } })).toEqual({ do: "merge", method: merge });
});

describe.each(
  Object.entries({
    CI: [
      ["one check is skipped and one has passed", checks(PASSED, check("skipped")), "merge"],
      [
        "a required check was skipped on the draft, and GitHub lists no event for marking it ready",
        {
          pull: {
            checks: [PASSED, check("skipped", { skip: { at: 0, isFirstRun: true } })],
            requiredChecks: ["skipped"],
          },
        },
        "waiting ci-skipped",
      ],
      ["a check is running", checks(PASSED, check("pending")), "wait"],
      ["a check runs past ci-wait", { ...checks(check("pending")), landing: LONG_AGO }, "waiting ci-running"],
      [
        "a check runs and ci-wait is 0",
        { ...checks(check("pending")), settings: { "ci-wait": "0s" } },
        "waiting ci-running",
      ],
      ["a check was cancelled", checks(PASSED, check("inconclusive")), "waiting ci-inconclusive"],
      [
        "a cancelled check is the only one",
        { ...checks(check("inconclusive")), ...lenient },
        "waiting ci-inconclusive",
      ],
      ["a run is held", { ...checks(PASSED, check("held")), ...lenient }, "waiting ci-held"],
      ["there is no check", checks(), "shipped no-ci"],
      ["every check was skipped", checks(check("skipped")), "shipped no-ci"],
      ["there is no check and none is required", { ...checks(), ...lenient }, "merge"],
      ["every check was skipped and none is required", { ...checks(check("skipped")), ...lenient }, "merge"],
      ["a required check is absent", { pull: { requiredChecks: ["audit"] }, ...lenient }, "wait"],
      [
        "a required check stays absent",
        { pull: { requiredChecks: ["audit"] }, landing: LONG_AGO },
        "waiting ci-missing",
      ],
      ["it was marked ready 29 s ago", { payloads: [{ type: "readied", ready: true, at: at(NOW - 29_000) }] }, "wait"],
      ["it was marked ready 30 s ago", { payloads: [{ type: "readied", ready: true, at: at(NOW - 30_000) }] }, "merge"],
      ["a check has failed", { ...checks(PASSED, RED), ...lenient }, "read-failures"],
      ["a check has failed and another is running", checks(check("pending"), RED), "read-failures"],
      ["an Actions job has failed", checks({ ...RED, runId: 1 }), "rerun"],
      [
        "it has failed again",
        { ...checks({ ...RED, runId: 1 }), payloads: [{ type: "reran", checks: ["old"] }] },
        "read-failures",
      ],
      ["the base fails the same check", { ...checks(RED), base: { red: ["failed"] } }, "waiting base-red"],
      ["the failure has been read", { payloads: [{ type: "ci-failed", checks: [], feedback: "" }] }, "set-ready"],
    ],
    "the pull request": [
      ["mergeability is unknown", { pull: { mergeable: "unknown" } }, "wait"],
      ["it stays unknown", { pull: { mergeable: "unknown" }, landing: LONG_AGO }, "waiting not-mergeable-yet"],
      ["it shows another head", { pull: { head: "commit-old" } }, "wait"],
      ["it is closed", { pull: { state: "closed" } }, "stopped pull-closed"],
      ["a person has merged it", { pull: { state: "merged" } }, "merged merged"],
      ["it targets another branch", { pull: { baseBranch: "release" } }, "shipped retargeted"],
      ["a person made it a draft", { pull: { draft: true }, landing: LONG_AGO }, "waiting draft"],
      ["a writer asks for changes", { pull: { vetoes: ["maintainer"] } }, "waiting changes-requested"],
      ["an approval is required", { pull: { approvalsMissing: 1 } }, "waiting needs-approval"],
      [
        "an approval is required and there is no CI",
        { pull: { approvalsMissing: 1, checks: [] } },
        "waiting needs-approval",
      ],
      ["there is a merge queue", { pull: { queue: QUEUE } }, "enqueue"],
      ["it is blocked, perhaps by the queue", { pull: { queue: QUEUE, mergeable: "blocked" } }, "enqueue"],
      ["the queue would run no CI", { pull: { queue: { startsCi: false, removals: 0 } } }, "shipped merge-queue"],
      ["its commits are not signed", { pull: { unsigned: [] } }, "shipped unsigned"],
      ["an App asks for someone to act", checks(PASSED, check("action-required")), "waiting ci-action-required"],
      ["the label is gone", { people: { issue: { open: true, labelled: false } } }, "stopped unlabelled"],
      ["the issue is closed", { people: { issue: { open: false, labelled: true } } }, "stopped issue-closed"],
      ["a person has pushed", { people: { tip: "commit-theirs" } }, "sync"],
    ],
    "the change and the settings": [
      ["a protected path is touched", { protectedPaths: ["CODEOWNERS"] }, "shipped protected-paths"],
      ["paths have not been looked at", { protectedPaths: undefined }, "look paths"],
      ["merging is off", { settings: { merge: "none" } }, "shipped merge-off"],
      ["the gates have changed since", { settings: { gates: "npm run lint" } }, "gates"],
      ["there is newer work", { payloads: [worked("b")] }, "gates"],
      [
        "a person's push was taken in",
        { payloads: [{ type: "moved", why: "person", head: head("b"), tip: "commit-b" }] },
        "gates",
      ],
      ["a second approval is wanted", { settings: { reviewer: "claude:opus\ncodex", approvals: "2" } }, "review codex"],
      ["the SHIP took the run past max-cost", { settings: { "max-cost": "0.15" } }, "merge"],
      ["the SHIP came in the last iteration", { settings: { "max-iterations": "1" } }, "merge"],
    ],
    "the base and the merge": [
      ["the lock is not held", { landing: { lock: undefined } }, "lock"],
      ["the lock stays busy", { landing: { lock: "busy" } }, "waiting base-busy"],
      ["the base has moved", { base: MOVED }, "try-base"],
      ["the gates passed on that merge", { base: MOVED, payloads: [tried()] }, "merge"],
      ["the base has moved again", { base: { ...MOVED, tip: "commit-newest" }, payloads: [tried()] }, "try-base"],
      ["GitHub says to try again", refused("again"), "merge"],
      ["GitHub keeps saying so", refused("again", 5), "waiting not-mergeable-yet"],
      ["GitHub wants a person", refused("person"), "waiting needs-approval"],
      ["GitHub forbids the method", refused("method"), "shipped merge-method"],
      ["GitHub refuses for another reason", refused("other"), "shipped merge-refused"],
    ],
  }),
)("%s", (_, rows) => {
  test.each(rows.map(([payload, change, step]) => [payload, step, change]))(
    "when %s, the step is %s",
    (_, step, change) => {
      expect(told(stepWith(change))).toBe(step);
    },
  );
});

test("a merge with the base is pushed only when GitHub says behind, and three times at most", () => {
  const behind = { base: MOVED, pull: { mergeable: "behind" } };
  expect(stepWith({ base: MOVED })).toEqual({ do: "try-base", push: false });
  expect(stepWith(behind)).toEqual({ do: "try-base", push: true });
  const updates = (times) => Array(times).fill(tried({ head: head("a") }));
  expect(told(stepWith({ ...behind, payloads: updates(2) }))).toBe("try-base");
  expect(told(stepWith({ ...behind, payloads: updates(3) }))).toBe("shipped behind");
});

test("a wait is recorded once, with the check's name and link", () => {
  const cancelled = checks(check("inconclusive", { name: "e2e", detail: "cancelled", url: "https://ci.example/1" }));
  const { payload } = stepWith(cancelled);
  expect(payload.reason).toMatchObject({ detail: "e2e: cancelled", link: "https://ci.example/1" });
  expect(stepWith({ ...cancelled, payloads: [payload] })).toEqual({ do: "rest" });
});

test.each([
  ["inconclusive", "failed waited-too-long"],
  ["held", "rest"],
])("after seven days with a check that is %s, the step is %s", (state, step) => {
  const { payload } = stepWith(checks(check(state)));
  expect(told(stepWith({ ...checks(check(state)), payloads: [payload], now: NOW + 7 * 24 * 60 * MINUTE }))).toBe(step);
});

test("a missing approval parks at once, although CI is still running", () => {
  expect(told(stepWith({ pull: { checks: [check("pending")], approvalsMissing: 1 } }))).toBe("waiting needs-approval");
});

test("a later job does not wait again for what a run has long been parked on", () => {
  const pull = { requiredChecks: ["audit"] };
  const { payload } = stepWith({ pull, landing: LONG_AGO });
  expect(stepWith({ pull, payloads: [payload] }).do).toBe("wait");
  expect(stepWith({ pull, payloads: [payload], settings: { "ci-wait": "5m" } }).do).toBe("rest");
});

test.each([
  ["2026-02-28T00:00:00Z", "none"],
  ["2026-03-02T00:00:00Z", "renew"],
])("beside a typed /ralph revise of 1 March, a request for changes of %s has the effect %s", (at, effect) => {
  const typed = { ...resumed, id: "comment-1", words: "Do as the review says." };
  const request = { id: "review-2", name: "revise", by: "maintainer", at, words: "No.", implied: true };
  expect(stepWith({ payloads: [typed], people: { commands: [request] } }).payload).toMatchObject({ effect });
});
