import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { flag, type Adapter, type Env, type Invocation, type Reader, type Request } from "../adapter.js";
import { inHome, readSettings } from "../home.js";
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
  const needsSelecting = env.GEMINI_API_KEY && env.GOOGLE_GEMINI_BASE_URL && !env.GOOGLE_GENAI_USE_VERTEXAI;
  if (!needsSelecting || !(await selectKey(env, scratch))) return invocation;
  return { ...invocation, env: { GEMINI_CLI_HOME: scratch } };
}

/**
 * With a base URL it refuses a key that no setting selects. This writes a copy of the user's settings that does, under
 * `home`. It returns false, and writes nothing, if the user has chosen how to sign in.
 */
async function selectKey(env: Env, home: string): Promise<boolean> {
  const own = env.GEMINI_CLI_HOME ? join(env.GEMINI_CLI_HOME, ".gemini") : inHome(env, ".gemini");
  const settings = fields(parse(await readSettings(join(own, "settings.json"))));
  const security = fields(settings.security);
  if (fields(security.auth).selectedType) return false;

  const auth = { ...fields(security.auth), selectedType: "gemini-api-key" };
  const copy = join(home, ".gemini");
  await mkdir(copy);
  await writeFile(join(copy, "settings.json"), JSON.stringify({ ...settings, security: { ...security, auth } }));
  await writeFile(join(copy, "GEMINI.md"), await readSettings(join(own, "GEMINI.md")));
  return true;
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
        const [input, output] = [amount(stats.input_tokens), amount(stats.output_tokens)];
        transcript.setUsage({
          inputTokens: input,
          cachedTokens: amount(stats.cached),
          // Thinking is billed as output, and is only in the total.
          outputTokens:
            output === undefined ? undefined : Math.max(output, (amount(stats.total_tokens) ?? 0) - (input ?? 0)),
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
