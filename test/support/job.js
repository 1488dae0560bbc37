import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { checkOut } from "./checkout.js";
import { killGroup } from "./process-group.js";
import { inputVariables, prepareRunner, readCommandFile } from "./runner.js";
import { workflowCommands } from "./workflow-commands.js";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs the built action for one event, as a runner would, and waits for its end. README.md lists the options. */
export async function runJob(github, event, options) {
  return (await startJob(github, event, options)).finished;
}

/** As `runJob`, but returns once the action's process has started. */
export async function startJob(github, event, options = {}) {
  const { action = PROJECT, inputs = {}, path = [], node = process.execPath } = options;
  const metadata = parse(await readFile(join(action, "action.yml"), "utf8"));
  const token = github.jobToken(options.permissions);
  const given = inputVariables(metadata.inputs, inputs, token);
  const cause = { event: event.name, actor: event.payload.sender?.login, sha: event.payload.pull_request?.head.sha };
  const { run, finish } = github.startRun({ name: "Ralph", ...cause, rerunOf: options.rerunOf?.run });
  const runner = await prepareRunner(github, event, run);
  const workspace = runner.GITHUB_WORKSPACE;
  await checkOut(github, { workspace, temp: runner.RUNNER_TEMP, token, ...options.checkout });
  const env = { ...runner, PATH: [...path, github.path].join(delimiter), ...given, ...options.env };
  await options.prepare?.({ workspace, env, token });

  const stdio = ["ignore", "pipe", "pipe"];
  const child = spawn(node, [join(action, metadata.runs.main)], { cwd: workspace, env, stdio, detached: true });
  const output = watch(child, options.onLine);
  const facts = { run, token, env, workspace };
  const finished = output.ended.then(async ([exitCode, signal]) => {
    const log = output.log();
    github.revokeToken(token);
    finish({ conclusion: exitCode === 0 ? "success" : signal ? "cancelled" : "failure", log });
    const outputs = await readCommandFile(runner.GITHUB_OUTPUT);
    const summary = await readFile(runner.GITHUB_STEP_SUMMARY, "utf8");
    return { ...facts, exitCode, signal, outputs, summary, log, commands: workflowCommands(log) };
  });
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return finished;
  };
  github.onClose(kill);
  return {
    ...facts,
    pid: child.pid,
    finished,
    log: output.log,
    waitForLog: output.waitFor,
    kill,
    cancel: () => cancel(kill),
  };
}

// The runner signals only the step's own process: SIGINT, SIGTERM after 7.5 s, SIGKILL after 2.5 s more.
async function cancel(kill) {
  const timers = [setTimeout(() => kill("SIGTERM"), 7500), setTimeout(() => kill("SIGKILL"), 10_000)];
  return kill("SIGINT").finally(() => timers.forEach(clearTimeout));
}

function watch(child, onLine) {
  const lines = [];
  const news = new EventEmitter().setMaxListeners(0);
  const log = () => lines.map((line) => `${line}\n`).join("");
  let isOver = false;
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      lines.push(line);
      onLine?.(line);
      news.emit("change");
    });
  }
  const closed = once(child, "close");
  const ended = once(child, "exit").then(async (ending) => {
    killGroup(child);
    // A process that outlives the action may hold its output open; the runner does not wait for that either.
    await Promise.race([closed, sleep(2000, undefined, { ref: false })]);
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    isOver = true;
    news.emit("change");
    return ending;
  });

  async function waitFor(pattern) {
    const matches = (line) => (typeof pattern === "string" ? line.includes(pattern) : pattern.test(line));
    for (let next = 0; ; await once(news, "change")) {
      for (; next < lines.length; next += 1) if (matches(lines[next])) return lines[next];
      if (isOver) throw new Error(`The job ended without printing ${pattern}. Its log:\n${log()}`);
    }
  }
  return { ended, log, waitFor };
}
