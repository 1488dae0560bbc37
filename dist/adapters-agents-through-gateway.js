import {
  countsOf,
  usageOf
} from "./adapters-gateway-prices.js";
import {
  endToEnd,
  loginIn
} from "./adapters-network-headers.js";
import {
  REFUSED,
  adapterFor,
  errorBody,
  routeOf,
  upstreamUrl
} from "./adapters-agents-table.js";
import "./package-jsonc-parser.js";
import "./core-spending.js";
import "./adapters-process-paths.js";
import {
  amount,
  fields,
  list,
  parseFields,
  sum,
  text
} from "./content-text-fields.js";
import {
  MIN_SECRET_LENGTH
} from "./content-text-encoded-forms.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  dispatcherFor
} from "./adapters-network-proxy-agents.js";
import "./package-undici.js";
import {
  proxyFor
} from "./adapters-network-proxy.js";
import {
  messageOf
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/adapters/gateway/gateway.ts
import { once } from "node:events";
import { createServer } from "node:http";
import { pipeline } from "node:stream/promises";

// src/adapters/network/trust.ts
import { existsSync, readFileSync } from "node:fs";
import { createSecureContext, rootCertificates } from "node:tls";
var SYSTEM_STORES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];
function trustFor(address, env) {
  if (!/^https:/i.test(address)) return {};
  const named = [env.NODE_EXTRA_CA_CERTS, env.SSL_CERT_FILE, env.CODEX_CA_CERTIFICATE];
  const files = [.../* @__PURE__ */ new Set([...named, SYSTEM_STORES.find(existsSync)])].filter((file = "") => existsSync(file));
  const ca = [...rootCertificates, ...files.map((file = "") => readFileSync(file))];
  return { secureContext: createSecureContext({ ca }) };
}

// src/adapters/gateway/answer.ts
import { StringDecoder } from "node:string_decoder";

// node_modules/eventsource-parser/dist/index.js
var ParseError = class extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
};
var LF = 10;
var CR = 13;
var SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = true, id, data, eventType, terminated = false;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = false, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    return terminated ? true : maxBufferSize === void 0 || pendingFragmentsLength + (data === void 0 ? 0 : data.length - 1) <= maxBufferSize ? false : (terminated = true, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = void 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    ), true);
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          data !== void 0 && onEvent({
            id,
            event: eventType,
            data: maxBufferSize === void 0 ? data : data.slice(0, -1)
          }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (data === void 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          appendData(value);
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        if (maxBufferSize !== void 0 && checkBufferSize()) return "";
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      if (parseLine(chunk, searchIndex, lineEnd), maxBufferSize !== void 0 && checkBufferSize()) return "";
      searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      appendData(value2);
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function appendData(value) {
    if (maxBufferSize === void 0) {
      data = data === void 0 ? value : data + `
` + value;
      return;
    }
    const prefix = data != null ? data : "";
    data = prefix + (prefix.length + value.length <= maxBufferSize ? [value, `
`].join("") : value + `
`);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        appendData(value);
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    data !== void 0 && onEvent({
      id,
      event: eventType,
      data: maxBufferSize === void 0 ? data : data.slice(0, -1)
    }), id = void 0, data = void 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = true, id = void 0, data = void 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = false;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

// src/adapters/gateway/answer.ts
var MAX_CHARS = 16 * 1024 * 1024;
var WRITTEN = /* @__PURE__ */ new Set(["text", "delta", "content", "thinking", "partial_json", "arguments"]);
var Answer = class {
  constructor(isStream) {
    this.isStream = isStream;
  }
  isStream;
  usage = {};
  /** Whether `usage` is the provider's last word on it. */
  isCounted = false;
  model = "";
  tier = "";
  writtenChars = 0;
  decoder = new StringDecoder();
  whole = "";
  overflowed = false;
  events = createParser({
    onEvent: ({ data }) => this.read(parseFields(data) ?? {}),
    onError: ({ type }) => this.overflowed ||= type === "max-buffer-size-exceeded",
    maxBufferSize: MAX_CHARS
  });
  add(chunk) {
    if (this.overflowed) return;
    const piece = this.decoder.write(chunk);
    if (this.isStream) this.events.feed(piece);
    else this.overflowed = (this.whole += piece).length > MAX_CHARS;
  }
  end() {
    if (this.overflowed) return;
    if (this.isStream) return this.events.feed("\n\n");
    const { parts } = parseFields(`{"parts":${this.whole}}`) ?? {};
    for (const part of list([parts].flat())) this.read(part);
  }
  read(event) {
    const answer = fields(event.response ?? event.message ?? event);
    this.model = text(answer.model ?? answer.modelVersion) || this.model;
    this.tier = text(answer.service_tier) || this.tier;
    if (!text(event.type).endsWith(".done")) this.writtenChars += writtenIn(event);
    const usage = Object.entries(fields(answer.usage ?? answer.usageMetadata));
    if (usage.length === 0) return;
    for (const [name, count] of usage) this.usage[name] = count || (this.usage[name] ?? count ?? void 0);
    this.isCounted = event.type !== "message_start" && list(event.candidates).every(({ finishReason }) => finishReason);
  }
};
function writtenIn(value, depth = 0) {
  let chars = 0;
  for (const [name, inner] of Object.entries(value)) {
    if (typeof inner === "string") chars += WRITTEN.has(name) ? inner.length : 0;
    else if (depth < 8) chars += writtenIn(fields(inner), depth + 1);
  }
  return chars;
}

// src/adapters/gateway/keys.ts
import { randomBytes } from "node:crypto";
var KEY_HEADERS = ["x-api-key", "authorization", "x-goog-api-key", "api-key"];
var CallKeys = class {
  real = /* @__PURE__ */ new Map();
  issue(realKey) {
    const key = `ralph-${randomBytes(24).toString("hex")}`;
    this.real.set(key, realKey.trim());
    return key;
  }
  /** Puts the real key in the place of each of this call's. False if the request has none. */
  swap(headers, query) {
    let found = false;
    for (const name of KEY_HEADERS) {
      const [, scheme = "", key = ""] = /^(bearer +)?(.*)$/i.exec(String(headers[name])) ?? [];
      const real2 = this.real.get(key);
      if (real2) headers[name] = scheme + real2;
      else delete headers[name];
      found ||= real2 !== void 0;
    }
    const real = this.real.get(query.get("key") ?? "");
    if (real) query.set("key", real);
    return found || real !== void 0;
  }
  /** Some servers quote the key that they refuse. A local server's `x` is no secret, and is in every text. */
  hide(text2) {
    return [...this.real].reduce(
      (hidden, [key, real]) => real.length < MIN_SECRET_LENGTH ? hidden : hidden.replaceAll(real, key),
      text2
    );
  }
};

// src/adapters/gateway/cap.ts
var Cap = class {
  constructor(budgetUsd = Infinity) {
    this.budgetUsd = budgetUsd;
  }
  budgetUsd;
  spent = 0;
  dearest = 0;
  underWay = /* @__PURE__ */ new Set();
  waiting = [];
  /** Gives the function to call with the request's cost, or nothing if the budget is spent. */
  async admit(mostUsd) {
    while (this.underWay.size > 0 && this.reaches(this.spent + this.heldBack())) {
      await new Promise((resolve) => this.waiting.push(resolve));
    }
    if (this.reaches(this.spent)) return void 0;
    const request = { most: mostUsd };
    this.underWay.add(request);
    return (costUsd) => {
      this.underWay.delete(request);
      this.spent += costUsd;
      this.dearest = Math.max(this.dearest, costUsd);
      for (const wake of this.waiting.splice(0)) wake();
    };
  }
  /** A provider may count more than a request seems to allow, so the first goes alone, and the dearest sets a floor. */
  heldBack() {
    const bound = (most) => most > 0 && this.dearest === 0 ? Number.MAX_SAFE_INTEGER : most;
    return [...this.underWay].reduce((sum2, { most }) => sum2 + Math.max(bound(most), this.dearest), 0);
  }
  /** Rounded as a run's spending is, so that the run agrees. */
  reaches(costUsd) {
    return Math.round((costUsd - this.budgetUsd) * 1e9) >= 0;
  }
};

// src/adapters/gateway/meter.ts
var CHARS_PER_TOKEN = 4;
var LEAST_INPUT_BOUND = 2e5;
var USUAL_OUTPUT_BOUND = 128e3;
var Meter = class {
  constructor(pricing, limits) {
    this.pricing = pricing;
    this.limits = limits;
    this.cap = new Cap(limits.budgetUsd);
  }
  pricing;
  limits;
  /** Absent until a provider has been paid. `costUsd` leaves out the requests for `unpriced` models. */
  usage;
  unpriced = /* @__PURE__ */ new Set();
  cap;
  /** The model that answered, by the name that was asked for. A proxy may have names of its own. */
  answeredAs = /* @__PURE__ */ new Map();
  /** `charge` must be called once: with the answer as far as it came, or with nothing if the provider turned it down. */
  async admit(request) {
    const most = this.mostFor(request);
    if (most === void 0 && this.limits.needsPrice) return { why: "no-price", model: request.model };
    const settle = await this.cap.admit(most ?? (this.unpriced.has(request.model) ? 0 : Infinity));
    if (!settle) return { why: "over-budget" };
    return { charge: (answer) => settle(answer ? this.add(request, answer) : 0) };
  }
  /** A token has at least one byte, and writing to the cache at most doubles its price. */
  mostFor({ model, body, bytes }) {
    const config = fields(body.generationConfig);
    const limit = body.max_tokens ?? body.max_completion_tokens ?? body.max_output_tokens ?? config.maxOutputTokens;
    const output = (amount(limit) || USUAL_OUTPUT_BOUND) * (amount(body.n ?? config.candidateCount) || 1);
    const counts = { input_tokens: Math.max(2 * bytes, LEAST_INPUT_BOUND), output_tokens: output };
    return usageOf(counts, this.pricing, [this.answeredAs.get(model) ?? model, model], text(body.service_tier)).costUsd;
  }
  /** What the provider did not count, as when the agent hung up on it, is estimated from the length of the text. */
  add({ shape, model, bytes }, answer) {
    const told = countsOf(this.pricing.api, shape, answer.usage);
    const counts = { ...told, input_tokens: told?.input_tokens || Math.ceil(bytes / CHARS_PER_TOKEN) };
    if (!told?.input_tokens || !answer.isCounted) {
      counts.output_tokens = Math.max(counts.output_tokens ?? 0, Math.ceil(answer.writtenChars / CHARS_PER_TOKEN));
    }
    const usage = usageOf(counts, this.pricing, [answer.model, model].filter(Boolean), answer.tier);
    if (usage.costUsd === void 0) this.unpriced.add(model);
    if (answer.model) this.answeredAs.set(model, answer.model);
    const total = this.usage ??= {};
    for (const name of Object.keys(usage)) total[name] = sum(total[name], usage[name]);
    return usage.costUsd ?? 0;
  }
};

// src/adapters/gateway/gateway.ts
var MAX_REQUEST_BYTES = 64 * 1024 * 1024;
var MAX_ERROR_BYTES = 1024 * 1024;
var Gateway = class {
  constructor(options) {
    this.options = options;
    this.meter = new Meter(options, options);
    this.dispatcher = dispatcherFor((server) => proxyFor(server, options.env), trustFor(options.upstream, options.env));
  }
  options;
  keys = new CallKeys();
  meter;
  /** Whether any request has come with one of its keys. */
  wasUsed = false;
  dispatcher;
  underWay = /* @__PURE__ */ new Set();
  server = createServer((request, response) => {
    const served = this.serve(request, response).catch((error) => this.fail(response, error)).finally(() => this.underWay.delete(served));
    this.underWay.add(served);
  });
  /** Gives its address. */
  async open() {
    this.server.keepAliveTimeout = 0;
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return new URL(`http://127.0.0.1:${this.server.address().port}`);
  }
  /** Afterwards its keys are worthless, and the meter has counted every request. */
  async close() {
    this.server.close().closeAllConnections();
    await Promise.all(this.underWay);
    await this.dispatcher.destroy();
  }
  async serve(request, response) {
    const { api, upstream } = this.options;
    const { method = "", headers } = request;
    const url = new URL(request.url ?? "", "http://gateway");
    if (!this.keys.swap(headers, url.searchParams)) return refuse(response, 401, "it has no key of this call");
    this.wasUsed = true;
    if (/websocket/i.test(headers.upgrade ?? "")) return refuse(response, 426, "it takes no WebSockets");
    const route = routeOf(api, method, url.pathname);
    if (!route) return refuse(response, 404, "only the routes to models pass");
    const hungUp = new AbortController();
    response.once("close", () => response.writableFinished || hungUp.abort());
    let body = await readUpTo(request, MAX_REQUEST_BYTES);
    if (!body) return refuse(response, 413, "it is larger than 64 MB");
    const outgoing = { url: upstreamUrl(api, upstream, url), request, signal: hungUp.signal };
    if (!route.paid) return this.forward({ ...outgoing, body }, response, () => void 0);
    const json = parseFields(body.toString());
    if (!json) return refuse(response, 400, "it is not a JSON object");
    if (json.background) return refuse(response, 400, "it asks for an answer in the background");
    if (route.shape === "chat" && json.stream && fields(json.stream_options).include_usage !== true) {
      const stream_options = { ...fields(json.stream_options), include_usage: true };
      body = Buffer.from(JSON.stringify({ ...json, stream_options }));
    }
    const model = route.model ?? text(json.model);
    const admitted = await this.meter.admit({ shape: route.shape, model, body: json, bytes: body.length });
    if ("why" in admitted) {
      refuse(
        response,
        this.options.finalStatus ?? 400,
        admitted.why === "no-price" ? "its model has no price" : "max-cost is spent"
      );
      return this.options.onRefusal(admitted);
    }
    let answer;
    try {
      if (!hungUp.signal.aborted) await this.forward({ ...outgoing, body }, response, (begun) => answer = begun);
    } finally {
      admitted.charge(answer);
    }
  }
  /** `onPaid` is called once the provider will charge for the request, with the answer that it is going to fill. */
  async forward({ url, request, body, signal }, response, onPaid) {
    const reply = await this.dispatcher.request({
      ...{ origin: url.origin, path: url.pathname + url.search, method: request.method, body, signal },
      headers: {
        ...loginIn(url),
        ...endToEnd(request.headers),
        "content-length": void 0,
        "accept-encoding": "identity"
      },
      // A model may think for many minutes. The phase's own time limit ends a request that hangs.
      ...{ headersTimeout: 0, bodyTimeout: 0 }
    }).catch((error) => {
      if (signal.aborted) onPaid(new Answer(false));
      throw error;
    });
    reply.body.on("error", () => void 0);
    const headers = endToEnd(reply.headers);
    for (const [name, value = []] of Object.entries(headers))
      headers[name] = [value].flat().map((one) => this.keys.hide(one));
    if (reply.statusCode >= 300) {
      delete headers["content-length"];
      const said = await readUpTo(reply.body, MAX_ERROR_BYTES) ?? "";
      return void response.writeHead(reply.statusCode, headers).end(this.keys.hide(said.toString("latin1")), "latin1");
    }
    const answer = new Answer(/event-stream/i.test(String(headers["content-type"])));
    onPaid(answer);
    response.writeHead(reply.statusCode, headers).flushHeaders();
    const passed = pipeline(reply.body, response);
    reply.body.on("data", (chunk) => answer.add(chunk));
    await passed;
    answer.end();
  }
  fail(response, error) {
    if (response.headersSent) return void response.destroy();
    const cure = /certificate/i.test(messageOf(error)) ? ". Name its authority's file in NODE_EXTRA_CA_CERTS." : "";
    const message = `Ralph's gateway could not reach ${new URL(this.options.upstream).host}: ${messageOf(error)}${cure}`;
    response.writeHead(502, { "content-type": "application/json" }).end(errorBody(502, this.keys.hide(message)));
  }
};
function refuse(response, status, why) {
  response.writeHead(status, { "content-type": "application/json", "x-should-retry": "false" });
  response.end(errorBody(status, `${REFUSED}: ${why}.`));
}
async function readUpTo(stream, maxBytes) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of stream)
    if ((bytes += chunk.length) <= maxBytes) chunks.push(chunk);
  return bytes > maxBytes ? void 0 : Buffer.concat(chunks);
}

// src/adapters/agents/through-gateway.ts
async function throughGateway(call, { access, env, warn }, start) {
  const { spec, price, budgetUsd, isLimited = false } = call;
  const refused = new AbortController();
  const gateway = new Gateway({
    ...{ ...access, env, price, budgetUsd },
    needsPrice: isLimited && adapterFor(spec.name).reports !== "cost",
    finalStatus: adapterFor(spec.name).finalStatus,
    onRefusal: (refusal2) => refused.abort(refusal2)
  });
  const address = await gateway.open();
  const standIns = Object.fromEntries(access.keys.map((name) => [name, gateway.keys.issue(env[name] ?? "")]));
  const withheld = [...access.keys, ...access.spare ?? []].flatMap((name) => env[name]?.trim() || []);
  const result = await start({
    ...{ address, withheld, refused: refused.signal },
    env: { ...standIns, ...pastProxy(env) }
  }).finally(() => gateway.close());
  const { meter, wasUsed } = gateway;
  for (const model of budgetUsd === void 0 ? [] : meter.unpriced) {
    warn(
      `No price is known for ${nameOf(model)}, so max-cost is soft for ${spec.id}: it rests on the CLI's own figure. Give the price in \`prices\`.`
    );
  }
  const usage = usageOf2(meter, result);
  const refusal = refused.signal.reason;
  const stands = result.status === "aborted" || result.status === "answered" && !result.reply.includes(REFUSED);
  if (refusal && !stands) {
    if (refusal.why === "over-budget") return { status: "over-budget", reply: "", usage };
    return { status: "no-price", message: nameOf(refusal.model), reply: "", usage };
  }
  if (result.status !== "key-refused" || wasUsed) return { ...result, usage };
  const cause = "It never called Ralph's gateway, so its own settings may name another address. Give that address in a variable, or set `gateway: off`.";
  return { ...result, usage, message: `${result.message}
${cause}` };
}
function usageOf2({ usage, unpriced }, { usage: own, status }) {
  if (!usage) return own;
  if (unpriced.size === 0 && status !== "over-budget") return usage;
  const { costUsd = 0, ...tokens } = usage;
  if (own.costUsd) return { ...tokens, costUsd: Math.max(own.costUsd, costUsd) };
  return status === "answered" ? tokens : usage;
}
function pastProxy(env) {
  if (!Object.keys(env).some((name) => /^(?:https?|all)_proxy$/i.test(name) && env[name])) return {};
  const exceptions = env.no_proxy || env.NO_PROXY;
  const all = exceptions === "*" ? "*" : [exceptions, "127.0.0.1"].filter(Boolean).join(",");
  return { no_proxy: all, NO_PROXY: all };
}
function nameOf(model) {
  return `the model "${oneLine(model.replace(/[^\w@.:/+-]/g, "?"), 80)}"`;
}
export {
  throughGateway
};
