import { randomBytes } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { MIN_SECRET_LENGTH } from "../../content/text/encoded-forms.js";

/** A key goes upstream only in these places. In any other, the provider might repeat it in its answer. */
const KEY_HEADERS = ["x-api-key", "authorization", "x-goog-api-key", "api-key"];

/** For each real key, a random one that is good for one call. */
export class CallKeys {
  private readonly real = new Map<string, string>();

  issue(realKey: string): string {
    const key = `ralph-${randomBytes(24).toString("hex")}`;
    this.real.set(key, realKey.trim());
    return key;
  }

  /** Puts the real key in the place of each of this call's. False if the request has none. */
  swap(headers: IncomingHttpHeaders, query: URLSearchParams): boolean {
    let found = false;
    for (const name of KEY_HEADERS) {
      const [, scheme = "", key = ""] = /^(bearer +)?(.*)$/i.exec(String(headers[name])) ?? [];
      const real = this.real.get(key);
      if (real) headers[name] = scheme + real;
      else delete headers[name];
      found ||= real !== undefined;
    }
    const real = this.real.get(query.get("key") ?? "");
    if (real) query.set("key", real);
    return found || real !== undefined;
  }

  /** Some servers quote the key that they refuse. A local server's `x` is no secret, and is in every text. */
  hide(text: string): string {
    return [...this.real].reduce(
      (hidden, [key, real]) => (real.length < MIN_SECRET_LENGTH ? hidden : hidden.replaceAll(real, key)),
      text,
    );
  }
}
