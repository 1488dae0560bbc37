import { expect, test } from "@jest/globals";
import { checkWorkflows } from "../../../src/local/doctor/workflows.js";
import { readWorkflows } from "../../../src/local/init/workflows.js";

const JOBS = "jobs: { test: { steps: [{ run: make }] } }";
const DRAFTLESS = "jobs: { test: { if: github.event.pull_request.draft == false } }";

function read(files) {
  const folder = { names: Object.keys(files), read: async (name) => files[name], folder: async () => folder };
  return readWorkflows(folder);
}

test.each([
  ["pull_request", true],
  ["[push, schedule]", true],
  ["{ pull_request: }", true],
  ["{ pull_request: { types: [closed] } }", false],
  ["{ push: { branches: [main] } }", false],
  ["{ push: { branches: ['*'] } }", false],
  ["{ push: { branches: ['**'] } }", true],
  ["{ push: { branches: ['**', '!ralph/**'] } }", false],
  ["{ push: { branches-ignore: [main] } }", true],
  ["{ push: { tags: ['v*'] } }", false],
  ["workflow_dispatch", false],
])("a workflow on %s is CI for Ralph's branches: %s", async (on, isCi) => {
  expect(await read({ "a.yml": `on: ${on}\n${JOBS}` })).toMatchObject([{ isCi, name: ".github/workflows/a.yml" }]);
});

test.each([
  ["CI that skips drafts", `on: pull_request\n${DRAFTLESS}`, /problem.*skips drafts.*ready_for_review/],
  ["broken YAML", "on: [push", /warning.*Check its YAML/],
  [
    "too few permissions",
    "jobs: { a: { permissions: { contents: write }, steps: [{ uses: team/ralph@v1 }] } }",
    /problem.*grant `issues: write`/,
  ],
  [
    "that reviews wake nothing",
    "jobs: { a: { steps: [{ uses: team/ralph@v1 }] } }",
    /warning.*Ralph events.*ralph init/,
  ],
  ["the placeholder", "jobs: { a: { steps: [{ uses: your-org/ralph@v1 }] } }", /problem.*still uses your-org/],
])("the doctor finds %s", async (_, text, expected) => {
  expect(JSON.stringify(checkWorkflows(await read({ "a.yml": text })))).toMatch(expected);
});

test("CI that runs again when a draft is marked ready is sound, and it must wake Ralph", async () => {
  const ci = `name: C++\non: { pull_request: { types: [synchronize, ready_for_review] } }\n${DRAFTLESS}`;
  const ralph = (name) =>
    `on: { workflow_run: { workflows: ['${name}', Ralph events] } }\njobs: { a: { steps: [{ uses: team/ralph@v1, with: { app-id: 1 } }] } }`;
  const statuses = async (name) =>
    checkWorkflows(await read({ "a.yml": ci, "b.yaml": ralph(name), "c.yml": `name: Ralph events\n${JOBS}` })).map(
      ({ status }) => status,
    );
  expect(await statuses("C\\+\\+")).toEqual(["ok"]);
  expect(await statuses("CI")).toEqual(["ok", "warning"]);
});
