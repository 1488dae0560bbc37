import {
  findProgram
} from "./adapters-agents-find.js";
import {
  withTrustedSearch
} from "./adapters-git-git.js";
import {
  execa
} from "./package-execa.js";
import {
  useProxies
} from "./adapters-network-proxy.js";
import {
  UsageError
} from "./core-errors.js";

// src/local/github-access.ts
var GITHUB = "https://github.com";
var TOKEN_VARIABLES = ["GH_TOKEN", "GITHUB_TOKEN"];
var ENTERPRISE_VARIABLES = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];
var FULL_NAME = /^([\w-][\w.-]*)\/(?!\.+$)([\w.-]+)$/;
var NO_REPOSITORY = "This folder has no `origin` remote on GitHub. Add one, or set GITHUB_REPOSITORY to OWNER/NAME.";
async function requireAccess(dir, env) {
  const address = await findRepository(dir, env);
  if (!address) throw new UsageError(NO_REPOSITORY);
  const token = await findToken(address, env);
  if (!token) throw new UsageError(noToken(address, env));
  await useProxies(env);
  return { address, token };
}
async function findRepository(dir, env) {
  const [server, api, graphql] = ["SERVER", "API", "GRAPHQL"].map((name) => urlIn(env, `GITHUB_${name}_URL`));
  const remote = parseOrigin(await output("git", ["-C", dir, "remote", "get-url", "origin"], env));
  const elsewhere = server && remote?.url.protocol !== "ssh:" && remote?.url.hostname !== new URL(server).hostname;
  const origin = elsewhere ? void 0 : remote;
  const [, namedOwner, namedRepo] = FULL_NAME.exec(env.GITHUB_REPOSITORY?.trim() ?? "") ?? [];
  const { owner, repo } = origin ?? { owner: namedOwner, repo: namedRepo };
  if (!owner || !repo) return void 0;
  const serverUrl = server ?? serverOf(origin?.url, api, env);
  const { host, protocol } = new URL(serverUrl);
  const apiUrl = api ?? (/^github\.com$|\.ghe\.com$/.test(host) ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`);
  return { owner, repo, serverUrl, apiUrl, graphqlUrl: graphql ?? `${apiUrl.replace(/\/v3$/, "")}/graphql` };
}
async function findToken(address, env) {
  const { host } = new URL(address.serverUrl);
  const names = isNamed(address, env) ? [...host === "github.com" ? [] : ENTERPRISE_VARIABLES, ...TOKEN_VARIABLES] : [];
  const given = names.map((name) => env[name]?.trim()).find(Boolean);
  if (given) return given;
  if (![address.apiUrl, address.graphqlUrl].every((url) => belongsTo(url, host))) return void 0;
  const unset = Object.fromEntries([...TOKEN_VARIABLES, ...ENTERPRISE_VARIABLES].map((name) => [name, void 0]));
  return output("gh", ["auth", "token", "--hostname", host], { ...env, ...unset });
}
function noToken(address, env) {
  const { host } = new URL(address.serverUrl);
  if (isNamed(address, env)) return `There is no token for ${host}. Set GH_TOKEN, or log in with \`gh auth login\`.`;
  return `The remote \`origin\` is on ${host}, for which there is no token. If that is a GitHub server, log in with \`gh auth login --hostname ${host}\`, or set GITHUB_SERVER_URL to it beside GH_TOKEN.`;
}
function refusedAccess({ owner, repo }, status) {
  if (status === 401) return "GitHub does not accept the token. Set GH_TOKEN to a valid one, or run `gh auth login`.";
  return `There is no repository ${owner}/${repo} that the token can see. Check the remote \`origin\`, and give the token access to it.`;
}
function isNamed({ serverUrl, apiUrl }, env) {
  const { host } = new URL(serverUrl);
  if (serverUrl === GITHUB || env.GITHUB_SERVER_URL?.trim() || env.GH_HOST?.trim().toLowerCase() === host) return true;
  return Boolean(env.GITHUB_API_URL?.trim()) && belongsTo(apiUrl, host);
}
function belongsTo(url, host) {
  return [host, `api.${host}`].includes(new URL(url).host);
}
function serverOf(remote, api, env) {
  const fromApi = api && new URL(api).origin.replace("//api.", "//");
  if (!remote) return fromApi ?? (/^[\w.-]+$/.test(env.GH_HOST ?? "") ? `https://${env.GH_HOST}` : GITHUB);
  if (/^(?:www\.|ssh\.)?github\.com$/i.test(remote.hostname)) return GITHUB;
  if (remote.origin === fromApi) return fromApi;
  return `https://${remote.protocol === "ssh:" ? remote.hostname.toLowerCase() : remote.host}`;
}
function parseOrigin(text = "") {
  const written = text.includes("://") ? text : text.replace(/^([^/:]{2,}):\/?/, "ssh://$1/");
  const url = URL.canParse(written) ? new URL(written) : void 0;
  if (!url || !["https:", "http:", "ssh:", "git:"].includes(url.protocol) || !url.hostname) return void 0;
  const [, owner, repo] = FULL_NAME.exec(url.pathname.replace(/^\/|(?:\.git)?\/*$/g, "")) ?? [];
  return owner && repo ? { url, owner, repo } : void 0;
}
function urlIn(env, name) {
  const text = env[name]?.trim().replace(/\/+$/, "");
  if (!text) return void 0;
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new UsageError(`${name} is not a web address. Give one that starts with https://, or unset it.`);
}
async function output(name, args, env) {
  const program = findProgram([name], withTrustedSearch(env, { workTree: process.cwd() }));
  if (!program) return void 0;
  const result = await execa(program, args, { env, extendEnv: false, stdin: "ignore", timeout: 3e4, reject: false });
  return result.failed ? void 0 : result.stdout.trim() || void 0;
}

export {
  NO_REPOSITORY,
  requireAccess,
  findRepository,
  findToken,
  noToken,
  refusedAccess
};
