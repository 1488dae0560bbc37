import {
  findLabelling,
  sameLabel
} from "./adapters-github-issues.js";
import {
  absentOn
} from "./adapters-github-client.js";
import {
  isStopped
} from "./core-commands.js";
import {
  systemClock
} from "./adapters-clock.js";
import {
  UnreadableJournal,
  decodeEvents,
  encodeEvents
} from "./package-zod.js";
import {
  clashText,
  clashes,
  failureOf,
  journalCure,
  traitsOf
} from "./core-fold.js";
import {
  COMMIT_AUTHOR
} from "./adapters-git-isolation.js";
import {
  digest
} from "./content-text-digest.js";
import {
  decodeText
} from "./content-text-decode.js";
import {
  LockLostError,
  OutageError,
  RalphError
} from "./core-errors.js";

// src/job/commands.ts
var COMMAND_LIFE_MS = 7 * 24 * 36e5;
function isRecent({ at }, now) {
  return now - Date.parse(at) < COMMAND_LIFE_MS;
}
function isQuestion({ name }) {
  return name === "ask" || name === "review";
}
function steers(command) {
  return !isQuestion(command);
}
function isFor(run, command) {
  const { id, at, implied } = command;
  if (!steers(command) || implied && (!traitsOf(run).ownsChange || isStopped(run))) return false;
  return !run.heard.has(id) && (!run.trigger || Date.parse(at) >= Date.parse(run.trigger.at));
}
function standsAlone(command, now) {
  return !command.implied && isRecent(command, now);
}

// src/adapters/github/backlog.ts
async function defaultBranch({ api }) {
  return (await api.rest.repos.get(api.repo)).data.default_branch;
}
async function labelledIssues({ api }, label) {
  const query = { ...api.repo, labels: label, state: "open", sort: "created", direction: "asc" };
  const issues = await api.all((paging) => api.rest.issues.listForRepo({ ...query, ...paging }));
  return issues.filter(({ pull_request }) => !pull_request).sort((a, b) => a.number - b.number);
}
async function* labellings(client, label, issues) {
  const { api } = client;
  if (issues.length === 0) return;
  const listed = /* @__PURE__ */ new Map();
  const page = async (after) => {
    const reply = api.graphql(LABELLINGS, { ...api.repo, label, after });
    return (await reply.catch(absentOn(403, 422)))?.repository.issues;
  };
  for await (const { number, timelineItems } of api.nodes(page)) {
    const last = timelineItems.nodes.findLast((item) => sameLabel(item?.label?.name, label));
    if (last) listed.set(number, { by: last.actor, at: last.createdAt });
  }
  for (const issue of issues) {
    const last = listed.get(issue.number) ?? await findLabelling(client, issue.number, label);
    if (last) yield { issue, ...last };
  }
}
function recentComments({ api, clock }) {
  const since = `${new Date(clock.now() - COMMAND_LIFE_MS).toISOString().slice(0, 10)}T00:00:00Z`;
  return api.all((paging) => api.rest.issues.listCommentsForRepo({ ...api.repo, since, ...paging })).catch(absentOn(404));
}
async function hasEnded({ api }, { runId, attempt = 1 }) {
  if (runId === void 0) return false;
  const reply = await api.rest.actions.getWorkflowRun({ ...api.repo, run_id: runId }).catch(absentOn(403, 404));
  return reply !== void 0 && (reply.data.status === "completed" || (reply.data.run_attempt ?? 1) > attempt);
}
var LABELLINGS = `query Labellings($owner: String!, $repo: String!, $label: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issues(first: 100, after: $after, states: [OPEN], labels: [$label]) {
      pageInfo { hasNextPage endCursor }
      nodes {
        number
        timelineItems(last: 20, itemTypes: [LABELED_EVENT]) {
          nodes { ... on LabeledEvent { createdAt actor { __typename login } label { name } } }
        }
      }
    }
  }
}`;

// src/adapters/git/remote.ts
import { setTimeout as sleep } from "node:timers/promises";
var FETCH = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
var PAUSES_MS = [500, 2e3, 6e3, 2e4];
var LONG_PAUSES_MS = [...PAUSES_MS, 6e4, 12e4];
var MAX_NAMED_BRANCHES = 20;
var TRANSFER_TIMEOUT_MS = 30 * 6e4;
var NO_SUCH_REF = /couldn't find remote ref/i;
var BAD_TOKEN = /could not read Username|authentication failed|(error:|HTTP) 401/i;
var Remote = class {
  constructor(options) {
    this.options = options;
  }
  options;
  get url() {
    return this.options.url;
  }
  async tips(refs) {
    return new Map([...await this.list(refs, PAUSES_MS)].filter(([ref]) => refs.includes(ref)));
  }
  /** Where each pull request's head is, or was when it closed. */
  async pullHeads() {
    const refs = await this.list(["refs/pull/*/head"], PAUSES_MS);
    return new Map([...refs].map(([ref, commit]) => [Number(ref.split("/")[2]), commit]));
  }
  /** Git's words for why this ref could not be made, if another ref's name is in its way. */
  async clashWith(ref) {
    return clashIn(await this.list(withNeighbours(ref), PAUSES_MS), [ref]);
  }
  /** Fetches one ref as `local`, and returns its commit if it exists. */
  async fetch(ref, local, ...flags) {
    const { code } = await this.read(this.fetching([`+${ref}:${local}`], ...flags), PAUSES_MS, NO_SUCH_REF);
    return code === 0 ? this.options.git.run(["rev-parse", "--verify", local]) : void 0;
  }
  /** Makes the refs under `local` mirror those under `prefix`. */
  async fetchAll(prefix, local) {
    await this.read(this.fetching([`+${prefix}/*:${local}/*`], "--prune"));
  }
  /** Fetches every tag, and those of the branches that exist. Returns them under the names that a clone gives them. */
  async fetchAsClone(branches) {
    const heads = (branches.length > MAX_NAMED_BRANCHES ? [""] : branches).map(
      (name) => `+refs/heads/${name}*:refs/remotes/origin/${name}*`
    );
    await this.read(this.fetching(["+refs/tags/*:refs/tags/*", ...heads], "--prune"));
    const args = ["for-each-ref", "--format=%(refname) %(objectname)", "refs/tags", "refs/remotes"];
    const lines = (await this.options.git.run(args)).matchAll(/^(\S+) (\w+)$/gm);
    return new Map(Array.from(lines, (line) => [line[1], line[2]]));
  }
  /** Moves all of the refs or none, each only from where it is expected: a compare-and-swap. */
  async push(updates) {
    const refs = updates.map(({ ref }) => ref);
    const leases = updates.map(({ ref, expected = "" }) => `--force-with-lease=${ref}:${expected}`);
    const specs = updates.map(({ ref, commit }) => `${commit}:${ref}`);
    const args = ["push", "--porcelain", "--atomic", "--no-verify", ...leases, this.options.url, ...specs];
    const pauses = updates.length > 1 ? LONG_PAUSES_MS : PAUSES_MS;
    for (let attempt = 0; ; attempt++) {
      const result = await this.attempt(args);
      if (result.code === 0) return { status: "pushed" };
      const tips = await this.list(refs.flatMap(withNeighbours), pauses);
      const [first] = updates;
      if (first && tips.get(first.ref) === first.commit) return { status: "pushed" };
      const moved = updates.filter(({ ref, expected }) => tips.get(ref) !== expected);
      if (moved.length > 0) return { status: "moved", refs: moved.map(({ ref }) => ref) };
      const clash = clashIn(tips, refs);
      if (clash) return { status: "refused", message: [clash, errorText(result)].join("\n") };
      if (!isTemporary(result)) return { status: "refused", message: errorText(result) };
      await pause(pauses[attempt], result);
    }
  }
  async list(patterns, pauses) {
    const { stdout } = await this.read(["ls-remote", this.options.url, ...patterns], pauses);
    return new Map(Array.from(stdout.matchAll(/^(\w+)\t(.+)$/gm), (line) => [line[2], line[1]]));
  }
  fetching(refspecs, ...flags) {
    return [...FETCH, ...flags, this.options.url, ...refspecs];
  }
  async read(args, pauses = PAUSES_MS, expectedFailure) {
    for (let attempt = 0; ; attempt++) {
      const result = await this.attempt(args);
      if (result.code === 0 || expectedFailure?.test(result.stderr)) return result;
      if (!isTemporary(result)) {
        throw new RalphError(
          `Git could not read the repository: ${errorText(result)}
Check that the token is valid and has \`contents: write\`.`
        );
      }
      await pause(this.options.triesOnce ? void 0 : pauses[attempt], result);
    }
  }
  async attempt(args, renew = false) {
    const { git, url } = this.options;
    const credential = Buffer.from(`x-access-token:${await this.options.token(renew)}`).toString("base64");
    const result = await git.attempt(args, {
      timeoutMs: TRANSFER_TIMEOUT_MS,
      config: { "http.lowSpeedLimit": "1", "http.lowSpeedTime": "120" },
      env: {
        GIT_CONFIG_COUNT: "1",
        GIT_CONFIG_KEY_0: `http.${new URL(url).origin}/.extraheader`,
        GIT_CONFIG_VALUE_0: `AUTHORIZATION: basic ${credential}`
      }
    });
    return result.code !== 0 && !renew && BAD_TOKEN.test(result.stderr) ? this.attempt(args, true) : result;
  }
};
function withNeighbours(ref) {
  const parts = ref.split("/");
  return [...parts.map((_, index) => parts.slice(0, index + 1).join("/")).slice(1), `${ref}/*`];
}
function clashIn(listing, refs) {
  const existing = [...listing.keys()];
  return refs.flatMap(
    (ref) => existing.filter((other) => clashes(ref, other)).map((other) => clashText(ref, other))
  )[0];
}
function isTemporary(result) {
  return result.code === -1 || failureOf(errorText(result)) === "passing";
}
async function pause(ms, result) {
  if (ms === void 0) throw new OutageError(`Git cannot reach the repository: ${errorText(result)}`);
  await sleep(ms);
}
function errorText({ stdout, stderr }) {
  const rejections = stdout.split("\n").filter((line) => line.startsWith("!") && !/atomic push fail/.test(line));
  const lines = [...rejections.map((line) => line.replace(/^!\t\w+:/, "").replace("	", " ")), ...stderr.split("\n")];
  return lines.map((line) => line.trim()).filter((line) => line && line !== "remote:" && !line.startsWith("error: failed to push")).join("\n");
}

// src/adapters/open-journals.ts
import { hostname } from "node:os";

// src/adapters/journal/lease.ts
var LEASE_MS = 20 * 6e4;
var RENEW_MS = 5 * 6e4;
var Lease = class {
  constructor(context, { key, commit, journal }) {
    this.context = context;
    [this.#ref, this.#commit, this.#journal] = [`${context.refs.prefix}/${key}`, commit, journal];
  }
  context;
  #ref;
  #commit;
  #journal;
  #queue = Promise.resolve();
  #stopRenewing;
  /** `moved` means that another job was quicker. */
  async take() {
    const pushed = await this.push("", { locked: true });
    if (pushed.status === "pushed") {
      this.#stopRenewing = this.context.clock.every(RENEW_MS, () => void this.write("").catch(() => void 0));
    }
    return pushed;
  }
  /** Adds `lines` to the journal. */
  write(lines, extra = {}) {
    return this.enqueue(() => this.push(lines, { locked: true, ...extra }));
  }
  async release(lines = "") {
    this.#stopRenewing?.();
    await this.enqueue(() => this.push(lines, { locked: false }));
  }
  /** Lets go by deleting the ref, where the server allows that. */
  async remove() {
    this.#stopRenewing?.();
    const deleted = await this.context.refs.push([{ ref: this.#ref, commit: "", expected: this.#commit }]);
    if (deleted.status === "refused") await this.release();
  }
  enqueue(write) {
    const turn = this.#queue.then(async () => {
      const pushed = await write();
      if (pushed.status === "moved" && pushed.refs.includes(this.#ref)) {
        this.#stopRenewing?.();
        throw new LockLostError(`Another job has taken over ${this.#ref}.`);
      }
      return pushed;
    });
    this.#queue = turn.catch(() => void 0);
    return turn;
  }
  async push(lines, options) {
    const { refs, clock, me } = this.context;
    const deadline = new Date(clock.now() + LEASE_MS).toISOString();
    const lock = options.locked ? `${JSON.stringify({ ...me, deadline })}
` : void 0;
    const journal = this.#journal?.concat(lines);
    const parents = [options.purge ? void 0 : this.#commit, options.keep].filter((parent) => parent !== void 0);
    const commit = await refs.commit({ journal, lock }, parents);
    const own = { ref: this.#ref, commit, expected: this.#commit };
    const pushed = await refs.push(options.also ? [own, options.also] : [own]);
    if (pushed.status === "pushed") [this.#commit, this.#journal] = [commit, journal];
    return pushed;
  }
};

// src/adapters/journal/refs.ts
import { randomUUID } from "node:crypto";
var FILE_NAMES = { journal: "journal.jsonl", lock: "lock.json" };
var LOCAL = "refs/journals";
function gitRefs(git, remote, prefix) {
  return {
    prefix,
    async fetch(key) {
      const commit = await remote.fetch(`${prefix}/${key}`, `${LOCAL}/${key}`);
      const [found] = commit ? await withFiles(git, [{ key, commit }]) : [];
      return found ?? { key };
    },
    async fetchAll() {
      await remote.fetchAll(prefix, LOCAL);
      const listing = await git.run(["for-each-ref", "--format=%(objectname) %(refname:lstrip=2)", LOCAL]);
      const refs = Array.from(listing.matchAll(/^(\w+) (.+)$/gm), ([, commit, key = ""]) => ({ commit, key }));
      return withFiles(git, refs);
    },
    async commit(files, parents) {
      const message = `Ralph's journal [skip ci]

${randomUUID()}`;
      const commit = await commitFiles(git, files, parents, message);
      return git.signs && prefix.startsWith("refs/heads/") ? git.commit(`${commit}^{tree}`, parents, message) : commit;
    },
    push: (updates) => remote.push(updates)
  };
}
async function withFiles(git, refs) {
  const input = refs.map(({ commit }) => `${commit}:${FILE_NAMES.journal}
${commit}:${FILE_NAMES.lock}
`).join("");
  const output = Buffer.from(await git.bytes(["cat-file", "--batch"], { input }));
  let at = 0;
  function nextFile() {
    const end = output.indexOf("\n", at);
    const [, type, size] = output.toString("utf8", at, end).split(" ");
    at = end + 1;
    if (size === void 0) return void 0;
    const content = output.subarray(at, at + Number(size));
    at += content.length + 1;
    return type === "blob" ? decodeText(content) : void 0;
  }
  return refs.map((ref) => ({ ...ref, journal: nextFile(), lock: nextFile() }));
}
async function commitFiles(git, files, [first, ...others], message) {
  const data = (text) => `data ${Buffer.byteLength(text)}
${text}`;
  const file = (name, text) => text === void 0 ? [] : [`M 100644 inline ${name}
${data(text)}`];
  const ref = `refs/writing/${randomUUID()}`;
  const stream = [
    `commit ${ref}`,
    "mark :1",
    `committer ${COMMIT_AUTHOR.name} <${COMMIT_AUTHOR.email}> ${Math.floor(Date.now() / 1e3)} +0000`,
    data(message),
    ...first ? [`from ${first}`] : [],
    ...others.map((parent) => `merge ${parent}`),
    "deleteall",
    ...file(FILE_NAMES.journal, files.journal),
    ...file(FILE_NAMES.lock, files.lock),
    "",
    "get-mark :1",
    `reset ${ref}`,
    `from ${"0".repeat(40)}`,
    ""
  ];
  return git.run(["fast-import", "--quiet"], { input: stream.join("\n") });
}

// src/adapters/journal/hosted.ts
var JOURNAL_KEY = /^(issue|pr|task|story)-[^/]+$/;
var MERGE_LOCK = "merge-lock";
var NOTICE_LOCK = "notice-lock";
var NOTICE_TRIES = 30;
var NOTICE_PAUSE_MS = 500;
var HostedJournals = class {
  constructor(context) {
    this.context = context;
  }
  context;
  async read(key) {
    const fetched = await this.context.refs.fetch(key);
    return fetched.commit ? this.decode(fetched) : { key, text: "", events: [] };
  }
  async readAll() {
    const all = { stored: [], unreadable: [] };
    for (const fetched of await this.context.refs.fetchAll()) {
      try {
        if (JOURNAL_KEY.test(fetched.key)) all.stored.push(this.decode(fetched));
      } catch (error) {
        if (!(error instanceof UnreadableJournal)) throw error;
        all.unreadable.push({ key: fetched.key, error });
      }
    }
    return all;
  }
  async take(stored) {
    const lease = await this.lease({ ...stored, journal: stored.text });
    if (!lease) return void 0;
    return {
      events: stored.events,
      append: (events, delivery) => append(lease, events, delivery),
      release: (events = []) => lease.release(encodeEvents(events))
    };
  }
  /** Whether the lock names a job that may still be at work. */
  async isHeld({ lock }) {
    let parsed = null;
    try {
      parsed = JSON.parse(lock ?? "null");
    } catch {
    }
    const { deadline = "", ...holder } = parsed ?? {};
    return Date.parse(deadline) > this.context.clock.now() && !await this.context.isGone(holder);
  }
  /** The way to let go of the repository's merge lock; nothing, if another job holds it. */
  async lockMerges() {
    const lease = await this.bareLock(MERGE_LOCK);
    return lease && (() => lease.release());
  }
  /** Runs `post` while no other job does. Saying a thing twice beats not saying it, so a lock that cannot be had is no bar. */
  async withNoticeLock(post) {
    let lease;
    try {
      for (let tries = 0; !(lease = await this.bareLock(NOTICE_LOCK)) && tries < NOTICE_TRIES; tries++)
        await this.context.clock.sleep(NOTICE_PAUSE_MS);
    } catch (error) {
      if (!(error instanceof RalphError)) throw error;
      await this.context.clock.sleep(NOTICE_PAUSE_MS);
    }
    try {
      return await post();
    } finally {
      await lease?.remove().catch(() => void 0);
    }
  }
  /** In place of a journal, its ref has a line for each try. It is gone once the question is answered. */
  async lockQuestion(commandId) {
    const fetched = await this.context.refs.fetch(`question-${commandId}`);
    const lease = await this.lease({ ...fetched, journal: fetched.journal ?? "" });
    if (!lease) return void 0;
    return {
      tries: fetched.journal?.match(/\n/g)?.length ?? 0,
      count: async (tries = 1) => void await lease.write("{}\n".repeat(tries)),
      release: ({ forget }) => forget ? lease.remove() : lease.release()
    };
  }
  async bareLock(key) {
    return this.lease({ ...await this.context.refs.fetch(key), journal: void 0 });
  }
  async lease(fetched) {
    if (await this.isHeld(fetched)) return void 0;
    const lease = new Lease(this.context, fetched);
    const taken = await lease.take();
    if (taken.status !== "refused") return taken.status === "pushed" ? lease : void 0;
    throw new RalphError(
      `GitHub refused Ralph's push to ${this.context.refs.prefix}/${fetched.key}: ${taken.message}
${journalCure(taken.message)}`
    );
  }
  decode({ key, commit, journal: text, lock }) {
    const place = `${this.context.refs.prefix}/${key}`;
    const discard = `delete it with \`git push origin :${place}\` and start again; the branch keeps its work`;
    if (text === void 0) {
      throw new UnreadableJournal(
        `The journal at ${place} has no ${FILE_NAMES.journal}: it is corrupt or from a newer Ralph, and is left untouched. Upgrade Ralph, or ${discard}.`
      );
    }
    const events = decodeEvents(text, { place, discard });
    return { key, commit, text: text === "" || text.endsWith("\n") ? text : `${text}
`, events, lock };
  }
};
async function append(lease, events, { branch, ...history } = {}) {
  const also = branch && { ref: `refs/heads/${branch.name}`, commit: branch.commit, expected: branch.expected };
  const pushed = await lease.write(encodeEvents(events), { also, ...history });
  if (pushed.status === "refused") return pushed;
  return { status: pushed.status === "pushed" ? "recorded" : "branch-moved" };
}

// src/adapters/open-journals.ts
function openJournals({ git, remote, client, prefix, holder }) {
  return new HostedJournals({
    refs: gitRefs(git, remote, prefix),
    clock: systemClock,
    // The lock is public, so the machine's name is not.
    me: holder ?? { machine: digest(hostname()), pid: process.pid },
    isGone: async (other) => isDeadHere(other) || hasEnded(client, other)
  });
}
function isDeadHere({ machine, pid }) {
  if (machine !== digest(hostname()) || !Number.isInteger(pid) || Number(pid) <= 0) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return error.code === "ESRCH";
  }
}

export {
  Remote,
  COMMAND_LIFE_MS,
  isRecent,
  isQuestion,
  steers,
  isFor,
  standsAlone,
  defaultBranch,
  labelledIssues,
  labellings,
  recentComments,
  openJournals
};
