import { expect, test } from "@jest/globals";
import { replay, REVISE, useStage } from "./scene.js";

const stage = useStage();
const WORK = `echo $CALL > a.txt\n${replay("claude-text")}`;

test("tokens and cost are shown by call, iteration and run, with prices for an agent that reports none", async () => {
  const scene = await stage({
    clis: { claude: WORK, codex: ["REVISE", "SHIP"].map((verdict) => replay("codex-text", { verdict })) },
    inputs: { worker: "claude", reviewer: "codex", prices: "codex 100 1000" },
  });
  const { outputs, summary } = await scene.run();
  expect(Number(outputs["cost-usd"])).toBeCloseTo(2 * (0.00375 + 0.15), 6);
  expect(JSON.parse(outputs.runs)).toMatchObject([{ outcome: "merged", costComplete: true }]);
  for (const view of [scene.status(), summary]) {
    expect(view).toMatch(/\| 2 \| reviewer \| `codex` \|.*\| 1000 in, 50 out \| \$0\.15 \|/);
    expect(view).toMatch(/\| 2 \| passed \| SHIP \|.*\| 2000 in, 100 out \| \$0\.15 \|/);
    expect(view).toContain("tokens 4000 in, 200 out · cost $0.31");
  }
});

test("max-cost is passed down, checked between phases, and renewed only by a person", async () => {
  const scene = await stage({
    clis: { claude: WORK, codex: replay("codex-text", { verdict: "REVISE" }) },
    inputs: { worker: "claude", reviewer: "codex", prices: "codex 100 1000", "max-cost": "0.155" },
  });
  const { outputs, exitCode } = await scene.run();
  expect([outputs.outcome, outputs.iterations, exitCode]).toEqual(["exhausted", "2", 1]);
  const budgets = () => scene.args("claude").map((args) => Number(args[args.indexOf("--max-budget-usd") + 1]));
  expect(budgets()).toEqual([0.155, expect.closeTo(0.00125, 3)]);
  expect(scene.prompts("codex")).toHaveLength(1);
  expect(scene.status()).toMatch(/`max-cost`[^]*\/ralph resume/);

  expect((await scene.sweep()).outputs.outcome).toBe("skipped");
  await scene.run(await scene.maintainer.comment(1, "/ralph resume"));
  expect(budgets()[2]).toBeCloseTo(0.005, 4);
});

test("a worker that its CLI stops for want of budget leaves the run exhausted, with its edits", async () => {
  const scene = await stage({
    clis: { claude: `echo half > a.txt\n${replay("claude-budget")}\nexit 1` },
    inputs: { worker: "claude:sonnet", reviewer: "claude:opus", "max-cost": "0.01" },
  });
  expect((await scene.run()).outputs).toMatchObject({ outcome: "exhausted", "cost-usd": "0.01125" });
  expect(await scene.github.file("refs/heads/ralph/issue-1", "a.txt")).toBe("half\n");
});

test("max-duration ends a run, and a cost that is partly unknown is shown as a lower bound", async () => {
  const scene = await stage({
    clis: { claude: WORK },
    reviewer: `sleep 5; ${REVISE}`,
    inputs: { worker: "claude", "max-duration": "5s" },
  });
  expect((await scene.run()).outputs).toMatchObject({ outcome: "exhausted", iterations: "1" });
  expect(scene.status()).toMatch(/`max-duration`[^]*cost at least \$0\.004/);
});

test("max-calls-per-hour parks the run, and the next job remembers the calls", async () => {
  const scene = await stage({ worker: "echo $CALL > a.txt", reviewer: REVISE, inputs: { "max-calls-per-hour": "3" } });
  const { outputs, exitCode } = await scene.run();
  expect([outputs.outcome, exitCode]).toEqual(["waiting", 0]);
  expect(scene.status()).toContain("`max-calls-per-hour` (3) allows no call until");
  await scene.sweep();
  expect([scene.prompts("worker").length, scene.prompts("reviewer").length]).toEqual([2, 1]);
});
