import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { AgentCall, AgentResult } from "../../engine/ports.js";
import { allowedBy, splitHost } from "../network/hosts.js";
import type { Launch, Launcher } from "../process/launcher.js";
import type { Env } from "../process/options.js";
import { providerHosts } from "./access.js";
import { AgentOutput } from "./stream/output.js";
import type { Transcript } from "./stream/transcript.js";
import { adapterFor } from "./table.js";

/** How long a CLI that has given its result gets to exit by itself. */
const GRACE_MS = 3000;
/** The same, while it waits for a command in the background. That may be a server, which never ends. */
const BACKGROUND_GRACE_MS = 10 * 60_000;

/** How to start a CLI. `args` come before the adapter's. */
export interface Program {
  file: string;
  args: string[];
  readable: string[];
}

interface Context {
  launcher: Launcher;
  env: Env;
  stateDir: string;
  via?: ViaGateway;
}

/** What changes for a call that goes through a gateway. */
export interface ViaGateway {
  address: URL;
  env: Record<string, string>;
  withheld: string[];
  /** Aborts when the gateway will pass no more requests. */
  refused: AbortSignal;
}

type Start = Omit<Launch, "signal" | "onLine">;

export async function callAgent(call: AgentCall, program: Program, context: Context): Promise<AgentResult> {
  const { spec, role } = call;
  const { launcher, stateDir, via } = context;
  const env = { ...context.env, ...via?.env };
  // A new folder for each call: an earlier agent may have left links where Ralph is about to write.
  const scratch = await mkdtemp(join(await launcher.scratch(role), "call-"));
  try {
    const adapter = adapterFor(spec.name);
    const gateway = via?.address.origin;
    // The CLI would count by its own prices, and stop before the run's money is spent.
    const budgetUsd = gateway && call.price ? undefined : call.budgetUsd;
    const invocation = await adapter.invoke({
      spec,
      role,
      budgetUsd,
      env,
      gateway,
      isClosed: launcher.isClosed,
      scratch,
    });
    // Ralph cannot tell the verdict of a script or a recipe from what its commands write.
    const keepsApart = role === "reviewer" && !spec.command && !spec.recipe;
    const start: Start = {
      party: role,
      file: program.file,
      args: [...program.args, ...invocation.args, ...spec.args],
      env: {
        ...via?.env,
        ...invocation.env,
        RALPH_STATE_DIR: stateDir,
        RALPH_PHASE: role === "worker" ? "work" : "review",
        RALPH_ITERATION: String(call.iteration),
      },
      keys: invocation.keys,
      withheld: via?.withheld,
      homePaths: adapter.homePaths && { ...adapter.homePaths, ...(via && { login: [] }) },
      ...(launcher.isClosed && { reaches: via ? [via.address.host] : providerHosts(spec, env, invocation.keys) }),
      onRefusedHost(entry) {
        const { host, port = 443 } = splitHost(entry);
        if (!allowedBy(adapter.optionalHosts ?? [], { host, port })) call.onRefusedHost?.(entry);
      },
      ...(keepsApart && { commands: { readOnly: [stateDir, ...(adapter.projectFolders ?? [])] } }),
      readable: [...program.readable, ...(invocation.readable ?? [])],
      input: invocation.withoutPrompt ? "" : call.prompt,
      timeoutMs: call.timeoutMs,
    };
    return await watch(call, start, { ...context, scratch });
  } finally {
    // What cannot be removed now goes with the scratch home, and must not cost a paid result.
    await rm(scratch, { recursive: true, force: true }).catch(() => undefined);
  }
}

/** Runs the agent, and ends it once there is nothing more to learn from it. */
async function watch(call: AgentCall, start: Start, context: Context & { scratch: string }): Promise<AgentResult> {
  const { launcher, scratch, via } = context;
  const output = new AgentOutput(adapterFor(call.spec.name), call.prompt, (line) => call.onActivity(line), call.role);
  const enough = new AbortController();
  let grace: { ms: number; timer: NodeJS.Timeout } | undefined;

  let lastChance: NodeJS.Timeout | undefined;
  via?.refused.addEventListener("abort", () => (lastChance = setTimeout(() => enough.abort(), GRACE_MS).unref()));

  function onLine(line: string, stream: "stdout" | "stderr", cut: boolean): void {
    // What is left of a line that was cut must not pass for the end of a reply.
    output.read(cut ? `${line} […]` : line, stream);
    call.onOutput?.(line);
    if (output.transcript.failure?.status === "key-refused") enough.abort();
    const ms = graceFor(output.transcript);
    if (ms === grace?.ms) return;
    clearTimeout(grace?.timer);
    grace = ms === undefined ? undefined : { ms, timer: setTimeout(() => enough.abort(), ms) };
  }

  try {
    const exit = await launcher.run({ ...start, onLine, signal: AbortSignal.any([call.signal, enough.signal]) });
    return await output.conclude(exit, { cancelled: call.signal.aborted, scratch });
  } finally {
    clearTimeout(lastChance);
    clearTimeout(grace?.timer);
  }
}

function graceFor({ finished, failure, background }: Transcript): number | undefined {
  if (!finished) return undefined;
  return background.size > 0 && !failure ? BACKGROUND_GRACE_MS : GRACE_MS;
}
