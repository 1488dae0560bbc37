/** Keeps the answers to a long review within GitHub's secondary rate limits. */

interface Limit {
  ms: number;
  most: number;
  costOf: (request: Sent) => number;
}

interface Sent {
  at: number;
  isWrite: boolean;
}

/** GitHub does not say which writes create content, so all count. Each limit leaves room for what is never held back. */
const LIMITS: Limit[] = [
  { ms: 60_000, most: 65, costOf: ({ isWrite }) => Number(isWrite) }, // of 80
  { ms: 60_000, most: 700, costOf: ({ isWrite }) => (isWrite ? 5 : 1) }, // of 900 points
  { ms: 3_600_000, most: 450, costOf: ({ isWrite }) => Number(isWrite) }, // of 500
];
const LONGEST_MS = Math.max(...LIMITS.map(({ ms }) => ms));

/** Counts every request, and holds back only those that come by the hundred: replies to threads, and resolving them. */
export class Pace {
  #sent: Sent[] = [];

  /** The earliest time at which this request may be sent. */
  allowedAt(url: string, init: RequestInit): number {
    const isForThread = url.endsWith("/replies") || queryOf(init).includes("resolveReviewThread");
    return isForThread ? Math.max(...LIMITS.map((limit) => this.#hasRoomAt(limit))) : 0;
  }

  /** To be called once it is answered, which is no earlier than GitHub counted it. */
  count(init: RequestInit): void {
    const at = Date.now();
    const isWrite = init.method !== "GET" && !queryOf(init).startsWith("query");
    if (at - (this.#sent[0]?.at ?? at) > 2 * LONGEST_MS)
      this.#sent = this.#sent.filter((sent) => at - sent.at < LONGEST_MS);
    this.#sent.push({ at, isWrite });
  }

  #hasRoomAt({ ms, most, costOf }: Limit): number {
    let used = 0;
    const oldest = this.#sent.findLast((sent) => (used += costOf(sent)) >= most);
    return oldest ? oldest.at + ms : 0;
  }
}

/** Empty, for a request that is not GraphQL. */
function queryOf({ body }: RequestInit): string {
  return typeof body === "string" ? ((JSON.parse(body) as { query?: string }).query?.trimStart() ?? "") : "";
}
