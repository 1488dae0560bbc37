import type { ApiName } from "../gateway/apis.js";
import type { Credentials } from "./adapter.js";

export const AWS_KEYS = ["AWS_*"];
export const GOOGLE_CLOUD_KEYS = ["GOOGLE_*", "GCLOUD_*", "CLOUDSDK_*", "CLOUD_ML_REGION", "VERTEX_*"];
export const AZURE_KEYS = ["AZURE_*"];
/** For Google's own API, which takes a key and no cloud login. */
export const GEMINI_KEYS = ["GEMINI_*", "GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_*"];

/** Whether a variable that chooses a provider does so. */
export function isOn(value: unknown): boolean {
  return /^(?:1|true|yes|on)$/i.test(String(value).trim());
}

interface Provider extends Credentials {
  keys: string[];
}

const PROVIDERS: Record<string, Provider> = {
  anthropic: {
    usual: "ANTHROPIC_API_KEY",
    others: ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL", "ANTHROPIC_HOST"],
    keys: ["ANTHROPIC_*"],
  },
  openai: { usual: "OPENAI_API_KEY", others: ["OPENAI_BASE_URL", "OPENAI_HOST"], keys: ["OPENAI_*"] },
  openrouter: { usual: "OPENROUTER_API_KEY", others: ["OPENROUTER_HOST"], keys: ["OPENROUTER_*"] },
  google: {
    usual: "GEMINI_API_KEY",
    others: ["GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_HOST"],
    keys: GEMINI_KEYS,
  },
};

/** For the CLIs that work with any provider. Of one that is not listed, Ralph cannot say which key it needs. */
export function findProvider(name = ""): Provider | undefined {
  return Object.hasOwn(PROVIDERS, name) ? PROVIDERS[name] : undefined;
}

/** The providers that are a cloud, by the names that goose and OpenCode give them. */
const CLOUD_PROVIDERS: [RegExp, string[]][] = [
  [/^(?:amazon-bedrock|aws_bedrock)$/, AWS_KEYS],
  [/^(?:google-vertex(?:-anthropic)?|gcp_vertex_ai)$/, GOOGLE_CLOUD_KEYS],
  [/^(?:azure|azure_openai)$/, AZURE_KEYS],
];

/** The variables that a provider signs in with. Undefined when Ralph cannot say. */
export function keysOfProvider(name: string | undefined): string[] | undefined {
  return findProvider(name)?.keys ?? CLOUD_PROVIDERS.find(([pattern]) => pattern.test(name ?? ""))?.[1];
}

/** A plain `*` would let in anyone's S3 bucket. */
const REGION = "[a-z][a-z]-*([a-z-])-[0-9]";

/** Where a login leads, by a pattern among the variables that carry it. */
const HOSTS_BY_KEYS: Record<string, string[]> = {
  "ANTHROPIC_*": ["api.anthropic.com"],
  "OPENAI_*": ["api.openai.com"],
  "OPENROUTER_*": ["openrouter.ai"],
  "GEMINI_*": ["generativelanguage.googleapis.com"],
  "AWS_*": [
    `{bedrock,bedrock-runtime,sts,portal.sso}.${REGION}.amazonaws.com`,
    `bedrock-mantle.${REGION}.api.aws`,
    "sts.amazonaws.com",
  ],
  "GOOGLE_*": ["*aiplatform", "oauth2", "sts", "iamcredentials"].map((name) => `${name}.googleapis.com`),
  "AZURE_*": ["*.openai.azure.com", "*.services.ai.azure.com", "login.microsoftonline.com"],
};

export function hostsOfKeys(keys: string[]): string[] {
  return Object.entries(HOSTS_BY_KEYS).flatMap(([pattern, hosts]) => (keys.includes(pattern) ? hosts : []));
}

/** One variable serves CLIs that want Anthropic's or Google's address with its version, and those that want it without. */
export function withoutVersion(url: string): string {
  return url.trim().replace(/(?:\/v1(?:beta)?)?\/*$/, "");
}

/** A CLI's base URL in the gateway's form, in which only OpenAI's keeps its version. */
export function upstreamOf(api: ApiName, url: string): string {
  return api === "openai" ? url : withoutVersion(url);
}

/** Splits `provider/model`. The model may hold further slashes. */
export function splitModel(name = ""): { provider?: string; model?: string } {
  const slash = name.indexOf("/");
  if (slash === -1) return { model: name || undefined };
  return { provider: name.slice(0, slash) || undefined, model: name.slice(slash + 1) || undefined };
}
