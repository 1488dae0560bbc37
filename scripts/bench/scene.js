// What the measures of the action share: a repository on the stand-in with a labelled issue, and ways to count.
import { startGitHub } from "../../test/support/github/index.js";

export const SHIP = `echo '{"verdict": "SHIP"}'`;
export const SHIP_THIRD = `if [ $RALPH_ITERATION = 3 ]; then ${SHIP}; else echo '{"verdict": "REVISE"}'; fi`;

export async function scene(repository, inputs) {
  const github = await startGitHub({ files: { "a.txt": "old\n" }, workflows: [{ command: "true" }], ...repository });
  const event = await github.as("maintainer").openIssue({ title: "Renew a.txt", labels: ["ralph"] });
  const agents = { worker: "command:echo new > a.txt", reviewer: `command:${SHIP}`, gates: "true" };
  const rest = { "github-token": github.personalToken(), sandbox: "off", "ci-settle": "0s" };
  return { github, event, options: { inputs: { ...agents, ...rest, ...inputs } } };
}

/** Git and answers of "not modified" do not count against GitHub's limits. */
export function counted(requests) {
  return requests.filter(({ kind, status }) => kind !== "git" && status !== 304).length;
}

export function pushes(requests) {
  return requests.filter(({ route }) => route === "git push").length;
}

export function expectOutcome({ outputs, log }, outcome) {
  if (outputs.outcome !== outcome)
    throw new Error(`Expected ${outcome} and got ${outputs.outcome}.\n${log.slice(-2_000)}`);
}
