import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import Ajv from "ajv";
import { parse } from "yaml";
import { AGENT_FACTS } from "../../src/adapters/agents/table.js";
import { settingsFrom } from "../../src/config/config.js";
import { readConfig } from "../../src/config/file.js";

const settingsOf = (text, profile) =>
  settingsFrom({ config: readConfig(Buffer.from(text), AGENT_FACTS), given: [], profile }, AGENT_FACTS);
const fitsSchema = new Ajv().compile(
  JSON.parse(readFileSync(new URL("../../config.schema.json", import.meta.url), "utf8")),
);

const EXAMPLE = `gates: [npm test]
max-cost: 2.50
min-score: none
cross-examine: false
profiles:
  hard: &hard { worker: [claude:opus], max-iterations: 20 }
  v2: { base-branch: release-2 }
`;

test("the file gives settings and profiles, and fits the schema", () => {
  expect(settingsOf(EXAMPLE)).toMatchObject({
    gates: ["npm test"],
    maxCost: 2.5,
    crossExamine: false,
    maxIterations: 10,
  });
  expect(settingsOf(EXAMPLE, "Hard")).toMatchObject({
    gates: ["npm test"],
    workers: [{ id: "claude:opus" }],
    maxIterations: 20,
  });
  expect(settingsOf(`${EXAMPLE}  both: { <<: *hard, merge: none }\n`, "both")).toMatchObject({
    maxIterations: 20,
    merge: "none",
  });
  expect(fitsSchema(parse(EXAMPLE))).toBe(true);
});

test.each([
  ["", { gates: [] }],
  ["# Nothing yet.\n", { gates: [] }],
  ["gates:\nmerge: ~\nprofiles:\n", { gates: [], merge: "squash" }],
  ["base-branch: 1.10", { baseBranch: "1.10" }],
  ["gates: [true]", { gates: ["true"] }],
  ["gates: |\n  make\n  make test\n", { gates: ["make", "make test"] }],
  ["gates:\n  - |\n    cd app\n    make\n", { gates: ["cd app\nmake"] }],
  ["hold-labels: []", { holdLabels: [] }],
  ["review-bots:\n  - coderabbitai[bot]\n  - Copilot", { reviewBots: ["coderabbitai[bot]", "Copilot"] }],
  ["\uFEFF---\r\nmerge: none\r\n", { merge: "none" }],
])("%j is read", (text, expected) => {
  expect(settingsOf(text)).toMatchObject(expected);
});

test.each([
  ["max_iterations: 3", /no setting "max_iterations". The nearest is max-iterations/],
  ["profile: {}", /The nearest is profiles/],
  ["profiles: { a: { gate: make } }", /The nearest is gates/],
  ["__proto__: { merge: none }", /no setting/],
  ["merge: sqash", /accepts squash, merge, rebase or none/],
  ["profiles: { a: { max-iterations: 0 } }", /max-iterations cannot be "0"/],
  ["label: bot", /needed before this file can be read/],
  ["github-token: made-up", /^(?!.*made-up).*from a secret/],
  ["profiles: { a: { sandbox: off } }", /a profile cannot change it/],
  ["profiles: [hard]", /must be a mapping/],
  ["setup: [a, b]", /one value, not a list/],
  ["gates: [echo a: b]", /put it in quotes/],
])("%j is refused with its line, and by the schema", (text, words) => {
  const read = () => settingsOf(`# Settings\n\n${text}\n`);
  expect(read).toThrow(/^\.ralph\/config\.yml, line 3: /);
  expect(read).toThrow(words);
  expect(fitsSchema(parse(text))).toBe(false);
});

test.each([
  ["gates:\n  - ! grep -q TODO a.txt", /line 2: .*Put the value in quotes/],
  ["merge: none\nmerge: squash", /line 2: This is not valid YAML/],
  ["gates: [make\nmerge: none", /line \d: This is not valid YAML/],
  ["protected-paths:\n  - *.sql", /line 2: .*in quotes/],
  ["- make", /line 1: The file must be a mapping/],
  ["\napprovals: 2", /line 2: The setting approvals/],
  ["worker: cursor\nmax-cost: 5", /line 2: The setting max-cost cannot be kept/],
  ["profiles:\n  a: {}\n  A: {}", /line 3: There are two profiles/],
  [`gates: ${"[".repeat(200)}`, /config.yml is nested too deeply/],
])("%j is refused", (text, words) => {
  expect(() => settingsOf(text)).toThrow(words);
});
