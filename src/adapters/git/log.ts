import type { Git } from "./git.js";

/** The commits that `git log` picks with these arguments, newest first. */
export async function readLog(git: Git, args: string[]): Promise<{ commit: string; message: string }[]> {
  const entries = (await git.run(["log", "-z", "--format=%H%B", ...args, "--"])).split("\0").slice(0, -1);
  return entries.map((entry) => ({ commit: entry.slice(0, 40), message: entry.slice(40).trimEnd() }));
}
