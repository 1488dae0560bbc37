import { calcPrice, extractUsage, findProvider, type Usage as Counts } from "@pydantic/genai-prices";
import type { Usage } from "../../core/agent.js";
import { type Price, priced } from "../../core/spending.js";
import { type ApiName, APIS } from "./apis.js";

export type { Counts };

/** Whose prices hold. `price` is the user's own, and beats the list. */
export interface Pricing {
  api: ApiName;
  upstream: string;
  price?: Price;
}

/** The price list's counts for an answer's `usage`. Nothing if it cannot be read. */
export function countsOf(api: ApiName, shape: string, usage: object): Counts | undefined {
  try {
    const provider = findProvider({ providerId: APIS[api].provider })!;
    return extractUsage(provider, { usage, usageMetadata: usage }, shape).usage;
  } catch {
    return undefined;
  }
}

/** Without `costUsd` if none of `models` has a price. `tier` is the service tier that the provider named. */
export function usageOf(counts: Counts, pricing: Pricing, models: string[], tier = ""): Usage {
  const { input_tokens: inputTokens, cache_read_tokens: cachedTokens, output_tokens: outputTokens = 0 } = counts;
  const tokens = { inputTokens, outputTokens, ...(cachedTokens !== undefined && { cachedTokens }) };
  if (pricing.price) return priced(tokens, pricing.price);
  const costUsd = models.map((model) => listedCost(counts, pricing, model, tier)).find(Boolean);
  return costUsd ? { ...tokens, costUsd } : tokens;
}

export function hasPrice(pricing: Pricing, model: string): boolean {
  return usageOf({ input_tokens: 1, output_tokens: 1 }, pricing, [model]).costUsd !== undefined;
}

/** The provider at that address if the list knows one, or else the API's maker, or the model's. */
function listedCost(counts: Counts, { api, upstream }: Pricing, model: string, tier: string): number | undefined {
  const priceContext = tier ? { service_tier: tier } : undefined;
  for (const provider of [{ providerApiUrl: upstream }, { providerId: APIS[api].provider }, {}]) {
    try {
      const cost = calcPrice(counts, model, { ...provider, priceContext })?.total_price;
      if (cost) return cost;
    } catch {
      // It refuses counts that contradict each other, and so the cost is unknown.
    }
  }
  return undefined;
}
