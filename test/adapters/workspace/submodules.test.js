import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { addressOf } from "../../../src/adapters/git/gitmodules.js";
import { SubmoduleCommits } from "../../../src/adapters/git/submodule-commits.js";
import { OutageError } from "../../../src/core/errors.js";
import { TOKEN, hosted } from "./scene.js";

const SUBMODULE = "git -c protocol.file.allow=always submodule -q";
const FETCH = `${SUBMODULE} update --init --recursive`;
const make = (name) =>
  `git init -q ../${name}; (cd ../${name}; echo 1 | tee f same > old; echo out > .gitignore; git add .; git commit -qm one)`;
const add = (name) => `${make(name)}; ${SUBMODULE} add ../${name} ${name}`;
const bump = (name) => `(cd ../${name}; echo 2 > f; git rm -q old; git commit -qam two); git -C ${name} pull -q`;
const WITH_LIB = { inOrigin: add("lib"), inCheckout: `${FETCH} --depth 1` };

async function open(options = WITH_LIB) {
  const scene = await hosted({ a: "1\n" }, options);
  const { workspace, tree, origin } = scene;
  return {
    ...scene,
    /** The head for the base after this has been done to it. */
    async moved(line) {
      origin.sh(line);
      const { commit } = await scene.moveBase({});
      return workspace.headAt(commit, commit);
    },
    async gate(head, line) {
      await workspace.checkOutTemporarily(head);
      await workspace.updateSubmodules();
      await workspace.requireSubmodules();
      return tree.sh(line);
    },
  };
}

test("gates see the commit that their tree records, their git agrees, and the checkout is put back", async () => {
  const { start, moved, gate, workspace, tree } = await open();
  const head = await moved(bump("lib"));
  const look = "cat lib/f; ls lib; git status --porcelain; git -C lib log -1 --format=%s; git -C lib log >/dev/null";
  expect(await gate(head, look)).toBe("2\nf\nsame\ntwo");
  expect(await gate(start, look)).toBe("1\nf\nold\nsame\none");
  expect(await gate(head, `${FETCH}; ${look}`)).toBe("2\nf\nsame\ntwo");
  expect(await workspace.submodulesDiffer(start.tree, head.tree)).toBe(true);
  expect(await workspace.close()).toEqual([]);
  expect(tree.sh(look)).toBe("1\nf\nold\nsame\none");
});

test("a checkout that is newer than the run's head goes back", async () => {
  const { start, moved, job } = await open();
  await moved(bump("lib"));
  const { workspace, tree } = await job();
  await workspace.checkOutTemporarily(start);
  expect(await workspace.updateSubmodules()).toBe(true);
  expect(tree.sh("cat lib/f lib/old")).toBe("1\n1");
});

test("one that setup fetched follows too, and keeps what setup did to its other files", async () => {
  const { start, moved, gate, workspace, tree } = await open({ inOrigin: add("lib") });
  await gate(start, `${FETCH}; echo patched > lib/same; echo built > lib/made`);
  await workspace.ignoreUntracked();
  expect(await gate(await moved(bump("lib")), "cat lib/f lib/same lib/made")).toBe("2\npatched\nbuilt");
  await workspace.reset();
  expect(await gate(start, "ls -A lib")).toBe("");
  expect(tree.has("lib")).toBe(true);
});

test.each([
  ["added", add("more"), "cat more/f lib/f", "1\n1"],
  ["moved", "mkdir deps; git mv lib deps/lib", "cat deps/lib/f; ls", "1\na\ndeps"],
  ["removed", "git rm -q lib", "ls", "a"],
  ["replaced by files", "git rm -q lib; mkdir lib; echo own > lib/f", "cat lib/f; ls -A lib", "own\nf"],
])("one that is %s is so for the gates, and as before on the old tree", async (_, change, look, seen) => {
  const { start, moved, gate, workspace, tree } = await open();
  const head = await moved(change);
  for (let round = 0; round < 2; round++) {
    expect(await gate(head, `${look}; git status --porcelain; git submodule status | grep '^[-+]' || :`)).toBe(seen);
    expect(await gate(start, "cat lib/f; ls; git status --porcelain")).toBe("1\na\nlib");
  }
  await gate(head, FETCH);
  await workspace.ignoreUntracked();
  expect(await gate(head, `${FETCH}; ${look}; git status --porcelain`)).toBe(seen);
  expect(await workspace.close()).toEqual([]);
  expect(tree.sh("cat lib/f; ls; git status --porcelain")).toBe("1\na\nlib");
});

test("the first submodule of a repository is fetched", async () => {
  const { moved, gate } = await open({});
  expect(await gate(await moved(add("lib")), "cat lib/f")).toBe("1");
});

test.each([
  [FETCH, "2"],
  [`${SUBMODULE} update --init`, ""],
])("a nested one follows if the checkout fetched it (%s)", async (inCheckout, seen) => {
  const inOrigin = `${make("lib")}; (cd ../lib; ${add("inner")}; git commit -qm nest); ${SUBMODULE} add ../lib lib`;
  const { moved, gate } = await open({ inOrigin, inCheckout });
  const head = await moved(`(cd ../lib; ${bump("inner")}; git commit -qam bump)
    git -C lib pull -q --no-recurse-submodules`);
  expect(await gate(head, "cat lib/inner/f 2>/dev/null || :; git status --porcelain")).toBe(seen);
});

test("where the job fetches none, none is fetched, and what a worker puts in its folder is removed", async () => {
  const { start, moved, gate, work } = await open({ inOrigin: add("lib") });
  await work(start, "echo planted > lib/f");
  const head = await moved(`${bump("lib")}; ${add("more")}; rm -rf ../lib ../more`);
  expect(await gate(head, "find lib more")).toBe("lib\nmore");
});

test("a worker's edits in one do not reach the gates, nor does a link in its place lead Ralph elsewhere", async () => {
  const { start, gate, work, tree } = await open();
  await work(start, "echo edited > lib/f; rm lib/old; touch lib/new lib/out; mkdir lib/x; echo '*' > lib/x/.gitignore");
  expect(await gate(start, "cat lib/f; ls lib")).toBe("1\nf\nold\nout\nsame");
  await work(start, "mkdir ../elsewhere; rm -rf lib; ln -s ../elsewhere lib");
  expect(await gate(start, "cat lib/f; git status --porcelain")).toBe("1");
  expect(tree.sh("ls -A ../elsewhere")).toBe("");
});

test("a commit that cannot be had leaves the folder empty and stops the gates, unless setup fetches it", async () => {
  const { start, moved, gate, workspace, tree, origin } = await open();
  const head = await moved(`${bump("lib")}; mv ../lib ../away`);
  await expect(gate(head, "true")).rejects.toThrow(/could not fetch commit \w{40} of the submodule "lib"/);
  expect(tree.sh("ls -A lib")).toBe("");
  origin.sh("mv ../away ../lib");
  expect(tree.sh(`${FETCH}; cat lib/f`)).toBe("2");
  await workspace.requireSubmodules();
  await workspace.ignoreUntracked();
  expect(await gate(start, "cat lib/f")).toBe("1");
  expect(await gate(head, "cat lib/f")).toBe("2");
});

test("a worker's .gitmodules and submodule config run nothing, and do not decide where Ralph fetches", async () => {
  const { start, work, gate, workspace, tree, origin, moveBase } = await open();
  const { head } = await work(
    start,
    `git config -f .gitmodules submodule.lib.url 'ext::touch ${tree.at("../ran")}'
     git config -f .gitmodules submodule.lib.update '!touch ${tree.at("../ran")}'
     git -C lib config core.fsmonitor 'touch ${tree.at("../ran")}'; echo edited > lib/same`,
  );
  origin.sh(bump("lib"));
  expect(await gate(await workspace.merge(head, await moveBase({})), "cat lib/f lib/same")).toBe("2\n1");
  expect(tree.has("../ran")).toBe(false);
});

test("the token goes only to the repository's own host, and a server that is down parks the run", async () => {
  const { git, tree } = await open({});
  const serve = async () => {
    const heard = [];
    const server = createServer(({ headers }, response) => {
      heard.push(headers.authorization);
      response.writeHead(503).end();
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    return { heard, url: `http://127.0.0.1:${server.address().port}/lib.git` };
  };
  const [own, other] = [await serve(), await serve()];
  const places = { root: join(git.dir, "..", "fetched"), borrowed: () => [] };
  const commits = new SubmoduleCommits(git, { url: own.url, token: async () => TOKEN }, places);
  const sources = [own, other].map(({ url }) => ({ url, isTrusted: true }));
  expect(await commits.fetch("lib", "1".repeat(40), sources)).toBeInstanceOf(OutageError);
  expect([own.heard, other.heard]).toEqual([[`basic ${btoa(`x-access-token:${TOKEN}`)}`], [undefined]]);

  const local = [{ url: `file://${tree.dir}`, isTrusted: false }];
  expect((await commits.fetch("lib", tree.sh("git rev-parse HEAD"), local)).message).toMatch(/'file' not allowed/);
});

test.each([
  ["../lib.git", "https://example.com/owner/lib.git"],
  ["git@example.com:other/lib.git", "https://example.com/other/lib.git"],
  ["ssh://git@example.org:22/lib", "https://example.org/lib"],
  ["ext::sh -c true", undefined],
  ["--upload-pack=true", undefined],
])("the address %s is read as %s", (url, address) => {
  expect(addressOf(url, "https://example.com/owner/app.git")).toBe(address);
});
