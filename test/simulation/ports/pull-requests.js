import { readBaseChecks } from "../../../src/adapters/github/base-ci.js";
import * as outbox from "../../../src/adapters/github/outbox.js";
import { asRefusal } from "../../../src/adapters/github/pull-request.js";
import { StatusComment } from "../../../src/adapters/github/status.js";
import { RalphError } from "../../../src/core/errors.js";
import { isReverted } from "../../../src/core/after-merge.js";
import { traitsOf } from "../../../src/core/subjects.js";
import { mergeMessage } from "../../../src/content/reports/commits.js";
import { ON_LOOK, ON_MERGE } from "../faults/jobs.js";
import { TOKEN, passesCi } from "../world/content.js";
import { BASE, COLLEAGUE, RALPH, WRITER } from "../world/github.js";
import { checksOn } from "./checks.js";

/** The PullRequests port. */
export function memoryPullRequests({ job, client, clone, workspace, journals, fetch, fetchHistory, startAfresh }) {
  const { world } = job;
  const { github, ci, objects } = world;
  const status = new StatusComment(client, { templateOf: async () => "" });
  const pullOf = (run) => github.items.get(run.pull.number);
  let unlock;

  return {
    owner: "octo",
    requireAccess: async () => undefined,
    lacksSigningKey: async () => lacksKey(github),

    fetch,
    fetchHistory,
    clashWith: async (branch) => github.clashWith(branch),
    holds: async (commit) => clone.has(commit),
    startAfresh,

    async ensurePull(run) {
      const { number } = await status.open(run, (text) => job.write("open pull", () => openPull(world, run, text)));
      return { number, url: `https://github.test/pull/${number}` };
    },
    ensureTitle: (run) => status.showOnPull(run),
    ensureReady: (run, ready) => job.write("set ready", () => github.setDraft(pullOf(run), !ready, RALPH)),
    ensurePosted: (run, post) => ensurePosted({ job, client, workspace }, run, post),
    ensureStatus: (run, known) => status.show(run, known),

    lookAtPull: (run) => job.read("look at pull", () => factsOf(world, pullOf(run), run.head.commit)),
    failingOn: (commit) => job.read("list checks", () => (passesCi(objects.files(commit)) ? [] : ["test"])),
    rerun: (checks) =>
      job.write("rerun", () => {
        for (const { id, url } of checks) {
          for (const check of ci.all(url.slice(-40))) if (check.id === id) ci.runAgain(check);
        }
        return checks;
      }),
    checksOnBase: (commit, base) => readBaseChecks(client, { commit, base }),
    explain: (checks) => explain(job, checks),

    lockMerges: async () => (unlock = await journals.lockMerges()) !== undefined,
    unlockMerges: async () => unlock?.(),
    merge: (run) => job.write("merge", () => merge(job, client, run)).catch(asRefusal),
    enqueue: (run) => job.write("enqueue", () => enqueue(job, run)).catch(asRefusal),
  };
}

export function explain(job, checks) {
  return job.read("read logs", () => checks.map(({ name }) => `${name} failed: ${TOKEN}`).join("\n"));
}

function openPull(world, run, { title, body }) {
  const { github } = world;
  const { name } = run.branch;
  const earlier = github.pullsFrom(name).find(({ state, openedAt }) => state === "open" || openedAt > run.startedAt);
  if (earlier) return earlier;
  if (!github.branches.has(name)) throw new RalphError(`GitHub has no branch ${name}.`);
  world.tell("published", { where: "the pull request", text: `${title}\n${body}` });
  return github.openPull(name, { title, body, draft: true, by: RALPH });
}

async function ensurePosted({ job, client, workspace }, run, post) {
  const { github, queue } = job.world;
  if (post.kind === "dequeue")
    await job.write("dequeue", () => queue.remove(github.items.get(run.pull.number), "person", RALPH));
  else if (post.kind === "clean-up") {
    const keepsBranch = run.pull && (await outbox.wasClosedByPerson(client, run));
    await job.write("clean up", () => cleanUp(github, run, keepsBranch));
  } else await outbox.ensurePosted({ client, workspace }, run, post);
}

function cleanUp(github, run, keepsBranch) {
  const { branch, pull } = run;
  const { issue } = traitsOf(run);
  if (issue && !isReverted(run)) github.items.get(issue).state = "closed";
  const merged = pull && github.branches.get(branch.name) === github.items.get(pull.number).head;
  if (merged && !keepsBranch) github.push(branch.name, undefined, RALPH);
}

function lacksKey({ rules, hasSigningKey }) {
  return rules.signatures && !hasSigningKey;
}

function factsOf(world, pull, commit) {
  const { github, dice } = world;
  const checks = checksOn(world, commit);
  return {
    state: pull.state,
    mergeCommit: pull.mergeCommit,
    head: pull.head,
    baseBranch: BASE,
    draft: pull.draft,
    mergeable: github.mergeability(pull),
    checks,
    requiredChecks: github.rules.requiredChecks,
    approvalsMissing: Math.max(github.rules.approvals - pull.approvals, 0),
    vetoes: [...pull.vetoes].filter((login) => login === WRITER || login === COLLEAGUE),
    readyAt: checks.some(({ skip }) => skip) ? pull.readyAt : undefined,
    unmet: github.rules.deployment ? [{ type: "required_deployments", names: ["staging"] }] : undefined,
    unsigned: lacksKey(github) ? [] : undefined,
    queue: github.rules.mergeQueue ? queueFactsOf(github, pull) : undefined,
    ...dice.roll("look", ON_LOOK, pull)?.act(pull),
  };
}

function queueFactsOf(github, { entry, removals }) {
  const last = entry ? undefined : removals.at(-1);
  const by = last && github.loginOf(last.by);
  const failed = last?.why === "failed" ? [{ name: "test", state: "failed", detail: "failure", key: "queue" }] : [];
  return {
    startsCi: github.token !== "job",
    entry: entry && "waiting",
    removals: removals.length,
    removal: last && { why: last.why, detail: last.why, by, byMe: by === github.loginOf(RALPH), at: last.at, failed },
  };
}

function merge(job, client, run) {
  const { github } = job.world;
  if (github.rules.mergeQueue) return { kind: "queue", message: "Changes must be made through the merge queue" };
  const message = client.mask(Object.values(mergeMessage(run)).join("\n\n"));
  // A personal token is an administrator's here, and gets past the rules.
  return unlessRefused(job, run, github.token === "personal", (pull) => {
    github.squash(pull, RALPH, message);
    return { commit: pull.mergeCommit };
  });
}

function enqueue(job, run) {
  const { github, queue } = job.world;
  if (github.items.get(run.pull.number).entry)
    return { kind: "again", message: "Pull request is already in the queue" };
  return unlessRefused(job, run, false, (pull) => void queue.add(pull, RALPH));
}

function unlessRefused(job, run, bypasses, land) {
  const { world } = job;
  const { github } = world;
  const pull = github.items.get(run.pull.number);
  const mergeable = github.mergeability(pull);
  if (pull.state !== "open" || pull.draft || pull.head !== run.head.commit || /conflicts|behind/.test(mergeable)) {
    return { kind: "again", message: "Pull Request is not mergeable" };
  }
  if (mergeable === "blocked" && !bypasses) return { kind: "person", message: "A rule is not satisfied" };
  const refusal = world.dice.roll("refuse merge", ON_MERGE)?.act();
  if (refusal) return (world.tell("refusedMerge", { job, refusal }), refusal);

  world.tell("merging", { job, target: job.target, pull });
  return land(pull);
}
