import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { git, tryGit } from "../../git.js";
import { changedFiles } from "./diff.js";

const CONFIG = `[receive]
  hideRefs = refs/pull
  autoGC = false
[uploadpack]
  allowAnySHA1InWant = true
  allowFilter = true
`;

/** The bare repository behind the stand-in. */
export async function createRepository(folder, defaultBranch) {
  const path = join(folder, "repository.git");
  await git(folder, ["init", "--quiet", "--bare", "--initial-branch", defaultBranch, path]);
  await writeFile(join(path, "config"), CONFIG, { flag: "a" });
  const hook = await readFile(new URL("update-hook.sh", import.meta.url));
  await writeFile(join(path, "hooks/update"), hook, { mode: 0o755 });
  const run = (args, options) => git(path, args, options);
  const succeeds = async (args) => (await tryGit(path, args)).exitCode === 0;

  async function withCheckout(sha, use) {
    const tree = await mkdtemp(join(folder, "checkout-"));
    try {
      await git(tree, ["clone", "--quiet", "--shared", "--no-checkout", path, "."]);
      await git(tree, ["checkout", "--quiet", "--detach", sha]);
      return await use(tree);
    } finally {
      await rm(tree, { recursive: true, force: true });
    }
  }

  return {
    path,
    run,
    withCheckout,
    contains: async (commit, ancestor) =>
      commit === ancestor || succeeds(["merge-base", "--is-ancestor", ancestor, commit]),
    related: (one, other) => succeeds(["merge-base", one, other]),
    commit: (change) => run(["fast-import", "--quiet", "--force"], { input: importStream(change) }),
    commitTree: ({ tree, parents, message, login }) =>
      run(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], {
        input: message,
        env: identity(login),
      }),
    setRef: (ref, sha) => run(["update-ref", ref, sha]),
    deleteRef: (ref) => run(["update-ref", "-d", ref]),
    changedFiles: (base, head) => changedFiles(run, base, head),

    /** Of the commits after `from`, oldest first. */
    async messages(from, to) {
      return (await run(["log", "--reverse", "-z", "--format=%B", `${from}..${to}`])).split("\0").slice(0, -1);
    },
    async commits(from, to) {
      const ids = (await run(["rev-list", "--reverse", `${from}..${to}`])).split("\n").filter(Boolean);
      const signed = async (oid) => /^gpgsig /m.test(await run(["cat-file", "commit", oid]));
      return Promise.all(ids.map(async (oid) => ({ oid, signed: await signed(oid) })));
    },
    async refs() {
      const lines = (await run(["for-each-ref", "--format=%(refname) %(objectname)"])).split("\n");
      return new Map(lines.filter((line) => line && !line.startsWith("refs/pull/")).map((line) => line.split(" ")));
    },
    async resolve(revision) {
      const { exitCode, stdout } = await tryGit(path, [
        "rev-parse",
        "--verify",
        "--end-of-options",
        `${revision}^{commit}`,
      ]);
      return exitCode === 0 ? stdout.toString().trim() : undefined;
    },
    async file(revision, name) {
      const { exitCode, stdout } = await tryGit(path, ["cat-file", "blob", `${revision}:${name}`]);
      return exitCode === 0 ? stdout.toString() : undefined;
    },
    async mergeTree(base, head) {
      const { exitCode, stdout, stderr } = await tryGit(path, ["merge-tree", "--write-tree", base, head]);
      if (exitCode > 1) throw new Error(`git merge-tree failed (it needs git 2.38 or later): ${stderr}`);
      return exitCode === 0 ? stdout.toString().trim() : undefined;
    },
    rebase: (head, onto) =>
      withCheckout(head, async (tree) => {
        const { exitCode } = await tryGit(tree, ["rebase", "--force-rebase", onto], { env: identity("GitHub") });
        if (exitCode !== 0) return undefined;
        await run(["fetch", "--quiet", tree, "HEAD"]);
        return git(tree, ["rev-parse", "HEAD"]);
      }),
  };
}

function identity(login) {
  const author = { GIT_AUTHOR_NAME: login, GIT_AUTHOR_EMAIL: email(login) };
  return { ...author, GIT_COMMITTER_NAME: "GitHub", GIT_COMMITTER_EMAIL: "noreply@github.com" };
}

function email(login) {
  return `${login}@users.noreply.github.com`;
}

// One process makes the commit, however many files it has. It prints the commit's id.
function importStream({ ref, parent, files, message, login }) {
  const data = (content) => [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
  const committer = `committer ${login} <${email(login)}> ${Math.floor(Date.now() / 1000)} +0000\n`;
  const changes = Object.entries(files).flatMap(([name, file]) => {
    if (file === null) return [`D ${JSON.stringify(name)}\n`];
    const { content, mode = "100644" } = file.content === undefined ? { content: file } : file;
    return [`M ${mode} inline ${JSON.stringify(name)}\n`, ...data(content)];
  });
  const start = [`commit ${ref}\nmark :1\n`, committer, ...data(`${message}\n`), parent ? `from ${parent}\n` : ""];
  return Buffer.concat([...start, ...changes, "\nget-mark :1\n"].map((part) => Buffer.from(part)));
}
