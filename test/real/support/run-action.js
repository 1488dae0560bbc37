// Labels an issue on a new stand-in, runs the built action, and prints what came of it.
// It is a program so that a test can run all of it as any user.
import { startGitHub } from "../../support/github/index.js";
import { runJob } from "../../support/job.js";

const { files, inputs, env } = JSON.parse(process.argv[2]);
const github = await startGitHub({ files, workflows: [{ command: "grep new a.txt" }] });
try {
  const labelled = await github.as("maintainer").openIssue({ title: "Renew a.txt", labels: ["ralph"] });
  const { exitCode, outputs, log } = await runJob(github, labelled, {
    inputs: { "github-token": github.personalToken(), sandbox: "required", "ci-settle": "0s", ...inputs },
    env,
  });
  const paths = (await github.git("ls-tree", "-r", "--name-only", "main")).split("\n");
  const main = await Promise.all(paths.map(async (path) => [path, await github.file("main", path)]));
  const seen = { main: Object.fromEntries(main), issue: github.issue(1), pulls: github.pulls() };
  console.log(JSON.stringify({ exitCode, outputs, log, violations: github.violations, ...seen }));
} finally {
  await github.close();
}
