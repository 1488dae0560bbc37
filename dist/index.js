// src/content/text/fields.ts
function parseFields(line) {
  const json = line.trim();
  if (!json.startsWith("{") || !json.endsWith("}")) return void 0;
  try {
    return JSON.parse(json);
  } catch {
    return void 0;
  }
}

// src/entry/hook/call.ts
function readCall(input, env) {
  const fields = parseFields(input);
  const text = (name) => typeof fields?.[name] === "string" ? fields[name] : void 0;
  return {
    readable: fields !== void 0,
    sessionId: text("session_id") || env.CLAUDE_CODE_SESSION_ID || void 0,
    cwd: text("cwd") || process.cwd(),
    projectDir: env.CLAUDE_PROJECT_DIR || void 0,
    lastMessage: text("last_assistant_message"),
    transcriptPath: text("transcript_path"),
    afterBlock: fields?.stop_hook_active === true,
    commandArguments: text("command_args") ?? "",
    env
  };
}

// src/entry/hook/locate.ts
import { existsSync } from "node:fs";
import { join, resolve, sep } from "node:path";

// src/adapters/process/paths.ts
import path from "node:path";
function ancestorsOf(file) {
  const parent = path.dirname(file);
  return parent === file ? [] : [parent, ...ancestorsOf(parent)];
}

// src/entry/hook/locate.ts
var STATE_FILE = ".claude/ralph-loop.local.md";
function findStateFiles({ cwd, projectDir }) {
  const root = projectDir && resolve(projectDir);
  const above = [resolve(cwd), ...ancestorsOf(resolve(cwd))];
  const folders = root ? [root, ...above.filter((folder) => folder.startsWith(root + sep))] : above;
  return folders.map((folder) => join(folder, STATE_FILE)).filter((path2) => existsSync(path2));
}

// src/entry/hook/main.ts
var SUBCOMMANDS = ["stop", "start", "cancel"];
var USAGE = "Usage: ralph hook stop|start|cancel. Claude Code runs these, with its hook JSON on standard input.";
async function hookMain(args) {
  if (args.includes("--help") || args.includes("-h")) {
    process.stdout.write(`${USAGE}
`);
    return 0;
  }
  const subcommand = SUBCOMMANDS.find((name) => args.length === 1 && name === args[0]);
  if (!subcommand || process.stdin.isTTY) {
    process.stderr.write(`${USAGE}
`);
    return 2;
  }
  const chunks = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  const reply = await answerHook(subcommand, Buffer.concat(chunks).toString(), process.env);
  if (reply) await new Promise((resolve2) => process.stdout.write(`${JSON.stringify(reply)}
`, resolve2));
  return 0;
}
async function answerHook(subcommand, input, env) {
  try {
    const call = readCall(input, env);
    const paths = findStateFiles(call);
    if (subcommand === "stop" && paths.length === 0) return void 0;
    if (!call.readable) throw new Error("the hook's standard input is not Claude Code's JSON, so nothing was done.");
    if (subcommand === "start") return (await import("./entry-hook-start.js")).startLoop(call, paths[0]);
    if (subcommand === "cancel") return (await import("./entry-hook-cancel.js")).cancelLoop(call, paths);
    return await (await import("./entry-hook-stop.js")).answerStop(call, paths);
  } catch (error) {
    const message = `Ralph: ${error.message}`;
    return subcommand === "stop" ? { systemMessage: message } : { decision: "block", reason: message };
  }
}

// src/entry/action/entry.ts
import { appendFileSync, readFileSync } from "node:fs";

// src/core/names.ts
var EVENTS_WORKFLOW = "Ralph events";

// src/content/tasks/command.ts
var NAMES = ["revise", "resume", "stop", "plan", "ask", "review", "help"];
function parseCommand(body) {
  const text = body.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const firstWord = text.search(/\S|$/);
  const indent = text.slice(0, firstWord).split("\n").at(-1) ?? "";
  const isCode = indent.length > 3 || indent.includes("	");
  const address = /^\/ralph(?=\s|$)[^\S\n]*/i.exec(text.slice(firstWord));
  if (isCode || !address || text.includes("<!-- ralph:")) return void 0;
  const rest = text.slice(firstWord + address[0].length);
  const written = /^\S*/.exec(rest)?.[0] ?? "";
  const bare = written.toLowerCase().replace(/[:,.!?]{1,3}$/, "");
  const name = written === "" ? "help" : NAMES.find((known) => known === bare);
  return name ? { name, words: rest.slice(written.length).trim() } : { name: "unknown", words: rest.trim() };
}

// src/entry/action/trigger.ts
function triggerOf({ name, payload, runId, actor }, label) {
  if (name === "schedule") return { kind: "sweep" };
  if (name === "workflow_dispatch") return { kind: "sweep", byHand: { id: `dispatch-${runId}`, by: actor } };
  if (name === "pull_request" || name.startsWith("pull_request_review")) {
    return none(
      `This event runs the pull request's own workflow, so Ralph hears of it only through "${EVENTS_WORKFLOW}".`
    );
  }
  return TRIGGERS[`${name}.${payload.action}`]?.(payload, label) ?? none("Ralph acts on a label, a closed issue, a new comment, a completed workflow run, a schedule or a dispatch.");
}
var TRIGGERS = {
  "issues.labeled"({ issue, sender, label: added }, label) {
    if (!issue) return void 0;
    if (added?.name?.toLowerCase() !== label.toLowerCase()) return none(`The label is not "${label}".`);
    return { kind: "label", issue, sender };
  },
  "issues.unlabeled"({ issue, label }) {
    return issue && label && { kind: "unlabeled", number: issue.number, label: label.name };
  },
  "issues.closed"({ issue }) {
    return issue && { kind: "closed", number: issue.number, issue };
  },
  // Unlike `pull_request`, this event runs the default branch's workflow.
  "pull_request_target.unlabeled"({ pull_request: pull, label }) {
    return pull && label && { kind: "unlabeled", number: pull.number, label: label.name, branch: pull.head?.ref };
  },
  "pull_request_target.closed"({ pull_request: pull }) {
    return pull && { kind: "closed", number: pull.number, branch: pull.head?.ref };
  },
  "issue_comment.created"({ issue, comment }) {
    if (!issue || !comment?.user) return void 0;
    const command = parseCommand(comment.body ?? "");
    if (!command) return none("The comment is not a command.");
    return { kind: "command", number: issue.number, commentId: comment.id, author: comment.user, name: command.name };
  },
  "workflow_run.completed"({ workflow_run: run, repository }) {
    if (!run) return void 0;
    const branch = run.head_branch ?? "";
    if (run.name === EVENTS_WORKFLOW) {
      const from = run.head_repository?.full_name;
      const isFork = Boolean(from && repository) && from !== repository?.full_name;
      if (branch && (run.event === "pull_request" || run.event === "pull_request_target")) {
        return { kind: "pull", branch, forkOwner: isFork ? from?.split("/")[0] : void 0 };
      }
      return isFork || !branch ? none("The review was not on a branch of this repository.") : { kind: "review", branch, number: run.pull_requests?.[0]?.number };
    }
    const queued = /^gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/.exec(branch)?.[1];
    if (queued) return { kind: "queue", number: Number(queued) };
    if (branch.startsWith("ralph/")) return { kind: "ci", branch, commit: run.head_sha };
    const number = branch === repository?.default_branch ? void 0 : run.pull_requests?.[0]?.number;
    const isRed = run.event === "push" && ["failure", "timed_out"].includes(run.conclusion ?? "");
    if (isRed && branch) return { kind: "base-ci", branch, commit: run.head_sha, number };
    return number ? { kind: "pull-ci", number, branch } : none("The workflow run was not for a branch of Ralph's.");
  }
};
function none(why) {
  return { kind: "none", why };
}

// src/entry/action/entry.ts
async function actionMain() {
  const { env } = process;
  const { GITHUB_EVENT_NAME: name = "", GITHUB_RUN_ID: runId = "", GITHUB_ACTOR: actor = "" } = env;
  const event = { name, runId, actor, payload: readPayload(env.GITHUB_EVENT_PATH) };
  const trigger = triggerOf(event, env.INPUT_LABEL?.trim() || "ralph");
  if (trigger.kind !== "none") {
    (await import("./entry-heap.js")).keepHeapSmall();
    await (await import("./adapters-network-proxy-exports.js")).useProxies(env);
    return (await import("./entry-action-run.js")).runJob(trigger);
  }
  console.log(`skipped: There is nothing here for Ralph. ${trigger.why}`);
  const outputs = {
    outcome: "skipped",
    "pull-request": "",
    iterations: "0",
    "cost-usd": "0",
    runs: "[]",
    issues: "[]"
  };
  const lines = Object.entries(outputs).map(([name2, value]) => `${name2}<<END
${value}
END
`);
  if (env.GITHUB_OUTPUT) appendFileSync(env.GITHUB_OUTPUT, lines.join(""));
  return 0;
}
function readPayload(path2) {
  try {
    return JSON.parse(readFileSync(path2 ?? "", "utf8")) ?? {};
  } catch {
    return {};
  }
}

// src/index.ts
async function ralph(args) {
  if (args[0] === "hook") return hookMain(args.slice(1));
  (await import("./entry-heap.js")).keepHeapSmall();
  return (await import("./entry-cli-main.js")).cliMain(args);
}
async function ralphLoop(args) {
  (await import("./entry-heap.js")).keepHeapSmall();
  return (await import("./entry-cli-ralph-loop-main.js")).loopMain(args);
}
export {
  actionMain as action,
  ralph,
  ralphLoop
};
