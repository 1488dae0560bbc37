import type { AgentSpec } from "../../core/agent.js";
import type { KnownAgents } from "../../config/parsers.js";
import type { Settings } from "../../config/settings.js";
import { addressOf, inUrl } from "../network/hosts.js";
import type { Env } from "../process/options.js";
import type { KeyAccess } from "./adapter.js";
import { expandNames, settingsFilesOf } from "./find.js";
import { readConfigFile } from "./home.js";
import { hostsOfKeys } from "./providers.js";
import { adapterFor, agentFacts } from "./table.js";

type Mode = Settings["gateway"];

/** The key that the gateway stands in for, or else why there is none, in words that can follow "because". */
export function accessOf(spec: AgentSpec, env: Env, gateway: Mode): KeyAccess | { direct: string } {
  const adapter = adapterFor(spec.name);
  if (gateway === "off") return { direct: "`gateway` is off" };
  const access = adapter.access?.(spec, env) ?? { direct: "it signs in by itself" };
  if ("direct" in access) return access;
  const keys = access.keys.filter((name) => env[name]?.trim());
  if (keys.length === 0) return { direct: `${access.keys.join(" or ")} is not set, so it uses a login or no key` };
  if (!/^https?:\/\//i.test(access.upstream) || !URL.canParse(access.upstream)) {
    return { direct: "its base URL is not an address that starts with http:// or https://" };
  }
  return { ...access, keys };
}

/** One line for the log and for `ralph doctor`. */
export function directNotice({ id }: AgentSpec, why: string): string {
  return `${id} does not go through the gateway, because ${why}. It can read its own key, and max-cost is soft for it.`;
}

/** What settings need to know about each agent on a machine with these variables. */
export function agentFactsIn(env: Env): KnownAgents {
  return agentFacts((spec) => !("direct" in accessOf(spec, env, "auto")));
}

/**
 * What an agent that talks to its provider directly must reach on a closed network. `keys` are the variables that it
 * gets. The work tree's settings have no say, because a worker can edit them.
 */
export function providerHosts(spec: AgentSpec, env: Env, keys: string[] | "all"): string[] {
  const adapter = adapterFor(spec.name);
  const own = keys === "all" ? ["ANTHROPIC_*", "OPENAI_*", "GEMINI_*", "GOOGLE_GEMINI_*"] : keys;
  const variables = expandNames(own, env).filter((name) => /_(?:URL|HOST|ENDPOINT)$|_URL_/.test(name));
  const settings = [...settingsFilesOf(adapter, env).map(readConfigFile), ...spec.args].join("\n");
  const urls = [
    ...variables.map((name) => env[name]?.trim() ?? ""),
    ...[...settings.matchAll(/(?:base_?url|_host)\W{1,6}(https?:\/\/[^\s"',]+)/gi)].map(([, url = ""]) => url),
  ];
  const addresses = urls
    .filter((url) => /^https?:/i.test(url) && URL.canParse(url))
    .map((url) => addressOf(new URL(url)));
  return [
    ...(adapter.hosts ?? []),
    ...(spec.command ? [] : hostsOfKeys(own)),
    ...addresses.filter(({ host }) => !host.includes("*")).map(({ host, port }) => `${inUrl(host)}:${port}`),
  ];
}
