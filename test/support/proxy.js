import { afterEach } from "@jest/globals";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

/** Gives `startProxy(login)`: a proxy on loopback that reaches only loopback. `seen` has each request's method and target. */
export function useProxy() {
  const closers = [];
  afterEach(() => closers.splice(0).forEach((close) => close()));

  return async function startProxy(login) {
    const seen = [];
    const admits = ({ method, url, headers }) => {
      seen.push(`${method} ${url}`);
      return !login || headers["proxy-authorization"] === `Basic ${btoa(login)}`;
    };
    const server = createServer((incoming, reply) => {
      if (!admits(incoming)) return void reply.writeHead(407, { "proxy-authenticate": 'Basic realm="proxy"' }).end();
      const { port, pathname, search } = new URL(incoming.url);
      const { method, headers } = incoming;
      const onward = request({ host: "127.0.0.1", port, path: pathname + search, method, headers }, (answer) =>
        answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
      );
      incoming.pipe(onward.on("error", () => reply.destroy()));
    });
    server.on("connect", (incoming, socket) => {
      socket.on("error", () => {});
      if (!admits(incoming)) return void socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
      const onward = connect(Number(incoming.url.split(":").at(-1)), "127.0.0.1", () => {
        socket.write("HTTP/1.1 200 OK\r\n\r\n");
        socket.pipe(onward).pipe(socket);
      });
      onward.on("error", () => socket.destroy());
    });
    server.on("connection", (socket) => closers.push(() => socket.destroy()));
    closers.push(() => server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    return { seen, host: `127.0.0.1:${server.address().port}` };
  };
}
