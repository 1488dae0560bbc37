import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { RalphError, messageOf } from "../../core/errors.js";
import { FIXED_SETTINGS, isolatedEnv } from "./isolation.js";
import type { Signer } from "./signing.js";
import { type SpawnOptions, type Spawned, spawnGit } from "./spawn.js";
import { clearStaleLock } from "./stale-lock.js";

export interface GitOptions extends Partial<SpawnOptions> {
  /** Settings for this one command. They show in the process list, so a credential belongs in `env`. */
  config?: Record<string, string>;
}

export interface GitResult {
  /** -1 when git was ended early: by `timeoutMs` or `maxBytes`. */
  code: number;
  stdout: string;
  stderr: string;
}

const OLDEST = { major: 2, minor: 39 };
const MAX_STALE_LOCKS = 8;

/** Opens the private bare git directory, creating it if need be. */
export async function openGit(place: { gitDir: string; env: NodeJS.ProcessEnv; signer?: Signer }): Promise<Git> {
  const dir = resolve(place.gitDir);
  const git = new Git(dir, isolatedEnv(place.env, dir), place.signer);
  makeFolder(dir);
  requireVersion(await git.run(["version"]));
  if (!["HEAD", "config", "objects", "refs"].every((name) => existsSync(join(dir, name)))) {
    await git.run(["init", "--quiet", "--bare", "--template=", "--object-format=sha1", "--initial-branch=unborn"]);
  }
  return git;
}

/** Git, bound to Ralph's private directory. */
export class Git {
  constructor(
    readonly dir: string,
    private readonly env: NodeJS.ProcessEnv,
    private readonly signer?: Signer,
  ) {}

  get signs(): boolean {
    return this.signer !== undefined;
  }

  /** Makes a commit, signed if there is a key. One with a fixed `date` is the same on every machine, so it never is. */
  commit(tree: string, parents: string[], message: string, date?: string): Promise<string> {
    const args = ["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])];
    const input = `${message.replaceAll("\0", "").trimEnd()}\n`;
    if (date) return this.run(args, { input, env: { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date } });
    return this.signer?.((how) => this.run([...args, "-S"], { input, ...how })) ?? this.run(args, { input });
  }

  /** Standard output without its last line break. Throws a RalphError with git's words. */
  async run(args: string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().replace(/\n$/, "");
  }

  /** As `run`, with the output untouched. */
  async bytes(args: string[], options?: GitOptions): Promise<Buffer> {
    const { code, stdout, stderr, cut } = await this.spawn(args, options);
    if (code === 0 || cut) return stdout;
    throw new RalphError(`git ${args[0]} failed: ${stderr.trim() || `exit code ${code}`}`);
  }

  /** For commands whose failure is an answer. Standard output is as git wrote it. */
  async attempt(args: string[], options?: GitOptions): Promise<GitResult> {
    const { code, stdout, stderr } = await this.spawn(args, options);
    return { code, stdout: stdout.toString(), stderr };
  }

  /** As `attempt`, with the output untouched. */
  async spawn(args: string[], options: GitOptions = {}): Promise<Spawned> {
    const settings = Object.entries({ ...FIXED_SETTINGS, ...options.config });
    const line = [...settings.flatMap(([key, value]) => ["-c", `${key}=${value}`]), ...args];
    for (let cleared = 0; ; cleared++) {
      const result = await spawnGit(line, { cwd: this.dir, ...options, env: { ...this.env, ...options.env } });
      if (result.code === 0 || cleared === MAX_STALE_LOCKS) return result;
      if (!(await clearStaleLock(result.stderr, this.dir))) return result;
    }
  }
}

function makeFolder(dir: string): void {
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new RalphError(`Ralph cannot create its git directory: ${messageOf(error)}. Make that place writable.`);
  }
}

function requireVersion(banner: string): void {
  const [, major = 0, minor = 0] = (/(\d+)\.(\d+)/.exec(banner) ?? []).map(Number);
  if (major > OLDEST.major || (major === OLDEST.major && minor >= OLDEST.minor)) return;
  throw new RalphError(`Ralph needs git ${OLDEST.major}.${OLDEST.minor} or newer, and found "${banner}". Upgrade git.`);
}
