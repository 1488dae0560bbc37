import { StringDecoder } from "node:string_decoder";
import { createParser } from "eventsource-parser";
import { type Fields, fields, list, parseFields, text } from "../../content/text/fields.js";

/** An event, or an answer that is not streamed, is not read if it is longer. */
const MAX_CHARS = 16 * 1024 * 1024;
/** The fields in which the APIs stream what the model writes. */
const WRITTEN = new Set(["text", "delta", "content", "thinking", "partial_json", "arguments"]);

/** What a provider's answer has told of its cost so far. It keeps none of the answer's text. */
export class Answer {
  readonly usage: Record<string, unknown> = {};
  /** Whether `usage` is the provider's last word on it. */
  isCounted = false;
  model = "";
  tier = "";
  writtenChars = 0;
  private readonly decoder = new StringDecoder();
  private whole = "";
  private overflowed = false;
  private readonly events = createParser({
    onEvent: ({ data }) => this.read(parseFields(data) ?? {}),
    onError: ({ type }) => (this.overflowed ||= type === "max-buffer-size-exceeded"),
    maxBufferSize: MAX_CHARS,
  });

  constructor(private readonly isStream: boolean) {}

  add(chunk: Buffer): void {
    if (this.overflowed) return;
    const piece = this.decoder.write(chunk);
    if (this.isStream) this.events.feed(piece);
    else this.overflowed = (this.whole += piece).length > MAX_CHARS;
  }

  end(): void {
    if (this.overflowed) return;
    if (this.isStream) return this.events.feed("\n\n");
    // Unless it is asked for events, Gemini streams one JSON array.
    const { parts } = parseFields(`{"parts":${this.whole}}`) ?? {};
    for (const part of list([parts].flat())) this.read(part);
  }

  private read(event: Fields): void {
    const answer = fields(event.response ?? event.message ?? event);
    this.model = text(answer.model ?? answer.modelVersion) || this.model;
    this.tier = text(answer.service_tier) || this.tier;
    if (!text(event.type).endsWith(".done")) this.writtenChars += writtenIn(event);
    const usage = Object.entries(fields(answer.usage ?? answer.usageMetadata));
    if (usage.length === 0) return;
    // A later event may leave a count out by giving it as null or as 0.
    for (const [name, count] of usage) this.usage[name] = count || (this.usage[name] ?? count ?? undefined);
    // Anthropic counts the input first and the output last, and Gemini counts as it goes.
    this.isCounted = event.type !== "message_start" && list(event.candidates).every(({ finishReason }) => finishReason);
  }
}

function writtenIn(value: Fields, depth = 0): number {
  let chars = 0;
  for (const [name, inner] of Object.entries(value)) {
    if (typeof inner === "string") chars += WRITTEN.has(name) ? inner.length : 0;
    else if (depth < 8) chars += writtenIn(fields(inner), depth + 1);
  }
  return chars;
}
