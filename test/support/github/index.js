import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createSafePath } from "../safe-path.js";
import { ciControls } from "./controls/ci.js";
import { faultControls } from "./controls/faults.js";
import { person } from "./controls/people.js";
import { views } from "./controls/views.js";
import { createRepository } from "./git/repository.js";
import { ACTIONS_BOT, addUser, issueToken, USUAL_PERMISSIONS } from "./model/accounts.js";
import { createApp } from "./model/app.js";
import { ciIdle } from "./model/ci.js";
import { createWorld } from "./model/world.js";
import { serve } from "./server.js";

const USERS = { admin: "admin", maintainer: "write", triager: "triage", reader: "read", stranger: "none" };

/** Starts a stand-in GitHub with one repository. ../README.md is the guide. */
export async function startGitHub(options = {}) {
  const { owner = "example-org", repo = "project", defaultBranch = "main", settings = {}, port = 0 } = options;
  const folder = await realpath(await mkdtemp(join(tmpdir(), "stand-in-")));
  let world;
  try {
    const git = await createRepository(folder, defaultBranch);
    world = createWorld({ owner, repo, defaultBranch, settings, git, folder });
    await populate(world, options);
    const github = controls(world, await serve(world, port));
    for (const workflow of options.workflows ?? []) github.addWorkflow(workflow);
    return github;
  } catch (error) {
    await rm(folder, { recursive: true, force: true });
    throw error;
  }
}

async function populate(world, { files = { "README.md": "# Project\n" }, from, users }) {
  const everyone = { [world.owner]: "none", [ACTIONS_BOT]: "none", ...USERS, ...users };
  for (const [login, role] of Object.entries(everyone)) addUser(world, login, role);
  const ref = `refs/heads/${world.defaultBranch}`;
  if (from) await world.git.run(["fetch", "--quiet", "--update-shallow", "--no-tags", resolve(from), `HEAD:${ref}`]);
  else await world.git.commit({ ref, files, message: "Start the project", login: "maintainer" });
  world.refs = await world.git.refs();
  world.path = await createSafePath(join(world.folder, "bin"));
}

function controls(world, stopServing) {
  const { owner, repo, fullName, defaultBranch, url, folder, path, settings } = world;
  const { requests, violations, refUpdates, events, runs, checks } = world;
  const token = (kind, login, permissions) =>
    issueToken(world, { kind, login, permissions: { ...USUAL_PERMISSIONS, ...permissions } });
  const cleanUps = [];
  return {
    ...{ owner, repo, fullName, defaultBranch, folder, path, settings },
    ...{ url, apiUrl: `${url}/api/v3`, graphqlUrl: `${url}/api/graphql`, cloneUrl: `${url}/${fullName}` },
    ...{ requests, violations, refUpdates, events, runs, checks },
    ...views(world),
    ...ciControls(world),
    ...faultControls(world),

    as: (login) => person(world, login),
    addUser: (login, role) => addUser(world, login, role),
    jobToken: (permissions) => token("job", ACTIONS_BOT, permissions),
    personalToken: (login = "maintainer", permissions = {}) => token("pat", login, permissions),
    revokeToken: (value) => void world.tokens.delete(value),
    tokens: () => [...world.tokens.keys()],
    createApp: (app) => createApp(world, app),

    onClose: (cleanUp) => void cleanUps.push(cleanUp),
    async close() {
      world.closing.abort();
      await Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp()));
      await stopServing();
      await world.inTurn(() => ciIdle(world));
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
