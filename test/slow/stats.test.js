import { expect, test } from "@jest/globals";
import { useClone } from "../support/clone.js";
import { runJob } from "../support/job.js";

const clone = useClone();

/** Two issues: one that is merged and then reverted by a person, and one whose worker gives up. */
async function withRuns() {
  const here = await clone();
  const { github } = here;
  const maintainer = github.as("maintainer");
  const inputs = {
    "github-token": github.personalToken(),
    reviewer: "command:echo SHIP",
    sandbox: "off",
    "ci-settle": "0s",
  };
  for (const worker of ["echo new > a.txt", 'echo No. > "$RALPH_STATE_DIR/RALPH-BLOCKED.md"']) {
    const event = await maintainer.openIssue({ title: "Renew a.txt", labels: ["ralph"] });
    await runJob(github, event, { inputs: { ...inputs, worker: `command:${worker}` } });
  }
  const message = `Revert it\n\nThis reverts commit ${github.pull(2).mergeSha}.`;
  await maintainer.push("main", { "a.txt": "old\n" }, { message });
  return here;
}

test("`ralph stats` counts the runs with git alone, and `ralph report` draws them", async () => {
  const { github, ralph } = await withRuns();
  const before = github.requests.length;
  const json = await ralph(["stats", "--json"]);
  expect(JSON.parse(json.stdout)).toMatchObject({
    ...{ runs: 2, mergedWithoutHelp: 1, notMerged: 1, reverted: 1, medianCostUsd: null, medianIterations: 1 },
    whyNotMerged: [{ outcome: "blocked", runs: 1 }],
  });
  expect((await ralph(["stats"])).stdout).toMatch(/^2 runs\n {2}Merged with no help +1 \(50%\)\n[^]*Reverted +1\n/);
  expect(github.requests.slice(before).filter(({ kind, route }) => kind !== "git" || route === "git push")).toEqual([]);

  for (const args of [[], ["--issue", "1"]]) {
    expect((await ralph(["report", "-o", "-", ...args])).stdout).toContain("Merged with no help: <b>1 (50%)</b>");
  }
});

test("with no run it says so, and with no token it says what to do", async () => {
  const { ralph, env } = await clone();
  expect((await ralph(["stats"])).stdout).toContain("no run on record");
  expect(JSON.parse((await ralph(["stats", "--json"])).stdout)).toMatchObject({ runs: 0, byWorker: [] });
  delete env.GH_TOKEN;
  expect(await ralph(["stats"])).toMatchObject({ code: 2, stderr: expect.stringContaining("Set GH_TOKEN") });
});
