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
  Merge,
  UnreadableJournal,
  array,
  boolean,
  decodeEvents,
  encodeEvents,
  gitId,
  literal,
  number,
  object,
  optional,
  string,
  strings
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
function listenerOf(run) {
  return { heard: [...run.heard], since: run.trigger?.at, takesRequests: traitsOf(run).ownsChange && !isStopped(run) };
}
function isFor({ heard, since, takesRequests }, command) {
  const { id, at, implied } = command;
  if (!steers(command) || implied && !takesRequests) return false;
  return !heard.includes(id) && (!since || Date.parse(at) >= Date.parse(since));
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
  for await (const { number: number2, timelineItems } of api.nodes(page)) {
    const last = timelineItems.nodes.findLast((item) => sameLabel(item?.label?.name, label));
    if (last) listed.set(number2, { by: last.actor, at: last.createdAt });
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
  /** The commit of each ref under a prefix, by the rest of its name. */
  async tipsUnder(prefix) {
    const refs = [...await this.list([`${prefix}/*`], PAUSES_MS)].filter(([ref]) => ref.startsWith(`${prefix}/`));
    return new Map(refs.map(([ref, commit]) => [ref.slice(prefix.length + 1), commit]));
  }
  /** Fetches refs that exist, in one go. */
  async fetchEach(refs, ...flags) {
    const refspecs = refs.map(({ ref, local }) => `+${ref}:${local}`);
    await this.read(this.fetching(refspecs, ...flags));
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
    const pauses = updates.some(({ hasWork }) => hasWork) ? LONG_PAUSES_MS : PAUSES_MS;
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
    const only = patterns.every((pattern) => /^refs\/heads(\/|$)/.test(pattern)) ? ["--heads"] : [];
    const { stdout } = await this.read(["ls-remote", ...only, this.options.url, ...patterns], pauses);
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

// src/adapters/journal/index-ref.ts
var KEY = "index";
var FORMAT = 1;
var Line = object({
  v: literal(FORMAT),
  key: string(),
  commit: gitId,
  place: optional(number()),
  pull: optional(number()),
  earlierPulls: array(number()),
  outcome: optional(string()),
  mayHaveLabel: optional(boolean()),
  labelledAt: number(),
  heard: strings,
  since: optional(string()),
  takesRequests: boolean(),
  watched: optional(object({ merge: Merge, base: string(), at: number() }))
});
async function readIndex(refs) {
  const { commit: expected, journal = "" } = await refs.fetch(KEY);
  return {
    summaries: journal.split("\n").flatMap((line) => summaryIn(line) ?? []),
    async save(summaries) {
      const lines = summaries.map((summary) => `${JSON.stringify({ v: FORMAT, ...summary })}
`);
      const commit = await refs.commit({ journal: lines.join("") }, expected ? [expected] : []);
      await refs.push([{ ref: `${refs.prefix}/${KEY}`, commit, expected }]);
    }
  };
}
function summaryIn(line) {
  try {
    return Line.parse(JSON.parse(line));
  } catch {
    return void 0;
  }
}

// src/adapters/journal/lease.ts
var LEASE_MS = 20 * 6e4;
var RENEW_MS = 5 * 6e4;
var Lease = class {
  constructor(context, { key, commit, journal }) {
    this.context = context;
    [this.ref, this.#commit, this.#journal] = [`${context.refs.prefix}/${key}`, commit, journal];
  }
  context;
  ref;
  #commit;
  #journal;
  #queue = Promise.resolve();
  #stopRenewing;
  get wasTaken() {
    return this.#stopRenewing !== void 0;
  }
  /** `moved` means that another job was quicker. */
  take() {
    return this.push("", { locked: true });
  }
  /** Adds `lines` to the journal. */
  write(lines, extra = {}) {
    return this.enqueue(() => this.push(lines, { locked: true, ...extra }));
  }
  async release(lines = "", fingerprint) {
    this.#stopRenewing?.();
    if (this.wasTaken) await this.enqueue(() => this.push(lines, { locked: false, fingerprint }));
  }
  /** What lets go of it as part of another ref's push. */
  async releasing() {
    this.#stopRenewing?.();
    await this.#queue;
    const commit = await this.context.refs.commit({ journal: this.#journal }, this.#commit ? [this.#commit] : []);
    return { ref: this.ref, commit, expected: this.#commit };
  }
  /** Lets go by deleting the ref, where the server allows that. */
  async remove() {
    this.#stopRenewing?.();
    const deleted = await this.context.refs.push([{ ref: this.ref, commit: "", expected: this.#commit }]);
    if (deleted.status === "refused") await this.release();
  }
  enqueue(write) {
    const turn = this.#queue.then(async () => {
      const pushed = await write();
      if (pushed.status === "moved" && pushed.refs.includes(this.ref)) {
        this.#stopRenewing?.();
        throw new LockLostError(`Another job has taken over ${this.ref}.`);
      }
      return pushed;
    });
    this.#queue = turn.catch(() => void 0);
    return turn;
  }
  async push(lines, options) {
    const { refs, clock, me } = this.context;
    const { locked, fingerprint, keep, purge, also } = options;
    const deadline = new Date(clock.now() + LEASE_MS).toISOString();
    const lock = locked ? `${JSON.stringify({ ...me, deadline })}
` : void 0;
    const journal = purge ? lines : this.#journal?.concat(lines);
    const parents = [purge ? void 0 : this.#commit, keep].filter((parent) => parent !== void 0);
    const commit = await refs.commit({ journal, lock, fingerprint }, parents);
    const own = { ref: this.ref, commit, expected: this.#commit, hasWork: keep !== void 0 };
    const pushed = await refs.push(also ? [own, also] : [own]);
    if (pushed.status !== "pushed") return pushed;
    [this.#commit, this.#journal] = [commit, journal];
    if (locked) this.#stopRenewing ??= clock.every(RENEW_MS, () => void this.write("").catch(() => void 0));
    return pushed;
  }
};

// src/adapters/journal/refs.ts
import { randomUUID as randomUUID2 } from "node:crypto";

// src/adapters/git/small-commit.ts
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
function writeTree(git, files) {
  const entries = files.toSorted(([a], [b]) => a < b ? -1 : 1).flatMap(([name, text]) => [
    Buffer.from(`100644 ${name}\0`),
    Buffer.from(writeObject(git, "blob", Buffer.from(text)), "hex")
  ]);
  return writeObject(git, "tree", Buffer.concat(entries));
}
function writeUnsignedCommit(git, tree, parents, message) {
  const who = `${COMMIT_AUTHOR.name} <${COMMIT_AUTHOR.email}> ${Math.floor(Date.now() / 1e3)} +0000`;
  const head = [`tree ${tree}`, ...parents.map((parent) => `parent ${parent}`), `author ${who}`, `committer ${who}`];
  return writeObject(git, "commit", Buffer.from(`${head.join("\n")}

${message}
`));
}
function writeObject({ dir }, type, content) {
  const object2 = Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
  const id = createHash("sha1").update(object2).digest("hex");
  const folder = join(dir, "objects", id.slice(0, 2));
  mkdirSync(folder, { recursive: true });
  const partial = join(folder, `tmp_obj_${randomUUID()}`);
  writeFileSync(partial, deflateSync(object2, { level: 1 }));
  renameSync(partial, join(folder, id.slice(2)));
  return id;
}

// src/adapters/journal/refs.ts
var FILE_NAMES = { journal: "journal.jsonl", lock: "lock.json", fingerprint: "fingerprint.txt" };
var KINDS = Object.keys(FILE_NAMES);
var LOCAL = "refs/journals";
var NEWEST = "--depth=1";
var WHOLE = "--depth=1000000000";
function gitRefs(git, remote, prefix) {
  return {
    prefix,
    list: () => remote.tipsUnder(prefix),
    async fetch(key) {
      const commit = await remote.fetch(`${prefix}/${key}`, `${LOCAL}/${key}`, NEWEST);
      const [found] = commit ? await withFiles(git, [{ key, commit }]) : [];
      return found ?? { key };
    },
    async fetchEach(keys) {
      const refs = keys.map((key) => ({ ref: `${prefix}/${key}`, local: `${LOCAL}/${key}` }));
      await remote.fetchEach(refs, NEWEST);
      const commits = (await git.run(["rev-parse", ...refs.map(({ local }) => local)])).split("\n");
      return withFiles(
        git,
        keys.map((key, index) => ({ key, commit: commits[index] }))
      );
    },
    fetchHistory: async (key) => void await remote.fetch(`${prefix}/${key}`, `${LOCAL}/${key}`, WHOLE),
    async commit(files, parents) {
      const message = `Ralph's journal [skip ci]

${randomUUID2()}`;
      const texts = KINDS.flatMap((kind) => {
        const text = files[kind];
        return text === void 0 ? [] : [[FILE_NAMES[kind], text]];
      });
      const tree = writeTree(git, texts);
      const isSigned = git.signs && prefix.startsWith("refs/heads/");
      return isSigned ? git.commit(tree, parents, message) : writeUnsignedCommit(git, tree, parents, message);
    },
    push: (updates) => remote.push(updates)
  };
}
async function withFiles(git, refs) {
  const input = refs.flatMap(({ commit }) => KINDS.map((kind) => `${commit}:${FILE_NAMES[kind]}
`)).join("");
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
  return refs.map((ref) => ({ ...ref, ...Object.fromEntries(KINDS.map((kind) => [kind, nextFile()])) }));
}

// src/adapters/journal/hosted.ts
var JOURNAL_KEY = /^(issue|pr|task|story)-[^/]+$/;
var MERGE_LOCK = "merge-lock";
var NOTICE_LOCK = "notice-lock";
var MAX_IN_ONE_FETCH = 500;
var NOTICE_TRIES = 30;
var NOTICE_PAUSE_MS = 500;
var HostedJournals = class {
  constructor(context) {
    this.context = context;
  }
  context;
  #mergeLease;
  async read(key) {
    const fetched = await this.context.refs.fetch(key);
    return fetched.commit ? this.decode(fetched) : { key, text: "", events: [] };
  }
  async list() {
    return new Map([...await this.context.refs.list()].filter(([key]) => JOURNAL_KEY.test(key)));
  }
  async readEach(keys) {
    const all = { stored: [], unreadable: [] };
    for (let start = 0; start < keys.length; start += MAX_IN_ONE_FETCH) {
      for (const fetched of await this.context.refs.fetchEach(keys.slice(start, start + MAX_IN_ONE_FETCH))) {
        try {
          all.stored.push(this.decode(fetched));
        } catch (error) {
          if (!(error instanceof UnreadableJournal)) throw error;
          all.unreadable.push({ key: fetched.key, error });
        }
      }
    }
    return all;
  }
  readIndex() {
    return readIndex(this.context.refs);
  }
  fetchKeptWork(key) {
    return this.context.refs.fetchHistory(key);
  }
  async take(stored, { withFirstWrite = false } = {}) {
    const fetched = { ...stored, journal: stored.text };
    if (withFirstWrite && await this.isHeld(stored)) return void 0;
    const lease = withFirstWrite ? new Lease(this.context, fetched) : await this.lease(fetched);
    if (!lease) return void 0;
    return {
      events: stored.events,
      wasLeftLocked: stored.lock !== void 0,
      append: (events, delivery) => this.append(lease, encodeEvents(events), delivery),
      release: (events = [], fingerprint) => lease.release(encodeEvents(events), fingerprint)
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
    this.#mergeLease = await this.bareLock(MERGE_LOCK);
    return this.#mergeLease && (async () => this.#mergeLease?.release());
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
    throw refusal(lease, taken.message);
  }
  async append(lease, lines, delivery = {}) {
    const { branch, unlocksMerges, ...history } = delivery;
    if (unlocksMerges && this.#mergeLease) {
      const pushed2 = await lease.write(lines, { also: await this.#mergeLease.releasing() });
      if (pushed2.status === "pushed") this.#mergeLease = void 0;
      return pushed2.status === "pushed" ? { status: "recorded" } : this.append(lease, lines);
    }
    const also = branch && {
      ref: `refs/heads/${branch.name}`,
      commit: branch.commit,
      expected: branch.expected,
      hasWork: true
    };
    const pushed = await lease.write(lines, { also, ...history });
    if (pushed.status !== "refused") return { status: pushed.status === "pushed" ? "recorded" : "branch-moved" };
    if (!lease.wasTaken && !history.keep) throw refusal(lease, pushed.message);
    return pushed;
  }
  decode({ key, commit, journal: text, lock, fingerprint }) {
    const place = `${this.context.refs.prefix}/${key}`;
    const discard = `delete it with \`git push origin :${place}\` and start again; the branch keeps its work`;
    if (text === void 0) {
      throw new UnreadableJournal(
        `The journal at ${place} has no ${FILE_NAMES.journal}: it is corrupt or from a newer Ralph, and is left untouched. Upgrade Ralph, or ${discard}.`
      );
    }
    const events = decodeEvents(text, { place, discard });
    return { key, commit, text: text === "" || text.endsWith("\n") ? text : `${text}
`, events, lock, fingerprint };
  }
};
function refusal({ ref }, message) {
  return new RalphError(`GitHub refused Ralph's push to ${ref}: ${message}
${journalCure(message)}`);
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
  listenerOf,
  isFor,
  standsAlone,
  defaultBranch,
  labelledIssues,
  labellings,
  recentComments,
  openJournals
};
