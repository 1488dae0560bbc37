import { attempt } from "../../process/paths.js";
import { fields, list, sum, text, type Fields } from "../../../content/text/fields.js";
import type { Figures, Transcript } from "./transcript.js";

// Claude Code's `assistant` and `result` events, whose shape Qwen Code and Cursor have adopted.

export function readAssistant(event: Fields, transcript: Transcript): void {
  const { id, content } = fields(event.message);
  const blocks = list(content);
  const words = blocks.filter((block) => block.type === "text").map((block) => text(block.text));
  // A subagent speaks to the agent, not to Ralph.
  if (event.parent_tool_use_id) transcript.show(words.join(" "));
  else if (text(id)) transcript.sayMore(text(id), words.map((block) => `${block}\n`).join(""));
  else transcript.say(words.join("\n"));
  for (const block of blocks) if (block.type === "tool_use") transcript.useTool(block.name, block.input);
}

/** The result's text, ending with its structured value if it has one. */
export function answerOf(result: Fields): string {
  const words = text(result.result).trimEnd();
  const value = result.structured_output ?? result.structured_result ?? undefined;
  // It may be nested more deeply than the stack allows.
  const json = attempt(() => JSON.stringify(value)) ?? "";
  return words.endsWith(json) ? words : `${words}\n${json}`;
}

export function errorOf(result: Fields): string {
  const errors = Array.isArray(result.errors) ? result.errors.map(text).join("; ") : "";
  return text(fields(result.error).message) || errors || text(result.result) || text(result.subtype);
}

/** Anthropic's way of counting, in which `input_tokens` leaves out what was read from or written to the cache. */
export function anthropicUsage(value: unknown): Figures {
  const usage = fields(value);
  return {
    input: sum(usage.input_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens),
    cached: usage.cache_read_input_tokens,
    output: usage.output_tokens,
  };
}
