import {
  openGit,
  withTrustedSearch
} from "./adapters-git-git.js";
import {
  digest
} from "./content-text-digest.js";
import {
  RalphError,
  UsageError
} from "./core-errors.js";

// src/adapters/journal/local-lock.ts
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
function takeLock(dir) {
  const name = nameOf(process.pid) ?? String(process.pid);
  const draft = `${dir}.${name}`;
  mkdirSync(draft, { recursive: true });
  writeFileSync(join(draft, name), "");
  try {
    while (!renamed(draft, dir)) {
      for (const holder of holders(dir)) {
        if (isAlive(holder)) return { heldBy: parseInt(holder) };
        rmSync(join(dir, holder), { recursive: true, force: true });
      }
    }
    return { release: () => rmSync(join(dir, name), { force: true }) };
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
function lockHolder(dir) {
  const holder = holders(dir).find(isAlive);
  return holder === void 0 ? void 0 : parseInt(holder);
}
function renamed(from, to) {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (["ENOTEMPTY", "EEXIST"].includes(error.code ?? "")) return false;
    throw error;
  }
}
function holders(dir) {
  return existsSync(dir) ? readdirSync(dir) : [];
}
function isAlive(name) {
  const pid = parseInt(name);
  return pid > 0 && nameOf(pid) === name;
}
function nameOf(pid) {
  try {
    const { state, began } = existsSync("/proc/self/stat") ? fromProc(pid) : fromPs(pid);
    return /^[ZX]/.test(state) ? void 0 : `${pid}-${digest(began).slice(0, 12)}`;
  } catch {
    return void 0;
  }
}
function fromProc(pid) {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { state: fields[0] ?? "", began: fields[19] ?? "" };
}
function fromPs(pid) {
  const options = { encoding: "utf8", env: { LC_ALL: "C", TZ: "UTC" } };
  const line = execFileSync("/bin/ps", ["-o", "state=", "-o", "lstart=", "-p", String(pid)], options);
  const [state = "", ...began] = line.trim().split(/\s+/);
  return { state, began: began.join(" ") };
}

// src/local/folder.ts
import { accessSync, constants, existsSync as existsSync2, lstatSync, mkdirSync as mkdirSync2, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join as join2 } from "node:path";
var STATE_DIR = ".ralph/run";
var GOOSE_STATE_DIR = ".goose/ralph";
function findFolder(env, dir = process.cwd()) {
  const workTree = realpathSync(dir);
  const readable = basename(workTree).replace(/[^\w-]+/g, "_");
  const name = `${readable.slice(0, 40)}-${digest(workTree)}`;
  const places = stateHomes(env).map((home) => join2(home, name));
  const usable = places.filter(canWriteIn);
  const privateDir = usable.find((place) => existsSync2(place)) ?? usable[0];
  if (!privateDir) {
    throw new RalphError("Ralph has nowhere to keep its journal. Set XDG_STATE_HOME to a folder that you can write.");
  }
  return {
    workTree,
    privateDir,
    journalFile: join2(privateDir, "journal.jsonl"),
    transcriptsDir: join2(privateDir, "transcripts"),
    env,
    ownEnv: withTrustedSearch(env, { workTree })
  };
}
async function withLock(folder, action) {
  mkdirSync2(folder.privateDir, { recursive: true, mode: 448 });
  const lock = takeLock(join2(folder.privateDir, "lock"));
  if ("heldBy" in lock) throw busy(lock.heldBy);
  try {
    return await action();
  } finally {
    lock.release();
  }
}
function requireFree(folder) {
  const holder = runningIn(folder);
  if (holder !== void 0) throw busy(holder);
}
function busy(holder) {
  return new UsageError(
    `Ralph is already running in this folder (process ${holder}). Wait for it, stop it with Ctrl-C, or instruct it with \`ralph steer\`. To run beside it, add --worktree.`
  );
}
function runningIn(folder) {
  return lockHolder(join2(folder.privateDir, "lock"));
}
async function existingSnapshots(folder) {
  return existsSync2(join2(folder.privateDir, "git")) ? openSnapshots(folder) : void 0;
}
async function openSnapshots(folder, stateDir = STATE_DIR) {
  const { workTree, privateDir, ownEnv: env } = folder;
  const { openFolder } = await import("./adapters-workspace-folder.js");
  const git = await openGit({ gitDir: join2(privateDir, "git"), env });
  return { git, workspace: await openFolder({ workTree, git, privateDir, stateDir, env }) };
}
function stateHomes(env) {
  const homes = [env.XDG_STATE_HOME, env.HOME && join2(env.HOME, ".local", "state")];
  const usual = homes.flatMap((home) => home && isAbsolute(home) ? [join2(home, "ralph")] : []);
  const shared = join2(env.TMPDIR || tmpdir(), `ralph-state-${process.getuid?.() ?? "user"}`);
  return isAnotherUsers(shared) ? usual : [...usual, shared];
}
function isAnotherUsers(path) {
  const stats = existsSync2(path) ? lstatSync(path) : void 0;
  return stats !== void 0 && (!stats.isDirectory() || stats.uid !== process.getuid?.());
}
function canWriteIn(path) {
  try {
    accessSync(`${path}/`, constants.W_OK | constants.X_OK);
    return true;
  } catch (error) {
    return error.code === "ENOENT" && path !== dirname(path) && canWriteIn(dirname(path));
  }
}

export {
  takeLock,
  STATE_DIR,
  GOOSE_STATE_DIR,
  findFolder,
  withLock,
  requireFree,
  runningIn,
  existingSnapshots,
  openSnapshots
};
