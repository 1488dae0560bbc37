// src/core/protected.ts
var AGENT_FILES = /* @__PURE__ */ new Set([
  "agent.md",
  "agents.md",
  "agents.override.md",
  "claude.md",
  "claude.local.md",
  "copilot-instructions.md",
  "gemini.md",
  "opencode.json",
  "opencode.jsonc",
  "qwen.md",
  ".cursorignore",
  ".cursorrules",
  ".geminiignore",
  ".goosehints",
  ".gooseignore",
  ".mcp.json",
  ".qwenignore"
]);
var AGENT_FOLDER = /(^|\/)\.(agents|claude|codex|copilot|cursor|factory|gemini|goose|opencode|qwen)(\/|$)/;
var COPILOT_FOLDER = /(^|\/)\.github\/(agents|copilot|hooks|instructions|prompts|skills|mcp\.json)(\/|$)/;
var GOOSE_STATE = /^\.goose\/ralph(\/|$)/;
var DOTENV = ".env";
var RULES_FILES = { worker: ".ralph/worker.md", reviewer: ".ralph/reviewer.md" };
var CONFIG_FILE = ".ralph/config.yml";
function isAgentFile(path) {
  const lower = path.toLowerCase();
  if (GOOSE_STATE.test(lower)) return false;
  return AGENT_FILES.has(fileName(lower)) || AGENT_FOLDER.test(lower) || COPILOT_FOLDER.test(lower) || Object.values(RULES_FILES).includes(lower);
}
function isProtectedByDefault(path) {
  const lower = path.toLowerCase();
  const inGitHubFolder = lower.split("/")[0] === ".github";
  const isSettings = `/${lower}`.endsWith(`/${CONFIG_FILE}`) || ["codeowners", ".gitattributes"].includes(fileName(lower));
  return inGitHubFolder || isSettings || isAgentFile(lower);
}
function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}

export {
  DOTENV,
  RULES_FILES,
  CONFIG_FILE,
  isAgentFile,
  isProtectedByDefault
};
