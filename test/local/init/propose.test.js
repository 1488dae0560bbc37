import { afterEach, beforeEach, describe, expect, test } from "@jest/globals";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { openProject } from "../../../src/local/init/project.js";
import { propose, setupCommand } from "../../../src/local/init/propose.js";
import { readWorkflows } from "../../../src/local/init/workflows.js";

let dir;
beforeEach(() => (dir = mkdtempSync(join(tmpdir(), "ralph-propose-"))) && undefined);
afterEach(() => rmSync(dir, { recursive: true }));

const CI = ".github/workflows/ci.yml";
const CHECKOUT = { uses: "actions/checkout@v5" };
const asSteps = (steps) => steps.map((step) => (typeof step === "string" ? { run: step } : step));
const job = (steps, rest) => ({ "runs-on": "ubuntu-latest", steps: asSteps([CHECKOUT, ...steps]), ...rest });
const workflow = (jobs, rest) => stringify({ on: "pull_request", jobs, ...rest });
const ci = (steps, rest) => ({ [CI]: workflow({ test: job(steps, rest) }) });
const scripts = (all) => ({ "package.json": JSON.stringify({ scripts: all }), "package-lock.json": "{}" });

/** What is proposed for a project of these files, without the sources. */
async function proposed(files, given = {}) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  const { hasTests, ...lists } = await propose(dir, await readWorkflows(await openProject(dir)), given);
  const values = Object.entries(lists).map(([name, list]) => [name, list.map(({ value }) => value)]);
  return { ...Object.fromEntries(values), hasTests, command: setupCommand(lists.setup)[0], sourced: lists };
}

describe("one job", () => {
  test("tools go before Ralph, packages into setup, and checks into gates", async () => {
    const node = {
      uses: "actions/setup-node@v6",
      with: { "node-version": 22, cache: "npm", token: "${{ secrets.A }}" },
    };
    const steps = [node, "sudo apt-get install -y libz", "node -v\nnpm ci\nnpm run lint && npm test", "npm pack"];
    expect(await proposed(ci(steps))).toMatchObject({
      steps: [
        { uses: node.uses, with: { "node-version": "22", "package-manager-cache": "false" } },
        { run: "sudo apt-get install -y libz" },
      ],
      setup: ["npm ci"],
      gates: ["npm run lint", "npm test"],
      hasTests: true,
    });
  });

  test.each([
    ["a folder", [{ run: "pytest", "working-directory": "./my api/" }], "cd 'my api' && pytest"],
    ["the workspace", ["pytest --out ${{ github.workspace }}/a"], "pytest --out ${PWD}/a"],
    [
      "a path in a variable",
      [{ run: "pytest ${{ env.A }}", env: { A: "${{ github.workspace }}/a" } }],
      'A="${PWD}"/a pytest ${PWD}/a',
    ],
    ["state", ["mkdir build\ncd build\ncmake ..\nctest"], "mkdir -p build && cd build && cmake .. && ctest"],
    ["a variable that it reads", [{ run: "pytest $A", env: { A: "-k a" } }], "export A='-k a' && pytest $A"],
    ["one shard", ["npx jest --shard=1/4"], "npx jest"],
    ["advice after a failure", ["pytest || (echo 'See above'; exit 1)"], "pytest"],
    ["a report after the tests", ["pytest\ngrep -v a out > b"], "pytest"],
    ["an action that runs it", [{ uses: "actions-rs/cargo@v1", with: { command: "test" } }], "cargo test"],
  ])("a gate with %s", async (_, steps, gate) => {
    expect((await proposed(ci(steps))).gates).toEqual([gate]);
  });

  test("variables and defaults come from the workflow, the job and the step, the nearest first", async () => {
    const steps = [{ run: "pytest ${{ env.B }}", env: { C: "step" } }];
    const rest = { env: { B: "job", C: "job" }, defaults: { run: { "working-directory": "inner" } } };
    const top = { env: { A: "it's", B: "top", FORCE_COLOR: 1 }, defaults: { run: { "working-directory": "outer" } } };
    expect((await proposed({ [CI]: workflow({ test: job(steps, rest) }, top) })).gates).toEqual([
      "cd inner && A='it'\\''s' B=job C=step pytest job",
    ]);
  });

  test.each([
    ["npm publish", /publishes/],
    ["bash <(curl -s https://example.com/codecov)", /publishes/],
    ["npm run format", /changes the project's files/],
    ["npm run generate && git diff --exit-code", /changes the project's files.*worker's change/],
    ["npm run lint -- --key ${{ secrets.KEY }}", /uses a secret/],
    [{ run: 'npm run lint -- "$KEY"', env: { KEY: "${{ secrets.KEY }}" } }, /uses a secret/],
    ["npm run lint -- --since origin/$GITHUB_BASE_REF", /only that workflow/],
    [{ run: "npm run lint", "continue-on-error": true }, /allowed to fail/],
    [{ run: "lint()", shell: "python" }, /read as bash/],
    [{ uses: "team/lint-action@v1" }, /is an action/],
  ])("%j is left out, with the reason", async (step, reason) => {
    const found = await proposed({ ...scripts({ format: "prettier --write ." }), ...ci(["npm ci", step, "npm test"]) });
    expect(found).toMatchObject({ steps: [], setup: ["npm ci"], gates: ["npm test"] });
    expect(found.left.join()).toMatch(reason);
  });

  test("a test that is only offered a secret goes without it", async () => {
    expect(await proposed(ci(["pytest"], { env: { TOKEN: "${{ secrets.TOKEN }}" } }))).toMatchObject({
      gates: ["pytest"],
      left: ["TOKEN is a secret"],
    });
  });

  test("Makefile targets and scripts are judged by what they do", async () => {
    const Makefile = "deps:\n\tpip install -r a.txt\nci: unit\nunit:\n\t@$(PYTEST) -q\n";
    const files = { Makefile, "tools/prepare": "#!/bin/sh\nsudo apt-get install zsh\n" };
    expect(await proposed({ ...files, ...ci(["tools/prepare", "make", "make ci"]) })).toMatchObject({
      steps: [{ run: "tools/prepare" }],
      setup: ["make"],
      gates: ["make ci"],
      hasTests: true,
    });
  });

  test("submodules, services and servers are there before Ralph starts", async () => {
    const checkout = { ...CHECKOUT, with: { submodules: "recursive", token: "${{ secrets.A }}" } };
    const services = { db: { image: "postgres:17", ports: ["5432:5432"] } };
    const steps = [checkout, "docker compose up -d mail", "createdb app", "pytest", "docker compose down"];
    expect(await proposed(ci(steps, { services }))).toMatchObject({
      checkout: [["submodules", "recursive"]],
      services: Object.entries(services),
      steps: [{ run: "docker compose up -d mail" }, { run: "createdb app" }],
      gates: ["pytest"],
    });
  });

  test.each([
    [["cd a && npm ci", "pip install -r b.txt"], "(cd a && npm ci) && pip install -r b.txt"],
    [["npm install"], "npm install --no-package-lock"],
    [[{ uses: "ruby/setup-ruby@v1", with: { "bundler-cache": true } }], "bundle install"],
    [["uv run --locked --group dev mypy"], "uv sync --locked --group dev"],
  ])("setup for %j", async (steps, command) => {
    expect((await proposed(ci([...steps, "make test"]))).command).toBe(command);
  });

  test("a Ruby version that only another job knows becomes the newest, since the action needs one", async () => {
    const ruby = { uses: "ruby/setup-ruby@v1", with: { "ruby-version": "${{ needs.versions.outputs.latest }}" } };
    expect((await proposed(ci([ruby, "rake test"]))).steps).toMatchObject([{ with: { "ruby-version": "ruby" } }]);
  });

  test("a release of a toolchain action that GitHub no longer runs is replaced", async () => {
    const { steps } = await proposed(ci([{ uses: "actions/setup-java@v1", with: { "java-version": 11 } }, "mvn test"]));
    expect(steps).toEqual([{ uses: "actions/setup-java@v4", with: { "java-version": "11", distribution: "temurin" } }]);
  });
});

describe("expressions", () => {
  test.each([
    [{ os: ["windows-latest", "ubuntu-latest"], v: ["3.9", "3.13", "3.14-dev", "pypy3.15"] }, "3.13"],
    [{ os: ["ubuntu-latest"], v: [20, 22], exclude: [{ v: 22 }] }, "20"],
    [{ include: [{ os: "macos-15", v: 2 }, { v: 1 }] }, "1"],
    [
      {
        name: ["Mac", "Linux"],
        include: [
          { name: "Mac", os: "macos-15", v: "m" },
          { name: "Linux", v: "l" },
        ],
      },
      "l",
    ],
    [{ v: ["nightly", "1.70", "stable"] }, "stable"],
    ["${{ fromJSON('{\"v\": [7]}') }}", "7"],
  ])("the matrix %j gives %s", async (matrix, value) => {
    const rest = { strategy: { matrix }, "runs-on": "${{ matrix.os || 'ubuntu-latest' }}" };
    const { gates } = await proposed(ci(["make test V=${{ format('{0}', matrix.v) }}"], rest));
    expect(gates).toEqual([`make test V=${value}`]);
  });

  test.each([
    ["runner.os == 'Windows'", false],
    ["${{ runner.os != 'Windows' }}", true],
    ["github.ref == 'refs/heads/main' && github.repository == 'team/app'", false],
    ["github.repository == 'team/app' && github.event_name == 'schedule'", false],
    ["contains(github.event.pull_request.labels.*.name, 'slow')", false],
    ["needs.changes.outputs.source == 'true'", true],
    ["steps.cache.outputs.cache-hit != 'true'", true],
    ["failure()", false],
    [false, false],
  ])("a step with the condition %s is copied: %s", async (condition, isCopied) => {
    const { gates } = await proposed(ci([{ if: condition, run: "make lint" }, "make test"]));
    expect(gates.includes("make lint")).toBe(isCopied);
  });

  test("a local reusable workflow and a composite action are read, with their inputs", async () => {
    const steps = [
      { uses: "actions/setup-go@v6", with: { "go-version": "${{ inputs.go }}" } },
      "go mod ${{ inputs.verb }}",
    ];
    const inner = job([{ uses: "./.github/prepare", with: { go: "${{ inputs.version }}" } }, "go test ./..."]);
    const found = await proposed({
      [CI]: workflow({ call: { uses: "./.github/workflows/inner.yml", with: { version: "1.25" } } }),
      ".github/workflows/inner.yml": workflow({ unit: inner }, { on: "workflow_call" }),
      ".github/prepare/action.yml": stringify({
        inputs: { go: {}, verb: { default: "download" } },
        runs: { using: "composite", steps: asSteps([...steps, { uses: "./.github/prepare" }]) },
      }),
    });
    expect(found.steps).toMatchObject([{ with: { "go-version": "1.25", cache: "false" } }]);
    expect(found.sourced).toMatchObject({
      setup: [{ value: "go mod download", source: ".github/workflows/inner.yml, job unit, through .github/prepare" }],
      gates: [{ value: "go test ./...", source: ".github/workflows/inner.yml, job unit" }],
    });
  });
});

describe("several jobs", () => {
  test("the plain tests are taken, with lint jobs and another language's tests, and no variant", async () => {
    const jobs = {
      old: job(["npm ci", "npm install typescript@4", "npm test -- old"]),
      e2e: job(["npm ci", "npx playwright test"]),
      web: job(["npm ci", "npm test"]),
      api: job(["pytest"], { defaults: { run: { "working-directory": "api" } } }),
      lint: job(["npm ci --ignore-scripts", "npm run lint"]),
      windows: job(["npm run lint:windows"], { "runs-on": "windows-latest" }),
      "check-preview": job(["cargo +nightly fmt --check"]),
    };
    expect(await proposed({ [CI]: workflow(jobs) })).toMatchObject({
      setup: ["npm ci"],
      gates: ["npm run lint", "npm test", "cd api && pytest"],
    });
  });

  test("a toolchain gets the components that any job asks for", async () => {
    const rust = (components) => ({ uses: "dtolnay/rust-toolchain@stable", with: { components } });
    const jobs = { test: job([rust(""), "cargo test"]), lint: job([rust("clippy"), "cargo clippy"]) };
    expect((await proposed({ [CI]: workflow(jobs) })).steps).toMatchObject([{ with: { components: "clippy" } }]);
  });
});

describe("the manifests", () => {
  test.each([
    [[{ uses: "actions/download-artifact@v5" }], {}, /artifact/],
    [["docker build ."], {}, /Docker/],
    [["docker compose up -d app"], {}, /Docker/],
    [["./server &"], {}, /background/],
    [[{ ...CHECKOUT, with: { path: "inner" } }], {}, /plain checkout/],
    [[], { container: "node:22" }, /container/],
    [[], { services: { db: { image: "a", env: { KEY: "${{ secrets.KEY }}" } } } }, /secret/],
  ])("give the commands, and CI only the toolchain, for a job with %j %j", async (steps, rest, reason) => {
    const files = { ...scripts({ test: "jest" }), "compose.yml": "services: { app: { build: . } }" };
    const found = await proposed({ ...files, ...ci([{ uses: "actions/setup-node@v4" }, ...steps, "npx jest"], rest) });
    expect(found).toMatchObject({ steps: [{ uses: "actions/setup-node@v4" }], services: [], gates: ["npm test"] });
    expect([found.setup, found.left]).toEqual([["npm ci"], [expect.stringMatching(reason)]]);
  });

  test("add the tests where CI only lints", async () => {
    const files = { "go.mod": "", [CI]: workflow({ lint: job(["make lint"]) }) };
    expect((await proposed(files)).gates).toEqual(["make lint", "go test ./..."]);
  });

  test.each([
    ["broken YAML", "on: [push"],
    ["an alias that holds itself", "on: push\njobs: &a { b: { strategy: { matrix: *a } } }"],
    ["deep nesting", `${workflow({ a: job(["pytest"]) })}\nx: ${"[".repeat(101)}${"]".repeat(101)}`],
    ["values of the wrong kind", "on: push\njobs: { a: { steps: [1, null, { run: [] }], strategy: 2, env: a }, b: 3 }"],
    ["a script past GitHub's limit", workflow({ a: job([`pytest ${"-a ".repeat(200_000)}`]) })],
    ["a workflow that calls itself", workflow({ a: { uses: `./${CI}` } })],
  ])("are used for %s", async (_, text) => {
    expect((await proposed({ "Cargo.toml": "", [CI]: text })).gates).toEqual(["cargo test"]);
  });
});

test.each([
  ["npm test", "eslint . && jest", true],
  ["npm test", "node run.js", true],
  ["npm test", "eslint . && tsc", false],
  ["npm test", "echo none && exit 0", false],
  ["mvn verify -DskipTests", "", false],
  ["true", "", false],
])("the gate %s, with the script %j, runs a test: %s", async (gate, script, hasTests) => {
  const found = await proposed({ ...scripts({ test: script }), ...ci(["pytest"]) }, { gates: [gate] });
  expect(found).toMatchObject({ gates: [gate], hasTests });
});
