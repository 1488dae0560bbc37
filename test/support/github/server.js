import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { intercepted } from "./controls/faults.js";
import { gitRequest } from "./git/smart-http.js";
import { graphqlRequest } from "./graphql/request.js";
import { attachmentRequest } from "./model/attachments.js";
import { Refusal } from "./refusal.js";
import { restRequest } from "./rest/request.js";

/** Serves git and both APIs on one loopback port, laid out as GitHub Enterprise Server does, and job logs on another. */
export async function serve(world, port) {
  const servers = [await listen(world, port, answer), await listen(world, 0, answerForLog)];
  [world.url, world.logsUrl] = servers.map((server) => `http://127.0.0.1:${server.address().port}`);
  return async function stop() {
    const closed = servers.map((server) => once(server.close(), "close"));
    for (const server of servers) server.closeAllConnections();
    await Promise.all(closed);
  };
}

async function listen(world, port, respond) {
  const server = createServer({ keepAliveTimeout: 600_000 }, async (message, response) => {
    // A job that is killed while it sends has asked for nothing.
    const bytes = await buffer(message).catch(() => undefined);
    if (!bytes) return;
    try {
      send(world, response, await respond(world, read(message, bytes)));
    } catch (error) {
      if (!world.closing.signal.aborted) world.violations.push(`${message.method} ${message.url}: ${error.stack}`);
      send(world, response, { status: 500, body: { message: String(error) } });
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}

export async function answer(world, incoming) {
  const { details, perform } =
    attachmentRequest(world, incoming) ??
    gitRequest(world, incoming) ??
    graphqlRequest(world, incoming) ??
    restRequest(world, incoming);
  const { method, path, query, headers } = incoming;
  const request = { method, path, query, headers, at: Date.now(), ...details };
  world.requests.push(request);
  const reply = await intercepted(world, request, async () => {
    try {
      return await perform();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return {
        status: error.status,
        body: { message: error.message, errors: error.errors, status: String(error.status) },
      };
    }
  });
  request.status = reply.status;
  if (Buffer.isBuffer(reply.body)) request.replyBytes = reply.body.length;
  return reply;
}

export function answerForLog(world, { path, authorizations }) {
  const log = world.checks.find(({ id }) => `/${id}` === path)?.log;
  const text = (status, content) => ({ status, headers: { "content-type": "text/plain" }, body: Buffer.from(content) });
  if (authorizations.length > 0) return text(401, "Server failed to authenticate the request.");
  return log === undefined ? text(404, "The specified blob does not exist.") : text(200, log);
}

export function read({ method, url, headers, rawHeaders }, received) {
  const { pathname, searchParams } = new URL(url, "http://localhost");
  const bytes = headers["content-encoding"] === "gzip" ? gunzipSync(received) : received;
  // `headers` would hide a second Authorization header.
  const authorizations = rawHeaders.filter(
    (_, at) => at % 2 === 1 && rawHeaders[at - 1].toLowerCase() === "authorization",
  );
  const credential = /^(?:token|bearer) (.+)$/i.exec(authorizations[0] ?? "")?.[1];
  const json = pathname.startsWith("/api/") ? parseJson(bytes) : undefined;
  return {
    method,
    path: pathname,
    query: Object.fromEntries(searchParams),
    headers,
    authorizations,
    credential,
    bytes,
    json,
  };
}

function parseJson(bytes) {
  try {
    return JSON.parse(bytes.toString() || "{}") ?? {};
  } catch {
    return undefined;
  }
}

function send(world, response, reply) {
  const { status, headers, body } = encode(world, reply);
  response.writeHead(status, headers).end(body);
}

export function encode(world, { status, headers, body }) {
  const isJson = body !== undefined && !Buffer.isBuffer(body);
  const type = isJson && { "content-type": "application/json; charset=utf-8" };
  const date = new Date(world.now()).toUTCString();
  return { status, headers: { date, ...type, ...headers }, body: isJson ? JSON.stringify(body) : body };
}
