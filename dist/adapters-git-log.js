// src/adapters/git/log.ts
async function readLog(git, args) {
  const entries = (await git.run(["log", "-z", "--format=%H%B", ...args, "--"])).split("\0").slice(0, -1);
  return entries.map((entry) => ({ commit: entry.slice(0, 40), message: entry.slice(40).trimEnd() }));
}

export {
  readLog
};
