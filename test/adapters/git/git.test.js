import { existsSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { openGit } from "../../../src/adapters/git/git.js";
import { fromBytes, toBytes } from "../../../src/adapters/git/paths.js";
import { writeTree, writeUnsignedCommit } from "../../../src/adapters/git/small-commit.js";
import { scratch } from "../workspace/scene.js";

async function opened(more = {}) {
  const { root, env } = scratch();
  const git = await openGit({ gitDir: join(root, "a/git"), env: { ...env, ...more } });
  const commit = await git.run(["commit-tree", await git.run(["mktree"])], { input: "Start" });
  return { git, commit };
}

test("git sees neither the user's settings nor their variables, proxies aside", async () => {
  const { git, commit } = await opened({ GIT_AUTHOR_NAME: "stranger", MODEL_KEY: "k", https_proxy: "proxy" });
  expect(await git.run(["log", "--format=%an", commit])).toBe("github-actions[bot]");
  expect((await git.attempt(["config", "user.name"])).code).toBe(1);
  expect(await git.run(["show-env"], { config: { "alias.show-env": '!echo "$MODEL_KEY/$https_proxy"' } })).toBe(
    "/proxy",
  );
});

test("a failure has git's words, and a timeout ends git", async () => {
  const { git } = await opened();
  await expect(git.run(["cat-file", "-p", "nothing"])).rejects.toThrow(/cat-file failed.*nothing/);
  await expect(git.run(["nap"], { config: { "alias.nap": "!sleep 600" }, timeoutMs: 50 })).rejects.toThrow(/timed out/);
});

test("a lock file that a killed run left is cleared", async () => {
  const { git, commit } = await opened();
  const lock = join(git.dir, "refs/heads/x.lock");
  writeFileSync(lock, "");
  utimesSync(lock, 1, 1);
  await git.run(["update-ref", "refs/heads/x", commit]);
  expect([await git.run(["rev-parse", "x"]), existsSync(lock)]).toEqual([commit, false]);
});

test("a missing or old git is named with its cure", async () => {
  const { root, place } = scratch();
  const bin = place("bin");
  const open = () => openGit({ gitDir: join(root, "git"), env: { PATH: bin.dir } });
  await expect(open()).rejects.toThrow(/Install git 2.39/);
  bin.write({ git: "#!/bin/sh\necho git version 2.34.1\n" });
  bin.sh("chmod +x git");
  await expect(open()).rejects.toThrow(/2.34.1.*Upgrade/);
});

test("any bytes survive being a path", () => {
  const roundTrips = fc.property(fc.uint8Array(), fc.string({ unit: "grapheme" }), (bytes, text) => {
    const name = Buffer.concat([bytes, Buffer.from(`/${text}`)]);
    expect(toBytes(fromBytes(name))).toEqual(name);
  });
  fc.assert(roundTrips, { seed: 1 });
});

test("a commit that is written without git is one that git reads, and finds no fault in", async () => {
  const { git, commit: parent } = await opened();
  const files = Object.entries({ "lock.json": "", "journal.jsonl": "née 👀\n" });
  const commit = writeUnsignedCommit(git, writeTree(git, files), [parent], "Subject\n\nBody");
  expect(writeTree(git, files.toReversed())).toBe(await git.run(["rev-parse", `${commit}^{tree}`]));
  expect(await git.run(["show", `${commit}:journal.jsonl`])).toBe("née 👀");
  expect(await git.run(["log", "-1", "--format=%P %an %s", commit])).toBe(`${parent} github-actions[bot] Subject`);
  expect(await git.attempt(["fsck", "--strict", "--no-dangling", commit])).toMatchObject({ code: 0, stdout: "" });
});
