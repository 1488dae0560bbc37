// What the gateway in the built command line adds to a model's answer. The agent is a script that only fetches.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Readable } from "node:stream";
import { dist, median, project, scratch } from "./shared.js";

const REQUESTS = 200;
const PROMPT_BYTES = 100_000;
const STREAM_MB = [100, 500];

const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
const START = event({ type: "message_start", message: { usage: { input_tokens: 10, output_tokens: 1 } } });
const MEGABYTE = event({ type: "content_block_delta", delta: { text: "x".repeat(940) } }).repeat(1000);
const END = event({ type: "message_delta", usage: { output_tokens: 10 } });

/** It runs with no sandbox, so that it can reach the provider directly too, and read Ralph's memory. */
const AGENT = `
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
const { ANTHROPIC_BASE_URL: gateway, ANTHROPIC_API_KEY: key, PROVIDER: provider, RESULT } = process.env;
const body = JSON.stringify({ model: "claude-sonnet-4-5", max_tokens: 10, system: "x".repeat(${PROMPT_BYTES}) });
async function firstByte(base, megabytes = 0) {
  const start = performance.now();
  const sent = request(base + "/v1/messages?mb=" + megabytes, { method: "POST", headers: { "x-api-key": key } });
  const [response] = await once(sent.end(body), "response");
  if (response.statusCode !== 200) throw new Error("status " + response.statusCode);
  const ended = once(response, "end");
  await once(response, "data");
  const ms = performance.now() - start;
  await ended;
  return ms;
}
const result = { direct: [], through: [], peaks: [] };
for (let n = 0; n < ${REQUESTS}; n++) {
  result.direct.push(await firstByte(provider));
  result.through.push(await firstByte(gateway));
}
for (const megabytes of ${JSON.stringify(STREAM_MB)}) {
  await firstByte(gateway, megabytes);
  result.peaks.push(/VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/" + process.ppid + "/status", "utf8"))[1] / 1024);
}
writeFileSync(RESULT, JSON.stringify(result));`;

export async function* gateway() {
  const { direct, through, peaks } = await measure();
  const added = median(through) - median(direct);
  yield {
    measure: "Added to a model's first byte by the gateway",
    figure: `${added.toFixed(1)} ms`,
    baseline: `${median(direct).toFixed(1)} ms without it`,
    target: "5 ms",
    met: added < 5,
  };
  const [short, long] = peaks;
  yield {
    measure: `Peak memory after ${STREAM_MB[1]} MB through the gateway`,
    figure: `${Math.round(long)} MB (${(long / short).toFixed(2)}×)`,
    baseline: `${Math.round(short)} MB after ${STREAM_MB[0]} MB`,
    target: "1.2×",
    met: long / short <= 1.2,
  };
}

async function measure() {
  const provider = createServer((request, response) => {
    const megabytes = Array(Number(request.url.split("=")[1])).fill(MEGABYTE);
    request.resume().on("end", () => {
      Readable.from([START, ...megabytes, END]).pipe(response.writeHead(200, { "content-type": "text/event-stream" }));
    });
  });
  await once(provider.listen(0, "127.0.0.1"), "listening");
  const place = await scratch();
  const at = (name) => join(place.folder, name);
  writeFileSync(at("agent.mjs"), AGENT);
  writeFileSync(at("bin/claude"), `#!/bin/sh\nexec node ${at("agent.mjs")}\n`, { mode: 0o755 });
  const url = `http://127.0.0.1:${provider.address().port}`;
  const env = { ANTHROPIC_API_KEY: "made-up-key", ANTHROPIC_BASE_URL: url, PROVIDER: url, RESULT: at("result.json") };
  const flags = "--worker claude --reviewer claude:opus --sandbox off --max-iterations 1 --max-cost 100 --yes";
  const options = { cwd: project(place, 1), env: { ...place.env, ...env }, stdio: "ignore" };
  await once(spawn(process.execPath, [dist("ralph.js"), "run", "Do nothing.", ...flags.split(" ")], options), "exit");
  provider.close();
  return JSON.parse(readFileSync(at("result.json"), "utf8"));
}
