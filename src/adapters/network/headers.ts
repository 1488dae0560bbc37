import type { IncomingHttpHeaders } from "node:http";

const OF_ONE_CONNECTION =
  /^(?:connection|keep-alive|te|trailer|transfer-encoding|upgrade|http2-settings|expect|host|proxy-.*)$/;

/** The headers that a server in the middle passes on. Node would throw on those that HTTP does not allow. */
export function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const isValid = (name: string, value: unknown): boolean =>
    /^[\w!#$%&'*+.^`|~-]+$/.test(name) && /^[\t\x20-\x7e\x80-\xff]*$/.test(String(value));
  return Object.fromEntries(
    Object.entries(headers).filter(([name, value]) => !OF_ONE_CONNECTION.test(name) && isValid(name, value)),
  );
}

/** The header for the user and password in an address, if it has them. */
export function loginIn({ username, password }: URL, header = "authorization"): Record<string, string> {
  if (!username && !password) return {};
  return { [header]: `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64")}` };
}
