import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { tryGit } from "../../git.js";
import { liveToken, permits } from "../model/accounts.js";
import { noticeRefs } from "../model/refs.js";
import { pushCommands, withReasons } from "./packets.js";

/** Recognises git's own requests, and serves them with the real `git http-backend`. */
export function gitRequest(world, incoming) {
  const [, name, endpoint] = /^\/(.+?)(?:\.git)?\/(info\/refs|git-(?:upload|receive)-pack)$/.exec(incoming.path) ?? [];
  if (!endpoint) return undefined;
  const refs = endpoint === "git-receive-pack" ? pushCommands(incoming.bytes) : [];
  const route = refs.length > 0 ? "git push" : endpoint === "git-upload-pack" ? "git fetch" : "git connect";
  const token = liveToken(world, password(incoming.authorizations[0]));
  const writes = [endpoint, incoming.query.service].includes("git-receive-pack");

  function perform() {
    if (incoming.authorizations.length > 1) return text(400, 'Duplicate header: "Authorization"');
    if (!token) return text(401, "Invalid username or token.", { "www-authenticate": 'Basic realm="GitHub"' });
    if (name !== world.fullName || !permits(world, token, "contents", "read"))
      return text(404, "Repository not found.");
    if (writes && !permits(world, token, "contents", "write")) {
      return text(403, `Permission to ${world.fullName}.git denied to ${token.login}.`);
    }
    if (refs.length === 0) return backend(world, incoming, endpoint);
    return world.inTurn(() => receivePush(world, incoming, token));
  }
  return { details: { kind: "git", route, refs, login: token?.login }, perform };
}

async function receivePush(world, incoming, token) {
  const { customRefs, refusedBranches, protection, ruleset, pushRules, pushFaults } = world.settings;
  const movesBranch = pushCommands(incoming.bytes).some(({ ref }) => ref.startsWith("refs/heads/"));
  const reasonsFile = join(world.folder, "refusal-reasons");
  await writeFile(reasonsFile, "");
  const reply = await backend(world, incoming, "git-receive-pack", {
    REASONS_FILE: reasonsFile,
    FAULT: (movesBranch && pushFaults.shift()) || "",
    SECRET: pushRules.secret ?? "",
    MAX_FILE_BYTES: String(pushRules.maxFileBytes ?? ""),
    RESTRICTED_PATHS: pushRules.restrictedPaths ?? "",
    MESSAGE_PATTERN: pushRules.messagePattern ?? "",
    SIGNATURES: String(pushRules.signatures ?? false),
    ON_ALL_REFS: String(pushRules.onAllRefs ?? false),
    QUEUED_BRANCHES: world.issues.flatMap(({ pull }) => (pull?.queueEntry ? [pull.head] : [])).join(" "),
    CUSTOM_REFS: String(customRefs),
    REFUSED_BRANCHES: [...refusedBranches, protection || ruleset ? world.defaultBranch : ""].join(" "),
    MAY_PUSH_WORKFLOWS: String(permits(world, token, "workflows", "write")),
    TOKEN_KIND: token.kind === "pat" ? "a Personal Access Token" : "a GitHub App",
    WORKFLOW_RIGHT: token.kind === "pat" ? "`workflow` scope" : "`workflows` permission",
  });
  await noticeRefs(world, token);
  const reasons = await readFile(reasonsFile, "latin1");
  return reasons ? { ...reply, body: withReasons(reply.body, reasons) } : reply;
}

async function backend(world, { method, query, headers, bytes }, endpoint, hookEnv = {}) {
  const env = {
    ...hookEnv,
    GIT_PROJECT_ROOT: world.folder,
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: headers["git-protocol"] ?? "",
    REMOTE_USER: "authenticated",
    REQUEST_METHOD: method,
    PATH_INFO: `/repository.git/${endpoint}`,
    QUERY_STRING: new URLSearchParams(query).toString(),
    CONTENT_TYPE: headers["content-type"] ?? "",
  };
  const { stdout, stderr } = await tryGit(world.folder, ["http-backend"], { env, input: bytes });
  const end = stdout.indexOf("\r\n\r\n");
  if (end < 0) throw new Error(`git http-backend gave no reply: ${stderr}`);
  const lines = stdout.toString("latin1", 0, end).split("\r\n");
  const { Status = "200", ...replyHeaders } = Object.fromEntries(lines.map((line) => line.split(/: (.*)/, 2)));
  return { status: parseInt(Status), headers: replyHeaders, body: stdout.subarray(end + 4) };
}

function password(authorization = "") {
  const [, encoded = ""] = /^basic (.+)$/i.exec(authorization) ?? [];
  return Buffer.from(encoded, "base64").toString().split(":")[1];
}

function text(status, message, headers = {}) {
  return { status, headers: { "content-type": "text/plain", ...headers }, body: Buffer.from(`${message}\n`) };
}
