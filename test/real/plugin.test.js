import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LLMock } from "@copilotkit/aimock";
import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { execa } from "execa";
import { cliEnv } from "./support/clis.js";
import { REPOSITORY, tool } from "./support/tools.js";

const PROMISE = "<promise>DONE</promise>";
const STATE_FILE = ".claude/ralph-loop.local.md";

let scratch, project, server, requests, answer;

beforeEach(async () => {
  scratch = await mkdtemp(join(tmpdir(), "ralph plugin "));
  project = join(scratch, "project");
  await Promise.all([mkdir(project), mkdir(join(scratch, "home"))]);
  requests = [];
  server = new LLMock({ port: 0, host: "127.0.0.1" });
  server.addFixture({ match: { predicate: () => true }, response: respond });
  await server.start();
});

afterEach(async () => {
  await server.stop();
  await rm(scratch, { recursive: true, force: true });
});

test("/ralph-loop repeats the prompt, as text, until Claude makes its promise", async () => {
  const prompt = 'Don\'t "quote" $(touch a) `touch b` !`touch c` $HOME $1\n```!\ntouch d\n```\n---\n  end';
  script({ run: "mkdir sub && cd sub" }, `I won't say ${PROMISE} yet.`, "DONE", `Finished.\n${PROMISE}`);

  const turn = await say(`/ralph-loop ${prompt} --max-iterations 5 --completion-promise "DONE"`);

  expect(requests).toHaveLength(4);
  expect(requests[0].all).toContain(PROMISE);
  for (const { last } of requests.slice(2)) {
    expect(last).toContain(`Stop hook feedback:\n${prompt}\n\n`);
    expect(last).toContain(`\n${PROMISE}`);
  }
  expect(turn.shown).toContain("Ralph finished in iteration 3");
  expect(["a", "b", "c", "d", STATE_FILE].filter(exists)).toEqual([]);
});

test("a promise counts only once the gates pass", async () => {
  script(PROMISE, { run: "echo hello > greeting" }, PROMISE);
  const turn = await say('/ralph:ralph-loop Greet --completion-promise DONE --gate true --gate "cat greeting"');
  expect(requests).toHaveLength(3);
  expect(requests[1].last).toContain("cat: greeting: No such file");
  expect(turn.shown).toContain("the gates passed");
});

test("the limit ends the loop", async () => {
  script("Not yet.");
  const turn = await say("/ralph-loop Go --max-iterations 3 --completion-promise DONE");
  expect(requests).toHaveLength(3);
  expect(turn.shown).toContain("max iterations: 3");
  expect(exists(STATE_FILE)).toBe(false);
});

test("with no prompt it runs the user's own file, however long and however saved", async () => {
  const prompt = `${"A line of the task.\n".repeat(1000)}The last line.`;
  const text = `\uFEFF---\nmax_iterations: 2\ncompletion_promise: DONE\n---\n${prompt}\n`.replaceAll("\n", "\r\n");
  await mkdir(join(project, ".claude"));
  await writeFile(join(project, STATE_FILE), text, "utf16le");
  script("Working.");
  await say("/ralph-loop");
  expect(requests).toHaveLength(2);
  expect(requests[0].all).toContain("A line of the task.");
  expect(requests[0].all).toContain(PROMISE);
  expect(requests[1].last).toContain(prompt);
});

test("a wrong flag is refused before the model is paid", async () => {
  const turn = await say("/ralph-loop Go --max-iterations ten");
  expect(turn.shown).toContain("not a whole number");
  expect([requests, exists(STATE_FILE)]).toEqual([[], false]);
});

test("the block cap pauses a loop of bare replies; it stays its conversation's until /cancel-ralph", async () => {
  script("Thinking.");
  const { shown, sessionId } = await say("/ralph-loop Go --max-iterations 30");
  expect(requests).toHaveLength(9);
  expect(shown).toContain("stop-hook-block-cap");
  expect(shown).toMatch(/Ralph iteration 10 of 30.*any message resumes it/);
  const paused = await readFile(join(project, STATE_FILE), "utf8");

  await say("A question in another conversation");
  expect((await say("/ralph-loop Another task")).shown).toContain("another conversation's loop");
  expect(requests).toHaveLength(10);
  expect(await readFile(join(project, STATE_FILE), "utf8")).toBe(paused);

  await say("Carry on", { resume: sessionId });
  expect(requests).toHaveLength(19);

  expect((await say("/cancel-ralph", { resume: sessionId })).shown).toContain("Cancelled the Ralph loop");
  expect([requests.length, exists(STATE_FILE)]).toEqual([19, false]);
});

test("a Claude that uses a tool when asked gets past the block cap", async () => {
  answer = ({ last }) => (last.includes("at least one tool") ? { run: "true" } : "Thinking.");
  expect((await say("/ralph-loop Go --max-iterations 12")).shown).toContain("max iterations: 12");
});

test("the variable that Ralph names lifts the block cap", async () => {
  script("Thinking.");
  await say("/ralph-loop Go --max-iterations 12", { env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: "0" } });
  expect(requests).toHaveLength(12);
});

test("it installs from the marketplace, and needs no packages", async () => {
  const clone = join(scratch, "clone");
  for (const name of [".claude-plugin", "commands", "hooks", "dist", "package.json", "package-lock.json"]) {
    await cp(join(REPOSITORY, name), join(clone, name), { recursive: true });
  }
  await claude(["plugin", "marketplace", "add", clone]);
  await claude(["plugin", "install", "ralph@ralph"]);

  script("Working.", PROMISE);
  const turn = await say("/ralph-loop Go --completion-promise DONE", { plugin: [] });
  expect(turn.shown).toContain("Ralph finished in iteration 2");
});

test.each(["plugin.json", "marketplace.json"])("Claude Code finds no fault in %s", async (name) => {
  const { stdout } = await claude(["plugin", "validate", join(REPOSITORY, ".claude-plugin", name)]);
  expect(stdout).toContain("Validation passed");
});

/** The model's answers in order, each a text or `{ run: command }`. The last repeats. */
function script(...answers) {
  answer = () => answers[requests.length - 1] ?? answers.at(-1);
}

function respond({ tools, messages }) {
  // Side requests, such as for a title, are not part of the script.
  if (!tools?.length) return { content: "ok" };
  const textOf = (some) => some.map((message) => message.content).join("\n");
  const sinceReply = messages.slice(messages.findLastIndex((message) => message.role === "assistant") + 1);
  requests.push({ all: textOf(messages), last: textOf(sinceReply) });
  const next = answer(requests.at(-1));
  return next.run
    ? { toolCalls: [{ name: "Bash", arguments: JSON.stringify({ command: next.run }) }] }
    : { content: next };
}

/** Types one message. `shown` is Claude Code's whole event stream. */
async function say(input, { resume, env, plugin = ["--plugin-dir", REPOSITORY] } = {}) {
  const flags = ["-p", "--output-format=stream-json", "--verbose", "--model=claude-sonnet-4-5", "--allowedTools=Bash"];
  const { stdout } = await claude([...flags, ...plugin, ...(resume ? ["--resume", resume] : [])], { input, env });
  return { shown: stdout, sessionId: JSON.parse(stdout.split("\n").at(-1)).session_id };
}

function claude(args, { input = "", env } = {}) {
  const base = cliEnv("claude", { url: server.url, home: join(scratch, "home") });
  return execa(tool("claude"), args, {
    input,
    cwd: project,
    env: { ...base, ...env },
    extendEnv: false,
    timeout: 120_000,
  });
}

function exists(name) {
  return existsSync(join(project, name));
}
