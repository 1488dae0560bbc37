import type { Usage } from "../../../core/agent.js";
import { REFUSED } from "../../gateway/apis.js";
import { Tail } from "../../process/tail.js";
import { classify, rateLimited, type Failure } from "./failure.js";
import { fields, sum, text } from "../../../content/text/fields.js";

export const MAX_REPLY_BYTES = 1024 * 1024;

/** A CLI often gets past a 429 by itself. This many in a row, or any that go on this long, are a limit. */
const MAX_THROTTLES = 4;
const MAX_THROTTLED_MS = 10_000;
const MAX_RETRY_DELAY_MS = 60_000;

/** The arguments that say most about a tool call. */
const MAIN_ARGUMENTS = ["command", "cmd", "file_path", "filePath", "path", "pattern", "query", "url", "description"];

/** Tokens and cost as a CLI gave them. `input` includes `cached`. What is not an amount is left out. */
export type Figures = Partial<Record<"input" | "cached" | "output" | "costUsd", unknown>>;

/** What an agent's stream has told so far. Each adapter translates its CLI's events into these calls. */
export class Transcript {
  usage: Usage = {};
  failure?: Failure;
  /** The CLI has said its last word, whether an answer or a failure. */
  finished = false;
  /** The commands that the CLI runs in the background, by id. It may go on after a result when one of them ends. */
  readonly background = new Map<string, string>();
  /** The 429s since the model last answered. */
  throttled?: { count: number; since: number; failure: Failure };
  private readonly message = new Tail(MAX_REPLY_BYTES);
  private messageId?: string;
  private unshown = "";

  constructor(readonly show: (line: string) => void) {}

  get reply(): string {
    return this.message.toString();
  }

  /** A whole message from the model. */
  say(words: string): void {
    if (words.trim() === "") return;
    this.endMessage();
    this.sayMore("", words);
    this.endMessage();
  }

  /** A piece of the message `id`. */
  sayMore(id: string, piece: string): void {
    if (piece === "" || (id !== this.messageId && piece.trim() === "")) return;
    if (id !== this.messageId) {
      this.endMessage();
      this.message.clear();
      this.messageId = id;
    }
    this.throttled = undefined;
    this.message.add(piece);
    if (this.unshown.length < 1000) this.unshown += piece;
  }

  useTool(name: unknown, input: unknown): void {
    this.endMessage();
    this.throttled = undefined;
    const detail = MAIN_ARGUMENTS.map((key) => text(fields(input)[key])).find(Boolean);
    this.show(detail ? `${text(name)}: ${detail}` : text(name));
  }

  addUsage({ input, cached, output, costUsd }: Figures): void {
    const added = { inputTokens: input, cachedTokens: cached, outputTokens: output, costUsd };
    for (const [name, more] of Object.entries(added)) {
      const total = sum(this.usage[name as keyof Usage], more);
      if (total !== undefined) this.usage[name as keyof Usage] = total;
    }
  }

  /** Totals, which replace what was added up along the way. */
  setUsage(totals: Figures): void {
    const running = this.usage;
    this.usage = {};
    this.addUsage(totals);
    this.usage = { ...running, ...this.usage };
  }

  /** A request failed, and the CLI means to try again. Ralph does not wait for retries that cannot help. */
  retry(failure: Failure, delayMs = 0): void {
    // Some CLIs report the gateway's refusal in the same way, and then give up.
    if (failure.status === "over-budget" || failure.message.includes(REFUSED)) return;
    this.show(`retrying: ${failure.message}`);
    if (failure.status === "key-refused") this.fail(failure);
    if (failure.status !== "rate-limited") {
      this.throttled = undefined;
      return;
    }
    const now = Date.now();
    const { count = 0, since = now } = this.throttled ?? {};
    this.throttled = { count: count + 1, since, failure };
    if (delayMs >= MAX_RETRY_DELAY_MS) {
      this.fail(rateLimited(failure.message, failure.reset ?? { at: Math.ceil(now + delayMs), exact: false }));
    } else if (count + 1 >= MAX_THROTTLES || now - since >= MAX_THROTTLED_MS) {
      this.fail(failure);
    }
  }

  /** The CLI has given up. A known cause is not replaced by the vaguer reports that follow it. */
  fail(failure: Failure | string): void {
    if (!this.failure || this.failure.status === "error") {
      this.failure = typeof failure === "string" ? classify(failure) : failure;
    }
    this.finish();
  }

  /** `answer` is the closing event's copy of the last message, if it has one. */
  finish(answer = ""): void {
    if (answer.trim() !== this.reply.trim()) this.say(answer);
    this.endMessage();
    this.finished = true;
  }

  /** The CLI seemed to have finished, and turns out to have more to do. */
  resume(): void {
    this.finished = this.failure !== undefined;
  }

  private endMessage(): void {
    if (this.unshown !== "") this.show(this.unshown);
    this.unshown = "";
    this.messageId = undefined;
  }
}
