import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Dispatcher } from "undici";
import { messageOf } from "../../core/errors.js";
import { fields, parseFields, text } from "../../content/text/fields.js";
import { endToEnd, loginIn } from "../network/headers.js";
import { type Env, proxyFor } from "../network/proxy.js";
import { dispatcherFor } from "../network/proxy-agents.js";
import { trustFor } from "../network/trust.js";
import { Answer } from "./answer.js";
import { errorBody, REFUSED, routeOf, upstreamUrl } from "./apis.js";
import { CallKeys } from "./keys.js";
import { type Limits, Meter, type Refusal } from "./meter.js";
import type { Pricing } from "./prices.js";

const MAX_REQUEST_BYTES = 64 * 1024 * 1024;
const MAX_ERROR_BYTES = 1024 * 1024;

export interface GatewayOptions extends Pricing, Limits {
  /** Ralph's own environment, which may name a proxy. */
  env: Env;
  /** The status of a refusal for a limit, where the CLI would retry a 400. */
  finalStatus?: number;
  /** Called when a limit turns a request away. Nothing that the agent does afterwards can pass it. */
  onRefusal(refusal: Refusal): void;
}

/** A server on loopback, for one call of one agent, between it and its provider. */
export class Gateway {
  readonly keys = new CallKeys();
  readonly meter: Meter;
  /** Whether any request has come with one of its keys. */
  wasUsed = false;
  private readonly dispatcher: Dispatcher;
  private readonly underWay = new Set<Promise<void>>();
  private readonly server = createServer((request, response) => {
    const served: Promise<void> = this.serve(request, response)
      .catch((error: unknown) => this.fail(response, error))
      .finally(() => this.underWay.delete(served));
    this.underWay.add(served);
  });

  constructor(private readonly options: GatewayOptions) {
    this.meter = new Meter(options, options);
    this.dispatcher = dispatcherFor((server) => proxyFor(server, options.env), trustFor(options.upstream, options.env));
  }

  /** Gives its address. */
  async open(): Promise<URL> {
    // A client may use a connection again just as it is closed for being idle, and not all of them retry.
    this.server.keepAliveTimeout = 0;
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return new URL(`http://127.0.0.1:${(this.server.address() as AddressInfo).port}`);
  }

  /** Afterwards its keys are worthless, and the meter has counted every request. */
  async close(): Promise<void> {
    this.server.close().closeAllConnections();
    await Promise.all(this.underWay);
    await this.dispatcher.destroy();
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { api, upstream } = this.options;
    const { method = "", headers } = request;
    const url = new URL(request.url ?? "", "http://gateway");
    if (!this.keys.swap(headers, url.searchParams)) return refuse(response, 401, "it has no key of this call");
    this.wasUsed = true;
    // Told this, a CLI that prefers WebSockets goes on with HTTP at once.
    if (/websocket/i.test(headers.upgrade ?? "")) return refuse(response, 426, "it takes no WebSockets");
    const route = routeOf(api, method, url.pathname);
    if (!route) return refuse(response, 404, "only the routes to models pass");

    const hungUp = new AbortController();
    response.once("close", () => response.writableFinished || hungUp.abort());
    let body = await readUpTo(request, MAX_REQUEST_BYTES);
    if (!body) return refuse(response, 413, "it is larger than 64 MB");
    const outgoing = { url: upstreamUrl(api, upstream, url), request, signal: hungUp.signal };
    if (!route.paid) return this.forward({ ...outgoing, body }, response, () => undefined);

    const json = parseFields(body.toString());
    if (!json) return refuse(response, 400, "it is not a JSON object");
    // Such an answer comes at once, and what it costs is told to nobody.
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
        admitted.why === "no-price" ? "its model has no price" : "max-cost is spent",
      );
      return this.options.onRefusal(admitted);
    }
    let answer: Answer | undefined;
    try {
      if (!hungUp.signal.aborted) await this.forward({ ...outgoing, body }, response, (begun) => (answer = begun));
    } finally {
      admitted.charge(answer);
    }
  }

  /** `onPaid` is called once the provider will charge for the request, with the answer that it is going to fill. */
  private async forward(
    { url, request, body, signal }: { url: URL; request: IncomingMessage; body: Buffer; signal: AbortSignal },
    response: ServerResponse,
    onPaid: (answer: Answer) => void,
  ): Promise<void> {
    const reply = await this.dispatcher
      .request({
        ...{ origin: url.origin, path: url.pathname + url.search, method: request.method as "POST", body, signal },
        headers: {
          ...loginIn(url),
          ...endToEnd(request.headers),
          "content-length": undefined,
          "accept-encoding": "identity",
        },
        // A model may think for many minutes. The phase's own time limit ends a request that hangs.
        ...{ headersTimeout: 0, bodyTimeout: 0 },
      })
      .catch((error: unknown) => {
        if (signal.aborted) onPaid(new Answer(false));
        throw error;
      });
    // If it is dropped unread, its error must not end the process.
    reply.body.on("error", () => undefined);
    const headers = endToEnd(reply.headers);
    for (const [name, value = []] of Object.entries(headers))
      headers[name] = [value].flat().map((one) => this.keys.hide(one));
    if (reply.statusCode >= 300) {
      delete headers["content-length"];
      const said = (await readUpTo(reply.body, MAX_ERROR_BYTES)) ?? "";
      return void response.writeHead(reply.statusCode, headers).end(this.keys.hide(said.toString("latin1")), "latin1");
    }
    const answer = new Answer(/event-stream/i.test(String(headers["content-type"])));
    onPaid(answer);
    response.writeHead(reply.statusCode, headers).flushHeaders();
    const passed = pipeline(reply.body, response);
    reply.body.on("data", (chunk: Buffer) => answer.add(chunk));
    await passed;
    answer.end();
  }

  private fail(response: ServerResponse, error: unknown): void {
    if (response.headersSent) return void response.destroy();
    const cure = /certificate/i.test(messageOf(error)) ? ". Name its authority's file in NODE_EXTRA_CA_CERTS." : "";
    const message = `Ralph's gateway could not reach ${new URL(this.options.upstream).host}: ${messageOf(error)}${cure}`;
    response.writeHead(502, { "content-type": "application/json" }).end(errorBody(502, this.keys.hide(message)));
  }
}

/** Anthropic's and OpenAI's SDKs obey the header. */
function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { "content-type": "application/json", "x-should-retry": "false" });
  response.end(errorBody(status, `${REFUSED}: ${why}.`));
}

/** Nothing if there is more. The rest is read and dropped, so that the sender gets to see an answer. */
async function readUpTo(stream: Readable, maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>)
    if ((bytes += chunk.length) <= maxBytes) chunks.push(chunk);
  return bytes > maxBytes ? undefined : Buffer.concat(chunks);
}
