import { Octokit, type RestEndpointMethodTypes as Routes } from "@octokit/rest";
import { setTimeout as sleep } from "node:timers/promises";
import { OutageError } from "../../core/errors.js";
import { explain, isRateLimit, limitOf } from "./errors.js";
import {
  createTransport,
  DEFAULT_PAUSE_MS,
  limitedUntil,
  LONGEST_PAUSE_MS,
  type TransportOptions,
} from "./transport.js";

export interface Address {
  apiUrl: string;
  graphqlUrl: string;
  serverUrl: string;
  owner: string;
  repo: string;
}

/** What a route answers, such as `Reply<"pulls", "get">`. */
export type Reply<Group extends keyof Routes, Name extends keyof Routes[Group]> = Routes[Group][Name] extends {
  response: { data: infer Data };
}
  ? Data
  : never;

/** One page of a list in GraphQL. */
export interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** Spread into a write that must not be repeated blindly: a 5xx may hide a success. */
export const ONCE = { request: { retries: 0 } } as const;

/** How GraphQL words a server error. */
const PASSING = /Something went wrong while executing your query/;
const PAGE = 100;
const LIMIT_RETRIES = 4;
const PAUSES_MS = [1_000, 4_000, 9_000];

/** Octokit for one repository, with errors that say what to change. */
export class Api {
  readonly octokit: Octokit;
  readonly rest: Octokit["rest"];
  readonly repo: { owner: string; repo: string };

  constructor(
    readonly address: Address,
    transport: TransportOptions,
  ) {
    this.octokit = createOctokit(address.apiUrl, transport);
    this.rest = this.octokit.rest;
    this.repo = { owner: address.owner, repo: address.repo };
  }

  /** Every item of a list. A cached first page cannot know that a second has appeared, so a full page is never the last. */
  async all<T>(
    page: (paging: { per_page: number; page: number }) => Promise<{ data: T[]; headers: { link?: string } }>,
  ): Promise<T[]> {
    const items: T[] = [];
    for (let number = 1; ; number++) {
      const { data, headers } = await page({ per_page: PAGE, page: number });
      items.push(...data);
      if (data.length < PAGE && !headers.link?.includes('rel="next"')) return items;
    }
  }

  /** Every node of a list in GraphQL, which `page` reads from a cursor on. A page that cannot be had is the end. */
  async *nodes<T>(page: (after: string | null) => Promise<Page<T> | undefined>): AsyncGenerator<T> {
    for (let read = await page(null); read; read = await page(read.pageInfo.endCursor)) {
      yield* read.nodes;
      if (!read.pageInfo.hasNextPage) return;
    }
  }

  async graphql<T>(query: string, variables: Record<string, unknown> = {}): Promise<T> {
    const name = /^\s*(\w+ \w+)/.exec(query)?.[1] ?? "query";
    for (let attempt = 0; ; attempt++) {
      // Not octokit.graphql, which works its address out from the REST one. The runner gives the two separately.
      const reply = await this.octokit.request({ method: "POST", url: this.address.graphqlUrl, query, variables });
      const { data, errors } = reply.data as { data: T; errors?: { type?: string; message: string }[] };
      if (!errors?.length) return data;

      // GraphQL tells of a limit in a reply that is otherwise a success.
      const limited = errors.some(({ type }) => type === "RATE_LIMITED");
      const pause = errors.some(({ message }) => PASSING.test(message)) ? PAUSES_MS[attempt] : undefined;
      if (pause !== undefined) {
        await sleep(pause);
        continue;
      }
      const until = limited ? limitedUntil(429, (header) => reply.headers[header]?.toString()) : undefined;
      if (until === undefined || until - Date.now() > LONGEST_PAUSE_MS || attempt === LIMIT_RETRIES) {
        const message = errors.map(({ message }) => message).join(" ");
        throw explain({ errors, message, status: PASSING.test(message) ? 500 : undefined }, `GraphQL ${name}`);
      }
      await sleep(Math.max(until - Date.now(), 0));
    }
  }

  /** Creates something once. After an answer that may have hidden a success, it looks before it tries again. */
  async create<T>(write: () => Promise<T>, find: () => Promise<T | undefined>): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await write();
      } catch (error) {
        const pause = PAUSES_MS[attempt];
        if (!(error instanceof OutageError) || pause === undefined) throw error;
        await sleep(pause);
        const found = await find();
        if (found !== undefined) return found;
      }
    }
  }
}

/** Octokit's plugins for retries and limits pass each request through a dozen timers, which took longer than all else in an iteration. */
function createOctokit(baseUrl: string, transport: TransportOptions): Octokit {
  const quiet = (): void => undefined;
  const octokit = new Octokit({
    baseUrl,
    userAgent: "ralph",
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    request: { fetch: createTransport(transport) },
  });
  octokit.hook.wrap("request", async (request, options) => {
    const outagePauses = options.request?.retries === 0 ? [] : [...PAUSES_MS];
    for (let limits = 0; ;) {
      try {
        return await request(options);
      } catch (error) {
        const explained = explain(error, `${options.method} ${routeOf(options.url)}`);
        // The transport's own errors are final: a limit that lasts too long, or a proxy's refusal.
        if (!(explained instanceof OutageError) || explained === (error as Error).cause) throw explained;
        const pause = isRateLimit(error) ? pauseForLimit(error, limits++) : outagePauses.shift();
        if (pause === undefined) throw explained;
        if (pause > 0) await sleep(pause);
      }
    }
  });
  return octokit;
}

/** The transport waits out a limit that has its headers. GitHub asks for a minute after one that has none. */
function pauseForLimit(error: unknown, earlier: number): number | undefined {
  if (earlier === LIMIT_RETRIES) return undefined;
  return limitOf(error) === undefined ? DEFAULT_PAUSE_MS : 0;
}

function routeOf(url: string): string {
  return url.replace("/repos/{owner}/{repo}", "") || "the repository";
}
