import { afterEach, beforeEach, describe, expect, test } from "@jest/globals";
import { Machine, jsonLines, onOwnMachine, recording } from "./support/machine.js";

let machine;
beforeEach(() => {
  machine = new Machine();
});
afterEach(() => machine.close());

function replay(name, events, { on = machine, after, ...call } = {}) {
  on.fake(name, jsonLines(...events), after);
  return on.call(name, call);
}

async function launch(id, env = {}, call = {}) {
  const [name] = id.split(":");
  Object.assign(machine.env, env);
  machine.fake(name, recording(`${name}-text`));
  await machine.call(id, call);
  return { ...machine.seen, line: machine.seen.args.join(" ") };
}

const throttled = { type: "system", subtype: "api_retry", error_status: 429, error: "rate_limit" };
const background = recording("claude-background").split(/(?<=\n)/);
const afterResult = background.findIndex((line) => line.includes('"type":"result"')) + 1;
const [untilResult, afterwards] = [background.slice(0, afterResult), background.slice(afterResult)];

describe("claude", () => {
  const message = (id, block, usage) => ({ type: "assistant", message: { id, content: [block], usage } });
  const tool = (id, usage) => message(id, { type: "tool_use", name: "Read", input: { file_path: "a.md" } }, usage);
  const success = { type: "result", subtype: "success", is_error: false, result: "DONE" };

  test("gets what is left of the budget, never rounded to zero", async () => {
    expect((await launch("claude", {}, { budgetUsd: 0.1 + 0.2 })).line).toMatch(/--max-budget-usd 0\.3$/);
    expect((await launch("claude", {}, { budgetUsd: 1e-9 })).line).toMatch(/--max-budget-usd 0\.0001$/);
    expect((await launch("claude")).line).not.toContain("budget");
  });

  describe("with a command in the background", () => {
    test("has answered if the command outlasts the phase", async () => {
      machine.fake("claude", untilResult.join(""), "exec sleep 600");
      expect(await machine.call("claude", { timeoutMs: 1500 })).toMatchObject({
        status: "answered",
        reply: "Waiting.",
      });
    });

    test("has not answered if the turn that follows is cut short", async () => {
      machine.fake("claude", background.slice(0, -1).join(""), "exec sleep 600");
      const result = await machine.call("claude", { timeoutMs: 1500 });
      expect(result).toMatchObject({ status: "timed-out", usage: { inputTokens: 3000 } });
    });
  });

  test("brief retries that it gets past are not a limit", async () => {
    const brief = [throttled, throttled, throttled];
    expect(await replay("claude", [...brief, tool("a"), ...brief, success])).toMatchObject({ status: "answered" });
  });

  test("a usage limit has an exact reset, and a warning of one is nothing", async () => {
    const resetsAt = Math.floor(Date.now() / 1000) + 7200;
    const limit = (status) => ({ type: "rate_limit_event", rate_limit_info: { status, resetsAt } });
    expect(await replay("claude", [limit("allowed_warning"), success])).toMatchObject({ status: "answered" });
    expect(await replay("claude", [limit("rejected")])).toMatchObject({
      status: "rate-limited",
      reset: { at: resetsAt * 1000, exact: true },
    });
  });

  test("reading about a usage limit and then timing out is a timeout, with the tokens so far", async () => {
    const usage = { input_tokens: 10, cache_read_input_tokens: 90, output_tokens: 5 };
    const read = { type: "user", message: { content: [{ type: "tool_result", content: "429 usage limit reached" }] } };
    const events = [tool("a", usage), tool("a", usage), read, tool("b", usage)];
    expect(await replay("claude", events, { after: "sleep 600", timeoutMs: 2000 })).toEqual({
      status: "timed-out",
      reply: "",
      usage: { inputTokens: 200, cachedTokens: 180, outputTokens: 10 },
    });
  });

  test("a result that is both a success and an error is an error, shown as it is", async () => {
    const result = await replay("claude", [{ ...success, is_error: true, result: "Prompt is too long" }]);
    expect(result).toMatchObject({ status: "error", message: "Prompt is too long" });
  });

  test("a subagent's message is not the reply", async () => {
    const aside = { ...message("b", { type: "text", text: "SHIP" }), parent_tool_use_id: "t" };
    const events = [message("a", { type: "text", text: "REVISE" }), aside, { ...success, result: "" }];
    expect((await replay("claude", events)).reply).toBe("REVISE");
  });

  test("a structured result ends the reply", async () => {
    const result = await replay("claude", [{ ...success, structured_output: { verdict: "REVISE" } }]);
    expect(result.reply).toBe('DONE\n{"verdict":"REVISE"}');
  });
});

describe("codex", () => {
  test("OPENAI_API_KEY and OPENAI_BASE_URL work, and the key stays off the command line", async () => {
    const { env, line } = await launch("codex", {
      OPENAI_API_KEY: "made-up",
      OPENAI_BASE_URL: "http://127.0.0.1:1/v1",
    });
    expect(env.CODEX_API_KEY).toBe("made-up");
    expect(line).toContain('base_url="http://127.0.0.1:1/v1"');
    expect(line).not.toContain("made-up");
  });

  test("a login is not swapped for a key that happens to be in the environment", async () => {
    machine.write("home/.codex/auth.json", "{}");
    expect((await launch("codex", { OPENAI_API_KEY: "made-up" })).env.CODEX_API_KEY).toBeUndefined();
  });

  test("the user's own provider and key variable are honoured, in a file with a BOM and CRLF", async () => {
    const config = "\uFEFFmodel_provider = 'team'\r\n[model_providers.team]\r\nenv_key = 'TEAM_API_KEY'\r\n";
    machine.write("home/.codex/config.toml", config);
    const { env, line } = await launch("codex", { TEAM_API_KEY: "made-up", OPENAI_BASE_URL: "http://127.0.0.1:1/v1" });
    expect(env.TEAM_API_KEY).toBe("made-up");
    expect(line).not.toContain("model_provider");
  });

  test("an error that it gets past is not a failure", async () => {
    const events = [
      { type: "error", message: "Reconnecting... 1/5 (unexpected status 429)" },
      { type: "item.completed", item: { type: "error", message: "MCP server: status 401" } },
      { type: "item.completed", item: { type: "agent_message", text: "DONE" } },
      { type: "turn.completed" },
    ];
    expect(await replay("codex", events)).toEqual({ status: "answered", reply: "DONE", usage: {} });
  });
});

describe("goose", () => {
  test("a recipe runs without Ralph's prompt, and a model may hold slashes", async () => {
    const recipe = machine.path("home/work.yaml");
    const { args, env, stdin } = await launch("goose:openrouter/vendor/model", {}, { spec: { recipe } });
    expect(args.slice(0, 3)).toEqual(["run", "--recipe", recipe]);
    expect(env).toMatchObject({ GOOSE_PROVIDER: "openrouter", GOOSE_MODEL: "vendor/model" });
    expect(stdin).toBe("");
  });

  test("its notice of an empty account is no answer", async () => {
    const content = [{ type: "systemNotification", notificationType: "creditsExhausted", msg: "Add credits." }];
    const result = await replay("goose", [
      { type: "message", message: { role: "assistant", content } },
      { type: "complete" },
    ]);
    expect(result).toMatchObject({ status: "key-refused", message: expect.stringContaining("Add credits.") });
  });

  test("the pieces of its last message are joined, and a model may quote goose's errors", async () => {
    const piece = (id, text) => ({
      type: "message",
      message: { id, role: "assistant", content: [{ type: "text", text }], metadata: { inference: {} } },
    });
    const events = [piece("a", "First."), piece("b", "Network error:"), piece("b", " "), piece("b", "mended")];
    const result = await replay("goose", [...events, { type: "complete" }]);
    expect(result).toMatchObject({ status: "answered", reply: "Network error: mended" });
  });

  test("plain text in place of a stream is the reply", async () => {
    machine.fake("goose", "All done.\n");
    expect(await machine.call("goose")).toMatchObject({ status: "answered", reply: "All done." });
  });
});

test("copilot's tokens come from its usage file", async () => {
  const usage = JSON.stringify({ modelMetrics: { m: { usage: { inputTokens: 7, outputTokens: 2 } } } });
  const after = `while [ "$1" != --usage-output-file ]; do shift; done; echo '${usage}' > "$2"`;
  const result = await replay("copilot", [{ type: "result", exitCode: 0 }], { after });
  expect(result.usage).toEqual({ inputTokens: 7, outputTokens: 2 });
});

describe("gemini behind a base URL", () => {
  const env = { GEMINI_API_KEY: "made-up", GOOGLE_GEMINI_BASE_URL: "http://127.0.0.1:1" };

  test("gets the user's settings, with the key selected", async () => {
    Object.assign(machine.env, env);
    machine.write("home/.gemini/settings.json", '{ // mine\n "ui": { "theme": "dark" } }');
    await replay("gemini", [], { after: 'cat "$GEMINI_CLI_HOME/.gemini/settings.json" > seen.json' });
    expect(JSON.parse(machine.read("tree/seen.json"))).toEqual({
      ui: { theme: "dark" },
      security: { auth: { selectedType: "gemini-api-key" } },
    });
  });

  test("keeps a way of signing in that the user chose", async () => {
    machine.write("home/.gemini/settings.json", '{"security":{"auth":{"selectedType":"oauth-personal"}}}');
    expect((await launch("gemini", env)).env.GEMINI_CLI_HOME).toBeUndefined();
  });
});

test("gemini does not see GITHUB_SHA, but its commands do, and the user's BASH_ENV still runs", async () => {
  machine.write("home/env.sh", "export MINE=kept");
  Object.assign(machine.env, { GITHUB_SHA: "abc", BASH_ENV: machine.path("home/env.sh") });
  await replay("gemini", [], { after: `bash -c 'echo "$GITHUB_SHA $MINE"' > seen.txt` });
  expect(machine.seen.env.GITHUB_SHA).toBe("");
  expect(machine.read("tree/seen.txt")).toBe("abc kept\n");
});

test("droid sees the key that its custom model names, and no other", async () => {
  machine.write("home/.factory/settings.json", '{"customModels":[{"apiKey": "${TEAM_API_KEY}"}]}');
  const { env } = await launch("droid", { TEAM_API_KEY: "made-up", OPENAI_API_KEY: "made-up" });
  expect([env.TEAM_API_KEY, env.OPENAI_API_KEY]).toEqual(["made-up", undefined]);
});

test.each([
  ["claude", {}, {}, []],
  ["claude", { CLAUDE_CODE_USE_BEDROCK: "1" }, {}, ["aws"]],
  ["claude", { CLAUDE_CODE_USE_BEDROCK: "0", CLAUDE_CODE_USE_VERTEX: "true" }, {}, ["google"]],
  ["claude", { CLAUDE_CODE_USE_FOUNDRY: "1" }, {}, ["azure"]],
  ["claude", {}, { "home/.claude/settings.json": '{"env":{"CLAUDE_CODE_USE_BEDROCK":"1"}}' }, ["aws"]],
  ["claude", {}, { "tree/.claude/settings.json": '{"env":{"CLAUDE_CODE_USE_BEDROCK":"1"}}' }, []],
  ["codex", {}, {}, []],
  ["codex", {}, { "home/.codex/config.toml": 'model_provider = "amazon-bedrock"' }, ["aws"]],
  ["gemini", { GEMINI_API_KEY: "made-up" }, {}, []],
  ["gemini", { GEMINI_API_KEY: "made-up", GOOGLE_GENAI_USE_VERTEXAI: "true" }, {}, ["google"]],
  ["goose:google/gemini-2.5-pro", {}, {}, []],
  ["opencode:amazon-bedrock/model", {}, {}, ["aws"]],
  ["goose:gcp_vertex_ai/model", {}, {}, ["google"]],
])("%s with %j and %j gets the cloud logins %j", async (id, env, files, expected) => {
  const logins = {
    aws: "AWS_SECRET_ACCESS_KEY",
    google: "GOOGLE_APPLICATION_CREDENTIALS",
    azure: "AZURE_CLIENT_SECRET",
  };
  for (const name of Object.values(logins)) machine.env[name] = "made-up";
  for (const [path, content] of Object.entries(files)) machine.write(path, content);
  const { env: seen } = await launch(id, env);
  expect(Object.keys(logins).filter((cloud) => seen[logins[cloud]])).toEqual(expected);
});

describe("a program that stays alive", () => {
  test.concurrent.each([
    ["a list of tasks", "task_started"],
    ["a task's start and end", "background_tasks_changed"],
  ])(
    "claude is left to wait for a command in the background, when it tells of it by %s",
    onOwnMachine(async (machine, _, omitted) => {
      const told = (part) => part.filter((line) => !line.includes(omitted)).join("");
      machine.write("second", told(afterwards));
      machine.fake("claude", told(untilResult), `sleep 4; cat ${machine.path("second")}; exec sleep 600`);
      expect(await machine.call("claude")).toMatchObject({ reply: "DONE", usage: { costUsd: 0.01125 } });
      expect(machine.activity).toContain("waiting for: sleep 6; echo hi > s.txt");
    }),
  );

  test.concurrent(
    "claude's long wait before a retry is a limit that ends then",
    onOwnMachine(async (machine) => {
      const before = Date.now();
      const result = await replay("claude", [{ ...throttled, retry_delay_ms: 3_600_000 }], {
        on: machine,
        after: "sleep 600",
      });
      expect(result.status).toBe("rate-limited");
      expect(result.reset.at).toBeGreaterThanOrEqual(before + 3_600_000);
    }),
  );

  test.concurrent(
    "opencode is left to work when it goes on after a stop, and a cost of zero is unknown",
    onOwnMachine(async (machine) => {
      const stop = { type: "step_finish", part: { reason: "stop", cost: 0 } };
      const later = jsonLines({ type: "text", part: { messageID: "b", text: "DONE" } }, stop);
      const result = await replay("opencode", [stop, { type: "step_start" }], {
        on: machine,
        after: `sleep 4; printf '%s' '${later}'`,
      });
      expect(result).toEqual({ status: "answered", reply: "DONE", usage: {} });
    }),
  );

  test.concurrent.each([
    [
      "opencode",
      'timestamp=t level=ERROR run=r message="stream error" providerID=p small=false agent=build error.error="AI_APICallError: Too Many Requests"',
    ],
    ["gemini", "Attempt 1 failed with status 429. Retrying with backoff..."],
  ])(
    "%s is ended when its log shows one 429 after another",
    onOwnMachine(async (machine, name, line) => {
      const after = `for attempt in 1 2 3 4; do echo '${line}' >&2; done; sleep 600`;
      expect(await replay(name, [], { on: machine, after })).toMatchObject({ status: "rate-limited" });
    }),
  );
});
