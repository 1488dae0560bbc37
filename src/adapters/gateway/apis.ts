/** The model APIs that pass the gateway. Files, batches, fine-tuning and the account's administration do not. */

export type ApiName = "anthropic" | "openai" | "gemini";

interface Api {
  /** The provider's own address, as its SDK takes a base URL. */
  address: string;
  /** The start of a path that a base URL already holds. */
  prefix: string;
  /** The price list's name for the provider. */
  provider: string;
  /** Paths to post to, with the price list's name for the shape of their answer. A group holds the model. */
  paid: [RegExp, string][];
  /** `METHOD path` of what costs nothing. */
  free: RegExp;
}

export const APIS: Record<ApiName, Api> = {
  anthropic: {
    address: "https://api.anthropic.com",
    prefix: "",
    provider: "anthropic",
    paid: [[/^\/v1\/messages$/, "default"]],
    free: /^(?:POST \/v1\/messages\/count_tokens|GET \/v1\/models(?:\/[\w.:-]+)?)$/,
  },
  openai: {
    address: "https://api.openai.com/v1",
    prefix: "/v1",
    provider: "openai",
    paid: [
      [/^\/v1\/responses(?:\/compact)?$/, "responses"],
      [/^\/v1\/chat\/completions$/, "chat"],
    ],
    free: /^(?:POST \/v1\/responses\/input_tokens|GET \/v1\/models(?:\/[\w.:-]+)?)$/,
  },
  gemini: {
    address: "https://generativelanguage.googleapis.com",
    prefix: "",
    provider: "google",
    paid: [[/^\/v1(?:alpha|beta)?\/models\/([\w.-]+):(?:generateContent|streamGenerateContent)$/, "default"]],
    free: /^(?:POST \/v1(?:alpha|beta)?\/models\/[\w.-]+:countTokens|GET \/v1(?:alpha|beta)?\/models(?:\/[\w.-]+)?)$/,
  },
};

export type Route = { paid: false } | { paid: true; shape: string; model?: string };

/** Nothing, for a request that may not pass. `path` has no query and no `..`. */
export function routeOf(api: ApiName, method: string, path: string): Route | undefined {
  if (APIS[api].free.test(`${method} ${path}`)) return { paid: false };
  const [pattern, shape] = APIS[api].paid.find(([paid]) => method === "POST" && paid.test(path)) ?? [];
  return pattern && shape ? { paid: true, shape, model: pattern.exec(path)?.[1] } : undefined;
}

/** Where a request goes. A query in the user's address is kept. */
export function upstreamUrl(api: ApiName, upstream: string, { pathname, search }: URL): URL {
  const url = new URL(upstream);
  url.pathname = url.pathname.replace(/\/+$/, "") + pathname.slice(APIS[api].prefix.length);
  url.search = [url.search, search]
    .map((query) => query.slice(1))
    .filter(Boolean)
    .join("&");
  return url;
}

/** How each refusal of the gateway's own begins. */
export const REFUSED = "Ralph's gateway refused the request";

/** One body that each provider's SDK reads as an error of its own. */
export function errorBody(status: number, message: string): string {
  const type = status === 401 ? "authentication_error" : status >= 500 ? "api_error" : "invalid_request_error";
  return JSON.stringify({ type: "error", error: { type, code: status, message } });
}
