import { expect, test } from "@jest/globals";
import { existsSync } from "node:fs";
import { until } from "../../support/repository.js";
import { useServers } from "../../support/server.js";
import { onOwnMachine, recording, specOf } from "./support/machine.js";

const REAL = "made-up-real-key-0123456789";
const startServer = useServers();

/** A fake Claude Code or Codex that makes `requests` requests, and then prints a recording or hangs. */
async function setUp(machine, name, { requests = 1, model = "claude-sonnet-4-5", then = `${name}-text` }) {
  const provider = await startServer((_, response) =>
    response.end('{"usage": {"input_tokens": 100000, "output_tokens": 0}}'),
  );
  const addresses = { ANTHROPIC_BASE_URL: provider.url, OPENAI_BASE_URL: `${provider.url}/v1` };
  Object.assign(machine.env, { ANTHROPIC_API_KEY: REAL, OPENAI_API_KEY: REAL, ...addresses });
  machine.write(
    "ask.mjs",
    `const { ANTHROPIC_BASE_URL: base, ANTHROPIC_API_KEY: key, CODEX_API_KEY } = process.env;
    const url = CODEX_API_KEY ? /http[^"]*/.exec(process.argv.join(" "))[0] + "/responses" : base + "/v1/messages";
    const request = { method: "POST", headers: { "x-api-key": CODEX_API_KEY ?? key }, body: '{"model": "${model}"}' };
    for (let n = 0; n < ${requests}; n++) await fetch(url, request);`,
  );
  machine.write("recording", then === "hang" ? "" : recording(then));
  const after = then === "hang" ? `: > ${machine.path("hangs")}; exec sleep 600` : `cat ${machine.path("recording")}`;
  machine.fake(name, "", `'${process.execPath}' ${machine.path("ask.mjs")} "$@"; ${after}`);
  const agents = machine.agents({ gateway: "auto" });
  return { provider, call: (call) => machine.call(name, { agents, ...call }) };
}

const scenario = (title, body) => test(title, onOwnMachine(body));

scenario(
  "no variable holds the real key or a spare login, each call has its own key, and the provider's figures count",
  async (machine) => {
    const { call, provider } = await setUp(machine, "claude", { requests: 2 });
    Object.assign(machine.env, { ANTHROPIC_COPY: `Bearer ${REAL}`, CLAUDE_CODE_OAUTH_TOKEN: "made-up-subscription" });
    const result = await call();
    const first = machine.seen.env.ANTHROPIC_API_KEY;

    expect(result).toMatchObject({
      status: "answered",
      usage: { inputTokens: 200_000, costUsd: expect.closeTo(0.6, 9) },
    });
    expect(machine.read("env")).not.toMatch(/made-up/);
    expect(provider.seen[0].headers["x-api-key"]).toBe(REAL);
    await call();
    expect(machine.seen.env.ANTHROPIC_API_KEY).not.toBe(first);
    expect(machine.said).toEqual([]);
  },
);

scenario("an agent that goes on after it is refused is ended, over its budget", async (machine) => {
  const { call, provider } = await setUp(machine, "claude", { requests: 5, then: "hang" });
  expect(await call({ budgetUsd: 0.5 })).toMatchObject({
    status: "over-budget",
    usage: { costUsd: expect.closeTo(0.6, 9) },
  });
  expect(provider.seen).toHaveLength(2);
});

scenario("an answer that comes in spite of a refusal stands", async (machine) => {
  const { call } = await setUp(machine, "claude", { requests: 3 });
  expect(await call({ budgetUsd: 0.5 })).toMatchObject({ status: "answered", reply: "DONE" });
});

scenario("an agent that is killed before it reports has a cost", async (machine) => {
  const { call } = await setUp(machine, "codex", { model: "gpt-4.1", then: "hang" });
  const stop = new AbortController();
  const result = call({ signal: stop.signal });
  await until(() => existsSync(machine.path("hangs")));
  stop.abort();
  expect(await result).toMatchObject({ status: "aborted", usage: { costUsd: expect.closeTo(0.2, 9) } });
});

scenario(
  "with no price the CLI's own figure and cap serve, and Ralph says once that the cap is soft",
  async (machine) => {
    const { call } = await setUp(machine, "claude", { model: "made-up" });
    await call({ budgetUsd: 2, isLimited: true });
    expect((await call({ budgetUsd: 2, isLimited: true })).usage).toMatchObject({
      inputTokens: 100_000,
      costUsd: 0.00375,
    });
    expect(machine.seen.args).toContain("--max-budget-usd");
    expect(machine.said).toEqual([expect.stringMatching(/model "made-up", so max-cost is soft/)]);
  },
);

scenario("with no price and no figure the cost is unknown, and under a limit nothing is spent", async (machine) => {
  const { call, provider } = await setUp(machine, "codex", { model: "made-up", then: "codex-401" });
  expect(await call({ isLimited: true })).toMatchObject({ status: "no-price", message: 'the model "made-up"' });
  expect(provider.seen).toEqual([]);
  expect((await call()).usage).toEqual({ inputTokens: 100_000, outputTokens: 0 });
});

scenario("with the user's price, the CLI gets no budget to count by its own", async (machine) => {
  const { call } = await setUp(machine, "claude", {});
  expect((await call({ budgetUsd: 2, price: { input: 1, output: 1 } })).usage.costUsd).toBeCloseTo(0.1, 9);
  expect(machine.seen.args).not.toContain("--max-budget-usd");
});

scenario("a key that is refused somewhere else is blamed on the CLI's own address", async (machine) => {
  const { call } = await setUp(machine, "claude", { requests: 0, then: "claude-401" });
  expect(await call()).toMatchObject({
    status: "key-refused",
    message: expect.stringContaining("never called Ralph's gateway"),
  });
});

scenario("the machine's proxy is not asked for the gateway", async (machine) => {
  const { call } = await setUp(machine, "claude", { requests: 0 });
  Object.assign(machine.env, { HTTPS_PROXY: "http://127.0.0.1:1", NO_PROXY: "example.test" });
  await call();
  expect(machine.seen.env).toMatchObject({ NO_PROXY: "example.test,127.0.0.1", no_proxy: "example.test,127.0.0.1" });
});

scenario("an agent that goes around the gateway is named once", async (machine) => {
  const agents = machine.agents({ gateway: "auto" });
  await agents.prepare([specOf("command:echo")]);
  await agents.prepare([specOf("command:echo")]);
  expect(machine.said).toEqual([
    expect.stringMatching(/^command:echo does not go through the gateway, because it is a command/),
  ]);
});

scenario("a local server's word for a key costs the agent no variable", async (machine) => {
  const { call } = await setUp(machine, "claude", { requests: 0 });
  Object.assign(machine.env, { ANTHROPIC_API_KEY: "lm-studio", MODELS: "/opt/lm-studio/models" });
  await call();
  expect(machine.seen.env).toMatchObject({
    ANTHROPIC_API_KEY: expect.stringMatching(/^ralph-/),
    MODELS: "/opt/lm-studio/models",
  });
});

scenario("goose, with its provider in its config, gets no other vendor's key", async (machine) => {
  Object.assign(machine.env, { ANTHROPIC_API_KEY: REAL, OPENAI_API_KEY: "made-up-other-key" });
  machine.write("home/.config/goose/config.yaml", "GOOSE_PROVIDER: anthropic\n");
  machine.fake("goose", "Done.");
  await machine.call("goose", { agents: machine.agents({ gateway: "auto" }) });
  expect(machine.read("env")).not.toContain("made-up");
});
