// One job's git, in memory: its own objects, and the transfers to and from the stand-in.
import { Clone } from "../../simulation/ports/clone.js";
import { MemoryWorkspace } from "../../simulation/ports/workspace.js";
import { intercepted } from "../../support/github/controls/faults.js";
import { liveToken, permits } from "../../support/github/model/accounts.js";
import { noticeRefs } from "../../support/github/model/refs.js";

export const FILE_NAMES = { journal: "journal.jsonl", lock: "lock.json", fingerprint: "fingerprint.txt" };

/** `reach()` comes before all that the job does to the world, and throws once the job is dead. */
export function memoryGit({ world, objects, refs }, { token, reach }) {
  const clone = new Clone(objects);

  /** A transfer is logged and intercepted as any request is. Tests of what the server refuses need real git. */
  async function transfer(route, updates, perform) {
    await reach();
    const actor = liveToken(world, token);
    if (!permits(world, actor, "contents", updates.length > 0 ? "write" : "read"))
      throw new Error(`${route} is refused.`);
    const request = { kind: "git", route, refs: updates, login: actor.login, at: Date.now() };
    world.requests.push(request);
    return intercepted(world, request, () => world.inTurn(() => perform(actor)));
  }

  const remote = {
    tips: (wanted) =>
      transfer("git connect", [], () => new Map([...world.refs].filter(([ref]) => wanted.includes(ref)))),
    clashWith: () => transfer("git connect", [], () => undefined),
    fetch: (ref) => transfer("git fetch", [], () => clone.add(world.refs.get(ref))),
    push: (updates) =>
      transfer("git push", updates, async (actor) => {
        const moved = updates.filter(({ ref, expected }) => world.refs.get(ref) !== expected);
        if (moved.length > 0) return { status: "moved", refs: moved.map(({ ref }) => ref) };
        for (const { ref, commit } of updates) {
          if (commit) world.git.setRef(ref, clone.need(commit));
          else world.git.deleteRef(ref);
        }
        await noticeRefs(world, actor);
        return { status: "pushed" };
      }),
  };

  function journalRefs(prefix) {
    const tipOf = (key) => world.refs.get(`${prefix}/${key}`);
    const eachFile = (entry) => Object.fromEntries(Object.entries(FILE_NAMES).map(entry));
    function read(key) {
      const commit = tipOf(key);
      const files = commit ? objects.files(clone.addAlone(commit)) : {};
      return { key, commit, ...eachFile(([kind, name]) => [kind, files[name]]) };
    }
    const keys = () => refs(`${prefix}/`).map((ref) => ref.slice(prefix.length + 1));
    return {
      prefix,
      push: remote.push,
      list: () => transfer("git connect", [], () => new Map(keys().map((key) => [key, tipOf(key)]))),
      fetch: (key) => transfer("git fetch", [], () => read(key)),
      fetchEach: (keys) => transfer("git fetch", [], () => keys.map(read)),
      fetchHistory: (key) => transfer("git fetch", [], () => void clone.add(tipOf(key))),
      async commit(files, parents) {
        const tree = objects.tree(eachFile(([kind, name]) => [name, files[kind]]));
        return clone.addAlone(
          objects.commit(
            tree,
            parents.map((parent) => clone.need(parent)),
            { by: "ralph" },
          ),
        );
      },
    };
  }

  /** All that is left for git itself is `cat-file -e COMMIT^{commit}`. */
  const git = { attempt: async ([, , name]) => ({ code: clone.has(name.replace("^{commit}", "")) ? 0 : 1 }) };
  const workspace = Object.assign(new MemoryWorkspace(clone), { close: async () => [] });
  const fetchConfigFile = () =>
    transfer("git connect", [], () => {
      const text = objects.files(world.tip(world.defaultBranch))[".ralph/config.yml"];
      return text === undefined ? undefined : Buffer.from(text);
    });
  return { git, remote, journalRefs, workspace, fetchConfigFile };
}
