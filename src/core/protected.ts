const AGENT_FILES = new Set([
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
  ".qwenignore",
]);

const AGENT_FOLDER = /(^|\/)\.(agents|claude|codex|copilot|cursor|factory|gemini|goose|opencode|qwen)(\/|$)/;
const COPILOT_FOLDER = /(^|\/)\.github\/(agents|copilot|hooks|instructions|prompts|skills|mcp\.json)(\/|$)/;
const GOOSE_STATE = /^\.goose\/ralph(\/|$)/;

/** Some CLIs take settings, even a system prompt, from here. To the others it is the project's own file. */
export const DOTENV = ".env";

/** Where a team keeps its own rules for each role. They are read from the base. */
export const RULES_FILES = { worker: ".ralph/worker.md", reviewer: ".ralph/reviewer.md" } as const;

/** Where a repository keeps its settings. On GitHub it is read from the default branch. */
export const CONFIG_FILE = ".ralph/config.yml";

/** Whether an agent CLI, or Ralph, takes instructions or configuration from this path. */
export function isAgentFile(path: string): boolean {
  const lower = path.toLowerCase();
  if (GOOSE_STATE.test(lower)) return false;
  return (
    AGENT_FILES.has(fileName(lower)) ||
    AGENT_FOLDER.test(lower) ||
    COPILOT_FOLDER.test(lower) ||
    Object.values<string>(RULES_FILES).includes(lower)
  );
}

/** The paths whose change always leaves the merge to a person. */
export function isProtectedByDefault(path: string): boolean {
  const lower = path.toLowerCase();
  const inGitHubFolder = lower.split("/")[0] === ".github";
  const isSettings =
    `/${lower}`.endsWith(`/${CONFIG_FILE}`) || ["codeowners", ".gitattributes"].includes(fileName(lower));
  return inGitHubFolder || isSettings || isAgentFile(lower);
}

function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
