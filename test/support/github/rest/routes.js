import { appRoutes, userRoutes } from "./accounts.js";
import { ciRoutes } from "./ci.js";
import { commentRoutes } from "./comments.js";
import { dependencyRoutes } from "./dependencies.js";
import { issueRoutes } from "./issues.js";
import { pullRoutes } from "./pulls.js";
import { repositoryRoutes } from "./repository.js";

const REPOSITORY = "/repos/{owner}/{repo}";
const inRepository = {
  ...repositoryRoutes,
  ...commentRoutes,
  ...issueRoutes,
  ...dependencyRoutes,
  ...pullRoutes,
  ...ciRoutes,
};

/** Every REST route, under its name in GitHub's description. After adding one, run scripts/openapi-subset.js. */
export const routes = {
  ...userRoutes,
  ...appRoutes,
  ...Object.fromEntries(Object.entries(inRepository).map(([name, run]) => [name.replace(" ", ` ${REPOSITORY}`), run])),
};

const patterns = Object.keys(routes).map((route) => [route, new RegExp(`^${route.replace(/\{(\w+)\}/g, group)}$`)]);

export function findRoute(method, path) {
  for (const [route, pattern] of patterns) {
    const match = pattern.exec(`${method} ${path}`);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([name, text]) => [name, decodeURIComponent(text)]);
    return { route, params: Object.fromEntries(params) };
  }
  return undefined;
}

/** The name that tests use: `POST /pulls`, not `POST /repos/{owner}/{repo}/pulls`. */
export function shortName(route) {
  return route.replace(`${REPOSITORY}/`, "/");
}

function group(_, name) {
  if (/_(id|number)$/.test(name)) return `(?<${name}>\\d+)`;
  return name === "ref" || name === "branch" ? `(?<${name}>.+)` : `(?<${name}>[^/]+)`;
}
