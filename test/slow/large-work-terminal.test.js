import { describe, expect, test } from "@jest/globals";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { REVISE, say, SHIP } from "../support/repository.js";
import { cutShort, HANG, PAUSE, useTerminal } from "../support/terminal.js";

const openTerminal = useTerminal();
const EDIT = 'echo "new $CALL" > a.txt';
const SECRET = "made-up-secret-8f3a9c21d7e4";
const stories = ["store", "api"].map((id) => ({
  id,
  title: id,
  description: "Do it.",
  acceptanceCriteria: ["It works"],
}));
const PLAN = `echo dropped > a.txt; { ${say({ stories })}\n} > "$RALPH_STATE_DIR/RALPH-PLAN.json"`;

describe("ralph plan --draft", () => {
  test("writes a reviewed plan, and changes neither the folder nor its unfinished run", async () => {
    const here = await openTerminal({ repository: true, worker: ["true", "true", PLAN], reviewer: SHIP });
    await here.run(["Other work", "--max-iterations", "1"]);
    const journal = readFileSync(here.journal(), "utf8");
    const draft = (output) => here.ralph(["plan", "--draft", "Build it", "-o", output, ...here.flags, "--yes"]);

    expect(await draft("plan.json")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("ralph run --plan plan.json"),
    });
    expect(JSON.parse(here.read("plan.json"))).toEqual({ stories });
    expect([await here.git("status", "--short"), here.prompts("review").length]).toEqual([
      expect.stringMatching(/^\?\? plan.json\s*$/),
      1,
    ]);
    expect([readFileSync(here.journal(), "utf8"), readdirSync(dirname(dirname(here.journal()))).length]).toEqual([
      journal,
      1,
    ]);
    for (const output of ["plan.json", "no/plan.json", "plan.md"]) expect((await draft(output)).code).toBe(2);
    expect(here.prompts("work")).toHaveLength(3);
  });

  test("writes nothing that has no SHIP", async () => {
    const here = await openTerminal({ worker: PLAN, reviewer: REVISE });
    const { code } = await here.ralph(["plan", "--draft", "Build it", "-o", "plan.json", ...here.flags, "--yes"]);
    expect([code, readdirSync(here.dir)]).toEqual([1, ["a.txt"]]);
  });
});

describe("ralph resume", () => {
  test("goes on with the gates, agents and limits that the run had, and a flag beats them", async () => {
    const here = await openTerminal({
      worker: [HANG, EDIT],
      files: { ".ralph/config.yml": "gates: [grep 4 a.txt]\n" },
    });
    await cutShort(here, ["Renew it", "--max-iterations", "1"], "SIGKILL");
    here.write(".ralph/config.yml", "gates: []\n");
    const again = await here.ralph(["resume", "--json"], { env: { RALPH_MAX_ITERATIONS: "9" } });
    expect([again.last().outcome, here.prompts("review")]).toEqual(["exhausted", []]);
    expect((await here.ralph(["resume", "--max-iterations", "2"])).code).toBe(0);
    expect([here.read("a.txt"), (await here.ralph(["resume"])).stderr]).toEqual([
      "new 4\n",
      expect.stringContaining("no unfinished run"),
    ]);
  });

  test("goes on with a plan and its commits, whose last line is its cost, and stores no secret", async () => {
    const here = await openTerminal({
      repository: true,
      worker: EDIT,
      reviewer: [SHIP, REVISE, SHIP],
      files: { "plan.md": "- [ ] One\n- [ ] Two\n- [ ] ~~Three~~\n" },
    });
    const env = { MY_TOKEN: SECRET };
    const first = await here.run(["--plan", "plan.md", "--commit", "--max-iterations", "1", "--gate", `: ${SECRET}`], {
      env,
    });
    expect(first.stdout).toMatch(/Three~~ \(cancelled[^]*This costs money[^]*1 of 3 done. Total cost: unknown.\n$/);
    expect(readFileSync(join(dirname(here.journal()), "request.json"), "utf8")).not.toContain(SECRET);
    expect((await here.ralph(["resume"])).stderr).toContain("MY_TOKEN, which is not set");
    expect((await here.ralph(["resume"], { env })).stdout).toMatch(/finished: 2 of 3 done.*Total cost: unknown.\n$/);
    expect((await here.git("rev-list", "--count", "HEAD")).trim()).toBe("3");
  });
});

test("runs in worktrees go side by side, each on its branch, and leave the folder alone", async () => {
  const here = await openTerminal({ repository: true, worker: [`${PAUSE}; ${EDIT}`, EDIT], reviewer: [REVISE, SHIP] });
  here.write("a.txt", "mine\n");
  const first = here.startRun(["Renew it", "--worktree"]);
  await here.appeared("paused");
  const second = ["Renew it", "--worktree", "--max-iterations", "1"];
  expect([(await here.run(second)).code, (await here.run(second)).code]).toEqual([1, 0]);
  here.release();
  expect((await first.done).code).toBe(0);

  const onBranch = async (name) => (await here.git("show", `ralph/local-${name}:a.txt`)).trim();
  expect([await onBranch("renew-it"), await onBranch("renew-it-2"), here.read("a.txt")]).toEqual([
    "new 1",
    "new 3",
    "mine\n",
  ]);
  expect([readdirSync(`${here.dir}.worktrees`).length, here.has(".ralph")]).toEqual([2, false]);
  expect((await (await openTerminal()).run(["Renew it", "--worktree"])).stderr).toContain("needs a git repository");
});

test("a plan that is not committed is worked and ticked in the worktree alone", async () => {
  const here = await openTerminal({ repository: true, worker: EDIT });
  here.write("plan.md", "- [ ] One\n");
  expect((await here.run(["--plan", "plan.md", "--worktree"])).code).toBe(0);
  expect([here.read("plan.md"), readFileSync(`${here.dir}.worktrees/plan/plan.md`, "utf8")]).toEqual([
    "- [ ] One\n",
    "- [x] One\n",
  ]);
});

test("each call's transcript is kept, masked and bounded, even after a kill", async () => {
  const flood = `echo FIRST ${SECRET}; seq 300000; echo LAST >&2; ${EDIT}`;
  const here = await openTerminal({ worker: flood, reviewer: `echo THINKING; sleep 3; ${HANG}` });
  here.env.MY_TOKEN = SECRET;
  await cutShort(here, ["Renew it"], "SIGKILL");
  const { stdout } = await here.ralph(["log", "--transcript"]);
  expect(stdout).toMatch(
    /^=== Iteration 1: worker[^]*Renew it[^]*FIRST[^]*left out[^]*LAST[^]*: reviewer.*killed[^]*THINKING/,
  );
  const dir = join(dirname(here.journal()), "transcripts");
  const stored = readdirSync(dir)
    .map((name) => readFileSync(join(dir, name), "utf8"))
    .join();
  expect([stored.includes(SECRET), stored.length < 400_000]).toEqual([false, true]);
});

describe("from a subfolder", () => {
  const files = { "lib/b.txt": "b\n" };

  test("every command finds the root's run", async () => {
    const here = await openTerminal({ repository: true, files, worker: EDIT, reviewer: [REVISE, SHIP] });
    await here.run(["Renew it", "--max-iterations", "1"]);
    const cwd = join(here.dir, "lib");
    for (const command of ["status", "log", "diff", "history"])
      expect((await here.ralph([command], { cwd })).stdout).toBe((await here.ralph([command])).stdout);
    await here.ralph(["steer", "Mind the gap."], { cwd });
    expect((await here.run("Renew it", { cwd })).code).toBe(0);
    expect([here.prompts("work")[1].includes("Mind the gap."), existsSync(join(cwd, "a.txt"))]).toEqual([true, false]);
  });

  test("a folder beside the one with the run neither goes on with it nor deletes it", async () => {
    const here = await openTerminal({
      repository: true,
      files: { ...files, "app/b.txt": "b\n" },
      worker: EDIT,
      reviewer: [REVISE, SHIP],
    });
    const [lib, app] = ["lib", "app"].map((name) => ({ cwd: join(here.dir, name) }));
    await here.run(["Renew it", "--max-iterations", "1"], lib);
    expect((await here.ralph(["reset", "--purge", "--yes"], app)).stdout).toContain("nothing to reset");
    await here.run("Renew it", app);
    expect([here.read("lib/a.txt"), here.read("app/a.txt")]).toEqual(["new 1\n", "new 2\n"]);
  });

  test("a new run works in that folder, and the root finds it", async () => {
    const here = await openTerminal({ repository: true, files, worker: EDIT, reviewer: [REVISE, SHIP] });
    await here.run(["Renew it", "--max-iterations", "1"], { cwd: join(here.dir, "lib") });
    expect((await here.ralph(["status"])).stdout).toContain("Renew it");
    expect([(await here.ralph(["resume"])).code, here.read("lib/a.txt"), here.read("a.txt")]).toEqual([
      0,
      "new 2\n",
      "old\n",
    ]);
  });
});

test("a task is read from a pipe that is slow", async () => {
  const here = await openTerminal();
  const { child, done } = here.startRun("-", { input: null });
  for (const words of ["Renew it ", "slowly."]) {
    await new Promise((resolve) => setTimeout(resolve, 700));
    child.stdin.write(words);
  }
  child.stdin.end();
  expect([(await done).code, here.prompts("work")[0]]).toEqual([0, expect.stringContaining("Renew it slowly.")]);
});

test("a plan whose status is kept in another file is refused", async () => {
  const here = await openTerminal({
    files: { "epics.md": "### Story 1.1: In\n\nWords.\n", "sprint-status.yaml": "1-1-in: done\n" },
  });
  expect(await here.ralph(["plan", "epics.md"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("sprint-status.yaml"),
  });
});
