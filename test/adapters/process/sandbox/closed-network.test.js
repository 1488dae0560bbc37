import { afterEach, expect, test } from "@jest/globals";
import { execFileSync } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { ClosedNetwork } from "../../../../src/adapters/process/sandbox/closed-network.js";
import { useProxy } from "../../../support/proxy.js";
import { describeSandboxed } from "../../../support/sandbox.js";
import { useServers } from "../../../support/server.js";
import { createWorld, temporaryFolder, TOKEN } from "../world.js";

const startServer = useServers();
const startProxy = useProxy();
const launchers = [];
afterEach(() => Promise.all(launchers.splice(0).map((launcher) => launcher.close())));

const CURL = "curl --silent --show-error --max-time 20";
/** A second loopback address, which is not among those that a child reaches without the proxy. */
const OTHER = { host: "127.0.0.2", port: 0 };

/** The network is open unless `allowedHosts` is given. */
function open({ allowedHosts, env = {}, ...options } = {}) {
  const world = createWorld();
  const network = allowedHosts && new ClosedNetwork({ allowedHosts, env });
  const launcher = world.launcher({ sandbox: { ...world.options().sandbox, network }, env, ...options });
  launchers.push(launcher);
  const refused = [];
  const sh = (script, launch) => launcher.sh(script, { onRefusedHost: (host) => refused.push(host), ...launch });
  return { world, launcher, sh, refused };
}

describeSandboxed("a closed network", () => {
  test.each(["worker", "reviewer", "gate"])(
    "keeps a %s from the machine's servers, with or without the proxy",
    async (party) => {
      const [local, other] = [await startServer(), await startServer(undefined, OTHER)];
      const { sh, refused } = open({ allowedHosts: [] });
      const ways = ["", "--noproxy '*'", "--noproxy ''", "--noproxy '' --proxytunnel"];
      const { out } = await sh(
        ways.flatMap((way) => [local, other].map(({ url }) => `${CURL} ${way} ${url}`)).join("\n"),
        { party },
      );

      expect([local.seen, other.seen]).toEqual([[], []]);
      expect(new Set(refused)).toEqual(new Set([`127.0.0.1:${local.port}`, `127.0.0.2:${other.port}`]));
      expect(out).toContain(`127.0.0.2:${other.port} is not in allowed-hosts`);
    },
  );

  test("an open one does not", async () => {
    const { url } = await startServer();
    expect((await open().sh(`${CURL} ${url}`)).out).toBe("hello");
  });

  test("has only a loopback interface, on which a test's own server works", async () => {
    const serve = `require("http").createServer((_, r) => r.end("own")).listen(3000, () => console.log("up"))`;
    const script = `'${process.execPath}' -e '${serve}' | { read up; ${CURL} http://localhost:3000; echo; grep -c : /proc/net/dev; pkill -f 'listen.3000.*[u]p'; }`;
    const { launcher } = open({ allowedHosts: [] });
    const { out } = await launcher.sh('eval "$SCRIPT"', { env: { SCRIPT: script } });
    expect(out).toBe("own\n1");
  });

  test.each([(port) => `localhost:${port}`, () => "127.0.0.1"])(
    "passes a listed loopback service on, to clients that know no proxy",
    async (entry) => {
      const { url, port } = await startServer();
      const { sh } = open({ allowedHosts: [entry(port)] });
      expect((await sh(`${CURL} --noproxy '*' ${url} http://localhost:${port}`)).out).toBe("hello\nhello");
    },
  );

  test("passes requests and tunnels to a host under a wildcard, whole", async () => {
    const { url, seen } = await startServer(({ body }, response) => response.end(`${body.length}\n`), OTHER);
    const { sh } = open({ allowedHosts: ["127.0.*.2"] });
    const send = `head -c 3000000 /dev/zero | ${CURL} --data-binary @-`;
    expect((await sh(`${send} ${url}/a?b; ${send} --proxytunnel ${url}/c`)).out).toBe("3000000\n3000000");
    expect(seen).toMatchObject([{ url: "/a?b", headers: { host: url.slice(7) } }, { url: "/c" }]);
  });

  test("reaches registries and listed names through the machine's own proxy, which never hears of the others", async () => {
    const [proxy, { port }] = [await startProxy("user:word"), await startServer()];
    const uri = `http://user:word@${proxy.host}`;
    const { sh, refused } = open({ allowedHosts: ["*.example.test"], env: { http_proxy: uri, https_proxy: uri } });
    const urls = [
      `http://pypi.org:${port}/`,
      `--proxytunnel http://a.example.test:${port}/`,
      `http://other.test:${port}/`,
    ];
    const { out } = await sh(urls.map((url) => `${CURL} ${url}`).join("\n"));

    expect(out).toMatch(/^hello\nhello\nRalph's network is closed/);
    expect(proxy.seen).toEqual([`GET http://pypi.org:${port}/`, `CONNECT a.example.test:${port}`]);
    expect(refused).toEqual([`other.test:${port}`]);
  });

  test("lets one child reach what its launch names, and not the next", async () => {
    const { url, port } = await startServer();
    const { sh } = open({ allowedHosts: [] });
    expect((await sh(`${CURL} ${url}`, { reaches: [`127.0.0.1:${port}`] })).out).toBe("hello");
    expect((await sh(`${CURL} ${url}`)).exit.code).toBe(7);
  });

  test("adds the proxy to Java's options, and gives back none that was withheld", async () => {
    const env = { MAVEN_OPTS: "-Xmx1g", GRADLE_OPTS: `-Dkey=${TOKEN}` };
    const { out } = await open({ allowedHosts: [], env }).sh('echo "$MAVEN_OPTS"; echo "$GRADLE_OPTS"');
    expect(out).toMatch(/^-Xmx1g -Dhttp.proxyHost.*\n-Dhttp.proxyHost.*$/);
  });

  test("leaves a command its input, its exit code and its own children to wait for", async () => {
    const { sh } = open({ allowedHosts: [] });
    expect(await sh("cat; true & wait; exit 4", { input: "prompt" })).toMatchObject({
      out: "prompt",
      exit: { code: 4 },
    });
  });
});

describeSandboxed("the machine's sockets", () => {
  const connect = (path) => `${CURL} --unix-socket '${path}' http://localhost/`;

  test.each([
    ["open", "/tmp"],
    ["open", "/var/tmp"],
    ["closed", "/tmp"],
  ])(
    "on a network that is %s, those in %s are out of reach, by any path, and its files are not",
    async (mode, parent) => {
      const folder = temporaryFolder(parent);
      const sockets = [`${folder}-diagnostic`, `${folder}/socket`];
      const servers = await Promise.all(sockets.map((path) => startServer(undefined, { path })));
      execFileSync("sh", ["-c", 'echo file > "$0/file"', folder]);
      const { sh } = open({ allowedHosts: mode === "closed" ? [] : undefined });
      const tries = sockets.flatMap((path) => [path, path.replace("/tmp", "/tmp/.ralph-host")]).map(connect);
      // On standard input, because a path that the command line names is mounted in another way.
      const results = [
        await sh("sh", { input: [...tries, `cat ${folder}/file`].join("\n") }),
        await sh([...tries, `cat ${folder}/file`].join("\n")),
      ];

      expect(servers.map(({ seen }) => seen)).toEqual([[], []]);
      expect(results.map(({ out }) => out)).toEqual(["file", "file"]);
    },
  );

  test("a named pipe at the top of /tmp is no pipe inside", async () => {
    const pipe = `${temporaryFolder("/tmp")}-pipe`;
    execFileSync("mkfifo", [pipe]);
    const { out } = await open()
      .sh(`test -p ${pipe} || echo covered`)
      .finally(() => execFileSync("rm", [pipe]));
    expect(out).toBe("covered");
  });

  test("those that come and go meanwhile keep no child from starting", async () => {
    const folder = temporaryFolder("/tmp");
    let isOver = false;
    const churn = (async () => {
      for (let count = 0; count < 200 && !isOver; count++) {
        const server = createServer().listen(`${folder}/${count}`);
        await sleep(5);
        server.close();
      }
    })();
    const { sh } = open();
    for (let count = 0; count < 10; count++) expect((await sh("true")).exit).toEqual({ how: "exited", code: 0 });
    isOver = true;
    await churn;
  });

  test("one in writable-paths works", async () => {
    const path = `${temporaryFolder("/tmp")}/socket`;
    await startServer(undefined, { path });
    expect((await open({ writable: [path], allowedHosts: [] }).sh(connect(path))).out).toBe("hello");
  });
});
