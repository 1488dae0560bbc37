import { expect, test } from "@jest/globals";
import { join } from "node:path";
import { faults } from "../support/doctor.js";
import { useClone } from "../support/clone.js";
import { useTerminal } from "../support/terminal.js";

const openTerminal = useTerminal();
const clone = useClone();

test("a bare machine lacks agents and gates, and GitHub is skipped", async () => {
  const { code, stdout } = await (await openTerminal()).ralph(["doctor"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /problem +No agent CLI.*\n +→ Install one of claude[^]*No gates[^]*skipped +This folder has no `origin`/,
  );
});

test("agents are found with their keys, and are never started", async () => {
  const here = await openTerminal();
  for (const name of ["claude", "codex"]) here.install(name, `touch ${join(here.dir, "called")}`);
  const env = { ANTHROPIC_API_KEY: "made-up-key-for-a-test" };
  const { code, stdout } = await here.ralph(["doctor"], { env });
  expect(code).toBe(0);
  expect(stdout).toMatch(/ok +claude .*ANTHROPIC_API_KEY.*\n +warning +codex .*no key.*\n +→ Set \w+_API_KEY/);
  expect(stdout).not.toContain(env.ANTHROPIC_API_KEY);
  expect((await faults(here, ["--worker", "gemini"]))("Agents")).toEqual([
    expect.stringMatching(/^problem.*`gemini` is not on PATH/),
  ]);
  expect(here.has("called")).toBe(false);
});

test("a sandbox that is required and does not work is a problem", async () => {
  const here = await openTerminal();
  here.install("bwrap", "echo no namespaces >&2; exit 1");
  expect((await faults(here, ["--sandbox", "required"]))("Sandbox")).toEqual([expect.stringMatching(/^problem/)]);
  expect((await faults(here, ["--sandbox", "auto"]))("Sandbox")).toEqual([expect.stringMatching(/^warning/)]);
});

test("gates are read, and run only when asked", async () => {
  const here = await openTerminal();
  const gates = (...lines) => lines.flatMap((line) => ["--gate", line]);
  expect((await faults(here, gates("CI=1 no-such-tool test", "echo 'open", "touch ran")))("Gates")).toEqual([
    expect.stringContaining("no-such-tool, which was not found"),
    expect.stringContaining("bash cannot read"),
  ]);
  expect(here.has("ran")).toBe(false);
  expect((await faults(here, [...gates("true", "cat a.txt; false"), "--run-gates"]))("Gates")).toEqual([
    expect.stringMatching(/fails before any change\.\nold/),
  ]);
});

test("each setting that would stop a merge is named", async () => {
  const ruleset = { approvals: 1, mergeQueue: true, mergeMethods: ["rebase"] };
  const here = await clone({ repository: { workflows: [], settings: { actionsMayOpenPulls: false, ruleset } } });
  const env = { GH_TOKEN: here.github.personalToken("admin", { administration: "read" }) };
  expect((await faults(here, here.flags, { env }))("GitHub")).toEqual(
    [
      /`ralph` is missing/,
      /may not open pull/,
      /squash is not allowed/,
      /approving reviews/,
      /merge queue/,
      /No CI/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("the workflow's own inputs are what is checked", async () => {
  const workflow =
    "jobs: { a: { steps: [{ uses: team/ralph@v1, with: { app-id: 1, merge: rebase, label: bot, require-ci: false } }] } }";
  const settings = { mergeMethods: ["rebase"], actionsMayOpenPulls: false, rulesNeedUpgrade: true };
  const here = await clone({ files: { ".github/workflows/bot.yml": workflow }, repository: { settings } });
  expect((await faults(here))("GitHub")).toEqual(["warning: The label `bot` is missing."]);
  expect((await faults(here, [], { env: { GH_TOKEN: "made-up" } }))("GitHub")).toEqual([
    "problem: GitHub does not accept the token.",
  ]);
});

test("a workflow of Ralph's that GitHub or a person has disabled is named, with the cure", async () => {
  const [own, events, other] = ["ralph", "ralph-events", "other"].map((name) => `.github/workflows/${name}.yml`);
  const files = {
    [own]: "jobs: { a: { steps: [{ uses: team/ralph@v1, with: { app-id: 1 } }] } }",
    [events]: "name: Ralph events\njobs: { a: { steps: [{ run: echo }] } }",
    [other]: "jobs: { a: { steps: [{ run: make }] } }",
  };
  const here = await clone({ files, repository: { files } });
  const disabled = async (workflowStates, options) => {
    Object.assign(here.github.settings, { workflowStates });
    return (await faults(here, [], options))("GitHub").filter((text) => text.includes(".yml"));
  };
  expect(await disabled({ [other]: "disabled_manually" })).toEqual([]);
  expect(await disabled({ [own]: "disabled_manually", [events]: "disabled_manually" })).toEqual([
    expect.stringMatching(/^warning: .*ralph-events.yml starts for no event/),
    expect.stringMatching(/^problem: .*ralph.yml starts for no event/),
  ]);
  expect(await disabled({ [own]: "disabled_inactivity" })).toEqual([expect.stringMatching(/^problem: .*60 days/)]);
  expect((await here.ralph(["doctor"])).stdout).toContain("gh workflow enable 'ralph.yml'");

  const env = { GH_TOKEN: here.github.personalToken("maintainer", { actions: "none" }) };
  expect((await here.ralph(["doctor"], { env })).stdout).toMatch(
    /skipped +This token cannot see whether Ralph's workflows/,
  );
  expect(await disabled({ [own]: "disabled_inactivity" }, { env })).toEqual([]);
});
