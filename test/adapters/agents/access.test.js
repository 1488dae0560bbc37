import { expect, test } from "@jest/globals";
import { devNull } from "node:os";
import { accessOf, providerHosts } from "../../../src/adapters/agents/access.js";
import { allowedBy } from "../../../src/adapters/network/hosts.js";
import { onOwnMachine, specOf } from "./support/machine.js";

const ANTHROPIC = { ANTHROPIC_API_KEY: "made-up" };
const OPENAI = { OPENAI_API_KEY: "made-up" };
const GEMINI = { GEMINI_API_KEY: "made-up" };
const TEAM = "https://llm.example.test/team";
const CODEX_TEAM = `model_provider = "team"\n[model_providers.team]\nbase_url = "${TEAM}"\nenv_key = "TEAM_KEY"\n`;

function find(machine, id, env, files = {}) {
  for (const [name, content] of Object.entries(files)) {
    machine.write(`home/${name}`, typeof content === "string" ? content : JSON.stringify(content));
  }
  return [specOf(id), { ...machine.env, ...env }];
}

test.each([
  ["claude", ANTHROPIC, {}, "https://api.anthropic.com"],
  ["claude", { ANTHROPIC_AUTH_TOKEN: "made-up", ANTHROPIC_BASE_URL: `${TEAM}/` }, {}, TEAM],
  ["claude", ANTHROPIC, { ".claude/settings.json": { env: { ANTHROPIC_BASE_URL: TEAM } } }, TEAM],
  ["codex", OPENAI, {}, "https://api.openai.com/v1"],
  ["codex", { ...OPENAI, OPENAI_BASE_URL: TEAM }, { ".codex/auth.json": {} }, TEAM],
  ["codex", OPENAI, { ".codex/config.toml": `\uFEFFopenai_base_url = '${TEAM}'\r\n` }, TEAM],
  ["codex", { TEAM_KEY: "made-up" }, { ".codex/config.toml": CODEX_TEAM }, TEAM],
  ["gemini", GEMINI, {}, "https://generativelanguage.googleapis.com"],
  ["gemini", GEMINI, { ".gemini/.env": `export GOOGLE_GEMINI_BASE_URL="${TEAM}"\r\n` }, TEAM],
  ["goose:anthropic/m", { ...ANTHROPIC, ANTHROPIC_HOST: TEAM }, {}, TEAM],
  ["goose", OPENAI, { ".config/goose/config.yaml": `GOOSE_PROVIDER: openai\nOPENAI_HOST: ${TEAM}\n` }, `${TEAM}/v1`],
  ["goose:google/m", GEMINI, {}, "https://generativelanguage.googleapis.com"],
  ["opencode", ANTHROPIC, {}, "https://api.anthropic.com"],
  ["opencode:anthropic/m", { ...ANTHROPIC, ANTHROPIC_BASE_URL: `${TEAM}/v1` }, {}, TEAM],
  [
    "opencode:openai/m",
    OPENAI,
    { ".config/opencode/opencode.json": { provider: { openai: { options: { baseURL: TEAM } } } } },
    TEAM,
  ],
  ["qwen", { ...OPENAI, OPENAI_BASE_URL: TEAM }, {}, TEAM],
  ["copilot", { COPILOT_PROVIDER_API_KEY: "made-up", COPILOT_PROVIDER_BASE_URL: TEAM }, {}, TEAM],
])(
  "%s with %j and %j goes through the gateway to %s",
  onOwnMachine((machine, id, env, files, upstream) => {
    expect(accessOf(...find(machine, id, env, files), "auto")).toMatchObject({ upstream });
  }),
);

test.each([
  ["claude", { CLAUDE_CODE_OAUTH_TOKEN: "made-up" }, {}, "login", "api.anthropic.com"],
  ["claude", { ...ANTHROPIC, CLAUDE_CODE_USE_BEDROCK: "1" }, {}, "cloud", "claude.ai"],
  ["claude", ANTHROPIC, { ".claude/settings.json": { apiKeyHelper: "vault" } }, "settings.json", "api.anthropic.com"],
  ["claude", { ANTHROPIC_BASE_URL: "http://localhost:4000" }, {}, "not set", "localhost:4000"],
  ["claude", { ...ANTHROPIC, ANTHROPIC_BASE_URL: "llm.example.test" }, {}, "base URL", "api.anthropic.com"],
  ["codex", OPENAI, { ".codex/auth.json": {} }, "login", "chatgpt.com"],
  ["codex", OPENAI, { ".codex/config.toml": `profile = "a"\n${CODEX_TEAM}` }, "profile", "llm.example.test:443"],
  ["codex", OPENAI, { ".codex/config.toml": `${CODEX_TEAM}not TOML` }, "cannot follow", "llm.example.test:443"],
  ["gemini", { ...GEMINI, GOOGLE_GENAI_USE_GCA: "true" }, {}, "login", "cloudcode-pa.googleapis.com"],
  [
    "opencode:anthropic/m",
    ANTHROPIC,
    { ".local/share/opencode/auth.json": { anthropic: {} } },
    "login",
    "api.anthropic.com",
  ],
  ["copilot", { COPILOT_GITHUB_TOKEN: "made-up" }, {}, "subscription", "*.githubcopilot.com"],
  ["cursor", { CURSOR_API_KEY: "made-up" }, {}, "signs in by itself", "*.cursor.sh"],
  ["command:./agent", { ...ANTHROPIC, ANTHROPIC_BASE_URL: TEAM }, {}, "command", "llm.example.test:443"],
])(
  "%s with %j and %j does not, and is told why",
  onOwnMachine((machine, id, env, files, why, host) => {
    const given = find(machine, id, env, files);
    expect(accessOf(...given, "auto")).toEqual({ direct: expect.stringContaining(why) });
    expect(providerHosts(...given, "all")).toContain(host);
  }),
);

test.each([
  ["bedrock-runtime.us-gov-west-1.amazonaws.com", "wildcard"],
  ["sts.eu-central-1.amazonaws.com", "wildcard"],
  ["sts-anyone.s3.amazonaws.com", undefined],
  ["bedrock.anyone.s3.us-east-1.amazonaws.com", undefined],
  ["sts.s3-us-west-2.amazonaws.com", undefined],
])("a login to AWS allows %s by: %s", (host, how) => {
  expect(allowedBy(providerHosts(specOf("goose"), { HOME: devNull }, ["AWS_*"]), { host, port: 443 })).toBe(how);
});
