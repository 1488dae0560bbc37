import { expect, test } from "@jest/globals";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { openGit } from "../../../src/adapters/git/git.js";
import { openSigner } from "../../../src/adapters/git/signing.js";
import { Trees } from "../../../src/adapters/git/trees.js";
import { History } from "../../../src/adapters/workspace/history.js";
import { useSigningKeys } from "../../support/signing.js";
import { git as plainGit } from "../../support/git.js";

const newKey = useSigningKeys();
const committer = { name: "owner", email: "7+owner@users.noreply.github.com" };

async function open({ folder }, text, env = { PATH: process.env.PATH }) {
  const privateDir = join(folder, "private");
  const signer = await openSigner({ key: { source: "signing-key", text }, committer, privateDir, env });
  const git = await openGit({ gitDir: join(privateDir, "git"), env, signer });
  return { git, privateDir, tree: await git.run(["mktree"], { input: "" }) };
}

test.each([
  ["as it was made", [], (text) => text],
  ["without its last newline", [], (text) => text.trim()],
  ["with CRLF", [], (text) => text.replaceAll("\n", "\r\n")],
  ["indented", [], (text) => text.replace(/^/gm, "  ")],
  ["in PEM", ["-t", "rsa", "-b", "2048", "-m", "PEM"], (text) => text],
])("a key %s signs, and is left in no file", async (_, options, paste) => {
  const key = await newKey(...options);
  const { git, privateDir, tree } = await open(key, paste(key.text));
  const commit = await git.commit(tree, [], "Work");
  await plainGit(git.dir, [...key.verify, commit]);
  expect(await git.run(["log", "--format=%an %ce", commit])).toBe(`github-actions[bot] ${committer.email}`);
  expect(readdirSync(privateDir)).toEqual(["git"]);
});

test("a tick, a merge, a rewording and a fresh start are all signed", async () => {
  const key = await newKey();
  const { git, tree } = await open(key, key.text);
  const history = Object.assign(new History(new Trees(git)), { pinned: { names: [] } });
  const root = await git.commit(tree, [], "Root");
  const moved = await git.commit(tree, [root], "Moved");
  const file = { path: "plan.md", content: Buffer.from("- [x] One\n"), message: "Tick" };
  const ticked = await history.rewrite(await history.headAt(root, root), file);
  const heads = [
    ticked,
    await history.merge(ticked, { commit: moved, baseTip: moved, message: "Merge" }),
    await history.squash(ticked, "Reworded"),
    await history.startOver(ticked.commit, moved, "Afresh"),
  ];
  await plainGit(git.dir, [...key.verify, ...heads.map(({ commit }) => commit)]);
});

test("a commit with a fixed date is the same with and without a key", async () => {
  const key = await newKey();
  const { git, tree } = await open(key, key.text);
  const keyless = await openGit({ gitDir: git.dir, env: { PATH: process.env.PATH } });
  const args = [tree, [], "Edits", "2000-01-01T00:00:00Z"];
  expect(await git.commit(...args)).toBe(await keyless.commit(...args));
});

test.each([
  ["has a passphrase", ["-N", "made-up words"], ({ text }) => text, "protected by a passphrase"],
  ["has one in PEM", ["-t", "ecdsa", "-m", "PEM", "-N", "made-up words"], ({ text }) => text, "by a passphrase"],
  ["is the public half", [], ({ publicText }) => publicText, "not a key that can sign"],
  ["is cut short", [], ({ text }) => text.slice(0, 200), "not a key that can sign"],
  ["is a path", [], () => "~/.ssh/id_ed25519", "not its path"],
])("a key that %s is refused", async (_, options, given, error) => {
  const key = await newKey(...options);
  await expect(open(key, given(key))).rejects.toThrow(error);
  expect(readdirSync(join(key.folder, "private"))).toEqual([]);
});

test("a missing ssh-keygen is named", async () => {
  const key = await newKey();
  await expect(open(key, key.text, { PATH: key.folder })).rejects.toThrow("Install OpenSSH");
});
