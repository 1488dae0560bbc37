import { flag, type Adapter, type Reader } from "../adapter.js";
import { text } from "../stream/fields.js";
import { answerOf, anthropicUsage, errorOf } from "../stream/messages.js";
import type { Transcript } from "../stream/transcript.js";

/** Written from documentation, and never run against the real program. */
export const droid: Adapter = {
  programs: ["droid"],
  installHint: "as https://docs.factory.ai describes",
  reports: "tokens",
  homePaths: { login: [".factory/auth.json"], settings: [".factory/settings.json", ".factory/AGENTS.md"] },
  credentials: () => ({ usual: "FACTORY_API_KEY", others: [] }),
  invoke: ({ spec }) => ({
    args: ["exec", "--output-format", "stream-json", "--skip-permissions-unsafe", ...flag("-m", spec.model)],
    keys: ["FACTORY_*"],
  }),
  createReader,
};

function createReader(transcript: Transcript): Reader {
  return {
    event(event) {
      if (transcript.finished) return;
      if (event.type === "message" && event.role === "assistant") {
        transcript.say(text(event.text));
      } else if (event.type === "tool_call") {
        transcript.useTool(event.toolName, event.parameters);
      } else if (event.type === "error") {
        transcript.fail(text(event.message));
      } else if (event.type === "completion" || event.type === "result") {
        transcript.setUsage(anthropicUsage(event.usage));
        if (event.is_error) transcript.fail(errorOf(event));
        else transcript.finish(text(event.finalText) || answerOf(event));
      }
    },
  };
}
