import { complete } from "../contract/complete.js";

export const apiUrl = (world, path = "") => `${world.url}/api/v3/repos/${world.fullName}${path}`;
export const webUrl = (world, path = "") => `${world.url}/${world.fullName}${path}`;

export function userShape(world, login) {
  const { id, type } = world.users.get(login);
  return complete("simple-user", { id, node_id: `U_${id}`, login, type });
}

/** Anyone with a role is a collaborator, even if it is only `read`: an association is no permission. */
export function association(world, login) {
  return world.users.get(login).role === "none" ? "NONE" : "COLLABORATOR";
}

export function repositoryShape(world, { schema = "repository", owner = world.owner } = {}) {
  const fork = owner !== world.owner;
  return complete(schema, {
    id: fork ? 2 : 1,
    node_id: fork ? "R_2" : "R_1",
    name: world.repo,
    full_name: `${owner}/${world.repo}`,
    owner: userShape(world, owner),
    private: world.settings.private,
    fork,
    default_branch: world.defaultBranch,
    has_issues: true,
    url: apiUrl(world),
    html_url: `${world.url}/${owner}/${world.repo}`,
    clone_url: `${world.url}/${owner}/${world.repo}.git`,
  });
}
