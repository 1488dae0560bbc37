import { existsSync, readdirSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test } from "@jest/globals";
import { findAgent, findKey, installedAgents } from "../../../src/adapters/agents/find.js";
import { ADAPTERS } from "../../../src/adapters/agents/table.js";
import { RalphError } from "../../../src/core/errors.js";
import { Machine, recording, specOf } from "./support/machine.js";

let machine;
beforeEach(() => {
  machine = new Machine();
});
afterEach(() => machine.close());

const prepare = (ids, options) => machine.agents(options).prepare(ids.map((id) => specOf(id)));

describe("programs", () => {
  test("a missing one is named, with how to install it", async () => {
    await expect(prepare(["claude"])).rejects.toThrow(RalphError);
    await expect(prepare(["claude"])).rejects.toThrow(/`claude` is not on PATH.*npm install -g/);
  });

  test("an unknown agent is refused, with the known ones", async () => {
    await expect(prepare(["constructor"])).rejects.toThrow(/no agent called "constructor".*claude, codex/);
  });

  test("they are found without being started", async () => {
    machine.fake("codex", "");
    machine.fake("cursor", "");
    machine.write("bin/claude", "not executable");
    machine.write("bin/goose/file", "in a folder");
    await prepare(["codex"]);

    expect(installedAgents(machine.env)).toEqual(["codex", "cursor"]);
    expect(findAgent("codex", machine.env)).toEqual({ path: machine.path("bin/codex") });
    const key = findKey(specOf("codex"), { ...machine.env, CODEX_API_KEY: "made-up" });
    expect(key).toEqual({ status: "found", source: "CODEX_API_KEY" });
    expect(existsSync(machine.path("pids"))).toBe(false);
  });
});

describe("keys", () => {
  test.each([
    ["claude", "ANTHROPIC_API_KEY"],
    ["codex", "OPENAI_API_KEY"],
    ["goose:openai/gpt-4o", "OPENAI_API_KEY"],
    ["opencode:anthropic/claude-sonnet-4-5", "ANTHROPIC_API_KEY"],
    ["gemini", "GEMINI_API_KEY"],
    ["qwen", "OPENAI_API_KEY"],
    ["copilot", "COPILOT_GITHUB_TOKEN"],
    ["cursor", "CURSOR_API_KEY"],
    ["droid", "FACTORY_API_KEY"],
  ])("%s needs %s in the Action, and gets it", async (id, variable) => {
    const { name } = specOf(id);
    machine.fake(name, recording(`${name}-text`));
    // This is what a workflow passes for a secret that does not exist.
    machine.env[variable] = "";
    await expect(prepare([id], { requireKeys: true })).rejects.toThrow(`${variable}: \${{ secrets.${variable} }}`);
    await prepare([id], { requireKeys: false });

    machine.env[variable] = "made-up-key";
    await prepare([id], { requireKeys: true });
    await machine.call(id);
    expect(machine.seen.env[variable]).toBe("made-up-key");
  });

  test.each(["CLAUDE_CODE_OAUTH_TOKEN", "CLAUDE_CODE_USE_BEDROCK", "ANTHROPIC_BASE_URL"])(
    "%s will do",
    async (name) => {
      const key = findKey(specOf("claude"), { ...machine.env, [name]: "1" });
      expect(key).toEqual({ status: "found", source: name });
    },
  );

  test("a config file in the home will do", async () => {
    machine.write("home/.codex/config.toml", "");
    expect(findKey(specOf("codex"), machine.env).status).toBe("found");
  });

  test.each(["command:true", "goose:ollama/llama3"])("none is asked of %s", async (id) => {
    machine.fake("goose", "");
    await expect(prepare([id], { requireKeys: true })).resolves.toBeUndefined();
  });
});

describe("installing", () => {
  const { release } = ADAPTERS.claude;
  const program = `node_modules/${release.package}/${release.bin}`;
  const INSTALL = `mkdir -p "$(dirname ${program})"; printf '#!/bin/sh\\necho installed' > ${program}; chmod +x ${program}`;
  const options = () => ({ install: { dir: machine.path("installed") }, requireKeys: true });

  test("a missing CLI is installed once, pinned, with no secrets or scripts, outside the repository", async () => {
    Object.assign(machine.env, { ANTHROPIC_API_KEY: "made-up", "INPUT_GITHUB-TOKEN": "made-up", NODE_OPTIONS: "-r x" });
    machine.fake("npm", "", INSTALL);
    await prepare(["claude:sonnet", "claude:opus"], options());

    expect(await machine.call("claude", { agents: machine.agents(options()) })).toMatchObject({ reply: "installed" });
    const { args, env, pids } = machine.seen;
    expect(pids).toHaveLength(1);
    expect(args).toEqual(expect.arrayContaining(["--ignore-scripts", `${release.package}@${release.version}`]));
    expect(machine.read("env")).not.toMatch(/made-up|NODE_OPTIONS/);
    expect(env.PWD).toContain("/installed/");
    expect(machine.said.filter((line) => !line.includes("gateway"))).toEqual([
      `Installing ${release.package}@${release.version}`,
    ]);
  });

  test("nothing is installed while any agent lacks its key", async () => {
    machine.env.ANTHROPIC_API_KEY = "made-up";
    machine.fake("npm", "", INSTALL);
    await expect(prepare(["claude", "codex"], options())).rejects.toThrow("OPENAI_API_KEY");
    expect(existsSync(machine.path("pids"))).toBe(false);
  });

  test("a failed installation says why, and leaves nothing behind", async () => {
    machine.env.ANTHROPIC_API_KEY = "made-up";
    machine.fake("npm", "", `${INSTALL}; echo 'no space left' >&2; exit 1`);
    await expect(prepare(["claude"], options())).rejects.toThrow(/put `claude` on PATH.*no space left/);
    expect(readdirSync(machine.path("installed"))).toEqual([]);
  });
});
