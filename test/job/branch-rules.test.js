import { describe, expect, test } from "@jest/globals";
import { calls, expectEnd } from "../support/runs.js";
import { useRepository } from "./support/repository.js";
import { during, edit, SHIP } from "./support/scripts.js";

const setUp = useRepository();
const MERGE = "PUT /pulls/{n}/merge";

describe("when GitHub says that the merge is blocked", () => {
  const scanning = { tool: "CodeQL", alerts_threshold: "errors", security_alerts_threshold: "all" };

  test.each([
    ["required_deployments", { required_deployment_environments: ["staging"] }, /successful deployment[^]*staging/],
    ["code_scanning", { code_scanning_tools: [scanning] }, /code scanning[^]*CodeQL/],
    ["workflows", { workflows: [{ path: "audit.yml", repository_id: 1 }] }, /required workflows[^]*audit\.yml/],
    ["update", undefined, /update the branch, which is restricted/],
  ])("the rule %s is named, and no merge is tried", async (type, parameters, words) => {
    const ruleset = { resolvedThreads: true, unmet: [{ type, parameters }] };
    const repo = await setUp({ settings: { ruleset } });
    expectEnd(await repo.run(), "waiting", "branch-rule");
    expect(repo.status()).toMatch(words);
    expect(repo.status()).not.toMatch(/approv|conversation/i);
    expect(repo.github.requestsTo(MERGE)).toEqual([]);

    ruleset.unmet = [];
    expectEnd(await repo.sweep(), "merged");
    expect(calls(repo)).toEqual([1, 1]);
  });

  test("classic protection's approvals are named, and not its conversations, of which none is open", async () => {
    const repo = await setUp({ settings: { protection: { approvals: 2, resolvedThreads: true } } });
    expectEnd(await repo.run(), "waiting", "needs-approval");
    expect(repo.status()).toMatch(/They require more approving reviews\.[^]*approvals: 2/);
  });

  test("a stranger's open conversation is named, and not an approval", async () => {
    const ask = () => repo.github.as("stranger").startThread(2, { path: "a.txt", line: 1, body: "Why?" });
    const repo = await setUp({ settings: { ruleset: { resolvedThreads: true } }, reviewer: during(ask, SHIP) });
    expectEnd(await repo.run(), "waiting", "needs-approval");
    expect(repo.status()).toContain("They require every conversation to be resolved.");
  });
});

test("another App's request for action is named and linked, and the token is not blamed", async () => {
  const signOff = (conclusion) => repo.github.setCheck(repo.github.pull(2).headSha, { name: "Sign-off", conclusion });
  const repo = await setUp({ reviewer: during(() => signOff("action_required"), SHIP) });
  expectEnd(await repo.run(), "waiting", "ci-action-required");
  expect(repo.status()).toMatch(new RegExp(`Sign-off: action_required[^]*<https:.*${signOff("success").id}>`));
  expect(repo.status()).not.toMatch(/\btoken\b/);
  expectEnd(await repo.sweep(), "merged");
});

describe.each(["ruleset", "protection"])("where a %s requires signed commits and there is no key", (kind) => {
  const settings = { [kind]: { signatures: true } };

  test("the status says so before the worker ends, and the run ends naming the rule", async () => {
    let early;
    const repo = await setUp({ settings, worker: during(() => (early = repo.status()), edit) });
    const job = await repo.run();
    expectEnd(job, "shipped", "unsigned");
    for (const text of [early, job.log, repo.status()]) expect(text).toMatch(/requires signed commits[^]*signing-key/);
    expect(repo.github.requestsTo(MERGE)).toEqual([]);
  });

  test("nothing is said if the merge is for a person anyway", async () => {
    const repo = await setUp({ settings, inputs: { merge: "none" } });
    expect((await repo.run()).log).not.toContain("signed");
  });
});
