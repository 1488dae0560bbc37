import { afterEach, expect, test } from "@jest/globals";
import { execa } from "execa";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer as createPlainServer } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { useClone } from "../support/clone.js";
import { useProxy } from "../support/proxy.js";
import { useRepository } from "../support/repository.js";

const setUp = useRepository();
const clone = useClone();
const startProxy = useProxy();
const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));

const apiRequests = ({ requests }) => requests.filter(({ kind }) => ["rest", "graphql"].includes(kind));
const toApi = ({ seen }) => seen.filter((line) => line.includes("/api/"));

/** The variables that put the stand-in's API behind TLS. */
async function overTls(github, folder) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(folder, name));
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  await execa("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, "-keyout", key, "-out", cert]);
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
    const onward = connect(new URL(github.url).port, "127.0.0.1").on("error", () => socket.destroy());
    socket
      .on("error", () => onward.destroy())
      .pipe(onward)
      .pipe(socket);
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const api = `https://localhost:${server.address().port}/api`;
  return { GITHUB_API_URL: `${api}/v3`, GITHUB_GRAPHQL_URL: `${api}/graphql`, NODE_EXTRA_CA_CERTS: cert };
}

test("every request of a job goes through the proxy, an App's and a log's too, and its password is not shown", async () => {
  const repo = await setUp({
    worker: ['echo "$http_proxy"; echo bad > a.txt', "echo new > a.txt"],
    workflows: [{ command: "grep new a.txt || { echo 'error: not renewed'; exit 1; }" }],
  });
  const { appId, privateKey } = await repo.github.createApp();
  const proxy = await startProxy("runner:sesame");
  const env = { http_proxy: `http://runner:sesame@${proxy.host}` };
  const job = await repo.run(undefined, { env, inputs: { "app-id": String(appId), "private-key": privateKey } });

  expect(job.outputs.outcome).toBe("merged");
  expect(toApi(proxy)).toHaveLength(apiRequests(repo.github).length);
  expect(repo.prompts("worker")[1]).toContain("not renewed");
  expect(proxy.seen.filter((line) => !line.includes("/api/") && !line.includes(repo.github.cloneUrl))).not.toEqual([]);
  expect(job.log + job.summary + JSON.stringify(repo.github.pulls())).not.toContain("sesame");
});

test("HTTPS goes through a tunnel, unless NO_PROXY names the server", async () => {
  const repo = await setUp();
  const proxy = await startProxy("runner:p@ss word");
  const env = { ...(await overTls(repo.github, repo.shared)), HTTPS_PROXY: `runner:p%40ss%20word@${proxy.host}` };
  const list = async (more) => (await repo.sweep({ env: { ...env, ...more }, inputs: { mode: "list" } })).outputs;
  expect([(await list({ NO_PROXY: "a.test, localhost" })).issues, proxy.seen]).toEqual(["[1]", []]);
  expect((await list()).issues).toBe("[1]");
  expect(proxy.seen[0]).toMatch(/^CONNECT localhost:/);
});

test.each([
  ["a wrong password", (host) => `http://runner:mistyped@${host}`, /proxy.*407/i],
  ["another kind of proxy", (host) => `socks5://runner:mistyped@${host}`, /HTTPS_PROXY is not the address/],
])("%s is named as the cause", async (_, address, cause) => {
  const repo = await setUp();
  const proxy = await startProxy("runner:sesame");
  const job = await repo.run(undefined, {
    env: { ...(await overTls(repo.github, repo.shared)), HTTPS_PROXY: address(proxy.host) },
  });
  expect([job.outputs.outcome, job.log]).toEqual(["failed", expect.stringMatching(cause)]);
  expect(job.log + job.summary).not.toContain("mistyped");
});

test("a proxy that hangs up is an outage, and is not asked without end", async () => {
  const repo = await setUp();
  let connections = 0;
  const server = createPlainServer((socket) => socket.once("data", () => socket.destroy(void connections++)));
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const env = { ...(await overTls(repo.github, repo.shared)), HTTPS_PROXY: `127.0.0.1:${server.address().port}` };
  const job = await repo.run(undefined, { env });
  expect([job.outputs.outcome, job.log]).toEqual(["waiting", expect.stringContaining("the proxy did not answer")]);
  expect(connections).toBeLessThan(20);
});

test("the terminal uses the proxy", async () => {
  const here = await clone();
  const proxy = await startProxy();
  const env = { HTTP_PROXY: `http://${proxy.host}` };
  expect((await here.ralph(["doctor"], { env })).stderr).toBe("");
  expect((await here.run(["Renew a.txt", "--pr"], { env })).code).toBe(0);
  expect(toApi(proxy)).toHaveLength(apiRequests(here.github).length);
});
