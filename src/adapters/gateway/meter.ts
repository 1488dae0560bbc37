import type { Usage } from "../../core/agent.js";
import { amount, type Fields, fields, sum, text } from "../../content/text/fields.js";
import type { Answer } from "./answer.js";
import { Cap } from "./cap.js";
import { type Counts, countsOf, type Pricing, usageOf } from "./prices.js";

const CHARS_PER_TOKEN = 4;
/** A short request can name files, pages or an earlier answer, so it is taken to fill a usual context. */
const LEAST_INPUT_BOUND = 200_000;
const USUAL_OUTPUT_BOUND = 128_000;

export interface Limits {
  budgetUsd?: number;
  /** Set when there is a limit on cost, and the CLI has no figure of its own to fall back on. */
  needsPrice: boolean;
}

export interface PaidRequest {
  shape: string;
  model: string;
  body: Fields;
  bytes: number;
}

export type Refusal = { why: "over-budget" } | { why: "no-price"; model: string };

/** What the requests of one call have used. */
export class Meter {
  /** Absent until a provider has been paid. `costUsd` leaves out the requests for `unpriced` models. */
  usage?: Usage;
  readonly unpriced = new Set<string>();
  private readonly cap: Cap;
  /** The model that answered, by the name that was asked for. A proxy may have names of its own. */
  private readonly answeredAs = new Map<string, string>();

  constructor(
    private readonly pricing: Pricing,
    private readonly limits: Limits,
  ) {
    this.cap = new Cap(limits.budgetUsd);
  }

  /** `charge` must be called once: with the answer as far as it came, or with nothing if the provider turned it down. */
  async admit(request: PaidRequest): Promise<Refusal | { charge: (answer?: Answer) => void }> {
    const most = this.mostFor(request);
    if (most === undefined && this.limits.needsPrice) return { why: "no-price", model: request.model };
    // Until a model has answered once, it may yet turn out to have a price.
    const settle = await this.cap.admit(most ?? (this.unpriced.has(request.model) ? 0 : Infinity));
    if (!settle) return { why: "over-budget" };
    return { charge: (answer) => settle(answer ? this.add(request, answer) : 0) };
  }

  /** A token has at least one byte, and writing to the cache at most doubles its price. */
  private mostFor({ model, body, bytes }: PaidRequest): number | undefined {
    const config = fields(body.generationConfig);
    const limit = body.max_tokens ?? body.max_completion_tokens ?? body.max_output_tokens ?? config.maxOutputTokens;
    const output = (amount(limit) || USUAL_OUTPUT_BOUND) * (amount(body.n ?? config.candidateCount) || 1);
    const counts = { input_tokens: Math.max(2 * bytes, LEAST_INPUT_BOUND), output_tokens: output };
    return usageOf(counts, this.pricing, [this.answeredAs.get(model) ?? model, model], text(body.service_tier)).costUsd;
  }

  /** What the provider did not count, as when the agent hung up on it, is estimated from the length of the text. */
  private add({ shape, model, bytes }: PaidRequest, answer: Answer): number {
    const told = countsOf(this.pricing.api, shape, answer.usage);
    const counts = { ...told, input_tokens: told?.input_tokens || Math.ceil(bytes / CHARS_PER_TOKEN) } as Counts;
    if (!told?.input_tokens || !answer.isCounted) {
      counts.output_tokens = Math.max(counts.output_tokens ?? 0, Math.ceil(answer.writtenChars / CHARS_PER_TOKEN));
    }
    const usage = usageOf(counts, this.pricing, [answer.model, model].filter(Boolean), answer.tier);
    if (usage.costUsd === undefined) this.unpriced.add(model);
    if (answer.model) this.answeredAs.set(model, answer.model);
    const total = (this.usage ??= {});
    for (const name of Object.keys(usage) as (keyof Usage)[]) total[name] = sum(total[name], usage[name]);
    return usage.costUsd ?? 0;
  }
}
