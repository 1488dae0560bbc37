import { setTimeout as sleep } from "node:timers/promises";
import { OutageError } from "../../core/errors.js";
import { blameProxy } from "../network/proxy.js";
import { Pace } from "./pace.js";

export interface TransportOptions {
  /** `renew` is set after GitHub has refused the last one. */
  token: (renew: boolean) => Promise<string>;
  /** Reads CI where `token` is refused: a fine-grained personal token cannot be given access to checks. */
  jobToken?: string;
  /** Gains each part of CI that `token` is refused. */
  refused?: Set<string>;
  warn: (line: string) => void;
}

/** A limit that lasts longer than this parks the run instead of holding the runner. */
export const LONGEST_PAUSE_MS = 10 * 60_000;

const TIMEOUT_MS = 60_000;
export const DEFAULT_PAUSE_MS = 60_000;
const CI_ROUTE = /\/repos\/[^/]+\/[^/]+\/(?:commits\/[^/]+\/)?(check-runs|status|actions)\b/;

/**
 * The `fetch` under Octokit. It signs each attempt with the token of that moment, asks conditionally so that an
 * unchanged answer is free, paces replies to threads, and sends nothing at all while GitHub has asked for quiet.
 */
export function createTransport(options: TransportOptions): (url: string, init?: RequestInit) => Promise<Response> {
  const { token, jobToken, refused = new Set<string>(), warn } = options;
  const cache = new Map<string, { etag: string; body: string; headers: Headers }>();
  const pace = new Pace();
  let quietUntil = 0;

  async function send(url: string, init: RequestInit): Promise<Response> {
    const headers = new Headers(init.headers);
    // A rendered text holds addresses that expire, and is not the answer that the cache has.
    const isCached = init.method === "GET" && !headers.get("accept")?.includes(".full");
    const known = isCached ? cache.get(url) : undefined;
    const signedAlready = headers.has("authorization");
    const ci = jobToken && init.method === "GET" ? CI_ROUTE.exec(url)?.[1] : undefined;
    const asJob = ci !== undefined && refused.has(ci);
    const used = signedAlready ? undefined : asJob ? jobToken : await token(false);
    if (used) headers.set("authorization", `token ${used}`);
    if (known) headers.set("if-none-match", known.etag);
    // Under version 2026-03-10 some fields are gone.
    headers.set("x-github-api-version", "2022-11-28");

    const response = await fetch(url, { ...init, headers, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(blameProxy);
    if (response.status === 401 && used && !asJob && (await token(true)) !== used) return send(url, init);
    if (response.status === 403 && ci && used !== jobToken && /not accessible/i.test(await response.clone().text())) {
      refused.add(ci);
      return send(url, init);
    }
    if (response.status === 304 && known) return new Response(known.body, { headers: known.headers });
    const etag = response.headers.get("etag");
    if (response.status !== 200 || !isCached || !etag) return response;
    const body = await response.text();
    cache.set(url, { etag, body, headers: response.headers });
    return new Response(body, { headers: response.headers });
  }

  return async (url, init = {}) => {
    const allowedAt = (): number => Math.max(quietUntil, pace.allowedAt(url, init));
    if (allowedAt() - Date.now() > LONGEST_PAUSE_MS) {
      throw new OutageError(`GitHub's rate limit holds until ${new Date(allowedAt()).toISOString()}.`);
    }
    while (allowedAt() > Date.now()) await sleep(allowedAt() - Date.now());

    const response = await send(url, init).finally(() => pace.count(init));
    const until = limitedUntil(response.status, (name) => response.headers.get(name) ?? undefined);
    if (until !== undefined && until > quietUntil) {
      quietUntil = until;
      warn(`GitHub's rate limit asks Ralph to wait ${Math.ceil((until - Date.now()) / 1_000)} s.`);
    }
    return response;
  };
}

/** When requests may go on, if this answer is a rate limit. */
export function limitedUntil(status: number, header: (name: string) => string | undefined): number | undefined {
  if (status !== 403 && status !== 429 && status !== 503) return undefined;
  const retryAfter = Number(header("retry-after"));
  if (retryAfter >= 0) return Date.now() + retryAfter * 1_000;
  const reset = Number(header("x-ratelimit-reset"));
  if (header("x-ratelimit-remaining") === "0" && reset > 0) return reset * 1_000 + 1_000;
  return status === 429 ? Date.now() + DEFAULT_PAUSE_MS : undefined;
}
