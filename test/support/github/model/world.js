import { defaultSettings } from "../settings.js";
import { ACTIONS_BOT, addUser } from "./accounts.js";

const USERS = { admin: "admin", maintainer: "write", triager: "triage", reader: "read", stranger: "none" };

/** All that the stand-in knows. The functions in this folder change it; REST, GraphQL and people call them. */
export function createWorld({
  owner = "example-org",
  repo = "project",
  defaultBranch,
  settings = {},
  users,
  git,
  folder,
}) {
  const unknown = Object.keys(settings).filter((key) => !(key in defaultSettings()));
  if (unknown.length > 0) throw new Error(`The stand-in has no setting ${unknown.join(", ")}.`);
  let lastId = 1000;
  let queue = Promise.resolve();
  const world = {
    ...{ owner, repo, defaultBranch, git, folder, fullName: `${owner}/${repo}` },
    settings: Object.seal({ ...defaultSettings(), ...settings }),
    ...{ users: new Map(), tokens: new Map(), labels: new Map(), refs: new Map(), merges: new Map() },
    attachments: new Map(),
    ...{ issues: [], comments: [], workflows: [], runs: [], checks: [], statuses: [] },
    ...{ requests: [], violations: [], refUpdates: [], events: [], interceptors: [] },
    background: new Set(),
    closing: new AbortController(),

    nextId: () => ++lastId,
    now: () => Date.now() + world.settings.clockOffsetMs,
    /** GitHub's times have whole seconds, so two things can happen "at once". */
    timestamp: (at = world.now()) => new Date(at).toISOString().replace(/\.\d+Z$/, "Z"),
    tip: (branch) => world.refs.get(`refs/heads/${branch}`),

    /** Changes span several git commands; they take turns so that nobody sees half of one. */
    inTurn(change) {
      const result = queue.then(change);
      queue = result.catch(() => {});
      return result;
    },
  };
  const everyone = { [owner]: "none", [ACTIONS_BOT]: "none", "github-merge-queue[bot]": "none", ...USERS, ...users };
  for (const [login, role] of Object.entries(everyone)) addUser(world, login, role);
  return world;
}
