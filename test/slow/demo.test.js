import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, realpath, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, describe, expect, test } from "@jest/globals";
import { execa } from "execa";
import { git } from "../support/git.js";
import { createSafePath } from "../support/safe-path.js";
import { SHIP, until } from "../support/repository.js";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const AGENTS = ["--worker", "command:echo new > a.txt", "--reviewer", `command:${SHIP}`];

let root, env;

beforeEach(async () => {
  root = await realpath(await mkdtemp(join(tmpdir(), "ralph-demo-")));
  env = { HOME: join(root, "home"), TMPDIR: join(root, "tmp"), PATH: await createSafePath(join(root, "bin")) };
  for (const folder of [env.HOME, env.TMPDIR]) await mkdir(folder);
});

afterEach(() => rm(root, { recursive: true, force: true }));

test("the demo tells of a failing gate, an inline finding, SHIP, green CI and the merge, and leaves nothing", async () => {
  const { exitCode, stdout, stderr } = await demo([]);

  const story = [
    "The agents are scripted",
    "Issue #1: Splitting a bill loses cents",
    "A gate failed: npm test",
    "expected 1000, got 1002",
    "REVISE",
    "Pull request #2",
    "no CI, not reviewed",
    "inline comment on split.js:4 (resolved)",
    "CI green, review: SHIP",
    "Squashed into main",
    "Issue #1 is closed, and the branch ralph/issue-1 is deleted.",
  ];
  let rest = stdout;
  for (const part of story) {
    expect(rest).toContain(part);
    rest = rest.slice(rest.indexOf(part));
  }
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: "" });
  expect(stdout).not.toMatch(/::|127\.0\.0\.1/);
  expect(await leftovers()).toEqual([]);
});

describe("a rehearsal", () => {
  beforeEach(async () => {
    await mkdir(join(root, "my app"));
    await writeFile(join(root, "my app/a.txt"), "old\n");
    await writeFile(join(root, "my app/.gitignore"), "built\n");
    await inApp("init", "--quiet", "--initial-branch=trunk");
    await inApp("add", ".");
    await inApp("-c", "user.name=maintainer", "-c", "user.email=maintainer@example.com", "commit", "-qm", "Start");
  });

  test("merges on a copy, leaves the repository as it was, and hands over a patch", async () => {
    await writeFile(join(root, "my app/draft.txt"), "not committed\n");
    const before = await fingerprint(join(root, "my app"));
    const checks = ["--setup", "touch built", "--gate", "test -f built", "--gate", "test ! -e draft.txt"];

    const { exitCode, stdout } = await demo([...AGENTS, ...checks, "--repo", "my app", "Renew a.txt"]);
    expect(stdout).toContain('Squashed into main as "Renew a.txt (#2)"');
    expect(stdout).toMatch(/uncommitted\schanges/);
    expect(stdout).not.toContain("scripted");
    expect(exitCode).toBe(0);
    expect(await fingerprint(join(root, "my app"))).toEqual(before);

    await inApp("apply", /git apply (.*)/.exec(stdout)[1]);
    expect(await readFile(join(root, "my app/a.txt"), "utf8")).toBe("new\n");
  });

  test("gives an agent the user's PATH, login and a key for the gateway, but nothing of the real GitHub or of npm's", async () => {
    await mkdir(join(env.HOME, ".claude"));
    await writeFile(join(env.HOME, ".claude/.credentials.json"), "{}");
    const result = JSON.stringify({ type: "result", subtype: "success", result: "Done." });
    const fake = `#!/bin/sh\nenv > ${root}/seen\ncat > ${root}/prompt\necho new > a.txt\necho '${result}'\n`;
    await writeFile(join(root, "bin/claude"), fake, { mode: 0o755 });
    await writeFile(join(root, "task.md"), "# Renew a.txt\n\nIt has grown old.\n");
    const more = { ANTHROPIC_API_KEY: "made-up-model-key", GITHUB_REPOSITORY: "real/thing", GH_TOKEN: "made-up-token" };

    const args = ["--worker", "claude", "--reviewer", `command:${SHIP}`, "--repo", "my app", "task.md"];
    const { exitCode, stdout } = await demo(args, more);
    expect({ exitCode, stdout }).toEqual({ exitCode: 0, stdout: expect.stringContaining("The sandbox is off") });
    const seen = await readFile(join(root, "seen"), "utf8");
    expect(seen.split("\n")).toEqual(
      expect.arrayContaining([`HOME=${env.HOME}`, expect.stringMatching(/^ANTHROPIC_API_KEY=ralph-/)]),
    );
    expect(seen).not.toMatch(/real\/thing|made-up-token|made-up-model-key|^npm_/m);
    expect(seen).not.toContain(join(PROJECT, "node_modules/.bin"));
    expect(await readFile(join(root, "prompt"), "utf8")).toContain("It has grown old.");
  });

  test("that does not ship says why, exits 1 and still hands over the work", async () => {
    const args = [...AGENTS, "--gate", "false", "--max-iterations", "1", "--repo", "my app", "Renew a.txt"];
    const { exitCode, stdout } = await demo(args);

    expect(stdout.match(/exhausted: /g)).toHaveLength(1);
    expect(stdout).toContain("git apply ");
    expect(exitCode).toBe(1);
  });

  test("that is interrupted ends its agent and leaves nothing", async () => {
    const worker = `command:echo $$ > ${root}/pid.new; mv ${root}/pid.new ${root}/pid; exec sleep 600`;
    const running = demo(["--worker", worker, "--reviewer", `command:${SHIP}`, "--sandbox", "off"]);
    await until(() => existsSync(join(root, "pid")));
    const agent = Number(await readFile(join(root, "pid"), "utf8"));

    process.kill(-running.pid, "SIGINT");
    await running;
    expect(() => process.kill(agent, 0)).toThrow("ESRCH");
    expect(await leftovers()).toEqual([]);
  });

  test.each([
    ["needs both --worker and --reviewer", ["--worker", "claude"]],
    ["needs a task", [...AGENTS, "--repo", "my app"]],
    ["is not a folder", [...AGENTS, "--repo", "nowhere", "Renew a.txt"]],
    ["needs a git repository", [...AGENTS, "--repo", "home", "Renew a.txt"]],
    ["NAME is one of", ["--worker", "nobody", "--reviewer", "claude"]],
    ["unknown option", ["--wroker", "claude"]],
  ])("with wrong arguments exits 2 and says: %s", async (message, args) => {
    const { exitCode, stdout, stderr } = await demo(args);

    expect({ exitCode, stdout, stderr }).toEqual({ exitCode: 2, stdout: "", stderr: expect.stringContaining(message) });
    expect(stderr).not.toContain("    at ");
  });
});

/** As a user would type it in `root`, in a process group of its own, as a terminal's job is. */
function demo(args, more) {
  return execa("npm", ["run", "--silent", "--no-update-notifier", "--prefix", PROJECT, "demo", "--", ...args], {
    ...{ cwd: root, env: { ...env, ...more }, extendEnv: false },
    ...{ stdin: "ignore", detached: true, reject: false },
  });
}

function inApp(...args) {
  return git(join(root, "my app"), args);
}

async function fingerprint(folder) {
  const names = (await readdir(folder, { recursive: true })).sort();
  return Promise.all(names.map(async (name) => [name, (await stat(join(folder, name))).mtimeMs]));
}

/** tsx and npm keep caches there. */
async function leftovers() {
  return (await readdir(env.TMPDIR)).filter((name) => !/^(?:tsx-|node-compile-cache)/.test(name));
}
