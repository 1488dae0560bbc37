import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { Octokit, type RestEndpointMethodTypes as Routes } from "@octokit/rest";
import Bottleneck from "bottleneck";
import { setTimeout as sleep } from "node:timers/promises";
import { OutageError } from "../../core/errors.js";
import { explain, isRateLimit } from "./errors.js";
import { createTransport, limitedUntil, LONGEST_PAUSE_MS, type TransportOptions } from "./transport.js";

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

const PAGE = 100;
const LIMIT_RETRIES = 4;
const WRITE_PAUSES_MS = [1_000, 4_000, 9_000];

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
      const until = limited ? limitedUntil(429, (header) => reply.headers[header]?.toString()) : undefined;
      if (until === undefined || until - Date.now() > LONGEST_PAUSE_MS || attempt === LIMIT_RETRIES) {
        throw explain({ errors, message: errors.map(({ message }) => message).join(" ") }, `GraphQL ${name}`);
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
        const pause = WRITE_PAUSES_MS[attempt];
        if (!(error instanceof OutageError) || pause === undefined) throw error;
        await sleep(pause);
        const found = await find();
        if (found !== undefined) return found;
      }
    }
  }
}

function createOctokit(baseUrl: string, transport: TransportOptions): Octokit {
  const quiet = (): void => undefined;
  const waitsOut = (seconds: number, _options: unknown, _octokit: unknown, retries: number): boolean =>
    seconds * 1_000 <= LONGEST_PAUSE_MS && retries < LIMIT_RETRIES;
  const octokit = new (Octokit.plugin(throttling, retry))({
    baseUrl,
    userAgent: "ralph",
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    request: { fetch: createTransport(transport) },
    retry: { doNotRetry: [400, 401, 403, 404, 405, 409, 410, 422, 429, 451] },
    throttle: {
      onRateLimit: waitsOut,
      onSecondaryRateLimit: waitsOut,
      // The plugin's pauses between writes are for bulk jobs. A run makes a dozen writes, and pace.ts holds back the rest.
      write: new Bottleneck.Group({ maxConcurrent: 1 }),
      notifications: new Bottleneck.Group({ maxConcurrent: 1 }),
    },
  });
  octokit.hook.wrap("request", async (request, options) => {
    for (let attempt = 0; ; attempt++) {
      try {
        return await request(options);
      } catch (error) {
        // The plugin knows a limit by its wording. The transport, which does the waiting, also knows it by its headers.
        const unworded = isRateLimit(error) && !/rate limit/i.test((error as Error).message);
        if (!unworded || attempt === LIMIT_RETRIES) throw explain(error, `${options.method} ${routeOf(options.url)}`);
      }
    }
  });
  return octokit;
}

function routeOf(url: string): string {
  return url.replace("/repos/{owner}/{repo}", "") || "the repository";
}
