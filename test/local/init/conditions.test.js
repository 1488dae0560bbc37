import { readFileSync } from "node:fs";
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { resolveSetting } from "../../../src/config/settings.js";
import { isHoldLabel } from "../../../src/core/holds.js";
import { workflowText } from "../../../src/local/init/templates.js";

const workflow = (name) => parse(readFileSync(new URL(`../../../examples/${name}`, import.meta.url), "utf8"));

const starts = (name, event) => startsIn(workflow(name), event);

/** Whether a runner is started, by GitHub's own evaluator. */
function startsIn({ jobs }, event) {
  const [job] = Object.values(jobs);
  const expression = new Parser(new Lexer(job.if).lex().tokens, ["github"], []).parse();
  return (
    new Evaluator(expression, JSON.parse(JSON.stringify({ github: { event } }), data.reviver))
      .evaluate()
      .coerceString() === "true"
  );
}

const ended = (name, head_branch, conclusion = "success", more = {}) => ({
  ...{ action: "completed", repository: { default_branch: "main" } },
  workflow_run: { name, head_branch, conclusion, event: "pull_request", pull_requests: [], ...more },
});
const pushed = (branch, conclusion) => ended("CI", branch, conclusion, { event: "push" });
const commitBy = (name) => ({ pull_requests: [{ number: 1 }], head_commit: { author: { name } } });
const label = (action, name) => ({ action, issue: {}, label: { name } });

test.each([
  [{ schedule: "17 3 * * *" }, true],
  [label("labeled", "ralph"), true],
  [label("labeled", "ralph-needs-you"), false],
  [label("labeled", "hold"), false],
  [label("unlabeled", "ralph"), false],
  [{ issue: {}, comment: { body: "/ralph ask Why?" } }, true],
  [{ issue: {}, comment: { body: "Thanks." } }, false],
  [{ action: "closed", issue: { labels: [] } }, true],
  [pushed("main", "failure"), true],
  [pushed("main", "timed_out"), true],
  [pushed("main", "success"), false],
  [pushed("feature", "failure"), false],
  [ended("CI", "main", "failure"), false],
  [ended("CI", "feature", "failure", commitBy("github-actions[bot]")), true],
  [ended("CI", "feature", "failure", commitBy("A person")), false],
  [ended("Ralph events", "feature", "skipped", commitBy("github-actions[bot]")), false],
  [ended("CI", "ralph/issue-1", "failure"), true],
  [ended("CI", "gh-readonly-queue/main/pr-2-abc"), true],
  [ended("CI", "feature"), false],
  [ended("Ralph events", "feature"), true],
  [ended("Ralph events", "ralph/issue-1", "skipped"), false],
])("for %j, Ralph's job starts: %s", (event, expected) => {
  expect(["ralph.yml", "github-app.yml"].map((name) => starts(name, event))).toEqual([expected, expected]);
});

test.each([
  ["ralph/issue-1", { review: { body: null } }, true],
  ["ralph/issue-1", { review: { body: "### SHIP\n\n<!-- ralph:review-1 -->" } }, false],
  ["ralph/issue-1", { review: { body: "" }, sender: { type: "Bot" } }, false],
  ["ralph/issue-1", { comment: { body: "One of twenty." } }, false],
  ["feature", { review: { body: "Fine." } }, false],
  ["feature", { review: { body: "/ralph revise" } }, true],
  ["feature", { comment: { body: "/ralph ask Why?" } }, true],
])("on %s, %j is passed on: %s", (ref, event, expected) => {
  expect(starts("ralph-events.yml", { pull_request: { head: { ref } }, sender: { type: "User" }, ...event })).toBe(
    expected,
  );
});

const onPull = (ref, event, merged = false) => ({
  pull_request: { head: { ref }, merged },
  ...event,
  issue: undefined,
});
const HOLD_LABELS = resolveSetting("hold-labels", []);

test.each([
  ...[...HOLD_LABELS, "WIP", "Do Not Merge/legal", "do_not_merge", "blocked: upstream", "Needs discussion"],
  ...["bug", "documentation", "needs-triage", "unblocked", "ralph", "ralph-needs-you"],
])("taking off the label %s starts a job only if it is a hold", (name) => {
  const event = label("unlabeled", name);
  const started = ["ralph.yml", "github-app.yml"].map((file) => starts(file, event));
  started.push(starts("ralph-events.yml", onPull("ralph/issue-1", event)));
  expect(started).toEqual(Array(3).fill(isHoldLabel(name, HOLD_LABELS)));
  expect(starts("ralph-events.yml", onPull("feature", event))).toBe(false);
});

test.each([
  ["feature", true, true],
  ["feature", false, true],
  ["ralph/issue-1", false, true],
  ["ralph/issue-1", true, false],
])("a pull request from %s that is closed (merged: %s) is passed on: %s", (ref, merged, expected) => {
  expect(starts("ralph-events.yml", onPull(ref, { action: "closed" }, merged))).toBe(expected);
});

test("init's conditions name the configured hold labels and bases", () => {
  const written = (holdLabels) =>
    parse(
      workflowText({
        ...{ action: "team/ralph@v1", label: "ralph", ci: [], keys: [], inputs: {}, holdLabels, bases: ["develop"] },
        definition: { services: [], checkout: [], steps: [] },
      }),
    );
  const events = [
    ...["Don't ship", "${{ x }}", "wip"].map((name) => label("unlabeled", name)),
    pushed("develop", "failure"),
  ];
  const own = written(["don't-ship", "${{ x }}"]);
  expect(events.map((event) => startsIn(own, event))).toEqual([true, true, false, true]);
  expect(own.jobs.ralph.if).not.toContain("${{");
  expect(events.map((event) => startsIn(written([]), event))).toEqual([false, false, false, true]);
});

test("both workflows listen for a label taken off and for a closing, and the schedule is nightly", () => {
  const { issues, schedule } = workflow("ralph.yml").on;
  expect([issues.types, workflow("ralph-events.yml").on.pull_request.types]).toEqual([
    ["labeled", "unlabeled", "closed"],
    ["unlabeled", "closed"],
  ]);
  expect(schedule).toEqual([{ cron: expect.stringMatching(/^\d+ \d+ \* \* \*$/) }]);
});

test("the workflow that hears pull requests has no permission, secret or checkout, and Ralph's own hears none", () => {
  const events = workflow("ralph-events.yml");
  expect(events.permissions).toEqual({});
  expect(JSON.stringify(events)).not.toMatch(/secrets|"uses"|\$\{\{/);
  expect(Object.keys(workflow("ralph.yml").on).join()).not.toContain("pull_request");
  expect(workflow("ralph.yml").on.workflow_run.workflows).toContain(events.name);
});
