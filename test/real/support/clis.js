import { pathWith } from "./tools.js";

export const KEY = "made-up-model-key";
const CLAUDE_MODELS = { worker: "claude-sonnet-4-5", reviewer: "claude-opus-4-5" };
const GPT_MODELS = { worker: "gpt-4.1", reviewer: "gpt-4o" };

const anthropic = (url) => ({ ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: url });
const openai = (url) => ({ OPENAI_API_KEY: KEY, OPENAI_BASE_URL: `${url}/v1` });

/** Each CLI gets the variables that a user would think of first, and whatever keeps it from calling home. */
const CLIS = {
  claude: {
    models: CLAUDE_MODELS,
    env: (url) => ({ ...anthropic(url), CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" }),
  },
  codex: { models: GPT_MODELS, env: openai },
  goose: { provider: "anthropic/", models: CLAUDE_MODELS, env: anthropic },
  opencode: {
    provider: "anthropic/",
    models: CLAUDE_MODELS,
    env: (url) => ({ ...anthropic(url), OPENCODE_DISABLE_MODELS_FETCH: "1" }),
  },
  gemini: {
    models: { worker: "gemini-2.5-flash", reviewer: "gemini-2.5-pro" },
    env: (url) => ({ GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: url }),
  },
  qwen: { models: GPT_MODELS, env: openai },
  copilot: {
    models: GPT_MODELS,
    env: (url) => ({ COPILOT_PROVIDER_API_KEY: KEY, COPILOT_PROVIDER_BASE_URL: `${url}/v1`, COPILOT_OFFLINE: "true" }),
  },
  droid: {
    provider: "custom:",
    models: CLAUDE_MODELS,
    env: () => ({ CUSTOM_API_KEY: KEY, FACTORY_AIRGAP_ENABLED: "true" }),
    files: (baseUrl) => {
      const custom = (model) => ({ model, baseUrl, apiKey: "${CUSTOM_API_KEY}", provider: "anthropic" });
      return { ".factory/settings.json": JSON.stringify({ customModels: Object.values(CLAUDE_MODELS).map(custom) }) };
    },
  },
};

export const REAL_CLIS = Object.keys(CLIS);

/** The spec for a role, such as `goose:anthropic/claude-opus-4-5`. The model server knows the role by its model. */
export function specFor(name, role) {
  return `${name}:${CLIS[name].provider ?? ""}${CLIS[name].models[role]}`;
}

export function roleOf(model) {
  // The action's default reviewer is whichever Opus is Claude Code's newest.
  const reviewers = ["claude-opus", ...Object.values(CLIS).map(({ models }) => models.reviewer)];
  return reviewers.some((reviewer) => model.startsWith(reviewer)) ? "reviewer" : "worker";
}

/** The variables that point one CLI at a model server. */
export function modelEnv(name, url) {
  return CLIS[name].env(url);
}

/** The files that one CLI needs in its home for that, if variables are not enough. */
export function modelFiles(name, url) {
  return CLIS[name].files?.(url) ?? {};
}

/** A whole environment for running one CLI. `home` should be an empty folder. */
export function cliEnv(name, { url, home }) {
  // conda-forge's Node looks for its OpenSSL settings where it was installed, which another user may not enter.
  return { HOME: home, PATH: pathWith(name), LANG: "C.UTF-8", OPENSSL_CONF: "/dev/null", ...modelEnv(name, url) };
}
