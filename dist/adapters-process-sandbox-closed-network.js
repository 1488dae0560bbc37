import {
  endToEnd,
  loginIn
} from "./adapters-network-headers.js";
import {
  REGISTRIES,
  addressOf,
  allowedBy,
  entryFor,
  inUrl,
  isLoopback,
  listeningPorts,
  listeningSockets,
  placeOf,
  splitHost
} from "./adapters-network-hosts.js";
import "./package-picomatch.js";
import {
  removeFolder
} from "./adapters-process-scratch.js";
import "./package-execa.js";
import "./adapters-process-paths.js";
import {
  dispatcherFor
} from "./adapters-network-proxy-agents.js";
import {
  require_undici
} from "./package-undici.js";
import {
  proxyFor
} from "./adapters-network-proxy.js";
import {
  messageOf
} from "./core-errors.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/adapters/process/sandbox/closed-network.ts
import { once as once2 } from "node:events";
import { closeSync, mkdtempSync, openSync } from "node:fs";
import { createServer as createServer2 } from "node:net";
import path from "node:path";

// src/adapters/network/filter.ts
var import_undici = __toESM(require_undici(), 1);
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, STATUS_CODES } from "node:http";
import { connect, isIP } from "node:net";
import { pipeline } from "node:stream/promises";
var RefusedError = class extends Error {
};
var Filter = class {
  constructor(options) {
    this.options = options;
    this.server = createServer({ requestTimeout: 0 }, (request, response) => {
      this.relay(request, response).catch((error) => {
        if (response.headersSent) response.destroy();
        else response.writeHead(statusOf(error), { "content-type": "text/plain" }).end(`${messageOf(error)}
`);
      });
    });
    this.server.on("connect", (request, client, head) => {
      client.on("error", () => client.destroy());
      this.tunnel(request, client, head).catch((error) => {
        const status = statusOf(error);
        client.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r
connection: close\r
\r
${messageOf(error)}
`);
      });
    });
  }
  options;
  server;
  direct = dispatcherFor(() => void 0);
  proxied = dispatcherFor((server) => proxyFor(server, this.options.env));
  async close() {
    await Promise.all([this.direct.destroy(), this.proxied.destroy()]);
  }
  async tunnel(request, client, head) {
    const url = new URL(`https://${request.url}`);
    const { address, proxy } = await this.check(url);
    const server = proxy ? await throughProxy(new URL(proxy), url) : await connected(address);
    client.write("HTTP/1.1 200 Connection established\r\n\r\n");
    server.write(head);
    join(client, server);
  }
  async relay(request, response) {
    const url = new URL(request.url ?? "");
    const { address, proxy } = await this.check(url);
    const reply = await (proxy ? this.proxied : this.direct).request({
      origin: `${url.protocol}//${inUrl(address.host)}:${address.port}`,
      ...{ path: url.pathname + url.search, method: request.method, headersTimeout: 0, bodyTimeout: 0 },
      headers: { ...endToEnd(request.headers), host: url.host },
      body: request.headers["content-length"] || request.headers["transfer-encoding"] ? request : null
    });
    reply.body.on("error", () => void 0);
    response.writeHead(reply.statusCode, endToEnd(reply.headers));
    await pipeline(reply.body, response);
  }
  /** A name that is refused is not looked up, since a question to a name server can carry data too. */
  async check(url) {
    const address = addressOf(url);
    const how = allowedBy(this.options.allowed, address);
    if (!how) throw this.refuse(address);
    const proxy = isLoopback(address.host) ? void 0 : proxyFor(url, this.options.env);
    if (proxy || how === "name") return { address, proxy };
    const { address: host } = await lookup(address.host, { verbatim: false });
    const place = placeOf(host);
    if (place === "metadata" || place === "machine" && !await isLocalName(address.host)) throw this.refuse(address);
    return { address: { ...address, host } };
  }
  refuse(address) {
    const entry = entryFor(address);
    this.options.onRefused(entry);
    return new RefusedError(`Ralph's network is closed, and ${entry} is not in allowed-hosts.`);
  }
};
async function isLocalName(host) {
  if (isIP(host) || /(?:^|\.)localhost$/.test(host)) return true;
  const hosts = await readFile("/etc/hosts", "utf8").catch(() => "");
  return hosts.toLowerCase().replace(/#.*/g, "").split(/\s+/).includes(host);
}
async function connected({ host, port }) {
  const socket = connect({ host, port, allowHalfOpen: true, noDelay: true });
  await once(socket, "connect");
  return socket;
}
function join(one, other) {
  const end = () => [one, other].forEach((side) => side.destroy());
  Promise.all([pipeline(one, other), pipeline(other, one)]).then(end, end);
}
async function throughProxy(proxy, { hostname, port }) {
  const path2 = `${hostname}:${port || 443}`;
  const headers = { host: path2, ...loginIn(proxy, "proxy-authorization") };
  const client = new import_undici.Client(proxy.origin);
  const { statusCode, socket } = await client.connect({ path: path2, headers }).finally(() => void client.close());
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new Error(`The machine's own proxy answered with status ${statusCode}.`);
}
function statusOf(error) {
  return error instanceof RefusedError ? 403 : 502;
}

// src/adapters/process/sandbox/closed-network.ts
var INSIDE = "/dev/.ralph-network";
var PROXY = { host: "127.0.0.1", port: 61128 };
var OWN_HOSTS = "localhost,127.0.0.1,::1,0.0.0.0";
var FORWARDER = `
const fs = require("node:fs");
const net = require("node:net");
process.title = "ralph-network";
const listen = ({ host, port, socket }) => new Promise((resolve) => {
  const options = { allowHalfOpen: true, noDelay: true };
  net.createServer(options, (near) => {
    const far = net.connect({ ...options, path: socket });
    near.on("error", () => far.destroy()).pipe(far).on("error", () => near.destroy()).pipe(near);
  }).on("error", resolve).listen(port, host, resolve);
});
Promise.all(JSON.parse(process.argv[1]).map(listen)).then(() => {
  fs.writeSync(1, "ready");
  fs.closeSync(1);
  // Node aborts if a connection gets that descriptor.
  fs.openSync("/dev/null", "w");
});`;
var START = `[ "$(NODE_OPTIONS= "$1" -e "$2" "$3" </dev/null 2>/dev/null &)" = ready ] ||
  { echo "Ralph could not start $1 in the sandbox, to reach its proxy." >&2; exit 1; }
shift 3; exec "$@"`;
var ClosedNetwork = class {
  constructor(options) {
    this.options = options;
  }
  options;
  async open(launch, scratch) {
    const allowed = [...REGISTRIES, ...this.options.allowedHosts, ...launch.reaches ?? []];
    const filter = new Filter({ allowed, env: this.options.env, onRefused: (host) => launch.onRefusedHost?.(host) });
    const services = loopbackServices(allowed);
    const servers = [filter.server, ...services.map(passingTo)];
    const folder = mkdtempSync(path.join(scratch.root, "network-"));
    const descriptor = openSync(folder, "r");
    const connections = /* @__PURE__ */ new Set();
    for (const [index, server] of servers.entries()) {
      server.on(
        "connection",
        (socket) => connections.add(socket.on("close", () => connections.delete(socket)))
      );
      await once2(server.listen(`/proc/self/fd/${descriptor}/${index}`), "listening");
    }
    const forwards = [PROXY, ...services].flatMap(
      ({ host, port }, index) => (host === "localhost" ? ["127.0.0.1", "::1"] : [host]).map((host2) => ({
        host: host2,
        port,
        socket: `${INSIDE}/${index}`
      }))
    );
    return {
      arguments: ["--unshare-net"],
      env: proxyVariables,
      prefix: (shell) => [shell, "-c", START, "sh", process.execPath, FORWARDER, JSON.stringify(forwards)],
      readable: [process.execPath],
      // Name servers and databases listen on these too. Nix's tools do nothing without their daemon.
      sockets: listeningSockets().filter((file) => !file.startsWith("/nix/")),
      arrange: (view) => view.put(INSIDE, folder),
      async close() {
        for (const server of servers) server.close();
        for (const socket of connections) socket.destroy();
        closeSync(descriptor);
        await Promise.all([filter.close(), removeFolder(folder)]);
      }
    };
  }
};
function loopbackServices(allowed) {
  return allowed.map(splitHost).filter(({ host }) => isLoopback(host)).flatMap(({ host, port }) => (port ? [port] : listeningPorts()).map((port2) => ({ host, port: port2 })));
}
function passingTo(address) {
  return createServer2({ allowHalfOpen: true }, (client) => {
    client.on("error", () => client.destroy());
    connected(address).then(
      (server) => join(client, server),
      () => client.destroy()
    );
  });
}
function proxyVariables(env) {
  const url = `http://${PROXY.host}:${PROXY.port}`;
  const java = [
    ...["http", "https"].map((scheme) => `-D${scheme}.proxyHost=${PROXY.host} -D${scheme}.proxyPort=${PROXY.port}`),
    "-Daether.connector.http.useSystemProperties=true"
  ];
  const names = ["http_proxy", "https_proxy", "all_proxy", "npm_config_proxy", "npm_config_https_proxy"];
  return Object.fromEntries([
    ...[...names, "YARN_HTTP_PROXY", "YARN_HTTPS_PROXY"].flatMap(
      (name) => [name, name.toUpperCase()].map((one) => [one, url])
    ),
    ...["no_proxy", "NO_PROXY"].map((name) => [name, OWN_HOSTS]),
    ...["MAVEN_OPTS", "GRADLE_OPTS", "SBT_OPTS"].map((name) => [name, [env[name] ?? "", ...java].join(" ").trim()]),
    ["NODE_USE_ENV_PROXY", "1"]
  ]);
}
export {
  ClosedNetwork
};
