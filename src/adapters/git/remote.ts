import { setTimeout as sleep } from "node:timers/promises";
import { OutageError, RalphError } from "../../core/errors.js";
import { clashes, clashText, failureOf } from "../../core/push-failure.js";
import type { Git, GitResult } from "./git.js";

export interface RefUpdate {
  ref: string;
  /** Empty, to delete the ref. */
  commit: string;
  /** Where the ref must be for the push to go through. Absent: it must not exist. */
  expected?: string;
  /** It brings work that has been paid for, and so is worth a longer wait. */
  hasWork?: boolean;
}

export type Pushed =
  { status: "pushed" } | { status: "moved"; refs: string[] } | { status: "refused"; message: string };

export interface RemoteOptions {
  git: Git;
  url: string;
  /** `renew` is set after the server has refused the last one. */
  token(renew: boolean): Promise<string>;
  /** A read that fails is not tried again. */
  triesOnce?: boolean;
}

const FETCH = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
const PAUSES_MS = [500, 2_000, 6_000, 20_000];
const LONG_PAUSES_MS = [...PAUSES_MS, 60_000, 120_000];
const MAX_NAMED_BRANCHES = 20;
const TRANSFER_TIMEOUT_MS = 30 * 60_000;
const NO_SUCH_REF = /couldn't find remote ref/i;
const BAD_TOKEN = /could not read Username|authentication failed|(error:|HTTP) 401/i;

/** The repository on the server. The token travels in git's environment, never in its arguments or in a file. */
export class Remote {
  constructor(private readonly options: RemoteOptions) {}

  get url(): string {
    return this.options.url;
  }

  async tips(refs: string[]): Promise<Map<string, string>> {
    return new Map([...(await this.list(refs, PAUSES_MS))].filter(([ref]) => refs.includes(ref)));
  }

  /** Where each pull request's head is, or was when it closed. */
  async pullHeads(): Promise<Map<number, string>> {
    const refs = await this.list(["refs/pull/*/head"], PAUSES_MS);
    return new Map([...refs].map(([ref, commit]) => [Number(ref.split("/")[2]), commit]));
  }

  /** Git's words for why this ref could not be made, if another ref's name is in its way. */
  async clashWith(ref: string): Promise<string | undefined> {
    return clashIn(await this.list(withNeighbours(ref), PAUSES_MS), [ref]);
  }

  /** Fetches one ref as `local`, and returns its commit if it exists. */
  async fetch(ref: string, local: string, ...flags: string[]): Promise<string | undefined> {
    const { code } = await this.read(this.fetching([`+${ref}:${local}`], ...flags), PAUSES_MS, NO_SUCH_REF);
    return code === 0 ? this.options.git.run(["rev-parse", "--verify", local]) : undefined;
  }

  /** The commit of each ref under a prefix, by the rest of its name. */
  async tipsUnder(prefix: string): Promise<Map<string, string>> {
    const refs = [...(await this.list([`${prefix}/*`], PAUSES_MS))].filter(([ref]) => ref.startsWith(`${prefix}/`));
    return new Map(refs.map(([ref, commit]) => [ref.slice(prefix.length + 1), commit]));
  }

  /** Fetches refs that exist, in one go. */
  async fetchEach(refs: { ref: string; local: string }[], ...flags: string[]): Promise<void> {
    const refspecs = refs.map(({ ref, local }) => `+${ref}:${local}`);
    await this.read(this.fetching(refspecs, ...flags));
  }

  /** Fetches every tag, and those of the branches that exist. Returns them under the names that a clone gives them. */
  async fetchAsClone(branches: string[]): Promise<Map<string, string>> {
    // Unlike a name, a pattern that matches nothing is no error.
    const heads = (branches.length > MAX_NAMED_BRANCHES ? [""] : branches).map(
      (name) => `+refs/heads/${name}*:refs/remotes/origin/${name}*`,
    );
    await this.read(this.fetching(["+refs/tags/*:refs/tags/*", ...heads], "--prune"));
    const args = ["for-each-ref", "--format=%(refname) %(objectname)", "refs/tags", "refs/remotes"];
    const lines = (await this.options.git.run(args)).matchAll(/^(\S+) (\w+)$/gm);
    return new Map(Array.from(lines, (line) => [line[1]!, line[2]!]));
  }

  /** Moves all of the refs or none, each only from where it is expected: a compare-and-swap. */
  async push(updates: RefUpdate[]): Promise<Pushed> {
    const refs = updates.map(({ ref }) => ref);
    const leases = updates.map(({ ref, expected = "" }) => `--force-with-lease=${ref}:${expected}`);
    const specs = updates.map(({ ref, commit }) => `${commit}:${ref}`);
    const args = ["push", "--porcelain", "--atomic", "--no-verify", ...leases, this.options.url, ...specs];
    const pauses = updates.some(({ hasWork }) => hasWork) ? LONG_PAUSES_MS : PAUSES_MS;
    for (let attempt = 0; ; attempt++) {
      const result = await this.attempt(args);
      if (result.code === 0) return { status: "pushed" };

      // The answer may have been lost after the push went through, and servers word a lost race in many ways.
      const tips = await this.list(refs.flatMap(withNeighbours), pauses);
      const [first] = updates;
      if (first && tips.get(first.ref) === first.commit) return { status: "pushed" };
      const moved = updates.filter(({ ref, expected }) => tips.get(ref) !== expected);
      if (moved.length > 0) return { status: "moved", refs: moved.map(({ ref }) => ref) };
      // In an atomic push a clash of names can read just like a race.
      const clash = clashIn(tips, refs);
      if (clash) return { status: "refused", message: [clash, errorText(result)].join("\n") };
      if (!isTemporary(result)) return { status: "refused", message: errorText(result) };
      await pause(pauses[attempt], result);
    }
  }

  private async list(patterns: string[], pauses: number[]): Promise<Map<string, string>> {
    // Patterns are matched here. Without the flag, the server sends every pull request's and every journal's ref too.
    const only = patterns.every((pattern) => /^refs\/heads(\/|$)/.test(pattern)) ? ["--heads"] : [];
    const { stdout } = await this.read(["ls-remote", ...only, this.options.url, ...patterns], pauses);
    return new Map(Array.from(stdout.matchAll(/^(\w+)\t(.+)$/gm), (line) => [line[2]!, line[1]!]));
  }

  private fetching(refspecs: string[], ...flags: string[]): string[] {
    return [...FETCH, ...flags, this.options.url, ...refspecs];
  }

  private async read(args: string[], pauses = PAUSES_MS, expectedFailure?: RegExp): Promise<GitResult> {
    for (let attempt = 0; ; attempt++) {
      const result = await this.attempt(args);
      if (result.code === 0 || expectedFailure?.test(result.stderr)) return result;
      if (!isTemporary(result)) {
        throw new RalphError(
          `Git could not read the repository: ${errorText(result)}\nCheck that the token is valid and has \`contents: write\`.`,
        );
      }
      await pause(this.options.triesOnce ? undefined : pauses[attempt], result);
    }
  }

  private async attempt(args: string[], renew = false): Promise<GitResult> {
    const { git, url } = this.options;
    const credential = Buffer.from(`x-access-token:${await this.options.token(renew)}`).toString("base64");
    const result = await git.attempt(args, {
      timeoutMs: TRANSFER_TIMEOUT_MS,
      config: { "http.lowSpeedLimit": "1", "http.lowSpeedTime": "120" },
      env: {
        GIT_CONFIG_COUNT: "1",
        GIT_CONFIG_KEY_0: `http.${new URL(url).origin}/.extraheader`,
        GIT_CONFIG_VALUE_0: `AUTHORIZATION: basic ${credential}`,
      },
    });
    return result.code !== 0 && !renew && BAD_TOKEN.test(result.stderr) ? this.attempt(args, true) : result;
  }
}

/** Patterns for the ref, and for every ref whose name could clash with it. */
function withNeighbours(ref: string): string[] {
  const parts = ref.split("/");
  return [...parts.map((_, index) => parts.slice(0, index + 1).join("/")).slice(1), `${ref}/*`];
}

function clashIn(listing: Map<string, string>, refs: string[]): string | undefined {
  const existing = [...listing.keys()];
  return refs.flatMap((ref) =>
    existing.filter((other) => clashes(ref, other)).map((other) => clashText(ref, other)),
  )[0];
}

function isTemporary(result: GitResult): boolean {
  return result.code === -1 || failureOf(errorText(result)) === "passing";
}

async function pause(ms: number | undefined, result: GitResult): Promise<void> {
  if (ms === undefined) throw new OutageError(`Git cannot reach the repository: ${errorText(result)}`);
  await sleep(ms);
}

function errorText({ stdout, stderr }: GitResult): string {
  const rejections = stdout.split("\n").filter((line) => line.startsWith("!") && !/atomic push fail/.test(line));
  const lines = [...rejections.map((line) => line.replace(/^!\t\w+:/, "").replace("\t", " ")), ...stderr.split("\n")];
  return lines
    .map((line) => line.trim())
    .filter((line) => line && line !== "remote:" && !line.startsWith("error: failed to push"))
    .join("\n");
}
