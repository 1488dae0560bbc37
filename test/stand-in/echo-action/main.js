import { appendFileSync } from "node:fs";

const { env } = process;
const url = `${env.GITHUB_API_URL}/repos/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
const run = await (await fetch(url, { headers: { authorization: `token ${env["INPUT_GITHUB-TOKEN"]}` } })).json();
appendFileSync(
  env.GITHUB_OUTPUT,
  `status=${run.status}\nempty<<END\n\nEND\nenv<<END\n${JSON.stringify(env, null, 1)}\nEND\n`,
);
appendFileSync(env.GITHUB_STEP_SUMMARY, "# Done\n");
if (env["INPUT_WAIT-FOR-SIGNAL"] === "true") {
  process.on("SIGINT", () => process.exit(130));
  setInterval(() => {}, 1000);
}
console.log("::notice title=Echo::ready");
