import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from "node:http";
import { connect, isIP } from "node:net";
import type { Duplex } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Client } from "undici";
import { messageOf } from "../../core/errors.js";
import { endToEnd, loginIn } from "./headers.js";
import { type Address, addressOf, allowedBy, entryFor, inUrl, isLoopback, placeOf } from "./hosts.js";
import { type Env, proxyFor } from "./proxy.js";
import { dispatcherFor } from "./proxy-agents.js";

export interface FilterOptions {
  allowed: string[];
  /** Ralph's own environment, which may name a further proxy. */
  env: Env;
  onRefused(entry: string): void;
}

class RefusedError extends Error {}

/** An HTTP proxy that reaches only the allowed hosts. It does not look into what is sent to them. */
export class Filter {
  readonly server: Server;
  private readonly direct = dispatcherFor(() => undefined);
  private readonly proxied = dispatcherFor((server) => proxyFor(server, this.options.env));

  constructor(private readonly options: FilterOptions) {
    this.server = createServer({ requestTimeout: 0 }, (request, response) => {
      this.relay(request, response).catch((error: unknown) => {
        if (response.headersSent) response.destroy();
        else response.writeHead(statusOf(error), { "content-type": "text/plain" }).end(`${messageOf(error)}\n`);
      });
    });
    this.server.on("connect", (request: IncomingMessage, client: Duplex, head: Buffer) => {
      client.on("error", () => client.destroy());
      this.tunnel(request, client, head).catch((error: unknown) => {
        const status = statusOf(error);
        client.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n${messageOf(error)}\n`);
      });
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.direct.destroy(), this.proxied.destroy()]);
  }

  private async tunnel(request: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    const url = new URL(`https://${request.url}`);
    const { address, proxy } = await this.check(url);
    const server = proxy ? await throughProxy(new URL(proxy), url) : await connected(address);
    client.write("HTTP/1.1 200 Connection established\r\n\r\n");
    server.write(head);
    join(client, server);
  }

  private async relay(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "");
    const { address, proxy } = await this.check(url);
    const reply = await (proxy ? this.proxied : this.direct).request({
      origin: `${url.protocol}//${inUrl(address.host)}:${address.port}`,
      ...{ path: url.pathname + url.search, method: request.method as "GET", headersTimeout: 0, bodyTimeout: 0 },
      headers: { ...endToEnd(request.headers), host: url.host },
      body: request.headers["content-length"] || request.headers["transfer-encoding"] ? request : null,
    });
    // If it is dropped unread, its error must not end the process.
    reply.body.on("error", () => undefined);
    response.writeHead(reply.statusCode, endToEnd(reply.headers));
    await pipeline(reply.body, response);
  }

  /** A name that is refused is not looked up, since a question to a name server can carry data too. */
  private async check(url: URL): Promise<{ address: Address; proxy?: string }> {
    const address = addressOf(url);
    const how = allowedBy(this.options.allowed, address);
    if (!how) throw this.refuse(address);
    const proxy = isLoopback(address.host) ? undefined : proxyFor(url, this.options.env);
    if (proxy || how === "name") return { address, proxy };
    // Under a wildcard a stranger may have a name, and point it anywhere. The address that is checked is the one used.
    const { address: host } = await lookup(address.host, { verbatim: false });
    const place = placeOf(host);
    if (place === "metadata" || (place === "machine" && !(await isLocalName(address.host)))) throw this.refuse(address);
    return { address: { ...address, host } };
  }

  private refuse(address: Address): RefusedError {
    const entry = entryFor(address);
    this.options.onRefused(entry);
    return new RefusedError(`Ralph's network is closed, and ${entry} is not in allowed-hosts.`);
  }
}

/** Whether it is the machine, and no name server, that says where a name leads. */
async function isLocalName(host: string): Promise<boolean> {
  if (isIP(host) || /(?:^|\.)localhost$/.test(host)) return true;
  const hosts = await readFile("/etc/hosts", "utf8").catch(() => "");
  return hosts.toLowerCase().replace(/#.*/g, "").split(/\s+/).includes(host);
}

export async function connected({ host, port }: Address): Promise<Duplex> {
  const socket = connect({ host, port, allowHalfOpen: true, noDelay: true });
  await once(socket, "connect");
  return socket;
}

/** Passes bytes both ways, until either side is gone. */
export function join(one: Duplex, other: Duplex): void {
  const end = (): void => [one, other].forEach((side) => side.destroy());
  Promise.all([pipeline(one, other), pipeline(other, one)]).then(end, end);
}

async function throughProxy(proxy: URL, { hostname, port }: URL): Promise<Duplex> {
  const path = `${hostname}:${port || 443}`;
  const headers = { host: path, ...loginIn(proxy, "proxy-authorization") };
  const client = new Client(proxy.origin);
  const { statusCode, socket } = await client.connect({ path, headers }).finally(() => void client.close());
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new Error(`The machine's own proxy answered with status ${statusCode}.`);
}

function statusOf(error: unknown): number {
  return error instanceof RefusedError ? 403 : 502;
}
