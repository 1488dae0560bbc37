import { BlockList, isIP } from "node:net";
import { UsageError } from "../../core/errors.js";

export type Env = Record<string, string | undefined>;

/**
 * Sends every `fetch` of this process the way that git goes, which Node does not do by itself. undici's
 * `EnvHttpProxyAgent` chooses otherwise than git: there `NO_PROXY=example.com` does not cover `git.example.com`.
 */
export async function useProxies(env: Env): Promise<void> {
  if (!variable(env, "https_proxy") && !variable(env, "http_proxy")) return;
  (await import("./proxy-agents.js")).routeFetch((server) => proxyFor(server, env));
}

/** The address of the proxy that git would use, if any. */
export function proxyFor({ protocol, hostname, host }: URL, env: Env): string | undefined {
  const name = protocol === "https:" ? "https_proxy" : "http_proxy";
  const value = variable(env, name);
  const exceptions =
    variable(env, "no_proxy")
      ?.toLowerCase()
      .split(/[\s,]+/) ?? [];
  if (!value || exceptions.some((entry) => entry === "*" || entry === host || covers(entry, hostname)))
    return undefined;
  const uri = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/i.test(uri) && URL.canParse(uri)) return uri;
  // The value may hold a password.
  throw new UsageError(
    `${name.toUpperCase()} is not the address of an HTTP proxy. Write it as http://HOST:PORT or http://USER:PASSWORD@HOST:PORT, with the password percent-encoded, or add ${hostname} to NO_PROXY.`,
  );
}

/** For `catch`: `fetch` hides what is wrong with a proxy among its error's causes, and it would pass for an outage. */
export function blameProxy(error: unknown): never {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if (cause instanceof UsageError) throw cause;
    const status = /^Proxy .*\((\d{3})\)/.exec(cause.message)?.[1];
    if (status && /^(?:408|429|5..)$/.test(status)) throw new Error(`the proxy answered with status ${status}`);
    if (status) {
      throw new UsageError(
        `The proxy refused to connect to GitHub, with status ${status}. Check the address and the login in HTTPS_PROXY or HTTP_PROXY, or add the server to NO_PROXY.`,
      );
    }
  }
  throw error;
}

function variable(env: Env, name: string): string | undefined {
  return env[name]?.trim() || env[name.toUpperCase()]?.trim();
}

/** A name covers its subdomains, and an address may have a prefix length. */
function covers(entry: string, hostname: string): boolean {
  const host = hostname.replace(/^\[|\]$/g, "");
  if (!isIP(host)) return entry !== "" && `.${host}`.endsWith(`.${entry.replace(/^\*?\./, "")}`);
  const [family, width] = isIP(host) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  const [, network = "", bits = width] = /^([^/]*)(?:\/(\d+))?$/.exec(entry) ?? [];
  if (isIP(network) !== isIP(host) || Number(bits) > width) return false;
  const range = new BlockList();
  range.addSubnet(network, Number(bits), family);
  return range.check(host, family);
}
