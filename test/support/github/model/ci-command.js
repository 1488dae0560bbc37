import { spawn } from "node:child_process";
import { once } from "node:events";
import { killGroup } from "../../process-group.js";
import { workflowCommands } from "../../workflow-commands.js";

/** Runs a workflow's shell command in a fresh checkout of the commit. */
export function runCommand(world, command, { sha, attempt, event }) {
  return world.git.withCheckout(sha, async (cwd) => {
    const { signal } = world.closing;
    signal.throwIfAborted();
    const run = { GITHUB_SHA: sha, GITHUB_RUN_ATTEMPT: String(attempt), GITHUB_EVENT_NAME: event };
    const env = { PATH: world.path, HOME: cwd, CI: "true", ...run };
    const options = { cwd, env, detached: true, stdio: ["ignore", "pipe", "ignore"] };
    const child = spawn("sh", ["-ec", `exec 2>&1\n${command}`], options);
    const stop = () => killGroup(child);
    signal.addEventListener("abort", stop);
    child.on("exit", stop);
    let output = "";
    child.stdout.setEncoding("utf8").on("data", (text) => (output += text));
    const [exitCode] = await once(child, "close");
    signal.removeEventListener("abort", stop);
    return report(command, output, exitCode);
  });
}

/** A job's result as GitHub would show it. */
export function report(command, output, exitCode) {
  const ending = exitCode === 0 ? [] : [`Process completed with exit code ${exitCode}.`];
  const errors = workflowCommands(output).filter(({ name }) => name === "error");
  const annotations = [
    ...errors.map(({ properties, message }) => ({
      path: properties.file,
      line: Number(properties.line ?? 1),
      message,
    })),
    ...ending.map((message) => ({ message })),
  ];
  const lines = [
    ...[`##[group]Run ${command.split("\n")[0]}`, "##[endgroup]", ...output.trimEnd().split("\n")],
    ...[...ending.map((message) => `##[error]${message}`), "Cleaning up orphan processes"],
  ];
  const stamp = new Date().toISOString().replace("Z", "0000Z");
  const log = `\uFEFF${lines.map((line) => `${stamp} ${line}\n`).join("")}`;
  return { conclusion: exitCode === 0 ? "success" : "failure", annotations, log };
}
