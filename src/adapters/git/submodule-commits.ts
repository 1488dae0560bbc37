import { rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { OutageError, RalphError } from "../../core/errors.js";
import type { Entry } from "./entries.js";
import type { Git, GitOptions, GitResult } from "./git.js";
import { splitZ } from "./paths.js";

export interface SubmoduleServer {
  /** The repository's own address. The token goes to that host and to no other. */
  url: string;
  token?: (renew: boolean) => Promise<string>;
}

export interface Source {
  url: string;
  /** False if a worker may have written the address, which then may not lead to a folder on this machine. */
  isTrusted: boolean;
}

const FETCH = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
const TIMEOUT_MS = 10 * 60_000;
const OUTAGE = /error: (429|5\d\d)|could not resolve|(failed to|couldn't) connect|timed out|too slow|early EOF/i;

/** The commits of submodules: those that the checkout or `setup` fetched, and those that Ralph's git fetches itself. */
export class SubmoduleCommits {
  /** A git directory for each commit, so that no shallow fetch cuts another's history. */
  private readonly fetched = new Map<string, string>();

  constructor(
    private readonly git: Git,
    private readonly server: SubmoduleServer,
    private readonly places: { root: string; borrowed: () => string[] },
  ) {}

  /** Every folder of objects. */
  get objects(): string[] {
    return [...this.places.borrowed(), ...[...this.fetched.values()].map((dir) => join(dir, "objects"))];
  }

  wasFetched(commit: string): boolean {
    return this.fetched.has(commit);
  }

  /** Lets Ralph's git read those objects. It reads no config from where they are. */
  options(extra: GitOptions = {}): GitOptions {
    const folders = this.objects.map((folder) => JSON.stringify(folder)).join(delimiter);
    return { timeoutMs: TIMEOUT_MS, ...extra, env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: folders, ...extra.env } };
  }

  /** A commit's files, if all of them are here. */
  async list(commit: string): Promise<Entry[] | undefined> {
    const whole = await this.git.attempt(["rev-list", "--quiet", "--objects", `${commit}^{tree}`], this.options());
    if (whole.code !== 0) return undefined;
    return splitZ(await this.git.bytes(["ls-tree", "-r", "-z", commit], this.options())).map((line) => {
      const tab = line.indexOf("\t");
      const [mode = "", , id = ""] = line.slice(0, tab).split(" ");
      return { mode, id, path: line.slice(tab + 1) };
    });
  }

  /** Returns why it could not, as an error that parks or ends a run. */
  async fetch(path: string, commit: string, sources: Source[]): Promise<RalphError | undefined> {
    const dir = join(this.places.root, commit);
    let problem = "`.gitmodules` gives no address that Ralph can fetch from.";
    for (const source of sources) {
      // Some servers give only what a ref names, or no shallow history.
      for (const wanted of [[commit], ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"]]) {
        rmSync(dir, { recursive: true, force: true });
        const env = { GIT_DIR: dir };
        await this.git.run(["init", "--quiet", "--bare", "--template=", "--object-format=sha1", dir], { env });
        const args = [...FETCH, ...(wanted[0] === commit ? ["--depth=1"] : []), "--", source.url, ...wanted];
        const { code, stderr } = await this.download(args, dir, source);
        if (code === 0 && (await this.git.attempt(["cat-file", "-e", commit], { env })).code === 0) {
          return void this.fetched.set(commit, dir);
        }
        problem = code === 0 ? "Its repository does not have that commit." : stderr.trim();
        if (OUTAGE.test(problem)) break;
      }
    }
    const what = `The gates did not run, because Ralph could not fetch commit ${commit} of the submodule ${JSON.stringify(path)}.`;
    if (OUTAGE.test(problem)) return new OutageError(`${what}\n${problem}`);
    return new RalphError(
      `${what}\n${problem}\nPush that commit, let the token read its repository, or fetch it in \`setup\`.`,
    );
  }

  private async download(args: string[], dir: string, { url, isTrusted }: Source): Promise<GitResult> {
    const { origin, protocol } = new URL(url);
    const isOwnHost = protocol.startsWith("http") && origin === new URL(this.server.url).origin;
    const token = isOwnHost ? await this.server.token?.(false) : undefined;
    const credential = token && {
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: `http.${origin}/.extraheader`,
      GIT_CONFIG_VALUE_0: `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`,
    };
    return this.git.attempt(args, {
      timeoutMs: TIMEOUT_MS,
      config: { "http.lowSpeedLimit": "1", "http.lowSpeedTime": "120" },
      env: { GIT_DIR: dir, GIT_ALLOW_PROTOCOL: `https:http:git${isTrusted ? ":file" : ""}`, ...credential },
    });
  }
}
