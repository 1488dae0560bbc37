import { ensureComment } from "../../../src/adapters/github/comments.js";
import { ensureReview } from "../../../src/adapters/github/reviews.js";
import { StatusComment } from "../../../src/adapters/github/status.js";
import { ensureAnswer, resolveOwnThreads } from "../../../src/adapters/github/threads.js";
import { OutageError, RalphError } from "../../../src/core/errors.js";
import { mergeMessage } from "../../../src/content/reports/commits.js";
import { answerText, patchText } from "../../../src/content/reports/pull.js";
import { ON_LOOK, ON_MERGE } from "../faults/jobs.js";
import { TOKEN, passesCi } from "../world/content.js";
import { BASE, RALPH, WRITER } from "../world/github.js";

/** The PullRequests port. */
export function memoryPullRequests({ job, client, clone, workspace, journals, fetch, startAfresh }) {
  const { world } = job;
  const { github, ci, objects } = world;
  const status = new StatusComment(client, { templateOf: async () => "" });
  const pullOf = (run) => github.items.get(run.pull.number);
  let unlock;

  return {
    owner: "octo",
    requireAccess: async () => undefined,

    fetch,
    clashWith: async (branch) => github.clashWith(branch),
    holds: async (commit) => clone.has(commit),
    startAfresh,

    async ensurePull(run) {
      const { number } = await status.open(run, (text) => job.write("open pull", () => openPull(world, run, text)));
      return { number, url: `https://github.test/pull/${number}` };
    },
    ensureTitle: (run) => status.showOnPull(run),
    ensureReady: (run, ready) =>
      job.write("set ready", () => {
        if (pullOf(run).state === "open") pullOf(run).draft = !ready;
      }),
    ensurePosted: (run, post) => ensurePosted({ job, client, workspace }, run, post),
    ensureStatus: (run) => status.show(run),

    lookAtPull: (run) => job.read("look at pull", () => factsOf(world, pullOf(run), run.head.commit)),
    failingOn: (commit) => job.read("list checks", () => (passesCi(objects.files(commit)) ? [] : ["test"])),
    rerun: (checks) =>
      job.write("rerun", () => {
        for (const { id, url } of checks) {
          for (const check of ci.all(url.slice(-40))) if (check.id === id) ci.runAgain(check);
        }
        return checks;
      }),
    explain: (checks) => job.read("read logs", () => checks.map(({ name }) => `${name} failed: ${TOKEN}`).join("\n")),

    lockMerges: async () => (unlock = await journals.lockMerges()) !== undefined,
    unlockMerges: async () => unlock?.(),
    merge: (run) =>
      job
        .write("merge", () => merge(job, client, run))
        .catch((error) => {
          if (error instanceof OutageError) return { kind: "again", message: error.message };
          throw error;
        }),
  };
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
  const diff = async () => (await workspace.diff(post.base, post.record.commit, {}).catch(() => undefined))?.text ?? "";
  if (post.kind === "review") await ensureReview(client, run.pull.number, post, diff);
  if (post.kind === "answer") await ensureAnswer(client, run.pull.number, post, answerText(run));
  if (post.kind === "resolve-threads") await resolveOwnThreads(client, run.pull.number);
  if (post.kind === "reply") await ensureComment(client, post.on, post);
  if (post.kind === "clean-up") await job.write("clean up", () => cleanUp(job.world.github, run));
  const on = run.pull?.number ?? run.subject.number;
  if (post.kind === "patch" && on) await ensureComment(client, on, { key: post.key, text: patchText(post.patch) });
}

function cleanUp(github, { subject, branch, pull }) {
  if (subject.kind === "issue") github.items.get(subject.number).state = "closed";
  const merged = github.branches.get(branch.name) === github.items.get(pull.number).head;
  if (merged) github.push(branch.name, undefined, RALPH);
}

function factsOf({ github, ci, dice }, pull, commit) {
  return {
    state: pull.state,
    head: pull.head,
    baseBranch: BASE,
    draft: pull.draft,
    mergeable: github.mergeability(pull),
    checks: ci.registered(commit).map((check) => {
      const { name, id } = check;
      const state = ci.stateOf(check);
      return { name, state, detail: state, key: `check-${id}`, id, runId: id, url: `https://github.test/${commit}` };
    }),
    requiredChecks: github.rules.requiredChecks,
    approvalsMissing: Math.max(github.rules.approvals - pull.approvals, 0),
    mergeQueue: false,
    vetoes: [...pull.vetoes].filter((login) => login === WRITER),
    ...dice.roll("look", ON_LOOK, pull)?.act(pull),
  };
}

function merge(job, client, run) {
  const { world } = job;
  const { github } = world;
  const pull = github.items.get(run.pull.number);
  const mergeable = github.mergeability(pull);
  if (pull.state !== "open" || pull.draft || pull.head !== run.head.commit || /conflicts|behind/.test(mergeable)) {
    return { kind: "again", message: "Pull Request is not mergeable" };
  }
  if (mergeable === "blocked") return { kind: "person", message: "At least 1 approving review is required" };
  const refusal = world.dice.roll("refuse merge", ON_MERGE)?.act();
  if (refusal) return (world.tell("refusedMerge", { job, refusal }), refusal);

  world.tell("merging", { job, target: job.target, pull });
  github.squash(pull, RALPH, client.mask(Object.values(mergeMessage(run)).join("\n\n")));
}
