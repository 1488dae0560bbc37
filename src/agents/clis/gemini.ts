import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { flag, type Adapter, type Invocation, type Reader, type Request } from "../adapter.js";
import { GOOGLE_CLOUD_KEYS } from "../providers.js";
import { classify, statusIn } from "../stream/failure.js";
import { amount, fields, text } from "../stream/fields.js";
import type { Transcript } from "../stream/transcript.js";

export const gemini: Adapter = {
  programs: ["gemini"],
  release: { package: "@google/gemini-cli", version: "0.72.0", bin: "bundle/gemini.js" },
  installHint: "with `npm install -g @google/gemini-cli`",
  reports: "tokens",
  homePaths: {
    login: [".gemini/oauth_creds.json", ".gemini/google_accounts.json"],
    settings: [".gemini/settings.json", ".gemini/.env", ".gemini/GEMINI.md"],
  },
  credentials: () => ({
    usual: "GEMINI_API_KEY",
    others: ["GOOGLE_API_KEY", "GOOGLE_GENAI_USE_*", "GOOGLE_GEMINI_BASE_URL", "GEMINI_CLI_HOME"],
  }),
  invoke,
  createReader,
};

async function invoke({ spec, env, scratch }: Request): Promise<Invocation> {
  const invocation = {
    args: ["-o", "stream-json", "--skip-trust", "--approval-mode", "yolo", ...flag("-m", spec.model)],
    keys: ["GEMINI_*", ...GOOGLE_CLOUD_KEYS],
  };
  if (!env.GEMINI_API_KEY || env.GOOGLE_GENAI_USE_VERTEXAI || env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH) return invocation;
  // A key is not enough: a setting must select it. These defaults rank below the user's own settings.
  const defaults = join(scratch, "defaults.json");
  await writeFile(defaults, JSON.stringify({ security: { auth: { selectedType: "gemini-api-key" } } }));
  return { ...invocation, env: { GEMINI_CLI_SYSTEM_DEFAULTS_PATH: defaults } };
}

/** It exits with the HTTP status modulo 256, or with 41 when it has no way to sign in. */
const STATUS_BY_EXIT_CODE = new Map([
  [41, 401],
  [401 % 256, 401],
  [403 % 256, 403],
  [429 % 256, 429],
]);

function createReader(transcript: Transcript): Reader {
  let report = "";
  return {
    event(event) {
      if (transcript.finished) return;
      if (event.type === "message" && event.role === "assistant") {
        transcript.sayMore("", text(event.content));
      } else if (event.type === "tool_use") {
        transcript.useTool(event.tool_name, event.parameters);
      } else if (event.type === "result") {
        const stats = fields(event.stats);
        transcript.setUsage({
          inputTokens: amount(stats.input_tokens),
          cachedTokens: amount(stats.cached),
          outputTokens: amount(stats.output_tokens),
        });
        report = text(fields(event.error).message);
        if (event.status === "success") transcript.finish();
        else transcript.fail(report);
      }
    },
    stderr(line) {
      if (/^Attempt \d+ failed/.test(line)) transcript.retry(classify(line, statusIn(line)));
    },
    exited({ code = 0 }) {
      const status = STATUS_BY_EXIT_CODE.get(code);
      if (status) transcript.fail(classify(report || (code === 41 ? "it has no key or login" : ""), status));
    },
  };
}
