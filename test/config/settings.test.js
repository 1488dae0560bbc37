import { expect, test } from "@jest/globals";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { devNull } from "node:os";
import { agentFactsIn } from "../../src/adapters/agents/access.js";
import { AGENT_FACTS } from "../../src/adapters/agents/table.js";
import { UsageError } from "../../src/core/errors.js";
import { priceOf } from "../../src/config/prices.js";
import { resolveSetting, resolveSettings, warningsOf } from "../../src/config/settings.js";
import { SETTINGS } from "../../src/config/table.js";
import { MINUTE, settingsOf } from "../core/journal.js";

const root = new URL("../..", import.meta.url);
const action = parse(readFileSync(new URL("action.yml", root), "utf8"));

test("action.yml and the settings page are what the table gives", () => {
  const args = ["--import", "tsx", "scripts/settings.js", "--check"];
  expect(spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" })).toMatchObject({ stderr: "", status: 0 });
});

test("the action's description is short enough for the Marketplace", () => {
  expect(action.description.length).toBeLessThan(125);
});

test("action.yml declares every setting, with its meaning, and with no default that would hide the settings file", () => {
  const { inputs } = action;
  expect(Object.keys(inputs).sort()).toEqual(
    ["app-id", "github-token", "job-token", "private-key", "signing-key", ...Object.keys(SETTINGS)].sort(),
  );
  for (const [name, entry] of Object.entries(SETTINGS)) {
    expect([name, inputs[name].default]).toEqual([name, undefined]);
    expect(inputs[name].description).toContain(entry.default ?? "");
    expect(inputs[name].description).toContain(entry.about);
  }
});

test("empty inputs give the defaults", () => {
  expect(settingsOf({ gates: "", worker: " ", "max-iterations": "" })).toMatchObject({
    ...{ workers: [{ id: "claude:sonnet" }], reviewers: [{ id: "claude:opus" }], gates: [], approvals: 1 },
    ...{ maxIterations: 10, maxCost: undefined, maxCallsPerHour: 100, maxIssues: 5, crossExamine: true },
    ...{ label: "ralph", merge: "squash", ciWait: 30 * MINUTE, ciSettle: 30_000, requireCi: true },
    ...{ workTimeout: 30 * MINUTE, reviewTimeout: 15 * MINUTE, gateTimeout: 15 * MINUTE, jobTime: 330 * MINUTE },
    ...{ journalRefs: "refs/ralph", sandbox: "required" },
  });
});

test("each setting comes from the last layer that has it, and a list is replaced whole", () => {
  const layers = [
    { gates: ["a", "b"], merge: "none", label: "bot" },
    { gates: "c", merge: undefined },
    { label: "go" },
  ];
  expect(resolveSettings(layers, AGENT_FACTS)).toMatchObject({ gates: ["c"], merge: "none", label: "go" });
});

test("a blank value takes back what the layers below it say", () => {
  const below = { "max-cost": "5", "max-iterations": "3", gates: "make" };
  const settings = resolveSettings([below, { "max-cost": "", "max-iterations": " ", gates: [""] }], AGENT_FACTS);
  expect(settings).toMatchObject({ maxCost: undefined, maxIterations: 10, gates: [] });
});

test("settings from different layers are checked together", () => {
  const layers = [{ reviewer: "claude\ncodex", approvals: "2" }, { reviewer: "claude" }];
  expect(() => resolveSettings(layers, AGENT_FACTS)).toThrow(/approvals cannot be "2"/);
});

test("one setting can be read although another is wrong", () => {
  expect(resolveSetting("journal-refs", [{ "journal-refs": "journals", merge: "maybe" }])).toBe("refs/heads/journals");
});

const BAD = {
  worker: ["gpt", "claude:", "command:", "claude --model opus", "claude:--help", "constructor"],
  reviewer: ["claude, codex", "# nobody"],
  "max-iterations": ["0", "-1", "2.5", "ten", "1e3", "none"],
  "max-cost": ["0", "-1", "5 dollars", "1,50", "Infinity"],
  "max-duration": ["soon", "0s"],
  "max-calls-per-hour": ["-1"],
  prices: ["codex", "codex 1", "codex one two", "codex 1 2 3 4", "codx 1 2"],
  "min-score": ["101", "high"],
  approvals: ["0", "2"],
  "cross-examine": ["maybe"],
  "agent-args": ["--max-turns 40", "claude", "command -x", 'claude --system-prompt "unclosed'],
  "work-timeout": ["30", "0s", "-5m", "9999h"],
  "review-timeout": ["1 fortnight"],
  "gate-timeout": ["m"],
  "ci-wait": ["forever"],
  "ci-settle": ["-1s"],
  "job-time": ["0m"],
  sandbox: ["true"],
  "gate-env": ["TOKEN=value"],
  "base-branch": ["a..b", "--force", "two words"],
  merge: ["fast-forward", "true"],
  "require-ci": ["2"],
  "protected-paths": ["!.github/**"],
  "journal-refs": ["refs/heads/ralph", "refs/tags/x", "a b"],
  issue: ["0", "abc"],
  "max-issues": ["many"],
  "max-total-cost": ["lots"],
  mode: ["dry"],
  plan: ["../plan.md", "/plan.md"],
};

test.each(Object.entries(BAD).flatMap(([name, values]) => values.map((value) => [name, value])))(
  "%s: %s is refused by name, with what is accepted",
  (name, value) => {
    const read = () => settingsOf({ [name]: value });
    expect(read).toThrow(UsageError);
    expect(read).toThrow(new RegExp(`^The setting ${name} cannot be ".*". It accepts .{8,}`));
  },
);

test.each([
  [{ gates: "npm test\r\n\r\n# slow\r\n  npm run lint " }, { gates: ["npm test", "npm run lint"] }],
  [
    { merge: " Rebase ", "require-ci": "FALSE" },
    { merge: "rebase", requireCi: false },
  ],
  [
    { "max-cost": "$2.50", issue: "#12" },
    { maxCost: 2.5, issue: 12 },
  ],
  [
    { "max-cost": "none", "max-calls-per-hour": "0" },
    { maxCost: undefined, maxCallsPerHour: undefined },
  ],
  [
    { "ci-wait": "1h30m", "ci-settle": "0" },
    { ciWait: 90 * MINUTE, ciSettle: 0 },
  ],
  [{ "journal-refs": "journals/" }, { journalRefs: "refs/heads/journals" }],
  [{ worker: "Goose:ollama/qwen3:8b" }, { workers: [{ name: "goose", model: "ollama/qwen3:8b" }] }],
  [{ worker: "command:echo a:b # c" }, { workers: [{ name: "command", command: "echo a:b # c" }] }],
  [
    { "agent-args": `claude --max-turns 40\nclaude:opus --note="two words" 'and more'\ncodex --oss` },
    {
      workers: [{ args: ["--max-turns", "40"] }],
      reviewers: [{ args: ["--max-turns", "40", "--note=two words", "and more"] }],
    },
  ],
])("%j is read as people mean it", (given, read) => {
  expect(settingsOf(given)).toMatchObject(read);
});

test("a max-cost that cannot be counted is refused, and a price makes tokens count", () => {
  expect(() => settingsOf({ "max-cost": "5", reviewer: "command:./review" })).toThrow(/max-cost cannot be kept/);
  const codex = { "max-cost": "5", worker: "codex:gpt-5", gateway: "off" };
  expect(settingsOf({ ...codex, gateway: "auto" }).maxCost).toBe(5);
  expect(() => settingsOf(codex)).toThrow(/max-cost cannot be kept.*prices/);
  const { workers, prices } = settingsOf({ ...codex, prices: "codex 1 2\ncodex:gpt-5 3 4 0.5" });
  expect(priceOf(workers[0], prices)).toMatchObject({ input: 3, output: 4, cached: 0.5 });
});

test.each([
  [{}, []],
  [{ gates: "" }, [/No gates/]],
  [{ worker: "claude:opus" }, [/same model/]],
  [{ worker: "codex:gpt-5", reviewer: "goose:openai/gpt-5" }, [/same model/]],
  [{ worker: "claude\ncodex", reviewer: "claude\ncodex" }, []],
])("the warnings for %j", (given, warnings) => {
  expect(warningsOf(settingsOf(given))).toEqual(warnings.map((pattern) => expect.stringMatching(pattern)));
});

test("protected paths add to the default, in any letter case and at any depth", () => {
  const { protects } = settingsOf({ "protected-paths": "infra/\n*.sql\n/LICENSE" });
  const byDefault = [".GitHub/x.yml", "docs/CODEOWNERS", "a/.gitattributes", "pkg/claude.md", ".ralph/reviewer.md"];
  const added = ["infra/.env", "db/Up.SQL", "LICENSE"];
  expect([...byDefault, ...added].filter((path) => !protects(path))).toEqual([]);
  expect(["src/github.ts", "infrastructure.md", "vendor/LICENSE", "README.md"].filter(protects)).toEqual([]);
});

test("a max-cost needs a price for an agent that has no API key for the gateway", () => {
  const given = [{ "max-cost": "5", worker: "codex:gpt-5" }];
  const home = { HOME: devNull };
  expect(() => resolveSettings(given, agentFactsIn(home))).toThrow(/does not go through the gateway.*prices/);
  expect(resolveSettings(given, agentFactsIn({ ...home, OPENAI_API_KEY: "made-up" })).maxCost).toBe(5);
});

test("allowed-hosts takes hosts as people write them", () => {
  const text = "https://Example.com/  # docs\r\n*.example.org, localhost:5432\n\n[::1]:80";
  const hosts = ["example.com", "*.example.org", "localhost:5432", "[::1]:80"];
  expect(settingsOf({ "allowed-hosts": text }).allowedHosts).toEqual(hosts);
});

test.each(["*", "*.*", "example.com/path", "example.com:99999", "10.0.0.0/8", "user:secret@example.com"])(
  "allowed-hosts refuses %s",
  (entry) => {
    expect(() => settingsOf({ "allowed-hosts": entry })).toThrow(/^(?!.*secret).*allowed-hosts.*such as example\.com/);
  },
);
