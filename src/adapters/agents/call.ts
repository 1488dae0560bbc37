import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { AgentCall, AgentResult } from "../../engine/ports.js";
import type { Launch, Launcher } from "../process/launcher.js";
import type { Env } from "../process/options.js";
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
}

type Start = Omit<Launch, "signal" | "onLine">;

export async function callAgent(call: AgentCall, program: Program, context: Context): Promise<AgentResult> {
  const { spec, role, budgetUsd } = call;
  const { launcher, env, stateDir } = context;
  // A new folder for each call: an earlier agent may have left links where Ralph is about to write.
  const scratch = await mkdtemp(join(await launcher.scratch(role), "call-"));
  try {
    const adapter = adapterFor(spec.name);
    const invocation = await adapter.invoke({ spec, role, budgetUsd, env, scratch });
    const start: Start = {
      party: role,
      file: program.file,
      args: [...program.args, ...invocation.args, ...spec.args],
      env: {
        ...invocation.env,
        RALPH_STATE_DIR: stateDir,
        RALPH_PHASE: role === "worker" ? "work" : "review",
        RALPH_ITERATION: String(call.iteration),
      },
      keys: invocation.keys,
      homePaths: adapter.homePaths,
      readable: [...program.readable, ...(invocation.readable ?? [])],
      input: invocation.withoutPrompt ? "" : call.prompt,
      timeoutMs: call.timeoutMs,
    };
    return await watch(call, start, launcher, scratch);
  } finally {
    // What cannot be removed now goes with the scratch home, and must not cost a paid result.
    await rm(scratch, { recursive: true, force: true }).catch(() => undefined);
  }
}

/** Runs the agent, and ends it once there is nothing more to learn from it. */
async function watch(call: AgentCall, start: Start, launcher: Launcher, scratch: string): Promise<AgentResult> {
  const output = new AgentOutput(adapterFor(call.spec.name), call.prompt, (line) => call.onActivity(line), call.role);
  const enough = new AbortController();
  let grace: { ms: number; timer: NodeJS.Timeout } | undefined;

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
    clearTimeout(grace?.timer);
  }
}

function graceFor({ finished, failure, background }: Transcript): number | undefined {
  if (!finished) return undefined;
  return background.size > 0 && !failure ? BACKGROUND_GRACE_MS : GRACE_MS;
}
