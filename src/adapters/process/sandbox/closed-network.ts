import { once } from "node:events";
import { closeSync, mkdtempSync, openSync } from "node:fs";
import { createServer, type Server, type Socket } from "node:net";
import path from "node:path";
import { connected, Filter, join } from "../../network/filter.js";
import { type Address, isLoopback, REGISTRIES, splitHost } from "../../network/hosts.js";
import type { Launch } from "../launcher.js";
import type { Env } from "../options.js";
import { removeFolder, type Scratch } from "../scratch.js";
import type { Addition } from "./addition.js";
import { listeningPorts, listeningSockets } from "./sockets.js";

const INSIDE = "/dev/.ralph-network";
/** Above the ports that Linux hands out by itself, and none that a test's own server is likely to want. */
const PROXY = { host: "127.0.0.1", port: 61128 };
const OWN_HOSTS = "localhost,127.0.0.1,::1,0.0.0.0";

/** Runs in the sandbox. It passes each address on to a socket of Ralph's, and closes its output when it is ready. */
const FORWARDER = `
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

const START = `[ "$(NODE_OPTIONS= "$1" -e "$2" "$3" </dev/null 2>/dev/null &)" = ready ] ||
  { echo "Ralph could not start $1 in the sandbox, to reach its proxy." >&2; exit 1; }
shift 3; exec "$@"`;

/** Gives each child a network of its own, with one way out. */
export class ClosedNetwork {
  constructor(private readonly options: { allowedHosts: string[]; env: Env }) {}

  async open(launch: Pick<Launch, "reaches" | "onRefusedHost">, scratch: Scratch): Promise<Addition> {
    const allowed = [...REGISTRIES, ...this.options.allowedHosts, ...(launch.reaches ?? [])];
    const filter = new Filter({ allowed, env: this.options.env, onRefused: (host) => launch.onRefusedHost?.(host) });
    const services = loopbackServices(allowed);
    const servers = [filter.server, ...services.map(passingTo)];

    const folder = mkdtempSync(path.join(scratch.root, "network-"));
    // A socket's path may have only about 100 bytes, so the folder is named by a descriptor.
    const descriptor = openSync(folder, "r");
    const connections = new Set<Socket>();
    for (const [index, server] of servers.entries()) {
      server.on("connection", (socket: Socket) =>
        connections.add(socket.on("close", () => connections.delete(socket))),
      );
      await once(server.listen(`/proc/self/fd/${descriptor}/${index}`), "listening");
    }
    const forwards = [PROXY, ...services].flatMap(({ host, port }, index) =>
      (host === "localhost" ? ["127.0.0.1", "::1"] : [host]).map((host) => ({
        host,
        port,
        socket: `${INSIDE}/${index}`,
      })),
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
      },
    };
  }
}

/** They get the same port inside, because a database's client knows nothing of proxies. */
function loopbackServices(allowed: string[]): Address[] {
  return allowed
    .map(splitHost)
    .filter(({ host }) => isLoopback(host))
    .flatMap(({ host, port }) => (port ? [port] : listeningPorts()).map((port) => ({ host, port })));
}

function passingTo(address: Address): Server {
  return createServer({ allowHalfOpen: true }, (client) => {
    client.on("error", () => client.destroy());
    connected(address).then(
      (server) => join(client, server),
      () => client.destroy(),
    );
  });
}

/** Java's tools read no variable for a proxy, and JAVA_TOOL_OPTIONS would make every JVM print a line. */
function proxyVariables(env: Env): Record<string, string> {
  const url = `http://${PROXY.host}:${PROXY.port}`;
  const java = [
    ...["http", "https"].map((scheme) => `-D${scheme}.proxyHost=${PROXY.host} -D${scheme}.proxyPort=${PROXY.port}`),
    "-Daether.connector.http.useSystemProperties=true",
  ];
  const names = ["http_proxy", "https_proxy", "all_proxy", "npm_config_proxy", "npm_config_https_proxy"];
  return Object.fromEntries([
    ...[...names, "YARN_HTTP_PROXY", "YARN_HTTPS_PROXY"].flatMap((name) =>
      [name, name.toUpperCase()].map((one) => [one, url]),
    ),
    ...["no_proxy", "NO_PROXY"].map((name) => [name, OWN_HOSTS]),
    ...["MAVEN_OPTS", "GRADLE_OPTS", "SBT_OPTS"].map((name) => [name, [env[name] ?? "", ...java].join(" ").trim()]),
    ["NODE_USE_ENV_PROXY", "1"],
  ]) as Record<string, string>;
}
