import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { modelClouds } from "../clouds.js";
import type { HomeStore } from "../gate-homes.js";
import type { Code, Exit, Launch, Party } from "../launcher.js";
import type { LauncherOptions } from "../options.js";
import { attempt, isWithin, realPath } from "../paths.js";
import { removeFolder, type Scratch } from "../scratch.js";
import type { Command } from "../supervise.js";
import type { Addition } from "./addition.js";
import { ISOLATION, mountArguments } from "./arguments.js";
import { completeGitConfig, maskCredentials, maskedConfig } from "./credentials.js";
import { dockerSockets, type Watch, watchSockets } from "./docker.js";
import type { Undo } from "./read-only.js";
import { GitForGates } from "./git-for-gates.js";
import { homesOf, installFolders } from "./install-folders.js";
import { Layers, type Stack } from "./layers.js";
import { type HomePaths, Logins } from "./logins.js";
import { findOverlaySupport } from "./overlay-support.js";
import { type Own, OwnFolders } from "./own-folders.js";
import { privatePaths } from "./private-paths.js";
import { findRepository, gitDirectoriesOf, protectHooksAndConfig, type Repository } from "./repository.js";
import { hideSockets, isOpen } from "./sockets.js";
import { variablesInside } from "./variables.js";
import { View } from "./view.js";
import { writablePaths } from "./writable-paths.js";

/** Settings in the user's home that stay readable, without the lines that hold a credential. */
const MAY_HOLD_TOKEN = [".gitconfig", ".config/git/config", ".npmrc", ".m2/settings.xml", ".config/nix/nix.conf"];

const LOADS_CODE = /^(LD_|LIBMOUNT_|GCONV_PATH$|LOCPATH$)/;

const NO_OVERLAY =
  "The sandbox cannot overlay the home folder here, so agents and gates each get an empty one, and what `setup` " +
  "installs there reaches only the gates. Name the folders that your tools write to, such as ~/.m2, in `writable-paths`.";

type SandboxLaunch = Launch & { code: Code; additions: Addition[] };

/** Puts commands in the sandbox. What is writable is settled before the first child has run, so no child can sway it. */
export class Bubblewrap implements HomeStore {
  private readonly workTree: string;
  private readonly userHome: string;
  private readonly writable: string[];
  private readonly repository: Repository | undefined;
  private readonly logins: Logins;
  private readonly emptyFile: string;
  private readonly homes: string[];
  private readonly ownFolders: OwnFolders;
  private layers: Promise<Layers | undefined> | undefined;

  constructor(
    private readonly program: string,
    private readonly options: LauncherOptions,
    private readonly scratch: Scratch,
  ) {
    this.workTree = realPath(options.workTree) ?? options.workTree;
    const userHome = path.resolve(options.env.HOME || homedir());
    this.userHome = realPath(userHome) ?? userHome;
    this.homes = homesOf(this.userHome);
    this.writable = writablePaths(options.writable, { workTree: this.workTree, home: this.userHome });
    this.repository = options.throwawayGit ? undefined : findRepository(this.workTree);
    this.ownFolders = new OwnFolders(scratch, { home: this.userHome, shared: this.writable });
    this.logins = new Logins(this.userHome, options.env, modelClouds(options));
    this.emptyFile = path.join(scratch.root, "empty");
    writeFileSync(this.emptyFile, "");
  }

  async around(command: Command, launch: SandboxLaunch, start: (command: Command) => Promise<Exit>): Promise<Exit> {
    const { additions } = launch;
    const readable = [launch, ...additions].flatMap((one) => one.readable ?? []);
    const layers = await (this.layers ??= this.openLayers());
    const own = this.ownFolders.of(launch.party, !layers);

    const undo: Undo[] = [];
    let stack: Stack | undefined;
    let watch: Watch | undefined;
    try {
      const homePaths = launch.homePaths ?? { login: [], settings: [] };
      const view = this.viewFor(launch.party, homePaths, own, layers);
      if (this.options.place === "terminal") undo.push(...this.logins.share(view, homePaths, own.emptyHome));
      else if (own.emptyHome) undo.push(...this.logins.copy(view, homePaths, own.emptyHome));
      this.showReadable(view, readable, command);
      undo.push(...this.logins.protectSettings(view));
      if (this.repository) undo.push(...protectHooksAndConfig(view, this.repository));
      const masked = this.scratch.folder("masked");
      maskCredentials(view, this.configFiles(), this.options.secrets(), masked);
      if (layers) completeGitConfig(view, this.userHome, this.options.secrets(), masked);
      if (launch.party === "gate" && this.repository) {
        const git = new GitForGates(this.repository, own.root);
        undo.push(...git.show(view, (file) => maskedConfig(file, this.options.secrets())));
      }
      const sockets = hideSockets(
        view,
        this.options.env,
        additions.flatMap(({ sockets = [] }) => sockets),
      );
      for (const addition of additions) undo.push(...(addition.arrange?.(view) ?? []));
      if (launch.onDockerCall) {
        watch = await watchSockets(view, dockerSockets(this.options.env, this.userHome), launch.onDockerCall);
      }
      stack = await layers?.stack(launch, view.mounts(), this.logins.pathsOf(homePaths));
      const env = additions.reduce<Command["env"]>((own, one) => ({ ...own, ...one.env?.(own) }), {
        ...command.env,
        ...watch?.env,
      });
      const exit = await start(this.wrap({ ...command, env }, { ...launch, readable }, view, own, stack));
      // Bubblewrap cannot cover a socket that has gone in the meantime. Then it is started anew.
      if (exit.how !== "not-started" || sockets.every(isOpen)) return exit;
    } finally {
      for (const step of undo) attempt(step);
      await watch?.stop();
      await stack?.remove();
      if (launch.party === "reviewer") await removeFolder(own.root);
    }
    return this.around(command, launch, start);
  }

  save(as: Code): Promise<void> {
    return this.ownFolders.saveGates(as);
  }

  async restore(from?: Code): Promise<void> {
    await this.ownFolders.restoreGates(from);
    await (await this.layers)?.dropGates();
  }

  async reset(): Promise<void> {
    await this.ownFolders.dropAll();
    await (await this.layers)?.dropAll();
  }

  async close(): Promise<void> {
    const layers = await this.layers?.catch(() => undefined);
    if (layers) await removeFolder(layers.support.root);
  }

  private async openLayers(): Promise<Layers | undefined> {
    const { options, homes, workTree, userHome } = this;
    const view = this.viewFor("gate", { login: [], settings: [] });
    const isReadOnly = (folder: string) => view.accessTo(folder) === "read";
    const folders = installFolders(homes, options.env, isReadOnly);
    if (!isReadOnly(userHome) || !folders.some((folder) => isWithin(userHome, folder))) return undefined;
    const bubblewrap = this.program;
    const support = await findOverlaySupport({ bubblewrap, folders, home: userHome }, [this.scratch.root, "/var/tmp"]);
    if (!support) options.warn?.(NO_OVERLAY);
    return support && new Layers(support, { bubblewrap, homes, workTree, env: options.env });
  }

  private viewFor(party: Party, homePaths: HomePaths, own?: Own, layers?: Layers): View {
    const { options, repository, scratch } = this;
    const view = new View();
    for (const folder of layers?.support.folders ?? []) view.overlay(folder);

    // The work tree comes first, so that links in it are distrusted, and again last, so that nothing hides it.
    view.allowWriting(this.workTree);
    const gitDirectory = options.place === "terminal" && repository ? [repository.common] : [];
    for (const file of [...this.writable, ...gitDirectory]) if (!view.isDiverted(file)) view.allowWriting(file);

    this.logins.hideOthers(view, homePaths);
    for (const home of this.homes) for (const file of privatePaths(options.env, home)) view.hide(file);
    for (const file of [...options.hidden, scratch.root, layers?.support.root ?? scratch.root]) view.hide(file);
    for (const folder of [this.workTree, scratch.folder(`${party}-files`)]) view.allowWriting(folder);
    if (own?.emptyHome) view.allowWriting(own.emptyHome);
    for (const file of layers?.support.leftOut ?? []) if (view.accessTo(file) === "copy") view.show(file);
    return view;
  }

  private showReadable(view: View, readable: string[], command: Command): void {
    // Setup actions unpack tools under RUNNER_TEMP and put them on PATH. A hidden folder is never shown whole.
    const tools = (command.env.PATH ?? "").split(":").filter((folder) => path.isAbsolute(folder));
    const unseen = [...tools, ...readable].filter((file) => {
      const real = realPath(file) ?? "/";
      return view.accessTo(real) === "none" && view.accessTo(path.dirname(real)) === "none";
    });
    for (const file of [...unseen, ...this.options.readOnly]) {
      if (view.isDiverted(file)) view.protect(file);
      else view.show(file);
    }
  }

  private configFiles(): string[] {
    const users = this.homes.flatMap((home) => MAY_HOLD_TOKEN.map((name) => path.join(home, name)));
    const gitDirectories = this.repository ? gitDirectoriesOf(this.repository) : [];
    return [...users, ...gitDirectories.map((folder) => path.join(folder, "config"))];
  }

  private wrap(command: Command, launch: SandboxLaunch, view: View, own: Own, stack?: Stack): Command {
    const { additions } = launch;
    const tmp = additions.find((one) => one.tmp)?.tmp ?? own.tmp;
    const shell = additions.find((one) => one.shell)?.shell ?? "/bin/sh";
    const inside = variablesInside(command.env, own.emptyHome ?? this.userHome, view);
    // What the launch asks for stands, unless it was withheld for holding a secret.
    const asked = Object.entries(command.env).filter(([name]) => launch.env?.[name] !== undefined);
    const env = { ...inside, ...Object.fromEntries(asked) };
    const mentions = [command.file, ...command.args, ...Object.values(env), ...(launch.readable ?? []), this.userHome];
    const mounts = tmp.addTo(stack?.mounts ?? view.mounts(), mentions.join("\n"));
    env.TMPDIR = tmp.temporaryFolder(mounts);
    // The runner's own is hidden, and without the variable "$RUNNER_TEMP/x" would be a path at the root.
    if (this.options.env.RUNNER_TEMP) env.RUNNER_TEMP = env.TMPDIR;
    // What makes the sandbox starts outside it, where it must not load a library or a script from the work tree.
    const forLoader = Object.entries(env).filter(([name]) => LOADS_CODE.test(name));
    for (const [name] of forLoader) delete env[name];
    const [file, ...args] = [
      ...(stack?.start ?? [this.program]),
      ...ISOLATION,
      ...additions.flatMap((one) => one.arguments ?? []),
      ...mountArguments(mounts, this.emptyFile, stack?.arguments),
      ...forLoader.flatMap((variable) => ["--setenv", ...variable]),
      ...["--chdir", this.workTree, "--json-status-fd", "3"],
      ...["--", ...additions.flatMap((one) => one.prefix?.(shell) ?? []), command.file, ...command.args],
    ];
    return { file: file!, args, env, cwd: "/", sandboxed: true };
  }
}
