import { afterEach, expect, jest, test } from "@jest/globals";
import { once } from "node:events";
import { request } from "node:http";
import { useServers } from "../../support/server.js";

// No test may ask a name server.
const lookup = jest.fn();
jest.unstable_mockModule("node:dns/promises", () => ({ lookup }));
const { Filter } = await import("../../../src/adapters/network/filter.js");

const startServer = useServers();
let filter;
afterEach(async () => {
  filter.server.close();
  await filter.close();
  lookup.mockReset();
});

async function get(allowed, url) {
  const refused = [];
  filter = new Filter({ allowed, env: {}, onRefused: (host) => refused.push(host) });
  await once(filter.server.listen(0, "127.0.0.1"), "listening");
  const sent = request({ host: "127.0.0.1", port: filter.server.address().port, path: url, agent: false }).end();
  const [response] = await once(sent, "response");
  return { status: response.resume().statusCode, refused };
}

test.each(["127.0.0.1", "::ffff:127.0.0.1"])(
  "a name under a wildcard that a name server points at %s is refused",
  async (address) => {
    const { port, seen } = await startServer();
    lookup.mockResolvedValue({ address });
    expect(await get(["*.example.test"], `http://a.example.test:${port}/`)).toEqual({
      status: 403,
      refused: [`a.example.test:${port}`],
    });
    expect(seen).toEqual([]);
  },
);

test("one that the machine itself points there passes", async () => {
  const { port } = await startServer();
  lookup.mockResolvedValue({ address: "127.0.0.1" });
  expect(await get(["*.localhost"], `http://a.localhost:${port}/`)).toEqual({ status: 200, refused: [] });
});

test("a name that is not listed is not looked up", async () => {
  expect((await get([], "http://secret.example.test/")).status).toBe(403);
  expect(lookup).not.toHaveBeenCalled();
});

test("a header that HTTP does not allow is left out", async () => {
  const { url, port } = await startServer((_, { socket }) =>
    socket.end("HTTP/1.1 200 OK\r\nx-a: 日本é\r\ncontent-length: 0\r\n\r\n"),
  );
  expect((await get([`localhost:${port}`], url)).status).toBe(200);
});
