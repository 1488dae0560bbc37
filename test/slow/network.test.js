import { expect, test } from "@jest/globals";
import { useSandboxedRepository } from "../support/leaks.js";
import { testSandboxed } from "../support/sandbox.js";
import { useServers } from "../support/server.js";
import { useTerminal } from "../support/terminal.js";

const setUp = useSandboxedRepository();
const openTerminal = useTerminal();
const startServer = useServers();
const CONFIG = ".ralph/config.yml";
const SANDBOXED = { env: { RALPH_SANDBOX: "required" } };

const startOther = () => startServer(undefined, { host: "127.0.0.2", port: 0 });
const get = ({ url }) => `curl --silent --show-error --fail --max-time 20 ${url}`;

testSandboxed("a refused host is named to the worker and in the status, with a line that allows it", async () => {
  const [server, byWorker] = [await startOther(), await startOther()];
  const repo = await setUp({
    worker: [`echo 1 > a.txt; ${get(byWorker)} || true`, "echo $CALL > a.txt"],
    inputs: { network: "closed", gates: get(server), "max-iterations": "2" },
  });
  const { outputs, log } = await repo.run();
  const hosts = [byWorker, server].map(({ port }) => `127.0.0.2:${port}`);

  expect([outputs.outcome, server.seen, byWorker.seen]).toEqual(["exhausted", [], []]);
  expect(repo.prompts("worker")[1]).toContain(`refused ${hosts.join(", ")}. To allow them`);
  expect(log).toContain(`refused ${hosts[1]}. To allow it, add that as a line to allowed-hosts.`);
  expect(repo.status()).toContain(`allowed-hosts: |\n  ${hosts.join("\n  ")}\n`);

  const resumed = await repo.run(await repo.maintainer.comment(1, "/ralph resume"), {
    inputs: { "allowed-hosts": hosts[1] },
  });
  expect(resumed.outputs.outcome).toBe("merged");
  expect(repo.status()).not.toContain("allowed-hosts");
});

testSandboxed(
  "a setup that needs a refused host ends the run before a worker is paid, and names the host",
  async () => {
    const server = await startOther();
    const repo = await setUp({ inputs: { network: "closed", setup: get(server) } });
    expect([(await repo.run()).outputs.outcome, repo.prompts("worker")]).toEqual(["failed", []]);
    expect(repo.status()).toContain(`allowed-hosts: |\n  127.0.0.2:${server.port}\n`);
  },
);

test.each([
  ["off", 2],
  ["auto", 1],
])("closed is an error with sandbox %s and none that can have a network of its own", async (sandbox, exitCode) => {
  const here = await openTerminal();
  here.write("../first/bwrap", '#!/bin/sh\ncase "$*" in *--unshare-net*) exit 1 ;; esac\n', { mode: 0o755 });
  const env = { RALPH_SANDBOX: sandbox, PATH: `${here.root}/first:${here.env.PATH}` };
  const { code, stdout, stderr } = await here.run(["Renew a.txt", "--network", "closed"], { env });
  expect([code, here.prompts("work")]).toEqual([exitCode, []]);
  expect(stdout + stderr).toMatch(/closed.* needs the sandbox/);
});

testSandboxed("init closes the network once its trial has passed that way, and leaves it so", async () => {
  const here = await openTerminal({ repository: true });
  await here.ralph(["init", "--gate", "true"], SANDBOXED);
  expect(here.read(CONFIG)).not.toContain("network");

  expect((await here.ralph(["init", "--try"], SANDBOXED)).stdout).toContain("now has `network: closed`");
  expect(here.read(CONFIG)).toMatch(/^network: closed$/m);
  expect((await here.ralph(["init"], SANDBOXED)).stdout).toContain(`${CONFIG} is up to date.`);
});

testSandboxed("init leaves the network open for a gate that needs it, and names the host", async () => {
  const [here, server] = [await openTerminal({ repository: true }), await startOther()];
  const { code, stdout } = await here.ralph(["init", "--try", "--gate", get(server)], SANDBOXED);
  expect([code, server.seen.length]).toEqual([0, 1]);
  expect(stdout).toMatch(new RegExp(`did not pass on a closed network.*127.0.0.2:${server.port}[^]*passes`));
  expect(here.read(CONFIG)).not.toContain("network");
});

test("the doctor says which agents go through the gateway", async () => {
  const here = await openTerminal();
  for (const name of ["claude", "codex"]) here.install(name, "exit 1");
  const env = { CLAUDE_CODE_OAUTH_TOKEN: "made-up-subscription", OPENAI_API_KEY: "made-up-openai-key" };
  const { stdout } = await here.ralph(["doctor", "--worker", "claude", "--reviewer", "codex"], { env });
  expect(stdout).toMatch(/claude does not go through the gateway, because .*login/);
  expect(stdout).toContain("codex goes through the gateway to api.openai.com");
});
