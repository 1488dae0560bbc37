import { expect, test } from "@jest/globals";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createProject, PROMISE, stateText } from "../entry/hook/project.js";
import { git } from "../support/git.js";
import { afterRun } from "../support/finished-run.js";
import { CI, faults } from "../support/doctor.js";
import { REVISE, SHIP, withGoose, WORK } from "../support/goose.js";
import { useClone } from "../support/clone.js";
import { useTerminal } from "../support/terminal.js";

const openTerminal = useTerminal();
const clone = useClone();

test("init gives an npm project the example workflow, at the top of its repository", async () => {
  const [workflow, template] = [".github/workflows/ralph.yml", ".github/ISSUE_TEMPLATE/ralph.md"];
  const [events, config] = [".github/workflows/ralph-events.yml", ".ralph/config.yml"];
  const ci = 'name: "CI"\non: pull_request\njobs: { a: { steps: [{ run: make }] } }\n';
  const files = { "package.json": '{"scripts": {"test": "jest"}}', "package-lock.json": "{}", "src/a.js": "" };
  const here = await openTerminal({ repository: true, files: { ...files, ".github/workflows/ci.yml": ci } });
  expect((await here.ralph(["init"], { cwd: join(here.dir, "src") })).code).toBe(0);
  const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");
  expect(here.read(workflow)).toBe(example("ralph.yml").replace(/^ +(setup|gates|max-cost|split): .*\n/gm, ""));
  expect(here.read(events)).toBe(example("ralph-events.yml"));
  expect(here.read(config)).toMatch(
    /^# yaml-language-server: .*\n#.*\nsetup: npm ci\ngates:\n {2}- npm test\nmax-cost: 10\nsplit: ask\n$/,
  );
  expect((await here.ralph(["init"])).stdout).toBe(
    [workflow, events, config, template].map((path) => `${path} is up to date.\n`).join(""),
  );
});

test("init adds no setting beside a workflow that it keeps", async () => {
  const old = "jobs: { a: { steps: [{ uses: team/ralph@v2, with: { worker: codex } }] } }\n";
  const here = await openTerminal({
    repository: true,
    files: { Makefile: "test:\n", ".github/workflows/ralph.yml": old },
  });
  await here.ralph(["init"]);
  expect([here.read(".github/workflows/ralph.yml"), here.has(".github/workflows/ralph-events.yml")]).toEqual([
    old,
    true,
  ]);
  expect(here.read(".ralph/config.yml")).toMatch(/^#.*team\/ralph\/v2\/config.schema.json\n#.*\n$/);
});

test("a sound repository passes, and the doctor only reads it", async () => {
  const here = await clone({ files: CI });
  await here.github.as("maintainer").openIssue({ title: "A task", labels: ["ralph"] });
  expect((await faults(here, here.flags))("GitHub")).toEqual([]);
  expect(here.github.requests.filter(({ route }) => !route.startsWith("GET"))).toEqual([]);
});

test("status, log, diff and report tell a finished run", async () => {
  const here = await afterRun();
  const status = await here.ralph(["status"]);
  expect(status.stdout).toMatch(/^Task: Renew a.txt\nshipped: [^]*\n1 .*passed +REVISE.*unknown\n2 .*passed +SHIP/);
  expect((await here.ralph(["status", "--json"])).last()).toMatchObject({
    ...{ state: "shipped", outcome: "shipped", iterations: 2, costUsd: null },
    history: [{ verdict: "REVISE" }, { verdict: "SHIP" }],
  });
  const { stdout: log } = await here.ralph(["log"]);
  expect(log).toMatch(/^\d{4}-\d\d-\d\d [\d:]{8} {2}Task: [^]*Not yet\.[^]*done[^]*shipped/);
  expect(log).not.toContain("\x1B");
  expect((await here.ralph(["log", "--json"])).stdout).toBe(readFileSync(here.journal(), "utf8"));

  expect((await here.ralph(["diff"])).stdout).toContain("-uncommitted\n+second\n");
  const { stdout: patch } = await here.ralph(["diff", "2"]);
  await git(here.dir, ["apply", "--reverse"], { input: patch });
  expect([here.read("a.txt"), here.read("b.bin")]).toEqual(["first\n", "\0\x01"]);

  const before = await here.git("status", "--porcelain");
  const { stdout } = await here.ralph(["report"], { env: { OLD_TOKEN: "uncommitted" } });
  const page = readFileSync(stdout.replace("Wrote ", "").trim(), "utf8");
  expect(page).toMatch(/Not yet\.[^]*\+first/);
  expect(page).not.toContain("uncommitted");
  expect(await here.git("status", "--porcelain")).toBe(before);
});

test("ralph-loop runs the person's recipes with each role's model, and shows the feedback and the count", async () => {
  const feedback = `cp .goose/ralph/review-feedback.txt "$SHARED/feedback"; ${WORK}`;
  const here = await withGoose({ worker: [WORK, feedback], reviewer: [REVISE, SHIP] });
  const { code, stdout } = await here.loop();

  expect(code).toBe(0);
  expect(here.calls()[0]).toContain(`openai small run --recipe ${here.recipes}/ralph-work.yaml`);
  expect(here.calls()[1]).toContain(`anthropic large run --recipe ${here.recipes}/ralph-review.yaml`);
  expect(stdout).toMatch(/Count\n[^]*small[^]*large[^]*Iteration 1[^]*Count on\.[^]*SHIP[^]*2 iterations/);
  expect(readFileSync(join(here.shared, "feedback"), "utf8")).toContain("Count on.");
  expect(here.read(".goose/ralph/.ralph-complete")).toMatch(/^COMPLETE: /);
  expect(here.has(".ralph")).toBe(false);
});

test("the hook sends Claude back while a gate fails, and ends the loop once it passes", async () => {
  const here = await openTerminal();
  const project = createProject(stateText({ gates: "cat done.txt" }));
  const options = {
    input: project.input({ last_assistant_message: PROMISE }),
    env: { CLAUDE_PROJECT_DIR: project.root },
  };
  const stop = async () => JSON.parse((await here.ralph(["hook", "stop"], options)).stdout);

  expect(await stop()).toMatchObject({ decision: "block", reason: expect.stringContaining("done.txt: No such file") });
  expect(project.state()).toContain("iteration: 2");

  writeFileSync(join(project.root, "done.txt"), "");
  expect(await stop()).not.toHaveProperty("decision");
  expect(project.state()).toBeUndefined();
});
