import {
  UsageError
} from "./core-errors.js";

// src/adapters/network/proxy.ts
import { BlockList, isIP } from "node:net";
async function useProxies(env) {
  if (!variable(env, "https_proxy") && !variable(env, "http_proxy")) return;
  (await import("./adapters-network-proxy-agents-exports.js")).routeFetch((server) => proxyFor(server, env));
}
function proxyFor({ protocol, hostname, host }, env) {
  const name = protocol === "https:" ? "https_proxy" : "http_proxy";
  const value = variable(env, name);
  const exceptions = variable(env, "no_proxy")?.toLowerCase().split(/[\s,]+/) ?? [];
  if (!value || exceptions.some((entry) => entry === "*" || entry === host || covers(entry, hostname)))
    return void 0;
  const uri = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/i.test(uri) && URL.canParse(uri)) return uri;
  throw new UsageError(
    `${name.toUpperCase()} is not the address of an HTTP proxy. Write it as http://HOST:PORT or http://USER:PASSWORD@HOST:PORT, with the password percent-encoded, or add ${hostname} to NO_PROXY.`
  );
}
function blameProxy(error) {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if (cause instanceof UsageError) throw cause;
    const status = /^Proxy .*\((\d{3})\)/.exec(cause.message)?.[1];
    if (status && /^(?:408|429|5..)$/.test(status)) throw new Error(`the proxy answered with status ${status}`);
    if (status) {
      throw new UsageError(
        `The proxy refused to connect to GitHub, with status ${status}. Check the address and the login in HTTPS_PROXY or HTTP_PROXY, or add the server to NO_PROXY.`
      );
    }
  }
  throw error;
}
function variable(env, name) {
  return env[name]?.trim() || env[name.toUpperCase()]?.trim();
}
function covers(entry, hostname) {
  const host = hostname.replace(/^\[|\]$/g, "");
  if (!isIP(host)) return entry !== "" && `.${host}`.endsWith(`.${entry.replace(/^\*?\./, "")}`);
  const [family, width] = isIP(host) === 4 ? ["ipv4", 32] : ["ipv6", 128];
  const [, network = "", bits = width] = /^([^/]*)(?:\/(\d+))?$/.exec(entry) ?? [];
  if (isIP(network) !== isIP(host) || Number(bits) > width) return false;
  const range = new BlockList();
  range.addSubnet(network, Number(bits), family);
  return range.check(host, family);
}

export {
  useProxies,
  proxyFor,
  blameProxy
};
