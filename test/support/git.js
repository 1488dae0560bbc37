import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { BASIC_PATH } from "./safe-path.js";

const UNCONFIGURED = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0" };

/** Runs git, untouched by this machine's configuration. Gives its output without the last newline, or throws. */
export async function git(cwd, args, options) {
  const { exitCode, stdout, stderr } = await tryGit(cwd, args, options);
  if (exitCode !== 0) throw new Error(`git ${args.join(" ")} exited with ${exitCode}: ${stderr}`);
  return stdout.toString().replace(/\n$/, "");
}

export async function tryGit(cwd, args, { env, input } = {}) {
  const child = spawn("git", args, { cwd, env: { PATH: BASIC_PATH, LC_ALL: "C", ...UNCONFIGURED, ...env } });
  child.stdin.on("error", () => {}).end(input); // Git need not read all of its input.
  const ending = [buffer(child.stdout), buffer(child.stderr), once(child, "close")];
  const [stdout, stderr, [exitCode]] = await Promise.all(ending);
  return { exitCode, stdout, stderr: stderr.toString() };
}
