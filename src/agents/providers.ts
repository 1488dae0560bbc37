import type { Credentials } from "./adapter.js";

export const AWS_KEYS = ["AWS_*"];
export const GOOGLE_CLOUD_KEYS = ["GOOGLE_*", "GCLOUD_*", "CLOUDSDK_*", "CLOUD_ML_REGION", "VERTEX_*"];

export interface Provider extends Credentials {
  keys: string[];
}

const PROVIDERS = new Map<string, Provider>([
  [
    "anthropic",
    {
      usual: "ANTHROPIC_API_KEY",
      others: ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL", "ANTHROPIC_HOST"],
      keys: ["ANTHROPIC_*"],
    },
  ],
  ["openai", { usual: "OPENAI_API_KEY", others: ["OPENAI_BASE_URL", "OPENAI_HOST"], keys: ["OPENAI_*"] }],
  ["openrouter", { usual: "OPENROUTER_API_KEY", others: ["OPENROUTER_HOST"], keys: ["OPENROUTER_*"] }],
  [
    "google",
    {
      usual: "GEMINI_API_KEY",
      others: ["GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_HOST"],
      keys: ["GEMINI_*", "GOOGLE_*"],
    },
  ],
]);

/** For the CLIs that work with any provider. Of one that is not listed, Ralph cannot say which key it needs. */
export function findProvider(name: string | undefined): Provider | undefined {
  return PROVIDERS.get(name ?? "");
}

/** Splits `provider/model`. The model may hold further slashes. */
export function splitModel(name = ""): { provider?: string; model?: string } {
  const slash = name.indexOf("/");
  if (slash === -1) return { model: name || undefined };
  return { provider: name.slice(0, slash) || undefined, model: name.slice(slash + 1) || undefined };
}
