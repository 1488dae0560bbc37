import { createAgents } from "./agents/create.js";
import { RalphError } from "../core/errors.js";
import type { Agents, Shell } from "../engine/ports.js";
import { createLauncher, type LauncherOptions } from "./process/create.js";
import type { Launcher } from "./process/launcher.js";
import { ensureSandbox } from "./process/sandbox.js";
import { withTrustedSearch } from "./process/search-paths.js";
import { createShell } from "./process/shell.js";
import type { Settings } from "../config/settings.js";

export interface ToolsOptions extends Omit<LauncherOptions, "sandbox" | "writable" | "agentEnv" | "gateEnv"> {
  settings: Settings;
  /** The state folder, as an absolute path. */
  stateDir: string;
  /** Where a missing agent CLI is installed. Without it, a missing CLI is an error. */
  installDir?: string;
  /** Wraps each run of a gate or of `setup`. */
  aroundGate?: <T>(run: () => Promise<T>) => Promise<T>;
  note: (line: string) => void;
  warn: (line: string) => void;
}

export interface Tools {
  agents: Agents;
  shell: Shell;
  close: () => Promise<void>;
}

/** Agents and gates. The sandbox is set up when the first is needed, so a job that only merges changes nothing. */
export function createTools(options: ToolsOptions): Tools {
  const { aroundGate = (run) => run() } = options;
  let opened: ReturnType<typeof open> | undefined;
  const tools = (): ReturnType<typeof open> => (opened ??= open(options));
  return {
    agents: {
      prepare: async (specs) => (await tools()).agents.prepare(specs),
      call: async (call) => (await tools()).agents.call(call),
    },
    shell: {
      run: (call) => aroundGate(async () => (await tools()).shell.run(call)),
      useHomeOf: async (code) => (await tools()).launcher.useHomeOf(code),
      reset: async () => (await opened?.catch(() => undefined))?.launcher.reset(),
    },
    close: async () => (await opened?.catch(() => undefined))?.launcher.close(),
  };
}

async function open(options: ToolsOptions): Promise<{ launcher: Launcher; agents: Agents; shell: Pick<Shell, "run"> }> {
  const { settings, env, workTree, stateDir, installDir, note, place } = options;
  const onGitHubHostedRunner = place === "action" && env.RUNNER_ENVIRONMENT === "github-hosted";
  const ownEnv = withTrustedSearch(env, { workTree, writable: settings.writablePaths });
  const found = await ensureSandbox({
    mode: settings.sandbox,
    network: settings.network,
    env: ownEnv,
    onGitHubHostedRunner,
    say: note,
  });
  if ("off" in found && settings.network === "closed") {
    throw new RalphError(
      `\`network: closed\` needs the sandbox. Provide one, or set \`network\` to \`open\`. ${found.off}`,
    );
  }
  if ("off" in found) options.warn(found.off);

  // Nothing may be loaded once a child has run, so all that this job may need is loaded now.
  const specs = [...settings.workers, ...settings.reviewers, ...(options.agents ?? [])];
  const mayUseGateway = settings.gateway === "auto" && specs.some(({ id }) => !id.startsWith("command:"));
  const { throughGateway } = mayUseGateway ? await import("./agents/through-gateway.js") : {};
  const closed = settings.network === "closed" ? await import("./process/sandbox/closed-network.js") : undefined;
  const network = closed && new closed.ClosedNetwork({ allowedHosts: settings.allowedHosts, env });

  const launcher = createLauncher({
    ...options,
    sandbox: "program" in found ? { ...found, network } : undefined,
    writable: settings.writablePaths,
    agentEnv: settings.agentEnv,
    gateEnv: settings.gateEnv,
    agents: specs,
  });
  const install = installDir === undefined ? undefined : { dir: installDir };
  const agents = createAgents({
    launcher,
    stateDir,
    install,
    env: withTrustedSearch(env, { workTree }),
    requireKeys: place === "action",
    gateway: settings.gateway,
    throughGateway,
    say: note,
    warn: options.warn,
  });
  return { launcher, agents, shell: createShell(launcher, settings.setup) };
}
