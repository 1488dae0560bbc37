import { ACTIONS_BOT, addUser, issueToken, USUAL_PERMISSIONS } from "../model/accounts.js";
import { createApp } from "../model/app.js";
import { attach } from "../model/attachments.js";
import { ciControls } from "./ci.js";
import { dependencyControls } from "./dependencies.js";
import { faultControls } from "./faults.js";
import { person } from "./people.js";
import { views } from "./views.js";

/** What a test can do to the stand-in and see of it, wherever its repository is kept. */
export function controls(world) {
  const { owner, repo, fullName, defaultBranch, url, settings } = world;
  const { requests, violations, refUpdates, events, runs, checks } = world;
  const token = (kind, login, permissions) =>
    issueToken(world, { kind, login, permissions: { ...USUAL_PERMISSIONS, ...permissions } });
  return {
    ...{ owner, repo, fullName, defaultBranch, settings },
    ...{ url, apiUrl: `${url}/api/v3`, graphqlUrl: `${url}/api/graphql`, cloneUrl: `${url}/${fullName}` },
    ...{ requests, violations, refUpdates, events, runs, checks },
    ...views(world),
    ...ciControls(world),
    ...dependencyControls(world),
    ...faultControls(world),

    as: (login) => person(world, login),
    addUser: (login, role) => addUser(world, login, role),
    attach: (bytes) => attach(world, bytes),
    jobToken: (permissions) => token("job", ACTIONS_BOT, permissions),
    personalToken: (login = "maintainer", permissions = {}) => token("pat", login, permissions),
    revokeToken: (value) => void world.tokens.delete(value),
    tokens: () => [...world.tokens.keys()],
    createApp: (app) => createApp(world, app),
  };
}
