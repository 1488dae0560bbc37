import { flag, type Adapter } from "../adapter.js";
import { fields, sum, type Fields } from "../../../content/text/fields.js";
import { answerOf, errorOf, readAssistant } from "../stream/messages.js";
import type { Transcript } from "../stream/transcript.js";

/** Written from documentation, and never run against the real program. */
export const cursor: Adapter = {
  programs: ["cursor-agent", "agent"],
  installHint: "as https://cursor.com/docs/cli describes",
  reports: "tokens",
  homePaths: { login: [".config/cursor/auth.json"], settings: [".cursor/cli-config.json"] },
  credentials: () => ({ usual: "CURSOR_API_KEY", others: ["CURSOR_AUTH_TOKEN"] }),
  hosts: ["*.cursor.sh", "cursor.com", "*.cursor.com"],
  projectFolders: [".cursor"],
  invoke: ({ spec }) => ({
    args: ["-p", "--output-format", "stream-json", "--force", "--trust", ...flag("--model", spec.model)],
    keys: ["CURSOR_*"],
  }),
  createReader: (transcript) => ({ event: (event) => readEvent(event, transcript) }),
};

function readEvent(event: Fields, transcript: Transcript): void {
  if (transcript.finished) return;
  if (event.type === "assistant") {
    readAssistant(event, transcript);
  } else if (event.type === "tool_call" && event.subtype === "started") {
    const [name = "", call] = Object.entries(fields(event.tool_call))[0] ?? [];
    transcript.useTool(name.replace(/ToolCall$/, ""), fields(call).args);
  } else if (event.type === "result") {
    const usage = fields(event.usage);
    transcript.setUsage({
      input: sum(usage.inputTokens, usage.cacheReadTokens, usage.cacheWriteTokens),
      cached: usage.cacheReadTokens,
      output: usage.outputTokens,
    });
    if (event.is_error) transcript.fail(errorOf(event));
    // Its result runs all of the messages together.
    else transcript.finish(transcript.reply || answerOf(event));
  }
}
