import type { IncomingHttpHeaders } from "node:http";

const OF_ONE_CONNECTION =
  /^(?:connection|keep-alive|te|trailer|transfer-encoding|upgrade|http2-settings|expect|host|proxy-.*)$/;

/** The headers that a server in the middle passes on. */
export function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !OF_ONE_CONNECTION.test(name)));
}

/** The header for the user and password in an address, if it has them. */
export function loginIn({ username, password }: URL, header = "authorization"): Record<string, string> {
  if (!username && !password) return {};
  return { [header]: `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64")}` };
}
