// No port here has a journal, an inbox or a pull request, and there is no run.
import { expect, test } from "@jest/globals";
import { spawnSync } from "node:child_process";
import { NoResultError } from "../../src/engine/tree/commands.js";
import { TreeContext } from "../../src/engine/tree/context.js";
import { crossExamine, planExamination } from "../../src/engine/tree/examine.js";
import { runGates } from "../../src/engine/tree/gates.js";
import { reviewTree } from "../../src/engine/tree/review.js";
import { local, SECRET } from "../adapters/workspace/scene.js";
import { settingsOf } from "../core/journal.js";

const { signal } = new AbortController();
const mask = (text) => text.replaceAll(SECRET, "***");
const GATE = "sh test/greeting.test.sh";
const TASK = { title: "Greet in French", body: "Greet in French.", criteria: ["It says bonjour"] };
const FILES = { "greeting.txt": "hello\n", "test/greeting.test.sh": "grep hello greeting.txt\n" };
const FRENCH = { "greeting.txt": "bonjour\n", "test/greeting.test.sh": "grep bonjour greeting.txt\n" };
const SHIP = { verdict: "SHIP", summary: "Good.", criteria: [{ id: "C1", met: true, evidence: "I ran it." }] };

async function changed(edits, { answer, ...settings } = {}) {
  const { tree, env, open } = local(FILES);
  const { workspace } = await open();
  const start = await workspace.begin();
  tree.write(edits);
  const { head } = await workspace.capture(start, "Work");

  const prompts = [];
  const ports = {
    workspace,
    shell: {
      async useHomeOf() {},
      async run({ command }) {
        const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { cwd: tree.dir, env, encoding: "utf8" });
        return { status: status === 0 ? "passed" : "failed", exitCode: status, output: stdout + stderr };
      },
    },
    agents: {
      async call({ prompt }) {
        prompts.push(prompt);
        return { status: "answered", reply: JSON.stringify(answer), usage: { costUsd: 0.25 } };
      },
    },
    clock: { sleep: async () => {} },
    observer: { activity() {}, note() {}, warn() {} },
    mask,
    maskKnown: mask,
  };
  const context = new TreeContext(ports, settingsOf({ gates: GATE, ...settings }));
  const submission = { subject: { kind: "local" }, task: TASK, instructions: [], findings: [], iteration: 1, head };
  return {
    tree,
    prompts,
    gates: () => runGates(context, { head, task: TASK.body, signal }),
    examine: async () => crossExamine(context, await planExamination(context, head), { signal }),
    review: (more) =>
      reviewTree(context, { submission: { ...submission, ...more }, agent: context.settings.reviewers[0], signal }),
  };
}

test("a tree goes through the gates, the cross-examination and a reviewer without a journal", async () => {
  const { gates, examine, review, prompts, tree } = await changed(FRENCH, { answer: SHIP });
  expect(await gates()).toEqual({ passed: [GATE] });

  const examination = await examine();
  const failed = { failure: { command: GATE } };
  expect(examination).toMatchObject({ newTests: failed, oldTests: failed });

  expect(await review({ examination, summary: "It is French." })).toMatchObject({
    review: { verdict: "SHIP", criteria: [{ text: "It says bonjour", met: true }] },
    usage: { costUsd: 0.25 },
  });
  expect(prompts).toEqual([
    expect.stringMatching(/C1\. It says bonjour[^]*\+bonjour[^]*The new tests fail on the base[^]*It is French\./),
  ]);
  expect(tree.read("greeting.txt")).toBe("bonjour\n");
});

test("a failing gate comes back with what the gates did on the base", async () => {
  const { gates } = await changed({ "greeting.txt": "bonjour\n" });
  expect(await gates()).toMatchObject({ passed: [], failure: { command: GATE }, onBase: { failed: [] } });
});

test("the verdict rules and the masking of secrets hold without a journal", async () => {
  const findings = [{ severity: "blocker", text: `It prints ${SECRET}.` }];
  const { review } = await changed(FRENCH, { answer: { ...SHIP, findings } });
  expect((await review()).review).toMatchObject({
    verdict: "REVISE",
    overruled: "The reviewer said SHIP, but also raised a blocker.",
    findings: [{ id: "F1", text: "It prints ***." }],
  });
});

test.each([
  ["setup-failed", { setup: "false" }],
  ["program-missing", { gates: "no-such-linter ." }],
])("a fault of the machine is thrown with its reason, %s, and is no verdict on the tree", async (code, settings) => {
  const { gates } = await changed(FRENCH, settings);
  const error = await gates().catch((error) => error);
  expect(error).toBeInstanceOf(NoResultError);
  expect(error.reason.code).toBe(code);
});

const NEW_TEST = { "bye.txt": "bye\n", "test/bye.test.sh": "grep bye bye.txt\n" };

test.each([
  ["adds a test and its fixtures", { "test/fixtures/bye.txt": "bye\n", "test/fixtures/empty": "" }, false],
  ["also adds a line to an old test", { "test/greeting.test.sh": `exit 0\n${FILES["test/greeting.test.sh"]}` }, true],
  ["also adds a file that runners load", { "conftest.py": "collect_ignore = []\n" }, true],
  ["also adds a focused test", { "test/a.test.js": 'it.only("a", () => {});\n' }, true],
  ["also adds configuration", { "pytest.ini": "[pytest]\n" }, true],
])("whether the old tests are run again for a change that %s", async (_, more, isRun) => {
  const { examine } = await changed({ ...NEW_TEST, ...more });
  const { newTests, oldTests } = await examine();
  expect([Boolean(newTests), Boolean(oldTests)]).toEqual([true, isRun]);
});

test("the reviewer is told nothing about old tests that were not run again", async () => {
  const gates = "for each in test/*.sh; do sh $each || exit 1; done";
  const { examine, review, prompts } = await changed(NEW_TEST, { answer: SHIP, gates });
  await review({ examination: await examine() });
  expect(prompts[0]).toContain("The new tests fail on the base's code");
  expect(prompts[0]).not.toContain("The base's tests");
});
