import fs from "node:fs";
import { expect, test } from "@jest/globals";
import { MAX_OUTPUT_BYTES } from "../../src/process/shell.js";
import { testSandboxed } from "../support/sandbox.js";
import { createWorld } from "./world.js";

const gate = (command, call) => createWorld({ sandboxed: false }).launcher().gate(command, call);

test("both streams come back in the order in which they were written, and input is closed", async () => {
  const activity = [];
  const result = await gate("echo a; echo b >&2; cat; echo; echo c", { onActivity: (line) => activity.push(line) });
  expect(result).toEqual({ status: "passed", exitCode: 0, output: "a\nb\n\nc\n" });
  expect(activity).toEqual(["a", "b", "c"]);
});

test.each(["false; true", "false | true"])("`%s` fails", async (command) => {
  expect(await gate(command)).toMatchObject({ status: "failed", exitCode: 1 });
});

test("without bash, sh runs the command and stops at the first failure", async () => {
  const world = createWorld({ sandboxed: false });
  fs.mkdirSync(world.at("empty"));
  const result = await world.launcher({ env: { PATH: world.at("empty") } }).gate("echo $0; false; echo on");
  expect(result).toEqual({ status: "failed", exitCode: 1, output: "/bin/sh\n" });
});

test("long output keeps its start and its end", async () => {
  const { output } = await gate("seq 300000");
  expect(Buffer.byteLength(output)).toBeLessThanOrEqual(MAX_OUTPUT_BYTES);
  expect(output).toMatch(/^1\n2\n[^]*cut[^]*\n299999\n300000\n$/);
});

test("a timeout and an abort are told apart, and the output so far is kept", async () => {
  expect((await gate("sleep 600", { timeoutMs: 20 })).status).toBe("timed-out");
  const stop = new AbortController();
  const result = await gate("echo begun; sleep 600", { signal: stop.signal, onActivity: () => stop.abort() });
  expect(result).toMatchObject({ status: "aborted", output: expect.stringContaining("begun\n") });
});

testSandboxed.each([
  "Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?",
  "permission denied while trying to connect to the Docker daemon socket",
  "failed to connect to the docker API at unix:///var/run/docker.sock",
  "Could not find a valid Docker environment",
  "Error: connect ECONNREFUSED /var/run/docker.sock",
])("a sandboxed gate that fails with %j needs Docker", async (message) => {
  const launcher = createWorld().launcher();
  expect((await launcher.gate(`echo '${message}'; exit 1`)).status).toBe("needs-docker");
  expect((await launcher.gate(`echo '${message}'`)).status).toBe("passed");
  expect((await gate(`echo '${message}'; exit 1`)).status).toBe("failed");
});

testSandboxed("a failure that only mentions Docker is an ordinary one", async () => {
  const result = await createWorld().launcher().gate("echo 'FAIL parses a Dockerfile that mounts docker.sock'; exit 1");
  expect(result.status).toBe("failed");
});
