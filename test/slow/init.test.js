import { expect, test } from "@jest/globals";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { criteriaOf } from "../../src/content/tasks/criteria.js";
import { useTerminal } from "../support/terminal.js";

const openTerminal = useTerminal();
const WORKFLOW = ".github/workflows/ralph.yml";
const CONFIG = ".ralph/config.yml";
const TEMPLATE = ".github/ISSUE_TEMPLATE/ralph.md";
const ci = (name, on = "pull_request") =>
  `name: ${JSON.stringify(name)}\non: ${on}\njobs: { a: { steps: [{ run: make }] } }\n`;

test("the template asks for criteria, and has none until they are written", async () => {
  const here = await openTerminal();
  expect((await here.ralph(["init"])).stdout).toMatch(/No gates were found[^]*No CI/);
  expect(criteriaOf(here.read(TEMPLATE))).toEqual([]);
  expect(criteriaOf(here.read(TEMPLATE).replace("First criterion", "It sorts"))).toEqual(["It sorts"]);
});

test("names and commands stay text in the workflow, however its sources were saved", async () => {
  const here = await openTerminal({
    files: {
      ".github/workflows/a.yml": Buffer.from(`\uFEFF${ci('C++, "x": #1').replaceAll("\n", "\r\n")}`, "utf16le"),
      ".github/workflows/b.yaml": ci("true", "push"),
      ".github/workflows/c.yml": ci("Release", "{ push: { tags: [v1] } }"),
    },
  });
  const gates = ["grep 'a: b' x # y", "echo $HOME"].flatMap((gate) => ["--gate", gate]);
  await here.ralph([
    "init",
    ...gates,
    "--setup",
    "no",
    "--label",
    "it's: #go",
    "--reviewer",
    "codex",
    "--action",
    "team/ralph@v2",
  ]);
  const { on, jobs } = parse(here.read(WORKFLOW));
  expect(on.workflow_run.workflows).toEqual(['C\\+\\+, "x": #1', "true", "Ralph events"]);
  expect(jobs.ralph.if).toContain("label.name == 'it''s: #go'\n||");
  const step = jobs.ralph.steps.at(-1);
  expect(step).toMatchObject({ uses: "team/ralph@v2", with: { label: "it's: #go" } });
  expect(parse(here.read(CONFIG))).toMatchObject({
    setup: "no",
    reviewer: ["codex"],
    gates: ["grep 'a: b' x # y", "echo $HOME"],
  });
  expect(Object.keys(step.env)).toEqual(["ANTHROPIC_API_KEY", expect.stringMatching(/^(OPENAI|CODEX)_API_KEY$/)]);
});

test("nothing is overwritten without --force, and a link is never followed", async () => {
  const here = await openTerminal({ files: { [TEMPLATE]: "mine", ".github/workflows/notes.txt": "" } });
  symlinkSync("../../a.txt", join(here.dir, WORKFLOW));
  expect((await here.ralph(["init"])).stdout.match(/Kept .*--force/g)).toHaveLength(2);
  expect([here.read(WORKFLOW), here.read(TEMPLATE)]).toEqual(["old\n", "mine"]);
  await here.ralph(["init", "--force"]);
  expect([here.read(WORKFLOW), here.read("a.txt")]).toEqual([expect.stringContaining("name: Ralph"), "old\n"]);
});

test("a workflow that runs Ralph under another name is not doubled", async () => {
  const here = await openTerminal({
    files: { ".github/workflows/bot.yaml": "jobs: { a: { steps: [{ uses: team/ralph@v1 }] } }" },
  });
  expect((await here.ralph(["init"])).stdout).toContain("bot.yaml, which already runs Ralph");
  expect(here.has(WORKFLOW)).toBe(false);
});

test.each([
  ["--action", "team/ralph@v1\nrun: x"],
  ["--worker", "nobody"],
  ["--gate", "a\nb"],
  ["--setup", "echo ${{ secrets.X }}"],
])("a wrong %s is refused, and nothing is written", async (...flag) => {
  const here = await openTerminal();
  expect([(await here.ralph(["init", ...flag])).code, here.has(".github")]).toEqual([2, false]);
});

const JOB = `on: pull_request
jobs:
  unit:
    runs-on: ubuntu-latest
    steps:
      - { uses: actions/checkout@v5, with: { submodules: true } }
      - uses: actions/setup-go@${"a".repeat(40)} # v6.1.0
        with: { go-version: "1.20" }
      - name: Install
        run: touch "$HOME/tried" ready
      - run: sh run-tests.sh
`;

test("it says where each line came from, and runs nothing until it is told to, and then in a copy", async () => {
  const files = { ".github/workflows/ci.yml": JOB, "run-tests.sh": "test -f ready && grep old a.txt" };
  const here = await openTerminal({ repository: true, files });
  const { stdout } = await here.ralph(["init"], { input: "y\n" });
  expect(stdout).toMatch(/From .github\/workflows\/ci.yml, job unit:\n[^]* gate +sh run-tests.sh\n[^]*init --try/);
  expect([stdout.includes("Warning"), existsSync(join(here.home, "tried"))]).toEqual([false, false]);
  expect(parse(here.read(WORKFLOW)).jobs.ralph.steps).toMatchObject([
    { with: { submodules: true, "persist-credentials": false } },
    { with: { "go-version": "1.20" } },
    { uses: "your-org/ralph@v1" },
  ]);
  expect(parse(here.read(CONFIG))).toEqual({
    setup: 'touch "$HOME/tried" ready',
    gates: ["sh run-tests.sh"],
    "max-cost": 10,
    split: "ask",
  });
  expect(here.read(WORKFLOW)).toContain("a # v6.1.0\n");

  const tried = await here.ralph(["init", "--try"]);
  expect(tried).toMatchObject({ code: 0, stdout: expect.stringContaining("`sh run-tests.sh` passes") });
  expect([existsSync(join(here.home, "tried")), here.has("ready")]).toEqual([true, false]);
  here.write("a.txt", "new\n");
  expect(await here.ralph(["init", "--try"])).toMatchObject({ code: 1, stdout: expect.stringContaining("fails") });
});

test("it warns of broken CI, of gates that run no test, and of a cost that cannot be limited", async () => {
  const here = await openTerminal({ files: { ".github/workflows/ci.yml": "jobs:\n\ta: {}" } });
  const flags = ["init", "--force", "--gate", "make lint", "--worker", "codex"];
  const inputs = () => parse(here.read(CONFIG));
  expect((await here.ralph(flags)).stdout).toMatch(
    /Warning: .*ci.yml is not[^]*Warning: No gate seems to run a test[^]*Warning: .*no `max-cost`/,
  );
  expect([inputs()["max-cost"], inputs()["max-duration"]]).toEqual([undefined, "2h"]);
  await here.ralph([...flags, "--prices", "codex 1 10", "--max-cost", "2.5"]);
  expect(inputs()).toMatchObject({ "max-cost": 2.5, prices: ["codex 1 10"] });
});

test.each([
  ["gates: [make test]\nmax-cost: 3\n", [], {}, "From .ralph/config.yml:"],
  ["merge: none\n", ["--gate", "make test"], { gates: "make test", "max-cost": 10 }, "From --gate:"],
  ["gates: [make]\nmax-cost: 3\n", ["--gate", "make test"], { gates: "make test" }, "From --gate:"],
])("beside a settings file %j that is kept, the workflow gets what that lacks", async (text, flags, inputs, origin) => {
  const here = await openTerminal({ files: { [CONFIG]: text } });
  expect((await here.ralph(["init", ...flags])).stdout).toContain(origin);
  const given = parse(here.read(WORKFLOW)).jobs.ralph.steps.at(-1).with;
  expect([given, here.read(CONFIG)]).toEqual([{ "github-token": expect.any(String), split: "ask", ...inputs }, text]);
});

test("init and doctor warn where git ignores the settings file", async () => {
  const here = await openTerminal({ repository: true, files: { ".gitignore": ".ralph/\n" } });
  for (const command of ["init", "doctor"]) expect((await here.ralph([command])).stdout).toContain("git add --force");
  here.write(".gitignore", "");
  expect((await here.ralph(["init"])).stdout).not.toContain("git add --force");
});

test("the workflows start for the hold labels and bases of the settings file and its profiles", async () => {
  const config =
    "hold-labels: [frozen]\nbase-branch: develop\nprofiles:\n  v2: { base-branch: v2, hold-labels: [legal] }\n";
  const here = await openTerminal({ files: { [CONFIG]: config } });
  await here.ralph(["init"]);
  const [own, events] = [here.read(WORKFLOW), here.read(".github/workflows/ralph-events.yml")];
  expect(own).toMatch(/'frozen'[^]*'legal'[^]*== 'develop'[^]*== 'v2'/);
  expect(events).toMatch(/'frozen'[^]*'legal'/);
  expect(own + events).not.toContain("'wip'");
});
