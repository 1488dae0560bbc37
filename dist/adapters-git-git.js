import {
  FIXED_SETTINGS,
  isolatedEnv
} from "./adapters-git-isolation.js";
import {
  ancestorsOf,
  expandPath,
  isWithin,
  realPath
} from "./adapters-process-paths.js";
import {
  RalphError,
  messageOf
} from "./core-errors.js";

// src/adapters/git/git.ts
import { existsSync as existsSync2, mkdirSync } from "node:fs";
import { join, resolve as resolve2 } from "node:path";

// src/adapters/git/spawn.ts
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
var MAX_STDERR = 64 * 1024;
var GRACE_MS = 2e3;
function spawnGit(args, options) {
  const { cwd, env, input, timeoutMs, maxBytes = Infinity, onOutput } = options;
  return new Promise((resolve3, reject) => {
    const child = spawn("git", args, { cwd, env, detached: true });
    const chunks = [];
    const timers = [];
    let size = 0;
    let stderr = "";
    let cut = false;
    let endedBecause;
    function end(why) {
      if (endedBecause !== void 0) return;
      endedBecause = why;
      signalGroup(child.pid, "SIGTERM");
      timers.push(setTimeout(() => signalGroup(child.pid, "SIGKILL"), GRACE_MS));
    }
    if (timeoutMs !== void 0) timers.push(setTimeout(() => end(`git timed out after ${timeoutMs} ms`), timeoutMs));
    child.stdout.on("data", (chunk) => {
      if (cut) return;
      size += chunk.length;
      if (!onOutput) chunks.push(chunk);
      cut = onOutput?.(chunk) === false || size > maxBytes;
      if (cut) end("");
    });
    child.stderr.setEncoding("utf8").on("data", (text) => stderr = (stderr + text).slice(-MAX_STDERR));
    child.stdin.on("error", () => {
    }).end(input);
    child.on("error", (error) => reject(cannotStart(error, cwd)));
    child.on("close", (code) => {
      timers.forEach(clearTimeout);
      const stdout = Buffer.concat(chunks).subarray(0, maxBytes);
      resolve3({ code: code ?? -1, stdout, stderr: code === 0 ? stderr : stderr + (endedBecause ?? ""), cut });
    });
  });
}
function signalGroup(pid, signal) {
  try {
    if (pid !== void 0) process.kill(-pid, signal);
  } catch {
  }
}
function cannotStart(error, cwd) {
  if (!existsSync(cwd)) return new RalphError(`The folder ${cwd} is gone. Put it back, or start again elsewhere.`);
  if (error.code === "ENOENT") return new RalphError("git is not on the PATH. Install git 2.39 or newer.");
  return new RalphError(`git could not be started: ${error.message}`);
}

// src/adapters/git/stale-lock.ts
import { realpathSync, rmSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var STALE_AFTER_MS = 3e3;
var POLL_MS = 50;
async function clearStaleLock(stderr, gitDir) {
  const named = /Unable to create '(.+\.lock)': File exists/.exec(stderr)?.[1];
  if (named === void 0) return false;
  const lock = resolve(gitDir, named);
  if (![gitDir, realpathSync(gitDir)].some((dir) => lock.startsWith(dir + sep))) return false;
  for (let waited = 0; waited < STALE_AFTER_MS; waited += POLL_MS) {
    const stats = statSync(lock, { throwIfNoEntry: false });
    if (!stats) return true;
    if (Date.now() - stats.mtimeMs > STALE_AFTER_MS) break;
    await sleep(POLL_MS);
  }
  rmSync(lock, { force: true });
  return true;
}

// src/adapters/git/git.ts
var OLDEST = { major: 2, minor: 39 };
var MAX_STALE_LOCKS = 8;
async function openGit(place) {
  const dir = resolve2(place.gitDir);
  const git = new Git(dir, isolatedEnv(place.env, dir), place.signer);
  makeFolder(dir);
  requireVersion(await git.run(["version"]));
  if (!["HEAD", "config", "objects", "refs"].every((name) => existsSync2(join(dir, name)))) {
    await git.run(["init", "--quiet", "--bare", "--template=", "--object-format=sha1", "--initial-branch=unborn"]);
  }
  return git;
}
var Git = class {
  constructor(dir, env, signer) {
    this.dir = dir;
    this.env = env;
    this.signer = signer;
  }
  dir;
  env;
  signer;
  get signs() {
    return this.signer !== void 0;
  }
  /** Makes a commit, signed if there is a key. One with a fixed `date` is the same on every machine, so it never is. */
  commit(tree, parents, message, date) {
    const args = ["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])];
    const input = `${message.replaceAll("\0", "").trimEnd()}
`;
    if (date) return this.run(args, { input, env: { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date } });
    return this.signer?.((how) => this.run([...args, "-S"], { input, ...how })) ?? this.run(args, { input });
  }
  /** Standard output without its last line break. Throws a RalphError with git's words. */
  async run(args, options) {
    return (await this.bytes(args, options)).toString().replace(/\n$/, "");
  }
  /** As `run`, with the output untouched. */
  async bytes(args, options) {
    const { code, stdout, stderr, cut } = await this.spawn(args, options);
    if (code === 0 || cut) return stdout;
    throw new RalphError(`git ${args[0]} failed: ${stderr.trim() || `exit code ${code}`}`);
  }
  /** For commands whose failure is an answer. Standard output is as git wrote it. */
  async attempt(args, options) {
    const { code, stdout, stderr } = await this.spawn(args, options);
    return { code, stdout: stdout.toString(), stderr };
  }
  /** As `attempt`, with the output untouched. */
  async spawn(args, options = {}) {
    const settings = Object.entries({ ...FIXED_SETTINGS, ...options.config });
    const line = [...settings.flatMap(([key, value]) => ["-c", `${key}=${value}`]), ...args];
    for (let cleared = 0; ; cleared++) {
      const result = await spawnGit(line, { cwd: this.dir, ...options, env: { ...this.env, ...options.env } });
      if (result.code === 0 || cleared === MAX_STALE_LOCKS) return result;
      if (!await clearStaleLock(result.stderr, this.dir)) return result;
    }
  }
};
function makeFolder(dir) {
  try {
    mkdirSync(dir, { recursive: true, mode: 448 });
  } catch (error) {
    throw new RalphError(`Ralph cannot create its git directory: ${messageOf(error)}. Make that place writable.`);
  }
}
function requireVersion(banner) {
  const [, major = 0, minor = 0] = (/(\d+)\.(\d+)/.exec(banner) ?? []).map(Number);
  if (major > OLDEST.major || major === OLDEST.major && minor >= OLDEST.minor) return;
  throw new RalphError(`Ralph needs git ${OLDEST.major}.${OLDEST.minor} or newer, and found "${banner}". Upgrade git.`);
}

// src/adapters/process/search-paths.ts
import { homedir } from "node:os";
import path from "node:path";
function withTrustedSearch(env, children) {
  const where = { workTree: children.workTree, home: env.HOME || homedir() };
  const writable = [".", ...children.writable ?? []].flatMap((name) => spellingsOf(expandPath(name, where)));
  const isTrusted = (folder) => path.isAbsolute(folder) && !spellingsOf(folder).some((step) => writable.some((place) => isWithin(step, place)));
  const programs = env.PATH?.split(":");
  const libraries = env.LD_LIBRARY_PATH?.split(":");
  return {
    ...env,
    PATH: programs && [...programs.filter(isTrusted), ...programs.filter((folder) => !isTrusted(folder))].join(":"),
    LD_LIBRARY_PATH: libraries?.filter(isTrusted).join(":") || void 0
  };
}
function spellingsOf(file) {
  const given = path.resolve(file);
  return [given, ...ancestorsOf(given)].map((step) => path.join(realPath(step) ?? step, path.relative(step, given)));
}

export {
  spawnGit,
  openGit,
  withTrustedSearch,
  spellingsOf
};
