import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { git, tryGit } from "../support/git.js";

/** Calls the APIs with a token. A path is within the repository unless it starts with `//`. */
export function client(github, token = github.personalToken("admin")) {
  async function send(method, url, body, headers) {
    const options = { method, headers: { authorization: `Bearer ${token}`, ...headers }, redirect: "manual" };
    const response = await fetch(url, { ...options, body: body && JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: text && JSON.parse(text) };
  }
  function api(line, body, headers) {
    const [method, path = ""] = line.split(" ");
    const fullPath = path.startsWith("//") ? path.slice(1) : `/repos/${github.fullName}${path}`;
    return send(method, github.apiUrl + fullPath, body, headers);
  }
  api.graphql = async (query, variables) => (await send("POST", github.graphqlUrl, { query, variables })).body;
  api.repository = (fields) =>
    api.graphql(`{repository(owner: "${github.owner}", name: "${github.repo}") {${fields}}}`);
  return api;
}

/** A clone made over HTTP, whose pushes carry the token. */
export async function clone(github, token) {
  const folder = await mkdtemp(join(github.folder, "clone-"));
  const header = `http.extraheader=Authorization: basic ${btoa(`x-access-token:${token}`)}`;
  const options = ["-c", header, "-c", "user.name=maintainer", "-c", "user.email=maintainer@example.com"];
  const run = (...args) => git(folder, [...options, ...args]);
  await run("clone", "--quiet", github.cloneUrl, ".");
  return {
    run,
    async push(...args) {
      const { exitCode, stdout, stderr } = await tryGit(folder, [...options, "push", "--porcelain", "origin", ...args]);
      return { exitCode, output: stdout + stderr };
    },
    async commit(path, content) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
      await run("add", "--all");
      await run("commit", "--quiet", "--message", `Change ${path}`);
      return run("rev-parse", "HEAD");
    },
  };
}

/** The status and everything that the reply says, to match a refusal by. */
export async function said(reply) {
  const { status, body } = await reply;
  const details = (body.errors ?? []).map((error) => error.message ?? error.code ?? error);
  return [status, body.message, ...details].join(" ");
}
