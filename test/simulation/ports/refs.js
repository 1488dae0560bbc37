import { ON_PUSH } from "../faults/jobs.js";
import { PUSH_PROTECTION, RALPH } from "../world/github.js";

const PREFIX = "refs/ralph";
const LOCKS = { "merge-lock": "merges", "notice-lock": "notices" };

/** What lies beneath Ralph's own journals and leases: refs that move by compare-and-swap, atomically with a branch. */
export function memoryRefs(job, clone) {
  const { world } = job;
  const { github } = world;

  function fetched(key) {
    const { id, files } = github.refs.get(key) ?? {};
    return { key, commit: id, ...files };
  }

  function turnTo(key) {
    job.target = world.targets.find((target) => target.key === key) ?? job.target;
  }

  function push(key, { commit, expected }, also) {
    const before = github.refs.get(key);
    if (before?.id !== expected) {
      // A job that never heard the answer to its last push takes that push for another job's.
      if (before?.job === job) job.stumble();
      return { status: "moved", refs: [`${PREFIX}/${key}`] };
    }
    if (also?.ref.startsWith(PREFIX)) {
      const unlocked = push("merge-lock", also);
      return unlocked.status === "pushed" ? push(key, { commit, expected }) : unlocked;
    }
    const branch = also?.ref.replace("refs/heads/", "");
    if (also && github.branches.get(branch) !== also.expected) return { status: "moved", refs: [also.ref] };
    const after = github.refCommits.get(commit);
    const refused = (also || after?.keep) && world.dice.roll("push", ON_PUSH, branch)?.act();
    if (refused) return (job.stumble(), refused);
    const message = also && github.refusalOf(branch, clone.need(also.commit));
    if (message) return { status: "refused", message };

    if (after?.keep) world.tell("keeping", { commit: clone.need(after.keep) });
    if (also) github.push(branch, clone.need(also.commit), RALPH);
    const text = after?.files.journal?.slice(before?.files.journal.length);
    if (text) {
      world.tell("published", { where: "the journal", text });
      if (text.includes('"type":"started"')) world.tell("starting", { target: job.target, ...followUpIn(text) });
      if (text.includes('"type":"refused"')) world.tell("sentBack", { kept: after.kept });
      job.inFlight = undefined;
    }
    if (after) github.refs.set(key, after);
    else github.refs.delete(key);
    return { status: "pushed" };
  }

  /** The name under which faults strike at a push. */
  function siteOf(key, { commit, expected }, also) {
    const [before, after] = [expected, commit].map((id) => github.refCommits.get(id));
    const holds = before?.job === job && before.files.lock;
    const unchanged = before?.files.journal === after?.files.journal;
    if (!after?.files.lock) return LOCKS[key] ? `unlock ${LOCKS[key]}` : "release";
    if (!holds) return LOCKS[key] ? `lock ${LOCKS[key]}` : "take";
    return also?.hasWork ? "push" : unchanged ? "renew" : "append";
  }

  return {
    prefix: PREFIX,
    fetch(key) {
      // A story's job reads its parent's journal too.
      if (key !== job.target?.parent?.key) turnTo(key);
      return job.read(LOCKS[key] ? "read lock" : "read journal", () => fetched(key));
    },
    list: () => job.read("list journals", () => new Map([...github.refs].map(([key, { id }]) => [key, id]))),
    fetchEach: (keys) => job.read("read journals", () => keys.map(fetched)),
    fetchHistory: (key) => job.read("fetch", () => github.refs.get(key)?.kept.forEach((commit) => clone.add(commit))),
    async commit(files, [parent, keep]) {
      const id = `journal-${github.refCommits.size}`;
      const kept = (github.refCommits.get(parent)?.kept ?? []).concat(keep ?? []);
      github.refCommits.set(id, { id, job, files, keep, kept });
      return id;
    },
    async push([own, also]) {
      const key = own.ref.slice(PREFIX.length + 1);
      turnTo(key);
      const result = await job.write(siteOf(key, own, also), () => push(key, own, also));
      // A refusal whose answer was lost is one that Ralph cannot act on.
      if (result.message === PUSH_PROTECTION) world.tell("refusedContent", { commit: clone.need(also.commit) });
      return result;
    },
  };
}

/** Whether the run that starts follows a merge that turned the base red, and whether it is the revert or the try after that. */
function followUpIn(text) {
  return {
    followsMerge: text.includes('"broke":'),
    isRetry: text.includes('"revertedBy":'),
    isRevert: text.includes('"kind":"revert"'),
  };
}
