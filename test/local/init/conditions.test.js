import { readFileSync } from "node:fs";
import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";

const workflow = (name) => parse(readFileSync(new URL(`../../../examples/${name}`, import.meta.url), "utf8"));

/** Whether a runner is started, by GitHub's own evaluator. */
function starts(name, event) {
  const [job] = Object.values(workflow(name).jobs);
  const expression = new Parser(new Lexer(job.if).lex().tokens, ["github"], []).parse();
  return (
    new Evaluator(expression, JSON.parse(JSON.stringify({ github: { event } }), data.reviver))
      .evaluate()
      .coerceString() === "true"
  );
}

const ended = (name, head_branch, conclusion = "success") => ({ workflow_run: { name, head_branch, conclusion } });
const closed = (name) => ({ action: "closed", issue: { labels: [{ name }] } });

test.each([
  [{ schedule: "17 * * * *" }, true],
  [{ issue: {}, label: { name: "ralph" } }, true],
  [{ action: "labeled", issue: closed("ralph-needs-you").issue, label: { name: "ralph-needs-you" } }, false],
  [{ issue: {}, comment: { body: "/ralph ask Why?" } }, true],
  [{ issue: {}, comment: { body: "Thanks." } }, false],
  [closed("ralph-needs-you"), true],
  [closed("ralph"), false],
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

test("the workflow that hears reviews has no permission, secret or checkout, and Ralph's own hears none", () => {
  const events = workflow("ralph-events.yml");
  expect(events.permissions).toEqual({});
  expect(JSON.stringify(events)).not.toMatch(/secrets|"uses"|\$\{\{/);
  expect(Object.keys(workflow("ralph.yml").on).join()).not.toContain("pull_request");
  expect(workflow("ralph.yml").on.workflow_run.workflows).toContain(events.name);
});
