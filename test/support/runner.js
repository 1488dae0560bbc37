import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

const COMMAND_FILES = ["ENV", "OUTPUT", "PATH", "STATE", "STEP_SUMMARY"];

/** Makes one job's folders and files, and gives the variables that a runner sets for them and for the event. */
export async function prepareRunner(github, event, run) {
  const folder = await mkdtemp(join(github.folder, "job-"));
  const [home, temp, tmp, tools] = ["home", "temp", "tmp", "tools"].map((name) => join(folder, name));
  const commands = join(temp, "_runner_file_commands");
  await Promise.all([home, commands, tmp, tools].map((path) => mkdir(path, { recursive: true })));
  const files = COMMAND_FILES.map((name) => [`GITHUB_${name}`, join(commands, name.toLowerCase())]);
  await Promise.all(files.map(([, path]) => writeFile(path, "")));
  await writeFile(join(temp, "event.json"), JSON.stringify(event.payload));
  const ref = `refs/heads/${github.defaultBranch}`;
  return {
    ...Object.fromEntries(files),
    HOME: home,
    TMPDIR: tmp,
    LANG: "C.UTF-8",
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_ACTION: "ralph",
    GITHUB_ACTOR: run.actor,
    GITHUB_TRIGGERING_ACTOR: run.actor,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_SERVER_URL: github.url,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, "event.json"),
    GITHUB_JOB: "ralph",
    GITHUB_REF: ref,
    GITHUB_REF_NAME: github.defaultBranch,
    GITHUB_REPOSITORY: github.fullName,
    GITHUB_REPOSITORY_OWNER: github.owner,
    GITHUB_RUN_ATTEMPT: String(run.attempt),
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_NUMBER: String(run.id),
    GITHUB_SHA: run.sha,
    GITHUB_WORKFLOW: run.name,
    GITHUB_WORKFLOW_REF: `${github.fullName}/.github/workflows/ralph.yml@${ref}`,
    GITHUB_WORKSPACE: join(folder, "work", github.repo, github.repo),
    ACTIONS_RUNTIME_TOKEN: `made-up-runtime-token-${run.id}`,
    // Not "github-hosted", which would invite the action to change this machine.
    RUNNER_ENVIRONMENT: "self-hosted",
    RUNNER_OS: process.platform === "darwin" ? "macOS" : "Linux",
    RUNNER_TEMP: temp,
    RUNNER_TOOL_CACHE: tools,
  };
}

/** Every input that action.yml declares gets a variable: the given value (a list is one a line), or its default. */
export function inputVariables(declared = {}, given, token) {
  const unknown = Object.keys(given).filter((name) => !(name in declared));
  if (unknown.length > 0) throw new Error(`action.yml declares no input ${unknown.join(", ")}.`);
  const variable = ([name, input]) => {
    const fallback = String(input.default ?? "").replace(/\$\{\{(.*?)\}\}/g, (_, expression) =>
      evaluate(expression, token),
    );
    return [`INPUT_${name.replaceAll(" ", "_").toUpperCase()}`, [given[name] ?? fallback].flat().join("\n")];
  };
  return Object.fromEntries(Object.entries(declared).map(variable));
}

/** Reads a file such as GITHUB_OUTPUT: `name=value` lines and `name<<DELIMITER` blocks. */
export async function readCommandFile(path) {
  const entries = (await readFile(path, "utf8")).matchAll(/^([^=\n]+?)(?:=(.*)|<<(.+)\n([^]*?)\n?^\3)$/gm);
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block]));
}

function evaluate(expression, token) {
  if (expression.trim() === "github.token") return token;
  throw new Error(`The stand-in runner cannot evaluate \${{${expression}}}.`);
}
