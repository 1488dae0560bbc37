import { randomBytes } from "node:crypto";
import { Refusal } from "../refusal.js";

const WRITER_ROLES = ["admin", "maintain", "write"];
const PREFIXES = { job: "ghs", app: "ghs", pat: "ghp" };

export const ACTIONS_BOT = "github-actions[bot]";

export const USUAL_PERMISSIONS = Object.freeze({
  contents: "write",
  issues: "write",
  pull_requests: "write",
  checks: "read",
  statuses: "read",
  actions: "read",
});

/** `role` is admin, maintain, write, triage, read or none. */
export function addUser(world, login, role = "none") {
  const id = world.users.get(login)?.id ?? world.nextId();
  world.users.set(login, { id, login, role, type: login.endsWith("[bot]") ? "Bot" : "User" });
}

export function canWrite(world, login) {
  return WRITER_ROLES.includes(world.users.get(login)?.role);
}

export function issueToken(world, { kind, login, permissions, expiresAt = Infinity }) {
  if (kind === "job" && permissions.workflows) throw new Error("The job's token can never hold `workflows`.");
  const value = `${PREFIXES[kind]}_${randomBytes(18).toString("hex")}`;
  world.tokens.set(value, { kind, login, permissions, expiresAt });
  return value;
}

export function liveToken(world, value) {
  const token = world.tokens.get(value);
  return token && world.now() < token.expiresAt ? token : undefined;
}

export function permits(world, token, scope, level) {
  const granted = token.permissions[scope];
  if (level === "read") return granted === "read" || granted === "write";
  const beyondOwner = token.kind === "pat" && scope === "contents" && !canWrite(world, token.login);
  return granted === "write" && !beyondOwner;
}

export function need({ world, token }, scope, level) {
  if (permits(world, token, scope, level)) return;
  throw new Refusal(
    403,
    `Resource not accessible by ${token.kind === "pat" ? "personal access token" : "integration"}`,
  );
}
