import { afterEach } from "@jest/globals";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/**
 * Gives `startServer(respond, where)`: an HTTP server on loopback, or on a socket's path, that ends with the test.
 * `seen` has each request. `respond` gets it with its response, and by default says hello.
 */
export function useServers() {
  const servers = [];
  afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

  return async function startServer(
    respond = (_, response) => response.end("hello\n"),
    where = { host: "127.0.0.1", port: 0 },
  ) {
    const seen = [];
    const server = createServer(async (request, response) => {
      const { method, url, headers } = request;
      seen.push({ method, url, headers, body: await text(request) });
      await respond(seen.at(-1), response);
    });
    servers.push(server);
    await once(server.listen(where), "listening");
    const { port } = server.address();
    return { seen, port, url: `http://${where.host}:${port}` };
  };
}
