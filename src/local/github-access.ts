import { execa } from "execa";
import { findProgram } from "../adapters/agents/find.js";
import type { Address } from "../adapters/github/api.js";
import { useProxies } from "../adapters/network/proxy.js";
import { UsageError } from "../core/errors.js";
import type { Env } from "../adapters/process/options.js";
import { withTrustedSearch } from "../adapters/process/search-paths.js";

export interface Access {
  address: Address;
  token: string;
}

interface Origin {
  url: URL;
  owner: string;
  repo: string;
}

const GITHUB = "https://github.com";
const TOKEN_VARIABLES = ["GH_TOKEN", "GITHUB_TOKEN"];
const ENTERPRISE_VARIABLES = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];
const FULL_NAME = /^([\w-][\w.-]*)\/(?!\.+$)([\w.-]+)$/;

export const NO_REPOSITORY =
  "This folder has no `origin` remote on GitHub. Add one, or set GITHUB_REPOSITORY to OWNER/NAME.";

/** The repository that `dir` is a clone of, and the person's own token for it. From here on, requests use their proxy. */
export async function requireAccess(dir: string, env: Env): Promise<Access> {
  const address = await findRepository(dir, env);
  if (!address) throw new UsageError(NO_REPOSITORY);
  const token = await findToken(address, env);
  if (!token) throw new UsageError(noToken(address, env));
  await useProxies(env);
  return { address, token };
}

export async function findRepository(dir: string, env: Env): Promise<Address | undefined> {
  const [server, api, graphql] = ["SERVER", "API", "GRAPHQL"].map((name) => urlIn(env, `GITHUB_${name}_URL`));
  const remote = parseOrigin(await output("git", ["-C", dir, "remote", "get-url", "origin"], env));
  // An SSH host may be an alias. A web address on another server is some other repository.
  const elsewhere = server && remote?.url.protocol !== "ssh:" && remote?.url.hostname !== new URL(server).hostname;
  const origin = elsewhere ? undefined : remote;
  const [, namedOwner, namedRepo] = FULL_NAME.exec(env.GITHUB_REPOSITORY?.trim() ?? "") ?? [];
  const { owner, repo } = origin ?? { owner: namedOwner, repo: namedRepo };
  if (!owner || !repo) return undefined;

  const serverUrl = server ?? serverOf(origin?.url, api, env);
  const { host, protocol } = new URL(serverUrl);
  const apiUrl = api ?? (/^github\.com$|\.ghe\.com$/.test(host) ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`);
  return { owner, repo, serverUrl, apiUrl, graphqlUrl: graphql ?? `${apiUrl.replace(/\/v3$/, "")}/graphql` };
}

/**
 * A remote is no reason to trust its host: anyone's repository can be cloned. So a variable's token goes only to
 * github.com or to a server that the person has named, and the GitHub CLI's only to the server that it came from.
 */
export async function findToken(address: Address, env: Env): Promise<string | undefined> {
  const { host } = new URL(address.serverUrl);
  const names = isNamed(address, env)
    ? [...(host === "github.com" ? [] : ENTERPRISE_VARIABLES), ...TOKEN_VARIABLES]
    : [];
  const given = names.map((name) => env[name]?.trim()).find(Boolean);
  if (given) return given;
  if (![address.apiUrl, address.graphqlUrl].every((url) => belongsTo(url, host))) return undefined;
  // Left in place, these would be gh's answer for any host.
  const unset = Object.fromEntries([...TOKEN_VARIABLES, ...ENTERPRISE_VARIABLES].map((name) => [name, undefined]));
  return output("gh", ["auth", "token", "--hostname", host], { ...env, ...unset });
}

export function noToken(address: Address, env: Env): string {
  const { host } = new URL(address.serverUrl);
  if (isNamed(address, env)) return `There is no token for ${host}. Set GH_TOKEN, or log in with \`gh auth login\`.`;
  return `The remote \`origin\` is on ${host}, for which there is no token. If that is a GitHub server, log in with \`gh auth login --hostname ${host}\`, or set GITHUB_SERVER_URL to it beside GH_TOKEN.`;
}

/** For GitHub's 401 or 404 on the repository itself. */
export function refusedAccess({ owner, repo }: Address, status: number): string {
  if (status === 401) return "GitHub does not accept the token. Set GH_TOKEN to a valid one, or run `gh auth login`.";
  return `There is no repository ${owner}/${repo} that the token can see. Check the remote \`origin\`, and give the token access to it.`;
}

function isNamed({ serverUrl, apiUrl }: Address, env: Env): boolean {
  const { host } = new URL(serverUrl);
  if (serverUrl === GITHUB || env.GITHUB_SERVER_URL?.trim() || env.GH_HOST?.trim().toLowerCase() === host) return true;
  return Boolean(env.GITHUB_API_URL?.trim()) && belongsTo(apiUrl, host);
}

function belongsTo(url: string, host: string): boolean {
  return [host, `api.${host}`].includes(new URL(url).host);
}

/** Plain HTTP is used only where the person has given such an address. */
function serverOf(remote: URL | undefined, api: string | undefined, env: Env): string {
  const fromApi = api && new URL(api).origin.replace("//api.", "//");
  if (!remote) return fromApi ?? (/^[\w.-]+$/.test(env.GH_HOST ?? "") ? `https://${env.GH_HOST}` : GITHUB);
  if (/^(?:www\.|ssh\.)?github\.com$/i.test(remote.hostname)) return GITHUB;
  if (remote.origin === fromApi) return fromApi;
  return `https://${remote.protocol === "ssh:" ? remote.hostname.toLowerCase() : remote.host}`;
}

function parseOrigin(text = ""): Origin | undefined {
  const written = text.includes("://") ? text : text.replace(/^([^/:]{2,}):\/?/, "ssh://$1/");
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (!url || !["https:", "http:", "ssh:", "git:"].includes(url.protocol) || !url.hostname) return undefined;
  const [, owner, repo] = FULL_NAME.exec(url.pathname.replace(/^\/|(?:\.git)?\/*$/g, "")) ?? [];
  return owner && repo ? { url, owner, repo } : undefined;
}

function urlIn(env: Env, name: string): string | undefined {
  const text = env[name]?.trim().replace(/\/+$/, "");
  if (!text) return undefined;
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new UsageError(`${name} is not a web address. Give one that starts with https://, or unset it.`);
}

/** What a program prints, if it is installed and succeeds. */
async function output(name: string, args: string[], env: Env): Promise<string | undefined> {
  const program = findProgram([name], withTrustedSearch(env, { workTree: process.cwd() }));
  if (!program) return undefined;
  const result = await execa(program, args, { env, extendEnv: false, stdin: "ignore", timeout: 30_000, reject: false });
  return result.failed ? undefined : result.stdout.trim() || undefined;
}
