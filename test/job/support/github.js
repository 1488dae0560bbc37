// The stand-in GitHub with no server and no git: its repository is in memory, and its workflows are functions.
import { Objects } from "../../simulation/world/objects.js";
import { controls } from "../../support/github/controls/all.js";
import { report } from "../../support/github/model/ci-command.js";
import { createWorld } from "../../support/github/model/world.js";
import { answer, answerForLog, encode, read } from "../../support/github/server.js";
import { SECOND, sleep } from "./clock.js";
import { exitOf } from "./scripts.js";

/** With git's three lines of context, a change to a file this short is one hunk that holds every line. */
const ONE_HUNK_LINES = 4;

export async function createGitHub({ files, workflows, settings }) {
  const objects = new Objects();
  const world = createWorld({ defaultBranch: "main", settings, git: repositoryOn(objects) });
  Object.assign(world, { url: "https://github.test", logsUrl: "https://logs.github.test" });
  world.runCommand = async (command, { sha, attempt, event }) => {
    await sleep(SECOND);
    const { output, exitCode } = exitOf(await command({ files: objects.files(sha), attempt, event }));
    return report("the tests", output, exitCode);
  };
  await world.git.commit({ ref: "refs/heads/main", files, message: "Start the project", login: "maintainer" });
  world.refs = await world.git.refs();

  const github = controls(world);
  for (const workflow of workflows) github.addWorkflow(workflow);
  const commitAt = (revision) => github.tip(revision) ?? revision;
  return {
    ...github,
    world,
    objects,
    fetch: (url, init) => respond(world, new URL(url), init),
    /** `{path: content}` at a branch, a ref or a commit. */
    files: (revision) => objects.files(commitAt(revision)),
    paths: (revision) => Object.keys(objects.files(commitAt(revision))).sort(),
    /** The commits that lead to a revision, newest first, as `{id, message}`. */
    log: (revision) => history(objects, commitAt(revision)).reverse(),
    refs: (prefix) => [...world.refs.keys()].filter((ref) => ref.startsWith(prefix)).sort(),
  };
}

async function respond(world, url, { method = "GET", headers: given, body = "" } = {}) {
  const headers = Object.fromEntries(new Headers(given));
  const message = { method, url: url.pathname + url.search, headers, rawHeaders: Object.entries(headers).flat() };
  const incoming = read(message, Buffer.from(body));
  const respondTo = url.origin === world.logsUrl ? answerForLog : answer;
  const reply = encode(world, await respondTo(world, incoming));
  return new Response(reply.body, reply);
}

/** The counterpart of test/support/github/git/repository.js. */
function repositoryOn(objects) {
  const refs = new Map();
  const resolve = (revision) => refs.get(revision) ?? refs.get(`refs/heads/${revision}`) ?? objects.get(revision)?.id;
  const commitTree = ({ tree, parents, message, login }) => objects.commit(tree, parents, { by: login, message });
  const after = (from, to) => history(objects, to).filter(({ id }) => !objects.contains(from, id));
  return {
    resolve,
    commitTree,
    refs: () => new Map([...refs].filter(([ref]) => !ref.startsWith("refs/pull/"))),
    setRef: (ref, sha) => refs.set(ref, sha),
    deleteRef: (ref) => refs.delete(ref),
    contains: (commit, ancestor) => objects.contains(commit, ancestor),
    related: (one, other) => history(objects, one).some(({ id }) => objects.contains(other, id)),
    file: async (revision, path) => objects.files(resolve(revision))?.[path],
    messages: (from, to) => after(from, to).map(({ message }) => message),
    commits: (from, to) => after(from, to).map(({ id }) => ({ oid: id, signed: false })),
    commit({ ref, parent, files, message, login }) {
      const tree = objects.tree({ ...(parent && objects.files(parent)), ...files });
      refs.set(ref, commitTree({ tree, parents: parent ? [parent] : [], message, login }));
      return refs.get(ref);
    },
    mergeTree(base, head) {
      const { tree, conflicts } = objects.merge(base, head);
      return conflicts.length === 0 ? tree : undefined;
    },
    rebase: (head, onto) =>
      after(onto, head).reduce((tip, { id, parents, message, by }) => {
        const tree = objects.overlay(tip, id, objects.changed(parents[0], id));
        return commitTree({ tree, parents: [tip], message, login: by });
      }, onto),
    changedFiles(base, head) {
      const start = objects.mergeBase(base, head);
      const [before, now] = [objects.files(start), objects.files(head)];
      return objects.changed(start, head).map((path) => changedFile(path, before[path], now[path]));
    },
  };
}

function history(objects, commit) {
  return [...objects.get(commit).history].map((id) => objects.get(id)).sort((a, b) => a.order - b.order);
}

function changedFile(filename, before, now) {
  const [left, right] = [before, now].map((content) => content?.match(/.*\n|.+/g) ?? []);
  if (Math.max(left.length, right.length) > ONE_HUNK_LINES) {
    throw new Error(`Only git can tell which lines of ${filename} are in the diff. Put this test in test/slow.`);
  }
  const lines = [...left.map((line) => `-${line}`), ...right.map((line) => `+${line}`)];
  const text = `@@ -1,${left.length} +1,${right.length} @@\n${lines.join("")}`;
  const status = before === undefined ? "added" : now === undefined ? "removed" : "modified";
  const hunk = { text, LEFT: { first: 1, last: left.length }, RIGHT: { first: 1, last: right.length } };
  return { filename, status, sha: "0".repeat(40), hunks: [hunk] };
}
