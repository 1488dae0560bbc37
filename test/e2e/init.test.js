import { expect, test } from "@jest/globals";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { criteriaOf } from "../../src/tasks/criteria.js";
import { useDesk } from "./terminal-scene.js";

const desk = useDesk();
const WORKFLOW = ".github/workflows/ralph.yml";
const TEMPLATE = ".github/ISSUE_TEMPLATE/ralph.md";
const ci = (name, on = "pull_request") =>
  `name: ${JSON.stringify(name)}\non: ${on}\njobs: { a: { steps: [{ run: make }] } }\n`;

test("an npm project gets the example workflow, at the top of its repository", async () => {
  const files = { "package.json": '{"scripts": {"test": "jest"}}', "package-lock.json": "{}", "src/a.js": "" };
  const here = await desk({ repository: true, files: { ...files, ".github/workflows/ci.yml": ci("CI") } });
  expect((await here.ralph(["init"], { cwd: join(here.dir, "src") })).code).toBe(0);
  expect(here.read(WORKFLOW)).toBe(readFileSync(new URL("../../examples/ralph.yml", import.meta.url), "utf8"));
  expect((await here.ralph(["init"])).stdout).toBe(`${WORKFLOW} is up to date.\n${TEMPLATE} is up to date.\n`);
});

test("the template asks for criteria, and has none until they are written", async () => {
  const here = await desk();
  expect((await here.ralph(["init"])).stdout).toMatch(/No gates were found[^]*No CI/);
  expect(criteriaOf(here.read(TEMPLATE))).toEqual([]);
  expect(criteriaOf(here.read(TEMPLATE).replace("First criterion", "It sorts"))).toEqual(["It sorts"]);
});

test("names and commands stay text in the workflow, however its sources were saved", async () => {
  const here = await desk({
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
  expect(on.workflow_run.workflows).toEqual(['C\\+\\+, "x": #1', "true"]);
  expect(jobs.ralph.if).toContain("label.name == 'it''s: #go' ||");
  const step = jobs.ralph.steps.at(-1);
  expect(step).toMatchObject({ uses: "team/ralph@v2", with: { setup: "no", label: "it's: #go", reviewer: "codex" } });
  expect(step.with.gates).toBe("grep 'a: b' x # y\necho $HOME");
  expect(Object.keys(step.env)).toEqual(["ANTHROPIC_API_KEY", expect.stringMatching(/^(OPENAI|CODEX)_API_KEY$/)]);
});

test("nothing is overwritten without --force, and a link is never followed", async () => {
  const here = await desk({ files: { [TEMPLATE]: "mine", ".github/workflows/notes.txt": "" } });
  symlinkSync("../../a.txt", join(here.dir, WORKFLOW));
  expect((await here.ralph(["init"])).stdout.match(/Kept .*--force/g)).toHaveLength(2);
  expect([here.read(WORKFLOW), here.read(TEMPLATE)]).toEqual(["old\n", "mine"]);
  await here.ralph(["init", "--force"]);
  expect([here.read(WORKFLOW), here.read("a.txt")]).toEqual([expect.stringContaining("name: Ralph"), "old\n"]);
});

test("a workflow that runs Ralph under another name is not doubled", async () => {
  const here = await desk({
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
  const here = await desk();
  expect([(await here.ralph(["init", ...flag])).code, here.has(".github")]).toEqual([2, false]);
});
