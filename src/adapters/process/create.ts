import { filesOfLogin } from "./clouds.js";
import { childEnvironment, commandsEnvironment, grantedClouds } from "./environment.js";
import { GateHomes } from "./gate-homes.js";
import type { Exit, Launch, Launcher, Party } from "./launcher.js";
import type { Env, LauncherOptions } from "./options.js";
import { findProgram } from "./paths.js";
import type { Addition } from "./sandbox/addition.js";
import { Bubblewrap } from "./sandbox/bubblewrap.js";
import type { ClosedNetwork } from "./sandbox/closed-network.js";
import { withCommandsApart } from "./sandbox/reviewer-commands.js";
import { Scratch } from "./scratch.js";
import { withTrustedSearch } from "./search-paths.js";
import { type Command, supervise } from "./supervise.js";
import { ToolSettings } from "./tool-settings.js";
import { Watchdogs } from "./watchdog.js";

export type { LauncherOptions };

export function createLauncher(options: LauncherOptions & { sandbox?: { network?: ClosedNetwork } }): Launcher {
  const scratch = new Scratch(options.scratchRoot);
  const watchdogs = new Watchdogs();
  let bubblewrap: Bubblewrap | undefined;
  let homes = new GateHomes();
  // In a terminal the home is a person's, who may edit it meanwhile.
  const home = !options.sandbox && options.place === "action" ? options.env.HOME : undefined;
  const toolSettings = home ? new ToolSettings(home) : undefined;

  async function run(launch: Launch): Promise<Exit> {
    if (launch.signal.aborted) return { how: "aborted" };
    const inherited = { ...options, env: inheritedBy(launch.party, options) };
    const env = childEnvironment(inherited, launch);
    if ([launch.file, ...launch.args, ...Object.values(env)].some((text) => text.includes("\0"))) {
      return { how: "not-started", message: `${launch.file} was given text that holds a NUL character. Remove it.` };
    }
    const cwd = options.workTree;
    const file = findProgram(launch.file, env.PATH, cwd);
    if (!file) {
      const message = `${launch.file} was not found, or is not executable. Install it, or put its folder on PATH.`;
      return { how: "not-started", message };
    }

    const command: Command = { file, args: launch.args, env: { ...env, PWD: cwd }, cwd, sandboxed: false };
    const start = () => supervise(command, launch, { scratch, watchdogs });
    if (toolSettings) return homes.around(toolSettings, launch, start);
    if (!options.sandbox) return start();
    const sandbox = (bubblewrap ??= new Bubblewrap(options.sandbox.program, options, scratch));
    const run = inSandbox.bind(undefined, sandbox);
    if (!launch.commands) return homes.around(sandbox, launch, () => run(command, launch));
    const commandsEnv = { ...commandsEnvironment(inherited, launch), PWD: cwd };
    return withCommandsApart({ command, launch, commandsEnv }, scratch, run);
  }

  async function inSandbox(sandbox: Bubblewrap, command: Command, launch: Launch, addition?: Addition): Promise<Exit> {
    const network = await options.sandbox?.network?.open(launch, scratch);
    const additions = [addition, network].filter((one) => one !== undefined);
    const code = launch.party === "gate" ? homes.code : "change";
    const start = (final: Command) => supervise(final, launch, { scratch, watchdogs });
    try {
      return await sandbox.around(command, { ...withCloudLogins(launch, options), code, additions }, start);
    } finally {
      await network?.close?.();
    }
  }

  return {
    sandboxed: options.sandbox !== undefined,
    isClosed: options.sandbox?.network !== undefined,
    scratch: (party) => Promise.resolve().then(() => scratch.folder(`${party}-files`)),
    run,
    useHomeOf: (code) => homes.use(code),
    async reset() {
      homes = new GateHomes();
      await toolSettings?.restore();
      await bubblewrap?.reset();
    },
    async close() {
      homes = new GateHomes();
      const closing = bubblewrap?.close();
      bubblewrap = undefined;
      watchdogs.close();
      await closing;
      await scratch.remove();
    },
  };
}

/** A reviewer's CLI starts `node`, `bash` and `git` by name, and those must not be the worker's. */
function inheritedBy(party: Party, { env, workTree }: LauncherOptions): Env {
  return party === "reviewer" ? withTrustedSearch(env, { workTree }) : env;
}

/** They are given as settings, which are read-only: a cloud's config can name a command for the user's tools to run. */
function withCloudLogins(launch: Launch, options: LauncherOptions): Launch {
  const clouds = grantedClouds(options, launch);
  const files = clouds.flatMap((cloud) => filesOfLogin(cloud, options.env));
  const { login = [], settings = [] } = launch.homePaths ?? {};
  return {
    ...launch,
    homePaths: { login, settings: [...settings, ...clouds.map(({ folder }) => folder), ...files] },
    readable: [...(launch.readable ?? []), ...files],
  };
}
