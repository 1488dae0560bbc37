import { expect, test } from "@jest/globals";
import { checkRepository } from "../../../src/local/doctor/repository.js";
import { Refused } from "../../../src/adapters/github/errors.js";
import { readRepository } from "../../../src/adapters/github/repository.js";

const SETTINGS = { merge: "squash", label: "ralph", requireCi: true };

/** A sound repository, but for what is given. `classic: null` is protection that the token may not read. */
async function faults({ repository, rules = [], classic, settings, inputs }) {
  const reply = (data) => async () => ({ data });
  const refuse = () => Promise.reject(new Refused("Not Found", 404, "Not Found"));
  const rest = {
    repos: {
      get: reply({ full_name: "team/app", default_branch: "main", allow_squash_merge: true, ...repository }),
      getBranch: reply({ commit: { sha: "a" }, protection: { enabled: classic !== undefined } }),
      getBranchRules: reply(rules),
      getBranchProtection: classic ? reply(classic) : refuse,
      getCombinedStatusForRef: reply({ statuses: [{ context: "build" }] }),
    },
    issues: { getLabel: reply({}) },
    checks: { listForRef: refuse },
    actions: {
      listRepoWorkflows: reply({ workflows: [] }),
      getGithubActionsDefaultWorkflowPermissionsRepository: reply({ can_approve_pull_request_reviews: true }),
    },
  };
  const client = {
    api: {
      rest,
      graphql: async () => ({ repository: { mergeQueue: null, ref: null } }),
      all: async (page) => (await page()).data,
    },
    accounts: { me: async () => "maintainer", canWrite: async () => true },
  };
  const checks = checkRepository(
    await readRepository(client, SETTINGS),
    { ...SETTINGS, ...settings },
    inputs ? [{ ralph: { inputs } }] : [],
  );
  return checks.filter(({ status }) => status !== "ok").map(({ status, text, cure }) => `${status}: ${text} ${cure}`);
}

test.each([
  ["an archived repository", { repository: { archived: true } }, /^problem.*archived.*Unarchive/],
  ["issues that are off", { repository: { has_issues: false } }, /^problem.*Turn them on/],
  [
    "classic approvals",
    { classic: { required_pull_request_reviews: { required_approving_review_count: 2 } } },
    /^problem.*approving reviews \(2\)/,
  ],
  ["protection that is hidden", { classic: null }, /^warning.*cannot see whether approvals/],
  ["classic signatures", { classic: { required_signatures: { enabled: true } } }, /^problem.*signed commits/],
  ["a rule on signatures", { rules: [{ type: "required_signatures" }] }, /^problem.*signed commits/],
  ["a rule on updates", { rules: [{ type: "update" }] }, /^warning.*Only some accounts/],
  [
    "code owners",
    { rules: [{ type: "pull_request", parameters: { require_code_owner_review: true } }] },
    /^warning.*code owners/,
  ],
  [
    "linear history",
    { rules: [{ type: "required_linear_history" }], settings: { merge: "merge" } },
    /^problem.*Set merge to squash or rebase/,
  ],
])("the doctor finds %s, and nothing else", async (_, setting, expected) => {
  expect(await faults(setting)).toEqual([expect.stringMatching(expected)]);
});

test("rules on merging do not matter when a person merges", async () => {
  expect(await faults({ rules: [{ type: "merge_queue" }], settings: { merge: "none" } })).toEqual([]);
});

test("a merge queue and signatures are no fault with a personal token and a key", async () => {
  const rules = [{ type: "merge_queue" }, { type: "required_signatures" }];
  expect(await faults({ rules })).toEqual([expect.stringMatching(/merge queue/), expect.stringMatching(/signing-key/)]);
  expect(
    await faults({ rules, inputs: { "github-token": "${{ secrets.T }}", "signing-key": "${{ secrets.K }}" } }),
  ).toEqual([]);
});

test.each([
  ["the job's token", {}, {}, 1],
  ["a secret or else the job's token", { "github-token": "${{ secrets.T || github.token }}" }, {}, 1],
  ["an App", { "app-id": "1" }, {}, 0],
  ["the job's token and `on-broken-base: off`", {}, { onBrokenBase: "off" }, 0],
])("whether merges start CI on the base, with %s", async (_, inputs, settings, count) => {
  const warnings = (await faults({ inputs, settings })).filter((line) => /^warning.*starts no CI on main/.test(line));
  expect(warnings).toHaveLength(count);
});
