// Makes one agent call in the sandbox, and prints its result. It is a program so that a test can run it as any user.
import { subscribe } from "node:diagnostics_channel";
import { createAgents } from "../../../src/adapters/agents/create.js";
import { throughGateway } from "../../../src/adapters/agents/through-gateway.js";
import { createLauncher } from "../../../src/adapters/process/create.js";
import { ensureSandbox } from "../../../src/adapters/process/sandbox.js";
import { ClosedNetwork } from "../../../src/adapters/process/sandbox/closed-network.js";

const { spec, role, prompt, workTree, scratchRoot, install, place = "action", ...more } = JSON.parse(process.argv[2]);
const { gateway = "auto", allowedHosts, budgetUsd = 5, price, timeoutMs = 240_000 } = more;
const { env } = process;
let posted = 0;
subscribe("http.server.request.start", ({ request }) => (posted += Number(request.method === "POST")));
const said = [];
const say = (line) => said.push(line);

const launcher = createLauncher({
  ...{ workTree, scratchRoot, env, place, secrets: () => [] },
  ...{ hidden: [], readOnly: [], writable: [], agentEnv: [], gateEnv: [] },
  sandbox: {
    ...(await ensureSandbox({ mode: "required", env, onGitHubHostedRunner: false, say })),
    network: allowedHosts && new ClosedNetwork({ allowedHosts, env }),
  },
});
try {
  const agents = createAgents({
    ...{ launcher, env, stateDir: `${workTree}/.ralph/run`, install, requireKeys: true },
    ...{ gateway, throughGateway, say, warn: say },
  });
  await agents.prepare([spec]);
  const activity = [];
  const refused = new Set();
  const result = await agents.call({
    ...{ spec, role, prompt, iteration: 3, timeoutMs, budgetUsd, price },
    signal: new AbortController().signal,
    onActivity: (line) => activity.push(line),
    onRefusedHost: (host) => refused.add(host),
  });
  console.log(JSON.stringify({ ...result, activity, said, posted, refused: [...refused] }));
} finally {
  await launcher.close();
}
