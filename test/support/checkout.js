import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { git } from "./git.js";

/**
 * Leaves `workspace` as actions/checkout does: one commit deep, on the branch. Its credential stays in `config`
 * (.git/config, up to v5), in an `include`d file under the runner's temporary folder (since v6), or is `none`.
 */
export async function checkOut(
  github,
  { workspace, temp, token, branch = github.defaultBranch, credential = "include", depth = 1 },
) {
  await mkdir(workspace, { recursive: true });
  const run = (...args) => git(workspace, args);
  await run("init", "--quiet");
  await run("remote", "add", "origin", github.cloneUrl);
  await run("config", "gc.auto", "0");
  // Straight from the disk, so that the stand-in's request log and faults see only what the action does.
  const source = `file://${join(github.folder, "repository.git")}`;
  const refspec =
    depth === 0 ? "+refs/heads/*:refs/remotes/origin/*" : `+refs/heads/${branch}:refs/remotes/origin/${branch}`;
  await run(
    "fetch",
    "--quiet",
    "--no-tags",
    "--no-write-fetch-head",
    ...(depth === 0 ? [] : [`--depth=${depth}`]),
    source,
    refspec,
  );
  await run("checkout", "--quiet", "--force", "-B", branch, `refs/remotes/origin/${branch}`);

  const header = [`http.${github.url}/.extraheader`, `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`];
  if (credential === "config") await run("config", ...header);
  else if (credential === "include") {
    const file = join(temp, `git-credentials-${randomUUID()}.config`);
    await run("config", "--file", file, ...header);
    await run("config", `includeIf.gitdir:${workspace}/.git.path`, file);
  } else if (credential !== "none") throw new Error(`A credential is config, include or none, not ${credential}.`);
}
