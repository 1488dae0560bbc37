import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { useCalls } from "./support/calls.js";
import { REAL_CLIS } from "./support/clis.js";
import { pathWith, TOOLS, USERS } from "./support/tools.js";

const PROMPT = "Write the phase into phase.txt.";
const EDIT = { commands: ['echo "$RALPH_PHASE $RALPH_ITERATION" > phase.txt'], text: "The file is written.\nDone." };

const { call, at, world } = useCalls(PROMPT);

describe.each(REAL_CLIS)("the real %s, in the sandbox", (name) => {
  test.each(USERS)("edits a file and replies, as $title", async (user) => {
    const result = await call(name, [EDIT], { user });

    expect(result).toMatchObject({ status: "answered", reply: EDIT.text });
    expect(result.usage).toMatchObject({ inputTokens: 2000, outputTokens: 100 });
    expect(result.activity.join("\n")).toContain("phase.txt");
    expect(await readFile(at("tree/phase.txt"), "utf8")).toBe("work 3\n");
    expect(world.model.calls).toEqual([expect.objectContaining({ prompt: expect.stringContaining(PROMPT) })]);
  });

  test("runs commands with the job's variables and PATH", async () => {
    const job = { GITHUB_ACTIONS: "true", GITHUB_SHA: "abc123", CI: "true", JAVA_HOME: "/opt/jdk" };
    const command = 'echo "$GITHUB_SHA $JAVA_HOME $RALPH_PHASE $PATH" > seen.txt';
    await call(name, [{ commands: [command], text: "Done." }], { env: job });
    const seen = await readFile(at("tree/seen.txt"), "utf8");
    expect(seen).toMatch(/^abc123 \/opt\/jdk work /);
    expect(seen).toContain(pathWith(name));
  });

  test("reports a 401 as a refused key", async () => {
    expect(await call(name, [{ status: 401 }])).toMatchObject({ status: "key-refused" });
  });

  test("reports lasting 429s as a rate limit", async () => {
    expect(await call(name, [{ status: 429 }], { user: USERS.at(-1) })).toMatchObject({ status: "rate-limited" });
  });
});

test("one 429 that Claude Code gets past is not a rate limit", async () => {
  expect(await call("claude", [{ status: 429 }, EDIT])).toMatchObject({ status: "answered", reply: EDIT.text });
});

test("Claude Code waits for a command in the background, and its last reply and whole cost count", async () => {
  const command = { command: "sleep 6; echo built > built.txt", run_in_background: true };
  const result = await call("claude", [{ commands: [command], text: "Waiting.", later: "It is built." }]);

  expect(result).toMatchObject({ status: "answered", reply: "It is built.", usage: { inputTokens: 3000 } });
  expect(result.usage.costUsd).toBeCloseTo(0.01125, 8);
  expect(await readFile(at("tree/built.txt"), "utf8")).toBe("built\n");
});

test.each(["action", "terminal"])("in the %s, Claude Code signs in to Bedrock with ~/.aws", async (place) => {
  const result = await call("claude", [EDIT], {
    place,
    files: () => ({ "home/.aws/credentials": "[team]\naws_access_key_id=made-up\naws_secret_access_key=made-up\n" }),
    env: (url) => ({
      ...{ ANTHROPIC_API_KEY: undefined, ANTHROPIC_BASE_URL: undefined, ANTHROPIC_BEDROCK_BASE_URL: url },
      ...{ CLAUDE_CODE_USE_BEDROCK: "1", AWS_PROFILE: "team", AWS_REGION: "us-east-1" },
      ...{ AWS_ENDPOINT_URL: url, AWS_EC2_METADATA_DISABLED: "true" },
    }),
  });
  expect(result).toMatchObject({ status: "answered", reply: EDIT.text });
});

test("Gemini CLI signs in to Vertex with the file that an earlier step left in RUNNER_TEMP", async () => {
  let exchanged = "";
  const tokens = createServer(async (request, response) => {
    for await (const chunk of request) exchanged += chunk;
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ access_token: "made-up-token", token_type: "Bearer", expires_in: 3600 }));
  }).listen(0, "127.0.0.1");
  await once(tokens, "listening");
  const url = `http://127.0.0.1:${tokens.address().port}`;
  const login = {
    ...{
      type: "external_account",
      audience: "made-up-pool",
      subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    },
    ...{ token_url: `${url}/token`, credential_source: { url: `${url}/id` } },
  };
  const result = await call("gemini", [EDIT], {
    files: () => ({ "runner/temp/login.json": JSON.stringify(login) }),
    env: (modelUrl) => ({
      ...{ GEMINI_API_KEY: undefined, GOOGLE_GEMINI_BASE_URL: undefined, GOOGLE_VERTEX_BASE_URL: modelUrl },
      ...{ GOOGLE_GENAI_USE_VERTEXAI: "true", GOOGLE_CLOUD_PROJECT: "made-up", GOOGLE_CLOUD_LOCATION: "us-central1" },
      ...{ GOOGLE_GENAI_API_VERSION: "v1", METADATA_SERVER_DETECTION: "none", RUNNER_TEMP: at("runner/temp") },
      GOOGLE_APPLICATION_CREDENTIALS: at("runner/temp/login.json"),
    }),
  }).finally(() => tokens.close());

  expect(result).toMatchObject({ status: "answered", reply: EDIT.text });
  expect(exchanged).toContain("made-up-pool");
});

test("Claude Code as a reviewer reads the project's instructions and runs commands, but runs no hooks", async () => {
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: "touch hooked" }] }] };
  const files = () => ({ "tree/CLAUDE.md": "Prefer tabs.", "tree/.claude/settings.json": JSON.stringify({ hooks }) });

  await call("claude", [EDIT], { role: "reviewer", files });
  expect(world.model.calls[0].prompt).toContain("Prefer tabs.");
  expect(await readFile(at("tree/phase.txt"), "utf8")).toBe("review 3\n");
  expect(existsSync(at("tree/hooked"))).toBe(false);

  await call("claude", [EDIT], { role: "worker", files });
  expect(existsSync(at("tree/hooked"))).toBe(true);
});

test("Codex follows the user's config.toml, with its own key variable, rather than OPENAI_BASE_URL", async () => {
  const config = (url) => `model_provider = "team"
[model_providers.team]
name = "team"
base_url = "${url}/v1"
env_key = "TEAM_SECRET"
`;
  const result = await call("codex", [EDIT], {
    files: (url) => ({ "home/.codex/config.toml": config(url) }),
    env: { OPENAI_API_KEY: undefined, OPENAI_BASE_URL: "http://127.0.0.1:1/v1", TEAM_SECRET: "made-up-team-key" },
    spec: { args: ["-c", 'model_reasoning_effort="low"'] },
  });
  expect(result).toMatchObject({ status: "answered", reply: EDIT.text });
});

test("goose runs a recipe in place of Ralph's prompt", async () => {
  const recipe =
    "version: 1.0.0\ntitle: Work\ndescription: Work\ninstructions: Be brief.\nprompt: Follow the recipe.\n";
  const result = await call("goose", [EDIT], {
    files: () => ({ "home/recipes/work.yaml": recipe }),
    spec: { recipe: at("home/recipes/work.yaml") },
  });
  expect(result).toMatchObject({ status: "answered", reply: EDIT.text });
  expect(world.model.calls[0].prompt).toContain("Follow the recipe.");
  expect(world.model.calls[0].prompt).not.toContain(PROMPT);
  expect(existsSync(at("tree/phase.txt"))).toBe(true);
});

test.each(["claude", "codex", "droid"])(
  "%s runs from where the Action installs it, when it is not on PATH",
  async (name) => {
    const result = await call(name, [EDIT], { env: { PATH: pathWith() }, install: { dir: join(TOOLS, "agents") } });
    expect(result).toMatchObject({ status: "answered", reply: EDIT.text });
  },
);

test.each([
  [
    "claude",
    {
      "home/.claude.json": "{}",
      "home/.claude/settings.json": "{}",
      "home/.claude/.credentials.json": JSON.stringify({
        claudeAiOauth: { accessToken: "made-up-token", expiresAt: 4e12, scopes: ["user:inference"] },
      }),
    },
  ],
  ["codex", { "home/.codex/config.toml": "", "home/.codex/auth.json": '{"OPENAI_API_KEY":"made-up-key"}' }],
])("in a terminal, %s works with the user's login and read-only settings", async (name, files) => {
  const env = { ANTHROPIC_API_KEY: undefined };
  const result = await call(name, [EDIT], { place: "terminal", files: () => files, env });
  expect(result).toMatchObject({ status: "answered", reply: EDIT.text });
});
