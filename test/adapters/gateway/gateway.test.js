import { afterEach, describe, expect, test } from "@jest/globals";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { Gateway } from "../../../src/adapters/gateway/gateway.js";
import { newFolder } from "../../support/folders.js";
import { useProxy } from "../../support/proxy.js";
import { useServers } from "../../support/server.js";

const REAL = "made-up-real-key";
const SONNET = { model: "claude-sonnet-4-5", max_tokens: 100 };
const startServer = useServers();
const startProxy = useProxy();
const gateways = [];
afterEach(() => Promise.all(gateways.splice(0).map((gateway) => gateway.close())));

const sse = (...events) => events.map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`).join("");
const asStream = (response) => response.writeHead(200, { "content-type": "text/event-stream" });
const streams = (body) => (_, response) => asStream(response).end(body);
const start = (usage) => ({
  type: "message_start",
  message: { model: SONNET.model, usage: { output_tokens: 1, ...usage } },
});
const finish = (output_tokens) => ({ type: "message_delta", usage: { input_tokens: null, output_tokens } });
const costing = (input_tokens) => streams(sse(start({ input_tokens, output_tokens: 0 }), finish(0)));

async function open(respond, { path = "", ...options } = {}) {
  const provider = await startServer(respond);
  const refusals = [];
  const gateway = new Gateway({
    ...{ api: "anthropic", upstream: provider.url + path, env: {}, needsPrice: false },
    ...{ onRefusal: (refusal) => refusals.push(refusal), ...options },
  });
  gateways.push(gateway);
  const { port } = await gateway.open();
  const key = gateway.keys.issue(REAL);
  async function begin(path = "/v1/messages", body = SONNET, { method = "POST", headers = { "x-api-key": key } } = {}) {
    const sent = request({ host: "127.0.0.1", port, path, method, headers, agent: false });
    sent.end(method === "GET" ? undefined : typeof body === "string" ? body : JSON.stringify(body));
    return (await once(sent, "response"))[0];
  }
  async function send(...args) {
    const response = await begin(...args);
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const used = async () => (await gateway.close(), gateway.meter.usage);
  return { provider, gateway, key, refusals, begin, send, used };
}

describe("keys", () => {
  test.each([
    ["x-api-key", ""],
    ["authorization", "Bearer "],
    ["x-goog-api-key", ""],
  ])("the real key takes the place of the call's in %s, and nowhere else", async (name, scheme) => {
    const { send, key, provider } = await open(costing(10));
    await send("/v1/messages?beta=true", SONNET, { headers: { [name]: scheme + key, "anthropic-beta": key } });
    expect(provider.seen).toMatchObject([
      {
        url: "/v1/messages?beta=true",
        headers: { [name]: scheme + REAL, "anthropic-beta": key },
        body: JSON.stringify(SONNET),
      },
    ]);
  });

  test("a key in the query is swapped too", async () => {
    const { send, key, provider } = await open(streams(""), { api: "gemini" });
    await send(`/v1beta/models/m:generateContent?key=${key}`, {}, { headers: {} });
    expect(provider.seen[0].url).toBe(`/v1beta/models/m:generateContent?key=${REAL}`);
  });

  test("no key, the real key and another call's key are all refused", async () => {
    const [{ send, provider, gateway }, other] = [await open(costing(10)), await open(costing(10))];
    for (const headers of [{}, { "x-api-key": REAL }, { "x-api-key": other.key }]) {
      expect((await send("/v1/messages", SONNET, { headers })).status).toBe(401);
    }
    expect([provider.seen, gateway.wasUsed]).toEqual([[], false]);
  });

  test("a provider's error passes with its status and headers, without the key that it quotes, and costs nothing", async () => {
    const { send, used, key } = await open((_, response) =>
      response.writeHead(401, { "retry-after": "7", "x-seen": REAL }).end(`Clé refusée: ${REAL}`),
    );
    expect(await send()).toMatchObject({
      status: 401,
      headers: { "retry-after": "7", "x-seen": key },
      body: `Clé refusée: ${key}`,
    });
    expect(await used()).toBeUndefined();
  });

  test("a local server's one-letter key is left alone in its answer", async () => {
    const { send, gateway } = await open(costing(10));
    const { headers } = await send("/v1/messages", SONNET, { headers: { "x-api-key": gateway.keys.issue("t") } });
    expect(headers["content-type"]).toBe("text/event-stream");
  });

  test("a redirect is not followed with the key", async () => {
    const elsewhere = await startServer();
    const { send } = await open((_, response) => response.writeHead(307, { location: elsewhere.url }).end());
    expect([(await send()).status, elsewhere.seen]).toEqual([307, []]);
  });
});

describe("routes", () => {
  test.each([
    ["anthropic", "POST", "/v1/files"],
    ["anthropic", "POST", "/v1/messages/batches"],
    ["anthropic", "GET", "/v1/organizations/api_keys"],
    ["anthropic", "GET", "/v1/models/../files"],
    ["anthropic", "GET", "/v1/models/%2e%2e%2ffiles"],
    ["anthropic", "DELETE", "/v1/messages"],
    ["anthropic", "POST", "/v1/chat/completions"],
    ["openai", "POST", "/v1/fine_tuning/jobs"],
    ["openai", "POST", "/v1/images/generations"],
    ["gemini", "POST", "/v1beta/models/m:batchGenerateContent"],
  ])("%s: %s %s does not pass", async (api, method, path) => {
    const { send, provider, key } = await open(costing(10), { api });
    const { status } = await send(path, "", { method, headers: { "x-api-key": key } });
    expect([status, provider.seen]).toEqual([404, []]);
  });

  test("a request cannot name another server", async () => {
    const [elsewhere, { send, provider }] = [await startServer(), await open(costing(10))];
    await send(`${elsewhere.url}/v1/messages`);
    expect([elsewhere.seen.length, provider.seen.length]).toEqual([0, 1]);
  });

  test.each([
    ["anthropic", "/team/", "/v1/messages/count_tokens", "/team/v1/messages/count_tokens"],
    ["openai", "/api/v2?version=3", "/v1/responses?a=b", "/api/v2/responses?version=3&a=b"],
  ])("%s: the path of the user's address %s is kept", async (api, path, asked, sent) => {
    const { send, provider } = await open(streams(""), { api, path });
    await send(asked);
    expect(provider.seen[0].url).toBe(sent);
  });

  test("a WebSocket gets 426, and a body that cannot be counted 400", async () => {
    const { send, key, provider } = await open(streams(""), { api: "openai" });
    const headers = { "x-api-key": key, connection: "upgrade", upgrade: "websocket" };
    expect((await send("/v1/responses", "", { method: "GET", headers })).status).toBe(426);
    for (const body of ["not JSON", { model: "gpt-4.1", background: true }])
      expect((await send("/v1/responses", body)).status).toBe(400);
    expect(provider.seen).toEqual([]);
  });

  test("a provider that is down is a 502 that names it, and costs nothing", async () => {
    const { send, used } = await open((_, response) => response.destroy());
    expect(await send()).toMatchObject({ status: 502, body: expect.stringContaining("could not reach 127.0.0.1:") });
    expect(await used()).toBeUndefined();
  });

  test("a header that HTTP does not allow is left out", async () => {
    const { send } = await open((_, { socket }) =>
      socket.end("HTTP/1.1 200 OK\r\nx-a: 日本é\r\ncontent-length: 2\r\n\r\n{}"),
    );
    expect(await send()).toMatchObject({ status: 200, body: "{}" });
  });

  test("a private authority is trusted once a variable names it", async () => {
    const [key, cert] = ["key", "cert"].map((name) => join(newFolder(), name));
    const make =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...make.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
    const server = createSecureServer({ key: readFileSync(key), cert: readFileSync(cert) }, (_, response) =>
      response.end("{}"),
    );
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    const upstream = `https://127.0.0.1:${server.address().port}`;
    const proxy = `http://${(await startProxy()).host}`;
    const sendWith = async (env) => (await open(undefined, { upstream, env })).send();

    expect(await sendWith({})).toMatchObject({ status: 502, body: expect.stringContaining("NODE_EXTRA_CA_CERTS") });
    expect(await sendWith({ SSL_CERT_FILE: cert })).toMatchObject({ status: 200 });
    expect(await sendWith({ SSL_CERT_FILE: cert, HTTPS_PROXY: proxy })).toMatchObject({ status: 200 });
    server.close();
  });

  test("the machine's proxy is used", async () => {
    const proxy = await startProxy("user:word");
    const { send, provider } = await open(costing(10), { env: { HTTP_PROXY: `http://user:word@${proxy.host}` } });
    expect([(await send()).status, proxy.seen]).toEqual([200, [`POST ${provider.url}/v1/messages`]]);
  });
});

describe("usage", () => {
  const gpt = { model: "gpt-4.1" };
  const chat = {
    ...gpt,
    usage: { prompt_tokens: 1000, prompt_tokens_details: { cached_tokens: 400 }, completion_tokens: 50 },
  };
  const responses = {
    ...gpt,
    usage: { input_tokens: 1000, input_tokens_details: { cached_tokens: 400 }, output_tokens: 50 },
  };
  const gemini = (candidatesTokenCount, finishReason) => ({
    candidates: [{ finishReason }],
    usageMetadata: {
      promptTokenCount: 1000,
      cachedContentTokenCount: 400,
      candidatesTokenCount,
      thoughtsTokenCount: 20,
    },
  });
  const claude = { input_tokens: 500, cache_read_input_tokens: 400, cache_creation_input_tokens: 100 };
  const GEMINI = "/v1beta/models/gemini-2.5-pro:streamGenerateContent";
  const json = (value) => (_, response) => response.end(JSON.stringify(value, null, 2));

  // The costs are worked out from the makers' prices for a million tokens.
  const ofClaude = (500 * 3 + 400 * 0.3 + 100 * 3.75 + 50 * 15) / 1e6;
  const ofGpt = (600 * 2 + 400 * 0.5 + 50 * 8) / 1e6;
  const ofGemini = (600 * 1.25 + 400 * 0.125 + 50 * 10) / 1e6;
  test.each([
    ["Anthropic's stream", "anthropic", "/v1/messages", streams(sse(start(claude), finish(50))), ofClaude],
    [
      "Anthropic's JSON",
      "anthropic",
      "/v1/messages",
      json({ ...SONNET, usage: { ...claude, output_tokens: 50 } }),
      ofClaude,
    ],
    [
      "a stream of chat",
      "openai",
      "/v1/chat/completions",
      streams(`${sse({ usage: null }, chat)}data: [DONE]\n\n`),
      ofGpt,
    ],
    [
      "a stream of responses",
      "openai",
      "/v1/responses",
      streams(sse({ response: { usage: null } }, { response: responses })),
      ofGpt,
    ],
    ["Gemini's stream", "gemini", GEMINI, streams(sse(gemini(5), gemini(30, "STOP"))), ofGemini],
    ["Gemini's array", "gemini", GEMINI, json([gemini(5), gemini(30, "STOP")]), ofGemini],
  ])("is read from %s", async (_, api, path, respond, costUsd) => {
    const { send, used } = await open(respond, { api });
    await send(path, { model: "an-alias" });
    expect(await used()).toEqual({
      inputTokens: 1000,
      cachedTokens: 400,
      outputTokens: 50,
      costUsd: expect.closeTo(costUsd, 9),
    });
  });

  test("the user's price beats the list", async () => {
    const { send, used } = await open(costing(1000), { price: { input: 100, output: 1 } });
    await send();
    expect((await used()).costUsd).toBeCloseTo(0.1, 9);
  });

  test("a stream of chat is made to tell its usage", async () => {
    const { send, provider } = await open(streams(""), { api: "openai" });
    await send("/v1/chat/completions", { ...gpt, stream: true, stream_options: { include_usage: false } });
    expect(JSON.parse(provider.seen[0].body)).toEqual({
      ...gpt,
      stream: true,
      stream_options: { include_usage: true },
    });
  });

  test("a stream arrives as it is sent, and one that the agent hangs up on is ended and paid for", async () => {
    let ended;
    const { begin, used } = await open((_, response) => {
      ended = once(response, "close");
      asStream(response).write(sse(start({ input_tokens: 1000 }), { delta: { text: "word".repeat(200) } }));
    });
    const response = await begin();
    await once(response, "data");
    response.destroy();
    await ended;
    expect(await used()).toMatchObject({ inputTokens: 1000, outputTokens: 200, costUsd: expect.closeTo(0.006, 9) });
  });

  test("an answer without usage is estimated, and is not free", async () => {
    const { send, used } = await open(streams(sse({ delta: { text: "four" } })));
    await send("/v1/messages", { ...SONNET, system: "word".repeat(1000) });
    expect(await used()).toMatchObject({ inputTokens: 1015, outputTokens: 1, costUsd: expect.closeTo(0.00306, 9) });
  });

  test("a later count of 0 does not erase an earlier one, and output counts without input", async () => {
    const zeroed = { type: "message_delta", usage: { input_tokens: 0, output_tokens: 5000 } };
    for (const [input_tokens, inputTokens] of [
      [100_000, 100_000],
      [0, 12],
    ]) {
      const { send, used } = await open(streams(sse(start({ input_tokens }), zeroed)));
      await send();
      expect(await used()).toMatchObject({ inputTokens, outputTokens: 5000 });
    }
  });

  test("a model without a price has tokens and no cost", async () => {
    const { send, used, gateway } = await open(json({ usage: { input_tokens: 10, output_tokens: 1 } }), {
      budgetUsd: 1,
    });
    expect((await send("/v1/messages", { model: "made-up" })).status).toBe(200);
    expect([await used(), [...gateway.meter.unpriced]]).toEqual([{ inputTokens: 10, outputTokens: 1 }, ["made-up"]]);
  });
});

describe("limits", () => {
  test("of many requests at once, only one passes the budget, and the rest are told not to retry", async () => {
    const { send, used, provider, refusals } = await open(costing(100_000), { budgetUsd: 1 });
    const answers = await Promise.all(Array.from({ length: 12 }, () => send()));

    expect(provider.seen).toHaveLength(4);
    expect((await used()).costUsd).toBeCloseTo(1.2, 9);
    const refused = answers.filter(({ status }) => status !== 200);
    expect(refused).toEqual(
      Array(8).fill({
        status: 400,
        headers: expect.objectContaining({ "x-should-retry": "false" }),
        body: expect.stringContaining("max-cost"),
      }),
    );
    expect(refusals[0]).toEqual({ why: "over-budget" });
  });

  test("that holds for a name that has a price only once it has answered", async () => {
    const { send, provider } = await open(costing(100_000), { budgetUsd: 1 });
    await Promise.all(Array.from({ length: 12 }, () => send("/v1/messages", { model: "an-alias" })));
    expect(provider.seen).toHaveLength(4);
  });

  test("where nothing else could count it, a model without a price is not called", async () => {
    const { send, provider, refusals } = await open(costing(10), { needsPrice: true });
    expect((await send("/v1/messages", { model: "made-up" })).status).toBe(400);
    expect([provider.seen, refusals]).toEqual([[], [{ why: "no-price", model: "made-up" }]]);
  });
});
