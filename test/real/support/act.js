import { cp, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { parse } from "yaml";
import { checkOut } from "../../support/checkout.js";
import { modelEnv } from "./clis.js";
import { pathWith, REPOSITORY, tool } from "./tools.js";

/**
 * Runs a workflow's text, unchanged, with act for one event on the stand-in. Gives `{exitCode, log}`.
 * The job's token has the permissions of the workflow's job `ralph` and no others. Claude Code's model is at `modelUrl`.
 */
export async function act(github, event, { workflow, modelUrl, secrets, vars }) {
  const folder = await mkdtemp(join(github.folder, "act-"));
  const [home, workspace, action] = ["home", "checkout", "action"].map((name) => join(folder, name));
  await mkdir(home);
  // No node_modules: the action must run from what is committed.
  for (const name of ["action.yml", "dist"]) await cp(join(REPOSITORY, name), join(action, name), { recursive: true });
  await checkOut(github, { workspace, credential: "none" });
  await writeFile(join(folder, "workflow.yml"), workflow);
  await writeFile(join(folder, "event.json"), JSON.stringify(event.payload));

  const { ANTHROPIC_API_KEY, ...modelAddress } = modelEnv("claude", modelUrl);
  const token = github.jobToken(permissionsOf(parse(workflow).jobs.ralph));
  const env = {
    ...{ GITHUB_REPOSITORY: github.fullName, GITHUB_SERVER_URL: github.url },
    ...{ GITHUB_API_URL: github.apiUrl, GITHUB_GRAPHQL_URL: github.graphqlUrl, ...modelAddress },
  };
  const args = [
    ...[event.name, "--eventpath", join(folder, "event.json"), "--workflows", join(folder, "workflow.yml")],
    ...["--actor", event.payload.sender.login, "--local-repository", `your-org/ralph@v1=${action}`],
    ...["--platform", "ubuntu-latest=-self-hosted", "--no-cache-server", "--action-offline-mode"],
    ...flags("--secret", { GITHUB_TOKEN: token, ANTHROPIC_API_KEY, ...secrets }),
    ...flags("--var", vars),
    ...flags("--env", env),
  ];
  const { exitCode, all } = await execa(tool("act"), args, {
    ...{ cwd: workspace, env: { HOME: home, PATH: pathWith("claude") }, extendEnv: false },
    ...{ stdin: "ignore", all: true, reject: false },
  });
  github.revokeToken(token);
  return { exitCode, log: all };
}

function permissionsOf({ permissions }) {
  const names = ["contents", "issues", "pull-requests", "actions", "checks", "statuses"];
  return Object.fromEntries(names.map((name) => [name.replace("-", "_"), permissions[name] ?? "none"]));
}

function flags(flag, values = {}) {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
}
